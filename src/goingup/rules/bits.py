"""Small sets as the bits of one number, so that a playout allocates nothing.

These are all the layouts. Fields are listed from the lowest bit up, with their widths.

| value            | layout                                                   | home               |
| ---------------- | -------------------------------------------------------- | ------------------ |
| Elevator card    | suit 2 (odd is red), rank 4; a Joker has rank 15         | cards              |
| Pilatch card     | rank 4, suit 2, then a 1; rank 0 and suit 3 are wild     | cards              |
| set of cards     | a bit for each card, by its number modulo 64             | bits               |
| set of seats     | a bit for each seat                                      | bits               |
| hand             | the sets of cards held at least 1, 2, 3 and 4 times      | hand               |
| pattern (a rank) | the suits held at least once 4, and twice 4              | elevator.sets      |
| bundle (a suit)  | the ranks held at least once 16, twice 16, three times 16| floor.sums         |
| code (a move)    | verb 4, then a detail, which is one of the next five     | actions            |
| Elevator play    | rank 4, size 4, then suit 2 for each card as it is laid  | elevator.sets      |
| gift             | the card                                                 | elevator.numbering |
| Pilatch play     | suit 2, bundle                                           | floor.numbering    |
| acceptance       | card 7 for each card, lowest first                       | floor.barter       |
| swap, donation   | the seat                                                 | floor.numbering    |
"""

from typing import Final

from mypy_extensions import i64

# No two of the first 66 powers of two leave the same remainder when divided by 67.
_REMAINDERS: Final = [pow(2, at, 67) for at in range(66)]
_BIT_BY_REMAINDER: Final = bytes([0] + [_REMAINDERS.index(left) for left in range(1, 67)])
_ODD_BITS: Final[i64] = 0x5555555555555555
_ODD_PAIRS: Final[i64] = 0x3333333333333333
_ODD_FOURS: Final[i64] = 0x0F0F0F0F0F0F0F0F


def bit(member: i64) -> i64:
    """Return a card, or a seat, as a set of one."""
    one: i64 = 1
    return one << (member & 63)


def first_of(members: i64) -> i64:
    """Return the lowest bit in a set that is not empty."""
    return _BIT_BY_REMAINDER[(members & -members) % 67]


def without_first(members: i64) -> i64:
    return members & members - 1


def count_of(members: i64) -> i64:
    """Count a set's members, which must be below 63.

    It adds neighbouring bits, then pairs, and so on.
    """
    members -= members >> 1 & _ODD_BITS
    members = (members & _ODD_PAIRS) + (members >> 2 & _ODD_PAIRS)
    members = members + (members >> 4) & _ODD_FOURS
    members += members >> 32
    members += members >> 16
    return members + (members >> 8) & 127
