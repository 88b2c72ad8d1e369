"""`expert`, the bot that searches."""

import random
import time
from dataclasses import dataclass

from goingup.bots.heuristics.players import tactics_for
from goingup.bots.search.analysis import CHOOSING_SHARE, Analysis
from goingup.bots.search.limit import SearchLimit
from goingup.formats.moves import Move
from goingup.game.view import View
from goingup.rules.actions import DECLINE, PASS

SURE = 2.0  # standard errors
CONCEDED_PER_ROUND = 0.01  # the chance that it will give up, for each round past its patience


@dataclass(frozen=True)
class Expert:
    limit: SearchLimit

    def __call__(self, view: View, rng: random.Random) -> Move:
        analysis = Analysis(view, rng, self.limit)
        _, _, board, hand, _ = analysis.sight
        code = _choose(analysis)
        offer = tactics_for(board).offer(board, hand, analysis.dice) if code == PASS else None
        # A quick answer would tell the table that there was no choice.
        if self.limit.seconds and not self.limit.simulations:
            time.sleep(analysis.budget.seconds_left())
        return Move(offer or board.decode(code))


def _choose(analysis: Analysis) -> int:
    if DECLINE in analysis.moves:  # whoever may ask again and again would profit from every error
        return _unless_beaten(analysis, DECLINE, 0.0)
    board = analysis.sight.board
    late = tactics_for(board).rounds_overdue(board)
    if late > 0 and board.finished:
        # Good players can hold one another off for ever, and those who are out have to watch.
        # While first place is open it never hurries, or an opponent would only have to wait.
        return _unless_beaten(analysis, analysis.moves[0], int(late) * CONCEDED_PER_ROUND)
    return analysis.best(1, 1.0)[0]


def _unless_beaten(analysis: Analysis, usual: int, lead: float) -> int:
    """Return the usual move, unless another is proved to win or is surely ahead by `lead`."""
    (best,) = analysis.best(1, CHOOSING_SHARE)
    if best == usual:
        return usual
    fallback, found = analysis.prospects([usual, best]).values()
    sure = found.chance - fallback.chance > lead + SURE * found.noise
    return best if sure or found.chance == 1 else usual
