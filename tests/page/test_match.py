"""A match, giving up and a draw, on a small phone."""

from helpers import DEADLOCK, deadlock_moves, position
from playwright.sync_api import expect

SMALL = (320, 568)


def test_a_match_is_scored_given_up_and_begun_again(visit, server):
    code, tokens = server.rig(position("elevator", "6S|7H", "5H"), "Ann", None, match=2, pace=10)
    ann = visit(code, tokens[0], size=SMALL)
    scores = ann.page.locator(".seat .match-score")
    ann.play("6S")
    ann.sees("A match to 2 wins")
    for lit in (0, 1):
        ann.tap("Next game")
        expect(scores.first).to_have_accessible_name("Wins in the match: 1 of 2")
        expect(scores.last.locator(".lit")).to_have_count(lit)
        ann.tap("This table")
        ann.sees("Bots' pace")
        for unwanted in ("End this game", "Let a bot cover", "Turn clock", "Lock the table"):
            expect(ann.page.get_by_text(unwanted).locator("visible=true")).to_have_count(0)
        ann.tap("Give up", "Give up")
        ann.sees("The win goes to")
    expect(ann.page.get_by_role("heading", name="wins the match")).to_be_visible()
    ann.page.wait_for_function(
        """() => Object.values(JSON.parse(localStorage["goingup.results"] ?? "{}"))
             .map(({ won }) => won).sort().join() === "false,false,true" """
    )
    ann.tap("New match")
    expect(scores.first).to_have_accessible_name("Wins in the match: 0 of 2")
    ann.page.goto(server.url)
    expect(ann.tile("Earlier games")).to_contain_text("You gave up")


def test_two_people_agree_on_a_draw_and_replay_it(visit, server):
    code, tokens = server.rig(DEADLOCK, "Ann", "Bo")
    people = [server.client(code, token) for token in tokens]
    for number, move in enumerate(deadlock_moves()):
        people[number % 2].sync().move(move)
    ann, bo = (visit(code, token, size=SMALL) for token in tokens)
    ann.tap("Offer a draw", "Offer a draw")
    bo.tap("Accept the draw", "Play on")
    ann.sees("would rather play on")
    bo.tap("Offer a draw", "Offer a draw")
    ann.tap("Accept the draw", "Accept the draw")
    expect(bo.page.get_by_role("heading", name="A draw")).to_be_visible()
    bo.page.get_by_text("Replay and review").click()
    expect(bo.page.locator(".hands .card")).to_have_count(5)
