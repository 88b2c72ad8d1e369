"""The page at a lesson's or a puzzle's table, which takes only moves and does not last."""

import pytest
from helpers import position
from playwright.sync_api import expect
from serving import Server

# Which of its two layouts the stage has had, each time that it changed.
WATCH_LAYOUT = """() => {
  window.layouts = [];
  const look = () => {
    const stage = document.querySelector(".stage-content");
    if (!stage) return;
    const layout = getComputedStyle(stage).flexDirection;
    if (layout !== layouts.at(-1)) layouts.push(layout);
    requestAnimationFrame(look);
  };
  look();
}"""


@pytest.mark.slow
def test_a_lesson_stays_still_keeps_its_place_and_offers_nothing_that_is_refused(visit, server):
    code, tokens = server.rig(position("elevator", "6S|2C", "5H"), "Ann", "Bo")
    me = visit(code, tokens[0])
    me.page.evaluate("place => location.hash = place", f"learn/elevator-buttons/{code}")
    me.sees("A game is on at your table")
    me.tap("Close", "Turn the sound off")
    expect(me.button("Turn the sound on")).to_be_visible()
    labels = me.page.locator("header :is(button, a)").evaluate_all(
        "all => all.map(b => b.ariaLabel)"
    )
    assert labels == ["Back", "Rules", "Turn the sound on"]

    me.page.reload()
    me.tap("Close")
    me.page.evaluate(WATCH_LAYOUT)
    for cards in (("R4", "R9"), ("S2", "S5"), ("P6",)):
        me.wait_for_turn()
        me.play(*cards)
    me.sees("Pass, and take the bottom card")
    assert len(me.page.evaluate("layouts")) == 1
    me.page.get_by_label("Language").select_option("de")
    me.sees("Passen")
    assert me.hand() == ["P2", "P8", "S1", "S3"]
    assert list(me.page.evaluate("JSON.parse(localStorage['goingup.tokens'])")) == [code]


@pytest.mark.slow
def test_a_page_carries_on_when_its_lesson_or_puzzle_has_been_deleted(visit, tmp_path):
    with Server(tmp_path / "data") as server:
        friends, token = server.new_table()
        solver, learner = (
            visit(place, url=server.url) for place in ("puzzle/1d2f4e8", "learn/elevator")
        )
        guest = visit(friends, token, url=server.url)
        guest.page.get_by_text("Learn in one hand").click()
        guest.wait_for_turn()
        learner.play("7S")
        solver.tap("Pass")
        solver.sees("2 turns left")
        solver.page.reload()
        solver.sees("2 turns left")

        learner.page.goto("about:blank")
        server.kill()
        for table in ("moves", "games", "tables"):
            server.sql(f"DELETE FROM {table} WHERE code != ?", friends)
        server.start()
        solver.sees("This puzzle was left for a while")
        solver.sees("3 turns left")
        guest.sees("Deal the cards")
        learner.page.go_back()
        learner.sees("Tap your black 7")
        for each in (solver, learner, guest):
            each.page.close()
            each.errors[:] = [error for error in each.errors if "ERR_CONNECTION" not in error]
