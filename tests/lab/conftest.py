import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from goingup.cli import goingup
from goingup.lab.running import worker_pool


@pytest.fixture
def lab(tmp_path, monkeypatch, capsys):
    """Run a command in this process, which saves starting workers. With --json, parse it."""

    @contextmanager
    def in_a_thread(workers):
        with ThreadPoolExecutor(1) as executor:
            yield worker_pool.WorkerPool(executor, 1, 1, ())

    def run(line, *more, status=0):
        words = [*line.split(), *map(str, more)]
        assert goingup.main(["lab", *words], standalone_mode=False) == status
        printed = capsys.readouterr().out
        return json.loads(printed) if "--json" in words else printed

    monkeypatch.setattr(worker_pool, "local", in_a_thread)
    monkeypatch.chdir(tmp_path)
    return run
