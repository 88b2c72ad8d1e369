"""A sentence for each event. Those that every game shares are here."""

from goingup.formats.options import Rules
from goingup.rules import facts
from goingup.rules.actions import NOBODY
from goingup.rules.facts import Fact
from goingup.support.language import _, mark, mark_plural
from goingup.words.games import WORDINGS
from goingup.words.voice import CountedForms, Forms, Voice

_DEALT = CountedForms(
    mark_plural("{name} was dealt {count} card.", "{name} was dealt {count} cards."),
    mark_plural("You were dealt {count} card.", "You were dealt {count} cards."),
)
_STARTS = Forms(mark("{name} starts."), mark("You start."))
_PLAYED = Forms(
    # Translators: {cards} is always a direct object: "7♠ and 7♥", "Rock 3 + 4 = 7", "2 cards".
    mark("{name} played {cards}."),
    mark("You played {cards}."),
)
_PLACES = {
    1: Forms(mark("{name} has no cards left and won!"), mark("You have no cards left and won!")),
    2: Forms(mark("{name} went out in 2nd place."), mark("You went out in 2nd place.")),
    3: Forms(mark("{name} went out in 3rd place."), mark("You went out in 3rd place.")),
}
_LATER_PLACE = Forms(
    # Translators: {place} is 4 to 11.
    mark("{name} went out in {place}th place."),
    mark("You went out in {place}th place."),
)


def sentence(fact: Fact, rules: Rules, voice: Voice) -> str:
    match fact.kind:
        case facts.PLAYED:
            cards = voice.run(fact.cards) if fact.amount else voice.cards(fact.cards)
            return voice.tell(fact, _PLAYED, cards=cards)
        case facts.DEALT:
            return voice.count(fact, _DEALT, fact.count)
        case facts.WENT_OUT:
            return voice.tell(fact, _PLACES.get(fact.amount, _LATER_PLACE), place=fact.amount)
        case facts.STARTED if fact.seat == NOBODY:
            return _("The game is over.")
    own = WORDINGS[rules.game].sentence(fact, rules.board_options, voice)
    return f"{own} {voice.tell(fact, _STARTS)}" if fact.kind == facts.STARTED else own


def by_a_bot(seat: int, voice: Voice) -> Voice:
    """Return a voice for a move that a bot made in a person's place, so that it reads as the bot's.

    Use it only for the sentence of the move itself, where the seat is the subject.
    """
    if seat == voice.you:
        # Translators: it is {name} in the sentence for a move, such as "{name} passed.", so begin
        # those sentences with {name}, as their subject. Keep it short, with no relative clause.
        bot = _("The bot playing for you")
    else:
        # Translators: as for "The bot playing for you".
        bot = _("The bot playing for {name}", name=voice.who(seat))
    names = [bot if each == seat else name for each, name in enumerate(voice.names)]
    return Voice(NOBODY if seat == voice.you else voice.you, names, voice.symbols)


def time_ran_out(seat: int, voice: Voice) -> str:
    if seat == voice.you:
        return _("Your time ran out.")
    return _("Time ran out for {name}.", name=voice.who(seat))
