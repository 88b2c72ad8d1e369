"""Who sees what. Each fact is born sealed: a public part, and cards for the seats in the know."""

from typing import Final, TypeAlias, final

from goingup.rules.actions import NOBODY
from goingup.rules.chain import Chain, items_of

# What happened. docs/library.md says what each kind carries.
DEALT: Final = "dealt"
STARTED: Final = "started"
PLAYED: Final = "played"
PASSED: Final = "passed"
GOING_UP: Final = "going-up"
GOING_DOWN: Final = "going-down"
WENT_OUT: Final = "went-out"
STUCK: Final = "stuck"
DREW: Final = "drew"
GAVE: Final = "gave"
FREE_PLAY: Final = "free-play"
EARNED: Final = "earned"
SPENT: Final = "spent"
BURIED: Final = "buried"
EXTRA_TURN: Final = "extra-turn"
SWAPPED: Final = "swapped"
SCATTERED: Final = "scattered"
RECEIVED: Final = "received"
OFFERED: Final = "offered"
ACCEPTED: Final = "accepted"
DECLINED: Final = "declined"
TRADED: Final = "traded"
DONATED: Final = "donated"
RETURNED: Final = "returned"
TURN_LIMIT: Final = "turn-limit"


@final
class Fact:
    """Something that happened, as one seat saw it. `count` cards moved, of which it saw `cards`."""

    def __init__(
        self,
        kind: str,
        seat: int = NOBODY,
        other: int = NOBODY,
        cards: tuple[int, ...] = (),
        count: int = 0,
        amount: int = 0,
        reason: str = "",
        wants: tuple[int, ...] = (),
        lacks: int = 0,
        unplayed: int = 0,
        scores: bool = False,
    ) -> None:
        self.kind: Final = kind
        self.seat: Final = seat
        self.other: Final = other
        self.cards: Final = cards
        self.count: Final = count
        self.amount: Final = amount
        self.reason: Final = reason
        self.wants: Final = wants
        # What the board said of a play or a pass, so that nobody need wind it back to ask.
        self.lacks: Final = lacks  # the set of cards that a pass proves the seat did not hold
        self.unplayed: Final = unplayed  # the set that would have answered, or joined the play
        self.scores: Final = scores  # whether the play made the bonus sum or a match

    def showing(self, cards: tuple[int, ...]) -> "Fact":
        return Fact(
            self.kind, self.seat, self.other, cards, self.count,
            self.amount, self.reason, self.wants, self.lacks, self.unplayed, self.scores,
        )  # fmt: skip

    def __reduce__(self) -> tuple[object, ...]:
        return Fact, (
            self.kind, self.seat, self.other, self.cards, self.count,
            self.amount, self.reason, self.wants, self.lacks, self.unplayed, self.scores,
        )  # fmt: skip


@final
class SealedFact:
    """The public part of a fact, and the cards that only some seats saw. No view holds one."""

    def __init__(self, public: Fact, private: dict[int, tuple[int, ...]] | None = None) -> None:
        self.public: Final = public
        self.private: Final = private

    def seen_by(self, seat: int) -> Fact:
        if self.private is None or seat not in self.private:
            return self.public
        return self.public.showing(self.private[seat])


Log: TypeAlias = Chain[list[SealedFact]]  # all that has happened, with a link for each move
Trail: TypeAlias = Chain[Fact]  # what one seat has seen of it


def facts_of(trail: Trail | None, since: Trail | None = None) -> list[Fact]:
    """List a trail's facts, oldest first, without those of `since`, an earlier state of it."""
    return items_of(trail, since)
