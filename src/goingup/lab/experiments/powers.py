"""`lab powers`: what each power of Eleventh Floor adds to the chance of winning."""

from dataclasses import replace
from typing import Any

from goingup.lab.experiments import verdicts
from goingup.lab.experiments.run import purchases
from goingup.lab.experiments.verdicts import Claim
from goingup.lab.reports.findings import Dots, Section, points, points_cell, rate_cell
from goingup.lab.running.match import WIN
from goingup.lab.running.plan import Study
from goingup.lab.running.power_weighing import TIMINGS
from goingup.lab.running.runner import Job
from goingup.lab.running.trials import Trial
from goingup.lab.statistics.games import POWERS, on_sale
from goingup.lab.statistics.intervals import Estimate, Ratio, difference, rate
from goingup.rules.floor.options import OFF
from goingup.support.text import listing

ENOUGH_DEALS = 50
TOO_RARE = "too rare to measure"
_TITLES = {"chosen": "Is each power worth its price?", "blind": "And if bought at every chance?"}
_METHODS = {
    "chosen": "Each time a bot bought a power, the game was played on twice: with the purchase, "
    "and with the bot keeping its direction cards for that turn. So the gain is net of the price.",
    "blind": "Here each power was bought for the bot wherever it could be, wanted or not, and "
    "swap took the smallest hand. This weighs the powers that the bots shun.",
}
_LEADS = {"chosen": "Bought when the bots choose", "blind": "Bought at every chance"}


def studies(main: Study) -> list[Study]:
    return [replace(main, weighing=True)]


def sections(main: Job, sides: list[Job]) -> list[Section]:
    return [*(_worth(main, timing) for timing in TIMINGS), purchases(main)]


def across(trials: list[Trial]) -> list[Section]:
    """Sum up the purchases that the bots choose, at several tables. The JSON has the rest."""
    sold = on_sale(trials[0].study.first_rules)
    table = [["Table", *sold]]
    claims = []
    for trial in trials:
        gains = {power: _weigh(trial.main, f"{power} chosen")["gain"] for power in sold}
        table.append(
            [trial.study.table, *(points_cell(g) if g else "rare" for g in gains.values())]
        )
        words = "gains", "loses", "has no clear effect"
        measured = {f"{p} (if not too rare)": Claim(g, 0, *words) for p, g in gains.items() if g}
        claims.append((trial.study, measured))
    said = f"These are the gains in points. Rare is {TOO_RARE}."
    return [verdicts.section(claims), Section(_TITLES["chosen"], [said, _METHODS["chosen"]], table)]


def _weigh(main: Job, name: str) -> dict[str, Any]:
    tally, label = main.tally, main.study.label
    found: dict[str, Any] = {"moments": tally.sums[label, f"{name} moments"]}
    if tally.sums[label, f"{name} deals"] < ENOUGH_DEALS:
        return found | {"with": None, "without": None, "gain": None, "verdict": TOO_RARE}
    sides = {s: Ratio(label, f"{name} {s}", f"{name} moments", WIN) for s in ("with", "without")}
    gain = difference(tally, *sides.values())
    verdict = "gains" if gain.low > 0 else "loses" if gain.high < 0 else "no clear effect"
    rates = {side: rate(tally, ratio) for side, ratio in sides.items()}
    return found | rates | {"gain": gain, "verdict": verdict}


def _worth(main: Job, timing: str) -> Section:
    found = {power: _weigh(main, f"{power} {timing}") for power in POWERS}
    sold = on_sale(main.study.first_rules)
    for power in set(POWERS) - set(sold):
        found[power]["verdict"] = OFF
    table = [["Power", "Cost", "Moments", "Wins with it", "Wins without", "Gain in points"]]
    gains: dict[str, Estimate] = {}
    for index, (power, weighed) in enumerate(found.items()):
        cells = ["", "", TOO_RARE if power in sold else ""]
        if gain := weighed["gain"]:
            gains[power] = gain
            cells = [rate_cell(weighed["with"]), rate_cell(weighed["without"]), points_cell(gain)]
        cost = main.study.first_rules.cost(index)
        table.append([power, str(cost), f"{weighed['moments']:,}", *cells])
    clauses = [
        f"{power} {found[power]['verdict']} {points(gain.value)}"
        if gain.clear_of(0)
        else f"{power} has no clear effect"
        for power, gain in gains.items()
    ]
    if rare := [power for power in sold if power not in gains]:
        clauses.append(f"{listing(rare)} {'is' if len(rare) == 1 else 'are'} {TOO_RARE}")
    said = f"{_LEADS[timing]}, {'; '.join(clauses) or 'nothing: every power is off'}."
    axis = "Gain in the chance of winning, in percentage points"
    chart = Dots(axis, {"": gains}, 0, "no gain") if gains else None
    return Section(_TITLES[timing], [said, _METHODS[timing]], table, chart, {timing: found})
