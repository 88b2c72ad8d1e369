"""What was played: the head of a summary, of a report and of the JSON."""

from goingup.formats.options import TITLES
from goingup.lab.reports.findings import Findings, Section, spelt_out
from goingup.lab.running.runner import Job


def describe(command: str, jobs: list[Job], sections: list[Section]) -> Findings:
    main = jobs[0]
    study, deals, first = main.study, main.tally.deals, main.study.first_rules
    complete = all(job.tally.deals == job.study.deals for job in jobs)
    games = f"{main.games:,} on {deals:,} deals"
    if not complete:
        games += f", cut short of {study.deals * study.games_a_deal:,}"
    if others := sum(job.games for job in jobs[1:]):
        games += f", and {others:,} more in side studies"
    setup = [
        *(("Rules", f"{label}: {spelt_out(rules)}") for label, rules in study.rules.items()),
        ("Bots", ", ".join(bot.label for bot in study.seats)),
        ("Games", games),
        ("Seed", str(study.seed)),
    ]
    about = {
        "game": first.game,
        "players": first.players,
        "rules": {label: rules.options() for label, rules in study.rules.items()},
        "bots": [bot.label for bot in study.seats],
        "seed": study.seed,
        "games": main.games,
        "deals": deals,
    }
    forfeits = [(bot, each) for (bot, _), each in sorted(main.tally.forfeits.items())]
    title = f"{TITLES[first.game]} for {first.players} players"
    return Findings(command, title, setup, about, sections, complete, forfeits)
