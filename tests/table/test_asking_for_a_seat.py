"""Its holder can share a seat at once. Anybody else's agreement waits for the next deal."""

import pytest
from helpers import position

DAY = 86_400
# Ann can go out at once.
TRIO = position("elevator", "6S|7H 8H|2C KC", "5H", stock="3C 4C 5C 6C")


def hands_seen(guest):
    return [frame["hand"] for frame in guest.of_type("game") if frame["hand"]]


def promised(top, code, player, agreeing):
    """A new device that has asked for an absent player's seat, and been told yes."""
    asker = top.client(code)
    asker.do("ask-for-seat", player=player)
    (request,) = agreeing.table["requests"]
    agreeing.do("answer-request", request=request["request"], approve=True)
    return asker


def test_only_a_connected_player_can_share_their_seat_and_they_keep_it(top):
    code, ann, bo, cy = top.seated(TRIO, "Ann", "Bo", "Cy")
    phone = top.client(code)
    phone.do("ask-for-seat", player=3)
    assert (bo.table["requests"], bo.table["asked_for"], phone.table["may_agree"]) == ([], [3], [3])
    assert ann.ask("answer-request", request=1, approve=True)["code"] == "not-holder"
    assert hands_seen(phone) == []
    cy.do("answer-request", request=1, approve=True)
    assert phone.game["hand"] == cy.game["hand"] == ["2C", "KC"]
    assert bo.notes()[-1] == "Cy now plays on another device too."


def test_a_new_device_that_never_hears_the_answer_costs_the_old_one_nothing(top):
    code, ann = top.seated(TRIO, "Ann", None, None)
    link = ann.do("private-link")["link_token"]
    phone = top.client(code)
    phone.do("ask-for-seat", player=1)
    ann.do("answer-request", request=1, approve=True)
    phone.close()
    top.restart()
    assert top.client(code, ann.token).game["hand"] == top.client(code, link).game["hand"] == ["6S"]


@pytest.mark.parametrize("clock", [0, DAY])
def test_an_absent_players_seat_goes_to_the_right_asker_at_the_next_deal(top, clock):
    code, tokens = top.rig(TRIO, "Ann", "Bo", "Cy", clock=clock)
    ann, cy = top.client(code, tokens[0]), top.client(code, tokens[2])
    other, bo = top.client(code), top.client(code)
    for asker in (other, bo):
        asker.do("ask-for-seat", player=2)
    numbers = [other.table["asking_number"], bo.table["asking_number"]]
    assert [request["number"] for request in cy.table["requests"]] == numbers
    assert numbers[0] != numbers[1]
    cy.do("answer-request", request=2, approve=True)
    assert (other.table["asking"], cy.table["requests"]) == (None, [])
    assert ann.notes() == ["Cy agreed that another device takes the seat of Bo at the next deal."]
    ann.do("settings", locked=True)
    top.restart()
    ann, bo = top.client(code, ann.token), top.client(code, bo.token)
    assert (bo.table["you"], bo.table["waiting_for"]) == (None, 2)
    ann.move("6S")
    assert hands_seen(bo) == []
    ann.do("deal")
    assert (bo.game["seat"], len(bo.game["hand"])) == (1, 7)
    assert bo.table["names"] == ["Ann", "Bo", "Cy"]
    assert bo.table["players"][1]["tally"][:3] == [0, 1, 0]
    assert "The seat of Bo is now on another device." in ann.notes()
    assert top.client(code, tokens[1]).refused == "wrong-token"


def test_the_hand_over_lapses_when_the_holder_comes_back(top):
    code, tokens = top.rig(TRIO, "Ann", "Bo", "Cy")
    ann = top.client(code, tokens[0])
    asker = promised(top, code, 2, ann)
    top.client(code, tokens[1]).close()
    assert asker.of_type("unseated")[0]["reason"] == "lapsed"
    assert ann.notes()[-1] == "Bo is back, and keeps the seat."
    ann.move("6S")
    ann.do("deal")
    assert (hands_seen(asker), top.client(code, tokens[1]).game["seat"]) == ([], 1)


def test_whoever_waits_for_a_seat_can_think_again_and_join(top):
    code, tokens = top.rig(TRIO, "Ann", "Bo", "Cy")
    asker = promised(top, code, 2, top.client(code, tokens[0]))
    assert asker.ask("join", name="Di")["code"] == "already-seated"
    asker.do("ask-for-seat", player=None)
    asker.do("join", name="Di")
    assert asker.table["you"] == 4


def test_a_stand_in_who_takes_the_founders_seat_gets_neither_her_hand_nor_her_table(top):
    code, ann, bo, _cy = top.seated(TRIO, "Ann", "Bo", "Cy")
    ann.close()
    top.wait(45)
    second_tab = promised(top, code, 1, bo)
    assert hands_seen(second_tab) == []
    assert second_tab.ask("remove", player=1)["code"] == "not-seated"
    bo.do("settings", locked=True)
    bo.do("abandon")
    bo.do("deal")
    assert second_tab.table["you"] not in (None, bo.table["host"], bo.table["founder"])
    ann = top.client(code, ann.token)
    assert (ann.table["you"], hands_seen(ann)) == (None, [])
    ann.do("join", name="Anne")
    assert ann.table["you"] == ann.table["founder"] == ann.table["host"]
    assert hands_seen(ann) == []


def test_the_host_of_a_slow_table_who_lost_her_storage_plays_from_the_next_deal(top):
    code, tokens = top.rig(TRIO, "Ann", "Bo", "Cy", clock=DAY)
    bo = top.client(code, tokens[1])
    ann = promised(top, code, 1, bo)
    top.clock.date_at_start += DAY
    top.wait(10)  # the clock plays her last card
    bo.do("deal")
    assert (ann.game["seat"], ann.table["players"][0]["tally"][0]) == (0, 1)
    assert bo.table["host"] == 2
