"""Strengths between those of the built-in bots: a smaller search, or slips."""

import random
from dataclasses import dataclass

from goingup.bots.registry import get
from goingup.formats.moves import Move
from goingup.game.view import View


@dataclass(frozen=True)
class Strength:
    """A bot that plays as the built-in `bot`, but in the share `slips` of its moves as `weaker`.

    A slip is plausible because it is a real move of a simpler player. A search is limited in
    `simulations` and never in seconds, so that it is as strong on a phone as where it was measured.
    """

    bot: str
    simulations: int | None = None
    slips: float = 0.0
    weaker: str = "gentle"

    def __call__(self, view: View, rng: random.Random) -> Move:
        if rng.random() < self.slips:
            return get(self.weaker)(view, rng)
        return get(self.bot, simulations=self.simulations)(view, rng)
