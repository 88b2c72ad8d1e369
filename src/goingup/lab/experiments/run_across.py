"""`lab run` at several tables: a row for each, in place of a page."""

from dataclasses import replace

from goingup.lab.experiments import verdicts
from goingup.lab.experiments.run import MOST_SKILL_GAMES, skill
from goingup.lab.experiments.verdicts import Claim
from goingup.lab.reports.findings import Dots, Section, percent, points, rate_cell
from goingup.lab.running.plan import Study
from goingup.lab.running.trials import Trial
from goingup.lab.statistics import figures, measures
from goingup.lab.statistics.figures import FAIR_ENOUGH, SEAT_GAP
from goingup.lab.statistics.games import on_sale

IN_USE = 0.1
SELDOM = 0.01
_TURN_WORDS = "is an advantage", "is a handicap", "makes no clear difference"


def studies(main: Study, tables: list[Study]) -> list[Study]:
    """Plan one table's games. Skill is one bot of each level among those of the level before."""
    levels = [each.seats[0] for each in tables if each.players == main.players]
    if len(levels) == 1:
        return [main, measures.skill_study(main, "smart", "greedy", MOST_SKILL_GAMES)]
    if at := levels.index(main.seats[0]):
        pair = levels[at], levels[at - 1]
        games = min(each.games_wanted for each in tables if each.seats[0] in pair)
        return [main, measures.one_among(main, *pair, min(games, MOST_SKILL_GAMES))]
    return [main]


def sections(trials: list[Trial]) -> list[Section]:
    found = [verdicts.section([(each.study, _claims(each)) for each in trials])]
    found += [_fairness(trials), _length(trials)]
    if on_sale(trials[0].study.first_rules):
        found.append(_purchases(trials))
    if ladder := [job for each in trials for job in each.sides]:
        found.append(replace(skill(ladder), results={}))  # each table has its own
    return found


def _claims(trial: Trial) -> dict[str, Claim]:
    main, study = trial.main, trial.study
    wins, fair = figures.seat_wins(main, study.label), 1 / study.players
    words = "is over 2 points", "is within 2 points"
    claims = {
        "playing first": Claim(wins[0], fair, *_TURN_WORDS),
        "playing last": Claim(wins[-1], fair, *_TURN_WORDS),
        "the seat gap": Claim(figures.seat_gap(wins), FAIR_ENOUGH, *words),
    }
    if study.first_rules.definition.has_turn_limit:
        ended = measures.TURN_LIMIT.under(study.label, main.tally)
        words = "ends over 1 game in 100", "ends under 1 game in 100"
        claims["the turn limit"] = Claim(ended, SELDOM, *words)
    for power, rate in figures.bought(main, study.label).items():
        words = "is bought in over 1 game in 10", "is bought in under 1 game in 10"
        claims[power] = Claim(rate, IN_USE, *words)
    return claims


def _fairness(trials: list[Trial]) -> Section:
    table = [["Table", "Games", "Wins by turn order", SEAT_GAP.title]]
    gaps = {}
    for trial in trials:
        wins = figures.seat_wins(trial.main, trial.study.label)
        gap = gaps[trial.study.table] = figures.seat_gap(wins)
        shares = " ".join(percent(each.value) for each in wins)
        table.append([trial.study.table, f"{trial.main.games:,}", shares, SEAT_GAP.cell(gap)])
    worst = max(gaps, key=lambda name: gaps[name].low)
    said = f"The clearest seat gap is {points(gaps[worst].value)}, with {worst}."
    if not gaps[worst].clear_of(0, len(gaps)):
        said = "No seat clearly differs from a fair share, at any table."
    chart = Dots("Seat gap, in percentage points", {"": gaps}, 0, "fair")
    return Section("Is it fair?", [said, f"The seat gap is {SEAT_GAP.meaning}."], table, chart)


def _length(trials: list[Trial]) -> Section:
    listed = measures.happenings(trials[0].study.first_rules.game)
    table = [["Table", "Half end by", "99% end by", *(each.title for each in listed)]]
    medians = {}
    for trial in trials:
        label, tally = trial.study.label, trial.main.tally
        found = measures.length(tally, label)
        medians[trial.study.table] = found["median"]
        cells = [each.cell(each.under(label, tally)) for each in listed]
        table.append([trial.study.table, f"{found['median']:,}", f"{found['p99']:,}", *cells])
    ranked = sorted(medians, key=medians.__getitem__)
    ends = (f"{medians[name]:,} turns with {name}" for name in (ranked[0], ranked[-1]))
    said = "Half of all games end within {}, and within {}.".format(*ends)
    return Section("How long is a game?", [said], table)


def _purchases(trials: list[Trial]) -> Section:
    found = {each.study.table: figures.bought(each.main, each.study.label) for each in trials}
    table = [["Table", *on_sale(trials[0].study.first_rules)]]
    table += [[name, *map(rate_cell, rates.values())] for name, rates in found.items()]
    used = sum(all(rate.value >= IN_USE for rate in rates.values()) for rates in found.values())
    said = "At every table, some power is bought in under 1 game in 10."
    if used:
        said = f"At {used} of {len(found)} tables, every power is bought in 1 game in 10 or more."
    return Section("Which powers are bought?", [said], table)
