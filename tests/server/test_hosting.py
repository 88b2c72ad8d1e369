"""Starting and stopping the server, its limits, and its faults."""

import json
import os
import shutil
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import psutil
import pytest
from helpers import COMMAND, DUEL, ROOT, SAMPLES, goingup, position
from serving import PATIENCE, Server, until
from websockets.exceptions import ConnectionClosed

from goingup.server.addresses import reachable_urls, read_public_url


def refused(folder, *arguments, **env):
    done = goingup("serve", "--no-browser", "--port", 0, "--data", folder, *arguments, **env)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1), done.stderr
    return done.stderr


def test_bare_goingup_serves_by_the_environment_and_opens_the_start_page(tmp_path):
    (opener := tmp_path / "opener").write_text(f'#!/bin/sh\necho "$1" > {tmp_path}/opened\n')
    opener.chmod(0o755)
    env = {"GOINGUP_PORT": "0", "GOINGUP_DATA": str(tmp_path / "d"), "BROWSER": str(opener)}
    command = [sys.executable, "-m", "goingup"]
    with subprocess.Popen(command, env=os.environ | env, stdout=subprocess.PIPE, text=True) as run:
        try:
            url = run.stdout.readline().split()[-1]
            assert url.startswith("http://127.0.0.1:")
            assert "Let phones in" in run.stdout.readline()
            opened = tmp_path / "opened"
            until(lambda: opened.exists() and opened.read_text().strip() == url)
        finally:
            run.kill()


def test_invites_use_addresses_that_other_devices_can_reach():
    assert reachable_urls("127.0.0.1", 80) == []
    assert reachable_urls("192.0.2.7", 80) == ["http://192.0.2.7:80/"]
    assert not any("//127." in url or "0.0.0.0" in url for url in reachable_urls("0.0.0.0", 80))
    assert read_public_url(" Example.ORG:443/cards") == "https://example.org/cards/"


def test_what_stops_a_start_gets_one_clear_line(server, tmp_path):
    assert "Another Going Up server" in refused(server.folder)
    with socket.create_server(("127.0.0.1", 0)) as busy:
        assert "is in use" in refused(tmp_path / "a", "--port", busy.getsockname()[1])
    (tmp_path / "file").touch()
    assert "cannot be written" in refused(tmp_path / "file" / "data")
    assert "--public-url must" in refused(tmp_path / "a", "--public-url", "ftp://x")
    assert "GOINGUP_LIMIT_TABS" in refused(tmp_path / "a", GOINGUP_LIMIT_TABS="many")


@pytest.mark.parametrize(
    ("damage", "cause"),
    [("noise", "restore a backup"), ("cut", "restore a backup"), ("newer", "newer Going Up")],
)
def test_a_corrupt_or_newer_database_is_refused_by_name_and_left_untouched(tmp_path, damage, cause):
    path = shutil.copy(SAMPLES / "database-1.sqlite3", tmp_path / "goingup.sqlite3")
    if damage == "newer":
        with closing(sqlite3.connect(path)) as db:
            db.execute("PRAGMA user_version = 999")
    else:
        path.write_bytes(b"noise" * 999 if damage == "noise" else path.read_bytes()[:9000])
    before = path.read_bytes()
    line = refused(tmp_path)
    assert cause in line
    assert str(path) in line
    assert path.read_bytes() == before


def test_a_sound_database_on_a_full_disk_is_not_called_damaged(tmp_path):
    with Server(tmp_path / "data") as server:
        server.process.terminate()
        server.process.wait()
    for arguments in (["serve", "--no-browser", "--port", "0"], ["backup", tmp_path / "copy"]):
        command = ["sh", "-c", 'ulimit -f 0; exec "$@"', "sh", *COMMAND, *arguments]
        done = subprocess.run(
            [*command, "--data", server.folder], capture_output=True, text=True, timeout=PATIENCE
        )
        assert "check that its disk has room" in done.stderr


def test_a_version_1_database_opens_for_ever(tmp_path):
    (folder := tmp_path / "data").mkdir()
    shutil.copy(SAMPLES / "database-1.sqlite3", folder / "goingup.sqlite3")
    kept = json.loads((SAMPLES / "database-1.json").read_text())
    with Server(folder) as server:
        zoe = server.client(kept["code"], kept["token"])
        assert (zoe.game["hand"], zoe.game["board"]["pile"]) == (kept["hand"], kept["pile"])
        assert [player["tally"] for player in zoe.table["players"]] == kept["tallies"]
        assert server.http(f"api/tables/{kept['code']}/games/1")[1]["moves"] == kept["first_game"]
        mine = server.http("api/my-tables", {"tokens": {kept["code"]: kept["token"]}})[1]
        assert [game["seat"] for game in mine["tables"][0]["games"]] == [0]
        zoe.do("move", move="pass")


def test_one_unreadable_table_does_not_stop_the_others_and_logs_hold_no_secrets(tmp_path):
    with Server(tmp_path / "data") as server:
        (bad, bad_tokens), (good, tokens) = (server.rig(DUEL, "Ann", "Bo") for _ in "ab")
        server.sql("INSERT INTO moves VALUES (?, 1, 1, '\"play 9D\"', NULL)", bad)
        assert server.client(bad, bad_tokens[0]).first["code"] == "unreadable-table"
        server.client(good, tokens[0]).do("move", move="6S")
    log = server.log.read_text()
    assert bad in log
    assert not any(secret in log for secret in (*tokens, *bad_tokens, "9D", "KC"))


def test_a_locked_database_or_a_full_disk_refuses_the_move_until_it_clears(tmp_path):
    with Server(tmp_path / "data") as server:
        code, tokens = server.rig(DUEL, "Ann", "Bo")
        ann, bo = (server.client(code, token) for token in tokens)
        with closing(sqlite3.connect(server.database)) as other:
            other.execute("BEGIN IMMEDIATE")
            assert "locked" in ann.ask("move", move="6S")["message"]
        ann.do("move", move="6S")
        process, unlimited = psutil.Process(server.process.pid), psutil.RLIM_INFINITY
        process.rlimit(psutil.RLIMIT_FSIZE, (0, unlimited))
        assert bo.sync().ask("move", move="7H")["code"] == "storage"
        assert server.client(code).game["board"]["pile"] == ["5H", "6S"]
        process.rlimit(psutil.RLIMIT_FSIZE, (unlimited, unlimited))
        bo.do("move", move="7H")
        assert server.moves(code) == ["play 6S", "play 7H"]
    locked, cleared, *_ = server.log.read_text().splitlines()
    assert locked.endswith("Moves cannot be stored (database is locked).")
    assert cleared.endswith("Moves are being stored again.")


def test_damage_that_shows_only_on_writing_is_refused_and_logged_once(tmp_path):
    with Server(folder := tmp_path / "data") as server:
        path = server.database
    with closing(sqlite3.connect(path)) as db:
        query = "SELECT rootpage FROM sqlite_master WHERE type = 'index' AND tbl_name = 'tables'"
        (page,), (size,) = db.execute(query).fetchone(), db.execute("PRAGMA page_size").fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"noise" * 100)
    with Server(folder) as server:
        for _ in "ab":
            status, body = server.http("api/tables", {"name": "A", "settings": {"game": "buttons"}})
            assert (status, body["code"]) == (503, "storage")
    assert server.log.read_text().count("\n") == 1
    assert "malformed" in server.log.read_text()


def test_a_dead_worker_is_replaced_and_sigterm_stops_everything_cleanly(tmp_path):
    start = position("elevator", "6S 9D QS KC|7H 2C 3D", "5H", stock="3C 4C 5C 6C")
    with Server(tmp_path / "data") as server:
        code, (token, _) = server.rig(start, "Ann", None)
        ann = server.client(code, token)
        ann.move("6S")
        ann.wait(lambda: ann.game["controls"])
        assert server.kill_workers()
        ann.move("QS")
        until(lambda: len(server.moves(code)) >= 4)
        children = psutil.Process(server.process.pid).children()
        server.process.terminate()
        assert server.process.wait(60) == 0
        until(lambda: not any(c.is_running() and c.status() != "zombie" for c in children))
    assert server.log.read_text() == ""
    assert not server.database.with_name("goingup.sqlite3-wal").exists()


def test_a_live_database_is_backed_up_and_restored(server, tmp_path):
    code, tokens = server.rig(DUEL, "Ann", "Bo")
    server.client(code, tokens[0]).move("6S")
    (folder := tmp_path / "restored").mkdir()
    arguments = ("backup", folder / "goingup.sqlite3", "--data", server.folder)
    assert goingup(*arguments).returncode == 0
    assert "left alone" in goingup(*arguments).stderr
    with Server(folder) as restored:
        restored.client(code, tokens[1]).move("7H")
        assert restored.moves(code) == ["play 6S", "play 7H"]


@pytest.mark.slow
def test_nothing_acknowledged_is_lost_to_sigkill():
    command = [sys.executable, ROOT / "benchmarks" / "crashes.py", "3"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert "none lost, none twice" in done.stdout, done.stderr


def test_limits_are_refused_clearly_and_idle_tables_leave_memory(tmp_path):
    limits = {
        "spectators": 1,
        "open_tables": 2,
        "sockets_per_client": 6,
        "idle_seconds": 1,
    }
    with Server(
        tmp_path / "data", new_tables_per_hour=3, messages_per_second=2, **limits
    ) as server:
        seats = [server.new_table() for _ in range(3)]
        wanted = {"name": "Ann", "settings": {"game": "elevator"}}
        assert server.http("api/tables", wanted)[0] == 429
        clients = [server.client(*seats[0]), server.client(*seats[1]), server.client(seats[0][0])]
        assert "spectators" in server.client(seats[0][0]).first["message"]
        assert "all the tables" in server.client(*seats[2]).first["message"]
        assert "24 characters" in clients[2].ask("join", name="x" * 25)["message"]
        clients[0].socket.send("x" * 9000)
        assert clients[0].reply()["code"] == "too-large"
        assert "too-fast" in {clients[0].ask("ping").get("code") for _ in range(200)}
        clients[1].socket.send("x" * 100_000)
        with pytest.raises(ConnectionClosed, match="1009"):
            clients[1].reply()
        clients += [server.client(*seats[0]) for _ in range(5)]
        assert "connections" in clients[-1].first["message"]
        assert server.http("api/replay", b" " * (2**20 + 1))[0] == 413
        for client in clients:
            client.close()
        until(lambda: server.http("healthz")[1] == {"ok": True, "open_tables": 0, "sockets": 0})
        assert server.client(*seats[0]).table["you"] == 1


def test_a_guesser_is_stopped_but_a_seat_holder_beside_them_is_not(tmp_path):
    with Server(tmp_path / "data", wrong_codes_per_minute=2, sockets="5,000") as server:
        code, token = server.new_table()
        codes = [server.client("ZZZZZZ").first["code"] for _ in range(3)]
        assert codes == ["no-such-table", "no-such-table", "too-fast"]
        assert server.client(code).first["code"] == "too-fast"
        assert server.http(f"api/tables/{code}")[0] == 429
        assert server.client(code, token).table["you"] == 1


def test_other_sites_are_kept_out(server):
    socket = server.socket(origin="https://elsewhere.example")
    assert json.loads(socket.recv())["code"] == "wrong-origin"
    assert server.http("api/tables", b"{}", Origin="null")[0] == 403
    assert server.http("docs")[0] == server.http("../app.py")[0] == 404


def test_a_version_2_database_opens_for_ever(tmp_path):
    (folder := tmp_path / "data").mkdir()
    shutil.copy(SAMPLES / "database-2.sqlite3", folder / "goingup.sqlite3")
    kept = json.loads((SAMPLES / "database-2.json").read_text())
    with Server(folder) as server:
        bo = server.client(kept["code"], kept["token"])
        assert bo.game["hand"] == kept["hand"]
        assert [note["kind"] for note in bo.table["notes"]] == kept["notes"]
        assert [player["shares"] for player in bo.table["players"]] == kept["sharing"]
        assert "The bot playing for Zoë B" in bo.game["events"][1]["text"]
        assert server.client(kept["code"]).first["code"] == "table-locked"
