import hashlib
import random
from collections import Counter

import pytest
from helpers import GAMES, elevator, floor, legal, moments, new_games
from hypothesis import given, settings

from goingup import FormatError, Game, IllegalMoveError, bots


def choices(name, game, times=200):
    rng, view = random.Random(0), game.view(game.to_move)
    return Counter(str(bots.get(name)(view, rng)) for _ in range(times))


@pytest.mark.parametrize(
    "game",
    [
        elevator("6S 6C 6H JK|KD|KH", "5H"),
        floor("R1 R2 R9|P1|P2", "P3 S5", direction_cards=[4, 0, 0]),
    ],
)
def test_random_is_uniform(game):
    counts = choices("random", game, 400 * len(game.legal_moves))
    assert set(counts) == legal(game)
    assert 330 < min(counts.values()) <= max(counts.values()) < 470


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        (elevator("6S 6H 7S 7D 9S JK|KD|KH", "5H"), {"play 6S 6H", "play 7S 7D"}),
        (elevator("6S JK|KD|KH", "5H"), {"play 6S"}),
        (elevator("6H JK|KD|KH", "5H"), {"play JK"}),
        (elevator("6H JK|KD|KH", "5H", owed=1, last_player=2), {"give 6H", "give JK"}),
        (floor("R1 R2 P8 P9 S1|P1"), {"play R1 R2", "play P8 P9"}),
        (floor("R1 R2 R4 R9|P1", "S5"), {"play R1 R2", "play R1 R4"}),
        (floor("R1|P1", "P2 S5", direction_cards=[8, 0]), {"play R1"}),
        (floor("R9|P1", "P2 S5", direction_cards=[8, 0]), {"flip"}),
        (floor("S1|P1", "P2 S5", direction_cards=[8, 0]), {"bury"}),
        (floor("S3|P1", "P2 S5", direction_cards=[8, 0]), {"scatter"}),
        (floor("S3|P1", "P2 S5", direction_cards=[4, 0]), {"pass"}),
        (floor("|P1|P2", direction_cards=[1, 0, 0], finished=[0], options={"party": 1}), {"done"}),
    ],
)
def test_greedy(game, expected):
    assert set(choices("greedy", game)) == expected


@settings(max_examples=40)
@given(new_games())
def test_greedy_plays_the_most_cards_and_declines_offers(game):
    for rng in moments(game):
        if game.to_move is not None and len(game.legal_moves) < 200:
            move = bots.get("greedy")(game.view(game.to_move), rng)
            sizes = [len(each.cards) for each in game.legal_moves if each.verb == "play"]
            assert move in game.legal_moves
            assert move.verb != "accept"
            assert not sizes or len(move.cards) == max(sizes)


def test_greedy_never_changes():
    moves, rng = [], random.Random(0)
    for name in GAMES:
        for players in range(2, 13):
            game = Game(name, players, seed=players)
            while game.to_move is not None:
                moves.append(bots.get("greedy")(game.view(game.to_move), rng))
                game.play(moves[-1])
    assert hashlib.sha256(" ".join(map(str, moves)).encode()).hexdigest()[:16] == "2f8e0fcee9d9f4d5"


def test_a_wrong_name_or_view_is_refused():
    with pytest.raises(FormatError, match="Did you mean greedy"):
        bots.get("gready")
    with pytest.raises(IllegalMoveError, match="seat that is to move"):
        bots.get("greedy")(Game("elevator", first=0).view(1), random.Random())
