"""What a player who asks for a hint is told: the hints, what is wrong with each, and a warning."""

import random
from dataclasses import dataclass

from goingup.bots.coach.causes.comparison import DEALS_TO_MEASURE, Comparison, fresh_deal
from goingup.bots.coach.causes.games import causes_for
from goingup.bots.coach.causes.kinds import round_percent
from goingup.bots.coach.hints import Hint, best_moves, hint_of
from goingup.bots.search.analysis import Analysis
from goingup.bots.search.limit import read_search_limit
from goingup.bots.search.prospects import Prospect
from goingup.game.view import View
from goingup.support.language import ngettext
from goingup.words.voice import Voice

SHOWN = 3
SMALLEST_LEAD = 0.03
WORTH_A_WARNING = 0.25


@dataclass(frozen=True)
class Advice:
    """`causes` has a sentence for each hint, which is empty unless it is worse for a known cause.

    `too_close` means that the first two hints cannot be told apart.
    """

    hints: list[Hint]
    causes: list[str]
    too_close: bool
    warning: str


def advise(
    view: View,
    rng: random.Random,
    voice: Voice,
    *,
    seconds: float | None = None,
    simulations: int | None = None,
    count: int = SHOWN,
) -> Advice:
    """Advise the seat to move, from its view alone."""
    analysis = Analysis(view, rng, read_search_limit(simulations, seconds))
    moves = best_moves(analysis, count)
    (best, top), causes = moves[0], [""] * len(moves)
    for index, (code, prospect) in enumerate(moves[:SHOWN]):
        # A cause takes about as long as the search, so a busy machine leaves it out.
        in_time = seconds is None or analysis.budget.seconds_left() > seconds / 3
        if in_time and _is_ahead(top, prospect):
            cause = Comparison(analysis, code, best).cause(top.chance - prospect.chance)
            causes[index] = cause.sentence(voice) if cause else ""
    won = top.chance == 1
    return Advice(
        [hint_of(analysis.sight, *each) for each in moves],
        causes,
        too_close=len(moves) > 1 and top.margin > 0 and not _is_ahead(top, moves[1][1]),
        warning="" if won else _warning(analysis, voice),
    )


def _is_ahead(one: Prospect, other: Prospect) -> bool:
    return one.chance - other.chance >= max(one.noise, other.noise, SMALLEST_LEAD)


def _warning(analysis: Analysis, voice: Voice) -> str:
    """Name the player who is likeliest to be able to go out in one play, if that is likely."""
    board = analysis.sight.board
    is_one_play = causes_for(board).is_one_play
    in_turn_order = ((board.to_move + step) % board.players for step in range(1, board.players))
    others = [seat for seat in in_turn_order if board.counts[seat]]
    unknown = any(not analysis.beliefs.knows(seat) for seat in others)
    worlds = [fresh_deal(analysis) for _ in range(DEALS_TO_MEASURE if unknown else 1)]
    ready = {seat: sum(is_one_play(world.hands[seat]) for world in worlds) for seat in others}
    seat = max(others, key=ready.__getitem__)
    often, count, name = ready[seat] / len(worlds), board.counts[seat], voice.whom(seat)
    if often < WORTH_A_WARNING:
        return ""
    if count == 1 or analysis.beliefs.knows(seat):
        return ngettext(
            "Watch out: {name} has only one card left.",
            "Watch out: {name} has {count} cards that can all go in one play.",
            count,
            name=name,
        )
    return ngettext(
        "Watch out: {name} has {count} card, and about {often}% of the time it can go in one play.",
        "Watch out: {name} has {count} cards, "
        "and about {often}% of the time they can all go in one play.",
        count,
        name=name,
        often=round_percent(often),
    )
