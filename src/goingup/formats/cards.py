"""Cards by name: their notation, and the many ways that people type them."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import takewhile

from goingup.formats.decks import FRENCH_SUITS, PILATCH_SUITS, RANK_NAMES, Deck
from goingup.formats.games import find_game
from goingup.rules.cards import (
    DIRECTION_CARD,
    ELEVATOR_DECK,
    JOKER,
    PILATCH_DECK,
    colour,
    elevator_rank,
    pilatch_card,
    pilatch_rank,
    pilatch_suit,
)
from goingup.support.errors import FormatError
from goingup.support.text import quote

LONGEST_TEXT = 1000
COLOURS = ("black", "red")

# The notation of every card, and of every item that an offer can name.
NAMES = {card: RANK_NAMES[card >> 2] + "CDSH"[card & 3] for card in ELEVATOR_DECK if card != JOKER}
NAMES |= {
    pilatch_card(suit, rank): "RPS?"[suit] + RANK_NAMES.get(rank, "?")
    for suit in range(4)
    for rank in range(11)
}
NAMES |= {JOKER: "JK", DIRECTION_CARD: "D"}


@dataclass(frozen=True, order=True, slots=True, repr=False)
class Card:
    """A card. `str(card)` is its notation, and cards sort as a hand is shown.

    Elevator's ranks run from 2 to 14 (Ace); a Joker has rank 0, suit "joker" and no colour.
    """

    _number: int
    rank: int = field(compare=False)
    suit: str = field(compare=False)
    colour: str | None = field(compare=False)

    @staticmethod
    def parse(text: str, game: str) -> "Card":
        """Read a card of one game: `7S` is a spade in Elevator, and Scissors in the others."""
        return CARDS[read_card(text, find_game(game).deck)]

    def __str__(self) -> str:
        return NAMES[self._number]

    def __repr__(self) -> str:
        return f"<Card {self}>"


CARDS = {
    card: Card(card, elevator_rank(card), FRENCH_SUITS[card & 3], COLOURS[colour(card)])
    for card in ELEVATOR_DECK
}
CARDS[JOKER] = Card(JOKER, 0, "joker", None)
CARDS |= {
    card: Card(card, pilatch_rank(card), PILATCH_SUITS[pilatch_suit(card)], None)
    for card in PILATCH_DECK
}


def names_of(cards: Iterable[int]) -> list[str]:
    return [NAMES[card] for card in cards]


@dataclass(frozen=True)
class BareRank:
    """A rank typed without a suit, which only a hand can make sense of."""

    rank: int


_SYMBOLS = str.maketrans("♣♧♦♢♠♤♥♡", "ccddsshh", "\ufe0e\ufe0f\ufeff\u200b")
_FILLERS = ("of", "and", "the")


def words_of(text: str) -> list[str]:
    """Split text into lower-case words, without the separators and suit symbols that vary."""
    if len(text) > LONGEST_TEXT:
        raise FormatError(f"That is too long to read: the limit is {LONGEST_TEXT:,} characters.")
    plain = unicodedata.normalize("NFKC", text).casefold().translate(_SYMBOLS)
    return re.findall(r"[^\s,;+.\"'`\[\]()]+", plain)


def is_card_word(word: str, deck: Deck) -> bool:
    return any(
        word in words for words in (deck.card_words, deck.rank_words, deck.suit_words, _FILLERS)
    )


def read_items(words: list[str], deck: Deck) -> list[int | BareRank]:
    """Read cards and the items of offers. One suit word serves a run of ranks: `rock 3 8`."""
    rest = [word for word in words if word not in _FILLERS]
    items: list[int | BareRank] = []
    while rest:
        if rest[0] in deck.card_words:
            items.append(deck.card_words[rest.pop(0)])
            continue
        suit = deck.suit_words[rest.pop(0)] if rest[0] in deck.suit_words else None
        ranks = [deck.rank_words[word] for word in takewhile(deck.rank_words.__contains__, rest)]
        if not ranks:
            problem = f"{quote(rest[0])} is not a card" if rest else "A suit needs a rank"
            raise FormatError(f"{problem}. Cards are written like {deck.example}.")
        del rest[: len(ranks)]
        if suit is None and rest and rest[0] in deck.suit_words:
            suit = deck.suit_words[rest.pop(0)]
        items += [BareRank(rank) if suit is None else deck.card(suit, rank) for rank in ranks]
    return items


def read_card(text: object, deck: Deck) -> int:
    items = read_items(words_of(text), deck) if isinstance(text, str) else []
    if len(items) != 1 or isinstance(items[0], BareRank) or items[0] not in CARDS:
        raise FormatError(f"{quote(text)} is not a card. Cards are written like {deck.example}.")
    return items[0]
