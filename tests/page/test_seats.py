"""Whose seat it is, and finding it again, as the page shows it."""

import json
import re

import pytest
from browsing import Line
from helpers import DUEL, LAST_CARD, position
from playwright.sync_api import expect
from serving import Server, until


def holds(me, cards):
    expect(me.page.locator(".hand button")).to_have_count(cards)


def private_link(me):
    me.tap("This table", "Play on another device")
    return me.page.get_by_role("textbox", name="Your private link")


@pytest.mark.slow
def test_a_private_link_opens_the_seat_elsewhere_and_stays_out_of_every_address(visit, server):
    code, tokens = server.rig(DUEL, "Ann", "Bo")
    ann, asked = visit(code, tokens[0]), []
    ann.page.on("request", lambda request: asked.append(request.url))
    link = private_link(ann).input_value()
    expect(ann.page.locator(".drawn-qr path")).to_have_attribute("d", re.compile("^M4 4"))
    tablet = visit(link.split("#")[1] + ".")
    holds(tablet, 3)
    assert link.split("/")[-1] not in str([*asked, ann.page.url, tablet.page.url])
    bo = visit(code, tokens[1])
    bo.page.goto(link)
    bo.tap("Stay as Bo")
    bo.sees("Waiting for Ann")
    ann.tap("Replace the link", "Replace the link")
    tablet.sees("Your private link was replaced")
    tablet.page.goto(link)
    tablet.sees("no longer opens a seat")
    ann.page.reload()
    holds(ann, 3)


def test_replacing_the_link_keeps_the_seat_even_if_the_reply_is_lost(visit, server):
    code, tokens = server.rig(DUEL, "Ann", "Bo")
    ann = visit(code, tokens[0])
    line = Line(ann)
    box, other = private_link(ann), server.client(code, tokens[0])
    old_link = box.input_value()
    line.deaf_below = line.opened
    ann.tap("Replace the link", "Replace the link")
    until(lambda: ann.page.wait_for_timeout(20) or other.sync().table["you"] is None)
    ann.page.clock.run_for(10_000)
    expect(box).not_to_have_value(old_link)
    assert server.client(code, box.input_value().split("/")[-1]).table["you"] == 1


@pytest.mark.slow
def test_typing_your_own_name_asks_for_your_seat_which_you_get_at_the_next_deal(visit, server):
    code, tokens = server.rig(LAST_CARD, "Ann", "Bo", None)
    ann, bo, other = visit(code, tokens[0]), visit(code), server.client(code)
    other.do("ask-for-seat", player=2)
    bo.page.get_by_label("Your name").fill(" bo")
    bo.tap("Join the table", "Yes, ask for my seat")
    bo.sees("Tell Ann this number")
    number = bo.page.locator(".table-code").inner_text()
    ann.sees("Someone asks for a seat")
    ann.choose("6S")
    ann.button("Play").click(trial=True)  # which nothing covers
    ann.tap("Answer")
    expect(ann.page.locator(".request")).to_have_count(2)
    ann.button("Give them the seat", ann.page.get_by_role("group", name=number)).click()
    bo.sees("You get the seat of Bo at the next deal")
    bo.page.reload()
    bo.sees("You get the seat of Bo at the next deal")
    holds(bo, 0)
    ann.tap("Play", "Rematch")
    holds(bo, 7)
    assert other.sync().table["you"] is None


@pytest.mark.slow
def test_a_sharer_moves_one_seat_to_a_phone_and_the_request_shows_over_a_dialog(visit, server):
    code, tokens = server.rig(position("elevator", "6S|7H 8H|9C", "5H"), "Ann", "+Kit", "+Lu")
    tablet, phone = visit(code, tokens[0]), visit(code)
    box = private_link(tablet)
    anns_link = box.input_value()
    tablet.page.get_by_role("group", name="Whose seat").get_by_label("Lu").check()
    expect(box).not_to_have_value(anns_link)
    assert server.client(code, box.input_value().split("/")[-1]).table["yours"] == [3]
    phone.page.get_by_label("Your name").fill("Kit")
    phone.tap("Join the table", "Yes, ask for my seat")
    tablet.tap("Answer")
    tablet.button("Give them the seat").click()  # in front of the link's dialog, but not after it
    holds(phone, 2)
    holds(tablet, 0)


def test_a_full_table_promises_nothing_and_an_asker_is_told_when_nobody_can_agree(visit, server):
    code, _ = server.new_table(bots=["easy"] * 11, deal=True, pace=10)
    late = visit(code)
    late.sees("This table is full")
    expect(late.page.get_by_text("dealt into")).to_have_count(0)
    late.tap("Ann")
    late.sees("Nobody else can agree")


@pytest.mark.slow
def test_the_curtains_button_never_lies_where_a_turns_buttons_were(visit, server):
    """With six people the curtain has a long log, which once pushed its button down onto Play."""
    start = position("elevator", "3S KC|4H KD|5S KH|6H KS|7S QC|8H QD", "2H")
    code, tokens = server.rig(start, "Ann", "+Bo", "+Cy", "+Di", "+Ed", "+Flo")
    tablet = visit(code, tokens[0])
    sizes = [(360, 640), (320, 568), (412, 915), (640, 360), (1440, 900)]

    def boxes(selector):
        found = []
        for width, height in sizes:
            tablet.page.set_viewport_size({"width": width, "height": height})
            script = "all => all.map(each => each.getBoundingClientRect().toJSON())"
            found.append(tablet.page.locator(selector).evaluate_all(script))
        return found

    for card in ("3S", "4H", "5S", "6H", "7S"):
        tablet.tap("I am")
        tablet.play(card)
    tablet.tap("I am")
    holds(tablet, 2)
    turn = boxes(".actions button")
    tablet.play("8H")
    for size, (lift,), buttons in zip(sizes, boxes(".curtain button"), turn, strict=True):
        assert lift["bottom"] < min(button["top"] for button in buttons), size
        assert lift["top"] > 0, size


@pytest.mark.slow
def test_a_television_stays_one_whatever_is_tapped(visit, server):
    code, tokens = server.rig(LAST_CARD, "Ann", "Bo", "Cy")
    ann = visit(code, tokens[0], size=(1280, 720))
    ann.tap("This table")
    ann.page.get_by_label("Lock the table").check()
    ann.page.get_by_text("Invite someone").click()
    with ann.page.context.expect_page() as opened:
        ann.page.get_by_text("a window for a television").click()
    television = opened.value
    expect(television.get_by_text("You are watching")).to_be_visible()
    assert television.locator("main a, .top-bar a").count() == 0
    ann.tap("Close")
    ann.play("6S")
    television.get_by_text("Replay and review").click()
    ann.tap("Rematch")
    expect(television.get_by_text("A game is on")).to_be_visible()
    for go in (
        television.get_by_text("Go to it").click,
        lambda: television.goto(f"{server.url}#{code}"),
        lambda: television.goto(server.url),
        television.reload,
    ):
        go()
        expect(television.get_by_text("You are watching")).to_be_visible()
        assert television.locator(".hand").count() == 0
    visit(code).sees("This table is locked")


def test_a_television_with_no_seat_stays_at_a_table_that_is_locked(visit, server):
    code, tokens = server.rig(LAST_CARD, "Ann", "Bo", "Cy")
    television = visit(f"watch/{code}")
    television.sees("You are watching")
    server.client(code, tokens[0]).do("settings", locked=True)
    television.sees("Nobody new can join or watch")
    television.tap("This table")
    television.page.get_by_label("Language").select_option("de")
    television.sees("Aufwärts")
    television.page.reload()
    television.sees("Aufwärts")


@pytest.mark.slow
def test_the_others_play_on_while_the_host_sits_idle_with_the_page_open(visit, server):
    code, tokens = server.rig(DUEL, "Ann", "Bo")
    ann, bo = (visit(code, token) for token in tokens)
    bo.tap("Let a bot cover")
    ann.sees("Bo let a bot play for you")
    ann.tap("Log")
    expect(ann.page.locator("dialog .log li").nth(2)).to_contain_text("The bot playing for you")
    assert bo.wait_for_turn()


@pytest.mark.slow
def test_removing_a_person_asks_first_and_everybody_is_told(visit, server):
    code, tokens = server.rig(position("elevator", "6S|7H|8H", "5H"), "Ann", "Bo", "Cy")
    ann, bo, cy = (visit(code, token) for token in tokens)
    ann.tap("This table", "Remove Bo", "Never mind", "Remove Bo", "Remove")
    bo.sees("The host removed you")
    cy.sees("Ann removed Bo from the table")
    cy.tap("This table", "Change my name")
    cy.page.get_by_label("Your name").fill("Cyd")
    cy.tap("Save")
    ann.tap("End this game", "End this game")
    expect(cy.page.get_by_role("log")).to_have_text("Ann ended the game, with no winner.")
    expect(ann.page.locator(".players .name")).to_have_text(["Ann", "Cyd"])


def test_a_tables_notice_does_not_follow_a_player_to_another_screen(visit, server):
    code, tokens = server.rig(position("elevator", "6S|7H", "5H"), "Ann", "Bo")
    bo = visit(code, tokens[1])
    bo.page.locator(".hand").wait_for()
    # Only short timers run, so that no notice goes by itself.
    bo.page.evaluate("""() => {
      const usual = setTimeout;
      window.setTimeout = (then, ms = 0, ...rest) => ms < 5000 && usual(then, ms, ...rest);
    }""")
    server.client(code, tokens[0]).do("settings", hints=False)
    expect(bo.page.locator(".notice p")).to_contain_text("Ann")
    bo.page.evaluate("location.hash = ''")
    expect(bo.page.locator(".notice p")).to_have_count(0)


@pytest.mark.parametrize("arrives", ["{}).", "%20{}/%20"])
def test_a_link_works_as_a_chat_leaves_it(visit, server, arrives):
    code, token = server.new_table()
    _ann = server.client(code, token)  # or on a busy machine Bo would soon stand in for her
    bo = visit(arrives.format(code.lower()))
    bo.page.get_by_label("Your name").fill("Bo")
    bo.tap("Join the table")
    bo.sees("Waiting for Ann")
    assert bo.page.url == f"{server.url}#{code}"
    assert list(json.loads(bo.page.evaluate("localStorage['goingup.tokens']"))) == [code]


def test_a_wrong_code_stays_in_the_box_and_a_television_link_finds_its_table(visit, server):
    code, _ = server.new_table()
    bo = visit()
    box = bo.page.get_by_label("Have a table code?")
    box.fill("ZZZ ZZX")
    bo.tap("Join")
    bo.sees("no table with that code")
    expect(box).to_have_value("ZZZ ZZX")
    box.fill(f"{server.url}#watch/{code} ")
    bo.tap("Join")
    bo.sees("Ann's table")
    bo.page.evaluate("location.hash = ''")
    box.fill(f"{server.url}#strategy/elevator")
    bo.tap("Join")
    bo.sees("Take small steps")
    bo.errors[:] = [error for error in bo.errors if "404" not in error]


def test_what_the_first_release_left_in_a_browser_still_opens(visit, server):
    (code, tokens), (left, others) = (server.rig(LAST_CARD, "Ann", "Bo", "Cy") for _ in "ab")
    server.client(left, others[0]).move("6S")
    me = visit()
    me.page.evaluate("localStorage.removeItem('goingup.version')")
    kept = {"name": "Ann", "level": "hard", "muted": True, "missing": {code: 2e12}}
    for key, value in (kept | {"tokens": {f"{code}.": tokens[0], left: ""}}).items():
        me.page.evaluate(f"localStorage['goingup.{key}'] = {json.dumps(json.dumps(value))}")
    me.page.reload()
    me.free_play().sees("3 bots · Hard")
    me.page.go_back()
    me.sees("Ann won")
    me.page.get_by_text("Resume").click()
    holds(me, 1)


@pytest.mark.slow
def test_of_fifty_tables_the_oldest_is_listed_and_so_is_every_game_with_its_record(visit, tmp_path):
    with Server(tmp_path / "data", messages_per_second=1000) as server:
        oldest, tokens = server.rig(DUEL, "Ann", "Bo")
        held = {oldest: tokens[0]}
        for _ in range(49):
            code, (_, token, _) = server.rig(LAST_CARD | {"to_move": 1}, None, "Guest", None)
            server.sql("UPDATE games SET places = '[2, 1, 3]', ended = 1 WHERE code = ?", code)
            held[code] = token
        for number in range(2, 26):
            columns = "code, ?, opening, names, places, ended, seats, helped"
            query = f"INSERT INTO games SELECT {columns} FROM games WHERE code = ? AND number = 1"
            server.sql(query, number, code)
        server.sql(
            "INSERT INTO moves SELECT code, number, 1, '\"pass\"', NULL FROM games WHERE ended"
        )
        wanted = {"name": "Ann", "settings": {"game": "buttons"}, "lesson": True}
        lesson = server.http("api/tables", wanted)[1]
        server.sql("UPDATE games SET places = '[1, 2]', ended = 1 WHERE code = ?", lesson["code"])
        held[lesson["code"]] = lesson["token"]
        me = visit(url=server.url)
        me.page.evaluate(f"localStorage['goingup.tokens'] = {json.dumps(json.dumps(held))}")
        me.page.route("**/api/my-tables*", lambda route: route.abort())
        me.page.reload()
        me.sees("will be listed as soon as it answers")
        me.page.unroute_all()
        expect(me.tile("Your turn").get_by_role("link")).to_have_count(1)
        me.tap("Show 67 more")
        earlier = me.tile("Earlier games")
        expect(earlier.get_by_text("You won")).to_have_count(73)
        with me.page.expect_download() as download:
            earlier.get_by_label("Download the record").last.click()
        assert json.loads(download.value.path().read_text())["format"] == "goingup-record"
        earlier.get_by_text("Replay").first.click()
        expect(me.tile("Hands").locator(".name")).to_have_text(["Bellhop", "You", "Porter"])
        me.page.close()
        me.errors[:] = [error for error in me.errors if "ERR_FAILED" not in error]


@pytest.mark.slow
def test_after_a_rematch_the_last_record_is_still_to_hand(visit, server):
    code, tokens = server.rig(LAST_CARD, "Ann", "Bo", "Cy")
    ann, bo = visit(code, tokens[0]), visit(code, tokens[1])
    ann.play("6S")
    bo.page.get_by_text("Replay and review").click()
    ann.tap("Rematch")
    bo.sees("A game is on at your table")
    holds(ann, 7)
    ann.tap("This table")
    with ann.page.expect_download() as download:
        ann.page.get_by_label("Download the record").click()
    assert json.loads(download.value.path().read_text())["moves"] == ["play 6S"]


def test_a_rematch_that_a_latecomer_makes_impossible_says_why(visit, server):
    start = position("elevator-buttons", "R1|P1|P2|P3", options={"decks": 1})
    code, tokens = server.rig(start, "Ann", None, None, None)
    ann = visit(code, tokens[0])
    server.client(code).do("join", name="Late")
    ann.play("R1")
    ann.sees("One deck does not suit 5 players")
    expect(ann.button("Rematch")).to_be_disabled()
