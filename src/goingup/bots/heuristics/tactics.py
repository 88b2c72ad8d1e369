"""What each game must supply for `gentle`, `greedy` and `smart` to play it."""

from abc import abstractmethod
from typing import Final, Generic, TypeVar

from mypy_extensions import i64

from goingup.rules.actions import Action
from goingup.rules.dice import Dice
from goingup.rules.hand import Hand
from goingup.rules.state import Board

WINNING: Final = 1_000_000  # the rating of a move that goes out
RATING_NOISE: Final = 32  # moves rated closer than this may be taken in either order
MOST_RATED: Final = 300

BoardType = TypeVar("BoardType", bound=Board)


class Tactics(Generic[BoardType]):
    """Moves are codes, and the hand is that of the seat to move."""

    @abstractmethod
    def gentle(self, board: BoardType, hand: Hand, dice: Dice) -> i64: ...

    @abstractmethod
    def greedy(self, board: BoardType, hand: Hand, dice: Dice) -> i64: ...

    @abstractmethod
    def smart(self, board: BoardType, hand: Hand, dice: Dice) -> i64: ...

    @abstractmethod
    def ratings(self, board: BoardType, hand: Hand, dice: Dice) -> dict[int, int]:
        """Return what `smart` thinks of each move: of a sample, if they are many."""

    @abstractmethod
    def shortlist(self, board: BoardType, hand: Hand, most: i64, dice: Dice) -> list[int]:
        """Return the moves that differ: of more than `most` plays, only some that have a point."""

    @abstractmethod
    def playout_moves(self) -> i64:
        """Return how many of its own moves a search plays beyond its tree.

        The more luck a game has, the less a network can tell, and so the more are played.
        """

    def rounds_overdue(self, board: BoardType) -> i64:
        """Return how many rounds a game has outlasted the bots' patience by, if that is over 0."""
        return 0

    def offer(self, board: BoardType, hand: Hand, dice: Dice) -> Action | None:
        """Return what `smart` would offer in place of a pass."""
        return None

    def equivalence_key(self, code: i64) -> i64:
        """Return a number that is the same for moves that differ in nothing that matters."""
        return code


def some_moves(board: Board, hand: Hand, dice: Dice) -> list[int]:
    codes: list[int] = []
    plays = board.count_plays(hand)
    for index in range(min(plays, i64(MOST_RATED))):
        codes.append(board.play_at(hand, index if plays <= MOST_RATED else dice.below(plays)))
    for index in range(board.count_others(hand)):
        codes.append(board.other_at(hand, index))
    return codes


def best_first(ratings: dict[int, int]) -> list[int]:
    return sorted(ratings, key=lambda code: -ratings[code])
