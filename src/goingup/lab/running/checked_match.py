"""A game for bots that need views. Every move is checked, and a bot that fails forfeits."""

from collections.abc import Callable
from typing import Final, TypeAlias, final

from mypy_extensions import i64

from goingup.formats.moves import Move
from goingup.game.game import Game, sight_at, steps_of
from goingup.game.view import View, sight_of
from goingup.lab.running.forfeits import ForfeitError
from goingup.lab.running.match import Match
from goingup.rules.actions import NOBODY, VERBS
from goingup.rules.dice import Dice
from goingup.rules.floor.powers import is_power
from goingup.support.errors import FormatError, IllegalMoveError

# A bot that takes its generator's seed, which can cross to another process and go in a report.
SeededBot: TypeAlias = Callable[[View, int], Move | str]
SEEDS: Final = (1 << 30) - 1


@final
class CheckedMatch(Match):
    def __init__(self, game: Game, players: list[SeededBot], dice: Dice) -> None:
        super().__init__(sight_at(game, None).board, dice)
        self.game = game
        self.players = players
        self.last_seed = 0
        self.failure: ForfeitError | None = None

    def move(self, saving: bool) -> i64:
        seat = self.board.to_move
        view = self.game.view(seat)
        self.last_seed = self.dice.below(SEEDS)
        try:
            move = self.players[seat](view, self.last_seed)
            if saving and is_power(_verb(move, view)):
                poorer = View(sight_of(view)._replace(board=self.board_without_powers()))
                move = self.players[seat](poorer, self.last_seed)
            self._play(move)
            return steps_of(self.game)[-1].action.verb
        except ForfeitError as error:
            self.failure = error
        except (IllegalMoveError, FormatError) as error:
            self.failure = ForfeitError("illegal", str(error))
        self.forfeit = seat
        return NOBODY

    def make(self, code: i64) -> None:
        self._play(Move(self.board.decode(code)))

    def _play(self, move: Move | str) -> None:
        try:
            self.game.play(move)
        except IllegalMoveError as error:
            raise ForfeitError("illegal", f"{move}: {error}") from None
        self.board = sight_at(self.game, None).board

    def fork(self, dice: Dice) -> Match:
        return CheckedMatch(self.game.copy(), self.players, dice)

    def place_of(self, seat: i64) -> i64:
        """Return a seat's place.

        After a forfeit the culprit is last, and the others still in share the best place left.

        A bot in several seats forfeits them all, unless it has no opponent but itself.
        """
        board = self.board
        if self.forfeit == NOBODY or board.counts[seat] == 0:
            return board.place_of(seat)
        culprit = self.players[self.forfeit]
        alone = self.players.count(culprit) == board.players
        if seat == self.forfeit or (self.players[seat] is culprit and not alone):
            return board.players
        return len(board.finished) + 1


def _verb(move: Move | str, view: View) -> int:
    return VERBS.index((Move.parse(move, view.game) if isinstance(move, str) else move).verb)
