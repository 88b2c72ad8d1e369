"""What `goingup site` and `serve --site` refuse, before anything is built."""

import json

import pytest
from helpers import goingup
from sites import build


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


def test_a_server_does_not_serve_a_folder_that_is_not_a_site(tmp_path):
    done = goingup("serve", "--no-browser", "--port", "0", "--data", tmp_path, "--site", tmp_path)
    assert "no built site" in refusal(done)
