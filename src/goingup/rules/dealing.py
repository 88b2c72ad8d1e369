"""Making a game's state. Nothing else in the rules tells the games apart."""

from typing import TypeAlias

from mypy_extensions import i64

from goingup.rules.elevator.board import ElevatorBoard
from goingup.rules.elevator.options import ElevatorOptions
from goingup.rules.elevator.state import Elevator, deal_elevator
from goingup.rules.floor.board import FloorBoard
from goingup.rules.floor.options import FloorOptions
from goingup.rules.floor.state import EleventhFloor, deal_floor
from goingup.rules.hand import Hand
from goingup.rules.state import Board, State

Options: TypeAlias = ElevatorOptions | FloorOptions


def full_deck(options: Options) -> list[int]:
    return options.one_deck() * int(options.decks)


def deal(options: Options, players: i64, first: i64, shuffled: list[int]) -> State[Board]:
    if isinstance(options, ElevatorOptions):
        return deal_elevator(options, players, first, shuffled)
    if isinstance(options, FloorOptions):
        return deal_floor(options, players, first, shuffled)
    raise LookupError(f"No game is dealt from {type(options).__name__}.")


def resume(board: Board, hands: list[Hand], undealt: list[int]) -> State[Board]:
    """Play on from a board. Undealt cards that its stock has no room for are left out."""
    if isinstance(board, ElevatorBoard):
        return Elevator(board, hands, undealt[: board.stock_size])
    if isinstance(board, FloorBoard):
        return EleventhFloor(board, hands)
    raise LookupError(f"No game is played on {type(board).__name__}.")
