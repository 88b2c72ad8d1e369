"""How often a bot clears each floor of the hotel, and how long it takes: python3 run.py bench hotel

A try is a whole match, dealt as a table deals it. Budgets are in simulations, so a run repeats
exactly. Tune a floor with --seed 0, and then measure it on deals that took no part in that.
"""

import argparse
import random
import statistics
from collections import Counter
from dataclasses import dataclass

from _shares import FIRST_SEED, interval
from strength import read_bot

from goingup import Game, Move, View, bots
from goingup.bots.search.limit import USUAL_SIMULATIONS
from goingup.formats.options import Rules
from goingup.game.series import Series
from goingup.lab.running.checked_match import CheckedMatch
from goingup.rules.dice import Dice
from goingup.table.hotel.floors import FLOORS, Floor
from goingup.table.match import sole_winner
from goingup.table.teaching import lessons

# To turn counted moves into minutes. The bots' is their usual pace, and the rest are guesses.
SECONDS = {"choice": 7, "forced move": 1.5, "bot's move": 0.5, "tip": 10, "game": 10}


@dataclass
class Counting:
    """A seat's bot, as the lab calls it, which counts its moves."""

    bot: bots.Bot
    counts: Counter[str]
    is_guest: bool

    def __call__(self, view: View, seed: int) -> Move:
        if not self.is_guest:
            self.counts["bot's move"] += 1
        else:
            self.counts["choice" if len(view.legal_moves) > 1 else "forced move"] += 1
        return self.bot(view, random.Random(seed))


def play_out(game: Game, guest: bots.Bot, staff: list, counts: Counter[str], dice: Dice) -> None:
    seats = [Counting(guest, counts, True), *(Counting(bot, counts, False) for bot in staff)]
    match = CheckedMatch(game, seats, dice)
    match.finish()
    if match.failure:
        raise match.failure


def try_floor(floor: Floor, guest: bots.Bot, seed: int) -> Counter[str]:
    counts, wins, dice = Counter(), [0] * (len(floor.staff) + 1), Dice(seed)
    series = Series(Rules(floor.game, len(wins), floor.options))
    while max(wins) < floor.wins:
        game = series.deal(seed)
        play_out(game, guest, list(floor.staff.values()), counts, dice)
        series.results.append(game.places)
        counts["game"] += 1
        counts["stalled"] += not game.view(None).finished
        if (winner := sole_winner(game.places)) is not None:
            wins[winner] += 1
    counts["cleared"] = int(wins[0] == floor.wins)
    return counts


def take_lesson(floor: Floor, guest: bots.Bot) -> Counter[str]:
    counts, game = Counter(), lessons.opening(floor.game)
    while step := lessons.next_step(game):
        counts["tip" if game.to_move == 0 else "bot's move"] += 1
        game.play(step[0])
    others = [bots.get("greedy") for _hand in lessons.LESSONS[floor.game].hands[1:]]
    play_out(game, guest, others, counts, Dice(0))
    return counts


def minutes(counts: Counter[str]) -> float:
    return sum(counts[what] * seconds for what, seconds in SECONDS.items()) / 60


def report(number: int, name: str, seeds: range) -> None:
    floor, guest = FLOORS[number - 1], read_bot(name, USUAL_SIMULATIONS)
    tries = [try_floor(floor, guest, number * 10 * FIRST_SEED + seed) for seed in seeds]
    total = sum(tries, Counter())
    low, high = interval([each["cleared"] for each in tries], 1)
    length = f"{statistics.mean(map(minutes, tries)):.1f} minutes"
    if floor.lesson:
        length += f", after a lesson of {minutes(take_lesson(floor, guest)):.1f}"
    print(
        f"floor {number:2} {name:10} clears {total['cleared'] / len(tries):6.1%} "
        f"({low:.1%} to {high:.1%}) of {len(tries)} tries; "
        f"{total['stalled']} of {total['game']} games stall; {length}",
        flush=True,
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--floors", type=int, nargs="+", default=range(1, len(FLOORS) + 1))
    parser.add_argument("--bots", nargs="+", default=["greedy", "smart"], help="or expert@50")
    parser.add_argument("--tries", type=int, default=500)
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="of the first try")
    arguments = parser.parse_args()
    for name in arguments.bots:
        for number in arguments.floors:
            report(number, name, range(arguments.seed, arguments.seed + arguments.tries))
