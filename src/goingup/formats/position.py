"""Positions: the whole state of a game as JSON (docs/formats.md)."""

from collections.abc import Mapping
from typing import Any, Protocol

from goingup.formats.cards import names_of
from goingup.formats.elevator import position as elevator
from goingup.formats.floor import position as floor
from goingup.formats.games import find_game
from goingup.formats.options import Rules
from goingup.formats.position_fields import FieldReader, read_list, require, seat_or_none
from goingup.formats.spelling import proper_keys
from goingup.rules.actions import NOBODY
from goingup.rules.elevator.board import ElevatorBoard
from goingup.rules.floor.board import FloorBoard
from goingup.rules.state import Board, State
from goingup.support.errors import FormatError
from goingup.support.text import quote, suggestion


class _GameFormat(Protocol):
    """A game's own module. `Any` is its own kind of board, or of options."""

    FIELDS: tuple[str, ...]  # those that it adds, in the order that they are written

    def public_fields(self, board: Any) -> dict[str, Any]:
        """Return those of its fields that everybody may see."""

    def undealt_counts(self, board: Any) -> dict[str, int]:
        """Return what a view says of the cards that nobody holds."""

    def read_state(self, reader: FieldReader, options: Any) -> State[Board]:
        """Read and check its fields, and return the whole state."""


_FORMATS: dict[type[Board], _GameFormat] = {ElevatorBoard: elevator, FloorBoard: floor}
_SHARED = ("game", "options", "hands", "pile", "direction", "to_move", "places")
_EVERY_FIELD = (*_SHARED, *(name for each in _FORMATS.values() for name in each.FIELDS))


def places_of(board: Board) -> list[int] | None:
    if board.to_move != NOBODY:
        return None
    return [board.place_of(seat) for seat in range(board.players)]


def public_fields(rules: Rules, board: Board) -> dict[str, Any]:
    """Return the fields of a position that everybody may see."""
    fields: dict[str, Any] = {
        "game": rules.game,
        "options": rules.options(),
        "pile": names_of(board.pile),
        "direction": "up" if board.up else "down",
        "to_move": seat_or_none(board.to_move),
        "places": places_of(board),
    }
    return fields | _FORMATS[type(board)].public_fields(board)


def undealt_counts(board: Board) -> dict[str, int]:
    """Return the size of the stock or the supply, under the name that a view gives it."""
    return _FORMATS[type(board)].undealt_counts(board)


def write_position(rules: Rules, state: State[Board]) -> dict[str, Any]:
    fields = public_fields(rules, state.board)
    fields["hands"] = [names_of(hand.cards()) for hand in state.hands]
    if rules.definition.has_stock:
        fields["stock"] = names_of(state.undealt())
    return {name: fields[name] for name in _SHARED + _FORMATS[type(state.board)].FIELDS}


def read_position(data: object) -> tuple[Rules, State[Board]]:
    """Read a position. One that play could not go on from is refused, with the reason."""
    require(isinstance(data, Mapping), f"A position must be a JSON object, not {quote(data)}.")
    assert isinstance(data, Mapping)
    data = proper_keys(data, _EVERY_FIELD)
    for name in ("game", "hands"):
        require(name in data, f'The position has no "{name}".')
    game = find_game(data["game"])
    known = _SHARED + _FORMATS[game.board].FIELDS
    for name in data:
        if name not in known:
            problem = f"{quote(name)} is not a field of a position in {game.title}."
            raise FormatError(f"{problem} {suggestion(name, known)}")
    options = data.get("options", {})
    require(isinstance(options, Mapping), f"options must be an object, not {quote(options)}.")
    assert isinstance(options, Mapping)
    rules = Rules(game.name, len(read_list(data["hands"], "hands")), options)
    reader = FieldReader(rules, data)
    state = _FORMATS[game.board].read_state(reader, rules.board_options)
    _settle_who_is_out(reader, state.board)
    return rules, state


def _settle_who_is_out(reader: FieldReader, board: Board) -> None:
    empty = [seat for seat, count in enumerate(reader.counts) if count == 0]
    if reader.over:
        places = reader.for_each_seat("places", 1, reader.rules.players)
        board.finished = sorted(empty, key=places.__getitem__)
        require(places == places_of(board), "places does not agree with the hands.")
    for seat in empty:
        require(seat in board.finished, f"Seat {seat} has an empty hand but has not finished.")
