"""Studying a game, trying again, and the progress that comes of it."""

import json

import pytest
from browsing import PHONE
from helpers import SAMPLES, position
from playwright.sync_api import expect


@pytest.mark.parametrize("size", [PHONE, (640, 360)], ids=str)
@pytest.mark.slow
@pytest.mark.slow
def test_a_mistake_is_found_shown_in_the_hand_and_tried_again(visit, server, size):
    code, tokens = server.rig(position("elevator-buttons", "R1 R2|P1", "S5"), "Ann", None)
    ann = visit(code, tokens[0], size=size)
    ann.play("R2")
    ann.page.get_by_text("Replay and review").click()
    ann.tap("Last move")
    ann.sees("Bellhop has no cards left and won!")
    ann.tap("Move 1")
    ann.sees("Move 1 of 2")
    ann.sees("Better, at 100%")
    for name in ("Rock 1, better", "Rock 2, played, better"):
        expect(ann.page.get_by_role("img", name=name, exact=True)).to_be_in_viewport(ratio=1)
    for part in (".dial", ".chart svg", ".moves [aria-current=true]", ".commentary", ".stepper"):
        expect(ann.page.locator(part)).to_be_in_viewport(ratio=0.95)
    ann.sees("That misses going out this very turn.")
    expect(ann.page.get_by_role("img", name="Paper 1", exact=True)).to_be_in_viewport(ratio=1)
    ann.tap("Try again")
    ann.play("R1", "R2")
    ann.sees("counts as helped")
    ann.page.goto(f"{server.url}#progress")
    expect(ann.page.locator("tbody td")).to_have_text(["1", "0"])
    ann.sees("1 helped game is left out")
    expect(ann.page.get_by_text("See where your last game turned")).to_have_count(0)


@pytest.mark.slow
@pytest.mark.slow
def test_a_mistake_is_played_out_shared_from_its_seat_and_returned_to(visit, server):
    start = position("elevator", "3C 9H|8S 8H KS JK|4C 4D 5D", "2H", stock="6C 6D 7C")
    code, tokens = server.rig(start, "Bo", "Ann", "Cy")
    server.client(code, tokens[0]).move("3C")
    ann = visit(code, tokens[1])
    ann.tap("Hint")
    ann.sees("Watch out: Bo has only one card left.")
    expect(ann.page.locator("dialog")).not_to_contain_text("±")
    ann.tap("Close")
    ann.play("JK")
    server.client(code, tokens[2]).move("4C")
    server.client(code, tokens[0]).move("9H")
    ann.page.get_by_text("Replay and review").click()
    ann.tap("Move 2")
    ann.sees("That lets Bo go out before your next turn: about")
    ann.tap("Show me")
    expect(ann.page.locator(".show-me [aria-current=true]")).to_contain_text("Bo has no cards left")
    ann.tap("The better move")
    expect(ann.page.locator(".show-me li button").first).not_to_contain_text("Joker")
    ann.page.go_back()
    ann.sees("Move 2 of 4")
    ann.tap("Play on from here")
    ann.page.get_by_role("radio", name="Dealt afresh").check()
    ann.tap("Play bots")
    expect(ann.page.locator(".hand button")).to_have_count(4)
    ann.page.go_back()
    ann.sees("Move 2 of 4")
    ann.tap("Share")
    link = ann.page.get_by_label("whole game").input_value()
    expect(visit(link.split("#")[1]).page.get_by_label("Whose play?")).to_have_value("1")


@pytest.mark.slow
def test_a_game_and_a_position_travel_as_a_file_or_a_link_and_play_on_from_any_seat(visit, server):
    code, tokens = server.rig(position("elevator-buttons", "R1 R2|P1", "S5"), "Zoë", None)
    zoe = visit(code, tokens[0])
    zoe.play("R2")
    zoe.page.get_by_text("Replay and review").click()
    zoe.tap("Share")
    game, moment = (zoe.page.get_by_label(name).input_value() for name in ("whole game", "to play"))
    with zoe.page.expect_download() as download:
        zoe.page.get_by_text("Download the record").click()
    assert json.loads(download.value.path().read_text())["moves"] == ["play R2", "play P1"]
    server.sql("DELETE FROM games WHERE code = ?", code)
    friend = visit(game.split("#")[1] + ".")
    friend.sees("Zoë played Rock 2")
    friend.tap("Next move", "Play on from here")
    friend.page.get_by_role("radio", name="Bellhop").check()
    friend.tap("Play bots")
    friend.play("P1")
    friend.tap("Same deal again")
    expect(friend.page.locator(".hand button")).to_have_count(1)
    friend.page.goto(moment)
    expect(friend.page.locator(".hand button")).to_have_count(2)
    friend.page.goto(server.url)
    friend.page.get_by_label("Open a record").set_input_files(SAMPLES / "position-elevator.json")
    assert friend.wait_for_turn()
    friend.page.goto(game[:-30])
    friend.sees("cut off")
    friend.errors[:] = [error for error in friend.errors if "400" not in error]


def test_a_move_is_taken_back_from_the_top_bar(visit, server):
    start = position("elevator", "2C 3C|7S 8S 9H", "5H", stock="QD 4C 9C")
    code, tokens = server.rig(start, "Ann", None)
    ann = visit(code, tokens[0])
    ann.sees("so pass")
    assert ann.button("Take back").count() == 0
    ann.tap("Pass")
    ann.sees("Bellhop played")
    ann.tap("Take back my move")
    ann.sees("You took a move back")
    assert (ann.hand(), server.moves(code)) == (["2C", "3C"], [])


def test_somebody_who_wins_more_than_their_share_is_offered_stronger_bots(visit):
    me = visit()
    won = {"game": "elevator", "level": "easy", "players": 4, "seat": 0, "won": True}
    results = {f"BCDFGH/{when}": won | {"helped": False, "when": when} for when in range(3)}
    me.page.evaluate(f"localStorage['goingup.results'] = {json.dumps(json.dumps(results))}")
    me.page.reload()
    me.page.get_by_text("My progress").click()
    me.tap("Play bots", "This table")
    me.sees("bot: Medium")


@pytest.mark.slow
def test_progress_moves_to_another_browser_in_the_export(visit, server):
    code, tokens = server.rig(position("elevator", "6S|7H", "5H"), "Ann", None)
    ann, other = visit(code, tokens[0]), visit("progress")
    ann.play("6S")
    ann.page.get_by_role("link", name="Start page").click()
    ann.page.get_by_text("My progress").click()
    with ann.page.expect_download() as download:
        ann.tap("Export games")
    for file, said in (
        (SAMPLES / "rules-1.toml", "not a file of games"),
        (download.value.path(), "Your progress was imported"),
        (download.value.path(), "already has"),
        (SAMPLES / "games-1-progress.json", "1 puzzle solved"),
    ):
        other.page.get_by_label("Import games").set_input_files(file)
        other.sees(said)
    expect(other.page.locator("tbody td")).to_have_text(["2", "1"])
    results = other.page.evaluate("JSON.parse(localStorage['goingup.results'])")
    assert results["UBCDFG/1"]["lost"] == 0.042
