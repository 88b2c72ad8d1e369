"""Every table of a device in one file, and adding such a file to another (docs/device.md)."""

import asyncio
import hashlib
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import astuple, dataclass, replace
from typing import Any, TypedDict

from goingup.game.game import restore, rules_of
from goingup.storage.indexeddb import Edit, IndexedDBStore
from goingup.storage.shapes import FoundGame, StoredGame, StoredTable
from goingup.storage.upgrades import upgrade_roster, upgrade_table
from goingup.support.errors import FormatError
from goingup.support.files import decode
from goingup.support.language import _
from goingup.table.api.protocol import SettingsChanges
from goingup.table.api.validation import ShapeError, shaped
from goingup.table.frames.frames import note_frames, table_frame
from goingup.table.registry import CODE_LENGTH, CODE_LETTERS
from goingup.table.seats.roster import LEVELS, Roster
from goingup.table.timing.deadlines import STOPPED

FORMAT = "goingup-games"
VERSION = 2
CODE_PREFIX = "U"  # a vowel, which no server's code has; see page/js/support/site.js
_CODE = re.compile(f"{CODE_PREFIX}[{CODE_LETTERS}]{{{CODE_LENGTH - 1}}}")


@dataclass(frozen=True)
class Export:
    format: str
    version: int
    tokens: dict[str, str]
    tables: list[StoredTable]


class Imported(TypedDict):
    """`tokens` holds the seats at the file's tables, by the codes that they have here."""

    added: int
    tokens: dict[str, str]


async def export_tables(store: IndexedDBStore, tokens: dict[str, str]) -> str:
    tables = [table for code in await store.codes() if (table := await store.read(code))]
    held = {table.code: tokens[table.code] for table in tables if tokens.get(table.code)}
    return json.dumps(Export(FORMAT, VERSION, held, tables), default=vars) + "\n"


async def import_tables(store: IndexedDBStore, data: bytes) -> Imported:
    """Add all of a file, or none. Nothing that is stored is lost: where a table has been played on
    both devices, the file's becomes a table of its own."""
    file = _read_export(data)
    edits: dict[str, Edit] = {}
    tokens = {}
    for table in file.tables:
        await _check(table)
        code = table.code
        while True:
            here = edits[code].table if code in edits else await store.read(code)
            if here and _continues(here, table):
                break
            if here is None or (code not in edits and _continues(table, here)):
                edits[code] = Edit(here.version if here else 0, replace(table, code=code))
                break
            code = _next_code(code)
        if table.code in file.tokens:
            tokens[code] = file.tokens[table.code]
    await store.write(list(edits.values()))
    return {"added": len(edits), "tokens": tokens}


def _read_export(data: bytes) -> Export:
    text = decode(data)
    try:
        found = json.loads(text)
    except (ValueError, RecursionError):
        if FORMAT in text[:100]:
            raise FormatError(_("It is cut off or damaged.")) from None
        found = None
    if not isinstance(found, dict) or found.get("format") != FORMAT:
        raise FormatError(_("It is not a file of games that Going Up exported."))
    version = _checked_version(found)
    found.pop("progress", None)  # the page adds it, and reads it
    try:
        file = shaped(Export, found, "file")
    except ShapeError as error:
        raise FormatError(_("It is damaged at {place}.", place=error)) from None
    if version < VERSION:
        for table in file.tables:
            upgrade_table(table, table.game)
    return file


def _checked_version(data: dict[str, Any]) -> int:
    version = data.get("version")
    if type(version) is not int or version < 1:
        raise FormatError(_("It is damaged at {place}.", place="file.version"))
    if version > VERSION:
        raise FormatError(_("It is from a newer Going Up. Update this one, and try again."))
    return version


def games_in_export(data: dict[str, Any]) -> Iterator[FoundGame]:
    """Yield each game of a parsed export, for the lab. Damage costs only what is damaged."""
    version = _checked_version(data)
    if not isinstance(data.get("tables"), list):
        raise FormatError(_("It is damaged at {place}.", place="file.tables"))
    for index, table in enumerate(data["tables"], 1):
        if not (isinstance(table, dict) and isinstance(table.get("games"), list)):
            yield FoundGame(str(index), 1, None, None)
            continue
        roster = None
        with suppress(LookupError, ValueError, TypeError):
            stored = table["roster"] if version == VERSION else upgrade_roster(table["roster"])
            roster = Roster.from_json(json.dumps(stored))
        code = str(table.get("code", index))
        for place, each in enumerate(table["games"], 1):
            try:
                game = shaped(StoredGame, each, "game")
            except ShapeError:
                yield FoundGame(code, place, roster, None)
            else:
                yield FoundGame(code, game.number, roster, game)


async def _check(table: StoredTable) -> None:
    """Refuse a table that could not be opened. The cause is kept back, as it could name a card."""
    try:
        roster = table.read_roster()
        shaped(Roster, json.loads(roster.to_json()), "roster")
        roster.settings.changed(SettingsChanges())
        table_frame(table.code, table.version, roster, set(), None)
        note_frames(roster.notes, None)
        dates = [table.updated, *astuple(table.deadline or STOPPED)]
        numbers = [game.number for game in table.games]
        current = table.game(roster.number)
        sound = [
            _CODE.fullmatch(table.code),
            0 < table.version < 2**52,
            all(0 <= (date or 0) < 2**40 for date in dates),
            all(player.level in (None, *LEVELS) for player in roster.players),
            numbers == sorted(set(numbers)) and all(0 < n <= roster.number for n in numbers),
            len(roster.seats) == len(roster.names),
            not roster.seats or (current and len(current.seats) == len(roster.seats)),
        ]
        for game in table.games:
            sound.append(_plays(game))
            await asyncio.sleep(0)
    except Exception:
        sound = [False]
    if not all(sound):
        raise FormatError(_("Its table {code} is damaged.", code=table.code[:CODE_LENGTH]))


def _plays(stored: StoredGame) -> bool:
    game = restore(stored.record(None))
    rules = rules_of(game)
    return (
        (game.places, rules.game) == (stored.places, stored.opening["game"])
        and rules.players == len(stored.seats) == len(stored.names)
        and all(number.isdecimal() for number in stored.made_by)
        and 0 <= stored.ended < 2**40
    )


def _continues(later: StoredTable, earlier: StoredTable) -> bool:
    """Say whether it is the same table, with every move of the other."""

    def has(game: StoredGame) -> bool:
        own = later.game(game.number)
        return bool(
            own and (own.opening, own.moves[: len(game.moves)]) == (game.opening, game.moves)
        )

    if later.version == earlier.version:
        return later.roster == earlier.roster and all(map(has, earlier.games))
    return later.version > earlier.version and all(map(has, earlier.games))


def _next_code(code: str) -> str:
    """Derive another code, so that importing the file again finds the same copy."""
    digest = hashlib.sha256(code.encode()).digest()[: CODE_LENGTH - 1]
    return CODE_PREFIX + "".join(CODE_LETTERS[byte % len(CODE_LETTERS)] for byte in digest)
