"""`expert` against that of an earlier commit, at equal time: python3 run.py bench rivals

The rival is installed beside this one, and takes all the other seats. Each deal is played once
from every seat. Both are timed by the CPU that they use, so neither suffers for the other.
"""

import argparse
import json
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from _shares import FIRST_SEED, described, read_table
from _timing import announce

from goingup import Game, bots

HERE = Path(__file__).parent
COMMIT = "253ed09"
TABLES = (
    "eleventh-floor:2", "elevator-buttons:2", "eleventh-floor:3", "elevator:2", "elevator:4",
)  # fmt: skip
DEALS_A_JOB = 25


def install(commit: str, folder: Path) -> Path:
    archive, python = folder / "source.tar.gz", folder / "bin" / "python"
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    git = ["git", "archive", "--prefix=goingup/", "-o", archive, commit]
    subprocess.run(git, cwd=HERE.parent, check=True)
    subprocess.run([python, "-m", "pip", "install", "-q", archive], check=True)
    return python


def play_deals(python: Path, table: str, seconds: float, seeds: range) -> tuple[list, Counter]:
    """The share won of each deal, and both sides' choices and the seconds that they took."""
    time.perf_counter = time.process_time
    name, players = read_table(table)
    bot, used = bots.get("expert", seconds=seconds, simulations=10**9), Counter()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    with subprocess.Popen([python, "-E", HERE / "_rival.py"], **pipes) as rival:

        def wins(seed: int, seat: int) -> bool:
            game, rng, news = Game(name, players, seed=seed), random.Random(seed), []
            order = {"game": name, "players": players, "seed": seed, "seconds": seconds}
            print(json.dumps(order), file=rival.stdin)
            while (mover := game.to_move) is not None:
                move, began = game.legal_moves[0], time.process_time()
                if len(game.legal_moves) > 1 and mover == seat:
                    move = bot(game.view(seat), rng)
                    used.update(ours=1, our_seconds=time.process_time() - began)
                elif len(game.legal_moves) > 1:
                    print(json.dumps({"moves": news}), file=rival.stdin)
                    (move, taken), news = json.loads(rival.stdout.readline()), []
                    used.update(theirs=1, their_seconds=taken)
                game.play(move)
                news.append(str(move))
            return seat in game.view(None).finished  # leading at the turn limit is no win

        shares = [sum(wins(seed, seat) for seat in range(players)) / players for seed in seeds]
    return shares, used


def report(python: Path, table: str, games: int, seconds: float, workers: int | None) -> None:
    players = read_table(table)[1]
    seeds = range(FIRST_SEED, FIRST_SEED - -games // players)
    jobs = [seeds[at : at + DEALS_A_JOB] for at in range(0, len(seeds), DEALS_A_JOB)]
    with ProcessPoolExecutor(workers) as pool:
        done = list(pool.map(partial(play_deals, python, table, seconds), jobs))
    shares, used = [s for some, _ in done for s in some], sum((u for _, u in done), Counter())
    ours, theirs = used["our_seconds"] / used["ours"], used["their_seconds"] / used["theirs"]
    times = f"{ours * 1000:.1f} ms a choice against {theirs * 1000:.1f}"
    print(f"{table:19}{described(shares, players)}  {times}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", nargs="+", default=TABLES, metavar="GAME:PLAYERS")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=0.005, help="for each choice")
    parser.add_argument("--commit", default=COMMIT)
    parser.add_argument("--python", type=Path, help="one that has the rival installed already")
    parser.add_argument("--workers", type=int)
    arguments = parser.parse_args()
    announce()
    with tempfile.TemporaryDirectory() as scratch:
        other = arguments.python or install(arguments.commit, Path(scratch))
        subprocess.run([other, "-E", "-m", "goingup", "--version"], check=True)
        for each in arguments.tables:
            report(other, each, arguments.games, arguments.seconds, arguments.workers)
