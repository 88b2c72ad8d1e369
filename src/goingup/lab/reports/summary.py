"""The lab in a terminal: progress on standard error, and the findings on standard output."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich import box
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.table import Table

from goingup.lab.reports.findings import Findings

SECONDS_A_LINE = 5


def _console(stderr: bool = False) -> Console:
    return Console(stderr=stderr, highlight=False, markup=False, emoji=False)


@contextmanager
def progress(total: int) -> Iterator[Callable[[int], None]]:
    """Yields a function to tell the games done. A pipe or a log gets a line now and then."""
    console = _console(stderr=True)
    if console.is_terminal and not console.is_dumb_terminal:
        columns = BarColumn(), MofNCompleteColumn(), "games", TimeRemainingColumn()
        with Progress(*columns, console=console, transient=True, refresh_per_second=4) as bar:
            task = bar.add_task("", total=total)
            yield lambda done: bar.update(task, completed=done)
        return
    due = time.monotonic() + SECONDS_A_LINE

    def tell(done: int) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + SECONDS_A_LINE
            console.print(f"{done:,} of {total:,} games")

    yield tell


def show(findings: Findings) -> None:
    console = _console()

    def say(text: str, style: str = "") -> None:
        console.print(text, style=style, soft_wrap=not console.is_terminal)

    say(findings.title, "bold")
    for name, value in findings.stamped_setup():
        say(f"{name}: {value}")
    for section in findings.sections:
        say(f"\n{section.title}", "bold yellow")
        for sentence in section.sentences:
            say(sentence)
        head, *rows = section.table
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, padding=(0, 1, 0, 0))
        for index, title in enumerate(head):
            table.add_column(title, justify="right" if index else "left", overflow="fold")
        for row in rows:
            table.add_row(*row)
        console.print()
        console.print(table)
    say("\nIn brackets: the 95% interval.")
