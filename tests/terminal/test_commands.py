import json
import os
import re
import shutil
import signal
import subprocess
from pathlib import Path

import pytest
from helpers import COMMAND, GAMES, SAMPLES, goingup, position
from rich.console import Console

from goingup import Game
from goingup.storage.sqlite.database import FILE_NAME
from goingup.terminal.saving import SaveFile
from goingup.terminal.screen import Screen

# Tries each card in turn, and then passes: enough to finish any game without reading the screen.
EVERY_CARD = {
    "elevator": [f"{rank}{suit}" for rank in [*range(2, 11), *"JQKA"] for suit in "CDSH"] + ["JK"],
    "pilatch": [f"{suit}{rank}" for suit in "RPS" for rank in range(1, 11)],
}


def puzzle(folder, hands="6S 9D|2C 3C|4C 4D", pile="5H", game="elevator"):
    path = folder / "puzzle.json"
    path.write_text(json.dumps(position(game, hands, pile)))
    return path


@pytest.mark.parametrize("game", GAMES)
def test_a_person_plays_to_the_end_and_is_offered_the_next_game(game, tmp_path):
    round_ = [*EVERY_CARD.get(game, EVERY_CARD["pilatch"]), "pass"]
    typed = "\n".join([*round_ * 40, "no", ""])
    done = goingup("play", game, "--seed", 1, typed=typed, cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    for text in ("Your hand", "You played", "Places", "Play the next game?"):
        assert text in done.stdout
    assert list(tmp_path.iterdir()) == []


def test_with_no_human_it_plays_itself_and_a_seed_repeats():
    runs = [
        goingup("play", "Eleventh", "Floor", "--seats", "Greedy, random", "--seed", 0) for _ in "ab"
    ]
    assert "Places" in runs[0].stdout
    assert runs[0].stdout == runs[1].stdout


def test_the_table_help_rules_and_a_refusal(tmp_path):
    typed = "help\nRULES\n9d\nquit\n"
    out = goingup("play", "--resume", puzzle(tmp_path), typed=typed, cwd=tmp_path).stdout
    for text in (
        "going up",
        "5♥",
        "6♠ 9♦",
        "2 Porter: 2 cards",
        "Play a black card higher than 5.",
    ):
        assert text in out
    for text in ("play a Joker", "Daniel Manship", "your first card must be black"):
        assert text in out
    assert not re.search("2♣|3♣|4♣|\x1b", out)


def test_the_words_that_people_try_at_the_prompt(tmp_path):
    start = puzzle(tmp_path, pile="JK 8S 5H")
    typed = "moves\nShow pile\nundo\nhlep\nxyzzy\n"
    out = goingup("play", "--resume", start, typed=typed, cwd=tmp_path).stdout
    assert [answer.strip() for answer in out.split("> ")[1:-1]] == [
        "You may: play 6S, pass.",
        "JK 8♠ 5♥ (bottom card first)",
        "A move cannot be taken back once it is made.",
        '"hlep" is not a move or a card. Did you mean help?',
        '"xyzzy" is not a move or a card. Type help for both.',
    ]


def test_a_console_without_unicode(tmp_path):
    arguments = (
        "play",
        "--resume",
        puzzle(tmp_path),
        "--names",
        "Zoë",
        "--seats",
        "human,human,greedy",
    )
    done = goingup(*arguments, typed="\n6♠\n", cwd=tmp_path, PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr) == (0, "")
    assert "6S 9D" in done.stdout
    assert done.stdout.isascii()


def test_no_color_is_honoured(tmp_path):
    arguments = {"cwd": tmp_path, "FORCE_COLOR": "1", "TERM": "xterm"}
    assert "31m" in goingup("play", "--resume", puzzle(tmp_path), **arguments).stdout
    assert (
        "31m" not in goingup("play", "--resume", puzzle(tmp_path), NO_COLOR="1", **arguments).stdout
    )


def test_humans_share_a_keyboard_with_a_screen_between_turns(tmp_path):
    arguments = ("--seats", "human,human,greedy", "--names", "Ann,Bo")
    out = goingup(
        "play", "--resume", puzzle(tmp_path), *arguments, typed="\n6\n\n", cwd=tmp_path
    ).stdout
    before, anns, bos = out.split("Pass the keyboard to")
    assert "9♦" in anns
    assert "9♦" not in before + bos
    assert "2♣ 3♣" in bos
    assert "2♣" not in before + anns


@pytest.mark.skipif(os.name == "nt", reason="The stand-in for cls is a POSIX script.")
def test_the_classic_windows_console_is_cleared_by_its_own_command(tmp_path, monkeypatch, capfd):
    (cls := tmp_path / "cls").write_text("#!/bin/sh\necho cleared")
    cls.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("TERM", "")
    screen = Screen()
    screen.console = Console(force_terminal=True, legacy_windows=True)
    screen.wipe()
    assert capfd.readouterr().out == "cleared\n"


def test_every_path_may_start_with_a_tilde(tmp_path):
    (home := tmp_path / "home").mkdir()
    (home / "rules.toml").write_text("game = elevator")
    (home / "bot.py").write_text("def choose(view, rng): return view.legal_moves[0]")
    (home / "data").mkdir()
    shutil.copy(SAMPLES / "database-1.sqlite3", home / "data" / FILE_NAME)
    for line in (
        "play --rules ~/rules.toml --save ~/a.json --seats human,~/bot.py:choose",
        "play --resume ~/a.json --save ~draft.json",
        "replay ~/a.json",
        "lab arena --rules ~/rules.toml --games 4 --workers 1 --csv ~/a.csv",
        "backup ~/copy.db --data ~/data",
    ):
        done = goingup(*line.split(), cwd=tmp_path, HOME=str(home), USERPROFILE=str(home))
        assert done.returncode == 0, done.stderr
    assert {"a.json", "a.csv", "copy.db"} < {path.name for path in home.iterdir()}
    assert sorted(path.name for path in tmp_path.iterdir()) == ["home", "~draft.json"]


def test_a_save_that_another_program_holds_open_goes_on_beside_it(tmp_path, monkeypatch):
    file = SaveFile(tmp_path / "game.json")
    file.begin("one")
    replace = Path.replace

    def as_on_windows(draft, path):
        if path.exists():
            raise PermissionError(13, "Access is denied")
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    file.save("two")
    assert (file.path, file.path.read_text()) == (tmp_path / "game-2.json", "two")


def test_end_of_input_saves_and_says_how_to_resume(tmp_path):
    (tmp_path / "goingup-elevator.json").write_text("my notes")
    first = goingup("play", "elevator", "--seed", 4, "--seats", "random,human", cwd=tmp_path)
    assert "goingup play --resume goingup-elevator-2.json" in first.stdout
    assert (tmp_path / "goingup-elevator.json").read_text() == "my notes"
    second = goingup("play", "--resume", "goingup-elevator-2.json", cwd=tmp_path)
    assert second.stdout == first.stdout
    assert len(list(tmp_path.iterdir())) == 2


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process.")
def test_ctrl_c_saves(tmp_path):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "play", "elevator"], cwd=tmp_path, **pipes) as process:
        assert any(b"Your hand" in line for line in process.stdout)
        process.send_signal(signal.SIGINT)
        assert b"--resume" in process.stdout.read()
        assert (process.wait(), process.stderr.read()) == (130, b"")
    assert Game.from_record((tmp_path / "goingup-elevator.json").read_text()).to_move == 0


def test_a_series_keeps_its_tally_and_its_finished_games(tmp_path):
    start = puzzle(tmp_path, "6S|2C|3C")
    out = goingup(
        "play", "--resume", start, "--save", "s.json", typed="6\nyes\n", cwd=tmp_path
    ).stdout
    assert "Elevator, game 2" in out
    assert Game.from_record((tmp_path / "s-game1.json").read_text()).places == [1, 2, 2]
    out = goingup(
        "play", "--resume", "s.json", "--seats", "greedy,greedy,greedy", cwd=tmp_path
    ).stdout
    assert re.search(r"wins?; places 1 \d\)", out)


@pytest.mark.parametrize("existing", ["my notes", Game("elevator").record()], ids=["notes", "game"])
def test_save_never_overwrites_an_unrelated_file(existing, tmp_path):
    (path := tmp_path / "file").write_text(existing)
    done = goingup("play", "elevator", "--save", path)
    assert (done.returncode, path.read_text()) == (1, existing)
    assert "left alone" in done.stderr


def test_a_file_replaced_during_play_is_left_alone(tmp_path):
    file = SaveFile(tmp_path / "game.json")
    file.begin("one")
    file.path.write_text("my notes")
    file.save("two")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {
        "game.json": "my notes",
        "game-2.json": "two",
    }


def test_replay_opens_the_hands_only_when_the_game_is_over(tmp_path):
    goingup(
        "play", "--resume", puzzle(tmp_path, "6S|2C|3C"), "--save", "a", typed="6\n", cwd=tmp_path
    )
    out = goingup("replay", tmp_path / "a").stdout
    assert "1. Player played 6♠." in out
    assert "Bellhop holds 2♣" in out
    (tmp_path / "b").write_text(puzzle(tmp_path).read_text(), encoding="utf-16")
    out = goingup("replay", tmp_path / "b").stdout
    assert "Not finished" in out
    assert "holds" not in out


def test_a_version_1_save_resumes_for_ever(tmp_path):
    save = tmp_path / "save.json"
    save.write_bytes((SAMPLES / "record-1-terminal.json").read_bytes())
    out = goingup("play", "--resume", save).stdout
    assert "Elevator, game 2" in out
    assert "Pass the keyboard to Zoë" in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play"], "Name a game"),
        (["play", "elevater"], "Did you mean elevator?"),
        (["play", "elevator", "--set", "stp=one"], "Did you mean step?"),
        (["play", "elevator", "--set", "step=two"], "Choose from any or one"),
        (["play", "elevator", "--players", "many"], "not a valid integer"),
        (["play", "elevator", "--players", "3", "--seats", "human,greedy"], "2 seats for 3"),
        (["play", "elevator", "--seats", "human,gready"], "Did you mean greedy?"),
        (["play", "elevator", "--save", "no/such/folder"], "Cannot save"),
        (["play", "buttons", "--resume", SAMPLES / "position-elevator.json"], "saved game is"),
        (["replay", "missing.json"], "No such file"),
        (["replay", "."], "cannot be read"),
        (["replay", SAMPLES.parent / "helpers.py"], "not valid JSON"),
        (["rulez"], "No such command"),
    ],
)
def test_a_mistake_gets_one_line_and_a_failing_exit(arguments, cause, tmp_path):
    done = goingup(*arguments, cwd=tmp_path)
    assert done.returncode != 0
    assert cause in done.stderr
    assert done.stderr.count("\n") == 1


def test_rules_and_version():
    out = goingup("rules", "eleventh-floor", "--set", "bonus_sum=12").stdout
    assert "sum of 12" in out
    assert "power_costs=1,2,3,4,5" in out
    assert re.fullmatch(r"goingup \S+ \((compiled|pure Python)\)\n", goingup("--version").stdout)
