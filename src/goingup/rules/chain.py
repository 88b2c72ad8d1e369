"""Histories that never change, so that copies of a game and its views can all share one."""

from typing import Final, Generic, TypeVar, final

from mypy_extensions import i64

Item = TypeVar("Item")


@final
class Chain(Generic[Item]):
    """The newest item, and a link to those before it. None is the empty chain."""

    def __init__(self, newest: Item, earlier: "Chain[Item] | None") -> None:
        self.newest: Final = newest
        self.earlier: Final = earlier
        self.length: Final[i64] = i64(1) if earlier is None else earlier.length + 1


def items_of(chain: Chain[Item] | None, since: Chain[Item] | None = None) -> list[Item]:
    """List a chain's items, oldest first, without those of `since`, an earlier state of it."""
    items: list[Item] = []
    while chain is not None and chain is not since:
        items.append(chain.newest)
        chain = chain.earlier
    items.reverse()
    return items
