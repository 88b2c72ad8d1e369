"""A child says what the cards make."""

import pytest
from helpers import position
from playwright.sync_api import expect

START = position("elevator-buttons", "R4 R7 R9 S3|P1 P4 P6", "S10 S9")


@pytest.mark.slow
def test_the_switch_is_remembered_and_holds_at_the_table_and_in_the_lesson(visit):
    me = visit()
    me.button("2 bots", me.tile("Elevator Buttons")).click()
    me.page.get_by_label("Practise adding").check()
    me.tap("Play bots")
    expect(me.page.locator(".hand .dots").first).to_be_visible()
    me.tap("This table")
    me.page.get_by_label("Practise adding").click()
    expect(me.page.locator(".dots")).to_have_count(0)
    me.page.evaluate("location.hash = 'learn/elevator-buttons'")
    expect(me.page.locator(".lesson .hand .dots").first).to_be_visible()


def test_two_children_on_one_device_count_again_and_answer_by_finger_and_by_key(visit, server):
    code, tokens = server.rig(START, "Ann", "+Kit", counting=True)
    tablet = visit(code, tokens[0], size=(320, 568))
    tablet.tap("I am Ann")
    tablet.choose("R4", "R7")
    tablet.tap("Play", "1", "2", "That's it")
    tablet.sees("Not quite")
    assert server.moves(code) == []
    expect(tablet.page.locator(".beads > span")).to_have_count(11)
    expect(tablet.page.locator("dialog")).not_to_contain_text("11")
    tablet.tap(*["Count the next dot"] * 4)
    expect(tablet.page.locator(".beads .counted").last).to_have_text("11")
    tablet.tap("1", "1", "That's it", "I am Kit")
    tablet.choose("P1", "P4")
    tablet.tap("Play")
    tablet.sees("What do they make?")
    for key in ("6", "Backspace", "5", "Enter"):
        tablet.page.keyboard.press(key)
    tablet.sees("Pass the device to Ann")
    assert server.moves(code) == ["play R4 R7", "play P1 P4"]


def test_a_hint_has_no_percentages_and_still_leaves_the_sum_to_be_said(visit, server):
    start = position("elevator-buttons", "R4 R7|P1 P4", "S10 S9")
    code, tokens = server.rig(start, "Ann", "Bo", counting=True)
    ann = visit(code, tokens[0])
    ann.tap("Hint")
    ann.sees("Gets rid of 2 cards")
    expect(ann.page.locator("dialog")).not_to_contain_text("%")
    ann.page.get_by_text("Gets rid of 2 cards").click()
    ann.tap("1", "1", "That's it")
    ann.sees("You win!")
