"""Help with writing messages, and with showing a user's own text in them.

`listing`, `plural` and `ordinal` are English grammar: for the terminal and the lab, not the page.
"""

import difflib
from collections.abc import Iterable, Sequence
from numbers import Real
from typing import cast

from goingup.support.language import _


def printable(text: str) -> str:
    """Escape whatever would leave its line or steer a terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quote(value: object) -> str:
    """Make a user's value short and safe to show in an error."""
    if isinstance(value, str):
        return f'"{printable(value[:40])}{"..." if len(value) > 40 else ""}"'
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, Real):
        return _("a huge number") if abs(cast(float, value)) >= 10**18 else str(value)
    return _("a list") if isinstance(value, list | tuple) else _("an object")


def listing(words: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def ordinal(place: int) -> str:
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') }"


def nearest(typed: object, names: Iterable[str]) -> str | None:
    """Find the name that this is a slip for, or the start of. A few shared letters are too few."""
    text = typed[:60].lower() if isinstance(typed, str) else ""
    names = list(names)
    begun = [name for name in names if len(text) > 2 and name.startswith(text)]
    return next(iter(difflib.get_close_matches(text, names, n=1, cutoff=0.7) or begun), None)


def suggestion(typed: object, choices: Iterable[str]) -> str:
    """Write the sentence that follows an unknown name: the nearest valid one, or all of them."""
    names = list(choices)
    if meant := nearest(typed, names):
        return _("Did you mean {name}?", name=meant)
    if len(names) < 2:
        return _("Choose from {name}.", name="".join(names))
    return _("Choose from {names} or {last}.", names=", ".join(names[:-1]), last=names[-1])
