"""`lab arena`: bots against each other, every one in every seat of each deal."""

from dataclasses import asdict, replace
from itertools import combinations
from typing import Any

from goingup.lab.experiments import verdicts
from goingup.lab.experiments.verdicts import Claim
from goingup.lab.reports.findings import Dots, Section, percent, points, points_cell, rate_cell
from goingup.lab.running.forfeits import KINDS
from goingup.lab.running.plan import Study
from goingup.lab.running.runner import Job
from goingup.lab.running.trials import Trial
from goingup.lab.statistics.intervals import Ratio, difference, rate
from goingup.lab.statistics.measures import bot_wins
from goingup.support.text import plural


def studies(main: Study) -> list[Study]:
    if len(main.bots) > 1:
        return [main]
    # A bot may meet itself, and then each seat needs a name of its own.
    numbered = (replace(bot, label=f"{bot.label} ({n})") for n, bot in enumerate(main.seats, 1))
    return [replace(main, seats=tuple(numbered))]


def sections(main: Job, sides: list[Job]) -> list[Section]:
    return [standings(main), _leads(main)]


def across(trials: list[Trial]) -> list[Section]:
    claims, pages = [], []
    words = "wins more than its share", "wins less than its share", "is not clearly off its share"
    for trial in trials:
        page = standings(trial.main)
        wins, fair = page.results["wins_by_bot"], 1 / trial.study.players
        claims.append((trial.study, {bot: Claim(won, fair, *words) for bot, won in wins.items()}))
        pages.append(replace(page, title=f"Which bot wins with {trial.study.players} players?"))
    return [verdicts.section(claims), *pages]


def standings(main: Job) -> Section:
    study = main.study
    fair = 1 / len(study.seats)
    wins = {bot: bot_wins(study, bot).under(study.label, main.tally) for bot in study.bots}
    ranked = sorted(wins, key=lambda bot: -wins[bot].value)
    table = [["Bot", "Seats", "Games won, for each seat"]]
    table += [[bot.label, str(study.seats.count(bot)), rate_cell(wins[bot])] for bot in ranked]
    best = ranked[0]
    said = f"{best.label} wins most: {percent(wins[best].value)}, against a fair {percent(fair)}."
    if not any(each.clear_of(fair, len(wins)) for each in wins.values()):
        said = f"No bot clearly differs from a fair share of {percent(fair)}."
    named = {bot.label: wins[bot] for bot in ranked}
    chart = Dots("Games won, for each seat", {"": named}, fair, "fair share")
    return Section("Which bot wins?", [said], table, chart, {"wins_by_bot": named})


def _leads(main: Job) -> Section:
    study, tally = main.study, main.tally
    ratios = {bot.label: bot_wins(study, bot).ratio(study.label) for bot in study.bots}
    ranked = sorted(ratios, key=lambda label: -rate(tally, ratios[label]).value)
    gaps = {(a, b): difference(tally, ratios[a], ratios[b]) for a, b in combinations(ranked, 2)}
    (best, second), gap = next(iter(gaps.items()))
    verdict = "a clear lead" if gap.clear_of(0, len(gaps)) else "which luck could explain"
    said = f"{best} is ahead of {second} by {points(gap.value)}, {verdict}."
    table = [
        ["Bot", "Over", "Lead in points"],
        *([*pair, points_cell(gaps[pair])] for pair in gaps),
    ]
    leads = [{"bot": bot, "over": over, "lead": gap} for (bot, over), gap in gaps.items()]
    return Section("By how much?", [said], table, results={"leads": leads})


def forfeits(main: Job, files: dict[tuple[str, str], str]) -> Section:
    """Report the forfeits of any experiment. `files` names where each one's record was saved."""
    study, tally = main.study, main.tally
    counts: list[str] = []
    table = [["Bot", "Games forfeited"]]
    results: dict[str, dict[str, Any]] = {}
    for index, bot in enumerate(study.bots):
        if count := sum(tally.sums[label, f"forfeits {index}"] for label in study.rules):
            share = rate(tally, Ratio(study.label, f"forfeits {index}"))
            counts.append(f"{bot.label} forfeited {plural(count, 'game')}")
            table.append([bot.label, rate_cell(share)])
            results[bot.label] = {"games": count, "rate": share, "first": {}}
    sentences = [f"{'; '.join(counts)}. The other figures count those games as lost."]
    for (label, kind), first in sorted(tally.forfeits.items()):
        results[label]["first"][kind] = {k: v for k, v in asdict(first).items() if k != "kind"}
        sentences.append(f"In deal {first.deal}, {label} {KINDS[kind]}. {first.error}")
        record = f'open("{files[label, kind]}").read()' if (label, kind) in files else "record"
        view = f"Game.from_record({record}).view({first.seat})"
        sentences.append(f"To see it again, call the bot with {view}, random.Random({first.seed})")
    return Section("Did a bot forfeit?", sentences, table, results={"forfeits": results})
