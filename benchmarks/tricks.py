"""The scripted opponent that does best against a bot: python3 run.py bench tricks

Every setting of every script plays Eleventh Floor with bartering, against the bot in all other
seats. The better third go on to three times the deals, until one is left, which is
measured on deals that took no part in the choice.
"""

import argparse
import itertools
import random
from collections import Counter
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from typing import get_args

from _shares import FIRST_SEED, described
from _timing import announce

from goingup import Game, bots
from goingup.bots.scripted import SCRIPTED
from goingup.bots.scripted.habits import Hoarder, Passer, Swapper
from goingup.bots.scripted.traders import Answers, Gives, Trader, Wants

SIMULATIONS = 50
# The deals of the first round, and the games of the measurement.
EFFORT = {"smart": (12, 3000), "expert": (1, 300)}


def every(script, *values):
    return list(itertools.starmap(script, itertools.product(*values)))


FAMILIES = {
    "traders": [
        *every(Trader, get_args(Gives), get_args(Wants), (1, 5), (1,), (False, True)),
        *every(Trader, get_args(Gives), get_args(Wants), (5,), (2,)),
        *(Trader("shortest", "longest", answers=each) for each in get_args(Answers)[1:]),
    ],
    "others": [
        *every(Passer, (2, 3, 5), (0, 3, 6)),
        *every(Hoarder, (2, 3, 5), (0, 3)),
        *every(Swapper, (0, 2, 4), (3, 10), (False, True)),
    ],
}


def play_deal(name: str, players: int, script: bots.Bot, seed: int) -> tuple[float, Counter]:
    """The script's share of the wins, and the bot's moves by verb."""
    bot = bots.get(name, simulations=SIMULATIONS if name == "expert" else None)
    wins, verbs = 0, Counter()
    for seat in range(players):
        game = Game("eleventh-floor", players, seed=seed, barter=True)
        rng = random.Random(seed * players + seat)
        while (mover := game.to_move) is not None:
            game.play(move := (script if mover == seat else bot)(game.view(mover), rng))
            verbs[move.verb] += mover != seat
        wins += game.places[seat] == 1
    return wins / players, verbs


def best_of(pool: Executor, name: str, players: int, scripts: list[bots.Bot]) -> bots.Bot:
    wins, seeds = Counter(), range(EFFORT[name][0])
    while len(scripts) > 1:
        pairs = list(itertools.product(scripts, seeds))
        deals = pool.map(partial(play_deal, name, players), *zip(*pairs, strict=True), chunksize=8)
        for (script, _), (share, _) in zip(pairs, deals, strict=True):
            wins[script] += share
        scripts = sorted(scripts, key=lambda script: -wins[script])
        scripts = scripts[: max(1, len(scripts) // 3)]
        seeds = range(seeds.stop, seeds.stop + 2 * len(seeds))
    return scripts[0]


def measure(pool: Executor, name: str, players: int, script: bots.Bot) -> None:
    seeds = range(FIRST_SEED, FIRST_SEED + EFFORT[name][1] // players)
    deals = list(pool.map(partial(play_deal, name, players, script), seeds, chunksize=8))
    verbs = sum((each for _, each in deals), Counter())
    print(f"  {described([share for share, _ in deals], players)}  {script}")
    accepted, answered = verbs["accept"], verbs["accept"] + verbs["decline"]
    print(f"    {name} took {accepted:,} of {answered:,} offers, and made {verbs['offer']:,}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bots", nargs="+", default=list(EFFORT), choices=list(EFFORT))
    parser.add_argument("--players", nargs="+", type=int, default=[2, 3, 4])
    parser.add_argument("--workers", type=int)
    arguments = parser.parse_args()
    announce()
    with ProcessPoolExecutor(arguments.workers) as workers:
        for bot_name, count in itertools.product(arguments.bots, arguments.players):
            print(f"Against {bot_name}, {count} players: a fair share is {1 / count:.1%}")
            found = [best_of(workers, bot_name, count, each) for each in FAMILIES.values()]
            for finalist in dict.fromkeys([SCRIPTED["trader"], *found]):
                measure(workers, bot_name, count, finalist)
