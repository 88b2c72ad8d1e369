"""Elevator's definition, with its table of options."""

from typing import Any

from goingup.formats.decks import FRENCH_CARDS
from goingup.formats.definition import GameDefinition
from goingup.formats.option_kinds import Option
from goingup.rules.actions import GIVE, PASS, PLAY
from goingup.rules.elevator import options as elevator
from goingup.rules.elevator.board import ElevatorBoard
from goingup.support.errors import FormatError
from goingup.support.language import _, mark

_OPTIONS = {
    "step": Option(
        "choice",
        mark("Ranks that may follow"),
        default="any",
        choices={"any": mark("any rank beyond"), "one": mark("only the next")},
    ),
    "stuck_gifts": Option(
        "choice",
        mark("Gifts to a stuck player"),
        default="one-each",
        choices={
            "one-each": mark("one from each opponent"),
            "full": mark("until the count is full"),
        },
    ),
    "passing": Option(
        "choice",
        mark("Passing"),
        default=elevator.usual_passing,
        choices={"by-choice": mark("by choice"), "when-unable": mark("only when unable")},
    ),
    "hand_size": Option("number", mark("Cards dealt to each player"), default=7, most=53),
    "decks": Option("number", mark("Decks"), default=elevator.usual_decks, most=2),
}


def _board_options(values: dict[str, Any], players: int) -> elevator.ElevatorOptions:
    most = elevator.largest_hand(players, values["decks"])
    if values["hand_size"] > most:
        raise FormatError(
            # Translators: decks and hand_size are keys of a rule file. Keep them.
            _(
                "The deal does not fit: with {players} players and decks={decks}, "
                "hand_size can be {most} at most, to leave a card to turn up.",
                players=players,
                decks=values["decks"],
                most=most,
            )
        )
    return elevator.ElevatorOptions(values)


ELEVATOR = GameDefinition(
    name="elevator",
    title="Elevator",
    nickname="Bastard",
    usual_players=4,
    players_per_deck=elevator.PLAYERS_PER_DECK,
    deck=FRENCH_CARDS,
    verbs=(PLAY, PASS, GIVE),
    options=_OPTIONS,
    board=ElevatorBoard,
    board_options=_board_options,
    sets_by="rank",
    has_stock=True,
    has_sums=False,
    has_powers=False,
    can_stick=True,
    winners_left_starts=True,
)
