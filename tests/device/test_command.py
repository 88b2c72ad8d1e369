"""What `goingup site` and `serve --site` refuse, before anything is built."""

import json

import pytest
from click import ClickException
from helpers import goingup
from sites import Host, build

from goingup.cli.site import read_relays


def refusal(done):
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
    return done.stderr


@pytest.mark.parametrize("marker", [None, "{", {"source": "", "versions": ["../photos"]}], ids=str)
def test_a_folder_that_is_not_a_site_is_left_alone(tmp_path, marker):
    (tmp_path / "index.html").write_text("mine")
    if marker:
        (tmp_path / "goingup-site.json").write_text(json.dumps(marker))
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert "not a site that Going Up built" in refusal(build(tmp_path))
    assert "is a file" in refusal(build(tmp_path / "index.html"))
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_bad_server_address_or_no_npm_is_named_and_nothing_is_written(tmp_path):
    for option in ("--server", "--public-url"):
        assert f"{option} needs" in refusal(build(tmp_path / "site", option, "ftp://cards.test"))
    assert "needs npm" in refusal(build(tmp_path / "site", PATH=str(tmp_path)))
    assert list(tmp_path.iterdir()) == []


def test_relays_are_read_as_typed_or_refused_with_the_cause():
    assert [each[:6] for each in read_relays(())] == ["wss://"] * 3
    assert read_relays((" None",)) == []
    typed = ("WSS://mqtt.test/mqtt ", "ws://127.0.0.1:9001", "wss://mqtt.test/mqtt")
    assert read_relays(typed) == ["wss://mqtt.test/mqtt", "ws://127.0.0.1:9001"]
    for wrong in ("", "mqtt.test", "mqtt://mqtt.test", "wss://a.test:x", "wss://a.test,wss://b"):
        with pytest.raises(ClickException, match="such as wss://"):
            read_relays((wrong,))
    with pytest.raises(ClickException, match="cannot reach ws://"):
        read_relays(("ws://mqtt.test",))
    with pytest.raises(ClickException, match="cannot go with"):
        read_relays(("none", "wss://mqtt.test"))


def test_no_test_serves_a_site_whose_relay_is_elsewhere(tmp_path):
    relays = "ws://127.0.0.1:9001 wss://mqtt.test"
    (tmp_path / "index.html").write_text(f'<meta name="goingup-relays" content="{relays}">')
    with pytest.raises(RuntimeError, match=r"would connect to wss://mqtt\.test"):
        Host(tmp_path)


def test_a_server_does_not_serve_a_folder_that_is_not_a_site(tmp_path):
    done = goingup("serve", "--no-browser", "--port", "0", "--data", tmp_path, "--site", tmp_path)
    assert "no built site" in refusal(done)
