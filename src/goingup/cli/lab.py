"""The commands of the lab."""

import click


@click.group()
def lab() -> None:
    """Measure the games, house rules, powers and bots."""
