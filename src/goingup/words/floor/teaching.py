"""What a seat may do now in Eleventh Floor or Elevator Buttons, and why a move is refused."""

from typing import NamedTuple

from goingup.knowledge.sight import Sight
from goingup.rules.actions import Action
from goingup.rules.cards import PAPER, ROCK, SCISSORS, pilatch_rank
from goingup.rules.floor.barter import MOST_ITEMS, MOST_OFFERS, ranked
from goingup.rules.floor.board import FloorBoard
from goingup.rules.floor.powers import power_of
from goingup.support.language import _, mark, mark_plural, ngettext
from goingup.words.floor.powers import power_title
from goingup.words.voice import Voice

_ALWAYS = {
    "mixed-suits": mark("Cards played together must all have the same suit."),
    "must-lead": mark("The pile is empty, so you cannot pass: lead any cards of one suit."),
    "no-offer": mark("There is no offer to answer."),
    "must-answer": mark("You have an offer to answer first: accept or decline."),
    "must-donate": mark(
        "You are out: donate a direction card to a player who is still in, or be done."
    ),
    "not-donating": mark("You donate only after going out with direction cards in a party game."),
    "nothing-to-bury": mark("You can bury the target only when some card lies under it."),
    "nothing-to-scatter": mark("The pile is empty, so there is nothing to scatter."),
    "own-seat": mark("Choose an opponent, not yourself."),
    "barter-off": mark("Bartering is switched off in this game."),
    "empties-hand": mark("A trade may not leave either player without a ranked card."),
}
_WRONG_SUIT = {
    ROCK: mark("Only Rocks beat Scissors, so you must play Rocks."),
    PAPER: mark("Only Papers beat Rock, so you must play Papers."),
    SCISSORS: mark("Only Scissors beat Paper, so you must play Scissors."),
}
# By the suit to play, and whether the direction is up.
_WRONG_SUM = {
    # Translators: the form goes by the number of cards chosen. {total} is their sum.
    (ROCK, True): mark_plural(
        "Going up: your Rocks must add up to {sum} or more, and this makes {total}.",
        "Going up: your Rocks must add up to {sum} or more, and these make {total}.",
    ),
    (ROCK, False): mark_plural(
        "Going down: your Rocks must add up to {sum} or less, and this makes {total}.",
        "Going down: your Rocks must add up to {sum} or less, and these make {total}.",
    ),
    (PAPER, True): mark_plural(
        "Going up: your Papers must add up to {sum} or more, and this makes {total}.",
        "Going up: your Papers must add up to {sum} or more, and these make {total}.",
    ),
    (PAPER, False): mark_plural(
        "Going down: your Papers must add up to {sum} or less, and this makes {total}.",
        "Going down: your Papers must add up to {sum} or less, and these make {total}.",
    ),
    (SCISSORS, True): mark_plural(
        "Going up: your Scissors must add up to {sum} or more, and this makes {total}.",
        "Going up: your Scissors must add up to {sum} or more, and these make {total}.",
    ),
    (SCISSORS, False): mark_plural(
        "Going down: your Scissors must add up to {sum} or less, and this makes {total}.",
        "Going down: your Scissors must add up to {sum} or less, and these make {total}.",
    ),
}


class _Advice(NamedTuple):
    able: str
    only_power: str
    unable: str


_ADVICE = {
    (ROCK, True): _Advice(
        mark("Play Rocks adding up to {sum} or more."),
        mark("You have no Rocks adding up to {sum} or more, so use a power or pass."),
        mark("You have no Rocks adding up to {sum} or more, so pass."),
    ),
    (ROCK, False): _Advice(
        mark("Play Rocks adding up to {sum} or less."),
        mark("You have no Rocks adding up to {sum} or less, so use a power or pass."),
        mark("You have no Rocks adding up to {sum} or less, so pass."),
    ),
    (PAPER, True): _Advice(
        mark("Play Papers adding up to {sum} or more."),
        mark("You have no Papers adding up to {sum} or more, so use a power or pass."),
        mark("You have no Papers adding up to {sum} or more, so pass."),
    ),
    (PAPER, False): _Advice(
        mark("Play Papers adding up to {sum} or less."),
        mark("You have no Papers adding up to {sum} or less, so use a power or pass."),
        mark("You have no Papers adding up to {sum} or less, so pass."),
    ),
    (SCISSORS, True): _Advice(
        mark("Play Scissors adding up to {sum} or more."),
        mark("You have no Scissors adding up to {sum} or more, so use a power or pass."),
        mark("You have no Scissors adding up to {sum} or more, so pass."),
    ),
    (SCISSORS, False): _Advice(
        mark("Play Scissors adding up to {sum} or less."),
        mark("You have no Scissors adding up to {sum} or less, so use a power or pass."),
        mark("You have no Scissors adding up to {sum} or less, so pass."),
    ),
}


def refusal(code: str, board: FloorBoard, action: Action, voice: Voice) -> str:
    if code in _ALWAYS:
        return _(_ALWAYS[code])
    match code:
        case "wrong-suit":
            return _(_WRONG_SUIT[board.suit_to_play()])
        case "too-low" | "too-high":
            one, many = _WRONG_SUM[board.suit_to_play(), board.up]
            total = sum(map(pilatch_rank, action.cards))
            return ngettext(one, many, len(action.cards), sum=board.target_sum, total=total)
        case "cannot-afford":
            return _cannot_afford(board, action)
        case "power-off":
            # Translators: {power} is the name of a power, such as Flip.
            return _(
                "{power} is switched off in this game.", power=power_title(power_of(action.verb))
            )
        case "no-such-seat":
            return _(
                "There is no seat {seat}: they run from 0 to {last}.",
                seat=action.seat,
                last=board.players - 1,
            )
        case "seat-is-out":
            name = voice.who(action.seat)
            return _("{name} has gone out. Choose a player who is still in.", name=name)
    return _offer_refusal(code, board, action, voice)


def _cannot_afford(board: FloorBoard, action: Action) -> str:
    power = power_of(action.verb)
    if held := board.direction_cards[board.to_move]:
        # Translators: {power} is the name of a power, such as Flip.
        return ngettext(
            "{power} costs {count} direction card, and you have {held}.",
            "{power} costs {count} direction cards, and you have {held}.",
            power.price(board.options),
            power=power_title(power),
            held=held,
        )
    return ngettext(
        "{power} costs {count} direction card, and you have none.",
        "{power} costs {count} direction cards, and you have none.",
        power.price(board.options),
        power=power_title(power),
    )


def _offer_refusal(code: str, board: FloorBoard, action: Action, voice: Voice) -> str:
    match code:
        case "too-many-offers":
            return ngettext(
                "You may make only {count} offer in a turn.",
                "You may make only {count} offers in a turn.",
                MOST_OFFERS,
            )
        case "offer-size":
            return _("An offer gives 1 to {most} items and wants 1 to {most}.", most=MOST_ITEMS)
        case "direction-cards-not-held":
            if held := board.direction_cards[board.to_move]:
                return ngettext(
                    "You have only {count} direction card to offer.",
                    "You have only {count} direction cards to offer.",
                    held,
                )
            return _("You have no direction cards to offer.")
        case "wants-too-many":
            return ngettext(
                "{name} has only {count} ranked card.",
                "{name} has only {count} ranked cards.",
                board.counts[action.seat],
                name=voice.who(action.seat),
            )
        case "wants-too-many-direction-cards":
            if held := board.direction_cards[action.seat]:
                return ngettext(
                    "{name} has only {count} direction card.",
                    "{name} has only {count} direction cards.",
                    held,
                    name=voice.who(action.seat),
                )
            return _("{name} has no direction cards.", name=voice.who(action.seat))
    assert code == "not-as-wanted", f"{code} has no sentence."
    assert board.offer is not None
    if wishes := ranked(board.offer.want):
        return _(
            "To accept, name one card of yours for each that is wanted: {cards}.",
            cards=voice.cards(wishes),
        )
    return _("Only direction cards are wanted, so accept without naming any card.")


def advice(sight: Sight, board: FloorBoard, voice: Voice) -> str:
    if offer := board.offer:
        terms = _(
            "{name} offers you {cards} for {wanted}.",
            name=voice.who(offer.maker),
            cards=voice.cards(offer.give),
            wanted=voice.cards(offer.want),
        )
        able = board.count_others(sight.hand) > 1  # declining is always one
        choice = _("Accept or decline.") if able else _("You do not hold that, so decline.")
        return f"{terms} {choice}"
    if board.donating():
        left = ngettext(
            "You are out, with a direction card left.",
            "You are out, with {count} direction cards left.",
            board.direction_cards[sight.seat],
        )
        choice = _("Donate to a player who is still in, or be done.")
        return f"{left} {choice}"
    if board.leading():
        return _("You lead: play any cards of one suit.")
    forms = _ADVICE[board.suit_to_play(), board.up]
    if board.has_play(sight.hand):
        return _(forms.able, sum=board.target_sum)
    has_power = board.count_others(sight.hand) > 1  # passing is always one
    return _(forms.only_power if has_power else forms.unable, sum=board.target_sum)
