"""A person at a real browser."""

import json
import os
import re
import shutil

from playwright.sync_api import expect
from serving import PATIENCE

from goingup.formats.games import GAMES

GAME_TITLES = [game.title for game in GAMES.values()]
PHONE = (360, 640)
DESKTOP = (1440, 900)
# A script is no impatient finger, and need not wait for each new control to settle.
NO_WAITING = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("[data-settling] { pointer-events: auto !important }");
  document.adoptedStyleSheets = [sheet];
}"""

# Whatever the page does in its spare time would otherwise begin at any moment of a test.
NEVER_IDLE = "window.requestIdleCallback = () => {}"


# A made-up name for loopback, since browsers let localhost do what phones on Wi-Fi may not.
FLAGS = ["--host-resolver-rules=MAP lift.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.*"]
FLAGS += ["--no-proxy-server", "--disable-background-networking", "--disable-gpu"]


def find_chromium(whole=False):
    # The first is the same engine without a window's trimmings, and opens a page far sooner.
    names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome"]
    found = filter(None, map(shutil.which, names[1:] if whole else names))
    return os.environ.get("GOINGUP_CHROMIUM") or next(found, None)


class Visit:
    def __init__(
        self, browser, url, place, token=None, size=PHONE, guarded=False, idle=False, **options
    ):
        context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            **{"reduced_motion": "reduce", "ignore_https_errors": True} | options,
        )
        context.set_default_timeout(PATIENCE * 1000)
        # A pass that made itself would race with the tests that tap Pass.
        remembered = {"pace": 0, "level": "easy", "automaticPass": False}
        remembered |= {"tokens": {place: token}} if token else {}
        context.add_init_script(
            f"""for (const [key, value] of Object.entries({json.dumps(remembered)}))
                  if (location.host) localStorage[`goingup.${{key}}`] ??= JSON.stringify(value)"""
        )
        if not guarded:
            context.add_init_script(NO_WAITING)
        if not idle:
            context.add_init_script(NEVER_IDLE)
        self.errors = []
        self.page = context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.page.goto(url + (f"#{place}" if place else ""))

    def button(self, name, within=None):
        pattern = re.compile(rf"^{re.escape(name)}(\W|$)")
        return (within or self.page).get_by_role("button", name=pattern).first

    def tap(self, *names):
        # One locator, so that it follows a dialog which opens or closes while the tap waits.
        foremost = self.page.locator("body, dialog[open]").last
        for name in names:
            self.button(name, foremost).click()

    def tap_twice(self, control, gap):
        """With a finger, in one place, whatever is there by the second time."""
        expect(self.page.locator("[data-settling]")).to_have_count(0)
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        # The page's clock stands still, so that a busy machine cannot stretch the gap.
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 2)
        self.page.touchscreen.tap(*spot)
        for _ in range(4):
            self.page.wait_for_timeout(gap / 4)
            self.page.clock.run_for(gap // 4)
        self.page.touchscreen.tap(*spot)
        self.page.clock.resume()
        expect(self.page.locator("[data-settling]")).to_have_count(0)

    def choose(self, *cards):
        for card in cards:
            self.page.locator(f'.hand [data-card="{card}"][aria-pressed=false]').first.click()

    def play(self, *cards, verb="Play"):
        self.choose(*cards)
        self.moving(lambda: self.tap(verb))

    def version(self):
        return self.page.locator("main[data-version]").get_attribute("data-version")

    def moving(self, action):
        before = self.version()
        action()
        expect(self.page.locator("main[data-version]")).not_to_have_attribute(
            "data-version", before
        )

    def sees(self, text):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()

    def hand(self):
        return self.page.locator(".hand button").evaluate_all("all => all.map(b => b.dataset.card)")

    def tile(self, title):
        """Return a section by its title. From the start page, a game's is found in free play."""
        if title in GAME_TITLES:
            self.free_play()
        return self.page.get_by_role("region", name=title, exact=True)

    def free_play(self):
        """Go on to the three games' tiles, if this is the start page."""
        if not self.page.evaluate("location.hash"):
            self.page.locator('a[href="#play"]').click()
        return self

    def wait_for_turn(self):
        """False once the game is over."""
        self.page.locator(".turn-area.yours, .result").wait_for()
        return not self.page.locator(".result").count()

    def take_a_turn(self, press=lambda locator: locator.click()):
        """As a newcomer would: pick lit cards until Play lights up, or else pass."""
        lit, problem = self.page.locator(".hand .playable"), self.page.locator(".feedback.problem")
        ready = self.page.locator(".actions .primary[aria-disabled=false]")
        confirm = self.page.locator(".actions .pass")
        for index in range(lit.count()):
            press(lit.nth(index))
            ready.or_(problem).first.wait_for()
            if ready.count():
                confirm = ready.first
                break
        expect(confirm).to_be_enabled()
        self.moving(lambda: press(confirm))


class Line:
    """Stands between a page and its sockets, and can make the open ones go silently dead."""

    def __init__(self, me):
        self.opened = self.deaf_below = self.mute_below = 0
        me.page.route_web_socket("**/socket*", self.connect)
        me.page.clock.install()
        me.page.reload()

    def connect(self, page):
        number, self.opened = self.opened, self.opened + 1
        server = page.connect_to_server()
        server.on_message(lambda text: number >= self.deaf_below and page.send(text))
        page.on_message(lambda text: number >= self.mute_below and server.send(text))
