"""Each game's encoding, by the game's name."""

from typing import Any, Final

from goingup.envs.encoding.elevator import ElevatorEncoding
from goingup.envs.encoding.floor import FloorEncoding
from goingup.envs.encoding.interface import GameEncoding
from goingup.formats.games import GAMES
from goingup.rules.elevator.board import ElevatorBoard
from goingup.rules.floor.board import FloorBoard
from goingup.rules.state import Board

_ENCODINGS: Final[dict[type[Board], GameEncoding[Any]]] = {
    ElevatorBoard: ElevatorEncoding(),
    FloorBoard: FloorEncoding(),
}


def encoding_of(game: str) -> GameEncoding[Any]:
    return _ENCODINGS[GAMES[game].board]
