"""`smart` and `expert`."""

import pickle
import random

import pytest
from helpers import GAMES, elevator, floor, lively_move, new_games, play
from hypothesis import given, settings

from goingup import FormatError, Game, bots
from goingup.bots.heuristics.policy import play_out
from goingup.bots.registry import POLICIES
from goingup.bots.search.analysis import Analysis
from goingup.bots.search.limit import SearchLimit
from goingup.formats.options import Rules
from goingup.game.view import sight_of
from goingup.knowledge.inferences import inferences_of
from goingup.rules.cards import PILATCH_DECK
from goingup.rules.dealing import deal, full_deck
from goingup.rules.dice import Dice

SMART = bots.get("smart")
BARTER = {"barter": True}


def moves(bot, game, times=20):
    rng, view = random.Random(0), game.view(game.to_move)
    return {str(bot(view, rng)) for _ in range(times)}


@settings(max_examples=40)
@given(new_games())
def test_they_play_every_game_and_option_legally(game):
    rng, expert = random.Random(0), bots.get("expert", simulations=12)
    for _ in range(150):
        if game.to_move is None:
            break
        view = game.view(game.to_move)
        _, _, board, hand, _ = sight_of(view)
        code = POLICIES["smart"].choose(board, hand, Dice(rng.getrandbits(128)))
        assert board.refusal(hand, board.decode(code)) is None
        assert board.encode(board.decode(code)) == code
        roll = rng.random()
        game.play(
            lively_move(game, rng) if roll < 0.5 else (SMART if roll < 0.9 else expert)(view, rng)
        )


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        (elevator("6S 6H|KD|KH", "5H"), "play 6S 6H"),
        (elevator("6S 6H 7S JK 3D|KD 2C 2D 3C|KH 4C 4D 4S", "5H"), "play 6S 6H"),
        (elevator("6S KS 3D 4D 8H|KD 2C 2D 3C|KH 4C 4S 5C", "5H"), "play 6S"),
        (elevator("6H 6S 9D JK|KD|KH", "5H", owed=1, last_player=2), "give 9D"),
        (floor("R9|P1 P2", "S5", direction_cards=[1, 0]), "flip"),
        (floor("S1|P1 P3", "P2 S5", direction_cards=[2, 0]), "bury"),
        (floor("R4 P3|P1 P2", "S5", direction_cards=[3, 0]), "extra"),
        (floor("P3 P4 P5 P6 S1 S2 S3|R1 R2 R3|P1", "S5", direction_cards=[4, 0, 0]), "swap 2"),
        (floor("S3 S4|P1 P3", "P2 S5", direction_cards=[5, 0]), "scatter"),
        (
            floor("|P1|P2 P3", direction_cards=[1, 0, 0], finished=[0], options={"party": 1}),
            "donate 2",
        ),
    ],
)
def test_smart(game, expected):
    assert moves(SMART, game) == {expected}


@pytest.mark.parametrize(
    ("offer", "expected"),
    [
        ("offer 1 R1 for S?", "accept S9"),
        ("offer 1 R1 P1 for R?", "decline"),
        ("offer 1 R1 R2 P1 P2 for S?", "decline"),
    ],
)
def test_smart_accepts_only_a_trade_that_helps(offer, expected):
    game = floor("R1 R2 P1 P2 P3|R3 R4 S9|P9 P10", options=BARTER)
    game.play(offer)
    assert moves(SMART, game) == {expected}


def test_smart_now_and_then_offers_a_trade_and_only_one_a_turn():
    game = floor("P9 S1 S2|R3 R4 R5|P1 P2", "S8 S7", options=BARTER)
    assert moves(SMART, game) == {"pass", "offer 1 P9 for R?"}
    play(game, "offer 1 P9 for R?", "decline")
    assert moves(SMART, game) == {"pass"}


def test_smart_uses_all_five_powers_and_trades_in_real_games():
    verbs, rng = set(), random.Random(0)
    for seed in range(150):
        game = Game("eleventh-floor", 2 + seed % 2, seed=seed, barter=True)
        while game.to_move is not None:
            game.play(move := SMART(game.view(game.to_move), rng))
            verbs.add(move.verb)
    assert verbs >= {"flip", "bury", "extra", "swap", "scatter", "offer", "accept", "decline"}


def test_a_pass_casts_doubt_on_the_cards_that_could_have_been_played():
    game = floor("S5 S1|P1 P2 P3 P4|P5 P6 P7 P8", "P10")
    play(game, "S5", "pass")
    sight = sight_of(game.view(0))
    dealer = inferences_of(sight).dealer(sight.board, Dice(1))
    worlds = [dealer.deal().hands for _ in range(2000)]
    rock_3 = PILATCH_DECK[2]
    passer, other = (sum(hands[seat].count(rock_3) for hands in worlds) for seat in (1, 2))
    assert 0 < passer < other / 3


def wins(bot, others, name, players, games):
    won = 0
    for number in range(games):
        game, rng = Game(name, players, seed=number // players, first=0), random.Random(number)
        while (seat := game.to_move) is not None:
            game.play((bot if seat == number % players else others)(game.view(seat), rng))
        won += game.places[number % players] == 1
    return won / games


@pytest.mark.parametrize("name", GAMES)
def test_smart_beats_greedy(name):
    assert wins(SMART, bots.get("greedy"), name, 2, 300) > 0.56


def test_smart_tells_apart_sums_that_are_far_apart():
    rocks = "R1 R1 R4 R4 R7 R7 R8 R8 R9 R9 R5 R10"  # 73 in all, which is 11 and 62
    game = floor(f"{rocks} P1 S1|P2 P3|P4 P5|P6 P7|P8 P9", "S3", direction="up")
    (move,) = moves(SMART, game)
    game.play(move)
    assert game.view(0).direction_cards[0] == 1


def test_smart_finishes_the_longest_games():
    for seed in range(10):
        rules = Rules("elevator-buttons", 12, {"party": True}).board_options
        dice, deck = Dice(seed << 100), full_deck(rules)
        dice.shuffle(deck)
        play_out(state := deal(rules, 12, 0, deck), POLICIES["smart"], dice)
        assert state.board.played_out()


def million_plays():
    rocks = " ".join(f"R{rank}" for rank in [*range(1, 11)] * 3)
    return floor("|".join([f"{rocks} P9", *(f"P{rank} S{rank}" for rank in range(1, 9))]))


@pytest.mark.parametrize(
    "game",
    [
        million_plays(),
        Game("elevator", first=0, seed=1),
        Game("elevator-buttons", 2, first=0, seed=1),
    ],
)
def test_expert_keeps_to_its_simulations(game):
    analysis = Analysis(game.view(0), random.Random(0), SearchLimit(50, 0.0))
    (code,) = analysis.best(1, 1.0)
    assert analysis.budget.spent <= 50
    assert code in analysis.moves


def test_with_no_time_at_all_expert_still_moves():
    game = million_plays()
    assert bots.get("expert", seconds=1e-9)(game.view(0), random.Random(0)) in game.legal_moves


def test_a_timed_expert_takes_as_long_over_a_forced_pass(monkeypatch):
    slept = []
    monkeypatch.setattr("time.sleep", slept.append)
    move = bots.get("expert", seconds=1000)(elevator("2H|KD", "5H").view(0), random.Random(0))
    assert str(move) == "pass"
    assert 0 < sum(slept) <= 1000


@pytest.mark.parametrize("name", GAMES)
def test_bots_pickle_and_repeat(name):
    view = Game(name, 3, seed=1, first=0).view(0)
    for bot in (SMART, bots.get("expert", simulations=100)):
        copy, same = pickle.loads(pickle.dumps((bot, view)))
        assert copy(same, random.Random(5)) == bot(view, random.Random(5))


@pytest.mark.parametrize(
    ("name", "budget", "cause"),
    [
        ("expert", {"simulations": 0}, "simulations must be a whole number"),
        ("expert", {"simulations": "many"}, "simulations must be a whole number"),
        ("expert", {"seconds": 0}, "seconds must be a number above 0"),
        ("expert", {"seconds": float("nan")}, "seconds must be a number above 0"),
        ("expert", {"seconds": "1"}, "seconds must be a number above 0"),
        ("smart", {"seconds": 1}, "Only expert"),
    ],
)
def test_a_bad_budget_is_refused(name, budget, cause):
    with pytest.raises(FormatError, match=cause):
        bots.get(name, **budget)
