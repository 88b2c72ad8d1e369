"""The bots and the coach never peek, and choose alike in both builds."""

import random
import re
import subprocess
import sys

import pytest
from helpers import GAMES, ROOT, lively_move

from goingup import FormatError, Game, bots
from goingup.bots.coach.advice import advise
from goingup.bots.coach.causes.comparison import Comparison
from goingup.bots.coach.review import Decision, judge
from goingup.bots.search.analysis import Analysis
from goingup.bots.search.limit import SearchLimit
from goingup.rules import hand
from goingup.words.voice import Voice


def twin_of(game, rng):
    """The same moves, with the cards that the mover never saw shuffled among their places."""
    view, now = game.view(game.to_move), game.position()
    seen = {str(item) for event in view.events for item in (*event.cards, *event.want)}
    unseen = sorted(
        {card for cards in (*now["hands"], now.get("stock", [])) for card in cards} - seen
    )
    renamed = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))
    try:
        return Game.from_record(re.sub(r"\w+", lambda w: renamed.get(w[0], w[0]), game.record()))
    except FormatError:
        return None  # somebody's forced pass or accept has become illegal


def all_that_is_said(game):
    view = game.view(game.to_move)
    return (
        bots.get("smart")(view, random.Random(1)),
        bots.get("expert", simulations=30)(view, random.Random(1)),
        bots.hint(view, random.Random(1), simulations=30),
        judge(Decision(1, view, view.legal_moves[0]), random.Random(1), simulations=30),
        Game.from_view(view, random.Random(1)).position(),
        advise(view, random.Random(1), Voice(), simulations=30),
    )


def cause_of_the_worst_move(game):
    view = game.view(game.to_move)
    analysis = Analysis(view, random.Random(1), SearchLimit(30, 0))
    better, *_others, worst = analysis.moves
    return Comparison(analysis, worst, better).cause(0.05)


@pytest.mark.parametrize("name", GAMES)
def test_twin_games_give_the_same_moves_hints_reviews_and_samples(name):
    options = {"barter": True, "power_costs": [1] * 5} if name == "eleventh-floor" else {}
    rng, compared, explained = random.Random(0), 0, 0
    for seed in range(10):
        game = Game(name, 3 + seed % 4, seed=seed, **options)
        for _ in range(seed + 1):
            game.play(lively_move(game, rng))
        twin = twin_of(game, rng) if game.to_move is not None else None
        if twin is not None:
            assert twin.position() != game.position()
            assert all_that_is_said(twin) == all_that_is_said(game)
            compared += 1
            if len(game.legal_moves) > 3 and explained < 2:
                cause = cause_of_the_worst_move(game)
                assert cause_of_the_worst_move(twin) == cause
                explained += cause is not None
    assert compared >= 4
    assert explained


SEEDED_MOVES = """
import random, sys
sys.path[:0] = sys.argv[1:]
from goingup import Game, bots
from goingup.rules import hand
print(hand.__file__.endswith(".py"))
rng, smart, expert = random.Random(0), bots.get("smart"), bots.get("expert", simulations=12)
for name in ("elevator", "eleventh-floor", "elevator-buttons"):
    for players in (2, 3, 9):
        options = {"barter": 1, "party": 1, "turn_limit": 40} if "floor" in name else {}
        game = Game(name, players, seed=players, **options)
        print(bots.hint(game.view(game.to_move), rng, simulations=6))
        for number in range(80):
            if game.to_move is not None:
                game.play((smart if number % 13 else expert)(game.view(game.to_move), rng))
        print(game.record())
"""


@pytest.mark.skipif(
    hand.__file__.endswith(".py"),
    reason="The compiled build is not installed; it needs a C compiler.",
)
def test_both_builds_make_the_same_seeded_choices():
    compiled, pure = (
        subprocess.check_output([sys.executable, "-c", SEEDED_MOVES, *path], text=True)
        for path in ([], [ROOT / "src"])
    )
    assert (compiled.split()[0], pure.split()[0]) == ("False", "True")
    assert compiled.removeprefix("False") == pure.removeprefix("True")
