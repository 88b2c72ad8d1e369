"""What each rule of thumb is worth: python3 run.py bench strategy [--write] [GAME ...]

`greedy` is taught one rule, or all of them, and plays the same deals as it does untaught. Half of
the deals are against `greedy` and half against `smart`, so that no rule is only a trick against one
bot. A run repeats exactly, and --write puts its figures where the page reads them.
"""

import argparse
import json
import math
import statistics
from pathlib import Path

from _shares import FIRST_SEED

from goingup.bots.registry import POLICIES
from goingup.bots.strategy.following import STRATEGIES, follow
from goingup.bots.strategy.rule import PLAYER_COUNTS
from goingup.bots.strategy.worth import WORTH_FILE, Figure, Worth, worth_of
from goingup.formats.options import Rules
from goingup.game.shuffler import derive
from goingup.lab.running.match import WIN, FastMatch
from goingup.lab.running.numbered_dice import numbered
from goingup.rules.dealing import deal, full_deck
from goingup.rules.dice import Dice

OPPONENTS = ("greedy", "smart")
FOLDER = Path(__file__).parent.parent / "src" / "goingup" / "bots" / "strategy"


def shares(game: str, players: int, rules, opponent: str, deals: int) -> list[float]:
    """Return the taught bot's share of the win in each deal. It takes each seat in turn."""
    options = Rules(game, players, {}).board_options
    dealing = Dice(derive(FIRST_SEED, f"strategy {game} {players} {opponent}"))
    found = []
    for number in range(deals):
        dice, deck, seat = numbered(dealing, number), full_deck(options), number % players
        dice.shuffle(deck)
        state, own_dice = deal(options, players, 0, deck), numbered(dice, 0)
        match = FastMatch(state, [POLICIES[opponent]] * players, dice)
        while not match.over():
            if state.board.to_move == seat:
                match.make(follow(game, rules, state.board, state.hands[seat], own_dice))
            else:
                match.move(False)
        found.append(match.share_of(seat) / WIN)
    return found


def figure(players: int, values: list[float]) -> Figure:
    margin = 1.96 * statistics.stdev(values) / math.sqrt(len(values))
    wins = statistics.fmean(values)
    return {"players": players, "wins": round(100 * wins, 1), "margin": round(100 * margin, 1)}


def measure(game: str, games: int) -> Worth:
    rules, deals = STRATEGIES[game].rules, games // len(OPPONENTS)
    worth: Worth = {"games": games, "rules": {}, "together": {}, "plain": {}}
    for players in PLAYER_COUNTS:
        plain = {bot: shares(game, players, (), bot, deals) for bot in OPPONENTS}
        for bot in OPPONENTS:
            together = shares(game, players, rules, bot, deals)
            worth["together"].setdefault(bot, []).append(figure(players, together))
            worth["plain"].setdefault(bot, []).append(figure(players, plain[bot]))
        for rule in (rule for rule in rules if players in rule.players):
            gains = [
                taught - untaught
                for bot in OPPONENTS
                for taught, untaught in zip(
                    shares(game, players, [rule], bot, deals), plain[bot], strict=True
                )
            ]
            worth["rules"].setdefault(rule.name, []).append(figure(players, gains))
    return worth


def show(game: str, worth: Worth) -> None:
    rows = {f"{name}, more wins": each for name, each in worth["rules"].items()}
    for bot in OPPONENTS:
        rows[f"no rules, wins against {bot}"] = worth["plain"][bot]
        rows[f"all rules, wins against {bot}"] = worth["together"][bot]
    print(f"{game}, in 100 games")
    for name, figures in rows.items():
        cells = ("{players} players {wins:4.1f} ± {margin}".format(**each) for each in figures)
        print(f"  {name:36}", "   ".join(cells), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", default=list(STRATEGIES))
    parser.add_argument("--games", type=int, default=18_000, help="for each rule and table")
    parser.add_argument("--write", action="store_true")
    arguments = parser.parse_args()
    for game in arguments.names:
        worth = measure(game, arguments.games)
        show(game, worth)
        if arguments.write:
            file = FOLDER / WORTH_FILE
            written = json.loads(file.read_bytes()) | {game: worth}
            file.write_text(json.dumps(written, indent=1) + "\n")
        elif worth != worth_of(game):
            print("  These differ from the figures on the page.")
