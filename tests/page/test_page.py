"""Whole games in a real browser."""

import re

import pytest
from browsing import DESKTOP
from helpers import ROOT, SAMPLES, position
from playwright.sync_api import expect
from serving import until

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"


@pytest.mark.parametrize("title", ["Elevator", "Eleventh Floor", "Elevator Buttons"])
@pytest.mark.slow
def test_one_tap_starts_a_game_against_bots_that_is_played_to_the_end(visit, server, title):
    # Under a name that is not localhost, plain HTTP lacks what it lacks on a phone.
    url = server.url.replace("127.0.0.1", "lift.test") if title == "Elevator" else server.url
    me = visit(url=url, reduced_motion="no-preference")
    assert me.page.evaluate("isSecureContext") == (title != "Elevator")
    me.button("Play bots", me.tile(title)).click()
    while me.wait_for_turn():
        me.take_a_turn()
    me.sees("1 of 1")
    me.page.get_by_role("link", name="Start page").click()
    expect(me.tile("Earlier games")).to_contain_text(title)


@pytest.mark.slow
def test_a_game_by_keyboard_alone(visit):
    me = visit(size=DESKTOP)

    def press(target):
        target = target.element_handle()
        for _ in range(80):
            key = target.evaluate(
                """(target, _, at = document.activeElement) => at === target ? "Enter"
                  : !(at.closest(".hand") && target.closest(".hand")) ? "Tab"
                  : at.compareDocumentPosition(target) & 4 ? "ArrowRight" : "ArrowLeft" """
            )
            me.page.keyboard.press(key)
            if key == "Enter":
                return
        pytest.fail("The keyboard cannot reach it.")

    press(me.button("Play bots", me.tile("Elevator Buttons")))
    while me.wait_for_turn():
        me.take_a_turn(press)
    expect(me.page.get_by_role("log")).to_contain_text(re.compile("won!|fewest cards win"))
    expect(me.page.locator(".result h2")).to_be_focused()


def test_a_card_that_needs_a_partner_looks_so_and_another_rank_replaces_the_choice(visit, server):
    code, tokens = server.rig(position("elevator", "JS JH 8D 9C JK|2C", "4S"), "Ann", "Bo")
    ann = visit(code, tokens[0])
    jack, chosen = ann.page.locator('[data-card="JS"]'), ann.page.locator("[aria-pressed=true]")
    expect(ann.page.locator(".hand .playable")).to_have_count(3)
    expect(jack).to_have_accessible_name("Jack of spades, playable after its partner")
    for card in ("8D", "JK", "JH"):
        ann.choose(card)
        expect(chosen).to_have_attribute("data-card", card)
    expect(jack).to_have_accessible_name("Jack of spades, playable")
    ann.play("JS")
    assert server.moves(code) == ["play JH JS"]


def test_the_guided_hand(visit):
    me = visit()
    me.tile("Eleventh Floor").get_by_text("Learn in one hand").click()
    me.choose("S2", "R4", "R7")
    me.sees("4 + 7 = 11 · Earns a direction card")
    me.play()
    for tip, cards in (("Play Scissors 2 and 5", ["S2", "S5"]), ("Play your Paper 6", ["P6"])):
        me.sees(tip)
        me.play(*cards)
    me.sees("choose Flip")
    expect(me.page.locator(".actions .ready")).to_have_text(["Powers"])
    me.tap("Powers", "Flip")
    me.sees("you choose for yourself")
    me.play("R3")
    me.sees("Play Scissors adding up to 3 or more")
    me.play("S1", "S4")
    assert me.wait_for_turn()
    me.play("P9")
    me.tap("Play a real game")
    me.sees("Porter")


@pytest.mark.parametrize("size", [(740, 300), (320, 568)], ids=str)
def test_a_long_tip_makes_the_cards_smaller_and_covers_none(visit, size):
    me = visit("learn/eleventh-floor", size=size)
    me.choose("R4", "R7")
    me.sees("4 + 7 = 11")
    me.page.wait_for_function(
        """() => {
          const box = (part) => document.querySelector(part).getBoundingClientRect();
          const {top, bottom} = box(".hand > div");
          return box(".prompt").bottom <= top && bottom <= box(".actions").top;
        }""",
        timeout=5000,
    )
    expect(me.page.locator(".actions .primary")).to_be_in_viewport(ratio=1)


@pytest.mark.slow
def test_friends_are_invited_and_the_host_sets_house_rules(visit, server):
    ann = visit(url=server.url.replace("127.0.0.1", "lift.test"))
    ann.button("Play friends", ann.tile("Elevator")).click()
    ann.page.get_by_label("Your name").fill("Ann")
    ann.tap("Open a table")
    ann.sees("Deal the cards")
    ann.tap("Copy")
    ann.sees("Link copied")
    assert ann.page.get_by_label("Link to this table").input_value() == ann.page.url
    bo = visit()
    bo.page.get_by_label("Have a table code?").fill(
        ann.page.locator(".table-code").inner_text().lower()
    )
    bo.tap("Join")
    bo.page.get_by_label("Your name").fill("Bo")
    bo.tap("Join the table")
    bo.sees("Waiting for Ann to deal")
    bo.sees("Let phones in")
    ann.tap("Hard")
    ann.tap("Move Bellhop earlier")
    expect(bo.page.locator(".players .name")).to_have_text(["Ann", "Bellhop", "Bo"])
    ann.tap("Remove Bellhop")
    ann.page.get_by_text("Game and house rules").click()
    ann.page.get_by_text("For rule designers").click()
    rules = {"name": "r.toml", "mimeType": "text/plain", "buffer": b'step = "one"\n'}
    ann.page.get_by_label("Load a rule file").set_input_files(rules)
    expect(ann.page.get_by_label("Only the next")).to_be_checked()
    hand_size = ann.page.get_by_label("Cards dealt to each player")
    for typed, answer in (("lots", "Type a whole number"), ("3", "each player: 3.")):
        hand_size.fill(typed)
        hand_size.press("Enter")
        ann.sees(answer)
    expect(bo.tile("House rules")).to_contain_text("Ranks that may follow: only the next.")
    bo.page.get_by_text("Learn in one hand").click()
    bo.sees("Tap your black 7")
    ann.tap("Deal the cards")
    bo.page.get_by_role("link", name="Go to it").click()
    expect(bo.page.locator(".hand button")).to_have_count(3)


def three(visit, server, start):
    code, tokens = server.rig(start, "Ann", "Bo", "Cy")
    return code, *(visit(code, token) for token in tokens)


@pytest.mark.slow
def test_three_phones_with_a_barter_every_power_and_a_party_finish(visit, server):
    options = {"barter": True, "party": True, "power_costs": [1] * 5, "swap": "ranked-only"}
    hands = "R1 R2 S8|P9 S7|P3 P4 R9"
    start = position("eleventh-floor", hands, "R5 S6", direction_cards=[8, 0, 0], options=options)
    code, ann, bo, cy = three(visit, server, start)
    ann.tap("Trade")
    ann.page.get_by_label("Cy").check()
    ann.tap("Scissors 8", "Direction card")
    ann.page.get_by_role("radio", name="Paper").check()
    ann.tap("Ask for: Any Paper", "Make the offer")
    cy.sees("Ann offered you Scissors 8 and a direction card for any Paper")
    cy.play("P4", verb="Accept")
    bo.sees("Cy handed Ann one Paper")
    expect(ann.page.get_by_role("button", name="Paper 4, new")).to_be_visible()
    for power in ("Flip", "Bury", "Extra"):
        ann.moving(lambda power=power: ann.tap("Powers", power))
    ann.moving(lambda: ann.tap("Powers", "Swap", "Bo"))
    assert ann.hand() == ["P9", "S7"]
    ann.moving(lambda: ann.tap("Powers", "Scatter"))
    expect(ann.button("Powers")).to_be_enabled()
    ann.sees("You scattered the pile")
    cy.sees("You received")
    ann.button("Pass").click(force=True)
    ann.sees("you cannot pass")
    ann.tap("Powers")
    ann.button("Bury").click(force=True)
    ann.sees("only when some card lies under it")
    ann.tap("Close")
    ann.play("P9")
    ann.choose("S7")
    ann.sees("Going up: your Scissors must add up to 9 or more, and this makes 7.")
    ann.moving(lambda: ann.tap("Powers", "Flip"))
    ann.play("S7")
    ann.moving(lambda: ann.tap("Donate", "Bo"))
    ann.sees("You are out")
    bo.play("R1", "R2")

    def over():
        for player in (bo, cy):
            if player.page.locator(".turn-area.yours").count():
                player.take_a_turn()
        return cy.page.locator(".result").count()

    until(over)
    verbs = {(m["move"] if isinstance(m, dict) else m).split()[0] for m in server.moves(code)}
    assert verbs >= {"offer", "accept", "flip", "bury", "extra", "swap", "scatter", "donate"}
    bo.tap("Rematch")
    expect(ann.page.get_by_role("img", name="2 direction cards")).to_be_visible()


@pytest.mark.slow
def test_three_phones_with_a_choice_of_top_colour_getting_stuck_and_gifts(visit, server):
    start = position("elevator", "KS KH 9C|2C 3C|4C", "JK")
    _, ann, bo, cy = three(visit, server, start)
    ann.play("KS", "KH", verb="Play black on top")
    bo.moving(lambda: bo.tap("Pass"))
    cy.moving(lambda: cy.tap("Pass"))
    expect(ann.page.locator(".dial.stuck")).to_be_visible()
    bo.play("3C", verb="Give")
    cy.sees("Bo gave Ann a card")
    ann.sees("Bo gave you 3♣")
    cy.play("4C", verb="Give")
    cy.sees("You win!")
    ann.tap("Change seats or rules")
    cy.sees("Waiting for Ann to deal")


def test_the_first_load_is_small_and_all_from_this_server(visit, server):
    me = visit()
    me.sees("Free play")
    me.page.evaluate("document.fonts.ready")
    loaded = me.page.evaluate(
        "performance.getEntries().filter(e => e.transferSize).map(e => [e.name, e.decodedBodySize])"
    )
    assert all(name.startswith(server.url) for name, _ in loaded)
    assert 50_000 < sum(size for _, size in loaded) < 300_000
    policy = me.page.request.get(server.url).headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


@pytest.mark.slow
def test_no_screen_has_an_accessibility_violation(visit, server):
    if not AXE.exists():
        pytest.skip("The accessibility tests need axe-core: run npm install.")

    def check(me, text):
        me.sees(text)
        me.page.evaluate(f"window.axe ? 0 : (() => {{ {AXE.read_text(encoding='utf-8')} }})()")
        found = me.page.evaluate("axe.run({preload: false})")["violations"]
        assert [(each["id"], [node["html"] for node in each["nodes"]]) for each in found] == []
        assert me.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    code, token = server.new_table("eleventh-floor", bots=["easy"])
    host = visit(code, token)
    for summary in ("Game and house rules", "For rule designers", "Pace, clock and help"):
        host.page.get_by_text(summary).click()
    check(host, "Load a rule file")
    guest = visit(code)
    check(guest, "Your name")
    guest.page.get_by_text("I already have a seat").click()
    guest.tap("Ann")
    check(guest, "Asking for the seat")
    check(host, "Someone asks for a seat")
    host.tap("Answer")
    check(host, "Another device")
    host.tap("Refuse")
    host.tap("Play on another device")
    check(host, "Keep it to yourself")
    host.tap("Close")
    host.page.get_by_role("link", name="Start page").click()
    check(host, "Tables between games")

    options = {"barter": True}
    start = position("eleventh-floor", "R1 R2|P1 P2", "S5", direction_cards=[4, 0], options=options)
    code, tokens = server.rig(start, "Ann", "Bo")
    ann = visit(code, tokens[0])
    guest.page.goto(f"{server.url}#{code}")
    guest.page.get_by_role("link", name="Just watch").click()
    check(guest, "You are watching")
    assert guest.page.locator(".hand").count() == 0
    ann.choose("R1", "R2")
    check(ann, "1 + 2 = 3")
    dialogs = {
        "House rules": "Goal",
        "This table": "Show reactions",
        "Pile": "Bottom card",
        "Powers": "Scatter",
    }
    for opener, text in (dialogs | {"Trade": "You give", "Hint": "Your chance"}).items():
        ann.tap(opener)
        check(ann, text)
        ann.tap("Close")
    ann.play()
    check(ann, "Rematch")
    ann.page.get_by_text("Replay and review").click()
    check(ann, "clearly worse")
    code, tokens = server.rig(start, "Ann", "Bo", counting=True)
    child = visit(code, tokens[0])
    child.choose("R1", "R2")
    child.tap("Play", "4", "That's it")
    check(child, "Not quite")
    ann.page.goto(f"{server.url}#learn/elevator")
    check(ann, "Tap your black 7")
    ann.page.goto(server.url)
    ann.page.get_by_label("Open a record").set_input_files(SAMPLES / "record-1-elevator.json")
    check(ann, "Move 1 of")
    ann.page.goto(f"{server.url}#progress")
    check(ann, "How well do I play?")
    ann.page.goto(f"{server.url}#ZZZZZZ")
    check(ann, "no table with that code")
