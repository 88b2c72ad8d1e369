"""A position for each rule of thumb, taken from a game between bots."""

import json
from functools import cache
from importlib.resources import files
from typing import Any, Literal, NamedTuple

READER = 0  # the seat that is to move in every example


class Example(NamedTuple):
    """`better` keeps the rule, and `worse`, which `greedy` might play, breaks it.

    `look_at` is what the rule turns on, besides the hand and the cards to beat.
    """

    position: dict[str, Any]
    better: str
    worse: str
    look_at: Literal["unseen", "bottom"] | None = None


@cache
def examples() -> dict[tuple[str, str], Example]:
    """Return the examples by their game and their rule's name."""
    found = {}
    for line in files(__package__).joinpath("examples.jsonl").read_bytes().splitlines():
        fields = json.loads(line)
        name = fields.pop("rule")
        found[fields["position"]["game"], name] = Example(**fields)
    return found
