"""Teach a small agent to beat `random` at Elevator: python3 run.py example train_agent [GAMES]

The agent is one linear layer, trained by REINFORCE with nothing but NumPy.
"""

import sys

import numpy as np

from goingup.envs.pettingzoo import env

PLAYERS = 3
LEARNER = "player_0"
LEARNING_RATE = 0.03
ROUNDS = 5

rng = np.random.default_rng(0)
table = env("elevator", players=PLAYERS)
inputs = table.observation_space(LEARNER)["observation"].shape[0]
weights = np.zeros((table.action_space(LEARNER).n, inputs))


def play(seed):
    """One game. Returns the learner's reward, and what it needs to learn from each choice."""
    table.reset(seed=seed)
    choices = []
    for agent in table.agent_iter():
        seen, reward, terminated, truncated, _ = table.last()
        if terminated or truncated:
            if agent == LEARNER:
                return reward, choices
            table.step(None)
            continue
        legal = np.flatnonzero(seen["action_mask"])
        if agent == LEARNER:
            scores = weights[legal] @ seen["observation"]
            chances = np.exp(scores - scores.max())
            chances /= chances.sum()
            pick = rng.choice(len(legal), p=chances)
            surprise = (np.arange(len(legal)) == pick) - chances
            choices.append((legal, surprise, seen["observation"]))
        else:
            pick = rng.integers(len(legal))
        table.step(legal[pick])
    raise AssertionError("Every agent is told when the game ends.")


def show(title, wins, games):
    print(f"{title:24} won {wins / games:4.0%} {'#' * (100 * wins // games)}")


def train(games):
    each = games // ROUNDS
    print(f"A fair share of wins is {1 / PLAYERS:.0%}. Every game is a new deal.")
    show("before training", sum(play(games + seed)[0] > 0 for seed in range(each)), each)
    usual = 0.0  # learning from how a game beat the usual reward is far less noisy
    for start in range(0, each * ROUNDS, each):
        wins = 0
        for seed in range(start, start + each):
            reward, choices = play(seed)
            for legal, surprise, observation in choices:
                weights[legal] += LEARNING_RATE * (reward - usual) * np.outer(surprise, observation)
            usual += 0.01 * (reward - usual)
            wins += reward > 0
        show(f"games {start + 1:,} to {start + each:,}", wins, each)


if __name__ == "__main__":
    train(max(int(sys.argv[1]), ROUNDS) if len(sys.argv) > 1 else 2000)
