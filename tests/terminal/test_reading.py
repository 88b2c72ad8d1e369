import pytest
from helpers import elevator, floor

from goingup.game.view import sight_of
from goingup.game.voice import Voice
from goingup.terminal.reading import read_move

NAMES = ["Ann", "Player B", "Porter"]
RICH = {"direction_cards": [4, 0, 0], "options": {"barter": True}}
OFFER = {"from": 1, "to": 0, "give": ["S1"], "want": ["P?"]}


def read(game, typed):
    return str(read_move(typed, sight_of(game.view(0)), Voice(0, NAMES)))


@pytest.mark.parametrize(
    ("game", "typed", "move"),
    [
        (elevator("6S 6H|2C", "5H"), "6", "play 6S"),
        (elevator("6S 6H|2C", "5H"), "6,6", "play 6S 6H"),
        (elevator("6S 6H 6C|2C", "5H"), "6 6 6", "play 6C 6H 6S"),
        (elevator("QS 6H|2C", "5H"), "Queen", "play QS"),
        (elevator("QS 6H|2C", "5H", owed=1, last_player=1), "6", "give 6H"),
        (floor("R3 R8 P3 P8|S1", "S2 S10"), "3 8", "play R3 R8"),
        (floor("R3 R8 P3|S1"), "8 3", "play R3 R8"),
        (floor("R3 R8 P3 P8|S1"), "p3 8", "play P3 P8"),
        (floor("R3 P3|S1 S2", offer=OFFER, options={"barter": True}), "3", "accept P3"),
        (floor("R3|S1|S2", **RICH), "swap with PORTER", "swap 2"),
        (floor("R3|S1|S2", **RICH), "swap b", "swap 1"),
        (floor("R3 R4|S1|S2", **RICH), "offer player b 3 for s?", "offer 1 R3 for S?"),
    ],
)
def test_what_can_mean_only_one_thing_is_enough(game, typed, move):
    assert read(game, typed) == move


@pytest.mark.parametrize(
    ("game", "typed", "answer"),
    [
        (elevator("6S 6C|2C", "5H"), "6", "could mean 6C or 6S"),
        (elevator("6S 6C|2C", "5H"), "7", "You hold no 7"),
        (elevator("6H|2C", "5H"), "6", "must be black"),
        (floor("R3 P3|S1"), "3", "could mean P3 or R3"),
        (floor("R9 P9|S1", "S2"), "9", "2 or less, and this makes 9"),
        (floor("R3|S1|S2", **RICH), "swap p", "put Player B or Porter"),
        (floor("R3|S1|S2", **RICH), "offer porter R3 for ?? ??", "Porter has only 1"),
    ],
)
def test_anything_else_is_explained(game, typed, answer):
    with pytest.raises(ValueError, match=answer):
        read(game, typed)
