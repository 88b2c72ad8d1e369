"""Hints, reviews, rule files and users' bots at the terminal."""

import json
import re

import pytest
from helpers import GAMES, ROOT, goingup, position

from goingup import Game

EXAMPLE = f"{ROOT / 'examples' / 'ten_line_bot.py'}:choose"


@pytest.fixture
def puzzle(tmp_path):
    path = tmp_path / "puzzle.json"
    path.write_text(json.dumps(position("elevator", "6S 6H|KD KC|4C 4D", "5H", stock="2C 2D 3C")))
    return path


def test_a_hint_and_turning_it_off(puzzle):
    out = goingup("play", "--resume", puzzle, typed="Hint\n", cwd=puzzle.parent).stdout
    assert re.search(r"a sure win +play 6S 6H: empties your hand", out)
    assert re.search(r"\d+% +play 6S: ", out)
    assert not re.search("KD|KC|K♦|K♣", out)
    out = goingup(
        "play", "--resume", puzzle, "--no-hints", typed="hint\n", cwd=puzzle.parent
    ).stdout
    assert "Hints are off" in out
    assert "sure win" not in out
    assert out.rstrip().endswith("--no-hints")


def test_a_review_after_the_game_and_of_its_record(puzzle):
    arguments = ("--resume", puzzle, "--save", "a.json", "--seats", "human,greedy,greedy")
    live = goingup("play", *arguments, typed="6S\nreview\nno\n", cwd=puzzle.parent).stdout
    saved = goingup("replay", "a.json", "--review", cwd=puzzle.parent).stdout
    for out in (live, saved):
        assert re.search(r"1/1 [█░]{20} +\d+%  move 1: play 6S \?", out)
        said = " ".join(out.split())
        assert "That misses going out this very turn. Better was play 6S 6H (a sure win)" in said
        assert "which empties your hand. With few cards left, plan" in said
    analysed = goingup("analyse", "a.json", "--move", 1, cwd=puzzle.parent).stdout
    verdict = re.search(r"Move 1 (play 6S \(.*the first\.)", said)[1]
    assert f"The review finds a mistake: {verdict}" in " ".join(analysed.split())
    out = goingup("replay", "a.json", "--seat", "bellhop", cwd=puzzle.parent).stdout
    assert "Review of Bellhop's 1 move" in out
    assert "No move was a clear mistake." in out


def test_a_rule_file_sets_up_the_game_and_the_command_line_overrides_it(tmp_path):
    (tmp_path / "r.toml").write_text(
        "game = 'eleventh-floor'\nplayers = 4\nbonus_sum = 9\nparty = on"
    )
    out = goingup("rules", "--rules", "r.toml", "--set", "party=off", cwd=tmp_path).stdout
    assert all(text in out for text in ("with 4 players", "bonus_sum=9", "party=off"))
    goingup("play", "--rules", "r.toml", "--save", "a.json", cwd=tmp_path)
    view = Game.from_record((tmp_path / "a.json").read_text()).view(None)
    assert (view.players, view.options["bonus_sum"], view.options["party"]) == (4, 9, True)
    assert goingup("play", "--rules", "r.toml", "--resume", "a.json", cwd=tmp_path).returncode == 0
    assert (
        "is for Eleventh Floor"
        in goingup("play", "elevator", "--rules", tmp_path / "r.toml").stderr
    )


@pytest.mark.parametrize("game", GAMES)
def test_the_example_bot_plays_every_game(game):
    done = goingup("play", game, "--seats", f"{EXAMPLE}, smart", "--seed", 1)
    assert (done.returncode, done.stderr) == (0, "")
    assert "Places" in done.stdout


def test_a_save_never_loads_a_bot(tmp_path):
    (tmp_path / "my bot.py").write_text(
        "print('LOADED')\ndef choose(view, rng): return view.legal_moves[0]"
    )
    seats = ("--seats", "human,my bot.py:choose")
    out = goingup("play", "elevator", *seats, "--save", "a.json", cwd=tmp_path).stdout
    assert "LOADED" in out
    assert "--resume a.json --seats 'human,my bot.py:choose'" in out.replace('"', "'")
    record = json.loads((tmp_path / "a.json").read_text())
    assert record["table"]["seats"] == ["human", "smart"]
    record["table"]["seats"][1] = "my bot.py:choose"
    (tmp_path / "a.json").write_text(json.dumps(record))
    done = goingup("play", "--resume", "a.json", cwd=tmp_path)
    assert "is not a kind of player" in done.stderr
    assert "LOADED" not in done.stdout


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("1 / 0", "failed: ZeroDivisionError at line 1"),
        ("None", "must return a move, not null"),
        ("'play KD 6S'", "made an illegal move (not-held)"),
    ],
)
def test_a_faulty_bot_gets_one_line_and_the_game_is_saved(body, cause, puzzle):
    (puzzle.parent / "bot.py").write_text(f"def choose(view, rng): return {body}")
    seats = ("--seats", "bot.py:choose,human,smart")
    done = goingup("play", "--resume", puzzle, *seats, cwd=puzzle.parent)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert cause in done.stderr
    assert "Saved. To go on" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["replay", "puzzle.json", "--review"], "only when it is over"),
        (["replay", "puzzle.json", "--seat", "7"], "from 0 to 2"),
        (["play", "elevator", "--seats", "human,none.py:choose"], "cannot be read"),
        (["rules", "--rules", "none.toml"], "cannot be read"),
    ],
)
def test_a_mistake_gets_one_line(arguments, cause, puzzle):
    done = goingup(*arguments, cwd=puzzle.parent)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert cause in done.stderr
