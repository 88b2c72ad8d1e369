"""Checking JSON from outside against the annotations of a dataclass, such as those in protocol.py.

Nothing past this edge sees raw JSON.
"""

import json
import math
import re
from collections.abc import Callable
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeAlias, TypeVar, Union, get_args, get_origin, get_type_hints

from goingup.support.text import printable
from goingup.table.api.protocol import PROTOCOL, Command, Hello
from goingup.table.refusals import RefusedError

DEEPEST = 8
LONGEST_TEXT = 1000
Shape = TypeVar("Shape")
# Takes a value and the path to it. Returns the value in its shape, or raises ShapeError.
Reader: TypeAlias = Callable[[Any, str], Any]

_COMMANDS = {get_args(each.__annotations__["type"])[0]: each for each in get_args(Command)}
_SURROGATE = re.compile("[\ud800-\udfff]")
_TYPE_NAMES: dict[object, str] = {
    str: "text",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
    NoneType: "null",
}


class ShapeError(ValueError):
    """Its message is the path of the field at fault. It never quotes what was there."""

    def __init__(self, where: str, problem: str) -> None:
        super().__init__(where)
        self.problem = problem


def malformed(message: str) -> RefusedError:
    return RefusedError("malformed", message)


def read_json(text: str | bytes) -> object:
    """Parse a visitor's message. Refuse one that could not be stored or sent on as JSON."""
    try:
        data = json.loads(text)
    except RecursionError:
        raise _too_deep() from None
    except ValueError:
        raise malformed("The message is not JSON.") from None
    _check_value(data, DEEPEST)
    return data


def _too_deep() -> RefusedError:
    return malformed(f"The message is nested more than {DEEPEST} deep.")


def _check_value(value: object, levels_left: int) -> None:
    if isinstance(value, str):
        if not value.isascii() and _SURROGATE.search(value):
            raise malformed("The message holds half of a Unicode character.")
    elif isinstance(value, float):
        if not math.isfinite(value):
            raise malformed("The message holds a number that is not finite.")
    elif isinstance(value, dict | list):
        if not levels_left:
            raise _too_deep()
        for part in [*value, *value.values()] if isinstance(value, dict) else value:
            _check_value(part, levels_left - 1)


def read_shape(shape: type[Shape], data: object) -> Shape:
    """Turn what `read_json` gave into one of the messages in protocol.py."""
    try:
        return shaped(shape, data, "message", LONGEST_TEXT)
    except ShapeError as error:
        raise malformed(printable(f"{error} {error.problem}.")) from None


def read_hello(data: object) -> Hello:
    # The protocol comes first, since another one may have another shape.
    if isinstance(data, dict) and data.get("protocol", PROTOCOL) != PROTOCOL:
        raise RefusedError("wrong-protocol", f"This server speaks protocol {PROTOCOL}.")
    return read_shape(Hello, data)


def read_command(data: object) -> Command:
    kind = data.get("type") if isinstance(data, dict) else None
    if not isinstance(kind, str) or kind not in _COMMANDS:
        raise malformed(f"message.type must be one of {', '.join(_COMMANDS)}.")
    command: Command = read_shape(_COMMANDS[kind], data)
    return command


def shaped(shape: type[Shape], value: object, where: str, longest: float = math.inf) -> Shape:
    """Turn parsed JSON into `shape`, or raise ShapeError. No text may be longer than `longest`."""
    annotation: Any = shape
    found: Shape = _reader(annotation, longest)(value, where)
    return found


@cache
def _reader(shape: Any, longest: float) -> Reader:
    """Build the reader for an annotation. Doing that once keeps it out of the cost of a move."""
    origin, parts = get_origin(shape), get_args(shape)
    if shape is Any:
        return lambda value, _where: value
    if origin in (Union, UnionType):
        return _union_reader([_reader(part, longest) for part in parts])
    if origin is Literal:
        return _choice_reader(parts)
    if origin is list:
        return _list_reader(_reader(parts[0], longest))
    if origin is dict:
        return _dict_reader(_reader(parts[0], longest), _reader(parts[1], longest))
    if is_dataclass(shape):
        return _dataclass_reader(shape, longest)
    return _scalar_reader(shape, longest)


def _require_type(value: object, kind: type, where: str) -> None:
    # Not isinstance, to which true is a whole number.
    if type(value) is not kind and not (kind is float and type(value) is int):
        raise ShapeError(where, f"must be {_TYPE_NAMES.get(kind, 'left out')}")


def _scalar_reader(kind: type, longest: float) -> Reader:
    def read(value: Any, where: str) -> object:
        _require_type(value, kind, where)
        if kind is str and len(value) > longest:
            raise ShapeError(where, f"can have {longest:,} characters at most")
        return value

    return read


def _choice_reader(choices: tuple[object, ...]) -> Reader:
    def read(value: object, where: str) -> object:
        if value not in choices:
            raise ShapeError(where, f"must be {' or '.join(map(str, choices))}")
        return value

    return read


def _union_reader(readers: list[Reader]) -> Reader:
    def read(value: object, where: str) -> object:
        problems = []
        for reader in readers:
            try:
                return reader(value, where)
            except ShapeError as error:
                problems.append(error.problem)
        raise ShapeError(where, ", or ".join(problems))

    return read


def _list_reader(read_item: Reader) -> Reader:
    def read(value: Any, where: str) -> object:
        _require_type(value, list, where)
        return [read_item(each, where) for each in value]

    return read


def _dict_reader(read_key: Reader, read_item: Reader) -> Reader:
    def read(value: Any, where: str) -> object:
        _require_type(value, dict, where)
        return {read_key(key, where): read_item(each, where) for key, each in value.items()}

    return read


def _dataclass_reader(shape: Any, longest: float) -> Reader:
    hints = get_type_hints(shape)
    readers = {field.name: _reader(hints[field.name], longest) for field in fields(shape)}
    required = [
        each.name for each in fields(shape) if each.default is each.default_factory is MISSING
    ]

    def read(value: Any, where: str) -> object:
        _require_type(value, dict, where)
        for name in required:
            if name not in value:
                raise ShapeError(f"{where}.{name}", "is missing")
        found = {}
        for name, each in value.items():
            if name not in readers:
                raise ShapeError(f"{where}.{name[:40]}", "is not a known field")
            found[name] = readers[name](each, f"{where}.{name}")
        return shape(**found)

    return read
