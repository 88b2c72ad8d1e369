"""The bots that a command seats: built in, or from a file that the command line names."""

import random

from goingup import bots
from goingup.bots.loading import names_a_file, read_bot_file
from goingup.formats.games import GAMES
from goingup.formats.moves import Move, action_of
from goingup.formats.spelling import squash
from goingup.game.view import View, sight_of
from goingup.support.errors import FormatError
from goingup.support.text import printable, quote
from goingup.words.teaching import illegal_move
from goingup.words.voice import Voice

EXPERT_SECONDS = 0.5


class Opponent:
    def __init__(self, kind: str, repeatable: bool) -> None:
        """Load a bot. This runs any file that `kind` names, so it must never come from a save."""
        self._kind = kind
        self._file = read_bot_file(kind) if names_a_file(kind) else None
        if self._file:
            self._bot = self._file.load()
        elif squash(kind) == "expert" and not repeatable:
            self._bot = bots.get(kind, seconds=EXPERT_SECONDS)
        else:
            self._bot = bots.get(kind)

    def choose(self, view: View, rng: random.Random, *, private: bool = False) -> Move:
        """Return the bot's move, which is legal. A fault in a user's bot is a `FormatError`.

        It names the move only on a `private` screen, since it may speak of the bot's hand.
        """
        if self._file is None:
            return self._bot(view, rng)
        name, sight = printable(self._kind), sight_of(view)
        try:
            move = self._bot(view, rng)
        except (Exception, SystemExit) as error:
            raise FormatError(f"{name} failed: {self._file.blame(error)}") from None
        try:
            action = action_of(move, GAMES[view.game])
        except FormatError:
            found = "text that is no move" if isinstance(move, str) and not private else quote(move)
            raise FormatError(f"{name} must return a move, not {found}.") from None
        if code := sight.board.refusal(sight.hand, action):
            why = f" {Move(action)}: {illegal_move(code, sight, action, Voice(sight.seat))}"
            raise FormatError(f"{name} made an illegal move ({code}).{why * private}")
        return Move(action)
