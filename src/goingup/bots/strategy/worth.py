"""What the rules of thumb were measured to be worth. `bench strategy --write` writes the file."""

import json
from functools import cache
from importlib.resources import files
from typing import TypedDict

WORTH_FILE = "worth.json"


class Figure(TypedDict):
    """Wins in 100 games at a table of so many players, give or take the 95% `margin`."""

    players: int
    wins: float
    margin: float


class Worth(TypedDict):
    """`rules` has how much more `greedy` wins with each rule alone, over `games` games a figure.

    `together` has how often it wins with them all, and `plain` with none, by the opponents' name.
    """

    games: int
    rules: dict[str, list[Figure]]
    together: dict[str, list[Figure]]
    plain: dict[str, list[Figure]]


@cache
def worth_of(game: str) -> Worth:
    measured: dict[str, Worth] = json.loads(files(__package__).joinpath(WORTH_FILE).read_bytes())
    return measured[game]
