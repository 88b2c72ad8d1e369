"""A seat's sight as numbers from 0 to 1. This is version 1, which must never change.

Seats are counted from the observer's, to the left. Nothing but a sight goes in.
"""

from array import array
from itertools import accumulate
from typing import Final, final

from goingup.envs.encoding.games import encoding_of
from goingup.envs.encoding.interface import mark
from goingup.formats.options import Rules
from goingup.knowledge.sight import Sight
from goingup.rules import facts
from goingup.rules.actions import NOBODY
from goingup.rules.facts import Fact, Trail, facts_of

_GAINS: Final = (facts.DEALT, facts.PASSED, facts.DREW, facts.RECEIVED)


def layout(rules: Rules) -> dict[str, int]:
    """Return the parts of an observation in order, with their lengths."""
    seats = rules.players
    cards = len(rules.definition.deck.cards)
    parts = {"hands": seats * cards, "pile": cards, "target": cards}
    parts |= {"hand_sizes": seats, "to_move": seats, "up": 1}
    return parts | encoding_of(rules.game).parts(seats)


@final
class Observer:
    """For one seat in one game. It keeps its place in the history, so each fact is read once."""

    def __init__(self, rules: Rules) -> None:
        parts = layout(rules)
        self._game = encoding_of(rules.game)
        self._blank = array("f", bytes(4 * sum(parts.values())))
        self._cards = parts["pile"]
        self._at = dict(zip(parts, accumulate(parts.values(), initial=0), strict=False))
        self._known: list[list[int]] = [[] for _ in range(rules.players)]
        self._read: Trail | None = None

    def observe(self, sight: Sight) -> "array[float]":
        _, me, board, _, trail = sight
        for fact in facts_of(trail, self._read):
            self._remember(fact, me)
        self._read = trail
        at, cards, players = self._at, self._cards, int(board.players)
        put = self._blank[:]
        seats = [(me + left) % players for left in range(players)]
        for left, seat in enumerate(seats):
            mark(put, at["hands"] + left * cards, self._known[seat])
            put[at["hand_sizes"] + left] = board.counts[seat] / cards
        mark(put, at["pile"], board.pile)
        if board.to_move != NOBODY:
            put[at["to_move"] + seats.index(board.to_move)] = 1.0
        put[at["up"]] = float(board.up)
        mark(put, at["target"], board.target())
        self._game.observe(board, seats, put, at)
        return put

    def _remember(self, fact: Fact, me: int) -> None:
        """Follow the cards that were seen to enter a hand, for as long as they must be there."""
        known, kind, seat = self._known, fact.kind, fact.seat
        if kind in _GAINS:
            known[seat].extend(fact.cards)
        elif kind in (facts.PLAYED, facts.GAVE):
            if len(fact.cards) < fact.count:
                known[seat] = []  # any of them may have been the unseen gift
            for card in fact.cards:
                if card in known[seat]:
                    known[seat].remove(card)
            if kind == facts.GAVE:
                known[fact.other].extend(fact.cards)
        elif kind == facts.SWAPPED:
            known[seat], known[fact.other] = known[fact.other], known[seat]
            if me in (seat, fact.other):
                known[me] = list(fact.cards)
