"""Rule files: a game, its players and its house rules, in a few lines of TOML (docs/lab.md)."""

import json
import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from goingup.game.errors import FormatError
from goingup.game.files import decode
from goingup.game.numbers import typed_number
from goingup.game.options import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    OPTIONS,
    Rules,
    game_name,
    pick,
    read_options,
    squash,
)
from goingup.game.wording import printable, quote

LARGEST_RULE_FILE = 16 * 1024
_HEADINGS = ("options", "rules", "houserules")
_KEYS = dict.fromkeys(["game", "players", *(name for each in OPTIONS.values() for name in each)])
_TYPOGRAPHY = str.maketrans("\u201c\u201d\u201e\u2018\u2019\u00a0\t", '"""\'\'  ', "\u200b\x1a")
_SETTING = re.compile(r"(\w[\w -]*)[=:]([^#]*)(#.*)?")


@dataclass(frozen=True)
class RuleFile:
    """What a file sets. Options have their proper names, and values as JSON writes them."""

    game: str | None
    players: int | None
    options: dict[str, Any]


def read_rule_file(data: str | bytes) -> RuleFile:
    """Whether the options suit a game or a table that the file leaves open is for `Rules`."""
    if len(data) > LARGEST_RULE_FILE:
        raise FormatError("It is too large for a rule file: the limit is 16 KB.")
    typed = _settings(_parse(decode(data)))
    if not typed:
        raise FormatError('It sets nothing. A rule file has lines such as: game = "elevator"')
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
    """Its errors start with the file's name."""
    try:
        with Path(path).open("rb") as file:
            return read_rule_file(file.read(LARGEST_RULE_FILE + 1))
    except OSError as error:
        raise FormatError(f"{printable(str(path))}: It cannot be read: {error.strerror}.") from None
    except FormatError as error:
        raise FormatError(f"{printable(str(path))}: {error}") from None


def _parse(text: str) -> dict[str, Any]:
    lines = [_mended(line.strip()) for line in text.translate(_TYPOGRAPHY).splitlines()]
    try:
        return tomllib.loads("\n".join(lines) + "\n")
    except tomllib.TOMLDecodeError as error:
        found = re.search(r"at line (\d+)", str(error))
        number = min(int(found[1]), len(lines)) if found else len(lines)
        twice = "overwrite" in str(error) or "twice" in str(error)
        problem = "sets something a second time" if twice else "is not like: bonus_sum = 10"
        line = quote(text.splitlines()[number - 1].strip())
        raise FormatError(f"Line {number}, {line}, {problem}.") from None
    except (RecursionError, ValueError):
        raise FormatError("It holds a list or a number too large to be a rule.") from None


def _mended(line: str) -> str:
    """People leave out TOML's quotes and brackets: `step = one`, `Power costs: 1,2,3,4,5`."""
    if line.startswith("```"):  # pasted from a page or a chat
        return ""
    found = _SETTING.fullmatch(line)
    if found is None:
        return line
    key, value = found[1].strip(), found[2].strip()
    if not value.startswith(("[", "{", '"', "'")):
        try:
            tomllib.loads(f"value = {value}")
        except ValueError:
            value = json.dumps(value, ensure_ascii=False)
    return f'"{key}" = {value}'


def _settings(document: dict[str, Any]) -> dict[str, Any]:
    """Keys may stand at the top or under [options]."""
    settings: dict[str, Any] = {}
    for heading, content in document.items():
        grouped = isinstance(content, dict) and squash(heading) in _HEADINGS
        for key, value in content.items() if grouped else [(heading, content)]:
            name = pick(key, _KEYS, "a key of a rule file")
            if name in settings:
                raise FormatError(f"{name} is set twice.")
            settings[name] = value
    return settings
