"""Closed connections leave cycles behind, which only a full collection frees."""

import signal
import socket
import struct
import time

from helpers import DUEL
from serving import Server, until

COUNTING = """
import gc, signal, sys
import goingup.server.gc_schedule as schedule

schedule.YOUNG_SECONDS, schedule.FULL_AFTER_SOCKETS = 0.02, 100
signal.signal(signal.SIGUSR1, lambda *_: print(len(gc.get_objects()), file=sys.stderr, flush=True))
"""


def test_connections_leave_nothing_for_long_however_they_end(tmp_path):
    def come_and_go(rounds):
        for _ in range(rounds):
            polite, abrupt = server.client(code, token), server.client(code, token)
            time.sleep(0.025)  # so that they outlive a collection of the young
            polite.close()
            abrupt.socket.socket.shutdown(socket.SHUT_RDWR)
            with socket.create_connection(("127.0.0.1", server.port)) as resetting:
                resetting.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        until(lambda: server.http("healthz")[1]["sockets"] == 1)

    def objects():
        before = server.log.read_text()
        server.process.send_signal(signal.SIGUSR1)
        return int(
            until(lambda: (text := server.log.read_text()[len(before) :]).endswith("\n") and text)
        )

    with Server(tmp_path / "data", before=COUNTING) as server:
        code, (host, token) = server.rig(DUEL, "Ann", "Bo")
        server.client(code, host)
        come_and_go(1)
        warm = objects()
        come_and_go(50)
        until(lambda: objects() < warm + 450, 10)  # fewer than three for each connection
