"""How often one bot wins against another in all the other seats: python3 run.py bench strength

Each deal is played once from every seat. Budgets are in simulations, so a run repeats exactly.
"""

import argparse
import math
import random
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

from _shares import FIRST_SEED, described, read_table
from _timing import announce

from goingup import Game, bots

TABLES = ("elevator:2", "elevator:4", "eleventh-floor:2", "eleventh-floor:3")
GAMES = {"smart:greedy": 6000, "expert:greedy": 400, "expert:smart": 400}
USUAL_SIMULATIONS = 200


class Deal(NamedTuple):
    share: float  # of its games that the bot won
    times: list[float]  # CPU seconds for each of the bot's moves where it had a choice


def play_deal(name: str, players: int, bot: bots.Bot, other: bots.Bot, seed: int) -> Deal:
    wins, times = 0, []
    for seat in range(players):
        game, rng = Game(name, players, seed=seed), random.Random(seed * players + seat)
        while game.to_move is not None:
            view, start = game.view(game.to_move), time.process_time()
            game.play((bot if view.seat == seat else other)(view, rng))
            if view.seat == seat and len(view.legal_moves) > 1:
                times.append(time.process_time() - start)
        wins += seat in game.view(None).finished  # leading at the turn limit is no win
    return Deal(wins / players, times)


def report(table: str, pair: str, deals: list[Deal]) -> None:
    times = [each for _, times in deals for each in times]
    shares = described([share for share, _ in deals], read_table(table)[1])
    print(
        f"{table:19}{pair:23}{shares}  {statistics.mean(times) * 1000:.1f} ms a choice", flush=True
    )


def read_bot(name: str, simulations: int) -> bots.Bot:
    """`expert@1000` has its own number of simulations."""
    name, _, own = name.partition("@")
    return bots.get(name, simulations=int(own or simulations) if name == "expert" else None)


def play_deals(table: str, pair: str, games: int | None, simulations: int) -> list[Deal]:
    name, players = read_table(table)
    bot, other = (read_bot(each, simulations) for each in pair.split(":"))
    deals = max(2, math.ceil((games or GAMES.get(pair, 1000)) / players))
    with ProcessPoolExecutor() as pool:
        play = partial(play_deal, name, players, bot, other)
        return list(pool.map(play, range(FIRST_SEED, FIRST_SEED + deals), chunksize=4))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", nargs="+", default=TABLES, metavar="GAME:PLAYERS")
    parser.add_argument("--pairs", nargs="+", default=GAMES, metavar="BOT:OTHERS")
    parser.add_argument("--games", type=int)
    parser.add_argument("--simulations", type=int, default=USUAL_SIMULATIONS)
    arguments = parser.parse_args()
    announce()
    for table in arguments.tables:
        for pair in arguments.pairs:
            report(table, pair, play_deals(table, pair, arguments.games, arguments.simulations))
