"""From the flags that the lab's commands share, to the tables that they play."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from goingup.cli.arguments import read_game, read_settings, split_list
from goingup.formats.floor.definition import ELEVENTH_FLOOR
from goingup.formats.games import GAMES
from goingup.formats.option_kinds import Value
from goingup.formats.options import FEWEST_PLAYERS, MOST_PLAYERS, Rules
from goingup.formats.rulefile import open_rule_file
from goingup.lab.running import ranges
from goingup.lab.running.plan import Entrant, Study, read_entrant, seat
from goingup.lab.running.rulesets import one_set, sets_to_compare, typed_values
from goingup.support.errors import FormatError
from goingup.support.text import printable

MOST_LEVELS = 8


@dataclass(frozen=True)
class Tables:
    """The tables to play. `tried` has the options given several values, and `fixed` the rest."""

    studies: list[Study]
    tried: dict[str, list[Value]]
    fixed: dict[str, Value]


def read_tables(
    command: str,
    game: tuple[str, ...],
    players: str | None,
    bots: str | None,
    levels: str | None,
    settings: tuple[str, ...],
    paths: tuple[Path, ...],
    games: tuple[int, int, int],
    seed: int,
    time_limit: float,
) -> Tables:
    """Make a study for each number of players and level of play that the flags ask for.

    `games` are for quick bots, for slow ones by themselves, and for slow ones beside quick.
    """
    files = [(str(path), open_rule_file(path)) for path in paths]
    named = {name: file.game for name, file in files} | {"the command": game and read_game(game)}
    name = _agreed("game", named) or (ELEVENTH_FLOOR.name if command == "powers" else read_game(()))
    if command == "powers" and not GAMES[name].has_powers:
        raise FormatError(f"{GAMES[name].title} has no powers. Only Eleventh Floor does.")
    if len(files) > 1 and command != "compare":
        raise FormatError("Only lab compare takes more than one rule file.")
    lineups = _lineups(command, bots, levels)
    if players is not None:
        counts = ranges.numbers(players, "The number of players", FEWEST_PLAYERS, MOST_PLAYERS)
    else:
        usual = (
            len(lineups[0])
            if _bot_specs(bots) and len(lineups[0]) > 1
            else GAMES[name].usual_players
        )
        counts = [_agreed("players", {name: file.players for name, file in files}) or usual]
    options = [(name, file.options) for name, file in files]
    file, in_file = options[0] if options else ("", {})
    typed = [read_settings(name, [each]) for each in settings]
    if command not in ("compare", "tune"):  # a later setting replaces an earlier one
        typed = [read_settings(name, settings)]
    values = typed_values(name, max(counts), typed)
    tried = {key: [*dict.fromkeys(each)] for key, each in values.items() if len(set(each)) > 1}
    single = {key: each[0] for key, each in values.items() if key not in tried}
    if tried and command not in ("compare", "tune"):
        raise FormatError(f"Only lab compare and lab tune take several values of {min(tried)}.")

    def rules(count: int) -> dict[str, Rules]:
        if command != "compare":
            return dict([one_set(name, count, file, in_file, single)])
        ranged = sum(map(len, values.values())) > len(settings)
        return sets_to_compare(name, count, options, values, ranged)

    slow = [any(bot.slow for bot in lineup) for lineup in lineups]
    wanted = [games[0] if not each else games[1] if all(slow) else games[2] for each in slow]
    studies = [
        Study("deal", rules(count), seat(lineup, count), its_games, seed, time_limit)
        for count in counts
        for lineup, its_games in zip(lineups, wanted, strict=True)
    ]
    return Tables(studies, tried, {**in_file, **single})


def _lineups(command: str, bots: str | None, levels: str | None) -> list[list[Entrant]]:
    if levels is None:
        usual = ["smart", "greedy"] if command == "arena" else ["smart"]
        return [[read_entrant(spec) for spec in _bot_specs(bots) or usual]]
    if bots is not None:
        raise FormatError("Give --bots for one table of bots, or --levels for a table of each.")
    if not 0 < len(specs := _bot_specs(levels)) <= MOST_LEVELS:
        raise FormatError(f"--levels takes 1 to {MOST_LEVELS} bots, such as greedy,smart,expert.")
    return [[bot] for bot in dict.fromkeys(map(read_entrant, specs))]


def _agreed(key: str, sources: dict[str, Any]) -> Any:
    """Return the value that the sources give, and refuse if two of them differ."""
    given = {printable(source): value for source, value in sources.items() if value}
    if len(set(given.values())) > 1:
        told = ", but ".join(f"{value} in {source}" for source, value in given.items())
        raise FormatError(f"{key} is {told}.")
    return next(iter(given.values()), None)


def _bot_specs(text: str | None) -> list[str]:
    """Split a list of bots. Spaces separate names as commas do, except in a path."""
    parts = split_list(":".join(map(str.strip, (text or "").split(":"))), "[,;]")
    return [spec for part in parts for spec in ([part] if ".py" in part.lower() else part.split())]
