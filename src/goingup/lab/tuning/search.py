"""Successive halving: each round drops half of the sets, and gives the rest twice the games.

Every round has deals of its own, and none of them is reported. The set that looks best on some
deals owes part of that to luck, so its figures there flatter it.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple, TypeAlias

from goingup.formats.option_kinds import Value
from goingup.lab.running.plan import Study
from goingup.lab.running.runner import Job
from goingup.lab.statistics.figures import SKILL, skill_study
from goingup.lab.statistics.intervals import Estimate
from goingup.lab.tuning.goals import Goal, read_goals
from goingup.lab.tuning.space import Candidate, Space, make_space

FINALISTS = 7
SLOW_FINALISTS = 3
FEWEST_GAMES = 100
AT_ONCE = 128  # sets whose totals are in memory
FIRST_BATCH = 400  # deals; the usual start of one would double the batches of a short study
# In halves of a 95% interval. SURE at each end of a difference allows for the best of seven.
SURE = 0.85
LIKELY = 0.4


class GoalEstimate(NamedTuple):
    """A goal's figure, as estimated at one table.

    A slow level has too few games to choose by, so beside a quick one it can only `veto`.
    """

    goal: Goal
    estimate: Estimate
    veto: bool = False


GoalEstimates: TypeAlias = Mapping[Candidate, list[GoalEstimate]]


def distance(estimates: list[GoalEstimate], doubt: float = 0) -> float:
    """Add up the misses, each at its worst table. With none, return the margin, below 0."""
    worst: dict[str, float] = {}
    for goal, estimate, veto in estimates:
        miss = goal.miss(estimate, -1 if veto else doubt)
        worst[goal.name] = max(miss, worst.get(goal.name, miss))
    return sum(miss for miss in worst.values() if miss > 0) or max(worst.values())


def promising(found: GoalEstimates, count: int) -> list[Candidate]:
    """Pick by turns the nearest to the goals, and the smallest change that may well meet them."""
    nearest = sorted(found, key=lambda each: (distance(found[each]), each.change))
    smallest = sorted(nearest, key=lambda c: (max(distance(found[c], -LIKELY), 0), c.change))
    return list(dict.fromkeys(chain(*zip(nearest, smallest, strict=True))))[:count]


def ranked(found: GoalEstimates, start: Candidate) -> list[Candidate]:
    left, order = dict(found), []
    while left:
        order.append(_best(left, start))
        del left[order[-1]]
    return order


def _best(found: GoalEstimates, start: Candidate) -> Candidate:
    def at(candidate: Candidate, doubt: float = 0) -> float:
        return distance(found[candidate], doubt)

    others = [each for each in found if each is not start]
    if start in found:
        # Nobody should learn a house rule that is not needed, or not clearly better.
        others = [each for each in others if at(start) > 0 and at(each, SURE) < at(start, -SURE)]
    if not others:
        return start
    nearest = min(map(at, others))
    good = [each for each in others if at(each, SURE) <= 0] or [
        each for each in others if at(each, -LIKELY) <= nearest and (at(each) > 0) == (nearest > 0)
    ]
    return min(good, key=lambda each: (each.change, at(each)))


@dataclass
class Search:
    """A search for house rules.

    `leaders` are the sets still in the running, and at the end the finalists, best first.
    """

    space: Space
    goals: list[Goal]
    tables: list[Study]

    def __post_init__(self) -> None:
        self.leaders = self.space.others
        self.quick = [table for table in self.tables if not table.slow] or self.tables
        self.slow = [table for table in self.tables if table not in self.quick]
        self.sizes = [len(self.leaders)]
        while self.sizes[-1] > FINALISTS:
            self.sizes.append(max(-(-self.sizes[-1] // 2), FINALISTS))

    @property
    def games(self) -> int:
        """Count the games that `run` will play."""
        rounds = [(size, self._round(number)) for number, size in enumerate(self.sizes)]
        rounds.append((1, rounds[-1][1]))
        rounds.append((1 + min(self.sizes[-1], SLOW_FINALISTS), self.slow))
        return sum(
            size * study.games
            for size, tables in rounds
            for study, _ in self._studies(self.space.start, tables)
        )

    def run(self, play: Callable[[list[Job]], bool]) -> bool:
        """Play every round, and return whether the search ran to its end."""
        start = self.space.start
        for number, keep in enumerate(self.sizes[1:]):
            if not (found := self._read(self.leaders, self._round(number), play)):
                return False
            self.leaders = promising(found, keep)
        if not (
            found := self._read([start, *self.leaders], self._round(len(self.sizes) - 1), play)
        ):
            return False
        self.leaders = ranked(found, start)
        if self.slow:
            few = [start, *[each for each in self.leaders if each is not start][:SLOW_FINALISTS]]
            tables = [replace(table, stage="slow round") for table in self.slow]
            if not (more := self._read(few, tables, play)):
                return False
            best = ranked({each: found[each] + more[each] for each in few}, start)
            self.leaders = best + [each for each in self.leaders if each not in best]
        return True

    def _round(self, number: int) -> list[Study]:
        halvings = len(self.sizes) - 1 - number
        return [
            replace(
                table,
                stage=f"round {number + 1}",
                games_wanted=max(
                    table.games_wanted >> halvings, min(table.games_wanted, FEWEST_GAMES)
                ),
            )
            for table in self.quick
        ]

    def _studies(
        self, candidate: Candidate, tables: list[Study]
    ) -> Iterator[tuple[Study, list[Goal]]]:
        """Yield a candidate's studies, each with its goals. Skill is the same at every level."""
        skill = [goal for goal in self.goals if goal.figure is SKILL]
        rest = [goal for goal in self.goals if goal.figure is not SKILL]
        for table in tables:
            rules = {candidate.label: self.space.rules(candidate, table.players)}
            study = replace(table, rules=rules)
            if rest:
                yield study, rest
            if skill and table.level == self.quick[0].level:
                yield skill_study(study), skill

    def _read(
        self, candidates: list[Candidate], tables: list[Study], play: Callable[[list[Job]], bool]
    ) -> dict[Candidate, list[GoalEstimate]]:
        """Play the candidates and estimate each goal. Return nothing if the run was stopped."""
        found: dict[Candidate, list[GoalEstimate]] = {each: [] for each in candidates}
        for first in range(0, len(candidates), AT_ONCE):
            jobs = [
                (each, goals, Job(study, size=1 if study.slow or study.has_offers else FIRST_BATCH))
                for each in candidates[first : first + AT_ONCE]
                for study, goals in self._studies(each, tables)
            ]
            if not play([job for _, _, job in jobs]):
                return {}
            for each, goals, job in jobs:
                veto = bool(self.slow) and job.study.slow
                found[each] += [
                    GoalEstimate(g, g.figure.read(job, each.label), veto) for g in goals
                ]
        return found


def plan_search(
    tables: list[Study],
    typed_goals: Sequence[str],
    tried: Mapping[str, Sequence[Value]],
    fixed: Mapping[str, Value],
) -> Search:
    starts = {table.players: table.first_rules for table in tables}
    goals = read_goals(tables[0].first_rules.game, typed_goals)
    return Search(make_space([*starts.values()], goals, tried, fixed), goals, tables)
