"""The things that several experiments measure, under one name each."""

import math
from dataclasses import replace
from itertools import accumulate
from typing import Any, NamedTuple

from goingup.formats.games import GAMES
from goingup.lab.reports.findings import Bars, mean_cell, rate_cell
from goingup.lab.running.match import WIN
from goingup.lab.running.plan import Entrant, Study, read_entrant, seat
from goingup.lab.statistics.intervals import Estimate, Ratio, mean, rate
from goingup.lab.statistics.tally import Tally
from goingup.support.text import ordinal

_PERCENTILES = {"median": 0.5, "p90": 0.9, "p99": 0.99, "longest": 1}
LENGTH_HEAD = ["Mean", "Half end by", "90% end by", "99% end by", "Longest"]


class Measure(NamedTuple):
    title: str
    counted: str
    scale: int = 1
    is_rate: bool = True
    seats: int = 1  # a rate is for each of so many seats

    def ratio(self, rules: str) -> Ratio:
        most = 1 / self.seats if self.is_rate else math.inf
        return Ratio(rules, self.counted, scale=self.scale * self.seats, most=most)

    def under(self, rules: str, tally: Tally) -> Estimate:
        return (rate if self.is_rate else mean)(tally, self.ratio(rules))

    def cell(self, estimate: Estimate) -> str:
        return rate_cell(estimate) if self.is_rate else mean_cell(estimate)


TURN_LIMIT = Measure("Games ended by the turn limit", "turn_limit")
TURNS = Measure("Turns a game", "turns", is_rate=False)


def turn_order(players: int) -> list[Measure]:
    return [
        Measure(f"Wins by the {ordinal(turn + 1)} to play", f"wins {turn}", WIN)
        for turn in range(players)
    ]


def happenings(game: str) -> list[Measure]:
    found = []
    if GAMES[game].can_stick:
        found += [
            Measure("Games in which the elevator sticks", "stuck"),
            Measure("Times stuck a game", "times_stuck", is_rate=False),
            Measure("Games won by a gift", "gift_win"),
        ]
    if GAMES[game].has_turn_limit:
        found.append(TURN_LIMIT)
    return found


def power_measures(power: str) -> dict[str, Measure]:
    return {
        state: Measure(f"Games in which {power} is {state}", f"{state} {power}")
        for state in ("affordable", "bought")
    }


def bot_wins(study: Study, bot: Entrant) -> Measure:
    """Measure a bot's wins for each seat that it holds, so that a fair share is alike for all."""
    seats = study.seats.count(bot)
    return Measure(f"Wins by {bot.label}", f"wins bot {study.bots.index(bot)}", WIN, seats=seats)


def skill_study(main: Study, bot: str, against: str, most_games: int) -> Study:
    """Plan games of one better bot at a table of worse ones."""
    return one_among(main, read_entrant(bot), read_entrant(against), most_games)


def one_among(main: Study, bot: Entrant, against: Entrant, most_games: int) -> Study:
    return replace(
        main,
        name=f"{bot.label} among {against.label}",
        seats=seat([bot, against], main.players),
        games_wanted=min(main.games_wanted, most_games),
    )


def length(tally: Tally, rules: str) -> dict[str, Any]:
    games = _lengths(tally, rules)
    so_far = dict(zip(games, accumulate(games.values()), strict=True))
    total = sum(games.values())
    return {"mean": TURNS.under(rules, tally)} | {
        name: next(turns for turns, ended in so_far.items() if ended >= share * total)
        for name, share in _PERCENTILES.items()
    }


def length_cells(found: dict[str, Any]) -> list[str]:
    return [mean_cell(found["mean"]), *(f"{found[name]:,}" for name in _PERCENTILES)]


def length_chart(tally: Tally, labels: list[str]) -> Bars:
    series = {
        label: {
            turns: n / tally.sums[label, "games"] for turns, n in _lengths(tally, label).items()
        }
        for label in labels
    }
    return Bars("Turns in the game", "Share of games", series)


def _lengths(tally: Tally, rules: str) -> dict[int, int]:
    return {turns: n for (label, turns), n in sorted(tally.lengths.items()) if label == rules}
