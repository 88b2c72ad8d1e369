"""The work that goes to the runner: bots' games under some rules, and reviews of people's."""

import random
from concurrent.futures import Future
from dataclasses import dataclass, field

from goingup import bots
from goingup.bots.coach.review import Judgement, costliest, decisions, judge
from goingup.formats.options import Rules
from goingup.game.game import Game
from goingup.game.shuffler import derive
from goingup.lab.playtests.collection import Playtest
from goingup.lab.playtests.counting import count, tally_of
from goingup.lab.running.plan import EXPERT, Entrant
from goingup.lab.running.worker_pool import WorkerPool
from goingup.lab.statistics.tally import Tally

QUICK_BATCH = 50  # games at a time, for a bot that does not search
SIMULATIONS = 2000  # never a time, which would make the results depend on the machine
MOST_JUDGED = 200  # of a seat's moves in one game: the last ones


@dataclass(frozen=True)
class Review:
    """`judged` counts the moves that were a choice. Each mistake comes with its seat."""

    game: Playtest
    judged: int
    mistakes: list[tuple[int, Judgement]]


@dataclass(eq=False)
class BotGames:
    """A job for the runner: `wanted` games between bots, under one set of rules."""

    rules: Rules
    bot: Entrant
    seed: int
    wanted: int
    tally: Tally = field(default_factory=Tally)
    sent: int = 0

    @property
    def games(self) -> int:
        return self.tally.deals

    def send(self, pool: WorkerPool) -> Future[Tally]:
        start = self.sent
        self.sent = min(start + (QUICK_BATCH if self.bot.policy else 1), self.wanted)
        return pool.executor.submit(play_bots, self.rules, self.bot, self.seed, start, self.sent)

    def take(self, tally: Tally) -> None:
        self.tally.add(tally)


@dataclass(eq=False)
class Reviews:
    """A job for the runner: a review of each of these games."""

    playtests: list[Playtest]
    seed: int
    done: list[Review] = field(default_factory=list)
    sent: int = 0

    @property
    def wanted(self) -> int:
        return len(self.playtests)

    @property
    def games(self) -> int:
        return len(self.done)

    def send(self, pool: WorkerPool) -> Future[Review]:
        self.sent += 1
        return pool.executor.submit(review, self.playtests[self.sent - 1], self.seed)

    def take(self, finished: Review) -> None:
        self.done.append(finished)


def play_bots(rules: Rules, entrant: Entrant, seed: int, start: int, stop: int) -> Tally:
    """Play and count some deals. The bots get views, unlike the lab's, so they make offers."""
    bot = bots.get(entrant.policy or entrant.script or EXPERT, simulations=entrant.simulations)
    counted = []
    for number in range(start, stop):
        dealt = derive(seed, f"deal {number}")
        game = Game(rules.game, rules.players, seed=dealt, first=0, **rules.options())
        rng = random.Random(dealt)
        while game.to_move is not None:
            game.play(bot(game.view(game.to_move), rng))
        counted.append(count(game, range(rules.players)))
    return tally_of(counted, rules.players)


def review(playtest: Playtest, seed: int) -> Review:
    game = Game.from_record(playtest.record)
    judged, mistakes = 0, []
    for seat in playtest.people:
        choices = [
            each
            for each in decisions(game, seat)
            if each.number not in playtest.covered and len(each.view.legal_moves) > 1
        ]
        judgements = [
            judge(each, random.Random(derive(seed, f"move {each.number}")), simulations=SIMULATIONS)
            for each in choices[-MOST_JUDGED:]
        ]
        judged += len(judgements)
        mistakes += [(seat, each) for each in costliest(judgements, len(judgements))]
    return Review(playtest, judged, mistakes)
