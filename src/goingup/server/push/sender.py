"""Encrypts alerts, signs them with VAPID, and posts them to the browsers' push services."""

import asyncio
import threading
import time
from functools import lru_cache, partial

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

TIMEOUT_SECONDS = 15
CONNECTIONS_PER_SERVICE = 20  # so that one which hangs holds up no other
# Apple asks for a new token at most once an hour, and refuses one that is valid for over a day.
TOKEN_REUSE_SECONDS = 6 * 3600
TOKEN_VALID_SECONDS = 12 * 3600
MAX_TOKENS = 100  # a service that is listed with a wildcard can have any number of hosts


def new_key() -> str:
    """Make a private VAPID key, in PEM."""
    key = Vapid()
    key.generate_keys()
    return str(key.private_pem().decode())


def encrypt(to: Subscription, message: bytes) -> bytes:
    """Encrypt a message so that only the subscribed browser can read it."""
    keys = {"p256dh": to.p256dh, "auth": to.auth}
    return bytes(WebPusher({"endpoint": to.endpoint, "keys": keys}).encode(message)["body"])


class VapidToken:
    """The signed token by which one push service knows this server."""

    def __init__(self, key: Vapid, contact: str, service: str) -> None:
        self._key = key
        self._claims = {"sub": contact, "aud": service}
        self._sign()

    def _sign(self) -> None:
        self._signed_at = int(time.time())
        claims = self._claims | {"exp": self._signed_at + TOKEN_VALID_SECONDS}
        self._authorization: str = self._key.sign(claims)["Authorization"]

    def authorization(self) -> str:
        """Return the Authorization header, signed again if it is old or the date was put back."""
        if not 0 <= time.time() - self._signed_at < TOKEN_REUSE_SECONDS:
            self._sign()
        return self._authorization


class PushSender:
    """Posts from a thread and an event loop of its own, so that no table waits for it."""

    def __init__(self, key: str, contact: str) -> None:
        vapid = Vapid(load_pem_private_key(key.encode(), None), conf={"no-strict": True})
        self._token_for = lru_cache(MAX_TOKENS)(partial(VapidToken, vapid, contact))
        point = vapid.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public_key: str = b64urlencode(point)
        self._session: aiohttp.ClientSession | None = None
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, name="alerts", daemon=True).start()

    async def post(self, to: Subscription, message: bytes, ttl_seconds: int) -> int:
        """Post a message, and return the HTTP status of the answer.

        The service keeps it for `ttl_seconds` if the browser is offline.
        """
        work = self._post(to, message, ttl_seconds)
        return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(work, self._loop))

    async def _post(self, to: Subscription, message: bytes, ttl_seconds: int) -> int:
        # pywebpush's own sending would follow a redirect, and read an answer of any length.
        self._session = self._session or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, limit_per_host=CONNECTIONS_PER_SERVICE),
            timeout=aiohttp.ClientTimeout(total=TIMEOUT_SECONDS),
            cookie_jar=aiohttp.DummyCookieJar(),
        )
        headers = {
            "Authorization": self._token_for(origin_of(to.endpoint)).authorization(),
            "Content-Encoding": "aes128gcm",
            "TTL": str(ttl_seconds),
            "Urgency": "high",  # or a dozing Android phone holds it back for minutes
        }
        async with self._session.post(
            URL(to.endpoint, encoded=True),  # or its escapes would be rewritten
            data=encrypt(to, message),
            headers=headers,
            allow_redirects=False,
        ) as answer:
            return answer.status

    async def close(self) -> None:
        if self._session:
            closing = asyncio.run_coroutine_threadsafe(self._session.close(), self._loop)
            await asyncio.wrap_future(closing)
        self._loop.call_soon_threadsafe(self._loop.stop)
