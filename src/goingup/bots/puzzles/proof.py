"""Exhaustive search with every card open: can the solver go out in so many turns?"""

from collections.abc import Hashable, Iterator
from math import inf
from typing import NamedTuple

from goingup.bots.puzzles.puzzle import SOLVER
from goingup.rules.actions import GIVE, NOBODY, PASS, PLAY, SCATTER, ends_turn, verb_of
from goingup.rules.dice import Dice
from goingup.rules.floor.board import FloorBoard
from goingup.rules.state import Board, State


class NotAPuzzleError(Exception):
    """The position is no puzzle: luck comes into it, or it is too large to search."""


class PuzzleState(NamedTuple):
    """A state, and the turns that the solver has left."""

    state: State[Board]
    turns: int
    solver: int = SOLVER

    def ending(self) -> bool | None:
        """Return whether the solver went out in time, or None while that is open."""
        board = self.state.board
        if board.to_move == NOBODY:
            return board.counts[self.solver] == 0
        # A gift is no turn, so the last card can still be given away.
        giving = board.card_verb() == GIVE
        return False if self.turns <= 0 and board.to_move == self.solver and not giving else None

    def solver_moves(self) -> bool:
        return self.state.board.to_move == self.solver

    def codes(self) -> Iterator[int]:
        board = self.state.board
        hand = self.state.hands[board.to_move]
        return (board.move_at(hand, index) for index in range(board.count_moves(hand)))

    def key(self) -> Hashable:
        """Return a value that is the same for states of one puzzle that play alike."""
        hands = [(hand.held, hand.twice) for hand in self.state.hands]
        return self.turns, self.state.board.key(), *hands


class Proof:
    """For one deck and the published rules. It remembers what it has settled, so keep to one
    puzzle, and it raises `NotAPuzzleError` once it has tried more than `most_moves`."""

    def __init__(self, most_moves: float = inf) -> None:
        self.moves = 0
        self._most_moves = most_moves
        self._settled: dict[Hashable, bool] = {}
        self._dice = Dice(0)

    def after(self, node: PuzzleState, code: int) -> PuzzleState:
        self.moves += 1
        # With one opponent a scatter has one taker, so its shuffle does not matter.
        if self.moves > self._most_moves or (code == SCATTER and node.state.board.players > 2):
            raise NotAPuzzleError
        state = node.state.copy()
        state.step(code, self._dice)
        turns = node.turns - (node.solver_moves() and ends_turn(verb_of(code)))
        return PuzzleState(state, turns, node.solver)

    def wins(self, node: PuzzleState) -> bool:
        """Return whether the solver can force a win in time.

        The search always ends: powers run out, and every round uses one of the solver's turns.
        """
        if (ending := node.ending()) is not None:
            return ending
        if node.turns == 0 and isinstance(node.state.board, FloorBoard):
            return False  # only a play goes out
        key = node.key()
        if key not in self._settled:
            outcomes = (self.wins(self.after(node, code)) for code in node.codes())
            self._settled[key] = any(outcomes) if node.solver_moves() else all(outcomes)
        return self._settled[key]

    def turns_needed(self, node: PuzzleState) -> int:
        """Return the fewest turns that win, or one more than are left."""
        enough = (turns for turns in range(node.turns + 1) if self.wins(node._replace(turns=turns)))
        return next(enough, node.turns + 1)

    def reply(self, node: PuzzleState) -> int:
        """Return an opponent's best move: a refutation, or else one that holds out longest.

        Of those it takes the one that looks most natural, which is to shed cards and to waste no
        power.
        """
        seat = node.state.board.to_move

        def merit(code: int) -> tuple[int, bool, int]:
            after = self.after(node, code)
            plain = verb_of(code) in (PLAY, PASS)
            return self.turns_needed(after), plain, -after.state.board.counts[seat]

        return max(node.codes(), key=merit)
