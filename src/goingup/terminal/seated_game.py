"""A game with its players and its series: what the terminal saves and resumes."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from string import ascii_uppercase

from goingup.bots.loading import names_a_file
from goingup.bots.registry import BOTS
from goingup.formats.record import Record, is_position, read_record_or_position
from goingup.formats.spelling import pick
from goingup.game.game import Game, record_of, restore, rules_of
from goingup.game.series import Series
from goingup.support.errors import FormatError
from goingup.support.files import read_bytes
from goingup.support.json_text import parse_json
from goingup.support.names import bot_name, read_names
from goingup.support.numbers import typed_number, whole_number
from goingup.support.text import printable

HUMAN = "human"
USUAL_BOT = "smart"


@dataclass
class SeatedGame:
    """A game with its players.

    `seats` holds "human", a bot's name or a bot's file. `series` ends before `game`.
    """

    game: Game
    series: Series
    seats: list[str]
    names: list[str]

    def humans(self) -> list[int]:
        return [seat for seat, kind in enumerate(self.seats) if kind == HUMAN]

    def seat_named(self, typed: str) -> int:
        """Find a seat by its name or its number."""
        if typed.isascii() and typed.isdigit() and len(typed) < 4:
            return whole_number(int(typed), "The seat", 0, len(self.names) - 1)
        return self.names.index(
            pick(typed, dict.fromkeys(self.names), "{typed} is not a player in this game.")
        )

    def text(self) -> str:
        # A save names no file, so that opening one can never run code.
        seats = [USUAL_BOT if names_a_file(kind) else kind for kind in self.seats]
        table = {"seats": seats, "names": self.names, "earlier": self.series.results}
        return record_of(self.game, table).text()


def usual_seats(players: int, human: int = 0) -> list[str]:
    return [HUMAN if seat == human else USUAL_BOT for seat in range(players)]


def read_seat(kind: object) -> str:
    """Read a built-in kind of seat. A bot's file is for the command line alone to name."""
    return pick(kind, {HUMAN: None} | BOTS, "{typed} is not a kind of player.")


def name_seats(seats: Sequence[str], typed: Sequence[str] = ()) -> list[str]:
    """Name every seat. The names typed go to the humans in order."""
    humans = seats.count(HUMAN)
    if len(typed) > humans:
        raise FormatError(f"There are {len(typed)} names for {humans} human seats.")
    usual = [f"Player {letter}" for letter in ascii_uppercase] if humans > 1 else ["Player"]
    people = read_names([*typed, *usual[len(typed) : humans]])
    names: list[str] = []
    for kind in seats:
        names.append(people.pop(0) if kind == HUMAN else bot_name(names + people))
    return names


@dataclass(frozen=True)
class Opened:
    """A file that has been read. `contents` is empty for a position, which no save may replace."""

    seated: SeatedGame
    record: Record
    contents: bytes


def open_file(path: Path, seed: int | None = None) -> Opened:
    """Read a record or a position."""
    try:
        contents = read_bytes(path)
        data = parse_json(contents)
        record = read_record_or_position(data)
        seated = _seated(restore(record, seed), record.table)
        return Opened(seated, record, b"" if is_position(data) else contents)
    except FormatError as error:
        raise FormatError(f"{printable(str(path))}: {error}") from None


def _seated(game: Game, table: object) -> SeatedGame:
    rules = rules_of(game)
    table = {} if table is None else table
    if not isinstance(table, dict):
        raise FormatError('The record\'s "table" must be an object.')

    def for_each_seat(value: object, what: str) -> list[object]:
        if not isinstance(value, list) or len(value) != rules.players:
            raise FormatError(f'In the record\'s "table", {what} needs an entry for each seat.')
        return value

    usual = usual_seats(rules.players, game.to_move or 0)
    seats = [read_seat(kind) for kind in for_each_seat(table.get("seats", usual), "seats")]
    names = read_names(for_each_seat(table.get("names", name_seats(seats)), "names"))
    earlier = table.get("earlier", [])
    results = [
        [
            typed_number(place, "A place", 1, rules.players)
            for place in for_each_seat(row, "earlier")
        ]
        for row in (earlier if isinstance(earlier, list) else [earlier])
    ]
    return SeatedGame(game, Series(rules, results), seats, names)
