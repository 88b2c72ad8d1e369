"""A sentence for each event of Eleventh Floor and Elevator Buttons."""

from itertools import takewhile

from goingup.formats.options import Rules
from goingup.rules import facts
from goingup.rules.cards import DIRECTION_CARD
from goingup.rules.facts import Fact
from goingup.rules.floor.options import FloorOptions
from goingup.support.language import _, grouped, mark, mark_plural
from goingup.words.floor.powers import WORDS
from goingup.words.voice import CountedForms, Forms, Voice

_TURNED = {
    (facts.GOING_UP, "match"): mark("The sums match, so the direction flips: going up."),
    (facts.GOING_DOWN, "match"): mark("The sums match, so the direction flips: going down."),
    (facts.GOING_UP, "all-passed"): mark("Everyone has passed, so the direction flips: going up."),
    (facts.GOING_DOWN, "all-passed"): mark(
        "Everyone has passed, so the direction flips: going down."
    ),
    (facts.GOING_UP, "flip"): mark("The direction flips: going up."),
    (facts.GOING_DOWN, "flip"): mark("The direction flips: going down."),
}
_TOLD = {
    facts.PASSED: Forms(
        mark("{name} passed and took {cards} from the bottom of the pile."),
        mark("You passed and took {cards} from the bottom of the pile."),
    ),
    facts.BURIED: Forms(
        mark("{name} buried {cards} at the bottom of the pile."),
        mark("You buried {cards} at the bottom of the pile."),
    ),
    facts.EXTRA_TURN: Forms(mark("{name} takes an extra turn."), mark("You take an extra turn.")),
    facts.SWAPPED: Forms(
        mark("{name} swapped hands with {other}."),
        mark("You swapped hands with {other}."),
        mark("{name} swapped hands with you."),
    ),
    facts.RECEIVED: Forms(mark("{name} received {cards}."), mark("You received {cards}.")),
    facts.OFFERED: Forms(
        # Translators: {cards} and {wanted} are lists, such as "Rock 3 and any Paper".
        mark("{name} offered {other} {cards} for {wanted}."),
        mark("You offered {other} {cards} for {wanted}."),
        mark("{name} offered you {cards} for {wanted}."),
    ),
    facts.ACCEPTED: Forms(mark("{name} accepted the offer."), mark("You accepted the offer.")),
    facts.DECLINED: Forms(mark("{name} declined the offer."), mark("You declined the offer.")),
    facts.TRADED: Forms(
        mark("{name} handed {other} {cards}."),
        mark("You handed {other} {cards}."),
        mark("{name} handed you {cards}."),
    ),
    facts.DONATED: Forms(
        mark("{name} donated a direction card to {other}."),
        mark("You donated a direction card to {other}."),
        mark("{name} donated a direction card to you."),
    ),
}
_EARNED_ONE = {
    "bonus": Forms(
        mark("{name} earned a direction card for making {sum}."),
        mark("You earned a direction card for making {sum}."),
    ),
    "match": Forms(
        mark("{name} earned a direction card for the match."),
        mark("You earned a direction card for the match."),
    ),
}
_EARNED_BOTH = CountedForms(
    mark_plural(
        "{name} earned a direction card for making {sum} and the match.",
        "{name} earned {count} direction cards for making {sum} and the match.",
    ),
    mark_plural(
        "You earned a direction card for making {sum} and the match.",
        "You earned {count} direction cards for making {sum} and the match.",
    ),
)
_SCATTERED = CountedForms(
    mark_plural(
        "{name} scattered the pile of {count} card among the others.",
        "{name} scattered the pile of {count} cards among the others.",
    ),
    mark_plural(
        "You scattered the pile of {count} card among the others.",
        "You scattered the pile of {count} cards among the others.",
    ),
)
_RETURNED = CountedForms(
    mark_plural(
        "{name} returned a direction card to the supply.",
        "{name} returned {count} direction cards to the supply.",
    ),
    mark_plural(
        "You returned a direction card to the supply.",
        "You returned {count} direction cards to the supply.",
    ),
)


def sentence(fact: Fact, options: FloorOptions, voice: Voice) -> str:
    blanks: dict[str, str] = {}
    match fact.kind:
        case facts.PASSED | facts.RECEIVED:
            blanks = {"cards": voice.moved(fact)}
        case facts.BURIED:
            blanks = {"cards": voice.run(fact.cards)}
        case facts.OFFERED:
            blanks = {"cards": voice.cards(fact.cards), "wanted": voice.cards(fact.wants)}
        case facts.TRADED:
            items = (*(fact.cards or fact.wants), *[DIRECTION_CARD] * fact.amount)
            blanks = {"cards": voice.cards(items, granted=True)}
        case facts.STARTED:
            return _("Going up.") if fact.reason == "up" else _("Going down.")
        case facts.GOING_UP | facts.GOING_DOWN:
            return _(_TURNED[fact.kind, fact.reason])
        case facts.EARNED if fact.reason == "both":
            return voice.count(fact, _EARNED_BOTH, fact.amount, sum=options.bonus_sum)
        case facts.EARNED:
            return voice.tell(fact, _EARNED_ONE[fact.reason], sum=options.bonus_sum)
        case facts.SPENT:
            return voice.count(fact, WORDS[fact.reason].spent, fact.amount)
        case facts.SCATTERED:
            return voice.count(fact, _SCATTERED, fact.count)
        case facts.RETURNED:
            return voice.count(fact, _RETURNED, fact.amount)
        case facts.TURN_LIMIT:
            turn = grouped(fact.amount)
            return _("That was turn {turn}, the last one: the fewest cards win.", turn=turn)
    return voice.tell(fact, _TOLD[fact.kind], **blanks)


def missed_earnings(play: Fact, following: list[Fact], rules: Rules) -> str:
    """Return why a play earned less than its sum or its match promised, if it did."""
    options = rules.board_options
    if not isinstance(options, FloorOptions) or not options.supply:
        return ""
    own = list(
        takewhile(lambda fact: fact.kind == facts.EARNED or fact.reason == "match", following)
    )
    due = (play.amount == options.bonus_sum) + any(fact.kind != facts.EARNED for fact in own)
    earned = sum(fact.amount for fact in own if fact.kind == facts.EARNED)
    if earned >= due:
        return ""
    if earned:
        return _("That emptied the supply, so there is no second direction card.")
    return _("That would earn a direction card, but the supply is empty.")
