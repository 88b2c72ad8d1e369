"""How requests and failures are answered, whichever home they came through (docs/protocol.md)."""

import json
from collections.abc import AsyncIterator, Callable, Mapping
from dataclasses import asdict
from typing import Any

from goingup.formats.rulefile import read_rule_file
from goingup.support.errors import FormatError, IllegalMoveError
from goingup.support.language import _
from goingup.table.api.protocol import PROTOCOL, ErrorFrame, Refusal, Summaries, Summary
from goingup.table.refusals import RefusedError, log_failure
from goingup.table.registry import TableRegistry, read_code

REFUSALS = (RefusedError, IllegalMoveError, FormatError)
MOST_ASKED_AFTER = 25


def error_of(error: Exception) -> Refusal:
    """Anything but a refusal is our own fault, and is logged."""
    if not isinstance(error, REFUSALS):
        log_failure("A request", error)
        return {"code": "internal", "message": _("Something went wrong in Going Up.")}
    return {"code": getattr(error, "code", "unreadable"), "message": str(error)}


def error_frame(error: Exception, reply_to: int | None) -> ErrorFrame:
    told = error_of(error)
    return {"type": "error", "id": reply_to, "code": told["code"], "message": told["message"]}


def check_protocol(hello: object) -> None:
    """Before its shape is checked, since another protocol may have another shape."""
    if isinstance(hello, dict) and hello.get("protocol", PROTOCOL) != PROTOCOL:
        raise RefusedError("wrong-protocol", f"This server speaks protocol {PROTOCOL}.")


def id_of(command: object) -> int | None:
    """What to reply to, even if the rest of the command cannot be read."""
    number = command.get("id") if isinstance(command, dict) else None
    return number if type(number) is int and 0 <= number < 2**53 else None


def storable(number: int) -> int:
    return min(max(number, 0), 2**53)


async def my_tables(
    registry: TableRegistry,
    tokens: dict[str, str],
    before: int,
    may_guess: Callable[[], bool] = lambda: True,
    count_miss: Callable[[], bool] = lambda: True,
) -> Summaries:
    """A table that its token proves is always listed. The rest are guesses, which a home may
    ration: once `count_miss` says no, the list is partial."""
    if len(tokens) > MOST_ASKED_AFTER:
        raise RefusedError("too-large", f"Ask after {MOST_ASKED_AFTER} tables at a time.")
    found: Summaries = {"tables": [], "partial": False}
    for code, token in tokens.items():
        summary: Summary | None
        try:
            summary = await registry.summary(read_code(code), token, storable(before))
        except RefusedError as error:
            if error.code == "storage":
                raise
            summary = None
        if summary and (summary["you"] or may_guess()):
            found["tables"].append(summary)
        elif not count_miss():
            found["partial"] = True
    return found


def rule_file(data: bytes) -> dict[str, Any]:
    return asdict(read_rule_file(data))


async def json_lines(frames: AsyncIterator[Mapping[str, object]]) -> AsyncIterator[str]:
    """A failure at the very start is raised. After that it is too late, and is the last line."""
    yield json.dumps(await anext(frames)) + "\n"
    try:
        async for frame in frames:
            yield json.dumps(frame) + "\n"
    except Exception as error:
        yield json.dumps(error_of(error)) + "\n"
