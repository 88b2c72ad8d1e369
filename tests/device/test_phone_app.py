"""The built site on a phone that has a bad network, sleeps, or is an iPad."""

import pytest
from device.test_site import STORED, play_bots, table_worker, try_a_move
from playwright.sync_api import expect
from sites import Device, code_of, play_out

pytestmark = pytest.mark.site
IPAD = """
  Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
  navigator.standalone = false;
"""
COUNT_PERSIST = "window.asked = 0; StorageManager.prototype.persist = async () => ++asked;"
# As on iOS: the connection is closed with no event, and perhaps no new one can be made.
DROP_CONNECTION = """(forGood) => {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...details) {
    IDBDatabase.prototype.transaction = transaction;
    this.close();
    return this.transaction(...details);
  };
  if (forGood) indexedDB.open = () => { throw new DOMException("", "UnknownError") };
}"""


def test_a_cut_download_goes_on_and_only_the_tap_that_still_waits_gets_a_table(visit, host):
    host.cut = (".wasm",)
    me = visit(host.url)
    page, wait = me.page, me.page.get_by_role("dialog", name="One moment")
    me.free_play().tap("Play bots")
    expect(wait).to_contain_text("will go on when the network is back")
    me.tap("Close")
    page.get_by_text("Learn in one hand").first.click()
    page.get_by_role("link", name="To the start page").click()
    me.button("Play bots", me.tile("Elevator Buttons")).click()
    expect(wait).to_be_visible()

    host.cut = ()
    page.evaluate("dispatchEvent(new Event('online'))")
    me.wait_for_turn()
    assert [game["opening"]["game"] for game in page.evaluate(STORED)] == ["elevator-buttons"]
    page.get_by_role("link", name="Start page").click()
    me.sees("Ready to play offline")
    assert len([path for path in host.asked if path.endswith("pyodide.asm.js")]) == 1


def test_a_dropped_database_is_opened_again_or_else_the_page_reloads(visit, host):
    me = visit(host.url)
    play_bots(me)
    table_worker(me).evaluate(DROP_CONNECTION, False)
    me.take_a_turn()
    me.wait_for_turn()
    version = me.version()

    table_worker(me).evaluate(DROP_CONNECTION, True)
    with me.page.expect_event("load"):
        try_a_move(me)
    me.wait_for_turn()
    assert me.version() == version

    # A reload that has not helped is not tried again and again.
    table_worker(me).evaluate(DROP_CONNECTION, True)
    try_a_move(me)
    me.sees("cannot reach the stored games")


def test_an_ipad_is_offered_the_home_screen_first_and_runs_no_wasm_gc(visit, host):
    # Over plain HTTP, since a service worker would fetch the scripts past the route.
    me = visit(host.url.replace("127.0.0.1", "lift.test") + "goingup-site.json")
    page = me.page
    page.add_init_script(IPAD)
    mac = 'Object.defineProperty(navigator, "platform", { value: "MacIntel" });'
    script = next(host.folder.glob("*/worker/python.js")).read_text()
    page.context.route(
        "**/python.js",
        lambda route: route.fulfill(body=mac + script, content_type="text/javascript"),
    )
    page.goto(page.url.removesuffix("goingup-site.json"))
    page.get_by_text("home screen before you play").click()
    me.sees("will not be in it")
    play_bots(me)
    # This is where Python keeps its one function that uses wasm-gc.
    assert table_worker(me).evaluate("python._module._PyEM_CountArgsPtr") == 0
    page.get_by_role("link", name="Start page").click()
    me.sees("each keep their own games")
    expect(page.get_by_text("home screen before you play")).to_have_count(0)


def test_lasting_storage_is_asked_for_once_a_game_has_ended(visit, host):
    me = visit(host.url)
    page = me.page
    page.evaluate(f"() => {{ {COUNT_PERSIST} }}")
    play_bots(me)
    assert page.evaluate("asked") == 0
    code = code_of(page)
    play_out(
        Device(page), code, page.evaluate(f"JSON.parse(localStorage['goingup.tokens']).{code}")
    )
    page.wait_for_function("() => asked === 1")
