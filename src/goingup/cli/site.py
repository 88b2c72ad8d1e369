"""The command that builds the site, and the check on one that is to be served."""

from pathlib import Path
from urllib.parse import urlsplit

import click
import platformdirs

from goingup.support.errors import FormatError
from goingup.support.paths import user_path

PUBLIC_RELAYS = (
    "wss://broker.emqx.io:8084/mqtt",
    "wss://broker.hivemq.com:8884/mqtt",
    "wss://test.mosquitto.org:8081",
)


def site_cache() -> Path:
    return platformdirs.user_cache_path("goingup", appauthor=False) / "site"


def _read_url(option: str, typed: str | None) -> str | None:
    from goingup.server.addresses import read_public_url

    try:
        return read_public_url(typed) if typed is not None else None
    except FormatError:
        wanted = f"{option} needs an address such as https://cards.example.org/"
        raise click.ClickException(wanted) from None


def read_relays(typed: tuple[str, ...]) -> list[str]:
    """Return the brokers that the --relay options name."""
    if not typed:
        return list(PUBLIC_RELAYS)
    if any(each.strip().lower() == "none" for each in typed):
        if len(typed) > 1:
            raise click.ClickException("--relay none cannot go with another --relay.")
        return []
    return list(dict.fromkeys(map(_read_relay, typed)))


def _read_relay(typed: str) -> str:
    wanted = f"--relay needs none or an address such as wss://mqtt.example.org/, not {typed!r}."
    try:
        address = urlsplit(typed.strip())
        whole = address.scheme in ("ws", "wss") and address.hostname and address.port != 0
    except ValueError:
        raise click.ClickException(wanted) from None
    if not whole or len(typed.replace(",", " ").split()) > 1:
        raise click.ClickException(wanted)
    if address.scheme == "ws" and address.hostname not in ("localhost", "127.0.0.1", "::1"):
        raise click.ClickException(
            f"--relay needs wss:// for {address.hostname}: a page on HTTPS cannot reach ws://."
        )
    return address.geturl()


@click.command()
@click.argument("folder", type=user_path, metavar="DIR")
@click.option("--public-url", metavar="URL", help="The site's address, for a link's picture.")
@click.option("--server", metavar="URL", help="A server to link to, for playing with friends.")
@click.option(
    "--relay",
    metavar="URL",
    multiple=True,
    help="An MQTT broker through which friends reach a table on a phone, or none. "
    "Give it once for each. The default is three public ones.",
)
def site(folder: Path, public_url: str | None, server: str | None, relay: tuple[str, ...]) -> None:
    """Write to DIR a site that plays in the browser, offline too, from any static host."""
    from goingup.device.building.site import build_site
    from goingup.device.building.tools import BuildError

    site_url, server_url = _read_url("--public-url", public_url), _read_url("--server", server)
    relays = read_relays(relay)
    try:
        build_site(folder, site_url, server_url, relays, site_cache(), click.echo)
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
