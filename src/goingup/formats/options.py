"""`Rules`: a game for so many players, with a value for each of its options.

The options themselves are listed in `elevator/definition.py` and `floor/definition.py`.
"""

from collections.abc import Mapping

from goingup.formats.definition import GameDefinition
from goingup.formats.games import GAMES, find_game
from goingup.formats.option_kinds import Value
from goingup.support.numbers import whole_number

FEWEST_PLAYERS = 2
MOST_PLAYERS = 12


def setting(name: str, value: object) -> str:
    """Write an option and its value as --set takes them."""
    if isinstance(value, bool):
        value = "on" if value else "off"
    elif isinstance(value, list | tuple):
        value = ",".join(map(str, value)) or "none"
    return f"{name}={value}"


class Rules:
    """One game for so many players, with every option settled. `game` is its name."""

    def __init__(self, game: object, players: object, typed: Mapping[str, object]) -> None:
        """Check the options as they were typed. None for `players` is the game's usual number."""
        definition = find_game(game)
        self.game = definition.name
        players = definition.usual_players if players is None else players
        self.players = whole_number(players, "The number of players", FEWEST_PLAYERS, MOST_PLAYERS)
        self._values = definition.defaults(self.players) | definition.read_options(typed)
        self.board_options = definition.board_options(self._values, self.players)
        self.deck_start = definition.deck.start

    @property
    def definition(self) -> GameDefinition:
        # Looked up and not kept, so that a view holds plain data and nothing that leads to code.
        return GAMES[self.game]

    def __reduce__(self) -> tuple[object, ...]:
        return Rules, (self.game, self.players, self._values)

    def changed(self) -> dict[str, Value]:
        """Return the options that are not as published."""
        usual = self.definition.defaults(self.players)
        return {name: value for name, value in self._values.items() if value != usual[name]}

    def first_place_as_published(self) -> bool:
        """Return whether no option affects who goes out first. Party style matters only later."""
        return self.changed().keys() <= {"party"}

    def options(self) -> dict[str, object]:
        """Return every option, as JSON writes it."""
        values = self._values.items()
        return {name: list(value) if isinstance(value, tuple) else value for name, value in values}

    def cost(self, power: int) -> int | str:
        """Return the price of one of Eleventh Floor's five powers, counted from 0, or `OFF`."""
        costs = self._values["power_costs"]
        assert isinstance(costs, tuple)
        return costs[power]
