"""Elevator's rules page."""

from collections.abc import Collection, Mapping
from typing import Any

from goingup.rules.elevator.options import ElevatorOptions
from goingup.support.language import _, mark, ngettext, pgettext
from goingup.words.sections import Example, Section

CREDIT = mark("Invented by Daniel Manship (pagat.com).")


def sections(options: ElevatorOptions, players: int, changed: Collection[str]) -> list[Section]:
    if options.step_one:
        play = _(
            "Play the other colour from the top card: the very next rank, higher going up, lower "
            "going down, never equal."
        )
    else:
        play = _(
            "Play the other colour from the top card: any higher rank going up, lower going down, "
            "never equal."
        )
    sets = _("Several cards of one rank may be played together if their colours alternate.")
    joker = _(
        "It goes alone, on anything. The elevator goes up, and the next player has a free play: "
        "any rank, either colour."
    )
    draw = _("Draw a card, if any are left.")
    if "passing" not in changed:
        passing = _(
            "With two players, you may pass only when you cannot play. With more, you may pass by "
            "choice, but straight after another pass you must play if you can."
        )
    elif options.pass_by_choice:
        passing = _(
            "You may pass by choice, but straight after another pass you must play if you can."
        )
    else:
        passing = _("You may pass only when you cannot play.")
    stuck = _("If everyone else passes on your play, draw as many cards as there are players.")
    if options.full_gifts:
        gifts = _(
            "If the stock runs short, opponents give you cards instead, until the count is full; "
            "giving away a last card wins."
        )
    else:
        gifts = _(
            "If the stock runs short, opponents give you cards instead, one each at most; giving "
            "away a last card wins."
        )
    then = _("Then the next player has a free play.")
    goal = _("Be the first with no cards. Ranks run from 2 (low) to Ace (high).")
    return [
        Section(pgettext("rules heading", "Goal"), goal),
        Section(
            pgettext("rules heading", "Set up"), _set_up(options, changed), ("decks", "hand_size")
        ),
        Section(
            pgettext("rules heading", "Play"),
            f"{play} {sets}",
            ("step",),
            (
                Example("5D", "6S", True, _("Going up: higher, and the other colour")),
                Example("9C", "8H 8S 8D", False, _("Going down: a set in alternating colours")),
            ),
        ),
        Section(
            pgettext("rules heading", "Turning round"),
            _("Aces send the elevator down. 2s send it up."),
            examples=(
                Example("KS", "AH", True, _("Now it goes down")),
                Example("3H", "2C", False, _("Now it goes up")),
            ),
        ),
        Section(_("Joker"), joker),
        Section(pgettext("rules heading", "Pass"), f"{draw} {passing}", ("passing",)),
        Section(pgettext("rules heading", "Stuck"), f"{stuck} {gifts} {then}", ("stuck_gifts",)),
    ]


def _set_up(options: ElevatorOptions, changed: Collection[str]) -> str:
    if "decks" in changed:
        deck = ngettext(
            "Shuffle an ordinary deck of 52 cards with its 2 Jokers.",
            "Shuffle {count} ordinary decks together, each of 52 cards and 2 Jokers.",
            options.decks,
        )
    else:
        deck = _(
            "For 2 to 12 players. Shuffle an ordinary deck of 52 cards with its 2 Jokers, or two "
            "such decks for 7 players or more."
        )
    first = _("Draw lots for who starts.")
    deal = ngettext("Deal one card each.", "Deal {count} cards each.", options.hand_size)
    start = _(
        "Turn one more up to start the pile; the rest are the stock. Play goes to the left. The "
        "elevator starts going up, or down from an Ace. If nobody plays on that first card, the "
        "first player may play anything."
    )
    return f"{deck} {first} {deal} {start}"


def misfit(players: int, options: Mapping[str, Any]) -> str:
    return _(
        "There are not enough cards for {players} players. Deal fewer to each, or use more decks.",
        players=players,
    )
