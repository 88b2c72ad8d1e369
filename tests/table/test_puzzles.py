from datetime import date, timedelta

import pytest
from helpers import has, position

from goingup.bots.puzzles import collection
from goingup.bots.puzzles.puzzle import Puzzle
from goingup.table.api import protocol
from goingup.table.refusals import RefusedError
from goingup.table.teaching import puzzles

# Flip and bury, in either order, let the Paper 9 go.
CHAIN = position("eleventh-floor", "P9|S8 P1", "R5 S3", direction_cards=[3, 0])
# The Ace follows whatever is played on the 6. Played first, it leaves the 6 nothing to follow.
CLIMB = position("elevator", "6S AC|3H KD 2C", "5H", stock="3D 4D 2D")


@pytest.fixture
def rigged(monkeypatch):
    made = {
        "chain": Puzzle("chain", 1, 1, CHAIN, ["flip", "bury", "play P9"]),
        "climb": Puzzle("climb", 2, 2, CLIMB, ["play 6S", "play AC"]),
    }
    monkeypatch.setattr(puzzles, "shipped", lambda: made)


def sit(top, puzzle, **more):
    settings = protocol.SettingsChanges(pace=0)
    wanted = protocol.NewTable(name="Ann", settings=settings, puzzle=puzzle, **more)
    code, token = top.run(top.registry.create(wanted)).values()
    return code, top.client(code, token)


@pytest.mark.parametrize("powers", [("flip", "bury"), ("bury", "flip")])
def test_any_winning_moves_are_accepted(top, rigged, powers):
    _code, ann = sit(top, "chain")
    has(ann.game["puzzle"], hands=[["P9"], ["P1", "S8"]], turns_left=1, verdict=None, start=None)
    for move in (*powers, "P9"):
        ann.move(move)
    has(ann.game["puzzle"], turns_left=0, verdict="solved")


def test_after_the_last_turn_there_is_only_another_try(top, rigged):
    _code, ann = sit(top, "chain")
    opening = ann.game["puzzle"]
    ann.move("pass")
    has(ann.game["puzzle"], turns_left=0, verdict="failed", start="flip")
    assert ann.ask("move", move="pass")["code"] == "out-of-turns"
    ann.do("deal")
    assert ann.game["puzzle"] == opening


def test_a_wrong_move_is_answered_before_it_is_called_wrong_and_a_restart_forgets_nothing(
    top, rigged
):
    code, ann = sit(top, "climb")
    assert ann.game["puzzle"]["stock"] == ["3D", "4D", "2D"]
    ann.move("AC")
    assert top.moves(code) == ["play AC", "play 3H"]
    verdicts = [frame["puzzle"]["verdict"] for frame in ann.of_type("game")]
    assert verdicts == [None, None, "refuted"]
    top.restart()
    ann = top.client(code, ann.token)
    has(ann.game["puzzle"], turns_left=1, verdict="refuted")
    ann.do("deal")
    has(ann.game["puzzle"], turns_left=2, verdict=None)
    ann.move("6S")
    assert ann.game["puzzle"]["verdict"] is None


def test_shipped_puzzles_are_won_by_their_line(top):
    for puzzle in list(collection.shipped().values())[::10]:
        _code, ann = sit(top, puzzle.id)
        for move in puzzle.line:
            assert ann.game["puzzle"]["verdict"] is None
            ann.move(move)
        assert ann.game["puzzle"]["verdict"] == "solved"
        assert puzzle.id in ann.table["puzzles"][puzzle.game][puzzle.grade - 1]


def test_a_date_gives_everybody_one_puzzle_and_half_a_year_has_no_repeat(top):
    first, second = (sit(top, "2031-02-03")[1].game["puzzle"] for _each in range(2))
    assert first == second
    days = (date(2031, 2, 3) + timedelta(days) for days in range(183))
    assert len({puzzles.find(day.isoformat()).id for day in days}) == 183


@pytest.mark.parametrize("wanted", ["", "nothing", "2031-02-30"])
def test_an_unknown_puzzle_is_refused(top, wanted):
    with pytest.raises(RefusedError, match="no such puzzle"):
        sit(top, wanted)


def test_a_puzzle_table_is_unlisted_private_and_stays_as_it_was_set(top, rigged):
    code, ann = sit(top, "chain", bots=["hard"] * 3, lesson=True)
    has(top.summary(code, ann.token), lesson=True, unfinished=False)
    has(ann.table, seats=[1, 2], house_rules=[], lesson=False)
    assert top.client(code).refused == "table-locked"
    asked = [ann.ask("abandon"), ann.ask("hint"), ann.ask("settings", locked=False)]
    assert {reply["code"] for reply in asked} == {"in-a-puzzle"}


def test_no_other_table_opens_its_hands(top):
    ann = top.client(*top.new_table(bots=["gentle"], deal=True))
    assert not any("puzzle" in frame or "puzzles" in frame for frame in ann.frames)
    assert ann.ask("clue")["code"] == "no-such-puzzle"


def test_a_clue_is_a_winning_move_in_the_position_on_the_table(top, rigged):
    _code, ann = sit(top, "chain")
    assert ann.do("clue")["move"] in ("flip", "bury")
    ann.move("flip")
    has(ann.do("clue"), move="bury", version=ann.game["version"])
    _code, ann = sit(top, "climb")
    ann.move("AC")
    assert ann.do("clue")["move"] is None


def test_clues_alone_win_a_shipped_puzzle(top):
    for puzzle in list(collection.shipped().values())[::25]:
        _code, ann = sit(top, puzzle.id)
        while ann.game["puzzle"]["verdict"] is None:
            ann.move(ann.do("clue")["move"])
        assert ann.game["puzzle"]["verdict"] == "solved"
