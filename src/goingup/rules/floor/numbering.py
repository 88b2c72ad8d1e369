"""Eleventh Floor and Elevator Buttons: counting and numbering the legal moves.

`Board` says what each function promises.
"""

from typing import TYPE_CHECKING

from mypy_extensions import i64

from goingup.rules.actions import (
    ACCEPT,
    DECLINE,
    DONATE,
    DONE,
    NOBODY,
    PASS,
    PLAY,
    Action,
    code_of,
    detail_of,
    verb_of,
)
from goingup.rules.cards import (
    PAPER,
    ROCK,
    SCISSORS,
    TOP_RANK,
    pilatch_card,
    pilatch_rank,
    pilatch_suit,
)
from goingup.rules.floor import barter, sums
from goingup.rules.floor.barter import Acceptances, ranked
from goingup.rules.floor.powers import POWERS, Power, is_power, power_of
from goingup.rules.hand import Hand

if TYPE_CHECKING:
    from goingup.rules.floor.board import FloorBoard


def play_code(suit: i64, bundle: i64) -> i64:
    return code_of(PLAY, suit | bundle << 2)


def suit_played(code: i64) -> i64:
    return detail_of(code) & 3


def bundle_played(code: i64) -> i64:
    return detail_of(code) >> 2


def cards_played(code: i64) -> tuple[int, ...]:
    """Return a play's cards, lowest rank first, as they go on the pile."""
    cards: list[int] = []
    for rank in range(1, TOP_RANK + 1):
        for _ in range(sums.copies(bundle_played(code), rank)):
            cards.append(pilatch_card(suit_played(code), rank))
    return tuple(cards)


def _count_leads(hand: Hand, suit: i64) -> i64:
    return sums.count_choices(hand.of_suit(suit), sums.NO_LIMIT) - 1


def count_plays(board: "FloorBoard", hand: Hand) -> i64:
    if board.offer is not None:
        return 0
    if board.leading():
        return _count_leads(hand, ROCK) + _count_leads(hand, PAPER) + _count_leads(hand, SCISSORS)
    bundle = hand.of_suit(board.suit_to_play())
    if board.up:  # playing enough is keeping back little enough
        return sums.count_choices(bundle, sums.sum_of(bundle) - board.target_sum)
    return sums.count_choices(bundle, board.target_sum) - 1


def play_at(board: "FloorBoard", hand: Hand, index: i64) -> i64:
    if board.leading():
        suit: i64 = ROCK
        while index >= _count_leads(hand, suit):
            index -= _count_leads(hand, suit)
            suit += 1
        return play_code(suit, sums.choice_at(hand.of_suit(suit), sums.NO_LIMIT, index + 1))
    suit = board.suit_to_play()
    bundle = hand.of_suit(suit)
    if board.up:
        kept = sums.choice_at(bundle, sums.sum_of(bundle) - board.target_sum, index)
        return play_code(suit, sums.remainder(bundle, kept))
    return play_code(suit, sums.choice_at(bundle, board.target_sum, index + 1))


def count_others(board: "FloorBoard", hand: Hand) -> i64:
    offer = board.offer
    if offer is not None:
        return Acceptances(hand, ranked(offer.want)).count() + 1
    if hand.size == 0:
        return board.players_in() + 1
    count = i64(not board.leading())
    held: i64 = board.direction_cards[board.to_move]
    if held >= board.options.cheapest:
        for power in POWERS:
            count += _count_uses(board, power, held)
    return count


def other_at(board: "FloorBoard", hand: Hand, index: i64) -> i64:
    offer = board.offer
    if offer is not None:
        acceptances = Acceptances(hand, ranked(offer.want))
        if index == acceptances.count():
            return DECLINE
        return code_of(ACCEPT, barter.pack(acceptances.at(index)))
    if hand.size == 0:
        return code_of(DONATE, _opponent(board, index)) if index < board.players_in() else DONE
    if not board.leading():
        if index == 0:
            return PASS
        index -= 1
    held: i64 = board.direction_cards[board.to_move]
    for power in POWERS:
        uses = _count_uses(board, power, held)
        if index < uses:
            return code_of(power.verb, _opponent(board, index) if power.aimed else i64(0))
        index -= uses
    raise IndexError(index)


def _count_uses(board: "FloorBoard", power: Power, held: i64) -> i64:
    if held < power.cost(board) or power.obstacle(board) is not None:
        return 0
    return board.players_in() - 1 if power.aimed else i64(1)


def _opponent(board: "FloorBoard", index: i64) -> i64:
    """Return one of the opponents still in, counted from the left of the player to move."""
    seat = board.next_in(board.to_move)
    for _ in range(index):
        seat = board.next_in(seat)
    return seat


def decode(code: i64) -> Action:
    verb = verb_of(code)
    if verb == PLAY:
        return Action(PLAY, cards_played(code))
    if verb == ACCEPT:
        return Action(ACCEPT, barter.unpack(detail_of(code)))
    aimed = verb == DONATE or (is_power(verb) and power_of(verb).aimed)
    return Action(verb, (), detail_of(code) if aimed else NOBODY)


def encode(action: Action) -> i64:
    if action.verb == PLAY:
        bundle: i64 = 0
        for card in action.cards:
            bundle = sums.with_one(bundle, pilatch_rank(card))
        return play_code(pilatch_suit(action.cards[0]), bundle)
    if action.verb == ACCEPT:
        return code_of(ACCEPT, barter.pack(action.cards))
    return code_of(action.verb, max(action.seat, 0))
