"""One seat thinking about one position: what `expert`, hints and reviews all do."""

import math
import random
from typing import NamedTuple

from goingup.bots.core.budget import Budget
from goingup.bots.core.endgame import LOST, WON, Endgame
from goingup.bots.core.search import Search, Trial
from goingup.bots.core.smart import ranked_moves
from goingup.bots.hunches import read_the_table
from goingup.game.errors import FormatError, IllegalMoveError, quote, whole_number
from goingup.game.sight import Sight
from goingup.game.view import View, sight_of
from goingup.rules.actions import PLAY, verb_of
from goingup.rules.dice import Dice
from goingup.rules.floor_board import FloorBoard

USUAL_SIMULATIONS = 2000
MOST_SECONDS = 3600
WIDEST = 16
ENDGAME_SHARE = 0.4


def sight_on_turn(view: View) -> Sight:
    sight = sight_of(view)
    if not sight.on_turn():
        raise IllegalMoveError("not-your-turn", "This needs the view of the seat that is to move.")
    return sight


class Limits(NamedTuple):
    """0 is no limit."""

    simulations: int
    seconds: float


def read_limits(simulations: object, seconds: object) -> Limits:
    if seconds is None:
        simulations = USUAL_SIMULATIONS if simulations is None else simulations
        return Limits(whole_number(simulations, "simulations", 1, 10**9), 0.0)
    if isinstance(seconds, bool) or not (
        isinstance(seconds, int | float) and 0 < seconds <= MOST_SECONDS
    ):
        raise FormatError(
            f"seconds must be a number above 0 and at most {MOST_SECONDS:,}, not {quote(seconds)}."
        )
    most = 0 if simulations is None else read_limits(simulations, None).simulations
    return Limits(most, float(seconds))


class Estimate(NamedTuple):
    """`margin` is half of a 95% interval, and 0 for a result that is proved."""

    chance: float
    margin: float


def estimate_of(trial: Trial) -> Estimate:
    # Agresti and Coull's interval, which is honest about a run of all wins or all losses.
    wins, worlds = int(trial.wins), int(trial.worlds)
    centre = (wins + 2) / (worlds + 4)
    return Estimate(wins / worlds, 1.96 * math.sqrt(centre * (1 - centre) / (worlds + 4)))


class Thinking:
    """Moves are codes. The clock starts when this is made."""

    def __init__(self, view: View, rng: random.Random, limits: Limits) -> None:
        self.budget = Budget(*limits)
        self.sight = sight_on_turn(view)
        self.dice = Dice(rng.getrandbits(128))
        self.moves = ranked_moves(self.sight.board, self.sight.hand, self.dice)
        self.verdicts: dict[int, int] = {}
        self.trials: list[Trial] = []
        self._beliefs = read_the_table(self.sight)
        self._dealer = self._beliefs.dealer(self.dice)
        self.search = Search(self.sight.board, self._dealer, self.budget, self.dice)

    def best(self, count: int, until: float) -> list[int]:
        """The `count` most promising moves, found before that share of the budget is gone."""
        self._settle(count, until * ENDGAME_SHARE)
        won = [code for code, verdict in self.verdicts.items() if verdict == WON]
        lost = [code for code, verdict in self.verdicts.items() if verdict == LOST]
        open_ = [code for code in self.moves if code not in self.verdicts]
        if len(won) < count:
            open_ = self.search.narrow(_widest(open_, count), count - len(won), until)
        # Of the moves that lose, the slowest leaves the opponent most room to slip.
        return [*won, *open_, *reversed(lost)][:count]

    def estimates(self, codes: list[int]) -> dict[int, Estimate]:
        """From fresh worlds, since those that picked a move would flatter it."""
        open_ = [code for code in codes if code not in self.verdicts]
        self.trials = self.search.measure(open_) if open_ else []
        found = {trial.code: estimate_of(trial) for trial in self.trials}
        return {
            code: found.get(code) or Estimate(float(self.verdicts[code] == WON), 0.0)
            for code in codes
        }

    def _settle(self, wins_wanted: int, until: float) -> None:
        _, _, board, hand, _ = self.sight
        for code in self.moves:
            action = board.decode(code)
            if hand.size == 0 or (action.verb == PLAY and len(action.cards) == hand.size):
                self.verdicts[code] = WON
        duel = isinstance(board, FloorBoard) and board.players_in() == 2
        if duel and self._beliefs.certain() and len(self.verdicts) < wins_wanted and hand.size:
            endgame = Endgame(self._dealer.deal(), self.budget, until, self.dice)
            open_ = [code for code in self.moves if code not in self.verdicts]
            self.verdicts |= endgame.solve(open_, wins_wanted - len(self.verdicts))


def _widest(codes: list[int], count: int) -> list[int]:
    """The best-rated plays, and every other kind of move: those are hard to rate."""
    plays = [code for code in codes if verb_of(code) == PLAY]
    dropped = set(plays[max(WIDEST, count) :])
    return [code for code in codes if code not in dropped]
