"""The search's speed beside OpenSpiel's, and its worst case: python3 run.py bench search"""

import random
import resource
import sys
import time
from functools import partial

from _timing import announce, race, report

from goingup import Game, View, bots
from goingup.bots.search.analysis import Analysis
from goingup.bots.search.limit import SearchLimit

SIMULATIONS = 1000
rng = random.Random(0)


def million_plays() -> None:
    rocks = [f"R{rank}" for rank in range(1, 11)] * 3
    others = [f"{suit}{rank}" for suit in "PS" for rank in range(1, 11)] * 3
    rng.shuffle(others)
    hands = [[*rocks, others.pop()], *(others[seat::8] for seat in range(8))]
    view = Game.from_position({"game": "eleventh-floor", "hands": hands}).view(0)
    bot, times = bots.get("expert", seconds=0.5), []
    for _ in range(10):
        start = time.perf_counter()
        assert bot(view, rng) in view.legal_moves
        times.append(time.perf_counter() - start)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"Half a second for a hand with {len(view.legal_moves):,} plays")
    print(f"  slowest of 10 moves {max(times):.3f} s, in a process of {megabytes:.0f} MB")


def elevator_views(games: int) -> list[View]:
    """Each position with a real choice, from whole four-player games."""
    views = []
    for seed in range(games):
        game = Game("elevator", 4, seed=seed)
        while game.to_move is not None:
            view = game.view(game.to_move)
            if len({len(move.cards) and move.cards[0].rank for move in view.legal_moves}) > 1:
                views.append(view)
            game.play(bots.get("smart")(view, rng))
    return views


def ours(views: list[View]) -> int:
    """The time includes working out the beliefs from the view."""
    done = 0
    for view in rng.sample(views, 25):
        analysis = Analysis(view, rng, SearchLimit(SIMULATIONS, 0.0))
        analysis.best(1, 1.0)
        done += analysis.budget.spent
    return done


def beside_openspiel() -> None:
    import pyspiel  # only now, so that its memory is not counted above

    hearts, states = pyspiel.load_game("hearts", {"pass_cards": False}), []
    for _ in range(20):
        state = hearts.new_initial_state()
        while not state.is_terminal():
            if not state.is_chance_node() and len(state.legal_actions()) > 1:
                states.append(state.clone())
            state.apply_action(rng.choice(state.legal_actions()))
    policy = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
    evaluator = pyspiel.RandomRolloutEvaluator(1, 0)
    bot = pyspiel.ISMCTSBot(0, evaluator, 2.0, SIMULATIONS, -1, policy, False, False)

    def theirs() -> int:
        return sum(SIMULATIONS for state in rng.sample(states, 10) if bot.step(state) >= 0)

    print(f"{SIMULATIONS:,} simulations a move, at choices from all through four-player games")
    contenders = {
        "OpenSpiel ISMCTS on Hearts (C++)": theirs,
        "expert on Elevator": partial(ours, elevator_views(20)),
    }
    report(race(contenders), "simulations/s")


if __name__ == "__main__":
    announce()
    million_plays()
    beside_openspiel()
