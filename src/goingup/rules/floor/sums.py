"""Bundles: some ranks of one Pilatch suit, and the ways to choose from them.

A bundle is three 16-bit sets of ranks: those in it at least once, twice and three times. Three
decks allow 4**10 choices from one suit, so choices are counted and numbered, never listed.
"""

from typing import Final

from mypy_extensions import i64

from goingup.rules.bits import bit
from goingup.rules.cards import TOP_RANK

EVERY_COPY: Final[i64] = 0x000100010001  # rank 0 in all three sets, to shift or multiply
ONE_DECK_SUM: Final = 55
NO_LIMIT: Final = 255

# Looked up by a set of ranks.
_SETS: Final = range(2 << TOP_RANK)
_SUMS: Final = bytes([sum(rank for rank in range(11) if ranks >> rank & 1) for ranks in _SETS])
_SIZES: Final = bytes([ranks.bit_count() for ranks in _SETS])
_HIGHEST: Final = bytes([max(ranks.bit_length() - 1, 0) for ranks in _SETS])


def _tabulate() -> bytes:
    """Tabulate `count_choices` for each bundle without duplicates and each limit.

    The entry is 0 where the count is large.
    """
    rows = [[1] * (ONE_DECK_SUM + 1)]
    for rank in range(1, TOP_RANK + 1):
        for row in rows.copy():
            taking = [0] * rank + row
            rows.append([ways + taking[limit] for limit, ways in enumerate(row)])
    return bytes([ways if ways < 256 else 0 for row in rows for ways in row])


_ONE_DECK: Final = _tabulate()
_COUNTED: Final[dict[int, int]] = {}


def whole_suit(decks: i64, top_rank: i64) -> i64:
    """Return the bundle of every card of one suit that the decks hold."""
    ranks = bit(top_rank + 1) - bit(1)
    return ranks * (EVERY_COPY >> 16 * (3 - decks))


def copies(bundle: i64, rank: i64) -> i64:
    return (bundle >> rank & 1) + (bundle >> rank + 16 & 1) + (bundle >> rank + 32 & 1)


def with_one(bundle: i64, rank: i64) -> i64:
    """Return the bundle with one more card of a rank, of which it has fewer than three."""
    one: i64 = 1
    return bundle | one << rank + 16 * copies(bundle, rank)


def without_one(bundle: i64, rank: i64) -> i64:
    """Return the bundle with one card fewer of a rank that it has."""
    return bundle & ~(EVERY_COPY << rank) | (bundle & EVERY_COPY << rank) >> 16


def without_rank(bundle: i64, rank: i64) -> i64:
    return bundle & ~(EVERY_COPY << rank)


def sum_of(bundle: i64) -> i64:
    total: i64 = 0
    while bundle:
        total += i64(_SUMS[bundle & 0xFFFF])
        bundle >>= 16
    return total


def size_of(bundle: i64) -> i64:
    size: i64 = 0
    while bundle:
        size += i64(_SIZES[bundle & 0xFFFF])
        bundle >>= 16
    return size


def highest(bundle: i64) -> i64:
    """Return the top rank in a bundle, or 0 in an empty one."""
    return _HIGHEST[bundle & 0xFFFF]


def lowest(bundle: i64) -> i64:
    """Return the bottom rank in a bundle, or 0 in an empty one."""
    return highest(bundle & -bundle)


def remainder(bundle: i64, chosen: i64) -> i64:
    """Return what is left of a bundle when a choice is taken from it."""
    while chosen >> 16 != 0 or chosen & bundle >> 16 != 0:
        # Take one of each rank: its higher copies drop a level.
        ranks = (chosen & 0xFFFF) * EVERY_COPY
        bundle = bundle & ~ranks | (bundle & ranks) >> 16
        chosen >>= 16
    return bundle & ~chosen


def lowest_within(bundle: i64, limit: i64) -> i64:
    """Return as many of a bundle's lowest cards as add up to `limit` or less."""
    chosen: i64 = 0
    for rank in range(1, TOP_RANK + 1):
        for _ in range(copies(bundle, rank)):
            limit -= rank
            if limit < 0:
                return chosen
            chosen = with_one(chosen, rank)
    return chosen


def highest_within(bundle: i64, limit: i64) -> i64:
    """Take each card, from the top of a bundle down, that keeps the sum to `limit` or less."""
    chosen: i64 = 0
    while bundle:
        rank = highest(bundle)
        bundle = without_one(bundle, rank)
        if rank <= limit:
            limit -= rank
            chosen = with_one(chosen, rank)
    return chosen


def making(bundle: i64, total: i64) -> i64:
    """Return a choice that adds up to exactly `total`, low cards first, or 0 if there is none."""
    while bundle and lowest(bundle) <= total <= sum_of(bundle):
        rank = lowest(bundle)
        rest = making(without_one(bundle, rank), total - rank)
        if rest or rank == total:
            return with_one(rest, rank)
        bundle = without_rank(bundle, rank)
    return 0


def count_choices(bundle: i64, limit: i64) -> i64:
    """Count the choices from a bundle that add up to `limit` or less, the empty one included."""
    if limit < 0:
        return 0
    count: i64 = 0
    if bundle >> 16 == 0:
        count = _ONE_DECK[(bundle >> 1) * (ONE_DECK_SUM + 1) + min(limit, i64(ONE_DECK_SUM))]
    return count if count else _count_many(bundle, limit)


def _count_many(bundle: i64, limit: i64) -> i64:
    key = bundle << 8 | limit
    count: i64 = _COUNTED.get(key, 0)
    if count == 0:
        rank = highest(bundle)
        for taken in range(copies(bundle, rank) + 1):
            count += count_choices(without_rank(bundle, rank), limit - taken * rank)
        if len(_COUNTED) > 100_000:
            _COUNTED.clear()
        _COUNTED[key] = count
    return count


def choice_at(bundle: i64, limit: i64, index: i64) -> i64:
    """Return one of the choices that `count_choices` counts. The empty one has index 0."""
    chosen: i64 = 0
    while index > 0:
        rank = highest(bundle)
        bundle = without_rank(bundle, rank)
        ways = count_choices(bundle, limit)
        while index >= ways:
            index -= ways
            chosen = with_one(chosen, rank)
            limit -= rank
            ways = count_choices(bundle, limit)
    return chosen
