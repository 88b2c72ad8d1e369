"""Running the app on uvicorn, and telling the host how to reach it."""

import asyncio
import os
import signal
import socket
import sys
import threading
import webbrowser
from ipaddress import ip_address
from typing import Any, Literal

import segno
import uvicorn
from starlette.types import ASGIApp
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from goingup.server.addresses import url_of
from goingup.server.app import Setup, make_app
from goingup.server.connections import TICK_SECONDS, ConnectionTracker, Listener
from goingup.server.file_limit import fit_to_system
from goingup.server.gc_schedule import collect_garbage
from goingup.server.invites import Invites
from goingup.server.listening import listen
from goingup.server.log import start_log
from goingup.server.systemd import tell_systemd
from goingup.table.api.limits import Limits

HEARTBEAT_SECONDS = 15
WINDOWS_ADVICE = (
    "If phones cannot connect, Windows may have marked your Wi-Fi as Public. At home, make it "
    "Private in Settings > Network & internet, and let Python through the firewall."
)


def run_server(host: str, port: int, setup: Setup, browser: bool) -> None:
    start_log()
    limits, files = fit_to_system(Limits.from_environment())
    with listen(host, port) as listener:
        runner = UvicornRunner(limits, files)
        invites = Invites(listener.getsockname()[:2], setup.public_url, runner.add_listener)
        app = make_app(setup, limits, invites)
        runner.add_listener(listener)
        everywhere = ip_address(invites.bound).is_unspecified
        local_url = url_of("127.0.0.1" if everywhere else invites.bound, invites.port)
        _announce(local_url, invites.urls(), everywhere, setup)
        if browser:
            threading.Thread(target=webbrowser.open, args=[local_url], daemon=True).start()
        runner.run(app)


class UvicornRunner:
    """Runs an app on some listening sockets. One that is added later gets a uvicorn of its own."""

    def __init__(self, limits: Limits, files: int) -> None:
        self._limits = limits
        self._tracker = ConnectionTracker(limits, files)
        self._new_listeners: list[socket.socket] = []
        self._servers: list[uvicorn.Server] = []

    def add_listener(self, listener: socket.socket) -> None:
        if sys.platform == "linux":
            # uvicorn closes a WebSocket that misses its heartbeat only once all that was sent has
            # been read, which may be never. Accepted sockets inherit this deadline for reading.
            milliseconds = 2 * HEARTBEAT_SECONDS * 1000
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, int(milliseconds))
        self._new_listeners.append(Listener(listener, self._tracker))

    def run(self, app: ASGIApp) -> None:
        """Serve until SIGINT or SIGTERM."""
        # uvicorn would add this itself, but outside the tracker, which needs the true address.
        trusted = os.environ.get("FORWARDED_ALLOW_IPS", "127.0.0.1,::1")
        proxied: Any = ProxyHeadersMiddleware(app, trusted)  # type: ignore[arg-type]
        # Windows's usual loop stops listening for good after one failure (CPython issue 93821).
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(self._serve(self._tracker.middleware(proxied)))

    async def _serve(self, app: ASGIApp) -> None:
        # The newest uvicorn takes a signal, shuts down, and raises it again for the one before.
        # In the end it comes here, where it is no failure.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: setattr(self._servers[0], "should_exit", True))
        async with asyncio.TaskGroup() as group:
            first = group.create_task(self._new_server(app, "on").serve(self._take_listeners()))
            chores = [
                group.create_task(self._tracker.cut_stalled_requests()),
                group.create_task(collect_garbage(lambda: self._tracker.closed_websockets)),
                group.create_task(tell_systemd()),
            ]
            while not (await asyncio.wait([first], timeout=TICK_SECONDS))[0]:
                if any(server.should_exit for server in self._servers):
                    self._tracker.cut_requests()  # or an unfinished upload would hold up the stop
                elif self._new_listeners:
                    group.create_task(self._new_server(app, "off").serve(self._take_listeners()))
            for chore in chores:
                chore.cancel()

    def _take_listeners(self) -> list[socket.socket]:
        listeners, self._new_listeners = self._new_listeners, []
        return listeners

    def _new_server(self, app: ASGIApp, lifespan: Literal["on", "off"]) -> uvicorn.Server:
        config = uvicorn.Config(
            app,
            lifespan=lifespan,
            http="h11",
            ws="websockets-sansio",
            ws_max_size=self._limits.message_bytes * 8,  # past this, closing is the only answer
            ws_per_message_deflate=False,  # it costs far more memory for each socket than it saves
            ws_ping_interval=HEARTBEAT_SECONDS,
            ws_ping_timeout=HEARTBEAT_SECONDS,
            proxy_headers=False,
            log_config=None,
            log_level="warning",
            access_log=False,
            timeout_graceful_shutdown=3,
        )
        self._servers.append(uvicorn.Server(config))
        return self._servers[-1]


def _announce(local_url: str, invite_urls: list[str], everywhere: bool, setup: Setup) -> None:
    print(f"Going Up is open at {local_url}")
    if invite_urls:
        print(f"Phones can join at {' or '.join(invite_urls)}")
        unicode = (sys.stdout.encoding or "").lower().startswith("utf")
        segno.make(invite_urls[0], micro=False).terminal(sys.stdout, border=2, compact=unicode)
        if everywhere and sys.platform == "win32":
            print(WINDOWS_ADVICE)
    elif everywhere:
        print("No network was found. Connect this computer to the phones' Wi-Fi.")
    else:
        print('Only this computer can reach it, until you press "Let phones in" at a table.')
    if setup.password:
        print("Opening a table needs the club's password.")
    print(f"Games are kept in {setup.folder}. Press Ctrl-C to stop.", flush=True)
