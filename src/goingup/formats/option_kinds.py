"""What an option is, and how a typed value of each kind is read."""

from collections.abc import Callable, Collection, Mapping, Set
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from goingup.formats.spelling import pick
from goingup.rules.floor.options import OFF
from goingup.rules.floor.powers import POWERS
from goingup.support.errors import FormatError
from goingup.support.language import _, mark
from goingup.support.numbers import integer, refuse_ambiguous_list, split_entries, typed_number
from goingup.support.text import quote

_SWITCH = {"on": True, "true": True, "yes": True, "1": True}
_SWITCH |= {"off": False, "false": False, "no": False, "0": False}
_MOST_LISTED = 100

Value: TypeAlias = str | int | bool | tuple[int | str, ...]


@dataclass(frozen=True)
class Option:
    """One entry in a game's table of options.

    `label` and the texts of `choices` are English, which a table passes to `_`. `default` is a
    value, or a function of the number of players. `least` and `most` bound each number.
    """

    kind: Literal["choice", "switch", "number", "costs", "by-turn"]
    label: str
    default: Value | Callable[[int], Value]
    choices: Mapping[str, str] = field(default_factory=dict)
    least: int = 1
    most: int = 0

    def default_for(self, players: int) -> Value:
        return self.default(players) if callable(self.default) else self.default

    def read(self, name: str, value: object) -> Value:
        """Check a value as it was typed, and return it in its proper form."""
        match self.kind:
            case "choice":
                refusal = mark("{typed} is not a value of {name}.")
                return pick(value, self.choices, refusal, name=name)
            case "switch":
                return read_switch(value, name)
            case "number":
                return typed_number(value, name, self.least, self.most)
            case "costs":
                return _read_costs(name, self, value)
            case "by-turn":
                return _read_by_turn(name, self, value)


def read_switch(value: object, name: str) -> bool:
    word = str(value).strip().lower() if isinstance(value, str) or value in (0, 1) else ""
    if word not in _SWITCH:
        # Translators: on, off, true and false are typed in English.
        problem = mark("{name} must be on or off (true or false), not {typed}.")
        raise FormatError(_(problem, name=name, typed=quote(value)))
    return _SWITCH[word]


def _read_entry(name: str, option: Option, entry: object) -> int:
    # Translators: the subject of "{what} must be a whole number".
    return typed_number(entry, _("Each of {name}", name=name), option.least, option.most)


def _entries(value: object) -> list[object] | None:
    """Return the entries of a list, which may be typed as text.

    None if it is not one, or too long.
    """
    if isinstance(value, str) and len(value) <= 10 * _MOST_LISTED:
        value = split_entries(value)
    if isinstance(value, str | bytes | Mapping | Set) or not isinstance(value, Collection):
        return None
    return list(value) if len(value) <= _MOST_LISTED else None


def _says(value: object, *words: str) -> bool:
    return isinstance(value, str | bool) and str(value).strip().lower() in words


def _read_costs(name: str, option: Option, value: object) -> Value:
    costs = _entries(value)
    if costs is None or len(costs) != len(POWERS):
        problem = _("{name} must be five numbers, such as 1,2,3,4,5.", name=name)
    else:
        try:
            return tuple(
                OFF if _says(cost, OFF, "false") else _read_entry(name, option, cost)
                for cost in costs
            )
        except FormatError as error:
            problem = str(error)
    # Translators: off is typed in English.
    raise FormatError(" ".join([problem, _("Put off for a power that cannot be bought.")]))


def _read_by_turn(name: str, option: Option, value: object) -> Value:
    """Read a number for each player. However "none" is written, it gives the empty list."""
    if value is None or _says(value, "none", OFF, "no", "false"):
        return ()
    entries = [value] if integer(value) is not None else _entries(value)
    if entries is None:
        # Translators: none is typed in English.
        problem = mark("{name} must be none, or up to {most} numbers such as 0,0,0,1.")
        raise FormatError(_(problem, name=name, most=_MOST_LISTED))
    if isinstance(value, str):
        refuse_ambiguous_list(value)
    cards = tuple(_read_entry(name, option, entry) for entry in entries)
    return cards if any(cards) else ()
