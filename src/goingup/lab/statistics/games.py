"""The games of one batch as arrays: what the tally counts in them, and their rows in a CSV."""

import csv
import io
from itertools import product

import numpy as np

from goingup.formats.options import Rules
from goingup.lab.running.match import FACTS, WIN
from goingup.lab.running.plan import Study
from goingup.lab.running.power_weighing import TIMINGS, WEIGHTS
from goingup.lab.statistics.odds import hand_sizes
from goingup.lab.statistics.tally import Counts
from goingup.rules.actions import NOBODY
from goingup.rules.floor import powers
from goingup.rules.floor.options import FloorOptions

POWERS = tuple(power.name for power in powers.POWERS)
CSV_START = "deal,rules,turns,"


def on_sale(rules: Rules) -> list[str]:
    options = rules.board_options
    return [p.name for p in powers.for_sale(options)] if isinstance(options, FloorOptions) else []


class Games:
    """The results of `Deals.play` under one set of rules, as arrays.

    The last two axes of each array are the deal and the rotation of the seats.
    """

    def __init__(self, study: Study, label: str, start: int, stop: int, rows: list[int]) -> None:
        self.study, self.label, self.start = study, label, start
        self.rules = study.rules[label]
        players = self.rules.players
        table = np.fromiter(rows, np.int64, len(rows)).reshape(stop - start, study.rotations, -1)
        widths = np.cumsum([1, players, len(FACTS), len(POWERS), len(POWERS), players])
        parts = np.split(np.moveaxis(table, 2, 0).copy(), widths)
        (self.lead,), self.bots, facts, self.chances, self.bought, self.places, self.weights = parts
        self.facts: dict[str, Counts] = dict(zip(FACTS, facts, strict=True))

    def counts(self) -> dict[str, Counts]:
        """Return each count, for each deal."""
        players, facts = self.rules.players, self.facts
        firsts = self.places == 1
        wins = firsts * (WIN // np.maximum(firsts.sum(axis=0), 1))
        counts = {"games": np.ones_like(self.lead), "turns": facts["turns"]}
        for turn in range(players):
            counts[f"wins {turn}"] = _at(wins, (self.lead + turn) % players)
        if self.rules.definition.can_stick:
            counts["stuck"] = facts["stuck"] > 0
            counts["times_stuck"] = facts["stuck"]
            counts["gift_win"] = facts["gift_win"]
        if self.rules.definition.has_turn_limit:
            counts["turn_limit"] = facts["turn_limit"]
        if self.rules.definition.has_powers:
            for power, chances, bought in zip(POWERS, self.chances, self.bought, strict=True):
                counts |= {f"affordable {power}": chances > 0, f"bought {power}": bought > 0}
        if self.study.moving_lead:
            sizes = np.array(hand_sizes(self.rules))
            longer = sizes == sizes.max()
            counts["wins longer"] = wins[longer].sum(axis=0)
            counts["wins shorter"] = wins[~longer].sum(axis=0)
        culprit = np.where(facts["forfeit"] == NOBODY, NOBODY, _at(self.bots, facts["forfeit"]))
        for index in range(len(self.study.bots)):
            counts[f"wins bot {index}"] = (wins * (self.bots == index)).sum(axis=0)
            counts[f"forfeits {index}"] = culprit == index
        if self.study.weighing:
            names = map(" ".join, product(POWERS, TIMINGS, WEIGHTS))
            counts |= dict(zip(names, self.weights, strict=True))
        by_deal = {name: values.sum(axis=1) for name, values in counts.items()}
        for name in [name for name in by_deal if name.endswith("moments")]:
            by_deal[name.replace("moments", "deals")] = by_deal[name] > 0
        return by_deal

    def columns(self) -> dict[str, list[object]]:
        """Return the CSV's columns. Seats count from 0, in turn order."""
        deals, rotations = self.lead.shape
        labels = np.array([_as_text(bot.label) for bot in self.study.bots], dtype=object)
        forfeit = self.facts["forfeit"]
        columns = {
            "deal": np.arange(self.start, self.start + deals).repeat(rotations),
            "rules": np.full(self.lead.shape, _as_text(self.label), dtype=object),
            **self.facts,
            "forfeit": np.where(forfeit == NOBODY, "", forfeit.astype(str)),
        }
        columns |= {f"bot_{seat}": labels[bots] for seat, bots in enumerate(self.bots)}
        columns |= {f"place_{seat}": places for seat, places in enumerate(self.places)}
        if self.rules.definition.has_powers:
            for power, chances, bought in zip(POWERS, self.chances, self.bought, strict=True):
                columns |= {f"{power}_affordable": chances, f"{power}_bought": bought}
        return {name: values.ravel().tolist() for name, values in columns.items()}


def csv_text(played: list[Games]) -> str:
    """Write the CSV's rows deal by deal, so that they do not depend on where batches were cut."""
    tables = [games.columns() for games in played]
    rows = [row for table in tables for row in zip(*table.values(), strict=True)]
    text = io.StringIO()
    writer = csv.writer(text)
    if played[0].start == 0:
        writer.writerow(tables[0])
    writer.writerows(sorted(rows, key=lambda row: row[0]))
    return text.getvalue()


def _at(by_seat: Counts, seats: Counts) -> Counts:
    picked: Counts = np.take_along_axis(by_seat, seats[np.newaxis], axis=0)[0]
    return picked


def _as_text(label: str) -> str:
    """Escape a cell that starts like a formula, which a spreadsheet would run."""
    return f"'{label}" if label.lstrip().startswith(("=", "+", "-", "@")) else label
