"""Whose seat it is: a table's code never leads to another person's hand."""

from helpers import DUEL, LAST_CARD, position

from goingup.table.seats.devices import MOST_DEVICES

TRIO = position("elevator", "6S 9D|7H 8H|2C KC", "5H", stock="3C 4C 5C 6C")


def hands_seen(guest):
    return [frame["hand"] for frame in guest.of_type("game") if frame["hand"]]


def test_with_everybody_away_a_stranger_sees_no_hand_ends_no_game_and_removes_nobody(top):
    code, _ = top.rig(TRIO, "Ann", "Bo", "Cy")
    stranger, second_tab = top.client(code), top.client(code)
    stranger.do("join", name="Mal")
    second_tab.do("ask-for-seat", player=2)
    top.wait(3600)
    assert (stranger.table["host"], stranger.table["requests"]) == (1, [])
    assert stranger.ask("answer-request", request=1, approve=True)["code"] == "not-dealt-in"
    for kind, fields in [
        ("abandon", {}),
        ("remove", {"player": 2}),
        ("cover", {"player": 1, "on": True}),
        ("settings", {"clock": 1}),
    ]:
        assert stranger.ask(kind, **fields)["code"] == "not-host"
    assert hands_seen(stranger) == hands_seen(second_tab) == top.moves(code) == []


def test_a_stranger_cannot_deal_themselves_in_between_games(top):
    code, *players = top.seated(LAST_CARD, "Ann", "Bo", "Cy")
    players[0].move("6S")
    for player in players:
        player.close()
    stranger = top.client(code)
    stranger.do("join", name="Mal")
    top.wait(3600)
    assert (stranger.table["may_deal"], stranger.ask("deal")["code"]) == (False, "not-host")


def test_a_host_who_leaves_for_good_is_followed_by_a_player_and_never_by_a_newcomer(top):
    code, (token, *_) = top.rig(TRIO, "Ann", "Bo", "Cy")
    ann, stranger = top.client(code, token), top.client(code)
    stranger.do("join", name="Mal")
    ann.do("reorder", order=[4, 1, 2, 3])
    ann.do("remove", player=1)
    top.wait(3600)
    assert stranger.table["host"] == 2


def test_replacing_a_private_link_shuts_the_other_devices_out_and_can_be_sent_twice(top):
    code, ann, bo = top.seated(DUEL, "Ann", "Bo")
    tablet = top.client(code, ann.token)
    assert ann.ask("replace-token", token=bo.token)["code"] == "malformed"
    for _ in "ab":
        ann.do("replace-token", token="n" * 32)
    assert (tablet.table["you"], tablet.game["hand"], ann.table["you"]) == (None, [], 1)
    assert top.client(code, tablet.token).refused == "wrong-token"
    assert top.client(code, "n" * 32).table["you"] == 1


def test_a_private_link_is_the_same_each_time_and_each_device_that_opens_it_gets_a_token(top):
    code, ann, bo = top.seated(DUEL, "Ann", "Bo")
    link = ann.do("private-link")["link_token"]
    assert ann.do("private-link")["link_token"] == link != ann.token
    assert bo.ask("private-link", player=1)["code"] == "not-holder"
    phone, laptop = top.client(code, link), top.client(code, link)
    assert phone.game["hand"] == laptop.game["hand"] == ann.game["hand"]
    assert len({link, phone.token, laptop.token}) == 3
    phone.do("add-person", name="Kit")
    assert (phone.table["yours"], top.client(code, link).table["yours"]) == ([1, 3], [1])
    ann.do("replace-token")
    assert ann.do("private-link")["link_token"] != link
    assert top.client(code, link).refused == top.client(code, laptop.token).refused == "wrong-token"
    assert top.client(code, phone.token).table["yours"] == [3]


def test_a_seat_on_too_many_devices_still_opens_and_replacing_the_link_makes_room(top):
    code, ann, _bo = top.seated(DUEL, "Ann", "Bo")
    link = ann.do("private-link")["link_token"]
    for _ in range(MOST_DEVICES):
        last = top.client(code, link)
        last.close()
    last = top.client(code, link)
    assert (last.token, last.table["you"]) == (link, 1)
    assert last.ask("add-person", name="Kit")["code"] == "limit"
    ann.do("replace-token")
    assert top.client(code, ann.do("private-link")["link_token"]).of_type("token")


def test_a_locked_table_lets_nobody_new_join_watch_or_ask(top):
    code, ann, bo = top.seated(DUEL, "Ann", "Bo")
    watcher = top.client(code)
    watcher.do("ask-for-seat", player=1)
    assert bo.ask("settings", locked=True)["code"] == "not-host"
    ann.do("settings", locked=True)
    assert ann.table["requests"] == []
    assert top.client(code).refused == top.client(code, "x", watch=True).refused == "table-locked"
    assert watcher.ask("join", name="Mal")["code"] == "table-locked"
    assert watcher.ask("ask-for-seat", player=2)["code"] == "table-locked"
    television = top.client(code, bo.token, watch=True)
    assert (television.table["you"], hands_seen(television)) == (None, [])
    ann.do("remove", player=2)
    assert bo.dismissed


def test_whoever_was_watching_when_the_table_was_locked_can_come_back(top):
    code, ann, bo = top.seated(DUEL, "Ann", "Bo")
    watcher = top.client(code)
    ann.do("settings", locked=True)
    token = watcher.table["watch_token"]
    ann.do("settings", hints=False)
    ann.do("remove", player=2)
    assert not any("watch_token" in frame for frame in bo.frames)
    top.restart()
    again = top.client(code, token, watch=True)
    assert (again.table["you"], hands_seen(again)) == (None, [])
    assert top.client(code, token).refused == "wrong-token"
    again.close()
    ann = top.client(code, ann.token)
    for locked in (False, True):
        ann.do("settings", locked=locked)
    assert top.client(code, token, watch=True).refused == "table-locked"


def test_when_the_host_is_away_a_player_stands_in_until_they_are_back(top):
    code, ann, bo, _ = top.seated(TRIO, "Ann", "Bo", "Cy")
    ann.close()
    top.wait(44)
    assert bo.table["host"] == 1
    top.wait(1)
    assert bo.notes() == ["You are now the host."]
    bo.do("abandon")
    bo.do("remove", player=3)
    bo.do("add-bot", level="easy")
    bo.do("deal")
    assert bo.table["names"] == ["Ann", "Bo", "Bellhop"]
    assert top.client(code, ann.token).table["host"] == 1
    assert bo.ask("abandon")["code"] == "not-host"


def test_before_the_first_deal_nobody_stands_in_or_gives_a_seat_away(top):
    code, _ = top.new_table()
    stranger, second_tab = top.client(code), top.client(code)
    stranger.do("join", name="Mal")
    second_tab.do("ask-for-seat", player=1)
    top.wait(3600)
    assert (stranger.table["host"], stranger.ask("deal")["code"]) == (1, "not-host")
    assert stranger.ask("answer-request", request=1, approve=True)["code"] == "not-dealt-in"
    assert second_tab.table["may_agree"] == [1]


def test_after_a_minute_any_player_may_let_a_bot_cover_for_an_idle_host(top):
    code, ann, bo, cy = top.seated(TRIO, "Ann", "Bo", "Cy")
    late = top.client(code)
    late.do("join", name="Late")
    top.wait(59)
    assert (bo.game["overdue"], bo.ask("cover", player=1, on=True)["code"]) == (False, "not-host")
    top.wait(1)
    assert bo.game["overdue"]
    assert late.ask("cover", player=1, on=True)["code"] == "not-host"
    assert bo.ask("cover", player=3, on=True)["code"] == "not-host"
    cy.do("cover", player=1, on=True)
    assert ann.notes()[-1] == "Cy let a bot play for you."
    assert ann.log()[-1] == "The bot playing for you played 6♠."
    assert bo.log()[-1] == "The bot playing for Ann played 6♠."
    top.wait(59)
    assert not cy.game["overdue"]
    top.wait(1)
    assert cy.game["overdue"]


def test_cover_lasts_through_a_new_deal_until_the_seat_is_taken_back(top):
    _, ann, bo, _ = top.seated(LAST_CARD, "Ann", "Bo", "Cy", pace=1)
    ann.do("cover", player=2, on=True)
    ann.move("6S")
    ann.do("deal")
    assert (bo.table["players"][1]["covered"], bo.game["controls"]) == (True, None)
    bo.do("cover", player=2, on=False)
    assert bo.game["controls"]
    assert ann.notes()[-1] == "Bo is playing again."


def test_a_bot_plays_out_the_hand_of_someone_who_leaves(top):
    _, ann, bo = top.seated(DUEL, "Ann", "Bo")
    ann.do("remove", player=1)
    assert (bo.table["host"], ann.game["hand"]) == (2, [])
    assert bo.notes() == ["Ann left the table.", "You are now the host."]
    assert bo.log()[-1].startswith("The bot playing for Ann played")


def test_a_player_can_change_their_name(top):
    code, ann, bo = top.seated(DUEL, "Ann", "Bo")
    ann.move("6S")
    ann.do("rename", name=" ann ")
    ann.do("rename", name="BO")
    assert bo.table["names"] == top.summary(code)["names"] == ["BO 2", "Bo"]
    assert (bo.notes()[-1], bo.log()[-1]) == ("ann is now called BO 2.", "BO 2 played 6♠.")


def test_a_table_says_when_it_is_full(top):
    ann = top.client(*top.new_table(bots=["easy"] * 10))
    assert not ann.table["full"]
    ann.do("add-bot", level="easy")
    assert ann.table["full"]
