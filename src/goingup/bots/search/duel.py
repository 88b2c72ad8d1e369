"""The search where nothing is hidden: two Pilatch players, who know each other's cards.

It is best-first minimax. Each simulation follows the moves that look best, with a bonus for those
seldom tried, and judges every move of the position where it ends. A result that no reply can
change is proved. It supposes that no further trade is made.
"""

import math
from typing import Final, final

from mypy_extensions import i64

from goingup.bots.evaluation.evaluator import CERTAIN
from goingup.bots.search.budget import Budget
from goingup.bots.search.tree import USUAL_WIDTH, Edge, Node, Tree
from goingup.rules.dice import Dice
from goingup.rules.state import Board, State

PROVED: Final = CERTAIN / 2  # a proof's odds lose 1 for each move, so that quicker is better
ALL_BUT_LOST: Final = -5.0
EXPLORATION: Final = 0.5
EVERY_PLAY: Final = 3 * 1023  # of one deck


def is_proved(edge: Edge) -> bool:
    return abs(edge.odds) > PROVED


@final
class Duel:
    def __init__(self, state: State[Board], tree: Tree, budget: Budget, dice: Dice) -> None:
        self._state: Final = state
        self._tree: Final = tree
        self._budget: Final = budget
        self._dice: Final = dice
        self._edges: Final[dict[int, Edge]] = {}

    def best(self, codes: list[int], keep: i64, until: float) -> list[int]:
        """Return the `keep` best moves.

        It stops early once so many are proved to win. Ties go to the earlier move.
        """
        root = Node([self._edge(code) for code in codes], True)
        wins: i64 = len([edge for edge in root.edges if edge.odds > PROVED])
        while wins < keep and self._may_go_on(until):
            chosen = _most_promising(root)
            if chosen is None:
                break
            self._deepen(chosen)
            root.visits += 1.0
            wins += i64(chosen.odds > PROVED)
        root.edges.sort(key=lambda edge: -edge.odds)
        return [edge.code for edge in root.edges[:keep]]

    def measure(self, codes: list[int]) -> list[Edge]:
        """Spend the rest of the budget evenly on the moves that are not proved."""
        edges = unproved = [self._edge(code) for code in codes]
        while unproved:
            unproved = [edge for edge in unproved if not is_proved(edge)]
            for edge in unproved:
                if not self._may_go_on(1.0):
                    return edges
                self._deepen(edge)
        return edges

    def _edge(self, code: int) -> Edge:
        if code not in self._edges:
            odds = self._tree.evaluator.odds_after(self._state, code)
            self._edges[code] = Edge(self._state.board.to_move, code, odds)
        return self._edges[code]

    def _may_go_on(self, until: float) -> bool:
        return self._budget.used() < until and not self._tree.full()

    def _deepen(self, first: Edge) -> None:
        self._budget.spent += 1
        state = self._state.copy()
        path: list[Edge] = []
        edge: Edge | None = first
        while edge is not None:
            path.append(edge)
            state.step(edge.code, self._dice)  # a scatter has one taker, so it has no luck in it
            node = edge.node
            if node is None:
                node = edge.node = self._tree.node_at(state)
                if not node.edges:
                    self._tree.widen(node, state, USUAL_WIDTH)
                break
            node.visits += 1.0
            edge = _most_promising(node) if node.best().odds <= PROVED else None
            if edge is None and not node.complete and node.best().odds < -PROVED:
                self._tree.widen(node, state, EVERY_PLAY)
        for step in reversed(path):
            _back_up(step)


def _most_promising(node: Node) -> Edge | None:
    """Return the move to explore next, among those that are not proved."""
    chosen: Edge | None = None
    most = -math.inf
    bonus = EXPLORATION * math.sqrt(math.sqrt(node.visits))
    for edge in node.edges:
        promise = edge.odds + bonus / math.sqrt(1.0 + edge.visits)
        if promise > most and not is_proved(edge):
            chosen, most = edge, promise
    return chosen


def _back_up(edge: Edge) -> None:
    node = edge.node
    assert node is not None
    best = node.best()
    odds = best.odds
    if odds < -PROVED and not node.complete:
        odds = ALL_BUT_LOST  # a play that was left out may yet save it
    elif is_proved(best):
        odds -= math.copysign(1.0, odds)
    edge.odds = odds if best.seat == edge.seat else -odds
    edge.visits += 1.0
