"""Elevator Buttons with the higher cards left out."""

import random

import pytest

from goingup import FormatError, Game, bots
from goingup.bots.registry import BOTS
from goingup.bots.scripted import SCRIPTED
from goingup.formats.options import Rules
from goingup.game.game import sight_at
from goingup.rules.floor import sums
from goingup.words.manual import sections

BUTTONS = "elevator-buttons"


@pytest.mark.parametrize(("players", "decks"), [(2, 1), (4, 1), (8, 2), (12, 3)])
@pytest.mark.parametrize("top_rank", [4, 7, 10])
def test_every_card_up_to_it_is_dealt_and_no_other(top_rank, players, decks):
    hands = Game(BUTTONS, players, seed=1, top_rank=top_rank).position()["hands"]
    deck = [f"{suit}{rank}" for suit in "RPS" for rank in range(1, top_rank + 1)]
    assert sorted(card for hand in hands for card in hand) == sorted(deck * decks)
    assert min(map(len, hands)) >= 3


@pytest.mark.parametrize(
    ("game", "top_rank", "why"),
    [
        (BUTTONS, 3, "top_rank must be a whole number from 4 to 10"),
        (BUTTONS, 11, "top_rank must be a whole number from 4 to 10"),
        ("eleventh-floor", 5, "not an option of Eleventh Floor"),
        ("elevator", 5, "not an option of Elevator"),
    ],
)
def test_a_bad_value_is_named(game, top_rank, why):
    with pytest.raises(FormatError, match=why):
        Game(game, top_rank=top_rank)


def test_a_position_cannot_hold_a_card_that_is_left_out():
    position = {"game": BUTTONS, "options": {"top_rank": 4}, "hands": [["R4"], ["P5"]]}
    with pytest.raises(FormatError, match="P5 is not in the deck: top_rank leaves it out"):
        Game.from_position(position)


def test_a_bot_expects_no_card_that_is_left_out():
    game = Game(BUTTONS, 2, seed=2, top_rank=5)
    mine, theirs = sight_at(game, 0), sight_at(game, 1)
    for suit in range(3):
        assert mine.board.unseen_in(suit, mine.hand) == theirs.hand.of_suit(suit)
    assert sums.sum_of(sums.whole_suit(3, 4)) == 30


def test_the_rules_card_names_the_deck():
    card = {each.heading: each for each in sections(Rules(BUTTONS, 2, {"top_rank": 4}))}
    assert "1 to 4 in Rock" in card["Set up"].text
    assert card["Set up"].options == ("top_rank",)
    assert "Ace to 4" in card["The deck"].text


@pytest.mark.parametrize("name", [*BOTS, *SCRIPTED])
def test_every_bot_finishes_a_game(name):
    bot = bots.get(name, simulations=20) if name == "expert" else bots.get(name)
    for players in (2, 5):
        game, rng = Game(BUTTONS, players, seed=3, top_rank=4, turn_limit=40), random.Random(3)
        while game.to_move is not None:
            game.play(bot(game.view(game.to_move), rng))
        assert 1 in game.places


def test_the_rules_cards_examples_are_in_the_smallest_deck():
    found = [each for section in sections(Rules(BUTTONS, 2, {})) for each in section.examples]
    assert (
        max(int(card[1:]) for top, played, *_ in found for card in f"{top} {played}".split()) == 4
    )
