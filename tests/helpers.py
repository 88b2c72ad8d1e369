import os
import random
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import strategies as st

from goingup import Game, IllegalMoveError, bots
from goingup.formats.games import find_game

ROOT = Path(__file__).parent.parent
SAMPLES = ROOT / "tests" / "samples"
GAMES = ("elevator", "eleventh-floor", "elevator-buttons")
COMMAND = (sys.executable, "-m", "goingup")
COSTS = ([1, 2, 3, 4, 5], [1] * 5, [2, 1, 1, 1, 1], ["off", 1, 1, "off", 1], ["off"] * 5)


def position(game, hands, pile="", **fields):
    """Hands are written in one string, with a bar between seats."""
    if "stock" in fields:
        fields["stock"] = fields["stock"].split()
    hands = [hand.split() for hand in hands.split("|")]
    return {"game": game, "hands": hands, "pile": pile.split(), **fields}


def elevator(hands, pile, **fields):
    return Game.from_position(position("elevator", hands, pile, **fields))


def floor(hands, pile="", **fields):
    return Game.from_position(position("eleventh-floor", hands, pile, **fields), seed=1)


def play(game, *moves):
    for move in moves:
        game.play(move)
    return game.position()


def legal(game):
    return {str(move) for move in game.legal_moves}


def refusal(game, move):
    before = game.position(), game.record()
    with pytest.raises(IllegalMoveError) as caught:
        game.play(move)
    assert (game.position(), game.record()) == before
    assert move not in game.legal_moves
    return caught.value


def has(found, **expected):
    assert {name: found[name] for name in expected} == expected


def goingup(*arguments, typed="", cwd=None, **env):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        cwd=cwd,
        env=os.environ | {"PYTHONIOENCODING": "utf-8", "COLUMNS": "100"} | env,
        timeout=120,
    )


def values_of(name, option):
    """Values for any entry of a game's table of options, so that a new one is tested too."""
    lively = {"turn_limit": st.sampled_from([150, 40, 1]), "bonus_sum": st.integers(1, 15)}
    if name in lively:
        return lively[name]
    match option.kind:
        case "choice":
            return st.sampled_from(list(option.choices))
        case "switch":
            return st.booleans()
        case "number":
            return st.integers(option.least, option.most)
        case "costs":
            return st.sampled_from(COSTS)
        case "by-turn":
            return st.lists(st.integers(0, 5), max_size=13)


@st.composite
def new_games(draw, names=GAMES):
    """Any game, with any options and any number of players."""
    name = draw(st.sampled_from(names))
    players = draw(st.integers(2, 12))
    definition = find_game(name)
    options = {key: draw(values_of(key, option)) for key, option in definition.options.items()}
    # The deal must fit.
    if "hand_size" in options:
        options["hand_size"] = draw(st.integers(1, (54 * options["decks"] - 1) // players))
    else:
        options["decks"] = draw(st.sampled_from([n for n in (1, 2, 3) if 2 <= players / n <= 4]))
    return Game(name, players, seed=draw(st.integers(0, 2**32)), **options)


def some_offer(view, rng):
    items = [*map(str, view.hand), *"D" * view.direction_cards[view.seat]]
    give = rng.sample(items, min(len(items), rng.randint(1, 3)))
    want = rng.choices(["??", "R?", "P?", "S?", "?3", "?7", "P2", "D"], k=rng.randint(1, 3))
    return f"offer {rng.randrange(view.players)} {' '.join(give)} for {' '.join(want)}"


def lively_move(game, rng):
    """A mix that reaches every kind of move, and still gets players out."""
    view = game.view(game.to_move)
    if view.options.get("barter") and rng.random() < 0.2:
        offer = some_offer(view, rng)
        if offer in view.legal_moves:
            return offer
    return bots.get(rng.choice(["random", "greedy"]))(view, rng)


def moments(game, seed=0):
    """Play the game out, pausing before each move and at the end."""
    rng = random.Random(seed)
    while game.to_move is not None:
        yield rng
        game.play(lively_move(game, rng))
    yield rng


def finished(game, seed=0):
    for _ in moments(game, seed):
        pass
    return game


DUEL = position("elevator", "6S 9D KC|7H 8H 2C", "5H", stock="3C 4C 5C 6C")
RICH = position("eleventh-floor", "R1 R2|P1 P2|S1 S2", "P5 P6 S9", direction_cards=[6, 0, 0])
LAST_CARD = position("elevator", "6S|7H 2C|8H 9H 3C", "5H")


# Two players who match each other's 5 and take it back, for ever.
DEADLOCK = position("elevator-buttons", "R5 R1 S1|P5 S2", direction="down")


def deadlock_moves():
    """The moves from DEADLOCK until a draw is due: a new low for each, and then ten rounds."""
    return ["R5", "P5", *["pass", "pass", "R5", "P5"] * 5]
