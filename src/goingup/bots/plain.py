"""The bots that do not search, as functions of a view."""

import random

from goingup.bots.heuristics.players import Gentle, Greedy, Smart, tactics_for
from goingup.formats.moves import Move
from goingup.game.view import View, sight_of
from goingup.knowledge.sight import Sight
from goingup.rules.actions import PASS
from goingup.rules.dice import Dice
from goingup.support.errors import IllegalMoveError


def sight_on_turn(view: View) -> Sight:
    sight = sight_of(view)
    if not sight.on_turn():
        raise IllegalMoveError("not-your-turn", "This needs the view of the seat that is to move.")
    return sight


def play_random(view: View, rng: random.Random) -> Move:
    _, _, board, hand, _ = sight_on_turn(view)
    return Move(board.decode(board.move_at(hand, rng.randrange(board.count_moves(hand)))))


def play_gentle(view: View, rng: random.Random) -> Move:
    _, _, board, hand, _ = sight_on_turn(view)
    return Move(board.decode(Gentle().choose(board, hand, Dice(rng.getrandbits(128)))))


def play_greedy(view: View, rng: random.Random) -> Move:
    _, _, board, hand, _ = sight_on_turn(view)
    return Move(board.decode(Greedy().choose(board, hand, Dice(rng.getrandbits(128)))))


def play_smart(view: View, rng: random.Random) -> Move:
    _, _, board, hand, _ = sight_on_turn(view)
    dice = Dice(rng.getrandbits(128))
    code = Smart().choose(board, hand, dice)
    offer = tactics_for(board).offer(board, hand, dice) if code == PASS else None
    return Move(offer or board.decode(code))
