"""What a visitor is told (docs/protocol.md). Frames are made from sights and the roster alone."""

from dataclasses import asdict
from typing import Any

from goingup.bots import Hint
from goingup.game.cards import names_of
from goingup.game.controls import controls, dial
from goingup.game.errors import FormatError
from goingup.game.manual import rules_card
from goingup.game.narration import sentence
from goingup.game.options import FEWEST_PLAYERS, Rules
from goingup.game.position import seat_or_none
from goingup.game.sight import Sight
from goingup.game.teaching import advice
from goingup.game.view import standing
from goingup.game.voice import Voice
from goingup.rules import facts
from goingup.rules.facts import Fact
from goingup.table.roster import Roster, Settings

Frame = dict[str, Any]


def table_frame(code: str, roster: Roster, present: set[int], rules: Rules | None) -> Frame:
    """The part that is the same for everybody. `rules` are those of a game in progress."""
    settings = roster.settings
    count = max(len(roster.players), FEWEST_PLAYERS)
    problem = None
    try:
        coming = Rules(settings.game, count, settings.options)
    except FormatError as error:
        coming, problem = Rules(settings.game, count, {}), str(error)
    return {
        "type": "table",
        "code": code,
        "settings": asdict(settings),
        "options": coming.options() | settings.options,
        "problem": problem,
        "rules": rules_card(rules or coming),
        "players": [
            {
                "id": player.id,
                "name": player.name,
                "level": player.level,
                "away": not player.level and player.id not in present,
                "covered": player.covered,
                "tally": player.tally,
            }
            for player in roster.players
        ],
        "host": roster.host,
        "number": roster.number,
        "seats": roster.seats,
        "names": roster.names,
        "lesson": roster.lesson,
    }


def board_frame(sight: Sight, settings: Settings) -> Frame:
    """The public facts, from a spectator's sight."""
    board = standing(sight)
    del board["seat"], board["hand"]
    board |= {"dial": dial(sight.board), "pile_size": len(board["pile"])}
    if not settings.pile_view:
        board["pile"] = board["pile"][-max(len(board["target"]), 1) :]
    return board


def seat_frame(sight: Sight, voice: Voice, settings: Settings) -> Frame:
    return {
        "seat": seat_or_none(sight.seat),
        "hand": names_of(sight.hand.cards()),
        "advice": advice(sight, voice),
        "controls": controls(sight, voice, settings.pile_view) if sight.on_turn() else None,
    }


def event_frames(news: list[Fact], rules: Rules, voice: Voice) -> list[Frame]:
    return [
        {
            "kind": fact.kind,
            "seat": seat_or_none(fact.seat),
            "other": seat_or_none(fact.other),
            "cards": names_of(fact.cards),
            "count": fact.count,
            "text": sentence(fact, rules, voice),
        }
        for fact in news
        if fact.kind != facts.DEALT
    ]


def hint_frame(hint: Hint) -> Frame:
    return {
        "move": str(hint.move),
        "chance": hint.chance,
        "margin": hint.margin,
        "reason": hint.reason,
    }
