"""The commands that look after a server's stored tables: tables and prune."""

from __future__ import annotations

import re
import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING

import click

from goingup.cli.serving import data_errors, data_option
from goingup.support.numbers import typed_number
from goingup.support.text import plural, printable, quote

if TYPE_CHECKING:
    from goingup.storage.sqlite.pruning import ListedTable

DAYS_IN = {"": 1, "d": 1, "day": 1, "w": 7, "week": 7, "month": 30, "y": 365, "year": 365}
ROW = "{:6}  {:16}  {:16}  {:>8}  {:10}  {}"


def _show(tables: list[ListedTable]) -> None:
    click.echo(ROW.format("code", "last changed", "game", "finished", "state", "people"))
    for table in tables:
        changed = time.strftime("%Y-%m-%d %H:%M", time.localtime(table.updated))
        people = ", ".join(table.people)
        row = ROW.format(table.code, changed, table.game, table.finished_games, table.state, people)
        click.echo(printable(row).rstrip())


def _count(tables: list[ListedTable]) -> str:
    games = sum(table.finished_games for table in tables)
    return f"{plural(len(tables), 'table')} with {plural(games, 'finished game')}"


def _days(typed: str) -> int:
    parts = re.fullmatch(r"(.*\d)\s*([a-z]*)", typed.strip().lower())
    unit = parts and (parts[2].removesuffix("s") or parts[2])
    if not parts or unit not in DAYS_IN:
        raise click.UsageError(f"--older-than must be like 90d, 12w or 1y, not {quote(typed)}.")
    return typed_number(parts[1], "--older-than", 1, 100_000) * DAYS_IN[unit]


def _codes(typed: tuple[str, ...]) -> set[str]:
    """Read codes, also as the page shows them ("BCD FGH"), between commas, or in tables' links."""
    from goingup.table.registry import read_code

    text = re.sub(r"\S*#(?:(?:seat|watch|look)/)?([^\s/]*)\S*", r"\1", " ".join(typed)).upper()
    text = re.sub(r"\b(\w{3})[ -](\w{3})\b", r"\1\2", text)
    return {read_code(word) or word for word in re.split(r"[\s,;]+", text) if word}


@click.command()
@data_option
def tables(data: Path) -> None:
    """List the tables that the server has stored, even while it runs.

    Lessons and puzzles are left out.
    """
    from goingup.storage.sqlite.pruning import list_tables

    with data_errors():
        found = [each for each in list_tables(data) if each.state not in ("lesson", "puzzle")]
    if found:
        _show(found)
    click.echo(f"{_count(found)} in {data}.")


@click.command()
@click.argument("codes", nargs=-1)
@click.option("--older-than", metavar="AGE", help="Those unchanged for so long: 90d, 12w or 1y.")
@click.option("--yes", is_flag=True, help="Delete them without asking.")
@data_option
def prune(codes: tuple[str, ...], older_than: str | None, yes: bool, data: Path) -> None:
    """Delete tables and their games, by their CODES or by age, even while the server runs.

    It shows what would go, and asks first.
    """
    from goingup.storage.sqlite.pruning import delete_tables, erase_traces, list_tables

    named = _codes(codes)
    if bool(named) == (older_than is not None):
        raise click.UsageError("Give either the tables' codes or an age, as in --older-than 90d.")
    with data_errors():
        if older_than is None:
            chosen = list_tables(data, codes=named)
        else:
            chosen = list_tables(data, unchanged_since=time.time() - _days(older_than) * 86_400)
    if unknown := sorted(named - {table.code for table in chosen}):
        raise click.ClickException(f"There is no table {quote(unknown[0])}. Nothing was deleted.")
    if not chosen:
        click.echo("No table is that old.")
        return
    _show(chosen)
    if not (yes or sys.stdin.isatty()):
        click.echo(f"Nothing was deleted. To delete {_count(chosen)}, add --yes.")
    elif not (yes or click.confirm(f"Delete {_count(chosen)} for good?")):
        click.echo("Nothing was deleted.")
    else:
        with data_errors():
            kept = {table.code for table in delete_tables(data, chosen)}
        for code in sorted(kept):
            click.echo(f"{code} was used just now, and so was kept.")
        click.echo(f"Deleted {_count([each for each in chosen if each.code not in kept])}.")
        with data_errors():
            for warning in erase_traces(data):
                click.echo(warning)
