"""The rules page: enough to play from at a real table, worded for the options in force.

A printed sheet outlasts the table that it was printed at. So where an option goes by the number of
players, and has not been changed, the page gives the rule for every number.
"""

from goingup.formats.options import Rules
from goingup.support.language import _, mark
from goingup.words.games import WORDINGS
from goingup.words.sections import Ruling, Section

_IN_EVERY_GAME = (
    Ruling(
        mark("What may everybody see?"),
        mark("The whole pile, and how many cards everybody holds."),
    ),
    Ruling(
        mark("Who comes second?"),
        mark("After those who went out, whoever holds fewest cards. Equal hands share a place."),
    ),
)


def credit(game: str) -> str:
    return _(WORDINGS[game].credit)


def sections(rules: Rules) -> list[Section]:
    """Return the sections of the rules page.

    Each names only those of its options that are not as published.
    """
    changed = rules.changed()
    return [
        each._replace(options=tuple(name for name in each.options if name in changed))
        for each in WORDINGS[rules.game].sections(rules.board_options, rules.players, changed)
    ]


def rulings(game: str) -> list[Ruling]:
    found = (*WORDINGS[game].rulings, *_IN_EVERY_GAME)
    return [Ruling(_(question), _(answer)) for question, answer in found]
