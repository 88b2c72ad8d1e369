"""A puzzle: seat 0 is to go out in so many turns, whatever the others do (docs/puzzles.md)."""

import hashlib
import json
from dataclasses import asdict, dataclass
from typing import Any

SOLVER = 0
GRADES = range(1, 6)
ID_LENGTH = 7


@dataclass(frozen=True)
class Puzzle:
    """`line` holds the solver's moves in a shortest win against the best replies."""

    id: str
    grade: int
    turns: int
    position: dict[str, Any]
    line: list[str]

    @property
    def game(self) -> str:
        return str(self.position["game"])

    def to_json(self) -> str:
        return json.dumps(asdict(self), separators=(",", ":"))


def id_of(position: dict[str, Any], turns: int) -> str:
    """Return a puzzle's id.

    It depends on the task alone, so it outlasts any new mining, order or grading.
    """
    task = json.dumps([position, turns], sort_keys=True)
    return hashlib.sha256(task.encode()).hexdigest()[:ID_LENGTH]
