"""The commands of the terminal: play, replay and rules."""

from pathlib import Path
from typing import NamedTuple

import click

from goingup.cli.arguments import (
    game_argument,
    players_option,
    read_game,
    read_settings,
    set_option,
    split_list,
)
from goingup.formats.games import GAMES
from goingup.formats.options import Rules, setting
from goingup.support.errors import FormatError
from goingup.support.paths import user_path
from goingup.support.text import printable

_rules_option = click.option(
    "--rules",
    "rule_file",
    type=user_path,
    metavar="FILE",
    help="A rule file, which --set overrides.",
)


class _Asked(NamedTuple):
    """What the command line and its rule file say about the rules, the command line first."""

    game: str
    players: int | None
    options: dict[str, object]


def _asked(
    game: tuple[str, ...],
    players: int | None,
    settings: tuple[str, ...],
    rule_file: Path | None,
    saved: Rules | None = None,
) -> _Asked:
    from goingup.formats.rulefile import RuleFile, open_rule_file

    file = open_rule_file(rule_file) if rule_file else RuleFile(None, None, {})
    implied = file.game or (saved.game if saved else None)
    name = implied if implied and not game else read_game(game)
    if file.game not in (None, name):
        raise FormatError(
            f"The rule file is for {GAMES[file.game].title}, not {GAMES[name].title}."
        )
    players = file.players if players is None else players
    return _Asked(name, players, file.options | read_settings(name, settings))


@click.command()
@game_argument
@players_option
@click.option(
    "--seats",
    metavar="LIST",
    help="For each seat, with commas: human, random, gentle, greedy, smart, expert or "
    "FILE.py:FUNCTION.",
)
@click.option("--names", metavar="LIST", default="", help="The humans' names, with commas.")
@click.option("--seed", type=int, metavar="N", help="Repeat the same deals and bot moves.")
@set_option
@_rules_option
@click.option("--hints/--no-hints", default=True, help="Whether hint works at the prompt.")
@click.option(
    "--save", type=user_path, metavar="FILE", help="Keep the game in this file as you play."
)
@click.option("--resume", type=user_path, metavar="FILE", help="Go on from a record or a position.")
def play(
    game: tuple[str, ...],
    players: int | None,
    seats: str | None,
    names: str,
    seed: int | None,
    settings: tuple[str, ...],
    rule_file: Path | None,
    hints: bool,
    save: Path | None,
    resume: Path | None,
) -> int:
    """Play elevator, eleventh-floor or elevator-buttons in the terminal."""
    from goingup.game.series import Series
    from goingup.terminal.play import Play
    from goingup.terminal.saving import SaveFile
    from goingup.terminal.seated_game import HUMAN, SeatedGame, name_seats, open_file, usual_seats

    kinds = None if seats is None else _read_seats(seats)
    people = split_list(names, "[,;]")
    resumed = b""
    if resume:
        opened = open_file(resume, seed)
        seated, resumed = opened.seated, opened.contents
        saved = seated.series.rules
        _check_resumed(saved, _asked(game, players, settings, rule_file, saved))
    else:
        if players is None and kinds is not None:
            players = len(kinds)
        name, players, options = _asked(game, players, settings, rule_file)
        if players is None:
            players = max(GAMES[name].usual_players, len(people))
        series = Series(Rules(name, players, options))
        usual = usual_seats(players)
        usual[: len(people)] = [HUMAN] * min(len(people), players)
        seated = SeatedGame(series.deal(seed), series, usual, name_seats(usual))
    if kinds is not None and len(kinds) != len(seated.seats):
        raise FormatError(f"--seats names {len(kinds)} seats for {len(seated.seats)} players.")
    humans = seated.humans()
    seated.seats = kinds or seated.seats
    if people or seated.humans() != humans:
        seated.names = name_seats(seated.seats, people)
    playing = Play(seated, seed, hints)  # a bot that cannot be loaded must leave no save behind
    file = None
    if save:
        file = SaveFile(save, resumed)
        file.begin(seated.text())
    elif resume and resumed:
        file = SaveFile(resume, resumed)
    return playing.run(file)


def _read_seats(typed: str) -> list[str]:
    from goingup.bots.loading import names_a_file
    from goingup.terminal.seated_game import read_seat

    parts = split_list(typed, "[,;]") if names_a_file(typed) else split_list(typed)
    return [part if names_a_file(part) else read_seat(part) for part in parts]


def _check_resumed(saved: Rules, asked: _Asked) -> None:
    """The command that started a game may be repeated with --resume, but cannot change it."""
    if asked.game != saved.game or asked.players not in (None, saved.players):
        raise FormatError(
            f"The saved game is {GAMES[saved.game].title} for {saved.players} players."
        )
    changed = Rules(saved.game, saved.players, saved.options() | asked.options)
    if changed.options() != saved.options():
        raise FormatError("--set and --rules cannot change the rules of a game that has begun.")


@click.command()
@click.argument("file", type=user_path)
@click.option("--review", is_flag=True, help="Judge the humans' moves, in a game that is over.")
@click.option("--seat", metavar="NAME", help="Review this player instead, by name or number.")
def replay(file: Path, review: bool, seat: str | None) -> None:
    """Tell a saved game move by move, with the hands open if it is over, or review it."""
    from goingup.game.stopping import as_recorded
    from goingup.terminal.coaching import show_review
    from goingup.terminal.replay import show_replay
    from goingup.terminal.screen import Screen
    from goingup.terminal.seated_game import open_file

    opened = open_file(file)
    seated = opened.seated
    seated.game = as_recorded(seated.game, opened.record)
    if seat is not None:
        show_review(Screen(), seated, seated.seat_named(seat))
    elif review:
        for each in seated.humans() or range(len(seated.seats)):
            show_review(Screen(), seated, each)
    else:
        show_replay(opened)


@click.command()
@game_argument
@players_option
@set_option
@_rules_option
@click.option("--page", type=user_path, metavar="FILE.html", help="Write them as a page to print.")
def rules(
    game: tuple[str, ...],
    players: int | None,
    settings: tuple[str, ...],
    rule_file: Path | None,
    page: Path | None,
) -> None:
    """Show a game's rules and options."""
    from goingup.terminal.screen import Screen

    name, players, options = _asked(game, players, settings, rule_file)
    count = GAMES[name].usual_players if players is None else players
    chosen = Rules(name, count, options)
    screen = Screen()
    if page:
        from goingup.cli.rules_page import write_rules_page

        write_rules_page(page, chosen)
        screen.say(f"Open {printable(str(page))} in a browser to print it.")
        return
    screen.rules(chosen)
    screen.say(f"\nOptions for --set, with {count} players", "bold")
    rows = []
    for key, value in chosen.options().items():
        option = GAMES[name].options[key]
        choices = "; ".join(f"{choice}: {meaning}" for choice, meaning in option.choices.items())
        rows.append(
            (setting(key, value), f"{option.label} ({choices})" if choices else option.label)
        )
    screen.columns(rows)
