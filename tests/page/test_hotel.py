"""Climbing the hotel, and keeping what has been climbed."""

import json

import pytest
from helpers import position
from playwright.sync_api import expect

ONE_CARD_TO_GO = position("elevator", "6S|7H 2C", "5H")


def holding(me, code, token):
    me.page.evaluate("text => localStorage['goingup.tokens'] = text", json.dumps({code: token}))
    me.page.reload()
    return me


def test_a_floor_is_resumed_and_cleared_and_the_next_is_begun_only_once(visit, server):
    code, (token, _) = server.rig(ONE_CARD_TO_GO, "Ann", None, floor=1, match=1)
    me = holding(visit(), code, token)
    me.button("Resume", me.tile("The hotel")).click()
    me.play("6S")
    me.sees("Cleared without help")
    me.page.get_by_role("link", name="Up to floor 2").click()
    expect(me.page.locator(".storey:has(.lift)")).to_contain_text("The Luggage Room")
    me.tap("The Winter Garden")
    me.sees("Clear floor 2 first.")
    me.tap("The Luggage Room", "Skip the lesson")
    expect(me.page.locator(".seat .name")).to_contain_text(["Porter"])
    table = me.page.url

    # The tap comes before the start page has its lists, and must find the same table.
    held = []
    me.page.route("**/api/my-tables*", lambda route: held.append(route), times=1)
    with me.page.expect_request("**/api/my-tables*"):
        me.page.get_by_role("link", name="Start page").click()
    expect(me.page.locator(".floor-lamp.starred")).to_have_text(["1"])
    me.tap("Skip the lesson")
    expect(me.page).to_have_url(table)


@pytest.mark.slow
def test_the_top_floor_counts_unseen_outlasts_its_table_is_exported_and_is_forgotten(visit, server):
    code, (token, _) = server.rig(ONE_CARD_TO_GO, "Ann", None, floor=11, match=1)
    ann = server.client(code, token)
    ann.do("hint")
    ann.move("6S")
    me = holding(visit(), code, token)
    lit = me.page.locator(".floor-lamp.lit")
    expect(lit).to_have_text(["11"])
    me.page.get_by_text("My progress").click()
    with me.page.expect_download() as download:
        me.tap("Export games")
    me.tap("Start afresh", "Start afresh")
    me.page.get_by_role("link", name="Start page").click()
    expect(me.tile("Earlier games")).to_be_visible()
    expect(lit).to_have_count(0)

    other = visit()  # which has never seen the table
    other.page.get_by_label("Open a record").set_input_files(download.value.path())
    other.page.get_by_role("link", name="All the floors").click()
    other.page.get_by_role("link", name="The roof").click()
    other.sees("You have reached the top")
    other.sees("Floors without help: 0 of 11")
