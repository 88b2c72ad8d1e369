"""The commands of the player whose turn it is."""

from goingup.formats.cards import CARDS
from goingup.formats.moves import Move, read_action
from goingup.game.game import brief_view, sight_at
from goingup.knowledge.sight import Sight
from goingup.rules.actions import PLAY, Action
from goingup.support.language import _
from goingup.table.api.protocol import Clue, Hints, Preview, SentView
from goingup.table.api.visit import Visit
from goingup.table.frames import controls
from goingup.table.frames.frames import hint_frame
from goingup.table.frames.sent_views import sent_view
from goingup.table.jobs import THINKING_SECONDS, give_hints
from goingup.table.refusals import RefusedError
from goingup.table.seats.curtain import Showing
from goingup.table.table import Table
from goingup.table.teaching import adding, child, lessons, puzzles
from goingup.words.catalogues import in_language
from goingup.words.teaching import illegal_move
from goingup.words.voice import Voice


async def move(visit: Visit, version: int, text: str, said: int | None) -> None:
    """Make a move. `said` is the player's answer, at a table that asks what the cards make."""
    table = visit.table
    visit.require_player()
    table.require_fresh(version, table.played_at)
    sight, voice = _on_turn(visit)
    if table.roster.puzzle and table.game:
        puzzles.require_turns_left(table.roster.puzzle, table.game)
    action = read_action(text, sight.rules.definition)
    if table.roster.child:
        child.require_allowed(sight, action, _scripted_move(table))
        adding.check_answer(child.cards_to_add(sight, action), said)
    else:
        _require_allowed(table, sight, voice, action, said)
    await table.play(Move(action))


def _require_allowed(
    table: Table, sight: Sight, voice: Voice, action: Action, said: int | None
) -> None:
    settings, code = table.roster.settings, sight.board.refusal(sight.hand, action)
    if settings.own_sums and action.verb == PLAY and code in (None, *adding.MISSES):
        if settings.counting:
            adding.check_answer(action.cards, said)
        if code:
            raise adding.missed(code, sight, said if settings.counting else None)
    if code:
        raise illegal_move(code, sight, action, voice)
    if _scripted_move(table) not in (None, Move(action)):
        raise RefusedError("off-script", _("That is allowed, but for now follow the tip."))


def _scripted_move(table: Table) -> Move | None:
    """Return the move that a lesson wants now."""
    assert table.game is not None
    step = lessons.next_step(table.game, table.roster.child) if table.roster.lesson else None
    return step[0] if step else None


def preview(visit: Visit, text: str) -> Preview:
    sight, voice = _on_turn(visit)
    action = read_action(text, sight.rules.definition)
    if visit.table.roster.child:
        return child.preview(sight, action, _scripted_move(visit.table))
    adds_up = action.verb == PLAY and sight.rules.definition.has_sums
    unaided = adds_up and visit.table.roster.settings.own_sums
    if unaided and sight.board.refusal(sight.hand, action) in (None, *adding.MISSES):
        return {"ways": [{"move": text}], "effects": [], "problem": None}
    found = controls.preview(sight, action, voice)
    if adds_up and not unaided:
        found["sum"] = sum(CARDS[card].rank for card in action.cards)
    return found


def view(visit: Visit, since: int) -> SentView:
    sight, _voice = _on_turn(visit)
    return sent_view(sight, since, visit.table.version)


async def hint(visit: Visit) -> Hints:
    table, (sight, voice) = visit.table, _on_turn(visit)
    if not table.roster.settings.hints:
        raise RefusedError("hints-off", _("The host has turned hints off."))
    workers, version = table.services.workers, table.version
    assert table.game is not None
    view, seconds = brief_view(table.game, sight.seat), workers.share(THINKING_SECONDS)
    language = visit.visitor.language.code
    advice = await workers.run(in_language, language, give_hints, view, voice, seconds)
    async with table.lock:
        if _showing(visit).seat != sight.seat:  # hints name cards, and the device has changed hands
            raise _not_your_turn()
        if table.played_at <= version and sight.seat not in table.roster.helped:
            await table.change(table.roster.helping([sight.seat]))
            table.tell_table()
    frames = list(map(hint_frame, advice.hints))
    if table.roster.settings.own_sums:
        frames = list(map(adding.plain_hint, frames))
    else:
        for frame, cause in zip(frames, advice.causes, strict=True):
            frame["cause"] = cause
    return {
        "hints": frames,
        "too_close": advice.too_close,
        "warning": advice.warning,
        "version": version,
    }


async def clue(visit: Visit) -> Clue:
    """Find a move that wins a puzzle from here. Nobody else is at the table to be kept waiting."""
    table = visit.table
    if table.roster.puzzle is None:
        raise RefusedError("no-such-puzzle", _("There is no such puzzle."))
    _on_turn(visit)
    assert table.game is not None
    turns = puzzles.turns_left(table.roster.puzzle, table.game)
    found = await table.services.workers.run(puzzles.winning_move, table.game.position(), turns)
    return {"move": None if found is None else str(found), "version": table.version}


def hurry(visit: Visit) -> None:
    """Hurry the bots until a person's turn, unless that would rush somebody on another device."""
    table = visit.table
    alone = table.roster.plays_alone(visit.require_device().players)
    if alone and table.waits_for_bots() and table.hurried_at is None:
        table.hurried_at = table.services.clock.now()
        table.plan()


def lift(visit: Visit, version: int) -> None:
    """Lift the curtain. The version makes sure that it is for the person whom it named."""
    curtain, named = visit.visitor.curtain, _showing(visit)
    visit.table.require_fresh(version, curtain.fell_at)
    if named.curtain is not None:
        curtain.lift()
    elif named.seat is None:
        raise _not_your_turn()
    visit.table.tell_game([visit.visitor])


def _showing(visit: Visit) -> Showing:
    table, device = visit.table, visit.require_device()
    if table.game is None:
        return Showing()
    return visit.visitor.curtain.showing(table.roster, device, table.game, table.version)


def _on_turn(visit: Visit) -> tuple[Sight, Voice]:
    game, seat = visit.table.game, _showing(visit).seat
    if game is None or seat is None or seat != game.to_move:
        raise _not_your_turn()
    return sight_at(game, seat), visit.table.roster.voices[seat]


def _not_your_turn() -> RefusedError:
    return RefusedError("not-your-turn", _("It is not your turn."))
