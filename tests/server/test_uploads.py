"""What a record costs the server, however long it is and however it is fetched."""

import gzip
import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPConnection
from itertools import cycle, islice

import psutil
import pytest
from helpers import floor
from serving import PATIENCE, Server, until


@pytest.fixture(scope="module")
def record():
    game = floor("R1 S9|P1 S5", options={"turn_limit": 5000})
    for move in islice(cycle(["play R1", "play P1", "pass", "pass"]), 5000):
        game.play(move)
    assert game.places
    return game.record().encode()


def post(server, path, body, **headers):
    """The response, with its body still to be read."""
    connection = HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
    connection.request("POST", f"/api/{path}", body, {"Connection": "close", **headers})
    return connection.getresponse()


def megabytes(process):
    return process.memory_info().rss / 1e6


def test_eight_long_reviews_leave_the_server_and_its_worker_small(tmp_path, record):
    # The worker takes longer than a request may, and that must not count against the client.
    with Server(tmp_path / "data", request_seconds=1) as server, ThreadPoolExecutor(8) as threads:
        process = psutil.Process(server.process.pid)
        before = megabytes(process)
        reviews = list(
            threads.map(lambda n: post(server, f"review?seat={n % 2}", record), range(8))
        )
        for seat, review in zip(cycle([0, 1]), reviews, strict=False):
            assert json.loads(review.readline()) == {"total": 200}
            assert [json.loads(review.readline())["number"] for _ in "ab"] == [
                4601 + seat,
                4603 + seat,
            ]
        assert megabytes(process) < before + 20
        assert max(map(megabytes, process.children())) < 100
        assert server.http("api/review?seat=0", record)[1]["code"] == "limit"
        for review in reviews:
            review.close()
        until(lambda: server.http("api/review?seat=2", record)[0] == 400)
        assert server.log.read_text() == ""


def test_a_replay_is_the_same_packed_or_plain(server, record):
    with post(server, "replay", record, **{"Accept-Encoding": "br, gzip"}) as packed:
        assert packed.headers["Content-Encoding"] == "gzip"
        replay = json.loads(gzip.decompress(packed.read()))
    assert len(replay["moments"]) == 5001
    assert server.http("api/replay", record) == (200, replay)


def test_replays_that_nobody_reads_are_counted_and_take_no_memory(tmp_path, record):
    head = f"POST /api/replay HTTP/1.1\r\nHost: x\r\nContent-Length: {len(record)}\r\n\r\n"
    with Server(tmp_path / "data", reviews=3) as server, ExitStack() as stack:
        process = psutil.Process(server.process.pid)
        before = megabytes(process)
        for _ in range(3):
            line = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            line.sendall(head.encode() + record)
            assert line.recv(12) == b"HTTP/1.1 200"
        assert megabytes(process) < before + 8
        assert server.http("api/replay", record)[0] == 503
        stack.close()
        until(lambda: server.http("api/replay", b"{}")[0] == 400)
        assert server.log.read_text() == ""
