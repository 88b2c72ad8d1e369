"""The compiled part of `LegalMoves`. A compiled class cannot be a whole sequence to NumPy."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Final

from mypy_extensions import i64, mypyc_attr

from goingup.formats.moves import Move
from goingup.knowledge.sight import Sight
from goingup.rules.actions import NOBODY
from goingup.rules.state import Board

# A move never changes, so one object serves every game in which it is legal. They are kept by
# the kind of board, and then by code.
_MOVES: Final[defaultdict[object, dict[int, Move]]] = defaultdict(dict)
_MOST_KEPT: Final = 10_000  # one deck has 3,081
_AT_ONCE: Final = 256  # how far an iteration lists ahead


@mypyc_attr(allow_interpreted_subclasses=True)
class LegalMovesCore:
    def __init__(self, sight: Sight) -> None:
        self._sight = sight
        self._count: i64 = -1

    def __len__(self) -> int:
        if self._count < 0:
            sight = self._sight
            board = sight.board
            on_turn = board.to_move != NOBODY and board.to_move == sight.seat
            self._count = board.count_moves(sight.hand) if on_turn else i64(0)
        return self._count

    def __iter__(self) -> Iterator[Move]:
        count = len(self)
        if 0 < count <= _AT_ONCE:
            return iter(_between(self._sight, 0, count))
        return _in_batches(self._sight, count)


def legal_at(sight: Sight, index: i64) -> Move:
    """Return the legal move at an index that is known to exist."""
    board = sight.board
    return _move_of(board, board.move_at(sight.hand, index), _MOVES[type(board)])


def _in_batches(sight: Sight, count: int) -> Iterator[Move]:
    for start in range(0, count, _AT_ONCE):
        yield from _between(sight, start, min(start + _AT_ONCE, count))


def _between(sight: Sight, start: i64, stop: i64) -> list[Move]:
    board, hand = sight.board, sight.hand
    plays = board.count_plays(hand)
    kept = _MOVES[type(board)]
    moves: list[Move] = []
    for at in range(start, stop):
        code = board.play_at(hand, at) if at < plays else board.other_at(hand, at - plays)
        moves.append(_move_of(board, code, kept))
    return moves


def _move_of(board: Board, code: int, kept: dict[int, Move]) -> Move:
    move = kept.get(code)
    if move is None:
        if len(kept) >= _MOST_KEPT:
            kept.clear()
        move = kept[code] = Move(board.decode(code))
    return move
