"""A whole game, hidden cards and all."""

import random
from collections.abc import Iterator, Mapping
from typing import Any

from goingup.formats.moves import Move
from goingup.formats.options import Rules
from goingup.formats.position import places_of, read_position, write_position
from goingup.formats.record import Record, Step, read_record, read_step
from goingup.game.game_core import GameCore
from goingup.game.legal_moves import LegalMoves
from goingup.game.printing import Printout
from goingup.game.shuffler import Shuffler
from goingup.game.steps import Steps
from goingup.game.view import BriefView, View, sight_of
from goingup.knowledge.beliefs import beliefs_of
from goingup.knowledge.inferences import KeptInferences
from goingup.knowledge.sight import Sight
from goingup.rules.actions import NOBODY, SCATTER
from goingup.rules.dealing import deal, full_deck
from goingup.rules.dice import Dice
from goingup.rules.state import Board, State
from goingup.support.errors import FormatError
from goingup.support.json_text import parse_json
from goingup.support.language import _
from goingup.support.numbers import whole_number
from goingup.support.text import quote


class Game:
    """A game of Elevator, Eleventh Floor or Elevator Buttons. Show players `view(seat)` only.

    The same seed gives the same game everywhere; without one, shuffles come from the operating
    system. The first player is drawn at random unless given.
    """

    def __init__(
        self,
        game: str,
        players: int | None = None,
        *,
        seed: int | None = None,
        first: int | None = None,
        **options: object,
    ) -> None:
        rules = Rules(game, players, options)
        shuffler = Shuffler(seed)
        if first is None:
            first = shuffler.shuffled(list(range(rules.players)), "first")[0]
        first = whole_number(first, "The first player", 0, rules.players - 1)
        deck = shuffler.shuffled(full_deck(rules.board_options), "deal")
        self._begin(rules, deal(rules.board_options, rules.players, first, deck), shuffler)

    def _begin(self, rules: Rules, state: State[Board], shuffler: Shuffler) -> None:
        self._rules = rules
        self._core = GameCore(rules, state.copy(), state, shuffler)
        self._inferences: dict[int, KeptInferences] = {}

    @classmethod
    def from_position(cls, position: Mapping[str, Any], seed: int | None = None) -> "Game":
        """Play on from a position. The seed is for the shuffles still to come."""
        game = cls.__new__(cls)
        game._begin(*read_position(position), Shuffler(seed))
        return game

    @classmethod
    def from_record(cls, text: str | bytes, seed: int | None = None) -> "Game":
        """Replay a record to its last move. The seed is for the shuffles still to come."""
        if not isinstance(text, str | bytes):
            raise FormatError(f"A record must be JSON text, not {quote(text)}.")
        return restore(read_record(parse_json(text)), seed)

    @classmethod
    def from_view(cls, view: View, rng: random.Random) -> "Game":
        """Deal a game that fits all that the view has seen, and gives its seat the same view.

        For the other seats, and in the record, the game opens at this moment.
        """
        sight = sight_of(view)
        state = beliefs_of(sight).dealer(sight.board, Dice(rng.getrandbits(128))).deal()
        game = cls.__new__(cls)
        game._begin(sight.rules, state, Shuffler(rng.getrandbits(128)))
        game._core.memory = sight
        return game

    @property
    def to_move(self) -> int | None:
        """The seat that must decide now, or None at the end."""
        return self._core.to_move()

    @property
    def places(self) -> list[int] | None:
        """The place of each seat, once the game is over."""
        return places_of(self._core.state.board)

    @property
    def legal_moves(self) -> LegalMoves:
        return LegalMoves(self._core.mover_sight())

    def play(self, move: Move | str) -> None:
        """Make a move for the seat to move. An illegal one raises and changes nothing."""
        self._core.play(move)

    def view(self, seat: int | None) -> View:
        """Return all that a seat may know, or with None all that a spectator may."""
        if seat is None:
            return View(self._core.sight(NOBODY))
        if type(seat) is not int or not 0 <= seat < self._rules.players:
            seat = whole_number(seat, "The seat", 0, self._rules.players - 1)
        return View(self._core.sight(seat))

    def copy(self) -> "Game":
        """Return an independent game with the same history and seed."""
        game = Game.__new__(Game)
        game.__dict__.update(self.__dict__)
        game._core = self._core.copy()
        game._inferences = self._inferences.copy()
        return game

    def position(self) -> dict[str, Any]:
        """Return the whole state, hidden cards included, with every field written."""
        return write_position(self._rules, self._core.state)

    def record(self) -> str:
        """Return JSON text that replays the game without its seed. It shows every hidden card."""
        return record_of(self).text()

    def _printout(self) -> Printout:
        state = self._core.state
        hands = {seat: hand.cards() for seat, hand in enumerate(state.hands)}
        return Printout(self._rules, state.board, "with every card shown", hands, state.undealt())

    def __str__(self) -> str:
        """Print the game with every hidden card, which `repr` does not show."""
        return self._printout().text()

    def _repr_html_(self) -> str:
        return self._printout().html()

    def __repr__(self) -> str:
        return f"<Game of {self._rules.game}, {self._rules.players} players>"

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        core = self._core
        return restore, (record_of(self), core.shuffler.seed), {"_memory": core.memory}

    def __setstate__(self, state: Mapping[str, Sight | None]) -> None:
        self._core.memory = state["_memory"]


# What follows is for the hosts in this package, and is not public.


def rules_of(game: Game) -> Rules:
    return game._rules


def hand_sizes(game: Game) -> list[int]:
    return list(game._core.state.board.counts)


def sight_at(game: Game, seat: int | None) -> Sight:
    """Return `Game.view` in the rules' own terms, for a seat that is known to exist."""
    return game._core.sight(NOBODY if seat is None else seat)


def brief_view(game: Game, seat: int, *, searching: bool = True) -> View:
    """Return a view for a built-in bot or a hint, which stays small however long the game has been.

    Each call reads only what has happened since the last for that seat, in this game or the one
    that it was copied from. Without `searching` it reads nothing, and `expert` and hints cannot
    use the view.
    """
    sight = game._core.sight(seat)
    if not searching:
        return BriefView(sight, None)
    kept = game._inferences.get(seat) or KeptInferences.blank(game._rules, seat)
    kept = game._inferences[seat] = kept.up_to(sight.trail)
    return BriefView(sight, kept.by_can_earn[sight.board.can_earn()])


def steps_of(game: Game) -> Steps:
    return Steps(game._core.made)


def take_step(game: Game, step: Step) -> None:
    """Make a legal move whose shuffle, if it has one, is already settled."""
    game._core.take(*step)


def record_of(game: Game, table: object = None) -> Record:
    opening = write_position(game._rules, game._core.opening)
    return Record(opening, [step.entry() for step in steps_of(game)], table)


def replay(record: Record, seed: int | None = None) -> Iterator[Game]:
    """Yield one game, first at its opening and then again after each move."""
    opening: Any = record.opening
    game = Game.from_position(opening, seed)
    core = game._core
    core.log()  # whoever replays will look, and may be spreading the work out
    yield game
    for number, entry in enumerate(record.moves, 1):
        try:
            step = read_step(entry, game._rules.definition)
        except FormatError as error:
            unread = _("Move {number} cannot be read: {why}", number=number, why=error)
            raise FormatError(unread) from None
        if (code := core.refusal(step.action)) is not None:
            # Not the refusal's sentence, which may speak of a hidden hand.
            raise FormatError(_("Move {number} is illegal ({code}).", number=number, code=code))
        if step.action.verb == SCATTER and sorted(step.shuffled) != sorted(core.state.board.pile):
            raise FormatError(f"Move {number} is a scatter whose shuffled cards are not the pile.")
        core.take(*step)
        yield game


def restore(record: Record, seed: int | None = None) -> Game:
    *_earlier, game = replay(record, seed)
    return game
