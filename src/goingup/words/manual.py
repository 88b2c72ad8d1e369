"""The rules page: enough to play from at a real table, worded for the options in force."""

from goingup.formats.options import Rules
from goingup.support.language import _
from goingup.words.games import WORDINGS
from goingup.words.sections import Section


def credit(game: str) -> str:
    return _(WORDINGS[game].credit)


def sections(rules: Rules) -> list[Section]:
    """Return the sections of the rules page.

    Each names only those of its options that are not as published.
    """
    changed = rules.changed()
    return [
        each._replace(options=tuple(name for name in each.options if name in changed))
        for each in WORDINGS[rules.game].sections(rules.board_options, rules.players)
    ]
