"""What PettingZoo and Gymnasium share: how an episode starts, its actions, and its telling."""

import copy
import operator
from collections.abc import Mapping
from typing import Any

from goingup.envs.scope import encodable_rules
from goingup.formats.games import GAMES, find_game
from goingup.formats.options import setting
from goingup.formats.position import read_position
from goingup.formats.spelling import proper_keys
from goingup.game.game import Game, rules_of
from goingup.support.errors import FormatError, IllegalMoveError
from goingup.support.text import quote

RENDER_MODES = ["ansi", "human"]


class Openings:
    """An environment's rules, and the position that it starts from if it does not deal."""

    def __init__(
        self, game: str, players: int | None, position: object, options: Mapping[str, object]
    ) -> None:
        if position is not None:
            theirs, _ = read_position(position)
            _require_game(theirs.game, find_game(game).name)
            players = theirs.players if players is None else players
            options = theirs.changed() | theirs.definition.read_options(options)
        self.rules = encodable_rules(game, players, options)
        self._position = copy.deepcopy(position)
        if position is not None:
            self._resume(position, None)  # so that a bad one is refused now

    def deals(self, options: Mapping[str, object] | None) -> bool:
        return self._position_for(options) is None

    def begin(self, seed: int | None, options: Mapping[str, object] | None) -> Game:
        """Start a game.

        `options` are those of `reset`, where both libraries expect unknown ones to pass.
        """
        if (position := self._position_for(options)) is not None:
            return self._resume(position, seed)
        changed: dict[str, Any] = self.rules.changed()
        return Game(self.rules.game, self.rules.players, seed=seed, **changed)

    def _position_for(self, options: Mapping[str, object] | None) -> object:
        return (options or {}).get("position", self._position)

    def _resume(self, position: Any, seed: int | None) -> Game:
        ours = self.rules
        game = Game.from_position(self._with_our_options(position), seed)
        theirs = rules_of(game)
        if theirs.players != ours.players:
            raise FormatError(
                f"The position has {theirs.players} players, and the environment {ours.players}."
            )
        for name, value in ours.options().items():
            if (other := theirs.options()[name]) != value:
                raise FormatError(
                    f"The position has {setting(name, other)}, "
                    f"and the environment {setting(name, value)}."
                )
        if game.to_move is None:
            raise FormatError("The position is of a game that is over.")
        return game

    def _with_our_options(self, position: object) -> Any:
        """Fill in the options that a position leaves out.

        What is not a position is left for `read_position` to refuse.
        """
        if not isinstance(position, Mapping):
            return position
        game, fields = self.rules.game, proper_keys(position, ("game", "options"))
        _require_game(fields.get("game", game), game)
        if isinstance(named := fields.get("options", {}), Mapping):
            fields["options"] = self.rules.changed() | GAMES[game].read_options(named)
        return fields


def _require_game(typed: object, game: str) -> None:
    if (theirs := find_game(typed).name) != game:
        raise FormatError(f"The position is of {GAMES[theirs].title}, not {GAMES[game].title}.")


def action_number(action: Any) -> int:
    try:
        return operator.index(action)  # unlike int(), it will not round 1.5 to a move
    except TypeError:
        told = f"An action is a whole number, not {quote(action)}."
        raise IllegalMoveError("no-such-action", told) from None


def check_render_mode(mode: str | None) -> None:
    if mode is not None and mode not in RENDER_MODES:
        raise FormatError(f'render_mode must be "ansi" or "human", not {quote(mode)}.')


def not_begun() -> RuntimeError:
    return RuntimeError("Call reset() before using the environment.")


class TextRenderer:
    """What a spectator has seen of one game, a piece at a time."""

    def __init__(self) -> None:
        self._told = 0

    def render(self, game: Game, mode: str) -> str | None:
        events = game.view(None).events[self._told :]
        self._told += len(events)
        text = "".join(f"{event}\n" for event in events)
        if mode == "ansi":
            return text
        print(text, end="")
        return None
