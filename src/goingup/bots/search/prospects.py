"""From a search's figures to a chance of winning that comes true as often as it says."""

import math
from typing import NamedTuple

from goingup.bots.evaluation.evaluator import chance_of
from goingup.bots.search.duel import is_proved
from goingup.bots.search.tree import Edge
from goingup.bots.search.worlds import Trial

# What a search's log odds are multiplied by, for each network: `bench coach --fit` finds them.
TRUST = {
    "elevator-two": 0.92,
    "elevator-more": 0.82,
    "eleventh-floor-two": 2.6,
    "eleventh-floor-more": 0.6,
    "elevator-buttons-two": 1.0,
    "elevator-buttons-more": 0.55,
}
# The standard error, at even odds, that is left when sampling is done: more search would move it.
DOUBT_IN_WORLDS = 0.015
DOUBT_IN_A_DUEL = 0.08
WIDEST_SPREAD = 0.25  # the variance that is supposed of one world, until there are more
SUREST = 0.01  # short of a proof


class Prospect(NamedTuple):
    """A move's chance of winning."""

    chance: float
    margin: float = 0.0  # half of a 95% interval, and 0 for a result that is proved
    noise: float = 0.0  # the standard error of its lead over the first move measured with it


def _unproved(chance: float) -> float:
    return min(max(chance, SUREST), 1 - SUREST)


def _odds_of(chance: float) -> float:
    return math.log(_unproved(chance) / (1 - _unproved(chance)))


def tempered(chance: float, players: int, trust: float) -> float:
    """Moved towards a fair share, or with a trust above 1 away from it."""
    fair = _odds_of(1 / max(players, 2))
    return _unproved(chance_of(fair + trust * (_odds_of(chance) - fair)))


def prospect_of_edge(edge: Edge, trust: float) -> Prospect:
    if is_proved(edge):
        return Prospect(float(edge.odds > 0))
    chance = tempered(chance_of(edge.odds), 2, trust)
    error = _scaled(DOUBT_IN_A_DUEL, chance)
    return Prospect(chance, 1.96 * error, error)


def prospect_of_trial(trial: Trial, players: int, trust: float) -> Prospect:
    worlds = int(trial.worlds)
    chance = tempered(trial.chance(), players, trust)
    doubt = _scaled(DOUBT_IN_WORLDS, chance)

    def error(scatter: float) -> float:
        return math.hypot(trust * math.sqrt(scatter + WIDEST_SPREAD) / worlds, doubt)

    scatter = max(0.0, trial.squares - trial.wins**2 / worlds)
    return Prospect(chance, 1.96 * error(scatter), error(trial.gap_squares))


def _scaled(error_at_even_odds: float, chance: float) -> float:
    return error_at_even_odds * 2 * math.sqrt(chance * (1 - chance))
