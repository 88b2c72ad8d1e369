"""Rating a seat's choices, and the scales that a rating is read on."""

import json
import random

import pytest
from helpers import position

from goingup import Game, bots
from goingup.bots.coach.rating import MOST_AT_STAKE, rate_choice, real_choices, total
from goingup.bots.coach.rating_scales import SCALES, scale_for
from goingup.bots.coach.review import decisions
from goingup.formats.games import GAMES
from goingup.formats.options import Rules
from goingup.table.seats.roster import LEVELS


def played(game, player, seed):
    rng = random.Random(seed)
    while game.to_move is not None:
        game.play(bots.get("greedy" if game.to_move else player)(game.view(game.to_move), rng))
    return game


def losses(game):
    return [rate_choice(choice).loss for choice in real_choices(decisions(game, 0))]


@pytest.mark.parametrize(("moves", "given_away"), [(["R1 R2"], 0), (["R2", "P1"], MOST_AT_STAKE)])
def test_a_missed_win_gives_away_all_that_was_at_stake(moves, given_away):
    game = Game.from_position(position("elevator-buttons", "R1 R2|P1", "S5"))
    for move in moves:
        game.play(move)
    assert losses(game) == [(given_away, MOST_AT_STAKE)]


def test_a_forced_move_is_no_choice():
    game = Game.from_position(position("elevator", "6S|7H", "5H"))
    game.play("6S")
    assert (len(list(decisions(game, 0))), losses(game)) == (1, [])


def test_a_record_gives_the_same_rating_and_party_style_changes_nothing():
    game = played(Game("eleventh-floor", 3, seed=1), "smart", 1)
    party = played(Game("eleventh-floor", 3, seed=1, party=True), "smart", 1)
    assert len(json.loads(party.record())["moves"]) > len(json.loads(game.record())["moves"])
    assert losses(game) == losses(Game.from_record(game.record())) == losses(party) != []


def test_each_usual_table_has_a_scale_in_order_and_house_rules_have_none():
    for game in GAMES:
        assert scale_for(Rules(game, None, {}))
    for marks, _games_needed in SCALES.values():
        assert sorted(marks, key=marks.get, reverse=True) == list(LEVELS)[-len(marks) :]
    assert scale_for(Rules("eleventh-floor", 3, {"party": True})) == SCALES["eleventh-floor:3"]
    assert scale_for(Rules("eleventh-floor", 3, {"barter": True})) is None
    assert scale_for(Rules("elevator", 9, {})) is None


@pytest.mark.slow
@pytest.mark.parametrize("level", ["gentle", "easy", "medium"])
def test_the_marks_still_fit_the_bots_and_the_search(level):
    games = [
        played(Game("elevator", 2, seed=seed), LEVELS[level], seed) for seed in range(500, 515)
    ]
    given_away, at_stake = total([loss for game in games for loss in losses(game)])
    marks = SCALES["elevator:2"].marks
    assert min(marks, key=lambda each: abs(marks[each] - given_away / at_stake)) == level
