"""Names that are safe to show and can be told apart."""

import unicodedata
from collections.abc import Iterable
from itertools import count

from goingup.support.errors import FormatError
from goingup.support.language import _

LONGEST_NAME = 24
STAFF = (
    "Bellhop", "Porter", "Concierge", "Valet", "Chef", "Doorman",
    "Florist", "Tailor", "Manager", "Usher", "Waiter", "Janitor",
)  # fmt: skip
_JOINERS = "\u200c\u200d"  # invisible, but part of emoji and of Persian spelling


def clean_name(typed: object) -> str:
    if not isinstance(typed, str) or len(typed) > 20 * LONGEST_NAME:
        raise _too_long()
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    name = "".join(char for char in spaced if char.isprintable() or char in _JOINERS).strip()
    if not _likeness(name):
        raise FormatError(_("A name cannot be blank."))
    if len(name) > LONGEST_NAME:
        raise _too_long()
    return name


def _too_long() -> FormatError:
    return FormatError(_("A name must be text of at most {most} characters.", most=LONGEST_NAME))


def _likeness(name: str) -> str:
    plain = unicodedata.normalize("NFKC", name).casefold()
    return "".join(char for char in plain if char not in f" {_JOINERS}\ufe0f\u1160\u2800")


def distinct_name(name: str, taken: Iterable[str]) -> str:
    """Add a number to a name that looks like one that is taken, or like the reader's "You"."""
    used = {_likeness(each) for each in (*taken, "You")}
    numbered = (f"{name[: LONGEST_NAME - 3]} {number}" for number in count(2))
    if _likeness(name) not in used:
        return name
    return next(each for each in numbered if _likeness(each) not in used)


def read_names(typed: Iterable[object]) -> list[str]:
    names: list[str] = []
    for name in typed:
        names.append(distinct_name(clean_name(name), names))
    return names


def isolated(names: Iterable[str]) -> list[str]:
    """Wrap right-to-left names, so that in a sentence they do not drag their neighbours along."""
    return [
        f"\u2068{name}\u2069" if {"R", "AL"} & set(map(unicodedata.bidirectional, name)) else name
        for name in names
    ]


def bot_name(taken: Iterable[str]) -> str:
    used = list(taken)
    free = (name for name in STAFF if distinct_name(name, used) == name)
    return next(free, distinct_name(STAFF[0], used))
