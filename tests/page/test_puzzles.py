import json
import re
from contextlib import suppress
from datetime import date
from functools import partial

import pytest
from playwright.sync_api import expect
from serving import until

from goingup import Game
from goingup.bots.puzzles.collection import of_the_day, shipped
from goingup.bots.puzzles.puzzle import SOLVER
from goingup.formats.games import GAMES
from goingup.table.teaching.puzzles import best_reply


def remembered(me, key):
    return me.page.evaluate(f"JSON.parse(localStorage['goingup.{key}'] ?? '{{}}')")


@pytest.mark.slow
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
    assert remembered(me, "puzzles") == {}

    me.button("Give me a clue").press("Enter")
    me.sees("1 turn left")
    clue = me.page.locator(".clue")
    expect(clue).to_contain_text("Flip")
    me.button("Powers").press("Enter")
    me.moving(lambda: me.button("Flip").press("Enter"))
    expect(clue).to_have_count(0)
    me.tap("Hint")
    expect(clue).to_contain_text("Play")
    expect(clue.locator(".card")).to_have_count(len(me.hand()))
    for card in me.page.locator(".hand button").all():
        card.press("Space")
    me.page.locator(".actions .primary[aria-disabled=false]").press("Enter")
    expect(me.page.get_by_role("heading", name="Solved!")).to_be_focused()
    expect(me.page.locator(".dial")).to_be_in_viewport(ratio=1)
    until(lambda: list(remembered(me, "puzzles")) == [puzzle.id])
    assert me.page.url.endswith(f"#puzzle/{puzzle.id}")

    me.page.get_by_role("link", name="Next puzzle").click()
    me.sees("Go out in")
    expect(me.page.locator(".turn-area.yours")).to_be_visible()
    assert puzzle.id not in me.page.url


# The position, as somebody would read it off the screen. What they cannot see is left out.
READ_POSITION = """() => {
  const seen = (selector, within = document) => [...within.querySelectorAll(selector)].filter(
    (each) => {
      const {left, right, top, bottom} = each.getBoundingClientRect();
      const box = (each.closest(".stage, .hand, li") ?? document.body).getBoundingClientRect();
      return right > left && left >= Math.max(0, box.left) && top >= Math.max(0, box.top) - 1
        && right <= Math.min(innerWidth, box.right)
        && bottom <= Math.min(innerHeight, box.bottom) + 1;
    });
  const text = (selector, within) => seen(selector, within).map((each) => each.textContent).join();
  const cards = (within) => seen(".card:not(.gap)", within).map((card) => card.ariaLabel);
  const rows = [...document.querySelectorAll(".open-cards li")], heap = rows.pop();
  const labels = [".puzzle-status"].map((each) => document.querySelector(each)).concat(rows);
  return {
    hands: [document.querySelector(".hand"), ...rows].map(cards),
    heap: cards(heap),
    top: cards(document.querySelector(".target")),
    marks: labels.map((label) => text("small > span, .puzzle-status > *", label)),
    held: labels.map((label) => Number(text(".price", label))),
    direction: text(".direction"),
    floor: text(".dial .floor"),
    piles: text(".card-pile > :last-child"),
    advice: text(".advice"),
  };
}"""
# No puzzle comes near the turn limit, and each has the default rules, with no trades or places.
NOT_IN_A_PROOF = {"game", "options", "turns"}
ALWAYS = {"to_move": SOLVER, "places": None, "finished": [], "offer": None, "offers_made": 0}


def positions_of(puzzle):
    """Yields the position before each of the solver's moves, against the table's replies."""
    game, turns = Game.from_position(puzzle.position), puzzle.turns
    for move in puzzle.line:
        while game.to_move != SOLVER:
            game.play(best_reply(game.position(), turns)[0])
        yield game.position()
        game.play(move)
        turns -= move.split()[0] in ("play", "pass")


def features_of(puzzle):
    """The fields that are set on the way through a puzzle, each with whom or what it names."""
    found = set()
    for position in positions_of(puzzle):
        for field, value in position.items():
            if field == "direction_cards":
                value = [held > 0 for held in value]
            elif field in ("hands", "pile", "stock", "turns"):
                value = bool(value)
            found.add((puzzle.game, field, str(value)))
    return found


def sample_of_puzzles():
    """A few puzzles that between them have every feature of any, and the fullest of each game."""
    features = {puzzle.id: features_of(puzzle) for puzzle in shipped().values()}
    sample, missing = [], set().union(*features.values())
    for game in GAMES:
        puzzles = (each for each in shipped().values() if each.game == game)
        sample.append(max(puzzles, key=lambda each: len(str(each.position))).id)
    while missing := missing.difference(*(features[each] for each in sample)):
        sample.append(max(features, key=lambda each: len(features[each] & missing)))
    return [shipped()[each] for each in sample]


def notation(name):
    """Turns "Queen of clubs" into "QC", and "Rock 4" into "R4"."""
    if name == "Joker":
        return "JK"
    first, *_of, last = name.split()
    return (
        first[0] + last if last.isdigit() else first[: 2 if first == "10" else 1] + last[0].upper()
    )


def read_fields(screen, game):
    """Turns what READ_POSITION saw into the fields of a position."""

    def cards(labels):
        return [notation(label.split(",")[0]) for label in labels]

    def marked(*words):
        return [at for at, text in enumerate(screen["marks"]) if any(w in text for w in words)]

    fields = {"hands": [sorted(cards(hand)) for hand in screen["hands"]]}
    fields["direction"] = re.match("Going (up|down)", screen["direction"])[1]
    if game != "elevator":
        extra = re.search(r"\+(\d) turn", screen["marks"][SOLVER])
        return fields | {
            "pile": cards(screen["heap"]),
            "passed": marked("passed"),
            "direction_cards": screen["held"],
            "extra_turns": int(extra[1]) if extra else 0,
        }
    return fields | {
        "pile": cards(screen["top"]),
        "stock": cards(screen["heap"]),
        "free": screen["advice"].startswith("Free play"),
        "last_player": next(iter(marked("played last", "stuck")), None),
        "passes": len(marked("passed")),
        "owed": "give" in screen["advice"].lower(),
    }


def fields_that_matter(position):
    assert {field: position.get(field, value) for field, value in ALWAYS.items()} == ALWAYS
    fields = {k: v for k, v in position.items() if k not in NOT_IN_A_PROOF | ALWAYS.keys()}
    fields["hands"] = [sorted(hand) for hand in fields["hands"]]
    if position["game"] == "elevator":
        # Only the top card is ever looked at, and the other givers follow from the seats.
        fields["pile"], fields["owed"] = fields["pile"][-1:], fields["owed"] > 0
        fields["free"] |= fields["pile"] == ["JK"]
    return fields


@pytest.mark.slow
def test_every_field_that_a_shipped_proof_depends_on_can_be_read_off_a_small_screen(visit):
    me, sockets = visit(), []
    me.page.route_web_socket("**/socket*", lambda page: sockets.append(page.connect_to_server()))
    me.page.reload()
    for puzzle in sample_of_puzzles():
        me.page.evaluate("id => location.hash = `puzzle/${id}`", puzzle.id)
        for move, position in zip(puzzle.line, positions_of(puzzle), strict=True):
            wanted = fields_that_matter(position)

            def read(wanted=wanted, game=puzzle.game):
                showing = me.page.locator(".turn-area.yours").count()
                if not showing or sorted(me.hand()) != wanted["hands"][SOLVER]:
                    return None
                return read_fields(me.page.evaluate(READ_POSITION), game)

            for width, height in ((320, 568), (568, 320)):
                me.page.set_viewport_size({"width": width, "height": height})
                with suppress(AssertionError):
                    until(lambda read=read, wanted=wanted: read() == wanted)
                assert read() == wanted, (puzzle.id, move, width)
                expect(me.page.locator(".actions")).to_be_in_viewport(ratio=1)
            command = {"type": "move", "move": move, "version": int(me.version())}
            me.moving(partial(sockets[-1].send, json.dumps(command)))
        me.sees("Solved!")


def test_the_puzzle_of_the_day_leads_to_others_and_leaves_no_table_behind(visit):
    me = visit()
    me.page.get_by_role("link", name="Puzzle of the day").click()
    me.tap("More puzzles")
    me.tile("Elevator Buttons").get_by_role("link", name="Fiendish").click()
    expect(me.page.get_by_role("heading", level=1)).to_have_text("Elevator Buttons")
    expect(me.page.locator(".puzzle-status")).to_contain_text("Fiendish")
    me.page.get_by_role("link", name="Start page").click()
    me.page.wait_for_function("() => sessionStorage['goingup.practice'] === '{}'")
    until(lambda: remembered(me, "tokens") == {})


@pytest.mark.slow
def test_the_days_puzzle_lights_its_day_and_gives_a_line_that_names_no_card(visit, server):
    me = visit(timezone_id="UTC", permissions=["clipboard-read", "clipboard-write"])
    me.page.clock.set_fixed_time("2026-12-30T12:00:00Z")
    # As an earlier release kept them: one solved on its day, and one a day late.
    noon = 1_796_212_800_000  # of 2 December
    earlier = {of_the_day(date(2026, 12, day)).id: noon for day in (1, 2)}
    me.page.evaluate("ids => localStorage['goingup.puzzles'] = JSON.stringify(ids)", earlier)
    me.page.get_by_role("link", name="Puzzle of the day").click()
    assert of_the_day(date(2026, 12, 30)).line == ["pass", "play P2 P3 P7"]
    me.moving(lambda: me.tap("Pass"))
    me.wait_for_turn()
    me.page.reload()  # which is no new try
    me.moving(lambda: me.tap("Start over"))
    me.moving(lambda: me.tap("Pass"))
    me.wait_for_turn()
    me.play("P2", "P3", "P7")

    lit = me.page.locator(".day.solved")
    expect(lit).to_have_text(["2", "30"])
    me.tap("Copy")
    me.sees("Copied.")
    assert me.page.evaluate("navigator.clipboard.readText()") == (
        "Going Up, December 30, 2026: Elevator Buttons, Simple. Solved in 2 tries. "
        f"{server.url}#puzzle/2026-12-30"
    )
    me.page.get_by_role("link", name="December 29, 2026").click()
    expect(me.page.locator(".turn-area.yours")).to_be_visible()

    me.page.goto(f"{server.url}#progress")
    with me.page.expect_download() as download:
        me.tap("Export games")
    me.tap("Start afresh", "Start afresh")
    expect(lit).to_have_count(0)
    me.page.get_by_label("Import games").set_input_files(download.value.path())
    expect(lit).to_have_text(["2", "30"])
    assert remembered(me, "days")["2026-12-30"]["tries"] == 2
