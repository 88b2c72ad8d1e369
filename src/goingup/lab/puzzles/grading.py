"""Whether a position is a puzzle, and how hard."""

from bisect import bisect
from collections.abc import Hashable
from math import log2
from typing import Any, NamedTuple

from goingup.bots.heuristics.players import Greedy, Smart
from goingup.bots.heuristics.policy import Policy
from goingup.bots.puzzles.proof import NotAPuzzleError, Proof, PuzzleState
from goingup.bots.puzzles.puzzle import GRADES, SOLVER, Puzzle, id_of
from goingup.formats.moves import Move
from goingup.formats.position import read_position
from goingup.rules.dice import Dice

MOST_TURNS = 3
# For the proof and for every reply that a table can be asked for, all together. So no one search
# at a table is longer, which keeps it quick in a browser.
MOST_MOVES = 4000
MOST_LUCK = 1 / 3
TIE_BREAKS = 16
GRADE_STEPS = (5.0, 6.5, 8.0, 10.0)  # the difficulty at which each grade after the first begins


class Prospects(NamedTuple):
    """The chance of winning with random moves, and a shortest win, against the best replies."""

    luck: float
    line: list[str]


def puzzle_from(position: dict[str, Any]) -> Puzzle | None:
    state, proof = read_position(position)[1], Proof(MOST_MOVES)
    try:
        start = PuzzleState(state, proof.turns_needed(PuzzleState(state, MOST_TURNS)))
        if start.turns > MOST_TURNS or _may_solve(Greedy(), start, proof):
            return None
        luck, line = _explore(start, proof, {})
        obvious = _may_solve(Smart(), start, proof)
    except NotAPuzzleError:
        return None
    if luck > MOST_LUCK:
        return None
    difficulty = -log2(luck) + (start.turns - 1) + (not obvious)
    grade = GRADES[bisect(GRADE_STEPS, difficulty)]
    return Puzzle(id_of(position, start.turns), grade, start.turns, position, line)


def _may_solve(bot: Policy, node: PuzzleState, proof: Proof) -> bool:
    """Say whether a bot could win against the best replies, if its ties all broke luckily."""
    if not proof.wins(node):
        return False
    if node.ending():
        return True
    if node.solver_moves():
        board, hand, dice = node.state.board, node.state.hands[SOLVER], Dice(0x9E3779B97F4A7C15**2)
        codes = sorted({bot.choose(board, hand, dice) for _ in range(TIE_BREAKS)})
    else:
        codes = [proof.reply(node)]
    return any(_may_solve(bot, proof.after(node, code), proof) for code in codes)


def _explore(node: PuzzleState, proof: Proof, seen: dict[Hashable, Prospects]) -> Prospects:
    """Follow every move of the solver's, right or wrong, as a table may have to."""
    if (ending := node.ending()) is not None:
        return Prospects(float(ending), [])
    if (key := node.key()) in seen:
        return seen[key]
    if node.solver_moves():
        onward = {code: proof.after(node, code) for code in node.codes()}
        found = {code: _explore(after, proof, seen) for code, after in onward.items()}
        lines = [
            [str(Move(node.state.board.decode(code))), *found[code].line]
            for code, after in onward.items()
            if proof.wins(after)
        ]
        luck = sum(each.luck for each in found.values()) / len(found)
        seen[key] = Prospects(luck, min(lines, key=len, default=[]))
    else:
        seen[key] = _explore(proof.after(node, proof.reply(node)), proof, seen)
    return seen[key]
