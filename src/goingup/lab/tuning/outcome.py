"""What the finalists do on fresh deals. Their order is settled before these are seen."""

import json
from dataclasses import replace
from typing import Any

from goingup.lab.experiments import overview, verdicts
from goingup.lab.experiments.overview import Row
from goingup.lab.experiments.verdicts import Claim
from goingup.lab.reports.findings import Axis, Scatter, Section, percent
from goingup.lab.running.plan import Study
from goingup.lab.running.trials import Trial
from goingup.lab.statistics import figures
from goingup.lab.statistics.figures import Figure
from goingup.lab.statistics.intervals import Estimate
from goingup.lab.tuning.goals import NAMES, Goal
from goingup.lab.tuning.search import Search
from goingup.lab.tuning.space import Candidate
from goingup.support.text import listing

RULE_FILE_START = "# House rules found by goingup lab tune."
_VERDICTS = ("met", "unsure", "missed")


def studies(search: Search, table: Study, finalists: list[Candidate]) -> list[Study]:
    """Plan the finalists' games, the winner first.

    A slow level plays only the winner and the starting rules.
    """

    def playing(chosen: list[Candidate], at: Study) -> Study:
        return replace(at, rules={c.label: search.space.rules(c, at.players) for c in chosen})

    few = list(dict.fromkeys([finalists[0], search.space.start]))
    quick = next(each for each in search.quick if each.players == table.players)
    main = playing(few if table in search.slow else finalists, table)
    return [main, figures.skill_study(playing(finalists, quick))]


def _verdict(goals: list[Goal], rows: list[Row]) -> str:
    """Give the worst verdict over some goals and tables. A run cut short may lack a figure."""
    found = [
        goal.verdict(row.figures[goal.figure]) if goal.figure in row.figures else "unsure"
        for goal in goals
        for row in rows
    ]
    return max(found, key=_VERDICTS.index)


def sections(search: Search, trials: list[Trial], games: int) -> list[Section]:
    goals, winner, start = search.goals, search.leaders[0], search.space.start
    rows = overview.rows(trials)
    by_set = {each: [row for row in rows if row.label == each.label] for each in search.leaders}
    by_set = {each: its for each, its in by_set.items() if its}
    rows = [row for its in by_set.values() for row in its]
    ranks = {each.label: rank for rank, each in enumerate(search.leaders, 1)}
    head, *cells = overview.table(rows)
    table = [[*head, "Goals"]]
    for row, (label, *rest) in zip(rows, cells, strict=True):
        table.append([label and f"{ranks[label]}. {label}", *rest, _verdict(goals, [row])])
    sentences = [_headline(search, by_set[winner])]
    for row, before in zip(by_set[winner], by_set[start], strict=True):
        trial = next(each for each in trials if each.study is row.study)
        sentences.append(_details(goals, trial, row, before, len(trials) > 1))
    sentences += [_method(search, games), overview.legend(rows)]
    ranking = [
        {
            "rules": each.label,
            "options": each.options,
            "goals": {goal.name: _verdict([goal], its) for goal in goals},
        }
        for each, its in by_set.items()
    ]
    results = _searched(search, games) | {"winner": ranking[0], "ranking": ranking}
    results["overview"] = [row.results() for row in rows]
    found = [Section("Which rules are best?", sentences, table, _chart(search, by_set), results)]
    if len(trials) > 1:
        found.append(verdicts.section([(r.study, _claims(goals, r)) for r in by_set[winner]]))
    return found


def _headline(search: Search, rows: list[Row]) -> str:
    winner, start = search.leaders[0], search.space.start
    by_verdict: dict[str, list[str]] = {verdict: [] for verdict in _VERDICTS}
    for goal in search.goals:
        by_verdict[_verdict([goal], rows)].append(NAMES[goal.name])
    met, unsure, missed = (
        f"the goals of {listing(names)} are"
        if names[1:]
        else "".join(f"the goal of {n} is" for n in names)
        for names in by_verdict.values()
    )
    said = f"The best found is {winner.label}."
    if winner is start:
        why = "needed" if not (unsure or missed) else "clearly better"
        said = f"Keep the rules {start.label.replace('published', 'as published')}: "
        said += f"no change that was tried is {why}."
    if not (unsure or missed):
        return f"{said} On fresh deals, every goal is met."
    clauses = [
        f"{met} met" * bool(met),
        f"{missed} missed" * bool(missed),
        f"{unsure} too close to call without more games" * bool(unsure),
    ]
    return f"{said} On fresh deals, {', and '.join(filter(None, clauses))}."


def _details(goals: list[Goal], trial: Trial, row: Row, before: Row, several: bool) -> str:
    clauses = []
    for goal in goals:
        figure = goal.figure
        if figure in row.figures:
            old, new = (figure.told(each.figures[figure].value) for each in (before, row))
            moved = f"is {new}" if row is before else f"goes from {old} to {new}"
            clauses.append(f"{figure.title} {moved}, and the goal is {goal.wanted}.")
        if figure is figures.SEAT_GAP:
            wins = [percent(each.value) for each in figures.seat_wins(trial.main, row.label)]
            clauses.append(f"In turn order, the seats win {listing(wins)}.")
        if figure is figures.RAREST_POWER and (rates := figures.bought(trial.main, row.label)):
            shares = [f"{power} in {percent(rate.value)}" for power, rate in rates.items()]
            clauses.append(f"The bots buy {listing(shares)} of games.")
    return " ".join([f"With {row.study.table}:"] * several + clauses)


def _method(search: Search, games: int) -> str:
    space = search.space
    said = f"The search tried {len(space.others) + 1:,} sets of rules in {games:,} games"
    said += f", by varying {listing(space.varied)}."
    if space.unplayable:
        said += f" It left out {space.unplayable:,} that cannot be dealt."
    return (
        f"{said} It ranks first the smallest change that meets the goals, or else the nearest. "
        "Every figure here is from other deals, played after the order was settled."
    )


def _searched(search: Search, games: int) -> dict[str, Any]:
    goals = {
        goal.name: {"figure": goal.figure.key}
        | {end: at for end, at in (("least", goal.least), ("most", goal.most)) if abs(at) < 1e99}
        for goal in search.goals
    }
    return {"goals": goals, "search": {"sets": len(search.space.others) + 1, "games": games}}


def unfinished(search: Search, games: int) -> Section:
    """Report a search that was cut short, without its figures, which would flatter its leaders."""
    leaders = [each.label for each in search.leaders[:10]]
    said = f"The run stopped after {games:,} games, before any rules were tried on fresh deals."
    table = []
    if len(search.leaders) < len(search.space.others) or search.space.start in search.leaders:
        said += " These were ahead, which may be luck."
        table = [["Rules"], *([label] for label in leaders)]
    results = _searched(search, games) | {"winner": None, "leaders": leaders if table else []}
    return Section("Which rules are best?", [said], table, results=results)


def _claims(goals: list[Goal], row: Row) -> dict[str, Claim]:
    claims = {}
    for goal in goals:
        if found := row.figures.get(goal.figure):
            miss = Estimate(*(goal.miss(found, doubt) for doubt in (0, -1, 1)))
            claims[f"the goal of {NAMES[goal.name]}"] = Claim(miss, 0, "is missed", "is met")
    return claims


def _chart(search: Search, by_set: dict[Candidate, list[Row]]) -> Scatter:
    """Chart the first goal against the second, or against what it might have cost."""
    aimed = {goal.figure: goal for goal in search.goals}
    # Slow tables do not play every set.
    tables = set.intersection(*({row.study.table for row in its} for its in by_set.values()))
    by_set = {c: [r for r in its if r.study.table in tables] or its for c, its in by_set.items()}
    first = by_set[search.leaders[0]][0]

    def worst(rows: list[Row], figure: Figure) -> Estimate:
        found = [row.figures[figure] for row in rows if figure in row.figures]
        return max(found, key=aimed[figure].miss) if figure in aimed else found[0]

    wanted = dict.fromkeys([*aimed, figures.SKILL, figures.SEAT_GAP, figures.TURNS])
    across, up, *_ = (figure for figure in wanted if figure in first.figures)
    axes = [
        Axis(
            f"{figure.title}, in {figure.unit.strip().replace('%', '% of games')}",
            figure.scale,
            (aimed[figure].least, aimed[figure].most) if figure in aimed else None,
        )
        for figure in (across, up)
    ]
    points = {
        f"{search.leaders.index(each) + 1}": (worst(rows, across), worst(rows, up))
        for each, rows in by_set.items()
        if any(across in row.figures and up in row.figures for row in rows)
    }
    note = "Numbered as in the table" + ", each goal at its worst table" * (len(tables) > 1)
    return Scatter(axes[0], axes[1], points, note)


def rule_file(search: Search) -> str:
    counts = {table.players for table in search.tables}
    goals = "; ".join(f"{goal.figure.title.lower()} {goal.wanted}" for goal in search.goals)
    lines = [RULE_FILE_START, f"# It aimed at: {goals}.", f'game = "{search.space.game}"']
    lines += [f"players = {count}" for count in counts if len(counts) == 1]
    lines += ["", "[options]"]
    lines += [f"{name} = {json.dumps(value)}" for name, value in search.leaders[0].options.items()]
    return "\n".join(lines) + "\n"
