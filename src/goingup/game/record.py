"""Records: an opening position, each move, and the result of each shuffle (docs/formats.md)."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from goingup.game.cards import names_of
from goingup.game.errors import FormatError
from goingup.game.moves import notation, read_action
from goingup.game.numbers import whole_number
from goingup.game.position import read_cards
from goingup.game.wording import quote
from goingup.rules.actions import SCATTER, Action

FORMAT = "goingup-record"
VERSION = 1


class Step(NamedTuple):
    """A move as made. `shuffled` is the order in which a scatter dealt the pile."""

    action: Action
    shuffled: list[int]

    def entry(self) -> object:
        text = notation(self.action)
        return {"move": text, "shuffled": names_of(self.shuffled)} if self.shuffled else text


def read_step(entry: object, elevator: bool) -> Step:
    shuffled: object = []
    if isinstance(entry, dict) and set(entry) == {"move", "shuffled"}:
        entry, shuffled = entry["move"], entry["shuffled"]
    if not isinstance(entry, str):
        raise FormatError(f"A move must be text, not {quote(entry)}.")
    step = Step(read_action(entry, elevator), read_cards(shuffled, "shuffled", elevator))
    if step.shuffled and step.action.verb != SCATTER:
        raise FormatError("Only a scatter has shuffled cards.")
    return step


@dataclass(frozen=True)
class Record:
    """`table` is for whoever hosted the game: names, seats and the series. Rules never read it."""

    opening: object
    moves: list[object]
    table: object = None

    def text(self) -> str:
        """JSON with a move on each line, so that people can read it and diff it."""
        lines = [f'"format": "{FORMAT}"', f'"version": {VERSION}']
        if self.table is not None:
            lines.append(f'"table": {json.dumps(self.table)}')
        assert isinstance(self.opening, Mapping)
        fields = (f'"{name}": {json.dumps(value)}' for name, value in self.opening.items())
        lines.append(f'"opening": {{{_indented(fields)}}}')
        lines.append(f'"moves": [{_indented(map(json.dumps, self.moves))}]')
        return "{\n  " + ",\n  ".join(lines) + "\n}\n"


def _indented(items: Iterator[str]) -> str:
    body = ",\n    ".join(items)
    return f"\n    {body}\n  " if body else ""


def is_position(data: object) -> bool:
    return isinstance(data, dict) and "format" not in data and bool({"game", "hands"} & set(data))


def read_record_or_position(data: object) -> Record:
    """A position is a record with no moves yet."""
    return Record(data, []) if is_position(data) else read_record(data)


def read_record(data: Any) -> Record:
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise FormatError("It is not a Going Up record.")
    version = whole_number(data.get("version"), "The record's version", 1, 10**9)
    if version > VERSION:
        raise FormatError(
            f"It is a version {version} record, from a newer Going Up than this one, "
            f"which reads version {VERSION}."
        )
    if "opening" not in data or not isinstance(data.get("moves"), list):
        raise FormatError('A record needs an "opening" position and a list of "moves".')
    return Record(data["opening"], data["moves"], data.get("table"))
