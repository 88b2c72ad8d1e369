"""Train sb3-contrib's MaskablePPO against `greedy` at two-player Elevator, and then test it.

pip install ".[rl]" sb3-contrib
python examples/train_ppo.py [CPU_MINUTES] [TEST_GAMES]
"""

import math
import random
import sys
import time

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

from goingup import Game, bots
from goingup.envs.gymnasium import as_bot, env

GAME, PLAYERS, OPPONENT = "elevator", 2, "greedy"
TABLES, STEPS = 32, 128
TEST_SEEDS = 10**9  # training deals come from seeds 0 to 31, and from random 128-bit ones


def train(seconds):
    end = time.process_time() + seconds
    model = MaskablePPO(
        "MlpPolicy",
        DummyVecEnv([lambda: env(GAME, PLAYERS, opponents=OPPONENT)] * TABLES),
        learning_rate=lambda _: 1e-3 * max(0.05, (end - time.process_time()) / seconds),
        n_steps=STEPS,
        batch_size=512,
        n_epochs=3,
        gamma=1.0,
        gae_lambda=0.9,
        ent_coef=0.01,
        policy_kwargs={"net_arch": [128, 128], "activation_fn": torch.nn.ReLU},
        seed=0,
        device="cpu",
    )
    while time.process_time() < end:
        model.learn(TABLES * STEPS, reset_num_timesteps=False)
    print(f"Trained for {model.num_timesteps:,} steps.")
    return model


def test(name, bot, games):
    """Every bot gets the same deals. The interval is Wilson's."""
    opponent, wins = bots.get(OPPONENT), 0
    for seed in range(TEST_SEEDS, TEST_SEEDS + games):
        game, rng = Game(GAME, PLAYERS, seed=seed), random.Random(seed)
        while (seat := game.to_move) is not None:
            game.play((opponent if seat else bot)(game.view(seat), rng))
        wins += game.places[0] == 1
    z = 1.96
    centre = (wins + z**2 / 2) / (games + z**2)
    half = z * math.sqrt(wins * (games - wins) / games + z**2 / 4) / (games + z**2)
    print(
        f"{name:12} won {wins:,} of {games:,} against {OPPONENT}: "
        f"{wins / games:.1%} (95%: {centre - half:.1%} to {centre + half:.1%})"
    )


def main(minutes=5, games=2000):
    torch.set_num_threads(1)
    torch.distributions.Distribution.set_default_validate_args(False)  # they are slow
    model = train(float(minutes) * 60)

    def policy(observation, mask):
        return model.predict(observation, action_masks=mask, deterministic=True)[0]

    test("MaskablePPO", as_bot(policy), int(games))
    for name in ("random", "greedy", "smart"):
        test(name, bots.get(name), int(games))


if __name__ == "__main__":
    main(*sys.argv[1:])
