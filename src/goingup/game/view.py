"""All that one seat may know."""

from typing import Any

from goingup.formats.cards import CARDS, Card, names_of
from goingup.formats.position import places_of, public_fields, undealt_counts
from goingup.formats.position_fields import seat_or_none
from goingup.game.events import Event, event_of
from goingup.game.legal_moves import LegalMoves
from goingup.game.printing import Printout
from goingup.knowledge.inferences import Inferences, inferences_of
from goingup.knowledge.sight import Sight
from goingup.rules.facts import facts_of
from goingup.words.voice import Voice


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
        return _cards(self._sight.board.target())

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
        """Return the view as a dict for JSON.

        It leaves out the legal moves, which can number a million.
        """
        return view_fields(self._sight) | {"events": [event.to_dict() for event in self.events]}

    def _number(self, name: str) -> int:
        return int(getattr(self._sight.board, name, 0))

    def _printout(self) -> Printout:
        rules, seat, board, hand, _ = self._sight
        if self.seat is None:
            return Printout(rules, board, "as a spectator sees it", {})
        return Printout(rules, board, f"as seat {seat} sees it", {seat: hand.cards()})

    def __str__(self) -> str:
        return self._printout().text()

    def _repr_html_(self) -> str:
        return self._printout().html()

    def __repr__(self) -> str:
        return f"<View of {self.game} for {'a spectator' if self.seat is None else self.seat}>"

    def __reduce__(self) -> tuple[object, ...]:
        return View, (self._sight,)


class BriefView(View):
    """A view for the built-in bots. In place of the history it holds what follows from that."""

    __slots__ = ("_inferences",)

    def __init__(self, sight: Sight, inferences: Inferences | None) -> None:
        super().__init__(sight._replace(trail=None))
        self._inferences = inferences

    def __reduce__(self) -> tuple[object, ...]:
        return BriefView, (self._sight, self._inferences)


def inferences_in(view: View) -> Inferences:
    """Return the inferences that a search deals its worlds from.

    They are the caller's to change.
    """
    if not isinstance(view, BriefView):
        return inferences_of(view._sight)
    assert view._inferences is not None, "This view was made for a bot that does not search."
    return view._inferences.copy()


def sight_of(view: View) -> Sight:
    return view._sight


def view_fields(sight: Sight) -> dict[str, Any]:
    """Return a seat's view as a dict for JSON, without the history."""
    view = View(sight)
    return public_fields(sight.rules, sight.board) | {
        "players": view.players,
        "seat": view.seat,
        "hand": names_of(sight.hand.cards()),
        "hand_sizes": list(view.hand_sizes),
        "target": list(map(str, view.target)),
        **undealt_counts(sight.board),
    }


def _cards(numbers: list[int]) -> tuple[Card, ...]:
    return tuple(map(CARDS.__getitem__, numbers))
