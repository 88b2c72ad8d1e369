"""Real processes: local workers, Ctrl-C, and a Dask cluster on loopback."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, suppress

import psutil
import pytest
from helpers import COMMAND, ROOT, goingup

from goingup import FormatError
from goingup.lab.running import worker_pool

pytestmark = pytest.mark.skipif(os.name == "nt", reason="These tests send POSIX signals.")

# While a file named "hold" exists, this bot says which worker it belongs to, and waits.
HELD = """
import os, pathlib, time
HERE = pathlib.Path(__file__).parent
def choose(view, rng):
    while (HERE / "hold").exists():
        (HERE / f"held-{os.getppid()}").touch()
        time.sleep(0.05)
    return rng.choice(view.legal_moves)
"""


def wait_for(happened, seconds=120):
    deadline = time.monotonic() + seconds
    while not (found := happened()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


@pytest.fixture
def start(tmp_path):
    with ExitStack() as stack:

        def run(*command, **options):
            words = [str(word) for word in command]
            process = stack.enter_context(subprocess.Popen(words, cwd=tmp_path, **options))
            stack.callback(process.kill)
            return process

        yield run


@pytest.mark.slow
def test_any_number_of_workers_and_either_build_give_the_same_results(tmp_path, lab):
    line = "lab powers --players 4 --bots smart,greedy --games 40 --seed 5 --json --csv {}.csv"
    source_first = os.pathsep.join([str(ROOT / "src"), *sys.path])
    pure = goingup(*line.format(1).split(), "--workers", 1, PYTHONPATH=source_first)
    three = goingup(*line.format(3).split(), "--workers", 3)
    assert json.loads(three.stdout) == lab(line.format(0).removeprefix("lab"))
    assert pure.stdout == three.stdout
    assert (tmp_path / "1.csv").read_bytes() == (tmp_path / "3.csv").read_bytes()


def test_ctrl_c_reports_what_has_finished(tmp_path, start, lab):
    line = "arena elevator --bots greedy,random --json"
    process = start(
        *COMMAND, "lab", *line.split(), "--games", "1e9", "--workers", 2, "--csv", "a.csv",
        stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, start_new_session=True,
    )  # fmt: skip
    wait_for(lambda: any(draft.stat().st_size for draft in tmp_path.glob(".goingup-*")))
    os.killpg(process.pid, signal.SIGINT)  # as a terminal does, to the workers too
    printed, errors = process.communicate(timeout=120)
    found = json.loads(printed)
    assert (process.returncode, found["complete"]) == (130, False)
    assert "Traceback" not in errors
    assert len((tmp_path / "a.csv").read_text().splitlines()) == 1 + found["games"]
    assert found["results"] == lab(line, "--games", found["games"])["results"]


@pytest.mark.slow
def test_tune_gives_the_same_on_any_workers_and_on_dask(tmp_path, start, lab):
    line = "tune buttons --players 4 --set turn_limit=1..12 --goal fair --games 60 --json"
    _, address = start_scheduler(start, tmp_path)
    start_worker(start, address)
    for pool in (["--workers", 2], ["--scheduler", address]):
        done = goingup("lab", *line.split(), *pool, cwd=tmp_path)
        assert json.loads(done.stdout) == lab(line)


@pytest.mark.slow
def test_ctrl_c_in_a_search_gives_no_figures_and_no_rule_file(tmp_path, start):
    line = "lab tune elevator --games 1e9 --workers 1 --json"
    process = start(
        *COMMAND, *line.split(),
        stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, start_new_session=True,
    )  # fmt: skip
    assert "games" in process.stderr.readline()
    os.killpg(process.pid, signal.SIGINT)
    printed, errors = process.communicate(timeout=120)
    found = json.loads(printed)
    assert (process.returncode, found["complete"], found["results"]["winner"]) == (130, False, None)
    assert ("Traceback" in errors, list(tmp_path.iterdir())) == (False, [])


def test_a_lost_local_worker_ends_the_run_with_one_line(tmp_path, start):
    (tmp_path / "bot.py").write_text(HELD)
    (tmp_path / "hold").touch()
    line = "lab arena elevator --bots bot.py:choose,greedy --time-limit 600 --workers 1"
    process = start(*COMMAND, *line.split(), stderr=subprocess.PIPE, text=True)
    held = wait_for(lambda: next(tmp_path.glob("held-*"), None))
    os.kill(int(held.name.removeprefix("held-")), signal.SIGKILL)
    _, errors = process.communicate(timeout=120)  # which also waits for the bot's process to go
    assert process.returncode == 1
    assert "was lost" in errors
    assert "Traceback" not in errors


# This bot starts a process, says so, and goes into a C call that never lets another thread run.
STUCK = """
import os, pathlib, subprocess, sys
def choose(view, rng):
    child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
    pathlib.Path(f"started-{os.getpid()}-{child.pid}").touch()
    sum(range(10**15))
"""


@pytest.mark.parametrize("ending", ["time limit", "Ctrl-C", "kill"])
@pytest.mark.slow
def test_a_stuck_bot_and_what_it_started_end_with_the_run(ending, tmp_path, start):
    def left():
        found = []
        for pid in (pid for file in tmp_path.glob("started-*") for pid in file.name.split("-")[1:]):
            with suppress(psutil.NoSuchProcess):
                if (each := psutil.Process(int(pid))).status() != psutil.STATUS_ZOMBIE:
                    found.append(each)
        return found

    (tmp_path / "bot.py").write_text(STUCK)
    line = "lab arena elevator --bots bot.py:choose,greedy --games 2 --workers 1 --time-limit"
    limit = 1 if ending == "time limit" else 600
    process = start(*COMMAND, *line.split(), limit, start_new_session=True)
    try:
        wait_for(lambda: list(tmp_path.glob("started-*")))
        if ending == "Ctrl-C":
            os.killpg(process.pid, signal.SIGINT)
        elif ending == "kill":
            process.kill()
        process.wait(120)
        wait_for(lambda: not left(), seconds=20)
    finally:
        for each in left():
            each.kill()


def test_a_scheduler_that_does_not_answer_gets_one_line(lab, monkeypatch):
    monkeypatch.setattr(worker_pool, "CONNECT_SECONDS", 1)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(FormatError, match="Cannot reach"):
            lab(f"run elevator --scheduler 127.0.0.1:{deaf.getsockname()[1]}")


DASK = sys.executable, "-m", "dask"
LOOPBACK = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"


def start_scheduler(start, folder):
    file = folder / "scheduler.json"
    scheduler = start(*DASK, "scheduler", *LOOPBACK, "--port", 0, "--scheduler-file", file)
    wait_for(lambda: file.exists() and file.read_text().rstrip().endswith("\n}"))
    return scheduler, json.loads(file.read_text())["address"]


def start_worker(start, address, *more, **options):
    words = "worker", address, *LOOPBACK, "--no-nanny", "--nthreads", 1, *more
    return start(*DASK, *words, **options)


@pytest.mark.slow
def test_a_worker_of_another_version_is_named_without_being_sent_bytecode(tmp_path, start):
    (info := tmp_path / "site" / "goingup-0.0.1.dist-info").mkdir(parents=True)
    (info / "METADATA").write_text("Name: goingup\nVersion: 0.0.1\n")
    # Like a worker on another Python, this one cannot run a function that is sent as bytecode.
    (tmp_path / "other.py").write_text(
        "import cloudpickle\ncloudpickle.cloudpickle._make_function = None"
    )
    _, address = start_scheduler(start, tmp_path)
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(info.parent), *sys.path])}
    start_worker(start, address, "--preload", tmp_path / "other.py", env=env)
    done = goingup("lab", "arena", "elevator", "--games", 4, "--scheduler", address)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "and has 0.0.1" in done.stderr


@pytest.mark.slow
def test_a_dask_cluster_gives_the_same_results_though_a_worker_is_killed(tmp_path, start, lab):
    (tmp_path / "bot.py").write_text(HELD)
    line = "arena elevator --bots bot.py:choose,greedy --games 16 --time-limit 600 --json"
    expected = lab(line, "--csv", "local.csv")
    (tmp_path / "hold").touch()
    scheduler, address = start_scheduler(start, tmp_path)
    workers = [start_worker(start, address) for _ in range(2)]
    words = *line.split(), "--scheduler", address, "--csv", "dask.csv"
    process = start(*COMMAND, "lab", *words, stdout=subprocess.PIPE)
    busy = wait_for(lambda: [w for w in workers if (tmp_path / f"held-{w.pid}").exists()])
    busy[0].kill()
    busy[0].wait()
    (tmp_path / "hold").unlink()
    printed, _ = process.communicate(timeout=240)
    assert (process.returncode, json.loads(printed)) == (0, expected)
    assert (tmp_path / "dask.csv").read_bytes() == (tmp_path / "local.csv").read_bytes()

    # Losing the scheduler itself ends the run, with one line.
    for held in tmp_path.glob("held-*"):
        held.unlink()
    (tmp_path / "hold").touch()
    process = start(*COMMAND, "lab", *words, stderr=subprocess.PIPE, text=True)
    wait_for(lambda: list(tmp_path.glob("held-*")))
    scheduler.kill()
    _, errors = process.communicate(timeout=240)
    assert (process.returncode, "was lost" in errors, "Traceback" in errors) == (1, True, False)
