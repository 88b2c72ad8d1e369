"""The commands of the lab."""

import re
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click

from goingup.cli.arguments import game_argument, read_game
from goingup.support.errors import FormatError
from goingup.support.numbers import ambiguous, number_in, whole_number
from goingup.support.paths import free_name, user_path
from goingup.support.text import quote

USUAL_GAMES = 20_000
USUAL_SLOW_GAMES = 600
USUAL_MINED_GAMES = 1000
USUAL_BESIDE = 2000  # the bots' games beside people's, and a twentieth of that for expert
USUAL_REVIEWED = 50
MOST_GAMES = 10**9
MOST_WORKERS = 256
_HELP = {
    "run": "Is the game fair, how long is it, and how much does skill count?",
    "compare": "What does a house rule change? Give a range, or repeat --rules, for more sets.",
    "tune": "Which house rules meet your goals? It searches the values that you give, or else "
    "the usual ones, and tries the best on fresh deals.",
    "powers": "Is each power of Eleventh Floor worth its price?",
    "arena": "Which bot is best? Every bot plays every seat of each deal.",
}
_OPTIONS: list[Callable[[Any], Any]] = [
    game_argument,
    click.option("--players", metavar="N", help="2 to 12, or several, as in 2..4."),
    click.option("--games", metavar="N", help=f"How many to play. Usually {USUAL_GAMES:,}."),
    click.option("--seed", type=int, default=0, metavar="N", help="Fixes the deals. Usually 0."),
    click.option(
        "--bots",
        metavar="LIST",
        help="random, gentle, greedy, smart, expert, expert:SIMULATIONS, a scripted opponent or "
        "FILE.py:FUNCTION, with commas. The last fills the seats left.",
    ),
    click.option(
        "--set",
        "settings",
        multiple=True,
        metavar="OPTION=VALUE",
        help="A house rule; may be repeated. The rules command lists them. compare and tune take "
        "several values: 5..15, 9,10,11 or all.",
    ),
    click.option(
        "--rules", "paths", type=user_path, multiple=True, metavar="FILE", help="A rule file."
    ),
    click.option(
        "--time-limit",
        type=float,
        default=2,
        metavar="SECONDS",
        help="For each move of your own bot. Usually 2.",
    ),
    click.option("--workers", type=int, metavar="N", help="Processes. Usually one for each core."),
    click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster."),
    click.option("--json", "as_json", is_flag=True, help="Print JSON in place of the summary."),
    click.option("--csv", type=user_path, metavar="FILE", help="Write a row for each game."),
    click.option("--report", type=user_path, metavar="FILE.html", help="Write a page with charts."),
]
_LEVELS = [
    click.option(
        "--levels",
        metavar="LIST",
        help="A table of each of these bots, weakest first, as in greedy,smart,expert.",
    ),
    click.option(
        "--slow-games",
        metavar="N",
        help=f"How many for expert or your own bot, among levels. Usually {USUAL_SLOW_GAMES}.",
    ),
]
_SCRIPTED = click.option(
    "--scripted", is_flag=True, help="Also see whether a scripted opponent beats the bots."
)
_TUNING = [
    click.option(
        "--goal",
        "goals",
        multiple=True,
        metavar="GOAL",
        help="fair, powers, length=20..30 or skill; may be repeated. Usually fair. "
        "The others take numbers too: fair=2, powers=20, skill=1.25.",
    ),
    click.option(
        "--out", type=user_path, metavar="FILE", help="For the winner. Usually GAME-tuned.toml."
    ),
]
_MORE = {
    "run": [*_LEVELS, _SCRIPTED],
    "compare": _LEVELS,
    "tune": [*_TUNING, *_LEVELS, _SCRIPTED],
    "powers": _LEVELS,
    "arena": [],
}


@click.group()
def lab() -> None:
    """Measure the games, house rules, powers and bots."""


@lab.command(short_help="Which positions make good puzzles?")
@game_argument
@click.option("--games", metavar="N", help=f"How many to search. Usually {USUAL_MINED_GAMES:,}.")
@click.option("--seed", type=int, default=0, metavar="N", help="Fixes the deals. Usually 0.")
@click.option("--most", type=int, metavar="N", help="Keep so many, over all grades and kinds.")
def puzzles(game: tuple[str, ...], games: str | None, seed: int, most: int | None) -> int:
    """Mine puzzles from bots' games, prove and grade them, and print each as a line of JSON."""
    from goingup.lab.puzzles.mining import mine, select

    name, count = read_game(game), USUAL_MINED_GAMES if games is None else _read_games(games)
    most = count if most is None else whole_number(most, "--most", 1, MOST_GAMES)
    kept = select(mine(name, count, seed), most)
    for puzzle in kept:
        print(puzzle.to_json())
    if not kept:
        click.echo("Those games held no puzzle. Try more of them, with --games.", err=True)
    return 0


@lab.command("games", short_help="How do people's games differ from bots'?")
@click.argument("paths", nargs=-1, type=user_path, metavar="PATH...")
@click.option(
    "--bots", default="smart", metavar="NAME", help="The built-in bot to compare. Usually smart."
)
@click.option("--games", metavar="N", help=f"How many the bots play. Usually {USUAL_BESIDE:,}.")
@click.option(
    "--review",
    type=int,
    default=USUAL_REVIEWED,
    metavar="N",
    help=f"How many of people's games to search for mistakes. Usually {USUAL_REVIEWED}.",
)
@click.option("--seed", type=int, default=0, metavar="N", help="Fixes the deals. Usually 0.")
@click.option("--workers", type=int, metavar="N", help="Processes. Usually one for each core.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON in place of the summary.")
@click.option("--report", type=user_path, metavar="FILE.html", help="Write a page with charts.")
def playtests(
    paths: tuple[Path, ...],
    bots: str,
    games: str | None,
    review: int,
    seed: int,
    workers: int | None,
    as_json: bool,
    report: Path | None,
) -> int:
    """Set people's games beside bots' under the same rules.

    A PATH is a record, the page's export, a server's database or a folder of any of them.
    """
    from goingup.lab.running.plan import read_entrant

    if not paths:
        raise FormatError("Name a record, an export, a server's database or a folder of them.")
    bot = read_entrant(bots.strip())
    if bot.file:
        raise FormatError("lab games takes a built-in bot. Try your own with lab run.")
    usual = USUAL_BESIDE if bot.policy or bot.script else USUAL_BESIDE // 20
    count = usual if games is None else _read_games(games)
    review = whole_number(review, "--review", 0, MOST_GAMES)
    if workers is not None:
        whole_number(workers, "--workers", 1, MOST_WORKERS)
    _require("lab", "numpy", "scipy", "matplotlib", "jinja2")

    from goingup.lab.playtests.command import Request, run_command
    from goingup.lab.running import worker_pool

    request = Request(paths, bot, count, review, seed)
    return run_command(request, worker_pool.local(workers), as_json, report)


def _experiment(
    game: tuple[str, ...],
    players: str | None,
    games: str | None,
    seed: int,
    bots: str | None,
    settings: tuple[str, ...],
    paths: tuple[Path, ...],
    time_limit: float,
    workers: int | None,
    scheduler: str | None,
    as_json: bool,
    csv: Path | None,
    report: Path | None,
    levels: str | None = None,
    slow_games: str | None = None,
    scripted: bool = False,
    goals: tuple[str, ...] = (),
    out: Path | None = None,
) -> int:
    from goingup.cli.lab_arguments import read_tables

    command = str(click.get_current_context().command.name)
    if not 0 < time_limit <= 3600:
        raise FormatError("--time-limit must be above 0 and at most 3,600 seconds.")
    if workers is not None:
        whole_number(workers, "--workers", 1, MOST_WORKERS)
    counts = _game_counts(games, slow_games)
    tables = read_tables(
        command, game, players, bots, levels, settings, paths, counts, seed, time_limit
    )
    _require("lab", "numpy", "scipy", "matplotlib", "jinja2")
    if scheduler is not None:
        _require("cluster", "distributed")

    from goingup.lab.command import Request, run_command, tune
    from goingup.lab.running import worker_pool
    from goingup.lab.tuning.search import plan_search

    pool = (
        worker_pool.local(workers) if scheduler is None else worker_pool.cluster(scheduler, workers)
    )
    request = Request(command, tables.studies, pool, scripted, as_json, csv, report)
    if command != "tune":
        return run_command(request)
    search = plan_search(tables.studies, goals, tables.tried, tables.fixed)
    # The last winner may have been edited since, so it goes only if its name is given.
    return tune(request, search, out or free_name(Path(f"{search.space.game}-tuned.toml")))


def _game_counts(games: str | None, slow_games: str | None) -> tuple[int, int, int]:
    """Return the games for quick bots, for slow ones alone, and for slow ones beside quick.

    Beside a quick level, --games alone never gives a slow one more than its usual number.
    """
    quick = USUAL_GAMES if games is None else _read_games(games)
    if slow_games is not None:
        slow = _read_games(slow_games, "--slow-games")
        return quick, slow, slow
    return quick, USUAL_SLOW_GAMES if games is None else quick, min(quick, USUAL_SLOW_GAMES)


def _read_games(text: str, flag: str = "--games") -> int:
    """Read a large number, typed as 100,000, 100_000, 100k or 1e5."""
    typed = text.strip().lower().replace("k", "e3").replace("m", "e6")
    digits, _, zeros = (typed if "e" in typed else f"{typed}e0").partition("e")
    if zeros != "0" and re.fullmatch(r"[1-9]\d{0,2}[,.]\d{3}", digits):
        suffix = text.strip().removeprefix(digits)
        fraction = float(digits.replace(",", "."))
        raise ambiguous(text, re.sub("[,.]", "", digits) + suffix, f"{fraction:g}{suffix}")
    number = number_in(digits) if re.fullmatch(r"\d", zeros) else None
    if number is None:
        raise FormatError(f"{flag} must be a whole number, not {quote(text)}.")
    return whole_number(float(f"{number}e{zeros}"), flag, 2, MOST_GAMES)


def _require(extra: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise FormatError(f'This needs the {extra} extra: pip install "goingup[{extra}]"')


for _name, _text in _HELP.items():
    _command = lab.command(_name, help=_text, short_help=_text.partition("?")[0] + "?")(_experiment)
    for _option in [*_OPTIONS, *_MORE[_name]]:
        _option(_command)
