"""How sentences name seats and cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from goingup.formats.cards import NAMES
from goingup.formats.decks import RANK_NAMES
from goingup.rules.actions import NOBODY
from goingup.rules.cards import (
    ANY_RANK,
    ANY_SUIT,
    DIRECTION_CARD,
    JOKER,
    PILATCH,
    elevator_rank,
    pilatch_rank,
    pilatch_suit,
)
from goingup.rules.facts import Fact
from goingup.support.language import _, mark, ngettext

_OF_SUIT = (
    # Translators: {rank} is a number, or a sum such as "3 + 4 = 7".
    mark("Rock {rank}"),
    mark("Paper {rank}"),
    mark("Scissors {rank}"),
)
# By suit, and then for any suit. A wish with a rank and no suit comes last.
_WISHED = (
    # Translators: this and the next nine stand for a card in a list that is a direct object.
    mark("any Rock"),
    mark("any Paper"),
    mark("any Scissors"),
    mark("any ranked card"),
    mark("any {rank}"),
)
_GRANTED = (
    mark("one Rock"),
    mark("one Paper"),
    mark("one Scissors"),
    mark("one ranked card"),
    mark("one {rank}"),
)


class Forms(NamedTuple):
    """As an onlooker reads it, as whoever did it, and as whoever it was done to."""

    theirs: str
    by_you: str = ""
    to_you: str = ""


class CountedForms(NamedTuple):
    """The same for a sentence with a count, each in the singular and the plural."""

    theirs: tuple[str, str]
    by_you: tuple[str, str]


@dataclass(frozen=True)
class Voice:
    """`you` is the reader's seat. Without `names`, seats go by number, as in the library."""

    you: int = NOBODY
    names: Sequence[str] = ()
    symbols: bool = False

    def who(self, seat: int) -> str:
        """Name a seat at the start of a sentence. The reader's own has sentences to itself."""
        return self.names[seat] if self.names else f"Seat {seat}"

    def whom(self, seat: int) -> str:
        return self.names[seat] if self.names else f"seat {seat}"

    def tell(self, fact: Fact, forms: Forms, **blanks: object) -> str:
        """Word a fact in the form for this reader, with its seats as `name` and `other`."""
        form = forms.by_you if fact.seat == self.you else forms.theirs
        if fact.other != NOBODY:
            blanks["other"] = self.whom(fact.other)
            if fact.other == self.you:
                form = forms.to_you or form
        return _(form, name=self.who(fact.seat), **blanks)

    def count(self, fact: Fact, forms: CountedForms, count: int, **blanks: object) -> str:
        one, many = forms.by_you if fact.seat == self.you else forms.theirs
        return ngettext(one, many, count, name=self.who(fact.seat), **blanks)

    def card(self, card: int, granted: bool = False) -> str:
        """Name a card, or an item of an offer: a wish, which may have been `granted` unseen."""
        if card == JOKER:
            # Translators: a direct object, as in "Ann played a Joker."
            return _("a Joker")
        if card < PILATCH:
            symbol = RANK_NAMES[elevator_rank(card)] + "♣♦♠♥"[card & 3]
            return symbol if self.symbols else NAMES[card]
        suit, rank = pilatch_suit(card), pilatch_rank(card)
        wishes = _GRANTED if granted else _WISHED
        if rank == ANY_RANK:
            return _(wishes[suit])
        return _(wishes[-1] if suit == ANY_SUIT else _OF_SUIT[suit], rank=rank)

    def cards(self, items: Sequence[int], granted: bool = False) -> str:
        words = [self.card(item, granted) for item in items if item != DIRECTION_CARD]
        if count := len(items) - len(words):
            # Translators: the end of a list of cards that is a direct object.
            words.append(ngettext("a direction card", "{count} direction cards", count))
        return _listed(words)

    def moved(self, fact: Fact) -> str:
        """Name the cards that moved, or say how many if the reader did not see them."""
        if fact.cards:
            return self.cards(fact.cards)
        # Translators: a direct object, in place of cards that the reader has not seen.
        return ngettext("a card", "{count} cards", fact.count)

    def run(self, cards: Sequence[int]) -> str:
        """Name Pilatch cards of one suit, with their sum."""
        ranks = [pilatch_rank(card) for card in cards]
        total = f" = {sum(ranks)}" if len(ranks) > 1 else ""
        return _(_OF_SUIT[pilatch_suit(cards[0])], rank=" + ".join(map(str, ranks)) + total)


def _listed(words: list[str]) -> str:
    if len(words) < 2:
        return "".join(words)
    listed, *middle, last = words
    for word in middle:
        # Translators: adds a card to a list of cards, unless it is the last.
        listed = _("{cards}, {next}", cards=listed, next=word)
    # Translators: adds the last card to a list of cards.
    return _("{cards} and {last}", cards=listed, last=last)
