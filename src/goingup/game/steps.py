"""The moves made in a game, as a sequence."""

from collections.abc import Iterator, Sequence
from typing import overload

from goingup.formats.record import Step
from goingup.game.game_core import step_of
from goingup.rules.actions import Action
from goingup.rules.chain import Chain, items_of


class Steps(Sequence[Step]):
    """`len` and the last step cost the same however long the game has been."""

    __slots__ = ("_chain",)

    def __init__(self, chain: Chain[Action | Step] | None) -> None:
        self._chain = chain

    def __len__(self) -> int:
        return 0 if self._chain is None else self._chain.length

    @overload
    def __getitem__(self, index: int) -> Step: ...
    @overload
    def __getitem__(self, index: slice) -> list[Step]: ...
    def __getitem__(self, index: int | slice) -> Step | list[Step]:
        if index == -1 and self._chain is not None:
            return step_of(self._chain.newest)
        made = items_of(self._chain)[index]
        return list(map(step_of, made)) if isinstance(made, list) else step_of(made)

    def __iter__(self) -> Iterator[Step]:
        return map(step_of, items_of(self._chain))
