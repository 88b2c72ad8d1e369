"""All that one seat may know."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, overload

from goingup.game.cards import CARDS, Card, names_of
from goingup.game.errors import FormatError
from goingup.game.moves import Move, action_of
from goingup.game.narration import sentence
from goingup.game.options import ELEVATOR, Rules
from goingup.game.position import places_of, public_fields, seat_or_none
from goingup.game.sight import Sight
from goingup.game.voice import Voice
from goingup.rules.elevator_board import ElevatorBoard
from goingup.rules.facts import Fact, facts_of
from goingup.rules.floor_board import FloorBoard


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened, as one seat saw it. docs/library.md lists the kinds.

    `count` ranked cards moved, of which the seat saw `cards`. `str(event)` is a sentence.
    """

    kind: str
    seat: int | None
    other: int | None
    cards: tuple[Card, ...]
    count: int
    amount: int
    reason: str
    give: tuple[str, ...]
    want: tuple[str, ...]
    text: str

    def __str__(self) -> str:
        return self.text

    def to_dict(self) -> dict[str, Any]:
        fields = {name: getattr(self, name) for name in self.__slots__}
        return fields | {name: list(map(str, fields[name])) for name in ("cards", "give", "want")}


def event_of(fact: Fact, rules: Rules, voice: Voice) -> Event:
    offered = fact.kind == "offered"
    return Event(
        fact.kind,
        seat_or_none(fact.seat),
        seat_or_none(fact.other),
        tuple(CARDS[card] for card in fact.cards if card in CARDS),
        fact.count,
        fact.amount,
        fact.reason,
        tuple(names_of(fact.cards)) if offered else (),
        tuple(names_of(fact.wants)) if offered else (),
        sentence(fact, rules, voice),
    )


class LegalMoves(Sequence[Move]):
    """Each distinct move once, in a fixed order. `len`, indexing and `in` list nothing.

    Offers are too many to list, but `in` checks them.
    """

    __slots__ = ("_count", "_sight")

    def __init__(self, sight: Sight) -> None:
        self._sight = sight
        self._count = -1

    def __len__(self) -> int:
        if self._count < 0:
            sight = self._sight
            self._count = sight.board.count_moves(sight.hand) if sight.on_turn() else 0
        return self._count

    def __bool__(self) -> bool:
        return self._sight.on_turn()

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | list[Move]:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        board = self._sight.board
        return Move(board.decode(board.move_at(self._sight.hand, range(len(self))[index])))

    def __iter__(self) -> Iterator[Move]:
        return map(self.__getitem__, range(len(self)))

    def __contains__(self, move: object) -> bool:
        sight = self._sight
        try:
            action = action_of(move, sight.rules.game == ELEVATOR)
        except FormatError:
            return False
        return sight.on_turn() and sight.board.refusal(sight.hand, action) is None

    def __repr__(self) -> str:
        more = f", and {len(self) - 8:,} more" if len(self) > 8 else ""
        return f"<legal moves: {', '.join(map(str, self[:8])) or 'none'}{more}>"


class View:
    """A snapshot of what one seat, or a spectator, may know. It has no link to the game.

    Facts that belong to another game read as 0, None, False or empty.
    """

    __slots__ = ("_sight",)

    def __init__(self, _sight: Sight) -> None:
        self._sight = _sight

    @property
    def game(self) -> str:
        return self._sight.rules.game

    @property
    def options(self) -> dict[str, Any]:
        return self._sight.rules.options()

    @property
    def players(self) -> int:
        return self._sight.rules.players

    @property
    def seat(self) -> int | None:
        """Whose view this is, or None for a spectator's."""
        return seat_or_none(self._sight.seat)

    @property
    def hand(self) -> tuple[Card, ...]:
        """Sorted. A spectator's is empty."""
        return _cards(self._sight.hand.cards())

    @property
    def legal_moves(self) -> LegalMoves:
        """Empty unless this seat is to move."""
        return LegalMoves(self._sight)

    @property
    def events(self) -> tuple[Event, ...]:
        """Everything that this seat has seen, oldest first."""
        sight = self._sight
        voice = Voice(sight.seat)
        return tuple(event_of(fact, sight.rules, voice) for fact in facts_of(sight.trail))

    @property
    def to_move(self) -> int | None:
        return seat_or_none(self._sight.board.to_move)

    @property
    def places(self) -> list[int] | None:
        return places_of(self._sight.board)

    @property
    def direction(self) -> str:
        """Either "up" or "down"."""
        return "up" if self._sight.board.up else "down"

    @property
    def pile(self) -> tuple[Card, ...]:
        """Bottom card first."""
        return _cards(self._sight.board.pile)

    @property
    def target(self) -> tuple[Card, ...]:
        """The cards to beat: none on a lead or a free play."""
        board = self._sight.board
        if isinstance(board, ElevatorBoard):
            return () if board.free_play() else _cards([board.top])
        assert isinstance(board, FloorBoard)
        return _cards(board.pile[len(board.pile) - board.target_size :])

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return tuple(self._sight.board.counts)

    @property
    def finished(self) -> tuple[int, ...]:
        """The seats that went out, in order."""
        return tuple(self._sight.board.finished)

    @property
    def stock_size(self) -> int:
        return self._number("stock_size")

    @property
    def last_player(self) -> int | None:
        """Elevator: who would be stuck, or is being given cards."""
        return seat_or_none(getattr(self._sight.board, "last_player", -1))

    @property
    def passes(self) -> int:
        """Elevator: passes in a row."""
        return self._number("passes")

    @property
    def owed(self) -> int:
        """Elevator: gifts still to be given."""
        return self._number("owed")

    @property
    def direction_cards(self) -> tuple[int, ...]:
        return tuple(getattr(self._sight.board, "direction_cards", [0] * self.players))

    @property
    def supply(self) -> int:
        return self._number("supply")

    @property
    def passed(self) -> tuple[int, ...]:
        """The seats that count towards the flip when everyone has passed."""
        return tuple(seat for seat in range(self.players) if self._number("passed") >> seat & 1)

    @property
    def turns(self) -> int:
        return self._number("turns")

    @property
    def extra_turns(self) -> int:
        return self._number("extra_turns")

    @property
    def offer(self) -> dict[str, Any] | None:
        """The open offer, as a position writes it."""
        return public_fields(self._sight.rules, self._sight.board).get("offer")

    @property
    def offers_made(self) -> int:
        return self._number("offers_made")

    def to_dict(self) -> dict[str, Any]:
        """Ready for JSON. It leaves out the legal moves, which can number a million."""
        return standing(self._sight) | {"events": [event.to_dict() for event in self.events]}

    def _number(self, name: str) -> int:
        return int(getattr(self._sight.board, name, 0))

    def __repr__(self) -> str:
        return f"<View of {self.game} for {'a spectator' if self.seat is None else self.seat}>"

    def __reduce__(self) -> tuple[object, ...]:
        return View, (self._sight,)


def sight_of(view: View) -> Sight:
    return view._sight


def standing(sight: Sight) -> dict[str, Any]:
    """How things stand for a seat, without the history."""
    view = View(sight)
    return public_fields(sight.rules, sight.board) | {
        "players": view.players,
        "seat": view.seat,
        "hand": names_of(sight.hand.cards()),
        "hand_sizes": list(view.hand_sizes),
        "target": list(map(str, view.target)),
        **({"stock_size": view.stock_size} if view.game == ELEVATOR else {"supply": view.supply}),
    }


def _cards(numbers: list[int]) -> tuple[Card, ...]:
    return tuple(map(CARDS.__getitem__, numbers))
