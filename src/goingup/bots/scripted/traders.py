"""Opponents that make the same kind of offer every turn, and otherwise play as `smart`."""

import random
from dataclasses import dataclass
from typing import Literal

from goingup.bots.plain import play_smart, sight_on_turn
from goingup.formats.moves import Move
from goingup.game.view import View
from goingup.rules.actions import ACCEPT, DECLINE, OFFER, Action, verb_of
from goingup.rules.cards import (
    ANY_RANK,
    ANY_SUIT,
    DIRECTION_CARD,
    pilatch_card,
    pilatch_rank,
    pilatch_suit,
)
from goingup.rules.floor.board import FloorBoard
from goingup.rules.hand import Hand

Gives = Literal["shortest", "unplayable", "highest", "lowest"]
Wants = Literal["longest", "playable", "any", "direction"]
Answers = Literal["smart", "never", "always"]


@dataclass(frozen=True)
class Trader:
    """It gives up to `most_given` cards: of its shortest suit, of a suit that it cannot play now,
    or its highest or lowest. It wants `wanted` of its longest suit, of the suit to play, of any
    cards, or of direction cards. It asks each opponent in turn."""

    gives: Gives
    wants: Wants
    most_given: int = 5
    wanted: int = 1
    sweetened: bool = False  # with a direction card, if it has one
    answers: Answers = "smart"

    def __call__(self, view: View, rng: random.Random) -> Move:
        _, _, board, hand, _ = sight_on_turn(view)
        action = None
        if isinstance(board, FloorBoard) and not board.donating():
            action = self._answer(board, hand) if board.offer else self._offer(board, hand)
        return Move(action) if action else play_smart(view, rng)

    def _answer(self, board: FloorBoard, hand: Hand) -> Action | None:
        if self.answers == "smart":
            return None
        first = board.other_at(hand, 0)
        accepts = self.answers == "always" and verb_of(first) == ACCEPT
        return board.decode(first if accepts else DECLINE)

    def _offer(self, board: FloorBoard, hand: Hand) -> Action | None:
        if board.can_go_out(hand) or board.offers_made >= board.players_in() - 1:
            return None
        opponent = board.to_move
        for _ in range(board.offers_made + 1):
            opponent = board.next_in(opponent)
        suits = [[card for card in hand.cards() if pilatch_suit(card) == s] for s in range(3)]
        suits = sorted(filter(None, suits), key=len)
        longest = pilatch_suit(suits[-1][0])
        playable = longest if board.leading() else board.suit_to_play()
        by_rank = sorted(hand.cards(), key=pilatch_rank)
        given = {
            "shortest": suits[0] if len(suits) > 1 else [],
            "unplayable": next((s for s in suits if pilatch_suit(s[0]) != playable), []),
            "highest": by_rank[::-1],
            "lowest": by_rank,
        }[self.gives]
        sweetener = [DIRECTION_CARD] * min(self.sweetened, board.direction_cards[board.to_move])
        wish = {
            "longest": pilatch_card(longest, ANY_RANK),
            "playable": pilatch_card(playable, ANY_RANK),
            "any": pilatch_card(ANY_SUIT, ANY_RANK),
            "direction": DIRECTION_CARD,
        }[self.wants]
        items = (*given[: self.most_given], *sweetener)
        offer = Action(OFFER, items, opponent, (wish,) * self.wanted)
        return None if board.refusal(hand, offer) else offer
