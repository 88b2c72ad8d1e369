"""The hotel's floors, from the lowest up. After a change, run `python3 run.py bench hotel`."""

from dataclasses import dataclass, field
from typing import Any

from goingup.bots.strength import Strength
from goingup.formats.elevator.definition import ELEVATOR
from goingup.formats.floor.definition import BUTTONS, ELEVENTH_FLOOR
from goingup.formats.house_rules import HOUSE_RULES
from goingup.support.language import mark
from goingup.support.names import STAFF


@dataclass(frozen=True)
class Floor:
    """`staff` is the opponents by name, in the order of their seats. The first is the floor's host,
    who says the `greeting` before the match and the `farewell` on losing it. `news` tells what
    this floor brings, and `manner` how its host plays. All the words are passed to `_`."""

    title: str
    game: str
    wins: int
    staff: dict[str, Strength]
    news: str
    manner: str
    greeting: str
    farewell: str
    options: dict[str, Any] = field(default_factory=dict)
    pile_view: bool = True
    lesson: bool = False  # whether it begins with its game's lesson


GENTLE = Strength("gentle")

FLOORS = (
    Floor(
        title=mark("The Lobby"),
        game=ELEVATOR.name,
        wins=1,
        staff={"Bellhop": GENTLE},
        lesson=True,
        news=mark("Climb and fall in red and black, and don't get stuck."),
        manner=mark("Plays one card at a time."),
        greeting=mark("Welcome! Step in, and I'll show you the buttons."),
        farewell=mark("You're a natural. Going up!"),
    ),
    Floor(
        title=mark("The Luggage Room"),
        game=BUTTONS.name,
        wins=2,
        staff={"Porter": Strength("greedy", slips=0.68)},
        lesson=True,
        news=mark("A new game: beat the suit and add up."),
        manner=mark("Mostly carries little, and now and then a lot."),
        greeting=mark("Rock, paper, scissors. I carry them all."),
        farewell=mark("That adds up. Leave your bags with me."),
    ),
    Floor(
        title=mark("The Winter Garden"),
        game=ELEVENTH_FLOOR.name,
        wins=2,
        staff={"Florist": Strength("greedy", slips=0.6), "Waiter": Strength("greedy", slips=0.5)},
        lesson=True,
        news=mark("A new game: make 11, and buy special powers."),
        manner=mark("Picks one card, or else a whole bunch."),
        greeting=mark("Eleven to a bunch, and never twelve."),
        farewell=mark("How you have grown!"),
    ),
    Floor(
        title=mark("The Back Stairs"),
        game=ELEVATOR.name,
        options={"step": "one"},
        wins=2,
        staff={"Janitor": Strength("greedy", slips=0.17)},
        news=mark("One step at a time: only the next rank may follow."),
        manner=mark("Sweeps out whatever fits."),
        greeting=mark("No skipping steps. I have just mopped them."),
        farewell=mark("Not one footprint. Up you go."),
    ),
    Floor(
        title=mark("The Banquet Hall"),
        game=ELEVENTH_FLOOR.name,
        wins=2,
        staff={
            name: Strength("greedy", slips=0.8) for name in ("Chef", *STAFF) if name != "Manager"
        },
        news=mark("A full table: twelve players and three decks."),
        manner=mark("Takes small bites, like everybody after such a dinner."),
        greeting=mark("Staff dinner! Pull up a chair, we are one short."),
        farewell=mark("A clean plate! My compliments."),
    ),
    Floor(
        title=mark("The Fitting Room"),
        game=ELEVENTH_FLOOR.name,
        options={"power_costs": [1, 2, 3, 1, 5]},
        wins=2,
        staff={
            "Tailor": Strength("swapper", slips=0.1, weaker="greedy"),
            "Bellhop": Strength("greedy"),
        },
        news=mark("Swap is cheap here: one direction card buys another's hand."),
        manner=mark("Swaps hands when yours is smaller."),
        greeting=mark("What a neat little hand. It would suit me."),
        farewell=mark("You are cut out for higher things."),
    ),
    Floor(
        title=mark("The Arcade"),
        game=ELEVENTH_FLOOR.name,
        options={"barter": True},
        wins=2,
        staff={
            "Concierge": Strength("trader", slips=0.35, weaker="greedy"),
            "Porter": Strength("greedy"),
        },
        news=mark("Bartering: offer a trade on your turn."),
        manner=mark("Offers trades, and seldom for your good."),
        greeting=mark("I can get you any card. For a small favour."),
        farewell=mark("You drive a hard bargain."),
    ),
    Floor(
        title=mark("The Cinema"),
        game=BUTTONS.name,
        pile_view=False,
        wins=2,
        staff={"Usher": Strength("expert", simulations=20, slips=0.57, weaker="greedy")},
        news=mark("The lights are out: the pile stays covered, so remember it."),
        manner=mark("Looks ahead, when not watching the film."),
        greeting=mark("Hush! I have seen this one, and I know how it ends."),
        farewell=mark("I never saw that ending coming."),
    ),
    Floor(
        title=mark("The Suites"),
        game=ELEVATOR.name,
        options={"hand_size": 4},
        wins=2,
        staff={"Valet": Strength("expert", simulations=50)},
        news=mark("A sprint: you start with only four cards."),
        manner=mark("Remembers every card, and waits for you to get stuck."),
        greeting=mark("Four cards each. I'll keep the engine running."),
        farewell=mark("Overtaken! Here are the keys."),
    ),
    Floor(
        title=mark("The Private Landing"),
        game=ELEVENTH_FLOOR.name,
        options=HOUSE_RULES["five-powers"].options,
        wins=2,
        staff={"Doorman": Strength("expert", simulations=20, slips=0.13, weaker="greedy")},
        news=mark("New prices put all five powers in reach, and 10 earns a direction card."),
        manner=mark("Blocks your way, and seldom slips."),
        greeting=mark("The Manager is not to be disturbed."),
        farewell=mark("You are expected upstairs."),
    ),
    Floor(
        title=mark("The Penthouse"),
        game=ELEVENTH_FLOOR.name,
        wins=3,
        staff={"Manager": Strength("expert", simulations=200), "Concierge": Strength("smart")},
        news=mark("The real game, against the best in the house."),
        manner=mark("Thinks far ahead, and never slips."),
        greeting=mark("So you are the guest that my staff keep talking about."),
        farewell=mark("Nobody has done that before. The house is yours."),
    ),
)
