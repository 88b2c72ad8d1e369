"""A network with one hidden layer, in whole numbers, whose inputs are each on or off.

A hidden unit's sum is a lane of 15 bits, four to a word, so an input costs eight additions.
"""

from typing import Final, final

from mypy_extensions import i64

UNITS: Final = 32
WAITS: Final = 3  # there are inputs of their own for the seat on turn, the next, and any later
ZERO: Final = 128  # a weight is stored in a byte, as this much more than it is
ONE: Final = 256  # an input's weight of 1, and where a unit saturates
OUTPUT_ONE: Final = 24
_LANE_BITS: Final = 15
_LANE_ZERO: Final = 1 << 14  # room for 128 inputs, either way
_WORD_ZERO: Final[i64] = 0x800100020004000


def _word(weights: bytes, at: i64) -> i64:
    word: i64 = 0
    for lane in range(i64(4)):
        word += (i64(weights[at + lane]) - ZERO) * (i64(1) << lane * _LANE_BITS)
    return word


@final
class Row:
    """What one input adds to each unit."""

    def __init__(self, weights: bytes, at: i64) -> None:
        self.a: Final = _word(weights, at)
        self.b: Final = _word(weights, at + 4)
        self.c: Final = _word(weights, at + 8)
        self.d: Final = _word(weights, at + 12)
        self.e: Final = _word(weights, at + 16)
        self.f: Final = _word(weights, at + 20)
        self.g: Final = _word(weights, at + 24)
        self.h: Final = _word(weights, at + 28)


@final
class Network:
    """A network's weights, one byte each: a row for the output, and then a row for each input."""

    def __init__(self, weights: bytes) -> None:
        self.output: Final = weights[:UNITS]
        self.rows: Final = [Row(weights, at) for at in range(UNITS, len(weights), UNITS)]


@final
class ForwardPass:
    """One use of a network at a time: `begin`, `see` each group of inputs in order, and `odds`."""

    def __init__(self, network: Network) -> None:
        self.seen: list[int] | None = None  # training collects the inputs here
        self._rows: Final = network.rows
        self._output: Final = network.output
        self._at: i64 = 0
        self._a: i64 = 0
        self._b: i64 = 0
        self._c: i64 = 0
        self._d: i64 = 0
        self._e: i64 = 0
        self._f: i64 = 0
        self._g: i64 = 0
        self._h: i64 = 0

    def begin(self, first_input: i64) -> None:
        self._at = first_input
        self._a = self._b = self._c = self._d = _WORD_ZERO
        self._e = self._f = self._g = self._h = _WORD_ZERO

    def see(self, value: i64, size: i64) -> None:
        """Turn on one of the next `size` inputs. The last stands for all higher values."""
        at = self._at + (value if value < size else size - 1)
        self._at += size
        row = self._rows[at]
        self._a += row.a
        self._b += row.b
        self._c += row.c
        self._d += row.d
        self._e += row.e
        self._f += row.f
        self._g += row.g
        self._h += row.h
        if self.seen is not None:
            self.seen.append(at)

    def skip(self, size: i64) -> None:
        self._at += size

    def odds(self) -> float:
        """Return the logarithm of the odds of winning."""
        total = self._fire(self._a, 0) + self._fire(self._b, 4) + self._fire(self._c, 8)
        total += self._fire(self._d, 12) + self._fire(self._e, 16) + self._fire(self._f, 20)
        total += self._fire(self._g, 24) + self._fire(self._h, 28)
        return float(total) / float(ONE * ONE * OUTPUT_ONE)

    def _fire(self, word: i64, first_unit: i64) -> i64:
        """Return what four units add to the output.

        A unit's sum is held between 0 and 1, and squared.
        """
        total: i64 = 0
        for lane in range(i64(4)):
            level = (word >> lane * _LANE_BITS & 2 * _LANE_ZERO - 1) - _LANE_ZERO
            level = max(i64(0), min(level, i64(ONE)))
            total += level * level * (i64(self._output[first_unit + lane]) - ZERO)
        return total
