"""Dice for each numbered deal or fork. A hash for each would cost a fifth of a quick game."""

from mypy_extensions import i64

from goingup.rules.dice import WORD, Dice


def numbered(key: Dice, number: i64) -> Dice:
    """Make fresh dice from a number below 2**32 and a key, which is left as it was."""
    dice = Dice(0)
    dice.a = _mix(_mix(key.a ^ number) ^ key.b) | 1
    dice.b = _mix(_mix(key.b ^ number) ^ key.c)
    dice.c = _mix(_mix(key.c ^ number) ^ key.d)
    dice.d = _mix(_mix(key.d ^ number) ^ key.a)
    return dice


def _mix(word: i64) -> i64:
    """Scramble 32 bits, one to one. The multiplier is small enough not to overflow an i64."""
    word = (word ^ word >> 16) * 0x45D9F3B & WORD
    word = (word ^ word >> 16) * 0x45D9F3B & WORD
    return word ^ word >> 16
