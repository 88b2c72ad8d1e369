"""Flicking cards, hurrying the bots, and the pass that makes itself."""

import json
import time

import pytest
from helpers import position
from playwright.sync_api import expect
from serving import until
from touching import centre, touch_events

SMALLEST = (320, 568)
HIDE = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""


def card(me, name):
    return me.page.locator(f'.hand [data-card="{name}"]').first


def drag(me, name, share=1.0, **speed):
    """Drag a card some of the way to the pile, and wait until it has gone or is back."""
    card(me, name).tap(trial=True)
    start = centre(card(me, name).bounding_box())
    pile = centre(me.page.locator('[data-spot="pile"]').bounding_box())
    end = [a + (b - a) * share for a, b in zip(start, pile, strict=True)]
    finger = me.page.context.new_cdp_session(me.page)
    for event in touch_events(start, end, **speed):
        finger.send("Input.dispatchTouchEvent", event)
    me.page.evaluate("new Promise(requestAnimationFrame)")
    expect(me.page.locator(".dragged-cards")).to_have_count(0)


@pytest.mark.slow
def test_cards_are_dragged_or_flicked_to_the_pile_and_chosen_out_of_turn(visit, server):
    start = position("elevator", "2C 3D 6S 9D 9C JS QH KD|7H 10H QS 4C", "5H", stock="3C 4H")
    code, tokens = server.rig(start, "Ann", "Bo")
    ann = visit(code, tokens[0], size=SMALLEST, has_touch=True, guarded=True)
    bo, chosen = server.client(code, tokens[1]), ann.page.locator(".hand [aria-pressed=true]")
    ann.sees("Flick a card onto the pile.")
    ann.tap("By colour")
    ann.page.reload()
    ann.sees("By rank")
    assert ann.hand() == ["2C", "6S", "9C", "JS", "3D", "9D", "QH", "KD"]

    drag(ann, "6S", 0.3)
    drag(ann, "2C")
    expect(ann.page.locator(".feedback.problem")).to_contain_text("higher")
    expect(chosen).to_have_count(0)
    assert server.moves(code) == []
    drag(ann, "6S", 0.3, seconds=0.06, rest=0)
    ann.sees("Waiting for Bo")

    ann.choose("9D", "9C")
    bo.move("7H")
    ann.wait_for_turn()
    expect(chosen).to_have_count(2)
    drag(ann, "9D")
    ann.sees("Waiting for Bo")
    ann.choose("3D")
    expect(chosen).to_have_count(1)
    bo.move("QS")
    ann.wait_for_turn()
    expect(chosen).to_have_count(0)
    expect(ann.page.locator(".gesture-tip")).to_have_count(0)
    assert server.moves(code) == ["play 6S", "play 7H", "play 9C 9D", "play QS"]


@pytest.mark.slow
def test_a_huge_hand_scrolls_and_its_chosen_cards_are_dragged_to_their_sum(visit, server):
    deck = sorted([f"{suit}{rank}" for suit in "RPS" for rank in range(1, 11)] * 3)
    hands = [deck[:82], *([each] for each in deck[82:])]
    start = {"game": "elevator-buttons", "hands": hands}
    code, tokens = server.rig(start, "Ann", *[None] * 8, counting=True, pace=10)
    ann = visit(code, tokens[0], size=SMALLEST, has_touch=True)
    drag(ann, "P5", 0.6)
    ann.page.wait_for_function("document.querySelector('.hand').scrollTop > 0")
    ann.choose("P3", "P4")
    drag(ann, "P4")
    ann.sees("What do they make?")
    assert server.moves(code) == []
    ann.tap("7", "That's it!")
    ann.sees("Well counted")


@pytest.mark.slow
def test_alone_a_tap_hurries_the_bots_and_a_forced_pass_makes_itself(visit, server):
    start = position("elevator", "6S 2C 3D|7H 4S 4C|9S 4H 4D", "5H", stock="2S 2H 2D 3C 3H 3S")
    code, tokens = server.rig(start, "Ann", None, None, pace=10)  # so the beat is as long
    ann, sent = visit(code, tokens[0], has_touch=True), []
    page, dialog = ann.page, ann.page.locator("dialog[open]")
    page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
    page.clock.install()
    page.reload()
    ann.wait_for_turn()

    # A finger drums on the spot where Hint comes back.
    spot, began = centre(ann.button("Hint").bounding_box()), time.time()
    finger = page.context.new_cdp_session(page)

    def tap(seconds):
        for kind, points in ("touchStart", [{"x": spot[0], "y": spot[1]}]), ("touchEnd", []):
            event = {"type": kind, "touchPoints": points, "timestamp": began + seconds}
            finger.send("Input.dispatchTouchEvent", event)

    ann.play("6S")
    ann.sees("Tap the table to hurry the bots.")
    expect(ann.button("Hint")).to_be_hidden()
    tap(0)
    ann.wait_for_turn()
    tap(0.5)
    ann.tap("This table")
    switch = dialog.get_by_label("Pass for me")
    expect(switch).not_to_be_checked()
    kinds = [json.loads(text)["type"] for text in sent]
    assert (kinds.count("hurry"), kinds.count("hint")) == (1, 0)

    def stays_put():
        page.clock.fast_forward(11_000)
        expect(page.locator(".passing")).to_have_count(0)
        assert len(server.moves(code)) == 3

    switch.check()
    stays_put()
    page.evaluate(HIDE, True)
    ann.tap("Close")
    stays_put()
    latecomer = server.client(code)
    latecomer.do("join", name="Bo")
    ann.tap("This table")
    expect(switch).to_have_count(0)
    ann.tap("Close")
    page.evaluate(HIDE, False)
    stays_put()
    latecomer.do("remove", player=4)
    page.reload()
    ann.sees("Passing for you")
    until(lambda: page.clock.fast_forward(2000) or len(server.moves(code)) > 3)
    ann.sees("Passed for you")
    ann.sees("You have no red card higher than 9")

    ann.tap("Take back my move")
    ann.sees("Play a black card higher than 5")
    assert server.moves(code) == []
