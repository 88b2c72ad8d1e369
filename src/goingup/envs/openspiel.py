"""Importing this registers the three games with OpenSpiel, each with a `players` parameter.

Search them with OpenSpiel's Python `ISMCTSBot`. Its C++ `pyspiel.ISMCTSBot` crashes the
interpreter on a game that is written in Python, as these are.
"""

import json
import random
from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from typing import Any

try:
    import numpy as np
    import pyspiel
except ModuleNotFoundError as error:
    told = 'This needs the openspiel extra: pip install "goingup[openspiel]"'
    raise ModuleNotFoundError(told) from error

from goingup.envs.encoding.actions import Actions, actions_of
from goingup.envs.encoding.observations import Observer, layout
from goingup.envs.scope import encodable_rules, rewards, short_name
from goingup.formats.cards import NAMES, names_of
from goingup.formats.elevator.definition import ELEVATOR
from goingup.formats.floor.definition import BUTTONS, ELEVENTH_FLOOR
from goingup.formats.games import GAMES
from goingup.formats.moves import Move
from goingup.formats.options import FEWEST_PLAYERS, Rules
from goingup.formats.position import write_position
from goingup.formats.record import Step
from goingup.game.game import Game, take_step
from goingup.game.view import View, sight_of, view_fields
from goingup.knowledge.sight import Sight
from goingup.rules.actions import SCATTER, Action
from goingup.rules.dealing import deal, full_deck
from goingup.rules.elevator.board import ElevatorBoard
from goingup.rules.elevator.options import ElevatorOptions
from goingup.rules.facts import Fact, facts_of
from goingup.rules.floor.board import FloorBoard
from goingup.rules.floor.options import FloorOptions
from goingup.rules.state import Board
from goingup.support.errors import FormatError, IllegalMoveError

__all__: list[str] = []
_CHANCE = int(pyspiel.PlayerId.CHANCE)
_TERMINAL = int(pyspiel.PlayerId.TERMINAL)


def _game_type(game: str) -> Any:
    kinds = pyspiel.GameType
    return kinds(
        short_name=short_name(game),
        long_name=GAMES[game].title,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=GAMES[game].players_per_deck,  # more need a second deck
        min_num_players=FEWEST_PLAYERS,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": GAMES[game].usual_players},
    )


def _longest_elevator(options: ElevatorOptions, players: int) -> int:
    # Each card is played once at most, after a round of passes and of gifts, and a free pass.
    return len(full_deck(options)) * (2 * players + 1)


def _longest_floor(options: FloorOptions, players: int) -> int:
    return 3 * options.turn_limit  # a turn earns two direction cards at most


_LONGEST: dict[type[Board], Callable[[Any, int], int]] = {
    ElevatorBoard: _longest_elevator,
    FloorBoard: _longest_floor,
}


def _longest(rules: Rules) -> int:
    """Return a bound on the moves in a game."""
    return _LONGEST[rules.definition.board](rules.board_options, rules.players)


class _Game(pyspiel.Game):  # type: ignore[misc]
    name: str

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        self.rules = rules = encodable_rules(self.name, (params or {}).get("players"), {})
        self.deck = full_deck(rules.board_options)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(actions_of(rules.game, rules.players, 0)),
            max_chance_outcomes=len(set(self.deck)),
            num_players=rules.players,
            min_utility=-1 / (rules.players - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=_longest(rules),
        )
        super().__init__(_game_type(self.name), info, {"players": rules.players})

    def new_initial_state(self) -> "_State":
        return _State(self)

    def max_chance_nodes_in_history(self) -> int:
        scatters = _longest(self.rules) // 5 if self.rules.definition.has_powers else 0
        return 1 + len(self.deck) * (1 + scatters)

    def make_py_observer(self, kind: Any = None, params: Any = None) -> "_Observer":
        whole = kind is None or (
            kind.public_info and kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        )
        if params or not whole:
            raise FormatError("An observation is all that one seat may know, with no parameters.")
        return _Observer(self.rules, kind is not None and kind.perfect_recall)

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.get_parameters(),)


class _State(pyspiel.State):  # type: ignore[misc]
    """Chance picks the first player, then the deck's order card by card, and so for a scatter."""

    def __init__(self, game: _Game) -> None:
        super().__init__(game)
        self._first: int | None = None
        self._unshuffled: list[int] = game.deck.copy()
        self._shuffled: list[int] = []
        self._game: Game | None = None

    def current_player(self) -> int:
        if self._game is None or self._unshuffled:
            return _CHANCE
        seat = self._game.to_move
        return _TERMINAL if seat is None else seat

    def is_terminal(self) -> bool:
        return self.current_player() == _TERMINAL

    def returns(self) -> list[float]:
        places = self._game.places if self._game else None
        return rewards(self.get_game().rules, places) if places else [0.0] * self.num_players()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        if self._first is None:
            return [(seat, 1 / self.num_players()) for seat in range(self.num_players())]
        deck, left = self.get_game().deck, len(self._unshuffled)
        return sorted((deck.index(card), n / left) for card, n in Counter(self._unshuffled).items())

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self._actions(player).legal(sight_of(self.view(player))))

    def _apply_action(self, action: int) -> None:
        player = self.current_player()
        if player == _CHANCE:
            self._chance(action)
            return
        assert self._game is not None
        move = self._actions(max(player, 0)).move(action)
        if move.verb == "scatter" and move in self._game.legal_moves:
            self._unshuffled = sight_of(self.view(player)).board.pile.copy()
        else:
            self._game.play(move)

    def _chance(self, outcome: int) -> None:
        rules, deck = self.get_game().rules, self.get_game().deck
        if outcome not in dict(self.chance_outcomes()):
            raise IllegalMoveError("no-such-action", f"Chance has no outcome {outcome} here.")
        if self._first is None:
            self._first = outcome
            return
        self._unshuffled.remove(deck[outcome])
        self._shuffled.append(deck[outcome])
        if self._unshuffled:
            return
        cards, self._shuffled = self._shuffled, []
        if self._game is None:
            dealt = deal(rules.board_options, rules.players, self._first, cards)
            self._game = Game.from_position(write_position(rules, dealt))
        else:
            take_step(self._game, Step(Action(SCATTER), cards))

    def _action_to_string(self, player: int, action: int) -> str:
        if player != _CHANCE:
            return str(self._actions(player).move(action))
        if self._first is None:
            return f"first {action}"
        return f"card {NAMES[self.get_game().deck[action]]}"

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "_State":
        """Return a state that `player` cannot tell from this one. Its `history()` starts afresh."""
        if self.current_player() == _CHANCE:
            raise FormatError("A state can be resampled only when a player is to move.")
        state: _State = self.get_game().new_initial_state()
        state._first, state._unshuffled = self._first, []
        state._game = Game.from_view(self.view(player), random.Random(sampler()))
        return state

    def view(self, player: int) -> View:
        """Return a player's `View`, which is what a bot takes."""
        if self._game is None:
            raise FormatError("There is no view until the cards are dealt.")
        return self._game.view(player)

    def action(self, move: Move | str) -> int:
        """Return the action that stands for a move, for the player to move."""
        return self._actions(max(self.current_player(), 0)).number(move)

    def _sight(self, player: int) -> Sight | None:
        return sight_of(self._game.view(player)) if self._game else None

    def _actions(self, player: int) -> Actions:
        rules = self.get_game().rules
        return actions_of(rules.game, rules.players, player)

    def __str__(self) -> str:
        position = self._game.position() if self._game else {"first": self._first}
        return json.dumps(position | {"shuffled": names_of(self._shuffled)})


class _Observer:
    def __init__(self, rules: Rules, perfect_recall: bool) -> None:
        self._rules = rules
        self._perfect_recall = perfect_recall
        self.tensor = np.zeros(0 if perfect_recall else sum(layout(rules).values()), np.float32)
        self.dict = {} if perfect_recall else {"observation": self.tensor}

    def set_from(self, state: _State, player: int) -> None:
        if not self._perfect_recall:
            sight = state._sight(player)
            self.tensor[:] = Observer(self._rules).observe(sight) if sight else 0

    def string_from(self, state: _State, player: int) -> str:
        sight = state._sight(player)
        if sight is None:
            return f"seat {player}"
        if not self._perfect_recall:
            return json.dumps(view_fields(sight))
        lines = [f"seat {player}", *map(_line, facts_of(sight.trail))]
        return "\n".join(lines + ["scattering"] * bool(state._unshuffled))


@lru_cache(4096)  # a search asks for the same history again and again
def _line(fact: Fact) -> str:
    words = fact.kind, fact.seat, fact.other, fact.count, fact.amount, fact.reason
    return " ".join([*map(str, words), *names_of(fact.cards)])


class _Elevator(_Game):
    name = ELEVATOR.name


class _EleventhFloor(_Game):
    name = ELEVENTH_FLOOR.name


class _Buttons(_Game):
    name = BUTTONS.name


for _class in (_Elevator, _EleventhFloor, _Buttons):
    pyspiel.register_game(_game_type(_class.name), _class)
