"""The commands of the browser table: serve and backup."""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import click
import platformdirs

from goingup.cli.site import check_site
from goingup.support.paths import user_path

USUAL_PORT = 8011
Function = TypeVar("Function", bound=Callable[..., None])


def _option(name: str, **details: Any) -> Callable[[Function], Function]:
    envvar = "GOINGUP_" + name.removeprefix("--").replace("-", "_").upper()
    return click.option(name, envvar=envvar, show_envvar=True, **details)


def data_option(command: Function) -> Function:
    return _option(
        "--data",
        type=user_path,
        metavar="DIR",
        default=lambda: platformdirs.user_data_path("goingup", appauthor=False),
        help="Where games are kept. The default is your user data folder.",
    )(command)


@contextmanager
def data_errors() -> Iterator[None]:
    from goingup.storage.sqlite.database import DataError

    try:
        yield
    except DataError as error:
        raise click.ClickException(str(error)) from None
    except PermissionError as error:
        raise click.ClickException(
            f"{error.filename} belongs to another user. Run this as the one who runs the server."
        ) from None


@click.command()
@_option("--lan", is_flag=True, help="Let phones on this network in.")
@_option("--host", metavar="H", help="The address to listen on. The default is loopback.")
@_option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="P",
    default=USUAL_PORT,
    help=f"The default is {USUAL_PORT}; 0 takes any free port.",
)
@data_option
@_option("--public-url", metavar="URL", help="The address that invites use, behind a proxy.")
@_option(
    "--password-file",
    type=user_path,
    metavar="FILE",
    help="It holds the club's password, which opening a table then needs. Or set GOINGUP_PASSWORD.",
)
@_option(
    "--push",
    metavar="EMAIL",
    help="Let players ask to be told of their turn. Push services may write to this address.",
)
@_option(
    "--push-service",
    metavar="HOST",
    multiple=True,
    help="Post alerts only there, and not to the browsers' known services.",
)
@_option("--no-browser", is_flag=True, help="Do not open the start page.")
@_option("--site", type=user_path, metavar="DIR", help="A built site to serve, for offline play.")
def serve(
    lan: bool,
    host: str | None,
    port: int,
    data: Path,
    public_url: str | None,
    password_file: Path | None,
    push: str | None,
    push_service: tuple[str, ...],
    no_browser: bool,
    site: Path | None,
) -> None:
    """Start the browser table. This is what goingup does with no command."""
    from goingup.server.addresses import read_public_url
    from goingup.server.app import Setup
    from goingup.server.password import read_password
    from goingup.server.push.settings import read_push
    from goingup.server.serve import run_server

    address = (host or "").strip() or ("0.0.0.0" if lan else "127.0.0.1")
    url = read_public_url(public_url) if public_url else None
    if site:
        check_site(site)
    password = read_password(os.environ.get("GOINGUP_PASSWORD", ""), password_file)
    setup = Setup(data, url, site, password, read_push(push, push_service))
    with data_errors():
        run_server(address, port, setup, browser=not no_browser)


@click.command()
@click.argument("file", type=user_path)
@data_option
def backup(file: Path, data: Path) -> None:
    """Copy the server's database to a new FILE, even while it runs."""
    from goingup.storage.sqlite.database import FILE_NAME, back_up

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it removes its draft
    with data_errors():
        back_up(data, file)
    click.echo(f"Backed up. To restore it, serve a new data folder that holds it as {FILE_NAME}.")
