import random

import pytest
from helpers import GAMES, elevator, floor

from goingup import Game, bots
from goingup.table.api.info import info_frame

GENTLE = bots.get("gentle")


def choice(game):
    return str(GENTLE(game.view(game.to_move), random.Random(0)))


def total(move):
    return sum(card.rank for card in move.cards)


def test_it_adds_cards_up_only_as_far_as_ten_unless_that_goes_out():
    assert choice(floor("P2 P3 P4 P5 S1|R1", "R7", direction="up")) == "play P2 P5"
    assert choice(floor("P8 P9 S1|R1", "R10", direction="up")) == "pass"
    assert choice(floor("P8 P9|R1", "R10", direction="up")) == "play P8 P9"


def test_in_elevator_it_plays_a_set_only_to_go_out():
    assert choice(elevator("6S 6H 2D|3C", "5H")) == "play 6S"
    assert choice(elevator("6S 6H|3C", "5H")) == "play 6S 6H"


@pytest.mark.parametrize("name", GAMES)
def test_it_goes_out_when_it_can_and_never_passes_over_a_plain_play(name):
    options = {"party": True} if name == "eleventh-floor" else {}
    for seed in range(6):
        game, rng = Game(name, 2 + seed % 3, seed=seed, **options), random.Random(seed)
        while game.to_move is not None:
            view = game.view(game.to_move)
            move, plays = GENTLE(view, rng), [each for each in view.legal_moves if each.cards]
            if any(len(each.cards) == len(view.hand) for each in plays):
                assert len(move.cards) == len(view.hand)
            elif any(len(each.cards) == 1 for each in plays):
                assert len(move.cards) == 1
            else:
                small = min((total(each) for each in plays if total(each) <= 10), default=0)
                assert total(move) == small
            game.play(move)


def test_it_is_the_first_level_at_a_table():
    assert info_frame([], 0)["levels"] == ["gentle", "easy", "medium", "hard"]
