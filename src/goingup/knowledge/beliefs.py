"""Where the hidden cards may be, worked out from the facts that one seat has seen.

A card whose place is certain is *known*. Each other card of a hand is a *slot*, which lists the
loose cards that it may be, and a deal matches the loose cards to the slots. When a fact leaves it
unclear which slot or copy of a card moved, those that stay take on its possibilities. That can
allow too much, but never rules out the truth.
"""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass
from functools import cache, reduce
from itertools import chain
from operator import or_
from typing import Self

from goingup.formats.options import Rules
from goingup.knowledge.dealer import Dealer
from goingup.knowledge.sight import Sight
from goingup.rules import facts
from goingup.rules.actions import NOBODY
from goingup.rules.bits import bit
from goingup.rules.dealing import full_deck
from goingup.rules.dice import Dice
from goingup.rules.facts import Fact, facts_of
from goingup.rules.floor.barter import grants, ranked
from goingup.rules.hand import hand_of
from goingup.rules.state import Board

# How much likelier a card is in a slot where nothing casts doubt on it.
UNDOUBTED = 8
# More than any deck. Scatters and gifts let cards loose again, each time under new bits.
MOST_BITS = 160


@dataclass(eq=False, slots=True)
class Slot:
    may_be: int  # a bit for each loose card
    doubted: int = 0  # a set of cards, as in `Hand.held`


def _copied(slots: list[Slot]) -> list[Slot]:
    return [Slot(slot.may_be, slot.doubted) for slot in slots]


class Beliefs:
    """Show it each fact of the seat's trail in turn, and then ask for a dealer."""

    def __init__(self, rules: Rules, seat: int) -> None:
        self._rules = rules
        self._seat = seat
        self._cards: list[int] = []  # the card that each bit stands for
        self._copies: dict[int, int] = {}  # for each card, the bits of its loose copies
        self._loose = 0
        self._known: list[list[int]] = [[] for _ in range(rules.players)]
        self._slots: list[list[Slot]] = [[] for _ in range(rules.players)]
        self._undealt = self._mixed(full_deck(rules.board_options))
        self._scattered: list[Slot] = []
        self._promised: Fact | None = None

    def copy(self) -> Self:
        other = copy(self)
        other._cards, other._copies = self._cards.copy(), self._copies.copy()
        other._known = [cards.copy() for cards in self._known]
        other._slots = [_copied(slots) for slots in self._slots]
        other._undealt, other._scattered = _copied(self._undealt), _copied(self._scattered)
        return other

    def see(self, fact: Fact) -> None:
        kind, seat = fact.kind, fact.seat
        if kind == facts.PLAYED:
            self._part_with(seat, fact.cards)
        elif kind == facts.PASSED and not self._rules.definition.has_stock:
            self._known[seat] += fact.cards
        elif kind in (facts.DEALT, facts.PASSED, facts.DREW):
            self._rule_out(seat, fact.lacks)
            self._draw(fact, self._undealt)
        elif kind == facts.STARTED:
            for card in fact.cards:
                self._reveal(self._undealt, card)
        elif kind == facts.GAVE:
            self._hand_over(fact)
        elif kind == facts.SCATTERED:
            self._scattered = self._mixed(fact.cards)
        elif kind == facts.RECEIVED:
            self._draw(fact, self._scattered)
        elif kind == facts.SWAPPED:
            known, slots, other = self._known, self._slots, fact.other
            known[seat], known[other] = known[other], known[seat]
            slots[seat], slots[other] = slots[other], slots[seat]
            self._show(self._seat, fact.cards)
        elif kind == facts.OFFERED:
            self._show(seat, ranked(fact.cards))
        elif kind == facts.TRADED:
            self._trade(fact)
        if len(self._cards) > MOST_BITS:
            self._drop_spent_bits()

    def doubt(self, seat: int, cards: int) -> None:
        """Make a set of cards less likely, but still possible, among those that a seat holds."""
        for slot in self._slots[seat]:
            slot.doubted |= cards

    def certain(self) -> bool:
        """Return whether the loose cards all lie in one hand, so that nothing is hidden."""
        return not self._undealt and sum(map(bool, self._slots)) <= 1

    def knows(self, seat: int) -> bool:
        """Return whether every card of a seat's hand is known."""
        return self.certain() or not self._slots[seat]

    def dealer(self, board: Board, dice: Dice) -> Dealer:
        for seat in range(board.players):  # a position may open with an offer, which no fact told
            self._show(seat, board.cards_shown(seat))
        loose = [(at, card) for at, card in enumerate(self._cards) if self._loose >> at & 1]

        @cache
        def row(may_be: int, doubted: int) -> bytes:
            return bytes(
                (may_be >> at & 1) * (1 if doubted & bit(card) else UNDOUBTED) for at, card in loose
            )

        places = [*enumerate(self._slots), (NOBODY, self._undealt)]
        return Dealer(
            board,
            [hand_of(self._rules.deck_start, cards) for cards in self._known],
            [card for _, card in loose],
            [holder for holder, slots in places for _ in slots],
            b"".join(row(slot.may_be, slot.doubted) for _, slots in places for slot in slots),
            dice,
        )

    def _mixed(self, cards: Iterable[int]) -> list[Slot]:
        """Let some cards loose, as slots that may each be any of them."""
        bits = []
        for card in cards:
            bits.append(1 << len(self._cards))
            self._cards.append(card)
            self._copies[card] = self._copies.get(card, 0) | bits[-1]
        mixed = sum(bits)
        self._loose |= mixed
        return [Slot(mixed) for _ in bits]

    def _everywhere(self) -> list[Slot]:
        return [*chain(*self._slots), *self._undealt, *self._scattered]

    def _drop_spent_bits(self) -> None:
        """Number the loose cards afresh. They keep their order, and so every deal is as it was."""
        loose = [at for at in range(len(self._cards)) if self._loose >> at & 1]

        @cache
        def closed_up(bits: int) -> int:
            return sum((bits >> old & 1) << new for new, old in enumerate(loose))

        self._cards = [self._cards[at] for at in loose]
        self._copies = {card: closed_up(bits) for card, bits in self._copies.items()}
        self._loose = closed_up(self._loose)
        for slot in self._everywhere():
            slot.may_be = closed_up(slot.may_be)

    def _rule_out(self, seat: int, cards: int) -> None:
        if cards:
            lacking = sum(copies for card, copies in self._copies.items() if cards & bit(card))
            for slot in self._slots[seat]:
                slot.may_be &= ~lacking

    def _draw(self, fact: Fact, source: list[Slot]) -> None:
        """Move cards from a source to a hand.

        The slots of a source are all alike, so any of them will do.
        """
        for card in fact.cards:
            self._reveal(source, card)
        self._known[fact.seat] += fact.cards
        self._slots[fact.seat] += [source.pop() for _ in range(fact.count - len(fact.cards))]

    def _part_with(self, seat: int, cards: Iterable[int]) -> None:
        for card in cards:
            if card in self._known[seat]:
                self._known[seat].remove(card)
            else:
                self._reveal(self._slots[seat], card)

    def _show(self, seat: int, cards: tuple[int, ...]) -> None:
        self._part_with(seat, cards)
        self._known[seat] += cards

    def _reveal(self, slots: list[Slot], card: int) -> None:
        """Note that one of the slots is this card, by dropping a slot and a copy of the card."""
        copies = self._take_slot(slots, self._copies[card], bit(card))
        gone = copies
        if copies.bit_count() > 1:
            everywhere = self._everywhere()
            each = [1 << at for at in range(copies.bit_length()) if copies >> at & 1]
            gone = min(each, key=lambda one: sum(bool(s.may_be & one) for s in everywhere))
            for slot in everywhere:
                if slot.may_be & gone:
                    slot.may_be |= copies
        self._copies[card] &= ~gone
        self._loose &= ~gone

    def _take_slot(self, slots: list[Slot], among: int, card: int = 0) -> int:
        """Drop a slot that is one of some loose cards. Returns those that it may have been."""
        fitting = [slot for slot in slots if slot.may_be & among]
        # The other slots must take on the possibilities of the one that goes. So drop the one
        # with the fewest, which loses the least knowledge.
        gone = min(
            fitting,
            key=lambda slot: (
                (slot.may_be & self._loose).bit_count(),
                slot.doubted & card,
                -slot.doubted.bit_count(),
            ),
        )
        slots.remove(gone)
        for slot in fitting:
            slot.may_be |= gone.may_be
        return reduce(or_, (slot.may_be for slot in fitting)) & among

    def _hand_over(self, fact: Fact) -> None:
        """Follow a gift, or one side of a trade.

        In a trade, `wants` says what each unseen card must be.
        """
        giver, taker = fact.seat, fact.other
        self._part_with(giver, fact.cards)
        self._known[taker] += fact.cards
        for index in range(fact.count - len(fact.cards)):
            fits = [
                card for card in self._copies if not fact.wants or grants(card, fact.wants[index])
            ]
            for card in [card for card in self._known[giver] if card in fits]:
                self._known[giver].remove(card)
                self._slots[giver] += self._mixed([card])
            among = sum(self._copies[card] for card in fits)
            self._slots[taker].append(Slot(self._take_slot(self._slots[giver], among)))

    def _trade(self, fact: Fact) -> None:
        """Follow one side of a trade.

        The answer goes first, since it cannot name the cards that the offer brings.
        """
        if self._promised is None:
            self._promised = fact
            return
        promised, self._promised = self._promised, None
        self._part_with(promised.seat, promised.cards)
        self._hand_over(fact)
        self._known[promised.other] += promised.cards


def beliefs_of(sight: Sight) -> Beliefs:
    beliefs = Beliefs(sight.rules, sight.seat)
    for fact in facts_of(sight.trail):
        beliefs.see(fact)
    return beliefs
