"""The options for the set-up of Eleventh Floor and Elevator Buttons, and powers that are off."""

import pickle

import pytest
from helpers import finished, floor, legal, position, refusal

from goingup import FormatError, Game
from goingup.formats.options import Rules, setting
from goingup.formats.rulefile import read_rule_file
from goingup.game.series import deal_after
from goingup.words.manual import sections

FLOOR = "eleventh-floor"
BOTH = pytest.mark.parametrize("name", [FLOOR, "elevator-buttons"])


def card(players=4, **options):
    return {each.heading: each for each in sections(Rules(FLOOR, players, options))}


@BOTH
def test_start_direction_changes_nothing_else(name):
    usual, up = (Game(name, seed=3, start_direction=way).position() for way in ("down", "up"))
    assert (usual["direction"], up["direction"]) == ("down", "up")
    assert (usual["hands"], usual["to_move"]) == (up["hands"], up["to_move"])


@BOTH
@pytest.mark.parametrize("players", range(2, 13))
def test_odd_cards_go_to_the_last_and_no_other_card_moves(name, players):
    first = players - 1
    hands = [
        Game(name, players, seed=5, first=first, odd_cards=side).position()["hands"]
        for side in ("first", "last")
    ]
    usual, last = (each[first:] + each[:first] for each in hands)
    sizes = list(map(len, usual))
    assert sizes == sorted(sizes, reverse=True)
    assert list(map(len, last)) == sizes[::-1]
    assert all(len(set(one) ^ set(other)) <= 2 for one, other in zip(usual, last, strict=True))
    assert sorted(c for hand in usual for c in hand) == sorted(c for hand in last for c in hand)


@pytest.mark.parametrize(
    ("head_start", "held"),
    [
        ([0, 0, 0, 1], (0, 1, 0, 0)),
        ([2], (0, 0, 2, 0)),
        ([0, 1, 0, 0, 5], (0, 0, 0, 1)),
        ([5, 2, 4, 1], (1, 0, 5, 2)),
        ([10**9, 1], (0, 0, 8, 0)),
    ],
)
def test_a_head_start_goes_by_turn_order_while_the_supply_lasts(head_start, held):
    view = Game(FLOOR, 4, first=2, head_start=head_start).view(None)
    assert (view.direction_cards, view.supply) == (held, 8 - sum(held))


def test_a_series_head_start_comes_first():
    rules = Rules(FLOOR, 4, {"party": True, "head_start": [0, 4, 4], "start_direction": "up"})
    view = deal_after(rules, [2, 1, 3, 4]).view(None)
    assert (view.to_move, view.direction_cards, view.direction) == (1, (1, 2, 4, 1), "up")
    assert sum(deal_after(rules, [None] * 4).view(None).direction_cards) == 8


def test_a_position_is_not_set_up_again():
    options = {"start_direction": "up", "head_start": [3, 3]}
    view = Game.from_position(position(FLOOR, "R1|S1", options=options)).view(0)
    assert (view.direction, view.direction_cards) == ("down", (0, 0))


def test_a_power_that_is_off_cannot_be_bought_with_the_whole_supply():
    options = {"power_costs": ["off", 1, 1000, "off", 1], "decks": 3}
    game = floor("R1|R2|R3|R4|R5|R6", "P1 S1", direction_cards=[26] + [0] * 5, options=options)
    assert legal(game) == {"play R1", "pass", "bury", "scatter"}
    off, dear = refusal(game, "swap 1"), refusal(game, "extra")
    assert (off.code, str(off)) == ("power-off", "Swap is switched off in this game.")
    assert (dear.code, "costs 1000 direction" in str(dear)) == ("cannot-afford", True)


def test_all_of_them_outlast_a_record_and_a_pickle():
    options = {"start_direction": "up", "odd_cards": "last", "head_start": [8, 1]}
    options["power_costs"] = ["off", 1, "off", 1, "off"]
    game = Game(FLOOR, 4, seed=1, first=1, **options)
    view = pickle.loads(pickle.dumps(game.view(1)))
    assert {str(move).split()[0] for move in view.legal_moves} == {"play", "swap"}
    again = Game.from_record(finished(game).record())
    assert again.position() == game.position()
    assert options.items() <= again.position()["options"].items()


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("power_costs = 1,2,3,off,5", [1, 2, 3, "off", 5]),
        ("power_costs = [1, 2, 3, OFF, 5]", [1, 2, 3, "off", 5]),
        ("power_costs = [1, 2, 3, 'off', 5]", [1, 2, 3, "off", 5]),
        ("power_costs = [1, 2, 3, false, 5]", [1, 2, 3, "off", 5]),
        ('Power costs: 1 2 3 "off" 5', [1, 2, 3, "off", 5]),
        ("power_costs = [off, 2, 3, Off, 5]", ["off", 2, 3, "off", 5]),
        ("Head start: 0, 0, 0, 1", [0, 0, 0, 1]),
        ("head_start = 2", [2]),
        ("head_start = None", []),
        ("head_start = []", []),
        ("head_start = 0 0 0", []),
        ("Start direction: Up", "up"),
        ("odd-cards = LAST", "last"),
    ],
)
def test_values_as_people_type_them_and_as_we_write_them(text, value):
    options = read_rule_file(text).options
    assert list(options.values()) == [value]
    assert read_rule_file(setting(*next(iter(options.items())))).options == options


@pytest.mark.parametrize(
    ("name", "options", "why"),
    [
        (FLOOR, {"head_start": [0, -1]}, "Each of head_start must be a whole number from 0"),
        (FLOOR, {"head_start": True}, "head_start must be none, or up to 100 numbers"),
        (FLOOR, {"head_start": "0," * 101}, "up to 100 numbers"),
        (FLOOR, {"head_start": {1, 2}}, "up to 100 numbers"),
        (FLOOR, {"power_costs": [1, 2, 3, 0, 5]}, "Put off for a power"),
        (FLOOR, {"power_costs": "off"}, "five numbers"),
        (FLOOR, {"start_direction": "left"}, "not a value of start_direction"),
        ("elevator-buttons", {"head_start": [1]}, "not an option of Elevator Buttons"),
        ("elevator", {"odd_cards": "last"}, "not an option of Elevator"),
    ],
)
def test_a_bad_value_is_named(name, options, why):
    with pytest.raises(FormatError, match=why):
        Game(name, **options)


def test_the_rules_card_tells_the_set_up_as_it_will_be_dealt():
    set_up = card(start_direction="up", odd_cards="last", head_start=[0, 1, 0, 9, 1])["Set up"]
    assert set_up.options == ("start_direction", "odd_cards", "head_start")
    for told in (
        "going up",
        "the last to play",
        "Player 2",
        "Player 4 in order of play starts with 7",
    ):
        assert told in set_up.text
    assert "Player 5" not in set_up.text
    assert not card()["Set up"].options


def test_the_rules_card_prices_only_what_is_for_sale():
    priced = [each for each in card(power_costs="off,2,300,off,5") if "costs" in each]
    assert priced == ["Bury (costs 2)", "Extra (costs 300)", "Scatter (costs 5)"]
    assert "no powers" in card(power_costs=["off"] * 5)["Earn"].text
