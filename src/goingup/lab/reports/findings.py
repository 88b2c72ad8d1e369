"""What an experiment found, in a form that the summary, the report and the JSON all draw on."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from importlib.metadata import version
from typing import Any, TypeAlias

from goingup.lab.running.forfeits import Forfeit
from goingup.lab.statistics.intervals import Estimate

FORMAT = "goingup-lab"
VERSION = 1


@dataclass(frozen=True)
class Dots:
    """A chart of rates, or of differences between rates, with their intervals."""

    axis: str
    series: Mapping[str, Mapping[str, Estimate]]
    mark: float | None = None
    mark_name: str = ""


@dataclass(frozen=True)
class Bars:
    """A chart of a share for each whole number."""

    across: str
    up: str
    series: Mapping[str, Mapping[int, float]]


@dataclass(frozen=True)
class Axis:
    """An axis of a chart. Values are shown times `scale`, and `goal` is the range to shade."""

    title: str
    scale: int
    goal: tuple[float, float] | None


@dataclass(frozen=True)
class Scatter:
    """A chart of two figures for each of a few named things. The first is picked out."""

    across: Axis
    up: Axis
    points: Mapping[str, tuple[Estimate, Estimate]]
    note: str


Chart: TypeAlias = Dots | Bars | Scatter


@dataclass(frozen=True)
class Section:
    """A part of a report. Its first sentence is the finding, and a table's first row its head."""

    title: str
    sentences: list[str]
    table: list[list[str]]
    chart: Chart | None = None
    results: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Findings:
    """All that a run found. `setup` is what it takes to repeat it, and `about` the same as JSON."""

    command: str
    title: str
    setup: list[tuple[str, str]]
    about: dict[str, Any]
    sections: list[Section]
    complete: bool = True
    forfeits: list[tuple[str, Forfeit]] = field(default_factory=list)  # each with its bot
    results: dict[str, Any] | None = None  # if they are more than those of the sections

    def stamped_setup(self) -> list[tuple[str, str]]:
        return [*self.setup, ("Version", f"goingup {version('goingup')}")]

    def json(self) -> str:
        document = {
            "format": FORMAT,
            "version": VERSION,
            "goingup": version("goingup"),
            "command": self.command,
            **self.about,
            "complete": self.complete,
            "results": self.results or results_of(self.sections),
        }
        return json.dumps(document, indent=2, default=_rounded)


def results_of(sections: list[Section]) -> dict[str, Any]:
    return {key: value for each in sections for key, value in each.results.items()}


def _rounded(estimate: Estimate) -> dict[str, float]:
    return {name: round(number, 6) for name, number in asdict(estimate).items()}


def percent(share: float) -> str:
    return f"{share:.2%}" if 0 < share < 0.01 else f"{share:.1%}"


def rate_cell(rate: Estimate) -> str:
    places = 2 if rate.high < 0.01 or rate.low > 0.999 else 1
    value, low, high = (f"{100 * each:.{places}f}" for each in (rate.value, rate.low, rate.high))
    return f"{value}% ({low} to {high})"


def mean_cell(mean: Estimate, sign: str = "") -> str:
    return f"{mean.value:{sign}z.2f} ({mean.low:{sign}z.2f} to {mean.high:{sign}z.2f})"


def points_cell(gap: Estimate) -> str:
    places = 2 if gap.high - gap.low < 0.002 else 1
    value, low, high = (f"{100 * each:+z.{places}f}" for each in (gap.value, gap.low, gap.high))
    return f"{value} ({low} to {high})"


def points(gap: float) -> str:
    return f"{100 * abs(gap):.1f} points"
