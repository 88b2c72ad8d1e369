"""Whether "How well do I play?" puts each bot at its own mark: python3 run.py bench rating

A bot takes the player's seat, and each of its games is rated as the page would have it. Its
opponents are of each level in turn. Many sets of games are then drawn from that one pool, with
replacement, and a set counts if its rating is nearer to the bot's own mark than to any other.
--fit finds the marks, on other deals. Budgets are in simulations, so a run repeats exactly.
"""

import argparse
import json
import math
import random
from pathlib import Path

from _shares import FIRST_SEED, read_table
from _timing import announce

from goingup import Game, bots
from goingup.bots.coach.rating import Loss, rate_choice, real_choices, total
from goingup.bots.coach.rating_scales import SCALES, Scale
from goingup.bots.coach.review import decisions
from goingup.table.seats.roster import LEVELS

# Hard opponents search little, to save time.
OPPONENTS = [*map(bots.get, ("gentle", "greedy", "smart")), bots.get("expert", simulations=50)]
PROVED_LEVELS = ("easy", "medium", "hard")
SHARE_OF_GAMES = {"gentle": 0.4, "hard": 0.2}  # their marks lie far from the others
# Easy and Medium are so close here that the marks of a few games would be mostly luck.
TIMES_THE_GAMES = {"elevator:4": 5, "elevator-buttons:3": 5, "elevator-buttons:4": 5}
SETS = 2000
WAITS = (10, 15, 20, 30, 40, 60, 100, 150, 200)
LONGEST_WAIT_FOR_GENTLE = 30
DOUBT = 1.5  # standard errors, as in the page's state/skill.js
FITTED_HITS = 0.88  # more than four in five, since marks suit the deals that they were fitted on


def play_and_rate(table: str, level: str, seed: int) -> Loss:
    name, players = read_table(table)
    game, rng = Game(name, players, seed=seed), random.Random(seed)
    player, opponent = bots.get(LEVELS[level]), OPPONENTS[seed % len(OPPONENTS)]
    while game.to_move is not None:  # the deal decides who starts
        game.play((opponent if game.to_move else player)(game.view(game.to_move), rng))
    return total([rate_choice(choice).loss for choice in real_choices(decisions(game, 0))])


class Pools:
    """Rated games. With a file, each is played only once, however many runs ask for it."""

    def __init__(self, file: Path | None, first_seed: int, games: int) -> None:
        self._file, self._first_seed, self._games = file, first_seed, games
        lines = file.read_text().splitlines() if file and file.exists() else []
        self._known = {tuple(key): Loss(*loss) for key, loss in map(json.loads, lines)}

    def of(self, table: str, level: str) -> list[Loss]:
        if level in SHARE_OF_GAMES:
            games = round(self._games * SHARE_OF_GAMES[level])
        else:
            games = self._games * TIMES_THE_GAMES.get(table, 1)
        seeds = range(self._first_seed, self._first_seed + games)
        return [self._rated(table, level, seed) for seed in seeds]

    def _rated(self, *key) -> Loss:
        if key not in self._known:
            self._known[key] = play_and_rate(*key)
            if self._file:
                with self._file.open("a") as file:
                    print(json.dumps([key, self._known[key]]), file=file)
        return self._known[key]


def share_given_away(games: list[Loss]) -> float:
    given_away, at_stake = total(games)
    return given_away / at_stake if at_stake else 0.0


def nearest(marks: dict[str, float], share: float) -> str:
    return min(marks, key=lambda level: abs(marks[level] - share))


def hits(pool: list[Loss], level: str, marks: dict[str, float], games: int) -> float:
    """Return the share of the sets of so many games that come out nearest to a level's mark."""
    rng, found = random.Random(0), 0
    for _ in range(SETS):
        found += level == nearest(marks, share_given_away(rng.choices(pool, k=games)))
    return found / SETS


def early_hits(pool: list[Loss], level: str, marks: dict[str, float]) -> float:
    """Return how often the range that the page gives after ten games has the level in it."""
    rng, found = random.Random(0), 0
    for _ in range(SETS):
        games = rng.choices(pool, k=10)
        share = share_given_away(games)
        scatter = math.hypot(*(given_away - share * at_stake for given_away, at_stake in games))
        doubt = DOUBT * scatter / total(games).at_stake
        least, most = (marks[nearest(marks, share + each)] for each in (-doubt, doubt))
        found += least <= marks[level] <= most
    return found / SETS


def games_needed(pools: dict[str, list[Loss]], marks: dict[str, float]) -> float:
    for games in WAITS:
        if all(hits(pools[level], level, marks, games) >= FITTED_HITS for level in PROVED_LEVELS):
            return games
    return math.inf


def fit(table: str, rated: Pools) -> None:
    pools = {level: rated.of(table, level) for level in LEVELS}
    marks = {level: round(share_given_away(pool), 3) for level, pool in pools.items()}
    needed = games_needed(pools, marks)
    without_gentle = {level: marks[level] for level in PROVED_LEVELS}
    sooner = games_needed(pools, without_gentle)
    if marks["gentle"] < marks["easy"] or needed > max(sooner, LONGEST_WAIT_FOR_GENTLE):
        print(f"    # Gentle, at {marks['gentle']}, is too near to Easy.")
        marks, needed = without_gentle, sooner
    print(f'    "{table}": Scale({json.dumps(marks)}, {needed}),', flush=True)


def report(table: str, rated: Pools, scale: Scale) -> None:
    pools = {level: rated.of(table, level) for level in PROVED_LEVELS}
    marks, needed = scale

    def cell(measure, *more) -> str:
        return ", ".join(f"{measure(pools[each], each, marks, *more):.0%}" for each in pools)

    cells = table, cell(hits, 10), cell(early_hits), str(needed), cell(hits, needed)
    print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", nargs="+", default=SCALES, metavar="GAME:PLAYERS")
    parser.add_argument("--games", type=int, default=120, help="for greedy and smart at each table")
    parser.add_argument("--fit", action="store_true", help="print SCALES for rating_scales.py")
    parser.add_argument("--keep", type=Path, metavar="FILE", help="keep the rated games here")
    arguments = parser.parse_args()
    announce()
    rated = Pools(arguments.keep, 0 if arguments.fit else FIRST_SEED, arguments.games)
    if not arguments.fit:
        print("Each cell has greedy, smart and expert.")
        print("| table | nearest after ten | in range after ten | games needed | nearest then |")
    for each in arguments.tables:
        if arguments.fit:
            fit(each, rated)
        else:
            report(each, rated, SCALES[each])
