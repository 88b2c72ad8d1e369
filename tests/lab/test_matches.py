import random
from collections import Counter

from helpers import lively_move, new_games, position
from hypothesis import given, settings

from goingup import Game, bots
from goingup.bots.registry import POLICIES
from goingup.formats.position import read_position
from goingup.lab.running.checked_match import CheckedMatch
from goingup.lab.running.match import FACTS, WIN, FastMatch
from goingup.lab.running.power_weighing import finish_weighing
from goingup.lab.statistics.games import POWERS
from goingup.rules.dice import Dice


@settings(max_examples=60)
@given(new_games())
def test_a_match_counts_what_a_spectator_saw(game):
    def player(view, seed):
        return lively_move(game, random.Random(seed))

    match = CheckedMatch(game, [player] * game.view(None).players, Dice(2**127 // 3))
    match.finish()
    match.write(row := [])
    view = game.view(None)
    kinds = [event.kind for event in view.events]
    spent = Counter(event.reason for event in view.events if event.kind == "spent")
    assert dict(zip(FACTS, row, strict=False)) == {
        "turns": kinds.count("played") + kinds.count("passed"),
        "turn_limit": "turn-limit" in kinds,
        "stuck": kinds.count("stuck"),
        "gift_win": kinds[-2:] == ["gave", "went-out"],
        "forfeit": -1,
    }
    chances, bought, places = row[5:10], row[10:15], row[15:]
    assert bought == [spent[power] for power in POWERS]
    assert all(each >= used for each, used in zip(chances, bought, strict=True))
    assert places == game.places


def weigh(hands, pile, **fields):
    """The weights of flip, which both kinds of match must agree on."""
    start = position("eleventh-floor", hands, pile, direction_cards=[1, 0], **fields)

    def greedy(view, seed):
        return bots.get("greedy")(view, random.Random(seed))

    fast = FastMatch(read_position(start)[1], [POLICIES["greedy"]] * 2, Dice(1))
    checked = CheckedMatch(Game.from_position(start), [greedy] * 2, Dice(1))
    weights = finish_weighing(fast, Dice(1))
    assert weights == finish_weighing(checked, Dice(1))
    return {"chosen": weights[:3], "blind": weights[3:6]}


def test_a_flip_that_turns_a_loss_into_a_win_gains_a_whole_win():
    assert weigh("P9 | P2", "S1 R5") == {"chosen": [1, WIN, 0], "blind": [1, WIN, 0]}


def test_a_flip_that_throws_a_win_away_loses_one_and_is_not_chosen():
    assert weigh("P9 | P7", "S1 R8", direction="up") == {"chosen": [0, 0, 0], "blind": [1, 0, WIN]}
