"""The start page's lists and My progress, which both come from the stored games."""

import json

from helpers import SAMPLES, position
from playwright.sync_api import expect

DAY = 86_400
DUEL = position("elevator", "6S 9C|7H", "5H")
LAST_CARD = position("elevator", "6S|7H", "5H")


def remembering(me, **values):
    for key, value in values.items():
        me.page.evaluate(f"localStorage['goingup.{key}'] = {json.dumps(json.dumps(value))}")
    me.page.reload()
    return me


def finish(server, code, token, command, **fields):
    """End a game with no page looking."""
    client = server.client(code, token)
    client.do(command, **fields)
    client.wait(lambda: client.game["board"]["places"])
    client.close()


def test_progress_counts_games_that_no_page_saw_and_outlasts_them(visit, server):
    lost, (loser, _) = server.rig(DUEL, "Ann", None)
    finish(server, lost, loser, "move", move="6S")
    covered, (idler, _) = server.rig(LAST_CARD, "Ann", None)
    finish(server, covered, idler, "cover", player=1, on=True)
    me = remembering(visit(), tokens={lost: loser, covered: idler})
    expect(me.page.locator(".history li")).to_have_count(2)  # each once
    me.sees("You won · helped")
    me.page.get_by_text("My progress").click()
    expect(me.page.locator("tbody td")).to_have_text(["1", "0"])
    me.sees("1 helped game is left out")

    server.sql("DELETE FROM tables WHERE code = ?", lost)
    me.page.reload()
    expect(me.page.locator("tbody td")).to_have_text(["1", "0"])
    me.tap("Start afresh", "Never mind", "Start afresh", "Start afresh")
    expect(me.page.locator("tbody td")).to_have_count(0)
    me.page.goto(server.url)
    expect(me.page.locator(".history li")).to_have_count(1)
    expect(me.page.get_by_text("My progress")).to_have_count(0)


def test_puzzles_alone_are_progress_and_an_export_opens_as_a_record_does(visit):
    me = visit(timezone_id="UTC")
    me.page.clock.set_fixed_time("2026-12-31T12:00:00Z")
    remembering(me, puzzles={"abcde": 1}, days={"2026-12-31": {"solved": True}})
    me.sees("There is a new one tomorrow")
    expect(me.page.get_by_text("My progress")).to_be_visible()
    export = json.loads((SAMPLES / "games-1-progress.json").read_text())
    [result] = export["progress"]["results"].values()
    games = ("elevator", "eleventh-floor", "elevator-buttons")
    export["progress"]["results"] = {
        f"BCDFGH/{n}": result | {"game": g} for n, g in enumerate(games)
    }
    text = json.dumps(export).encode()
    for data, said in ((text[:-9], "cut off"), (text, "Your progress was imported")):
        file = {"name": "games.json", "mimeType": "application/json", "buffer": data}
        me.page.get_by_label("Open a record").set_input_files(file)
        me.sees(said)
    me.page.get_by_text("My progress").click()
    me.sees("You have solved today's puzzle")


def test_a_slow_game_that_ended_leads_the_page_and_a_rematch_hides_no_winner(visit, server):
    ended, (bo, first) = server.rig(LAST_CARD, "Bo", "Ann", clock=DAY)
    finish(server, ended, bo, "move", move="6S")
    again, (cy, second) = server.rig(LAST_CARD, "Cy", "Ann", clock=DAY)
    finish(server, again, cy, "move", move="6S")
    server.client(again, cy).do("deal")
    me = remembering(visit(), tokens={ended: first, again: second})
    news = me.tile("While you were away")
    for name in ("Bo", "Cy"):
        expect(news.get_by_role("listitem").filter(has_text=name)).to_be_in_viewport(ratio=1)
    expect(me.page.locator(".history li")).to_have_count(3)
    me.page.goto(f"{server.url}#{again}")
    me.sees("won the last game")
    me.page.goto(f"{server.url}#")
    expect(news.get_by_role("listitem")).to_have_count(1)
    news.get_by_text("Open").click()
    me.sees("Rematch")
    me.page.get_by_role("link", name="Start page").click()
    expect(me.tile("Waiting for a deal").get_by_role("listitem")).to_be_in_viewport(ratio=1)
    expect(me.tile("Earlier games").get_by_role("listitem")).to_have_count(2)
    expect(news).to_have_count(0)


def test_a_servers_tables_leave_my_list_and_the_others_play_on(visit, server):
    over, (ann, bo) = server.rig(LAST_CARD, "Ann", "Bo")
    finish(server, over, ann, "move", move="6S")
    start = position("elevator", "6S 2C|7H 3C|8S 9S", "5H")
    going, (tablet, cy) = server.rig(start, "Ann", "+Kit", "Cy")
    me = remembering(visit(), tokens={over: ann, going: tablet}, seen={over: 1})
    me.sees("Ann, Kit, Cy")
    me.tap("Leave the table", "Leave the table")
    friend = server.client(going, cy)
    friend.wait(lambda: friend.game["controls"])
    assert [player["name"] for player in friend.table["players"]] == ["Cy"]
    for left in (2, 1):
        expect(me.page.locator(".history li")).to_have_count(left)
        me.tap("Remove", "Remove")
    expect(me.page.locator(".history li").or_(me.page.get_by_text("My progress"))).to_have_count(0)

    other = server.client(over, bo)
    assert (len(other.table["players"]), other.game["board"]["places"]) == (2, [1, 2])
    other.do("deal")
    me.page.reload()
    expect(me.page.locator(".history li")).to_have_count(1)
    me.sees("Resume")


def test_with_local_storage_full_a_new_table_has_its_seat_after_a_reload_too(visit):
    me = remembering(visit(), tokens={"BCDFGH": ""})
    me.page.evaluate("""() => {
      for (let size = 1 << 22, key = 0; size; )
        try { localStorage[key++] = "x".repeat(size) } catch { size >>= 1 }
    }""")
    me.free_play().tap("Play bots")
    me.sees("cannot store your seat")
    me.wait_for_turn()
    hand = me.hand()
    me.page.reload()
    me.wait_for_turn()
    assert me.hand() == hand != []
