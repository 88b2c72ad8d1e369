"""Where a game's chance comes from: a seed, or the operating system."""

import hashlib
import random

from goingup.rules.dice import Dice
from goingup.support.errors import FormatError
from goingup.support.numbers import integer
from goingup.support.text import quote


def derive(seed: int, purpose: str) -> int:
    """Derive 128 bits for one purpose, which say nothing about the seed's other uses."""
    digest = hashlib.sha256(f"goingup {seed:x} {purpose}".encode()).digest()
    return int.from_bytes(digest[:16], "big")


class Shuffler:
    """Holds no state: a seeded shuffle depends on the seed and on which shuffle it is."""

    def __init__(self, seed: int | None) -> None:
        self.seed = integer(seed)
        if seed is not None and self.seed is None:
            raise FormatError(f"A seed must be a whole number, not {quote(seed)}.")

    def shuffled(self, cards: list[int], purpose: str) -> list[int]:
        cards = cards.copy()
        if self.seed is None:
            random.SystemRandom().shuffle(cards)
        else:
            Dice(derive(self.seed, purpose)).shuffle(cards)
        return cards
