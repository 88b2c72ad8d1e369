"""How long a player waits, at the real page's default settings: python3 run.py bench waiting

A script taps Play bots on a phone-sized screen, and plays with touch events as the easy bot would,
except that it uses no powers and never hurries the bots. Waiting is all the time from the deal to
the result in which the page wants nothing of it, and includes the beat before an automatic pass.
The deals and the bots are seeded, so every run plays the same games.
"""

import argparse
import asyncio
import os
import random
import statistics
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

import psutil
from playwright.async_api import Browser, Page, async_playwright

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from browsing import FLAGS, PHONE, find_chromium
from helpers import DUEL
from serving import Client, Server
from touching import centre, touch_events

from goingup import Move, bots
from goingup.formats.games import GAMES
from goingup.table.frames.sent_views import ReceivedViews

SEEDED = "import _seeded_games; _seeded_games.install()"
WANTED = ".turn-area.yours:not(:has(.passing))"
STOPWATCH = f"""
window.waited = 0;
let since = null;
new MutationObserver(() => {{
  const now = performance.now();
  if (since !== null) waited += now - since;
  const waiting = document.querySelector(".game") && !document.querySelector("{WANTED}, .result");
  since = waiting ? now : null;
}}).observe(document, {{ subtree: true, childList: true, attributeFilter: ["class"] }});
"""
PATIENCE_MS = 120_000


@dataclass
class Played:
    waiting: float = 0
    moves: int = 0
    turns: int = 0  # those that the player had to make by hand
    one_card_gestures: list[int] = field(default_factory=list)


def choose(client: Client, views: ReceivedViews) -> Move:
    view = None
    while view is None:
        view = views.read(client.do("view", since=views.since))
    move = bots.get("greedy")(view, random.Random(0))
    plain = ("play", "pass", "give")
    return move if move.verb in plain else next(m for m in view.legal_moves if m.verb in plain)


async def flick(page: Page, card: str) -> bool:
    """Flick a card to the pile. Return False, with nothing done, if the card does not lift."""
    button = page.locator(f'.hand [data-card="{card}"]').first
    await button.tap(trial=True)  # waits until it can be touched
    pile = page.locator('[data-spot="pile"]')
    start, end = [centre(await each.bounding_box()) for each in (button, pile)]
    *moves, release = touch_events(start, end, seconds=0.15, rest=0)
    finger = await page.context.new_cdp_session(page)
    for event in moves:
        await finger.send("Input.dispatchTouchEvent", event)
    lifted = await page.locator(".dragged-cards").count() > 0
    await finger.send(
        "Input.dispatchTouchEvent", release | {"type": "touchEnd" if lifted else "touchCancel"}
    )
    await finger.detach()
    return lifted


async def make(page: Page, move: Move) -> int:
    """Make a move in the fewest gestures that the page allows, and return their number."""
    cards = [str(card) for card in move.cards]
    if not cards:
        await page.locator(".actions .pass").tap()
        return 1
    if move.verb == "give":
        await page.wait_for_timeout(400)  # the page ignores a gift that is made sooner
    if len(cards) == 1 and await flick(page, cards[0]):
        return 1
    for card in cards:
        await page.locator(f'.hand [data-card="{card}"][aria-pressed=false]').first.tap()
    await page.locator(".actions .primary[aria-disabled=false]").first.tap()
    return len(cards) + 1


async def play(browser: Browser, server: Server, game: str) -> Played:
    size = {"width": PHONE[0], "height": PHONE[1]}
    async with await browser.new_context(viewport=size, has_touch=True, locale="en") as context:
        context.set_default_timeout(PATIENCE_MS)
        await context.add_init_script(STOPWATCH)
        page = await context.new_page()
        await page.goto(f"{server.url}#play")
        tile = page.get_by_role("region", name=GAMES[game].title, exact=True)
        await tile.get_by_role("button", name="Play bots").first.tap()
        await page.locator(".hand").wait_for()
        ((code, token),) = (
            await page.evaluate("JSON.parse(localStorage['goingup.tokens'])")
        ).items()
        client = await asyncio.to_thread(server.client, code, token)
        played, views = Played(), ReceivedViews()
        while True:
            await page.wait_for_selector(f"{WANTED}, .result")
            if await page.locator(".result").count():
                break
            version = await page.locator("main").get_attribute("data-version")
            move = await asyncio.to_thread(choose, client, views)
            gestures = await make(page, move)
            await page.wait_for_selector(f'main:not([data-version="{version}"])')
            played.turns += 1
            if len(move.cards) == 1:
                played.one_card_gestures.append(gestures)
        played.waiting, played.moves = await page.evaluate("waited") / 1000, len(server.moves(code))
        await asyncio.to_thread(client.close)
        return played


async def play_all(server: Server, count: int, at_once: int) -> dict[str, list[Played]]:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
        room = asyncio.Semaphore(at_once)

        async def in_turn(game: str) -> Played:
            async with room:
                return await play(browser, server, game)

        games = (asyncio.gather(*(in_turn(game) for _ in range(count))) for game in GAMES)
        return dict(zip(GAMES, await asyncio.gather(*games), strict=True))


def warm_up(server: Server) -> None:
    """Have a bot move, so that its process is running, as on a server that is in use."""
    code, (token, _) = server.rig(DUEL, "Ann", None)
    client = server.client(code, token)
    client.move("6S")
    client.wait(lambda: len(server.moves(code)) > 1)
    client.close()


def measure(count: int, at_once: int) -> None:
    os.environ["PYTHONPATH"] = str(Path(__file__).parent)  # for the server to find _seeded_games
    with (
        tempfile.TemporaryDirectory() as scratch,
        Server(Path(scratch) / "data", before=SEEDED) as server,
    ):
        warm_up(server)
        psutil.cpu_percent()
        results = asyncio.run(play_all(server, count, at_once))
        busy = psutil.cpu_percent()
        server.kill_workers()
    print(f"The mean of {count} games of each:")
    for game, games in results.items():
        waiting = statistics.mean(each.waiting for each in games)
        gestures = [number for each in games for number in each.one_card_gestures]
        print(
            f"  {GAMES[game].title:17} {waiting:5.1f} s of waiting,"
            f" {statistics.mean(each.moves for each in games):5.1f} moves,"
            f" {statistics.mean(each.turns for each in games):4.1f} turns by hand,"
            f" {sum(gestures)} gestures in all for {len(gestures)} turns of one card"
        )
    print(f"  The processors were {busy:.0f}% busy. Near 100%, that adds to the waiting.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10, help="of each game")
    parser.add_argument("--at-once", type=int, default=4, help="games played side by side")
    wanted = parser.parse_args()
    measure(wanted.games, wanted.at_once)
