"""The limits on visitors, and the checks that keep them.

A server's host can set each one in the environment (docs/hosting.md). A device has the defaults.
"""

import os
import time
from dataclasses import dataclass, fields

from goingup.support.language import _, grouped
from goingup.support.numbers import typed_number
from goingup.table.refusals import RefusedError


@dataclass(frozen=True)
class Limits:
    message_bytes: int = 8192
    upload_bytes: int = 1024 * 1024
    messages_per_second: int = 30
    sockets: int = 4000
    sockets_per_client: int = 200
    requests: int = 500
    request_seconds: int = 30
    uploads: int = 30
    uploads_per_client: int = 10
    open_tables: int = 2000
    busy_percent: int = 80
    new_tables_per_hour: int = 300
    spectators: int = 50
    tabs: int = 10
    wrong_codes_per_minute: int = 60
    wrong_passwords_per_hour: int = 30
    reviews: int = 8
    host_grace_seconds: int = 45
    cover_seconds: int = 60
    idle_seconds: int = 120

    @classmethod
    def from_environment(cls) -> "Limits":
        values = {}
        for field in fields(cls):
            name = f"GOINGUP_LIMIT_{field.name.upper()}"
            if text := os.environ.get(name, "").strip():
                values[field.name] = typed_number(text, name, 1, 10**9)
        return cls(**values)


def check_size(data: bytes | bytearray, most: int) -> None:
    if len(data) > most:
        message = _("It is too large: the limit is {most} bytes.", most=grouped(most))
        raise RefusedError("too-large", message)


def too_fast() -> RefusedError:
    return RefusedError("too-fast", _("Too many messages at once. Slow down."))


class RateLimit:
    """A token bucket: so many uses in a period, all of which may come at once."""

    def __init__(self, uses: float, seconds: float) -> None:
        self._most = self._left = uses
        self._rate = uses / seconds
        self._checked = time.monotonic()

    def any_left(self) -> bool:
        now = time.monotonic()
        self._left = min(self._most, self._left + (now - self._checked) * self._rate)
        self._checked = now
        return self._left >= 1

    def use(self) -> bool:
        """Take one use, and return whether there was one to take."""
        allowed = self.any_left()
        if allowed:
            self._left -= 1
        return allowed

    def require(self) -> None:
        """Take one use, or refuse."""
        if not self.use():
            raise too_fast()
