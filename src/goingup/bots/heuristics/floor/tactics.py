"""The Pilatch games' part of `gentle`, `greedy` and `smart`."""

from typing import final

from mypy_extensions import i64

from goingup.bots.heuristics.floor import gentle, greedy, trading
from goingup.bots.heuristics.floor.ratings import (
    BRISK,
    CROWD,
    DUEL,
    IDEAS,
    PATIENCE,
    FloorRater,
    candidate_play,
)
from goingup.bots.heuristics.tactics import Tactics, best_first, some_moves
from goingup.rules.actions import Action
from goingup.rules.dice import Dice
from goingup.rules.floor import sums
from goingup.rules.floor.board import FloorBoard
from goingup.rules.floor.numbering import play_code
from goingup.rules.hand import Hand


@final
class FloorTactics(Tactics[FloorBoard]):
    def gentle(self, board: FloorBoard, hand: Hand, dice: Dice) -> i64:
        if board.offer is not None or board.donating():
            return greedy.choose(board, hand, dice)  # it declines, and donates nothing
        return gentle.choose(board, hand, _rater(board, hand), dice)

    def greedy(self, board: FloorBoard, hand: Hand, dice: Dice) -> i64:
        return greedy.choose(board, hand, dice)

    def smart(self, board: FloorBoard, hand: Hand, dice: Dice) -> i64:
        if board.offer is not None:
            return best_first(self.ratings(board, hand, dice))[0]
        if board.donating():
            return trading.donation(board)
        return _rater(board, hand).choose(dice)

    def ratings(self, board: FloorBoard, hand: Hand, dice: Dice) -> dict[int, int]:
        offer = board.offer
        if offer is not None:
            return {
                code: trading.rate_answer(board, offer, hand, code)
                for code in trading.answers_to(offer, hand, dice)
            }
        if board.donating():
            return {code: 0 for code in some_moves(board, hand, dice)}
        rater = _rater(board, hand)
        return {code: rater.rate(code) for code in some_moves(board, hand, dice)}

    def shortlist(self, board: FloorBoard, hand: Hand, most: i64, dice: Dice) -> list[int]:
        plays = board.count_plays(hand)
        codes: list[int] = []
        if plays <= most:
            for index in range(plays):
                codes.append(board.play_at(hand, index))
        else:
            codes = _candidate_plays(board, hand)
            for _ in range(most - len(codes)):
                code: int = board.play_at(hand, dice.below(plays))
                if code not in codes:
                    codes.append(code)
        for index in range(board.count_others(hand)):
            codes.append(board.other_at(hand, index))
        return codes

    def playout_moves(self) -> i64:
        return 2

    def rounds_overdue(self, board: FloorBoard) -> i64:
        return board.turns // board.players - PATIENCE

    def offer(self, board: FloorBoard, hand: Hand, dice: Dice) -> Action | None:
        return trading.make_offer(board, hand, dice)


def _candidate_plays(board: FloorBoard, hand: Hand) -> list[int]:
    codes: list[int] = []
    for suit in range(i64(3)):
        if board.leading() or suit == board.suit_to_play():
            for idea in range(i64(IDEAS)):
                played = candidate_play(board, hand.of_suit(suit), idea)
                code: int = play_code(suit, played)
                if played != 0 and board.accepts(sums.sum_of(played)) and code not in codes:
                    codes.append(code)
    return codes


def _rater(board: FloorBoard, hand: Hand) -> FloorRater:
    weights = DUEL if board.players_in() == 2 else CROWD
    if board.turns >= PATIENCE * board.players:
        weights = BRISK
    return FloorRater(board, hand, weights, board.extra_turns > 0)
