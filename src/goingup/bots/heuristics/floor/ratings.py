"""What `smart` thinks of each move in Eleventh Floor and Elevator Buttons."""

from dataclasses import dataclass
from typing import Final, final

from mypy_extensions import i64

from goingup.bots.heuristics.tactics import RATING_NOISE, WINNING
from goingup.rules.actions import (
    EXTRA,
    PASS,
    PLAY,
    SWAP,
    detail_of,
    verb_of,
)
from goingup.rules.cards import pilatch_rank, pilatch_suit, suit_that_beats
from goingup.rules.dice import Dice
from goingup.rules.floor import sums
from goingup.rules.floor.board import FloorBoard, answers, can_answer
from goingup.rules.floor.numbering import bundle_played, play_code, suit_played
from goingup.rules.floor.powers import POWERS, power_of
from goingup.rules.hand import Hand

CERTAIN: Final = 256
IDEAS: Final = 8
_SIX_BYTES: Final[i64] = 0xFFFFFFFFFFFF


@final
@dataclass
class Weights:
    """What each feature of a move is worth. One that is a chance is scaled by that chance."""

    card: i64  # each card kept
    pip: i64  # each point of rank kept
    suit: i64  # each suit kept
    low: i64  # each point of the lowest rank in a suit kept
    one_suit: i64  # one play could empty the hand
    own_answer: i64  # holding an answer to one's own play, in case everybody passes
    direction_card: i64  # each one earned
    spending: i64  # each one spent
    going_up: i64  # leaving the direction up
    block: i64  # the chance that the next player cannot answer
    block_late: i64  # more for that, the fewer their cards
    feed: i64  # each point of the sum left to answer, going down
    passing: i64
    swapping: i64
    swap_gain: i64  # each card fewer after a swap
    second_play: i64  # each card that an extra turn would shed


DUEL: Final = Weights(
    card=-10, pip=17, suit=-279, low=-6, one_suit=478, own_answer=113, direction_card=500,
    spending=-294, going_up=-7, block=256, block_late=893, feed=7, passing=79, swapping=240,
    swap_gain=141, second_play=100,
)  # fmt: skip
CROWD: Final = Weights(
    card=-10, pip=10, suit=-309, low=-15, one_suit=274, own_answer=57, direction_card=478,
    spending=-316, going_up=-125, block=110, block_late=677, feed=-2, passing=26, swapping=214,
    swap_gain=143, second_play=100,
)  # fmt: skip
# Players who all block one another can go round for ever, so in a long game it stops blocking.
PATIENCE: Final = 25  # rounds
BRISK: Final = Weights(
    card=-20, pip=6, suit=-180, low=-16, one_suit=210, own_answer=210, direction_card=478,
    spending=-316, going_up=-40, block=-130, block_late=0, feed=8, passing=-50, swapping=214,
    swap_gain=143, second_play=100,
)  # fmt: skip


def candidate_play(board: FloorBoard, bundle: i64, idea: i64) -> i64:
    """Return one of the few plays worth rating, of the million that a suit can have.

    It may be illegal, or 0.
    """
    if idea == 0:
        return bundle
    if idea <= 2:
        if board.leading() or board.up:
            return 0
        if idea == 1:
            return sums.lowest_within(bundle, board.target_sum)
        return sums.highest_within(bundle, board.target_sum)
    if idea <= 4:
        return sums.making(bundle, board.target_sum if idea == 3 else board.options.bonus_sum)
    if idea <= 6:
        return sums.without_one(bundle, sums.lowest(bundle) if idea == 5 else sums.highest(bundle))
    return sums.with_one(0, sums.lowest(bundle)) if bundle else i64(0)


def _has_byte(packed: i64, byte: i64) -> bool:
    while packed and packed & 255 != byte:
        packed >>= 8
    return packed != 0


def _rate_suit(bundle: i64, weights: Weights) -> i64:
    if bundle == 0:
        return 0
    rating = weights.suit + weights.card * sums.size_of(bundle) + weights.pip * sums.sum_of(bundle)
    return rating + weights.low * sums.lowest(bundle)


@final
class FloorRater:
    """For a player who may play, pass or spend. Ratings are gains over the hand as it is."""

    def __init__(self, board: FloorBoard, hand: Hand, weights: Weights, again: bool) -> None:
        """Prepare to rate a hand's moves.

        `again` is whether the player will have the next turn too.
        """
        self._board = board
        self._hand = hand
        self._weights = weights
        self._again = again
        self._next_holds: i64 = board.counts[board.next_in(board.to_move)]
        self._share: i64 = CERTAIN * self._next_holds // board.others_hold()
        self._unseen_suit: i64 = -1
        self._unseen: i64 = 0
        self._best: i64 = PASS
        self._most: i64 = -WINNING

    def choose(self, dice: Dice) -> i64:
        board = self._board
        self._try_plays()
        self._most += dice.below(RATING_NOISE)
        if not board.leading():
            self._try(PASS, self._rate_pass())
        if board.can_afford_any() and self._most < WINNING // 2:
            for power in POWERS:
                if power.refusal(board) is None:
                    code = power.against_leader(board)
                    self._try(code, self.rate(code))
        return self._best

    def rate(self, code: i64) -> i64:
        board, weights = self._board, self._weights
        verb = verb_of(code)
        if verb == PLAY:
            return self._rate_play(suit_played(code), bundle_played(code))
        if verb == PASS:
            return self._rate_pass()
        price = weights.spending * power_of(verb).cost(board)
        if verb == SWAP:
            return price + self._rate_swap(detail_of(code))
        if verb == EXTRA:
            then = FloorRater(board, self._hand, weights, True)
        else:
            then = FloorRater(board.after(verb), self._hand, weights, self._again)
        then._try_plays()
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
        board = self._board
        bundle = self._hand.of_suit(suit)
        tried: i64 = 0  # the sums so far, a byte each: of plays with one sum, the first will do
        for idea in range(i64(IDEAS) if sums.size_of(bundle) > 1 else i64(1)):
            played = candidate_play(board, bundle, idea)
            total = sums.sum_of(played)
            if played != 0 and board.accepts(total) and not _has_byte(tried, total):
                tried = (tried & _SIX_BYTES) << 8 | total
                self._try(play_code(suit, played), self._rate_play(suit, played))

    def _rate_play(self, suit: i64, played: i64) -> i64:
        board, hand, weights = self._board, self._hand, self._weights
        size, total = sums.size_of(played), sums.sum_of(played)
        left = hand.size - size
        if left == 0:
            return 2 * WINNING  # sooner than a win on an extra turn
        bundle = hand.of_suit(suit)
        kept = sums.remainder(bundle, played)
        up = board.up_after_play(total)
        rating = _rate_suit(kept, weights) - _rate_suit(bundle, weights)
        rating += weights.direction_card * board.earnings(total)

        answer = hand.of_suit(suit_that_beats(suit))
        ends = sums.size_of(answer) == left
        if can_answer(answer, total, up):
            rating += weights.own_answer
            if self._again and ends and answers(sums.sum_of(answer), total, up):
                return rating + WINNING
            if self._again:
                second = answer if up else sums.lowest_within(answer, total)
                rating += weights.second_play * sums.size_of(second)
        if ends or sums.size_of(kept) == left or (kept == 0 and answer == 0):
            rating += weights.one_suit
        return rating + self._rate_target(suit, total, up)

    def _rate_pass(self) -> i64:
        board, weights = self._board, self._weights
        taken = board.taken_by_pass()
        bundle = self._hand.of_suit(pilatch_suit(taken))
        rating = weights.passing - _rate_suit(bundle, weights)
        rating += _rate_suit(sums.with_one(bundle, pilatch_rank(taken)), weights)
        total = board.sum_after_pass()
        if total == 0:
            return rating
        return rating + self._rate_target(board.target_suit, total, board.up_after_pass())

    def _rate_target(self, suit: i64, total: i64, up: bool) -> i64:
        """Return what it is worth to leave the next player this target."""
        weights = self._weights
        worth = weights.block + weights.block_late * 2 // (self._next_holds + 1)
        rating = weights.going_up if up else weights.feed * total
        return rating + (worth * self._chance_of_no_answer(suit_that_beats(suit), total, up) >> 8)

    def _chance_of_no_answer(self, suit: i64, total: i64, up: bool) -> i64:
        """Estimate the chance that the next player cannot answer.

        It is exact when that player holds all the unseen cards.
        """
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
            self._unseen_suit = suit
            self._unseen = self._board.unseen_in(suit, self._hand)
        return self._unseen

    def _rate_swap(self, other: i64) -> i64:
        board, weights = self._board, self._weights
        held: i64 = board.counts[other]
        rating = weights.swapping + weights.swap_gain * (self._hand.size - held)
        rating += weights.block_late // held  # it also stops a player who is nearly out
        left = board.direction_cards[board.to_move] - power_of(SWAP).cost(board)
        gained = board.direction_cards_after_swap(other, left) - left
        return rating + weights.direction_card * gained
