"""The recipes in deploy/. Caddy runs on loopback, with certificates that it makes itself."""

import json
import os
import shutil
import socket
import ssl
import subprocess
import sys
from contextlib import closing, contextmanager, suppress
from http.client import HTTPSConnection

import pytest
from helpers import ROOT
from serving import PATIENCE, Client, Server, until
from websockets.sync.client import connect

DEPLOY = ROOT / "deploy"
pytestmark = pytest.mark.slow


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"It needs {program} on PATH.")


def spare_port():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return spare.getsockname()[1]


@contextmanager
def caddy(folder, port, upstream):
    """Yields what trusts its certificate. The system's own store is left alone."""
    (folder / "Caddyfile").write_text(
        f"""{{
            admin off
            local_certs
            skip_install_trust
            ocsp_stapling off
            auto_https disable_redirects
            default_bind 127.0.0.1
            https_port {port}
        }}
        import "{DEPLOY / "Caddyfile"}"
        """
    )
    env = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    env |= {"PATH": os.environ["PATH"], "DOMAIN": "localhost", "UPSTREAM": f"127.0.0.1:{upstream}"}
    root = folder / "caddy/pki/authorities/local/root.crt"

    def trusted():
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as line:
            context = ssl.create_default_context(cafile=root)
            # The client reads in one thread and writes in another, and TLS 1.3 would send its
            # tickets just as the request is written.
            context.maximum_version = ssl.TLSVersion.TLSv1_2
            context.wrap_socket(line, server_hostname="localhost").close()
            return context

    with (
        (folder / "caddy.log").open("w") as log,
        subprocess.Popen(["caddy", "run"], cwd=folder, env=env, stderr=log) as process,
    ):
        try:
            yield until(trusted)
        finally:
            process.kill()


@needs("caddy")
def test_three_people_finish_a_game_behind_caddy_and_are_never_online_together(
    tmp_path, monkeypatch
):
    def open_table(password, **headers):
        wanted = {"name": "Ann", "settings": {"game": "elevator", "clock": 86_400}}
        wanted["settings"]["options"] = {"hand_size": 1}
        headers["Authorization"] = f"Bearer {password}"
        with closing(HTTPSConnection("localhost", port, context=trust)) as line:
            line.request("POST", "/api/tables", json.dumps(wanted), headers)
            return json.load(line.getresponse())

    @contextmanager
    def visit(token):
        until(lambda: server.http("healthz")[1]["sockets"] == 0)
        with connect(f"wss://localhost:{port}/socket", ssl=trust, origin=url, proxy=None) as line:
            yield Client(line, code, token)

    port = spare_port()
    url = f"https://localhost:{port}"
    monkeypatch.setenv("GOINGUP_PASSWORD", "sesame")
    with (
        Server(tmp_path / "data", "--public-url", url, wrong_passwords_per_hour=1) as server,
        caddy(tmp_path, port, server.port) as trust,
    ):
        code, host = open_table("sesame").values()
        # A visitor cannot pass for another by naming an address.
        guesses = [open_table("guess", **{"X-Forwarded-For": f"192.0.2.{n}"}) for n in (1, 2)]
        assert [each["code"] for each in guesses] == ["wrong-password", "too-fast"]
        tokens = [host]
        for name in ("Bo", "Cy"):
            with visit(None) as friend:
                tokens.append(friend.do("join", name=name)["token"])
        with visit(host) as ann:
            ann.do("deal")
        server.kill()
        server.start()
        seat = ann.game["board"]["to_move"]
        while seat is not None:
            with visit(tokens[seat]) as mover:
                controls = mover.game["controls"]
                cards = [c for c in controls["cards"] if c not in controls.get("followers", ())]
                mover.do("move", move=f"{controls['verb']} {cards[0]}" if cards else "pass")
                seat = mover.game["board"]["to_move"]
        assert 1 in mover.game["board"]["places"]
        assert server.sql("SELECT count(made_by) FROM moves") == [(0,)]


@needs("caddy")
def test_caddy_tells_browsers_not_to_use_http_3(tmp_path, server):
    port = spare_port()
    with (
        caddy(tmp_path, port, server.port) as trust,
        closing(HTTPSConnection("localhost", port, context=trust)) as line,
    ):
        line.request("GET", "/healthz")
        answer = line.getresponse()
        assert (answer.status, answer.headers.get_all("Alt-Svc")) == (200, ["clear"])


@needs("docker-compose")
def test_compose_gives_caddy_ipv6_and_no_port_for_http_3(tmp_path):
    shutil.copy(DEPLOY / "compose.yaml", tmp_path)
    (tmp_path / ".env").write_text("DOMAIN=cards.example.org")
    command = ["docker-compose", "config", "--format", "json"]
    config = json.loads(subprocess.check_output(command, cwd=tmp_path))
    proxy = config["services"]["caddy"]
    assert [config["networks"][name].get("enable_ipv6") for name in proxy["networks"]] == [True]
    assert {port["protocol"] for port in proxy["ports"]} == {"tcp"}


@needs("systemd-analyze")
def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    text = (DEPLOY / "goingup.service").read_text()
    unit = tmp_path / "goingup.service"
    unit.write_text(text.replace("/opt/goingup/.venv/bin/goingup", sys.executable))
    done = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert (done.returncode, done.stdout + done.stderr) == (0, "")


@pytest.mark.skipif(sys.platform != "linux", reason="systemd is Linux's.")
def test_systemd_is_told_again_and_again_that_the_server_answers(tmp_path, monkeypatch):
    monkeypatch.setenv("NOTIFY_SOCKET", str(tmp_path / "notify"))
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(str(tmp_path / "notify"))
        systemd.settimeout(PATIENCE)
        quick = "import goingup.server.systemd as w; w.BEAT_SECONDS = 0.01"
        with Server(tmp_path / "data", before=quick):
            assert (
                systemd.recv(99).split() == systemd.recv(99).split() == [b"READY=1", b"WATCHDOG=1"]
            )
