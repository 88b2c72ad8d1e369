"""The networks in the package: for each game, one for two players and one for more."""

import zlib
from functools import cache
from importlib.resources import files

from goingup.bots.evaluation.network import Network


def network_name(game: str, players_in: int) -> str:
    return f"{game}-{'two' if players_in <= 2 else 'more'}"


@cache
def shipped_network(name: str) -> Network:
    packed = files("goingup.bots.evaluation").joinpath(f"weights/{name}.bin").read_bytes()
    return Network(zlib.decompress(packed))
