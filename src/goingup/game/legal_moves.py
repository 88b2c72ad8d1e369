"""A seat's legal moves, which can number a million and so are never listed."""

from collections.abc import Sequence
from typing import overload

from goingup.formats.moves import Move, action_of
from goingup.game.legal_moves_core import LegalMovesCore, legal_at
from goingup.support.errors import FormatError


class LegalMoves(LegalMovesCore, Sequence[Move]):
    """Each distinct move once, in a fixed order. `len`, indexing and `in` list nothing.

    Offers are too many to list, but `in` checks them.
    """

    __slots__ = ()

    def __bool__(self) -> bool:
        return self._sight.on_turn()

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | list[Move]:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        return legal_at(self._sight, range(len(self))[index])

    def __contains__(self, move: object) -> bool:
        sight = self._sight
        try:
            action = action_of(move, sight.rules.definition)
        except FormatError:
            return False
        return sight.on_turn() and sight.board.refusal(sight.hand, action) is None

    def __reduce__(self) -> tuple[object, ...]:
        return LegalMoves, (self._sight,)

    def __repr__(self) -> str:
        more = f", and {len(self) - 8:,} more" if len(self) > 8 else ""
        return f"<legal moves: {', '.join(map(str, self[:8])) or 'none'}{more}>"
