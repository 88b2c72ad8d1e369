"""The two decks: the names of their suits and ranks, and the words that people type for them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from goingup.rules.cards import (
    ACE,
    ANY_RANK,
    ANY_SUIT,
    DIRECTION_CARD,
    ELEVATOR_DECK,
    JOKER,
    PILATCH,
    PILATCH_DECK,
    TOP_RANK,
    TWO,
    elevator_card,
    pilatch_card,
)

FRENCH_SUITS = ("clubs", "diamonds", "spades", "hearts")
PILATCH_SUITS = ("rock", "paper", "scissors")
RANK_NAMES = {rank: str(rank) for rank in range(1, 11)} | {11: "J", 12: "Q", 13: "K", 14: "A"}
RANK_WORDS = RANK_NAMES | {11: "Jack", 12: "Queen", 13: "King", 14: "Ace"}
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


@dataclass(frozen=True, eq=False)
class Deck:
    """A kind of deck. `start` is the number from which a `Hand` counts its cards."""

    cards: Sequence[int]
    start: int
    example: str
    suit_words: Mapping[str, int]
    rank_words: Mapping[str, int]
    special_words: Mapping[str, int]  # for the cards that have no suit and rank
    card: Callable[[int, int], int]  # from a suit and a rank

    @cached_property
    def card_words(self) -> dict[str, int]:
        """Return every single word that names a card, such as `6s`, `rock7` and `joker`."""
        words = dict(self.special_words)
        for rank_word, rank in self.rank_words.items():
            for suit_word, suit in self.suit_words.items():
                for word in (rank_word + suit_word, suit_word + rank_word):
                    if word not in self.rank_words:  # "sevens" is no spade
                        words[word] = self.card(suit, rank)
        return words


def _suit_words(suits: Sequence[str]) -> dict[str, int]:
    words: dict[str, int] = {}
    for suit, name in enumerate(suits):
        one = name.removesuffix("s")
        words |= {name[0]: suit, one: suit, f"{one}s": suit}
    return words


def _rank_words(ranks: Iterable[int]) -> dict[str, int]:
    words = {"t": 10}
    for rank in ranks:
        number = _NUMBERS[rank - 1] if rank <= 10 else RANK_WORDS[rank].lower()
        words |= {RANK_NAMES[rank].lower(): rank, number: rank, f"{number}s": rank}
    return words


FRENCH_CARDS = Deck(
    cards=ELEVATOR_DECK,
    start=0,
    example="6S, 10H, QD or JK",
    suit_words=_suit_words(FRENCH_SUITS),
    rank_words=_rank_words(range(TWO, ACE + 1)),
    special_words=dict.fromkeys(("jk", "joker", "jokers", "🃏"), JOKER),
    card=lambda suit, rank: elevator_card(rank, suit),
)
PILATCH_CARDS = Deck(
    cards=PILATCH_DECK,
    start=PILATCH,
    example="R7, P10 or S1",
    suit_words=_suit_words(PILATCH_SUITS) | {"?": ANY_SUIT},
    rank_words=_rank_words(range(1, TOP_RANK + 1)) | {"?": ANY_RANK},
    special_words=dict.fromkeys(("d", "direction"), DIRECTION_CARD),
    card=pilatch_card,
)
