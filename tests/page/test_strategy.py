"""The pages of strategy, and the ways to them."""

from playwright.sync_api import expect

from goingup.bots.strategy.examples import examples
from goingup.bots.strategy.worth import worth_of


def test_a_rule_is_found_from_a_tile_or_the_rules_card_tried_at_a_table_and_come_back_to(visit):
    me = visit("play", size=(320, 568))
    me.tile("Elevator Buttons").get_by_role("link", name="Strategy").click()
    me.sees("Keep it going down")
    me.page.go_back()
    me.button("Rules", me.tile("Elevator")).click()
    me.page.locator("dialog[open]").get_by_role("link", name="Strategy").click()
    me.sees("Take small steps")
    me.page.get_by_role("link", name="Eleventh Floor").click()
    rule = me.page.get_by_role("region", name="Spend to go out")
    gains = worth_of("eleventh-floor")["rules"]["spend-to-go-out"]
    expect(rule.locator(".rule-worth strong")).to_have_text([f"+{each['wins']}" for each in gains])
    assert me.page.evaluate("document.documentElement.scrollWidth") == 320

    rule = me.page.get_by_role("region", name="Make 11")
    rule.get_by_role("button", name="Try it").click()
    example = examples()["eleventh-floor", "make-eleven"]
    expect(me.page.locator(".hand button")).to_have_count(len(example.position["hands"][0]))
    me.play(*example.better.split()[1:])
    me.page.get_by_role("link", name="Back").click()
    expect(rule.get_by_role("heading")).to_be_in_viewport()


def test_a_mistake_links_to_the_rule_that_it_broke_and_my_progress_names_it(visit, server):
    example = examples()["eleventh-floor", "block-the-way-out"]
    code, tokens = server.rig(example.position, "Ann", None)
    ann = visit(code, tokens[0], idle=True)
    ann.play(*example.worse.split()[1:])
    ann.page.get_by_text("Replay and review").click()
    ann.tap("Rule of thumb: Block the way out")
    ann.sees("Make no play or pass that lets them play all those cards at once.")
    ann.page.goto(f"{server.url}#progress")
    ann.page.get_by_text("Costs you most: breaking “Block the way out”, in 1 recent game.").click()
    expect(ann.page.get_by_role("heading", name="Block the way out")).to_be_in_viewport()
