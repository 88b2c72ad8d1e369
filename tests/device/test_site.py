"""The built site in Chromium, from a plain file server under a sub-path."""

import copy
import json
import os
import re
import shutil

import pytest
from helpers import SAMPLES
from playwright.sync_api import expect
from serving import Server, until
from sites import STORE_SAMPLE, Device, build, code_of, in_worker, version_of

pytestmark = pytest.mark.site
READY = "Ready to play offline"
TITLES = ("Elevator", "Eleventh Floor", "Elevator Buttons")
SEEDED_GAMES = """
import json, random
from goingup import Game, bots
from goingup.rules import hand
records = []
for name in ("elevator", "eleventh-floor", "elevator-buttons"):
    for players in (2, 4, 12):
        options = {"barter": True, "party": True} if "floor" in name else {}
        game, rng = Game(name, players, seed=players, **options), random.Random(players)
        seats = [bots.get("smart"), bots.get("greedy"), bots.get("random")] * 4
        if players == 2:
            seats[1] = bots.get("expert", simulations=10)
        while game.to_move is not None:
            game.play(seats[game.to_move](game.view(game.to_move), rng))
        records.append(game.record())
json.dumps([hand.__file__, records])
"""
# What the worker's IndexedDB holds, read from outside it.
STORED = """async () => {
  const done = (asked) => new Promise((resolve) => (asked.onsuccess = () => resolve(asked.result)));
  const database = await done(indexedDB.open("goingup"));
  const games = await done(database.transaction("games").objectStore("games").getAll());
  database.close();
  return games.map((text) => JSON.parse(text));
}"""


def play_bots(me, title="Elevator"):
    me.button("Play bots", me.tile(title)).click()
    assert me.wait_for_turn()
    return code_of(me.page)


def try_a_move(me):
    """Without waiting for it to be shown."""
    hasty = copy.copy(me)
    hasty.moving = lambda action: action()
    hasty.take_a_turn()


def second_tab(me, url):
    other = copy.copy(me)
    other.page = me.page.context.new_page()
    other.page.goto(url)
    return other


def table_worker(me):
    return next(each for each in me.page.workers if each.url.endswith("table.js"))


def shown_version(me):
    return me.page.locator("[src$='main.js']").get_attribute("src").split("/")[0]


def test_with_the_host_stopped_every_game_is_played_to_its_end_and_reviewed(visit, host):
    me = visit(host.url)
    me.sees(READY)
    large = [path for path in host.asked if path.endswith((".wasm", ".zip"))]
    assert len(large) == len(set(large)) == 3
    host.stop()
    me.page.reload()
    for title in TITLES:
        me.page.goto(host.url + "#")
        play_bots(me, title)
        while me.wait_for_turn():
            me.take_a_turn()

    me.page.get_by_role("link", name="Replay and review").click()
    me.page.locator(".chart circle").first.wait_for(state="attached")
    with me.page.expect_download() as download:
        me.tap("Share", "Download the record")
    assert json.loads(download.value.path().read_text())["opening"]["game"] == "elevator-buttons"
    me.tap("Close")
    me.page.goto(host.url + "#learn/eleventh-floor")
    me.choose("R4", "R7")
    me.sees("4 + 7 = 11")
    me.page.goto(host.url)
    expect(me.tile("Earlier games").get_by_role("listitem")).to_have_count(3)


def test_the_start_page_is_small_and_needs_no_python(visit, host):
    host.missing = (".wasm",)
    me = visit(host.url)
    me.sees("will not open offline")
    me.page.evaluate("document.fonts.ready")
    loaded = me.page.evaluate(
        "performance.getEntries().filter(e => e.transferSize).map(e => [e.name, e.decodedBodySize])"
    )
    assert all(name.startswith(host.url) for name, _ in loaded)
    assert 50_000 < sum(size for name, size in loaded if "/worker/" not in name) < 300_000
    me.free_play().tap("Play bots")
    me.sees("could not start on this device. Check the connection")
    host.missing = ()
    play_bots(me)
    me.errors.clear()


def test_the_table_answers_while_the_thinker_is_stuck_in_a_review(visit, host):
    me = visit(host.url)
    code, device = play_bots(me), Device(me.page)
    until(lambda: me.page.wait_for_timeout(50) or len(me.page.workers) == 2)
    thinker = next(each for each in me.page.workers if each.url.endswith("thinker.js"))
    thinker.evaluate("setTimeout(() => { for (;;); })")
    record = (SAMPLES / "record-1-elevator.json").read_text()
    device.backend.evaluate("(device, body) => void device.fetch('review?seat=0', {body})", record)
    assert device.http(f"api/tables/{code}")[1]["unfinished"]
    me.take_a_turn()


def test_seeded_games_match_the_native_build(visit, host):
    me = visit(host.url)
    play_bots(me)
    module, records = json.loads(in_worker(me.page, SEEDED_GAMES))
    native = {}
    exec(SEEDED_GAMES, native)
    assert module.endswith(".so")
    assert records == native["records"]


def test_a_page_killed_in_the_middle_of_a_move_loses_none_that_it_showed(visit, host):
    me = visit(host.url)
    code = play_bots(me)
    before = me.version(), me.hand()
    # The worker hangs with the table written, but not yet its move.
    table_worker(me).evaluate(
        """() => {
          const put = IDBObjectStore.prototype.put;
          IDBObjectStore.prototype.put = function (value, key) {
            if (this.name === "tables") return put.call(this, value, key);
            console.log("half way");
            for (;;);
          };
        }"""
    )
    with me.page.expect_console_message(lambda message: message.text == "half way"):
        try_a_move(me)
    assert me.version() == before[0]
    me.page.close()

    me = second_tab(me, f"{host.url}#{code}")
    me.wait_for_turn()
    assert (me.version(), me.hand()) == before
    me.take_a_turn()
    shown = int(me.version())
    me.page.close()
    [game] = second_tab(me, host.url + "goingup-site.json").page.evaluate(STORED)
    assert len(game["moves"]) + 1 >= shown


def test_a_second_tab_takes_the_game_over_and_a_stale_write_is_refused(visit, host):
    me = visit(host.url)
    code = play_bots(me)
    other = second_tab(me, me.page.url)
    me.sees("now open in another tab")
    other.wait_for_turn()
    other.take_a_turn()
    other.wait_for_turn()
    hand, stored = other.hand(), other.page.evaluate(STORED)
    stale = [{"expected": 1, "drop": 1, "table": {"code": code, "version": 2, "games": []}}]
    write = "async ([url, text]) => (await import(url)).tableDatabase().write(text)"
    url = table_worker(me).url.replace("table.js", "indexeddb.js")
    assert me.page.evaluate(write, [url, json.dumps(stale)]) is False
    me.tap("Reload")
    other.sees("now open in another tab")
    me.wait_for_turn()
    assert (me.hand(), me.page.evaluate(STORED)) == (hand, stored)


def test_full_or_blocked_storage_is_said_and_the_move_is_not_shown(visit, host):
    me = visit(host.url)
    play_bots(me)
    version, worker = me.version(), table_worker(me)
    worker.evaluate(
        """() => {
          const put = IDBObjectStore.prototype.put;
          IDBObjectStore.prototype.put = function (value, key) {
            if (this.name === "games") throw new DOMException("", "QuotaExceededError");
            return put.call(this, value, key);
          };
        }"""
    )
    try_a_move(me)
    me.sees("storage is full")
    assert me.version() == version
    me.page.reload()
    me.wait_for_turn()
    assert me.version() == version
    me.take_a_turn()
    me.wait_for_turn()
    assert int(me.version()) == len(me.page.evaluate(STORED)[0]["moves"]) + 1

    table_worker(me).evaluate(
        """() => {
          IDBDatabase.prototype.transaction = () => { throw new DOMException("", "SecurityError") };
        }"""
    )
    me.page.goto(host.url + "#")
    me.sees("does not let Going Up store games")


def test_an_update_comes_whole_and_waits_for_the_game(visit, host, site, tmp_path):
    newer = shutil.copytree(site, tmp_path / "site")
    (newer / "CNAME").write_text("cards.test")
    options = ("--server", "https://cards.test/", "--relay", "ws://127.0.0.1:9001/a")
    assert build(newer, *options).returncode == 0
    assert 'relays" content="ws://127.0.0.1:9001/a"' in (newer / "index.html").read_text()
    old, new = version_of(site), version_of(newer)
    assert {path.name for path in newer.iterdir() if path.is_dir()} == {new} != {old}
    assert (newer / "CNAME").exists()

    me = visit(host.url)
    code = play_bots(me)
    hand = me.hand()
    update = """async () => {
      const worker = (await (await navigator.serviceWorker.ready).update()).installing;
      await new Promise((resolve) => (worker.onstatechange = resolve));
      return worker.state;
    }"""
    host.folder, host.missing = newer, ("index.html", "/cards/up/")
    assert me.page.evaluate(update) == "redundant"
    host.missing, host.asked = (), []
    assert me.page.evaluate(update) == "installed"
    assert not [path for path in host.asked if path.endswith((".wasm", ".zip"))]

    host.stop()
    me.page.reload()
    me.wait_for_turn()
    assert (shown_version(me), me.hand()) == (old, hand)
    # The update ends the old service worker, and so any download that a worker has under way.
    until(lambda: me.page.wait_for_timeout(50) or len(me.page.workers) == 2)
    for worker in me.page.workers:
        until(lambda worker=worker: worker.evaluate("Boolean(self.python)"))
    me.page.get_by_role("link", name="Start page").click()
    expect(me.page.locator(f'[src="{new}/js/main.js"]')).to_have_count(1)
    me.page.locator(f'.history a[href="#{code}"]').click()
    me.wait_for_turn()
    assert me.hand() == hand
    fetched = me.page.evaluate("performance.getEntriesByType('resource').map(e => e.name)")
    assert not [name for name in fetched + [w.url for w in me.page.workers] if old in name]
    assert len(me.page.evaluate("caches.keys()")) == 1


def test_a_shared_links_picture_has_an_absolute_address_from_a_host_or_a_server(
    host, site, tmp_path
):
    def picture_of(server):
        return re.search('"og:image" content="(.*?)"', server.http("")[1].decode())[1]

    host.folder = tmp_path / "site"
    assert build(host.folder, "--public-url", host.url.rstrip("/")).returncode == 0
    picture = f"{host.url}{version_of(host.folder)}/preview.png"
    assert f'"og:image" content="{picture}"' in (host.folder / "index.html").read_text()
    with Server(tmp_path / "data", "--site", host.folder) as server:
        assert picture_of(server) == picture
        assert server.http(picture)[1].startswith(b"\x89PNG")
    with Server(tmp_path / "data", "--site", site) as server:
        assert picture_of(server) == f"{server.url}{version_of(site)}/preview.png"


def test_games_are_exported_and_go_on_on_another_device(visit, host):
    me = visit(host.url)
    code = play_bots(me)
    hand = me.hand()
    me.page.goto(host.url + "#")
    with me.page.expect_download() as download:
        me.tap("Export games")
    other = visit(host.url)
    chooser = other.tile("On this device").locator("input[type=file]")
    chooser.set_input_files(SAMPLES / "record-1-elevator.json")
    other.sees("It is not a file of games")
    chooser.set_input_files(download.value.path())
    other.sees("1 table was imported")
    other.page.locator(f'.history a[href="#{code}"]').click()
    other.wait_for_turn()
    assert other.hand() == hand


def test_games_outlive_local_storage_go_two_ways_with_their_results_and_are_deleted(visit, host):
    sample = json.loads((SAMPLES / "games-1.json").read_text())
    [table] = [each for each in sample["tables"] if each["games"][0]["places"]]
    me = visit(host.url)
    earlier = me.tile("Earlier games").get_by_role("listitem")

    def open_export(**review):
        game = table["games"][0]
        result = {"game": "elevator", "level": "easy", "players": 2, "seat": 0, "when": 1}
        result |= {"won": game["places"][0] == 1, "helped": False} | review
        text = json.dumps(sample | {"progress": {"results": {f"{table['code']}/1": result}}})
        file = {"name": "games.json", "mimeType": "application/json", "buffer": text.encode()}
        me.page.get_by_label("Open a record").set_input_files(file)

    def results():
        return me.page.evaluate("JSON.parse(localStorage['goingup.results'])")

    open_export()
    me.sees("2 tables were imported")
    table["games"][0]["ended"] += 60  # another device finished it too, and reviewed it
    open_export(lost=0.25)
    me.sees("both versions are kept")
    expect(earlier).to_have_count(2)
    assert {key.startswith(table["code"]): each.get("lost") for key, each in results().items()} == {
        True: None, False: 0.25,
    }  # fmt: skip

    me.page.evaluate("localStorage.clear()")
    me.page.reload()
    expect(earlier).to_have_count(2)
    assert len(results()) == 2
    me.tile("Unfinished games").get_by_role("link").click()
    me.wait_for_turn()
    hand = me.hand()
    me.page.evaluate("localStorage.clear()")
    me.page.reload()
    me.wait_for_turn()
    assert me.hand() == hand

    me.page.get_by_role("link", name="Start page").click()
    expect(earlier).to_have_count(2)
    for left in (2, 1, 0):
        me.tap("Delete", "Delete")
        expect(me.page.locator(".history li")).to_have_count(left)
    assert (me.page.evaluate(STORED), results()) == ([], {})


def test_what_version_1_stored_still_opens(visit, host):
    sample = json.loads((SAMPLES / "indexeddb-1.json").read_text())
    me = visit(host.url + "goingup-site.json")
    me.page.evaluate(STORE_SAMPLE, sample | {"version": 1})
    me.page.goto(host.url)
    me.tile("Earlier games").get_by_role("link").first.click()
    me.page.locator(".chart circle").first.wait_for(state="attached")
    me.page.goto(host.url + "#")
    me.tile("Unfinished games").get_by_role("link").click()
    assert me.wait_for_turn()
    me.take_a_turn()


def test_a_server_with_the_site_has_both_homes_but_not_over_plain_http(visit, site, tmp_path):
    with Server(tmp_path / "data", "--site", site) as server:
        for path in ("alerts/worker.js", "icon-192.png"):  # what turn alerts need
            assert server.http(path)[0] == 200
        plain = visit(server.url.replace("127.0.0.1", "lift.test"))
        assert not play_bots(plain).startswith("U")
        assert not plain.page.workers
        plain.page.close()

        friends, token = server.new_table(bots=["easy"], deal=True)
        me = visit(server.url, friends, token=token)
        me.wait_for_turn()
        me.page.goto(server.url + "#")
        code = play_bots(me)
        assert server.http(f"api/tables/{code}")[0] == 404
        me.page.goto(server.url)
        expect(me.tile("Unfinished games").get_by_role("listitem")).to_have_count(2)
    me.page.reload()
    me.sees("The server cannot be reached")
    me.page.locator(f'.history a[href="#{code}"]').click()
    me.wait_for_turn()
    me.take_a_turn()


def test_without_emscripten_the_site_is_plain_python_and_still_plays(visit, host, tmp_path):
    folders = os.environ["PATH"].split(os.pathsep)
    path = os.pathsep.join(each for each in folders if not shutil.which("emcc", path=each))
    done = build(tmp_path / "site", PATH=path)
    assert done.returncode == 0
    assert "are weaker" in done.stdout
    assert "emscripten=" in done.stdout
    host.folder = tmp_path / "site"
    # Over plain HTTP too, where a browser has no service worker and no locks.
    me = visit(host.url.replace("127.0.0.1", "lift.test"))
    me.sees("will not open offline")
    play_bots(me)
    assert in_worker(me.page, "import goingup.rules.hand as m; m.__file__").endswith(".pyc")
    me.take_a_turn()
    me.wait_for_turn()


def test_it_can_be_installed_and_names_its_licences(visit, host, site):
    me = visit(host.url)
    me.sees(READY)
    # A sheet that came before base.css would turn the layers round, and strip the buttons.
    expect(me.button("Play friends")).to_have_css("border-top-width", "1px")
    session = me.page.context.new_cdp_session(me.page)
    faults = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [each for each in faults if each["errorId"] != "in-incognito"] == []
    licences = (site / version_of(site) / "LICENSES.txt").read_text()
    for name in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "Open Font License"):
        assert name in licences
