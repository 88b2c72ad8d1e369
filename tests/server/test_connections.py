"""Connections that never finish, and faults in letting one in."""

import json
import socket
import sys
from contextlib import ExitStack, suppress

import psutil
import pytest
import serving
from helpers import DUEL
from serving import PATIENCE, Server, until
from websockets.frames import Frame, Opcode

UPLOAD = b"POST /api/replay HTTP/1.1\r\nHost: x\r\nContent-Length: 9999\r\n\r\n{"
UNFINISHED = {
    "upload": UPLOAD,
    "new table": UPLOAD.replace(b"replay", b"tables"),
    "body that nobody wants": UPLOAD.replace(b"POST /api/replay", b"GET /healthz"),
    "head": UPLOAD[:30],
    "silence": b"",
    "unread replies": b"GET /api/info HTTP/1.1\r\nHost: x\r\n\r\n" * 100,
    "refused socket": (
        b"GET /socket HTTP/1.1\r\nHost: x\r\nOrigin: null\r\nConnection: upgrade\r\n"
        b"Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
        b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
    ),
}


@pytest.fixture
def begin():
    """Sends some bytes, and leaves the connection open."""
    with ExitStack() as stack:

        def send(server, data, source="127.0.0.1"):
            line = socket.create_connection(("127.0.0.1", server.port), PATIENCE, (source, 0))
            stack.enter_context(line).sendall(data)
            return line

        yield send


def rest_of(line):
    data = b""
    with suppress(ConnectionError):
        while chunk := line.recv(65536):
            data += chunk
    return data


def connections(server):
    found = psutil.Process(server.process.pid).net_connections("tcp")
    return sum(each.status != psutil.CONN_LISTEN for each in found)


def with_few_files(monkeypatch, count):
    limited = ["sh", "-c", f'ulimit -n {count}; exec "$@"', "sh", *serving.COMMAND]
    monkeypatch.setattr(serving, "COMMAND", limited)


def test_whatever_never_finishes_is_closed_but_a_quiet_player_is_not(tmp_path, begin):
    with Server(tmp_path / "data", request_seconds=1) as server:
        code, tokens = server.rig(DUEL, "Ann", "Bo")
        ann = server.client(code, tokens[0])
        lines = {kind: begin(server, data) for kind, data in UNFINISHED.items()}
        assert server.http("healthz")[0] == 200
        until(lambda: connections(server) == 1, 8)
        head, body = rest_of(lines["upload"]).split(b"\r\n\r\n")
        assert (head.split()[1], json.loads(body)["code"]) == (b"408", "too-slow")
        ann.do("move", move="6S")
        assert server.log.read_text() == ""


def test_a_crowd_that_never_finishes_keeps_nobody_out_when_files_are_few(
    tmp_path, begin, monkeypatch
):
    with_few_files(monkeypatch, 128)
    with Server(tmp_path / "data", request_seconds=1000) as server:
        code, token = server.new_table(bots=["easy"], deal=True)
        ann = server.client(code, token)
        for kind in [*UNFINISHED, *["upload"] * 150]:
            begin(server, UNFINISHED[kind])
        assert server.http("healthz")[0] == server.http("")[0] == 200
        assert server.client(code).table["code"] == code
        ann.wait(lambda: ann.game["controls"])
        assert ann.do("hint")["hints"]  # a worker can still be started
        files, crowd = server.log.read_text().splitlines()
    assert "ulimit -n" in files
    assert "Too many connections" in crowd


def test_sockets_stop_short_of_the_last_file(tmp_path, monkeypatch):
    with_few_files(monkeypatch, 128)
    with Server(tmp_path / "data") as server:
        code, _ = server.new_table()
        clients = [server.client(code) for _ in range(49)]
        assert [client.first["code"] for client in clients] == [code] * 48 + ["limit"]
        assert server.http("")[0] == 200
    assert "48 sockets" in server.log.read_text()


@pytest.mark.skipif(sys.platform != "linux", reason="It needs a second loopback address.")
def test_the_address_with_most_connections_is_the_one_to_lose_them(tmp_path, begin):
    with Server(tmp_path / "data", requests=4) as server:
        slow_phone = begin(server, b"GET /healthz HTTP/1.1\r\n", "127.0.0.2")
        first, *_ = (begin(server, b"") for _ in range(6))
        assert rest_of(first) == b""
        slow_phone.sendall(b"Host: x\r\n\r\n")
        assert slow_phone.recv(12) == b"HTTP/1.1 200"


def test_uploads_are_counted_for_each_client_and_in_all(tmp_path, begin):
    def status(client):
        return server.http("api/rule-file", b"players = 3", **{"X-Forwarded-For": client})[0]

    def stall(client):
        return begin(
            server, UPLOAD.replace(b"x\r\n", f"x\r\nX-Forwarded-For: {client}\r\n".encode())
        )

    with Server(tmp_path / "data", uploads=2, uploads_per_client=1) as server:
        first = stall("192.0.2.1")
        until(lambda: status("192.0.2.1") == 503, 5)
        assert status("192.0.2.2") == 200
        stall("192.0.2.2")
        until(lambda: status("192.0.2.3") == 503, 5)
        server.new_table()
        first.close()
        until(lambda: status("192.0.2.1") == 200)


def test_nonsense_costs_the_log_a_line_of_each_kind(tmp_path, begin):
    with Server(tmp_path / "data") as server:
        for _ in range(20):
            assert b" 400 " in rest_of(begin(server, b"nonsense\r\n\r\n"))
            garbler = server.socket()
            garbler.send(b"\xff", text=True)
            until(lambda garbler=garbler: garbler.close_code == 1007)
    assert server.log.read_text().count("\n") == 2


# Windows's accept() fails for a client that has left, and its select() takes 512 sockets at most.
AS_ON_WINDOWS = """
import socket, types
import goingup.server.file_limit as file_limit

file_limit.sys = types.SimpleNamespace(platform="win32")
usual, accepted = socket.socket.accept, []

def accept(listener):
    line, address = usual(listener)
    accepted.append(address)
    if len(accepted) == 2:
        line.close()
        raise ConnectionResetError
    return line, address

socket.socket.accept = accept
"""


def test_on_windows_it_outlives_a_reset_and_keeps_within_what_select_can_watch(tmp_path, begin):
    with Server(tmp_path / "data", before=AS_ON_WINDOWS, requests=10_000) as server:
        assert rest_of(begin(server, b"")) == b""
        for _ in range(520):
            begin(server, b"")
        code, token = server.new_table()
        assert server.client(code, token).table["you"] == 1
        assert connections(server) < 500
    [crowd] = server.log.read_text().splitlines()
    assert "Too many connections" in crowd


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has a deadline for reading.")
@pytest.mark.parametrize(("heartbeat", "pings"), [(0.5, 1500), (1000, 20_000)])
def test_a_socket_that_pings_and_never_reads_is_cut_off(tmp_path, heartbeat, pings):
    quick = f"import goingup.server.serve as s; s.HEARTBEAT_SECONDS = {heartbeat}"
    with Server(tmp_path / "data", before=quick) as server, socket.socket() as line:
        code, token = server.new_table()
        hello = json.dumps({"type": "hello", "protocol": 1, "table": code, "token": token})
        line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        line.connect(("127.0.0.1", server.port))
        line.sendall(UNFINISHED["refused socket"].replace(b"Origin: null\r\n", b""))
        assert line.recv(12) == b"HTTP/1.1 101"
        line.sendall(Frame(Opcode.TEXT, hello.encode()).serialize(mask=True))
        until(lambda: server.http("healthz")[1]["open_tables"])
        with suppress(ConnectionError):
            line.sendall(Frame(Opcode.PING, bytes(125)).serialize(mask=True) * pings)
        until(lambda: server.http("healthz")[1]["sockets"] == 0, 8)
        assert server.log.read_text() == ""


def test_an_unfinished_upload_does_not_hold_up_a_stop(tmp_path, begin):
    with Server(tmp_path / "data") as server:
        begin(server, UPLOAD)
        server.http("healthz")
        server.process.terminate()
        assert server.process.wait(PATIENCE) == 0
    assert server.log.read_text() == ""
