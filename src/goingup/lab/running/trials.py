"""A table is so many players at one level of play, and a trial is all that is played there."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from goingup.lab.running.plan import FEWEST_DEALS, Study
from goingup.lab.running.runner import Job


@dataclass
class Trial:
    main: Job
    sides: list[Job] = field(default_factory=list)
    scripted: list[Job] = field(default_factory=list)

    @property
    def study(self) -> Study:
        return self.main.study


def make_trials(plans: Iterable[tuple[list[Study], list[Study]]]) -> list[Trial]:
    """Make a trial from each table's studies, the main one first, and its scripted ones.

    A side study that several tables ask for is played once.
    """
    shared: dict[object, Job] = {}

    def jobs(studies: list[Study]) -> list[Job]:
        return [shared.setdefault((each.name, each.seats), Job(each)) for each in studies]

    return [Trial(Job(main), jobs(sides), jobs(scripted)) for (main, *sides), scripted in plans]


def jobs_of(trials: Iterable[Trial]) -> list[Job]:
    jobs = (job for each in trials for job in (each.main, *each.sides, *each.scripted))
    return list(dict.fromkeys(jobs))


def reportable(trials: Iterable[Trial]) -> list[Trial]:
    """Keep the trials and jobs with enough deals to report on, in case the run was cut short."""

    def enough(jobs: list[Job]) -> list[Job]:
        return [job for job in jobs if job.tally.deals >= FEWEST_DEALS]

    return [
        Trial(each.main, enough(each.sides), enough(each.scripted))
        for each in trials
        if enough([each.main])
    ]
