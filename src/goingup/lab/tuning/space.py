"""The sets of rules that a search may choose among, and how far each is from where it began."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product, zip_longest
from math import prod

from goingup.formats.games import GAMES
from goingup.formats.option_kinds import Value
from goingup.formats.options import Rules, setting
from goingup.lab.running import ranges
from goingup.lab.running.rulesets import PUBLISHED
from goingup.lab.tuning.goals import Goal
from goingup.rules.floor.options import OFF
from goingup.support.errors import FormatError

MOST_SETS = 20_000
STEPS_TO_OFF = 5
# What is tried for each goal when the command gives no values. A game takes those that it has,
# and a later goal's values replace an earlier one's.
_ELEVATOR = {"step": "all", "stuck_gifts": "all", "passing": "all", "hand_size": "5..9"}
_PLAY = {"start_direction": "all", "bonus_sum": "9..14", **_ELEVATOR}
_USUAL = {
    "fair": {"odd_cards": "all", "head_start": "0..1", "power_costs": "1..2,2,3,4,5", **_PLAY},
    "length": _PLAY | {"bonus_sum": "5..15"},
    "skill": _PLAY | {"bonus_sum": "5..15"},
    "powers": {"power_costs": "1..3 or 1,2,3,4,5"},
}
_MOST_SEATS_APART = 4


@dataclass(frozen=True, eq=False)
class Candidate:
    """A set of rules to try. `change` is the options changed, then the steps that they moved."""

    label: str
    options: dict[str, Value]
    change: tuple[int, int]


@dataclass(frozen=True)
class Space:
    """The sets of rules to search. `start` is the published rules with what the command fixed."""

    game: str
    start: Candidate
    others: list[Candidate]
    varied: list[str]
    unplayable: int

    def rules(self, candidate: Candidate, players: int) -> Rules:
        return Rules(self.game, players, candidate.options)


def make_space(
    starts: Sequence[Rules],
    goals: list[Goal],
    tried: Mapping[str, Sequence[Value]],
    fixed: Mapping[str, Value],
) -> Space:
    """List every playable combination of the values tried.

    `starts` has the starting rules for each number of players, and `fixed` their options.
    """
    game, most_players = starts[0].game, max(each.players for each in starts)
    tried = tried or _usual(game, most_players, goals, fixed)
    if prod(map(len, tried.values())) > MOST_SETS:
        raise FormatError(
            f"That is {prod(map(len, tried.values())):,} sets of rules, and the limit is "
            f"{MOST_SETS:,}. Give fewer values with --set, or tune for one goal at a time."
        )
    before = [each.options() for each in starts]
    others: dict[str, Candidate] = {}
    refusals: list[FormatError] = []
    for values in product(*tried.values()):
        chosen = dict(zip(tried, values, strict=True))
        try:
            after = [Rules(game, each.players, {**fixed, **chosen}).options() for each in starts]
        except FormatError as error:
            refusals.append(error)
            continue
        steps = {
            name: max(_steps(old[name], new[name]) for old, new in zip(before, after, strict=True))
            for name in GAMES[game].options
            if name in chosen
        }
        if changed := {name: chosen[name] for name in steps if steps[name]}:
            name = " ".join(setting(*each) for each in changed.items())
            others[name] = Candidate(
                name, {**fixed, **changed}, (len(changed), sum(steps.values()))
            )
    if not others:
        raise refusals[0] if refusals else FormatError("Give values to try: --set bonus_sum=5..15.")
    start = Candidate("as given" if fixed else PUBLISHED, dict(fixed), (0, 0))
    return Space(game, start, list(others.values()), list(tried), len(refusals))


def _usual(
    game: str, players: int, goals: list[Goal], fixed: Mapping[str, Value]
) -> dict[str, list[Value]]:
    aims = [aim for aim in _USUAL if aim in (goal.name for goal in goals)]
    typed = {name: text for aim in aims for name, text in _USUAL[aim].items()}
    priced = "powers" in aims and "power_costs" not in fixed
    if priced and "bonus_sum" in typed:  # with 244 price lists, the rest must be few
        typed["bonus_sum"] = "10..11"
    if "head_start" in typed and (priced or players > _MOST_SEATS_APART):
        # Not every pattern, but a card for the first to play, or for the last, or for nobody.
        typed["head_start"] = "none or 1 or " + "0," * (players - 1) + "1"
    return {
        name: ranges.values(game, name, text, players)
        for name, text in typed.items()
        if name in GAMES[game].options and name not in fixed
    }


def _steps(old: object, new: object) -> int:
    if isinstance(old, list) and isinstance(new, list):
        pairs = zip_longest(old, new, fillvalue=0)
        return sum(STEPS_TO_OFF * (a != b) if OFF in (a, b) else _steps(a, b) for a, b in pairs)
    return abs(new - old) if isinstance(old, int) and isinstance(new, int) else int(old != new)
