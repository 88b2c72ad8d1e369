"""A game as a file or a table kept it, before it has been checked."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from goingup.formats.record import Record
from goingup.table.seats.roster import Roster


class Kept(NamedTuple):
    """`where` names the file, and the game within it. With no record, it is still being played."""

    where: str
    record: Record | None


class Unreadable(NamedTuple):
    where: str
    why: str


def game_at(file: str, code: object, number: object) -> str:
    return f"{file}, table {str(code)[:12]}, game {str(number)[:12]}"


def read_roster(text: str) -> Roster | None:
    """A damaged one costs only the knowledge of who was a bot, so the games still count."""
    with suppress(Exception):
        return Roster.from_json(text)
    return None


def who_played(
    roster: Roster | None, ids: Any, names: Any, helped: Any, covered: Sequence[int]
) -> dict[str, object]:
    """The `table` of a record, as the table itself would write it."""
    table = {"names": names, "helped": helped, "covered": covered}
    if roster is None:
        return table
    if ids is None:  # database 1, where names never changed
        by_name = {player.name: player.id for player in roster.players}
        ids = [by_name.get(name) for name in names]
    seats = roster.kinds_of(ids)
    return table | {"seats": seats} if seats else table
