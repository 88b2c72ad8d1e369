"""Games that a table stops before the rules end them, and when a draw is due.

Such a game has no places. Its record is that of an unfinished game, with a note in its `table`.
"""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias, get_args

from goingup.formats.record import Record
from goingup.formats.spelling import pick, proper_keys
from goingup.game.game import Game, hand_sizes, restore, rules_of, steps_of
from goingup.rules.actions import PASS, PLAY
from goingup.support.errors import FormatError
from goingup.support.language import _
from goingup.support.numbers import typed_number
from goingup.words.voice import Voice

How: TypeAlias = Literal["gave-up", "draw", "ended"]
ROUNDS_BEFORE_A_DRAW = 10


@dataclass(frozen=True)
class Stop:
    """How a game was stopped. `seat` is the one that gave up, if one did."""

    how: How
    seat: int | None = None

    def sentence(self, voice: Voice) -> str:
        if self.how == "draw":
            return _("The game ended in a draw.")
        if self.seat is None:
            return _("The host ended the game.")
        if self.seat == voice.you:
            return _("You gave up.")
        return _("{who} gave up.", who=voice.who(self.seat))


class StoppedGame(Game):
    """A game in which nobody is to move any more, though the rules would let it go on."""

    stop: Stop

    @property
    def to_move(self) -> None:
        return None


def stopped(game: Game, stop: Stop) -> StoppedGame:
    """Return an unfinished game, stopped where it stands."""
    ended = StoppedGame.__new__(StoppedGame)
    vars(ended).update(vars(game.copy()), stop=stop)
    return ended


def stop_of(game: Game) -> Stop | None:
    return game.stop if isinstance(game, StoppedGame) else None


def as_recorded(game: Game, record: Record) -> Game:
    """Return a record's replayed game, stopped if the record says that it was."""
    found = record.table.get("stopped") if isinstance(record.table, dict) else None
    if found is None or game.to_move is None:
        return game
    return stopped(game, _read_stop(found, rules_of(game).players))


def restore_as_recorded(record: Record) -> Game:
    """Replay a record. Unlike with `restore`, a game that was stopped cannot be played on."""
    return as_recorded(restore(record), record)


def _read_stop(found: object, players: int) -> Stop:
    if not isinstance(found, dict):
        raise FormatError('In the record\'s "table", "stopped" must be an object.')
    fields = proper_keys(found, ("how", "seat"))
    ways: dict[str, How] = {how: how for how in get_args(How)}
    how = ways[pick(fields.get("how"), ways, "{typed} is not a way in which a game is stopped.")]
    if how != "gave-up":
        return Stop(how)
    return Stop(how, typed_number(fields.get("seat"), "The seat that gave up", 0, players - 1))


@dataclass(frozen=True)
class Progress:
    """The fewest cards that each seat has held, and its turns since any seat reached a new low."""

    fewest: list[int]
    idle_turns: list[int]
    to_move: int | None

    @classmethod
    def at_opening(cls, game: Game) -> "Progress":
        sizes = hand_sizes(game)
        return cls(sizes, [0] * len(sizes), game.to_move)

    def after_move(self, game: Game) -> "Progress":
        """Return the progress of the same game, one move later."""
        fewest = list(map(min, self.fewest, hand_sizes(game)))
        if fewest != self.fewest:
            return Progress(fewest, [0] * len(fewest), game.to_move)
        turns = list(self.idle_turns)
        if self.to_move is not None and steps_of(game)[-1].action.verb in (PLAY, PASS):
            turns[self.to_move] += 1
        return replace(self, idle_turns=turns, to_move=game.to_move)

    def draw_is_due(self) -> bool:
        """Return whether everybody who is still in has had enough turns that led nowhere."""
        still_in = zip(self.fewest, self.idle_turns, strict=True)
        return all(turns >= ROUNDS_BEFORE_A_DRAW for cards, turns in still_in if cards)
