"""The repairs that every migration shares, on tables as earlier releases stored them."""

import copy
import json
import shutil
import sqlite3
import time
from contextlib import closing

import pytest
from helpers import GAMES, SAMPLES, position

from goingup.game.game import record_of
from goingup.storage.shapes import StoredGame, StoredTable
from goingup.storage.sqlite.database import open_database
from goingup.storage.sqlite.rows import read_game, read_table
from goingup.storage.upgrades import upgrade_roster, upgrade_table
from goingup.table.seats.devices import Device
from goingup.table.teaching import lessons

NOW = 1_800_000_000


def person(number):
    name = f"P{number}"
    return {"id": number, "name": name, "level": None, "token_hash": name, "tally": [0] * 12}


def upgraded_table(opening, moves=(), **more):
    """Database 1's roster of two, who are in their first game."""
    roster = {
        "settings": {"game": opening["game"]}, "players": [person(1), person(2)], "host": 1,
        "next_id": 3, "number": 1, "seats": [1, 2], "names": ["P1", "P2"], "lesson": False,
    } | more  # fmt: skip
    game = StoredGame(1, opening, roster["seats"], roster["names"], [*moves])
    table = StoredTable("A", 1, 0, roster, [game])
    upgrade_table(table, table.game)
    once = copy.deepcopy(table)
    upgrade_table(table, table.game)  # as the next release's migration will
    assert table == once
    assert upgrade_roster(table.roster) == once.roster
    return table


def upgraded(opening, moves=(), **more):
    return upgraded_table(opening, moves, **more).read_roster()


def migrated(sample, tmp_path, *statements):
    path = shutil.copy(SAMPLES / sample, tmp_path / sample)
    with closing(sqlite3.connect(path)) as db:
        db.executescript(";".join(statements))
    return closing(open_database(path))


@pytest.mark.parametrize(("host", "kept"), [(2, 2), (3, 1)])
def test_a_host_who_was_never_dealt_in_gives_way_to_the_founder(host, kept):
    players = [person(1), person(2), person(3)]
    roster = upgraded(position("elevator", "6S|7H", "5H"), players=players, host=host, next_id=4)
    assert (roster.host, roster.last_dealt_in) == (kept, 2)


@pytest.mark.parametrize("name", GAMES)
def test_a_lesson_stays_one_only_if_it_follows_todays_script(name):
    game = lessons.opening(name)
    start = game.position()
    other_move = next(move for move in game.legal_moves if move != lessons.next_step(game)[0])
    while step := lessons.next_step(game):
        game.play(step[0])
    script = record_of(game).moves
    as_a_lesson = {"lesson": True, "players": [person(1)]}
    assert not upgraded(start, lesson=True).lesson  # a second person has joined
    assert upgraded(start, script[:3], **as_a_lesson).lesson
    assert upgraded(start, [*script, str(game.legal_moves[0])], **as_a_lesson).lesson
    assert not upgraded(start, [str(other_move)], **as_a_lesson).lesson
    assert not upgraded(start | {"hands": start["hands"][::-1]}, **as_a_lesson).lesson


def test_a_finished_lesson_is_still_no_game_whatever_its_script():
    start = position("elevator", "6S|7H", "5H")
    assert upgraded(start, ["play 6S"], lesson=True, players=[person(1)]).lesson


@pytest.mark.parametrize(("moves", "seconds"), [([], 86_400), (["play 6S"], 600)])
def test_a_stored_puzzle_gets_as_long_as_a_new_one_before_it_is_deleted(moves, seconds):
    deadline = upgraded_table(position("elevator", "6S|7H", "5H"), moves, puzzle="a").deadline
    assert deadline.due - deadline.began == seconds


def test_those_who_shared_a_device_still_do_and_nobody_else():
    players = [person(1) | {"open_hands": True}, person(2), person(3)]
    players[2] |= {"token_hash": None, "shares": 1}
    roster = upgraded(position("elevator", "6S|7H", "5H"), players=players, next_id=4)
    assert roster.devices == [Device("P1", [1, 3], shared=True, open_hands=True), Device("P2", [2])]


def test_a_slow_game_gets_a_whole_clock_unless_it_has_a_deadline(tmp_path, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: NOW)
    query = "SELECT began, due FROM deadlines"
    with migrated("database-2.sqlite3", tmp_path) as db:
        assert db.execute(query).fetchall() == [(NOW, NOW + 3600)]
    with migrated("database-3.sqlite3", tmp_path, "UPDATE deadlines SET began = 5, due = 9") as db:
        assert db.execute(query).fetchall() == [(5, 9)]


def test_subscriptions_of_those_who_had_lost_their_seats_are_dropped(tmp_path):
    stale = "INSERT INTO subscriptions VALUES ('BBBBBB', 'removed', 'https://a.test', '', '', 'en')"
    with migrated("database-3.sqlite3", tmp_path, stale) as db:
        assert db.execute("SELECT language FROM subscriptions").fetchall() == [("de",)]


@pytest.mark.parametrize("damaged", ["{", "[]", '{"players": 7}'])
def test_a_damaged_table_stays_as_it_is_and_the_others_are_migrated(tmp_path, damaged):
    statements = (
        f"INSERT INTO tables VALUES ('BAD', 1, '{damaged}', 0)",
        "INSERT INTO games SELECT 'BAD', number, opening, names, places, ended FROM games",
    )
    token = json.loads((SAMPLES / "database-1.json").read_text())["token"]
    with migrated("database-1.sqlite3", tmp_path, *statements) as db:
        assert db.execute("SELECT roster FROM tables WHERE code = 'BAD'").fetchone() == (damaged,)
        assert read_game(db, "BAD", 1).places == [1, 3, 2]
        assert read_table(db, "HBJGDH").read_roster().holder_of(token)
