"""What is certain to follow a move, where enough of the cards are known."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from goingup.bots.coach.causes.lines import after, legal_codes, smart_move
from goingup.bots.puzzles.proof import NotAPuzzleError, Proof, PuzzleState
from goingup.bots.search.duel import EVERY_PLAY, PROVED
from goingup.bots.search.tree import Tree
from goingup.rules.actions import ACCEPT, PASS, SWAP, ends_turn, verb_of
from goingup.rules.dice import Dice
from goingup.rules.state import Board, State

BRING_CARDS = (PASS, SWAP, ACCEPT)  # which somebody has not seen, perhaps
MOST_MOVES = 2000  # that are tried for a forced win
MOST_TURNS = 4
MOST_TRIED = 400  # lines, beyond which a proof is given up


def turns_open(state: State[Board], known: bool) -> Iterator[tuple[list[int], State[Board]]]:
    """Yield each run of moves that the mover can make before another seat moves, and its end.

    Unless every card is `known`, a run ends with any move that may bring unseen cards.
    """
    seat = state.board.to_move
    for code in legal_codes(state):
        then = after(state, code)
        foreseen = known or verb_of(code) not in BRING_CARDS
        if foreseen and then.board.to_move == seat and then.hands[seat].size:
            yield from (([code, *rest], end) for rest, end in turns_open(then, known))
        else:
            yield [code], then


def way_out(state: State[Board], known: bool) -> list[int]:
    """Return moves that empty the mover's hand before another seat moves, if any are found."""
    seat = state.board.to_move
    obvious = smart_move(state, Dice(0))  # a long suit has more plays than are tried below
    if not after(state, obvious).hands[seat].size:
        return [obvious]
    ways = islice(turns_open(state, known), MOST_TRIED)
    return next((codes for codes, end in ways if not end.hands[seat].size), [])


class ForcedWin(NamedTuple):
    turns: int
    line: list[int]  # the best play of both sides


def forced_win(state: State[Board], code: int) -> ForcedWin | None:
    """Find a short win that a move forces with every card open, by trying all that can follow."""
    proof, line = Proof(MOST_MOVES), [code]
    try:
        for turns in range(2, MOST_TURNS + 1):
            node = proof.after(PuzzleState(state, turns, state.board.to_move), code)
            if proof.wins(node):
                while node.ending() is None:
                    winning = (each for each in node.codes() if proof.wins(proof.after(node, each)))
                    line.append(next(winning) if node.solver_moves() else proof.reply(node))
                    node = proof.after(node, line[-1])
                return ForcedWin(turns, line)
    except NotAPuzzleError:  # there is too much to try
        pass
    return None


class SearchedDuel:
    """Reads the tree that a search has grown for two players who know each other's cards."""

    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._turns: dict[tuple[int, int], int | None] = {}

    def turns_to_win(self, state: State[Board], winner: int) -> int | None:
        """Return within how many of its turns a seat goes out, if the search has proved it."""
        board = state.board
        if self._tree.evaluator.over(board):
            return None if state.hands[winner].size else 0
        node = self._tree.node_at(state)
        key = id(node), winner
        if key not in self._turns:
            if not node.edges:
                self._tree.widen(node, state, EVERY_PLAY)
            best, codes = node.best(), []
            if board.to_move == winner and best.odds > PROVED:
                codes = [best.code]
            elif board.to_move != winner and best.odds < -PROVED and node.complete:
                codes = [edge.code for edge in node.edges]
            self._turns[key] = self._longest(state, codes, winner)
        return self._turns[key]

    def turns_after(self, state: State[Board], code: int, winner: int) -> int | None:
        """Return the same after one move, counting its turn if it is the winner's."""
        turns = self.turns_to_win(after(state, code), winner)
        if turns is None:
            return None
        return turns + (state.board.to_move == winner and ends_turn(verb_of(code)))

    def _longest(self, state: State[Board], codes: list[int], winner: int) -> int | None:
        longest = None
        for code in codes:
            turns = self.turns_after(state, code, winner)
            if turns is None:
                return None
            longest = max(longest or 0, turns)
        return longest
