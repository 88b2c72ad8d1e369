"""The commands of the terminal: play, replay and rules."""

from pathlib import Path

import click

from goingup.cli.arguments import (
    game_argument,
    players_option,
    read_game,
    read_settings,
    set_option,
    split_list,
)
from goingup.game.errors import FormatError
from goingup.game.options import OPTIONS, TITLES, USUAL_PLAYERS, Rules

_FILE = click.Path(path_type=Path, readable=False)


@click.command()
@game_argument
@players_option
@click.option("--seats", metavar="LIST", help="human, greedy or random for each seat, with commas.")
@click.option("--names", metavar="LIST", default="", help="The humans' names, with commas.")
@click.option("--seed", type=int, metavar="N", help="Repeat the same deals and bot moves.")
@set_option
@click.option("--save", type=_FILE, metavar="FILE", help="Keep the game in this file as you play.")
@click.option("--resume", type=_FILE, metavar="FILE", help="Go on from a record or a position.")
def play(
    game: tuple[str, ...],
    players: int | None,
    seats: str | None,
    names: str,
    seed: int | None,
    settings: tuple[str, ...],
    save: Path | None,
    resume: Path | None,
) -> int:
    """Play elevator, eleventh-floor or elevator-buttons in the terminal."""
    from goingup.table.series import Series
    from goingup.terminal.play import Play
    from goingup.terminal.saving import SaveFile
    from goingup.terminal.sitting import Sitting, name_seats, open_file, read_seats, usual_seats

    kinds = None if seats is None else read_seats(split_list(seats))
    people = split_list(names, "[,;]")
    resumed = ""
    if resume:
        opened = open_file(resume, seed)
        sitting, resumed = opened.sitting, opened.text
        _check_resumed(sitting.series.rules, game, players, settings)
    else:
        name = read_game(game)
        if players is None:
            players = max(USUAL_PLAYERS[name], len(people)) if kinds is None else len(kinds)
        series = Series(Rules(name, players, read_settings(name, settings)))
        usual = usual_seats(players)
        usual[: len(people)] = ["human"] * min(len(people), players)
        sitting = Sitting(series.deal(seed), series, usual, name_seats(usual))
    if kinds is not None and len(kinds) != len(sitting.seats):
        raise FormatError(f"--seats names {len(kinds)} seats for {len(sitting.seats)} players.")
    if people or kinds not in (None, sitting.seats):
        sitting.seats = kinds or sitting.seats
        sitting.names = name_seats(sitting.seats, people)
    file = None
    if save:
        file = SaveFile(save, resumed)
        file.begin(sitting.text())
    elif resume and resumed:
        file = SaveFile(resume, resumed)
    return Play(sitting, seed, file).run()


def _check_resumed(
    saved: Rules, game: tuple[str, ...], players: int | None, settings: tuple[str, ...]
) -> None:
    """The command that started a game may be repeated with --resume, but cannot change it."""
    if (game and read_game(game) != saved.game) or players not in (None, saved.players):
        raise FormatError(f"The saved game is {TITLES[saved.game]} for {saved.players} players.")
    asked = Rules(saved.game, saved.players, saved.options() | read_settings(saved.game, settings))
    if asked.options() != saved.options():
        raise FormatError("--set cannot change the rules of a game that has begun.")


@click.command()
@click.argument("file", type=_FILE)
def replay(file: Path) -> None:
    """Tell a saved game move by move, with the hands open if it is over."""
    from goingup.terminal.replay import show_replay
    from goingup.terminal.sitting import open_file

    show_replay(open_file(file))


@click.command()
@game_argument
@players_option
@set_option
def rules(game: tuple[str, ...], players: int | None, settings: tuple[str, ...]) -> None:
    """Show a game's rules and options."""
    from goingup.terminal.screen import Screen

    name = read_game(game)
    count = USUAL_PLAYERS[name] if players is None else players
    chosen = Rules(name, count, read_settings(name, settings))
    screen = Screen()
    screen.rules(chosen)
    screen.say(f"\nOptions for --set, with {count} players", "bold")
    rows = []
    for key, value in chosen.options().items():
        option = OPTIONS[name][key]
        if isinstance(value, bool):
            value = "on" if value else "off"
        elif isinstance(value, list):
            value = ",".join(map(str, value))
        choices = "; ".join(f"{choice}: {meaning}" for choice, meaning in option.choices.items())
        rows.append((f"{key}={value}", f"{option.label} ({choices})" if choices else option.label))
    screen.columns(rows)
