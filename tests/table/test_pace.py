"""When the bots move, and which passes are forced."""

import random

import pytest
from helpers import DUEL, GAMES, position
from tabletop import NoWorkers

from goingup import Game
from goingup.game.game import sight_at
from goingup.table.frames.controls import must_pass
from goingup.table.settings import Settings

USUAL = Settings("elevator").pace
STOCK = "3C 4C 5C 6C 3H 4H 3S 4S"
STEP = 0.01


def seconds_until_a_move(top, code):
    began, before = top.clock.time, len(top.moves(code))
    while len(top.moves(code)) == before:
        assert top.clock.time < began + 20
        top.wait(STEP)
    return pytest.approx(top.clock.time - began, abs=1.5 * STEP)


def against(top, level, start, pace=USUAL):
    wanted = {"position": start, "bots": [level]}
    code, token = top.new_table(start["game"], pace=pace, **wanted)
    return code, top.client(code, token)


@pytest.mark.parametrize(
    ("pace", "card", "seconds"),
    [(USUAL, "6S", 0.3), (USUAL, "AS", 0.9), (1.4, "6S", 1.4), (1.4, "AS", 2)],
)
def test_a_routine_move_is_answered_briskly_and_a_surprise_gets_its_time(top, pace, card, seconds):
    start = position("elevator", "6S AS 9D 9C|7H 8H 9H", "5H", stock=STOCK)
    code, ann = against(top, "easy", start, pace)
    ann.move(card)
    assert seconds_until_a_move(top, code) == seconds


@pytest.mark.parametrize("hurried", [False, True])
@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_forced_pass_takes_as_long_as_a_chosen_one_or_a_play(top, monkeypatch, level, hurried):
    async def run(_workers, _work, _name, view, _seconds):
        return min(view.legal_moves, key=lambda move: move.verb != verb)

    monkeypatch.setattr(NoWorkers, "run", run)
    times = []
    for hand, verb in [("2C 3D 4D", "pass"), ("7H 8H 9H", "pass"), ("7H 8H 9H", "play")]:
        start = position("elevator", f"6S 9D 9C|{hand}|KD QD JD", "5H", stock=STOCK)
        code, ann = against(top, level, start)
        ann.move("6S")
        if hurried:
            ann.do("hurry")
        times.append(seconds_until_a_move(top, code))
        assert top.moves(code)[-1].startswith(verb)
        ann.do("abandon")
    assert times == [0.65 if level == "hard" else 0.12 if hurried else USUAL] * 3


ROUND = position("elevator", "3S 9S JS KS|4H 10H 2C 2S|5S JC 2H 2D", "2H", stock=STOCK)
ROUND["options"] = {"decks": 2}


def test_a_hurry_lasts_until_the_next_turn_of_a_person(top):
    code, ann = top.seated(ROUND, "Ann", None, None, pace=5)
    ann.do("hurry")  # there is nobody to hurry yet
    ann.move("3S")
    top.wait(2)
    ann.do("hurry")
    assert [seconds_until_a_move(top, code) for _bot in "ab"] == [0.12, 0.12]
    ann.move(
        "pass" if ann.game["controls"]["pass"]["allowed"] else ann.game["controls"]["cards"][0]
    )
    top.wait(4)
    assert len(top.moves(code)) == 4


def test_nobody_hurries_a_table_that_others_play_at_or_their_own_cover(top):
    code, ann, _cy = top.seated(ROUND, "Ann", None, "Cy", pace=5)
    ann.move("3S")
    ann.do("hurry")
    assert top.client(code).ask("hurry")["code"] == "not-seated"
    assert seconds_until_a_move(top, code) == 5

    code, ann = top.seated(ROUND, "Ann", None, None, pace=5)
    ann.move("3S")
    ann.do("cover", player=1, on=True)
    ann.do("hurry")
    assert seconds_until_a_move(top, code) == 5


PARTY = position("elevator-buttons", "R9|P1 P8 S2 S7|S1 S9 R2 R7", options={"party": True})


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_once_the_last_person_is_out_the_next_frame_is_the_result(top, level):
    code, ann = against(top, level, PARTY)
    ann.move("R9")
    told = len(ann.of_type("game"))
    assert seconds_until_a_move(top, code) == 0.9  # going out has its moment first
    (last,) = ann.of_type("game")[told:]
    assert (last["board"]["places"][0], last["reset"]) == (1, True)
    assert last["events"][-1]["move"] == len(top.moves(code)) > 2


def test_nothing_is_skipped_while_a_person_holds_cards_even_under_cover(top):
    code, ann, bo = top.seated(PARTY, "Ann", "Bo", None, pace=1)
    bo.do("cover", player=2, on=True)
    ann.move("R9")
    top.wait(2)
    assert len(top.moves(code)) == 2


@pytest.mark.parametrize("name", GAMES)
def test_a_pass_is_called_forced_exactly_when_it_is_the_only_legal_move(name):
    rng, seen = random.Random(1), set()
    for seed in range(5):
        game = Game(name, 3, seed=seed)
        while game.to_move is not None:
            moves = list(game.legal_moves)
            forced = [str(move) for move in moves] == ["pass"]
            assert must_pass(sight_at(game, game.to_move)) == forced
            seen.add(forced)
            game.play(rng.choice(moves))
    assert seen == {True, False}


@pytest.mark.parametrize(
    ("fields", "settings", "forced"),
    [
        ({}, {}, True),
        ({"options": {"barter": True}}, {}, False),
        ({"options": {"barter": True}, "offers_made": 3}, {}, True),
        ({}, {"counting": True}, False),  # that the Rock is too high is for the child to find
    ],
)
def test_an_offer_or_a_sum_to_do_is_a_choice(top, fields, settings, forced):
    start = position("eleventh-floor", "R9 P1|P2 P3", "S2", **fields)
    _, ann = top.seated(start, "Ann", None, **settings)
    assert ann.game["controls"]["must_pass"] == forced


def test_taking_back_does_not_skip_a_pass_that_took_a_sum(top):
    start = position("eleventh-floor", "R9 P1|P2 P3", "P8 S2")
    code, ann = top.seated(start, "Ann", None, counting=True, pace=5)
    ann.move("pass")
    ann.do("take-back", skip_forced=True)
    assert top.moves(code) == []


def test_taking_back_can_skip_the_forced_passes(top):
    start = position("elevator", "6S 2C 3D|7H 8S 9H 10S", "5H", stock="2S 2H 2D 3C 3H 3S")
    code, ann = top.seated(start, "Ann", None)
    ann.move("6S")
    assert ann.game["controls"]["must_pass"]
    ann.move("pass")
    ann.do("take-back", skip_forced=True)
    assert (top.moves(code), ann.game["controls"]["must_pass"]) == ([], False)

    code, ann = top.seated(DUEL | {"pile": ["AH"], "direction": "up"}, "Ann", None)
    ann.move("pass")
    assert ann.ask("take-back", skip_forced=True)["code"] == "no-move-yet"
