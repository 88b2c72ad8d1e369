"""Named house rules, rule files and the options for the set-up, on a small phone."""

import pytest
from playwright.sync_api import expect

from goingup.formats.house_rules import HOUSE_RULES

SMALL = (320, 568)
FAIR = HOUSE_RULES["fair-start"]


def pick_file(me, text):
    file = {"name": "tuned.toml", "mimeType": "", "buffer": text.encode()}
    me.page.get_by_label("Load a rule file").set_input_files(file)


def test_the_host_picks_a_set_then_a_file_then_single_rules(visit, server):
    code, token = server.new_table("eleventh-floor", bots=["easy"] * 2)
    me, watcher = visit(code, token, size=SMALL), server.client(code)

    def options_become(wanted):
        watcher.wait(lambda: watcher.table["settings"]["options"] == wanted)

    me.page.get_by_text("Game and house rules").click()
    published = me.page.get_by_role("radio", name="Published rules")
    expect(published).to_be_checked()
    me.page.get_by_role("radio", name=FAIR.title).click()
    options_become(FAIR.options)
    expect(me.page.get_by_role("radio", name=FAIR.title)).to_be_checked()

    decks = me.page.get_by_label("Decks")
    expect(decks).to_be_hidden()
    me.page.get_by_text("For rule designers").click()
    pick_file(me, '# Tuned\nplayers = 4\npower_costs = [1, "off", 3, 4, 5]')
    me.sees("It was made for 4 players.")
    expect(decks).to_be_visible()
    expect(me.page.get_by_role("group", name="Play by").locator(":checked")).to_have_count(0)
    me.tap("Switch Flip off", "Switch Bury on", "A bigger head start for player 3")
    options_become({"power_costs": ["off", 1, 3, 4, 5], "head_start": [0, 0, 1]})
    published.click()
    options_become({})


@pytest.mark.slow
def test_against_bots_a_set_or_a_file_also_sets_the_opponents(visit):
    me = visit(size=SMALL)
    me.tile("Eleventh Floor").locator(".links button").first.click()
    me.page.get_by_role("radio", name=FAIR.title).click()
    expect(me.page.get_by_role("combobox", name="Opponents")).to_have_value("3")
    me.page.get_by_text("For rule designers").click()
    pick_file(me, "game = elevator")
    me.sees("That rule file cannot be used. It is for Elevator.")
    pick_file(me, "step = one")
    me.sees("It sets a rule that Eleventh Floor does not have.")
    pick_file(me, "players = 2\npower_costs = off,off,off,off,off")
    me.sees("The rule file is loaded.")
    me.tap("Play bots")
    me.wait_for_turn()
    expect(me.page.locator(".hand button")).to_have_count(15)
    expect(me.button("Powers")).to_have_count(0)
