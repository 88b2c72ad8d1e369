"""Starting the server, and telling the host how to reach it."""

import signal
import sys
import threading
import webbrowser
from ipaddress import ip_address

import segno

from goingup.server.addresses import url_of
from goingup.server.app import make_app
from goingup.server.engine import Engine
from goingup.server.file_limit import fit_to_system
from goingup.server.home import Setup, open_registry
from goingup.server.invites import Invites
from goingup.server.listening import listen
from goingup.server.log import start_log
from goingup.table.api.limits import Limits

WINDOWS_ADVICE = (
    "If phones cannot connect, Windows may have marked your Wi-Fi as Public. At home, make it "
    "Private in Settings > Network & internet, and let Python through the firewall."
)


def run_server(host: str, port: int, setup: Setup, browser: bool) -> None:
    start_log()
    limits, files = fit_to_system(Limits.from_environment())
    with listen(host, port) as listener:
        registry = open_registry(setup.folder, limits)
        invites = Invites(listener, setup.public_url)
        everywhere = ip_address(invites.bound).is_unspecified
        local_url = url_of("127.0.0.1" if everywhere else invites.bound, invites.port)
        _announce(local_url, invites.urls(), everywhere, setup)
        if browser:
            threading.Thread(target=webbrowser.open, args=[local_url], daemon=True).start()
        server = Engine(make_app(registry, invites, setup), invites.listeners, limits, files)
        for stop in (signal.SIGINT, signal.SIGTERM):
            # uvicorn raises the signal again once it has shut down, and that is no failure.
            signal.signal(stop, server.handle_exit)
        server.run()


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
