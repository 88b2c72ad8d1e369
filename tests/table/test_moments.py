"""Which moments a move has, and who is sent them."""

from typing import get_args

import pytest
from helpers import DUEL, RICH, position

from goingup import Game
from goingup.game.game import sight_at
from goingup.rules.floor.powers import POWERS
from goingup.table.api.protocol import MomentKind
from goingup.table.moments import is_surprise, latest_moments


def elevator(hands, pile="5H", **fields):
    return position("elevator", hands, pile, **fields)


def floor(hands, pile="", **fields):
    return position("eleventh-floor", hands, pile, **fields)


BARTER, PARTY = {"barter": True}, {"party": True}
CASES = [
    (DUEL, "", ""),
    (DUEL, "6S", "landing 0"),
    (DUEL, "KC, pass", "pass 1, stuck 0"),
    (elevator("AS 3C 4C|7H 8H"), "AS", "landing 0, turn-round 0"),
    (elevator("6S 3C|7H 8H"), "6S", "landing 0, last-card 0"),
    (elevator("KS 3C 4C|7H 8H"), "KS, pass, give 7H", "hand-over 1 0, last-card 1"),
    (elevator("6S|7H"), "6S", "landing 0, win 0"),
    (floor("R1 R2 R3 R4 P1 P2|P3 P4"), "R1 R2 R3", "landing 0"),
    (floor("R1 R2 R3 R4 P1 P2|P3 P4"), "R1 R2 R3 R4", "big-set 0"),
    (floor("R5 R6 P1 P2|P3 P4"), "R5 R6", "landing 0, bonus 0"),
    (position("elevator-buttons", "R5 R6 P1 P2|P3 P4"), "R5 R6", "landing 0"),
    (floor("R5 P1 P2|P3 P4", "S5"), "R5", "landing 0, match 0, turn-round 0"),
    (floor("R5 R6 P1 P2|P3", "S4 S7"), "R5 R6", "landing 0, match 0, turn-round 0, bonus 0"),
    (floor("R5|P3 P4", "S9 S8"), "pass", "pass 0"),
    (RICH, "flip", "flip 0, turn-round 0"),
    (RICH, "bury", "bury 0"),
    (RICH, "extra", "extra 0"),
    (RICH, "swap 2", "swap 0 2"),
    (RICH, "scatter", "scatter 0"),
    (floor("R1 R2|P1", "S9", direction_cards=[4, 0]), "swap 1", "swap 0 1, last-card 0"),
    (floor("R1|P1", "S9", options=BARTER), "offer 1 R1 for P1", ""),
    (floor("R1|P1", "S9", options=BARTER), "offer 1 R1 for P1, accept P1",
     "hand-over 0 1, hand-over 1 0"),
    (floor("R3|P2|S3 S4|R9", options=PARTY), "R3, P2", "landing 1, out 1"),
    (floor("R1 R2|P3 P4", options={"turn_limit": 1}), "R1", "landing 0, win 0"),
    (floor("R1 R2 R3|P3 P4", options={"turn_limit": 1}), "R1", "landing 0"),
]  # fmt: skip


def written(moments):
    return ", ".join(" ".join(str(v) for v in each.values() if v is not None) for each in moments)


@pytest.mark.parametrize(("start", "moves", "expected"), CASES)
def test_a_move_has_the_same_moments_for_every_seat(start, moves, expected):
    game = Game.from_position(start, seed=1)
    for move in filter(None, moves.split(", ")):
        game.play(move)
    for seat in (None, *range(len(start["hands"]))):
        assert written(latest_moments(sight_at(game, seat))) == expected


def test_every_kind_of_moment_is_tried_and_every_power_is_one():
    tried = {each.split()[0] for *_, found in CASES if found for each in found.split(", ")}
    assert tried == set(get_args(MomentKind)) >= {power.name for power in POWERS}


def test_a_landing_is_routine_and_sticking_is_a_surprise():
    game = Game.from_position(DUEL)
    surprises = []
    for move in ("KC", "pass"):
        game.play(move)
        surprises.append(is_surprise(latest_moments(sight_at(game, None))))
    assert surprises == [False, True]


def test_moments_are_sent_once_and_not_to_somebody_who_catches_up(top):
    code, ann, bo = top.seated(DUEL, "Ann", "Bo")
    ann.move("6S")
    assert written(ann.game["moments"]) == written(bo.game["moments"]) == "landing 0"
    assert top.client(code, bo.token).game["moments"] == []
    top.wait(61)
    assert (ann.game["overdue"], ann.game["moments"]) == (True, [])


def test_a_shared_device_sees_each_move_once_although_its_log_starts_afresh(top):
    _code, both = top.seated(DUEL, "Ann", "+Bo")
    both.do("lift")
    both.move("6S")
    assert (both.game["reset"], written(both.game["moments"])) == (True, "landing 0")
    both.do("lift")
    assert both.game["moments"] == []


def test_bots_that_play_on_alone_to_the_result_have_no_moments_until_the_last_move(top):
    start = floor("R9|P1 P5 S2 R3|S3 S7 P2 R1", options=PARTY)
    code, ann = top.seated(start, "Ann", None, None)
    ann.move("R9")
    top.wait(5)
    told = [written(frame["moments"]) for frame in ann.of_type("game") if frame["moments"]]
    assert len(top.moves(code)) > 3
    assert (len(told), told[0]) == (2, "landing 0, win 0")
    assert "out" in told[1]
