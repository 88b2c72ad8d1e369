import pytest
from helpers import elevator, floor

from goingup.game.view import sight_of
from goingup.terminal.typed_moves import read_move
from goingup.words.voice import Voice

NAMES = ["Ann", "Player B", "Porter"]
RICH = {"direction_cards": [4, 0, 0], "options": {"barter": True}}
OFFER = {"from": 1, "to": 0, "give": ["S1"], "want": ["P?"]}
TRADING = floor("R3 R4|S1 S3 S4|S2 P2", **RICH)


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
        (TRADING, "trade R4 for a paper with porter", "offer 2 R4 for P?"),
        (TRADING, "Trade with Player B my rock 4 for any card", "offer 1 R4 for ??"),
        (TRADING, "offer R4 to po for a 7 and a scissors", "offer 2 R4 for ?7 S?"),
        (TRADING, "swap 2 direction cards for a paper 7 from b", "offer 1 D D for P7"),
        (TRADING, "offer 1 a direction card for 7 and 8 of rock", "offer 1 D for R7 R8"),
        (TRADING, "buy extra turn", "extra"),
        (floor("R3 P3|S1 S2", offer=OFFER, options={"barter": True}), "No", "decline"),
        (elevator("6H|2C", "5H"), "draw", "pass"),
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
        (TRADING, "trade R4 for a paper", '"r4" does not name one opponent'),
        (TRADING, "trade R4 for a paper with zed", '"zed" does not name one opponent'),
        (TRADING, "trade R4 for two papers with po", r"could mean P2 or P\? P\?"),
        (TRADING, "trade with porter", "needs the word for"),
        (floor("R3|S1|S2"), "trade R3 for a paper", "Bartering is switched off"),
        (elevator("6S|2C", "5H"), "trade 6S for 2C", "Elevator has no bartering"),
        (TRADING, "tirade", '"tirade" is not a move or a card. Name the cards'),
        (TRADING, "flpi", "Did you mean flip"),
        (elevator("6S|2C", "5H"), "flpi", "Name the cards"),
    ],
)
def test_anything_else_is_explained(game, typed, answer):
    with pytest.raises(ValueError, match=answer):
        read(game, typed)
