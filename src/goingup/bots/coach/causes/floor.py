"""The causes of a mistake in Eleventh Floor or Elevator Buttons."""

from collections.abc import Collection

from goingup.bots.coach.causes import kinds
from goingup.bots.coach.causes.kinds import Choice, Claim, Kind
from goingup.bots.coach.causes.lines import ROUNDS, Line, Step
from goingup.rules.actions import PASS, PLAY, verb_of
from goingup.rules.cards import PAPER, ROCK, SCISSORS, pilatch_rank, pilatch_suit
from goingup.rules.floor import sums
from goingup.rules.floor.powers import is_power
from goingup.rules.hand import Hand
from goingup.support.language import _, mark, ngettext
from goingup.words.voice import Voice

_STRANDS = {
    ROCK: mark("That strands your Rocks, with no chance to play them for 3 turns"),
    PAPER: mark("That strands your Papers, with no chance to play them for 3 turns"),
    SCISSORS: mark("That strands your Scissors, with no chance to play them for 3 turns"),
}
_EMPTIES = {
    ROCK: mark("That spends your last Rock, and leaves you no answer to Scissors"),
    PAPER: mark("That spends your last Paper, and leaves you no answer to Rock"),
    SCISSORS: mark("That spends your last Scissors, and leaves you no answer to Paper"),
}


def is_one_play(hand: Hand) -> bool:
    return len(set(map(pilatch_suit, hand.cards()))) == 1


def _earns(step: Step) -> bool:
    cards = step.cards_played()
    return bool(cards) and step.board.earnings(sum(map(pilatch_rank, cards))) > 0


class StrandsSuit(Kind):
    """The better move sheds cards of suit `number`. Kept, none of that suit can be played."""

    name = "strands-suit"
    advice = mark("A suit is called for only now and then. Shed its awkward cards while you can.")

    def claims(self, line: Line, choice: Choice) -> Collection[Claim]:
        played, better = choice
        if better.verb != PLAY or set(better.cards) <= set(played.cards):
            return ()
        suit = pilatch_suit(better.cards[0])
        # A game that ends sooner shows nothing about the suit.
        if not line.is_complete():
            return ()
        for step in line.own:
            board = step.board
            called = board.leading() or (board.suit_to_play() == suit and board.has_play(step.hand))
            if called or not step.hand.of_suit(suit):
                return ()
        return [Claim(number=suit)]

    def rounds(self, claim: Claim) -> int:
        return ROUNDS

    def clause(self, claim: Claim, voice: Voice) -> str:
        return _(_STRANDS[claim.number])


class EmptiesSuit(Kind):
    """The move sheds the last card of suit `number`, and the mover then passes for want of one."""

    name = "empties-suit"
    advice = mark("Keep one card of a suit back, or the others can call for it again and again.")
    evident = True

    def claims(self, line: Line, choice: Choice) -> Collection[Claim]:
        first = line.steps[0]
        cards = first.cards_played()
        suit = pilatch_suit(cards[0]) if cards else 0
        if not cards or len(cards) < sums.size_of(first.hand.of_suit(suit)):
            return ()
        passes = (step for step in line.own if step.code == PASS)
        wanted = (step for step in passes if step.board.suit_to_play() == suit)
        return {Claim(number=suit) for step in wanted if not step.hand.of_suit(suit)}

    def weight(self, claim: Claim) -> float:
        return 1.15

    def rounds(self, claim: Claim) -> int:
        return ROUNDS

    def clause(self, claim: Claim, voice: Voice) -> str:
        return _(_EMPTIES[claim.number])


class GivesLead(Kind):
    """Before the mover's next turn, `seat` leads."""

    name = "gives-lead"
    provable = True
    advice = mark("Count the pile: whoever finds it empty may play any suit.")

    def claims(self, line: Line, choice: Choice) -> Collection[Claim]:
        return {Claim(step.seat) for step in line.replies if step.board.leading()}

    def clause(self, claim: Claim, voice: Voice) -> str:
        return _("That lets {name} lead, with any suit", name=voice.whom(claim.seat))


class ShedsNext(Kind):
    """On its next turn the mover makes a play of `number` cards or more."""

    name = "misses-big-play"
    advice = mark("Steer the suit and the direction towards the cards that you hold most of.")
    missed = True

    def claims(self, line: Line, choice: Choice) -> Collection[Claim]:
        most = max((len(step.cards_played()) for step in line.own if step.round == 1), default=0)
        return [Claim(number=count) for count in range(3, most + 1)]

    def weight(self, claim: Claim) -> float:
        return 0.7 + claim.number / 20

    def clause(self, claim: Claim, voice: Voice) -> str:
        return ngettext(
            "The better move lets you shed {count} card or more on your next turn",
            "The better move lets you shed {count} cards or more on your next turn",
            claim.number,
        )


class SpendsPower(Kind):
    """A power is bought now. After the better move, one is bought on a later turn."""

    name = "spends-power"
    advice = mark("A pass costs only one card. Save direction cards for a turn that decides.")
    missed = True

    def claims(self, line: Line, choice: Choice) -> Collection[Claim]:
        if not is_power(choice.played.verb) or is_power(choice.better.verb):
            return ()
        return {Claim() for step in line.own if is_power(verb_of(step.code))}

    def weight(self, claim: Claim) -> float:
        return 1.2

    def rounds(self, claim: Claim) -> int:
        return ROUNDS

    def clause(self, claim: Claim, voice: Voice) -> str:
        return _(
            "That spends direction cards too soon. "
            "Keep them, and you have a use for them within 3 turns"
        )


class LetsEarn(Kind):
    """Before the mover's next turn, `seat` earns a direction card."""

    name = "lets-earn"
    provable = True
    advice = mark("A sum that the next player can match hands them a direction card.")

    def claims(self, line: Line, choice: Choice) -> Collection[Claim]:
        return {Claim(step.seat) for step in line.replies if _earns(step)}

    def weight(self, claim: Claim) -> float:
        return 0.7

    def clause(self, claim: Claim, voice: Voice) -> str:
        return _("That lets {name} earn a direction card", name=voice.whom(claim.seat))


class SpendsBonus(Kind):
    """Spent cards are part of a play of sum `number`, which earns after the better move."""

    name = "spends-bonus"
    advice = mark("Keep cards together that can earn you a direction card.")
    missed = True
    evident = True

    def claims(self, line: Line, choice: Choice) -> Collection[Claim]:
        first = line.steps[0]
        bonus, spent = first.board.options.bonus_sum, set(choice.spent())
        if sum(map(pilatch_rank, choice.played.cards)) == bonus:
            return ()
        plays = (step.cards_played() for step in line.own if _earns(step))
        return {
            Claim(number=bonus)
            for cards in plays
            if sum(map(pilatch_rank, cards)) == bonus and spent & set(cards)
            if first.hand.holds(cards)
        }

    def weight(self, claim: Claim) -> float:
        return 0.65

    def rounds(self, claim: Claim) -> int:
        return ROUNDS

    def clause(self, claim: Claim, voice: Voice) -> str:
        return _(
            "That wastes cards that make {sum}, and could earn a direction card", sum=claim.number
        )


class Earns(Kind):
    """The move itself earns a direction card."""

    name = "misses-earning"
    evident = True
    advice = mark("Look for a play that earns a direction card before you choose another.")
    missed = True

    def claims(self, line: Line, choice: Choice) -> Collection[Claim]:
        return [Claim()] if _earns(line.steps[0]) else []

    def weight(self, claim: Claim) -> float:
        return 0.6

    def clause(self, claim: Claim, voice: Voice) -> str:
        return _("That misses the direction card that the better move earns")


KINDS: list[Kind] = [
    kinds.LetsOut(),
    kinds.LetsShed(many=3),
    kinds.NoPlay(),
    kinds.KeepsPassing(),
    GivesLead(),
    EmptiesSuit(),
    StrandsSuit(),
    kinds.SpendsCard(),
    SpendsPower(),
    kinds.Blocks(),
    ShedsNext(),
    LetsEarn(),
    Earns(),
    SpendsBonus(),
    kinds.GoesOut(),
]
