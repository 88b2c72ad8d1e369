"""The host's side of the page: letting phones in, a club's password, and an upgrade."""

import shutil

import pytest
from helpers import DUEL, ROOT, position
from playwright.sync_api import expect
from serving import ON_A_WIFI, WIFI, Server

SHARE_SHEET = "navigator.share = async (what) => void (window.shared = what)"
NOTE_THE_GUARD = """() => new MutationObserver(() => {
  window.guarded ||= Boolean(document.querySelector("dialog[data-settling]"));
}).observe(document.body, { subtree: true, attributes: true })"""


@pytest.mark.slow
def test_one_button_lets_phones_in_and_the_link_goes_to_the_share_sheet(visit, tmp_path):
    with Server(tmp_path / "data", before=ON_A_WIFI) as server:
        code, token = server.new_table()
        ann = visit(code, token, url=server.url)
        television = ann.page.context.new_page()
        television.goto(f"{server.url}#watch/{code}")
        expect(television.get_by_text("Only this computer")).to_be_visible()
        ann.page.evaluate(f"() => {{ {SHARE_SHEET} }}")
        ann.tap("Let phones in")
        link = f"http://{WIFI}:{server.port}/#{code}"
        for page in (ann.page, television):
            page.get_by_alt_text("QR code").evaluate("image => image.decode()")
        ann.tap("Send the link")
        assert ann.page.evaluate("window.shared.url") == link
        bo = visit(url=link)
        bo.page.get_by_label("Your name").fill("Bo")
        bo.page.keyboard.press("Enter")
        ann.sees("Bo")
        expect(bo.button("Send the link")).to_have_count(0)
        bo.page.close()
        television.close()

        server.kill()
        server.start()
        expect(ann.button("Let phones in")).to_be_visible()
        ann.page.close()
        ann.errors.clear()  # of the connections that failed meanwhile


@pytest.mark.slow
def test_a_member_types_the_password_once_and_a_friend_never(visit, tmp_path, monkeypatch):
    monkeypatch.setenv("GOINGUP_PASSWORD", "s\u00e9same")
    with Server(tmp_path / "data") as server:
        ann = visit(url=server.url, guarded=True)
        ann.free_play().sees("Play bots")
        ann.page.evaluate(NOTE_THE_GUARD)
        ann.tap("Play bots", "Close")
        assert ann.page.evaluate("window.guarded")
        ann.sees("needs the club's password")
        ann.tap("Play bots")
        for typed, shown in (("wrong", "not the club's password"), ("s\u00e9same", "Going ")):
            ann.page.locator("[type=password]").fill(typed)
            ann.tap("Go on")
            ann.sees(shown)
        ann.wait_for_turn()
        ann.page.goto(f"{server.url}#learn/elevator")
        ann.page.reload()
        ann.wait_for_turn()
        assert all("403" in error for error in ann.errors)
        ann.errors.clear()

        code, tokens = server.rig(position("elevator", "6S|2C", "5H"), "Ann", "Bo")
        server.client(code, tokens[0]).move("6S")
        bo = visit(f"learn/elevator/{code}", url=server.url)
        bo.wait_for_turn()
        with bo.page.expect_response("**/api/review*") as review:
            bo.page.goto(f"{server.url}#replay/{code}/1/0")
        assert review.value.ok
        for each in (ann, bo):
            each.page.close()


@pytest.mark.slow
def test_an_open_page_takes_up_a_new_release_and_loses_no_move(visit, tmp_path):
    page = shutil.copytree(ROOT / "src" / "goingup" / "page", tmp_path / "page")
    before = f"import goingup.server.page as e; e.PAGE = e.Path({str(page)!r})"
    with Server(tmp_path / "data", before=before) as server:
        code, tokens = server.rig(DUEL, "Ann", "Bo")
        ann, idle = visit(code, tokens[0], url=server.url), visit(url=server.url)
        ann.choose("6S")
        expect(ann.button("Play")).to_be_enabled()
        idle.free_play().sees("Play bots")
        server.kill()
        ann.sees("Reconnecting")
        ann.tap("Play")
        with (page / "js" / "main.js").open("a") as script:
            script.write("window.upgraded = true;")
        with ann.page.expect_event("load"):
            server.start()
        ann.sees("Waiting for")
        assert ann.page.evaluate("window.upgraded")
        assert server.moves(code) == ["play 6S"]
        with idle.page.expect_event("load"):
            idle.tap("Play bots")
        idle.wait_for_turn()
        assert idle.page.evaluate("window.upgraded")
        for each in (ann, idle):
            each.page.close()
            each.errors.clear()  # of the connections that failed meanwhile
