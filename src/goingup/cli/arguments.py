"""Arguments that several commands share."""

import re
from collections.abc import Sequence

import click

from goingup.formats.games import GAMES, find_game
from goingup.support.errors import FormatError
from goingup.support.text import quote

game_argument = click.argument("game", nargs=-1, metavar="GAME")
players_option = click.option("--players", type=int, metavar="N", help="2 to 12.")
set_option = click.option(
    "--set",
    "settings",
    multiple=True,
    metavar="OPTION=VALUE",
    help="A house rule; may be repeated. The rules command lists them.",
)


def read_game(words: Sequence[str]) -> str:
    """The name may come as several words: `goingup play Eleventh Floor`."""
    if not words:
        raise FormatError(f"Name a game: {', '.join(GAMES)}.")
    return find_game(" ".join(words)).name


def read_settings(game: str, settings: Sequence[str]) -> dict[str, object]:
    """A later setting replaces an earlier one, and a bare name switches its option on."""
    options: dict[str, object] = {}
    for setting in settings:
        name, equals, value = setting.partition("=")
        if not name.strip():
            raise FormatError(f"--set needs OPTION=VALUE, not {quote(setting)}.")
        options[GAMES[game].option_name(name)] = value if equals else "on"
    return options


def split_list(text: str, separators: str = r"[\s,;]+") -> list[str]:
    return [part.strip() for part in re.split(separators, text) if part.strip()]
