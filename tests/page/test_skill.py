"""How well do I play?"""

import json

import pytest
from helpers import position
from playwright.sync_api import expect

MARKS = {"gentle": 0.8, "easy": 0.5, "medium": 0.3, "hard": 0.1}


def rated(game, shares, marks=MARKS, games_needed=10):
    """Results whose ratings gave away these shares of what was at stake."""
    result = {"game": game, "level": "easy", "players": 2, "seat": 0, "won": False, "helped": False}
    scale = {"marks": marks, "games_needed": games_needed}
    return {
        f"{game}/{when}": result
        | {"when": when, "rating": {"given_away": share / 2, "at_stake": 0.5, "scale": scale}}
        for when, share in enumerate(shares)
    }


def import_results(me, results):
    export = {"format": "goingup-games", "version": 2, "progress": {"results": results}}
    file = {"name": "a.json", "mimeType": "application/json", "buffer": json.dumps(export).encode()}
    me.page.get_by_label("Import games").set_input_files(file)


@pytest.mark.slow
def test_games_are_rated_by_themselves_placed_on_the_scale_and_exported(visit, server):
    tokens = {}
    for options in ({}, {"start_direction": "up"}):
        start = position("elevator-buttons", "R1 R2|P1|S1", "S5", options=options, direction="down")
        code, (tokens[code], *_bots) = server.rig(start, "Ann", None, None)
        ann = server.client(code, tokens[code])
        ann.move("R2")
        ann.wait(lambda ann=ann: ann.game["board"]["places"])
        ann.close()
    me = visit(idle=True)
    me.page.evaluate("tokens => localStorage['goingup.tokens'] = JSON.stringify(tokens)", tokens)
    me.page.reload()
    me.page.wait_for_function(
        """() => Object.values(JSON.parse(localStorage['goingup.results'] ?? '{}'))
             .filter((each) => each.rating).length === 2"""
    )
    me.page.get_by_text("My progress").click()
    me.sees("Too few games of Elevator Buttons to tell yet. Play 9 more.")
    me.sees("1 game is left out, because there is no scale for its house rules")

    three_levels = {"easy": 0.6, "medium": 0.3, "hard": 0.1}
    broken = rated("elevator", [0.5], marks={"easy": "x"})["elevator/0"]
    import_results(
        me,
        rated("elevator", [0.5] * 10 + [0.2] * 20)
        | rated("eleventh-floor", [0.2, 0.6] * 7, three_levels, 15)
        | {"BCDFGH/1": broken},
    )
    me.sees("You play Elevator between Medium and Hard.")
    me.sees("That is better than 20 games ago.")
    expect(me.page.locator(".trend circle")).to_have_count(21)
    me.sees("So far your Eleventh Floor looks like something from Easy to Medium.")
    me.sees("It takes 1 more game to say more.")
    import_results(me, rated("eleventh-floor", [0.2, 0.6] * 7 + [0] * 4, three_levels, 15))
    me.sees("You play Eleventh Floor about as well as Medium.")
    expect(me.page.locator(".trend").last.locator("small")).to_have_text(["Easy", "Medium", "Hard"])

    with me.page.expect_download() as download:
        me.tap("Export games")
    exported = json.loads(download.value.path().read_text())["progress"]["results"]
    missed_win = exported[f"{next(iter(tokens))}/1"]["rating"]
    assert missed_win["given_away"] == missed_win["at_stake"] > 0


def test_games_given_up_before_any_choice_say_nothing_of_skill(visit):
    me = visit("progress")
    empty = rated("elevator", [0] * 12)
    for result in empty.values():
        result["rating"]["at_stake"] = 0
    import_results(me, empty | rated("elevator", [0.5]))
    me.sees("Too few games of Elevator to tell yet. Play 9 more.")
