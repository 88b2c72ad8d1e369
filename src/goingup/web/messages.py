"""The shapes of what clients send (docs/protocol.md). Nothing past this edge sees raw JSON."""

import json
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from goingup.game.wording import printable
from goingup.table.refusals import RefusedError

PROTOCOL = 1
DEEPEST = 8
Shape = TypeVar("Shape")
Number = Annotated[int, Field(ge=0, lt=2**53)]
Text = Annotated[str, Field(max_length=1000)]
Level = Literal["easy", "medium", "hard"]


class Strict(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class Hello(Strict):
    type: Literal["hello"]
    protocol: Number
    table: Text
    token: Text | None = None


class Command(Strict):
    """`type` names a method of `Commands`, and the other fields but `id` are its arguments."""

    id: Number | None = None


class Plain(Command):
    type: Literal["ping", "hint"]


class Join(Command):
    type: Literal["join"]
    name: Text
    token: Annotated[str, Field(min_length=32, max_length=1000)] | None = None


class AskForSeat(Command):
    type: Literal["ask-for-seat"]
    player: Number | None


class MakeMove(Command):
    type: Literal["move"]
    version: Number
    move: Text


class Preview(Command):
    type: Literal["preview"]
    move: Text


class Versioned(Command):
    type: Literal["deal", "abandon"]
    version: Number


class Cover(Command):
    type: Literal["cover"]
    player: Number
    on: bool


class Remove(Command):
    type: Literal["remove"]
    player: Number


class AddBot(Command):
    type: Literal["add-bot"]
    version: Number
    level: Level


class Reorder(Command):
    type: Literal["reorder"]
    version: Number
    order: list[Number]


class AnswerRequest(Command):
    type: Literal["answer-request"]
    request: Number
    approve: bool


class SettingsChanges(Strict):
    """Only the fields that were sent are used; these defaults stand for "unchanged"."""

    game: Text = ""
    options: dict[str, Any] = Field(default_factory=dict)
    sum_help: bool = True
    pile_view: bool = True
    hints: bool = True
    pace: Annotated[float, Field(ge=0, le=10)] = 0
    clock: Annotated[int, Field(ge=0, le=3600)] = 0


class ChangeSettings(Command, SettingsChanges):
    type: Literal["settings"]


class NewTable(Strict):
    name: Text
    settings: SettingsChanges
    bots: Annotated[list[Level], Field(max_length=11)] = []
    deal: bool = False
    lesson: bool = False


AnyCommand = (
    Plain | Join | AskForSeat | MakeMove | Preview | Versioned | Cover | Remove | AddBot | Reorder
    | AnswerRequest | ChangeSettings
)  # fmt: skip
HELLO = TypeAdapter(Hello)
NEW_TABLE = TypeAdapter(NewTable)
COMMAND: TypeAdapter[AnyCommand] = TypeAdapter(Annotated[AnyCommand, Field(discriminator="type")])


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


def read_shape(shape: TypeAdapter[Shape], data: object) -> Shape:
    try:
        return shape.validate_python(data)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"])) or "The message"
        raise RefusedError("malformed", printable(f"{where[:80]}: {first['msg'][:300]}.")) from None
