"""The puzzles that ship. They are read when the first is asked for."""

import json
from datetime import date
from functools import cache
from importlib.resources import files

from goingup.bots.puzzles.puzzle import GRADES, Puzzle

DAILY_GRADES = GRADES[1:-1]  # for everybody, so neither the easiest nor the hardest


@cache
def shipped() -> dict[str, Puzzle]:
    """Return the puzzles in the order of their ids, which is as good as a shuffle."""
    lines = files(__package__).joinpath("puzzles.jsonl").read_text("utf-8").splitlines()
    puzzles = (Puzzle(**json.loads(line)) for line in lines)
    return {puzzle.id: puzzle for puzzle in sorted(puzzles, key=lambda puzzle: puzzle.id)}


def of_the_day(day: date) -> Puzzle:
    """Return a day's puzzle. None comes again until all have had their day."""
    daily = [puzzle for puzzle in shipped().values() if puzzle.grade in DAILY_GRADES]
    return daily[day.toordinal() % len(daily)]
