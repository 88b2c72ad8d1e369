"""From a search's own figure to a chance of winning that comes true as often as it says."""

import math
from typing import NamedTuple

from goingup.bots.evaluation.evaluator import chance_of
from goingup.bots.search.limit import USUAL_SIMULATIONS

FEW_SIMULATIONS = 50  # what is left of the usual budget on the busiest server
SUREST = 0.01  # short of a proof


class Calibration(NamedTuple):
    """Turns a search's raw estimate into a chance that matches games that were played out.

    It takes how far the estimate is above or below a fair share, in log odds, and multiplies that
    by one of these factors.
    """

    behind: float = 1.0
    ahead: float = 1.0
    far_ahead: float = 1.0  # a further factor, for the part of the scaled lead that is over 1

    def chance(self, figure: float, players: int) -> float:
        fair = _odds_of(1 / max(players, 2))
        lead = _odds_of(figure) - fair
        lead *= self.ahead if lead > 0 else self.behind
        return _unproved(chance_of(fair + min(lead, 1) + max(lead - 1, 0) * self.far_ahead))


# For each network, after few simulations and after the usual number: see `bench coach --fit`.
CALIBRATIONS = {
    "elevator-two": (Calibration(0.75, 0.73, 1.04), Calibration(0.8, 0.81, 0.92)),
    "elevator-more": (Calibration(0.68, 0.92, 0.85), Calibration(0.83, 0.98, 0.85)),
    "eleventh-floor-two": (Calibration(3.08, 1.96, 1.66), Calibration(2.28, 1.58, 1.81)),
    "eleventh-floor-more": (Calibration(0.67, 0.39, 4.02), Calibration(0.91, 0.52, 1.62)),
    "elevator-buttons-two": (Calibration(1.23, 1.68, 1.36), Calibration(1.57, 1.06, 0.76)),
    "elevator-buttons-more": (Calibration(0.97, 0.39, 3.93), Calibration(0.92, 0.53, 1.03)),
}


def calibration_for(network: str, simulations: int) -> Calibration:
    growth = math.log(max(simulations / FEW_SIMULATIONS, 1), USUAL_SIMULATIONS / FEW_SIMULATIONS)
    pairs = zip(*CALIBRATIONS[network], strict=True)
    return Calibration(*(few + (usual - few) * min(growth, 1) for few, usual in pairs))


def _unproved(chance: float) -> float:
    return min(max(chance, SUREST), 1 - SUREST)


def _odds_of(chance: float) -> float:
    return math.log(_unproved(chance) / (1 - _unproved(chance)))
