"""The networks, the tree, and what more thought buys."""

import importlib.util
import random
import zlib
from importlib.resources import files

import pytest
from helpers import GAMES, ROOT, floor

from goingup import Game, bots
from goingup.bots.evaluation.evaluator import Evaluator
from goingup.bots.evaluation.network import ONE, OUTPUT_ONE, UNITS, ZERO, Network
from goingup.bots.search.networks import network_name, shipped_network
from goingup.bots.search.tree import Tree
from goingup.formats.cards import NAMES
from goingup.formats.position import read_position
from goingup.rules.cards import PILATCH_DECK
from goingup.rules.dice import Dice


def states_of(game, rng):
    while game.to_move is not None:
        yield read_position(game.position())[1]
        game.play(bots.get("greedy")(game.view(game.to_move), rng))


@pytest.mark.parametrize("players", [2, 3, 12])
@pytest.mark.parametrize("name", GAMES)
def test_packed_sums_equal_the_plain_arithmetic(name, players):
    network = network_name(name, players)
    packed = files("goingup.bots.evaluation").joinpath(f"weights/{network}.bin").read_bytes()
    weights = [byte - ZERO for byte in zlib.decompress(packed)]
    for state in list(states_of(Game(name, players, seed=1), random.Random(0)))[:-3:4]:
        evaluator = Evaluator(state.board, shipped_network(network), Dice(0))
        evaluator.forward.seen = seen = []
        odds = evaluator.odds(state, state.board.to_move, state.hands[state.board.to_move])
        levels = [sum(weights[UNITS * (1 + at) + unit] for at in seen) for unit in range(UNITS)]
        fired = [min(max(level / ONE, 0), 1) ** 2 for level in levels]
        plain = sum(w * each for w, each in zip(weights, fired, strict=False)) / OUTPUT_ONE
        assert odds == pytest.approx(plain) or not seen
        assert seen == sorted(set(seen))


def test_two_ways_to_one_position_share_a_node():
    def state_after(*moves):
        game = floor("R1 R2|P1 P2", "P3 S5", direction_cards=[4, 0])
        for move in moves:
            game.play(move)
        return read_position(game.position())[1]

    start = state_after()
    network = shipped_network("eleventh-floor-two")
    tree = Tree(Evaluator(start.board, network, Dice(0)), Dice(0))
    node = tree.node_at(state_after("flip", "bury"))
    assert tree.node_at(state_after("bury", "flip")) is node
    assert tree.node_at(state_after("bury")) is not node


def small_duel(seed):
    """Two small hands, with every other card in the pile."""
    deck = [NAMES[card] for card in PILATCH_DECK]
    random.Random(seed).shuffle(deck)
    hands = f"{' '.join(deck[:3])}|{' '.join(deck[3:6])}"
    return floor(
        hands, " ".join(deck[6:]), direction_cards=[seed % 5, 1], options={"turn_limit": 5}
    )


@pytest.mark.parametrize("seed", range(15))
def test_short_endgames_are_solved_as_brute_force_solves_them(seed):
    game = small_duel(seed)
    truth = {move: forces_a_win(after(game, move)) for move in game.legal_moves}
    hints = bots.hint(game.view(0), random.Random(0), simulations=20_000, count=100)
    assert {each.move: (each.chance, each.margin) for each in hints} == {
        move: (won, 0) for move, won in truth.items()
    }
    assert truth[bots.get("expert")(game.view(0), random.Random(0))] == any(truth.values())


def test_a_loss_is_proved_only_against_every_play():
    """Of the 127 answers to a Scissors, the tree first samples a few."""
    pile = "R8 R9 R10 P3 P4 P5 P6 P7 P8 P9 S2 S3 S4 S5 S6 S7 S8 S9 S10 P2"
    hands = "S1 P1|R1 R2 R3 R4 R5 R6 R7 P10"
    game = floor(hands, pile, options={"turn_limit": 3}, direction_cards=[1, 0], direction="up")
    for hint in bots.hint(game.view(0), random.Random(0), simulations=2000, count=10):
        then = game.copy()
        then.play(hint.move)
        assert (hint.chance, hint.margin) == (forces_a_win(then), 0)


def forces_a_win(game):
    """For seat 0, by trying everything through the public interface."""
    if game.to_move is None:
        return game.places[0] == 1
    outcomes = (forces_a_win(after(game, move)) for move in game.legal_moves)
    return any(outcomes) if game.to_move == 0 else all(outcomes)


def after(game, move):
    game = game.copy()
    game.play(move)
    return game


def test_more_thought_wins():
    quick, slow, won = bots.get("expert", simulations=2), bots.get("expert", simulations=200), 0
    for number in range(12):
        game, rng = Game("eleventh-floor", 2, seed=number // 2), random.Random(0)
        while (seat := game.to_move) is not None:
            game.play((slow if seat == number % 2 else quick)(game.view(seat), rng))
        won += game.places[number % 2] == 1
    assert won >= 10


def test_the_last_two_experts_of_a_party_do_not_hold_each_other_off_for_ever():
    expert, rng = bots.get("expert", simulations=30), random.Random(0)
    for seed in range(3):
        game = Game("elevator-buttons", 3, seed=seed, party=True)
        while (seat := game.to_move) is not None:
            view = game.view(seat)
            game.play((expert if view.finished else bots.get("greedy"))(view, rng))
        assert len(game.view(None).finished) == 2


@pytest.mark.slow
def test_training_teaches_a_network_to_tell_who_is_ahead():
    spec = importlib.util.spec_from_file_location("train", ROOT / "tools" / "train.py")
    spec.loader.exec_module(tool := importlib.util.module_from_spec(spec))
    network = Network(tool.train("elevator-two", rounds=6, seed=0))
    position = {"game": "elevator", "pile": ["5H"], "stock": ["2C", "3C", "4C"]}
    hands = [["KS"], ["3D", "4H", "6D", "7H", "8D", "9H", "10D", "JH"]]
    state = read_position(position | {"hands": hands})[1]
    assert Evaluator(state.board, network, Dice(0)).chances(state)[0] > 0.6
