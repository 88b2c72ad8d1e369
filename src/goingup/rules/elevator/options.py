"""Elevator: its options as the board reads them, and how they depend on the players."""

from typing import Any, Final, final

from mypy_extensions import i64

from goingup.rules.cards import ELEVATOR_DECK

PLAYERS_PER_DECK: Final = 6


def usual_decks(players: int) -> int:
    return 1 if players <= PLAYERS_PER_DECK else 2


def largest_hand(players: int, decks: int) -> int:
    """Return the largest hands that leave a card to turn up (rule 1)."""
    return (len(ELEVATOR_DECK) * decks - 1) // players


def usual_passing(players: int) -> str:
    """Return the default for `passing` (rule 6).

    With two players, a pass by choice would get the opponent stuck every time.
    """
    return "by-choice" if players > 2 else "when-unable"


@final
class ElevatorOptions:
    """Made from the checked value of every option in `formats/elevator/definition.py`."""

    def __init__(self, values: dict[str, Any]) -> None:
        self._values: Final = values
        self.step_one: Final[bool] = values["step"] == "one"
        self.full_gifts: Final[bool] = values["stuck_gifts"] == "full"
        self.pass_by_choice: Final[bool] = values["passing"] == "by-choice"
        self.hand_size: Final[i64] = values["hand_size"]
        self.decks: Final[i64] = values["decks"]

    def one_deck(self) -> list[int]:
        return ELEVATOR_DECK

    def __reduce__(self) -> tuple[object, ...]:
        return ElevatorOptions, (self._values,)
