"""The server under load, all on loopback: python3 run.py bench load [RUN ...]

The runs are full, turnover, beyond, unbounded, busy, long, peak, growth and churn. One process
plays every client, beside the server on the same machine.
"""

import argparse
import asyncio
import contextlib
import gc
import random
import shutil
import socket
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path

import psutil
from _clients import Table, TurnedAwayError
from _timing import announce

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from serving import Server

from goingup import Game, bots
from goingup.table.api.limits import Limits

SEATS = 4
SOCKETS_A_SECOND = 20  # that come and go in the turnover run
ROOMY = dict.fromkeys(
    ("sockets_per_client", "messages_per_second", "new_tables_per_hour", "wrong_codes_per_minute"),
    10**6,
) | {"cover_seconds": 600}  # word of a long wait would be counted as a move's update
# A test's server is never too busy for a new table, but these have the real default.
GUARDED = {"busy_percent": Limits().busy_percent}
LIMITS = {"beyond": GUARDED, "unbounded": GUARDED | {"sockets": 20_000, "open_tables": 5000}}


def script(name: str, seed: int, least: int = 0, **options: object) -> tuple[dict, list]:
    """Work out an opening and its moves beforehand, so that the clients need not think."""
    rng = random.Random(seed)
    while True:
        game = Game(name, SEATS, seed=rng.getrandbits(32), **options)
        opening, moves = game.position(), []
        while game.to_move is not None:
            move = bots.get("random")(game.view(game.to_move), rng)
            if move.verb != "scatter":  # the server would shuffle differently
                moves.append((game.to_move, str(move)))
                game.play(move)
        if len(moves) >= least:
            return opening, moves


def rig(server: Server, count: int, least: int, first_seed: int = 0) -> list[Table]:
    scripts = [
        script(
            *(("elevator", seed) if seed % 2 and least < 80 else ("eleventh-floor", seed)), least
        )
        for seed in range(first_seed, first_seed + min(count, 50))
    ]
    return [
        Table(server.port, *server.rig(opening, "Ann", "Bo", "Cy", "Di"), moves)
        for opening, moves in (scripts[number % len(scripts)] for number in range(count))
    ]


def megabytes(server: Server) -> str:
    process = psutil.Process(server.process.pid)
    workers = sum(child.memory_info().rss for child in process.children())
    own = f"{process.memory_info().rss / 1e6:.0f} MB"
    return f"{own}, and {workers / 1e6:.0f} MB in workers" if workers else own


def cpu_seconds(server: Server) -> float:
    return sum(psutil.Process(server.process.pid).cpu_times()[:2])


async def keep_pace(table: Table, until: float, waits: list[tuple[float, float]]) -> None:
    """Move every 2 s. Each wait is noted with when the move was due, and runs from then."""
    due = time.perf_counter() + random.uniform(0, 2)
    while due < until:
        await asyncio.sleep(due - time.perf_counter())
        await table.move()
        waits.append((due, time.perf_counter() - due))
        due += 2


def percentiles(waits: list[tuple[float, float]]) -> str:
    cuts = statistics.quantiles((wait * 1000 for _, wait in waits), n=100, method="inclusive")
    longest = max(wait for _, wait in waits) * 1000
    return f"median {cuts[49]:.1f} ms, 99th percentile {cuts[98]:.1f} ms, longest {longest:.0f} ms"


async def paced(server: Server, tables: list[Table], seconds: int) -> None:
    waits, used, until = [], cpu_seconds(server), time.perf_counter() + seconds
    await asyncio.gather(*(keep_pace(table, until, waits) for table in tables))
    used = cpu_seconds(server) - used
    print(f"  {len(tables):,} tables, {len(waits):,} moves in {seconds} s: {percentiles(waits)}")
    print(
        f"  the server used {used / seconds:.0%} of a core, {used / len(waits) * 1000:.2f} ms "
        f"a move, and {megabytes(server)}"
    )


async def seated(server: Server, count: int, seconds: int) -> list[Table]:
    """Connect tables whose games will last for so long."""
    tables = rig(server, count, seconds // 2 + 1)
    for table in tables:
        await table.connect()
    return tables


async def run_full(server: Server, count: int, seconds: int) -> None:
    await paced(server, await seated(server, count, seconds), seconds)


async def run_turnover(server: Server, count: int, seconds: int) -> None:
    """Play on while sockets come and go, for long enough to meet a full garbage collection."""
    seconds *= 3
    tables, visited = await seated(server, count, seconds), rig(server, 50, 1)

    async def come_and_go() -> int:
        start, visits = time.perf_counter(), seconds * SOCKETS_A_SECOND // SEATS
        for number in range(visits):
            await asyncio.sleep(start + number * SEATS / SOCKETS_A_SECOND - time.perf_counter())
            table = visited[number % len(visited)]
            visit = Table(table.port, table.code, table.tokens, [])
            await visit.connect()
            visit.vanish()
        return visits * SEATS

    closed, _ = await asyncio.gather(come_and_go(), paced(server, tables, seconds))
    print(f"  meanwhile {closed:,} sockets came and went")


async def run_beyond(server: Server, count: int, seconds: int) -> None:
    """Play on while twice as many tables arrive, 25 a second in a run of the usual size."""
    new, old = rig(server, 2 * count, seconds // 2 + 1), await seated(server, count, seconds)
    old_waits, new_waits, start = [], [], time.perf_counter()

    async def arrive(number: int, table: Table) -> bool:
        await asyncio.sleep(number * seconds / len(new))
        try:
            await table.connect()
        except TurnedAwayError:
            table.vanish()
            return False
        await keep_pace(table, start + seconds, new_waits)
        return True

    playing = asyncio.gather(*(keep_pace(table, start + seconds, old_waits) for table in old))
    let_in = sum(await asyncio.gather(*map(arrive, range(len(new)), new)))
    await playing
    late = [(due, wait) for due, wait in old_waits if due > start + seconds * 2 / 3]
    print(f"  of {len(new):,} more tables, {let_in:,} were let in and the rest turned away")
    print(f"  the first {len(old):,} tables, over {seconds} s: {percentiles(old_waits)}")
    print(f"  over the last third: {percentiles(late)}; server {megabytes(server)}")


async def run_unbounded(server: Server, count: int, seconds: int) -> None:
    """Do the same with no limit on sockets or tables, so that only the server's load stops it."""
    await run_beyond(server, count, seconds)


async def run_busy(server: Server, count: int, seconds: int) -> None:
    """Play at two thirds of the tables, beside 40 of hard bots and two endless reviews."""
    tables = await seated(server, count * 2 // 3, seconds)
    game, rng, stop, reviews = Game("elevator", seed=1), random.Random(1), threading.Event(), []
    while game.to_move is not None:
        game.play(bots.get("greedy")(game.view(game.to_move), rng))

    def review() -> None:
        while not stop.is_set():
            reviews.append(server.http("api/review?seat=0", game.record().encode())[0])

    threads = [threading.Thread(target=review) for _ in range(2)]
    for thread in threads:
        thread.start()
    codes = []
    for _ in range(40):
        code, token = server.new_table(bots=["hard"] * 4, deal=True, options={"hand_size": 10})
        host = server.client(code, token)
        host.do("remove", player=1)  # and watches on, or the table would rest
        codes.append(code)
    before = sum(len(server.moves(code)) for code in codes)
    await paced(server, tables, seconds)
    stop.set()
    made = sum(len(server.moves(code)) for code in codes) - before
    for thread in threads:
        await asyncio.to_thread(thread.join)
    print(f"  meanwhile 40 bot tables made {made:,} moves; {reviews.count(200)} reviews ran")


async def run_long(server: Server, count: int, seconds: int) -> None:
    """Fetch eight replays and eight reviews of the longest record, while 50 tables play on."""
    tables = await seated(server, min(count, 50), seconds)
    opening = {"game": "eleventh-floor", "hands": [["R1", "S9"], ["P1", "S5"]], "pile": []}
    game = Game.from_position(opening | {"options": {"turn_limit": 5000}})
    for move in ["play R1", "play P1", "pass", "pass"] * 1250:
        game.play(move)
    record = game.record().encode()

    def fetch(path: str) -> None:
        headers = {"Accept-Encoding": "gzip"}
        with contextlib.closing(HTTPConnection("127.0.0.1", server.port)) as connection:
            connection.request("POST", path, record, headers)
            response = connection.getresponse()
            assert response.status == 200
            response.read()

    def fetch_all() -> float:
        start = time.perf_counter()
        with ThreadPoolExecutor(8) as threads:
            for path in ("/api/replay", "/api/review?seat=0"):
                list(threads.map(fetch, [path] * 8))
        return time.perf_counter() - start

    took, _ = await asyncio.gather(asyncio.to_thread(fetch_all), paced(server, tables, seconds))
    print(f"  the replays and reviews took {took:.0f} s")


async def flat_out(tables: list[Table], moves: int) -> float:
    async def play(table: Table) -> None:
        for _ in range(moves):
            await table.move()

    start = time.perf_counter()
    await asyncio.gather(*map(play, tables))
    return moves * len(tables) / (time.perf_counter() - start)


async def run_peak(server: Server, count: int, _seconds: int) -> None:
    """Move at 100 tables as fast as they can, in turns with a server that only broadcasts."""
    ours = rig(server, min(count, 100), 200)
    for table in ours:
        await table.connect()
    await flat_out(ours, 20)
    size = round(statistics.mean(table.size for table in ours))
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = [sys.executable, Path(__file__).with_name("_broadcast.py"), str(port), str(size)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as bare_server:
        try:
            bare_server.stdout.readline()
            bare = [Table(port, each.code, each.tokens, [(0, "pass")] * 200) for each in ours]
            for table in bare:
                await table.connect()
            rounds = [(await flat_out(ours, 20), await flat_out(bare, 20)) for _ in range(9)]
        finally:
            bare_server.kill()
    real, echo = (statistics.median(column) for column in zip(*rounds, strict=True))
    ratio = statistics.median(a / b for a, b in rounds)
    print(
        f"  {real:,.0f} moves/s; a bare broadcast of {size} bytes makes {echo:,.0f}: {ratio:.2f}x"
    )


async def run_growth(server: Server, _count: int, _seconds: int) -> None:
    opening, moves = script("elevator-buttons", 0, 1100, turn_limit=2000)
    late, *early = (
        Table(server.port, *server.rig(opening, "Ann", "Bo", "Cy", "Di"), moves) for _ in range(11)
    )
    for table, warm_up in [(late, 950), *((table, 5) for table in early)]:
        await table.connect()
        await flat_out([table], warm_up)
    pairs = [(await table.move(), await late.move()) for table in early for _ in range(10)]
    near_10, near_1000 = (statistics.median(column) * 1000 for column in zip(*pairs, strict=True))
    print(f"  a move takes {near_10:.2f} ms near move 10, and {near_1000:.2f} ms near move 1,000")
    server.kill()
    stored = 0
    for games in (2000, 20_000):
        with contextlib.closing(sqlite3.connect(server.database)) as db, db:
            for copy in range(stored, games):
                for name, rest in (
                    ("tables", "version, roster, updated"),
                    ("games", "number, opening, names, places, ended, seats, helped"),
                    ("moves", "game, number, entry, made_by"),
                ):
                    query = (
                        f"INSERT INTO {name} SELECT ?, {rest} FROM {name} WHERE code = ? LIMIT 50"
                    )
                    db.execute(query, (f"{copy:06}", late.code))
        stored, times = games, []
        for _ in range(5):
            start = time.perf_counter()
            server.start()
            times.append(time.perf_counter() - start)
            memory = megabytes(server)
            server.kill()
        print(f"  with {games:,} stored games it starts in {min(times):.2f} s, using {memory}")


async def run_churn(server: Server, count: int, _seconds: int) -> None:
    """Watch the memory while 20 times as many tables come and go, and their phones vanish."""
    process, peaks = psutil.Process(server.process.pid), []
    third = max(count // 15, 1)  # in rounds of 100 tables

    async def sit_down(table: Table) -> None:
        await table.connect()
        await flat_out([table], 10)
        await asyncio.to_thread(server.http, f"api/tables/{table.code}/games/1")  # a refusal
        table.vanish()

    for _ in range(3 * third):
        await asyncio.gather(*map(sit_down, rig(server, 100, 10)))
        peaks.append(process.memory_info().rss / 1e6)
        gc.collect()  # the clients' own
    thirds = ", ".join(f"{max(peaks[at : at + third]):.0f}" for at in (0, third, 2 * third))
    total = 100 * len(peaks)
    print(f"  {total:,} tables and {total * SEATS:,} sockets; the most MB in each third: {thirds}")


if __name__ == "__main__":
    announce()
    gc.disable()  # the clients' own pauses would count against the server
    runs = {
        run.__name__.removeprefix("run_"): run
        for run in (
            *(run_full, run_turnover, run_beyond, run_unbounded),
            *(run_busy, run_long, run_peak, run_growth, run_churn),
        )
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", nargs="*", metavar="RUN")
    parser.add_argument("--tables", type=int, default=750)
    parser.add_argument("--seconds", type=int, default=60)
    asked = parser.parse_args()
    if unknown := [name for name in asked.runs if name not in runs]:
        parser.error(f"there is no run called {unknown[0]}")
    with contextlib.suppress(AttributeError):  # every socket needs a file
        _, most = psutil.Process().rlimit(psutil.RLIMIT_NOFILE)
        psutil.Process().rlimit(psutil.RLIMIT_NOFILE, (most, most))
    for name in asked.runs or runs:
        print(name)
        folder = Path(tempfile.mkdtemp())
        with Server(folder / "data", **ROOMY, **LIMITS.get(name, {})) as running:
            asyncio.run(runs[name](running, asked.tables, asked.seconds))
        shutil.rmtree(folder)
