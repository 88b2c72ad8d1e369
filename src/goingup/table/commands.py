"""What a visitor may ask of a table, and who may ask it. Callers hold the table's lock."""

from dataclasses import replace
from typing import Any

from goingup.game.cards import CARDS
from goingup.game.controls import preview
from goingup.game.game import sight_at
from goingup.game.moves import Move, read_action
from goingup.game.options import ELEVATOR
from goingup.game.sight import Sight
from goingup.game.teaching import refuse
from goingup.game.view import View
from goingup.game.voice import Voice
from goingup.rules.actions import PLAY
from goingup.table import lessons
from goingup.table.audience import Visitor
from goingup.table.frames import Frame, hint_frame
from goingup.table.refusals import RefusedError
from goingup.table.roster import Roster, hashed, new_token
from goingup.table.table import Table
from goingup.table.thoughts import THINKING_SECONDS, give_hints


class Commands:
    """One visitor's commands. `version` is that of the last frame which the sender had seen."""

    def __init__(self, table: Table, visitor: Visitor) -> None:
        self.table = table
        self.visitor = visitor

    # Anybody

    async def join(self, name: str, token: str | None = None) -> Frame:
        """With a token of the sender's own, it is safe to send again if the reply is lost."""
        self._require_seatless()
        token = token or new_token()
        if not self.table.roster.holder_of(token):
            await self.table.change(self.table.roster.with_person(name, token))
        player = self.table.roster.holder_of(token)
        assert player is not None
        self.table.audience.seat(self.visitor, player.id)
        self.table.tell_table()
        if player.id in self.table.roster.seats:
            self.table.tell_game([self.visitor])
        return {"token": token}

    async def ask_for_seat(self, player: int | None) -> None:
        self._require_seatless()
        self.table.requests_made += 1
        wanted = None if player is None else self.table.roster.person(player).id
        self.visitor.request = None if wanted is None else (self.table.requests_made, wanted)
        self.table.tell_table()

    # A player

    async def move(self, version: int, move: str) -> None:
        self._require_player()
        self._require_fresh(version, self.table.played_at)
        sight, voice = self._on_turn()
        action = read_action(move, sight.rules.game == ELEVATOR)
        if code := sight.board.refusal(sight.hand, action):
            raise refuse(code, sight, action, voice)
        assert self.table.game is not None
        step = lessons.next_step(self.table.game) if self.table.roster.lesson else None
        if step and step[0] != Move(action):
            raise RefusedError("off-script", "That is allowed, but for now follow the tip.")
        await self.table.play(Move(action))

    async def preview(self, move: str) -> Frame:
        sight, voice = self._on_turn()
        action = read_action(move, sight.rules.game == ELEVATOR)
        if action.verb != PLAY or sight.rules.game == ELEVATOR:
            return preview(sight, action, voice)
        if not self.table.roster.settings.sum_help:
            return {"ways": [{"move": move}], "effects": [], "problem": None}
        total = sum(CARDS[card].rank for card in action.cards)
        return preview(sight, action, voice) | {"sum": total}

    async def hint(self) -> Frame:
        """The one command that runs without the lock, since it thinks."""
        sight, _ = self._on_turn()
        if not self.table.roster.settings.hints:
            raise RefusedError("hints-off", "The host has turned hints off.")
        workers, version = self.table.services.workers, self.table.version
        hints = await workers.run(give_hints, View(sight), workers.share(THINKING_SECONDS))
        return {"hints": list(map(hint_frame, hints)), "version": version}

    async def deal(self, version: int) -> None:
        """The host starts a table off, and then any player may call for a rematch."""
        self._require_player() if self.table.game else self._require_host()
        self._require_fresh(version, self.table.played_at)
        self._require_no_game()
        await self.table.deal()

    async def cover(self, player: int, on: bool) -> None:
        if player != self._require_player():
            self._require_host()
        self.table.roster.person(player)
        await self.table.change(self.table.roster.changing(player, covered=on))
        self._tell_all()

    async def remove(self, player: int) -> None:
        """A bot plays out the hand of whoever is removed during a game."""
        if player != self._require_player():
            self._require_host()
        await self.table.change(self.table.roster.without(player))
        self.table.audience.unseat(player)
        self._tell_all()

    # The host

    async def add_bot(self, version: int, level: str) -> None:
        self._require_host()
        await self._arrange(version, self.table.roster.with_bot(level))

    async def reorder(self, version: int, order: list[int]) -> None:
        self._require_host()
        await self._arrange(version, self.table.roster.in_order(order))

    async def settings(self, **changes: Any) -> None:
        self._require_host()
        if "game" in changes or "options" in changes:
            self._require_no_game()
        before = self.table.roster
        roster = replace(before, settings=before.settings.changed(changes))
        if roster.settings.game != before.settings.game:
            # Who starts, and any head start, do not carry over to a different game.
            players = [replace(player, last_place=None) for player in roster.players]
            roster = replace(roster, players=players, lesson=False)
        await self.table.change(roster)
        if roster.settings.clock != before.settings.clock:
            self.table.restart_clock()
        self._tell_all()

    async def abandon(self, version: int) -> None:
        self._require_host()
        self._require_fresh(version, self.table.dealt_at)
        await self.table.abandon()

    async def answer_request(self, request: int, approve: bool) -> None:
        """The seat gets a new token, so the browser that held it before no longer does."""
        self._require_host()
        for asker in self.table.audience.visitors:
            if asker.request and asker.request[0] == request:
                break
        else:
            raise RefusedError("no-such-request", "That request has been withdrawn.")
        _, player = asker.request
        if approve:
            token = new_token()
            roster = self.table.roster.changing(player, token_hash=hashed(token), covered=False)
            await self.table.change(roster)
            self.table.audience.unseat(player)
            self.table.audience.seat(asker, player)
            asker.send({"type": "token", "token": token})
        asker.request = None
        self._tell_all()

    async def _arrange(self, version: int, roster: Roster) -> None:
        self._require_fresh(version, self.table.arranged_at)
        await self.table.change(roster)
        self.table.arranged_at = self.table.version
        self.table.tell_table()

    def _tell_all(self) -> None:
        self.table.tell_table()
        self.table.tell_game()

    def _on_turn(self) -> tuple[Sight, Voice]:
        roster, game = self.table.roster, self.table.game
        seat = roster.seat_of(self._require_player())
        if game is None or seat is None or seat != game.to_move:
            raise RefusedError("not-your-turn", "It is not your turn.")
        return sight_at(game, seat), roster.voices[seat]

    def _require_fresh(self, version: int, since: int) -> None:
        if not since <= version <= self.table.version:
            raise RefusedError("stale", "The table has moved on since then.")

    def _require_no_game(self) -> None:
        if self.table.playing():
            raise RefusedError("game-in-progress", "That must wait until this game is over.")

    def _require_seatless(self) -> None:
        if self.visitor.player is not None:
            raise RefusedError("already-seated", "You already have a seat here.")

    def _require_player(self) -> int:
        if self.visitor.player is None:
            raise RefusedError("not-seated", "You are only watching. Join the table first.")
        return self.visitor.player

    def _require_host(self) -> int:
        if self._require_player() != self.table.roster.host:
            raise RefusedError("not-host", "Only the host can do that.")
        return self.table.roster.host
