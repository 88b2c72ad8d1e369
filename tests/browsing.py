"""A person at a real browser."""

import json
import re

from playwright.sync_api import expect
from serving import PATIENCE

PHONE = (360, 640)
DESKTOP = (1440, 900)


class Visit:
    def __init__(self, browser, url, place, token=None, size=PHONE, **options):
        context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            **{"reduced_motion": "reduce", "ignore_https_errors": True} | options,
        )
        context.set_default_timeout(PATIENCE * 1000)
        remembered = {"pace": 0, "level": "easy"} | ({"tokens": {place: token}} if token else {})
        context.add_init_script(
            f"""for (const [key, value] of Object.entries({json.dumps(remembered)}))
                  if (location.host) localStorage[`goingup.${{key}}`] ??= JSON.stringify(value)"""
        )
        self.errors = []
        self.page = context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.page.on("dialog", lambda question: question.accept())
        self.page.goto(url + (f"#{place}" if place else ""))

    def button(self, name, within=None):
        pattern = re.compile(rf"^{re.escape(name)}(\W|$)")
        return (within or self.page).get_by_role("button", name=pattern).first

    def tap(self, *names):
        for name in names:
            dialog = self.page.locator("dialog[open]")
            self.button(name, dialog if dialog.count() else None).click()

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
        return self.page.get_by_role("region", name=title, exact=True)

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
            if "first card must be" in problem.inner_text():  # lit only as part of a set
                press(lit.nth(index))
        expect(confirm).to_be_enabled()
        self.moving(lambda: press(confirm))
