"""Whether a verdict holds at every level of play and number of players, or hangs on one."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Any, NamedTuple

from goingup.lab.reports.findings import Section
from goingup.lab.running.plan import Study
from goingup.lab.statistics.intervals import Estimate, apart
from goingup.support.text import listing, plural


class Claim(NamedTuple):
    """What to say of a subject if its estimate is clearly above the mark, or clearly below."""

    estimate: Estimate
    mark: float
    above: str
    below: str
    unclear: str = "is not clear"

    def verdict(self, among: int) -> str:
        if not self.estimate.clear_of(self.mark, among):
            return self.unclear
        return self.above if self.estimate.value > self.mark else self.below


class _Finding(NamedTuple):
    table: Study
    claim: Claim
    verdict: str


def section(tables: Sequence[tuple[Study, Mapping[str, Claim]]]) -> Section:
    """Report which verdicts hold at every table. Each table comes with its claims, by subject."""
    split: list[str] = []
    held: list[str] = []
    unsettled: list[str] = []
    unseen: list[str] = []
    results: list[dict[str, Any]] = []
    for subject in dict.fromkeys(subject for _, claims in tables for subject in claims):
        found = [
            _Finding(table, claims[subject], claims[subject].verdict(len(tables)))
            for table, claims in tables
            if subject in claims
        ]
        causes = _causes(found)
        said = f"{subject} {_spelt_out(found)}"
        if causes:
            split.append(f"{listing(causes).capitalize()} disagree: {said}.")
        elif all(each.verdict == each.claim.unclear for each in found):
            unseen.append(subject)
        elif any(each.verdict == each.claim.unclear for each in found):
            unsettled.append(f"Not settled: {said}.")
        elif len({each.verdict for each in found}) > 1:
            split.append(f"The tables disagree: {said}.")
        else:
            held.append(f"At every table, {said}.")
        by_table = [
            {"players": each.table.players, "level": each.table.level, "verdict": each.verdict}
            for each in found
        ]
        results.append({"subject": subject, "disagree": causes, "tables": by_table})
    said = f"Of {plural(len(results), 'verdict')}, the tables agree on {len(held) or 'none'}"
    said += f" and clearly disagree on {len(split) or 'none'}."
    sentences = [" ".join([said, *split[:1]]), *split[1:], *held, *unsettled]
    if unseen:
        sentences.append(f"No table gives a clear verdict on these: {'; '.join(unseen)}.")
    return Section("Does it hold at every table?", sentences, [], results={"verdicts": results})


def _causes(found: list[_Finding]) -> list[str]:
    """Find what a verdict depends on: the level of play, the number of players, or neither.

    One table being clear and another not is no disagreement, unless they clearly differ.
    """
    pairs = [
        (one, other)
        for one, other in combinations(found, 2)
        if one.table.players == other.table.players or one.table.level == other.table.level
    ]
    causes = {
        "the levels" if one.table.players == other.table.players else "the numbers of players"
        for one, other in pairs
        if one.verdict != other.verdict
        and apart(one.claim.estimate, other.claim.estimate).clear_of(
            one.claim.mark - other.claim.mark, len(pairs)
        )
    }
    return sorted(causes)


def _spelt_out(found: list[_Finding]) -> str:
    by_verdict: dict[str, list[Study]] = {}
    for each in sorted(found, key=lambda each: each.verdict == each.claim.unclear):
        by_verdict.setdefault(each.verdict, []).append(each.table)
    if len(by_verdict) == 1:
        return found[0].verdict
    tables = [each.table for each in found]
    return "; it ".join(f"{verdict} {_where(at, tables)}" for verdict, at in by_verdict.items())


def _where(some: list[Study], tables: list[Study]) -> str:
    """Name some tables briefly: "with smart", "for 2 players", "with smart for 2 and 3 players"."""
    every_level = list(dict.fromkeys(table.level for table in tables))
    every_count = tuple(dict.fromkeys(table.players for table in tables))
    levels: dict[tuple[int, ...], list[str]] = {}
    for level in every_level:
        if counts := tuple(table.players for table in some if table.level == level):
            levels.setdefault(counts, []).append(level)
    phrases = []
    for counts, named in levels.items():
        who = f"with {listing(named)}" * (named != every_level)
        how_many = f"for {listing([*map(str, counts)])} players" * (counts != every_count)
        phrases.append(f"{who} {how_many}".strip())
    return ", and ".join(phrases)
