"""Crowded tables on the smallest phones, and unusual screens."""

import pytest
from helpers import position
from playwright.sync_api import expect

SMALL = pytest.mark.parametrize("size", [(320, 568), (568, 320)], ids=str)
CARDS = [f"{suit}{rank}" for suit in "RP" for rank in range(1, 11)] * 3
NAMES = ["Ann", "Maximilian", "Maximiliane", "Maria Garcia", "Maria Lopez", "Margarethe", "Yusuf"]
NAMES += ["Yasmin", "Christopher Robin", "Christopher Wren", "Li", "Bartholomew"]
TARGET = "S1 S2 S3 S4 S6 S8 S10 S10 S10"
# What can be read of some text: the letters that lie whole within all that clips them.
LEGIBLE = """element => {
  const walk = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  let seen = "";
  while (walk.nextNode()) for (let at = 0; at < walk.currentNode.length; at++) {
    const range = new Range();
    range.setStart(walk.currentNode, at);
    range.setEnd(walk.currentNode, at + 1);
    const {left, right, top, height} = range.getBoundingClientRect();
    const holder = walk.currentNode.parentElement;
    const shows = (x) => holder.contains(document.elementFromPoint(x, top + height / 2));
    if (right > left && shows(left + 1) && shows(right - 1)) seen += walk.currentNode.data[at];
  }
  return seen;
}"""


def crowd(held, **fields):
    hands = "|".join([" ".join(CARDS[:held]), *CARDS[40:51]])
    options = {"barter": True, "party": True}
    return position("eleventh-floor", hands, TARGET, **{"options": options} | fields)


def in_view(me, *parts):
    for part in parts:
        for each in me.page.locator(part).all() or [me.page.locator(part)]:
            expect(each).to_be_in_viewport(ratio=0.99)


def legible(me, part):
    return [each.evaluate(LEGIBLE) for each in me.page.locator(part).all()]


@SMALL
def test_twelve_names_a_nine_card_target_and_forty_cards_can_all_be_read(visit, server, size):
    code, tokens = server.rig(crowd(40), *NAMES)
    ann = visit(code, tokens[0], size=size)
    expect(ann.page.locator(".hand button")).to_have_count(40)
    in_view(ann, ".direction", ".actions button", ".hand button")
    names = legible(ann, ".seat .name")
    assert len(set(names)) == 12
    assert all(len(seen) >= min(len(name), 7) for seen, name in zip(names, NAMES, strict=True))
    assert "".join(legible(ann, ".target")).replace(" ", "") == "123468101010"


def test_five_cards_fan_out_and_a_request_for_a_seat_covers_and_moves_nothing(visit, server):
    start = position("elevator-buttons", "R1 R2|P1 P2", "P9 S4 S6 S7 S10 S9")
    code, tokens = server.rig(start, "Ann", "Bo")
    ann = visit(code, tokens[0])
    expect(ann.page.locator(".stage .card")).to_have_count(5)  # and no second picture of the pile
    uncovered = ann.page.locator(".target .index").evaluate_all(
        """ranks => ranks.filter(rank => {
          const {right, top, height} = rank.getBoundingClientRect();
          return rank.parentElement.contains(document.elementFromPoint(right, top + height / 2));
        }).map(rank => rank.textContent)"""
    )
    assert uncovered == ["4", "6", "7", "10", "9"]
    assert ann.page.locator(".target .card").first.bounding_box()["width"] > 40
    assert ann.page.locator("header h1").bounding_box()["height"] < 24  # one line

    controls = ann.page.locator("header :is(a, button), .turn-area button")
    before = [each.bounding_box() for each in controls.all()]
    server.client(code).do("ask-for-seat", player=1)
    ann.sees("Someone asks for a seat")
    assert [each.bounding_box() for each in controls.all()] == before
    ann.tap("Turn the sound off", "This table")
    expect(ann.page.get_by_label("Language")).not_to_be_focused()
    ann.page.get_by_label("Language").select_option("de")
    ann.sees("Abwärts")


def test_each_of_forty_cards_can_be_read_and_tapped_on_a_320_pixel_screen(visit, server):
    hands = "|".join([" ".join(CARDS[:40]), "S1", "S2", "S3", "S4"])
    start = position("eleventh-floor", hands, "S5 S6 S7 S8", options={"barter": True})
    code, tokens = server.rig(start, "Ann", *[None] * 4)
    ann = visit(code, tokens[0], size=(320, 568))
    expect(ann.page.locator(".hand button")).to_have_count(40)
    faults = ann.page.locator(".hand button").evaluate_all(
        """cards => cards.filter(card => {
          const {x, y, width, height} = card.getBoundingClientRect();
          const index = parseFloat(getComputedStyle(card.querySelector(".index")).fontSize);
          const hit = document.elementFromPoint(x + width / 2, y + height / 2);
          return width < 32 || height < 32 || index < 16 || !card.contains(hit);
        }).map(card => card.ariaLabel)"""
    )
    assert faults == []
    in_view(ann, ".target .card", ".direction", ".actions .primary", ".hand")


@SMALL
def test_the_longest_offer_leaves_forty_cards_in_view(visit, server, size):
    hands = "|".join([" ".join(CARDS[:40]), "S1 S2 S3 S5 S7 S9", *CARDS[40:50]])
    offer = {"from": 1, "to": 0, "give": ["S1", "S2", "S3", "S5", "S7"]}
    start = position("eleventh-floor", hands, "S4", to_move=1, options={"barter": True})
    code, tokens = server.rig(start, *NAMES)
    ann = visit(code, tokens[0], size=size)
    server.client(code, tokens[1]).move(f"offer 0 {' '.join(offer['give'])} for ?? R? P? ?7 R9")
    ann.sees("Choose what to hand over")
    in_view(ann, ".actions button", ".hand button", ".target")
    assert "Rock9" in legible(ann, ".news")[0].replace(" ", "")


@SMALL
def test_a_donor_among_twelve_can_see_done(visit, server, size):
    start = crowd(0, finished=[0], direction_cards=[2] + [0] * 11)
    code, tokens = server.rig(start, *NAMES)
    ann = visit(code, tokens[0], size=size)
    ann.sees("You are out")
    in_view(ann, ".actions button")
    ann.moving(lambda: ann.tap("Donate", "Bartholomew"))
    ann.moving(lambda: ann.tap("Done"))
    assert server.moves(code) == ["donate 11", "done"]


@SMALL
@pytest.mark.slow
def test_the_result_shows_all_twelve_places(visit, server, size):
    code, tokens = server.rig(crowd(1, options={}), *NAMES)
    ann = visit(code, tokens[0], size=size)
    ann.play("R1")
    in_view(ann, ".result tbody tr", ".result .button", ".result .links > *")
    assert len(set(legible(ann, ".result .name"))) == 12


def test_with_large_text_the_result_is_not_printed_over_the_dial(visit, server):
    code, tokens = server.rig(position("elevator", "6S|7H|8H|9H", "5H"), "Ann", None, None, None)
    ann = visit(code, tokens[0])
    ann.page.evaluate("document.documentElement.style.fontSize = '200%'")
    ann.play("6S")
    stage, result = (ann.page.locator(part).bounding_box() for part in (".stage", ".result"))
    assert stage["y"] + stage["height"] <= result["y"]
    ann.tap("Rematch")


def test_in_forced_colours_cards_have_edges_and_the_turn_and_a_dead_button_show(visit, server):
    code, tokens = server.rig(position("elevator", "6S 2H|7H", "5H"), "Ann", "Bo")
    ann = visit(code, tokens[0], forced_colors="active")
    expect(ann.page.locator(".hand .face").first).to_have_css("border-top-style", "solid")
    expect(ann.page.locator(".seat.turn")).to_have_css("outline-style", "solid")
    expect(ann.button("Play")).to_have_css("border-top-style", "dashed")
    ann.choose("6S")
    expect(ann.button("Play")).to_have_css("border-top-style", "solid")


def test_a_television_fills_its_screen(visit, server):
    code, _ = server.rig(position("elevator", "6S 2H|7H", "5H"), "Ann", "Bo")
    television = visit(f"watch/{code}", size=(1920, 1080))
    assert television.page.locator(".dial").bounding_box()["height"] > 1080 / 3
    expect(television.page.locator(".seat").first).to_have_css("font-size", "28.782px")
