"""Letting phones in, and what a shared link shows. A second loopback address is the Wi-Fi."""

import re
import socket
import struct
import sys

import psutil
import pytest
from serving import ON_A_WIFI, PATIENCE, WIFI, Server

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It needs a second loopback.")


def listening(server):
    found = psutil.Process(server.process.pid).net_connections("tcp")
    return {each.laddr.ip for each in found if each.status == psutil.CONN_LISTEN}


def test_only_the_hosts_own_page_lets_phones_in(tmp_path):
    with Server(tmp_path / "data", before=ON_A_WIFI) as server:
        own, button = server.url[:-1], server.http("api/phones")[1]["button"]
        elsewhere = f"lift.test:{server.port}"
        for address, headers in [
            ("api/phones", {"Origin": own}),  # as through a tunnel, which adds no header
            (button, {}),
            (button, {"Origin": "null"}),
            (button, {"Origin": "http://127.0.0.1:1"}),
            (button, {"Origin": f"http://{elsewhere}", "Host": elsewhere}),
            (button, {"Origin": own, "X-Forwarded-For": "127.0.0.1"}),
            (button, {"Origin": own, "Forwarded": "for=127.0.0.1"}),
        ]:
            assert server.http(address, b"", **headers)[0] == 403, headers
        for headers in ({"Host": elsewhere}, {"X-Forwarded-For": "192.0.2.1"}):
            assert server.http("api/phones", **headers)[1] == {"invite_urls": [], "button": None}
        assert listening(server) == {"127.0.0.1"}

        wifi = f"http://{WIFI}:{server.port}/"
        with socket.create_server((WIFI, server.port)):
            assert server.http(button, b"", Origin=own)[1]["code"] == "no-network"
        for _twice in range(2):
            assert server.http(button, b"", Origin=own) == (200, {"invite_urls": [wifi]})
        assert server.http(f"{wifi}api/info")[1]["invite_urls"] == [wifi]
        assert server.http(f"{wifi}api/phones")[1]["button"] is None
        assert listening(server) == {"127.0.0.1", WIFI}

        code, token = server.new_table()
        phone = server.client(code, token, sock=socket.create_connection((WIFI, server.port)))
        assert phone.table["you"] == 1
        server.process.terminate()
        assert server.process.wait(PATIENCE) == 0
    [taken] = server.log.read_text().splitlines()
    assert "is in use" in taken
    assert not server.database.with_name("goingup.sqlite3-wal").exists()


def test_behind_a_proxy_there_is_no_button_and_the_picture_has_the_public_address(tmp_path):
    url = "https://lift.test/cards/"
    with Server(tmp_path / "data", "--public-url", url, before=ON_A_WIFI) as server:
        assert server.http("api/phones")[1] == {"invite_urls": [url], "button": None}
        assert server.http("api/phones", b"", Origin=server.url[:-1])[0] == 403
        assert f'"og:image" content="{url}preview.png"' in server.http("")[1].decode()


def test_a_shared_link_has_a_title_and_a_picture_of_the_size_that_it_claims(server):
    tags = dict(re.findall(r'"og:([\w:]+)" content="(.*?)"', server.http("")[1].decode()))
    assert "Going Up" in tags["title"]
    assert tags["image"].startswith(server.url)
    size = struct.unpack(">II", server.http(tags["image"])[1][16:24])
    assert size == (int(tags["image:width"]), int(tags["image:height"]))
    assert b"<b>" not in server.http("", Host='x"><b>')[1]
