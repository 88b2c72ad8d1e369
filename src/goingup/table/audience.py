"""The connections at a table, and keeping each of them up to date."""

from collections.abc import Callable
from dataclasses import dataclass

from goingup.game.game import Game, rules_of, sight_at
from goingup.rules.actions import NOBODY
from goingup.rules.facts import Trail, facts_of
from goingup.table import lessons
from goingup.table.frames import Frame, board_frame, event_frames, seat_frame, table_frame
from goingup.table.limits import Limits
from goingup.table.refusals import RefusedError
from goingup.table.roster import Roster

LONGEST_LOG = 1000


@dataclass(eq=False)
class Visitor:
    """One connection. `send` and `dismiss` must never block."""

    send: Callable[[Frame], None]
    dismiss: Callable[[], None]
    player: int | None = None
    request: tuple[int, int] | None = None  # its number, and the player whose seat is asked for
    watching: tuple[int, int] | None = None  # the game and seat that `told` belongs to
    told: Trail | None = None


class Audience:
    def __init__(self, code: str, limits: Limits) -> None:
        self.code = code
        self.limits = limits
        self.visitors: list[Visitor] = []

    def admit(self, visitor: Visitor) -> None:
        if visitor.player is not None:
            self.seat(visitor, visitor.player)
        elif (watching := len(self._tabs_of(None))) >= self.limits.spectators:
            raise RefusedError("limit", f"This table has its {watching} spectators already.")
        self.visitors.append(visitor)

    def seat(self, visitor: Visitor, player_id: int) -> None:
        if len(tabs := self._tabs_of(player_id)) >= self.limits.tabs:
            # The oldest is most likely dead, and its owner must never be locked out by it.
            oldest = tabs[0]
            self.visitors.remove(oldest)
            oldest.player = None  # it may have a command waiting, and `unseat` cannot reach it now
            told = "You have this table open in too many tabs. Reload to play in this one."
            oldest.send({"type": "error", "id": None, "code": "replaced", "message": told})
            oldest.dismiss()
        visitor.player, visitor.request = player_id, None

    def _tabs_of(self, player_id: int | None) -> list[Visitor]:
        return [visitor for visitor in self.visitors if visitor.player == player_id]

    def players(self) -> set[int]:
        """Those who are connected."""
        return {visitor.player for visitor in self.visitors if visitor.player is not None}

    def unseat(self, player_id: int) -> None:
        for visitor in self.visitors:
            if visitor.player == player_id:
                visitor.player = None
            if visitor.request and visitor.request[1] == player_id:
                visitor.request = None

    def tell_table(self, version: int, roster: Roster, game: Game | None) -> None:
        rules = rules_of(game) if game and game.to_move is not None else None
        shared = table_frame(self.code, roster, self.players(), rules) | {"version": version}
        requests = [
            {"request": visitor.request[0], "player": visitor.request[1]}
            for visitor in self.visitors
            if visitor.request
        ]
        for visitor in self.visitors:
            own = {
                "you": visitor.player,
                "asking": visitor.request and visitor.request[1],
                "requests": requests if visitor.player == roster.host else [],
            }
            visitor.send(shared | own)

    def tell_game(
        self, visitors: list[Visitor], version: int, roster: Roster, game: Game, clock: float | None
    ) -> None:
        step = lessons.next_step(game) if roster.lesson else None
        shared: Frame = {
            "type": "game",
            "version": version,
            "number": roster.number,
            "board": board_frame(sight_at(game, None), roster.settings),
            "clock": clock,
        }
        worded: dict[tuple[object, ...], list[Frame]] = {}
        for visitor in visitors:
            sight = sight_at(game, roster.seat_of(visitor.player))
            rules, seat, _, _, trail = sight
            reset = visitor.watching != (roster.number, seat)
            news = facts_of(trail, None if reset else visitor.told)
            visitor.watching, visitor.told = (roster.number, seat), trail
            voice = roster.voices[seat]
            # Everybody whom the news does not name reads the same words.
            named = [fact for fact in news if seat in (fact.seat, fact.other)]
            key = seat if named else NOBODY, *news
            if key not in worded:
                worded[key] = event_frames(news[-LONGEST_LOG:], rules, voice)
            frame = shared | seat_frame(sight, voice, roster.settings)
            frame["events"], frame["reset"] = worded[key], reset
            if frame["controls"] and roster.level_at(seat):
                frame |= {"controls": None, "advice": "A bot is playing your turn."}
            elif frame["controls"] and step:
                frame["lesson"] = {"move": str(step[0]), "tip": step[1]}
            visitor.send(frame)
