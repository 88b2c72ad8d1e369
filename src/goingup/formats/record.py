"""Records: an opening position, each move, and the result of each shuffle (docs/formats.md)."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from goingup.formats.cards import names_of
from goingup.formats.definition import GameDefinition
from goingup.formats.moves import notation, read_action
from goingup.formats.position_fields import read_cards
from goingup.formats.spelling import proper_keys, squash
from goingup.rules.actions import SCATTER, Action
from goingup.support.errors import FormatError
from goingup.support.language import _
from goingup.support.numbers import typed_number
from goingup.support.text import quote

FORMAT = "goingup-record"
VERSION = 1
HUMAN = "human"  # among the "seats" of a record's table, where the others are bots' names
_FIELDS = ("format", "version", "table", "opening", "moves")


class Step(NamedTuple):
    """A move as made. `shuffled` is the order in which a scatter dealt the pile."""

    action: Action
    shuffled: list[int]

    def entry(self) -> object:
        text = notation(self.action)
        return {"move": text, "shuffled": names_of(self.shuffled)} if self.shuffled else text


def read_step(entry: object, game: GameDefinition) -> Step:
    shuffled: object = []
    if isinstance(entry, dict):
        fields = proper_keys(entry, ("move", "shuffled"))
        if set(fields) == {"move", "shuffled"}:
            entry, shuffled = fields["move"], fields["shuffled"]
    if not isinstance(entry, str):
        raise FormatError(f"A move must be text, not {quote(entry)}.")
    step = Step(read_action(entry, game), read_cards(shuffled, "shuffled", game.deck))
    if step.shuffled and step.action.verb != SCATTER:
        raise FormatError("Only a scatter has shuffled cards.")
    return step


@dataclass(frozen=True)
class Record:
    """An opening position and the moves from it.

    `table` is for whoever hosted the game: names, seats and the series. Rules never read it.
    """

    opening: object
    moves: list[object]
    table: object = None

    def text(self) -> str:
        """Write JSON with a move on each line, so that people can read it and diff it."""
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
    keys = set(map(squash, data)) if isinstance(data, dict) else set()
    return "format" not in keys and bool({"game", "hands"} & keys)


def read_record_or_position(data: object) -> Record:
    """Read either, taking a position as a record with no moves yet."""
    return Record(data, []) if is_position(data) else read_record(data)


def read_record(data: Any) -> Record:
    if is_position(data):
        raise FormatError("It is a position, not a record. Game.from_position opens those.")
    data = proper_keys(data, _FIELDS) if isinstance(data, dict) else {}
    if data.get("format") != FORMAT:
        raise FormatError(
            _(
                'It is not a Going Up record, which has "format": "{format}", '
                'nor a position, which has "game" and "hands".',
                format=FORMAT,
            )
        )
    version = typed_number(data.get("version"), _("The record's version"), 1, 10**9)
    if version > VERSION:
        raise FormatError(
            _(
                "It is a version {version} record, from a newer Going Up than this one, "
                "which reads version {ours}.",
                version=version,
                ours=VERSION,
            )
        )
    if "opening" not in data or not isinstance(data.get("moves"), list):
        raise FormatError(_('A record needs an "opening" position and a list of "moves".'))
    table = data.get("table")
    if isinstance(table, dict):
        table = proper_keys(table, ("names", "seats", "earlier", "helped", "covered", "stopped"))
    return Record(data["opening"], data["moves"], table)
