"""The three games as PettingZoo AEC environments."""

import random
from collections.abc import Mapping
from typing import Any

try:
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
except ModuleNotFoundError as error:
    raise ModuleNotFoundError('This needs the rl extra: pip install "goingup[rl]"') from error

from goingup.envs.encoding.actions import actions_of
from goingup.envs.encoding.observations import Observer, layout
from goingup.envs.episodes import (
    RENDER_MODES,
    Openings,
    TextRenderer,
    action_number,
    check_render_mode,
    not_begun,
)
from goingup.envs.scope import rewards, short_name
from goingup.formats.moves import Move
from goingup.game.game import Game
from goingup.game.view import View, sight_of
from goingup.support.errors import IllegalMoveError

__all__ = ["env"]
_ENCODERS = ("_actions", "_observers")


def env(
    game: str,
    players: int | None = None,
    *,
    position: Mapping[str, Any] | None = None,
    render_mode: str | None = None,
    **options: object,
) -> "Environment":
    """Make an environment for a game with one deck and no bartering.

    Options are those of `Game`.

    With a `position`, each episode starts there in place of a deal.
    """
    check_render_mode(render_mode)
    return Environment(Openings(game, players, position, options), render_mode)


class Environment(AECEnv):  # type: ignore[misc]
    def __init__(self, openings: Openings, render_mode: str | None) -> None:
        super().__init__()
        rules = openings.rules
        self.metadata = {
            "name": f"{short_name(rules.game)}_v1",
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(rules.players)]
        self._rules = rules
        self._openings = openings
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._seeds: random.Random | None = None
        self._dealt: Game | None = None
        self._make_encoders()
        size, count = sum(layout(rules).values()), len(self._actions["player_0"])
        self.action_spaces = {agent: spaces.Discrete(count) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in self._seats
        }

    def _make_encoders(self) -> None:
        rules, seats = self._rules, self._seats
        self._actions = {each: actions_of(rules.game, rules.players, seats[each]) for each in seats}
        self._observers = {each: Observer(rules) for each in seats}

    def __getstate__(self) -> dict[str, Any]:
        # The encoders are compiled, so they cannot be pickled, and the game says all they know.
        return {key: each for key, each in vars(self).items() if key not in _ENCODERS}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        self._make_encoders()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start an episode.

        A seed deals as it does for `Game`, and fixes the deals of the resets that follow.

        With `options={"position": ...}` this episode starts there.
        """
        if seed is not None:
            seed = int(seed)
            self._seeds = random.Random(seed)
        elif self._seeds is not None:
            seed = self._seeds.getrandbits(128)
        self._begin(self._openings.begin(seed, options))

    def _begin(self, game: Game) -> None:
        assert game.to_move is not None
        self._dealt = game
        self._make_encoders()
        self._renderer = TextRenderer()
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[game.to_move]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, Any]:
        sight = sight_of(self.view(agent))
        return {
            "observation": np.frombuffer(self._observers[agent].observe(sight), np.float32),
            "action_mask": np.frombuffer(self._actions[agent].mask(sight), np.int8),
        }

    def step(self, action: Any) -> None:
        """Make the acting agent's move.

        An illegal action raises `IllegalMoveError` and changes nothing.
        """
        game = self._game
        if not self.agents:
            raise IllegalMoveError("game-over", "The game is over. Call reset() for another.")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        game.play(self.move(action))
        seat = game.to_move
        if seat is None:
            self._end(game.view(None))
        else:
            # Gifts and extra turns break the rotation.
            self.agent_selection = self.possible_agents[seat]
        if self.render_mode == "human":
            self.render()

    def _end(self, view: View) -> None:
        assert view.places is not None
        self.rewards = dict(zip(self.agents, rewards(self._rules, view.places), strict=True))
        self._accumulate_rewards()
        played_out = sight_of(view).board.played_out()
        self.terminations = dict.fromkeys(self.agents, played_out)
        self.truncations = dict.fromkeys(self.agents, not played_out)

    def render(self) -> str | None:
        """Return what a spectator has seen since the last call."""
        if self.render_mode is None:
            return None
        game = self._game
        return self._renderer.render(game, self.render_mode)

    def close(self) -> None:
        """Do nothing, since there is nothing to release."""

    def view(self, agent: str) -> View:
        """Return the readable form of an observation, which is also what a bot takes."""
        return self._game.view(self._seats[agent])

    def move(self, action: Any) -> Move:
        """Return the move that an action stands for, for the agent that is to act."""
        return self._actions[self.agent_selection].move(action_number(action))

    def action(self, move: Move | str) -> int:
        """Return the action that stands for a move, for the agent that is to act."""
        return self._actions[self.agent_selection].number(move)

    def record(self) -> str:
        """Return the episode so far, as `Game.record` gives it. It shows every hidden card."""
        return self._game.record()

    @property
    def _game(self) -> Game:
        if self._dealt is None:
            raise not_begun()
        return self._dealt
