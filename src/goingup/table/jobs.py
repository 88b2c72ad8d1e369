"""The thinking that a table hands to its workers. Each job gets a view and nothing else."""

import random

from goingup import bots
from goingup.bots.coach.advice import Advice, advise
from goingup.bots.search.limit import USUAL_SIMULATIONS
from goingup.bots.strength import Strength
from goingup.formats.moves import Move
from goingup.game.view import View
from goingup.table.refusals import log_failure
from goingup.words.voice import Voice

THINKING_SECONDS = 0.5


def choose_move(name: str, view: View, seconds: float) -> Move:
    bot = bots.get(name, seconds=seconds) if name == "expert" else bots.get(name)
    return _move_of(bot, name, view)


def choose_at_strength(strength: Strength, view: View) -> Move:
    """Choose a move for one of the hotel's staff, who do the same work however busy the home is."""
    return _move_of(strength, strength.bot, view)


def _move_of(bot: bots.Bot, name: str, view: View) -> Move:
    try:
        return bot(view, random.Random())
    except Exception as error:  # a fault in a bot must not hang its table
        log_failure(f"The {name} bot", error)
        return view.legal_moves[0]


def give_hints(view: View, voice: Voice, seconds: float) -> Advice:
    """Advise with the same work on a server and a phone, so that a chance means the same."""
    return advise(view, random.Random(), voice, simulations=USUAL_SIMULATIONS, seconds=seconds)
