"""The routes under api/ that both a server and a device answer (docs/protocol.md).

server/http.py serves them over HTTP, and device/worker/channels.py to the device's page.
"""

import json
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import asdict, dataclass
from typing import Literal, TypeVar

from goingup.formats.rulefile import read_rule_file
from goingup.rules.actions import NOBODY
from goingup.support.language import spoken
from goingup.table import replays
from goingup.table.api.errors import error_of
from goingup.table.api.limits import Limits
from goingup.table.api.protocol import (
    AskRules,
    MyTables,
    NewTable,
    SettingsChanges,
    Summaries,
    Summary,
)
from goingup.table.api.take_back import position_in
from goingup.table.api.validation import malformed, read_json, read_shape
from goingup.table.frames.frames import rules_page
from goingup.table.rating import rate
from goingup.table.refusals import RefusedError
from goingup.table.registry import TableRegistry, read_code
from goingup.table.settings import Settings
from goingup.table.teaching import puzzles
from goingup.words.catalogues import in_language

Result = TypeVar("Result")
MOST_TABLES_PER_REQUEST = 25
LARGEST_NUMBER = 2**31  # of a game. Near 2**53, Pyodide would hand IndexedDB a BigInt for a key.


class Permissions:
    """What a request's sender may do. This allows everything, as a device does for its own page.

    A server overrides the methods, which refuse by raising RefusedError.
    """

    async def check_new_table(self, wanted: NewTable) -> None:
        pass

    async def check_review(self, record: bytes) -> None:
        pass

    def start_job(self) -> None:
        """Take a place with the reviewers, and keep it until the response has been sent."""

    def looking_up(self) -> AbstractContextManager[None]:
        """Wrap a search by a table's code, which may be a guess."""
        return nullcontext()

    def may_list_unproved(self) -> bool:
        """Say whether to list a table for which the sender has no valid token."""
        return True

    def count_unlisted(self) -> bool:
        """Count a code that was not listed. Return False if there have been too many."""
        return True


@dataclass(frozen=True)
class Request:
    """`parameters` has those of the path and those of the query."""

    registry: TableRegistry
    permissions: Permissions
    parameters: Mapping[str, str]
    body: bytes

    def code(self) -> str:
        return read_code(self.parameters["code"])

    def number(self, name: str, default: int | None = None) -> int:
        """Read a whole number from the address. With no default, it is required."""
        if name not in self.parameters and default is not None:
            return default
        try:
            return int(self.parameters.get(name, ""))
        except ValueError:
            raise malformed(f"The address needs a whole number for {name}.") from None


@dataclass(frozen=True)
class Gzipped:
    """JSON that would be megabytes if it were unpacked."""

    data: bytes


@dataclass(frozen=True)
class Response:
    """The body is JSON, or else lines of JSON that come as they are worked out."""

    body: str | Gzipped | AsyncIterator[str]
    status: int = 200
    file_name: str | None = None  # to save it under


@dataclass(frozen=True)
class Route:
    """One that `takes` a body is a POST, and any other is a GET."""

    path: str
    handler: Callable[[Request], Awaitable[Response]]
    takes: Literal["message", "file"] | None = None

    def most_bytes(self, limits: Limits) -> int:
        return limits.upload_bytes if self.takes == "file" else limits.message_bytes

    def match(self, path: str) -> dict[str, str] | None:
        """Return the parameters in a path, or None if it is not this route's."""
        found = re.fullmatch(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", self.path), path)
        return found.groupdict() if found else None


def find_route(path: str, routes: Iterable[Route]) -> tuple[Route, dict[str, str]]:
    """Return the route for a path, and the parameters in the path."""
    for route in routes:
        if (in_path := route.match(path)) is not None:
            return route, in_path
    raise malformed("There is no such route.")


def storable(number: int) -> int:
    return min(max(number, 0), LARGEST_NUMBER)


async def new_table(request: Request) -> Response:
    wanted = read_shape(NewTable, read_json(request.body))
    await request.permissions.check_new_table(wanted)
    return Response(json.dumps(await request.registry.create(wanted)), 201)


async def table_summary(request: Request) -> Response:
    with request.permissions.looking_up():
        return Response(json.dumps(await request.registry.summary(request.code())))


async def finished_game(request: Request) -> Response:
    code, number = request.code(), storable(request.number("number"))
    with request.permissions.looking_up():
        record = await request.registry.record(code, number)
    return Response(record.text(), file_name=f"goingup-{code}-{number}.json")


async def my_tables(request: Request) -> Response:
    """List the sender's tables. One that its token proves is always listed."""
    tokens = read_shape(MyTables, read_json(request.body)).tokens
    before = storable(request.number("before", LARGEST_NUMBER))
    if len(tokens) > MOST_TABLES_PER_REQUEST:
        raise RefusedError("too-large", f"Ask after {MOST_TABLES_PER_REQUEST} tables at a time.")
    found: Summaries = {"tables": [], "partial": False}
    for code, token in tokens.items():
        summary: Summary | None
        try:
            summary = await request.registry.summary(read_code(code), token, before)
        except RefusedError as error:
            if error.code == "storage":
                raise
            summary = None
        if summary and (summary["you"] or request.permissions.may_list_unproved()):
            found["tables"].append(summary)
        elif not request.permissions.count_unlisted():
            found["partial"] = True
    return Response(json.dumps(found))


async def puzzle_id(request: Request) -> Response:
    return Response(json.dumps({"id": puzzles.find(request.parameters["date"]).id}))


async def rules(request: Request) -> Response:
    """Word the rules page for house rules that no table has yet."""
    asked = read_shape(AskRules, read_json(request.body))
    settings = Settings(asked.game).changed(SettingsChanges(options=asked.options))
    card, pictures = rules_page(settings.rules_for(asked.players))
    house_rules = settings.house_rules(asked.players, settings.options)
    page = {"rules": card, "illustrations": pictures, "house_rules": house_rules}
    return Response(json.dumps(page))


async def rule_file(request: Request) -> Response:
    return Response(json.dumps(asdict(await _work_out(request, read_rule_file, request.body))))


async def position(request: Request) -> Response:
    move = request.number("move", 0)
    afresh = request.number("afresh") if "afresh" in request.parameters else None
    return Response(json.dumps(await _work_out(request, position_in, request.body, move, afresh)))


async def replay(request: Request) -> Response:
    you = request.number("you", NOBODY)
    return Response(Gzipped(await _work_out(request, replays.unroll_gzipped, request.body, you)))


async def review(request: Request) -> Response:
    seat = request.number("seat")
    await request.permissions.check_review(request.body)
    request.permissions.start_job()
    frames = replays.review(request.registry.reviewers, request.body, seat)
    first = await anext(frames)  # before the response begins, so that a refusal has its status

    async def lines() -> AsyncIterator[str]:
        yield json.dumps(first) + "\n"
        try:
            async for frame in frames:
                yield json.dumps(frame) + "\n"
        except Exception as error:
            yield json.dumps(error_of(error)) + "\n"

    return Response(lines())


async def rating(request: Request) -> Response:
    seat = request.number("seat")
    await request.permissions.check_review(request.body)
    request.permissions.start_job()
    return Response(json.dumps(await rate(request.registry, request.body, seat)))


async def mistake(request: Request) -> Response:
    where = request.number("seat"), request.number("move"), request.number("you", NOBODY)
    await request.permissions.check_review(request.body)
    return Response(
        json.dumps(await _work_out(request, replays.show_mistake, request.body, *where))
    )


async def _work_out(request: Request, work: Callable[..., Result], *arguments: object) -> Result:
    """Read a file away from the tables, in the sender's language: any file may be made slow."""
    request.permissions.start_job()
    return await request.registry.reviewers.run(in_language, spoken.get().code, work, *arguments)


ROUTES = (
    Route("tables", new_table, takes="message"),
    Route("tables/{code}", table_summary),
    Route("tables/{code}/games/{number}", finished_game),
    Route("my-tables", my_tables, takes="message"),
    Route("puzzles/{date}", puzzle_id),
    Route("rules", rules, takes="message"),
    Route("rule-file", rule_file, takes="file"),
    Route("position", position, takes="file"),
    Route("replay", replay, takes="file"),
    Route("review", review, takes="file"),
    Route("rating", rating, takes="file"),
    Route("mistake", mistake, takes="file"),
)
