"""The engine's speed beside OpenSpiel and RLCard: python3 run.py bench speed"""

import random
from functools import partial

import pyspiel
from _timing import announce, race, report
from rlcard.games.uno.game import UnoGame

from goingup import Game, Move, bots
from goingup.bots.heuristics.policy import Uniform, play_games
from goingup.formats.options import Rules
from goingup.rules.dice import Dice

rng = random.Random(0)
EIGHTS = pyspiel.load_game("crazy_eights", {"players": 4})


def crazy_eights() -> int:
    """Counts every action, each card dealt or drawn too, which favours OpenSpiel."""
    players = [pyspiel.make_uniform_random_bot(seat, rng.getrandbits(30)) for seat in range(4)]
    moves = 0
    for seed in range(1500):
        state = EIGHTS.new_initial_state()
        pyspiel.evaluate_bots(state, players, seed)
        moves += state.move_number()
    return moves


def playouts(name: str, games: int) -> int:
    return play_games(
        Rules(name, 4, {}).board_options, 4, games, Uniform(), Dice(rng.getrandbits(128))
    )


def uno() -> int:
    game, moves = UnoGame(num_players=4), 0
    for _ in range(150):
        state, _ = game.init_game()
        while not game.is_over():
            state, _ = game.step(rng.choice(state["legal_actions"]))
            moves += 1
    return moves


def stepped(name: str, games: int) -> int:
    bot, moves = bots.get("random"), 0
    for _ in range(games):
        game = Game(name, 4, seed=rng.getrandbits(32))
        while game.to_move is not None:
            game.play(bot(game.view(game.to_move), rng))
            moves += 1
    return moves


def listed(name: str, games: int) -> int:
    moves = 0
    for _ in range(games):
        game = Game(name, 4, seed=rng.getrandbits(32))
        while game.to_move is not None:
            game.play(rng.choice(list(game.legal_moves)))
            moves += 1
    return moves


def listed_from_views(name: str, games: int) -> int:
    moves = 0
    for _ in range(games):
        game = Game(name, 4, seed=rng.getrandbits(32))
        while game.to_move is not None:
            game.play(rng.choice(list(game.view(game.to_move).legal_moves)))
            moves += 1
    return moves


def checking(rocks: list[str]) -> int:
    hands = [rocks, *([f"P{rank}"] for rank in range(1, 9))]
    game = Game.from_position({"game": "eleventh-floor", "hands": hands})
    move = Move.parse("R1 R2 R3", "eleventh-floor")
    return sum(move in game.legal_moves for _ in range(20_000))


if __name__ == "__main__":
    announce()
    print("Whole random four-player games inside the rules, deal included")
    contenders = {
        "OpenSpiel crazy_eights (C++)": crazy_eights,
        "Elevator": partial(playouts, "elevator", 7000),
        "Eleventh Floor": partial(playouts, "eleventh-floor", 2000),
    }
    report(race(contenders), "moves/s")
    for title, loop in (
        ("Stepped from Python: list every legal move, checked random move", listed),
        ("Stepped from Python: view, list every legal move, checked move", listed_from_views),
        ("Stepped from Python: view, random bot, checked move", stepped),
    ):
        print(title)
        contenders = {
            "RLCard UNO (game level)": uno,
            "Elevator": partial(loop, "elevator", 200),
            "Eleventh Floor": partial(loop, "eleventh-floor", 60),
        }
        report(race(contenders), "moves/s")
    print("Checking one move")
    contenders = {
        "a hand with 7 plays": partial(checking, ["R1", "R2", "R3"]),
        "a hand with 1,048,575 plays": partial(checking, [f"R{n}" for n in range(1, 11)] * 3),
    }
    report(race(contenders), "checks/s")
