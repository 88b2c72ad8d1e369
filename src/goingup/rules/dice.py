"""A fast random generator that gives the same numbers on every platform and build."""

from typing import Final, TypeVar, final

from mypy_extensions import i64

WORD: Final[i64] = 0xFFFFFFFF
Item = TypeVar("Item")


def _rotate(word: i64, by: i64) -> i64:
    return (word << by | word >> (32 - by)) & WORD


@final
class Dice:
    """Blackman and Vigna's xoshiro128**, whose 32-bit words never overflow an i64."""

    def __init__(self, bits: int) -> None:
        """Start from 128 well-mixed bits, such as a hash or `getrandbits(128)`."""
        words = [bits >> shift & (1 << 32) - 1 for shift in (0, 32, 64, 96)]
        self.a: i64 = words[0] | 1  # an all-zero state would stay zero
        self.b: i64 = words[1]
        self.c: i64 = words[2]
        self.d: i64 = words[3]

    def follow(self, other: "Dice") -> None:
        """From here on, roll what the other would."""
        self.a = other.a
        self.b = other.b
        self.c = other.c
        self.d = other.d

    def below(self, bound: i64) -> i64:
        """Return a number from 0 to `bound - 1`, for a bound below 2**30."""
        word = _rotate(self.b * 5 & WORD, 7) * 9 & WORD
        carry = self.b << 9 & WORD
        self.c ^= self.a
        self.d ^= self.b
        self.b ^= self.c
        self.a ^= self.d
        self.c ^= carry
        self.d = _rotate(self.d, 11)
        return word * bound >> 32

    def shuffle(self, cards: list[Item]) -> None:
        last: i64 = len(cards) - 1
        while last > 0:
            other = self.below(last + 1)
            cards[last], cards[other] = cards[other], cards[last]
            last -= 1
