"""What `smart` thinks of each move in Eleventh Floor and Elevator Buttons."""

from dataclasses import dataclass
from typing import Final, final

from mypy_extensions import i64

from goingup.bots.core.elevator_sense import WHIM, WINNING
from goingup.rules import sums
from goingup.rules.actions import (
    EXTRA,
    FLIP,
    PASS,
    PLAY,
    SCATTER,
    SWAP,
    code_of,
    detail_of,
    verb_of,
)
from goingup.rules.cards import pilatch_rank, pilatch_suit, suit_that_beats
from goingup.rules.dice import Dice
from goingup.rules.floor_board import FloorBoard, answers, bundle_played, play_code, suit_played
from goingup.rules.hand import SUIT_BITS, Hand

CERTAIN: Final = 256


@final
@dataclass
class Taste:
    """What each feature of a move is worth. A chance counts in full when it is a certainty."""

    card: i64  # each card kept
    pip: i64  # each point of rank kept
    suit: i64  # each suit kept
    low: i64  # each point of the lowest rank in a suit kept
    one_suit: i64  # one play could empty the hand
    ready: i64  # holding the suit that is due if everybody plays
    ready_to_end: i64  # and no other
    own_answer: i64  # holding an answer to one's own play, in case everybody passes
    own_answer_to_end: i64  # which would empty the hand
    direction_card: i64  # each one earned
    spending: i64  # each one spent
    going_up: i64  # leaving the direction up
    block: i64  # the chance that the next player cannot answer
    block_late: i64  # more for that, the fewer their cards
    lead_back: i64  # more for that, if passes would empty the pile just in time to lead
    feed: i64  # each point of the sum left to answer, going down
    feed_up: i64  # the same, going up
    passing: i64
    pass_flips: i64  # a pass that flips the direction
    pass_gives_lead: i64  # a pass that takes the last card of the pile
    scattered: i64  # each card scattered
    swapping: i64
    swap_gain: i64  # each card fewer after a swap
    second_play: i64  # each card that an extra turn would shed


DUEL: Final = Taste(
    card=12, pip=1, suit=-98, low=-8, one_suit=109, ready=-8, ready_to_end=89, own_answer=74,
    own_answer_to_end=150, direction_card=227, spending=-116, going_up=53, block=220,
    block_late=296, lead_back=144, feed=2, feed_up=-3, passing=79, pass_flips=47,
    pass_gives_lead=-25, scattered=3, swapping=100, swap_gain=110, second_play=31,
)  # fmt: skip
CROWD: Final = Taste(
    card=-9, pip=2, suit=-140, low=-11, one_suit=58, ready=-19, ready_to_end=-2, own_answer=32,
    own_answer_to_end=45, direction_card=195, spending=-112, going_up=-18, block=112,
    block_late=210, lead_back=57, feed=-4, feed_up=-4, passing=60, pass_flips=-25,
    pass_gives_lead=-14, scattered=10, swapping=100, swap_gain=110, second_play=45,
)  # fmt: skip


def rate_hand(hand: Hand, taste: Taste) -> i64:
    rating: i64 = 0
    for suit in range(i64(3)):
        rating += _rate_suit(hand.of_suit(suit), taste)
    return rating


def _rate_suit(bundle: i64, taste: Taste) -> i64:
    if bundle == 0:
        return 0
    rating = taste.suit + taste.card * sums.size_of(bundle) + taste.pip * sums.sum_of(bundle)
    return rating + taste.low * sums.lowest(bundle)


def _can_answer(bundle: i64, total: i64, up: bool) -> bool:
    return bundle != 0 and answers(sums.sum_of(bundle) if up else sums.lowest(bundle), total, up)


@final
class FloorSense:
    """For a player who may play, pass or spend. Ratings are gains over the hand as it is."""

    def __init__(self, board: FloorBoard, hand: Hand, taste: Taste, again: bool) -> None:
        """`again` is whether the player will have the next turn too."""
        self._board = board
        self._hand = hand
        self._taste = taste
        self._again = again
        self._next_holds: i64 = board.counts[board.next_in(board.to_move)]
        others = -hand.size
        for count in board.counts:
            others += count
        self._share: i64 = CERTAIN * self._next_holds // others
        self._unseen_suit: i64 = -1
        self._unseen: i64 = 0
        self._sums_tried: i64 = 0
        self._best: i64 = PASS
        self._most: i64 = -WINNING

    def choose(self, dice: Dice) -> i64:
        board = self._board
        self._try_plays()
        self._most += dice.below(WHIM)
        if not board.leading():
            self._try(PASS, self._rate_pass())
        if self._most < WINNING and board.direction_cards[board.to_move] >= board.options.cheapest:
            for power in range(i64(FLIP), SCATTER + 1):
                if board.can_use(power):
                    code = code_of(SWAP, self._shortest_hand()) if power == SWAP else power
                    self._try(code, self.rate(code))
        return self._best

    def rate(self, code: i64) -> i64:
        board, taste = self._board, self._taste
        verb = verb_of(code)
        if verb == PLAY:
            return self._rate_play(suit_played(code), bundle_played(code))
        if verb == PASS:
            return self._rate_pass()
        price = taste.spending * board.options.cost(verb)
        if verb == SWAP:
            return price + self._rate_swap(detail_of(code))
        if verb == EXTRA:
            then = FloorSense(board, self._hand, taste, True)
        else:
            then = FloorSense(board.after(verb), self._hand, taste, self._again)
        then._try_plays()
        if verb == SCATTER:
            price += taste.scattered * len(board.pile)
        return price + then._most

    def _try(self, code: i64, rating: i64) -> None:
        if rating > self._most:
            self._most = rating
            self._best = code

    def _try_plays(self) -> None:
        if self._board.leading():
            for suit in range(i64(3)):
                self._try_suit(suit)
        elif self._board.has_play(self._hand):
            self._try_suit(self._board.suit_to_play())

    def _try_suit(self, suit: i64) -> None:
        """A suit can have a million plays, so try only those with a point to them."""
        board = self._board
        bundle = self._hand.of_suit(suit)
        self._sums_tried = 0
        self._try_play(suit, bundle)
        if sums.size_of(bundle) < 2:
            return
        if not board.leading() and not board.up:
            self._try_play(suit, sums.lowest_within(bundle, board.target_sum))
            self._try_play(suit, sums.highest_within(bundle, board.target_sum))
        self._try_play(suit, sums.making(bundle, board.target_sum))
        self._try_play(suit, sums.making(bundle, board.options.bonus_sum))
        self._try_play(suit, sums.without_one(bundle, sums.lowest(bundle)))
        self._try_play(suit, sums.without_one(bundle, sums.highest(bundle)))
        self._try_play(suit, sums.with_one(0, sums.lowest(bundle)))

    def _try_play(self, suit: i64, played: i64) -> None:
        board = self._board
        total = sums.sum_of(played)
        one: i64 = 1
        mark = one << total % 62
        if played == 0 or self._sums_tried & mark != 0:
            return
        if board.leading() or answers(total, board.target_sum, board.up):
            self._sums_tried |= mark
            self._try(play_code(suit, played), self._rate_play(suit, played))

    def _rate_play(self, suit: i64, played: i64) -> i64:
        board, hand, taste = self._board, self._hand, self._taste
        size, total = sums.size_of(played), sums.sum_of(played)
        left = hand.size - size
        if left == 0:
            return 2 * WINNING
        bundle = hand.of_suit(suit)
        kept = sums.remainder(bundle, played)
        up = board.up != board.matches(total)
        rating = _rate_suit(kept, taste) - _rate_suit(bundle, taste)
        rating += taste.direction_card * board.earnings(total)

        answer = hand.of_suit(suit_that_beats(suit))
        ends = sums.size_of(answer) == left
        if self._again and _can_answer(answer, total, up):
            if ends and answers(sums.sum_of(answer), total, up):
                return rating + WINNING
            second = answer if up else sums.lowest_within(answer, total)
            rating += taste.second_play * sums.size_of(second)
        if _can_answer(answer, total, up):
            rating += taste.own_answer + taste.own_answer_to_end * i64(ends)

        due_suit = (suit + board.players_in()) % 3
        due = kept if due_suit == suit else hand.of_suit(due_suit)
        if due != 0:
            rating += taste.ready + taste.ready_to_end * i64(sums.size_of(due) == left)
        if ends or sums.size_of(kept) == left or (kept == 0 and answer == 0):
            rating += taste.one_suit
        return rating + self._rate_target(suit, total, up, len(board.pile) + size)

    def _rate_pass(self) -> i64:
        board, taste = self._board, self._taste
        taken: i64 = board.pile[0]
        bundle = self._hand.of_suit(pilatch_suit(taken))
        rating = taste.passing - _rate_suit(bundle, taste)
        rating += _rate_suit(sums.with_one(bundle, pilatch_rank(taken)), taste)
        pile: i64 = len(board.pile) - 1
        if pile == 0:
            return rating + taste.pass_gives_lead
        total = board.target_sum - (pilatch_rank(taken) if board.target_size > pile else i64(0))
        flips = board.pass_would_flip()
        rating += taste.pass_flips * i64(flips)
        return rating + self._rate_target(board.target_suit, total, board.up != flips, pile)

    def _rate_target(self, suit: i64, total: i64, up: bool, pile: i64) -> i64:
        """What it is worth to leave the next player this target."""
        taste = self._taste
        worth = taste.block + taste.block_late * 2 // (self._next_holds + 1)
        if pile == self._board.players_in() - 1:
            worth += taste.lead_back
        rating = taste.going_up + taste.feed_up * total if up else taste.feed * total
        return rating + (worth * self._chance_of_no_answer(suit_that_beats(suit), total, up) >> 8)

    def _chance_of_no_answer(self, suit: i64, total: i64, up: bool) -> i64:
        """A rough guess, which is exact when the next player holds all the unseen cards."""
        unseen = self._unseen_in(suit)
        if up:
            expected = sums.sum_of(unseen) * self._share
            spread = 1 + (CERTAIN - self._share) // 6
            chance = CERTAIN // 2 + (total * CERTAIN - CERTAIN // 2 - expected) // spread
            return max(i64(0), min(chance, i64(CERTAIN)))
        chance = CERTAIN
        while unseen and chance and sums.lowest(unseen) <= total:
            unseen = sums.without_one(unseen, sums.lowest(unseen))
            chance = chance * (CERTAIN - self._share) >> 8
        return chance

    def _unseen_in(self, suit: i64) -> i64:
        if suit != self._unseen_suit:
            deck = SUIT_BITS * (sums.EVERY_COPY >> 16 * (3 - self._board.options.decks))
            unseen = sums.remainder(deck, self._hand.of_suit(suit))
            for card in self._board.pile:
                if pilatch_suit(card) == suit:
                    unseen = sums.without_one(unseen, pilatch_rank(card))
            self._unseen_suit = suit
            self._unseen = unseen
        return self._unseen

    def _shortest_hand(self) -> i64:
        board = self._board
        seat = shortest = board.next_in(board.to_move)
        while seat != board.to_move:
            if board.counts[seat] < board.counts[shortest]:
                shortest = seat
            seat = board.next_in(seat)
        return shortest

    def _rate_swap(self, other: i64) -> i64:
        board, taste = self._board, self._taste
        rating = taste.swapping + taste.swap_gain * (self._hand.size - board.counts[other])
        if board.options.swap_whole_hand:
            left = board.direction_cards[board.to_move] - board.options.cost(SWAP)
            rating += taste.direction_card * (board.direction_cards[other] - left)
        return rating
