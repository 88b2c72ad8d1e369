"""Who is at a table and how it is set up. A roster never changes: each change makes a new one,
which takes effect only once it is stored."""

import json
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
from goingup.table.seats.devices import Device, hashed
from goingup.table.settings import Settings
from goingup.table.teaching import lessons, puzzles
from goingup.words.voice import Voice

LEVELS = {"gentle": "gentle", "easy": "greedy", "medium": "smart", "hard": "expert"}
NEVER_TRADE = ["gentle", "easy"]
COVER = "medium"
MOST_NOTES = 40


@dataclass(frozen=True)
class Player:
    """A bot has a level, and a person has none.

    `last_place` is their place in the last game with ties broken, which may decide who starts.
    """

    id: int
    name: str
    level: str | None = None
    covered: bool = False
    tally: list[int] = field(default_factory=lambda: [0] * MOST_PLAYERS)
    last_place: int | None = None

    @property
    def kind(self) -> str:
        """The word for this player in a record."""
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
    child: bool = False  # see teaching/child.py
    last_dealt_in: int = 0
    helped: list[int] = field(default_factory=list)  # the seats that had hints or second tries
    notes: list[Note] = field(default_factory=list)
    puzzle: str | None = None  # the id of the one that every game here is a try at
    refuted: int = 0  # the number of the last game in which the solver went wrong
    gone: dict[str, str] = field(default_factory=dict)  # the `kind` of each who played and left
    devices: list[Device] = field(default_factory=list)
    host_left: int | None = None  # at a slow table whose host is away, the date since when
    watch_hash: str | None = None  # of the token of those who were watching when it was locked
    # The id of the winner of each game of the match, or None, by the game's number.
    match_games: dict[str, int | None] = field(default_factory=dict)
    for_a_draw: list[int] = field(default_factory=list)  # the seats that have agreed to one
    floor: int | None = None  # the hotel's, which every match here is a try at

    def to_json(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def from_json(cls, text: str) -> "Roster":
        data = json.loads(text)
        parts = {
            "settings": Settings(**data["settings"]),
            "players": [Player(**player) for player in data["players"]],
            "notes": [Note(**note) for note in data["notes"]],
            "devices": [Device(**device) for device in data["devices"]],
        }
        return cls(**data | parts)

    @property
    def practice(self) -> bool:
        """Whether the table is for one lesson or puzzle, and is deleted afterwards."""
        return self.lesson or self.puzzle is not None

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

    @cached_property
    def devices_by_hash(self) -> dict[str | None, Device]:
        return {device.token_hash: device for device in self.devices}

    def holder_of(self, token: str) -> Device | None:
        return self.devices_by_hash.get(hashed(token))

    def lets_in(self, token: str | None) -> bool:
        """Return whether a visitor with this token, or with none, gets past the lock."""
        if not self.settings.locked:
            return True
        return bool(token and (self.holder_of(token) or hashed(token) == self.watch_hash))

    def devices_of(self, player_id: int) -> list[Device]:
        return [device for device in self.devices if player_id in device.players]

    def seats_on(self, device: Device) -> list[int]:
        """Return the seats of the present game that a device holds."""
        return [seat for seat, player_id in enumerate(self.seats) if player_id in device.players]

    @cached_property
    def founder(self) -> int:
        """The person who has been here longest."""
        return min((player.id for player in self.players if not player.level), default=self.host)

    def trusted(self, player_id: int) -> bool:
        """Return whether a player is the founder or has been dealt in. Anybody else is only
        somebody who has the code, and may not host, deal or give a seat away."""
        return player_id <= self.last_dealt_in or player_id == self.founder

    def next_host(self, present: set[int]) -> int:
        """Return who should be host. A stand-in is host only until the founder is back."""
        if self.host in present and self.host == self.founder:  # as after nearly every move
            return self.host
        here = [each for each in (self.founder, self.host, *sorted(present)) if each in present]
        return next(filter(self.trusted, (*here, self.host)), self.founder)

    def may_deal(self, players: list[int]) -> bool:
        """The host starts a table off, and then any of its players may call for a rematch."""
        return self.host in players or (bool(self.seats) and any(map(self.trusted, players)))

    def plays_alone(self, players: list[int]) -> bool:
        """Return whether these are all the people in the present game."""
        people = {each.id for each in self.players if not each.level and each.id in self.seats}
        return bool(people) and people <= set(players)

    def may_take_back(self, players: list[int]) -> bool:
        """Return whether nobody else was dealt in. Removing them makes no difference."""
        people = self._people_dealt_in()
        return bool(people) and people <= set(players) and not self.practice

    def spans_devices(self) -> bool:
        """Return whether a device has some of the present game's people, but not all of them."""
        people = self._people_dealt_in()
        held = (people.intersection(each.players) for each in self.devices if not each.link)
        return any(some and some != people for some in held)

    def _people_dealt_in(self) -> set[int]:
        """Return the people in the present game, with any who have left it."""
        here = {each.id for each in self.players if not each.level}
        return {each for each in self.seats if each in here or self.gone.get(str(each)) == HUMAN}

    def helping(self, seats: Iterable[int]) -> "Roster":
        return replace(self, helped=sorted({*self.helped, *seats}))

    def seat_of(self, player_id: int | None) -> int | None:
        return self.seats.index(player_id) if player_id in self.seats else None

    def kinds_of(self, seats: Iterable[int | None]) -> list[str] | None:
        """Return who sat in one of the table's games, or None if that was not kept."""
        known = self.gone | {str(player.id): player.kind for player in self.players}
        ids = list(map(str, seats))
        return [known[each] for each in ids] if known.keys() >= set(ids) else None

    @cached_property
    def voices(self) -> dict[int, Voice]:
        """How each seat is spoken to, and a spectator as `NOBODY`."""
        names = isolated(self.names)
        return {seat: Voice(seat, names, symbols=True) for seat in (NOBODY, *range(len(names)))}

    def level_at(self, seat: int) -> str | None:
        """Return the level of the bot that plays a seat now, if one does."""
        player = self.find(self.seats[seat])
        return COVER if player is None or player.covered else player.level

    def awaited(self, game: Game | None) -> int | None:
        """Return the person whose move it is, unless a bot plays it."""
        seat = game.to_move if game else None
        return None if seat is None or self.level_at(seat) else self.seats[seat]

    def with_person(self, name: str, token: str, former_id: int | None = None) -> "Roster":
        """Seat a person on a device of their own. A founder who comes back has a `former_id`."""
        player = Player(former_id or self.next_id, self._distinct(name))
        others = [
            replace(each, former_founder=None) if each.former_founder == former_id else each
            for each in self.devices
        ]
        roster = self._with(player).with_devices([*others, Device(hashed(token), [player.id])])
        alone = all(each.level for each in self.players)
        return replace(roster, host=player.id) if alone else roster

    def with_sharer(self, name: str, device: Device) -> "Roster":
        roster = self._with(Player(self.next_id, self._distinct(name)))
        return roster.changing_device(device.with_players([*device.players, self.next_id]))

    def _distinct(self, name: str) -> str:
        return distinct_name(clean_name(name), self._names_taken())

    def with_bot(self, level: str, name: str = "") -> "Roster":
        return self._with(Player(self.next_id, name or bot_name(self._names_taken()), level))

    def _names_taken(self) -> list[str]:
        return self.names + [player.name for player in self.players]

    @property
    def full(self) -> bool:
        return len(self.players) >= MOST_PLAYERS

    def _with(self, player: Player) -> "Roster":
        if self.full:
            full = _("A table has {seats} seats, and all are taken.", seats=MOST_PLAYERS)
            raise RefusedError("table-full", full)
        return replace(self, players=[*self.players, player], next_id=self.next_id + 1)

    def without(self, player_id: int) -> "Roster":
        if self.find(player_id) is None:
            raise RefusedError("no-such-player", _("That player is not at this table."))
        players = [player for player in self.players if player.id != player_id]
        people = [player.id for player in players if not player.level]
        host = self.host if self.host in people else min(people, default=self.host)
        left = (p for p in self.players if p not in players and p.id <= self.last_dealt_in)
        gone = self.gone | {str(player.id): player.kind for player in left}
        devices = [
            each.without(player_id) for each in self.devices if each.waiting_for != player_id
        ]
        return replace(self, players=players, host=host, gone=gone).with_devices(devices)

    def with_devices(self, devices: Iterable[Device]) -> "Roster":
        return replace(self, devices=[each for each in devices if each.opens_anything()])

    def changing_device(self, device: Device) -> "Roster":
        return self.with_devices(
            device if each.token_hash == device.token_hash else each for each in self.devices
        )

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
        """Return the next game of the series."""
        if self.puzzle:
            return puzzles.opening(self.puzzle)
        if self.lesson:
            return lessons.opening(self.settings.game, self.child)
        if len(self.players) < 2:
            raise RefusedError("too-few-players", _("It takes two to play: add a bot or a friend."))
        rules = self.settings.rules_for(len(self.players))
        return deal_after(rules, [player.last_place for player in self.players])

    def seated(self) -> "Roster":
        """Return the roster for the game that `deal` gives."""
        seats, names = [p.id for p in self.players], [p.name for p in self.players]
        roster = replace(self, number=self.number + 1, seats=seats, names=names)
        devices = [replace(each, shared=len(each.players) > 1) for each in self.devices]
        return replace(roster, last_dealt_in=max(seats), helped=[], for_a_draw=[], devices=devices)

    def in_lobby(self) -> "Roster":
        return replace(self, seats=[], names=[])

    def without_last_places(self) -> "Roster":
        """Forget who is to start the next game, and any head start."""
        return replace(self, players=[replace(each, last_place=None) for each in self.players])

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
