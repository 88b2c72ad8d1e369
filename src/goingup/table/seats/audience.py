"""The connections at a table, and keeping each of them up to date."""

import secrets
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import TypeVar

from goingup.game.game import Game, rules_of, sight_at, steps_of
from goingup.rules.actions import NOBODY
from goingup.rules.facts import Trail, facts_of
from goingup.support.language import ENGLISH, Language, Speaking, _
from goingup.table.api.limits import Limits
from goingup.table.api.protocol import Event, Frame, SeatRequest
from goingup.table.frames.frames import (
    board_frame,
    event_frames,
    game_frame,
    note_frames,
    table_frame,
)
from goingup.table.interfaces import MadeBy
from goingup.table.refusals import RefusedError
from goingup.table.seats.curtain import Curtain
from goingup.table.seats.roster import Roster
from goingup.table.teaching import lessons, puzzles

Shared = TypeVar("Shared")
LONGEST_LOG = 1000


@dataclass(eq=False)
class Visitor:
    """One connection. `send` and `dismiss` must never block."""

    send: Callable[[Frame], None]
    dismiss: Callable[[], None]
    language: Language = ENGLISH
    player: int | None = None
    request: SeatRequest | None = None
    watching: tuple[int, int] | None = None  # the game and seat that `told` belongs to
    told: Trail | None = None
    noted: int = 0  # the last note that it has had
    curtain: Curtain = field(default_factory=Curtain)


@dataclass(frozen=True)
class Turn:
    """The game as it stands, and how the wait for its next move is going."""

    game: Game
    made_by: dict[int, MadeBy]
    seconds_left: int | None
    overdue: bool


def _spoken_to(
    visitors: list[Visitor], make: Callable[[], Shared]
) -> Iterator[tuple[Visitor, Shared]]:
    """Each visitor while their language is spoken, with what is made once for that language."""
    for language in dict.fromkeys(visitor.language for visitor in visitors):
        with Speaking(language):
            shared = make()
            yield from ((visitor, shared) for visitor in visitors if visitor.language is language)


class Audience:
    def __init__(self, code: str, limits: Limits) -> None:
        self.code = code
        self.limits = limits
        self.visitors: list[Visitor] = []
        self._requests_made = 0

    def admit(self, visitor: Visitor) -> None:
        if visitor.player is not None:
            self.seat(visitor, visitor.player)
        elif len(self.tabs_of(None)) >= self.limits.spectators:
            raise RefusedError("limit", _("This table has all the spectators that it can hold."))
        self.visitors.append(visitor)

    def seat(self, visitor: Visitor, player_id: int) -> None:
        if len(tabs := self.tabs_of(player_id)) >= self.limits.tabs:
            # The oldest is most likely dead, and its owner must never be locked out by it.
            oldest = tabs[0]
            self.visitors.remove(oldest)
            oldest.player = None  # it may have a command waiting, and `unseat` cannot reach it now
            with Speaking(oldest.language):
                told = _("You have this table open in too many tabs. Reload to play in this one.")
            oldest.send({"type": "error", "id": None, "code": "replaced", "message": told})
            oldest.dismiss()
        visitor.player, visitor.request = player_id, None

    def unseat(self, visitor: Visitor, reason: str, message: str, locked: bool) -> None:
        visitor.player = None
        with Speaking(visitor.language):
            visitor.send({"type": "unseated", "reason": reason, "message": _(message)})
        if locked:
            self.visitors.remove(visitor)
            visitor.dismiss()

    def tabs_of(self, player_id: int | None) -> list[Visitor]:
        return [visitor for visitor in self.visitors if visitor.player == player_id]

    def players(self) -> set[int]:
        """Those who are connected."""
        return {visitor.player for visitor in self.visitors if visitor.player is not None}

    def requests(self) -> list[SeatRequest]:
        asked = (visitor.request for visitor in self.visitors if visitor.request)
        return sorted(asked, key=lambda request: request["request"])

    def new_request(self, player_id: int) -> SeatRequest:
        """Its number is shown on both screens, so no other request may share it."""
        taken = {request["number"] for request in self.requests()}
        free = [number for number in range(10, 100 + len(taken)) if number not in taken]
        self._requests_made += 1
        return {"request": self._requests_made, "player": player_id, "number": secrets.choice(free)}

    def drop_requests(self, player_id: int | None = None) -> None:
        """Those for one seat, or all of them."""
        for visitor in self.visitors:
            if visitor.request and player_id in (None, visitor.request["player"]):
                visitor.request = None

    def retell(self) -> None:
        """What they were told of this game no longer holds, so they get all of it again."""
        for visitor in self.visitors:
            visitor.watching = None

    def who_answers(self, request: SeatRequest, roster: Roster) -> int:
        holder = roster.device_of(request["player"])
        return holder if self.tabs_of(holder) else roster.host

    def tell_table(self, version: int, roster: Roster, game: Game | None) -> None:
        rules = rules_of(game) if game and game.to_move is not None else None
        requests = [(each, self.who_answers(each, roster)) for each in self.requests()]
        asked_for = sorted({request["player"] for request, _who in requests})
        present = self.players()
        for visitor, shared in _spoken_to(
            self.visitors, lambda: table_frame(self.code, version, roster, present, rules)
        ):
            frame = shared.copy()
            frame["asked_for"] = asked_for
            if roster.puzzle:
                frame["puzzles"] = puzzles.ids_by_grade()
            frame["you"], frame["may_deal"] = visitor.player, roster.may_deal(visitor.player)
            frame["may_take_back"] = roster.may_take_back(visitor.player)
            if visitor.request:
                frame["asking"] = visitor.request["player"]
                frame["asking_number"] = visitor.request["number"]
            frame["requests"] = [request for request, who in requests if who == visitor.player]
            if news := [note for note in roster.notes if note.id > visitor.noted]:
                sharing = any(
                    each.shares == visitor.player for each in roster.players if each.shares
                )
                reader = None if sharing else visitor.player  # "you" could be any of them
                frame["notes"], visitor.noted = note_frames(news, reader), news[-1].id
            visitor.send(frame)

    def tell_game(self, visitors: list[Visitor], version: int, roster: Roster, turn: Turn) -> None:
        game = turn.game
        step = lessons.next_step(game) if roster.lesson else None
        public, moves = sight_at(game, None), len(steps_of(game))
        worded: dict[tuple[object, ...], list[Event]] = {}
        for visitor, board in _spoken_to(visitors, lambda: board_frame(public, roster.settings)):
            showing = visitor.curtain.showing(roster, visitor.player, game)
            sight = sight_at(game, showing.seat)
            # On a shared device "you" would keep changing its meaning, so the log uses names.
            seat, shared = sight.seat, len(roster.seats_by_device.get(visitor.player, ())) > 1
            voice = roster.voices[NOBODY if shared else seat]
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
            frame["clock"], frame["overdue"] = turn.seconds_left, turn.overdue
            frame["curtain"] = showing.curtain
            if roster.puzzle:
                refuted = roster.refuted == roster.number
                frame["puzzle"] = puzzles.puzzle_frame(roster.puzzle, game, refuted)
            visitor.send(frame)
