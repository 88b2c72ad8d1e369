"""The words for each power in rules/floor/powers.py. One that has none is a KeyError."""

from typing import NamedTuple

from goingup.rules.actions import SWAP
from goingup.rules.floor.options import FloorOptions
from goingup.rules.floor.powers import Power
from goingup.support.language import _, mark, mark_plural
from goingup.words.voice import CountedForms


class PowerWords(NamedTuple):
    title: str
    effect: str
    spent: CountedForms


WORDS = {
    "flip": PowerWords(
        # Translators: the name of a power.
        mark("Flip"),
        mark("Flip the direction."),
        CountedForms(
            mark_plural(
                "{name} spent a direction card on a flip.",
                "{name} spent {count} direction cards on a flip.",
            ),
            mark_plural(
                "You spent a direction card on a flip.",
                "You spent {count} direction cards on a flip.",
            ),
        ),
    ),
    "bury": PowerWords(
        # Translators: the name of a power.
        mark("Bury"),
        mark("Move the target to the bottom of the pile, uncovering a new one."),
        CountedForms(
            mark_plural(
                "{name} spent a direction card on a bury.",
                "{name} spent {count} direction cards on a bury.",
            ),
            mark_plural(
                "You spent a direction card on a bury.",
                "You spent {count} direction cards on a bury.",
            ),
        ),
    ),
    "extra": PowerWords(
        # Translators: the name of a power.
        mark("Extra"),
        mark("Take one more turn after this one."),
        CountedForms(
            mark_plural(
                "{name} spent a direction card on an extra turn.",
                "{name} spent {count} direction cards on an extra turn.",
            ),
            mark_plural(
                "You spent a direction card on an extra turn.",
                "You spent {count} direction cards on an extra turn.",
            ),
        ),
    ),
    "swap": PowerWords(
        # Translators: the name of a power.
        mark("Swap"),
        mark("Exchange hands with an opponent."),
        CountedForms(
            mark_plural(
                "{name} spent a direction card on a swap.",
                "{name} spent {count} direction cards on a swap.",
            ),
            mark_plural(
                "You spent a direction card on a swap.",
                "You spent {count} direction cards on a swap.",
            ),
        ),
    ),
    "scatter": PowerWords(
        # Translators: the name of a power.
        mark("Scatter"),
        mark("Shuffle the pile and deal it to your opponents, from your left. Then lead."),
        CountedForms(
            mark_plural(
                "{name} spent a direction card on a scatter.",
                "{name} spent {count} direction cards on a scatter.",
            ),
            mark_plural(
                "You spent a direction card on a scatter.",
                "You spent {count} direction cards on a scatter.",
            ),
        ),
    ),
}


def power_title(power: Power) -> str:
    return _(WORDS[power.name].title)


def power_effect(power: Power, options: FloorOptions) -> str:
    if power.verb == SWAP and options.swap_whole_hand:
        return _("Exchange hands with an opponent. Your direction cards go too.")
    return _(WORDS[power.name].effect)
