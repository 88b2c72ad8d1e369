"""The four figures that sum up a set of rules. `compare` shows them, and `tune` aims at them."""

from collections.abc import Callable
from typing import NamedTuple

from goingup.lab.reports.findings import percent
from goingup.lab.running.plan import Study
from goingup.lab.running.runner import Job
from goingup.lab.statistics import measures
from goingup.lab.statistics.games import on_sale
from goingup.lab.statistics.intervals import Estimate

MOST_SKILL_GAMES = 10_000
FAIR_ENOUGH = 0.02


class Figure(NamedTuple):
    """A figure that sums up a set of rules.

    `unit` follows a number in a sentence, and `scale` turns the estimate into that number.
    """

    key: str
    title: str
    meaning: str
    unit: str
    scale: int
    places: int
    read: Callable[[Job, str], Estimate]

    def number(self, value: float) -> str:
        return f"{self.scale * value:.{self.places}f}"

    def told(self, value: float) -> str:
        return percent(value) if self.unit == "%" else f"{self.number(value)}{self.unit}"

    def cell(self, found: Estimate) -> str:
        value, low, high = map(self.number, (found.value, found.low, found.high))
        return f"{value}{'%' * (self.unit == '%')} ({low} to {high})"


def seat_wins(job: Job, label: str) -> list[Estimate]:
    return [each.under(label, job.tally) for each in measures.turn_order(job.study.players)]


def seat_gap(wins: list[Estimate]) -> Estimate:
    """Estimate how far the furthest seat is from its share.

    Luck alone puts some seat ahead, so the low end allows for the number of seats. The high end
    need not: it is too low only if the interval of the one truly furthest seat is.
    """
    fair = 1 / len(wins)
    wide = [each.widened(len(wins)) for each in wins]
    return Estimate(
        max(abs(each.value - fair) for each in wins),
        max(max(each.low - fair, fair - each.high, 0.0) for each in wide),
        max(max(each.high - fair, fair - each.low) for each in wins),
    )


def bought(job: Job, label: str) -> dict[str, Estimate]:
    return {
        power: measures.power_measures(power)["bought"].under(label, job.tally)
        for power in on_sale(job.study.rules[label])
    }


def _rarest_power(job: Job, label: str) -> Estimate:
    """Estimate the use of the rarest power.

    As with the seats, only one end of the interval has to allow for the number of powers.
    """
    rates = list(bought(job, label).values()) or [Estimate(0.0, 0.0, 0.0)]
    high = min(1.0, *(each.widened(len(rates)).high for each in rates))
    return Estimate(min(each.value for each in rates), min(each.low for each in rates), high)


def skill_study(main: Study) -> Study:
    return measures.skill_study(main, "smart", "greedy", MOST_SKILL_GAMES)


def _skill(job: Job, label: str) -> Estimate:
    won = measures.bot_wins(job.study, job.study.bots[0]).under(label, job.tally)
    return Estimate(*(each * job.study.players for each in (won.value, won.low, won.high)))


SEAT_GAP = Figure(
    "seat_gap", "Seat gap", "how many points the furthest seat is from a fair share of the wins",
    " points", 100, 1, lambda job, label: seat_gap(seat_wins(job, label)),
)  # fmt: skip
TURNS = Figure(
    "turns", "Turns", "the mean length of a game",
    " turns", 1, 1, lambda job, label: measures.TURNS.under(label, job.tally),
)  # fmt: skip
RAREST_POWER = Figure(
    "rarest_power", "Rarest power", "the share of games that see the least bought power on sale",
    "%", 100, 1, _rarest_power,
)  # fmt: skip
SKILL = Figure(
    "skill", "Skill", "how many times a fair share one smart wins among greedy players",
    " times a fair share", 1, 2, _skill,
)  # fmt: skip
FIGURES = (SEAT_GAP, TURNS, RAREST_POWER, SKILL)


def figures(main: Job, sides: list[Job], label: str) -> dict[Figure, Estimate]:
    """Estimate the figures that apply.

    The only side study is `skill_study`, unless the run was cut short.
    """
    found = {figure: figure.read(main, label) for figure in (SEAT_GAP, TURNS)}
    if main.study.first_rules.definition.has_powers:
        found[RAREST_POWER] = RAREST_POWER.read(main, label)
    if sides:
        found[SKILL] = SKILL.read(sides[0], label)
    return found
