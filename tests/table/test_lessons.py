"""A lesson stays a lesson, and neither it nor a puzzle leaves anything behind."""

import pytest

from goingup.table.api import protocol

DAY = 86_400


def new_puzzle(top):
    wanted = protocol.NewTable(
        name="Ann", settings=protocol.SettingsChanges(pace=0), puzzle="2026-12-31"
    )
    return top.run(top.registry.create(wanted)).values()


def stored(top, code):
    return top.run(top.store.load(code)) is not None


def test_a_lesson_cannot_become_another_table(top):
    code, token = top.new_table(lesson=True, clock=DAY)
    ann = top.client(code, token)
    for kind, fields in [
        ("abandon", {}),
        ("deal", {}),
        ("add-bot", {"level": "hard"}),
        ("add-person", {"name": "Kit"}),
        ("settings", {"locked": False}),
        ("private-link", {}),
    ]:
        assert ann.ask(kind, **fields)["code"] == "in-a-lesson"
    assert (ann.table["settings"]["clock"], top.client(code).refused) == (0, "table-locked")


def test_a_finished_lesson_is_deleted_once_its_player_has_gone(top):
    code, token = top.new_table(lesson=True)
    ann = top.client(code, token)
    while not ann.game["board"]["places"]:
        tip = ann.game.get("lesson")
        ann.move(tip["move"] if tip else str(ann.visit.table.game.legal_moves[0]))
    top.wait(700)
    assert stored(top, code)
    ann.close()
    assert not stored(top, code)


@pytest.mark.parametrize("opened", [True, False])
@pytest.mark.parametrize("make", [new_puzzle, lambda top: top.new_table(lesson=True)])
def test_one_that_is_left_unfinished_is_kept_for_a_day(top, make, opened):
    code, token = make(top)
    if opened:
        top.client(code, token).close()
    top.restart()
    top.clock.date_at_start += DAY - 100
    top.wait(10)
    assert stored(top, code)
    top.wait(100)
    assert not stored(top, code)
