"""Every iPhone's browser is WebKit, so one whole game is played in it."""

from contextlib import suppress

import pytest
from selenium.common.exceptions import WebDriverException
from serving import PATIENCE, until
from webkit import webkit

# What a newcomer would tap next, if anything: lit cards until Play lights up, or else Pass.
NEXT = """
  const find = (css) => document.querySelector(css);
  if (find("[data-settling]")) return null;
  const chosen = find(".hand [aria-pressed=true]");
  if (!find(".turn-area.yours")) return find(".result a.button");
  if (chosen && !find(".feedback.problem")) return find(".actions .primary[aria-disabled=false]");
  return find(".hand .playable[aria-pressed=false]") ?? find(".actions .pass");
"""


@pytest.mark.slow
def test_a_whole_game_and_its_review_in_webkit(server, tmp_path):
    code, token = server.new_table("buttons", bots=["easy"], deal=True, options={"turn_limit": 30})
    with webkit(tmp_path) as browser:

        def reviewed():
            # The page may move on between the look and the tap.
            with suppress(WebDriverException):
                if control := browser.execute_script(NEXT):
                    control.click()
            return browser.find_elements("css selector", ".chart circle")

        browser.get(f"{server.url}icon.svg")
        browser.execute_script("localStorage['goingup.automaticPass'] = 'false'")
        browser.get(f"{server.url}#seat/{code}/{token}")
        until(reviewed, 3 * PATIENCE)
        assert server.http(f"api/tables/{code}/games/1")[0] == 200
