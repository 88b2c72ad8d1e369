"""The first screen, and a game round one device."""

import pytest
from helpers import position
from playwright.sync_api import expect


def test_a_newcomer_sees_one_bright_button_and_every_other_way_in_without_scrolling(visit):
    me = visit()
    for language, lesson in (("de", "Proberunde spielen"), ("en", "Learn in one hand")):
        me.page.locator(".language select").select_option(language)
        expect(me.page.locator(".primary")).to_have_text([lesson])
        for part in (".primary", ".other-ways", "#code"):
            expect(me.page.locator(part)).to_be_in_viewport(ratio=1)
    me.tap("Play friends")
    me.page.get_by_label("Elevator Buttons").check()
    me.page.get_by_label("Your name").fill("Ann")
    me.tap("Open a table")
    me.sees("Deal the cards")
    expect(me.page.get_by_role("heading", level=1)).to_have_text("Elevator Buttons")


def test_one_more_tap_reaches_opponents_level_and_house_rules_and_they_are_remembered(visit):
    me = visit()
    me.free_play().tap("3 bots")
    me.page.get_by_label("Opponents").select_option("1")
    me.page.get_by_label("Medium").check()
    me.page.get_by_label("Only the next").check()
    for typed, answer in (("40", "not enough cards"), ("20", "Stock")):
        me.page.get_by_label("Cards dealt").fill(typed)
        me.tap("Play bots")
        me.sees(answer)
    me.page.get_by_role("link", name="Start page").click()
    me.free_play().sees("1 bot · Medium · House rules")
    me.button("Play bots", me.tile("Elevator")).click()
    me.tap("House rules")
    expect(me.page.locator("dialog .in-force li")).to_have_text(
        ["Ranks that may follow: only the next.", "Cards dealt to each player: 20."]
    )
    expect(me.page.locator(".seat")).to_have_count(2)
    me.errors[:] = [error for error in me.errors if "400" not in error]


def test_two_people_are_seated_round_one_device_even_if_the_last_name_was_only_typed(visit, server):
    ann = visit(*server.new_table(bots=["easy"]))
    box = ann.page.get_by_label("Add a person who shares")
    box.fill("Kit")
    box.press("Enter")
    ann.sees("on this device")
    box.fill("Lu")
    ann.tap("Deal the cards")
    ann.sees("Pass the device to")
    expect(ann.page.locator(".seat .name")).to_have_text(["Ann", "Bellhop", "Kit", "Lu"])


@pytest.mark.slow
def test_the_curtain_names_who_is_next_tells_the_news_and_holds_no_hand(visit, server):
    start = position("elevator", "2C 3C|7S 8S|9H 4D", "5H", stock="QD")
    code, tokens = server.rig(start, "Ann", "+Kit", None)
    tablet = visit(code, tokens[0])
    tablet.tap("I am Ann")
    tablet.moving(lambda: tablet.tap("Pass"))
    tablet.sees("Pass the device to Kit")
    expect(tablet.page.locator(".curtain .log")).to_contain_text("Ann passed and drew a card.")
    page = tablet.page.content()
    assert not any(trace in page for trace in ("data-card", "of clubs", "Q♢", "Q♦"))
    tablet.tap("I am Kit")
    tablet.play("7S")
    tablet.tap("I am Ann")
    expect(tablet.page.get_by_label("Queen of diamonds, new")).to_be_visible()
    tablet.tap("This table")
    tablet.page.get_by_label("Open hands").check()
    tablet.tap("Close", "Pass")
    expect(tablet.page.locator(".hand-owner")).to_have_text("Kit")
