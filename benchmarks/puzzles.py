"""The longest search that a puzzle can ask of a table: python3 run.py bench puzzles

It follows every move of the solver's, right or wrong, in every shipped puzzle.
"""

import time
from collections.abc import Hashable, Iterator

from _timing import announce

from goingup.bots.puzzles.collection import shipped
from goingup.bots.puzzles.proof import Proof, PuzzleState
from goingup.formats.position import read_position


def searches(node: PuzzleState, seen: set[Hashable]) -> Iterator[tuple[int, float]]:
    """The moves tried and the CPU seconds, for each reply from here on."""
    if node.ending() is not None or node.key() in seen:
        return
    seen.add(node.key())
    proof, start = Proof(), time.process_time()
    if node.solver_moves():
        codes = list(node.codes())
    else:
        codes = [proof.reply(node)]
        proof.wins(node)
        yield proof.moves, time.process_time() - start
    for code in codes:
        yield from searches(proof.after(node, code), seen)


if __name__ == "__main__":
    announce()
    starts = (
        PuzzleState(read_position(each.position)[1], each.turns) for each in shipped().values()
    )
    moves, seconds = zip(*(each for node in starts for each in searches(node, set())), strict=True)
    print(f"{len(moves):,} replies: at most {max(moves):,} moves and {max(seconds) * 1000:.0f} ms")
