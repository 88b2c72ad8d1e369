"""The scales that the bots mark out for a rating. `bench rating --fit` prints them."""

from typing import NamedTuple

from goingup.formats.options import Rules


class Scale(NamedTuple):
    marks: dict[str, float]  # by level, the share of what is at stake that its bot gives away
    games_needed: int  # to tell the levels apart


SCALES: dict[str, Scale] = {
    "elevator:2": Scale({"gentle": 0.795, "easy": 0.48, "medium": 0.264, "hard": 0.053}, 10),
    "elevator:3": Scale({"gentle": 0.699, "easy": 0.476, "medium": 0.28, "hard": 0.047}, 10),
    "elevator:4": Scale({"gentle": 0.53, "easy": 0.313, "medium": 0.222, "hard": 0.031}, 30),
    # Gentle, at 0.658, is too near to Easy.
    "eleventh-floor:2": Scale({"easy": 0.667, "medium": 0.238, "hard": 0.049}, 10),
    # Gentle, at 0.568, is too near to Easy.
    "eleventh-floor:3": Scale({"easy": 0.452, "medium": 0.273, "hard": 0.047}, 10),
    "eleventh-floor:4": Scale({"gentle": 0.522, "easy": 0.378, "medium": 0.258, "hard": 0.06}, 30),
    # Gentle, at 0.631, is too near to Easy.
    "elevator-buttons:2": Scale({"easy": 0.663, "medium": 0.424, "hard": 0.081}, 10),
    "elevator-buttons:3": Scale(
        {"gentle": 0.563, "easy": 0.44, "medium": 0.396, "hard": 0.025}, 150
    ),
    "elevator-buttons:4": Scale(
        {"gentle": 0.562, "easy": 0.352, "medium": 0.306, "hard": 0.021}, 100
    ),
}


def scale_for(rules: Rules) -> Scale | None:
    """Return the scale for a game, or None if no bots have marked one out under its rules."""
    if not rules.first_place_as_published():
        return None
    return SCALES.get(f"{rules.game}:{rules.players}")
