import json

import pytest
from helpers import goingup, position

from goingup.bots.puzzles.collection import shipped
from goingup.bots.puzzles.proof import NotAPuzzleError, Proof, PuzzleState
from goingup.formats.position import read_position
from goingup.lab.puzzles.grading import puzzle_from


def needed(start):
    return Proof().turns_needed(PuzzleState(read_position(start)[1], 3))


def test_an_extra_turn_is_a_turn_and_a_power_is_not():
    assert needed(position("eleventh-floor", "P2 S1|S2", "R5", direction_cards=[3, 0])) == 2
    assert needed(position("eleventh-floor", "P9|S2", "R5", direction_cards=[1, 0])) == 1


def test_it_is_lost_if_another_can_go_out_first():
    assert needed(position("elevator", "6S 9C|7H 7D", "5H", stock="3D 4D 2D")) == 2
    assert needed(position("elevator", "6S 9C|10H", "5H", stock="3D 4D 2D")) > 3


def test_the_order_of_the_stock_decides():
    stocks = ("6S 3D 4D", "3D 6S 4D")
    starts = [position("elevator", "6H|2C 3C", "KS", stock=each, last_player=1) for each in stocks]
    assert [needed(start) for start in starts] == [2, 3]


def test_the_last_card_may_be_given_away_after_the_last_turn():
    assert needed(position("elevator", "3H|2C 3C", "KS", last_player=1)) == 1


def test_a_scatter_is_searched_only_where_its_shuffle_cannot_matter():
    assert needed(position("eleventh-floor", "R1 R2|S1", "R5", direction_cards=[5, 0])) == 1
    with pytest.raises(NotAPuzzleError):
        needed(position("eleventh-floor", "R1 R2|S1|S2", "R5", direction_cards=[5, 0, 0]))


def test_what_greedy_solves_is_no_puzzle_and_a_chain_is():
    assert puzzle_from(position("eleventh-floor", "P9|S2", "R5", direction_cards=[1, 0])) is None
    chain = puzzle_from(position("eleventh-floor", "P9|S2", "R5 S3", direction_cards=[3, 0]))
    assert (chain.turns, sorted(chain.line)) == (1, ["bury", "flip", "play P9"])


def test_shipped_puzzles_have_the_id_grade_and_size_that_the_lab_gives():
    sample = list(shipped().values())[::15]
    assert [puzzle_from(puzzle.position) for puzzle in sample] == sample


def test_the_command_repeats_for_a_seed_and_keeps_as_many_as_asked(lab):
    line = "puzzles eleventh-floor --games 12 --most 2 --seed"
    printed = lab(line, 1)
    assert printed == lab(line, 1) != lab(line, 2)
    games = [json.loads(each)["position"]["game"] for each in printed.splitlines()]
    assert games == ["eleventh-floor"] * 2


@pytest.mark.parametrize(
    ("words", "said"), [("", "Name a game"), ("elevator --most 0", "--most must be")]
)
def test_bad_input_is_explained(words, said):
    done = goingup("lab", "puzzles", *words.split())
    assert done.returncode
    assert said in done.stderr
    assert "Traceback" not in done.stderr
