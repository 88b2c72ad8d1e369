"""What the user docs show must keep working. tests/samples/public.txt lists it, and nothing else.

The games' options are not listed there: each game's table of them is held to its page instead.
"""

import dataclasses
import inspect
import re
from functools import cache
from pathlib import Path

import click
import pytest
from helpers import ROOT, SAMPLES, position

import goingup
from goingup.cli import goingup as command_line
from goingup.formats.games import GAMES
from goingup.server.invites import Invites
from goingup.server.push.routes import alert_routes
from goingup.server.routes import server_routes
from goingup.table.api import protocol as messages
from goingup.table.api.handlers import ROUTES
from goingup.table.api.limits import Limits

USER_PAGES = sorted(
    {page.stem for page in (ROOT / "docs").glob("*.md")} - {"architecture", "contributing"}
)
LIMIT = "GOINGUP_LIMIT_"  # hosting.md gives this prefix once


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
    for module in (envs, gym):
        members = (name for name in vars(module.Environment) if not name.startswith("_"))
        yield from (f"{module.__name__}.env().{name}" for name in members)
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
            yield from (f"{name} {flag}" for flag in option.opts + option.secondary_opts)
            yield from [f"{name} ${option.envvar}"] if option.envvar else []
    for word, inner in getattr(command, "commands", {}).items():
        yield from commands(f"{name} {word}", inner)


def fields(name, value):
    for each in value if isinstance(value, list) else []:
        yield from fields(name, each)
    for key, each in value.items() if isinstance(value, dict) else []:
        yield f"{name}.{key}"
        if key != "options":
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
        turn = server.http("api/my-tables", {"tokens": {code: tokens[0]}})[1]["tables"][0]["turn"]
        yield from fields("my-tables turn", turn)
        for kind in ("preview", "move"):
            ann.do(kind, move=move)
        ann.ask("hint")
        ann.do("react", reaction="laugh")
        for frame in ann.frames:
            yield from fields(f"frame {frame['type']}", frame)


@cache
def shown(*pages):
    """Return what some pages of the docs show as code or as a heading, line for line."""
    text = "\n".join((ROOT / "docs" / f"{page}.md").read_text("utf-8") for page in pages)
    return "".join(re.findall(r"```.*?```|`[^`]+`|^## \w+$|\n", text, re.DOTALL | re.MULTILINE))


def is_shown(line):
    """Return whether the pages on a line's subject show each of its names as code."""
    line = re.sub(r" #\d+| required", "", line)
    if line.startswith(("GET ", "POST ")):
        route = line.replace(" /", " ").format(code="CODE", number="N", date="DATE")
        return re.search(rf"`{route}[`?]", shown("protocol")) is not None
    if line.startswith("goingup.envs."):
        code, names = shown("environments"), re.findall(r"\w+", line)[3:]
    elif line.startswith("goingup."):
        code, names = shown("library"), re.findall(r"\w+", line)[1:]
    elif line.startswith(("goingup", "$")):
        code, names = (
            shown("../README", *USER_PAGES),
            line.replace("$", "").replace(LIMIT, "").split(),
        )
    else:
        code = shown("protocol", "formats") if ".board." in line else shown("protocol")
        names = line.replace("new table.", "").split(" ", 1)[1].split(".")
        if len(names) > 3:  # a deep field is described on its parent's line
            parent = f"`{names[-2]}`"
            code, names = "".join(row for row in code.splitlines() if parent in row), names[-1:]
    return all(re.search(rf"(?<![a-z_-]){name}(?![\w-])", code) for name in names)


def test_public_txt_lists_what_the_docs_show_and_all_of_it_is_still_there(server):
    offered = {*library(), *commands("goingup", command_line), *protocol(server)}
    promised = set((SAMPLES / "public.txt").read_text().splitlines())
    assert sorted(promised - offered) == [], "These were released, and must keep working."
    documented = set(filter(is_shown, offered))
    assert sorted(promised - documented) == [], "These are in public.txt, but no doc shows them."
    assert sorted(documented - promised) == [], "The docs show these: add them to public.txt."


@pytest.mark.parametrize("game", GAMES)
def test_a_games_page_names_each_of_its_options_and_tabulates_no_other(game):
    section = (ROOT / "docs" / f"{game}.md").read_text("utf-8").partition("\n## Options\n")[2]
    section = section.partition("\n## ")[0]
    first_cells = "".join(re.findall(r"^\|[^|]+", section, re.MULTILINE))
    tabulated, named = (set(re.findall(r"`(\w+)`", text)) for text in (first_cells, section))
    assert tabulated <= set(GAMES[game].options) <= named
