"""Where each game keeps the words that are its own."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, NamedTuple

from goingup.formats.elevator.definition import ELEVATOR
from goingup.formats.floor.definition import BUTTONS, ELEVENTH_FLOOR
from goingup.knowledge.sight import Sight
from goingup.rules.actions import Action
from goingup.rules.facts import Fact
from goingup.words.elevator import manual as elevator_manual
from goingup.words.elevator import narration as elevator_narration
from goingup.words.elevator import teaching as elevator_teaching
from goingup.words.elevator.rulings import RULINGS as ELEVATOR_RULINGS
from goingup.words.floor import manual as floor_manual
from goingup.words.floor import narration as floor_narration
from goingup.words.floor import teaching as floor_teaching
from goingup.words.floor.rulings import BUTTONS_RULINGS, ELEVENTH_FLOOR_RULINGS
from goingup.words.sections import Ruling, Section
from goingup.words.voice import Voice


class Wording(NamedTuple):
    """`Any` is the game's own kind of board, or of options."""

    sentence: Callable[[Fact, Any, Voice], str]
    refusal: Callable[[str, Any, Action, Voice], str]
    advice: Callable[[Sight, Any, Voice], str]
    sections: Callable[[Any, int, Collection[str]], list[Section]]
    misfit: Callable[[int, Mapping[str, Any]], str]
    credit: str
    rulings: tuple[Ruling, ...]


_FLOOR = Wording(
    floor_narration.sentence,
    floor_teaching.refusal,
    floor_teaching.advice,
    floor_manual.sections,
    floor_manual.misfit,
    floor_manual.CREDIT,
    ELEVENTH_FLOOR_RULINGS,
)
WORDINGS = {
    ELEVATOR.name: Wording(
        elevator_narration.sentence,
        elevator_teaching.refusal,
        elevator_teaching.advice,
        elevator_manual.sections,
        elevator_manual.misfit,
        elevator_manual.CREDIT,
        ELEVATOR_RULINGS,
    ),
    ELEVENTH_FLOOR.name: _FLOOR,
    BUTTONS.name: _FLOOR._replace(rulings=BUTTONS_RULINGS),
}
