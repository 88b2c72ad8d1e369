"""The coach at the prompt: hints, and the review of a finished game."""

import random

from goingup.bots import Hint
from goingup.bots.coach.advice import advise
from goingup.bots.coach.causes.kinds import sentence_for
from goingup.bots.coach.review import Judgement, costliest, decisions, review_move
from goingup.bots.search.limit import USUAL_SIMULATIONS
from goingup.game.view import View
from goingup.support.text import plural
from goingup.terminal.screen import Screen
from goingup.terminal.seated_game import SeatedGame
from goingup.words.voice import Voice

# The time runs out first only on a slow machine, or uncompiled.
SECONDS = 1.5
BAR_WIDTH = 20


def show_hints(screen: Screen, view: View, rng: random.Random, names: list[str]) -> None:
    voice = Voice(names=names, symbols=screen.symbols)
    advice = advise(view, rng, voice, simulations=USUAL_SIMULATIONS, seconds=SECONDS)
    if advice.warning:
        screen.say(advice.warning, "bold")
    screen.say(f"Your chance of {prize(view)}", "bold")
    screen.columns(
        (chance_text(each), described(each, cause))
        for each, cause in zip(advice.hints, advice.causes, strict=True)
    )
    if advice.too_close:
        screen.say("The first two are too close to call.")


def described(move: Hint, cause: str, note: str = "") -> str:
    return f"{move.move}{note}: {move.reason}" + (f". {cause}" if cause else "")


def show_review(screen: Screen, seated: SeatedGame, seat: int) -> None:
    """Review a game, drawing each move as soon as it is judged, which shows the progress."""
    moves = list(decisions(seated.game, seat))
    screen.say(f"Review of {seated.names[seat]}'s {plural(len(moves), 'move')}", "bold")
    judgements: list[Judgement] = []
    at_stake = ""
    for decision in moves:
        if prize(decision.view) != at_stake:
            at_stake = prize(decision.view)
            screen.say(f"The chance of {at_stake} after each, on what could be known then:")
        judgement = review_move(decision)
        judgements.append(judgement)
        played, mark = judgement.played, " ?" if judgement.mistake else ""
        screen.say(
            f"{len(judgements):4}/{len(moves)} {_bar(played.chance, screen.symbols)} "
            f"{played.chance:4.0%}  move {judgement.number}: {played.move}{mark}"
        )
    worst = costliest(judgements)
    screen.say("The moves that cost most" if worst else "No move was a clear mistake.", "bold")
    voice = Voice(names=seated.names, symbols=screen.symbols)
    screen.columns((f"Move {each.number}", explained(each, voice)) for each in worst)


def explained(mistake: Judgement, voice: Voice) -> str:
    """Say what was wrong with a move, what was better, and what to look for next time."""
    played, best, cause = mistake.played, mistake.best, mistake.cause
    return (
        f"{played.move} ({chance_text(played)}). {sentence_for(cause, voice)} "
        f"Better was {best.move} ({chance_text(best)}), which {best.reason}."
        + (f" {cause.advice()}" if cause else "")
    )


def prize(view: View) -> str:
    if view.seat in view.finished:
        return "keeping your place"
    return "going out next" if view.finished else "winning"


def chance_text(move: Hint) -> str:
    if move.margin == 0:
        return "a sure win" if move.chance else "lost to best play"
    return f"{min(max(move.chance, 0.01), 0.99):.0%}"


def chance_and_margin(move: Hint) -> str:
    margin = f" +/- {max(1, round(move.margin * 100))}" if move.margin else ""
    return chance_text(move) + margin


def _bar(chance: float, symbols: bool) -> str:
    full, empty = "█░" if symbols else "#."
    return (full * round(chance * BAR_WIDTH)).ljust(BAR_WIDTH, empty)
