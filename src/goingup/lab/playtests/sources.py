"""Finding games in whatever was named: records, exports, databases and folders of them."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from goingup.formats.record import is_position, read_record
from goingup.lab.playtests import database, export
from goingup.lab.playtests.kept import Kept, Unreadable
from goingup.support.errors import FormatError
from goingup.support.files import LARGEST_FILE
from goingup.support.json_text import parse_json

# Mail and phones add .txt to a record.
SUFFIXES = (".json", ".json.txt", ".sqlite3", ".sqlite", ".db")
PASSED_OVER = (".", "goingup-before-")  # a migration's copy still holds what was pruned since


def games_in(paths: Iterable[Path]) -> Iterator[Kept | Unreadable]:
    for path in paths:
        # Path's own tests raise where a folder is closed to us.
        found = _folder(path) if os.path.isdir(path) else _file(path)  # noqa: PTH112
        if first := next(found, None):
            yield first
            yield from found
        else:
            yield Unreadable(str(path), "It holds no games.")


def _folder(path: Path) -> Iterator[Kept | Unreadable]:
    closed: list[OSError] = []
    for folder, inner, names in os.walk(path, onerror=closed.append):
        inner[:] = sorted(name for name in inner if not name.startswith("."))
        for name in sorted(names):
            file = Path(folder, name)
            wanted = name.lower().endswith(SUFFIXES) and not name.startswith(PASSED_OVER)
            if wanted and os.path.isfile(file):  # noqa: PTH113
                yield from _file(file)
    for error in closed:
        yield Unreadable(str(error.filename), f"It cannot be read: {error.strerror}.")


def _file(path: Path) -> Iterator[Kept | Unreadable]:
    name = str(path)
    try:
        with path.open("rb") as file:
            start = file.read(len(database.SIGNATURE))
            rest = b"" if start == database.SIGNATURE else file.read(LARGEST_FILE)
        if start == database.SIGNATURE:
            yield from database.games_in_database(path, name)
            return
        data = parse_json(start + rest)
        if isinstance(data, dict) and data.get("format") == export.FORMAT:
            yield from export.games_in_export(data, name)
        elif is_position(data):
            yield Unreadable(name, "It is a position, with no moves.")
        else:
            yield Kept(name, read_record(data))
    except OSError as error:
        yield Unreadable(name, f"It cannot be read: {error.strerror}.")
    except FormatError as error:
        yield Unreadable(name, str(error))
