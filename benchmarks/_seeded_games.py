"""Makes a server deal and play the same games in every run. Its workers import this too."""

import itertools
import random
from collections import defaultdict

from goingup import Move, View, bots
from goingup.table.seats import roster
from goingup.table.timing import scheduler


def choose_move(name: str, view: View, _seconds: float) -> Move:
    return bots.get(name)(view, random.Random(0))


def install() -> None:
    deal, seeds = roster.deal_after, defaultdict(itertools.count)
    roster.deal_after = lambda rules, places: deal(rules, places, next(seeds[rules.game]))
    scheduler.choose_move = choose_move
