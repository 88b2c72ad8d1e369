"""`lab games` from start to end: read, play the bots' games, review, and report."""

import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import AbstractContextManager, ExitStack, closing, nullcontext
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from goingup.lab.command import publish
from goingup.lab.playtests import work
from goingup.lab.playtests.collection import LEFT_OUT, Collection, Playtest, collect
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
QUICK_BATCH = 50


@dataclass(frozen=True)
class Request:
    """`bot_games` is for each set of rules, and `reviewed` is in all."""

    paths: Sequence[Path]
    bot: Entrant
    bot_games: int
    reviewed: int
    seed: int


class _Task(NamedTuple):
    games: int
    work: Callable[[], object]
    keep: Callable[[Any], None]


def run_command(
    request: Request, pool: AbstractContextManager[WorkerPool], as_json: bool, page: Path | None
) -> int:
    """Returns the exit status."""
    with ExitStack() as stack:
        report = stack.enter_context(closing(Output(page, REPORT_START))) if page else None
        collection = collect(games_in(request.paths))
        if not collection.games:
            raise _nothing_in(collection)
        groups = collection.by_rules()
        tallies = [Tally() for _group in groups[:MOST_SETS]]
        reviews: list[work.Review] = []
        reviewing = [
            _Task(1, partial(work.review, game, request.seed), reviews.append)
            for game in collection.games[: request.reviewed]
        ]
        total = request.bot_games * len(tallies) + len(reviewing)
        status = _work(chain(_bot_tasks(request, groups, tallies), reviewing), total, pool)
        publish(_findings(request, collection, tallies, reviews, not status), report, as_json)
    return status


def _nothing_in(collection: Collection) -> FormatError:
    for where, why in collection.unreadable:
        print(f"Skipped {where}: {why}", file=sys.stderr)
    left = [
        f" {LEFT_OUT[kind]}: {count:,}." for kind, count in collection.left_out.items() if count
    ]
    return FormatError(f"Found no whole game that a person played.{''.join(left)}")


def _bot_tasks(
    request: Request, groups: list[list[Playtest]], tallies: list[Tally]
) -> Iterator[_Task]:
    """The sets of rules advance together, so that a run cut short has some of each."""
    size = QUICK_BATCH if request.bot.policy else 1
    for start in range(0, request.bot_games, size):
        stop = min(start + size, request.bot_games)
        for games, tally in zip(groups, tallies, strict=False):
            play = partial(work.play_bots, games[0].rules, request.bot, request.seed, start, stop)
            yield _Task(stop - start, play, tally.add)


def _work(tasks: Iterator[_Task], total: int, pool: AbstractContextManager[WorkerPool]) -> int:
    """Results are kept in the tasks' order, so the number of workers changes nothing."""
    done = 0
    sent: deque[tuple[_Task, Future[object]]] = deque()
    with (
        pool as started,
        summary.progress(total) as tell,
        start_runner(nullcontext(started), nullcontext(tell)) as runner,
    ):
        try:
            while done < total and not runner.status:
                if len(sent) < started.queued and (task := next(tasks, None)):
                    sent.append((task, started.executor.submit(task.work)))
                elif wait([sent[0][1]], timeout=0.1).done:
                    task, future = sent.popleft()
                    task.keep(future.result())
                    done += task.games
                tell(done)
        except started.losses:
            if not runner.status:
                print("goingup: A worker was lost, so the run was cut short.", file=sys.stderr)
                return 1
    return runner.status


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
