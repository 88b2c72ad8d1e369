"""What was worth noticing in a move. The page gives each moment its motion and its sound, and the
table leaves a surprise the time to be seen. Only public facts go in."""

from collections import Counter
from collections.abc import Iterator
from typing import cast

from goingup.formats.position_fields import seat_or_none
from goingup.knowledge.sight import Sight
from goingup.rules import facts
from goingup.rules.actions import NOBODY
from goingup.rules.facts import Fact, Trail
from goingup.rules.state import Board
from goingup.table.api.protocol import MomentKind, MoveMoment
from goingup.table.frames.frames import MOVES

BIG_SET = 4  # cards in one play
ROUTINE: set[MomentKind] = {"landing", "pass", "hand-over"}


def latest_moments(sight: Sight) -> list[MoveMoment]:
    """Return the moments of the latest move, in order. They are the same for every seat."""
    move = _latest_move(sight.trail)
    moments = [_moment(kind, fact.seat, fact.other) for fact in move for kind in _kinds_of(fact)]
    board = sight.board
    if any(fact.kind == facts.TURN_LIMIT for fact in move) and not board.finished:
        winners = [seat for seat in range(board.players) if board.place_of(seat) == 1]
        moments += [_moment("win", seat) for seat in winners if len(winners) == 1]
    elif board.to_move != NOBODY:
        moments += [_moment("last-card", seat) for seat in _down_to_one(move, board)]
    return moments


def is_surprise(moments: list[MoveMoment]) -> bool:
    """Return whether a move with these moments is more than routine."""
    return any(moment["kind"] not in ROUTINE for moment in moments)


def _moment(kind: MomentKind, seat: int, other: int = NOBODY) -> MoveMoment:
    return {"kind": kind, "seat": seat, "other": seat_or_none(other)}


def _latest_move(trail: Trail | None) -> list[Fact]:
    """Return the facts of the latest move, or none before the first."""
    found = []
    while trail is not None:
        found.append(trail.newest)
        if trail.newest.kind in MOVES:
            return found[::-1]
        trail = trail.earlier
    return []


def _kinds_of(fact: Fact) -> Iterator[MomentKind]:
    match fact.kind:
        case facts.PLAYED:
            yield "big-set" if fact.count >= BIG_SET else "landing"
        case facts.PASSED:
            yield "pass"
        case facts.GAVE | facts.TRADED | facts.DONATED:
            yield "hand-over"
        case facts.GOING_UP | facts.GOING_DOWN:
            if fact.reason == "match":
                yield "match"
            yield "turn-round"
        case facts.EARNED if fact.reason != "match":
            yield "bonus"
        case facts.SPENT if fact.reason != "swap":
            yield cast(MomentKind, fact.reason)  # the power's name
        case facts.SWAPPED:  # unlike the payment, this names both players
            yield "swap"
        case facts.STUCK:
            yield "stuck"
        case facts.WENT_OUT:
            yield "win" if fact.amount == 1 else "out"


def _down_to_one(move: list[Fact], board: Board) -> list[int]:
    """Return the seats that the move has brought down to one card."""
    lost: Counter[int] = Counter()
    for fact in move:
        if fact.kind in (facts.PLAYED, facts.GAVE, facts.TRADED):
            lost[fact.seat] += fact.count
            lost[fact.other] -= fact.count
        elif fact.kind == facts.SWAPPED:
            lost[fact.seat] = board.counts[fact.other] - board.counts[fact.seat]
            lost[fact.other] = -lost[fact.seat]
    return [seat for seat, cards in lost.items() if cards > 0 and board.counts[seat] == 1]
