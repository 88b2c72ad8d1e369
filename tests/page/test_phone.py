"""What a phone does to a page: a network that hangs, Back, sleep, a notch and the home screen."""

import json

import pytest
from helpers import LAST_CARD
from playwright.sync_api import expect

# Counts the locks that are held. Like a browser, `dropLocks` takes them all away.
WAKE_LOCKS = """
  const locks = [];
  window.locksHeld = () => locks.filter((lock) => !lock.released).length;
  window.dropLocks = () => locks.forEach((lock) => lock.release());
  WakeLock.prototype.request = async () => {
    const lock = { released: false, release: () => (lock.released = true) };
    locks.push(lock);
    return lock;
  };
"""
HOME_SCREEN_APP = """
  navigator.standalone = true;
  navigator.canShare = () => true;
  navigator.share = async ({ files: [file] }) => {
    window.shared = { name: file.name, text: await file.text() };
  };
"""
# The controls that reach into the insets, other than by scrolling past the bottom one.
UNDER_THE_NOTCH = """({left, right, bottom}) => {
  const within = [...document.querySelectorAll("body, dialog[open]")].at(-1);
  const scrolls = (control) => !control.closest(".deal-bar, .dialog-foot, .actions, .stepper");
  return [...within.querySelectorAll("a, button, select, input")].filter((control) => {
    const box = control.getBoundingClientRect();
    const low = box.bottom > innerHeight - bottom && !scrolls(control);
    return box.width > 1 && (box.left < left || box.right > innerWidth - right || low);
  }).map((control) => control.ariaLabel ?? control.textContent);
}"""


@pytest.mark.slow
def test_a_server_that_hangs_shows_a_sign_can_be_given_up_and_runs_out_of_time(visit, server):
    me = visit().free_play()
    me.sees("Play bots")
    page, held = me.page, []
    page.clock.install()
    page.route("**/api/tables*", lambda route: held.append(route))
    wait = page.get_by_role("dialog", name="One moment")
    me.tap("Play bots")
    expect(wait.get_by_role("progressbar")).to_be_visible()
    page.mouse.click(5, 100)  # an impatient tap gives nothing up
    page.clock.run_for(15_000)
    me.sees("The server cannot be reached")
    expect(page.locator("dialog, .activity-bar")).to_have_count(0)

    me.tap("Play bots")
    me.button("Close", wait).click()
    me.tap("Rules")
    page.unroute_all()
    me.tap("Close", "Play bots")
    me.wait_for_turn()

    page.route_web_socket("**/socket*", lambda socket: None)
    page.reload()
    me.sees("One moment")
    page.clock.run_for(9000)
    me.sees("The server cannot be reached")
    page.context.set_offline(True)
    page.get_by_role("link", name="To the start page").click()
    me.sees("Three card games")
    page.close()
    me.errors[:] = [error for error in me.errors if "ERR_INTERNET_DISCONNECTED" not in error]


def test_a_lesson_that_comes_late_pulls_nobody_out_and_a_cut_script_is_fetched_again(visit):
    me = visit()
    page, held = me.page, []
    page.route("**/screens/table/screen.js", lambda route: route.abort())
    with page.expect_event("requestfailed"):
        me.free_play().tap("Rules", "Close")
    page.unroute_all()
    me.tap("Play bots")
    me.wait_for_turn()

    page.get_by_role("link", name="Start page").click()
    me.free_play()
    page.route("**/api/tables*", lambda route: held.append(route))
    with page.expect_request("**/api/tables*"):
        page.get_by_text("Learn in one hand").first.click()
    with page.expect_event("requestfailed", lambda request: "api/tables" in request.url):
        page.go_back()
    me.errors[:] = [error for error in me.errors if "ERR_FAILED" not in error]


def test_back_closes_one_sheet_at_a_time_and_then_leaves_the_table(visit):
    me = visit().free_play()
    page, sheets = me.page, me.page.locator("dialog[open]")
    me.tap("Play bots")
    me.wait_for_turn()
    table = page.url
    me.tap("This table", "Give up")
    for left in (1, 0):
        page.evaluate("history.back()")
        expect(sheets).to_have_count(left)
        assert page.url == table
    for element in ("html", "body"):
        expect(page.locator(element)).to_have_css("overscroll-behavior-y", "none")

    # Sheets that were closed by hand cost no extra Back.
    me.tap("Log", "Close", "Rules", "Close")
    page.evaluate("history.back()")
    me.sees("Free play")


def test_the_screen_stays_awake_only_in_a_game_and_on_a_television(visit, server):
    code, tokens = server.rig(LAST_CARD, "Ann", "Bo", "Cy")
    ann = visit("", url=server.url + "healthz")
    page = ann.page
    page.add_init_script(WAKE_LOCKS)

    def holds(count):
        page.wait_for_function("(count) => locksHeld() === count", arg=count)

    page.goto(f"{server.url}#seat/{code}/{tokens[0]}")
    holds(1)
    page.evaluate("dropLocks(), dispatchEvent(new Event('visibilitychange'))")
    holds(1)
    page.get_by_role("link", name="Start page").click()
    holds(0)
    page.go_back()
    holds(1)
    ann.play("6S")
    holds(0)
    ann.tap("Change seats or rules")
    ann.sees("Deal the cards")
    holds(0)
    page.goto(f"{server.url}#watch/{code}")
    holds(1)


def test_no_control_lies_under_the_notch_or_the_home_indicator(visit, server):
    me = visit(size=(844, 390))
    insets = {"left": 47, "right": 47, "bottom": 21}
    session = me.page.context.new_cdp_session(me.page)
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    covered = {}

    def look(screen, text):
        me.sees(text)
        if found := me.page.evaluate(UNDER_THE_NOTCH, insets):
            covered[screen] = found

    look("start", "Puzzle of the day")
    me.free_play()
    look("free play", "Play bots")
    me.tap("3 bots")
    look("sheet", "Opponents")
    code, tokens = server.rig(LAST_CARD, "Ann", "Bo", "Cy")
    me.page.goto(f"{server.url}#{code}")
    look("join", "Just watch")
    me.page.goto(f"{server.url}#seat/{code}/{tokens[0]}")
    look("game", "Play a black card")
    me.play("6S")
    me.page.get_by_text("Replay and review").click()
    look("replay", "Move 1 of 1")
    me.page.go_back()
    me.tap("Change seats or rules")
    look("lobby", "Deal the cards")
    me.page.goto(f"{server.url}#progress")
    look("progress", "My progress")
    assert covered == {}


def test_the_plain_page_is_an_app_whose_files_go_to_the_share_sheet(visit, server):
    code, tokens = server.rig(LAST_CARD, "Ann", "Bo", "Cy")
    ann = visit(code, tokens[0], has_touch=True)
    page = ann.page
    manifest = server.http(page.locator("link[rel=manifest]").get_attribute("href"))[1]
    icons = [icon["src"] for icon in json.loads(manifest)["icons"]]
    for icon in {*icons, page.locator("link[rel=apple-touch-icon]").get_attribute("href")}:
        assert server.http(icon)[1].startswith(b"\x89PNG")

    page.add_init_script(HOME_SCREEN_APP)
    page.reload()
    ann.play("6S")
    page.get_by_text("Replay and review").click()
    ann.tap("Share", "Download the record")
    shared = page.wait_for_function("() => window.shared").json_value()
    assert shared == {"name": "goingup-game.json", "text": server.record(code, 1).decode()}
