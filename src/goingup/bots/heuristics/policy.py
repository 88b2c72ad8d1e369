"""Policies: bots that need no view and so run compiled, and the loop that plays them out."""

from abc import abstractmethod
from typing import final

from mypy_extensions import i64

from goingup.rules.actions import NOBODY
from goingup.rules.dealing import Options, deal, full_deck
from goingup.rules.dice import Dice
from goingup.rules.hand import Hand
from goingup.rules.state import Board, State


class Policy:
    @abstractmethod
    def choose(self, board: Board, hand: Hand, dice: Dice) -> i64:
        """Return the code of a legal move. The board and one hand are all that it gets."""


@final
class Uniform(Policy):
    def choose(self, board: Board, hand: Hand, dice: Dice) -> i64:
        return board.random_move(hand, dice)


def play_out(state: State[Board], policy: Policy, dice: Dice) -> i64:
    """Play to the end with one policy in every seat. Returns the number of moves."""
    board = state.board
    moves: i64 = 0
    while board.to_move != NOBODY:
        state.step(policy.choose(board, state.hands[board.to_move], dice), dice)
        moves += 1
    return moves


def play_games(options: Options, players: i64, games: i64, policy: Policy, dice: Dice) -> i64:
    """Deal and play whole games. Returns the number of moves."""
    deck = full_deck(options)
    moves: i64 = 0
    for _ in range(games):
        dice.shuffle(deck)
        moves += play_out(deal(options, players, dice.below(players), deck), policy, dice)
    return moves
