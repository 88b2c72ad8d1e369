"""The two public errors, and help with wording them."""

import difflib
from collections.abc import Iterable, Sequence


class FormatError(ValueError):
    """Notation, a position, a record or an option that cannot be read."""


class IllegalMoveError(ValueError):
    """A move that the rules forbid. `code` is stable; the message teaches the rule."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code

    def __reduce__(self) -> tuple[object, ...]:
        return IllegalMoveError, (self.code, str(self))


def printable(text: str) -> str:
    """Text that stays on its line and cannot steer a terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quote(value: object) -> str:
    """A user's value, made short and safe to show in an error."""
    if isinstance(value, str):
        return f'"{printable(value[:40])}{"..." if len(value) > 40 else ""}"'
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, int | float):
        return "a huge number" if abs(value) >= 10**18 else str(value)
    return "a list" if isinstance(value, list | tuple) else "an object"


def listing(words: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def suggestion(typed: object, choices: Iterable[str]) -> str:
    """The sentence that follows an unknown name: the nearest valid one, or all of them."""
    names = list(choices)
    text = typed[:60].lower() if isinstance(typed, str) else ""
    nearest = difflib.get_close_matches(text, names, n=1, cutoff=0.6)
    return f"Did you mean {nearest[0]}?" if nearest else f"Choose from {listing(names, 'or')}."


def whole_number(value: object, what: str, least: int, most: int) -> int:
    if isinstance(value, float) and value.is_integer():
        value = int(value)  # some JSON writers put 2.0 for 2
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        span = f"a whole number from {least:,} to {most:,}" if least < most else least
        raise FormatError(f"{what} must be {span}, not {quote(value)}.")
    return value
