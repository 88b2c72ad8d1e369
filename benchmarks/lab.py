"""The lab's speed and memory: python3 run.py bench lab [speed | memory]"""

import os
import subprocess
import sys
import time
from functools import partial

from _timing import announce, race, report

from goingup.bots.heuristics.policy import play_games
from goingup.bots.registry import POLICIES
from goingup.formats.options import Rules
from goingup.lab.running import worker_pool
from goingup.lab.running.plan import Study, read_entrant, seat
from goingup.lab.running.runner import Job, work
from goingup.rules.dice import Dice

GAMES = 40_000
ROUNDS = 9


def playouts(rules: Rules) -> int:
    play_games(rules.board_options, rules.players, GAMES, POLICIES["greedy"], Dice(2**127 // 3))
    return GAMES


def lab(rules: Rules, pool: worker_pool.WorkerPool) -> int:
    seats = seat([read_entrant("greedy")], rules.players)
    job = Job(Study("deal", {"published": rules}, seats, GAMES * pool.workers, 0, 1))
    work([job], pool, lambda: True)
    return job.games


def speed() -> None:
    with worker_pool.local(1) as one, worker_pool.local(2) as two:
        for game in ("elevator", "eleventh-floor"):
            print(f"Four greedy players at {game}, with the workers already started")
            rules = Rules(game, 4, {})
            contenders = {
                "the rules alone": partial(playouts, rules),
                "the lab, one worker": partial(lab, rules, one),
                "the lab, two workers": partial(lab, rules, two),
            }
            rates = list(race(contenders, ROUNDS).items())
            report(dict(rates[:2]), "games/s")
            report(dict(rates[1:]), "games/s")


def memory() -> None:
    print("The whole command: lab run eleventh-floor --players 4 --bots greedy")
    for games in (100_000, 1_000_000):
        words = f"lab run eleventh-floor --players 4 --bots greedy --games {games} --workers 2"
        began = time.perf_counter()
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(
            [sys.executable, "-m", "goingup", *words.split()], **quiet
        ) as command:
            _, status, usage = os.wait4(command.pid, 0)
        seconds = time.perf_counter() - began
        assert status == 0
        megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        print(f"  {games:9,} games: {seconds:5.1f} s", end="")
        print(f", largest process {megabytes:.0f} MB")


if __name__ == "__main__":
    announce()
    for part in (speed, memory):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
