"""Reading what the page sends."""

import json
from typing import TypeVar, get_args

from goingup.device.worker.shapes import ShapeError, shaped
from goingup.table.api.protocol import Command
from goingup.table.refusals import RefusedError

Shape = TypeVar("Shape")
_COMMANDS = {get_args(each.__annotations__["type"])[0]: each for each in get_args(Command)}


def malformed(part: object) -> RefusedError:
    return RefusedError("malformed", f"This is missing or malformed: {part}.")


def read_json(text: str | bytes) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise malformed("JSON") from None


def read_shape(shape: type[Shape], data: object) -> Shape:
    try:
        return shaped(shape, data, "message")
    except ShapeError as error:
        raise malformed(error) from None


def read_command(data: object) -> Command:
    kind = str(data.get("type")) if isinstance(data, dict) else ""
    if kind not in _COMMANDS:
        raise malformed("message.type")
    command: Command = read_shape(_COMMANDS[kind], data)
    return command
