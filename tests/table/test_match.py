"""A match: first to so many wins."""

import pytest
from helpers import position

from goingup import Game
from goingup.table.seats.roster import Roster

FIRST_SEAT_WINS = position("elevator", "6S|7H 8H", "5H")


@pytest.fixture(autouse=True)
def first_seat_wins_every_deal(monkeypatch):
    def deal(roster):
        hands = "|".join(["6S", "7H 8H", "9H 10H"][: len(roster.players)])
        return Game.from_position(position("elevator", hands, "5H"))

    monkeypatch.setattr(Roster, "deal", deal)


def score(guest):
    return {each["name"]: each["wins"] for each in guest.table["match"]["scores"]}


def test_a_match_is_won_stored_and_followed_by_a_new_one(top):
    code, ann, bo = top.seated(FIRST_SEAT_WINS, "Ann", "Bo", match=2)
    assert ann.table["house_rules"] == []
    ann.move("6S")
    assert (score(bo), bo.table["match"]["winner"]) == ({"Ann": 1, "Bo": 0}, None)
    bo.do("deal")
    ann.move("6S")
    won = bo.table["match"]
    assert (won["wins_needed"], won["winner"]) == (2, 1)
    assert won["games"] == [{"number": 1, "winner": 1}, {"number": 2, "winner": 1}]
    top.restart()
    assert top.summary(code)["match"] == won
    bo = top.client(code, bo.token)
    bo.do("deal")
    assert (score(bo), bo.table["match"]["winner"]) == ({"Ann": 0, "Bo": 0}, None)
    assert bo.table["players"][0]["tally"][0] == 2


def test_a_table_has_no_match_unless_it_asks(top):
    code, ann = top.seated(FIRST_SEAT_WINS, "Ann", None)
    ann.move("6S")
    assert (ann.table["match"], top.summary(code)["match"]) == (None, None)
    ann.do("settings", match=1)
    assert (score(ann)["Ann"], ann.table["match"]["winner"]) == (0, None)


def test_a_shared_first_place_is_a_win_for_nobody(top):
    start = position("elevator-buttons", "R1 R2|P3", "", options={"turn_limit": 1})
    _code, ann, _bo = top.seated(start, "Ann", "Bo", match=1)
    ann.move("R1")
    assert ann.game["board"]["places"] == [1, 1]
    assert (score(ann), ann.table["match"]["winner"]) == ({"Ann": 0, "Bo": 0}, None)


def test_a_latecomer_starts_from_nothing_and_a_leavers_hand_wins_for_nobody(top):
    code, ann, bo = top.seated(FIRST_SEAT_WINS, "Ann", "Bo", match=2)
    ann.move("6S")
    top.client(code).do("join", name="Cy")
    bo.do("deal")
    assert score(bo) == {"Ann": 1, "Bo": 0, "Cy": 0}
    ann.do("remove", player=1)
    top.wait(5)
    assert bo.game["board"]["places"][0] == 1
    assert (score(bo), bo.table["match"]["winner"]) == ({"Bo": 0, "Cy": 0}, None)


def test_a_match_stays_won_when_its_winner_leaves(top):
    _code, ann, bo = top.seated(FIRST_SEAT_WINS, "Ann", "Bo", match=1)
    ann.move("6S")
    ann.do("remove", player=1)
    assert bo.table["match"]["winner"] == 1


def test_the_score_goes_with_a_seat_that_is_handed_over(top):
    code, ann, bo = top.seated(FIRST_SEAT_WINS, "Ann", "Bo", match=3)
    ann.move("6S")
    ann.close()
    top.client(code).do("ask-for-seat", player=1)
    bo.do("answer-request", request=bo.table["requests"][0]["request"], approve=True)
    bo.do("deal")
    assert bo.table["match"]["scores"][0] == {"player": 3, "name": "Ann", "wins": 1}


@pytest.mark.parametrize(("was", "now", "kept"), [(3, 5, 1), (3, 2, 1), (3, 1, 0), (1, 3, 0)])
def test_a_new_length_keeps_the_score_only_if_the_match_stays_open(top, was, now, kept):
    _code, ann, bo = top.seated(FIRST_SEAT_WINS, "Ann", "Bo", match=was)
    assert ann.ask("settings", match=now)["code"] == "game-in-progress"
    ann.move("6S")
    ann.do("settings", match=now)
    assert (score(bo)["Ann"], bo.table["match"]["winner"]) == (kept, None)
    assert "The first to win" in bo.notes()[-1]


def test_the_winning_move_cannot_be_taken_back(top):
    _code, ann = top.seated(FIRST_SEAT_WINS, "Ann", None, match=2)
    ann.move("6S")
    assert ann.ask("take-back")["code"] == "no-move-yet"
    assert score(ann)["Ann"] == 1


@pytest.mark.parametrize("length", [-1, 100])
def test_an_impossible_length_is_refused(top, length):
    ann = top.client(*top.new_table())
    assert "match is 0 to 99 wins" in ann.ask("settings", match=length)["message"]
