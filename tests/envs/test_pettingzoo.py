import copy
import pickle
import random
import re
import subprocess
import sys
import warnings

import numpy as np
import pytest

pytest.importorskip("pettingzoo")

import pettingzoo.test
from helpers import GAMES, ROOT

from goingup import FormatError, Game, IllegalMoveError, bots
from goingup.envs.pettingzoo import env

# What api_test says of any masked environment that is not on its own list.
EXPECTED = "not a NumPy array|should be gymnasium.spaces.box|mask numpy array is all zeros"


@pytest.mark.parametrize(
    ("name", "options"),
    [
        *((name, {}) for name in GAMES),
        ("elevator", {"players": 12, "decks": 1, "hand_size": 3, "stuck_gifts": "full"}),
        ("eleventh-floor", {"players": 4, "party": True, "power_costs": [1] * 5}),
        ("eleventh-floor", {"players": 4, "power_costs": "off,1,1,off,1", "head_start": [0, 3]}),
        ("elevator-buttons", {"players": 2, "turn_limit": 5}),
    ],
)
def test_pettingzoos_own_tests_pass(name, options):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        pettingzoo.test.api_test(env(name, **options), num_cycles=150)
        pettingzoo.test.seed_test(lambda: env(name, **options), num_cycles=50)
    assert [str(w.message) for w in caught if not re.search(EXPECTED, str(w.message))] == []


@pytest.mark.parametrize("name", GAMES)
def test_an_illegal_action_raises_and_changes_nothing(name):
    table = env(name)
    table.reset(seed=1)
    before = table.view(table.agent_selection).to_dict()
    mask = table.last()[0]["action_mask"]
    for action in [*np.flatnonzero(mask == 0), -1, len(mask), 1.5, None, "pass"]:
        with pytest.raises(IllegalMoveError):
            table.step(action)
    assert table.view(table.agent_selection).to_dict() == before


@pytest.mark.parametrize("twin", [copy.deepcopy, lambda table: pickle.loads(pickle.dumps(table))])
@pytest.mark.parametrize("name", GAMES)
def test_a_copy_plays_on_alike_and_leaves_the_original_alone(name, twin):
    def play(table, steps):
        rng, seen = random.Random(0), []
        for _ in range(steps):
            observed, _, *over, _ = table.last()
            seen.append(observed["observation"].tobytes())
            if any(over):
                table.reset()
            else:
                table.step(rng.choice(np.flatnonzero(observed["action_mask"])))
        return seen

    table = twin(env(name))
    table.reset(seed=2)
    play(table, 20)
    assert play(twin(table), 400) == play(table, 400)


def twin_of(game, seat, rng):
    """The same opening, with every card that the seat cannot see dealt afresh."""
    start = game.position()
    hidden = [hand for each, hand in enumerate(start["hands"]) if each != seat]
    hidden.append(start.get("stock", []))
    cards = [card for hand in hidden for card in hand]
    rng.shuffle(cards)
    for hand in hidden:
        hand[:] = [cards.pop() for _ in hand]
    return Game.from_position(start)


@pytest.mark.parametrize("name", GAMES)
def test_twin_games_give_a_seat_the_same_observations(name):
    rng, compared = random.Random(0), 0
    one, other = env(name, players=3), env(name, players=3)
    for seed in range(60):
        game = Game(name, 3, seed=seed)
        twin = twin_of(game, 0, rng)
        one._begin(game)
        other._begin(twin)
        for _ in range(12):
            if game.to_move is None or game.view(0).to_dict() != twin.view(0).to_dict():
                break
            seen, same = one.observe("player_0"), other.observe("player_0")
            assert all(np.array_equal(seen[key], same[key]) for key in seen)
            compared += 1
            shared = np.flatnonzero(one.last()[0]["action_mask"] & other.last()[0]["action_mask"])
            if not len(shared):
                break
            action = rng.choice(shared)
            one.step(action)
            other.step(action)
    assert compared > 120


@pytest.mark.parametrize(("options", "truncated"), [({}, False), ({"turn_limit": 3}, True)])
def test_a_bot_plays_through_views_and_the_turn_limit_truncates(options, truncated):
    table, rng = env("eleventh-floor", render_mode="ansi", **options), random.Random(0)
    table.reset(seed=np.int64(3), options={"unknown": 1})
    assert table.view("player_1").hand == Game("eleventh-floor", seed=3).view(1).hand
    ends = {}
    for agent in table.agent_iter():
        _, reward, *over, _ = table.last()
        if any(over):
            assert over == [not truncated, truncated]
            ends[agent] = reward
        table.step(None if any(over) else table.action(bots.get("greedy")(table.view(agent), rng)))
    assert [ends[agent] > 0 for agent in table.possible_agents] == [
        place == 1 for place in table.view("player_0").places
    ]
    assert "played" in table.render()


@pytest.mark.parametrize(
    ("name", "options", "said"),
    [
        ("eleventh-floor", {"barter": True}, "no bartering"),
        ("eleventh-floor", {"players": 5}, "one deck only"),
        ("elevator", {"decks": 2}, "one deck only"),
    ],
)
def test_other_games_are_refused_with_the_reason(name, options, said):
    with pytest.raises(FormatError, match=said):
        env(name, **options)


@pytest.mark.slow
def test_the_example_learns_to_beat_random():
    command = [sys.executable, ROOT / "examples" / "train_agent.py", "800"]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    first, *later = map(int, re.findall(r"won +(\d+)%", printed))
    assert sum(later[-3:]) / 3 > max(first, 40)
