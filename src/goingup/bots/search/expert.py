"""`expert`, the bot that searches."""

import random
import time
from dataclasses import dataclass

from goingup.bots.heuristics.players import tactics_for
from goingup.bots.search.allowance import Allowance
from goingup.bots.search.analysis import CHOOSING_SHARE, Analysis
from goingup.formats.moves import Move
from goingup.game.view import View
from goingup.rules.actions import DECLINE, PASS

SURE_OF_A_TRADE = 2.0  # standard errors


@dataclass(frozen=True)
class Expert:
    allowance: Allowance

    def __call__(self, view: View, rng: random.Random) -> Move:
        analysis = Analysis(view, rng, self.allowance)
        _, _, board, hand, _ = analysis.sight
        code = _answer(analysis) if DECLINE in analysis.moves else analysis.best(1, 1.0)[0]
        offer = tactics_for(board).offer(board, hand, analysis.dice) if code == PASS else None
        # A quick answer would tell the table that there was no choice.
        if self.allowance.seconds and not self.allowance.simulations:
            time.sleep(analysis.budget.seconds_left())
        return Move(offer or board.decode(code))


def _answer(analysis: Analysis) -> int:
    """Whoever may ask again and again would profit from every error, so a doubt declines."""
    (code,) = analysis.best(1, CHOOSING_SHARE)
    if code == DECLINE:
        return DECLINE
    declined, accepted = analysis.prospects([DECLINE, code]).values()
    sure = accepted.chance - declined.chance > SURE_OF_A_TRADE * accepted.noise
    return code if sure else DECLINE
