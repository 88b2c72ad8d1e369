"""The alerts' service worker, in a stand-in for iOS, where a tag replaces no notification."""

import pytest
from helpers import ROOT

WORKER = ROOT / "src/goingup/page/alerts/worker.js"
PUSH = """async ([source, messages, canList]) => {
  const shown = new Set();
  const registration = {
    scope: "https://lift.test/alerts/",
    async showNotification(title, { tag }) {
      const notification = { title, tag, close: () => shown.delete(notification) };
      shown.add(notification);
    },
    async getNotifications({ tag }) {
      if (!canList) throw new Error("no list");
      return [...shown].filter((each) => each.tag === tag);
    },
  };
  const worker = { registration };
  new Function("self", source)(worker);
  for (const message of messages)
    await new Promise((waitUntil) => worker.onpush({ data: { json: () => message }, waitUntil }));
  return [...shown].map(({ title }) => title);
}"""


@pytest.mark.parametrize(
    ("can_list", "left"), [(True, ["other", "new"]), (False, ["old", "other", "new"])]
)
def test_an_alert_is_always_shown_and_closes_only_its_own_tables_last(browser, can_list, left):
    pushed = [("BCDFGH", "old"), ("JKMNPQ", "other"), ("BCDFGH", "new")]
    messages = [{"code": code, "title": title} for code, title in pushed]
    with browser.new_page() as page:
        assert page.evaluate(PUSH, [WORKER.read_text(), messages, can_list]) == left
