"""A table for a child who cannot read: a sum with every move, and a few words at a time."""

import json
import re

import pytest
from helpers import position

from goingup import FormatError


def childs_table(top, top_rank=4, **more):
    code, token = top.new_table(child=True, options={"top_rank": top_rank}, **more)
    return code, top.client(code, token)


def from_position(top, start):
    return top.client(*top.new_table(child=True, position=start))


def at(top, hands, pile, top_rank=4, direction="down"):
    start = position("elevator-buttons", hands, pile, direction=direction)
    return from_position(top, start | {"options": {"top_rank": top_rank}})


def sum_asked(child, move):
    cards = child.game["child"]["sums"].get(move, move.split()[1:])
    assert len(cards) > 1
    return sum(int(card[1:]) for card in cards)


def easiest_move(child):
    singles = [move for move in child.game["child"]["sums"] if move != "pass"]
    lit = child.game["controls"]["cards"]
    return singles[0] if singles else " ".join(["play", *lit]) if lit else "pass"


def test_one_request_sets_everything_whatever_else_is_asked(top):
    code, child = childs_table(top, bots=["hard", "hard"], counting=False, clock=30, match=3)
    settings = child.table["settings"]
    assert [each["level"] for each in child.table["players"]] == [None, "gentle"]
    assert (settings["game"], settings["options"]) == ("elevator-buttons", {"top_rank": 4})
    assert (settings["counting"], settings["clock"], settings["match"]) == (True, 0, 0)
    assert top.client(code).refused == "table-locked"
    for kind, fields in [
        ("settings", {"counting": False}),
        ("set-option", {"name": "top_rank", "value": 10}),
        ("add-bot", {"level": "hard"}),
        ("add-person", {"name": "Bo"}),
    ]:
        assert child.ask(kind, **fields)["code"] == "for-a-child"
    top.restart()
    assert top.summary(code, child.token)["child"]
    assert top.client(code, child.token).table["child"]


@pytest.mark.parametrize(("top_rank", "largest"), [(4, 10), (5, 15), (10, 55)])
def test_no_move_is_made_without_its_sum_and_none_is_too_large(top, top_rank, largest):
    _, child = childs_table(top, top_rank)
    for _game in range(2):
        top.wait(1)
        while not child.game["board"]["places"]:
            assert child.game["child"]["largest_sum"] == largest
            assert len(child.game["advice"].split()) <= 4
            move = easiest_move(child)
            right = sum_asked(child, move)
            assert right <= largest
            assert child.ask("move", move=move)["code"] == "say-the-sum"
            assert child.ask("move", move=move, sum=right + 1)["code"] == "wrong-sum"
            child.do("move", move=move, sum=right)
            top.wait(1)
        child.do("deal")


@pytest.mark.parametrize(
    ("top_rank", "pile", "sums"),
    [
        (4, "P1 S4", {"pass": ["P1", "S4"], "play R2": ["R2", "S4"]}),
        (4, "S4", {"pass": ["S4", "S4"], "play R2": ["R2", "S4"]}),
        (4, "", {"play R2": ["R2", "R2"], "play P3": ["P3", "P3"]}),
        (5, "R1 P5 S4", {"pass": ["R1", "P5", "S4"], "play R2": ["R2", "P5", "S4"]}),
        (10, "R1 P5 S9", {"pass": ["R1", "S9"], "play R2": ["R2", "S9"]}),
    ],
)
def test_one_card_is_added_to_the_top_of_the_pile_or_doubled(top, top_rank, pile, sums):
    assert at(top, "R2 P3|P2 S1", pile, top_rank).game["child"]["sums"] == sums


def test_a_choice_that_will_not_do_gets_a_picture_and_no_sum(top):
    def shown(child, move):
        prompt = child.do("preview", move=move)["prompt"]
        assert child.ask("move", move=move)["message"] == prompt["text"]
        return prompt["picture"], prompt["text"]

    up = at(top, "R1 R3 P3|P2 S1", "S4", direction="up")
    assert shown(up, "R3") == ("more", "One more card!")
    assert shown(up, "P3") == ("up", "Rock: 4 or more.")
    assert "sum" not in up.do("preview", move="R1 R3")
    assert shown(at(top, "R2 R3|P2 S1", "S4"), "R2 R3") == ("fewer", "That is too much!")
    stuck = at(top, "R1 R2|P2 S1", "S4", direction="up")
    assert stuck.game["controls"]["cards"] == []
    assert shown(stuck, "R1") == ("take", "Take a card.")


def test_the_lesson_asks_sums_has_no_hard_words_and_is_won(top):
    _, child = childs_table(top, lesson=True)
    assert child.ask("move", move="R3", sum=6)["message"] == "Follow the hand."
    while not child.game["board"]["places"]:
        move = child.game["lesson"]["move"]
        assert child.game["child"]["prompt"]["text"] == child.game["lesson"]["tip"]
        assert child.ask("move", move=move)["code"] == "say-the-sum"
        child.do("move", move=move, sum=sum_asked(child, move))
        top.wait(1)
    assert child.game["board"]["places"] == [1, 2]
    said = json.dumps(
        [
            (frame["advice"], frame["board"]["dial"], [each["text"] for each in frame["events"]])
            for frame in child.of_type("game")
        ]
    )
    assert not re.search(r"lead|suit|target", said, re.IGNORECASE)


@pytest.mark.parametrize(
    "start",
    [
        position("elevator", "6S 2C|7H", "5H"),
        position("elevator-buttons", "R1|R1|R2|R2|R3", ""),
    ],
)
def test_a_position_whose_sums_could_not_be_kept_small_is_refused(top, start):
    with pytest.raises(FormatError, match="Elevator Buttons with one deck"):
        from_position(top, start)
