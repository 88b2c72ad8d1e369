"""Opponents that play as `smart`, but for one habit."""

import random
from dataclasses import dataclass

from goingup.bots.heuristics.players import Smart
from goingup.bots.plain import play_smart, sight_on_turn
from goingup.formats.moves import Move
from goingup.game.view import View
from goingup.rules.actions import PASS, SWAP, Action
from goingup.rules.dice import Dice
from goingup.rules.floor.board import FloorBoard
from goingup.rules.floor.powers import power_of


@dataclass(frozen=True)
class Passer:
    """It passes rather than shed fewer than so many cards, until it or somebody else is down to
    `until` cards."""

    fewest_shed: int
    until: int = 3

    def __call__(self, view: View, rng: random.Random) -> Move:
        _, _, board, hand, _ = sight_on_turn(view)
        move = play_smart(view, rng)
        small = move.verb == "play" and len(move.cards) < min(self.fewest_shed, hand.size)
        calm = min(filter(None, board.counts)) > self.until
        return (
            Move(Action(PASS)) if small and calm and not board.refusal(hand, Action(PASS)) else move
        )


@dataclass(frozen=True)
class Hoarder:
    """It buys no power until it has `saved` direction cards, or at most `until` ranked ones."""

    saved: int
    until: int = 3

    def __call__(self, view: View, rng: random.Random) -> Move:
        _, _, board, hand, _ = sight_on_turn(view)
        if isinstance(board, FloorBoard) and board.can_buy():
            poor = board.direction_cards[board.to_move] < self.saved
            if poor and hand.size > self.until:
                return _thrifty(view, rng, board)
        return play_smart(view, rng)


@dataclass(frozen=True)
class Swapper:
    """It saves for `swap`, and takes the leader's hand if that is `lead` cards smaller than its
    own and has at most `within`. Meanwhile it may buy other powers, unless it is `saving`."""

    lead: int
    within: int = 10
    saving: bool = True

    def __call__(self, view: View, rng: random.Random) -> Move:
        _, _, board, hand, _ = sight_on_turn(view)
        if isinstance(board, FloorBoard) and board.can_buy() and not board.can_go_out(hand):
            behind = board.counts[board.leader()] <= min(hand.size - self.lead, self.within)
            if behind and board.can_use(SWAP):
                return Move(board.decode(power_of(SWAP).against_leader(board)))
            if self.saving:
                return _thrifty(view, rng, board)
        return play_smart(view, rng)


def _thrifty(view: View, rng: random.Random, board: FloorBoard) -> Move:
    hand, dice = sight_on_turn(view).hand, Dice(rng.getrandbits(128))
    return Move(board.decode(Smart().choose(board.without_direction_cards(), hand, dice)))
