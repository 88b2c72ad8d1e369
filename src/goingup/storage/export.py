"""Every table of a device in one file, and adding such a file to another (docs/device.md)."""

import asyncio
import hashlib
import json
import re
from collections.abc import Container, Iterator
from contextlib import suppress
from dataclasses import astuple, dataclass, replace
from typing import Any, TypedDict

from goingup.game.game import rules_of
from goingup.game.stopping import restore_as_recorded, stop_of
from goingup.storage.indexeddb import Edit, IndexedDBStore
from goingup.storage.shapes import FoundGame, StoredGame, StoredTable
from goingup.storage.upgrades import upgrade_roster, upgrade_table
from goingup.storage.withholding import withhold
from goingup.support.errors import FormatError
from goingup.support.files import decode
from goingup.support.language import _
from goingup.table.api.protocol import SettingsChanges
from goingup.table.api.validation import ShapeError, shaped
from goingup.table.frames.frames import note_frames, table_frame
from goingup.table.hotel.tables import find_floor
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
    withheld: int = 0  # how many games were left out, being in play with people elsewhere


class Imported(TypedDict):
    added: int  # how many tables are new here, or were brought up to date
    copies: int  # how many went another way here, and so were added under another code
    tokens: dict[str, str]  # for all of those, by the codes that they have here
    games: dict[str, str]  # for each finished game's "CODE/number" in the file, the one here
    withheld: int  # how many games were left out, as in an export


async def export_tables(store: IndexedDBStore, tokens: dict[str, str]) -> str:
    tables = [table for table in await _all_tables(store) if not _is_practice(table)]
    tables, withheld = withhold(tables, tables)
    held = {table.code: tokens[table.code] for table in tables if tokens.get(table.code)}
    return json.dumps(Export(FORMAT, VERSION, held, tables, withheld), default=vars) + "\n"


async def import_tables(store: IndexedDBStore, data: bytes) -> Imported:
    """Add all of a file, or none. No stored game is lost, and none is stored twice: where a table
    went two ways, the games that only the file has become a table of their own."""
    file = _read_export(data)
    here = {table.code: table for table in await _all_tables(store)}
    edits: dict[str, Edit] = {}
    for table in file.tables:
        await _check(table)
    tables, withheld = withhold(file.tables, list(here.values()))
    told = Imported(added=0, copies=0, tokens={}, games={}, withheld=withheld)
    for table in tables:
        if _is_practice(table):
            continue
        versions = [each for each in here.values() if _same_table(each, table)]
        behind = next((v for v in versions if v.code not in edits and _continues(table, v)), None)
        elsewhere = [each for each in versions if each is not behind]
        found_at = {g.number: _code_with(g, table.version, elsewhere) for g in table.games}
        games = [game for game in table.games if not found_at[game.number]]
        code = behind.code if behind else _free_code(table.code, here)
        if games or not elsewhere:
            here[code] = replace(table.with_games(games), code=code)
            edits[code] = Edit(behind.version if behind else 0, here[code])
            told["copies" if versions and not behind else "added"] += 1
            told["tokens"][code] = file.tokens.get(table.code, "")
        for number in (game.number for game in table.games if game.is_over()):
            told["games"][f"{table.code}/{number}"] = f"{found_at[number] or code}/{number}"
    await store.write(list(edits.values()))
    return told


async def _all_tables(store: IndexedDBStore) -> list[StoredTable]:
    return [table for code in await store.codes() if (table := await store.read(code))]


def _is_practice(table: StoredTable) -> bool:
    """Say whether it is a lesson's or a puzzle's, which no list shows."""
    return bool(table.roster.get("lesson") or table.roster.get("puzzle"))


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
        if roster.floor is not None:
            find_floor(roster.floor)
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
    game = restore_as_recorded(stored.record(None))
    rules = rules_of(game)
    return (
        (game.places, rules.game) == (stored.places, stored.opening["game"])
        and stop_of(game) == stored.stopped
        and rules.players == len(stored.seats) == len(stored.names)
        and all(number.isdecimal() for number in stored.made_by)
        and 0 <= stored.ended < 2**40
    )


def _same_table(one: StoredTable, other: StoredTable) -> bool:
    """Say whether two began as one table. A copy has another code, but the same tokens."""

    def hashes(table: StoredTable) -> set[str]:
        return {device["token_hash"] for device in table.roster.get("devices", [])}

    return one.code == other.code or bool(hashes(one) & hashes(other))


def _has(table: StoredTable, game: StoredGame) -> bool:
    """Say whether a table has this game, with every one of its moves."""
    own = table.game(game.number)
    if own is None or (game.is_over() and (own.ended, own.stopped) != (game.ended, game.stopped)):
        return False
    return (own.opening, own.moves[: len(game.moves)]) == (game.opening, game.moves)


def _code_with(game: StoredGame, version: int, tables: list[StoredTable]) -> str | None:
    """Find the table that has a game already, which comes from a table at that version."""
    for table in tables:
        # Fewer moves at a later version were taken back, and that is another way for it to go.
        own = table.game(game.number)
        if own and _has(table, game) and (table.version >= version or own.moves == game.moves):
            return table.code
    return None


def _continues(later: StoredTable, earlier: StoredTable) -> bool:
    return later.version > earlier.version and all(_has(later, game) for game in earlier.games)


def _free_code(code: str, taken: Container[str]) -> str:
    while code in taken:
        code = copy_code(code)
    return code


def copy_code(code: str) -> str:
    """Return the code that an import gives to a table's second version."""
    digest = hashlib.sha256(code.encode()).digest()[: CODE_LENGTH - 1]
    return CODE_PREFIX + "".join(CODE_LETTERS[byte % len(CODE_LETTERS)] for byte in digest)
