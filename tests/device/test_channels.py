"""The device's worker, run here without a browser, refuses just what a server refuses."""

import asyncio
import json
from collections import defaultdict, deque
from contextlib import closing
from itertools import count
from types import SimpleNamespace

import pytest
from bad_messages import CHECKS, command
from serving import PATIENCE, Client, Server
from tabletop import MemoryIndexedDB, NoWorkers

from goingup.device.worker.channels import Channels


class Worker:
    """Channels with the methods of a `Server`. Its loop runs only while a reply is awaited."""

    new_table = Server.new_table

    def __init__(self):
        async def start():
            return Channels(MemoryIndexedDB(), NoWorkers(), self._post)

        self.runner, self.numbers, self.heard = asyncio.Runner(), count(1), defaultdict(deque)
        self.channels = self.runner.run(start())

    def _post(self, channel, kind, text):
        self.heard[channel].append((kind, text))

    def next_on(self, channel):
        async def wait():
            while not self.heard[channel]:
                await asyncio.sleep(0)
            return self.heard[channel].popleft()

        return self.runner.run(asyncio.wait_for(wait(), PATIENCE))

    def http(self, path, body=None):
        channel = next(self.numbers)
        data = json.dumps(body).encode() if isinstance(body, dict) else body or b""
        self.channels.request(channel, path.removeprefix("api/"), data)
        kind, text = self.next_on(channel)
        return 201 if kind == "text" else 400, json.loads(text)

    def socket(self):
        channel = next(self.numbers)
        self.channels.open(channel)
        return SimpleNamespace(
            channel=channel,
            send=lambda text: self.channels.send(channel, text),
            recv=lambda _seconds: self.next_on(channel)[1],
            close=lambda: self.channels.close(channel),
        )

    def client(self, code, token=None):
        return Client(self.socket(), code, token)

    def close(self):
        self.runner.close()


@pytest.fixture(scope="module", params=["server", "device"])
def home(request, tmp_path_factory):
    if request.param == "server":
        running = Server(tmp_path_factory.mktemp("refusing") / "data")
    else:
        running = closing(Worker())
    with running as home:
        yield home


@pytest.mark.parametrize("check", CHECKS)
def test_both_homes_refuse_the_same(home, check):
    check(home)


def test_a_flood_that_outruns_the_worker_closes_its_channel():
    with closing(Worker()) as worker:
        code, token = worker.new_table()
        flooder = worker.client(code).socket
        for _ in range(5000):
            flooder.send(command("ping"))
        replies = 0
        while worker.next_on(flooder.channel)[0] != "end":
            replies += 1
        assert replies == 500
        worker.client(code, token).do("rename", name="Anna")
