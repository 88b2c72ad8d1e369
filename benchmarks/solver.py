"""How many two-player positions the search proves, and its memory: python3 run.py bench solver

The positions come from `smart`'s games, one to a game for each band of the cards left in both
hands, and never one where the mover can go out at once.
"""

import argparse
import random
import resource
import sys

from _shares import FIRST_SEED
from _timing import announce

from goingup import Game, View, bots
from goingup.bots.search.analysis import Analysis
from goingup.bots.search.limit import SearchLimit

BANDS = (range(2, 10), range(10, 16), range(16, 23), range(23, 30))
rng = random.Random(0)


def positions(name: str, cards: range, wanted: int) -> list[View]:
    found, seed = [], FIRST_SEED
    while len(found) < wanted:
        game, fitting, seed = Game(name, 2, seed=seed), [], seed + 1
        while game.to_move is not None:
            view = game.view(game.to_move)
            game.play(move := bots.get("smart")(view, rng))
            if sum(view.hand_sizes) in cards and len(move.cards) < len(view.hand):
                fitting.append(view)
        found += rng.sample(fitting, min(1, len(fitting)))
    return found


def report(label: str, views: list[View], seconds: float) -> None:
    proved = 0
    for view in views:
        analysis = Analysis(view, rng, SearchLimit(0, seconds))
        (prospect,) = analysis.prospects(analysis.best(1, 1.0)).values()
        proved += prospect.margin == 0
    print(f"  {label:16}{proved} of {len(views)} in {seconds} s", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=40)
    arguments = parser.parse_args()
    announce()
    for game_name in ("eleventh-floor", "elevator-buttons"):
        print(game_name)
        for band in BANDS:
            report(
                f"{band[0]} to {band[-1]} cards",
                positions(game_name, band, arguments.positions),
                0.5,
            )
        deals = [Game(game_name, 2, seed=FIRST_SEED + n, first=0).view(0) for n in range(20)]
        report("the deal", deals, 3)
    bots.hint(deals[0], rng, simulations=10**9)  # it stops when its tree is full
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"With a full tree, the process grew to {megabytes:.0f} MB")
