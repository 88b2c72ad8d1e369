"""What the compiled parts of `Game` and its legal moves must not change."""

import pickle
import random
from collections.abc import Sequence
from unittest import mock

import numpy as np
from helpers import Game, floor

from goingup import Move, View


def test_a_history_is_the_same_however_late_somebody_first_looks():
    rng = random.Random(0)
    watched, unwatched = (Game("eleventh-floor", seed=1, power_costs=[3, 3, 3, 3, 1]) for _ in "ab")
    for _ in range(150):
        watched.view(1)
        move = rng.choice(unwatched.legal_moves)
        watched.play(move)
        unwatched.play(move)
    assert "shuffled" in unwatched.record()
    for game in (unwatched.copy(), unwatched):
        assert all(game.view(n).to_dict() == watched.view(n).to_dict() for n in (0, 1, None))


def test_legal_moves_are_a_snapshot_and_a_whole_sequence():
    game = floor(" ".join(f"R{rank}" for rank in range(1, 10)) + " P1|P2")
    moves = game.legal_moves
    game.play("R1")
    listed = list(moves)
    assert len(set(listed)) == 512
    assert listed == [moves[index] for index in range(-512, 0)] == list(reversed(moves))[::-1]
    assert listed == list(np.array(moves)) == list(pickle.loads(pickle.dumps(moves)))
    assert isinstance(moves, Sequence)
    assert (moves.index(listed[300]), "R1" in moves) == (300, True)


def test_the_public_classes_can_be_subclassed_and_patched():
    class Counted(Game):
        made = 0

        def play(self, move):
            self.made += 1
            super().play(move)

    class Chosen(Move):
        pass

    game = Counted("elevator", seed=1)
    game.play(Chosen(game.legal_moves[0]._action))
    assert game.made == 1
    with mock.patch.object(View, "hand", ()), mock.patch.object(Game, "to_move", 7):
        assert (game.view(0).hand, game.to_move) == ((), 7)
