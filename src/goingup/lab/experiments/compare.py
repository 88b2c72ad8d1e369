"""`lab compare`: what house rules change, on the same deals."""

from typing import Any

from goingup.lab.experiments import overview, verdicts
from goingup.lab.experiments.verdicts import Claim
from goingup.lab.reports.findings import Dots, Section, mean_cell, percent, points_cell
from goingup.lab.running.plan import Study
from goingup.lab.running.runner import Job
from goingup.lab.running.trials import Trial
from goingup.lab.statistics import figures, measures
from goingup.lab.statistics.games import POWERS
from goingup.lab.statistics.intervals import Estimate, apart, difference
from goingup.lab.statistics.measures import Measure
from goingup.lab.statistics.tally import Tally
from goingup.support.text import listing

MOST_SENTENCES = 6
MOST_CURVES = 8
_SUBJECTS = {
    figures.SEAT_GAP: "the seat gap",
    figures.TURNS: "the length",
    figures.RAREST_POWER: "the use of the rarest power",
    figures.SKILL: "the reward for skill",
}


def studies(main: Study) -> list[Study]:
    return [main, figures.skill_study(main)]


def sections(main: Job, sides: list[Job]) -> list[Section]:
    study, rules = main.study, main.study.first_rules
    listed = [measures.TURNS, *measures.turn_order(rules.players), *measures.happenings(rules.game)]
    if rules.definition.has_powers:
        listed += [each for power in POWERS for each in measures.power_measures(power).values()]
    if len(study.bots) > 1:
        listed += [measures.bot_wins(study, bot) for bot in study.bots]
    sources = {each.counted.replace(" ", "_"): (each, main.tally) for each in listed}
    for job in sides:
        wins = measures.bot_wins(job.study, job.study.bots[0])
        sources["skill"] = wins._replace(title=f"Wins by one {job.study.name} players"), job.tally
    base, *others = study.rules
    values = {
        label: {key: measure.under(label, tally) for key, (measure, tally) in sources.items()}
        for label in study.rules
    }
    gaps = {
        label: {
            key: difference(tally, measure.ratio(label), measure.ratio(base))
            for key, (measure, tally) in sources.items()
        }
        for label in others
    }
    found = [_overview([Trial(main, sides)])]
    if len(others) == 1:  # with more, the overview stands for them, and the JSON has the rest
        found.append(_changes(study, others[0], sources, values, gaps[others[0]]))
    return [*found, _lengths(main, {"measures": values, "differences": gaps})]


def across(trials: list[Trial]) -> list[Section]:
    found = _overview(trials)
    return [verdicts.section([(each.study, _claims(each)) for each in trials]), found]


def _claims(trial: Trial) -> dict[str, Claim]:
    base, *others = overview.rows([trial])
    words = "rises", "falls", "does not clearly change"
    return {
        f"{_SUBJECTS[figure]} under {row.label}": Claim(
            apart(found, base.figures[figure]), 0, *words
        )
        for row in others
        for figure, found in row.figures.items()
    }


def _overview(trials: list[Trial]) -> Section:
    rows = overview.rows(trials)
    sentences = [_fairest(rows), overview.legend(rows)]
    bartering = any(rules.options().get("barter") for rules in trials[0].study.rules.values())
    if bartering and not any(each.study.has_offers for each in trials):
        sentences.append("These bots make no offers, so try smart to see what bartering changes.")
    where = len(trials) > 1
    gaps = {
        row.label + f", {row.study.table}" * where: row.figures[figures.SEAT_GAP] for row in rows
    }
    chart = Dots("Seat gap, in percentage points", {"": gaps}, 0, "fair")
    results = {"overview": [row.results() for row in rows]}
    return Section("How do the rules compare?", sentences, overview.table(rows), chart, results)


def _fairest(rows: list[overview.Row]) -> str:
    """Say which set of rules is fairest, judging each at its least fair table."""
    gaps: dict[str, Estimate] = {}
    for row in rows:
        gap = row.figures[figures.SEAT_GAP]
        gaps[row.label] = max(gap, gaps.get(row.label, gap), key=lambda each: each.value)
    base, best = rows[0].label, min(gaps, key=lambda label: gaps[label].value)
    old, new = (figures.SEAT_GAP.told(gaps[label].value) for label in (base, best))
    what = "seat gap" if len(gaps) == len(rows) else "widest seat gap"
    if not apart(gaps[best], gaps[base]).clear_of(0, len(gaps) - 1):
        return f"No set is clearly fairer than {base}, whose {what} is {old}."
    return f"The fairest on these deals is {best}: its {what} is {new}, against {old} for {base}."


def _changes(
    study: Study,
    label: str,
    sources: dict[str, tuple[Measure, Tally]],
    values: dict[str, dict[str, Estimate]],
    gaps: dict[str, Estimate],
) -> Section:
    base = study.label
    table = [["Measure", base, label, "Difference"]]
    clear: dict[str, float] = {}
    dots: dict[str, Estimate] = {}
    for key, (measure, _) in sources.items():
        before, after, gap = values[base][key], values[label][key], gaps[key]
        cell = points_cell(gap) if measure.is_rate else mean_cell(gap, "+")
        table.append([measure.title, measure.cell(before), measure.cell(after), cell])
        if measure.is_rate:
            dots[measure.title] = gap
        if gap.clear_of(0, len(sources)):
            old, new = (
                percent(e.value) if measure.is_rate else f"{e.value:.2f}" for e in (before, after)
            )
            told = f"{measure.title} {'rise' if gap.value > 0 else 'fall'} from {old} to {new}."
            clear[told] = abs(gap.value) / (
                1 if measure.is_rate else max(before.value, after.value)
            )
    largest = sorted(clear, key=lambda told: -clear[told])[:MOST_SENTENCES]
    said = f"It clearly changes {len(clear) or 'none'} of the {len(sources)} things measured."
    sentences = [" ".join([said, *largest[:1]]), *largest[1:]]
    chart = Dots("Difference, in percentage points", {"": dots}, 0, "no change")
    return Section(f"What does {label} change?", sentences, table, chart)


def _lengths(main: Job, results: dict[str, Any]) -> Section:
    found = {label: measures.length(main.tally, label) for label in main.study.rules}
    ranked = sorted(found, key=lambda label: found[label]["p99"])
    tails = listing([f"{found[at]['p99']:,} turns ({at})" for at in (ranked[0], ranked[-1])], "to")
    table = [["Rules", *measures.LENGTH_HEAD]]
    table += [[label, *measures.length_cells(each)] for label, each in found.items()]
    chart = measures.length_chart(main.tally, list(found)) if len(found) <= MOST_CURVES else None
    said = f"99 games in 100 end within {tails}."
    return Section("How long is a game?", [said], table, chart, results | {"length": found})
