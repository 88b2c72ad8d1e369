"""The `goingup` command. Each command imports its heavy parts only when it runs."""

import io
import os
import sys

import click

from goingup.cli.authoring import analyse, join
from goingup.cli.lab import lab
from goingup.cli.playing import play, replay, rules
from goingup.cli.serving import backup, serve
from goingup.cli.site import site
from goingup.cli.tables import prune, tables
from goingup.rules import hand
from goingup.support.errors import FormatError
from goingup.support.text import printable


def _show_version(context: click.Context, _: click.Parameter, wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        build = "pure Python" if hand.__file__.endswith(".py") else "compiled"
        click.echo(f"goingup {version('goingup')} ({build})")
        context.exit()


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_show_version,
    help="Show the version, and whether the compiled build runs.",
)
def goingup() -> None:
    """Play and study Elevator, Eleventh Floor and Elevator Buttons.

    With no command, it starts the browser table.
    """


for command in (serve, backup, tables, prune, site, play, replay, analyse, join, rules, lab):
    goingup.add_command(command)


_SERVE_FLAGS = [flag for option in serve.params for flag in option.opts]


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a console without Unicode
    try:
        name = os.environ.get("GOINGUP_COMMAND", "goingup")
        arguments = sys.argv[1:]
        if not arguments or arguments[0].partition("=")[0] in _SERVE_FLAGS:
            arguments.insert(0, "serve")
        sys.exit(goingup.main(arguments, prog_name=name, standalone_mode=False))
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        sys.exit(error.exit_code)
    except click.ClickException as error:
        _fail(error.format_message(), error.exit_code)
    except FormatError as error:
        _fail(str(error), 1)
    except click.Abort:
        sys.exit(130)


def _fail(message: str, status: int) -> None:
    click.echo(f"goingup: {printable(message)}", err=True)
    sys.exit(status)
