"""House rules in players' words: what one is set to, and what to type for it."""

from collections.abc import Mapping
from typing import Any

from goingup.formats.games import GAMES
from goingup.formats.option_kinds import Option
from goingup.rules.floor.options import OFF
from goingup.support.language import _, pgettext
from goingup.words.games import WORDINGS


def option_line(game: str, name: str, value: Any) -> str:
    """Say what an option is set to. None stands for the published rule."""
    option = GAMES[game].options[name]
    shown = _("as published") if value is None else _shown(option, value)
    # Translators: a house rule's label and what it is set to, as in "Decks: 2."
    return _("{rule}: {value}.", rule=_(option.label), value=shown)


def _shown(option: Option, value: Any) -> str:
    off = pgettext("a house rule", "off")
    match option.kind:
        case "switch":
            return pgettext("a house rule", "on") if value else off
        case "choice":
            return _(option.choices[value])
        case "number":
            return str(value)
    return ", ".join(off if each == OFF else str(each) for each in value) or off


def misfit(game: str, players: int, options: Mapping[str, Any]) -> str:
    """Say why the options that were set do not suit so many players."""
    return WORDINGS[game].misfit(players, options)


def what_to_type(option: Option) -> str | None:
    """Say what to type for an option. Return None for one that is chosen, and never typed."""
    match option.kind:
        case "number":
            return _(
                "Type a whole number from {least} to {most}.", least=option.least, most=option.most
            )
        case "costs":
            return _("Type five whole numbers, each 1 or more, such as 1, 2, 3, 4, 5.")
        case "by-turn":
            return _("Type a whole number for each player, such as 0, 0, 0, 1.")
    return None
