"""`--scripted`: does a player who follows one simple script beat the bots at a table?"""

from dataclasses import replace
from typing import Any

from goingup.bots.scripted import SCRIPTED
from goingup.bots.scripted.habits import Passer
from goingup.bots.scripted.traders import Trader
from goingup.formats.options import Rules
from goingup.lab.reports.findings import Dots, Section, percent, rate_cell
from goingup.lab.running.plan import Study, read_entrant, seat
from goingup.lab.running.runner import Job
from goingup.lab.running.trials import Trial
from goingup.lab.statistics import measures
from goingup.lab.statistics.games import on_sale
from goingup.lab.statistics.intervals import Estimate

# A degenerate strategy wins by a lot, so it takes few games to show.
MOST_GAMES = 1200
MOST_SLOW_GAMES = 120


def studies(main: Study) -> list[Study]:
    """Plan the games of the scripted opponents.

    A script is `smart` but for one habit, so beating a weaker bot would prove nothing.
    """
    against = main.seats[-1] if main.seats[-1].slow else read_entrant("smart")
    return [
        replace(
            main,
            name="scripted",
            rules={main.label: main.first_rules},
            seats=seat([script, against], main.players),
            games_wanted=min(main.games_wanted, MOST_SLOW_GAMES if against.slow else MOST_GAMES),
        )
        for script in map(read_entrant, SCRIPTED)
        if script != against and _has_a_use(script.script, main.first_rules)
    ]


def _has_a_use(name: str, rules: Rules) -> bool:
    script = SCRIPTED[name]
    if isinstance(script, Trader):
        return bool(rules.options().get("barter"))
    return isinstance(script, Passer) or bool(on_sale(rules))


def _wins(job: Job) -> Estimate:
    return measures.bot_wins(job.study, job.study.bots[0]).under(job.study.label, job.tally)


def _name(job: Job, with_players: bool) -> str:
    script, against = job.study.bots
    return f"{script.label} among {against.label}" + f", {job.study.players} players" * with_players


def sections(trials: list[Trial]) -> list[Section]:
    jobs = list(dict.fromkeys(job for trial in trials for job in trial.scripted))
    if not jobs:
        return []
    several = len({job.study.players for job in jobs}) > 1
    jobs.sort(key=lambda job: -_wins(job).value * job.study.players)
    winners = [
        job
        for job in jobs
        if _wins(job).value > (fair := 1 / job.study.players)
        and _wins(job).clear_of(fair, len(jobs))
    ]
    sentences = [
        f"One {_name(job, several)} wins {percent(_wins(job).value)}, "
        f"clearly more than a fair {percent(1 / job.study.players)}."
        for job in winners
    ] or ["No scripted opponent clearly wins more than a fair share."]
    sentences.append("That tries these scripts alone: another trick may still work.")
    shown = jobs
    if len(trials) > 1:
        sentences.append("The table has the script that did best at each table.")
        best = (min(trial.scripted, key=jobs.index) for trial in trials if trial.scripted)
        shown = list(dict.fromkeys(best))
    table = [["One script, at a table of bots", "Games", "Games won", "Fair share"]]
    for job in shown:
        share = percent(1 / job.study.players)
        table.append([_name(job, several), f"{job.games:,}", rate_cell(_wins(job)), share])
    wins = {_name(job, several): _wins(job) for job in shown}
    mark = None if several else 1 / jobs[0].study.players
    results: list[dict[str, Any]] = [
        {
            "bot": job.study.bots[0].label,
            "among": job.study.bots[1].label,
            "players": job.study.players,
            "games": job.games,
            "wins": _wins(job),
            "beats": job in winners,
        }
        for job in jobs
    ]
    chart = Dots("Games won", {"": wins}, mark, "fair share")
    return [Section("Does a simple trick win?", sentences, table, chart, {"scripted": results})]
