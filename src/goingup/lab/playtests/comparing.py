"""People's games under one set of rules, beside the bots'."""

import math
from typing import Any, NamedTuple

from goingup.formats.options import Rules, setting
from goingup.lab.playtests.collection import Playtest
from goingup.lab.playtests.counting import LABEL, tally_of
from goingup.lab.reports.findings import Dots, Section, mean_cell, percent, rate_cell
from goingup.lab.running.match import WIN
from goingup.lab.statistics.games import on_sale
from goingup.lab.statistics.intervals import Estimate, Ratio, mean, rate
from goingup.lab.statistics.tally import Tally
from goingup.support.text import listing, ordinal, plural

FEWEST_TO_JUDGE = 5  # with fewer, even an interval's width is mostly luck
EDGE = 0.05  # a seat's advantage that a designer would want to know of
_SURE_TO_SEE = 1.96 + 0.84  # standard errors, for a test at 5% that finds it four times in five


class Row(NamedTuple):
    """A measure: the count named `top` divided by the count named `bottom`. `key` is for JSON."""

    key: str
    title: str
    top: str
    bottom: str = "games"
    scale: int = 1
    is_rate: bool = True

    def within(self, tally: Tally) -> Estimate | float | None:
        """Return the estimate, a bare number if there is no spread, or None if it never arose."""
        total = tally.sums[LABEL, self.bottom] * self.scale
        if not total or tally.deals < 2:
            return tally.sums[LABEL, self.top] / total if total else None
        ratio = Ratio(LABEL, self.top, self.bottom, self.scale, 1 if self.is_rate else math.inf)
        found = (rate if self.is_rate else mean)(tally, ratio)
        return found if found.low < found.high else found.value

    def cell(self, found: Estimate | float | None) -> str:
        if isinstance(found, Estimate):
            return rate_cell(found) if self.is_rate else mean_cell(found)
        return "-" if found is None else percent(found) if self.is_rate else f"{found:g}"


def rows_for(rules: Rules) -> list[Row]:
    rows = [Row("turns", "Turns a game", "turns", is_rate=False)]
    rows += [
        Row(f"wins_{turn}", f"Wins by the {ordinal(turn + 1)} to play", f"wins {turn}", scale=WIN)
        for turn in range(rules.players)
    ]
    if rules.definition.can_stick:
        rows.append(Row("stuck", "Games in which the elevator sticks", "stuck"))
    if rules.definition.has_turn_limit:
        rows.append(Row("turn_limit", "Games ended by the turn limit", "turn_limit"))
    rows.append(Row("passes", "Turns that are passes", "passes", "own turns"))
    rows += [
        Row(f"{name}_bought", f"Players who buy {name}", f"bought {name}", "players")
        for name in on_sale(rules)
    ]
    if rules.options().get("barter"):
        rows += [
            Row("offering", "Players who make an offer", "offerers", "players"),
            Row("accepting", "Offers that a player accepts", "agreed", "asked"),
            Row("trades", "Trades a game", "trades", is_rate=False),
        ]
    return rows


def title_of(rules: Rules) -> str:
    changed = " ".join(setting(*each) for each in rules.changed().items())
    return f"{rules.definition.title} for {rules.players} players, {changed or 'as published'}"


def compare(games: list[Playtest], bots: Tally, bot: str) -> tuple[Section, dict[str, Any]]:
    """Return the report's section, and the same results for the JSON."""
    rules = games[0].rules
    people = tally_of([game.counts for game in games], rules.players)
    rows = rows_for(rules)
    found = {row: (row.within(people), row.within(bots)) for row in rows}
    judged = min(people.deals, bots.deals) >= FEWEST_TO_JUDGE
    differing = [row for row in rows if judged and _differ(*found[row], len(rows))]
    played = plural(len(games), "game")
    if differing:
        told = (
            f"{row.title.lower()} ({row.cell(_value(ours))} against {row.cell(_value(theirs))})"
            for row in differing
            for ours, theirs in [found[row]]
        )
        verdict = f"{played} show clear differences from {bot}: {listing([*told])}."
    elif judged:
        verdict = (
            f"In {played}, nothing differs from {bot}'s games by more than luck could explain. "
            "That does not show that they are alike."
        )
    else:
        few = (
            played if people.deals < FEWEST_TO_JUDGE else f"The bots' {plural(bots.deals, 'game')}"
        )
        verdict = f"{few} cannot show whether people play differently from {bot}."
    table = [["", f"People ({played})", f"{bot} ({bots.deals:,})"]]
    table += [[row.title + " *" * (row in differing), *map(row.cell, found[row])] for row in rows]
    series = {
        name: {
            row.title: each
            for row in rows
            if row.is_rate and isinstance(each := found[row][side], Estimate)
        }
        for side, name in enumerate(("People", bot))
    }
    shared = [title for title in series["People"] if title in series[bot]]
    chart = Dots(
        "Share", {name: {title: each[title] for title in shared} for name, each in series.items()}
    )
    sentences = [verdict, *_limits(games, rules.players)]
    results = {
        "game": rules.game,
        "players": rules.players,
        "options": rules.options(),
        "games": len(games),
        "bot_games": bots.deals,
        "measures": {
            row.key: {"people": _json(ours), "bots": _json(theirs), "differs": row in differing}
            for row, (ours, theirs) in found.items()
        },
    }
    return Section(title_of(rules), sentences, table, chart if shared else None), results


def _value(found: Estimate | float | None) -> float | None:
    return round(found.value, 3) if isinstance(found, Estimate) else found


def _json(found: Estimate | float | None) -> object:
    return {"value": found, "low": None, "high": None} if isinstance(found, float) else found


def _differ(ours: Estimate | float | None, theirs: Estimate | float | None, among: int) -> bool:
    """Say whether ours is clear of the bots' whole interval, allowing for so many rows."""
    if not (isinstance(ours, Estimate) and isinstance(theirs, Estimate)):
        return False
    return ours.clear_of(min(max(ours.value, theirs.low), theirs.high), among)


def _limits(games: list[Playtest], players: int) -> list[str]:
    """Return sentences on what these games cannot show."""
    fair = 1 / players
    spread = _SURE_TO_SEE * math.sqrt(fair * (1 - fair))
    needed = math.ceil((spread / EDGE) ** 2 / 10) * 10
    told = []
    if len(games) < needed:
        smallest = spread / math.sqrt(len(games))
        seen = (
            f"an edge of under {100 * smallest:.0f} points" if smallest < 1 - fair else "any edge"
        )
        told.append(
            f"So few games cannot show that the seats are fair: they could well miss {seen}. "
            f"One of {100 * EDGE:.0f} points takes about {needed:,} games to see."
        )
    if mixed := [game for game in games if len(game.people) < players]:
        won = sum(game.counts["own wins"] for game in mixed) / WIN
        due = sum(len(game.people) for game in mixed) / players
        told.append(
            f"Bots held seats in {plural(len(mixed), 'game')}, so length and wins are partly "
            f"theirs. People won {round(won, 1):g} of those; an even share is {round(due, 1):g}."
        )
    if helped := sum(game.helped for game in games):
        told.append(f"Somebody had hints or second tries in {plural(helped, 'game')}.")
    names = {game.names[seat] for game in games for seat in game.people}
    told.append(f"People played under {plural(len(names), 'name')}, and others may play otherwise.")
    return told
