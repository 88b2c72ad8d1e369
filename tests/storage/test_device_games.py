"""Games that travel between devices, are deleted, or have lost their tokens."""

import json
from contextlib import closing

import pytest
from helpers import position
from tabletop import Tabletop

from goingup import FormatError
from goingup.storage import device_games
from goingup.storage.export import export_tables, import_tables
from goingup.table.api import protocol

START = position("elevator", "6S 9C|7H 8D 2C", "5H", stock="QD 4C 3C")


@pytest.fixture
def top():
    with closing(Tabletop()) as device:
        yield device


@pytest.fixture
def other():
    with closing(Tabletop()) as device:
        yield device


def second_game(top, **settings):
    """A table with one finished game, and a second in which Ann has moved."""
    top.registry.code_prefix = "U"
    changes = protocol.SettingsChanges(game="elevator", pace=0, **settings)
    start = position("elevator", "6S|7H", "5H")
    wanted = protocol.NewTable(name="Ann", settings=changes, position=start)
    code, token = top.run(top.registry.create(wanted)).values()
    ann = top.client(code, token)
    ann.move("6S")
    ann.do("deal")
    ann.move(ann.do("hint")["hints"][0]["move"])
    return code, ann


def exported(top, tokens):
    return top.run(export_tables(top.store, tokens)).encode()


def imported(top, file):
    return top.run(import_tables(top.store, file))


def finished(top):
    tables = top.database.tables.items()
    return sorted((code, g["number"]) for code, t in tables for g in t["games"] if g["places"])


def finish(top, code, token, *first):
    ann = top.client(code, token)
    for command in first:
        ann.do(command)
    ann.do("cover", player=1, on=True)
    top.wait(3600)
    assert ann.game["board"]["places"]


def test_a_game_that_was_given_up_travels_and_no_older_file_revives_it(top, other):
    code, ann = second_game(top)
    tokens = {code: ann.token}
    older = exported(top, tokens)
    ann.do("give-up")
    assert imported(top, older)["tokens"] == {}
    imported(other, older)
    told = imported(other, exported(top, tokens))
    assert (told["copies"], told["games"][f"{code}/2"]) == (0, f"{code}/2")
    assert other.summary(code)["games"] == top.summary(code)["games"]
    assert other.client(code, ann.token).game["board"]["stopped"]["how"] == "gave-up"


@pytest.mark.parametrize("stopped", [{"how": "gave-up", "seat": 9}, {"how": "draw", "seat": 0}])
def test_a_file_with_an_impossible_stop_is_refused(top, other, stopped):
    code, ann = second_game(top)
    ann.do("give-up")
    file = json.loads(exported(top, {code: ann.token}))
    file["tables"][0]["games"][1]["stopped"] = stopped
    with pytest.raises(FormatError, match="damaged"):
        imported(other, json.dumps(file).encode())


def test_deleting_a_matchs_game_in_play_gives_up_its_score(top):
    code, ann = second_game(top, match=3)
    assert ann.table["match"]["scores"][0]["wins"] == 1
    top.run(device_games.delete_game(top.store, code, 2))
    assert top.summary(code)["match"]["games"] == []


def test_importing_again_after_going_back_doubles_no_finished_game(top):
    code, ann = second_game(top)
    file = exported(top, {code: ann.token})
    ann.do("take-back")
    first, again = imported(top, file), imported(top, file)
    assert finished(top) == [(code, 1)]
    assert (first["added"], first["copies"], again["added"], again["copies"]) == (0, 1, 0, 0)
    [(copy, token)] = first["tokens"].items()
    assert top.summary(copy, token)["unfinished"]
    assert top.client(copy, token).game["hand"]


def test_a_game_that_ended_two_ways_is_kept_once_each_way_on_both_devices(top, other):
    code, ann = second_game(top)
    tokens = {code: ann.token}
    imported(other, exported(top, tokens))
    finish(top, code, ann.token)
    finish(other, code, ann.token, "take-back")
    top.database.tables[code]["games"][1]["ended"] -= 60  # in case the bots played alike
    there = imported(other, exported(top, tokens))
    [copy] = there["tokens"]
    assert there["games"] == {f"{code}/1": f"{code}/1", f"{code}/2": f"{copy}/2"}
    back = imported(top, exported(other, tokens | there["tokens"]))
    assert (back["games"][f"{code}/2"], back["games"][f"{copy}/2"]) == (f"{copy}/2", f"{code}/2")
    assert finished(top) == finished(other) == sorted([(code, 1), (code, 2), (copy, 2)])


def test_a_lesson_is_neither_exported_nor_imported(top, other):
    top.registry.code_prefix = "U"
    code, token = top.new_table(lesson=True)
    file = json.loads(exported(top, {code: token}))
    assert (file["tables"], file["tokens"]) == ([], {})
    file["tables"] = [top.database.tables[code]]  # as a release wrote it
    assert imported(other, json.dumps(file).encode())["added"] == 0
    assert other.database.tables == {}


def test_games_are_deleted_one_by_one_and_the_table_goes_with_the_last(top):
    code, ann = second_game(top)
    file = exported(top, {code: ann.token})
    assert not top.run(device_games.delete_game(top.store, code, 2))
    top.restart()
    assert (top.client(code, ann.token).table["seats"], finished(top)) == ([], [(code, 1)])
    assert top.run(device_games.delete_game(top.store, code, 1))
    assert top.database.tables == {}
    assert imported(top, file)["added"] == 1


def test_a_lost_token_is_replaced_for_the_tables_maker_and_never_for_a_guest(top):
    shared, (held,) = top.rig(START, "Ann", "+Kit")
    left, ann, _bo = top.seated(START, "Ann", "Bo")
    ann.do("remove", player=1)
    top.new_table(lesson=True)
    assert top.run(device_games.recover_tokens(top.store, {shared: held, left: ""})) == {}
    for _time in range(25):  # more than a seat can have devices
        found = top.run(device_games.recover_tokens(top.store, {}))
    assert (found.keys(), found[left]) == ({shared, left}, "")
    roster = top.run(top.store.load(shared)).roster
    assert (roster.holder_of(found[shared]).players, len(roster.devices)) == ([1, 2], 20)
    assert roster.holder_of(found[shared]).shared
    assert roster.holder_of(held)
