"""`goingup join`: a bot in a seat at a live table."""

import random
import time
from dataclasses import replace
from typing import cast

from goingup.game.view import View
from goingup.support.errors import FormatError
from goingup.support.text import ordinal, printable
from goingup.table.api.protocol import SentView
from goingup.table.frames.sent_views import ReceivedViews
from goingup.table.seats.devices import new_token
from goingup.terminal.connection import (
    RETRY_SECONDS,
    Connection,
    DroppedError,
    Frame,
    TableRefusedError,
    connected,
)
from goingup.terminal.links import Link
from goingup.terminal.opponents import Opponent

GIVE_UP_SECONDS = 600
LONGEST_PAUSE = 5
FAREWELL_SECONDS = 3
LEAST_SECONDS_A_MOVE = 1.0  # the usual pace is too brisk to hide a program's thinking
# By the clock or another's move, say. The frames have told us how.
_OVERTAKEN = ("stale", "not-your-turn", "not-in-play", "no-draw-yet")
_STOPS = {"gave-up": "the last person in it gave up", "draw": "it is a draw"}
_ISOLATES = str.maketrans("", "", "\u2068\u2069")


def _say(text: str) -> None:
    print(printable(text.translate(_ISOLATES)), flush=True)


class BotClient:
    """A bot at a live table. It plays up to `games` games, and never deals."""

    def __init__(self, link: Link, bot: Opponent, name: str, games: int | None) -> None:
        self._link = link
        self._bot = bot
        self._name = name
        self._games_left = games
        self._invited = link.token is None
        self._own_token = new_token()  # so that joining again after a drop takes no second seat
        self._rng = random.Random()
        self._views = ReceivedViews()
        self._table: Frame = {}
        self._turn: Frame | None = None  # a game frame that is still to be answered
        self._draw: Frame | None = None  # one in which a draw waits for this seat's answer
        self._playing: int | None = None  # the number of the game that it is in
        self._told = 0, -1  # the game and the move last printed
        self._give_up: float | None = None

    def run(self) -> None:
        pause = 0.0
        while True:
            try:
                with connected(self._link, self._hear) as connection:
                    pause = 0.0
                    self._stay(connection)
                    return
            except DroppedError as drop:
                self._survive(drop)
            pause = min(pause + RETRY_SECONDS, LONGEST_PAUSE)
            try:
                time.sleep(pause)
            except KeyboardInterrupt:
                self._offer_return("The seat is kept.")
                raise

    def _survive(self, drop: DroppedError) -> None:
        if not self._table:
            raise FormatError(f"Cannot join at {self._link.site} ({drop}).") from None
        if self._give_up is None:
            self._give_up = time.monotonic() + GIVE_UP_SECONDS
            _say("The connection is lost. Trying again.")
        elif time.monotonic() > self._give_up:
            self._offer_return("The seat is kept.")
            minutes = GIVE_UP_SECONDS // 60
            raise FormatError(f"The table has been gone for {minutes} minutes ({drop}).") from None

    def _sit(self, connection: Connection) -> None:
        if self._link.token is None:
            connection.ask("join", name=self._name, token=self._own_token)
            self._link = replace(self._link, token=self._own_token)
        (me,) = (each for each in self._table["players"] if each["id"] == self._table["you"])
        waiting = "" if me["id"] in self._table["seats"] else " Waiting for a deal."
        _say(f"Seated at {self._link.code} as {me['name']}.{waiting}")
        self._give_up = None
        if me["covered"]:
            connection.ask("cover", player=me["id"], on=False)

    def _stay(self, connection: Connection) -> None:
        try:
            self._sit(connection)
            while self._games_left != 0:
                # Whatever has piled up comes first, so that no turn is answered after its time.
                if connection.listen(0 if self._turn or self._draw else None) is not None:
                    continue
                if self._draw:
                    self._agree_to_draw(connection, self._draw)
                elif self._turn:
                    self._take_turn(connection, self._turn)
        except TableRefusedError as refusal:
            if refusal.code not in (
                None,
                "replaced",
                "in-a-lesson",
                "in-a-puzzle",
            ):  # else it is not ours to fill
                self._step_aside(connection)
            raise
        except (FormatError, KeyboardInterrupt, BrokenPipeError):
            self._step_aside(connection)
            raise
        self._step_aside(connection)

    def _agree_to_draw(self, connection: Connection, offer: Frame) -> None:
        """Accept a draw that a person has offered, as every bot does."""
        self._draw = None
        try:
            connection.ask("draw", version=offer["version"], agree=True)
        except TableRefusedError as refusal:
            if refusal.code not in _OVERTAKEN:
                raise

    def _take_turn(self, connection: Connection, turn: Frame) -> None:
        self._turn, settings = None, self._table["settings"]
        # People follow a game at its table's pace, and a quick move would show that it was forced.
        wait = settings["pace"] and max(settings["pace"], LEAST_SECONDS_A_MOVE)
        due = time.monotonic() + min(wait, settings["clock"] / 2 or wait)
        try:
            if turn["controls"] is None:  # the private link of a shared device
                connection.ask("lift", version=turn["version"])
                return
            view, version = self._fetch_view(connection)
            move = self._bot.choose(view, self._rng, private=True)
            time.sleep(max(due - time.monotonic(), 0))
            total = sum(card.rank for card in move.cards) if settings.get("counting") else None
            connection.ask("move", version=version, move=str(move), sum=total)
        except TableRefusedError as refusal:
            if refusal.code not in _OVERTAKEN:
                raise

    def _fetch_view(self, connection: Connection) -> tuple[View, int]:
        while True:
            views = self._views
            try:
                reply = connection.ask("view", since=views.since)
            except TableRefusedError as refusal:
                if refusal.code == "malformed":
                    raise FormatError("That server's Going Up is too old to send views.") from None
                raise
            # A reset on the way means that the reply goes on from another history.
            if views is self._views and (view := views.read(cast(SentView, reply))):
                return view, reply["version"]

    def _step_aside(self, connection: Connection) -> None:
        """Leave, or hand the seat to the table's bot, so that nobody waits for this program."""
        if (me := self._table["you"]) is None:
            return
        try:
            if self._playing is not None and self._games_left != 0:
                connection.ask("cover", FAREWELL_SECONDS, player=me, on=True)
                self._offer_return("The table's own bot now plays this seat.")
            elif self._invited:
                connection.ask("remove", FAREWELL_SECONDS, player=me)
        except DroppedError:
            self._offer_return("The seat is kept.")
        except TableRefusedError:
            pass  # the seat is ours no longer, as leaving itself tells us

    def _offer_return(self, state: str) -> None:
        if self._link.token:
            _say(f"{state} To take it back, join with this private link: {self._link.private()}")

    def _hear(self, frame: Frame) -> None:
        if frame["type"] == "token":  # a private link was opened, and this is our own
            self._link = replace(self._link, token=frame["token"])
        elif frame["type"] == "table":
            self._table = frame
            if not frame["seats"] and self._playing is not None:
                self._playing = self._turn = self._draw = None
                _say("The host ended the game.")
        elif frame["type"] == "game":
            if frame["reset"]:
                self._views = ReceivedViews()
            ours = frame["controls"] is not None or frame.get("curtain") is not None
            self._turn = frame if ours else None
            draw = frame.get("draw")
            asked = draw and draw["agreed"] and frame["seat"] in draw["awaited"]
            self._draw = frame if asked else None
            if self._table["you"] in self._table["seats"]:
                self._follow(frame)

    def _follow(self, frame: Frame) -> None:
        number, places = frame["number"], frame["board"]["places"]
        stopped = frame["board"].get("stopped")
        if (places or stopped) and self._playing != number:
            return  # it was over before we came
        self._playing = number
        told = self._told if frame["reset"] else (0, 0)
        for event in frame["events"]:
            if (number, event["move"]) > told:
                _say(event["text"])
            self._told = number, event["move"]
        if places:
            place = places[self._table["seats"].index(self._table["you"])]
            _say(f"Game {number} is over: {ordinal(place)} of {len(places)}.")
        elif stopped:
            _say(f"Game {number} is over, with no places: {_STOPS[stopped['how']]}.")
        if places or stopped:
            self._playing = None
            if self._games_left:
                self._games_left -= 1
