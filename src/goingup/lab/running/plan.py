"""What to play. All of it can be sent to another process or machine."""

from collections.abc import Sequence
from dataclasses import dataclass

from goingup.bots.loading import BotFile, names_a_file, read_bot_file
from goingup.bots.registry import POLICIES
from goingup.bots.scripted import SCRIPTED
from goingup.formats.options import Rules
from goingup.formats.spelling import pick
from goingup.support.errors import FormatError
from goingup.support.numbers import typed_number
from goingup.support.text import printable

EXPERT = "expert"
FEWEST_DEALS = 2  # one deal gives no interval


@dataclass(frozen=True)
class Entrant:
    """A bot: a built-in policy, a script, `expert` with so many simulations, or a user's file."""

    label: str
    policy: str = ""
    simulations: int | None = None
    file: BotFile | None = None
    script: str = ""

    @property
    def slow(self) -> bool:
        """Whether it needs views, which cost far more than the game itself."""
        return not self.policy


def read_entrant(spec: str) -> Entrant:
    if names_a_file(spec):
        return Entrant(printable(spec), file=read_bot_file(spec))
    typed, colon, effort = spec.partition(":")
    name = pick(typed, dict.fromkeys([*POLICIES, EXPERT, *SCRIPTED]), "{typed} is not a bot.")
    if name != EXPERT:
        if colon:
            raise FormatError(f"Only expert takes a number of simulations, and {name} does not.")
        return Entrant(name, policy=name) if name in POLICIES else Entrant(name, script=name)
    # Never a time budget, which would make the results depend on the machine.
    if not colon:
        return Entrant(name)
    simulations = typed_number(effort, "The simulations of expert", 1, 10**6)
    return Entrant(f"{name}:{simulations}", simulations=simulations)


@dataclass(frozen=True)
class Study:
    """So many deals, each played under every set of rules. `seats` has a bot for each seat.

    If the bots differ, a deal is played once for each rotation of the seats.
    """

    name: str
    rules: dict[str, Rules]
    seats: tuple[Entrant, ...]
    games_wanted: int
    seed: int
    seconds: float
    moving_lead: bool = False
    weighing: bool = False
    stage: str = ""  # the name, the stage and the seed fix the deals

    @property
    def players(self) -> int:
        return len(self.seats)

    @property
    def level(self) -> str:
        return ", ".join(bot.label for bot in self.bots)

    @property
    def table(self) -> str:
        """The study's name among the tables of a run."""
        return (
            f"{self.players} \u00d7 {self.level}"
            if len(self.bots) == 1
            else f"{self.players} players"
        )

    @property
    def slow(self) -> bool:
        return any(bot.slow for bot in self.seats)

    @property
    def bots(self) -> list[Entrant]:
        return list(dict.fromkeys(self.seats))

    @property
    def label(self) -> str:
        """The label of the first set of rules, which is the only one outside a comparison."""
        return next(iter(self.rules))

    @property
    def first_rules(self) -> Rules:
        return self.rules[self.label]

    @property
    def has_offers(self) -> bool:
        """Whether a bot may make an offer, which no game among policies can."""
        traders = any(bot.policy not in ("random", "gentle", "greedy") for bot in self.seats)
        return traders and any(rules.options().get("barter") for rules in self.rules.values())

    @property
    def rotations(self) -> int:
        return len(self.seats) if len(self.bots) > 1 else 1

    @property
    def deals(self) -> int:
        return max(FEWEST_DEALS, -(-self.games_wanted // self.rotations))

    @property
    def games_a_deal(self) -> int:
        return self.rotations * len(self.rules)

    @property
    def games(self) -> int:
        return self.deals * self.games_a_deal


def seat(bots: Sequence[Entrant], players: int) -> tuple[Entrant, ...]:
    """Give each seat a bot. The last one named fills the seats that are left."""
    if len(bots) > players:
        raise FormatError(f"--bots names {len(bots)} bots for {players} players.")
    return (*bots, *[bots[-1]] * (players - len(bots)))
