"""What `gentle` and `greedy` ask of a scripted child: python3 run.py bench gentle

Each deal is played once from every seat, with the bot in all the others. A run repeats exactly.
"""

import argparse
import random
import statistics

from _shares import FIRST_SEED, interval
from strength import TABLES

from goingup import Game, Move, View, bots

LARGE_SUM = 15


def total(cards) -> int:
    return sum(card.rank for card in cards)


def child(view: View, rng: random.Random) -> Move:
    """It goes out if it can, and else plays any one card that will do. Failing that it plays the
    smallest sum, if that is not large, and else it passes. It buys no powers."""
    plays = [move for move in view.legal_moves if move.cards]
    last = [move for move in plays if len(move.cards) == len(view.hand)]
    if choices := last or [move for move in plays if len(move.cards) == 1]:
        return rng.choice(choices)
    small = [move for move in plays if total(move.cards) <= LARGE_SUM]
    return min(small, key=lambda move: total(move.cards), default=Move.parse("pass", view.game))


def measure(name: str, players: int, bot: str, games: int) -> str:
    other, shares, asked = bots.get(bot), [], []
    for seed in range(FIRST_SEED, FIRST_SEED + games // players):
        wins = 0
        for seat in range(players):
            game, rng = Game(name, players, seed=seed), random.Random(seed * players + seat)
            while game.to_move is not None:
                view = game.view(game.to_move)
                if view.seat == seat and view.target and name != "elevator":
                    asked.append(total(view.target))
                game.play((child if view.seat == seat else other)(view, rng))
            wins += seat in game.view(None).finished
        shares.append(wins / players)
    low, high = interval(shares, players)
    line = f"the child wins {statistics.mean(shares):5.1%} ({low:.1%} to {high:.1%})"
    if asked:
        large = statistics.mean(each > LARGE_SUM for each in asked)
        line += f"  sums: mean {statistics.mean(asked):.1f}, {large:.1%} over {LARGE_SUM}"
        line += f", largest {max(asked)}"
    return line


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2400)
    games = parser.parse_args().games
    for table in sorted({*TABLES, "elevator-buttons:2"}):
        name, players = table.split(":")
        for bot in ("gentle", "greedy"):
            print(f"{table:19}{bot:8}{measure(name, int(players), bot, games)}", flush=True)
