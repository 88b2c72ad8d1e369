"""What differs between the games, as data. `games.py` lists one definition for each."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from goingup.formats.decks import Deck
from goingup.formats.option_kinds import Option, Value
from goingup.formats.spelling import pick
from goingup.rules.dealing import Options
from goingup.rules.state import Board
from goingup.support.errors import FormatError
from goingup.support.language import mark


@dataclass(frozen=True, eq=False, kw_only=True)
class GameDefinition:
    """One game. Ask it for a trait, and never compare its name.

    Where games need different code, a layer keeps a registry of it by `board`, the class that
    holds the game's rules. A game that is missing from a registry raises.
    """

    name: str
    title: str
    nickname: str
    usual_players: int
    players_per_deck: int  # at most, unless the option `decks` says otherwise
    deck: Deck
    verbs: tuple[int, ...]
    options: Mapping[str, Option]
    board: type[Board]
    # From every option's value and the number of players. It refuses a deal that does not fit.
    board_options: Callable[[dict[str, Any], int], Options]

    sets_by: Literal["rank", "suit"]  # what the cards of one play have in common
    has_stock: bool  # the deal leaves cards over, and a pass draws one
    has_sums: bool  # a play's ranks are added up
    has_powers: bool  # and the direction cards that buy them
    can_stick: bool  # a player is stuck when all the others pass
    winners_left_starts: bool  # the next game of a series

    @property
    def has_turn_limit(self) -> bool:
        return "turn_limit" in self.options

    def defaults(self, players: int) -> dict[str, Value]:
        return {name: option.default_for(players) for name, option in self.options.items()}

    def option_name(self, typed: object) -> str:
        """Return the proper name of an option, however it was typed."""
        refusal = mark("{typed} is not an option of {game}.")
        return pick(typed, self.options, refusal, game=self.title)

    def read_options(self, typed: Mapping[str, object]) -> dict[str, Value]:
        """Check the options that were set, one by one, and return them under their proper names."""
        values: dict[str, Value] = {}
        for key, value in typed.items():
            name = self.option_name(key)
            if name in values:
                raise FormatError(f"The option {name} is set twice.")
            values[name] = self.options[name].read(name, value)
        return values
