"""How many sums a child's table asks for, and who wins: python3 run.py bench child

Scripted children play each size against the table's bot, on deals that nothing was tuned on. The
sums are the ones that the table would ask. A run repeats exactly.
"""

import argparse
import random
import statistics

from _shares import FIRST_SEED, interval
from gentle import child as eager_child
from gentle import total

from goingup import Game, Move, View, bots
from goingup.formats.moves import read_action
from goingup.game.game import sight_at
from goingup.rules.cards import pilatch_rank
from goingup.table.seats.roster import LEVELS
from goingup.table.teaching.child import BOT, cards_to_add

SIZES = {"to 10": 4, "to 15": 5, "whole deck": 10}
ENOUGH_SUMS = 5


def easiest_child(view: View, rng: random.Random) -> Move | str:
    """Play any one card that will do, or else the smallest sum. Pass only when nothing will do."""
    plays = [move for move in view.legal_moves if move.cards]
    if singles := [move for move in plays if len(move.cards) == 1]:
        return rng.choice(singles)
    return min(plays, key=lambda move: total(move.cards), default="pass")


CHILDREN = {"easiest": easiest_child, "eager": eager_child}


def play(top_rank: int, child, seed: int) -> tuple[bool, list[int]]:
    """Return whether the child won, and the sums that were asked."""
    game = Game("elevator-buttons", 2, seed=seed, top_rank=top_rank)
    bot, rng, asked = bots.get(LEVELS[BOT]), random.Random(seed), []
    while game.to_move is not None:
        if game.to_move == 1:
            game.play(bot(game.view(1), rng))
            continue
        move, sight = child(game.view(0), rng), sight_at(game, 0)
        cards = cards_to_add(sight, read_action(str(move), sight.rules.definition))
        asked.append(sum(map(pilatch_rank, cards)))
        game.play(move)
    return game.places == [1, 2], asked


def measure(top_rank: int, child, games: int) -> str:
    played = [play(top_rank, child, FIRST_SEED + number) for number in range(games)]
    wins = [won for won, _asked in played]
    counts = [len(asked) for _won, asked in played]
    enough = [count >= ENOUGH_SUMS for count in counts]
    return (
        f"wins {_share(wins)}  {ENOUGH_SUMS} sums or more {_share(enough)}  "
        f"median {statistics.median(counts):.0f} sums  "
        f"largest {max(each for _won, asked in played for each in asked)}"
    )


def _share(outcomes: list[bool]) -> str:
    low, high = interval(list(map(float, outcomes)), 1)
    return f"{statistics.mean(outcomes):6.1%} ({low:.1%} to {high:.1%})"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    games = parser.parse_args().games
    for size, top_rank in SIZES.items():
        for name, child in CHILDREN.items():
            print(f"{size:12}{name:9}{measure(top_rank, child, games)}", flush=True)
