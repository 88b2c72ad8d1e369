"""The connections at a table, and keeping each of them up to date."""

import secrets
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import TypeVar

from goingup.game.game import Game, rules_of, sight_at, steps_of
from goingup.game.stopping import stop_of
from goingup.rules.actions import NOBODY
from goingup.rules.facts import Trail, facts_of
from goingup.support.language import ENGLISH, Language, Speaking, _, mark
from goingup.table.api.limits import Limits, RateLimit
from goingup.table.api.protocol import Event, Frame, ReactionFrame, SeatRequest, TableFrame
from goingup.table.early_end import draw_frame, seat_that_may_give_up
from goingup.table.frames.frames import (
    board_frame,
    event_frames,
    game_frame,
    note_frames,
    table_frame,
)
from goingup.table.interfaces import MadeBy
from goingup.table.moments import is_surprise, latest_moments
from goingup.table.refusals import RefusedError
from goingup.table.seats.curtain import Curtain
from goingup.table.seats.devices import Device, hashed
from goingup.table.seats.roster import Roster
from goingup.table.teaching import lessons, puzzles
from goingup.table.timing.pace import is_skipping

Shared = TypeVar("Shared")
LONGEST_LOG = 1000
REACTIONS, REACTION_SECONDS = 4, 12  # so many from one seat in so long
_UNSEATED = {
    "left": mark("You have left this table."),
    "removed": mark("The host removed you from this table."),
    "lapsed": mark("You are no longer waiting for that seat."),
    "token-replaced": mark("Your private link was replaced, so this device has lost the seat."),
}


@dataclass
class GuestContact:
    """When a connection from another device was made, and last heard from, by `Clock.now`."""

    arrived: float
    heard: float


@dataclass(eq=False)
class Visitor:
    """One connection. `send` and `dismiss` must never block."""

    send: Callable[[Frame], None]
    dismiss: Callable[[], None]
    language: Language = ENGLISH
    token: str | None = field(default=None, repr=False)
    token_hash: str | None = None
    watch_token: str | None = field(default=None, repr=False)  # gets it past the lock again
    looking: bool = True  # it is in a person's view
    request: SeatRequest | None = None
    watching: tuple[int, int] | None = None  # the game and seat that `told` belongs to
    told: Trail | None = None
    moves_told: dict[int, int] = field(default_factory=dict)  # how many, under the game's number
    noted: int = 0  # the last note that it has had
    curtain: Curtain = field(default_factory=Curtain)
    guest: GuestContact | None = None  # only at a table on a device

    def hold(self, token: str | None) -> None:
        self.token, self.token_hash = token, hashed(token) if token else None

    def device(self, roster: Roster) -> Device | None:
        """Look the token up afresh, so that a connection never outlasts its right to a seat."""
        return roster.devices_by_hash.get(self.token_hash)

    def players(self, roster: Roster) -> list[int]:
        device = self.device(roster)
        return device.players if device else []


@dataclass(frozen=True)
class Turn:
    """The game as it stands, and how the wait for its next move is going."""

    game: Game
    made_by: dict[int, MadeBy]
    seconds_left: int | None
    overdue: bool
    draw_is_due: bool


def _spoken_to(
    visitors: list[Visitor], make: Callable[[], Shared]
) -> Iterator[tuple[Visitor, Shared]]:
    """Yield each visitor while their language is spoken, with what is made once for it."""
    for language in dict.fromkeys(visitor.language for visitor in visitors):
        with Speaking(language):
            shared = make()
            yield from ((visitor, shared) for visitor in visitors if visitor.language is language)


class Audience:
    def __init__(self, code: str, limits: Limits, on_device: bool) -> None:
        self.code = code
        self.limits = limits
        self._on_device = on_device
        self.visitors: list[Visitor] = []
        self._requests_made = 0
        self._reactions: dict[int, RateLimit] = {}  # by seat, so that a second tab gains nothing

    def admit(self, visitor: Visitor) -> None:
        watchers = sum(each.token is None for each in self.visitors)
        if visitor.token is None and watchers >= self.limits.spectators:
            raise RefusedError("limit", _("This table has all the spectators that it can hold."))
        self.visitors.append(visitor)

    def seat(self, visitor: Visitor, token: str, roster: Roster) -> None:
        """Let a connection hold a token, and close its player's oldest if there are too many."""
        visitor.hold(token)
        visitor.request = None
        players = visitor.players(roster)
        tabs = [
            each
            for each in self.visitors
            if each is not visitor
            and (each.token == token or (players and each.players(roster) == players))
        ]
        if len(tabs) >= self.limits.tabs:
            # The oldest is most likely dead, and its owner must never be locked out by it.
            oldest = tabs[0]
            self.visitors.remove(oldest)
            oldest.hold(None)  # it may have a command waiting
            with Speaking(oldest.language):
                told = _("You have this table open in too many tabs. Reload to play in this one.")
            oldest.send({"type": "error", "id": None, "code": "replaced", "message": told})
            oldest.dismiss()

    def unseat_those_who_lost(self, roster: Roster, reason: str) -> None:
        """Tell each connection whose token no longer opens anything, and why."""
        for visitor in [each for each in self.visitors if each.token and not each.device(roster)]:
            visitor.hold(None)
            with Speaking(visitor.language):
                message = _(_UNSEATED[reason])
            visitor.send({"type": "unseated", "reason": reason, "message": message})
            if roster.settings.locked:
                self.visitors.remove(visitor)
                visitor.dismiss()

    def players(self, roster: Roster) -> set[int]:
        """Return the players who are connected."""
        return {player for visitor in self.visitors for player in visitor.players(roster)}

    def find_request(self, number: int) -> tuple[Visitor, int]:
        """Return who made a request, and whose seat they asked for."""
        for visitor in self.visitors:
            if visitor.request and visitor.request["request"] == number:
                return visitor, visitor.request["player"]
        raise RefusedError("no-such-request", _("That request has been withdrawn."))

    def requests(self) -> list[SeatRequest]:
        asked = (visitor.request for visitor in self.visitors if visitor.request)
        return sorted(asked, key=lambda request: request["request"])

    def new_request(self, player_id: int) -> SeatRequest:
        """Make a request with a number that no other has, to be shown on both screens."""
        taken = {request["number"] for request in self.requests()}
        free = [number for number in range(10, 100 + len(taken)) if number not in taken]
        self._requests_made += 1
        return {"request": self._requests_made, "player": player_id, "number": secrets.choice(free)}

    def drop_requests(self, player_id: int | None = None) -> None:
        """Drop the requests for one seat, or all of them."""
        for visitor in self.visitors:
            if visitor.request and player_id in (None, visitor.request["player"]):
                visitor.request = None

    def let_watchers_return(self, watch_token: str) -> None:
        """Give the present watchers a token, or a lock would shut them out at their next drop."""
        for visitor in self.visitors:
            if visitor.token is None:
                visitor.watch_token = watch_token

    def retell(self) -> None:
        """Send everybody the whole game next time, since what they were told no longer holds."""
        for visitor in self.visitors:
            visitor.watching = None

    def may_agree(self, player_id: int, roster: Roster) -> list[int]:
        """Return who can answer a request for a player's seat."""
        if player_id in self.players(roster) or (self._on_device and player_id == roster.founder):
            return [player_id]
        return [each.id for each in roster.players if not each.level and roster.trusted(each.id)]

    def tell_reaction(self, seat: int, frame: ReactionFrame) -> None:
        self._reactions.setdefault(seat, RateLimit(REACTIONS, REACTION_SECONDS)).require()
        for visitor in self.visitors:
            visitor.send(frame)

    def tell_table(self, version: int, roster: Roster, game: Game | None) -> None:
        rules = rules_of(game) if game and game.to_move is not None else None
        requests = [(each, self.may_agree(each["player"], roster)) for each in self.requests()]
        asked_for = sorted({request["player"] for request, _who in requests})
        present = self.players(roster)
        for visitor, shared in _spoken_to(
            self.visitors, lambda: table_frame(self.code, version, roster, present, rules)
        ):
            frame = shared.copy()
            frame["asked_for"] = asked_for
            own = set(visitor.players(roster))
            frame["requests"] = [request for request, who in requests if own.intersection(who)]
            self._add_own_part(frame, visitor, roster)
            visitor.send(frame)

    def _add_own_part(self, frame: TableFrame, visitor: Visitor, roster: Roster) -> None:
        if device := visitor.device(roster):
            frame["you"], frame["yours"] = device.player, device.players
            frame["waiting_for"] = device.waiting_for
            frame["may_deal"] = roster.may_deal(device.players)
            frame["may_take_back"] = roster.may_take_back(device.players)
        if visitor.watch_token:
            frame["watch_token"] = visitor.watch_token
        if visitor.request:
            frame["asking"] = visitor.request["player"]
            frame["asking_number"] = visitor.request["number"]
            frame["may_agree"] = self.may_agree(visitor.request["player"], roster)
        if news := [note for note in roster.notes if note.id > visitor.noted]:
            # On a shared device "you" could be any of its people.
            reader = frame["you"] if len(frame["yours"]) == 1 else None
            frame["notes"], visitor.noted = note_frames(news, reader), news[-1].id

    def tell_game(self, visitors: list[Visitor], version: int, roster: Roster, turn: Turn) -> None:
        game = turn.game
        step = lessons.next_step(game, roster.child) if roster.lesson else None
        public, moves = sight_at(game, None), len(steps_of(game))
        moments = latest_moments(public)
        if is_skipping(roster, game, moments):
            moments = []
        worded: dict[tuple[object, ...], list[Event]] = {}
        draw = draw_frame(roster, game) if turn.draw_is_due else None
        last_person = seat_that_may_give_up(roster, game)
        for visitor, board in _spoken_to(
            visitors, lambda: board_frame(public, roster.settings, stop_of(game))
        ):
            device = visitor.device(roster)
            showing = visitor.curtain.showing(roster, device, game, version)
            sight = sight_at(game, showing.seat)
            # On a shared device "you" would keep changing its meaning, so the log uses names.
            seat = sight.seat
            voice = roster.voices[NOBODY if device and device.shared else seat]
            reset = visitor.watching != (roster.number, seat)
            news = facts_of(sight.trail, None if reset else visitor.told)[-LONGEST_LOG:]
            visitor.watching, visitor.told = (roster.number, seat), sight.trail
            # Everybody whom the news does not name reads the same words.
            named = [fact for fact in news if seat in (fact.seat, fact.other)]
            key = visitor.language, seat if named else NOBODY, *news
            if key not in worded:
                worded[key] = event_frames(news, sight.rules, voice, moves, turn.made_by)
            frame = game_frame(version, roster, board, sight, step)
            frame["events"], frame["reset"] = worded[key], reset
            # Not by `reset`, since a shared device is told the game afresh for each seat.
            if moves > visitor.moves_told.get(roster.number, moves):
                frame["moments"] = moments
            frame["surprise"] = is_surprise(moments)
            visitor.moves_told = {roster.number: moves}
            frame["clock"], frame["overdue"] = turn.seconds_left, turn.overdue
            frame["curtain"], frame["draw"] = showing.curtain, draw
            if device and last_person is not None:
                frame["may_give_up"] = roster.seats[last_person] in device.players
            if roster.puzzle:
                refuted = roster.refuted == roster.number
                frame["puzzle"] = puzzles.puzzle_frame(roster.puzzle, game, refuted)
            visitor.send(frame)
