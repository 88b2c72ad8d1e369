"""Each game's table of causes."""

from collections.abc import Callable
from typing import NamedTuple

from goingup.bots.coach.causes import elevator, floor
from goingup.bots.coach.causes.kinds import Kind
from goingup.rules.elevator.board import ElevatorBoard
from goingup.rules.floor.board import FloorBoard
from goingup.rules.hand import Hand
from goingup.rules.state import Board


class GameCauses(NamedTuple):
    kinds: list[Kind]
    is_one_play: Callable[[Hand], bool]  # whether a whole hand could go down together


_CAUSES: dict[type[Board], GameCauses] = {
    ElevatorBoard: GameCauses(elevator.KINDS, elevator.is_one_play),
    FloorBoard: GameCauses(floor.KINDS, floor.is_one_play),
}


def causes_for(board: Board) -> GameCauses:
    return _CAUSES[type(board)]
