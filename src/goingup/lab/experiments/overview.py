"""One row for each set of rules at each table, which `compare` and `tune` both give."""

from typing import NamedTuple

from goingup.lab.running.plan import Study
from goingup.lab.running.trials import Trial
from goingup.lab.statistics.figures import FIGURES, Figure, figures
from goingup.lab.statistics.intervals import Estimate


class Row(NamedTuple):
    label: str
    study: Study
    figures: dict[Figure, Estimate]

    def results(self) -> dict[str, object]:
        about = {"rules": self.label, "players": self.study.players, "level": self.study.level}
        return about | {figure.key: found for figure, found in self.figures.items()}


def rows(trials: list[Trial]) -> list[Row]:
    return [
        Row(label, trial.study, figures(trial.main, trial.sides, label))
        for label in dict.fromkeys(label for trial in trials for label in trial.study.rules)
        for trial in trials
        if label in trial.study.rules
    ]


def shown(found: list[Row]) -> list[Figure]:
    return [figure for figure in FIGURES if any(figure in row.figures for row in found)]


def table(found: list[Row]) -> list[list[str]]:
    several = len({row.study.table for row in found}) > 1
    cells = [["Rules", *["Table"] * several, *(figure.title for figure in shown(found))]]
    for row, before in zip(found, [None, *found], strict=False):
        cells.append([row.label * (not before or before.label != row.label)])
        cells[-1] += [row.study.table] * several
        cells[-1] += [f.cell(row.figures[f]) if f in row.figures else "" for f in shown(found)]
    return cells


def legend(found: list[Row]) -> str:
    return " ".join(f"{figure.title} is {figure.meaning}." for figure in shown(found))
