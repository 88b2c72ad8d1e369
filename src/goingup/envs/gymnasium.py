"""The three games as Gymnasium environments: one learner, and bots in the other seats."""

import random
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

try:
    import gymnasium
    import numpy as np
    from numpy.typing import NDArray
except ModuleNotFoundError as error:
    raise ModuleNotFoundError('This needs the rl extra: pip install "goingup[rl]"') from error

from goingup import bots
from goingup.envs.encoding.actions import Actions, actions_of
from goingup.envs.encoding.observations import Observer, layout
from goingup.envs.episodes import (
    RENDER_MODES,
    Openings,
    TextRenderer,
    action_number,
    check_render_mode,
    not_begun,
)
from goingup.envs.scope import encodable_rules, rewards
from goingup.formats.games import GAMES, find_game
from goingup.formats.moves import Move
from goingup.game.game import Game, sight_at
from goingup.game.view import View, sight_of
from goingup.support.errors import FormatError, IllegalMoveError
from goingup.support.text import quote

__all__ = ["as_bot", "env"]
FORFEIT = -1.0  # no way of losing pays less

Observation: TypeAlias = NDArray[np.float32]
Mask: TypeAlias = NDArray[np.int8]
Opponents: TypeAlias = str | bots.Bot | Sequence[str | bots.Bot]


def env(
    game: str,
    players: int | None = None,
    *,
    opponents: Opponents = "greedy",
    position: Mapping[str, Any] | None = None,
    render_mode: str | None = None,
    **options: object,
) -> "Environment":
    """Make an environment for a game with one deck and no bartering.

    Options are those of `Game`.

    `opponents` is a bot or a bot's name, or a list with one for each seat from the learner's left.
    With a `position`, each episode starts there, and the learner has the seat that is to move.
    """
    check_render_mode(render_mode)
    if players is None and position is None and isinstance(opponents, list | tuple):
        players = len(opponents) + 1
    made = Environment(Openings(game, players, position, options), opponents, render_mode)
    # As `gymnasium.make` would, so that its tools can make another like this one.
    asked = {"players": players, "opponents": opponents, "position": position, **options}
    made.spec = gymnasium.envs.registration.EnvSpec(
        _id_of(game), _ENTRY, kwargs={"game": game, "render_mode": render_mode, **asked}
    )
    return made


def as_bot(policy: Callable[[Observation, Mask], Any]) -> bots.Bot:
    """Make a bot from a function that takes an observation and a mask, and returns an action."""

    def bot(view: View, rng: random.Random) -> Move:
        sight = sight_of(view)
        if not sight.on_turn():
            raise IllegalMoveError("not-your-turn", "A bot needs the view of the seat to move.")
        rules = encodable_rules(view.game, view.players, view.options)
        actions = actions_of(rules.game, rules.players, sight.seat)
        seen = np.frombuffer(Observer(rules).observe(sight), np.float32)
        action = policy(seen, np.frombuffer(actions.mask(sight), np.int8))
        return actions.move(action_number(action))

    return bot


class Environment(gymnasium.Env[Observation, Any]):
    def __init__(self, openings: Openings, opponents: Opponents, render_mode: str | None) -> None:
        self.metadata = {"render_modes": RENDER_MODES, "render_fps": 1}
        self.render_mode = render_mode
        self._openings = openings
        self._rules = rules = openings.rules
        self._opponents = _read_opponents(opponents, rules.players - 1)
        self._dealt: Game | None = None
        self._seat = 0
        self._over = False
        self._observer = Observer(rules)
        size = sum(layout(rules).values())
        self.observation_space = gymnasium.spaces.Box(0, 1, (size,), np.float32)
        self.action_space = gymnasium.spaces.Discrete(len(self._actions))

    def __getstate__(self) -> dict[str, Any]:
        # The observer is compiled, so it cannot be pickled, and the game says all that it knows.
        return {key: each for key, each in vars(self).items() if key != "_observer"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        self._observer = Observer(self._rules)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Start an episode.

        A seed deals as it does for `Game`, and fixes the opponents and the later resets too.

        With `options={"position": ...}` this episode starts there.
        """
        seed = None if seed is None else int(seed)
        super().reset(seed=seed)
        self._over = True
        while True:
            game = self._openings.begin(self._draw() if seed is None else seed, options)
            assert game.to_move is not None
            self._dealt, self._seat = game, 0 if self._openings.deals(options) else game.to_move
            self._rng = random.Random(self._draw())
            self._let_others_move()
            if game.to_move is not None:
                break
            seed = None  # it ended before the learner's first turn, and an episode needs a step
        self._over = False
        self._observer, self._renderer = Observer(self._rules), TextRenderer()
        return self._observe()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Make the learner's move, and then the opponents'.

        An action that the mask forbids loses at once, since Gymnasium's tools try any action.
        """
        game = self._game
        if self._over:
            raise IllegalMoveError("game-over", "The game is over. Call reset() for another.")
        move = self.move(action)
        self._over = True  # until it is the learner's turn again, which an opponent may prevent
        try:
            game.play(move)
        except IllegalMoveError as refusal:
            seen, info = self._observe()
            return seen, FORFEIT, True, False, info | {"illegal": refusal.code}
        self._let_others_move()
        places = game.places
        self._over = places is not None
        seen, info = self._observe()
        if places is None:
            return seen, 0.0, False, False, info
        reward = rewards(self._rules, places)[self._seat]
        played_out = sight_at(game, None).board.played_out()
        return seen, reward, played_out, not played_out, info | {"place": places[self._seat]}

    def action_masks(self) -> NDArray[np.bool_]:
        """Return True for each legal action. This is the name that sb3-contrib looks for."""
        return self._mask().view(np.bool_)

    def render(self) -> Any:
        """Return what a spectator has seen since the last call."""
        if self.render_mode is None:
            return None
        game = self._game
        return self._renderer.render(game, self.render_mode)

    def view(self) -> View:
        """Return the readable form of the learner's observation, which is also what a bot takes."""
        return self._game.view(self._seat)

    def move(self, action: Any) -> Move:
        """Return the move that an action stands for."""
        return self._actions.move(action_number(action))

    def action(self, move: Move | str) -> int:
        """Return the action that stands for a move."""
        return self._actions.number(move)

    def record(self) -> str:
        """Return the episode so far, as `Game.record` gives it. It shows every hidden card."""
        return self._game.record()

    def _draw(self) -> int:
        return int.from_bytes(self.np_random.bytes(16))

    def _let_others_move(self) -> None:
        game = self._game
        while (seat := game.to_move) is not None and seat != self._seat:
            bot = self._opponents[(seat - self._seat) % self._rules.players - 1]
            move = bot(game.view(seat), self._rng)
            try:
                game.play(move)
            except IllegalMoveError as error:
                # Not the refusal's sentence, which may speak of a hidden hand.
                told = f"The opponent in seat {seat} made an illegal move ({error.code})."
                raise IllegalMoveError(error.code, told) from None

    def _observe(self) -> tuple[Observation, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        seen = self._observer.observe(sight_at(self._game, self._seat))
        return np.frombuffer(seen, np.float32), {"action_mask": self._mask()}

    def _mask(self) -> Mask:
        if self._over:
            return np.zeros(len(self._actions), np.int8)
        return np.frombuffer(self._actions.mask(sight_at(self._game, self._seat)), np.int8)

    @property
    def _actions(self) -> Actions:
        return actions_of(self._rules.game, self._rules.players, self._seat)

    @property
    def _game(self) -> Game:
        if self._dealt is None:
            raise not_begun()
        return self._dealt


def _read_opponents(given: Any, count: int) -> list[bots.Bot]:
    listed = list(given) if isinstance(given, list | tuple) else [given] * count
    if len(listed) != count:
        raise FormatError(f"opponents lists {len(listed)}, but {count + 1} players need {count}.")
    for each in listed:
        if not (isinstance(each, str) or callable(each)):
            raise FormatError(f"An opponent is a bot or a bot's name, not {quote(each)}.")
    return [bots.get(each) if isinstance(each, str) else each for each in listed]


def _id_of(game: str) -> str:
    return f"goingup/{find_game(game).title.replace(' ', '')}-v1"


_ENTRY = f"{__name__}:env"
for _game in GAMES:
    gymnasium.register(_id_of(_game), _ENTRY, kwargs={"game": _game})
