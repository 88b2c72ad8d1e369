"""The causes of a mistake in Elevator."""

from collections.abc import Collection

from goingup.bots.coach.causes import kinds
from goingup.bots.coach.causes.kinds import Choice, Claim, Kind
from goingup.bots.coach.causes.lines import ROUNDS, Line
from goingup.rules.actions import PASS
from goingup.rules.cards import ACE, JOKER_RANK, TWO, elevator_rank
from goingup.rules.elevator import sets
from goingup.rules.hand import Hand
from goingup.support.language import _, mark, ngettext
from goingup.words.voice import Voice


def is_one_play(hand: Hand) -> bool:
    rank, *others = set(map(elevator_rank, hand.cards()))
    suits = hand.of_rank(rank)
    return not others and sets.fewest_plays(sets.blacks_in(suits), sets.reds_in(suits)) == 1


def _stuck(line: Line) -> list[tuple[int, int]]:
    """List each seat that gets stuck, with the round."""
    return [
        (step.board.last_player, step.round)
        for step in line.steps
        if step.code == PASS and step.board.pass_would_stick()
    ]


class GetsStuck(Kind):
    """The mover gets stuck within `number` rounds."""

    name = "stuck"
    counts_rounds = True
    advice = mark("Play so that somebody can follow. If nobody does, you are the one who draws.")

    def claims(self, line: Line, choice: Choice) -> Collection[Claim]:
        stuck = (when for seat, when in _stuck(line) if seat == line.seat)
        return {Claim(number=each) for when in stuck for each in line.rounds_from(when)}

    def weight(self, claim: Claim) -> float:
        return 1.5 if claim.number == 1 else 1.2 - claim.number / 10

    def clause(self, claim: Claim, voice: Voice) -> str:
        return ngettext(
            "That gets you stuck, since nobody follows it",
            "That gets you stuck within {count} rounds",
            claim.number,
        )


class SticksAnother(Kind):
    """`seat` gets stuck within `number` rounds."""

    name = "misses-sticking"
    counts_rounds = True
    advice = mark("Leave the others only cards that are hard to follow, and they get stuck.")
    missed = True

    def claims(self, line: Line, choice: Choice) -> Collection[Claim]:
        return {
            Claim(seat, each)
            for seat, when in _stuck(line)
            for each in line.rounds_from(when)
            if seat != line.seat
        }

    def weight(self, claim: Claim) -> float:
        return 1.2 - claim.number / 10

    def clause(self, claim: Claim, voice: Voice) -> str:
        return ngettext(
            "The better move gets {name} stuck this round",
            "The better move gets {name} stuck within {count} rounds",
            claim.number,
            name=voice.whom(claim.seat),
        )


class SpendsCard(kinds.SpendsCard):
    def weight(self, claim: Claim) -> float:
        special = elevator_rank(claim.number) in (JOKER_RANK, ACE, TWO)
        return 1.3 if special else super().weight(claim)


class StrandsCard(Kind):
    """The better move sheds the card `number`. Kept, it is still held after three more turns."""

    name = "strands-card"
    advice = mark("Get rid of your most awkward card first, while you have the chance.")
    names_a_card = True

    def claims(self, line: Line, choice: Choice) -> Collection[Claim]:
        if not line.is_complete():  # a game that ends sooner shows nothing about the card
            return ()
        kept = (card for card in choice.better.cards if card not in choice.played.cards)
        return [Claim(number=card) for card in kept if line.end.hands[line.seat].count(card)]

    def weight(self, claim: Claim) -> float:
        return 0.5

    def rounds(self, claim: Claim) -> int:
        return ROUNDS

    def clause(self, claim: Claim, voice: Voice) -> str:
        return _("That leaves you holding {card} 3 turns later", card=voice.card(claim.number))


KINDS: list[Kind] = [
    kinds.LetsOut(),
    GetsStuck(),
    SpendsCard(),
    StrandsCard(),
    kinds.NoPlay(),
    kinds.KeepsPassing(),
    kinds.LetsShed(many=2),
    SticksAnother(),
    kinds.Blocks(),
    kinds.GoesOut(),
]
