"""A game or a view as a table: in plain text, and in HTML for a notebook."""

from collections.abc import Callable, Mapping, Sequence
from html import escape
from typing import Any, NamedTuple

from goingup.formats.cards import CARDS, NAMES, names_of
from goingup.formats.moves import notation
from goingup.formats.options import Rules, setting
from goingup.rules.actions import NOBODY, OFFER, Action
from goingup.rules.elevator.board import ElevatorBoard
from goingup.rules.floor.board import FloorBoard
from goingup.rules.state import Board
from goingup.support.text import ordinal, plural

# Each is legible on a notebook's light theme and on its dark one.
_INKS = {"red": "#e03535", "rock": "#b8741a", "paper": "#2b7fd9", "scissors": "#23934a"}
_INK_OF = {NAMES[number]: _INKS.get(card.colour or card.suit) for number, card in CARDS.items()}


class Printout:
    """It is given the board, and only those hands that are to be shown, by seat."""

    def __init__(
        self,
        rules: Rules,
        board: Board,
        whose: str,
        hands: Mapping[int, list[int]],
        stock: Sequence[int] = (),
    ) -> None:
        self._title = f"{rules.definition.title}, {whose}"
        own = _PARTS[type(board)](board, stock)
        self._facts = [("Direction", "going up" if board.up else "going down"), *own.facts]
        if changed := [setting(*option) for option in rules.changed().items()]:
            self._facts.append(("Options", " ".join(changed)))
        seats = range(board.players)
        columns = {"Seat": list(map(str, seats)), "Cards": list(map(str, board.counts))}
        columns |= own.columns
        columns["Status"] = [_status(board, seat, own.notes) for seat in seats]
        if hands:
            columns["Hand"] = [_names(hands.get(seat, [])) for seat in seats]
        self._seats = [tuple(columns), *zip(*columns.values(), strict=True)]

    def text(self) -> str:
        return "\n".join([self._title, *_aligned(list(self._facts)), "", *_aligned(self._seats)])

    def html(self) -> str:
        heading, *seats = self._seats
        facts = "".join(
            f"<tr>{_cell('th', label)}{_cell('td', value, len(heading) - 1)}</tr>"
            for label, value in self._facts
        )
        rows = "".join(
            f"<tr>{''.join(_cell(tag, value) for value in row)}</tr>"
            for tag, row in (("th", heading), *(("td", row) for row in seats))
        )
        return f"<table><caption>{escape(self._title)}</caption>{facts}{rows}</table>"


class _Part(NamedTuple):
    """What one game adds: rows above the seats, columns beside them, and a note for some seats."""

    facts: list[tuple[str, str]]
    columns: dict[str, list[str]]
    notes: dict[int, str]


def _elevator_part(board: ElevatorBoard, stock: Sequence[int]) -> _Part:
    facts = [("Top card", NAMES[board.top] + " (free play)" * board.free_play())]
    if len(board.pile) > 1:
        facts.append(("Under it", f"{_names(board.pile[:-1])} (bottom card first)"))
    shown = f": {_names(stock)} (top card first)" if stock else ""
    facts.append(("Stock", plural(board.stock_size, "card") + shown))
    if board.owed:
        facts.append(("Owed", f"{plural(board.owed, 'gift')} to seat {board.last_player}"))
    elif board.passes:
        facts.append(("Passes", f"{board.passes} in a row"))
    return _Part(facts, {}, {board.last_player: "played last"})


def _floor_part(board: FloorBoard, stock: Sequence[int]) -> _Part:
    target = f"{_names(board.target())} = {board.target_sum}"
    facts = [("Target", "none: the pile is empty" if board.leading() else target)]
    if under := board.pile[: len(board.pile) - board.target_size]:
        facts.append(("Under it", f"{_names(under)} (bottom card first)"))
    columns = {}
    if board.options.supply:
        columns["Direction cards"] = list(map(str, board.direction_cards))
        facts.append(("Supply", plural(board.supply, "direction card")))
    extra = f", and {plural(board.extra_turns, 'extra turn')} to come" if board.extra_turns else ""
    facts.append(("Turns", f"{board.turns} of at most {board.options.turn_limit}{extra}"))
    if offer := board.offer:
        terms = notation(Action(OFFER, offer.give, offer.to, offer.want))
        facts.append(("Offer", f"from seat {offer.maker}: {terms}"))
    passed = {seat: "passed" for seat in range(board.players) if board.passed >> seat & 1}
    return _Part(facts, columns, passed)


_PARTS: dict[type[Board], Callable[[Any, Sequence[int]], _Part]] = {
    ElevatorBoard: _elevator_part,
    FloorBoard: _floor_part,
}


def _status(board: Board, seat: int, own_notes: dict[int, str]) -> str:
    if board.to_move == NOBODY:
        return ordinal(board.place_of(seat))
    notes = ["to move"] if seat == board.to_move else []
    if seat in board.finished:
        notes.append("out")
    if seat in own_notes:
        notes.append(own_notes[seat])
    return ", ".join(notes)


def _names(cards: Sequence[int]) -> str:
    return " ".join(names_of(cards))


def _aligned(rows: list[tuple[str, ...]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def _cell(tag: str, text: str, span: int = 1) -> str:
    words = (
        f'<span style="color:{ink}">{word}</span>' if (ink := _INK_OF.get(word)) else escape(word)
        for word in text.split(" ")
    )
    wide = f' colspan="{span}"' if span > 1 else ""
    return f'<{tag}{wide} style="text-align:left;padding-right:1em">{" ".join(words)}</{tag}>'
