"""What each game must supply to be encoded, and the marking of cards that they share."""

from abc import abstractmethod
from array import array
from typing import Final, Generic, TypeVar

from mypy_extensions import i64

from goingup.rules.actions import Action
from goingup.rules.cards import ELEVATOR_DECK, JOKER, PILATCH_DECK
from goingup.rules.state import Board

_PLACES: Final = {card: deck.index(card) for deck in (ELEVATOR_DECK, PILATCH_DECK) for card in deck}
SLOTS: Final = bytes([_PLACES.get(card, 0) for card in range(128)])

BoardType = TypeVar("BoardType", bound=Board)


class GameEncoding(Generic[BoardType]):
    @abstractmethod
    def codes(self, players: int, seat: int) -> list[int]:
        """Return the code of each action, in the order of their numbers."""

    @abstractmethod
    def decode(self, code: i64) -> Action: ...

    @abstractmethod
    def parts(self, players: int) -> dict[str, int]:
        """Return the parts that it adds to an observation, in order, with their lengths."""

    @abstractmethod
    def observe(
        self, board: BoardType, seats: list[int], put: "array[float]", at: dict[str, int]
    ) -> None:
        """Fill those parts in. `seats` start with the observer's, and `at` is where parts start."""


def mark(put: "array[float]", start: i64, cards: list[int]) -> None:
    jokers: i64 = 0
    for card in cards:
        if card == JOKER:
            put[start + SLOTS[card] + jokers] = 1.0
            jokers += 1
        else:
            put[start + SLOTS[card]] = 1.0
