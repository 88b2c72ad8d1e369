"""How a search's figure becomes a chance."""

from itertools import pairwise

import pytest

from goingup.bots.search.calibration import CALIBRATIONS, Calibration, calibration_for


@pytest.mark.parametrize("network", CALIBRATIONS)
@pytest.mark.parametrize("simulations", [0, 50, 300, 2000, 10**9])
def test_a_better_figure_is_a_better_chance_and_none_is_certain(network, simulations):
    calibration = calibration_for(network, simulations)
    for players in (2, 3, 12):
        chances = [calibration.chance(figure / 50, players) for figure in range(51)]
        assert all(0 < worse <= better < 1 for worse, better in pairwise(chances))
        assert calibration.chance(1 / players, players) == pytest.approx(1 / players)


def test_each_number_bends_its_own_part_of_the_range():
    def chances(calibration):
        return [round(calibration.chance(figure, 2), 2) for figure in (0.2, 0.6, 0.95)]

    assert chances(Calibration()) == [0.2, 0.6, 0.95]
    assert chances(Calibration(behind=0.5)) == [0.33, 0.6, 0.95]
    assert chances(Calibration(ahead=0.5)) == [0.2, 0.55, 0.81]
    assert chances(Calibration(far_ahead=0.5)) == [0.2, 0.6, 0.88]


def test_trust_goes_from_that_of_few_simulations_to_that_of_the_usual_number():
    few, usual = CALIBRATIONS["eleventh-floor-more"]
    assert calibration_for("eleventh-floor-more", 1) == few
    assert calibration_for("eleventh-floor-more", 10**6) == pytest.approx(usual)
    assert few.ahead < calibration_for("eleventh-floor-more", 300).ahead < usual.ahead
