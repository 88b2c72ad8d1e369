import json
import random

import pytest
from helpers import LAST_CARD, SAMPLES, goingup, position

from goingup import FormatError, Game
from goingup.terminal.analyse import MoveAnalysis, choice_in

RECORD = SAMPLES / "record-1-elevator.json"


def saved(folder, start):
    path = folder / "position.json"
    path.write_text(json.dumps(start))
    return path


def studied(path, move=None, simulations=60):
    return MoveAnalysis(choice_in(path, move), random.Random(0), simulations, None).to_dict()


def test_the_command_gives_every_move_in_a_table_or_json_and_writes_nothing(tmp_path):
    start = position("elevator", "6S 6C 6H|KD 2C|KH 3C", "5H", stock="4C")
    path = saved(tmp_path, start)
    before = path.read_bytes()
    done, table = (
        goingup("analyse", path.name, "--simulations", 60, *flags, cwd=tmp_path)
        for flags in (["--json"], [])
    )
    found = json.loads(done.stdout)
    moves = {each["move"]: each for each in found["moves"]}
    assert set(moves) == set(map(str, Game.from_position(start).legal_moves))
    assert found["legal_moves"] == len(found["moves"]) == 6
    assert (found["moves"][0]["move"], found["moves"][0]["chance"]) == ("play 6C 6H 6S", 1)
    assert moves["play 6C"]["chance"] == moves["play 6S"]["chance"]
    assert all(f" {move}: " in table.stdout for move in moves)
    assert "KD" not in table.stdout
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], before)


def test_a_records_move_is_judged_from_before_it_was_made():
    moves = json.loads(RECORD.read_text())["moves"]
    for number in (1, len(moves)):
        found = studied(RECORD, number)
        assert (found["number"], found["played"]) == (number, moves[number - 1])
        assert found["played"] in [each["move"] for each in found["moves"]]


def test_a_finished_game_needs_a_move_and_an_unfinished_one_has_its_next(tmp_path):
    game, path = Game.from_position(LAST_CARD), tmp_path / "game.json"
    game.play("6S")
    path.write_text(game.record())
    with pytest.raises(FormatError, match="Choose a move with --move, from 1 to 1"):
        choice_in(path, None)
    assert studied(RECORD)["number"] == len(json.loads(RECORD.read_text())["moves"]) + 1


def test_hidden_cards_change_nothing(tmp_path):
    one, other = (
        studied(saved(tmp_path, position("elevator", f"6S 9C 9D|{rest}", "5H")))
        for rest in ("JK AH|2C 3C", "2D 3D|4S 4H")
    )
    assert one == other


def test_past_the_limit_it_says_how_many_moves_are_left_out(tmp_path, capsys):
    rocks = " ".join(f"R{rank}" for rank in range(1, 9))
    path = saved(tmp_path, position("buttons", f"{rocks} P1|P2|P3", options={"turn_limit": 2}))
    MoveAnalysis(choice_in(path, None), random.Random(0), 100, None).show()
    assert "Left out: 156 of 256 legal moves." in capsys.readouterr().out


@pytest.mark.parametrize(
    ("path", "move", "said"),
    [
        (RECORD, 0, "--move must be a whole number from 1 to"),
        (RECORD, 999, "--move must be"),
        (SAMPLES / "position-elevator.json", 4, "leave --move out"),
        (SAMPLES / "missing.json", None, "cannot be read"),
    ],
)
def test_a_moment_that_is_not_there_is_refused(path, move, said):
    with pytest.raises(FormatError, match=said):
        choice_in(path, move)
