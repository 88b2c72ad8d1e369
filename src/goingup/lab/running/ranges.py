"""Several values for one option, as people type them: `5..15`, `9,10,11`, `up or down`, `all`."""

import re
from collections.abc import Sequence
from itertools import product
from math import prod

from goingup.formats.games import GAMES
from goingup.formats.option_kinds import Value
from goingup.formats.options import MOST_PLAYERS
from goingup.rules.floor.powers import POWERS
from goingup.support.errors import FormatError
from goingup.support.numbers import (
    AmbiguousError,
    ambiguous,
    split_entries,
    thousands,
    typed_number,
)
from goingup.support.text import quote

MOST_VALUES = 20_000
LONGEST = 1000
# Word processors and phones turn two dots into an ellipsis, and a hyphen into a dash.
_TO = re.compile(r"(?<=\d) ?(?:\.{2,3}|[\u2026\u2013\u2014-]|to) ?(?=\d)")
_RANGE = re.compile(r"([\d.'_]+?)\.\.([\d.'_]+)(?:by(\d{1,12}))?")
_LISTS = ("costs", "by-turn")


def plain(text: str) -> str:
    """Lower the case, and write every range as `5..15` or `5..15by5`."""
    spaced = " ".join(text.lower().split())
    return re.sub(r"(?<=\d) ?(?:by|step) ?(?=\d)", "by", _TO.sub("..", spaced))


def numbers(text: str, what: str, least: int, most: int) -> list[int]:
    """Read a number, a range, or a list of either."""
    found: list[int] = []
    for part in re.split(r"[\s,;|/]+|or|and", plain(text[:LONGEST])):
        if part:
            found += [typed_number(each, what, least, most) for each in _spread(part, what, most)]
    return sorted(set(found)) or [typed_number(text, what, least, most)]


def values(game: str, name: str, typed: object, players: int) -> list[Value]:
    """Read the one or several values that a --set gives an option."""
    option = GAMES[game].options[name]
    if option.kind == "number" and isinstance(typed, str) and len(typed) <= LONGEST:
        typed = _join_thousands(typed, option.most)
    try:
        return [option.read(name, typed)]
    except AmbiguousError:
        raise
    except FormatError:
        if not isinstance(typed, str) or len(typed) > LONGEST:
            raise
        meant = _alternatives(game, name, plain(typed), players)
        if not meant:
            raise
    return list(dict.fromkeys(option.read(name, each) for each in meant))


def _join_thousands(text: str, most: int) -> str:
    """Take out each comma or space that marks thousands, so that those left separate values.

    `1,000` is one value, as nobody writes 0 as 000. `100,200` is two if 100200 is above `most`.
    `50,100` could be either, and is refused.
    """

    def join(run: re.Match[str]) -> str:
        whole, groups = thousands(run[0]), re.findall(r"\d+", run[0])
        if whole is None:
            return run[0]
        if any(group.startswith("0") for group in groups):
            return str(whole)
        if whole > most:
            return run[0]
        raise ambiguous(run[0], whole, ", ".join(groups))

    return re.sub(r"\d+(?:\s\d+)*", join, re.sub(r"\d+(?:,\d+)*", join, text))


def _alternatives(game: str, name: str, text: str, players: int) -> list[object]:
    option = GAMES[game].options[name]
    if text in ("all", "both", "*"):
        if option.kind not in ("choice", "switch"):
            raise FormatError(f"{name} takes a range such as 1..3, not {quote(text)}.")
        return [*option.choices] or [False, True]
    found: list[object] = []
    for part in filter(None, map(str.strip, re.split(r"\||\bor\b", text))):
        if option.kind in _LISTS:
            entries = split_entries(part)
            if len(entries) == 1 and ".." in part:  # one range stands for every entry
                entries *= len(POWERS) if option.kind == "costs" else players
            if len(entries) > MOST_PLAYERS and ".." in part:
                raise FormatError(f"With a range, {name} takes at most {MOST_PLAYERS} entries.")
            spreads = [_spread(entry, name, option.most) for entry in entries]
            _check_size(len(found) + prod(map(len, spreads)), name)
            found += product(*spreads) if ".." in part else [part]
        else:
            words = re.split(r"[\s,;/]+" if option.kind == "number" else "[,;/]", part)
            for word in filter(None, (word.strip(" []()") for word in words)):
                found += _spread(word, name, option.most)
                _check_size(len(found), name)
    return found


def _spread(text: str, what: str, most: int) -> Sequence[object]:
    """List the numbers of a range. Anything else is left for whoever reads one value."""
    found = _RANGE.fullmatch(text)
    if found is None or not most:
        return [text]
    low, high = sorted(typed_number(end, what, 0, 10**12) for end in found.groups()[:2])
    spread = range(low, high + 1, typed_number(found[3] or 1, f"The step of {what}", 1, 10**12))
    _check_size(len(spread), what)
    return spread


def _check_size(count: int, what: str) -> None:
    if count > MOST_VALUES:
        raise FormatError(f"That is too many values for {what}: the limit is {MOST_VALUES:,}.")
