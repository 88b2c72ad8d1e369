"""Print the page's types, from the table's protocol. `npm run types` puts them in place."""

import dataclasses
import json
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from goingup.table.api import protocol

PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


def written(kind: Any) -> str:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if origin in (Union, UnionType):
        return " | ".join(map(written, parts))
    if origin is list:
        return f"Array<{written(parts[0])}>"
    if origin is tuple:
        return f"[{', '.join(map(written, parts))}]"
    if origin is dict:
        return f"Record<string, {written(parts[1])}>"
    return "unknown" if kind is Any else PLAIN.get(kind) or kind.__name__


def interface(shape: Any) -> str:
    if is_typeddict(shape):
        optional = shape.__optional_keys__
    else:
        fields = dataclasses.fields(shape)
        optional = {each.name for each in fields if each.default is not each.default_factory}
    lines = [
        f"  {name}{'?' * (name in optional)}: {written(kind)};\n"
        for name, kind in get_type_hints(shape).items()
    ]
    return f"export interface {shape.__name__} {{\n{''.join(lines)}}}"


print("// Generated from table/api/protocol.py by `npm run types`. Do not edit.")
for name, thing in vars(protocol).items():
    if name in protocol.__annotations__:
        print(f"export type {name} = {written(thing)};")
    elif is_typeddict(thing) or dataclasses.is_dataclass(thing):
        print(interface(thing))
