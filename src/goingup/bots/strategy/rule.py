"""What a rule of thumb is."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from goingup.rules.actions import Action
from goingup.rules.hand import Hand
from goingup.rules.state import Board

Moves: TypeAlias = list[Action]
BoardType = TypeVar("BoardType", bound=Board)

PLAYER_COUNTS = (2, 3, 4)  # no rule has been tried at a larger table


def any_move(move: Action) -> bool:
    return True


@dataclass(frozen=True)
class Rule(Generic[BoardType]):
    """A rule of thumb. `text` says exactly what `select` does, and `why` gives the idea behind it.

    `select` is given the legal moves that the rule is `about`, and returns those that keep it. It
    returns none where it has nothing to say. It sees what the player sees: the board and one hand.
    """

    name: str
    select: Callable[[BoardType, Hand, Moves], Moves]
    title: str
    text: str
    why: str
    players: tuple[int, ...] = PLAYER_COUNTS
    about: Callable[[Action], bool] = any_move

    def narrow(self, board: BoardType, hand: Hand, moves: Moves) -> Moves:
        """Return the moves that do not break the rule. There is always at least one."""
        judged = [move for move in moves if self.about(move)]
        if len(judged) < 2 or board.players not in self.players:
            return moves
        kept = self.select(board, hand, judged)
        return kept + [move for move in moves if not self.about(move)] if kept else moves


@dataclass(frozen=True)
class Strategy:
    """A game's rules, of which an earlier one overrides a later one.

    `plain_play` says what `greedy` does, which decides whatever the rules leave open. Where they
    forbid its move, the move with the highest `plain_preference` is made.
    """

    rules: tuple[Rule[Any], ...]
    plain_play: str
    plain_preference: Callable[[Action], tuple[int, ...]]


def lowest(moves: Moves, key: Callable[[Action], Any]) -> Moves:
    """Return all the moves that tie for the lowest key."""
    keys = [key(move) for move in moves]
    least = min(keys, default=None)
    return [move for move, each in zip(moves, keys, strict=True) if each == least]
