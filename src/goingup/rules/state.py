"""The interface that every game stands behind, and the little that they share.

A `Board` holds what everybody can see and nothing else, and says what is legal from that and the
mover's hand. A `State` adds the hidden cards, and says what happens. Neither derives from ABC,
which would make mypyc check every attribute on every read.
"""

from abc import abstractmethod
from typing import Generic, TypeVar

from mypy_extensions import i64

from goingup.rules import facts
from goingup.rules.actions import GIVE, NOBODY, PLAY, Action
from goingup.rules.dice import Dice
from goingup.rules.facts import Fact, SealedFact
from goingup.rules.hand import Hand


class Board:
    """Every method that takes a hand needs the hand of `to_move`, in a game that is not over."""

    def __init__(self, counts: list[int], pile: list[int], up: bool, to_move: i64) -> None:
        self.players: i64 = len(counts)
        self.counts = counts
        self.pile = pile
        self.up = up
        self.to_move: i64 = to_move
        self.finished: list[int] = []

    @abstractmethod
    def copy(self) -> "Board": ...

    @abstractmethod
    def key(self) -> object:
        """Return a value that is equal for two boards of one game that play alike.

        No offer may be open.
        """

    @abstractmethod
    def target(self) -> list[int]:
        """Return the cards to beat: none on a lead or a free play."""

    @abstractmethod
    def refusal(self, hand: Hand, action: Action) -> str | None:
        """Return the code of the rule that forbids the action, or None if it is legal."""

    @abstractmethod
    def count_plays(self, hand: Hand) -> i64:
        """Return how many distinct plays are legal."""

    @abstractmethod
    def play_at(self, hand: Hand, index: i64) -> i64:
        """Return the code of one legal play, for an index below `count_plays`."""

    @abstractmethod
    def count_others(self, hand: Hand) -> i64:
        """Return how many other distinct moves are legal, offers aside."""

    @abstractmethod
    def other_at(self, hand: Hand, index: i64) -> i64: ...

    @abstractmethod
    def decode(self, code: i64) -> Action: ...

    @abstractmethod
    def encode(self, action: Action) -> i64:
        """Return the code of a legal move that is not an offer."""

    def count_moves(self, hand: Hand) -> i64:
        return self.count_plays(hand) + self.count_others(hand)

    def move_at(self, hand: Hand, index: i64) -> i64:
        plays = self.count_plays(hand)
        return self.play_at(hand, index) if index < plays else self.other_at(hand, index - plays)

    def random_move(self, hand: Hand, dice: Dice) -> i64:
        plays = self.count_plays(hand)
        index = dice.below(plays + self.count_others(hand))
        return self.play_at(hand, index) if index < plays else self.other_at(hand, index - plays)

    def left_of(self, seat: i64) -> i64:
        return i64(0) if seat + 1 == self.players else seat + 1

    def others_hold(self) -> i64:
        """Return the cards in all hands but the mover's."""
        held: i64 = -self.counts[self.to_move]
        for count in self.counts:
            held += count
        return held

    def goes_out(self, hand: Hand, action: Action) -> bool:
        """Return whether a legal move empties the hand."""
        return action.verb in (PLAY, GIVE) and len(action.cards) == hand.size

    def card_verb(self) -> i64:
        """Return what the mover's cards are for now: `PLAY`, `GIVE` or `ACCEPT`."""
        return PLAY

    def cards_shown(self, seat: i64) -> tuple[int, ...]:
        """Return the cards of a hand that the board itself shows to everybody."""
        return ()

    def can_earn(self) -> bool:
        """Return whether there is anything left for a play to earn."""
        return False

    def played_out(self) -> bool:
        """Return whether a game that is over came to its own end, and was not called off."""
        return len(self.finished) > 0

    def place_of(self, seat: i64) -> i64:
        """Return a seat's place.

        Those who went out come first, in that order; the others follow by fewest cards.
        """
        if self.counts[seat] == 0:
            return self.finished.index(seat) + 1
        place: i64 = 1
        for count in self.counts:
            if count < self.counts[seat]:
                place += 1
        return place


BoardType_co = TypeVar("BoardType_co", bound=Board, covariant=True)


class State(Generic[BoardType_co]):
    """Moves must be legal: nothing here checks them. Facts are kept only if `log` is a list."""

    def __init__(self, board: BoardType_co, hands: list[Hand]) -> None:
        self.board = board
        self.hands = hands
        self.log: list[SealedFact] | None = None

    @abstractmethod
    def copy(self) -> "State[BoardType_co]":
        """Return an independent copy, with no log."""

    @abstractmethod
    def do(self, action: Action, shuffled: list[int]) -> None:
        """Make a move. `shuffled` is the pile in its new order, if the move is a scatter."""

    @abstractmethod
    def step(self, code: i64, dice: Dice) -> None:
        """Make a move from its code, shuffling with the dice if need be."""

    def undealt(self) -> list[int]:
        """Return the stock, top card first, in a game that has one."""
        return []

    def start_log(self) -> list[SealedFact]:
        log: list[SealedFact] = []
        self.log = log
        for seat, hand in enumerate(self.hands):
            self.tell_with_private_cards(
                Fact(facts.DEALT, seat, count=hand.size), tuple(hand.cards())
            )
        board = self.board
        direction = "up" if board.up else "down"
        pile = tuple(board.pile)
        self.tell(Fact(facts.STARTED, board.to_move, NOBODY, pile, len(pile), reason=direction))
        return log

    def tell(self, fact: Fact) -> None:
        if self.log is not None:
            self.log.append(SealedFact(fact))

    def tell_without_cards(
        self, kind: str, seat: i64, other: i64 = NOBODY, amount: i64 = 0, reason: str = ""
    ) -> None:
        """Tell a fact that has no cards, at no cost to a playout."""
        if self.log is not None:
            self.tell(Fact(kind, seat, other, amount=amount, reason=reason))

    def tell_with_private_cards(self, fact: Fact, cards: tuple[int, ...]) -> None:
        """Tell everyone the fact, and show its cards to the one or two seats that it names."""
        if self.log is not None:
            seats = [fact.seat] if fact.other == NOBODY else [fact.seat, fact.other]
            self.log.append(SealedFact(fact, {seat: cards for seat in seats}))

    def set_direction(self, up: bool, seat: i64, reason: str) -> None:
        if self.board.up != up:
            self.board.up = up
            self.tell_without_cards(facts.GOING_UP if up else facts.GOING_DOWN, seat, reason=reason)

    def receive(self, seat: i64, card: i64) -> None:
        hand = self.hands[seat]
        hand.add(card)
        self.board.counts[seat] = hand.size

    def part_with(self, seat: i64, card: i64) -> None:
        hand = self.hands[seat]
        hand.remove(card)
        self.board.counts[seat] = hand.size

    def go_out(self, seat: i64) -> None:
        self.board.finished.append(seat)
        self.tell_without_cards(facts.WENT_OUT, seat, amount=len(self.board.finished))


def deal_hands(cards: list[int], count: i64, players: i64, first: i64, start: i64) -> list[Hand]:
    """Deal the first `count` cards one at a time, starting with the first player."""
    hands = [Hand(start) for _ in range(players)]
    seat = first
    for index in range(count):
        hands[seat].add(cards[index])
        seat = i64(0) if seat + 1 == players else seat + 1
    return hands
