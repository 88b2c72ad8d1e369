"""The rules page of Eleventh Floor and Elevator Buttons."""

from collections.abc import Collection, Mapping
from typing import Any

from goingup.rules.floor.options import FloorOptions
from goingup.rules.floor.powers import for_sale
from goingup.rules.floor.state import with_head_start
from goingup.support.language import _, grouped, mark, ngettext, pgettext
from goingup.words.floor.powers import power_effect, power_title
from goingup.words.sections import Example, Section

CREDIT = mark("Invented by Pilatch Card Games (pilatch.com).")
_SET_UP = ("decks", "top_rank", "start_direction", "odd_cards", "head_start")


def sections(options: FloorOptions, players: int, changed: Collection[str]) -> list[Section]:
    goal = [_("Be the first with no cards.")]
    if options.party:
        goal.append(_("The others play on for places, until one is left."))
    play = _(
        "The target is the run of one suit on top of the pile. Play any cards of the suit that "
        "beats it: Rock beats Scissors, Scissors beats Paper, Paper beats Rock. Going down, they "
        "must add up to its sum or less; going up, to its sum or more."
    )
    order = _("Lay them on the pile lowest first.")
    card = [
        Section(pgettext("rules heading", "Goal"), " ".join(goal), ("party",)),
        Section(pgettext("rules heading", "Set up"), _set_up(options, players, changed), _SET_UP),
        Section(
            pgettext("rules heading", "Lead"),
            _("On an empty pile, play any cards of one suit. You cannot pass."),
        ),
        Section(
            pgettext("rules heading", "Play"),
            f"{play} {order}",
            examples=(
                Example("R3 R4", "P2 P4", False, _("Going down: 6 is not more than 7")),
                Example("P2", "S4", True, _("Going up: 4 is not less than 2")),
            ),
        ),
        Section(
            pgettext("rules heading", "Match"),
            _("Make exactly the target's sum and the direction flips."),
            examples=(Example("S4", "R1 R3", False, _("4 on 4: now it goes up")),),
        ),
        Section(
            pgettext("rules heading", "Pass"),
            _(
                "You may pass by choice. Take the bottom card of the pile. When everyone still in "
                "has passed since the last play, the direction flips."
            ),
        ),
    ]
    if options.supply:
        card += _powers(options)
    if options.bartering:
        barter = _(
            "Before you play or pass, make up to three offers: 1 to 5 of your cards or direction "
            "cards for 1 to 5 of an opponent's, who accepts or declines. Ask for a card, a suit, a "
            "rank or any card. A trade may not leave either of you without a ranked card."
        )
        card.append(Section(pgettext("rules heading", "Barter"), barter, ("barter",)))
    if "turn_limit" in changed:
        limit = ngettext(
            "After {turns} turn the fewest cards win.",
            "After {turns} turns the fewest cards win.",
            options.turn_limit,
            turns=grouped(options.turn_limit),
        )
    else:
        limit = _(
            "After {turns} turns for each player, the fewest cards win.",
            turns=options.turn_limit // players,
        )
    card.append(Section(pgettext("rules heading", "Time"), limit, ("turn_limit",)))
    return [*card, Section(pgettext("rules heading", "The deck"), _the_deck(options))]


def _set_up(options: FloorOptions, players: int, changed: Collection[str]) -> str:
    if "decks" in changed:
        decks = ngettext(
            "Use one deck, for {fewest} to {most} players.",
            "Use {count} decks, for {fewest} to {most} players.",
            options.decks,
            fewest=2 * options.decks,
            most=4 * options.decks,
        )
    else:
        decks = _("Use one deck for 2 to 4 players, two for 5 to 8, and three for 9 to 12.")
    deal = _(
        "A deck is 1 to {top} in Rock, Paper and Scissors. Draw lots for who starts, and deal out "
        "every card, beginning with them.",
        top=options.top_rank,
    )
    told = [decks, deal]
    if options.odd_cards_last:
        told.append(_("If the cards do not go round evenly, the last to play get the odd ones."))
    if options.start_up:
        told.append(_("Hands may differ by one. Play goes to the left, and starts going up."))
    else:
        told.append(_("Hands may differ by one. Play goes to the left, and starts going down."))
    if options.supply:
        told.append(
            _(
                "Each deck has 9 direction cards. One lies in the centre to show the way, and all "
                "the others are the supply."
            )
        )
    told += [
        ngettext(
            "Player {turn} in order of play starts with a direction card from it.",
            "Player {turn} in order of play starts with {count} direction cards from it.",
            cards,
            turn=turn,
        )
        for turn, cards in enumerate(with_head_start(options, 0, [0] * players), 1)
        if cards
    ]
    return " ".join(told)


def _the_deck(options: FloorOptions) -> str:
    ordinary = _(
        "The real one is by Pilatch Card Games (pilatch.com). With an ordinary deck, take Ace to "
        "{top} of three suits: say clubs for Rock, diamonds for Paper and spades for Scissors.",
        top=options.top_rank,
    )
    courts = _("Court cards are the direction cards.")
    return f"{ordinary} {courts}" if options.supply else ordinary


def _powers(options: FloorOptions) -> list[Section]:
    powers = for_sale(options)
    if powers:
        earn = [
            _(
                "You earn a direction card for a sum of {sum}, and one for a match. Spend them on "
                "powers, before you play or pass.",
                sum=options.bonus_sum,
            ),
            _("They come from the supply while it lasts, and go back to it when spent."),
        ]
    else:
        unspendable = mark(
            "While the supply lasts, you earn a direction card for a sum of {sum}, and one for a "
            "match. There are no powers to spend them on."
        )
        earn = [_(unspendable, sum=options.bonus_sum)]
    if options.party:
        earn.append(_("If you go out with some, you may donate them."))
        earn.append(
            _("The winner starts the next game with 2, and the second of three or more with 1.")
        )
    named: tuple[str, ...] = ("bonus_sum",) if powers else ("bonus_sum", "power_costs")
    card = [Section(pgettext("rules heading", "Earn"), " ".join(earn), named)]
    for power in powers:
        cost = power.price(options)
        heading = _("{power} (costs {cost})", power=power_title(power), cost=cost)
        named = ("power_costs", "swap") if power.name == "swap" else ("power_costs",)
        card.append(Section(heading, power_effect(power, options), named))
    return card


def misfit(players: int, options: Mapping[str, Any]) -> str:
    return ngettext(
        "One deck does not suit {players} players: each deck serves two to four.",
        "{count} decks do not suit {players} players: each deck serves two to four.",
        options["decks"],
        players=players,
    )
