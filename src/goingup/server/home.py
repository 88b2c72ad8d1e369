"""A registry whose tables live in SQLite, and whose thinking is done in other processes."""

from dataclasses import dataclass, field
from pathlib import Path

from goingup.server.push.settings import PushSettings
from goingup.server.workers import Workers
from goingup.storage.sqlite.store import SqliteStore
from goingup.support.processes import cores
from goingup.table.api.limits import Limits
from goingup.table.registry import TableRegistry
from goingup.table.timing.clock import RealClock


@dataclass(frozen=True)
class Setup:
    """What the host has chosen."""

    folder: Path
    public_url: str | None
    site: Path | None
    password: str | None = field(repr=False)
    push: PushSettings | None


def open_registry(folder: Path, limits: Limits) -> TableRegistry:
    workers = Workers(min(max(cores(), 2), 8), niceness=10)
    return TableRegistry(SqliteStore(folder), workers, Workers(1, niceness=19), RealClock(), limits)
