import copy
import pickle
import random
import warnings

import numpy as np
import pytest

gymnasium = pytest.importorskip("gymnasium")

from gymnasium.utils.env_checker import check_env  # noqa: E402
from helpers import GAMES, position  # noqa: E402

from goingup import FormatError, Game, IllegalMoveError, bots  # noqa: E402
from goingup.envs.gymnasium import as_bot, env  # noqa: E402

IDS = ["goingup/Elevator-v1", "goingup/EleventhFloor-v1", "goingup/ElevatorButtons-v1"]
ENDING = position("elevator", "2C 3C|6S 9D|4C 4D", "5H", to_move=1)


def played_out(table, bot, **reset):
    """Each step's observation and mask, and then how it ended."""
    (seen, info), steps, rng = table.reset(**reset), [], random.Random(0)
    while True:
        steps.append((table.view(), seen, info["action_mask"]))
        assert np.array_equal(table.action_masks(), info["action_mask"])
        seen, reward, *over, info = table.step(table.action(bot(table.view(), rng)))
        if any(over):
            return steps, reward, over, info
        assert reward == 0


@pytest.mark.parametrize("name", GAMES)
def test_gymnasiums_own_checks_pass_without_a_warning(name):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(env(name, opponents="random"))


@pytest.mark.parametrize(("name", "mode"), [*((name, "sync") for name in IDS), (IDS[1], "async")])
def test_vector_environments_run_whole_episodes_by_their_masks(name, mode):
    short = {"hand_size": 2} if name == IDS[0] else {"turn_limit": 9}
    tables = gymnasium.make_vec(name, 2, mode, players=2, opponents="smart", **short)
    _, info = tables.reset(seed=0)
    ends = 0
    while ends < 4:
        seen, _, *over, info = tables.step(tables.action_space.sample(tuple(info["action_mask"])))
        assert seen in tables.observation_space
        assert "illegal" not in info
        for index in np.flatnonzero(np.logical_or(*over)):
            assert Game.from_record(tables.call("record")[index]).places[0] == info["place"][index]
            ends += 1
    tables.close()


@pytest.mark.parametrize("name", GAMES)
def test_a_policy_sees_the_same_as_a_bot_and_the_reward_follows_the_record(name):
    table = env(name, 3)
    steps, reward, over, info = played_out(table, bots.get("greedy"), seed=np.int64(4))
    game = Game.from_record(table.record())
    assert game.view(0).events[0] == Game(name, 3, seed=4).view(0).events[0]
    assert (info["place"], over) == (game.places[0], [True, False])
    assert reward == (1 if info["place"] == 1 else -0.5)
    for view, seen, mask in steps:
        given = []
        move = as_bot(lambda *both, to=given: to.extend(both) or both[1].argmax())(view, None)
        assert move == table.move(mask.argmax())
        assert all(map(np.array_equal, given, (seen, mask)))
        assert {table.move(each) for each in np.flatnonzero(mask)} == set(view.legal_moves)


def test_a_forbidden_action_loses_and_one_that_does_not_exist_raises():
    table = env("elevator", position=ENDING)
    table.reset()
    for action in (-1, 289, 1.5, None):
        with pytest.raises(IllegalMoveError):
            table.step(action)
    _, reward, terminated, _, info = table.step(table.action("9D"))
    assert (reward, terminated, info["illegal"]) == (-1, True, "same-colour")
    assert not table.action_masks().any()
    with pytest.raises(IllegalMoveError, match="reset"):
        table.step(table.action("6S"))


def test_opponents_sit_from_the_learners_left_and_get_only_their_own_views():
    asked = []

    def spy(name):
        return lambda view, rng: asked.append((name, view.seat)) or view.legal_moves[0]

    table = env("elevator", position=ENDING, opponents=[spy("left"), spy("right")])
    table.reset()
    table.step(table.action("6S"))
    assert (table.view().seat, asked[:2]) == (1, [("left", 2), ("right", 0)])


def test_after_an_opponents_fault_the_learner_cannot_move_for_it():
    table = env("elevator", position=ENDING, opponents=lambda view, rng: "AH")
    table.reset()
    with pytest.raises(IllegalMoveError, match=r"seat 2 made an illegal move \(not-held\)"):
        table.step(table.action("6S"))
    with pytest.raises(IllegalMoveError, match="reset"):
        table.step(table.action("pass"))


def test_the_learner_always_has_a_turn_and_the_turn_limit_truncates():
    table = env("elevator-buttons", 4, turn_limit=1)
    for seed in range(8):
        steps, _, over, _ = played_out(table, bots.get("random"), seed=seed)
        assert (len(steps), over) == (1, [False, True])


@pytest.mark.parametrize("twin", [copy.deepcopy, lambda table: pickle.loads(pickle.dumps(table))])
def test_a_copy_plays_on_alike(twin):
    table = env("eleventh-floor", opponents="random")
    table.reset(seed=1)
    table.step(table.action_masks().argmax())
    both = twin(table), table
    one, other = (each.step(each.action_masks().argmax())[0] for each in both)
    assert np.array_equal(one, other)
    assert both[0].record() == table.record()


def both_kinds():
    return env, pytest.importorskip("goingup.envs.pettingzoo").env


def test_both_kinds_start_from_a_position_and_give_their_record():
    for make in both_kinds():
        table = make("elevator", 3, step="one")
        table.reset(options={"position": ENDING})
        table.step(table.action("6S"))
        events = Game.from_record(table.record()).view(1).events
        assert [str(event.cards[0]) for event in events if event.cards][:3] == ["6S", "5H", "6S"]
        assert Game.from_record(table.record()).view(1).options["step"] == "one"
        table.reset()
        assert "7" in str(Game.from_record(table.record()).view(None).events[0])
        fixed = make("elevator", position=ENDING | {"options": {"step": "one"}})
        for _ in range(2):
            fixed.reset()
            start = Game.from_record(fixed.record()).position()
            assert (start["hands"], start["options"]["step"]) == (ENDING["hands"], "one")


@pytest.mark.parametrize(
    ("start", "said"),
    [
        (position("buttons", "R1|R2|R3"), "of Elevator Buttons, not Elevator"),
        (position("elevator", "2C|3C", "5H"), "2 players, and the environment 3"),
        (ENDING | {"options": {"step": "any"}}, "step=any, and the environment step=one"),
        (position("elevator", "|2C|3C", "5H", places=[1, 2, 2]), "is over"),
        ("ending.json", "must be a JSON object"),
    ],
)
def test_a_position_that_does_not_fit_is_refused(start, said):
    for make in both_kinds():
        with pytest.raises(FormatError, match=said):
            make("elevator", 3, step="one").reset(options={"position": start})
        with pytest.raises(FormatError, match=said):
            make("elevator", 3, step="one", position=start)


@pytest.mark.parametrize(
    ("opponents", "said"), [("gredy", "greedy"), (["smart"], "3 players need 2"), (7, "not 7")]
)
def test_bad_opponents_are_refused(opponents, said):
    with pytest.raises(FormatError, match=said):
        env("elevator", 3, opponents=opponents)
