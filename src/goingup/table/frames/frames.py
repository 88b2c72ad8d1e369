"""What a visitor is told. Frames are made from sights and the roster alone."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import cast

from goingup import bots
from goingup.formats.cards import names_of
from goingup.formats.games import GAMES
from goingup.formats.moves import Move
from goingup.formats.options import FEWEST_PLAYERS, Rules
from goingup.formats.position_fields import seat_or_none
from goingup.game.stopping import Stop
from goingup.game.view import view_fields
from goingup.knowledge.sight import Sight
from goingup.rules import facts
from goingup.rules.actions import NOBODY
from goingup.rules.facts import Fact
from goingup.support.errors import FormatError
from goingup.support.language import _
from goingup.table.api import protocol
from goingup.table.api.protocol import Board, Event, GameFrame, Hint, Illustration, TableFrame
from goingup.table.frames.controls import controls, dial
from goingup.table.interfaces import MadeBy
from goingup.table.match import match_frame
from goingup.table.notes import Note, sentence_for
from goingup.table.seats.roster import Player, Roster
from goingup.table.settings import Settings
from goingup.table.teaching import adding, child, puzzles
from goingup.words.floor.narration import missed_earnings
from goingup.words.manual import sections
from goingup.words.narration import by_a_bot, sentence, time_ran_out
from goingup.words.teaching import advice
from goingup.words.voice import Voice

# Each move begins with exactly one of these.
MOVES = {
    facts.PLAYED, facts.PASSED, facts.GAVE, facts.SPENT, facts.OFFERED,
    facts.ACCEPTED, facts.DECLINED, facts.DONATED, facts.RETURNED,
}  # fmt: skip


def table_frame(
    code: str, version: int, roster: Roster, present: set[int], playing: Rules | None
) -> TableFrame:
    """Return the frame as a spectator with nothing to catch up on has it."""
    settings = roster.settings
    count = max(len(roster.players), FEWEST_PLAYERS)
    problem = None
    try:
        coming = settings.rules_for(count)
    except FormatError as error:
        coming, problem = settings.nearest_rules(count), str(error)
    card, pictures = rules_page(playing or coming)
    in_force = (playing.players, playing.options()) if playing else (count, settings.options)
    frame: TableFrame = {
        "type": "table",
        "version": version,
        "code": code,
        "settings": cast(protocol.Settings, asdict(settings)),
        "options": cast(dict[str, protocol.Value], GAMES[settings.game].defaults(count))
        | settings.options,
        "problem": problem,
        "rules": card,
        "illustrations": pictures,
        "house_rules": [] if roster.practice or roster.child else settings.house_rules(*in_force),
        "players": [_player(each, roster, present) for each in roster.players],
        "match": match_frame(roster),
        "full": roster.full,
        "host": roster.host,
        "founder": roster.founder,
        "number": roster.number,
        "seats": roster.seats,
        "names": roster.names,
        "lesson": roster.lesson,
        "child": roster.child,
        "floor": roster.floor,
        "you": None,
        "yours": [],
        "waiting_for": None,
        "may_deal": False,
        "may_take_back": False,
        "helped": roster.helped,
        "asking": None,
        "asking_number": None,
        "may_agree": [],
        "asked_for": [],
        "requests": [],
        "notes": [],
    }
    if roster.puzzle:
        frame["puzzles"] = puzzles.ids_by_grade()
    return frame


def _player(player: Player, roster: Roster, present: set[int]) -> protocol.Player:
    devices = roster.devices_of(player.id)
    return {
        "id": player.id,
        "name": player.name,
        "level": player.level,
        "away": not player.level and player.id not in present,
        "covered": player.covered,
        "shares": next((each.player for each in devices if each.player != player.id), None),
        "open_hands": any(each.open_hands for each in devices if each.player == player.id),
        "tally": player.tally,
    }


def rules_page(rules: Rules) -> tuple[list[tuple[str, str]], list[Illustration]]:
    """Return each heading with its text, and the pictures that go beside each."""
    found = sections(rules)
    return [(each.heading, each.text) for each in found], [
        {
            "house_rule": bool(section.options),
            "examples": [
                {"top": top.split(), "played": played.split(), "up": up, "caption": caption}
                for top, played, up, caption in section.examples
            ],
        }
        for section in found
    ]


def note_frames(notes: list[Note], reader: int | None) -> list[protocol.Note]:
    return [
        {"id": n.id, "kind": n.kind, "by": n.by, "game": n.game, "move": n.move, "text": text}
        for n in notes
        if (text := sentence_for(n, reader))
    ]


def stopped_frame(stop: Stop) -> protocol.Stopped:
    return {"how": stop.how, "seat": stop.seat}


def board_frame(sight: Sight, settings: Settings, stop: Stop | None = None) -> Board:
    """Return the public facts, from a spectator's sight."""
    board = view_fields(sight)
    del board["seat"], board["hand"]
    board |= {"dial": dial(sight.board), "pile_size": len(board["pile"])}
    if not settings.pile_view:
        board["pile"] = board["pile"][-max(len(board["target"]), 1) :]
    if stop:
        board |= {"to_move": None, "stopped": stopped_frame(stop)}
    return cast(Board, board)


def game_frame(
    version: int, roster: Roster, board: Board, sight: Sight, step: tuple[Move, str] | None
) -> GameFrame:
    """Return one seat's frame, with no news in it yet. `step` is what a lesson wants next."""
    voice = roster.voices[sight.seat]
    frame: GameFrame = {
        "type": "game",
        "version": version,
        "number": roster.number,
        "board": board,
        "clock": None,
        "overdue": False,
        "curtain": None,
        "seat": seat_or_none(sight.seat),
        "hand": names_of(sight.hand.cards()),
        "advice": advice(sight, voice),
        "controls": None,
        "events": [],
        "moments": [],
        "surprise": False,
        "reset": False,
        "may_give_up": False,
        "draw": None,
    }
    if "stopped" in board:
        frame["advice"] = _("The game is over.")
    elif sight.on_turn() and roster.level_at(sight.seat):
        frame["advice"] = _("A bot is playing your turn.")
    elif sight.on_turn():
        frame["controls"] = controls(sight, voice, roster.settings.pile_view)
        if roster.settings.own_sums and not roster.child:
            adding.light_the_suit(frame, sight)
        if step:
            frame["lesson"] = {"move": str(step[0]), "tip": _(step[1])}
    if roster.child:
        child.adapt(frame, sight)
    return frame


def event_frames(
    news: list[Fact], rules: Rules, voice: Voice, moves: int, made_by: Mapping[int, MadeBy]
) -> list[Event]:
    """Put facts into words. `news` ends with the last of so many `moves`."""
    events: list[Event] = []
    move = moves - sum(fact.kind in MOVES for fact in news)
    for index, fact in enumerate(news):
        if fact.kind == facts.DEALT:
            continue
        speaker = voice
        if fact.kind in MOVES:
            move += 1
            if move in made_by:
                speaker = by_a_bot(fact.seat, voice)
                if made_by[move] == "clock":
                    told = time_ran_out(fact.seat, voice)
                    events.append(_event(Fact("timed-out", fact.seat), move, told))
        events.append(_event(fact, move, sentence(fact, rules, speaker)))
        if speaker is not voice:
            events[-1]["by_bot"] = True
        if fact.kind == facts.PLAYED and (
            missed := missed_earnings(fact, news[index + 1 : index + 3], rules)
        ):
            events.append(_event(Fact("supply-short", fact.seat), move, missed))
    return events


def stop_event(stop: Stop, voice: Voice, moves: int) -> Event:
    """Say in a replay how the game was stopped, after so many moves."""
    seat = NOBODY if stop.seat is None else stop.seat
    return _event(Fact("stopped", seat), moves, stop.sentence(voice))


def _event(fact: Fact, move: int, text: str) -> Event:
    return {
        "kind": fact.kind,
        "move": move,
        "seat": seat_or_none(fact.seat),
        "other": seat_or_none(fact.other),
        "cards": names_of(fact.cards),
        "count": fact.count,
        "text": text,
    }


def hint_frame(hint: bots.Hint) -> Hint:
    return {
        "move": str(hint.move),
        "chance": hint.chance,
        "margin": hint.margin,
        "reason": hint.reason,
    }
