"""Elevator's part of `gentle`, `greedy` and `smart`."""

from typing import final

from mypy_extensions import i64

from goingup.bots.heuristics.elevator import gentle, greedy
from goingup.bots.heuristics.elevator.ratings import ElevatorRater
from goingup.bots.heuristics.tactics import Tactics, some_moves
from goingup.rules.actions import GIVE, PASS, PLAY, code_of, detail_of, verb_of
from goingup.rules.cards import colour, elevator_card, elevator_rank
from goingup.rules.dice import Dice
from goingup.rules.elevator import sets
from goingup.rules.elevator.board import ElevatorBoard
from goingup.rules.hand import Hand


@final
class ElevatorTactics(Tactics[ElevatorBoard]):
    def gentle(self, board: ElevatorBoard, hand: Hand, dice: Dice) -> i64:
        return gentle.choose(board, hand, dice)

    def greedy(self, board: ElevatorBoard, hand: Hand, dice: Dice) -> i64:
        return greedy.choose(board, hand, dice)

    def smart(self, board: ElevatorBoard, hand: Hand, dice: Dice) -> i64:
        if board.owed == 0 and not board.has_play(hand):
            return PASS
        return ElevatorRater(board, hand).choose(dice)

    def ratings(self, board: ElevatorBoard, hand: Hand, dice: Dice) -> dict[int, int]:
        rater = ElevatorRater(board, hand)
        return {code: rater.rate(code) for code in some_moves(board, hand, dice)}

    def shortlist(self, board: ElevatorBoard, hand: Hand, most: i64, dice: Dice) -> list[int]:
        codes: list[int] = []
        keys: list[int] = []
        for code in some_moves(board, hand, dice):
            key: int = self.equivalence_key(code)
            if key not in keys:
                keys.append(key)
                codes.append(code)
        return codes

    def playout_moves(self) -> i64:
        return 4

    def equivalence_key(self, code: i64) -> i64:
        """Return the code without its suits, which matter only for their colour."""
        if verb_of(code) == GIVE:
            return code_of(GIVE, _by_colour(detail_of(code)))
        if verb_of(code) == PLAY:
            return code_of(PLAY, _by_colour(sets.card_at(code, 0)) * 16 + sets.size_of(code))
        return code


def _by_colour(card: i64) -> i64:
    return elevator_card(elevator_rank(card), colour(card))
