"""How a seat's prospects look, and so how each of its moves looks.

A win is the best place still open: first, unless somebody is already out in party style.
"""

import math
from typing import Final, final

from mypy_extensions import i64

from goingup.bots.evaluation.elevator import show_elevator
from goingup.bots.evaluation.floor import show_floor
from goingup.bots.evaluation.network import ForwardPass, Network
from goingup.rules.actions import NOBODY, PASS
from goingup.rules.dice import Dice
from goingup.rules.elevator.board import ElevatorBoard
from goingup.rules.floor.board import FloorBoard
from goingup.rules.hand import Hand
from goingup.rules.state import Board, State

CERTAIN: Final = 500.0  # the log odds of a result, beyond any that a network gives


def chance_of(odds: float) -> float:
    return 1.0 / (1.0 + math.exp(-odds))


@final
class Evaluator:
    """Estimates chances of winning. One serves a search until the next player goes out."""

    def __init__(self, board: Board, network: Network, dice: Dice) -> None:
        self.forward: Final = ForwardPass(network)
        # Two Pilatch players can each work out the cards of the other.
        self.duel: Final = isinstance(board, FloorBoard) and board.players_in() == 2
        self._seat: Final = board.to_move
        self._out: Final[i64] = len(board.finished)
        self._dice: Final = dice

    def over(self, board: Board) -> bool:
        return board.to_move == NOBODY or len(board.finished) > self._out

    def odds(self, state: State[Board], seat: i64, hand: Hand) -> float:
        """Return the log odds that a seat wins, as far as it can tell with this hand."""
        board = state.board
        if self.over(board):
            return CERTAIN if self._won(board, seat) else -CERTAIN
        if isinstance(board, ElevatorBoard):
            show_elevator(self.forward, board, hand, seat)
            return self.forward.odds()
        if not isinstance(board, FloorBoard):
            raise LookupError(f"No network has been shown {type(board).__name__}.")
        if not self.duel:
            show_floor(self.forward, board, state.hands, seat)
            return self.forward.odds()
        odds = CERTAIN
        if not board.can_go_out(state.hands[board.to_move]):
            show_floor(self.forward, board, state.hands, board.to_move)
            odds = self.forward.odds()
        return odds if seat == board.to_move else -odds

    def _won(self, board: Board, seat: i64) -> bool:
        if self.duel and seat != self._seat:  # minimax needs a loser, even when a place is shared
            return not self._won(board, self._seat)
        return board.place_of(seat) <= self._out + 1

    def odds_after(self, state: State[Board], code: i64) -> float:
        """Return the mover's log odds after a move.

        The mover does not yet see the card that a pass would draw.
        """
        seat, after = state.board.to_move, state.copy()
        after.step(code, self._dice)
        return self.odds(after, seat, (state if code == PASS else after).hands[seat])

    def chances(self, state: State[Board]) -> list[float]:
        """Return each seat's own estimate, scaled to add up to 1.

        So every hand counts in every chance.
        """
        chances: list[float] = []
        total = 0.0
        for seat in range(state.board.players):
            hand = state.hands[seat]
            was_out = hand.size == 0 and state.board.place_of(seat) <= self._out
            chance = 0.0 if was_out else chance_of(self.odds(state, seat, hand))
            chances.append(chance)
            total += chance
        return [chance / total for chance in chances]
