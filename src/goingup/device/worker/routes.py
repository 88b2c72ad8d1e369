"""The requests that a device answers: a server's (docs/protocol.md), and export and import."""

import json
from collections.abc import AsyncIterator

from goingup.storage import export
from goingup.storage.indexeddb import IndexedDBStore
from goingup.support.language import spoken
from goingup.table import replays
from goingup.table.api import requests
from goingup.table.api.protocol import MyTables, NewTable
from goingup.table.api.take_back import position_in
from goingup.table.api.validation import malformed, read_json, read_shape
from goingup.table.registry import TableRegistry, read_code
from goingup.words.catalogues import in_language


def _number(text: str | None) -> int:
    try:
        return int(text or "")
    except ValueError:
        raise malformed("a number in the address") from None


async def answer(
    registry: TableRegistry, store: IndexedDBStore, path: str, query: dict[str, str], body: bytes
) -> AsyncIterator[str]:
    """The body of the response, in pieces."""
    match path.split("/"):
        case ["tables"]:
            yield json.dumps(await registry.create(read_shape(NewTable, read_json(body))))
        case ["tables", code]:
            yield json.dumps(await registry.summary(read_code(code)))
        case ["tables", code, "games", number]:
            yield (
                await registry.record(read_code(code), requests.storable(_number(number)))
            ).text()
        case ["my-tables"]:
            tokens = read_shape(MyTables, read_json(body)).tokens
            before = _number(query.get("before", str(2**53)))
            yield json.dumps(await requests.my_tables(registry, tokens, before))
        case ["rule-file"]:
            yield json.dumps(requests.rule_file(body))
        case ["position"]:
            move, code = _number(query.get("move", "0")), spoken.get().code
            afresh = _number(query["afresh"]) if "afresh" in query else None
            found = await registry.reviewers.run(in_language, code, position_in, body, move, afresh)
            yield json.dumps(found)
        case ["replay"]:
            you, code = _number(query.get("you", "-1")), spoken.get().code
            yield await registry.reviewers.run(in_language, code, replays.unroll, body, you)
        case ["review"]:
            frames = replays.review(registry.reviewers, body, _number(query.get("seat")))
            async for line in requests.json_lines(frames):
                yield line
        case ["export"]:
            yield await export.export_tables(store, read_shape(MyTables, read_json(body)).tokens)
        case ["import"]:
            yield json.dumps(await export.import_tables(store, body))
        case _:
            raise malformed("the address")
