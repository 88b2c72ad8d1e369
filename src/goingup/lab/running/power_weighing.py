"""Weighing the powers: play on from one position both with a purchase and without it.

Every chance in a game is weighed. Picking one of them afterwards would favour short games, and
so the purchases that happened to work.
"""

from typing import Final

from mypy_extensions import i64

from goingup.lab.running.match import Match
from goingup.lab.running.numbered_dice import numbered
from goingup.rules.actions import ends_turn
from goingup.rules.dice import Dice
from goingup.rules.floor.powers import POWERS, Power, is_power, power_of

# For each power: when the bot chose to buy it, and when it was bought at every chance.
TIMINGS: Final = ("chosen", "blind")
_CHOSEN: Final = 0
_BLIND: Final = 1
WEIGHTS: Final = ("moments", "with", "without")


def finish_weighing(match: Match, key: Dice) -> list[int]:
    """Play the game out. Return the `WEIGHTS` for each of the `TIMINGS` for each power."""
    weights = [0] * (len(POWERS) * len(TIMINGS) * len(WEIGHTS))
    moment: i64 = 0
    while not match.over():
        board = match.buying_board()
        # In party style the win is settled once somebody is out.
        if board is None or board.finished:
            match.step()
            continue
        seat = board.to_move
        moment += 1  # every branch gets its dice, so that the difference is the power's
        without = _play_on(match.fork(numbered(key, moment)), seat, True)
        for power in POWERS:
            if power.refusal(board) is None:
                branch = match.fork(numbered(key, moment))
                branch.make(power.against_leader(board))
                _add(weights, power, _BLIND, _play_on(branch, seat, True), without)
        verb = match.step()
        if is_power(verb):
            branch = match.fork(numbered(key, moment))
            _add(weights, power_of(verb), _CHOSEN, _play_on(branch, seat, False), without)
    return weights


def _add(weights: list[int], power: Power, timing: i64, with_it: i64, without: i64) -> None:
    at = (power.index * len(TIMINGS) + timing) * len(WEIGHTS)
    weights[at] += 1
    weights[at + 1] += with_it
    weights[at + 2] += without


def _play_on(match: Match, seat: i64, saving: bool) -> i64:
    """Play on, and return the seat's share of the win. If `saving`, it buys no more this turn."""
    while not match.over() and not match.board.finished:
        if ends_turn(match.move(saving and match.board.to_move == seat)):
            saving = False
    return match.share_of(seat)
