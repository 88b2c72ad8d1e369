"""What was played: the head of a summary, of a report and of the JSON."""

from typing import Any

from goingup.formats.options import setting
from goingup.lab.reports.findings import Findings, Section, results_of
from goingup.lab.running.plan import Study
from goingup.lab.running.runner import Job
from goingup.lab.running.trials import Trial, jobs_of, reportable
from goingup.support.text import listing


def describe(
    command: str, trials: list[Trial], sections: list[Section], results: list[dict[str, Any]]
) -> Findings:
    """Put a heading on the findings. `results` are those of each table that can be reported on.

    The JSON's own keys are about the first table, so that a reader of one table's JSON reads it.
    """
    played, jobs = reportable(trials), jobs_of(trials)
    studies = [each.study for each in trials]
    first, complete = studies[0], all(job.tally.deals == job.study.deals for job in jobs)
    main_games = sum(each.main.games for each in trials)
    where = f"at {len(trials)} tables"
    if len(trials) == 1:
        where = f"on {trials[0].main.tally.deals:,} deals"
    games = f"{main_games:,} {where}"
    if not complete:
        games += f", cut short of {sum(study.games for study in studies):,}"
    if others := sum(job.games for job in jobs) - main_games:
        games += f", and {others:,} more in side studies"
    levels = list(dict.fromkeys(study.level for study in studies))
    who = ("Levels", ", ".join(levels)) if len(levels) > 1 else ("Bots", levels[0])
    if len(trials) == 1:
        who = "Bots", ", ".join(bot.label for bot in first.seats)
    setup = [*rules_lines(studies), who, ("Games", games), ("Seed", str(first.seed))]
    about = {"game": first.first_rules.game, **_table((played or trials)[0].main)}
    if len(trials) > 1:
        pairs = zip(played, results, strict=True)
        about["tables"] = [_table(each.main) | {"results": its} for each, its in pairs]
    forfeits = [
        (bot, forfeit)
        for each in played
        for (bot, _), forfeit in sorted(each.main.tally.forfeits.items())
    ]
    counts = [*dict.fromkeys(str(study.players) for study in studies)]
    title = f"{first.first_rules.definition.title} for {listing(counts)} players"
    own = results[0] if results else {}
    found = own | {key: value for key, value in results_of(sections).items() if key not in own}
    return Findings(command, title, setup, about, sections, complete, forfeits, found)


def _table(main: Job) -> dict[str, Any]:
    study = main.study
    return {
        "players": study.players,
        "rules": {label: rules.options() for label, rules in study.rules.items()},
        "bots": [bot.label for bot in study.seats],
        "seed": study.seed,
        "games": main.games,
        "deals": main.tally.deals,
    }


def rules_lines(studies: list[Study], rename: str = "") -> list[tuple[str, str]]:
    """Spell out the first set of rules, and any other whose label does not say how it differs.

    An option that goes by the number of players is left out.
    """
    spelt: dict[str, list[str]] = {}
    for study in studies:
        for label, rules in study.rules.items():
            words = [setting(*each) for each in rules.options().items()]
            spelt[label] = [word for word in spelt.get(label, words) if word in words]
    first, *others = spelt
    unsaid = [
        label
        for label in others
        if label != "published" and set(spelt[label]) - {*spelt[first], *label.split()}
    ]
    return [("Rules", f"{rename or label}: {' '.join(spelt[label])}") for label in (first, *unsaid)]
