"""Carrying out a command, whichever home it came through."""

from collections.abc import Mapping
from typing import assert_never, cast

from goingup.support.language import Speaking, _
from goingup.table.api import (
    early_end_commands,
    host_commands,
    move_commands,
    protocol,
    seat_commands,
    take_back,
)
from goingup.table.api.protocol import Command, OkFrame, Result
from goingup.table.api.visit import Visit
from goingup.table.hotel import tables as hotel
from goingup.table.refusals import RefusedError
from goingup.table.seats.roster import Roster

# Any other could turn a lesson into an ordinary table, or change what a puzzle's proof rests on.
_IN_A_LESSON = (
    protocol.MakeMove, protocol.AskPreview, protocol.AskView, protocol.Ping, protocol.Looking,
)  # fmt: skip
_IN_A_PUZZLE = (*_IN_A_LESSON, protocol.Deal, protocol.AskClue)
# A child's games are all of one kind, so that their sums keep to their size.
_NOT_FOR_A_CHILD = (
    protocol.AddPerson, protocol.AddBot, protocol.ChangeSettings, protocol.SetOption,
)  # fmt: skip


async def perform(visit: Visit, command: Command) -> OkFrame:
    """Carry out a command and return its reply, or raise a refusal."""
    result: Result = None
    visit.table.turn_alerts.heard_from(visit.visitor, visit.table.roster)
    with Speaking(visit.visitor.language):
        _require_allowed(visit.table.roster, command)
        if isinstance(command, protocol.AskHint):  # it thinks, so the table must not wait for it
            result = await move_commands.hint(visit)
        elif not isinstance(command, protocol.Ping):
            async with visit.table.lock:
                result = await _dispatch(visit, command)
    fields: Mapping[str, object] = result or {}
    return cast(OkFrame, {"type": "ok", "id": command.id, **fields})


def _require_allowed(roster: Roster, command: Command) -> None:
    if roster.lesson and not isinstance(command, _IN_A_LESSON):
        raise RefusedError("in-a-lesson", _("That cannot be done in a lesson."))
    if roster.puzzle and not isinstance(command, _IN_A_PUZZLE):
        raise RefusedError("in-a-puzzle", _("That cannot be done in a puzzle."))
    if roster.child and isinstance(command, _NOT_FOR_A_CHILD):
        raise RefusedError("for-a-child", _("That cannot be done at a child's table."))
    if roster.floor:
        hotel.require_allowed(roster, command)


async def _dispatch(visit: Visit, command: Command) -> Result:
    match command:
        case protocol.MakeMove():
            await move_commands.move(visit, command.version, command.move, command.sum)
        case protocol.TakeBack():
            await take_back.take_back(visit, command.version, command.skip_forced)
        case protocol.Hurry():
            move_commands.hurry(visit)
        case protocol.AskPreview():
            return move_commands.preview(visit, command.move)
        case protocol.AskClue():
            return await move_commands.clue(visit)
        case protocol.AskView():
            return move_commands.view(visit, command.since)
        case protocol.Join():
            return await seat_commands.join(visit, command.name, command.token)
        case protocol.Rename():
            await seat_commands.rename(visit, command.name, command.player)
        case protocol.AddPerson():
            await seat_commands.add_person(visit, command.version, command.name)
        case protocol.OpenHands():
            await seat_commands.open_hands(visit, command.on)
        case protocol.Lift():
            move_commands.lift(visit, command.version)
        case protocol.ReplaceToken():
            return await seat_commands.replace_token(visit, command.player, command.token)
        case protocol.AskPrivateLink():
            return await seat_commands.private_link(visit, command.player)
        case protocol.AskForSeat():
            await seat_commands.ask_for_seat(visit, command.player)
        case protocol.AnswerRequest():
            await seat_commands.answer_request(visit, command.request, command.approve)
        case protocol.Cover():
            await seat_commands.cover(visit, command.player, command.on)
        case protocol.Remove():
            await seat_commands.remove(visit, command.player)
        case protocol.React():
            seat_commands.react(visit, command.reaction, command.player)
        case protocol.Deal():
            await host_commands.deal(visit, command.version)
        case protocol.Abandon():
            await host_commands.abandon(visit, command.version)
        case protocol.GiveUp():
            await early_end_commands.give_up(visit, command.version)
        case protocol.AnswerDraw():
            await early_end_commands.draw(visit, command.version, command.agree)
        case protocol.AddBot():
            await host_commands.add_bot(visit, command.version, command.level)
        case protocol.Reorder():
            await host_commands.reorder(visit, command.version, command.order)
        case protocol.ChangeSettings():
            await host_commands.change_settings(visit, command)
        case protocol.SetOption():
            await host_commands.set_option(visit, command.name, command.value)
        case protocol.Looking():
            visit.visitor.looking = command.on
            visit.table.turn_alerts.heard_from(visit.visitor, visit.table.roster)
            visit.table.plan()
        case protocol.Ping() | protocol.AskHint():
            pass
        case _:
            assert_never(command)
    return None
