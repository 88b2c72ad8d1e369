"""Checking the shape of what strangers send. Nothing past this edge sees raw JSON."""

import json
from typing import Annotated, TypeVar

from pydantic import ConfigDict, Field, TypeAdapter, ValidationError, with_config

from goingup.support.text import printable
from goingup.table.api.protocol import Command, Hello, MyTables, NewTable, Sent
from goingup.table.refusals import RefusedError

DEEPEST = 8
LONGEST_TEXT = 1000
Shape = TypeVar("Shape")

# Set from here, since the table knows nothing of pydantic.
with_config(ConfigDict(strict=True, extra="forbid", str_max_length=LONGEST_TEXT))(Sent)
HELLO = TypeAdapter(Hello)
NEW_TABLE = TypeAdapter(NewTable)
MY_TABLES = TypeAdapter(MyTables)
COMMAND: TypeAdapter[Command] = TypeAdapter(Annotated[Command, Field(discriminator="type")])


def _depth(value: object) -> int:
    if isinstance(value, dict | list):
        return 1 + max(map(_depth, value.values() if isinstance(value, dict) else value), default=0)
    return 0


def read_json(text: str | bytes) -> object:
    try:
        data = json.loads(text)
        too_deep = _depth(data) > DEEPEST
    except RecursionError:
        too_deep = True
    except ValueError:
        raise RefusedError("malformed", "The message is not JSON.") from None
    if too_deep:
        raise RefusedError("malformed", f"The message is nested more than {DEEPEST} deep.")
    return data


def read_shape(shape: TypeAdapter[Shape], text: str | bytes) -> Shape:
    """For text that has passed `read_json`."""
    try:
        return shape.validate_json(text)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"])) or "The message"
        raise RefusedError("malformed", printable(f"{where[:80]}: {first['msg'][:300]}.")) from None
