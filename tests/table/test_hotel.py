"""A floor of the hotel, at an ordinary table."""

import random

import pytest

from goingup import FormatError, Game, bots
from goingup.bots.strength import Strength
from goingup.support.names import STAFF
from goingup.table.api import protocol
from goingup.table.hotel.floors import FLOORS
from goingup.table.jobs import choose_at_strength
from goingup.table.refusals import RefusedError


def enter(top, floor, name="Ann", **wanted):
    settings = protocol.SettingsChanges(**{"pace": 0} | wanted.pop("settings", {}))
    table = protocol.NewTable(name=name, settings=settings, floor=floor, **wanted)
    code, token = top.run(top.registry.create(table)).values()
    return code, top.client(code, token)


def try_floor(top, code, guest, rng, hint=False):
    """Play one match as `smart` would, and return the floor's summary."""
    table, smart = guest.visit.table, bots.get("smart")
    while not guest.table["match"]["winner"]:
        top.wait(1)
        if not table.playing():
            if not guest.table["match"]["winner"]:
                guest.do("deal")
        elif table.game.to_move == 0:
            if hint:
                guest.do("hint")
                hint = False
            guest.move(str(smart(table.game.view(0), rng)))
    return top.summary(code, guest.token)["floor"]


@pytest.mark.parametrize("number", range(1, len(FLOORS) + 1))
def test_each_floor_seats_its_staff_under_its_own_rules_whatever_is_asked_for(top, number):
    floor = FLOORS[number - 1]
    asked = {"game": "buttons", "match": 9, "clock": 30, "pile_view": True, "pace": 2}
    _, guest = enter(top, number, "Bellhop", bots=["gentle"], settings=asked)
    assert guest.table["names"][1:] == list(floor.staff)
    assert set(floor.staff) <= set(STAFF)
    assert (guest.table["floor"], guest.game["seat"]) == (number, 0)
    wanted = {"game": floor.game, "options": floor.options, "match": floor.wins, "clock": 0}
    wanted |= {"pile_view": floor.pile_view, "locked": True, "pace": 2}
    assert guest.table["settings"].items() >= wanted.items()


def test_there_is_no_floor_but_the_eleven_and_none_is_also_a_lesson(top):
    for number in (0, -1, 12):
        with pytest.raises(FormatError, match="The floor"):
            enter(top, number)
    # A club lets an invited guest make a lesson's table without its password.
    with pytest.raises(RefusedError, match="cannot also be a lesson"):
        enter(top, 1, lesson=True)


def test_a_floors_rules_and_staff_cannot_be_changed_but_its_pace_can(top):
    code, guest = enter(top, 8, settings={"pace": 5})
    bot = guest.table["seats"][1]
    for kind, fields in (
        ("settings", {"pile_view": True}),
        ("settings", {"match": 1}),
        ("settings", {"locked": False, "pace": 1}),
        ("settings", {"clock": 30}),
        ("set-option", {"name": "turn_limit", "value": 1}),
        ("add-bot", {"level": "gentle"}),
        ("add-person", {"name": "Kit"}),
        ("reorder", {"order": guest.table["seats"][::-1]}),
        ("remove", {"player": bot}),
        ("abandon", {}),
    ):
        assert guest.ask(kind, **fields)["code"] == "on-a-floor", (kind, fields)
    assert top.client(code).refused == "table-locked"
    guest.do("settings", pace=0.7, counting=True)


def test_the_staff_play_at_the_measured_strength_even_after_a_restart(top, monkeypatch):
    code, guest = enter(top, 11, settings={"pace": 5})
    top.restart()
    guest, strengths = top.client(code, guest.token), set()

    async def run(work, *arguments):
        assert work is choose_at_strength
        strengths.add(arguments[0])
        return work(*arguments)

    monkeypatch.setattr(top.registry.services.workers, "run", run)
    for _turn in range(3):
        if guest.game["controls"]:
            guest.move(str(guest.visit.table.game.view(0).legal_moves[0]))
        top.wait(30)
    assert strengths == set(FLOORS[10].staff.values())


@pytest.mark.parametrize("hint", [False, True])
def test_a_won_match_clears_its_floor_for_good_and_says_whether_it_had_help(top, hint):
    code, guest = enter(top, 1)
    assert not top.summary(code, guest.token)["floor"]["cleared"]
    rng = random.Random(1)
    # `smart` wins nearly every try, and a lost one is tried again at the same table.
    while not (floor := try_floor(top, code, guest, rng, hint))["cleared"]:
        guest.do("deal")
    assert floor == {"number": 1, "cleared": True, "unhelped": not hint}
    assert guest.ask("deal")["code"] == "on-a-floor"
    assert top.summary(code, guest.token)["games"][0]["level"] == "hotel"


def test_a_lost_match_clears_nothing_and_its_help_does_not_spoil_the_next_try(top):
    code, guest = enter(top, 1)
    top.wait(5)
    guest.do("hint")
    guest.do("give-up")
    assert guest.table["match"]["winner"] == guest.table["seats"][1]
    assert not top.summary(code, guest.token)["floor"]["cleared"]
    floor, rng = {"cleared": False}, random.Random(1)
    while not floor["cleared"]:
        guest.do("deal")
        floor = try_floor(top, code, guest, rng)
    assert floor["unhelped"]


def test_a_strength_slips_into_the_weaker_bots_move_as_often_as_it_says():
    game = Game("elevator-buttons", 2, seed=1)
    view, rng = game.view(game.to_move), random.Random(1)
    # `gentle` leads one card, and `greedy` as many as it can.
    moves = [Strength("greedy", slips=0.25)(view, rng) for _each in range(2000)]
    assert 440 < sum(len(move.cards) == 1 for move in moves) < 560
