"""Whether the coach's chances come true: python3 run.py bench coach

`smart` plays itself, as people might. At some of its choices the coach is asked for hints, and
`expert` then plays the real game on, in every seat, from each hinted move. Each round picks one
position for each fifth of the range, by a quick first look, so that the rare fifths get their
share. Budgets are in simulations, so a run repeats exactly.
"""

import argparse
import math
import random
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

from _shares import FIRST_SEED, read_table
from _timing import announce

from goingup import Game, Move, bots
from goingup.bots.search.allowance import USUAL_SIMULATIONS
from goingup.bots.search.networks import network_name
from goingup.bots.search.prospects import TRUST, tempered

# The rounds at each table. Between experts, Elevator Buttons takes ten times as long.
TABLES = {
    "elevator:2": 150, "elevator:4": 150, "eleventh-floor:2": 100, "eleventh-floor:3": 120,
    "elevator-buttons:2": 50, "elevator-buttons:3": 50,
}  # fmt: skip
BUDGETS = (USUAL_SIMULATIONS, 50)  # a table's, and what is left of it on the busiest server
PLAYER = bots.get("expert", simulations=50)
LOOKED_AT = 0.25
GAMES_A_ROUND = 10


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


def claims_at(game: Game, seed: int, rng: random.Random) -> list[Claim]:
    view, won, fullest, claims = game.view(game.to_move), {}, {}, []
    for budget in BUDGETS:
        hints = bots.hint(view, rng, simulations=budget)
        for hint in hints:
            if hint.move not in won:
                won[hint.move] = wins_after(game, hint.move, rng)
            moved = abs(hint.chance - fullest[hint.move]) if hint.move in fullest else None
            claims.append(Claim(seed, budget, hint.chance, hint.margin, won[hint.move], moved))
        fullest = fullest or {hint.move: hint.chance for hint in hints}
    return claims


def claims_in(table: str, round_number: int) -> list[Claim]:
    """One position for each fifth, from as many of the round's games as that takes."""
    wanted, claims = set(range(5)), []
    for seed in range(round_number * GAMES_A_ROUND, (round_number + 1) * GAMES_A_ROUND):
        game, rng = Game(*read_table(table), seed=seed), random.Random(seed)
        while game.to_move is not None and wanted:
            view = game.view(game.to_move)
            if len(view.legal_moves) > 1 and rng.random() < LOOKED_AT:
                (look,) = bots.hint(view, rng, simulations=20, count=1)
                if fifth(look.chance) in wanted and len(look.move.cards) < len(view.hand):
                    wanted.remove(fifth(look.chance))
                    claims += claims_at(game, seed, rng)
            game.play(bots.get("smart")(view, rng))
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


def fit(table: str, claims: list[Claim]) -> None:
    name, players = read_table(table)

    def error(trust: float) -> float:
        return sum((tempered(c.chance, players, trust) - c.won) ** 2 for c in claims if c.margin)

    network = network_name(name, players)
    best = min((step / 50 for step in range(10, 200)), key=error)
    print(f'  TRUST: "{network}": {TRUST[network] * best:.2f}')


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", nargs="+", default=TABLES, metavar="GAME:PLAYERS")
    parser.add_argument("--rounds", type=int)
    parser.add_argument("--fit", action="store_true", help="on other deals, find the best TRUST")
    parser.add_argument("--workers", type=int)
    arguments = parser.parse_args()
    announce()
    first = 0 if arguments.fit else FIRST_SEED // GAMES_A_ROUND
    with ProcessPoolExecutor(arguments.workers) as pool:
        for each in arguments.tables:
            count = arguments.rounds or TABLES.get(each, 100)
            rounds = pool.map(partial(claims_in, each), range(first, first + count))
            made = [claim for claims in rounds for claim in claims]
            report(each, made)
            if arguments.fit:
                fit(each, made)
