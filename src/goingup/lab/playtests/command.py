"""`lab games` from start to end: read, play the bots' games, review, and report."""

import sys
from collections.abc import Sequence
from contextlib import AbstractContextManager, ExitStack, closing
from dataclasses import dataclass
from pathlib import Path

from goingup.lab.command import publish
from goingup.lab.playtests import work
from goingup.lab.playtests.collection import LEFT_OUT, Collection, collect
from goingup.lab.playtests.comparing import compare
from goingup.lab.playtests.sections import costliest_turns, what_was_read
from goingup.lab.playtests.sources import games_in
from goingup.lab.reports import summary
from goingup.lab.reports.findings import Findings
from goingup.lab.reports.outputs import REPORT_START, Output
from goingup.lab.running.plan import Entrant
from goingup.lab.running.runner import start_runner
from goingup.lab.running.worker_pool import WorkerPool
from goingup.lab.statistics.tally import Tally
from goingup.support.errors import FormatError
from goingup.support.text import plural, printable

MOST_SETS = 20


@dataclass(frozen=True)
class Request:
    """Bots play `bot_games` under each set of rules. `reviewed` is one total for all the sets."""

    paths: Sequence[Path]
    bot: Entrant
    bot_games: int
    reviewed: int
    seed: int


def run_command(
    request: Request, pool: AbstractContextManager[WorkerPool], as_json: bool, page: Path | None
) -> int:
    """Run the command, and return its exit status."""
    with ExitStack() as stack:
        report = stack.enter_context(closing(Output(page, REPORT_START))) if page else None
        collection = collect(games_in(request.paths))
        if not collection.games:
            raise _nothing_in(collection)
        bot_games = [
            work.BotGames(group[0].rules, request.bot, request.seed, request.bot_games)
            for group in collection.by_rules()[:MOST_SETS]
        ]
        reviews = work.Reviews(collection.games[: request.reviewed], request.seed)
        total = request.bot_games * len(bot_games) + reviews.wanted
        with start_runner(pool, summary.progress(total)) as runner:
            runner.play(bot_games)
            runner.play([reviews])
        tallies = [job.tally for job in bot_games]
        findings = _findings(request, collection, tallies, reviews.done, not runner.status)
        publish(findings, report, as_json)
    return runner.status


def _nothing_in(collection: Collection) -> FormatError:
    for where, why in collection.unreadable:
        print(f"Skipped {where}: {why}", file=sys.stderr)
    left = [
        f" {LEFT_OUT[kind]}: {count:,}." for kind, count in collection.left_out.items() if count
    ]
    return FormatError(f"Found no whole game that a person played.{''.join(left)}")


def _findings(
    request: Request,
    collection: Collection,
    tallies: list[Tally],
    reviews: list[work.Review],
    complete: bool,
) -> Findings:
    groups, bot, games = collection.by_rules(), request.bot.label, len(collection.games)
    compared = [compare(group, tally, bot) for group, tally in zip(groups, tallies, strict=False)]
    sections = [
        what_was_read(collection, len(groups), [results for _section, results in compared]),
        *(section for section, _results in compared),
    ]
    if reviews:
        sections.append(costliest_turns(reviews, games))
    paths = [printable(str(path)) for path in request.paths]
    more = f" and {plural(len(paths) - 3, 'other')}" if len(paths) > 3 else ""
    setup = [
        ("Read", ", ".join(paths[:3]) + more),
        ("Bots", f"{bot}, {request.bot_games:,} games under each set of rules"),
        ("Seed", str(request.seed)),
    ]
    if not complete:
        setup.append(("Cut short", "The bots' games and the review are those that had finished."))
    about = {"paths": paths, "bots": [bot], "seed": request.seed, "games": games}
    return Findings("games", "People's games beside bots'", setup, about, sections, complete)
