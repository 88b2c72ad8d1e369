"""A move's chance of winning and its margin, from what either search found."""

import math
from typing import NamedTuple

from goingup.bots.evaluation.evaluator import chance_of
from goingup.bots.search.calibration import Calibration
from goingup.bots.search.duel import is_proved
from goingup.bots.search.tree import Edge
from goingup.bots.search.worlds import Candidate

# The standard error, at even odds, that is allowed for the search itself, besides any sampling.
DOUBT_IN_WORLDS = 0.015
DOUBT_IN_A_DUEL = 0.08
WIDEST_SPREAD = 0.25  # the variance that is supposed of one world, until there are more


class Prospect(NamedTuple):
    """A move's chance of winning."""

    chance: float
    margin: float = 0.0  # half of a 95% interval, and 0 for a result that is proved
    noise: float = 0.0  # the standard error of its lead over the first move measured with it


def prospect_of_edge(edge: Edge, calibration: Calibration) -> Prospect:
    if is_proved(edge):
        return Prospect(float(edge.odds > 0))
    chance = calibration.chance(chance_of(edge.odds), 2)
    error = _scaled(DOUBT_IN_A_DUEL, chance)
    return Prospect(chance, 1.96 * error, error)


def prospect_of_candidate(candidate: Candidate, players: int, calibration: Calibration) -> Prospect:
    worlds, figure = int(candidate.worlds), candidate.chance()
    chance = calibration.chance(figure, players)
    doubt = _scaled(DOUBT_IN_WORLDS, chance)

    def error(scatter: float) -> float:
        luck = math.sqrt(scatter + WIDEST_SPREAD) / worlds
        low, high = (calibration.chance(figure + each, players) for each in (-luck, luck))
        return math.hypot((high - low) / 2, doubt)

    scatter = max(0.0, candidate.squares - candidate.wins**2 / worlds)
    return Prospect(chance, 1.96 * error(scatter), error(candidate.gap_squares))


def _scaled(error_at_even_odds: float, chance: float) -> float:
    return error_at_even_odds * 2 * math.sqrt(chance * (1 - chance))
