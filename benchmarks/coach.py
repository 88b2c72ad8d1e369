"""Whether the coach's chances come true: python3 run.py bench coach

`smart` plays itself, as people might. At some of its choices, drawn at random, the coach is asked
for hints, and `expert` then plays the real game on, in every seat, from a hinted move. Each round
takes a few hints for each fifth of the range, so that the rare fifths get their share. Proved hints
are left out. Budgets are in simulations, so a run repeats exactly.
"""

import argparse
import math
import random
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

from _shares import FIRST_SEED, read_table
from _timing import announce
from scipy.optimize import minimize

from goingup import Game, Move, bots
from goingup.bots.search.calibration import CALIBRATIONS, FEW_SIMULATIONS, Calibration
from goingup.bots.search.limit import USUAL_SIMULATIONS
from goingup.bots.search.networks import network_name

TABLES = (
    "elevator:2", "elevator:4", "eleventh-floor:2", "eleventh-floor:3", "elevator-buttons:2",
    "elevator-buttons:3",
)  # fmt: skip
BUDGETS = (USUAL_SIMULATIONS, FEW_SIMULATIONS)
PLAYER = bots.get("expert", simulations=50)
GAMES_A_ROUND = 10
HINTS_A_FIFTH = 3
MOST_LOOKS = {USUAL_SIMULATIONS: 10, FEW_SIMULATIONS: 150}  # in a round


class Claim(NamedTuple):
    seed: int
    budget: int
    chance: float
    margin: float
    won: float
    moved: float | None  # how far the largest budget's chance is from it


def fifth(chance: float) -> int:
    return min(int(chance * 5), 4)


def wins_after(game: Game, move: Move, rng: random.Random) -> float:
    seat, game = game.to_move, game.copy()
    game.play(move)
    while game.to_move is not None:
        game.play(PLAYER(game.view(game.to_move), rng))
    return (game.places[seat] == 1) / game.places.count(1)  # the turn limit can leave a tie


def choices_in(table: str, seed: int) -> Iterator[tuple[int, Game]]:
    game, rng = Game(*read_table(table), seed=seed), random.Random(seed)
    while game.to_move is not None:
        if len(game.legal_moves) > 1:
            yield seed, game.copy()
        game.play(bots.get("smart")(game.view(game.to_move), rng))


def unproved_hints(game: Game, budget: int, rng: random.Random) -> dict[Move, bots.Hint]:
    hints = bots.hint(game.view(game.to_move), rng, simulations=budget)
    return {hint.move: hint for hint in hints if hint.margin}


def claims_in(table: str, round_number: int) -> list[Claim]:
    seeds = range(round_number * GAMES_A_ROUND, (round_number + 1) * GAMES_A_ROUND)
    choices = [choice for seed in seeds for choice in choices_in(table, seed)]
    rng, taken, full_looks, claims = random.Random(round_number), Counter(), 0, []

    def wanted(budget: int, hint: bots.Hint) -> bool:
        return taken[budget, fifth(hint.chance)] < HINTS_A_FIFTH

    for seed, game in rng.sample(choices, min(len(choices), MOST_LOOKS[FEW_SIMULATIONS])):
        quick, full, won = unproved_hints(game, FEW_SIMULATIONS, rng), {}, {}
        promising = any(wanted(USUAL_SIMULATIONS, hint) for hint in quick.values())
        if promising and full_looks < MOST_LOOKS[USUAL_SIMULATIONS]:
            full, full_looks = unproved_hints(game, USUAL_SIMULATIONS, rng), full_looks + 1
        for budget, hints in zip(BUDGETS, (full, quick), strict=True):
            for move, hint in hints.items():
                if wanted(budget, hint):
                    taken[budget, fifth(hint.chance)] += 1
                    won[move] = won[move] if move in won else wins_after(game, move, rng)
                    fuller = full.get(move) if budget == FEW_SIMULATIONS else None
                    moved = abs(hint.chance - fuller.chance) if fuller else None
                    claims.append(Claim(seed, budget, hint.chance, hint.margin, won[move], moved))
    return claims


def cell(claims: list[Claim]) -> str:
    """Said, won, and the 95% margin of the gap between them, with each game as one cluster."""
    if not claims:
        return "none"
    said = sum(claim.chance for claim in claims) / len(claims)
    won = sum(claim.won for claim in claims) / len(claims)
    gaps = Counter()
    for claim in claims:
        gaps[claim.seed] += claim.won - claim.chance - (won - said)
    margin = 1.96 * math.hypot(*gaps.values()) / len(claims)
    return f"{said * 100:.0f}, {won * 100:.0f} ± {margin * 100:.0f} ({len(claims)})"


def report(table: str, claims: list[Claim]) -> None:
    for budget in BUDGETS:
        some = [claim for claim in claims if claim.budget == budget]
        cells = [cell([claim for claim in some if fifth(claim.chance) == at]) for at in range(5)]
        print(f"| {table} | {budget:,} | {' | '.join(cells)} |")
    within = [c.moved <= c.margin for c in claims if c.moved is not None and c.margin]
    print(f"  the larger budget's chance is within the margin for {sum(within) / len(within):.0%}")


def trust_everything() -> None:
    """So that a hint's chance is the search's own figure."""
    CALIBRATIONS.update(dict.fromkeys(CALIBRATIONS, (Calibration(), Calibration())))


def fitted(claims: list[Claim], players: int) -> Calibration:
    def surprise(numbers: list[float]) -> float:
        total = 2 * sum(math.log(each) ** 2 for each in numbers)  # 1, where the claims say little
        for claim in claims:
            chance = Calibration(*numbers).chance(claim.chance, players)
            total -= claim.won * math.log(chance) + (1 - claim.won) * math.log(1 - chance)
        return total

    best = minimize(surprise, Calibration(), method="Nelder-Mead", bounds=[(0.1, 10)] * 3).x
    return Calibration(*(round(float(each), 2) for each in best))


def fit(table: str, claims: list[Claim]) -> None:
    name, players = read_table(table)
    pair = (fitted([c for c in claims if c.budget == each], players) for each in sorted(BUDGETS))
    print(f'    "{network_name(name, players)}": {tuple(pair)},')


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", nargs="+", default=TABLES, metavar="GAME:PLAYERS")
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument(
        "--fit", action="store_true", help="on other deals, find the best CALIBRATIONS"
    )
    parser.add_argument("--workers", type=int)
    arguments = parser.parse_args()
    announce()
    first = 0 if arguments.fit else FIRST_SEED // GAMES_A_ROUND
    start = trust_everything if arguments.fit else None
    with ProcessPoolExecutor(arguments.workers, initializer=start) as pool:
        for each in arguments.tables:
            rounds = pool.map(partial(claims_in, each), range(first, first + arguments.rounds))
            made = [claim for claims in rounds for claim in claims]
            (fit if arguments.fit else report)(each, made)
