"""The tree that both searches grow: a node for each choice that a player can face."""

from typing import Final, final

from mypy_extensions import i64

from goingup.bots.evaluation.evaluator import Evaluator
from goingup.bots.heuristics.players import tactics_for
from goingup.rules.dice import Dice
from goingup.rules.state import Board, State

USUAL_WIDTH: Final = 32
MOST_EDGES: Final = 1_200_000  # which keeps a whole process under 200 MB
EDGES_PER_NODE: Final = 5  # that take as much room as a node and its key


@final
class Edge:
    """A move. `odds` are for the seat that makes it, and start as the evaluator's opinion."""

    def __init__(self, seat: i64, code: i64, odds: float) -> None:
        self.seat: Final = seat
        self.code: Final = code
        self.odds = odds
        self.visits = 0.0
        self.wins = 0.0
        self.node: Node | None = None


@final
class Node:
    def __init__(self, edges: list[Edge], complete: bool) -> None:
        self.edges = edges
        self.complete = complete  # whether every legal move has an edge
        self.visits = 0.0

    def best(self) -> Edge:
        best = self.edges[0]
        for edge in self.edges:
            if edge.odds > best.odds:
                best = edge
        return best


@final
class Tree:
    """A node is found by what its player sees, so all ways of reaching it share what is learnt."""

    def __init__(self, evaluator: Evaluator, dice: Dice) -> None:
        self.evaluator: Final = evaluator
        self._dice: Final = dice
        self._nodes: dict[object, Node] = {}
        self._edges: i64 = 0

    def full(self) -> bool:
        return self._edges >= MOST_EDGES

    def node_at(self, state: State[Board]) -> Node:
        """Find or add a node. A new one has no edges. A full tree keeps no more."""
        hand = state.hands[state.board.to_move]
        key = state.board.key(), hand.held, hand.twice, hand.thrice
        node = self._nodes.get(key)
        if node is None:
            node = Node([], False)
            if not self.full():
                self._nodes[key] = node
                self._edges += EDGES_PER_NODE
        return node

    def widen(self, node: Node, state: State[Board], width: i64) -> None:
        """Give a node edges for all its moves, or for a sample if the plays are more than that."""
        board = state.board
        seat, hand = board.to_move, state.hands[board.to_move]
        codes = tactics_for(board).shortlist(board, hand, width, self._dice)
        node.edges = [Edge(seat, code, self.evaluator.odds_after(state, code)) for code in codes]
        node.complete = board.count_plays(hand) <= width
        self._edges += len(codes)
