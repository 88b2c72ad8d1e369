"""Reading and writing one table's rows. The caller holds the transaction."""

import json
import sqlite3
import time
from dataclasses import asdict

from goingup.game.stopping import Stop
from goingup.storage.shapes import StoredGame, StoredTable
from goingup.table.interfaces import Change, Finished, TableOverview
from goingup.table.seats.roster import Roster
from goingup.table.timing.deadlines import STOPPED, Deadline


def read_table(db: sqlite3.Connection, code: str) -> StoredTable | None:
    """Return a table without its games."""
    query = "SELECT version, updated, roster FROM tables WHERE code = ?"
    row = db.execute(query, (code,)).fetchone()
    if row is None:
        return None
    version, updated, roster = row
    query = "SELECT began, due, latest FROM deadlines WHERE code = ?"
    dates = db.execute(query, (code,)).fetchone()
    deadline = Deadline(*dates) if dates else None
    return StoredTable(code, version, updated, json.loads(roster), [], deadline)


def _read_ending(column: str | None) -> tuple[list[int] | None, Stop | None]:
    """Read `games.places`, which is null until the game is over. It then holds the list of places,
    or an object that says how the game was stopped."""
    ending = json.loads(column) if column else None
    return (None, Stop(**ending)) if isinstance(ending, dict) else (ending, None)


def read_game(db: sqlite3.Connection, code: str, number: int) -> StoredGame | None:
    query = """SELECT opening, seats, names, places, helped, ended FROM games
        WHERE code = ? AND number = ?"""
    row = db.execute(query, (code, number)).fetchone()
    if row is None:
        return None
    opening, seats, names, ending, helped, ended = row
    places, stopped = _read_ending(ending)
    query = "SELECT number, entry, made_by FROM moves WHERE code = ? AND game = ? ORDER BY number"
    moves = db.execute(query, (code, number)).fetchall()
    return StoredGame(
        number=number,
        opening=json.loads(opening),
        seats=json.loads(seats),
        names=json.loads(names),
        moves=[json.loads(entry) for _move, entry, _why in moves],
        made_by={str(move): why for move, _entry, why in moves if why},
        places=places,
        helped=json.loads(helped),
        ended=ended or 0,
        stopped=stopped,
    )


def read_with_game(db: sqlite3.Connection, code: str, number: int | None) -> StoredTable | None:
    """Return a table with the game of that number, or for None with its current game."""
    table = read_table(db, code)
    if table is None:
        return None
    if number is None and table.roster["seats"]:
        number = table.roster["number"]
    if number is not None and (game := read_game(db, code, number)):
        table.games.append(game)
    return table


def read_overview(
    db: sqlite3.Connection, code: str, before: int, most: int
) -> TableOverview | None:
    table = read_table(db, code)
    if table is None:
        return None
    roster = table.read_roster()
    query = "SELECT 1 FROM games WHERE code = ? AND number = ? AND places IS NULL"
    playing = bool(roster.seats and db.execute(query, (code, roster.number)).fetchone())
    query = """SELECT number, json_extract(opening, '$.game'), ended, seats, names, places, helped,
            EXISTS (SELECT 1 FROM moves
                WHERE moves.code = games.code AND game = games.number AND made_by IS NOT NULL)
        FROM games WHERE code = ? AND number < ? AND places IS NOT NULL
        ORDER BY number DESC LIMIT ?"""
    rows = db.execute(query, (code, before, most))
    games = []
    for number, game, ended, seats, names, ending, helped, covered in rows:
        places, stopped = _read_ending(ending)
        finished = Finished(
            number=number,
            game=game,
            ended=ended,
            seats=json.loads(seats),
            names=json.loads(names),
            places=places or [],
            helped=json.loads(helped),
            covered=bool(covered),
            stopped=stopped,
        )
        games.append(finished)
    return TableOverview(table.version, roster, table.updated, playing, games)


def write_change(db: sqlite3.Connection, change: Change) -> bool:
    """Store a change. Return False, having written nothing, if the table is at another version."""
    code, now = change.code, int(time.time())
    roster = change.roster and change.roster.to_json()
    if change.expected:
        # Pruning goes by `updated`, so a date that is behind must not make a live table look old.
        query = """UPDATE tables
            SET version = version + 1, roster = coalesce(?, roster), updated = max(updated, ?)
            WHERE code = ? AND version = ?"""
        cursor = db.execute(query, (roster, now, code, change.expected))
    else:
        cursor = db.execute("INSERT OR IGNORE INTO tables VALUES (?, 1, ?, ?)", (code, roster, now))
    if not cursor.rowcount:
        return False
    _write_game(db, change, now)
    if change.roster:
        drop_unseated_subscriptions(db, code, change.roster)
    if change.deadline is not None:
        write_deadline(db, code, change.deadline)
    return True


def _write_game(db: sqlite3.Connection, change: Change, now: int) -> None:
    key, roster = (change.code, change.game), change.roster
    if change.opening and roster:
        values = map(json.dumps, (change.opening, roster.names, roster.seats))
        query = "INSERT INTO games (code, number, opening, names, seats) VALUES (?, ?, ?, ?, ?)"
        db.execute(query, (*key, *values))
    if change.move:
        number, entry = change.move
        query = "INSERT INTO moves VALUES (?, ?, ?, ?, ?)"
        db.execute(query, (*key, number, json.dumps(entry), change.made_by))
    ending = asdict(change.stopped) if change.stopped else change.places
    if ending and roster:
        values = map(json.dumps, (ending, roster.names, roster.helped))
        # A roster that is back in the lobby has no names.
        query = """UPDATE games
            SET places = ?, names = coalesce(nullif(?, '[]'), names), helped = ?, ended = ?
            WHERE code = ? AND number = ?"""
        db.execute(query, (*values, now, *key))
    if change.keep_moves is not None:
        query = "DELETE FROM moves WHERE code = ? AND game = ? AND number > ?"
        db.execute(query, (*key, change.keep_moves))


def write_deadline(db: sqlite3.Connection, code: str, deadline: Deadline) -> None:
    if deadline == STOPPED:
        db.execute("DELETE FROM deadlines WHERE code = ?", (code,))
    else:
        query = "REPLACE INTO deadlines (code, began, due, latest) VALUES (?, ?, ?, ?)"
        db.execute(query, (code, deadline.began, deadline.due, deadline.latest))


def drop_unseated_subscriptions(db: sqlite3.Connection, code: str, roster: Roster) -> None:
    """Delete the push subscriptions of every token that neither holds a seat nor waits for one."""
    seated = [each.token_hash for each in roster.devices if each.players or each.waiting_for]
    query = """DELETE FROM subscriptions
        WHERE code = ? AND token_hash NOT IN (SELECT value FROM json_each(?))"""
    db.execute(query, (code, json.dumps(seated)))


def delete_table(db: sqlite3.Connection, code: str) -> None:
    """Delete a table's rows. The schema says where they are, since pruning may meet an old one."""
    query = """SELECT part.name FROM sqlite_master AS part, pragma_table_info(part.name) AS field
        WHERE part.type = 'table' AND field.name = 'code'"""
    for (part,) in db.execute(query).fetchall():
        db.execute(f'DELETE FROM "{part}" WHERE code = ?', (code,))
