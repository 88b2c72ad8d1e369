"""The search where cards are hidden: try each move in the same sampled worlds.

Below the first move it is Monte Carlo tree search over what each player can see. Beyond the tree
`smart` plays on for a few rounds, and the evaluator judges where that leads.
"""

import math
from typing import Final, final

from mypy_extensions import i64

from goingup.bots.evaluation.evaluator import chance_of
from goingup.bots.heuristics.players import tactics_for
from goingup.bots.search.budget import Budget
from goingup.bots.search.tree import USUAL_WIDTH, Edge, Node, Tree
from goingup.knowledge.dealer import Dealer
from goingup.rules.actions import ACCEPT, DECLINE, PASS, SCATTER, SWAP, verb_of
from goingup.rules.dice import Dice
from goingup.rules.state import Board, State

OTHER_MOVES_TRIED: Final = 6  # the moves that are tried beside the first, and beside any gamble
PRIOR_WEIGHT: Final = 2.0  # the evaluator's opinion of a move counts as so many simulations
VISITS_TO_EXPAND: Final = (
    4.0  # the visits before a node gets its edges, which cost as much as a simulation
)
EXPLORATION: Final = 0.15
LONGEST_LINE: Final = 60
WORLDS_PER_OFFER: Final = 8


@final
class Candidate:
    """A move, and the chances that it has led to."""

    def __init__(self, code: i64, prior: float) -> None:
        self.code: Final = code
        self.prior: Final = prior
        self.worlds: i64 = 0
        self.wins = 0.0
        self.squares = 0.0
        self.gap_squares = 0.0  # of the difference from the first move tried
        self.latest = 0.0

    def chance(self) -> float:
        return (PRIOR_WEIGHT * self.prior + self.wins) / (PRIOR_WEIGHT + float(self.worlds))


@final
class Worlds:
    def __init__(
        self, board: Board, dealer: Dealer, tree: Tree, budget: Budget, dice: Dice
    ) -> None:
        self._seat: Final = board.to_move
        self._tail: Final = tactics_for(board).playout_moves()
        self._offered: Final = board.card_verb() == ACCEPT
        self._dealer: Final = dealer
        self._tree: Final = tree
        self._budget: Final = budget
        self._dice: Final = dice
        self._line_dice: Final = Dice(0)

    def best(self, codes: list[int], keep: i64, until: float) -> list[int]:
        """Return the `keep` best moves, by successive halving. The first move is always tried."""
        candidates = self._worth_trying(codes, keep)
        while len(candidates) > keep:
            stages = ((len(candidates) - 1) // int(keep)).bit_length()
            used = self._budget.used()
            end = used + (until - used) / stages
            while self._try_world(candidates, end, until):
                pass
            candidates.sort(key=lambda candidate: -candidate.chance())
            candidates = candidates[: max(int(keep), (len(candidates) + 1) // 2)]
        return [candidate.code for candidate in candidates]

    def measure(self, codes: list[int]) -> list[Candidate]:
        """Spend the rest of the budget evenly, on at least one world."""
        candidates = self._candidates(codes)
        self._try_world(candidates, math.inf, math.inf)
        while self._try_world(candidates, 1.0, 1.0):
            pass
        return candidates

    def _candidates(self, codes: list[int]) -> list[Candidate]:
        world, evaluator = self._deal(), self._tree.evaluator
        return [Candidate(code, chance_of(evaluator.odds_after(world, code))) for code in codes]

    def _worth_trying(self, codes: list[int], keep: i64) -> list[Candidate]:
        candidates = self._candidates(codes)
        others = sorted(candidates[1:], key=lambda candidate: -candidate.prior)
        rivals = int(max(keep, i64(OTHER_MOVES_TRIED)))
        gambles = [candidate for candidate in others[rivals:] if _is_gamble(candidate.code)]
        return [candidates[0], *others[:rivals], *gambles]

    def _deal(self) -> State[Board]:
        """Deal a world.

        Nobody offers at random, so with an offer open it is the maker's best of several.
        """
        if not self._offered:
            return self._dealer.deal()
        worlds = [self._dealer.deal() for _ in range(WORLDS_PER_OFFER)]
        return max(worlds, key=self._gain_of_maker)

    def _gain_of_maker(self, world: State[Board]) -> float:
        accepted, declined = world.copy(), world.copy()
        accepted.step(world.board.other_at(world.hands[self._seat], 0), self._dice)
        declined.step(DECLINE, self._dice)
        evaluator, maker = self._tree.evaluator, declined.board.to_move
        after = chance_of(evaluator.odds(accepted, maker, accepted.hands[maker]))
        return after - chance_of(evaluator.odds(declined, maker, declined.hands[maker]))

    def _try_world(self, candidates: list[Candidate], start_by: float, end_by: float) -> bool:
        """Try every move in one more world, and return whether there was time.

        A world counts only if there is time to try every move in it.
        """
        budget = self._budget
        if budget.used() >= start_by:
            return False
        world = self._deal()
        for candidate in candidates:
            if budget.used() >= end_by:
                return False
            budget.spent += 1
            self._line_dice.follow(self._dice)
            candidate.latest = self._simulate(world.copy(), candidate.code)
        self._dice.follow(self._line_dice)
        for candidate in candidates:
            gap = candidate.latest - candidates[0].latest
            candidate.worlds += 1
            candidate.wins += candidate.latest
            candidate.squares += candidate.latest * candidate.latest
            candidate.gap_squares += gap * gap
        return True

    def _simulate(self, state: State[Board], code: i64) -> float:
        board, evaluator, dice = state.board, self._tree.evaluator, self._line_dice
        state.step(code, dice)
        path: list[Edge] = []
        beyond: i64 = 0  # own moves that the tree did not choose
        for _ in range(i64(LONGEST_LINE)):
            if beyond == self._tail or evaluator.over(board):
                break
            edge = self._edge_to_follow(state) if beyond == 0 else None
            if edge is None:
                beyond += i64(board.to_move == self._seat)
                state.step(tactics_for(board).smart(board, state.hands[board.to_move], dice), dice)
            else:
                path.append(edge)
                state.step(edge.code, dice)
        chances = evaluator.chances(state)
        for followed in path:
            followed.visits += 1.0
            followed.wins += chances[followed.seat]
        return chances[self._seat]

    def _edge_to_follow(self, state: State[Board]) -> Edge | None:
        board = state.board
        if board.count_moves(state.hands[board.to_move]) == 1:
            return None
        node = self._tree.node_at(state)
        node.visits += 1.0
        if not node.edges and node.visits > VISITS_TO_EXPAND and not self._tree.full():
            self._tree.widen(node, state, USUAL_WIDTH)
        return _most_promising(node)


def _is_gamble(code: i64) -> bool:
    """Return whether one world says too little about a move to rule it out."""
    return verb_of(code) in (PASS, SWAP, SCATTER, DECLINE)


def _most_promising(node: Node) -> Edge | None:
    chosen: Edge | None = None
    most = -math.inf
    bonus = EXPLORATION * math.sqrt(math.sqrt(node.visits))
    for edge in node.edges:
        tries = PRIOR_WEIGHT + edge.visits
        promise = (PRIOR_WEIGHT * chance_of(edge.odds) + edge.wins) / tries + bonus / math.sqrt(
            tries
        )
        if promise > most:
            chosen, most = edge, promise
    return chosen
