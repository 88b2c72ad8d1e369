"""Rule 8: the five powers. All that the rules know of each is in its class and the table below."""

from abc import abstractmethod
from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from goingup.rules.actions import BURY, EXTRA, FLIP, SCATTER, SWAP, VERBS, code_of
from goingup.rules.floor.options import NOT_FOR_SALE, FloorOptions

if TYPE_CHECKING:
    from goingup.rules.floor.board import FloorBoard
    from goingup.rules.floor.state import EleventhFloor


class Power:
    def __init__(self, verb: i64, usual_cost: int, aimed: bool = False) -> None:
        self.verb: Final = verb
        self.index: Final[i64] = verb - FLIP  # its place in the table, and among the costs
        self.name: Final = VERBS[verb]
        self.usual_cost: Final = usual_cost
        self.aimed: Final = aimed  # at one opponent

    def cost(self, board: "FloorBoard") -> i64:
        """Return its cost in play. One that is off costs more than anybody can hold."""
        return board.options.costs[self.index]

    def price(self, options: FloorOptions) -> int:
        """Return its price as players are told it, if it is for sale."""
        return options.prices[self.index]

    def refusal(self, board: "FloorBoard") -> str | None:
        """Return why the player on turn cannot use it, whoever it is aimed at."""
        if board.direction_cards[board.to_move] < self.cost(board):
            return "power-off" if self.price(board.options) == NOT_FOR_SALE else "cannot-afford"
        return self.obstacle(board)

    def against_leader(self, board: "FloorBoard") -> i64:
        """Return the code of its most obvious use."""
        return code_of(self.verb, board.leader() if self.aimed else i64(0))

    def obstacle(self, board: "FloorBoard") -> str | None:
        """Return the code of a refusal, where there would be nothing for it to do."""
        return None

    def foresee(self, board: "FloorBoard") -> None:
        """Leave a board's pile and direction as using it would."""

    @abstractmethod
    def use(self, state: "EleventhFloor", opponent: i64, shuffled: list[int]) -> None:
        """Make it happen, once it is paid for."""


@final
class Flip(Power):
    def foresee(self, board: "FloorBoard") -> None:
        board.up = not board.up

    def use(self, state: "EleventhFloor", opponent: i64, shuffled: list[int]) -> None:
        state.set_direction(not state.board.up, state.board.to_move, self.name)


@final
class Bury(Power):
    def obstacle(self, board: "FloorBoard") -> str | None:
        return None if board.target_size < len(board.pile) else "nothing-to-bury"

    def foresee(self, board: "FloorBoard") -> None:
        board.bury()

    def use(self, state: "EleventhFloor", opponent: i64, shuffled: list[int]) -> None:
        state.bury()


@final
class Extra(Power):
    def use(self, state: "EleventhFloor", opponent: i64, shuffled: list[int]) -> None:
        state.board.extra_turns += 1


@final
class Swap(Power):
    def use(self, state: "EleventhFloor", opponent: i64, shuffled: list[int]) -> None:
        state.swap(opponent)


@final
class Scatter(Power):
    def obstacle(self, board: "FloorBoard") -> str | None:
        return "nothing-to-scatter" if board.leading() else None

    def foresee(self, board: "FloorBoard") -> None:
        board.clear_pile()

    def use(self, state: "EleventhFloor", opponent: i64, shuffled: list[int]) -> None:
        state.scatter(shuffled)


POWERS: Final[list[Power]] = [
    Flip(FLIP, usual_cost=1),
    Bury(BURY, usual_cost=2),
    Extra(EXTRA, usual_cost=3),
    Swap(SWAP, usual_cost=4, aimed=True),
    Scatter(SCATTER, usual_cost=5),
]


def for_sale(options: FloorOptions) -> list[Power]:
    """Return the powers that these rules have: none in Elevator Buttons, and none that is off."""
    return [power for power in POWERS if options.supply and power.price(options) != NOT_FOR_SALE]


def is_power(verb: i64) -> bool:
    return FLIP <= verb < FLIP + len(POWERS)


def power_of(verb: i64) -> Power:
    if not is_power(verb):
        raise LookupError(f"Verb {verb} is not in the table of powers.")
    return POWERS[verb - FLIP]
