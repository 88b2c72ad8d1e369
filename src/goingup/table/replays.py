"""A record unrolled for stepping through, and its review.

Games and views stay in the worker: only the record goes in, and only plain data comes out.
"""

import gzip
import json
import time
from collections import deque
from collections.abc import AsyncIterator, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from io import BytesIO

from goingup.bots.coach.causes.kinds import sentence_for
from goingup.bots.coach.demonstration import demonstrate
from goingup.bots.coach.review import WORST_SHOWN, Decision, decisions, examine, review_move
from goingup.bots.strategy.following import broken_rule
from goingup.formats.record import HUMAN, Record, read_record_or_position
from goingup.game.game import Game, replay, restore, rules_of, sight_at
from goingup.game.stopping import restore_as_recorded, stop_of
from goingup.rules.actions import NOBODY
from goingup.rules.facts import Trail, facts_of
from goingup.support.errors import FormatError
from goingup.support.json_text import parse_json
from goingup.support.language import _, grouped, spoken
from goingup.support.names import isolated, read_names
from goingup.support.numbers import whole_number
from goingup.table.api.protocol import Demonstration, Judged, Moment
from goingup.table.frames.frames import board_frame, event_frames, hint_frame, stop_event
from goingup.table.interfaces import Workers
from goingup.table.settings import Settings
from goingup.words.catalogues import in_language
from goingup.words.voice import Voice

MOST_MOVES = 5000
MOST_REVIEWED = 200
# A review counts simulations, which makes it repeatable. Time is only a backstop: once the work
# has taken so long in all, each further move is hurried.
UNHURRIED_SECONDS = 30
HURRIED_SECONDS_A_MOVE = 0.3
REMEMBERED_REVIEWS = 16


def read_upload(data: bytes) -> Record:
    record = read_record_or_position(parse_json(data))
    if len(record.moves) > MOST_MOVES:
        most = grouped(MOST_MOVES)
        # Translators: goingup replay is a command.
        raise FormatError(_("The page shows {most} moves at most. Try goingup replay.", most=most))
    return record


def _names(record: Record, players: int) -> list[str]:
    typed = record.table.get("names") if isinstance(record.table, dict) else None
    if not isinstance(typed, list) or len(typed) != players:
        typed = [_("Seat {seat}", seat=seat) for seat in range(players)]
    return read_names(typed)


def _first_person(record: Record, players: int) -> int:
    seats = record.table.get("seats") if isinstance(record.table, dict) else None
    return seats.index(HUMAN) if isinstance(seats, list) and HUMAN in seats[:players] else 0


def _voice(record: Record, players: int, you: int = NOBODY) -> Voice:
    return Voice(you, isolated(_names(record, players)), symbols=True)


def _moments(record: Record, voice: Voice, open_hands: bool) -> Iterator[Moment]:
    told: Trail | None = None
    for number, game in enumerate(replay(record)):
        sight = sight_at(game, None)
        yield {
            "board": board_frame(sight, Settings(sight.rules.game)),
            "events": event_frames(facts_of(sight.trail, told), sight.rules, voice, number, {}),
            "hands": game.position()["hands"] if open_hands else None,
        }
        told = sight.trail


def _unrolled(data: bytes, you: int) -> Iterator[str]:
    """Yield the JSON a moment at a time, since as objects they take many times the room."""
    record = read_upload(data)
    end = restore_as_recorded(record)
    players = rules_of(end).players
    names, person = json.dumps(_names(record, players)), _first_person(record, players)
    yield f'{{"names": {names}, "person": {person}, "moments": ['
    voice = _voice(record, players, you)
    for number, moment in enumerate(_moments(record, voice, open_hands=end.to_move is None)):
        if number == len(record.moves) and (stop := stop_of(end)):
            moment["events"].append(stop_event(stop, voice, number))
        yield (", " if number else "") + json.dumps(moment)
    yield "]}"


def unroll(data: bytes, you: int = NOBODY) -> str:
    """Return JSON with the table after each move. Hands are open only if the game is over."""
    return "".join(_unrolled(data, you))


def unroll_gzipped(data: bytes, you: int) -> bytes:
    """Return the same in gzip. A long game is megabytes, and each moment is much like the last."""
    packed = BytesIO()
    with gzip.open(packed, "wt", compresslevel=6, encoding="ascii") as file:
        file.writelines(_unrolled(data, you))
    return packed.getvalue()


def read_finished(data: bytes, seat: int) -> Game:
    """Return the game in a record, if it is over and has that seat."""
    game = restore_as_recorded(read_upload(data))
    if game.to_move is not None:
        raise FormatError(_("Only a finished game can be reviewed."))
    whole_number(seat, "The seat", 0, rules_of(game).players - 1)
    return game


@lru_cache(REMEMBERED_REVIEWS)
def _decisions(data: bytes, seat: int) -> deque[Decision]:
    """List the seat's decisions. Their views share one history, so they are small to keep."""
    return deque(decisions(read_finished(data, seat), seat), MOST_REVIEWED)


def _count(data: bytes, seat: int) -> int:
    return len(_decisions(data, seat))


def _judge(
    data: bytes, seat: int, index: int, seconds: float | None
) -> tuple[Judged, float, float]:
    """Return one decision's frame, what the move cost if it was a mistake, and the time taken."""
    start = time.perf_counter()
    decision = _decisions(data, seat)[index]
    judgement = review_move(decision, seconds)
    played, best = hint_frame(judgement.played), hint_frame(judgement.best)
    frame: Judged = {"number": judgement.number, "played": played, "best": best}
    if judgement.mistake:
        voice = _voice(read_upload(data), decision.view.players)
        frame["cause"] = sentence_for(judgement.cause, voice)
        if rule := broken_rule(decision.view, decision.move, judgement.best.move):
            frame["broke"] = {"name": rule.name, "title": _(rule.title)}
    if judgement.cause:
        frame["advice"] = judgement.cause.advice()
    return frame, judgement.cost if judgement.mistake else 0.0, time.perf_counter() - start


def show_mistake(data: bytes, seat: int, number: int, you: int) -> Demonstration:
    """Return what follows the mistake at a move of the record, and what follows the better move."""
    decision = next((each for each in _decisions(data, seat) if each.number == number), None)
    judgement, comparison = examine(decision) if decision else (None, None)
    if judgement is None or comparison is None:
        raise FormatError(_("The review finds no mistake at move {number}.", number=number))
    record = read_upload(data)
    before = restore(replace(record, moves=record.moves[: number - 1]))
    shown = demonstrate(comparison, judgement.cause, before)
    voice = _voice(record, rules_of(before).players, you)
    return {
        "played": list(_moments(shown.played, voice, open_hands=True)),
        "better": list(_moments(shown.better, voice, open_hands=True)),
        "true_cards": shown.true_cards,
        "luck": shown.luck,
    }


async def review(workers: Workers, data: bytes, seat: int) -> AsyncIterator[Mapping[str, object]]:
    """Yield the number of moves to judge, then each judgement, then the costliest mistakes."""
    code = spoken.get().code
    total = await workers.run(in_language, code, _count, data, seat)
    yield {"total": total}
    costs, spent = {}, 0.0
    for index in range(total):
        seconds = workers.share(HURRIED_SECONDS_A_MOVE) if spent > UNHURRIED_SECONDS else None
        frame, cost, took = await workers.run(in_language, code, _judge, data, seat, index, seconds)
        spent += took
        if cost:
            costs[frame["number"]] = cost
        yield frame
    yield {"mistakes": sorted(costs, key=lambda number: -costs[number])[:WORST_SHOWN]}
