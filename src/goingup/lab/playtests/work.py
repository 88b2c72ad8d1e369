"""A worker's two jobs: bots' games under some rules, and the review of one game."""

import random
from dataclasses import dataclass

from goingup import bots
from goingup.bots.coach.review import Judgement, costliest, decisions, judge
from goingup.formats.options import Rules
from goingup.game.game import Game
from goingup.game.shuffler import derive
from goingup.lab.playtests.collection import Playtest
from goingup.lab.playtests.counting import count, tally_of
from goingup.lab.running.plan import EXPERT, Entrant
from goingup.lab.statistics.tally import Tally

SIMULATIONS = 2000  # never a time, which would make the results depend on the machine
MOST_JUDGED = 200  # of a seat's moves in one game: the last ones


@dataclass(frozen=True)
class Review:
    """`judged` counts the moves that were a choice. Each mistake comes with its seat."""

    game: Playtest
    judged: int
    mistakes: list[tuple[int, Judgement]]


def play_bots(rules: Rules, entrant: Entrant, seed: int, start: int, stop: int) -> Tally:
    """Through views, and not the lab's quicker way, so that offers are made and counted."""
    bot = bots.get(entrant.policy or entrant.script or EXPERT, simulations=entrant.simulations)
    counted = []
    for number in range(start, stop):
        dealt = derive(seed, f"deal {number}")
        game = Game(rules.game, rules.players, seed=dealt, first=0, **rules.options())
        rng = random.Random(dealt)
        while game.to_move is not None:
            game.play(bot(game.view(game.to_move), rng))
        counted.append(count(game, range(rules.players)))
    return tally_of(counted, rules.players)


def review(playtest: Playtest, seed: int) -> Review:
    game = Game.from_record(playtest.record)
    judged, mistakes = 0, []
    for seat in playtest.people:
        choices = [
            each
            for each in decisions(game, seat)
            if each.number not in playtest.covered and len(each.view.legal_moves) > 1
        ]
        judgements = [
            judge(each, random.Random(derive(seed, f"move {each.number}")), simulations=SIMULATIONS)
            for each in choices[-MOST_JUDGED:]
        ]
        judged += len(judgements)
        mistakes += [(seat, each) for each in costliest(judgements, len(judgements))]
    return Review(playtest, judged, mistakes)
