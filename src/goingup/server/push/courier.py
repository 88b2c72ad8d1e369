"""Encrypts, signs and posts. It has a thread and a loop of its own, so no table waits for it."""

import asyncio
import threading
import time

import aiohttp
from cryptography.hazmat.primitives.serialization import (
    Encoding,
    PublicFormat,
    load_pem_private_key,
)
from py_vapid import Vapid, b64urlencode
from pywebpush import WebPusher
from yarl import URL

from goingup.server.push.settings import origin_of
from goingup.server.push.subscriptions import Subscription

PATIENCE_SECONDS = 15
CONNECTIONS_TO_A_SERVICE = 20  # for each, so that one which hangs holds up no other
SIGNED_SECONDS = 12 * 3600


def new_key() -> str:
    key = Vapid()
    key.generate_keys()
    return str(key.private_pem().decode())


def sealed(to: Subscription, message: bytes) -> bytes:
    keys = {"p256dh": to.p256dh, "auth": to.auth}
    return bytes(WebPusher({"endpoint": to.endpoint, "keys": keys}).encode(message)["body"])


class Courier:
    def __init__(self, key: str, contact: str) -> None:
        self._key = Vapid(load_pem_private_key(key.encode(), None), conf={"no-strict": True})
        self._contact = contact
        point = self._key.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public_key: str = b64urlencode(point)
        self._session: aiohttp.ClientSession | None = None
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, name="alerts", daemon=True).start()

    async def post(self, to: Subscription, message: bytes, keep_seconds: int) -> int:
        """The status of the answer."""
        work = self._post(to, message, keep_seconds)
        return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(work, self._loop))

    async def _post(self, to: Subscription, message: bytes, keep_seconds: int) -> int:
        # pywebpush's own sending would follow a redirect, and read an answer of any length.
        self._session = self._session or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, limit_per_host=CONNECTIONS_TO_A_SERVICE),
            timeout=aiohttp.ClientTimeout(total=PATIENCE_SECONDS),
            cookie_jar=aiohttp.DummyCookieJar(),
        )
        expires = int(time.time()) + SIGNED_SECONDS
        claims = {"sub": self._contact, "aud": origin_of(to.endpoint), "exp": expires}
        headers = {"Content-Encoding": "aes128gcm", "TTL": str(keep_seconds)}
        async with self._session.post(
            URL(to.endpoint, encoded=True),  # or its escapes would be rewritten
            data=sealed(to, message),
            headers=headers | self._key.sign(claims),
            allow_redirects=False,
        ) as answer:
            return answer.status

    async def close(self) -> None:
        if self._session:
            closing = asyncio.run_coroutine_threadsafe(self._session.close(), self._loop)
            await asyncio.wrap_future(closing)
        self._loop.call_soon_threadsafe(self._loop.stop)
