import pickle
import random

import numpy as np
import pytest

pytest.importorskip("pyspiel")

import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

import goingup.envs.openspiel  # noqa: F401
from goingup import FormatError, IllegalMoveError, bots

NAMES = ["goingup_elevator", "goingup_eleventh_floor", "goingup_elevator_buttons"]


def settled(state, rng):
    while state.is_chance_node():
        state.apply_action(rng.choices(*zip(*state.chance_outcomes(), strict=True))[0])
    return state


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("name", NAMES)
def test_openspiels_own_test_passes(name, players):
    game = pyspiel.load_game(name, {"players": players})
    assert pickle.loads(pickle.dumps(game)).num_players() == players
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize("name", NAMES)
def test_ismcts_plays_a_whole_game_against_one_of_ours(name):
    game, rng, chance = (
        pyspiel.load_game(name, {"players": 2}),
        random.Random(1),
        np.random.RandomState(1),
    )
    searcher = ISMCTSBot(game, RandomRolloutEvaluator(1, chance), 1.4, 4, random_state=chance)
    state = game.new_initial_state()
    while not settled(state, rng).is_terminal():
        if state.current_player() == 0:
            state.apply_action(searcher.step(state))
        else:
            state.apply_action(state.action(bots.get("greedy")(state.view(1), rng)))
    assert sum(state.returns()) == 0


@pytest.mark.parametrize("name", NAMES)
def test_a_resampled_state_differs_only_in_what_the_player_never_saw(name):
    rng = random.Random(2)
    state = settled(pyspiel.load_game(name).new_initial_state(), rng)
    for _ in range(4):
        player = state.current_player()
        twin = state.resample_from_infostate(player, rng.random).clone()
        assert str(twin) != str(state)
        for ask in ("information_state_string", "observation_string", "observation_tensor"):
            assert getattr(twin, ask)(player) == getattr(state, ask)(player)
        assert twin.legal_actions() == state.legal_actions()
        state.apply_action(state.legal_actions()[0])


def test_a_scatter_is_dealt_by_chance_nodes():
    rng, game = random.Random(0), pyspiel.load_game("goingup_eleventh_floor", {"players": 3})
    state = settled(game.new_initial_state(), rng)
    scatter = state.action("scatter")
    while scatter not in state.legal_actions():
        if state.is_terminal():
            state = settled(game.new_initial_state(), rng)
        state.apply_action(rng.choice([a for a in state.legal_actions() if a < 3070]))
    player = state.current_player()
    pile = [str(card) for card in state.view(player).pile]
    state.apply_action(scatter)
    outcomes = [state.action_to_string(-1, outcome) for outcome, _ in state.chance_outcomes()]
    assert sorted(outcomes) == sorted(f"card {card}" for card in pile)
    state.apply_action(state.chance_outcomes()[0][0])
    assert settled(state, rng).view(player).pile == ()
    assert outcomes[0].split()[1] in map(str, state.view((player + 1) % 3).hand)


def test_illegal_actions_and_a_second_deck_are_refused():
    state = pyspiel.load_game("goingup_elevator").new_initial_state()
    with pytest.raises(IllegalMoveError):
        state.apply_action(9)
    with pytest.raises(IllegalMoveError):
        settled(state, random.Random(0)).apply_action(state.action("give JK"))
    with pytest.raises(FormatError, match="one deck only"):
        pyspiel.load_game("goingup_eleventh_floor(players=5)")
