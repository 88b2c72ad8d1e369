from playwright.sync_api import expect

from goingup.bots.puzzles.collection import shipped


def remembered(me, key):
    return me.page.evaluate(f"JSON.parse(localStorage['goingup.{key}'] ?? '{{}}')")


def test_a_miss_another_try_by_keyboard_and_the_next_puzzle(visit):
    puzzle = next(
        each
        for each in shipped().values()
        if each.line[0] == "flip" and len(each.line) == 2 and each.position["pile"]
    )
    me = visit(f"puzzle/{puzzle.id}")
    me.sees("Go out in 1 turn, whatever the others do.")
    others = [card for hand in puzzle.position["hands"][1:] for card in hand]
    expect(me.page.locator(".open-cards .card")).to_have_count(
        len(others) + len(puzzle.position["pile"])
    )
    me.tap("Pass")
    me.sees("Not quite")
    for part in (me.button("Try again"), me.page.locator(".dial")):
        expect(part).to_be_in_viewport(ratio=1)
    me.tap("Give me a clue")
    expect(me.page.locator(".verdict-cards")).to_contain_text("Flip")
    assert remembered(me, "puzzles") == {}

    me.button("Try again").press("Enter")
    me.sees("1 turn left")
    me.button("Powers").press("Enter")
    me.moving(lambda: me.button("Flip").press("Enter"))
    for card in me.page.locator(".hand button").all():
        card.press("Space")
    me.page.locator(".actions .primary[aria-disabled=false]").press("Enter")
    expect(me.page.get_by_role("heading", name="Solved!")).to_be_focused()
    assert list(remembered(me, "puzzles")) == [puzzle.id]
    assert me.page.url.endswith(f"#puzzle/{puzzle.id}")

    me.page.get_by_role("link", name="Next puzzle").click()
    me.sees("Go out in")
    expect(me.page.locator(".turn-area.yours")).to_be_visible()
    assert puzzle.id not in me.page.url


def test_the_puzzle_of_the_day_leads_to_others_and_leaves_no_table_behind(visit):
    me = visit()
    me.page.get_by_role("link", name="Puzzle of the day").click()
    me.tap("More puzzles")
    me.tile("Elevator Buttons").get_by_role("link", name="Fiendish").click()
    expect(me.page.get_by_role("heading", level=1)).to_have_text("Elevator Buttons")
    expect(me.page.locator(".puzzle-status")).to_contain_text("Fiendish")
    me.page.get_by_role("link", name="Start page").click()
    me.page.wait_for_function("() => localStorage['goingup.tokens'] === '{}'")
