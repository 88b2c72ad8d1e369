"""Numbers and lists of numbers as people type them, checked against their range."""

import re
from numbers import Integral

from goingup.support.errors import FormatError
from goingup.support.language import _, grouped
from goingup.support.text import quote

# Thousands are marked by a comma, a point, a space or an apostrophe, depending on the country.
_THOUSANDS = re.compile(r"(?!0)\d{1,3}([,.'\u2019_\s])\d{3}(?:\1\d{3}){0,2}")
_PLAIN = re.compile(r"\d{1,12}(?:\.\d{1,2})?")
_ENTRY = re.compile(r"""[^\s,;/\[\]()"'\u2018\u201c-\u201e]+""")
# In a list: two entries that could be one number, one that could be several, and one left blank.
_TWO_OR_ONE = re.compile(r"(?<!\d)((?!0)\d{1,3})[,'\s](\d{3})(?!\d)")
_ONE_OR_SEVERAL = re.compile(r"(?<![\w.\u2019])0\d+")
_BLANK = re.compile(r"(?:^|(?<=[,;\[(]))(?=\s*[,;].*\d)")


class AmbiguousError(FormatError):
    """Text that could mean two things."""


def ambiguous(typed: str, one: object, other: object) -> AmbiguousError:
    """Make the error for text that could mean two things. Each must be a way to type that one."""
    return AmbiguousError(
        _(
            "{typed} could mean {one} or {other}. Write the one that you mean.",
            typed=quote(typed),
            one=quote(str(one)),
            other=quote(str(other)),
        )
    )


def integer(value: object) -> int | None:
    """Convert any kind of integer, such as NumPy's. Return None for the rest, and for a bool."""
    if type(value) is int:
        return value
    return int(value) if isinstance(value, Integral) and not isinstance(value, bool) else None


def whole_number(value: object, what: str, least: int, most: int) -> int:
    if isinstance(value, float) and value.is_integer():
        value = int(value)  # some JSON writers put 2.0 for 2
    number = integer(value)
    if number is None or not least <= number <= most:
        if least >= most:
            raise FormatError(f"{what} must be {least}, not {quote(value)}.")
        raise FormatError(
            # Translators: {what} is a key of a file, such as hand_size.
            _(
                "{what} must be a whole number from {least} to {most}, not {typed}.",
                what=what,
                least=grouped(least),
                most=grouped(most),
                typed=quote(value),
            )
        )
    return number


def thousands(text: str) -> int | None:
    """Read a number that marks its thousands, as in "5,000", "5.000" or "5 000", or else None."""
    return int(re.sub(r"\D", "", text)) if _THOUSANDS.fullmatch(text) else None


def number_in(text: str) -> float | None:
    """Read one number as people type it, as in " 5", "5.0" or "5,000", or else None."""
    text = text.strip()
    return float(text) if _PLAIN.fullmatch(text) else thousands(text)


def typed_number(value: object, what: str, least: int, most: int) -> int:
    """Check a number as `whole_number` does, reading it first if it is text."""
    number = number_in(value) if isinstance(value, str) else None
    return whole_number(value if number is None else number, what, least, most)


def split_entries(text: str) -> list[str]:
    """Split a typed list, such as "1,2,off" or "[1 2 'off']"."""
    return _ENTRY.findall(text)


def refuse_ambiguous_list(text: str) -> None:
    """Refuse a typed list of no fixed length if it is unclear where its entries begin and end."""
    if found := _TWO_OR_ONE.search(text):
        raise ambiguous(found[0], found[1] + found[2], f"{found[1]}, {int(found[2])}")
    if found := _ONE_OR_SEVERAL.search(text):
        raise ambiguous(found[0], int(found[0]), ", ".join(found[0]))
    if _BLANK.search(text):
        skipped, filled = split_entries(text), split_entries(_BLANK.sub("0", text))
        raise ambiguous(text, ", ".join(skipped), ", ".join(filled))
