"""The commands for those who write bots: join and analyse."""

import signal
from pathlib import Path

import click

from goingup.cli.serving import USUAL_PORT
from goingup.support.paths import user_path


@click.command()
@click.argument("link", nargs=-1, required=True, metavar="LINK")
@click.option("--bot", required=True, metavar="BOT", help="FILE.py:FUNCTION, or a built-in bot.")
@click.option("--name", metavar="NAME", help="Its name at the table. The default is its file's.")
@click.option("--games", type=click.IntRange(1), metavar="N", help="Stop after so many games.")
@click.option(
    "--server",
    metavar="URL",
    default=f"http://127.0.0.1:{USUAL_PORT}/",
    show_default=True,
    help="Where the table is, if LINK is only a code.",
)
def join(link: tuple[str, ...], bot: str, name: str | None, games: int | None, server: str) -> None:
    """Seat a bot at a live table, by its invite link, its code or a private link."""
    from goingup.bots.loading import names_a_file
    from goingup.support.names import LONGEST_NAME, clean_name
    from goingup.terminal.join import BotClient
    from goingup.terminal.links import read_link
    from goingup.terminal.opponents import Opponent

    table = read_link(" ".join(link), server)
    player = Opponent(bot, repeatable=False)  # a bot that cannot be loaded must take no seat
    if name is None:
        stem = Path(bot.rpartition(":")[0].strip()).stem if names_a_file(bot) else bot
        name = stem[:LONGEST_NAME]
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it steps aside then too
    BotClient(table, player, clean_name(name), games).run()


@click.command()
@click.argument("file", type=user_path)
@click.option(
    "--move",
    type=int,
    metavar="N",
    help="In a record, the choice at this move, as replay numbers them. The default is the next.",
)
@click.option("--simulations", type=int, metavar="N", help="The budget, for all moves together.")
@click.option("--seconds", type=float, metavar="S", help="A budget in time, which does not repeat.")
@click.option("--seed", type=int, default=0, metavar="N", help="Another sample. The default is 0.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON in place of a table.")
def analyse(
    file: Path,
    move: int | None,
    simulations: int | None,
    seconds: float | None,
    seed: int,
    as_json: bool,
) -> None:
    """Give each move's chance of winning, in a position or at a move of a record."""
    import json
    import random

    from goingup.terminal.analyse import MoveAnalysis, choice_in

    analysis = MoveAnalysis(choice_in(file, move), random.Random(seed), simulations, seconds)
    if as_json:
        click.echo(json.dumps(analysis.to_dict(), indent=2))
    else:
        analysis.show()
