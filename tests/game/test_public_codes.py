"""Programs branch on these words, so tests/samples/public-codes.txt only ever gains lines."""

import random
import re

import pytest
from helpers import ROOT, SAMPLES, finished, floor, moments, refusal, some_offer

from goingup import Game, IllegalMoveError, bots

PROMISED = set((SAMPLES / "public-codes.txt").read_text().splitlines())
LIVELY = {"barter": True, "party": True, "power_costs": [1] * 5}
TABLES = [
    ("elevator", {"players": 6, "hand_size": 8}),
    ("elevator", {"players": 2, "step": "one", "decks": 2, "hand_size": 20}),
    ("eleventh-floor", {"players": 4, "bonus_sum": 5, **LIVELY}),
    ("eleventh-floor", {"turn_limit": 20, "power_costs": "1,2,3,4,off"}),
]


def games():
    return [Game(name, seed=seed, **options) for name, options in TABLES for seed in range(6)]


def attempts(view, rng):
    yield from ("play", "pass", "give", "flip", "bury", "scatter", "accept", "decline", "done")
    yield f"swap {rng.randrange(view.players + 1)}"
    for verb, size in (("play", 1), ("play", 2), ("play", 2), ("give", 1)):
        yield " ".join([verb, *map(str, rng.sample(view.hand, min(size, len(view.hand))))])
    yield "JK" if view.game == "elevator" else "R1"
    if view.game != "elevator" and view.hand:
        yield some_offer(view, rng)
        yield from (f"offer 1 D D D for {want}" for want in ("", "D"))


def codes():
    for game in games():
        for rng in moments(game):
            for move in attempts(game.view(game.to_move or 0), rng):
                if move not in game.legal_moves:
                    with pytest.raises(IllegalMoveError) as caught:
                        game.play(move)
                    yield caught.value.code
    game = floor("R1 R2|P1 P2", options={"barter": True}, offers_made=3)
    yield refusal(game, "offer 1 R1 for P?").code
    with pytest.raises(IllegalMoveError) as caught:
        bots.get("greedy")(Game("elevator", first=0).view(1), random.Random(0))
    yield caught.value.code


def events():
    for game in games():
        for event in finished(game).view(0).events:
            yield f"event {event.kind}"
            if event.reason and event.kind != "free-play":  # the manual promises no reason there
                yield f"event {event.kind} because {event.reason}"


def test_games_still_give_every_code_and_kind_that_was_released():
    met = {*(f"illegal {code}" for code in codes()), *events()}
    assert sorted(PROMISED - met) == [], "These were released, and must keep working."
    assert not met - PROMISED, "Add to public-codes.txt:\n" + "\n".join(sorted(met - PROMISED))


def test_the_manual_lists_every_one():
    listed = re.findall(r"`([\w-]+)`", (ROOT / "docs" / "library.md").read_text(encoding="utf-8"))
    assert {line.split()[1] for line in PROMISED} <= set(listed)
