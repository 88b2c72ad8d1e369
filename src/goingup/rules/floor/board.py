"""Eleventh Floor and Elevator Buttons: what everybody can see, and what is legal."""

from typing import Final, final

from mypy_extensions import i64

from goingup.rules.actions import ACCEPT, DECLINE, DONATE, DONE, GIVE, OFFER, PASS, PLAY, Action
from goingup.rules.bits import bit, count_of
from goingup.rules.cards import (
    DIRECTION_CARD,
    TOP_RANK,
    pilatch_card,
    pilatch_rank,
    pilatch_suit,
    suit_that_beats,
)
from goingup.rules.floor import barter, numbering, sums
from goingup.rules.floor.barter import Offer, ranked
from goingup.rules.floor.options import FloorOptions
from goingup.rules.floor.powers import power_of
from goingup.rules.hand import Hand
from goingup.rules.state import Board


def answers(total: i64, target_sum: i64, up: bool) -> bool:
    """Return whether a sum may be played on the target's (rule 3)."""
    return total >= target_sum if up else total <= target_sum


def can_answer(bundle: i64, target_sum: i64, up: bool) -> bool:
    """Return whether some cards of a bundle would answer the sum: all of them, or the lowest."""
    if bundle == 0:
        return False
    return answers(sums.sum_of(bundle) if up else sums.lowest(bundle), target_sum, up)


@final
class FloorBoard(Board):
    def __init__(
        self,
        options: FloorOptions,
        counts: list[int],
        pile: list[int],
        up: bool,
        to_move: i64,
        direction_cards: list[int],
    ) -> None:
        super().__init__(counts, pile, up, to_move)
        self.options: Final = options
        self.direction_cards = direction_cards
        self.supply: i64 = options.supply - sum(direction_cards)
        self.passed: i64 = 0  # a set of seats
        self.turns: i64 = 0
        self.extra_turns: i64 = 0
        self.offer: Offer | None = None
        self.offers_made: i64 = 0
        self.target_suit: i64 = 0
        self.target_sum: i64 = 0
        self.target_size: i64 = 0  # 0 on an empty pile, where the player leads

    def copy(self) -> "FloorBoard":
        board = FloorBoard(
            self.options, self.counts.copy(), self.pile.copy(),
            self.up, self.to_move, self.direction_cards.copy(),
        )  # fmt: skip
        board.finished = self.finished.copy()
        board.passed = self.passed
        board.turns = self.turns
        board.extra_turns = self.extra_turns
        board.offer = self.offer
        board.offers_made = self.offers_made
        board.target_suit = self.target_suit
        board.target_sum = self.target_sum
        board.target_size = self.target_size
        return board

    def __reduce__(self) -> tuple[object, ...]:
        rest = (
            "finished", "passed", "turns", "extra_turns", "offer", "offers_made",
            "target_suit", "target_sum", "target_size",
        )  # fmt: skip
        made = self.options, self.counts, self.pile, self.up, self.to_move, self.direction_cards
        return FloorBoard, made, {name: getattr(self, name) for name in rest}

    def key(self) -> object:
        turn = ((self.turns * 32 + self.extra_turns) * 16 + self.to_move) * 2 + i64(self.up)
        return turn << 12 | self.passed, bytes(self.pile + self.counts + self.direction_cards)

    def find_target(self) -> None:
        """Work out the target (rule 2). Call it whenever the pile's top run may have changed."""
        self.target_sum = 0
        self.target_size = 0
        index: i64 = len(self.pile) - 1
        if index >= 0:
            self.target_suit = pilatch_suit(self.pile[index])
        while index >= 0 and pilatch_suit(self.pile[index]) == self.target_suit:
            self.target_sum += pilatch_rank(self.pile[index])
            self.target_size += 1
            index -= 1

    def bury(self) -> None:
        under = len(self.pile) - self.target_size
        self.pile = self.pile[under:] + self.pile[:under]
        self.find_target()

    def clear_pile(self) -> None:
        self.pile = []
        self.find_target()

    def target(self) -> list[int]:
        return self.pile[len(self.pile) - self.target_size :]

    def leading(self) -> bool:
        return self.target_size == 0

    def suit_to_play(self) -> i64:
        return suit_that_beats(self.target_suit)

    def matches(self, total: i64) -> bool:
        return total == self.target_sum

    def up_after_play(self, total: i64) -> bool:
        """Return the direction that a play of this sum would leave (rule 5)."""
        return self.up != self.matches(total)

    def accepts(self, total: i64) -> bool:
        """Return whether a play of the right suit may have this sum."""
        return self.leading() or answers(total, self.target_sum, self.up)

    def additions(self, suit: i64, total: i64) -> i64:
        """Return the set of a suit's cards that would each leave a play of this sum legal."""
        cards: i64 = 0
        for rank in range(i64(1), TOP_RANK + 1):
            if self.accepts(total + rank):
                cards |= bit(pilatch_card(suit, rank))
        return cards

    def scores(self, total: i64) -> bool:
        return total == self.options.bonus_sum or self.matches(total)

    def can_earn(self) -> bool:
        return self.supply > 0

    def earnings(self, total: i64) -> i64:
        """Return the direction cards that a play of this sum would earn (rule 7)."""
        return min(i64(total == self.options.bonus_sum) + i64(self.matches(total)), self.supply)

    def still_in(self, seat: i64) -> bool:
        return self.counts[seat] != 0

    def players_in(self) -> i64:
        return self.players - len(self.finished)

    def next_in(self, seat: i64) -> i64:
        seat = self.left_of(seat)
        while not self.still_in(seat):
            seat = self.left_of(seat)
        return seat

    def leader(self) -> i64:
        """Return the opponent with the fewest cards, the nearest among equals.

        The mover must still be in.
        """
        seat = leader = self.next_in(self.to_move)
        while seat != self.to_move:
            if self.counts[seat] < self.counts[leader]:
                leader = seat
            seat = self.next_in(seat)
        return leader

    def played_out(self) -> bool:
        return self.players_in() == 1 if self.options.party else len(self.finished) > 0

    def donating(self) -> bool:
        return not self.still_in(self.to_move)

    def card_verb(self) -> i64:
        return i64(PLAY) if self.offer is None else i64(ACCEPT)

    def cards_shown(self, seat: i64) -> tuple[int, ...]:
        offer = self.offer
        return ranked(offer.give) if offer is not None and offer.maker == seat else ()

    def unseen_in(self, suit: i64, hand: Hand) -> i64:
        """Return the bundle of a suit's cards that are neither in the hand nor on the pile."""
        whole = sums.whole_suit(self.options.decks, self.options.top_rank)
        unseen = sums.remainder(whole, hand.of_suit(suit))
        for card in self.pile:
            if pilatch_suit(card) == suit:
                unseen = sums.without_one(unseen, pilatch_rank(card))
        return unseen

    def has_play(self, hand: Hand) -> bool:
        if self.leading():
            return True
        return can_answer(hand.of_suit(self.suit_to_play()), self.target_sum, self.up)

    def can_go_out(self, hand: Hand) -> bool:
        """Return whether the whole hand is a legal play."""
        if self.offer is not None:
            return False
        for suit in range(i64(3)):
            bundle = hand.of_suit(suit)
            if sums.size_of(bundle) == hand.size:
                suits = self.leading() or suit == self.suit_to_play()
                return suits and self.accepts(sums.sum_of(bundle))
        return False

    def taken_by_pass(self) -> i64:
        """Return the card that a pass would take (rule 6)."""
        return self.pile[0]

    def sum_after_pass(self) -> i64:
        """Return the target's sum after a pass.

        It falls if the pass eats into the target: to 0 if that empties the pile.
        """
        if self.target_size < len(self.pile):
            return self.target_sum
        return self.target_sum - pilatch_rank(self.taken_by_pass())

    def pass_would_flip(self) -> bool:
        return count_of(self.passed | bit(self.to_move)) == self.players_in()

    def up_after_pass(self) -> bool:
        return self.up != self.pass_would_flip()

    def can_afford_any(self) -> bool:
        return self.direction_cards[self.to_move] >= self.options.cheapest

    def can_buy(self) -> bool:
        """Return whether this is a moment for powers, and the player to move can pay for one."""
        return self.can_afford_any() and self.offer is None and not self.donating()

    def can_use(self, verb: i64) -> bool:
        """Return whether a power can be used, by a player who may play, pass or spend."""
        return power_of(verb).refusal(self) is None

    def after(self, verb: i64) -> "FloorBoard":
        """Return a copy with the pile and the direction that a power would leave."""
        board = self.copy()
        power_of(verb).foresee(board)
        return board

    def direction_cards_after_swap(self, opponent: i64, held: i64) -> i64:
        """Return what a player who has paid for a swap, and still has `held`, would end with."""
        return self.direction_cards[opponent] if self.options.swap_whole_hand else held

    def without_direction_cards(self) -> "FloorBoard":
        """Return a copy on which the mover has no direction cards, and so can buy nothing."""
        board = self.copy()
        board.supply += board.direction_cards[board.to_move]
        board.direction_cards[board.to_move] = 0
        return board

    def refusal(self, hand: Hand, action: Action) -> str | None:
        verb = action.verb
        if verb == GIVE or (self.options.supply == 0 and verb not in (PLAY, PASS)):
            return "not-in-game"
        offer = self.offer
        if offer is not None:
            return self._answer_refusal(hand, action, offer)
        if self.donating():
            if verb == DONATE:
                return self._opponent_refusal(action.seat)
            return None if verb == DONE else "must-donate"
        if verb == PLAY:
            return self._play_refusal(hand, action.cards)
        if verb == PASS:
            return "must-lead" if self.leading() else None
        if verb == OFFER:
            return self._offer_refusal(hand, action)
        if verb in (ACCEPT, DECLINE):
            return "no-offer"
        if verb in (DONATE, DONE):
            return "not-donating"
        power = power_of(verb)
        return power.refusal(self) or (self._opponent_refusal(action.seat) if power.aimed else None)

    def _play_refusal(self, hand: Hand, cards: tuple[int, ...]) -> str | None:
        if not cards:
            return "no-cards"
        if not hand.holds(cards):
            return "not-held"
        suit = pilatch_suit(cards[0])
        total: i64 = 0
        for card in cards:
            if pilatch_suit(card) != suit:
                return "mixed-suits"
            total += pilatch_rank(card)
        if not self.leading() and suit != self.suit_to_play():
            return "wrong-suit"
        if self.accepts(total):
            return None
        return "too-low" if self.up else "too-high"

    def _opponent_refusal(self, seat: i64) -> str | None:
        if seat < 0 or seat >= self.players:
            return "no-such-seat"
        if seat == self.to_move:
            return "own-seat"
        return None if self.still_in(seat) else "seat-is-out"

    def _offer_refusal(self, hand: Hand, action: Action) -> str | None:
        """Check an offer.

        It looks at the opponent's counts and never at their cards, so it reveals nothing.
        """
        if not self.options.bartering:
            return "barter-off"
        if self.offers_made >= barter.MOST_OFFERS:
            return "too-many-offers"
        refusal = self._opponent_refusal(action.seat)
        if refusal is not None:
            return refusal
        for items in (action.cards, action.wants):
            if not 1 <= len(items) <= barter.MOST_ITEMS:
                return "offer-size"
        given = ranked(action.cards)
        wanted = len(ranked(action.wants))
        if not hand.holds(given):
            return "not-held"
        if action.cards.count(DIRECTION_CARD) > self.direction_cards[self.to_move]:
            return "direction-cards-not-held"
        if wanted > self.counts[action.seat]:
            return "wants-too-many"
        if action.wants.count(DIRECTION_CARD) > self.direction_cards[action.seat]:
            return "wants-too-many-direction-cards"
        if hand.size + wanted == len(given) or self.counts[action.seat] + len(given) == wanted:
            return "empties-hand"
        return None

    def _answer_refusal(self, hand: Hand, action: Action, offer: Offer) -> str | None:
        if action.verb != ACCEPT:
            return None if action.verb == DECLINE else "must-answer"
        if not hand.holds(action.cards):
            return "not-held"
        return None if barter.grants_all(action.cards, ranked(offer.want)) else "not-as-wanted"

    def count_plays(self, hand: Hand) -> i64:
        return numbering.count_plays(self, hand)

    def play_at(self, hand: Hand, index: i64) -> i64:
        return numbering.play_at(self, hand, index)

    def count_others(self, hand: Hand) -> i64:
        return numbering.count_others(self, hand)

    def other_at(self, hand: Hand, index: i64) -> i64:
        return numbering.other_at(self, hand, index)

    def decode(self, code: i64) -> Action:
        return numbering.decode(code)

    def encode(self, action: Action) -> i64:
        return numbering.encode(action)
