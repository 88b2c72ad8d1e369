"""Running totals over deals, in a fixed amount of memory.

A deal, not a game, is the independent unit, so the totals are of each deal's counts and of their
products. All are whole numbers, so no way of cutting the work into batches can change them.
"""

from collections import Counter
from dataclasses import dataclass, field
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from goingup.lab.running.forfeits import Forfeit

Counts: TypeAlias = NDArray[np.int64]
Key: TypeAlias = tuple[str, str]  # a set of rules, and something counted under it


@dataclass
class Tally:
    deals: int = 0
    sums: Counter[Key] = field(default_factory=Counter)
    products: NDArray[np.object_] | int = 0  # in the order of `sums`
    lengths: Counter[tuple[str, int]] = field(default_factory=Counter)
    forfeits: dict[tuple[str, str], Forfeit] = field(default_factory=dict)  # by bot and kind

    @staticmethod
    def of(counts: dict[Key, Counts]) -> "Tally":
        """Make a tally from a value of each count for each deal."""
        table = np.array(list(counts.values()), dtype=np.int64)
        sums = Counter(dict(zip(counts, table.sum(axis=1).tolist(), strict=True)))
        return Tally(table.shape[1], sums, np.einsum("id,jd->ij", table, table).astype(object))

    def add(self, later: "Tally") -> None:
        self.deals += later.deals
        self.sums.update(later.sums)
        self.products = self.products + later.products
        self.lengths.update(later.lengths)
        for key, forfeit in later.forfeits.items():
            first = self.forfeits.setdefault(key, forfeit)
            if forfeit.deal < first.deal:
                self.forfeits[key] = forfeit

    def product(self, one: Key, other: Key) -> int:
        assert not isinstance(self.products, int)
        keys = list(self.sums)
        return int(self.products[keys.index(one), keys.index(other)])
