"""Who is at a table and how it is set up. A roster never changes: each change makes a new one,
which takes effect only once it is stored."""

import hashlib
import hmac
import json
import secrets
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from typing import Any

from goingup.formats.options import MOST_PLAYERS
from goingup.formats.record import HUMAN
from goingup.game.game import Game
from goingup.game.series import deal_after, untied_places
from goingup.rules.actions import NOBODY
from goingup.support.language import _
from goingup.support.names import bot_name, clean_name, distinct_name, isolated
from goingup.table.notes import Note
from goingup.table.refusals import RefusedError
from goingup.table.settings import Settings
from goingup.table.teaching import lessons, puzzles
from goingup.words.voice import Voice

LEVELS = {"gentle": "gentle", "easy": "greedy", "medium": "smart", "hard": "expert"}
NEVER_TRADE = ["gentle", "easy"]
COVER = "medium"
MOST_NOTES = 40


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


@dataclass(frozen=True)
class Player:
    """A bot has a level. A person has a token, or `shares` the device of somebody who has.

    `last_place` is from `untied_places`. With `open_hands`, those on this device need no curtain.
    """

    id: int
    name: str
    level: str | None = None
    token_hash: str | None = None
    covered: bool = False
    tally: list[int] = field(default_factory=lambda: [0] * MOST_PLAYERS)
    last_place: int | None = None
    shares: int | None = None
    open_hands: bool = False

    @property
    def device(self) -> int:
        """The player whose connection is this one's too."""
        return self.shares or self.id

    @property
    def kind(self) -> str:
        """As a record names it."""
        return LEVELS[self.level] if self.level else HUMAN


@dataclass(frozen=True)
class Roster:
    """`players` is the seating for the next game. `seats` holds the ids in game `number`, and
    `names` their names, which outlast a player who leaves. Both are empty when there is no game.
    Ids only rise and a deal takes everybody in, so `last_dealt_in` parts players from newcomers."""

    settings: Settings
    players: list[Player] = field(default_factory=list)
    host: int = 1
    next_id: int = 1
    number: int = 0
    seats: list[int] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    lesson: bool = False
    last_dealt_in: int = 0
    helped: list[int] = field(default_factory=list)  # the seats that had hints or second tries
    notes: list[Note] = field(default_factory=list)
    puzzle: str | None = None  # the id of the one that every game here is a try at
    refuted: int = 0  # the number of the last game in which the solver went wrong
    gone: dict[str, str] = field(default_factory=dict)  # the `kind` of each who played and left

    def to_json(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def from_json(cls, text: str) -> "Roster":
        data = json.loads(text)
        players = [Player(**player) for player in data["players"]]
        notes = [Note(**note) for note in data.get("notes", [])]
        if "last_dealt_in" not in data:  # database 1
            placed = [player.id for player in players if any(player.tally)]
            data["last_dealt_in"] = max([0, *data["seats"], *placed])
        parts = {"settings": Settings(**data["settings"]), "players": players, "notes": notes}
        roster = cls(**data | parts)
        # Database 1 let anybody stand in.
        return replace(roster, host=roster.next_host(set()))

    def find(self, player_id: int | None) -> Player | None:
        return self._by_id.get(player_id)

    @cached_property
    def _by_id(self) -> dict[int | None, Player]:
        return {player.id: player for player in self.players}

    def person(self, player_id: int) -> Player:
        player = self.find(player_id)
        if player is None or player.level:
            raise RefusedError("no-such-player", _("That player is not at this table."))
        return player

    def holder_of(self, token: str) -> Player | None:
        digest = hashed(token)
        holders = (p for p in self.players if hmac.compare_digest(p.token_hash or "", digest))
        return next(holders, None)

    def founder(self) -> int:
        """The person who has been here longest."""
        return self._founder

    @cached_property
    def _founder(self) -> int:
        return min((player.id for player in self.players if not player.level), default=self.host)

    def known(self, player_id: int) -> bool:
        """Whether this is more than somebody who has the code: only they may host or deal."""
        return self.number == 0 or player_id <= self.last_dealt_in or player_id == self.founder()

    def next_host(self, present: set[int]) -> int:
        """A stand-in is host only until the founder is back: phones drop out all the time."""
        if self.host in present and self.host == self._founder:  # as after nearly every move
            return self.host
        stand_ins = [] if self.settings.slow else sorted(present)
        here = [each for each in (self.founder(), self.host, *stand_ins) if each in present]
        return next(filter(self.known, (*here, self.host)), self.founder())

    def may_deal(self, player_id: int | None) -> bool:
        """The host starts a table off, and then any of its players may call for a rematch."""
        if player_id is None:
            return False
        return player_id == self.host or (bool(self.seats) and self.known(player_id))

    def devices_in_game(self) -> set[int]:
        return {p.device for p in self.players if not p.level and p.id in self.seats}

    def may_take_back(self, player_id: int | None) -> bool:
        """Only if nobody on another device would have a move undone."""
        return self.devices_in_game() == {player_id} and not (self.lesson or self.puzzle)

    def helping(self, seats: Iterable[int]) -> "Roster":
        return replace(self, helped=sorted({*self.helped, *seats}))

    def seat_of(self, player_id: int | None) -> int | None:
        return self.seats.index(player_id) if player_id in self.seats else None

    def kinds_of(self, seats: Iterable[int | None]) -> list[str] | None:
        """Who sat in any of the table's games. None if one left before that was kept."""
        known = self.gone | {str(player.id): player.kind for player in self.players}
        ids = list(map(str, seats))
        return [known[each] for each in ids] if known.keys() >= set(ids) else None

    def device_of(self, player_id: int) -> int:
        player = self.find(player_id)
        return player.device if player else player_id

    @cached_property
    def seats_by_device(self) -> dict[int | None, list[int]]:
        found: dict[int | None, list[int]] = {}
        for seat, player_id in enumerate(self.seats):
            found.setdefault(self.device_of(player_id), []).append(seat)
        return found

    @cached_property
    def voices(self) -> dict[int, Voice]:
        """How each seat is spoken to, and a spectator as `NOBODY`."""
        names = isolated(self.names)
        return {seat: Voice(seat, names, symbols=True) for seat in (NOBODY, *range(len(names)))}

    def level_at(self, seat: int) -> str | None:
        """The bot that plays a seat now, if one does."""
        player = self.find(self.seats[seat])
        return COVER if player is None or player.covered else player.level

    def awaited(self, game: Game | None) -> int | None:
        """The person whose move it is, unless a bot plays it."""
        seat = game.to_move if game else None
        return None if seat is None or self.level_at(seat) else self.seats[seat]

    def with_person(self, name: str, token: str) -> "Roster":
        name = distinct_name(clean_name(name), self._names_taken())
        alone = all(player.level for player in self.players)
        roster = self._with(Player(self.next_id, name, token_hash=hashed(token)))
        return replace(roster, host=self.next_id) if alone else roster

    def with_sharer(self, name: str, device: int) -> "Roster":
        name = distinct_name(clean_name(name), self._names_taken())
        return self._with(Player(self.next_id, name, shares=device))

    def with_bot(self, level: str) -> "Roster":
        return self._with(Player(self.next_id, bot_name(self._names_taken()), level))

    def _names_taken(self) -> list[str]:
        return self.names + [player.name for player in self.players]

    def _with(self, player: Player) -> "Roster":
        if len(self.players) >= MOST_PLAYERS:
            full = _("A table has {seats} seats, and all are taken.", seats=MOST_PLAYERS)
            raise RefusedError("table-full", full)
        return replace(self, players=[*self.players, player], next_id=self.next_id + 1)

    def without(self, player_id: int) -> "Roster":
        """Those who share that player's device go too."""
        if self.find(player_id) is None:
            raise RefusedError("no-such-player", _("That player is not at this table."))
        players = [player for player in self.players if player_id not in (player.id, player.shares)]
        people = [player.id for player in players if not player.level]
        host = self.host if self.host in people else min(people, default=self.host)
        left = (p for p in self.players if p not in players and p.id <= self.last_dealt_in)
        gone = self.gone | {str(player.id): player.kind for player in left}
        return replace(self, players=players, host=host, gone=gone)

    def changing(self, player_id: int, **changes: Any) -> "Roster":
        players = [replace(p, **changes) if p.id == player_id else p for p in self.players]
        return replace(self, players=players)

    def in_order(self, order: list[int]) -> "Roster":
        by_id = {player.id: player for player in self.players}
        if sorted(order) != sorted(by_id):
            raise RefusedError("bad-order", "The order must name each player once.")
        return replace(self, players=[by_id[each] for each in order])

    def renaming(self, player_id: int, typed: str) -> "Roster":
        seat = self.seat_of(player_id)
        others = [player.name for player in self.players if player.id != player_id]
        others += [name for each, name in enumerate(self.names) if each != seat]
        name = distinct_name(clean_name(typed), others)
        names = [name if each == seat else old for each, old in enumerate(self.names)]
        return replace(self.changing(player_id, name=name), names=names)

    def deal(self) -> Game:
        """The next game of the series."""
        if self.puzzle:
            return puzzles.opening(self.puzzle)
        if self._lesson_next():
            return lessons.opening(self.settings.game)
        if len(self.players) < 2:
            raise RefusedError("too-few-players", _("It takes two to play: add a bot or a friend."))
        rules = self.settings.rules_for(len(self.players))
        return deal_after(rules, [player.last_place for player in self.players])

    def seated(self) -> "Roster":
        seats, names = [p.id for p in self.players], [p.name for p in self.players]
        roster = replace(self, number=self.number + 1, seats=seats, names=names)
        return replace(roster, lesson=self._lesson_next(), last_dealt_in=max(seats), helped=[])

    def _lesson_next(self) -> bool:
        """Only a table's first game can be a lesson: by the next, anything may have changed."""
        return self.lesson and self.number == 0

    def scored(self, places: list[int]) -> "Roster":
        place_of = dict(zip(self.seats, places, strict=True))
        honour_of = dict(zip(self.seats, untied_places(places), strict=True))
        players = []
        for player in self.players:
            place = place_of.get(player.id)
            tally = [count + (each == place) for each, count in enumerate(player.tally, 1)]
            players.append(replace(player, tally=tally, last_place=honour_of.get(player.id)))
        return replace(self, players=players)

    def noting(self, notes: Iterable[Note], before: "Roster", move: int | None) -> "Roster":
        names = {player.id: player.name for player in (*before.players, *self.players)}
        kept = list(self.notes)
        for note in notes:
            who, whom = names.get(note.by or 0, ""), names.get(note.to or 0, "")
            number = kept[-1].id + 1 if kept else 1
            kept.append(replace(note, who=who, whom=whom, id=number, game=self.number, move=move))
        return replace(self, notes=kept[-MOST_NOTES:])
