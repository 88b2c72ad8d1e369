"""What players' choices suggest about the cards that they kept. None of it is proof."""

from typing import NamedTuple

from goingup.formats.options import Rules
from goingup.knowledge.beliefs import Beliefs
from goingup.knowledge.sight import Sight
from goingup.rules import facts
from goingup.rules.bits import bit
from goingup.rules.cards import JOKER
from goingup.rules.elevator.ranks import ALL_CARDS
from goingup.rules.facts import Fact, Trail, facts_of


class Inferences(Beliefs):
    """Beliefs that doubt the cards which a player would probably have played, if held.

    While there is something to earn, a play that scores is reason enough to hold cards back.
    """

    def __init__(self, rules: Rules, seat: int, can_earn: bool) -> None:
        super().__init__(rules, seat)
        self._can_earn = can_earn
        self._free_play = False

    def see(self, fact: Fact) -> None:
        if fact.kind == facts.PASSED:  # first, since it says nothing about the card drawn
            unplayed = ALL_CARDS if self._free_play else fact.unplayed
            self.doubt(fact.seat, unplayed & ~bit(JOKER))  # anyone might save a Joker
        super().see(fact)
        if fact.kind == facts.PLAYED and not (fact.scores and self._can_earn):
            self.doubt(fact.seat, fact.unplayed)
        if fact.kind in (facts.PLAYED, facts.FREE_PLAY):
            self._free_play = fact.kind == facts.FREE_PLAY


def inferences_of(sight: Sight) -> Inferences:
    inferences = Inferences(sight.rules, sight.seat, sight.board.can_earn())
    for fact in facts_of(sight.trail):
        inferences.see(fact)
    return inferences


class KeptInferences(NamedTuple):
    """A seat's inferences from a trail, kept so that no fact is read twice. They never change.

    The whole trail reads differently when the supply is empty, so both readings are kept.
    """

    trail: Trail | None
    by_can_earn: dict[bool, Inferences]

    @staticmethod
    def blank(rules: Rules, seat: int) -> "KeptInferences":
        cases = {False, rules.definition.has_powers}
        return KeptInferences(None, {case: Inferences(rules, seat, case) for case in cases})

    def up_to(self, trail: Trail | None) -> "KeptInferences":
        kept = KeptInferences(trail, {case: each.copy() for case, each in self.by_can_earn.items()})
        for fact in facts_of(trail, self.trail):
            for inferences in kept.by_can_earn.values():
                inferences.see(fact)
        return kept
