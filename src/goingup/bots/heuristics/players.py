"""`gentle`, `greedy` and `smart`, which hand each board to the tactics of its game."""

from typing import Any, Final, final

from mypy_extensions import i64

from goingup.bots.heuristics.elevator.tactics import ElevatorTactics
from goingup.bots.heuristics.floor.tactics import FloorTactics
from goingup.bots.heuristics.policy import Policy
from goingup.bots.heuristics.tactics import Tactics, best_first
from goingup.rules.dice import Dice
from goingup.rules.elevator.board import ElevatorBoard
from goingup.rules.floor.board import FloorBoard
from goingup.rules.hand import Hand
from goingup.rules.state import Board

_ELEVATOR: Final = ElevatorTactics()
_FLOOR: Final = FloorTactics()


def tactics_for(board: Board) -> Tactics[Any]:
    """Return the tactics of a board's game. It runs at every move, where a dict is too slow."""
    if isinstance(board, ElevatorBoard):
        return _ELEVATOR
    if isinstance(board, FloorBoard):
        return _FLOOR
    raise LookupError(f"The bots have no tactics for {type(board).__name__}.")


@final
class Gentle(Policy):
    """For a child. Of the single cards that it could play, it picks the one that `smart` likes
    least: a beginner's mistake, where a needless pass would look like throwing the game."""

    def choose(self, board: Board, hand: Hand, dice: Dice) -> i64:
        return tactics_for(board).gentle(board, hand, dice)


@final
class Greedy(Policy):
    """The yardstick that other bots are measured against. Its play must never change."""

    def choose(self, board: Board, hand: Hand, dice: Dice) -> i64:
        return tactics_for(board).greedy(board, hand, dice)


@final
class Smart(Policy):
    """It rates moves by their features. Offers have no code, so they come from `Tactics.offer`."""

    def choose(self, board: Board, hand: Hand, dice: Dice) -> i64:
        return tactics_for(board).smart(board, hand, dice)


def ranked_moves(board: Board, hand: Hand, dice: Dice) -> list[int]:
    """List `smart`'s own move, and then the others from best to worst.

    If they are many, the others are a sample.
    """
    tactics = tactics_for(board)
    own: int = tactics.smart(board, hand, dice)
    distinct: dict[int, int] = {}
    for code in [own, *best_first(tactics.ratings(board, hand, dice))]:
        distinct.setdefault(tactics.equivalence_key(code), code)
    return list(distinct.values())
