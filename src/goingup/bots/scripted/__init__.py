"""Opponents that each play one trick, to find out whether a bot or a set of rules falls for it."""

from goingup.bots.scripted.habits import Hoarder, Passer, Swapper
from goingup.bots.scripted.traders import Trader

# `benchmarks/tricks.py` searches all the parameters. These are the ones with a name.
SCRIPTED: dict[str, Trader | Passer | Hoarder | Swapper] = {
    "trader": Trader("shortest", "longest"),
    "dumper": Trader("highest", "any", most_given=5),
    "beggar": Trader("lowest", "playable"),
    "buyer": Trader("shortest", "direction"),
    "briber": Trader("shortest", "longest", sweetened=True),
    "passer": Passer(fewest_shed=2),
    "hoarder": Hoarder(saved=3),
    "swapper": Swapper(lead=1),
}
