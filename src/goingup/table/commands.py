"""Carrying out a command, whichever home it came through."""

from collections.abc import Mapping
from typing import assert_never, cast

from goingup.support.language import Speaking
from goingup.table import hosting, playing, protocol, puzzles, seating, second_tries
from goingup.table.protocol import Command, OkFrame, Result
from goingup.table.visit import Visit


async def perform(visit: Visit, command: Command) -> OkFrame:
    """The reply, which follows any frames that the command caused. A refusal is raised."""
    result: Result = None
    visit.table.lookout.heard_from(visit.visitor, visit.table.roster)
    with Speaking(visit.visitor.language):
        if visit.table.roster.puzzle:
            puzzles.require_allowed(command)
        if isinstance(command, protocol.AskHint):  # it thinks, so the table must not wait for it
            result = await playing.hint(visit)
        elif not isinstance(command, protocol.Ping):
            async with visit.table.lock:
                result = await _dispatch(visit, command)
    fields: Mapping[str, object] = result or {}
    return cast(OkFrame, {"type": "ok", "id": command.id, **fields})


async def _dispatch(visit: Visit, command: Command) -> Result:
    match command:
        case protocol.MakeMove():
            await playing.move(visit, command.version, command.move, command.sum)
        case protocol.TakeBack():
            await second_tries.take_back(visit, command.version)
        case protocol.AskPreview():
            return playing.preview(visit, command.move)
        case protocol.AskView():
            return playing.view(visit, command.since)
        case protocol.Join():
            return await seating.join(visit, command.name, command.token)
        case protocol.Rename():
            await seating.rename(visit, command.name, command.player)
        case protocol.AddPerson():
            await seating.add_person(visit, command.version, command.name)
        case protocol.OpenHands():
            await seating.open_hands(visit, command.on)
        case protocol.Lift():
            playing.lift(visit, command.version)
        case protocol.ReplaceToken():
            return await seating.replace_token(visit, command.token)
        case protocol.AskForSeat():
            seating.ask_for_seat(visit, command.player)
        case protocol.AnswerRequest():
            await seating.answer_request(visit, command.request, command.approve)
        case protocol.Cover():
            await seating.cover(visit, command.player, command.on)
        case protocol.Remove():
            await seating.remove(visit, command.player)
        case protocol.Deal():
            await hosting.deal(visit, command.version)
        case protocol.Abandon():
            await hosting.abandon(visit, command.version)
        case protocol.AddBot():
            await hosting.add_bot(visit, command.version, command.level)
        case protocol.Reorder():
            await hosting.reorder(visit, command.version, command.order)
        case protocol.ChangeSettings():
            await hosting.change_settings(visit, command)
        case protocol.SetOption():
            await hosting.set_option(visit, command.name, command.value)
        case protocol.Looking():
            visit.table.lookout.set_looking(visit.visitor, command.on, visit.table.roster)
            visit.table.plan()
        case protocol.Ping() | protocol.AskHint():
            pass
        case _:
            assert_never(command)
    return None
