"""Rule files: a game, its players and its house rules, in a few lines of TOML (docs/lab.md)."""

import json
import re
import tomllib
from copy import deepcopy
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import Any

from goingup.formats.house_rules import HOUSE_RULES, named
from goingup.formats.options import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    OPTIONS,
    Rules,
    game_name,
    pick,
    read_options,
    squash,
)
from goingup.support.errors import FormatError
from goingup.support.files import decode, plain_text
from goingup.support.language import _, mark
from goingup.support.numbers import thousands, typed_number
from goingup.support.text import listing, printable, quote

LARGEST_RULE_FILE = 16 * 1024
_HEADINGS = ("options", "rules", "houserules", "settings")
_KEYS = dict.fromkeys(["game", "players", *(name for each in OPTIONS.values() for name in each)])
_SETTING = re.compile(r"""(?:[-*\u2022] +)?["']?(\w[\w -]*+)["']? *[=:](.*)""")
_COMMENT = re.compile(r"#.*|(?:^| )//.*|^;.*")
_BARE_NAME = re.compile(r"[\w -]{1,60}")
_BARE_OFF = re.compile(r"""(?<![\w"'])off(?![\w"'])""", re.IGNORECASE)


@dataclass(frozen=True)
class RuleFile:
    """What a file sets. Options have their proper names, and values as JSON writes them."""

    game: str | None
    players: int | None
    options: dict[str, Any]


def read_rule_file(data: str | bytes) -> RuleFile:
    """Whether the options suit a game or a table that the file leaves open is for `Rules`.

    The name of a set of house rules will do for the text.
    """
    if len(data) > LARGEST_RULE_FILE:
        raise FormatError(_("It is too large for a rule file: the limit is 16 KB."))
    text = decode(data)
    if found := named(text):
        return RuleFile(found.game, found.players, deepcopy(found.options))
    typed = _settings(_parse(text))
    if not typed:
        raise FormatError(_('It sets nothing. A rule file has lines such as: game = "elevator"'))
    game = players = None
    if "game" in typed:
        try:
            game = game_name(typed.pop("game"))
        except FormatError as error:
            raise FormatError(f"game: {error}") from None
    if "players" in typed:
        players = typed_number(typed.pop("players"), "players", FEWEST_PLAYERS, MOST_PLAYERS)
    options: dict[str, Any] = {}
    for name, value in typed.items():
        # The later games allow more decks, so they judge a file that names no game.
        judge = game or next(each for each in reversed(OPTIONS) if name in OPTIONS[each])
        value = read_options(judge, {name: value})[name]
        options[name] = list(value) if isinstance(value, tuple) else value
    if game and players:
        Rules(game, players, options)
    return RuleFile(game, players, options)


def open_rule_file(path: str | Path) -> RuleFile:
    """Or a named set of house rules, if no file has that name. Errors start with the name."""
    typed = str(path)
    try:
        if _BARE_NAME.fullmatch(typed) and not Path(typed).is_file():
            if named(typed):
                return read_rule_file(typed)
            names = listing(list(HOUSE_RULES))
            raise FormatError(f"It cannot be read: there is no such file. Named sets are {names}.")
        with Path(path).open("rb") as file:
            return read_rule_file(file.read(LARGEST_RULE_FILE + 1))
    except OSError as error:
        raise FormatError(f"{printable(typed)}: It cannot be read: {error.strerror}.") from None
    except FormatError as error:
        raise FormatError(f"{printable(typed)}: {error}") from None


def _parse(text: str) -> dict[str, Any]:
    typed = [line.strip() for line in plain_text(text).split("\n")]
    try:
        lines = [_mended(_COMMENT.sub("", line).strip()) for line in typed]
        return tomllib.loads("\n".join(lines) + "\n", parse_float=_decimal)
    except tomllib.TOMLDecodeError as error:
        number, problem = _fault(lines, str(error))
        raise FormatError(_(problem, number=number, line=quote(typed[number - 1]))) from None
    except (RecursionError, ValueError):
        raise FormatError(_("It holds a list or a number too large to be a rule.")) from None


def _decimal(text: str) -> float:
    """No rule takes a fraction, so whoever types 1.000 means a thousand."""
    return thousands(text) or float(text)


def _mended(line: str) -> str:
    """People leave out TOML's quotes and brackets, and add commas: `Step: one,`."""
    if squash(line) in _HEADINGS:
        return ""
    found = _SETTING.fullmatch(line)
    if found is None:
        return _BARE_OFF.sub('"off"', line)
    key, value = found[1].strip(), found[2].strip()
    if _depth(value) > 0:  # it goes on below
        value = _BARE_OFF.sub('"off"', value)
    else:
        value = value.rstrip(",;. ")
        try:
            tomllib.loads(f"value = {value}")
        except ValueError:
            value = json.dumps(value.strip("\"'"), ensure_ascii=False)
    return f'"{key}" = {value}'


def _depth(line: str) -> int:
    return sum(map(line.count, "[{")) - sum(map(line.count, "]}"))


def _fault(lines: list[str], error: str) -> tuple[int, str]:
    """The number of the line to blame, and what is wrong with it."""
    found = re.search(r"at line (\d+)", error)
    number = min(int(found[1]), len(lines)) if found else len(lines)
    if "overwrite" in error or "twice" in error:
        return number, mark("Line {number}, {line}, sets something a second time.")
    # TOML notices an open bracket only at whatever comes next.
    depths = list(accumulate(map(_depth, lines), initial=0))
    opened = max(line for line in range(1, number + 1) if depths[line - 1] <= 0)
    if min(depths[opened:]) > 0:
        return opened, mark("Line {number}, {line}, opens a bracket that is never closed.")
    return number, mark("Line {number}, {line}, is not like: bonus_sum = 10.")


def _settings(document: dict[str, Any]) -> dict[str, Any]:
    """Keys may also be grouped on their line: `options = {party = true}`, `options.party`."""
    settings: dict[str, Any] = {}
    for heading, content in document.items():
        grouped = isinstance(content, dict) and squash(heading) in _HEADINGS
        for key, value in content.items() if grouped else [(heading, content)]:
            name = pick(key, _KEYS, mark("{typed} is not a key of a rule file."))
            if name in settings:
                raise FormatError(_("{name} is set twice.", name=name))
            settings[name] = value
    return settings
