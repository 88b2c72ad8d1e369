"""`expert` against OpenSpiel's Python ISMCTS bot, at equal time a move.

python3 run.py bench ismcts GAME [DEALS] [SIMULATIONS]

There are two players, and each deal is played from both seats. ISMCTS counts simulations, so it
gets a fixed number, and `expert` gets the time that they have taken on average.
"""

import random
import sys
import time

import numpy as np
import pyspiel
from _timing import announce
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

import goingup.envs.openspiel  # noqa: F401
from goingup import bots
from goingup.envs.scope import short_name
from goingup.formats.games import find_game
from goingup.lab.reports.findings import rate_cell
from goingup.lab.statistics.intervals import Ratio, rate
from goingup.lab.statistics.tally import Tally


def main(name: str, deals: int = 10, simulations: int = 20) -> None:
    game = pyspiel.load_game(short_name(find_game(name).name), {"players": 2})
    chance, rng = np.random.RandomState(0), random.Random(0)
    rival = ISMCTSBot(
        game, RandomRolloutEvaluator(1, chance), 1.4, simulations, random_state=chance
    )
    rival.set_resampler(lambda state, player: state.resample_from_infostate(player, rng.random))
    taken: dict[str, list[float]] = {"ISMCTS": [], "expert": []}

    def play(deal: int, seat: int) -> float:
        state, shuffle = game.new_initial_state(), random.Random(deal)
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(shuffle.choices(*zip(*state.chance_outcomes(), strict=True))[0])
                continue
            if len(legal := state.legal_actions()) == 1:
                state.apply_action(legal[0])
                continue
            mover = "expert" if state.current_player() == seat else "ISMCTS"
            expert = bots.get("expert", seconds=float(np.mean(taken["ISMCTS"] or [0.01])))
            began = time.perf_counter()
            if mover == "expert":
                action = state.action(expert(state.view(seat), rng))
            else:
                action = rival.step(state)
            taken[mover].append(time.perf_counter() - began)
            state.apply_action(action)
        return state.returns()[seat]

    # A reward is -1, 0 or 1, so this counts half wins.
    halves = np.array(
        [sum(round(play(deal, seat)) + 1 for seat in (0, 1)) for deal in range(deals)]
    )
    tally = Tally.of({("", "halves"): halves, ("", "games"): np.full(deals, 2)})
    print(f"{name}: expert wins {rate_cell(rate(tally, Ratio('', 'halves', scale=2)))}", end="")
    print(f" of {2 * deals} games against {simulations} simulations a move")
    for mover, seconds in taken.items():
        print(f"  {mover}: {1000 * np.mean(seconds):.0f} ms a choice")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    announce()
    main(sys.argv[1], *map(int, sys.argv[2:]))
