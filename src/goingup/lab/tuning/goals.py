"""What a designer wants of the rules: each goal is a range for one figure."""

import math
import re
from collections.abc import Iterable
from typing import NamedTuple

from goingup.formats.games import GAMES
from goingup.formats.spelling import pick
from goingup.lab.running.ranges import LONGEST, plain
from goingup.lab.statistics import figures
from goingup.lab.statistics.figures import Figure
from goingup.lab.statistics.intervals import Estimate
from goingup.rules.floor.options import MOST_TURNS
from goingup.support.errors import FormatError
from goingup.support.numbers import ambiguous, number_in, thousands
from goingup.support.text import quote

NAMES = {"fair": "fair seats", "powers": "powers in use", "length": "length", "skill": "skill"}
USUAL_POWERS = 20
USUAL_SKILL = 1.25
LEEWAY = 0.1  # either side of a length that is one number


class Goal(NamedTuple):
    """A range for one figure. Missing it by `unit` is as bad as missing another goal by its own."""

    name: str
    figure: Figure
    least: float
    most: float
    unit: float

    @property
    def wanted(self) -> str:
        told = self.figure.told
        if self.least == -math.inf:
            return f"at most {told(self.most)}"
        if self.most == math.inf:
            return f"at least {told(self.least)}"
        return f"{self.figure.number(self.least)} to {told(self.most)}"

    def miss(self, found: Estimate, doubt: float = 0) -> float:
        """Measure by how much an estimate misses the goal, which is below 0 if it is met.

        `doubt` goes from -1, the interval's best end, to 1, its worst.
        """
        up, down = found.high - found.value, found.value - found.low
        if doubt < 0:
            up, down = down, up
        over = found.value + doubt * up - self.most
        under = self.least - (found.value - doubt * down)
        return max(over, under) / self.unit

    def verdict(self, found: Estimate) -> str:
        if self.miss(found, 1) <= 0:
            return "met"
        return "missed" if self.miss(found, -1) > 0 else "unsure"


def read_goals(game: str, typed: Iterable[str]) -> list[Goal]:
    goals: dict[str, Goal] = {}
    for text in typed:
        units = r"(?<=\d) ?(%|x\b|\u00d7|points?\b|turns?\b|times\b)"
        for part in re.split(
            r"[\s,;]+(?:and )?(?=[a-z])", re.sub(units, "", plain(text[:LONGEST]))
        ):
            word, *amount = re.split(r"\s*[=:]\s*|\s+", part.strip(" ,;"), maxsplit=1)
            name = pick(word, NAMES, "{typed} is not a goal.")
            goals[name] = _goal(name, "".join(amount))
    if "powers" in goals and not GAMES[game].has_powers:
        raise FormatError(f"{GAMES[game].title} has no powers. Only Eleventh Floor does.")
    return list(goals.values()) or [_goal("fair", "")]


def _goal(name: str, amount: str) -> Goal:
    if name == "fair":
        most = _number(amount, "fair=2, in points", 0.1, 50, 100 * figures.FAIR_ENOUGH)
        return Goal(name, figures.SEAT_GAP, -math.inf, most / 100, 0.02)
    if name == "powers":
        least = _number(amount, "powers=20, in percent of games", 1, 100, USUAL_POWERS)
        return Goal(name, figures.RAREST_POWER, least / 100, math.inf, 0.1)
    if name == "skill":
        least = _number(amount, "skill=1.25, in times a fair share", 1, 12, USUAL_SKILL)
        return Goal(name, figures.SKILL, least, math.inf, 0.2)
    like = "length=20..30 or length=25, in turns"
    _refuse_ambiguous_length(amount)
    ends = sorted(_number(end, like, 1, MOST_TURNS) for end in amount.split("..", 1))
    if ends[0] == ends[-1]:
        ends = [ends[0] * (1 - LEEWAY), ends[0] * (1 + LEEWAY)]
    return Goal(name, figures.TURNS, ends[0], ends[1], sum(ends) / 10)


def _refuse_ambiguous_length(amount: str) -> None:
    """Refuse `20,30` and `20.500`, since a length may be a range, a fraction or thousands."""
    if found := re.fullmatch(r"(\d+),([1-9]\d{0,2})", amount):
        one = thousands(amount) or amount.replace(",", ".")
        raise ambiguous(amount, one, f"{found[1]}..{found[2]}")
    for end in amount.split(".."):
        if end.count(".") == 1 and (large := thousands(end)):
            raise ambiguous(end, large, f"{float(end):g}")


def _number(text: str, like: str, least: float, most: float, usual: float | None = None) -> float:
    number = number_in(re.sub(r",(?=\d\d?$)", ".", text)) if text else usual
    if number is None or not least <= number <= most:
        raise FormatError(
            f"That goal needs a number from {least} to {most:,}, as in {like}"
            + (f", not {quote(text)}." if text else ".")
        )
    return number
