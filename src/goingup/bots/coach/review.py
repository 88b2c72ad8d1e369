"""The review of a finished game: each move, judged on what its player could know then."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from goingup.bots.coach.causes.comparison import Comparison
from goingup.bots.coach.causes.kinds import Cause
from goingup.bots.coach.hints import Hint, code_for, hint_of
from goingup.bots.heuristics.players import tactics_for
from goingup.bots.search.analysis import CHOOSING_SHARE, Analysis
from goingup.bots.search.limit import USUAL_SIMULATIONS, read_search_limit
from goingup.formats.moves import Move
from goingup.game.game import Game, record_of, replay, rules_of, steps_of
from goingup.game.view import View
from goingup.rules.actions import DONATE, DONE, OFFER
from goingup.support.errors import FormatError
from goingup.support.numbers import whole_number

# Three standard errors, not two: a review puts dozens of moves to this test.
SURE = 3.0
SMALLEST_MISTAKE = 0.02
WORST_SHOWN = 3
UNJUDGED = (OFFER, DONATE, DONE)
FORCED_SIMULATIONS = USUAL_SIMULATIONS // 2


@dataclass(frozen=True)
class Decision:
    """`number` counts the record's moves from 1. `view` is the player's, just before the move."""

    number: int
    view: View
    move: Move


@dataclass(frozen=True)
class Judgement:
    """`best` is `played` if no move did better. `cost` is the chance of winning given up.

    A review gives a mistake its `cause`, if one stands out.
    """

    number: int
    played: Hint
    best: Hint
    cost: float
    mistake: bool
    cause: Cause | None = None


def decisions(game: Game, seat: int) -> Iterator[Decision]:
    """Yield a seat's moves.

    Donations are left out, and so are offers, whose worth is up to who is asked.
    """
    seat = whole_number(seat, "The seat", 0, rules_of(game).players - 1)
    if game.to_move is not None:
        raise FormatError("A game can be reviewed only when it is over.")
    moments = zip(steps_of(game), replay(record_of(game)), strict=False)
    return (
        Decision(number, then.view(seat), Move(step.action))
        for number, (step, then) in enumerate(moments, 1)
        if then.to_move == seat and step.action.verb not in UNJUDGED
    )


def played_and_best(analysis: Analysis, move: Move) -> tuple[int, int]:
    """Return the code of the move that was played, and of the best that a search finds."""
    sight, board = analysis.sight, analysis.sight.board
    played = code_for(sight, move)
    key = tactics_for(board).equivalence_key
    alike = [code for code in analysis.moves if key(code) == key(played)]
    # First, so that it wins a tie and is never left out of the search.
    analysis.moves = [played, *(code for code in analysis.moves if code not in alike)]
    (best,) = analysis.best(1, CHOOSING_SHARE)
    return played, best


def judge(
    decision: Decision,
    rng: random.Random,
    *,
    seconds: float | None = None,
    simulations: int | None = None,
) -> Judgement:
    """Judge a move, without the cost of looking for a cause."""
    return _judge(decision, Analysis(decision.view, rng, read_search_limit(simulations, seconds)))


def _judge(decision: Decision, analysis: Analysis) -> Judgement:
    """Pick the best move in one set of worlds, and compare it with the one played in another."""
    sight = analysis.sight
    played, rival = played_and_best(analysis, decision.move)
    prospects = analysis.prospects(list(dict.fromkeys([played, rival])))
    mine, best = (hint_of(sight, code, prospects[code]) for code in (played, rival))
    cost = best.chance - mine.chance
    if cost <= 0:
        return Judgement(decision.number, mine, mine, 0.0, False)
    paired = mine.margin > 0 and best.margin > 0
    noise = prospects[rival].noise if paired else max(mine.margin, best.margin) / 1.96
    mistake = cost >= max(SURE * noise, SMALLEST_MISTAKE)
    return Judgement(decision.number, mine, best, cost, mistake)


def review_move(decision: Decision, seconds: float | None = None) -> Judgement:
    """Judge a move as every review does, so that one game and seat always give one review.

    Any limit in `seconds` spoils that, even if it is not reached: the search paces itself by it.
    """
    return examine(decision, seconds)[0]


def examine(
    decision: Decision, seconds: float | None = None
) -> tuple[Judgement, Comparison | None]:
    """Return the review of a move and, for a mistake, the comparison that explains it."""
    rng = random.Random(f"seat {decision.view.seat}, move {decision.number}")
    # Most of the budget is for finding and measuring a rival, which a forced move does not have.
    simulations = USUAL_SIMULATIONS if len(decision.view.legal_moves) > 1 else FORCED_SIMULATIONS
    analysis = Analysis(decision.view, rng, read_search_limit(simulations, seconds))
    judgement = _judge(decision, analysis)
    if not judgement.mistake:
        return judgement, None
    moves = judgement.played.move, judgement.best.move
    comparison = Comparison(analysis, *(code_for(analysis.sight, move) for move in moves))
    return replace(judgement, cause=comparison.cause(judgement.cost)), comparison


def costliest(judgements: Iterable[Judgement], count: int = WORST_SHOWN) -> list[Judgement]:
    """Return the worst mistakes, worst first."""
    mistakes = (judgement for judgement in judgements if judgement.mistake)
    return sorted(mistakes, key=lambda judgement: -judgement.cost)[:count]
