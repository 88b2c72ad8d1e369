"""Seeded fuzzing of our own parsers: anything but a result or a clean refusal is a fault.

For a longer run, set GOINGUP_FUZZ to a multiple, such as 100.
"""

import copy
import json
import os
import random
from contextlib import suppress

import pytest
from helpers import GAMES, SAMPLES, lively_move, position
from tabletop import VERSIONED

from goingup import FormatError, Game, IllegalMoveError
from goingup.formats.rulefile import read_rule_file
from goingup.game.view import sight_of
from goingup.table.replays import unroll
from goingup.terminal.typed_moves import read_move
from goingup.words.voice import Voice

SCALE = int(os.environ.get("GOINGUP_FUZZ", "1"))
NOTATION = (
    "play pass give flip swap offer for accept decline donate done scatter rock of 0 1 2 7 10"
)
NOTATION += " 11 ? ?? P? D JK R3 S9 6S 6H Q on"
WORDS = [*NOTATION.split(), "9" * 20, *'²٣♥\x00\ud800\x1b[]="#\n']
ODDITIES = [None, True, False, -1, 0, 1, 2, 3, 11, 2**63, 10**400, 0.5, float("nan"), "", [], {}]
ODDITIES += [[0], [[]], [1, 1], {"a": 1}, *WORDS, *GAMES]
RECORDS = [json.loads(path.read_text()) for path in sorted(SAMPLES.glob("record-*.json"))]


def mutated(data, rng):
    """JSON with one to three of its parts replaced, dropped, repeated or moved."""
    root = [copy.deepcopy(data)]
    for _ in range(rng.randint(1, 3)):
        spots, waiting = [], [root]
        while waiting:
            holder = waiting.pop()
            for key in holder if isinstance(holder, dict) else range(min(len(holder), 4)):
                spots.append((holder, key))
                if isinstance(holder[key], dict | list):
                    waiting.append(holder[key])
        (holder, key), (other, other_key) = rng.choice(spots), rng.choice(spots)
        if rng.random() < 0.2 and holder is not root:
            del holder[key]
        else:
            holder[key] = copy.deepcopy(rng.choice([other[other_key], *rng.sample(ODDITIES, 3)]))
    return root[0]


def garbled(data, rng):
    data = bytearray(data)
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(data) + 1)
        word = rng.choice(WORDS).encode(errors="surrogatepass")
        data[at : at + rng.choice([0, 1, 3, 20])] = rng.choice([word, b"", rng.randbytes(1)])
    return bytes(data)


def words(rng):
    return " ".join(
        rng.choices(WORDS[: rng.choice([13, 99])], k=1) + rng.choices(WORDS, k=rng.randrange(6))
    )


@pytest.fixture
def rng():
    return random.Random(SCALE)


def test_notation(rng):
    understood = 0
    for _ in range(30 * SCALE):
        record = rng.choice(RECORDS)
        moves = record["moves"][: rng.randrange(len(record["moves"]) + 1)]
        game = Game.from_record(json.dumps(record | {"moves": moves}))
        sight = sight_of(game.view(game.to_move))
        for text in (words(rng) for _ in range(100)):
            with suppress(FormatError, IllegalMoveError):
                game.copy().play(text)
                understood += 1
            with suppress(FormatError, IllegalMoveError):
                move = read_move(
                    text, sight, Voice(sight.seat, list("abcd")[: sight.rules.players])
                )
                assert move in game.legal_moves
    assert understood


def test_positions_that_are_accepted_can_be_played_on(rng):
    starts = [
        Game.from_record(json.dumps(record | {"moves": record["moves"][:length]})).position()
        for record in RECORDS
        for length in range(0, len(record["moves"]) + 1, 2)
    ]
    accepted = 0
    for _ in range(2000 * SCALE):
        try:
            game = Game.from_position(mutated(rng.choice(starts), rng), seed=0)
        except FormatError:
            continue
        accepted += 1
        for _ in range(8):
            assert Game.from_position(game.position()).position() == game.position()
            if game.to_move is not None:
                game.play(lively_move(game, rng))
    assert accepted


def test_records(rng):
    opened = 0
    for _ in range(300 * SCALE):
        record = rng.choice(RECORDS)
        record = record | {"moves": record["moves"][:12]}
        for data in (
            json.dumps(mutated(record, rng)).encode(),
            garbled(json.dumps(record).encode(), rng),
        ):
            with suppress(FormatError):
                opened += bool(unroll(data))
            with suppress(FormatError):
                Game.from_record(data)
    assert opened


def test_rule_files(rng):
    sample, opened = (SAMPLES / "rules-1.toml").read_bytes(), 0
    for _ in range(1500 * SCALE):
        with suppress(FormatError):
            opened += bool(read_rule_file(garbled(sample, rng)))
    assert opened


def test_socket_messages(server, rng):
    commands = [
        {"type": "move", "move": "offer 1 R1 for ??"},
        {"type": "preview", "move": "R1 R2"},
        {"type": "join", "name": "Zoë"},
        {"type": "join", "name": "Zoë", "token": "x" * 32},
        {"type": "cover", "player": 2, "on": False},
        {"type": "reorder", "order": [2, 1]},
        {"type": "add-bot", "level": "easy"},
        {"type": "ask-for-seat", "player": 1},
        {"type": "answer-request", "request": 1, "approve": False},
        {
            "type": "settings",
            "game": "eleventh-floor",
            "options": {"power_costs": [1] * 5},
            "pace": 1,
        },
        {"type": "abandon"},
        {"type": "give-up"},
        {"type": "draw", "agree": True},
        {"type": "add-person", "name": "Kit"},
        {"type": "lift"},
        {"type": "take-back", "skip_forced": True},
        {"type": "hurry"},
        {"type": "open-hands", "on": True},
        {"type": "rename", "name": "Zoë"},
        {"type": "set-option", "name": "bonus_sum", "value": 8},
        {"type": "replace-token", "token": "y" * 32},
    ]
    start = position("eleventh-floor", "R1 R2|P1 P2", options={"barter": True})
    outcomes = set()
    for _ in range(3 * SCALE):
        code, tokens = server.rig(start, "Ann", "Bo")
        clients = [server.client(code, token) for token in (*tokens, None)]
        for _ in range(200):
            client, command = rng.choice(clients), rng.choice(commands)
            if command["type"] in VERSIONED:
                command = command | {"version": client.version}
            sent = json.dumps(mutated(command, rng) if rng.random() < 0.9 else command).encode()
            sent = garbled(sent, rng) if rng.random() < 0.2 else sent
            client.socket.send(sent.decode(errors="replace"))
            outcomes.add(client.reply().get("code"))
        hello = {"type": "hello", "protocol": 1, "table": code, "token": tokens[0]}
        with server.socket() as socket:
            socket.send(json.dumps(mutated(hello, rng)))
            assert json.loads(socket.recv(60))["type"] in ("error", "table")
        for client in clients:
            client.close()
    assert {None, "malformed"} <= outcomes
    assert "internal" not in outcomes
