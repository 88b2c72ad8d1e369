"""Hints: the best few moves, with the chance of winning and a reason for each."""

import random
from dataclasses import dataclass

from goingup.bots.coach.reasons import reason_for
from goingup.bots.search.analysis import CHOOSING_SHARE, Analysis
from goingup.bots.search.limit import read_search_limit
from goingup.bots.search.prospects import Prospect
from goingup.formats.moves import Move, action_of
from goingup.game.view import View
from goingup.knowledge.sight import Sight
from goingup.support.numbers import whole_number

MOST_HINTS = 100


@dataclass(frozen=True)
class Hint:
    """A move, and its estimated `chance` of winning from 0 to 1, give or take `margin` (95%).

    `reason` is a clause about the move, such as "makes 11 and earns a direction card".
    """

    move: Move
    chance: float
    margin: float
    reason: str


def code_for(sight: Sight, move: Move) -> int:
    return sight.board.encode(action_of(move, sight.rules.definition))


def hint_of(sight: Sight, code: int, prospect: Prospect) -> Hint:
    action = sight.board.decode(code)
    return Hint(Move(action), prospect.chance, prospect.margin, reason_for(sight, action))


def hint(
    view: View,
    rng: random.Random,
    *,
    seconds: float | None = None,
    simulations: int | None = None,
    count: int = 3,
) -> list[Hint]:
    """Return up to `count` moves for the seat to move, best first, from its view alone."""
    count = whole_number(count, "count", 1, MOST_HINTS)
    analysis = Analysis(view, rng, read_search_limit(simulations, seconds))
    return [hint_of(analysis.sight, *each) for each in best_moves(analysis, count)]


def best_moves(analysis: Analysis, count: int) -> list[tuple[int, Prospect]]:
    """Return up to `count` moves with their prospects, best first."""
    prospects = analysis.prospects(analysis.best(count, CHOOSING_SHARE))
    return sorted(prospects.items(), key=lambda each: -each[1].chance)
