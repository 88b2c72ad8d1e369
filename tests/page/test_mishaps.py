"""What goes wrong at other tables, seen from the page. test_protocol.py has the rest."""

import os
import re
import shutil
import socket
import subprocess
import time
from urllib.parse import quote

import pytest
from browsing import Line
from helpers import DUEL, RICH, ROOT, finished, position
from playwright.sync_api import expect
from serving import Server, until

from goingup import Game


def test_a_phone_that_slept_ten_minutes_is_current_within_two_seconds(visit, server):
    code, tokens = server.rig(DUEL | {"to_move": 1, "pile": ["5S"]}, "Ann", "Bo")
    ann = visit(code, tokens[0])
    line = Line(ann)
    ann.sees("Waiting for Bo")
    line.deaf_below = line.mute_below = line.opened
    ann.page.clock.pause_at(time.time() + 3)
    server.client(code, tokens[1]).move("7H")
    ann.page.clock.fast_forward("10:00")
    ann.page.clock.run_for(1500)  # and no more: the page's clock stands still from here
    ann.sees("Play a black card higher than 7")
    ann.page.clock.resume()
    ann.page.reload()
    ann.tap("Log")
    expect(ann.page.locator("dialog .log")).to_contain_text("Bo played 7♡")
    assert ann.hand() == ["6S", "9D", "KC"]


def test_flip_tapped_twice_or_sent_again_after_a_drop_happens_once(visit, server):
    code, tokens = server.rig(RICH, "Ann", "Bo", "Cy")
    ann = visit(code, tokens[0])
    line = Line(ann)
    ann.tap("Powers")
    ann.moving(lambda: ann.button("Flip").dblclick())
    ann.tap("Powers")
    assert server.moves(code) == ["flip"]
    line.deaf_below = line.opened
    ann.tap("Flip")
    until(lambda: ann.page.wait_for_timeout(20) or len(server.moves(code)) == 2)
    ann.moving(lambda: ann.page.clock.run_for(10_000))
    ann.tap("Powers")
    ann.sees("4 direction cards")
    assert server.moves(code) == ["flip", "flip"]


def test_a_join_whose_reply_is_lost_takes_one_seat_even_if_the_cards_are_dealt(visit, server):
    code, token = server.new_table()
    ann, bo = server.client(code, token), visit(code)
    line = Line(bo)
    bo.page.get_by_label("Your name").fill("Bo")
    line.deaf_below = line.opened
    bo.tap("Join the table")
    until(lambda: bo.page.wait_for_timeout(20) or len(ann.sync().table["players"]) == 2)
    ann.do("deal")
    bo.page.clock.run_for(10_000)
    expect(bo.page.locator(".hand button")).to_have_count(7)
    bo.page.reload()
    expect(bo.page.locator(".hand button")).to_have_count(7)
    assert [player["name"] for player in ann.sync().table["players"]] == ["Ann", "Bo"]


def test_closing_one_of_two_tabs_leaves_the_player_present(visit, server):
    code, tokens = server.rig(DUEL, "Ann", "Bo")
    ann, bo = visit(code, tokens[0]), server.client(code, tokens[1])
    second = ann.page.context.new_page()
    second.goto(ann.page.url)
    expect(second.locator(".hand button")).to_have_count(3)
    ann.play("6S")
    expect(second.locator(".hand button")).to_have_count(2)
    bo.sync()
    second.close()
    assert [player["away"] for player in bo.receive()["players"]] == [False, False]


def test_two_tabs_on_the_join_screen_share_one_seat_and_can_leave_it(visit, server):
    code, _ = server.new_table()
    bo = visit(code)
    second = bo.page.context.new_page()
    second.goto(bo.page.url)
    second.get_by_label("Your name").wait_for()
    bo.page.get_by_label("Your name").fill("Bo")
    bo.tap("Join the table")
    expect(second.locator(".players .name")).to_have_text(["Ann", "Bo"])
    bo.tap("Leave the table", "Leave")
    expect(second.get_by_text("You have left this table")).to_be_visible()


def test_one_tab_too_many_replaces_the_oldest_for_good(visit, tmp_path):
    with Server(tmp_path / "data", tabs=1) as server:
        code, tokens = server.rig(DUEL, "Ann", "Bo")
        old = visit(code, tokens[0], url=server.url)
        line = Line(old)
        old.sees("Play a black card")
        new = server.client(code, tokens[0])
        old.sees("too many tabs")
        old.page.clock.run_for(20_000)
        new.move("6S")
        assert line.opened == 1


@pytest.mark.slow
def test_a_seat_and_a_request_for_one_outlast_a_start_on_the_wrong_folder(visit, tmp_path):
    with Server(tmp_path / "data") as server:
        code, tokens = server.rig(DUEL, "Ann", "Bo")
        ann, bo = visit(code, tokens[0], url=server.url), visit(code, url=server.url)
        bo.tap("Bo")
        ann.sees("Someone asks for a seat")
        bo.page.context.set_offline(True)
        server.kill()
        with Server(tmp_path / "other", port=server.port):
            ann.sees("no table with that code")
            with ann.page.expect_response("**/api/my-tables*"):
                ann.page.goto(server.url)
        server.start()
        bo.page.context.set_offline(False)
        ann.page.reload()
        ann.page.get_by_text("Resume").click()
        ann.tap("Answer", "Give them the seat")
        bo.sees("You get the seat of Bo at the next deal")
        for phone in (ann, bo):
            phone.page.close()
            phone.errors[:] = [e for e in phone.errors if not re.search("WebSocket|404|net::", e)]


def test_a_bot_covers_for_someone_who_may_not_pass_and_they_take_the_seat_back(visit, server):
    code, tokens = server.rig(DUEL, "Ann", "Bo")
    ann = visit(code, tokens[0])
    ann.play("6S")
    ann.tap("Let a bot cover")
    ann.sees("The bot playing for Bo played")
    bo = visit(code, tokens[1])
    bo.tap("Take my seat back")
    expect(bo.page.locator(".hand button")).to_have_count(2)
    ann.play("KC")
    bo.sees("so pass")


@pytest.mark.slow
def test_after_a_kill_just_after_scatter_phones_rejoin_and_bots_move_on(visit, tmp_path):
    with Server(tmp_path / "data") as server:
        code, tokens = server.rig(RICH, "Ann", None, "Cy")
        ann, cy = (visit(code, token, url=server.url) for token in (tokens[0], tokens[2]))
        ann.tap("Powers", "Scatter")
        expect(cy.page.locator(".hand button")).to_have_count(3)
        hand = cy.hand()
        server.kill()
        ann.sees("Reconnecting")
        server.start()
        for phone in (ann, cy):
            expect(phone.page.get_by_text("Reconnecting")).to_be_hidden()
            phone.errors[:] = [error for error in phone.errors if "WebSocket" not in error]
        assert cy.hand() == hand
        expect(ann.page.get_by_role("img", name="1 direction card")).to_be_visible()
        ann.play("R2")
        cy.sees("Bellhop played")
        for phone in (ann, cy):
            phone.page.close()


@pytest.mark.slow
def test_a_review_whose_worker_keeps_dying_says_so_and_can_be_tried_again(visit, tmp_path):
    with Server(tmp_path / "data") as server:
        me = visit(url=server.url)
        (record := tmp_path / "game.json").write_text(
            finished(Game("elevator", 2, seed=1)).record()
        )
        me.page.get_by_label("Open a record").set_input_files(record)
        me.page.locator(".chart circle").first.wait_for()
        stopped = me.page.get_by_text("The review stopped. The server's workers keep stopping.")
        until(lambda: (server.kill_workers(), stopped.count())[1])
        me.tap("Review again")
        me.page.locator(".chart circle").first.wait_for()
        me.page.close()
        assert server.log.read_text() == ""


def test_names_are_shown_as_text_and_can_be_told_apart(visit, server):
    names = ["<img src=x onerror=f()>", "مريم 🎉", "مريم 🎉"]
    code, tokens = server.rig(position("elevator", "2C|3C|4C|6C", "5H", to_move=1), "Ann", *names)
    ann = visit(code, tokens[0])
    expect(ann.page.locator(".seat .name")).to_have_text(["You", *names[:2], f"{names[2]} 2"])
    ann.sees(f"Waiting for {names[0]}")
    assert ann.page.locator("img").count() == 0


@pytest.mark.slow
def test_the_proxy_recipe_in_the_docs_serves_cards_over_tls_through_a_long_turn(visit, tmp_path):
    if not (shutil.which("nginx") and shutil.which("openssl")):
        pytest.skip("The proxy test needs nginx and openssl on PATH.")
    # By default the turn and nginx's patience are both cut short, the turn still the longer.
    turn = int(os.environ.get("GOINGUP_TEST_TURN_SECONDS", "16"))
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    url = f"https://lift.test:{port}/cards/"
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=lift.test"
    subprocess.run(certify.split(), cwd=tmp_path, check=True, capture_output=True)
    recipe = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text("utf-8"), re.S)[
        1
    ]
    with Server(tmp_path / "data", "--public-url", url) as server:
        assert url in server.greeting
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        (tmp_path / "nginx.conf").write_text(
            f"""daemon off; master_process off; pid pid; events {{}}
            http {{ access_log off; {"".join(f"{kind}_temp_path {kind};" for kind in kinds)}
              server {{ listen 127.0.0.1:{port} ssl; ssl_certificate cert; ssl_certificate_key key;
                proxy_read_timeout {min(turn - 2, 60)}s;
                {recipe.replace("8011", str(server.port))} }} }}"""
        )
        with subprocess.Popen(["nginx", "-p", tmp_path, "-c", "nginx.conf", "-e", "log"]) as nginx:
            try:
                until(lambda: (tmp_path / "pid").exists())
                code, tokens = server.rig(DUEL, "Ann", "Bo")
                ann = visit(code, tokens[0], url=url.rstrip("/"))
                ann.tap("This table")
                sockets = []
                ann.page.on("websocket", sockets.append)
                ann.page.get_by_text("Invite someone").click()
                expect(ann.page.get_by_label("Link to this table")).to_have_value(f"{url}#{code}")
                qr = ann.page.get_by_alt_text("QR code")
                assert qr.get_attribute("src").endswith(quote(f"{url}#{code}", safe=""))
                qr.evaluate("image => image.decode()")
                ann.tap("Close")
                ann.page.wait_for_timeout(turn * 1000)
                ann.play("6S")
                assert sockets == []
                ann.page.close()
            finally:
                nginx.terminate()
