"""A puzzle at a table: setting it, the opponents' replies, and what the solver is shown."""

from contextlib import suppress
from datetime import date
from typing import Any

from goingup.bots.puzzles.collection import of_the_day, shipped
from goingup.bots.puzzles.proof import Proof, PuzzleState
from goingup.bots.puzzles.puzzle import GRADES, SOLVER, Puzzle
from goingup.formats.games import GAMES
from goingup.formats.moves import Move
from goingup.formats.position import read_position
from goingup.game.game import Game, sight_at
from goingup.rules import facts
from goingup.rules.actions import ends_turn, verb_of
from goingup.rules.facts import facts_of
from goingup.support.language import _
from goingup.table.api import protocol
from goingup.table.refusals import RefusedError


def find(wanted: str) -> Puzzle:
    """Find a puzzle by its id, or by the date whose puzzle it is."""
    if puzzle := shipped().get(wanted.lower()):
        return puzzle
    with suppress(ValueError):
        return of_the_day(date.fromisoformat(wanted))
    raise RefusedError("no-such-puzzle", _("There is no such puzzle."))


def table_for(puzzle: Puzzle, wanted: protocol.NewTable) -> protocol.NewTable:
    """Set up a puzzle's table.

    Of what was asked for, only the name and the pace count. A hint would not use open hands.
    """
    pace = wanted.settings.pace
    settings = protocol.SettingsChanges(game=puzzle.game, pace=pace, hints=False, locked=True)
    bots: list[protocol.Level] = ["medium" for _hand in puzzle.position["hands"][1:]]
    return protocol.NewTable(name=wanted.name, settings=settings, bots=bots, deal=True)


def opening(puzzle: str) -> Game:
    return Game.from_position(find(puzzle).position)


def require_turns_left(puzzle: str, game: Game) -> None:
    if _puzzle_state(game.position(), turns_left(puzzle, game)).ending() is not None:
        raise RefusedError("out-of-turns", _("You have no turns left. Try again."))


def turns_left(puzzle: str, game: Game) -> int:
    told = facts_of(sight_at(game, None).trail)
    taken = [f for f in told if f.seat == SOLVER and f.kind in (facts.PLAYED, facts.PASSED)]
    return find(puzzle).turns - len(taken)


def best_reply(position: dict[str, Any], turns: int) -> tuple[Move, bool]:
    """Return an opponent's move, and whether the solver can now be stopped. It runs in a worker."""
    node, proof = _puzzle_state(position, turns), Proof()
    return Move(node.state.board.decode(proof.reply(node))), not proof.wins(node)


def winning_move(position: dict[str, Any], turns: int) -> Move | None:
    """Return a move with which the solver can still win, if there is one. It runs in a worker."""
    node, proof = _puzzle_state(position, turns), Proof()
    if not proof.wins(node):
        return None
    # A play or a pass if one will do, since a power that is not needed would only mislead.
    codes = sorted(node.codes(), key=lambda code: not ends_turn(verb_of(code)))
    code = next(code for code in codes if proof.wins(proof.after(node, code)))
    return Move(node.state.board.decode(code))


def _puzzle_state(position: dict[str, Any], turns: int) -> PuzzleState:
    return PuzzleState(read_position(position)[1], turns)


def puzzle_frame(wanted: str, game: Game, refuted: bool) -> protocol.Puzzle:
    """Make the puzzle's frame.

    It is the only one made from a whole game, since a puzzle hides nothing.
    """
    puzzle, position, left = find(wanted), game.position(), turns_left(wanted, game)
    node = _puzzle_state(position, left)
    verdict: protocol.Verdict | None = None
    if (ending := node.ending()) is not None:
        verdict = "solved" if ending else "failed"
    elif refuted and node.solver_moves():  # so the replies have all been seen
        verdict = "refuted"
    return {
        "id": puzzle.id,
        "grade": puzzle.grade,
        "turns": puzzle.turns,
        "turns_left": left,
        "hands": position["hands"],
        "stock": position.get("stock", []),
        "verdict": verdict,
        "start": puzzle.line[0] if verdict else None,
    }


def ids_by_grade() -> dict[str, list[list[str]]]:
    found: dict[str, list[list[str]]] = {game: [[] for _grade in GRADES] for game in GAMES}
    for puzzle in shipped().values():
        found[puzzle.game][GRADES.index(puzzle.grade)].append(puzzle.id)
    return found
