"""Faces, last moves, the winner's moment, and the power costs' steppers."""

from itertools import permutations

from helpers import position
from playwright.sync_api import expect


def test_twelve_people_have_twelve_faces(visit, server):
    # Names of the same letters would all bring the same guest.
    names = ["".join(letters) for letters in permutations("amel")][:12]
    hands = "|".join(f"{rank}{suit}" for rank in "234" for suit in "CDHS")
    code, tokens = server.rig(position("elevator", hands, "5H"), *names)
    faces = visit(code, tokens[0]).page.locator(".seat .portrait")
    expect(faces).to_have_count(12)
    assert len(set(faces.evaluate_all("all => all.map(face => face.innerHTML)"))) == 12


def test_a_phone_shows_each_seats_level_and_last_move_and_what_beats_what(visit, server):
    start = position("elevator-buttons", "R1 R2 R9|S2 S3|S7 S8", "S4 S5")
    code, tokens = server.rig(start, "Ann", "Bo", None)
    ann = visit(code, tokens[0], size=(320, 568))
    ann.play("R1", "R2")
    server.client(code, tokens[1]).move("pass")
    expect(ann.page.locator(".seat .last")).to_have_text(["3", "passed", "passed"])
    expect(ann.page.locator(".seat .level")).to_have_text(["Easy"])
    cycle = "Rock beats Scissors, Scissors beats Paper, Paper beats Rock"
    expect(ann.page.get_by_role("img", name=cycle)).to_be_in_viewport(ratio=1)


def test_only_the_winner_is_cheered_and_nothing_falls_when_motion_is_reduced(visit, server):
    code, tokens = server.rig(position("elevator", "6S|7H", "5H"), "Ann", "Bo")
    ann, bo = (visit(code, token) for token in tokens)
    ann.play("6S")
    expect(ann.page.locator(".result.won")).to_contain_text("You win!")
    assert ann.page.evaluate("document.getAnimations().length") == 0
    expect(bo.page.locator(".result:not(.won)")).to_contain_text("Ann wins")


def test_quick_taps_on_the_steppers_all_count(visit, server):
    code, token = server.new_table("eleventh-floor", bots=["easy"])
    host = visit(code, token)
    host.page.get_by_text("Game and house rules").click()
    expect(host.button("A smaller head start for player 1")).to_be_disabled()
    host.button("Make Flip dearer").click(click_count=3)
    host.tap("Make Scatter cheaper")
    host.sees("4, 2, 3, 4, 4")
