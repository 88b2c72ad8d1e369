"""The parts of a game's rules page."""

from typing import NamedTuple


class Example(NamedTuple):
    """Cards that may be played on others, going up or down. A test makes each such play."""

    top: str
    played: str
    up: bool
    caption: str


class Section(NamedTuple):
    """It is a house rule if any of its `options` is not as published."""

    heading: str
    text: str
    options: tuple[str, ...] = ()
    examples: tuple[Example, ...] = ()


class Ruling(NamedTuple):
    """A question that comes up at a real table. Its answer holds whatever the house rules."""

    question: str
    answer: str
