"""The database's schema, as the numbered steps that build it."""

import json
import sqlite3
from contextlib import suppress
from functools import partial

from goingup.storage.sqlite.rows import (
    drop_unseated_subscriptions,
    read_game,
    read_table,
    write_deadline,
)
from goingup.storage.upgrades import upgrade_table

APPLICATION_ID = 0x474F5550  # "GOUP"


def _upgrade_tables(db: sqlite3.Connection) -> None:
    for (code,) in db.execute("SELECT code FROM tables").fetchall():
        # A damaged table stays as it is, and will be refused when it is opened.
        with suppress(ValueError, LookupError, TypeError):
            _upgrade_table(db, code)


def _upgrade_table(db: sqlite3.Connection, code: str) -> None:
    table = read_table(db, code)
    assert table is not None
    upgrade_table(table, partial(read_game, db, code))
    roster = table.read_roster()
    db.execute("UPDATE tables SET roster = ? WHERE code = ?", (json.dumps(table.roster), code))
    drop_unseated_subscriptions(db, code, roster)
    if table.deadline:
        write_deadline(db, code, table.deadline)


# Append only: the database's user_version is the number of these that it has had.
MIGRATIONS: list[list[str]] = [
    [
        f"PRAGMA application_id = {APPLICATION_ID}",
        """CREATE TABLE tables (
            code TEXT PRIMARY KEY, version INTEGER NOT NULL, roster TEXT NOT NULL,
            updated INTEGER NOT NULL)""",
        """CREATE TABLE games (
            code TEXT NOT NULL, number INTEGER NOT NULL, opening TEXT NOT NULL,
            names TEXT NOT NULL, places TEXT, ended INTEGER, PRIMARY KEY (code, number))""",
        """CREATE TABLE moves (
            code TEXT NOT NULL, game INTEGER NOT NULL, number INTEGER NOT NULL,
            entry TEXT NOT NULL, PRIMARY KEY (code, game, number)) WITHOUT ROWID""",
    ],
    [
        "ALTER TABLE moves ADD COLUMN made_by TEXT",
        "ALTER TABLE games ADD COLUMN seats TEXT",
        "ALTER TABLE games ADD COLUMN helped TEXT NOT NULL DEFAULT '[]'",
        # Until now names never changed, so they tell whose each seat was.
        """UPDATE games SET seats = (
            SELECT json_group_array((
                SELECT json_extract(player.value, '$.id')
                FROM tables, json_each(tables.roster, '$.players') AS player
                WHERE tables.code = games.code AND json_extract(player.value, '$.name') = name.value
            )) FROM json_each(games.names) AS name)
            WHERE json_valid(names)
            AND json_valid((SELECT roster FROM tables WHERE tables.code = games.code))""",
    ],
    [
        """CREATE TABLE deadlines (
            code TEXT PRIMARY KEY, began INTEGER NOT NULL, due INTEGER) WITHOUT ROWID""",
        "CREATE INDEX deadlines_by_date ON deadlines (due)",
        # By the seat's token, so that a device which loses the seat loses its alerts.
        """CREATE TABLE subscriptions (
            code TEXT NOT NULL, token_hash TEXT NOT NULL, endpoint TEXT NOT NULL,
            p256dh TEXT NOT NULL, auth TEXT NOT NULL, language TEXT NOT NULL,
            UNIQUE (code, endpoint))""",
        "CREATE TABLE keys (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ],
    [
        "ALTER TABLE deadlines ADD COLUMN latest INTEGER NOT NULL DEFAULT 0",
        "CREATE INDEX deadlines_by_start ON deadlines (began)",
        # Step 2 could not fill these in where the roster was damaged.
        "UPDATE games SET seats = '[]' WHERE seats IS NULL",
    ],
]
VERSION = len(MIGRATIONS)


def migrate(db: sqlite3.Connection, version: int) -> None:
    """Bring a database from that version to today's, in one transaction."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        for migration in MIGRATIONS[version:]:
            for statement in migration:
                db.execute(statement)
        _upgrade_tables(db)  # last, since it reads the rows as today's schema has them
        db.execute(f"PRAGMA user_version = {VERSION}")
