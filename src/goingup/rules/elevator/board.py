"""Elevator: what everybody can see, and what is legal."""

from typing import Final, final

from mypy_extensions import i64

from goingup.rules.actions import GIVE, NOBODY, PASS, PLAY, Action
from goingup.rules.bits import bit
from goingup.rules.cards import ACE, EITHER, JOKER, JOKER_RANK, TWO, colour, elevator_rank
from goingup.rules.elevator import numbering, ranks, sets
from goingup.rules.elevator.options import ElevatorOptions
from goingup.rules.hand import Hand
from goingup.rules.state import Board


@final
class ElevatorBoard(Board):
    def __init__(
        self, options: ElevatorOptions, counts: list[int], pile: list[int], up: bool, to_move: i64
    ) -> None:
        super().__init__(counts, pile, up, to_move)
        self.options: Final = options
        self.top: i64 = pile[-1]
        self.stock_size: i64 = 0
        self.free = False
        self.last_player: i64 = NOBODY
        self.passes: i64 = 0
        self.owed: i64 = 0

    def copy(self) -> "ElevatorBoard":
        board = ElevatorBoard(
            self.options, self.counts.copy(), self.pile.copy(), self.up, self.to_move
        )
        board.finished = self.finished.copy()
        board.stock_size = self.stock_size
        board.free = self.free
        board.last_player = self.last_player
        board.passes = self.passes
        board.owed = self.owed
        return board

    def __reduce__(self) -> tuple[object, ...]:
        rest = ("finished", "stock_size", "free", "last_player", "passes", "owed")
        made = self.options, self.counts, self.pile, self.up, self.to_move
        return ElevatorBoard, made, {name: getattr(self, name) for name in rest}

    def key(self) -> object:
        turn = ((self.last_player * 16 + self.to_move) * 16 + self.passes) * 16 + self.owed
        pile = ((self.stock_size * 64 + self.top) * 2 + i64(self.up)) * 2 + i64(self.free)
        return turn * 65536 + pile, bytes(self.counts)

    def free_play(self) -> bool:
        return self.free or self.top == JOKER

    def first_colour(self) -> i64:
        return i64(EITHER) if self.free_play() else 1 - colour(self.top)

    def target(self) -> list[int]:
        return [] if self.free_play() else [self.top]

    def card_verb(self) -> i64:
        return i64(GIVE) if self.owed > 0 else i64(PLAY)

    def playable(self) -> i64:
        """Return the set of cards that a play may start with."""
        return ranks.ALL_CARDS if self.free else self.followers()

    def followers(self) -> i64:
        """Return the set of cards that go on the top card (rules 2 and 4)."""
        if self.top == JOKER:
            return ranks.ALL_CARDS
        top = elevator_rank(self.top)
        if self.options.step_one:
            reached = ranks.of_rank(top + 1 if self.up else top - 1)
        else:
            reached = ranks.beyond(top, self.up)
        return reached & ranks.other_colour(self.top) | bit(JOKER)

    def has_play(self, hand: Hand) -> bool:
        return hand.held & self.playable() != 0

    def up_after(self, rank: i64) -> bool:
        """Return the direction that a play of this rank would leave (rules 3 and 4)."""
        return rank in (TWO, JOKER_RANK) or (self.up and rank != ACE)

    def ranks_open_after(self, rank: i64) -> i64:
        """Return how many ranks could follow a play of this one."""
        if rank == JOKER_RANK:
            return ACE - TWO + 1
        if self.options.step_one:
            return 1
        return ACE - rank if self.up_after(rank) else rank - TWO

    def ranks_open(self) -> i64:
        return self.ranks_open_after(i64(JOKER_RANK) if self.free else elevator_rank(self.top))

    def must_play_if_able(self) -> bool:
        return self.passes > 0 or not self.options.pass_by_choice

    def may_pass(self, hand: Hand) -> bool:
        return not (self.must_play_if_able() and self.has_play(hand))

    def pass_would_stick(self) -> bool:
        return self.last_player != NOBODY and self.passes + 1 == self.players - 1

    def can_be_stuck_at_will(self) -> bool:
        """Return whether even a free play can be passed back to whoever gave it."""
        return self.players == 2 and self.options.pass_by_choice

    def refusal(self, hand: Hand, action: Action) -> str | None:
        if action.verb not in (PLAY, PASS, GIVE):
            return "not-in-game"
        if self.owed > 0:
            if action.verb != GIVE:
                return "must-give"
            if len(action.cards) != 1:
                return "give-one"
            return None if hand.holds(action.cards) else "not-held"
        if action.verb == GIVE:
            return "nothing-owed"
        if action.verb == PASS:
            return None if self.may_pass(hand) else "must-play"
        return self._play_refusal(hand, action.cards)

    def _play_refusal(self, hand: Hand, cards: tuple[int, ...]) -> str | None:
        if not cards:
            return "no-cards"
        if not hand.holds(cards):
            return "not-held"
        if JOKER in cards:
            return None if len(cards) == 1 else "joker-alone"
        rank = elevator_rank(cards[0])
        if any(elevator_rank(card) != rank for card in cards):
            return "mixed-ranks"
        if not self.free_play():
            floors = rank - elevator_rank(self.top) if self.up else elevator_rank(self.top) - rank
            if floors <= 0:
                return "too-low" if self.up else "too-high"
            if floors > 1 and self.options.step_one:
                return "not-next-rank"
            if colour(cards[0]) == colour(self.top):
                return "same-colour"
        if any(colour(cards[i]) == colour(cards[i - 1]) for i in range(1, len(cards))):
            return "colours-alternate"
        return None

    def sets_of(self, hand: Hand, rank: i64) -> list[int]:
        """Return the plays in a rank that `playable` allows.

        Being of one colour, Jokers come singly.
        """
        first = i64(EITHER) if rank == JOKER_RANK else self.first_colour()
        return sets.sets_from(hand.of_rank(rank), first)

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
