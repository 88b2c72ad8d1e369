"""Events: the public face of the facts that a seat has seen."""

from dataclasses import dataclass
from typing import Any

from goingup.formats.cards import CARDS, Card, names_of
from goingup.formats.options import Rules
from goingup.formats.position_fields import seat_or_none
from goingup.rules.facts import Fact
from goingup.words.narration import sentence
from goingup.words.voice import Voice


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened, as one seat saw it. docs/library.md lists the kinds.

    `count` ranked cards moved, of which the seat saw `cards`. `str(event)` is a sentence.
    """

    kind: str
    seat: int | None
    other: int | None
    cards: tuple[Card, ...]
    count: int
    amount: int
    reason: str
    give: tuple[str, ...]
    want: tuple[str, ...]
    text: str

    def __str__(self) -> str:
        return self.text

    def to_dict(self) -> dict[str, Any]:
        fields = {name: getattr(self, name) for name in self.__slots__}
        return fields | {name: list(map(str, fields[name])) for name in ("cards", "give", "want")}


def event_of(fact: Fact, rules: Rules, voice: Voice) -> Event:
    offered = fact.kind == "offered"
    return Event(
        fact.kind,
        seat_or_none(fact.seat),
        seat_or_none(fact.other),
        tuple(CARDS[card] for card in fact.cards if card in CARDS),
        fact.count,
        fact.amount,
        fact.reason,
        tuple(names_of(fact.cards)) if offered else (),
        tuple(names_of(fact.wants)) if offered else (),
        sentence(fact, rules, voice),
    )
