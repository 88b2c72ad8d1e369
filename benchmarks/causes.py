"""Whether the coach's causes are true: python3 run.py bench causes

`greedy` plays itself, and one seat of each game is reviewed. Each mistake of ten points or more is
then checked by tests/claims.py, which uses only the public API. Budgets are in simulations, so a
run repeats exactly, apart from the times.
"""

import argparse
import random
import sys
import time
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from _shares import FIRST_SEED, read_table
from _timing import announce

from goingup import Game, bots
from goingup.bots.coach.causes.kinds import round_percent
from goingup.bots.coach.review import Judgement, decisions, judge, review_move
from goingup.bots.search.limit import USUAL_SIMULATIONS
from goingup.formats.position import write_position
from goingup.game.game import record_of, replay, rules_of
from goingup.game.view import inferences_in, sight_of
from goingup.rules.dice import Dice
from goingup.table.replays import MOST_REVIEWED

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
import claims

TABLES = (
    "elevator:2", "elevator:4", "eleventh-floor:2", "eleventh-floor:3", "elevator-buttons:2",
    "elevator-buttons:3",
)  # fmt: skip
SMALLEST_COST = 0.1
DEALS = 300
PLAIN_DEALS = 60
DEALS_A_PROOF = 5
TRIES_WITH_THE_TRUE_CARDS = 5
SHUFFLES = 10
GAMES_TIMED = 8


class Frequency(NamedTuple):
    """What was said, and what came of playing it out in three kinds of deal."""

    said: float
    inferred: float  # deals that are weighted, as the coach's are, by what the players chose
    plain: float  # those of `Game.from_view`, which are not
    true: float


def greedy_game(table: str, seed: int) -> tuple[Game, int]:
    """Return a finished game, and the seat to review."""
    game, rng = Game(*read_table(table), seed=seed), random.Random(seed)
    while game.to_move is not None:
        game.play(bots.get("greedy")(game.view(game.to_move), rng))
    return game, seed % len(game.places)


def mistakes_in(table: str) -> Iterator[tuple[Game, Judgement]]:
    """Yield each mistake with the true game just before it."""
    for seed in count(FIRST_SEED):
        game, seat = greedy_game(table, seed)
        for decision in list(decisions(game, seat))[-MOST_REVIEWED:]:
            if len(decision.view.legal_moves) > 1:
                judgement = review_move(decision)
                if judgement.mistake and judgement.cost >= SMALLEST_COST:
                    moments = replay(record_of(game), seed)
                    yield next(islice(moments, decision.number - 1, None)), judgement


def inferred_deals(game: Game, rng: random.Random) -> list[Game]:
    view = game.view(game.to_move)
    dealer = inferences_in(view).dealer(sight_of(view).board, Dice(rng.getrandbits(128)))
    worlds = [dealer.deal() for _ in range(DEALS * SHUFFLES)][::SHUFFLES]
    positions = (write_position(rules_of(game), world) for world in worlds)
    return [Game.from_position(position, rng.getrandbits(64)) for position in positions]


def frequencies(game: Game, mistake: Judgement, rng: random.Random) -> Iterator[Frequency]:
    cause, moves = mistake.cause, [mistake.played.move, mistake.best.move]
    plain = claims.deals_fitting(game.view(game.to_move), PLAIN_DEALS, rng)
    kinds_of_deal = inferred_deals(game, rng), plain, [game] * TRIES_WITH_THE_TRUE_CARDS
    in_order = reversed(moves) if cause.kind.missed else moves
    for said, move in zip((cause.often, cause.otherwise), in_order, strict=True):
        if said is not None:
            found = (claims.frequency(cause, deals, move, rng) for deals in kinds_of_deal)
            yield Frequency(round_percent(said) / 100, *found)


def is_confirmed(game: Game, mistake: Judgement, rng: random.Random) -> bool:
    """Check a proof in the true deal, and in others that the player could not tell from it."""
    deals = [game, *claims.deals_fitting(game.view(game.to_move), DEALS_A_PROOF, rng)]
    different = {repr(deal.position()): deal for deal in deals}.values()
    moves = mistake.played.move, mistake.best.move
    return all(claims.is_proved(mistake.cause, deal, *moves) for deal in different)


def time_taken(table: str) -> float:
    """Return the CPU time of reviews, as a multiple of giving each move the usual search alone."""
    reviewing = judging = 0.0
    for seed in range(FIRST_SEED, FIRST_SEED + GAMES_TIMED):
        for decision in list(decisions(*greedy_game(table, seed)))[-MOST_REVIEWED:]:
            start = time.process_time()
            review_move(decision)
            middle = time.process_time()
            judge(decision, random.Random(seed), simulations=USUAL_SIMULATIONS)
            reviewing += middle - start
            judging += time.process_time() - middle
    return reviewing / judging


def report(table: str, wanted: int) -> list[Frequency]:
    rng, kinds, proofs, stated = random.Random(0), Counter(), [], []
    for game, mistake in islice(mistakes_in(table), wanted):
        if cause := mistake.cause:
            kinds[cause.kind.name] += 1
            assert claims.turns_as_said(cause, game, mistake.played.move)
            if cause.often is None:
                proofs.append(is_confirmed(game, mistake, rng))
            else:
                stated += frequencies(game, mistake, rng)
    print(f"{table}: {kinds.total()} of {wanted} mistakes have a cause")
    print("  " + ", ".join(f"{name} {times}" for name, times in kinds.most_common()))
    print(f"  {sum(proofs)} of {len(proofs)} proved claims are confirmed")
    for deals in ("inferred", "plain") if stated else ():
        gaps = [round(abs(each.said - getattr(each, deals)) * 100, 6) for each in stated]
        print(
            f"  in {deals} deals, {sum(gap <= 10 for gap in gaps)} of {len(gaps)} frequencies hold "
            f"within 10 points; the mean gap is {mean(gaps):.1f} and the worst {max(gaps):.0f}"
        )
    print(f"  a review takes {time_taken(table):.2f} times as long as the search alone", flush=True)
    return stated


def report_true_cards(stated: list[Frequency]) -> None:
    print("With the true cards, by the frequency that was said:")
    for fifth in range(5):
        if some := [each for each in stated if min(int(each.said * 5), 4) == fifth]:
            said, _inferred, plain, true = map(mean, zip(*some, strict=True))
            print(f"  said {said:.0%}, came true {true:.0%}, plain deals {plain:.0%} ({len(some)})")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", nargs="+", default=TABLES, metavar="GAME:PLAYERS")
    parser.add_argument("--mistakes", type=int, default=50, help="for each table")
    arguments = parser.parse_args()
    announce()
    report_true_cards([each for it in arguments.tables for each in report(it, arguments.mistakes)])
