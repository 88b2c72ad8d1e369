"""Telling systemd that the server is ready, and then that it still answers (sd_notify)."""

import asyncio
import os
import socket
import sys
from contextlib import suppress

BEAT_SECONDS = 5


async def tell_systemd() -> None:
    """Send heartbeats from the loop that the tables share, so that they stop if it hangs."""
    address = os.environ.get("NOTIFY_SOCKET")
    if sys.platform != "linux" or not address:
        return
    if address.startswith("@"):
        address = "\0" + address[1:]
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
        line.setblocking(False)
        while True:
            with suppress(OSError):
                line.sendto(b"READY=1\nWATCHDOG=1", address)
            await asyncio.sleep(BEAT_SECONDS)
