"""Rule files: a game, its players and its house rules, as `name = value` lines (docs/lab.md)."""

import configparser
import re
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from goingup.formats.games import GAMES, find_game
from goingup.formats.house_rules import HOUSE_RULES, named
from goingup.formats.options import FEWEST_PLAYERS, MOST_PLAYERS, Rules
from goingup.formats.spelling import pick
from goingup.support.errors import FormatError
from goingup.support.files import decode
from goingup.support.language import _, mark
from goingup.support.numbers import typed_number
from goingup.support.text import listing, printable, quote

LARGEST_RULE_FILE = 16 * 1024
MOST_LINES = 1000  # configparser is slow to list thousands of bad ones
_HEADING = "options|(?:house[ _-]?)?rules|settings"
_KEYS = dict.fromkeys(
    ["game", "players", *(name for each in GAMES.values() for name in each.options)]
)
_BARE_NAME = re.compile(r"[\w -]{1,60}")
_QUOTES = "\"'\u2018\u2019\u201a\u201c\u201d\u201e\u00ab\u00bb"


@dataclass(frozen=True)
class RuleFile:
    """What a file sets. Options have their proper names, and values as JSON writes them."""

    game: str | None
    players: int | None
    options: dict[str, Any]


def read_rule_file(data: str | bytes) -> RuleFile:
    """Read a rule file's contents, or the name of a set of house rules.

    If the file leaves the game or the players open, `Rules` checks later that its options fit.
    """
    if len(data) > LARGEST_RULE_FILE:
        raise _too_large()
    text = data.removeprefix("\ufeff") if isinstance(data, str) else decode(data)
    if _BARE_NAME.fullmatch(text.strip()) and (found := named(text)):
        return RuleFile(found.game, found.players, deepcopy(found.options))
    if len(text.splitlines()) > MOST_LINES:
        raise _too_large()
    typed = _settings(text)
    if not typed:
        raise FormatError(_('It sets nothing. A rule file has lines such as: game = "elevator"'))
    game = players = None
    if "game" in typed:
        try:
            game = find_game(typed.pop("game")).name
        except FormatError as error:
            raise FormatError(f"game: {error}") from None
    if "players" in typed:
        players = typed_number(typed.pop("players"), "players", FEWEST_PLAYERS, MOST_PLAYERS)
    options: dict[str, Any] = {}
    for name, words in typed.items():
        # The later games allow more decks, so they judge a file that names no game.
        judge = game or next(each for each in reversed(GAMES) if name in GAMES[each].options)
        value = GAMES[judge].read_options({name: words})[name]
        options[name] = list(value) if isinstance(value, tuple) else value
    if game and players:
        Rules(game, players, options)
    return RuleFile(game, players, options)


def open_rule_file(path: str | Path) -> RuleFile:
    """Read a file, or else the set of house rules of that name. Errors start with the name."""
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


def _too_large() -> FormatError:
    return FormatError(_("It is too large for a rule file: the limit is 16 KB and 1,000 lines."))


def _settings(text: str) -> dict[str, str]:
    """Return the text of each value, under its key's proper name."""
    settings: dict[str, str] = {}
    for key, value in _parse(text):
        if not value and re.fullmatch(_HEADING, key):  # as in `Options:`
            continue
        name = pick(key, _KEYS, mark("{typed} is not a key of a rule file."))
        if name in settings:
            raise FormatError(_("{name} is set twice.", name=name))
        settings[name] = value.rstrip(",; ").strip(_QUOTES)
    return settings


def _parse(text: str) -> list[tuple[str, str]]:
    """Return the keys and values, whatever heading they stand under."""
    parser = configparser.RawConfigParser(
        comment_prefixes=("#", ";", "//"), inline_comment_prefixes=("#", "//")
    )
    # The usual pattern takes any heading, and silently drops the rest of its line.
    parser.SECTCRE = re.compile(rf"\[ ?(?P<header>top|{_HEADING}) ?\]$", re.IGNORECASE)
    # To configparser an indented line goes on from the last, and a long run of spaces is slow.
    # It also needs a heading first, which makes ours line 0.
    lines = ["[top]", *(" ".join(line.split()) for line in text.splitlines())]
    try:
        parser.read_file(lines)
    except (configparser.DuplicateOptionError, configparser.DuplicateSectionError) as error:
        number = (error.lineno or 1) - 1
        problem = mark("Line {number}, {line}, sets something a second time.")
    except configparser.ParsingError as error:
        number = error.errors[0][0] - 1
        problem = mark("Line {number}, {line}, is not like: bonus_sum = 10.")
    else:
        return [setting for heading in parser.sections() for setting in parser.items(heading)]
    raise FormatError(_(problem, number=number, line=quote(lines[number])))
