"""A device's worker with no browser: its Python, and its store kept in memory."""

import asyncio
import json
from collections import defaultdict, deque
from itertools import count
from types import SimpleNamespace
from unittest.mock import patch

from serving import PATIENCE, Client, Server
from tabletop import MemoryIndexedDB, NoWorkers, Tabletop, TurnedClock

from goingup.device.worker.channels import Channels


class Worker:
    """Channels with the methods of a `Server`. Its loop runs only while a reply is awaited."""

    new_table = Server.new_table
    run, wait = Tabletop.run, Tabletop.wait

    def __init__(self):
        async def start():
            with patch("goingup.device.worker.channels.RealClock", lambda: self.clock):
                return Channels(self.database, NoWorkers(), self._post)

        self.database, self.clock = MemoryIndexedDB(), TurnedClock()
        self.runner, self.numbers, self.heard = asyncio.Runner(), count(1), defaultdict(deque)
        self.channels = self.runner.run(start())
        self.loop = self.runner.get_loop()

    def _post(self, channel, kind, text):
        self.heard[channel].append((kind, text))

    def _new_channel(self):
        asyncio.set_event_loop(self.loop)  # a test may have a second worker
        return next(self.numbers)

    def next_on(self, channel):
        async def wait():
            while not self.heard[channel]:
                await asyncio.sleep(0)
            return self.heard[channel].popleft()

        return self.runner.run(asyncio.wait_for(wait(), PATIENCE))

    def http(self, path, body=None, guest_at=None):
        channel = self._new_channel()
        data = json.dumps(body).encode() if isinstance(body, dict) else body or b""
        if guest_at:
            self.channels.request_guest(channel, guest_at, path.removeprefix("api/"), data)
        else:
            self.channels.request(channel, path.removeprefix("api/"), data)
        kind, text = self.next_on(channel)
        return 201 if kind == "text" else 400, json.loads(text)

    def socket(self, guest_at=None):
        channel = self._new_channel()
        if guest_at:
            self.channels.open_guest(channel, guest_at)
        else:
            self.channels.open(channel)
        return SimpleNamespace(
            channel=channel,
            send=lambda text: self.channels.send(channel, text),
            recv=lambda _seconds: self.next_on(channel)[1],
            close=lambda: self.channels.close(channel),
        )

    def client(self, code, token=None):
        return Client(self.socket(), code, token)

    def guest(self, code, token=None):
        return Client(self.socket(guest_at=code), code, token)

    def table_with(self, *guests, **settings):
        """Return a code, its host Ann, and each of her guests, who have all been dealt in."""
        code, token = self.new_table(**settings)
        clients = [self.client(code, token), *(self.guest(code) for _each in guests)]
        clients[0].token = token
        for client, name in zip(clients[1:], guests, strict=True):
            client.token = client.do("join", name=name)["token"]
        clients[0].sync().do("deal")
        return code, *(client.sync() for client in clients)

    def close(self):
        self.runner.close()
