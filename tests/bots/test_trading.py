"""Bots that are made offers, and the scripted opponents that make them."""

import pickle
import random

import pytest
from helpers import floor, lively_move, new_games
from hypothesis import given, settings

from goingup import Game, bots
from goingup.bots.scripted import SCRIPTED
from goingup.bots.scripted.traders import Trader

BARTER = {"barter": True}
EXPERT = bots.get("expert", simulations=200)


def answers(bot, game):
    return {str(bot(game.view(game.to_move), random.Random(seed))) for seed in range(5)}


@settings(max_examples=15)
@given(new_games())
def test_scripted_opponents_play_every_game_and_option_legally(game):
    rng = random.Random(0)
    scripts = [*map(bots.get, SCRIPTED), Trader("unplayable", "any", 1, 2, answers="always")]
    scripts, moves = pickle.loads(pickle.dumps(scripts)), 0
    while game.to_move is not None and (moves := moves + 1) < 100:
        view = game.view(game.to_move)
        for script in scripts:
            game.copy().play(script(view, rng))
        game.play(lively_move(game, rng))
    assert moves > 0


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("trader", "offer 1 S9 for R?"),
        ("dumper", "offer 1 S9 P8 R7 R4 P3 for ??"),
        ("buyer", "offer 1 S9 for D"),
        ("briber", "offer 1 S9 D for R?"),
        ("swapper", "swap 2"),
    ],
)
def test_each_script_plays_its_trick(name, expected):
    hands = "R1 R4 R7 P3 P8 S9|R2 R3 P1 P2 S1|S2 S3"
    game = floor(hands, "R10", direction_cards=[4, 1, 0], options=BARTER)
    assert answers(bots.get(name), game) == {expected}


def test_a_passer_holds_a_single_card_back_and_a_hoarder_its_direction_cards():
    single = floor("P9 S1 S2 R1 R2|R3 R4 S4 S5|P1 P2 P3 P4", "R10")
    assert answers(bots.get("smart"), single) == {"play P9"}
    assert answers(bots.get("passer"), single) == {"pass"}
    stuck = floor("P8 P9 P10 S1 S2|R3 R4 S4 S5|P1 P2 P3 P4", "R1", direction_cards=[1, 0, 0])
    assert answers(bots.get("smart"), stuck) == {"flip"}
    assert answers(bots.get("hoarder"), stuck) == {"pass"}


def test_smart_counts_what_the_maker_gains():
    game = floor("R1 R2 R3 R4 P1 P2 P3|R5 R6 P8 P9|S1 S2", options=BARTER)
    game.play("offer 1 R1 R2 R3 R4 for P? P?")  # each would be left with one suit
    assert answers(bots.get("smart"), game) == {"decline"}


def test_a_trader_cannot_fleece_two_experts():
    expert, won = bots.get("expert", simulations=30), 0
    for number in range(15):
        game = Game("eleventh-floor", 3, seed=number // 3, barter=True)
        rng, trader = random.Random(number), number % 3
        while (seat := game.to_move) is not None:
            game.play((bots.get("trader") if seat == trader else expert)(game.view(seat), rng))
        won += game.places[trader] == 1
    assert won <= 5


@pytest.mark.parametrize("bot", [bots.get("smart"), EXPERT])
def test_a_good_trade_is_taken(bot):
    game = Game("eleventh-floor", 3, seed=1, first=0, barter=True, head_start=[3])
    game.play("offer 1 D D D for ??")
    assert {answer.split()[0] for answer in answers(bot, game)} == {"accept"}


def test_expert_makes_offers_too():
    game = floor("P9 S1 S2|R3 R4 R5|P1 P2", "S8 S7", options=BARTER)
    assert answers(EXPERT, game) == {"pass", "offer 1 P9 for R?"}
