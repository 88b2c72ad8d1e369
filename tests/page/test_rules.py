"""The rules page: true, complete, and one sheet of paper."""

import json
import re

import pytest
from helpers import GAMES, goingup, position
from playwright.sync_api import expect

from goingup import Game
from goingup.formats.options import Rules
from goingup.words.manual import sections

LONGEST = {"barter": True, "party": True, "bonus_sum": 8}
HEAD_START = {"head_start": [1, 1]}


def sheets(page):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter")))


def overflow(page):
    """Return how far the sheet runs off Letter paper, where it would be cut with no second page."""
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 720, "height": 960})  # with margins of half an inch
    return page.locator(".rules-sheet").bounding_box()["height"] - 960


@pytest.mark.parametrize("game", GAMES)
def test_a_sheet_is_the_same_and_true_for_any_number_of_players(game):
    two, three, eight = (sections(Rules(game, players, {})) for players in (2, 3, 8))
    assert two == three == eight
    told = " ".join(each.text for each in two)
    used = {players: Rules(game, players, {}).options() for players in range(2, 13)}
    decks = [options["decks"] for options in used.values()]
    if game == "elevator":
        assert "two such decks for 7 players or more" in told
        assert decks == [1] * 5 + [2] * 6
        assert "With two players, you may pass only when you cannot play" in told
        assert [players for players in used if used[players]["passing"] == "when-unable"] == [2]
    else:
        assert "one deck for 2 to 4 players, two for 5 to 8, and three for 9 to 12" in told
        assert decks == [1] * 3 + [2] * 4 + [3] * 4
        assert "After 100 turns for each player" in told
        assert all(used[players]["turn_limit"] == 100 * players for players in used)


def test_the_start_pages_sheet_has_the_tiles_house_rules(visit):
    me = visit()
    setup = {"elevator": {"bots": 1, "options": {"passing": "by-choice", "hand_size": 5}}}
    me.page.evaluate("text => localStorage['goingup.setups'] = text", json.dumps(setup))
    me.button("Rules", me.tile("Elevator")).click()
    card = me.page.locator(".rules-card")
    expect(card).to_contain_text("Deal 5 cards each")
    expect(card).to_contain_text("House rule Draw a card, if any are left. You may pass by choice")


@pytest.mark.parametrize(
    ("game", "options"), [*((g, {}) for g in GAMES), (GAMES[0], {"step": "one"})]
)
def test_every_example_is_a_legal_play_and_turns_the_elevator_as_it_says(game, options):
    examples = [each for part in sections(Rules(game, 2, options)) for each in part.examples]
    assert len(examples) >= 3
    for top, played, up, caption in examples:
        hands = f"{played} JK|QS" if game == "elevator" else f"{played} P10|S10"
        start = position(game, hands, top, direction="up" if up else "down", options=options)
        (trial := Game.from_position(start)).play(played)
        assert trial.view(0).direction == re.search(r"\b(up|down)\b", caption)[1]


@pytest.mark.slow
def test_the_page_and_the_terminal_give_the_same_facts_and_each_prints_on_one_sheet(
    visit, server, tmp_path
):
    settings = [word for each in LONGEST.items() for word in ("--set", "{}={}".format(*each))]
    arguments = ("rules", "eleventh-floor", "--players", 2, *settings)
    said = " ".join(goingup(*arguments).stdout.split())
    for fact in ("deal out every card", "going down", "others are the supply", "ordinary deck"):
        assert fact in said
    me = visit(*server.new_table("eleventh-floor", options=LONGEST | HEAD_START), locale="de")
    me.tap("Regeln")
    assert overflow(me.page) <= 0  # German is the longest
    me = visit(*server.new_table("eleventh-floor", options=LONGEST))
    me.tap("Rules")
    rulings = me.page.locator(".rulings p").all_text_contents()
    assert "Two powers in one turn?" in rulings[0]
    texts = me.page.locator(".rules-card p").all_text_contents()
    assert [text.split()[0] for text in texts if "House rule" in text] == ["Goal", "Earn", "Barter"]
    assert sheets(me.page) == 1
    file = tmp_path / "rules.html"
    assert [goingup(*arguments, "--page", file).returncode for _ in "ab"] == [0, 0]
    me.page.goto(file.as_uri())
    expect(me.page.locator(".rules-card p")).to_have_text(texts)
    expect(me.page.locator(".rulings p")).to_have_text(rulings)
    expect(me.page.locator(".examples .pip")).to_have_count(9)
    assert sheets(me.page) == 1
    file.write_text("mine")
    assert "left alone" in goingup(*arguments, "--page", file).stderr
