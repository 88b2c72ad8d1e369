"""The kinds of cause that all the games have. Each game's table adds its own."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from goingup.bots.coach.causes.lines import ROUNDS, Line
from goingup.rules.actions import NOBODY, Action
from goingup.support.language import _, mark, ngettext
from goingup.words.voice import Voice


class Claim(NamedTuple):
    """The blanks of a cause. Its kind says whether `number` is a count, a suit or a card."""

    seat: int = NOBODY
    number: int = 0


class Choice(NamedTuple):
    """The move to explain, and the better one."""

    played: Action
    better: Action

    def spent(self) -> list[int]:
        """Return the cards that only the worse move parts with."""
        return [card for card in self.played.cards if card not in self.better.cards]


class Kind:
    """Something that can happen in a line of play, and the words for it."""

    name: ClassVar[str]
    advice: ClassVar[str]  # what to look for next time
    missed: ClassVar[bool] = False  # it follows the better move, and not the one played
    counts_rounds: ClassVar[bool] = False  # its `number`, so that it can be looked for further off
    evident: ClassVar[bool] = False  # the sentence is true at once, and a line shows that it counts
    provable: ClassVar[bool] = False  # in a duel, by trying every answer to the better move
    names_a_card: ClassVar[bool] = False  # that only one of the two moves keeps

    def __eq__(self, other: object) -> bool:
        """Compare by name, so that a cause is the same after it has come from another process."""
        return isinstance(other, Kind) and other.name == self.name

    def __hash__(self) -> int:
        return hash(self.name)

    def claims(self, line: Line, choice: Choice) -> Collection[Claim]:
        """Return what happens of this kind in a line."""
        return ()

    def weight(self, claim: Claim) -> float:
        """Return how much a claim teaches, to choose among those that explain as much."""
        return 1.0

    def rounds(self, claim: Claim) -> int:
        """Return how many rounds it takes to see."""
        return claim.number if self.counts_rounds else 1

    def clause(self, claim: Claim, voice: Voice) -> str:
        """Return a sentence without its full stop, which a frequency may follow."""
        raise NotImplementedError

    def proved_clause(self, claim: Claim, voice: Voice) -> str:
        return self.clause(claim, voice)


@dataclass(frozen=True)
class Cause:
    """Why a move is worse than another. Without `often`, it is proved from the mover's view.

    `often` is how often it follows the move that it is said of, when `smart` plays on in every
    seat, and `otherwise` how often it follows the other move, if that is worth saying. `turned` is
    the direction, "up" or "down", if the move lets it happen by turning that way.
    """

    kind: Kind
    claim: Claim
    often: float | None = None
    otherwise: float | None = None
    turned: str = ""

    def sentence(self, voice: Voice) -> str:
        said = self._claimed(voice)
        return f"{_(_TURNS[self.turned])} {said}" if self.turned else said

    def _claimed(self, voice: Voice) -> str:
        if self.often is None:
            return self.kind.proved_clause(self.claim, voice) + "."
        cause, often = self.kind.clause(self.claim, voice), round_percent(self.often)
        if self.otherwise is None:
            # Translators: {cause} is a sentence, such as "That gets you stuck".
            return _("{cause}: about {often}% of the time.", cause=cause, often=often)
        return _(
            # Translators: {otherwise} is how often it happens after another move.
            "{cause}: about {often}% of the time, instead of {otherwise}%.",
            cause=cause,
            often=often,
            otherwise=round_percent(self.otherwise),
        )

    def advice(self) -> str:
        return _(self.kind.advice)


_TURNS = {"up": mark("It turns the direction up."), "down": mark("It turns the direction down.")}


def round_percent(share: float) -> int:
    """Round to five points, and never to 0 or 100, which would read as proved."""
    return min(max(round(share * 20) * 5, 1), 99)


def sentence_for(cause: Cause | None, voice: Voice) -> str:
    return cause.sentence(voice) if cause else _("No single cause stands out.")


class LetsOutAtOnce(Kind):
    """Proved only: `seat` moves next, and can get rid of all its `number` cards."""

    name = "lets-out-at-once"
    advice = mark("Before you move, ask whether the next player could answer with all their cards.")

    def clause(self, claim: Claim, voice: Voice) -> str:
        return ngettext(
            # Translators: in every cause, "that" is the move that the reader made.
            "That lets {name} play their last card and go out",
            "That lets {name} play their last {count} cards at once and go out",
            claim.number,
            name=voice.whom(claim.seat),
        )


class MissesWin(Kind):
    """Proved only: the better move goes out within `number` turns, this one included."""

    name = "misses-forced-win"
    advice = mark("With few cards left, plan all your turns to the end before you play the first.")
    missed = True

    def rounds(self, claim: Claim) -> int:
        return claim.number + 1  # since the last card may be given away after the last turn

    def clause(self, claim: Claim, voice: Voice) -> str:
        return ngettext(
            "That misses going out this very turn",
            "That misses a forced win within {count} turns",
            claim.number,
        )


class AllowsWin(Kind):
    """Proved only: `seat` can go out within `number` of its turns, whatever is done."""

    name = "allows-forced-win"
    advice = mark("Two players know each other's cards. Work out the best answer to your move.")

    def rounds(self, claim: Claim) -> int:
        return claim.number

    def clause(self, claim: Claim, voice: Voice) -> str:
        return ngettext(
            "That lets {name} force a win in one turn",
            "That lets {name} force a win within {count} turns",
            claim.number,
            name=voice.whom(claim.seat),
        )


class LetsOut(Kind):
    """`seat` goes out within `number` rounds."""

    name = "lets-out"
    counts_rounds = True
    advice = mark(
        "When a player is nearly out, choose the move that is hardest for them to follow."
    )

    def claims(self, line: Line, choice: Choice) -> Collection[Claim]:
        if line.went_out in (NOBODY, line.seat):
            return ()
        return [Claim(line.went_out, each) for each in line.rounds_from(line.steps[-1].round)]

    def weight(self, claim: Claim) -> float:
        # Further off, it says little more than that the chance has fallen.
        return 2.0 if claim.number == 1 else 1 / claim.number

    def clause(self, claim: Claim, voice: Voice) -> str:
        return ngettext(
            "That lets {name} go out before your next turn",
            "That lets {name} go out within {count} rounds",
            claim.number,
            name=voice.whom(claim.seat),
        )


class GoesOut(Kind):
    """The mover goes out within `number` more rounds."""

    name = "slower-out"
    counts_rounds = True
    advice = mark("Count the turns that your hand needs, and keep the cards that go together.")
    missed = True

    def claims(self, line: Line, choice: Choice) -> Collection[Claim]:
        if line.went_out != line.seat:
            return ()
        return [Claim(number=each) for each in line.rounds_from(line.steps[-1].round)]

    def weight(self, claim: Claim) -> float:
        return 1.2 if claim.number == 1 else 1.1 / claim.number

    def clause(self, claim: Claim, voice: Voice) -> str:
        return ngettext(
            "The better move gets you out by your next turn",
            "The better move gets you out within {count} more turns",
            claim.number,
        )


class LetsShed(Kind):
    """Before the mover's next turn, `seat` makes a play of `number` cards or more."""

    name = "lets-shed"
    provable = True
    advice = mark("Think what your move invites: leave no room for many cards at once.")

    def __init__(self, many: int) -> None:
        self._many = many

    def claims(self, line: Line, choice: Choice) -> Collection[Claim]:
        return {
            Claim(step.seat, count)
            for step in line.replies
            for count in range(self._many, len(step.cards_played()) + 1)
        }

    def weight(self, claim: Claim) -> float:
        return 0.8 + claim.number / 10

    def clause(self, claim: Claim, voice: Voice) -> str:
        return ngettext(
            "That lets {name} shed {count} card or more at once",
            "That lets {name} shed {count} cards or more at once",
            claim.number,
            name=voice.whom(claim.seat),
        )

    def proved_clause(self, claim: Claim, voice: Voice) -> str:
        return ngettext(
            "That lets {name} shed {count} card at once",
            "That lets {name} shed {count} cards at once",
            claim.number,
            name=voice.whom(claim.seat),
        )


class KeepsPassing(Kind):
    """On `number` or more of its next turns the mover can only pass."""

    name = "keeps-passing"
    advice = mark("Keep a mix of cards, so that you have an answer to whatever comes.")

    def claims(self, line: Line, choice: Choice) -> Collection[Claim]:
        passes = sum(step.has_to_pass() for step in line.own)
        return [Claim(number=count) for count in range(2, passes + 1)]

    def weight(self, claim: Claim) -> float:
        return 0.6 + claim.number / 100

    def rounds(self, claim: Claim) -> int:
        return ROUNDS

    def clause(self, claim: Claim, voice: Voice) -> str:
        if claim.number == ROUNDS:
            return _("That leaves you nothing to play for your next 3 turns")
        return _("That leaves you nothing to play on at least 2 of your next 3 turns")


class NoPlay(Kind):
    """On its next turn the mover can only pass."""

    name = "no-play"
    provable = True
    advice = mark("Picture what will come back to you, and keep a card that can answer it.")

    def claims(self, line: Line, choice: Choice) -> Collection[Claim]:
        return [Claim() for step in line.own if step.round == 1 and step.has_to_pass()]

    def clause(self, claim: Claim, voice: Voice) -> str:
        return _("That leaves you nothing to play on your next turn")

    def proved_clause(self, claim: Claim, voice: Voice) -> str:
        return _("That can be answered so that you have nothing to play")


class Blocks(Kind):
    """`seat` moves next, and can only pass."""

    name = "misses-block"
    provable = True
    advice = mark("Remember what a player could not answer, and call for it again.")
    missed = True

    def claims(self, line: Line, choice: Choice) -> Collection[Claim]:
        return [Claim(step.seat) for step in line.replies[:1] if step.has_to_pass()]

    def weight(self, claim: Claim) -> float:
        return 0.9

    def clause(self, claim: Claim, voice: Voice) -> str:
        return _("The better move leaves {name} nothing to play", name=voice.whom(claim.seat))


class SpendsCard(Kind):
    """The card `number` is spent. Kept, a turn comes on which there is no play without it."""

    name = "spends-card"
    advice = mark("Keep the card that fits where no other does until you need it.")
    missed = True
    names_a_card = True

    def claims(self, line: Line, choice: Choice) -> Collection[Claim]:
        found = set()
        for card in choice.spent():
            for step in line.own:
                if step.hand.count(card) == 1 and card in step.cards_played():
                    rest = step.hand.copy()
                    rest.remove(card)
                    if not step.board.has_play(rest):
                        found.add(Claim(number=card))
        return found

    def weight(self, claim: Claim) -> float:
        return 0.7

    def rounds(self, claim: Claim) -> int:
        return ROUNDS

    def clause(self, claim: Claim, voice: Voice) -> str:
        return _(
            "That gives up {card} too soon. Kept, it is your only play on one of your next 3 turns",
            card=voice.card(claim.number),
        )
