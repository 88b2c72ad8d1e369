"""Whatever a release has offered stays: tests/samples/public.txt only ever gains lines."""

import dataclasses
import inspect
import re
from pathlib import Path

import click
import pytest
from helpers import SAMPLES, position

import goingup
from goingup.cli import goingup as command_line
from goingup.server.invites import Invites
from goingup.server.push.routes import alert_routes
from goingup.server.routes import server_routes
from goingup.table.api import protocol as messages
from goingup.table.api.handlers import ROUTES
from goingup.table.api.limits import Limits


def parameters(name, function):
    for index, each in enumerate(inspect.signature(function).parameters.values()):
        if not each.name.startswith("_") and each.name != "self":
            place = "" if each.kind in (each.KEYWORD_ONLY, each.VAR_KEYWORD) else f" #{index}"
            required = each.default is each.empty and each.kind != each.VAR_KEYWORD
            yield f"{name}({each.name}){place}{' required' if required else ''}"


def library():
    envs = pytest.importorskip("goingup.envs.pettingzoo")
    offered = {"goingup.envs.pettingzoo.env": envs.env}
    gym = pytest.importorskip("goingup.envs.gymnasium")
    offered |= {f"{gym.__name__}.{name}": getattr(gym, name) for name in gym.__all__}
    for module in (goingup, goingup.bots):
        offered |= {f"{module.__name__}.{name}": getattr(module, name) for name in module.__all__}
    yield from parameters("goingup.Game", goingup.Game)
    for name, thing in offered.items():
        yield name
        if inspect.isfunction(thing):
            yield from parameters(name, thing)
        elif inspect.isclass(thing):
            for member in {*vars(thing), *inspect.get_annotations(thing)}:
                if not member.startswith("_"):
                    yield f"{name}.{member}"
                    if inspect.isroutine(getattr(thing, member, None)):
                        yield from parameters(f"{name}.{member}", getattr(thing, member))


def commands(name, command):
    yield name
    for option in command.params:
        if isinstance(option, click.Option):
            yield from (f"{name} {flag}" for flag in option.opts)
            yield from [f"{name} ${option.envvar}"] if option.envvar else []
    for word, inner in getattr(command, "commands", {}).items():
        yield from commands(f"{name} {word}", inner)


def fields(name, value):
    for each in value if isinstance(value, list) else []:
        yield from fields(name, each)
    for key, each in value.items() if isinstance(value, dict) else []:
        yield f"{name}.{key}"
        yield from fields(f"{name}.{key}", each)


def protocol(server):
    for shape in (messages.Hello, messages.NewTable, *messages.Command.__args__):
        kind = shape.__annotations__.get("type")
        for field in dataclasses.fields(shape):
            required = " required" * (field.default is field.default_factory)
            yield f"send {kind.__args__[0] if kind else 'new table'}.{field.name}{required}"
    for source in Path(goingup.__file__).parent.rglob("*.py"):
        codes = re.findall(
            r'(?:RefusedError\(|__init__\(|"code": )\s*"([a-z-]+)"', source.read_text("utf-8")
        )
        yield from (f"error {code}" for code in codes)
    for route in (*server_routes(None, None, Invites), *alert_routes(None, None)):
        yield f"{min(route.methods)} {route.path}"
    yield from (f"{'POST' if route.takes else 'GET'} /api/{route.path}" for route in ROUTES)
    yield from (f"$GOINGUP_LIMIT_{name.upper()}" for name in vars(Limits()))
    floor = position("eleventh-floor", "R1 R2|P1", "S5", options={"barter": True})
    for start, move in ((floor, "R1 R2"), (position("elevator", "6S|2C", "5H"), "6S")):
        code, tokens = server.rig(start, "Ann", "Bo")
        ann = server.client(code, tokens[0])
        for kind in ("preview", "move"):
            ann.do(kind, move=move)
        ann.ask("hint")
        for frame in ann.frames:
            yield from fields(f"frame {frame['type']}", frame)
        yield from fields("summary", server.http(f"api/tables/{code}")[1])


def test_the_public_api_commands_and_protocol_are_all_still_there(server):
    offered = {*library(), *commands("goingup", command_line), *protocol(server)}
    promised = set((SAMPLES / "public.txt").read_text().splitlines())
    assert sorted(promised - offered) == [], "These were released, and must keep working."
    assert not offered - promised, "Add to public.txt:\n" + "\n".join(sorted(offered - promised))
