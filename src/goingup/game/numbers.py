"""Whole numbers from a user, checked against their range."""

import re

from goingup.game.errors import FormatError
from goingup.game.wording import quote

DIGITS = r"\d{1,12}|\d{1,3}(?:[,_ ]\d{3}){1,3}"


def whole_number(value: object, what: str, least: int, most: int) -> int:
    if isinstance(value, float) and value.is_integer():
        value = int(value)  # some JSON writers put 2.0 for 2
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        span = f"a whole number from {least:,} to {most:,}" if least < most else least
        raise FormatError(f"{what} must be {span}, not {quote(value)}.")
    return value


def typed_number(value: object, what: str, least: int, most: int) -> int:
    """Also from text as people type it: " 5", "5,000", "5 000"."""
    if isinstance(value, str) and re.fullmatch(DIGITS, value.strip()):
        value = int(re.sub(r"\D", "", value))
    return whole_number(value, what, least, most)
