"""The command that builds the site, and the check on one that is to be served."""

from pathlib import Path

import click
import platformdirs

from goingup.support.errors import FormatError
from goingup.support.paths import user_path


def site_cache() -> Path:
    return platformdirs.user_cache_path("goingup", appauthor=False) / "site"


def _read_url(option: str, typed: str | None) -> str | None:
    from goingup.server.addresses import read_public_url

    try:
        return read_public_url(typed) if typed is not None else None
    except FormatError:
        wanted = f"{option} needs an address such as https://cards.example.org/"
        raise click.ClickException(wanted) from None


@click.command()
@click.argument("folder", type=user_path, metavar="DIR")
@click.option("--public-url", metavar="URL", help="The site's address, for a link's picture.")
@click.option("--server", metavar="URL", help="A server to link to, for playing with friends.")
def site(folder: Path, public_url: str | None, server: str | None) -> None:
    """Write to DIR a site that plays in the browser, offline too, from any static host."""
    from goingup.device.building.site import build_site
    from goingup.device.building.tools import BuildError

    site_url, server_url = _read_url("--public-url", public_url), _read_url("--server", server)
    try:
        build_site(folder, site_url, server_url, site_cache(), click.echo)
    except BuildError as error:
        if error.output:
            click.echo(error.output, err=True)
        raise click.ClickException(str(error)) from None
    except OSError as error:
        where = error.filename or folder
        raise click.ClickException(f"Cannot write {where}: {error.strerror}.") from None
    click.echo(f"The site is in {folder}. Put it on any static host with HTTPS.")


def check_site(folder: Path) -> None:
    from goingup.device.building.folder import read_marker
    from goingup.device.building.sources import source_version

    command = f"{click.get_current_context().find_root().info_name} site {folder}"
    marker = read_marker(folder)
    if marker is None or not (folder / "index.html").is_file():
        raise click.ClickException(f"There is no built site in {folder}. Build one with: {command}")
    if marker.source != source_version():
        click.echo(
            f"The site is from another version of Going Up. Build it again: {command}", err=True
        )
