"""Teach `expert`'s networks by self-play: python3 run.py train [NAME ...]

Every seat makes the move that the network likes best, and now and then a random one. The network
then learns to foretell its own later opinions and the result, by TD(lambda). It starts from noise,
and is shown no other bot's play.
"""

import argparse
import random
import time
import zlib
from collections import deque
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix

from goingup.bots.evaluation import elevator, floor
from goingup.bots.evaluation.evaluator import Evaluator
from goingup.bots.evaluation.network import ONE, OUTPUT_ONE, UNITS, WAITS, ZERO, Network
from goingup.bots.search.networks import network_name
from goingup.bots.search.tree import USUAL_WIDTH, Node, Tree
from goingup.formats.elevator.definition import ELEVATOR
from goingup.formats.floor.definition import BUTTONS, ELEVENTH_FLOOR
from goingup.formats.games import GAMES
from goingup.formats.options import Rules
from goingup.rules.actions import PASS
from goingup.rules.dealing import deal, full_deck
from goingup.rules.dice import Dice
from goingup.rules.elevator.board import ElevatorBoard
from goingup.rules.floor.board import FloorBoard

WEIGHTS = Path(__file__).parent.parent / "src/goingup/bots/evaluation/weights"
INPUTS = {ElevatorBoard: elevator.INPUTS, FloorBoard: floor.INPUTS}
# Each network's game, whether it has two players or more, and the rounds that it was given.
TABLES = {
    network_name(game.name, players): (game.name, players, rounds)
    for game, players, rounds in (
        (ELEVATOR, 2, 200),
        (ELEVATOR, 3, 300),
        (ELEVENTH_FLOOR, 2, 60),
        (ELEVENTH_FLOOR, 3, 130),
        (BUTTONS, 2, 80),
        (BUTTONS, 3, 80),
    )
}
CROWDS = (3,) * 14 + (4,) * 14 + (5, 5, 6, 7, 8, 12)
LONGEST_GAME = 200
RANDOM_MOVES = 0.05
# Between careful players nearly every position of Elevator Buttons is a draw, which teaches
# nothing. So its networks learn the chances of players who blunder this often.
BLUNDERS = 0.15
BLUNDERING = {BUTTONS.name}
LAMBDA = 0.9
PATIENCE = 0.998  # a later win is worth a little less, so that no game goes round for ever
POSITIONS_A_ROUND = 16_000
ROUNDS_KEPT = 8
BATCH = 2000
RATE = 0.004
DECAY = 0.1
STEADYING = 0.05
MOST = ZERO - 1  # that a byte holds

Floats = NDArray[np.float32]
Lesson = tuple[list[int], float]  # the inputs that were on, and the chance to learn


def some_rules(game: str, players: int, rng: random.Random) -> Rules:
    """Mostly the published ones."""
    options: dict[str, object] = {}
    if rng.random() < 0.15 and "step" in GAMES[game].options:
        options["step"] = rng.choice(["any", "any", "one"])
        options["passing"] = rng.choice(["by-choice", "when-unable"])
        options["stuck_gifts"] = rng.choice(["one-each", "full"])
    elif rng.random() < 0.2 and GAMES[game].has_powers:
        options["power_costs"] = [rng.randint(1, most) for most in (3, 3, 4, 5, 5)]
        options["bonus_sum"] = rng.choice([11, rng.randint(5, 15)])
    return Rules(game, 2 if players == 2 else rng.choice(CROWDS), options)


def self_play(rules: Rules, network: Network, rng: random.Random) -> list[Lesson]:
    dice, deck = Dice(rng.getrandbits(128)), full_deck(rules.board_options)
    dice.shuffle(deck)
    state = deal(rules.board_options, rules.players, 0, deck)
    board, node = state.board, Node([], False)
    evaluator = Evaluator(board, network, dice)
    tree, clumsy = Tree(evaluator, dice), rules.game in BLUNDERING
    # After each move: whether it was random, every seat's chance, and one seat's inputs.
    story: list[tuple[bool, list[float], int, list[int]]] = []
    while len(story) < LONGEST_GAME and not evaluator.over(board):
        mover = board.to_move
        hand = state.hands[mover].copy()
        code, forced = board.random_move(hand, dice), board.count_moves(hand) == 1
        slip = not forced and rng.random() < (BLUNDERS if clumsy else RANDOM_MOVES)
        if not (slip or forced):
            tree.widen(node, state, USUAL_WIDTH)
            code = node.best().code
        state.step(code, dice)
        seat = board.to_move if evaluator.duel else dice.below(rules.players)
        seen: list[int] = []
        if not evaluator.over(board):
            drawing = seat == mover and code == PASS and dice.below(2) == 0
            evaluator.forward.seen = seen
            evaluator.odds(state, seat, hand if drawing else state.hands[seat])
            evaluator.forward.seen = None
        story.append((slip and not clumsy, evaluator.chances(state), seat, seen))
    return list(lessons_of(story))


def lessons_of(story: list[tuple[bool, list[float], int, list[int]]]) -> Iterator[Lesson]:
    later, slipped = story[-1][1], True
    fair = (1 - PATIENCE) / len(later)
    for slip, chances, seat, seen in reversed(story):
        if slipped:  # what followed a random move says nothing about the position before it
            later = chances
        else:
            if seen:
                yield seen, PATIENCE * later[seat] + fair
            later = [
                LAMBDA * (PATIENCE * then + fair) + (1 - LAMBDA) * now
                for then, now in zip(later, chances, strict=True)
            ]
        slipped = slip


class Adam:
    """Some weights, and Kingma and Ba's way of moving them."""

    def __init__(self, weights: NDArray[np.floating]) -> None:
        self.weights: Floats = weights.astype(np.float32)
        self.drift, self.spread = np.zeros_like(self.weights), np.zeros_like(self.weights)
        self.steps = 0

    def step(self, slopes: Floats, rate: float) -> None:
        self.steps += 1
        self.drift += 0.1 * (slopes - self.drift)
        self.spread += max(0.002, 1 / self.steps) * (slopes**2 - self.spread)
        self.weights *= 1 - DECAY * rate
        self.weights -= rate * self.drift / (np.sqrt(self.spread) + STEADYING)


class Pupil:
    """The network in floating point. An input's row is the sum of a part of its own, and a part
    that it shares with the same input for seats that wait more or less."""

    def __init__(self, inputs: int, seed: int) -> None:
        self.generator = np.random.default_rng(seed)
        self.output = Adam(np.resize([2.0, -2.0], UNITS))
        self.shared = Adam(self.generator.normal(0.008, 0.01, (inputs, UNITS)))
        self.own = Adam(np.zeros((WAITS, inputs, UNITS)))
        self.used = np.zeros(WAITS * inputs, bool)
        self.average = self.scaled()

    def rows(self) -> Floats:
        rows: Floats = (self.own.weights + self.shared.weights).reshape(-1, UNITS)
        return rows.clip(-MOST / ONE, MOST / ONE)

    def scaled(self) -> Floats:
        return np.vstack([self.output.weights * OUTPUT_ONE, self.rows() * ONE]).clip(-MOST, MOST)

    def stored(self) -> bytes:
        """The average of the last rounds, which is steadier than the latest."""
        self.average += max(0.3, 16 / (self.own.steps + 16)) * (self.scaled() - self.average)
        weights = self.average.round()
        weights[1:][~self.used] = 0
        return (weights + ZERO).astype(np.uint8).tobytes()

    def learn(self, inputs: csr_matrix, chances: Floats, rate: float) -> float:
        """Returns the squared error before the step."""
        self.used[inputs.indices] = True
        levels, output = np.clip(inputs @ self.rows(), 0, 1), self.output.weights
        errors = 1 / (1 + np.exp(-(levels**2) @ output)) - chances
        slopes = inputs.T @ (np.outer(errors, 2 * output) * levels * (levels < 1))
        slopes = slopes.reshape(WAITS, -1, UNITS)
        self.output.step(errors @ levels**2, rate)
        self.shared.step(slopes.sum(0), rate)
        self.own.step(slopes, rate)
        return float(np.mean(errors**2))

    def batches(self, lessons: list[Lesson]) -> list[tuple[csr_matrix, Floats]]:
        columns = np.array([each for seen, _ in lessons for each in seen], np.int32)
        starts = np.cumsum([0, *(len(seen) for seen, _ in lessons)], dtype=np.int32)
        shape = len(lessons), len(self.used)
        inputs = csr_matrix((np.ones(len(columns), np.float32), columns, starts), shape)
        chances = np.array([chance for _, chance in lessons], np.float32)
        order = self.generator.permutation(len(lessons))
        return [
            (inputs[part], chances[part]) for part in np.array_split(order, len(order) // BATCH)
        ]


def train(name: str, rounds: int, seed: int) -> bytes:
    game, players, _ = TABLES[name]
    rng, start = random.Random(seed), time.process_time()
    pupil = Pupil(INPUTS[GAMES[game].board], seed)
    kept: deque[tuple[csr_matrix, Floats]] = deque(maxlen=ROUNDS_KEPT * POSITIONS_A_ROUND // BATCH)
    for done in range(rounds):
        network, lessons, games = Network(pupil.stored()), list[Lesson](), 0
        while len(lessons) < POSITIONS_A_ROUND:
            lessons += self_play(some_rules(game, players, rng), network, rng)
            games += 1
        rate, fresh = RATE * (1.05 - done / rounds), pupil.batches(lessons)
        error = np.mean([pupil.learn(*batch, rate) for batch in fresh])
        kept += fresh
        for batch in rng.choices(kept, k=len(fresh)):
            pupil.learn(*batch, rate)
        if (done + 1) % max(1, rounds // 10) == 0:
            spent = time.process_time() - start
            print(
                f"{name} round {done + 1}: {games} games, error {error:.4f}, {spent:.0f} s",
                flush=True,
            )
    return pupil.stored()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(TABLES))
    parser.add_argument("--rounds", type=int)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    for each in arguments.names or TABLES:
        trained = train(each, arguments.rounds or TABLES[each][2], arguments.seed)
        (WEIGHTS / f"{each}.bin").write_bytes(zlib.compress(trained, 9))
