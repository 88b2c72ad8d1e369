import pytest
from helpers import goingup

from goingup import FormatError
from goingup.lab.running import ranges
from goingup.lab.tuning.goals import read_goals

FLOOR = "eleventh-floor"


@pytest.mark.parametrize(
    "typed",
    [
        *("9..11", " 9 .. 11 ", "9...11", "9\u202611", "9-11", "9 \u2013 11", "9 TO 11", "11..9"),
        *("9,10,11", "9, 10, 11,", "9 10 11", "9;10;11", "[9, 10, 11]", "9|10|11", "9 or 10..11"),
        *("9,10..11", "9..10,11", "9..11,10"),
    ],
)
def test_several_numbers_may_be_typed_in_many_ways(typed):
    assert ranges.values(FLOOR, "bonus_sum", typed, 3) == [9, 10, 11]


@pytest.mark.parametrize(
    ("name", "typed", "meant"),
    [
        ("turn_limit", "1,000", [1000]),
        ("turn_limit", "1,000..3,000 by 1000", [1000, 2000, 3000]),
        ("turn_limit", "100,200", [100, 200]),
        ("turn_limit", "50, 100", [50, 100]),
        ("turn_limit", "10,50,100", [10, 50, 100]),
        ("turn_limit", "1,000 or 2 000, 3.500", [1000, 2000, 3500]),
        ("turn_limit", "500, 1,000", [500, 1000]),
        ("head_start", "1, 100..101", [(1, 100), (1, 101)]),
        ("party", "All", [False, True]),
        ("swap", "whole hand, Ranked-Only", ["whole-hand", "ranked-only"]),
        ("start_direction", "up or down", ["up", "down"]),
        ("power_costs", "1..2, 2, OFF, 3, 2", [(1, 2, "off", 3, 2), (2, 2, "off", 3, 2)]),
        ("power_costs", "1,1,1,1,1 or 2 2 1 3 2", [(1, 1, 1, 1, 1), (2, 2, 1, 3, 2)]),
        ("head_start", "0..1", [(), (0, 1), (1, 0), (1, 1)]),
        ("head_start", "0,1", [(0, 1)]),
    ],
)
def test_each_kind_of_option_takes_several_values(name, typed, meant):
    assert ranges.values(FLOOR, name, typed, 2) == meant


@pytest.mark.parametrize(
    ("name", "typed", "said"),
    [
        ("bonus_sum", "50..60", "from 1 to 55, not 56"),
        ("bonus_sum", "5..", 'not "5.."'),
        ("bonus_sum", "", 'not ""'),
        ("bonus_sum", "all", "takes a range"),
        ("bonus_sum", "5..9 by 0", "The step of bonus_sum"),
        ("turn_limit", "1..999999999999", "limit is 20,000"),
        ("power_costs", "1..99", "limit is 20,000"),
        ("head_start", "0..1," * 14 + "0," * 86, "at most 12 entries"),
        ("power_costs", "1..2,3", "five numbers"),
        ("start_direction", "up,sideways", '"sideways" is not a value'),
    ],
)
def test_a_bad_range_is_named(name, typed, said):
    with pytest.raises(FormatError, match=said):
        ranges.values(FLOOR, name, typed, 3)


@pytest.mark.parametrize(
    ("name", "typed", "meanings"),
    [
        ("turn_limit", "50,100", '"50100" or "50, 100"'),
        ("turn_limit", "50 100", '"50100" or "50, 100"'),
        ("turn_limit", "1,500 or 2,500", '"1500" or "1, 500"'),
        ("turn_limit", "500, 1,500", '"1500" or "1, 500"'),
        ("turn_limit", "10,100..200 by 50", '"10100" or "10, 100"'),
        ("head_start", "1,000", '"1000" or "1, 0"'),
        ("head_start", "none or 1,000", '"1000" or "1, 0"'),
        ("head_start", "0..1,,1", '"0..1, 1" or "0..1, 0, 1"'),
    ],
)
def test_what_could_mean_two_things_is_refused_with_both(name, typed, meanings):
    with pytest.raises(FormatError, match=f"could mean {meanings}"):
        ranges.values(FLOOR, name, typed, 3)


@pytest.mark.parametrize(
    ("typed", "meanings"),
    [
        ("length=20,30", '"20.30" or "20..30"'),
        ("length=50,100", '"50100" or "50..100"'),
        ("length=20.500", '"20500" or "20.5"'),
        ("length=20..30.500", '"30500" or "30.5"'),
    ],
)
def test_a_goal_that_could_mean_two_things_is_refused_with_both(typed, meanings):
    with pytest.raises(FormatError, match=f"could mean {meanings}"):
        read_goals(FLOOR, [typed])


@pytest.mark.parametrize("typed", ["1.500k", "1,500k"])
def test_a_number_of_games_that_could_mean_two_things_is_refused_with_both(typed):
    done = goingup("lab", "run", "elevator", "--games", typed, "--players", 13)
    assert 'could mean "1500k" or "1.5k"' in done.stderr


@pytest.mark.parametrize("typed", ["2..4", "2-4", "2 to 4", "4,3,2", "2, 3 and 4", "2 3 4"])
def test_numbers_of_players(typed):
    assert ranges.numbers(typed, "players", 2, 12) == [2, 3, 4]


@pytest.mark.parametrize(
    "typed",
    [
        ["fair=1.5", "powers=30", "length=20..30"],
        ["Fair = 1,5 points, powers: 30%; length 20 to 30 turns"],
        ["fair=1.5 powers=30 and length=30-20"],
    ],
)
def test_goals_may_be_typed_in_many_ways(typed):
    assert [goal.wanted for goal in read_goals(FLOOR, typed)] == [
        "at most 1.5 points",
        "at least 30.0%",
        "20.0 to 30.0 turns",
    ]
