"""Taking a move back, and playing on from a position."""

from itertools import chain

import pytest
from helpers import DUEL, finished, position

from goingup import FormatError, Game
from goingup.table.api.protocol import NewTable, SettingsChanges
from goingup.table.api.take_back import position_in

STUCK = position("elevator", "2C 3C|7S 8S 9H", "5H", stock="QD 4C 9C")


def test_a_move_is_taken_back_with_the_bots_replies_and_the_stock_keeps_its_order(top):
    code, ann = top.seated(STUCK, "Ann", None)
    assert ann.ask("take-back")["code"] == "no-move-yet"
    ann.move("pass")
    drawn, version = ann.game["hand"], ann.version
    assert [ann.ask("take-back", version=version).get("code") for _ in "ab"] == [None, "stale"]
    assert (ann.game["hand"], ann.game["board"]["pile"]) == (["2C", "3C"], ["5H"])
    assert (ann.notes(), ann.table["helped"]) == (["You took a move back."], [0])
    assert [event["kind"] for event in ann.game["events"]] == ["started"]
    top.restart()
    ann = top.client(code, ann.token)
    ann.move("pass")
    assert ann.game["hand"] == drawn == ["2C", "3C", "QD"]


def test_nobody_takes_back_a_move_while_another_device_is_playing(top):
    _, ann, _ = top.seated(DUEL, "Ann", "Bo")
    ann.move("6S")
    assert (ann.table["may_take_back"], ann.ask("take-back")["code"]) == (False, "not-alone")
    ann.do("remove", player=2)
    assert (ann.table["may_take_back"], ann.ask("take-back")["code"]) == (False, "not-alone")
    _, tablet = top.seated(DUEL, "Ann", "+Kit")
    tablet.do("lift")
    tablet.move("6S")
    tablet.do("lift")
    tablet.do("take-back")
    assert (tablet.game["curtain"], tablet.game["hand"]) == (0, [])
    assert tablet.notes() == ["A move by Ann was taken back."]


def test_a_hint_marks_that_game_as_helped_and_not_the_next(top):
    code, ann, bo = top.seated(position("elevator", "6S|7H", "5H"), "Ann", "Bo")
    ann.do("hint")
    ann.move("6S")
    ann.do("deal")
    assert (top.summary(code)["games"][0]["helped"], bo.table["helped"]) == ([0], [])


def test_a_table_opens_at_a_position_in_any_seat(top):
    start = position("eleventh-floor", "R1 R2|P1 P2|S1 S2", options={"bonus_sum": 3})

    def opened(start, seat):
        settings = SettingsChanges(game="elevator", pace=1)
        wanted = NewTable(name="Ann", settings=settings, position=start, seat=seat, bots=["hard"])
        return top.client(*top.run(top.registry.create(wanted)).values())

    ann = opened(start, 1)
    assert (ann.game["hand"], ann.table["helped"]) == (["P1", "P2"], [1])
    assert [player["level"] for player in ann.table["players"]] == ["hard", None, "hard"]
    assert ann.table["settings"]["options"] == {"bonus_sum": 3}
    for bad, seat in ((start, 3), ({}, 0), (finished(Game("elevator", seed=1)).position(), 0)):
        with pytest.raises(FormatError):
            opened(bad, seat)


def test_dealing_afresh_changes_only_what_the_seat_had_not_seen():
    game = Game("elevator", 3, seed=4)
    start, record = game.position(), finished(game).record().encode()
    assert position_in(record, 0, None) == start
    lay, afresh = position_in(record, 2, None), position_in(record, 2, 1)
    hidden = ("hands", "stock")
    assert {name for name in lay if lay[name] != afresh[name]} == set(hidden)
    assert afresh["hands"][1] == lay["hands"][1]
    cards = [sorted(chain(each["stock"], *each["hands"])) for each in (lay, afresh)]
    assert cards[0] == cards[1]
