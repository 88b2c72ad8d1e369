"""One seat's analysis of one position: what `expert`, hints and reviews all do."""

import random
from functools import cached_property

from goingup.bots.evaluation.evaluator import Evaluator
from goingup.bots.heuristics.players import ranked_moves
from goingup.bots.plain import sight_on_turn
from goingup.bots.search.budget import Budget
from goingup.bots.search.calibration import calibration_for
from goingup.bots.search.duel import Duel
from goingup.bots.search.limit import SearchLimit
from goingup.bots.search.networks import network_name, shipped_network
from goingup.bots.search.prospects import Prospect, prospect_of_candidate, prospect_of_edge
from goingup.bots.search.tree import Edge, Tree
from goingup.bots.search.worlds import Worlds
from goingup.game.view import View, inferences_in
from goingup.knowledge.dealer import Dealer
from goingup.knowledge.inferences import Inferences
from goingup.rules.dice import Dice

CHOOSING_SHARE = 0.5  # of the budget, where the rest is to measure the moves chosen


class Analysis:
    """Moves are codes. The clock starts when this is made."""

    def __init__(self, view: View, rng: random.Random, limit: SearchLimit) -> None:
        self._view = view
        self.sight = rules, _, board, hand, _ = sight_on_turn(view)
        self._players = board.players - len(board.finished)
        self._network = network_name(rules.game, self._players)
        # Before the clock starts: on a slow machine, its first loading can take the whole budget.
        self._weights = shipped_network(self._network)
        self.budget = Budget(*limit)
        self.dice = Dice(rng.getrandbits(128))
        self.moves = ranked_moves(board, hand, self.dice)

    @cached_property
    def beliefs(self) -> Inferences:
        return inferences_in(self._view)

    @cached_property
    def dealer(self) -> Dealer:
        return self.beliefs.dealer(self.sight.board, self.dice)

    @cached_property
    def tree(self) -> Tree:
        return Tree(Evaluator(self.sight.board, self._weights, self.dice), self.dice)

    @cached_property
    def is_duel(self) -> bool:
        """Whether two players are left, who know each other's cards."""
        return self.tree.evaluator.duel and self.beliefs.certain()

    @cached_property
    def _search(self) -> Duel | Worlds:
        dealer = self.dealer  # first, since it tells the beliefs of the cards in an open offer
        if self.is_duel:
            return Duel(dealer.deal(), self.tree, self.budget, self.dice)
        return Worlds(self.sight.board, dealer, self.tree, self.budget, self.dice)

    def best(self, count: int, until: float) -> list[int]:
        """Find the `count` most promising moves, before the share `until` of the budget is gone."""
        won = [code for code in self.moves if self._wins_at_once(code)]
        others = [code for code in self.moves if code not in won]
        if 0 < count - len(won) < len(others):
            others = self._search.best(others, count - len(won), until)
        return [*won, *others][:count]

    def prospects(self, codes: list[int]) -> dict[int, Prospect]:
        """Measure the moves' chances with the rest of the budget.

        The worlds are fresh, since those that picked a move flatter it.
        """
        found = dict.fromkeys(codes, Prospect(1.0))
        if unsure := [code for code in codes if not self._wins_at_once(code)]:
            measured = self._search.measure(unsure)
            calibration = calibration_for(self._network, self.budget.spent)
            for each in measured:
                found[each.code] = (
                    prospect_of_edge(each, calibration)
                    if isinstance(each, Edge)
                    else prospect_of_candidate(each, self._players, calibration)
                )
        return found

    def _wins_at_once(self, code: int) -> bool:
        """Return whether a move goes out.

        A player who is already out and donating has a place that nothing can change.
        """
        _, _, board, hand, _ = self.sight
        return hand.size == 0 or board.goes_out(hand, board.decode(code))
