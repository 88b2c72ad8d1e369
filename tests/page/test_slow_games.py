"""Coming back to a table, being told of a turn, and arriving by a friend's link."""

import json

import pytest
from browsing import FLAGS, Visit, find_chromium
from helpers import DUEL, position
from playwright.sync_api import expect
from serving import Server, until

DAY = 86_400
TRIO = position("elevator", "6S 9D KC|7H 8H 2C|8S JS 3D", "5H", stock="3C 4C 5C 6C")
SHOW = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""
# The browser's own subscribing would ask its maker's service, so the stand-in takes its place.
SUBSCRIBE = """({ endpoint, ...keys }) => {
  const made = { options: {}, toJSON: () => ({ endpoint, keys }) };
  PushManager.prototype.getSubscription = async () => made;
  PushManager.prototype.subscribe = async ({ applicationServerKey }) =>
    ((window.keyLength = applicationServerKey.length), made);
}"""


def moves(server, code, *made):
    for token, move in made:
        server.client(code, token).move(move)


def test_the_start_page_leads_with_your_turns_the_most_urgent_first(visit, server):
    held = {}
    for other, clock, seat in (("Bo", 0, 0), ("Cy", DAY, 0), ("Di", 3600, 0), ("Ed", DAY, 1)):
        code, tokens = server.rig(DUEL, *("Ann", other)[:: 1 - 2 * seat], clock=clock)
        server.client(code, tokens[0]).do("settings", hints=False)
        held[code] = tokens[seat]
    solo, (token, _) = server.rig(DUEL, "Ann", None)
    ann = visit(size=(320, 568))
    ann.page.evaluate(
        "held => localStorage['goingup.tokens'] = held", json.dumps(held | {solo: token})
    )
    ann.page.reload()
    yours, others = (
        ann.tile(title).locator("small") for title in ("Your turn", "Unfinished games")
    )
    expect(yours).to_contain_text(["Di · Time left: 1 h", "Cy · Time left: 24 h", "You, Bo"])
    waiting = ann.tile("A game is waiting for you")
    expect(waiting).to_contain_text("Elevator · Di")
    expect(waiting.get_by_role("link")).to_be_in_viewport(ratio=1)
    expect(yours.first).to_be_in_viewport(ratio=1)
    expect(others).to_contain_text(["You, ", "Ed, You · Waiting for Ed."])
    moves(server, code, (tokens[0], "6S"))
    ann.page.evaluate(SHOW, False)
    expect(yours).to_have_count(4)


def test_whoever_comes_back_sees_what_happened_since_their_own_last_move(visit, server):
    code, (ann, bo, cy) = server.rig(TRIO, "Ann", "Bo", "Cy", clock=3 * DAY)
    moves(server, code, (ann, "6S"), (bo, "7H"), (cy, "8S"))
    me = visit(code, ann, size=(320, 568))
    missed = me.page.get_by_role("dialog", name="Since your last move").locator("li")
    expect(missed).to_contain_text(["Bo play", "Cy play"])
    expect(missed).to_have_count(2)
    me.tap("Take my turn")
    expect(me.page.get_by_role("timer")).to_have_text("3 days")
    me.play("9D")
    expect(me.button("Let a bot cover")).to_have_count(0)
    me.page.evaluate(SHOW, True)
    me.moving(lambda: moves(server, code, (bo, "pass")))
    me.moving(lambda: moves(server, code, (cy, "JS")))
    me.page.evaluate(SHOW, False)
    expect(missed).to_contain_text(["Bo pass", "Cy play"])


@pytest.mark.slow
def test_at_a_quick_table_it_is_a_button_and_a_bots_move_is_not_your_own(visit, server):
    code, (ann, bo, cy) = server.rig(TRIO, "Ann", "Bo", "Cy")
    moves(server, code, (ann, "6S"), (bo, "7H"), (cy, "8S"))
    server.client(code, ann).do("cover", player=1, on=True)
    until(lambda: len(server.moves(code)) == 4)
    me = visit(code, ann)
    me.tap("What did I miss?")
    expect(me.page.locator("dialog li")).to_contain_text(["Bo play", "Cy play", "The bot"])


def test_the_join_page_says_what_the_game_is_and_its_lesson_leads_back(visit, server):
    code, _ = server.new_table("elevator-buttons", clock=DAY)
    me = visit(code, size=(320, 568))
    me.sees("beat the suit and add up")
    me.sees("After 1 day, a bot makes your move.")
    expect(me.button("Join the table")).to_be_in_viewport(ratio=1)
    me.page.get_by_role("link", name="Learn in one hand").click()
    me.sees("Tap both Rocks")
    me.page.get_by_role("link", name="Back").click()
    me.sees("Ann's table")


@pytest.mark.slow
def test_a_player_asks_for_alerts_and_the_worker_shows_one_when_they_look_away(browser, tmp_path):
    from pushing import PushService

    if not (path := find_chromium(whole=True)):
        pytest.skip("Notifications need the whole of Chromium, not its headless shell.")
    with (
        browser.browser_type.launch(executable_path=path, args=FLAGS) as whole,
        PushService() as service,
        Server(
            tmp_path / "data", "--push", "a@example.org", "--push-service", service.url
        ) as server,
    ):
        code, (ann, bo) = server.rig(DUEL, "Ann", "Bo", clock=DAY)
        me = Visit(whole, server.url, code, bo, permissions=["notifications"])
        me.sees("Waiting for Ann")
        with me.page.expect_websocket() as opened:
            me.page.reload()
        me.page.evaluate(SUBSCRIBE, service.subscription("bo"))
        me.tap("This table")
        (switch := me.page.get_by_label("Notify me when it is my turn")).check()
        until(lambda: me.page.evaluate("localStorage['goingup.alerts']"))
        assert me.page.evaluate("keyLength") == 65
        with opened.value.expect_event("framereceived"):
            me.page.evaluate(SHOW, True)
        moves(server, code, (ann, "6S"))
        message = service.next_post()["message"]

        tools, found = me.page.context.new_cdp_session(me.page), []
        tools.on(
            "ServiceWorker.workerRegistrationUpdated", lambda e: found.extend(e["registrations"])
        )
        tools.send("ServiceWorker.enable")
        shown = """async () => {
          const worker = await navigator.serviceWorker.getRegistration("alerts/");
          return (await worker.getNotifications()).map(({ title, tag }) => [title, tag]);
        }"""

        def ours():  # the browser has workers of its own
            return [each for each in found if each["scopeURL"].startswith(server.url)]

        def pushed():
            """Chromium can drop a notification that is asked for while it is being shown."""
            tools.send("ServiceWorker.deliverPushMessage", to | {"data": json.dumps(message)})
            me.page.wait_for_timeout(1000)
            return me.page.evaluate(shown)

        until(lambda: me.page.evaluate(shown) == [] and ours())
        to = {"origin": server.url[:-1], "registrationId": ours()[0]["registrationId"]}
        assert until(pushed) == [["Your turn, Bo", code]]
        me.page.evaluate(SHOW, False)
        until(lambda: me.page.evaluate(shown) == [])
        switch.uncheck()
        until(lambda: server.sql("SELECT * FROM subscriptions") == [])
        assert me.errors == []
