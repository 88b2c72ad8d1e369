"""A tap means what was meant, and what is typed is not lost."""

import pytest
from browsing import DESKTOP, Line
from helpers import DUEL, LAST_CARD, RICH, position
from playwright.sync_api import expect

GAPS = (120, 300)


@pytest.fixture
def finger(visit):
    def open_page(*place):
        me = visit(*place, guarded=True, has_touch=True, reduced_motion="no-preference")
        me.page.clock.install()
        me.page.reload()
        return me

    return open_page


@pytest.mark.parametrize("gap", GAPS)
@pytest.mark.slow
def test_a_second_tap_presses_nothing_that_has_appeared_in_a_game(finger, server, gap):
    code, tokens = server.rig(RICH, "Ann", "Bo", "Cy")
    ann = finger(code, tokens[0])
    ann.tap_twice(ann.button("Powers"), gap)
    ann.tap_twice(ann.button("Swap"), gap)
    ann.sees("Your direction cards go too")
    ann.tap("Close")
    ann.tap_twice(ann.page.locator('[data-card="R1"]'), gap)
    expect(ann.page.locator("[aria-pressed=true]")).to_have_count(1)
    server.client(code).do("ask-for-seat", player=1)
    ann.tap_twice(ann.button("Answer"), gap)
    ann.tap_twice(ann.button("Refuse"), gap)
    expect(ann.page.locator("dialog, .banner")).to_have_count(0)
    assert (server.moves(code), len(ann.hand())) == ([], 2)


@pytest.mark.parametrize("gap", GAPS)
@pytest.mark.slow
def test_a_second_tap_on_the_winning_play_leaves_the_result_to_be_seen(finger, server, gap):
    code, tokens = server.rig(LAST_CARD, "Ann", "Bo", "Cy")
    ann = finger(code, tokens[0])
    ann.choose("6S")
    ann.tap_twice(ann.button("Play"), gap)
    ann.sees("You win!")
    ann.tap_twice(ann.button("Rematch"), gap)
    expect(ann.page.locator(".hand button")).to_have_count(7)
    assert server.moves(code) == ["play 6S"]


def test_a_second_tap_on_a_lessons_last_move_does_not_skip_its_ending(finger, server):
    start = position("elevator-buttons", "R4 R9|P1 P2")  # the script's first move goes out
    code, tokens = server.rig(start, "Ann", None)
    query = """UPDATE tables SET roster = json_set(roster, '$.lesson', json('true'))"""
    server.sql(f"{query} WHERE code = ?", code)
    ann = finger(code, tokens[0])
    ann.choose("R4", "R9")
    ann.tap_twice(ann.button("Play"), 200)
    ann.sees("That is the whole idea")


@pytest.mark.parametrize("gap", GAPS)
@pytest.mark.slow
def test_a_second_tap_in_the_lobby_removes_and_adds_no_second_player(finger, server, gap):
    code, token = server.new_table(bots=["easy"] * 3)
    ann, names = finger(code, token), ["Ann", "Porter", "Concierge"]
    ann.tap_twice(ann.button("Remove Bellhop"), gap)
    expect(ann.page.locator(".players .name")).to_have_text(names)
    ann.tap_twice(ann.button("Hard"), gap)
    expect(ann.page.locator(".players .name")).to_have_text([*names, "Bellhop"])


def test_steady_taps_on_things_that_stay_put_are_never_held_up(finger, server):
    code, tokens = server.rig(position("elevator-buttons", "R1 R2 P3|P1", "S5"), "Ann", "Bo")
    ann = finger(code, tokens[0])
    controls = [ann.page.locator(f'[data-card="{card}"]') for card in ("R1", "R2")]
    boxes = [control.bounding_box() for control in (*controls, ann.button("Play"))]
    expect(ann.page.locator("[data-settling]")).to_have_count(0)
    ann.page.clock.pause_at(ann.page.evaluate("Date.now()") / 1000 + 2)
    for box in boxes:
        ann.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    ann.page.clock.resume()
    ann.sees("You played Rock 1 + 2")


@pytest.mark.parametrize("touch", [True, False], ids=["finger", "mouse"])
def test_a_typed_value_and_the_next_tap_both_take_effect(visit, server, touch):
    code, token = server.new_table("eleventh-floor", bots=["easy"], pace=10)
    ann, watcher = visit(code, token, guarded=True, has_touch=touch), server.client(code)

    def press(control):
        control.tap() if touch else control.click(delay=150)

    press(ann.page.get_by_text("Game and house rules"))
    bonus, turns = ann.page.get_by_label("Sum that earns"), ann.page.get_by_label("Turns before")
    bonus.fill("8")
    press(ann.page.get_by_label("Party style"))
    watcher.wait(lambda: watcher.table["settings"]["options"] == {"bonus_sum": 8, "party": True})
    press(ann.page.get_by_text("For rule designers"))
    turns.fill("0")
    press(ann.page.get_by_text("For rule designers"))  # the deal must unfold what is wrong
    press(ann.button("Deal the cards"))
    ann.sees("Put this house rule right")
    expect(turns).to_have_value("0")
    assert watcher.sync().game is None
    turns.fill("50")
    press(ann.button("Deal the cards"))
    watcher.wait(lambda: watcher.game)
    assert watcher.game["board"]["options"]["turn_limit"] == 50


def test_play_with_no_connection_says_so(visit, server):
    code, tokens = server.rig(DUEL, "Ann", "Bo")
    ann = visit(code, tokens[0])
    line = Line(ann)
    ann.sees("Play a black card")
    line.deaf_below = line.mute_below = 99
    ann.choose("6S")
    ann.button("Play").click(force=True)
    assert "Tap the cards" not in ann.page.locator(".feedback").inner_text()
    ann.page.clock.run_for(10_000)
    ann.sees("cannot be reached")


@pytest.mark.slow
def test_an_extra_turn_stays_with_its_buyer_and_trading_says_what_it_can(visit, server):
    start = RICH | {"options": {"barter": True}, "extra_turns": 1, "offers_made": 2}
    code, tokens = server.rig(start, "Ann", "Bo", None)
    ann, bo = visit(code, tokens[0]), visit(code, tokens[1])
    ann.tap("Trade")
    ann.page.get_by_label("Bellhop").check()
    ann.sees("easy bots never trade")
    ann.page.get_by_label("Bo", exact=True).check()
    ann.page.get_by_role("radio", name="Rock").check()
    ann.tap("Rock 1", "Ask for: Any Rock", "Make the offer")
    bo.sees("You do not hold what they want")
    expect(bo.page.locator(".seat", has_text="Ann")).to_contain_text("+1 turn")
    ann.moving(lambda: bo.tap("Decline"))
    ann.button("Trade").click(force=True)
    ann.sees("no offers left")


@pytest.mark.slow
def test_the_focus_never_drops_to_the_body(visit, server):
    code, tokens = server.rig(position("elevator", "6S 7H|2C 3C", "5H"), "Ann", "Bo")
    ann, bo = visit(code, tokens[0], size=DESKTOP), server.client(code, tokens[1])

    def press(control, then):
        control.press("Enter")
        ann.sees(then)
        ann.page.wait_for_function(
            "document.activeElement.checkVisibility({visibilityProperty: true})"
        )
        assert ann.page.evaluate("document.activeElement.tagName") != "BODY"

    press(ann.button("Hint"), "Your chance")
    press(ann.page.locator("dialog .row-button"), "Waiting for Bo")
    bo.move("pass")
    bo.move("give 2C")
    bo.move("3C")
    press(ann.page.get_by_role("link", name="Replay and review"), "Move 1 of")
    press(ann.page.get_by_role("link", name="Back"), "Rematch")
    press(ann.button("Rematch"), "Stock")
