"""The built-in bots by name."""

import random
from collections.abc import Callable
from typing import TypeAlias

from goingup.bots.core.greedy import Greedy
from goingup.game.errors import IllegalMoveError
from goingup.game.moves import Move
from goingup.game.options import pick
from goingup.game.sight import Sight
from goingup.game.view import View, sight_of
from goingup.rules.dice import Dice

Bot: TypeAlias = Callable[[View, random.Random], Move]


def sight_on_turn(view: View) -> Sight:
    sight = sight_of(view)
    if not sight.on_turn():
        raise IllegalMoveError("not-your-turn", "A bot needs the view of the seat that is to move.")
    return sight


def play_random(view: View, rng: random.Random) -> Move:
    _, _, board, hand, _ = sight_on_turn(view)
    return Move(board.decode(board.move_at(hand, rng.randrange(board.count_moves(hand)))))


def play_greedy(view: View, rng: random.Random) -> Move:
    _, _, board, hand, _ = sight_on_turn(view)
    return Move(board.decode(Greedy().choose(board, hand, Dice(rng.getrandbits(128)))))


BOTS: dict[str, Bot] = {"random": play_random, "greedy": play_greedy}


def get(name: str) -> Bot:
    """A built-in bot: "random" or "greedy"."""
    return BOTS[pick(name, BOTS, "a bot")]
