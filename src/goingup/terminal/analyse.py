"""`goingup analyse`: each move's chance at one moment of a game."""

import random
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from goingup.bots import Hint
from goingup.bots.coach.advice import advise
from goingup.bots.coach.causes.kinds import sentence_for
from goingup.bots.coach.reasons import reason_for
from goingup.bots.coach.review import UNJUDGED, Decision, Judgement, review_move
from goingup.bots.heuristics.players import tactics_for
from goingup.formats.games import GAMES
from goingup.formats.moves import Move, action_of
from goingup.game.game import replay, steps_of
from goingup.game.view import View, sight_of
from goingup.support.errors import FormatError
from goingup.support.numbers import whole_number
from goingup.support.text import plural
from goingup.terminal.coaching import chance_and_margin, described, explained, prize
from goingup.terminal.screen import Screen
from goingup.terminal.seated_game import open_file
from goingup.words.voice import Voice

MOST_MOVES = 100
SIMULATIONS_A_MOVE = 500
FEWEST_SIMULATIONS = 4000


class Choice(NamedTuple):
    """A moment of a game. `number` counts moves from 1, and `played` is the record's move there."""

    number: int
    view: View
    played: Move | None


def choice_in(path: Path, number: int | None) -> Choice:
    opened = open_file(path)
    steps, over = steps_of(opened.seated.game), opened.seated.game.to_move is None
    if over and number is None and steps:
        raise FormatError(f"The game is over. Choose a move with --move, from 1 to {len(steps)}.")
    if over and not steps:
        raise FormatError("The game in this position is over, so there is no move to analyse.")
    if not steps and number not in (None, 1):
        raise FormatError("This file has no moves yet, so leave --move out.")
    last = len(steps) + (not over)
    number = last if number is None else whole_number(number, "--move", 1, last)
    game = next(islice(replay(opened.record), number - 1, None))
    played = Move(steps[number - 1].action) if number <= len(steps) else None
    return Choice(number, game.view(game.to_move), played)


class MoveAnalysis:
    """Each move's chance, judged from the mover's view alone though the file has every hand."""

    def __init__(
        self, choice: Choice, rng: random.Random, simulations: int | None, seconds: float | None
    ) -> None:
        self._choice, view = choice, choice.view
        self._legal = len(view.legal_moves)
        count = min(self._legal, MOST_MOVES)
        if simulations is None and seconds is None:
            simulations = max(SIMULATIONS_A_MOVE * count, FEWEST_SIMULATIONS)
        self._budget = {"simulations": simulations, "seconds": seconds}
        advice = advise(view, rng, Voice(), simulations=simulations, seconds=seconds, count=count)
        self._warning = advice.warning
        self._moves = list(zip(advice.hints, advice.causes, strict=True))
        if GAMES[view.game].sets_by == "rank":  # then two suits of one colour play alike
            self._moves = _with_twins(view, self._moves)[:MOST_MOVES]
        self._mistake = _mistake_in(choice)
        if self._mistake:  # the review has the last word, so that the two never disagree
            cause = sentence_for(self._mistake.cause, Voice())
            self._moves = [
                (each, cause if each.move == choice.played else its) for each, its in self._moves
            ]

    def to_dict(self) -> dict[str, Any]:
        number, view, played = self._choice
        return {
            "game": view.game,
            "number": number,
            "seat": view.seat,
            "played": played and str(played),
            **self._budget,
            "legal_moves": self._legal,
            "warning": self._warning,
            "moves": [
                vars(each) | {"move": str(each.move), "cause": cause} for each, cause in self._moves
            ],
        }

    def show(self) -> None:
        screen, (number, view, played) = Screen(), self._choice
        screen.say(f"{view}\n")
        if self._warning:
            screen.say(self._warning)
        screen.say(f"Move {number}: seat {view.seat}'s chance of {prize(view)}", "bold")
        screen.columns(
            (chance_and_margin(each), described(each, cause, " (played)" * (each.move == played)))
            for each, cause in self._moves
        )
        if left_out := self._legal - len(self._moves):
            screen.say(f"Left out: {left_out:,} of {plural(self._legal, 'legal move')}.")
        if played and all(each.move != played for each, _cause in self._moves):
            screen.say(f"The move played was {played}, which is not among these.")
        if self._mistake:
            screen.say(f"The review finds a mistake: {explained(self._mistake, Voice())}")


def _mistake_in(choice: Choice) -> Judgement | None:
    """Return the review of the move that was played, if that was a mistake."""
    number, view, played = choice
    if played is None or action_of(played, GAMES[view.game]).verb in UNJUDGED:
        return None
    judgement = review_move(Decision(number, view, played))
    return judgement if judgement.mistake else None


def _with_twins(view: View, hints: list[tuple[Hint, str]]) -> list[tuple[Hint, str]]:
    """Add to each hint the moves that differ from it only in suits of the same colour."""
    sight = sight_of(view)
    game = sight.rules.definition
    key = tactics_for(sight.board).equivalence_key
    twins: dict[int, list[Move]] = {}
    for move in view.legal_moves:
        twins.setdefault(key(sight.board.encode(action_of(move, game))), []).append(move)
    return [
        (
            replace(each, move=move, reason=reason_for(sight, action_of(move, game))),
            cause if move == each.move else "",  # which may name the card
        )
        for each, cause in hints
        for move in twins.pop(key(sight.board.encode(action_of(each.move, game))), [])
    ]
