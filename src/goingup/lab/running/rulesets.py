"""The sets of rules that a command's rule files and settings add up to, each with a label."""

from collections.abc import Mapping, Sequence
from itertools import product
from math import prod

from goingup.formats.option_kinds import Value
from goingup.formats.options import Rules, setting
from goingup.lab.running import ranges
from goingup.support.errors import FormatError
from goingup.support.text import printable

PUBLISHED = "published"
MOST_SETS = 24


def one_set(
    game: str, players: int, file: str, in_file: Mapping[str, object], typed: Mapping[str, object]
) -> tuple[str, Rules]:
    """Make one set of rules, with its label. Typed options override the file's."""
    try:
        rules = Rules(game, players, {**in_file, **typed})
    except FormatError as error:
        Rules(game, players, typed)  # if this fails too, the file is not to blame
        raise FormatError(f"{printable(file)}: {error}") from None
    words = [setting(name, value) for name, value in rules.options().items() if name in typed]
    return " ".join([printable(file), *words]).strip() or PUBLISHED, rules


def typed_values(
    game: str, players: int, settings: Sequence[Mapping[str, object]]
) -> dict[str, list[Value]]:
    """Collect the values that the settings give each option, by repeating it or by a range."""
    values: dict[str, list[Value]] = {}
    for each in settings:
        for name, typed in each.items():
            values.setdefault(name, []).extend(ranges.values(game, name, typed, players))
    return values


def sets_to_compare(
    game: str,
    players: int,
    files: Sequence[tuple[str, Mapping[str, object]]],
    values: Mapping[str, Sequence[Value]],
    ranged: bool,
) -> dict[str, Rules]:
    """Make a set of rules for each file and for each value of an option.

    A lone set meets the published rules. So does a range, whose first value is no yardstick.
    """
    if not files and not values:
        raise FormatError("Give the rules to compare, with --set OPTION=VALUE or --rules FILE.")
    if (count := prod(map(len, values.values())) * max(len(files), 1)) > MOST_SETS:
        raise FormatError(
            f"That is {count:,} sets of rules, and the limit is {MOST_SETS}. "
            "lab tune searches among more."
        )
    found = [
        one_set(game, players, file, in_file, dict(zip(values, chosen, strict=True)))
        for file, in_file in files or [("", {})]
        for chosen in product(*values.values())
    ]
    if len(found) == 1 or ranged:
        found = [each for each in found if each[1].changed() or not ranged] or found
        found.insert(0, (PUBLISHED, Rules(game, players, {})))
    sets: dict[str, Rules] = {}
    for number, (label, rules) in enumerate(found, 1):
        sets[f"{label} ({number})" if label in sets else label] = rules
    return sets
