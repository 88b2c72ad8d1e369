"""What a table needs from its home: a store, workers, a clock, and perhaps a way to alert."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, Protocol, TypeAlias, TypeVar

from goingup.formats.record import Record
from goingup.game.stopping import Stop
from goingup.support.language import _
from goingup.table.refusals import RefusedError
from goingup.table.seats.roster import Roster
from goingup.table.timing.deadlines import STOPPED, Deadline

Result = TypeVar("Result")
MadeBy: TypeAlias = Literal["clock", "cover"]  # why a bot made a person's move


class ConflictError(RefusedError):
    def __init__(self) -> None:
        super().__init__("conflict", _("The stored table has moved on. Connect again."))


@dataclass(frozen=True)
class Change:
    """All or none of it is stored. Version 0 is expected of a table that does not exist yet."""

    code: str
    expected: int
    game: int
    roster: Roster | None = None
    opening: object = None
    move: tuple[int, object] | None = None
    made_by: MadeBy | None = None
    places: list[int] | None = None
    keep_moves: int | None = None  # the game's later ones were taken back
    stopped: Stop | None = None  # the game is over, with no places
    deadline: Deadline | None = None  # None leaves it as it is


@dataclass(frozen=True)
class Stored:
    version: int
    roster: Roster
    record: Record | None
    made_by: dict[int, MadeBy]
    deadline: Deadline = STOPPED


@dataclass(frozen=True)
class Finished:
    """A game that is over. If it was `stopped`, its `places` are empty."""

    number: int
    game: str
    ended: int
    seats: list[int | None]
    names: list[str]
    places: list[int]
    helped: list[int]
    covered: bool = False  # a bot made some person's move
    stopped: Stop | None = None


@dataclass(frozen=True)
class TableOverview:
    version: int
    roster: Roster
    updated: int
    playing: bool
    games: list[Finished]


class Store(Protocol):
    async def append(self, change: Change) -> None:
        """Return once the change is safely kept. Raise `ConflictError` at any other version."""

    async def delete(self, code: str) -> None:
        """Remove a table and all that is kept with it, if there is one."""

    async def load(self, code: str) -> Stored | None: ...

    async def finished_record(self, code: str, number: int) -> Record | None: ...

    async def listing(self, code: str, before: int, most: int) -> TableOverview | None:
        """Return a table, and its latest finished games below a number, without their moves."""

    async def due(self, date: int) -> list[str]:
        """Return the tables whose deadlines have come, the earliest first, and those whose
        deadlines began after the date, which has therefore been put back."""

    def close(self) -> None: ...


class Workers(Protocol):
    """Somewhere to do slow work, so that no table waits for it."""

    def share(self, seconds: float) -> float:
        """Return how much of a thinking time there is to spare just now."""

    async def run(self, work: Callable[..., Result], *arguments: object) -> Result: ...

    def close(self) -> None: ...


class Alert(Protocol):
    def __call__(self, code: str, roster: Roster, player: int) -> None:
        """Tell a player who is not looking that it is their turn. Never block or raise."""


class Clock(Protocol):
    def now(self) -> float:
        """Return seconds, from any start, that never run backwards."""

    def date(self) -> int:
        """Return seconds since 1970."""

    async def sleep_until(self, moment: float) -> None: ...
