"""What `smart` thinks of each move in Elevator."""

from dataclasses import dataclass
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from goingup.bots.heuristics.tactics import RATING_NOISE, WINNING
from goingup.rules.actions import GIVE, NOBODY, PASS, code_of, detail_of, verb_of
from goingup.rules.bits import bit, first_of, without_first
from goingup.rules.cards import ACE, JOKER, JOKER_RANK, TWO, colour, elevator_rank
from goingup.rules.dice import Dice
from goingup.rules.elevator import sets
from goingup.rules.elevator.board import ElevatorBoard
from goingup.rules.elevator.ranks import BLACK_CARDS, RED_CARDS, above, beyond
from goingup.rules.hand import Hand

MIDDLE: Final = 8


@final
@dataclass
class Weights:
    """What each feature of a move is worth. A chance counts in full when it is a certainty."""

    card: i64  # each card shed
    play_saved: i64  # one play fewer is needed to empty the hand
    joker: i64  # spending a Joker
    turner: i64  # spending an Ace or a 2
    edge: i64  # each rank between the cards spent and the middle
    room: i64  # each rank left open to the next player
    stuck: i64  # the chance that nobody can follow
    block: i64  # the chance that the next player cannot follow, the more the fewer their cards
    ahead: i64  # each card kept, up to three, that lies further on
    one_colour: i64  # the cards kept have one colour
    passing: i64
    trap: i64  # the chance that a pass gets the last player stuck, the more the fewer their cards


DUEL: Final = Weights(
    card=102, play_saved=308, joker=-60, turner=-227, edge=41, room=34, stuck=-290, block=196,
    ahead=-44, one_colour=221, passing=0, trap=0,
)  # fmt: skip
CROWD: Final = Weights(
    card=10, play_saved=374, joker=-348, turner=-323, edge=31, room=-13, stuck=-1607, block=277,
    ahead=-26, one_colour=-86, passing=-231, trap=1740,
)  # fmt: skip

# By the ranks open and then the cards held: the chance, in 255ths, that none of them can follow.
_MISSES: Final = bytes(
    [255 * (26 - ranks) ** held // 27**held for ranks in range(14) for held in range(128)]
)


def _miss(ranks: i64, held: i64) -> i64:
    return _MISSES[ranks * 128 + held]


def _few(cards: i64) -> i64:
    """Return the size of a set, counting no further than three."""
    second = without_first(cards)
    return i64(cards != 0) + i64(second != 0) + i64(without_first(second) != 0)


def _urgency(held: i64) -> i64:
    """Return how near a player with so many cards is to going out, in quarters."""
    return 4 >> held - 1 if held < 4 else i64(0)


@final
@mypyc_attr(acyclic=True)
class ElevatorRater:
    def __init__(self, board: ElevatorBoard, hand: Hand) -> None:
        self._board = board
        self._hand = hand
        duel = board.players == 2 and not board.can_be_stuck_at_will()
        self._weights = DUEL if duel else CROWD
        self._next_holds: i64 = board.counts[board.left_of(board.to_move)]
        self._others_hold: i64 = board.others_hold()

    def choose(self, dice: Dice) -> i64:
        board, hand = self._board, self._hand
        best: i64 = PASS
        most: i64 = -WINNING
        if board.owed > 0:
            cards = hand.held
            while cards:
                rating = self._rate_gift(first_of(cards)) + dice.below(RATING_NOISE)
                if rating > most:
                    most = rating
                    best = code_of(GIVE, first_of(cards))
                cards = without_first(cards)
            return best
        if not board.must_play_if_able():
            most = self._rate_pass()
        starters = hand.held & board.playable()
        while starters:
            rank = elevator_rank(first_of(starters))
            starters &= above(rank)
            for play in board.sets_of(hand, rank):
                code = sets.with_rank(play, rank)
                rating = self._rate_play(code) + dice.below(RATING_NOISE)
                if rating > most:
                    most = rating
                    best = code
        return best

    def rate(self, code: i64) -> i64:
        if verb_of(code) == GIVE:
            return self._rate_gift(detail_of(code))
        return self._rate_pass() if code == PASS else self._rate_play(code)

    def _rate_play(self, code: i64) -> i64:
        board, hand, weights = self._board, self._hand, self._weights
        rank, size = sets.rank_of(code), sets.size_of(code)
        if size == hand.size:
            return WINNING
        kept = hand.held
        reds: i64 = 0
        for index in range(size):
            card = sets.card_at(code, index)
            reds += colour(card)
            kept &= ~bit(card) | hand.twice  # a card held twice counts as kept
        rating = self._rate_shedding(rank, size - reds, reds)

        room = board.ranks_open_after(rank)
        stuck = _miss(room, self._others_hold) if rank != JOKER_RANK else i64(0)
        rating += weights.room * room + (weights.stuck * stuck >> 8) + self._rate_block(room)

        ahead = kept & beyond(rank, board.up_after(rank))
        rating += weights.ahead * _few(ahead)
        return rating + weights.one_colour * i64(kept & RED_CARDS == 0 or kept & BLACK_CARDS == 0)

    def _rate_shedding(self, rank: i64, blacks: i64, reds: i64) -> i64:
        """Return what it is worth to be rid of some cards of one rank."""
        weights = self._weights
        if rank == JOKER_RANK:
            return weights.card + weights.play_saved + weights.joker
        pattern = self._hand.of_rank(rank)
        held_blacks, held_reds = sets.blacks_in(pattern), sets.reds_in(pattern)
        saved = sets.fewest_plays(held_blacks, held_reds)
        saved -= sets.fewest_plays(held_blacks - blacks, held_reds - reds)
        rating = weights.card * (blacks + reds) + weights.play_saved * saved
        rating += weights.edge * (rank - MIDDLE if rank > MIDDLE else MIDDLE - rank)
        return rating + weights.turner * i64(rank in (TWO, ACE))

    def _rate_block(self, room: i64) -> i64:
        held = self._next_holds
        return self._weights.block * _miss(room, held) * _urgency(held) >> 10

    def _rate_pass(self) -> i64:
        board, weights = self._board, self._weights
        room = board.ranks_open()
        rating = weights.passing + self._rate_block(room)
        if board.last_player != NOBODY:
            held: i64 = board.counts[board.last_player]
            stuck = _miss(room, max(self._others_hold - held, i64(0)))
            rating += weights.trap * stuck * (1 + _urgency(held)) >> 10
        return rating

    def _rate_gift(self, card: i64) -> i64:
        if card == JOKER:  # the best card to hold is the worst to give
            return -WINNING // 2
        return self._rate_shedding(elevator_rank(card), 1 - colour(card), colour(card))
