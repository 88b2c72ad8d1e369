"""The size of a packet goes by the length of a frame, which must not go by a hand."""

import random
import zlib

import pytest
from helpers import GAMES

from goingup import Game
from goingup.device.worker.padding import padded_json

# As long as names can be, and as hard to compress.
NAMES = ["".join(map(chr, random.Random(n).sample(range(0x20000, 0x2A000), 24))) for n in range(3)]
# Up to this length, session.js leaves the same room. Beyond it, the room is half of the length.
SHORTEST_FRAME = 1784


def dealt_again(position, rng):
    """Return a position that looks the same to a spectator."""
    hidden = [card for cards in (*position["hands"], position.get("stock", [])) for card in cards]
    rng.shuffle(hidden)
    hands = [[hidden.pop() for _ in hand] for hand in position["hands"]]
    return position | {"hands": hands} | ({"stock": hidden} if hidden else {})


def guests_at(top, position, language):
    code, tokens = top.rig(position, *NAMES)
    return [top.client(code, token, language=language) for token in tokens]


def lengths(guests):
    return [len(padded_json(guest.game).encode()) for guest in guests]


@pytest.mark.parametrize("language", ["en", "de", "es"])
@pytest.mark.parametrize("name", GAMES)
def test_a_frame_is_as_long_whatever_the_hand_and_deflates_into_its_room(top, name, language):
    rng = random.Random(name)
    game = Game(name, players=3, seed=1, **({"barter": True} if name == "eleventh-floor" else {}))
    guests = guests_at(top, game.position(), language)
    for _ in range(10):
        position, seat = game.position(), game.to_move
        if not position.get("offer"):  # which shows a card of its maker's
            pair = position, dealt_again(position, rng)
            twins = [guests_at(top, each, language) for each in pair]
            assert lengths(twins[0]) == lengths(twins[1])
            if all(twin[seat].ask("move", move="pass").get("type") for twin in twins):
                assert lengths(twins[0]) == lengths(twins[1])

        move = str(rng.choice(game.legal_moves))
        if "offers" in guests[seat].game["controls"] and position["offers_made"] == 0:
            move = f"offer {(seat + 1) % 3} {position['hands'][seat][0]} for ?7"
        game.play(move)
        guests[seat].move(move)
        if game.to_move is None:
            break

    for frame in (frame for guest in guests for frame in guest.of_type("game")):
        text = padded_json(frame).encode()
        assert text.endswith(b" ")  # or a private part has outgrown its bound
        assert len(zlib.compress(text)) <= max(len(text), SHORTEST_FRAME) / 2


def test_one_hint_is_as_long_as_three(top):
    start = {"game": "elevator", "hands": [["2C", "3C"], ["9S", "10S", "KC"]], "pile": ["8H"]}
    _code, ann, bo = top.seated(start | {"stock": ["4D"]}, "Ann", "Bo")
    forced = ann.do("hint")
    ann.move("pass")
    chosen = bo.do("hint")
    assert (len(forced["hints"]), len(chosen["hints"])) == (1, 3)
    assert len(padded_json(forced).encode()) == len(padded_json(chosen).encode())
