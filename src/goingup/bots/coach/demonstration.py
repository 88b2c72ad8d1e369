"""Showing a mistake: what follows it, and what follows the better move, with the hands open."""

from statistics import mean
from typing import Literal, NamedTuple

from goingup.bots.coach.causes.comparison import MOST_ROUNDS, Comparison, Pair
from goingup.bots.coach.causes.kinds import Cause, LetsOutAtOnce, MissesWin
from goingup.bots.coach.causes.lines import ROUNDS, Line, play_out, smart_move
from goingup.bots.coach.causes.wins import Wins
from goingup.formats.position import read_position, write_position
from goingup.formats.record import Record, Step
from goingup.game.game import Game
from goingup.rules.state import Board, State

TRIES = 12  # with the true cards, since the players' choices vary
ROUNDS_WITH_NO_CAUSE = 2
# How far the true cards must be from what was likely: in a cause's frequency, or in the chance.
SURPRISING_FREQUENCY = 0.5
SURPRISING_CHANCE = 0.25

Luck = Literal["kinder", "crueller", "as-likely"]


class Demonstration(NamedTuple):
    """Two short records from one deal.

    That is the true deal, unless the cause does not show in it. It is then one that the player
    could not tell from the true one.
    """

    played: Record
    better: Record
    true_cards: bool
    luck: Luck


def demonstrate(comparison: Comparison, cause: Cause | None, game: Game) -> Demonstration:
    """Show what follows each move. `game` is the true one, just before the mistake."""
    rules, truth = read_position(game.position())
    rounds = max(cause.kind.rounds(cause.claim), 1) if cause else ROUNDS_WITH_NO_CAUSE
    pair = _pair_to_show(comparison, cause, truth, rounds)
    opening = write_position(rules, pair.world)
    played, better = (_record(opening, line, rounds) for line in (pair.played, pair.better))
    return Demonstration(played, better, pair.world is truth, _luck(comparison, cause, truth))


def _pair_to_show(
    comparison: Comparison, cause: Cause | None, truth: State[Board], rounds: int
) -> Pair:
    pairs = [comparison.pair_in(truth, rounds=rounds) for _ in range(TRIES)]
    if cause is None:
        return pairs[0]
    if isinstance(cause.kind, MissesWin | LetsOutAtOnce):
        return _with_proof(comparison, cause, pairs[0])
    fitting = (
        pair
        for pair in (
            *pairs,
            *comparison.searched_pairs(ROUNDS if rounds <= ROUNDS else MOST_ROUNDS),
        )
        if comparison.shows(cause.kind, cause.claim, pair)
    )
    return next(fitting, pairs[0])


def _with_proof(comparison: Comparison, cause: Cause, pair: Pair) -> Pair:
    """Put in the moves of a proved win, which a bot might overlook."""
    analysis, played, better = comparison.analysis, comparison.played, comparison.better
    rest = Wins(analysis, pair.world, played, better).moves_of(cause)
    if not rest:
        return pair
    if cause.kind.missed:
        line = play_out(pair.world, [better, *rest], analysis.dice, rounds=len(rest) + 1)
        return pair._replace(better=line)
    return pair._replace(played=play_out(pair.world, [played, *rest], analysis.dice))


def _record(opening: object, line: Line, rounds: int) -> Record:
    steps = (step for step in line.steps if step.round <= rounds)
    moves = [Step(step.board.decode(step.code), list(step.shuffled)).entry() for step in steps]
    return Record(opening, moves)


def _luck(comparison: Comparison, cause: Cause | None, truth: State[Board]) -> Luck:
    """Say whether the mistake fares better or worse with the true cards than was to be expected."""
    if comparison.analysis.beliefs.certain():
        return "as-likely"
    if cause and cause.often is not None:
        pairs = [
            comparison.pair_in(truth, smart_move, cause.kind.rounds(cause.claim))
            for _ in range(TRIES)
        ]
        lines = (pair.sides(cause.kind)[0] for pair in pairs)
        truly = mean(comparison.happens(cause.kind, cause.claim, line) for line in lines)
        surprise = (truly - cause.often) / SURPRISING_FREQUENCY
    else:
        truly, likely = (
            mean(comparison.chance_after(pair.played) for pair in pairs)
            for pairs in (
                [comparison.pair_in(truth) for _ in range(TRIES)],
                comparison.searched_pairs(),
            )
        )
        surprise = (likely - truly) / SURPRISING_CHANCE
    return "crueller" if surprise >= 1 else "kinder" if surprise <= -1 else "as-likely"
