"""People round one device. It is sent one hand at a time, and only once that person asks."""

import json

import pytest
from helpers import DUEL, LAST_CARD, position

from goingup import Move

TRIO = position("elevator", "6S 2C|7H 2D|8S 3D", "5H")


def shown(guest):
    return guest.game["curtain"], guest.game["seat"], guest.game["hand"]


def test_a_shared_device_has_no_hand_until_the_curtain_is_lifted(top):
    code, tablet = top.seated(DUEL, "Ann", "+Kit")
    assert shown(tablet) == (0, None, [])
    for kind, fields in (("move", {"move": "6S"}), ("preview", {"move": "6S"}), ("hint", {})):
        assert tablet.ask(kind, **fields)["code"] == "not-your-turn"
    before = tablet.version
    tablet.do("lift")
    assert shown(tablet) == (None, 0, ["6S", "9D", "KC"])
    assert shown(top.client(code, tablet.token)) == (0, None, [])
    tablet.move("6S")
    assert (shown(tablet), tablet.log()[-1]) == ((1, None, []), "Ann played 6♠.")
    assert tablet.ask("lift", version=before)["code"] == "stale"
    tablet.do("lift")
    assert tablet.game["hand"] == ["2C", "7H", "8H"]


def test_what_one_person_drew_never_reaches_the_next(top):
    start = position("elevator", "2C 3C|7S 8S|4D", "5H", stock="QD 9C")
    _, tablet, cy = top.seated(start, "Ann", "+Kit", "Cy")
    tablet.do("lift")
    tablet.frames.clear()
    tablet.move("pass")
    tablet.do("lift")
    tablet.move("7S")
    assert shown(tablet) == (None, None, [])
    assert tablet.ask("lift")["code"] == "not-your-turn"
    assert not any(card in json.dumps(tablet.frames) for card in ("QD", "Q\\u2666", "2C"))
    cy.move("pass")
    tablet.do("lift")
    assert "Ann passed and drew Q♦." in tablet.log()


def test_gifts_offers_and_donations_pass_the_device_too(top):
    start = position("elevator", "KS 9C|2C 3C", "JK")
    _, tablet = top.seated(start, "Ann", "+Kit")
    for move in ("KS", "pass"):
        tablet.do("lift")
        tablet.move(move)
    assert tablet.game["controls"]["verb"] == "give"  # Kit still has it
    options = {"barter": True, "party": True}
    start = position("eleventh-floor", "R4 R7|P1 P2|S1 S2", options=options)
    _, tablet, cy = top.seated(start, "Ann", "+Kit", "Cy")
    tablet.do("lift")
    tablet.move("offer 2 R4 for S?")
    assert shown(tablet) == (None, 0, ["R4", "R7"])
    cy.move("decline")
    tablet.move("offer 1 R4 for P?")
    assert shown(tablet) == (1, None, [])
    tablet.do("lift")
    tablet.move("decline")
    assert shown(tablet) == (0, None, [])
    tablet.do("lift")
    tablet.move("R4 R7")
    tablet.move("donate 1")
    assert shown(tablet) == (1, None, [])


def test_open_hands_drop_the_curtain_for_one_device_alone(top):
    _, tablet, cy = top.seated(TRIO, "Ann", "+Kit", "Cy")
    tablet.do("open-hands", on=True)
    tablet.move("6S")
    assert shown(tablet) == (None, 1, ["2D", "7H"])
    tablet.move("7H")
    assert (shown(tablet), shown(cy)) == ((None, 1, ["2D"]), (None, 2, ["3D", "8S"]))
    tablet.do("open-hands", on=False)
    assert shown(tablet) == (None, None, [])


def test_a_new_deal_brings_the_curtain_down(top):
    code, tablet = top.seated(LAST_CARD, "Ann", "+Kit", "+Lu")
    tablet.do("lift")
    tablet.move("6S")
    assert top.summary(code, tablet.token)["games"][0]["seat"] is None
    tablet.do("deal")
    assert shown(tablet) == (1, None, [])


def test_switching_open_hands_off_drops_the_curtain(top):
    _, tablet = top.seated(DUEL, "Ann", "+Kit")
    for on in (True, False):
        tablet.do("open-hands", on=on)
    assert shown(tablet) == (0, None, [])


def test_when_a_sharer_leaves_the_one_who_stays_lifts_the_curtain_once(top):
    code, tablet, cy = top.seated(TRIO, "Ann", "+Kit", "Cy", pace=5)
    tablet.do("lift")
    tablet.move("6S")
    kits_curtain = tablet.version
    tablet.do("lift")
    tablet.do("remove", player=2)
    assert shown(tablet) == shown(top.client(code, tablet.token)) == (0, None, [])
    assert tablet.ask("lift", version=kits_curtain)["code"] == "stale"
    tablet.do("lift")
    top.wait(6)
    assert (cy.game["board"]["to_move"], shown(tablet)) == (2, (None, 0, ["2C"]))


def test_removing_a_sharer_with_open_hands_hides_every_hand(top):
    _, tablet = top.seated(TRIO, "Ann", "+Kit", "+Lu", pace=5)
    tablet.do("open-hands", on=True)
    tablet.move("6S")
    tablet.do("remove", player=2)
    assert shown(tablet) == (None, None, [])


def test_adding_a_person_in_the_middle_of_a_game_drops_the_curtain(top):
    _, ann, _bo = top.seated(DUEL, "Ann", "Bo")
    ann.do("add-person", name="Kit")
    assert shown(ann) == (0, None, [])


def test_a_hint_that_is_ready_after_the_curtain_has_fallen_is_not_sent(top, monkeypatch):
    _, tablet = top.seated(DUEL, "Ann", "+Kit")
    tablet.do("lift")

    async def move_meanwhile(work, *arguments):
        await tablet.visit.table.play(Move.parse("6S", "elevator"))
        return work(*arguments)

    monkeypatch.setattr(top.registry.services.workers, "run", move_meanwhile)
    assert tablet.ask("hint")["code"] == "not-your-turn"


@pytest.mark.parametrize("player", [1, 2])
@pytest.mark.parametrize("by_link", [True, False])
def test_a_sharer_who_moves_to_a_phone_takes_one_seat(top, player, by_link):
    code, tablet = top.seated(TRIO, "Ann", "+Kit", "+Lu")
    if by_link:
        phone = top.client(code, tablet.do("private-link", player=player)["link_token"])
    else:
        (phone := top.client(code)).do("ask-for-seat", player=player)
        tablet.do("answer-request", request=1, approve=True)
    assert (phone.table["yours"], phone.game["seat"]) == ([player], player - 1)
    assert (tablet.table["yours"], tablet.game["hand"]) == ([1, 2, 3], [])
    assert tablet.notes()[-1].endswith("now plays on another device too.")
    assert phone.ask("private-link", player=3)["code"] == "not-holder"
    phone.do("replace-token")
    assert tablet.table["yours"] == [each for each in (1, 2, 3) if each != player]
    assert tablet.game["hand"] == []
    assert tablet.notes()[-1].endswith("no longer plays on a shared device.")


def test_a_guest_brings_a_child_who_stays_when_the_guest_leaves(top):
    code, token = top.new_table()
    ann, bo = top.client(code, token), top.client(code)
    bo.do("join", name="Bo")
    bo.do("add-person", name="Kit")
    assert ann.notes()[-1] == "Kit joined the table, on the same device as Bo."
    assert [(each["away"], each["shares"]) for each in ann.table["players"]] == [
        (False, None),
        (False, None),
        (False, 2),
    ]
    assert ann.ask("rename", name="X", player=3)["code"] == "not-holder"
    ann.do("settings", locked=True)
    assert bo.ask("add-person", name="Mo")["code"] == "table-locked"
    bo.do("remove", player=2)
    assert [player["name"] for player in ann.table["players"]] == ["Ann", "Kit"]
    assert bo.table["you"] == 3
