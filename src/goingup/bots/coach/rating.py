"""How well a seat played: of the chance of winning that was at stake, how much it gave away.

Less is at stake far ahead or far behind, so the chance given away would by itself say as much about
the opponents as about the player. rating_scales.py has the share that each level of bot gives away.
"""

import random
from collections.abc import Iterable, Iterator
from itertools import islice, takewhile
from typing import NamedTuple

from goingup.bots.coach.review import SMALLEST_MISTAKE, Decision, played_and_best
from goingup.bots.heuristics.players import ranked_moves
from goingup.bots.search.analysis import Analysis
from goingup.bots.search.limit import SearchLimit
from goingup.bots.strategy.following import broken_rule
from goingup.formats.moves import Move
from goingup.game.view import sight_of
from goingup.rules.dice import Dice

# A change to any of these, or to the search, moves the marks: see `bench rating --fit`.
LIMIT = SearchLimit(simulations=400, seconds=0.0)
OTHER_MOVES_MEASURED = 4
MOST_CHOICES = 40  # so that a game which drags on neither takes long nor outweighs the others
MOST_AT_STAKE = 0.04  # or one blunder would outweigh ten games, and its opportunity is luck


class Loss(NamedTuple):
    """Both are chances of winning, for one choice or added up over several."""

    given_away: float
    at_stake: float


class RatedChoice(NamedTuple):
    """`broken_rules` has the whole cost of a mistake, under the rule of thumb that it broke."""

    loss: Loss
    broken_rules: dict[str, float]


def real_choices(moves: Iterable[Decision]) -> Iterator[Decision]:
    """Yield the moves that had an alternative, for as long as first place was open."""
    racing = takewhile(lambda each: not sight_of(each.view).board.finished, moves)
    return islice(filter(_has_alternative, racing), MOST_CHOICES)


def _has_alternative(decision: Decision) -> bool:
    _, _, board, hand, _ = sight_of(decision.view)
    return len(ranked_moves(board, hand, Dice(0))) > 1


def rate_choice(decision: Decision) -> RatedChoice:
    """Measure how far the move played, and the worst of a few others, fall short of the best.

    The search is seeded and counts simulations, so a slow device finds the same as a quick one.
    """
    rng = random.Random(f"rating seat {decision.view.seat}, move {decision.number}")
    analysis = Analysis(decision.view, rng, LIMIT)
    played, best = played_and_best(analysis, decision.move)
    others = rng.sample(analysis.moves, min(len(analysis.moves), OTHER_MOVES_MEASURED))
    prospects = analysis.prospects(list(dict.fromkeys([played, best, *others])))
    shortfalls = {
        code: min(max(prospects[best].chance - prospect.chance, 0.0), MOST_AT_STAKE)
        for code, prospect in prospects.items()
    }
    loss = Loss(shortfalls[played], max(shortfalls.values()))
    cost = prospects[best].chance - prospects[played].chance
    better = Move(analysis.sight.board.decode(best))
    rule = broken_rule(decision.view, decision.move, better) if cost >= SMALLEST_MISTAKE else None
    return RatedChoice(loss, {rule.name: cost} if rule else {})


def total(losses: list[Loss]) -> Loss:
    return Loss(sum(each.given_away for each in losses), sum(each.at_stake for each in losses))
