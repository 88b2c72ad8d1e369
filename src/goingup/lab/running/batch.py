"""A worker's job: play some deals of a study, and send back their totals."""

import random
import time
from collections import Counter
from contextlib import ExitStack, closing
from dataclasses import dataclass

from goingup import bots
from goingup.bots.registry import POLICIES
from goingup.lab.running.bot_process import BotProcess
from goingup.lab.running.checked_match import SeededBot
from goingup.lab.running.deals import Deals
from goingup.lab.running.plan import EXPERT, Entrant, Study
from goingup.lab.statistics.games import Games, csv_text
from goingup.lab.statistics.tally import Tally


@dataclass(frozen=True)
class Batch:
    tally: Tally
    csv: str
    loading_seconds: float
    playing_seconds: float


def play_batch(study: Study, start: int, stop: int, with_csv: bool) -> Batch:
    entrants = study.bots
    lineup = [entrants.index(bot) for bot in study.seats]
    in_core = all(bot.policy for bot in entrants) and not study.has_offers
    policies = [POLICIES[bot.policy] for bot in entrants] if in_core else []
    played: list[Games] = []
    tally = Tally()
    with ExitStack() as processes:
        began = time.perf_counter()
        players = [_player(bot, study.seconds, processes) for bot in entrants]
        loaded = time.perf_counter()
        for label, rules in study.rules.items():
            deals = Deals(
                rules, lineup, policies, players, study.rotations, study.moving_lead, study.weighing
            )
            rows = deals.play(study.seed, study.name + study.stage, start, stop)
            played.append(Games(study, label, start, stop, rows))
            turns = Counter(played[-1].facts["turns"].ravel().tolist())
            found = {(entrants[bot].label, kind): f for (bot, kind), f in deals.forfeits.items()}
            lengths = Counter({(label, length): games for length, games in turns.items()})
            tally.add(Tally(lengths=lengths, forfeits=found))
    counts = {(each.label, name): by for each in played for name, by in each.counts().items()}
    tally.add(Tally.of(counts))
    text = csv_text(played) if with_csv else ""
    return Batch(tally, text, loaded - began, time.perf_counter() - loaded)


def _player(entrant: Entrant, seconds: float, processes: ExitStack) -> SeededBot:
    if entrant.file:
        process = processes.enter_context(closing(BotProcess(entrant.file, seconds)))
        process.start()
        return process
    bot = bots.get(entrant.policy or entrant.script or EXPERT, simulations=entrant.simulations)
    return lambda view, seed: bot(view, random.Random(seed))
