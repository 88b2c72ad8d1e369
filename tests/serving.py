"""A real server in a subprocess, and real clients, all on loopback."""

import json
import os
import re
import sqlite3
import subprocess
import sys
import time
import urllib.error
import urllib.request
from contextlib import closing, suppress
from itertools import product

import psutil
from helpers import COMMAND
from tabletop import VERSIONED, rigged
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from goingup.table.registry import CODE_LENGTH, CODE_LETTERS

PATIENCE = int(os.environ.get("GOINGUP_TEST_PATIENCE", "60"))
_CODES = product(CODE_LETTERS, repeat=CODE_LENGTH)  # in turn, since thousands by chance collide
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))
WIFI = "127.0.0.2"  # stands for a laptop's address on the Wi-Fi
ON_A_WIFI = f"import goingup.server.addresses as a; a.home_addresses = lambda: [{WIFI!r}]"


def until(condition, seconds=PATIENCE):
    end = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < end, "waited in vain"
        time.sleep(0.02)
    return result


class Server:
    def __init__(self, folder, *arguments, port=0, before="", **limits):
        """`before` is Python for the server's process to run first."""
        self.folder, self.arguments, self.port, self.before = folder, arguments, port, before
        limits.setdefault("busy_percent", 10**6)  # the other tests' load is none of its business
        self.env = os.environ | {f"GOINGUP_LIMIT_{k.upper()}": str(v) for k, v in limits.items()}
        self.database = folder / "goingup.sqlite3"
        self.log = folder.with_name(f"{folder.name}.log")
        self.start()

    def start(self):
        """After the first time it takes the same port, as a restarted server would."""
        options = ["--no-browser", "--port", str(self.port), "--data", self.folder]
        program = [sys.executable, "-c", f"{self.before}\nfrom goingup.cli import main; main()"]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*(program if self.before else COMMAND), "serve", *options, *self.arguments],
                stdout=subprocess.PIPE,
                stderr=log,
                env=self.env,
                encoding="utf-8",
            )
        self.greeting = ""
        for line in self.process.stdout:
            self.greeting += line
            if "Ctrl-C" in line:
                break
        assert "open at" in self.greeting, self.log.read_text()
        self.port = int(re.search(r":(\d+)/", self.greeting)[1])
        self.url = f"http://127.0.0.1:{self.port}/"
        assert self.http("healthz")[0] == 200

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def kill_workers(self):
        """Returns how many there were."""
        killed = 0
        for child in psutil.Process(self.process.pid).children():
            with suppress(psutil.NoSuchProcess):
                if "spawn_main" in str(child.cmdline()):
                    child.kill()
                    killed += 1
        return killed

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def http(self, path, body=None, **headers):
        data = json.dumps(body).encode() if isinstance(body, dict) else body
        request = urllib.request.Request(path if "://" in path else self.url + path, data, headers)
        try:
            response = _DIRECT.open(request, timeout=PATIENCE)
        except urllib.error.HTTPError as error:
            response = error
        with response:
            content = response.read()
            is_json = response.headers.get_content_type() == "application/json"
            return response.status, json.loads(content) if is_json else content

    def record(self, code, number):
        with _DIRECT.open(f"{self.url}api/tables/{code}/games/{number}") as response:
            return response.read()

    def new_table(self, game="elevator", *, bots=(), deal=False, name="Ann", **settings):
        wanted = {"name": name, "bots": bots, "deal": deal}
        wanted["settings"] = {"game": game, "pace": 0} | settings
        status, made = self.http("api/tables", wanted)
        assert status == 201, made
        return made["code"], made["token"]

    def childs_table(self, start):
        wanted = {"name": "Kit", "settings": {"pace": 0}, "child": True, "position": start}
        status, made = self.http("api/tables", wanted)
        assert status == 201, made
        return made["code"], made["token"]

    def rig(self, start, *names, **settings):
        start, roster, tokens = rigged(start, names, settings)
        code = "".join(next(_CODES))
        with closing(sqlite3.connect(self.database, timeout=PATIENCE)) as db, db:
            db.execute("INSERT INTO tables VALUES (?, 1, ?, 0)", (code, roster.to_json()))
            game = code, json.dumps(start), json.dumps(roster.names), json.dumps(roster.seats)
            db.execute("INSERT INTO games VALUES (?, 1, ?, ?, NULL, NULL, ?, '[]')", game)
        return code, tokens

    def sql(self, query, *values):
        with closing(sqlite3.connect(self.database, timeout=PATIENCE)) as db, db:
            return db.execute(query, values).fetchall()

    def moves(self, code):
        rows = self.sql("SELECT entry FROM moves WHERE code = ? ORDER BY game, number", code)
        return [json.loads(entry) for (entry,) in rows]

    def socket(self, **options):
        return connect(f"ws://127.0.0.1:{self.port}/socket", proxy=None, **options).__enter__()

    def client(self, code, token=None, **options):
        return Client(self.socket(max_queue=None, **options), code, token)


class Client:
    """Keeps every frame, and the latest `table` and `game`."""

    def __init__(self, socket, code, token):
        self.socket = socket
        self.frames, self.table, self.game, self.version, self.sent = [], None, None, 0, 0
        with suppress(ConnectionClosed):  # a refusal need not wait for the hello
            socket.send(json.dumps({"type": "hello", "protocol": 1, "table": code, "token": token}))
        self.first = self.receive()
        if self.first["type"] == "token":  # it came with a private link
            self.receive()
        if self.table and self.table["seats"]:
            self.wait(lambda: self.game)

    def receive(self):
        frame = json.loads(self.socket.recv(PATIENCE))
        self.frames.append(frame)
        if frame["type"] in ("table", "game"):
            setattr(self, frame["type"], frame)
            self.version = frame["version"]
        return frame

    def wait(self, condition):
        while not condition():
            self.receive()

    def reply(self):
        while (frame := self.receive())["type"] not in ("ok", "error"):
            pass
        return frame

    def ask(self, kind, **fields):
        self.sent += 1
        if kind in VERSIONED:
            fields.setdefault("version", self.version)
        self.socket.send(json.dumps({"type": kind, "id": self.sent, **fields}))
        reply = self.reply()
        assert reply["id"] == self.sent
        return reply

    def do(self, kind, **fields):
        reply = self.ask(kind, **fields)
        assert reply["type"] == "ok", reply
        return reply

    def sync(self):
        self.do("ping")
        return self

    def move(self, move):
        self.wait(lambda: self.game["controls"])
        self.do("move", move=move)

    def close(self):
        self.socket.close()
