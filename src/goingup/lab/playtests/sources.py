"""Finding games in whatever was named: records, exports, databases and folders of them."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from goingup.formats.record import Record, is_position, read_record
from goingup.storage import export
from goingup.storage.shapes import FoundGame
from goingup.storage.sqlite.database import BEFORE_MIGRATION
from goingup.storage.sqlite.reading import SIGNATURE, games_in_database
from goingup.support.errors import FormatError
from goingup.support.files import LARGEST_FILE
from goingup.support.json_text import parse_json

# Mail and phones add .txt to a record.
SUFFIXES = (".json", ".json.txt", ".sqlite3", ".sqlite", ".db")
PASSED_OVER = (".", BEFORE_MIGRATION)  # a migration's copy still holds what was pruned since


class Unchecked(NamedTuple):
    """A game as it was read, before it is checked. With no record, it is still being played.

    `where` names the file, and the game within it.
    """

    where: str
    record: Record | None


class Unreadable(NamedTuple):
    where: str
    why: str


def games_in(paths: Iterable[Path]) -> Iterator[Unchecked | Unreadable]:
    for path in paths:
        # Path's own tests raise where a folder is closed to us.
        found = _in_folder(path) if os.path.isdir(path) else _in_file(path)  # noqa: PTH112
        if first := next(found, None):
            yield first
            yield from found
        else:
            yield Unreadable(str(path), "It holds no games.")


def _in_folder(path: Path) -> Iterator[Unchecked | Unreadable]:
    closed: list[OSError] = []
    for folder, inner, names in os.walk(path, onerror=closed.append):
        inner[:] = sorted(name for name in inner if not name.startswith("."))
        for name in sorted(names):
            file = Path(folder, name)
            wanted = name.lower().endswith(SUFFIXES) and not name.startswith(PASSED_OVER)
            if wanted and os.path.isfile(file):  # noqa: PTH113
                yield from _in_file(file)
    for error in closed:
        yield Unreadable(str(error.filename), f"It cannot be read: {error.strerror}.")


def _in_file(path: Path) -> Iterator[Unchecked | Unreadable]:
    name = str(path)
    try:
        with path.open("rb") as file:
            start = file.read(len(SIGNATURE))
            rest = b"" if start == SIGNATURE else file.read(LARGEST_FILE)
        if start == SIGNATURE:
            yield from _stored(games_in_database(path), name)
            return
        data = parse_json(start + rest)
        if isinstance(data, dict) and data.get("format") == export.FORMAT:
            yield from _stored(export.games_in_export(data), name)
        elif is_position(data):
            yield Unreadable(name, "It is a position, with no moves.")
        else:
            yield Unchecked(name, read_record(data))
    except OSError as error:
        yield Unreadable(name, f"It cannot be read: {error.strerror}.")
    except FormatError as error:
        yield Unreadable(name, str(error))


def _stored(games: Iterable[FoundGame], file: str) -> Iterator[Unchecked | Unreadable]:
    """Yield stored games, but no lessons or puzzles.

    A damaged roster costs only the knowledge of who was a bot.
    """
    for code, number, roster, game in games:
        if roster and roster.practice:
            continue
        where = f"{file}, table {code[:12]}, game {str(number)[:12]}"
        found: Unchecked | Unreadable = Unreadable(where, "It is damaged.")
        if game:
            with suppress(ValueError, TypeError):
                found = Unchecked(where, game.record(roster) if game.places else None)
        yield found
