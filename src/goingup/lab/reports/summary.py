"""The lab in a terminal: progress on standard error, and the findings on standard output."""

import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich import box
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.table import Table

from goingup.lab.reports.findings import Findings

SECONDS_A_LINE = 5
WIDTH_OF_A_FILE = 160
_INTERVAL = re.compile(r"([-+]?\d+\.\d+)(%?) \(([-+]?\d+\.\d+) to ([-+]?\d+\.\d+)\)")
_WHOLE = re.compile(f"[\u00b1\u00d7]|{_INTERVAL.pattern}")  # an estimate, or the name of a table


def _console(stderr: bool = False) -> Console:
    return Console(stderr=stderr, highlight=False, markup=False, emoji=False)


@contextmanager
def progress(total: int) -> Iterator[Callable[[int], None]]:
    """Show progress, and yield a function to tell it the games done.

    A pipe or a log gets a line now and then.
    """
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
    if not console.is_terminal:
        console.width = WIDTH_OF_A_FILE

    def say(text: str, style: str = "") -> None:
        console.print(text, style=style, soft_wrap=not console.is_terminal)

    say(findings.title, "bold")
    for name, value in findings.stamped_setup():
        say(f"{name}: {value}")
    footnote = "\nIn brackets: the 95% interval."
    shortened = False
    for section in findings.sections:
        say(f"\n{section.title}", "bold yellow")
        for sentence in section.sentences:
            say(sentence)
        if cells := section.table:
            if _least_width(cells) > console.width:
                cells = [[_INTERVAL.sub(_margin, cell) for cell in row] for row in cells]
                shortened |= cells != section.table
            console.print()
            console.print(_table(cells, console.width))
    say(footnote + " After \u00b1: the distance to its further end." * shortened)


def _margin(found: re.Match[str]) -> str:
    value, low, high = map(float, found.group(1, 3, 4))
    places = len(found[3].partition(".")[2])
    return f"{found[1]}{found[2]} \u00b1{max(value - low, high - value):.{places}f}"


def _widths(cells: list[list[str]]) -> list[int]:
    """Measure each column, if heads and words fold at their spaces and estimates stay whole."""
    return [
        max(
            len(part)
            for cell in column
            for part in ([cell] if _WHOLE.search(cell) else cell.split(" "))
        )
        for column in zip(*cells, strict=True)
    ]


def _least_width(cells: list[list[str]]) -> int:
    return sum(width + 2 for width in _widths(cells))


def _table(cells: list[list[str]], room: int) -> Table:
    """Lay out a table. By itself, rich would cut words and estimates in two."""
    widths, spare = _widths(cells), room - _least_width(cells)
    wanted = [
        max(map(len, column)) - w
        for column, w in zip(zip(*cells, strict=True), widths, strict=True)
    ]
    for index in sorted(range(len(widths)), key=wanted.__getitem__):
        widths[index] += (more := max(min(wanted[index], spare), 0))
        spare -= more
    head, *rows = cells
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, padding=(0, 1, 0, 0))
    for index, title in enumerate(head):
        width = widths[index] if spare >= 0 else None
        table.add_column(title, justify="right" if index else "left", overflow="fold", width=width)
    for row in rows:
        table.add_row(*row)
    return table
