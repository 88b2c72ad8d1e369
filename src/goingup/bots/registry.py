"""The built-in bots by name."""

import random
from collections.abc import Callable
from typing import TypeAlias

from goingup.bots.heuristics.players import Gentle, Greedy, Smart
from goingup.bots.heuristics.policy import Policy, Uniform
from goingup.bots.plain import play_gentle, play_greedy, play_random, play_smart
from goingup.bots.scripted import SCRIPTED
from goingup.bots.search.expert import Expert
from goingup.bots.search.limit import read_search_limit
from goingup.formats.moves import Move
from goingup.formats.spelling import pick
from goingup.game.view import View
from goingup.support.errors import FormatError

Bot: TypeAlias = Callable[[View, random.Random], Move]


BOTS: dict[str, Bot] = {
    "random": play_random,
    "gentle": play_gentle,
    "greedy": play_greedy,
    "smart": play_smart,
    "expert": Expert(read_search_limit(None, None)),
}
# The bots that can also play whole games without views, where nobody makes offers.
POLICIES: dict[str, Policy] = {
    "random": Uniform(),
    "gentle": Gentle(),
    "greedy": Greedy(),
    "smart": Smart(),
}


def get(name: str, *, simulations: int | None = None, seconds: float | None = None) -> Bot:
    """Return a built-in bot: "random", "gentle", "greedy", "smart", "expert", or a scripted one.

    `expert` thinks for so many `simulations` a move, which is repeatable, or so many `seconds`.
    """
    known = {**BOTS, **SCRIPTED}
    name = pick(name, known, "{typed} is not a bot.")
    if name == "expert":
        return Expert(read_search_limit(simulations, seconds))
    if simulations is not None or seconds is not None:
        raise FormatError(f"Only expert takes simulations or seconds: {name} does not search.")
    return known[name]
