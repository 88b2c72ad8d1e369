"""The definitions of Eleventh Floor and Elevator Buttons, with their tables of options."""

from dataclasses import replace
from typing import Any

from goingup.formats.decks import PILATCH_CARDS
from goingup.formats.definition import GameDefinition
from goingup.formats.option_kinds import Option
from goingup.rules.actions import GIVE, PASS, PLAY, VERBS
from goingup.rules.cards import TOP_RANK
from goingup.rules.floor import options as floor
from goingup.rules.floor.board import FloorBoard
from goingup.rules.floor.powers import POWERS
from goingup.support.errors import FormatError
from goingup.support.language import _, mark

_OPTIONS = {
    "barter": Option("switch", mark("Bartering (offer trades on your turn)"), default=False),
    "party": Option(
        "switch", mark("Party style (play on until one player is left)"), default=False
    ),
    "swap": Option(
        "choice",
        mark("Swap exchanges"),
        default="whole-hand",
        choices={
            "whole-hand": mark("direction cards too"),
            "ranked-only": mark("ranked cards only"),
        },
    ),
    "bonus_sum": Option("number", mark("Sum that earns a direction card"), default=11, most=55),
    "power_costs": Option(
        "costs",
        mark("Costs of flip, bury, extra, swap and scatter"),
        default=tuple(power.usual_cost for power in POWERS),
        most=10**9,
    ),
    "start_direction": Option(
        "choice",
        mark("The elevator starts"),
        default="down",
        choices={"down": mark("going down"), "up": mark("going up")},
    ),
    "odd_cards": Option(
        "choice",
        mark("Odd cards of the deal go to"),
        default="first",
        choices={"first": mark("the first to play"), "last": mark("the last to play")},
    ),
    "head_start": Option(
        "by-turn",
        mark("Head start in direction cards, in order of play"),
        default=(),
        least=0,
        most=10**9,
    ),
    "turn_limit": Option(
        "number",
        mark("Turns before the game is called off"),
        default=lambda players: 100 * players,
        most=floor.MOST_TURNS,
    ),
    "decks": Option("number", mark("Decks"), default=floor.usual_decks, most=3),
}
_BUTTONS_OPTIONS = {
    "party": _OPTIONS["party"],
    "start_direction": _OPTIONS["start_direction"],
    "odd_cards": _OPTIONS["odd_cards"],
    "turn_limit": _OPTIONS["turn_limit"],
    "decks": _OPTIONS["decks"],
    "top_rank": Option(
        "number", mark("Highest card of each suit"), default=TOP_RANK, least=4, most=TOP_RANK
    ),
}


def _board_options(values: dict[str, Any], players: int) -> floor.FloorOptions:
    fewest, most = floor.players_for(values["decks"])
    if not fewest <= players <= most:
        raise FormatError(
            _(
                "decks={decks} is for {fewest} to {most} players, not {players}: "
                "each deck serves two to four.",
                decks=values["decks"],
                fewest=fewest,
                most=most,
                players=players,
            )
        )
    return floor.FloorOptions(values)


ELEVENTH_FLOOR = GameDefinition(
    name="eleventh-floor",
    title="Eleventh Floor",
    nickname="11th Floor",
    usual_players=3,
    players_per_deck=floor.MOST_PER_DECK,
    deck=PILATCH_CARDS,
    verbs=tuple(verb for verb in range(len(VERBS)) if verb != GIVE),
    options=_OPTIONS,
    board=FloorBoard,
    board_options=_board_options,
    sets_by="suit",
    has_stock=False,
    has_sums=True,
    has_powers=True,
    can_stick=False,
    winners_left_starts=False,
)
BUTTONS = replace(
    ELEVENTH_FLOOR,
    name="elevator-buttons",
    title="Elevator Buttons",
    nickname="Buttons",
    verbs=(PLAY, PASS),
    options=_BUTTONS_OPTIONS,
    has_powers=False,
)
