"""Named sets of house rules, which the lab found (docs/findings.md) and a table offers."""

from typing import Any, NamedTuple

from goingup.formats.floor.definition import ELEVENTH_FLOOR
from goingup.formats.spelling import squash
from goingup.support.language import mark


class HouseRules(NamedTuple):
    """`title` and `line` are English, which a table passes to `_`. `players` is set only if the
    rules are made for that number. Options have their proper names, and values as JSON has them."""

    title: str
    line: str
    game: str
    players: int | None
    options: dict[str, Any]


_FAIR_START = {
    "bonus_sum": 13,
    "power_costs": [2, 2, 3, 4, 5],
    "start_direction": "up",
    "odd_cards": "last",
}
_PRICES = {"power_costs": [2, 2, 1, 3, 2]}
HOUSE_RULES = {
    "fair-start": HouseRules(
        mark("Fair start for four"),
        mark("Evens out the order of play."),
        ELEVENTH_FLOOR.name,
        4,
        _FAIR_START,
    ),
    "five-powers": HouseRules(
        mark("All five powers"),
        mark("Prices that bring each into play."),
        ELEVENTH_FLOOR.name,
        None,
        {"bonus_sum": 10} | _PRICES,
    ),
    "fair-powers": HouseRules(
        mark("Fair start and five powers"),
        mark("Both together, for four."),
        ELEVENTH_FLOOR.name,
        4,
        _FAIR_START | _PRICES,
    ),
}


def named(typed: str) -> HouseRules | None:
    """Find a set of house rules by its name, or by its title in the lobby."""
    for name, rules in HOUSE_RULES.items():
        if len(typed) < 100 and squash(typed) in (squash(name), squash(rules.title)):
            return rules
    return None
