"""How smoothly each moment is drawn on a slow phone: python3 run.py bench frames [SLOWDOWN]

Chromium shows each moment at 360 by 640, with its processor slowed SLOWDOWN times (4 unless
given). The times are the CPU time of the page's main thread, from a trace. A frame has 16.7 ms.
"""

import json
import statistics
import sys
import tempfile
from bisect import bisect_left
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from browsing import FLAGS, Visit, find_chromium
from scenes import SCENES, open_scene
from serving import Server

CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline"]
CATEGORIES += ["disabled-by-default-devtools.timeline.frame"]
DRAWING = {"UpdateLayoutTree", "Layout", "Paint", "DrawFrame"}
LATE_MS = 25
IDLE_SECONDS = 3
# Asking for every frame makes each one show in the trace. Left alone, the main thread does less.
FOLLOW_FRAMES = """() => void (window.ended = new Promise((resolve) => {
  new MutationObserver(function follow(_, observer) {
    observer?.disconnect();
    console.timeStamp("frame");
    if (document.querySelector(".effects > *")) requestAnimationFrame(() => follow());
    else resolve();
  }).observe(document.querySelector(".effects"), { childList: true });
}))"""

Trace = list[dict[str, Any]]


def traced(browser: Browser, page: Page, action: Callable[[], object]) -> Trace:
    browser.start_tracing(page=page, categories=CATEGORIES)
    action()
    events: Trace = json.loads(browser.stop_tracing())["traceEvents"]
    return events


def frames_of(trace: Trace) -> tuple[list[float], list[float]]:
    """Return the CPU time that led up to each frame, and the time between frames, in ms."""
    calls = [each for each in trace if each["name"] == "TimeStamp"]
    thread = calls[-1]["pid"], calls[-1]["tid"]
    tasks = [e for e in trace if e["name"] == "RunTask" and (e["pid"], e["tid"]) == thread]
    tasks = sorted((each for each in tasks if "tdur" in each), key=lambda each: each["ts"])
    starts = [each["ts"] for each in tasks]
    drawing = sorted({starts[bisect_left(starts, call["ts"] + 1) - 1] for call in calls})
    costs = [0.0] * (len(drawing) + 1)
    for task in tasks:
        costs[bisect_left(drawing, task["ts"])] += task["tdur"] / 1000
    return costs[:-1], [(b - a) / 1000 for a, b in pairwise(drawing[1:])]


def measure(browser: Browser, page: Page, server: Server, name: str) -> None:
    move = open_scene(page, server, name)
    page.keyboard.press("Space")  # which allows sound
    page.wait_for_timeout(500)
    page.evaluate(FOLLOW_FRAMES)
    trace = traced(browser, page, lambda: (move(), page.evaluate("ended")))
    (first, *rest), gaps = frames_of(trace)
    late = sum(gap > LATE_MS for gap in gaps)
    median, most = statistics.median(rest), max(rest)
    print(f"{name:12}{first:10.1f}{median:10.1f}{most:10.1f}{late:8} of {len(gaps)}")


def count_idle_drawing(browser: Browser, page: Page, server: Server) -> int:
    """Return how often a table draws once the faces and the speech of its last move have gone."""
    open_scene(page, server, "swap")()
    page.locator(".speech").wait_for()
    page.locator(".speech").wait_for(state="detached")
    page.wait_for_timeout(500)
    trace = traced(browser, page, lambda: page.wait_for_timeout(IDLE_SECONDS * 1000))
    return sum(each["name"] in DRAWING for each in trace)


def main(slowdown: float = 4) -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder) / "data") as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
        page = Visit(browser, server.url, "", reduced_motion="no-preference").page
        drawn = count_idle_drawing(browser, page, server)
        print(f"An idle table: {drawn} styles, layouts, paints or frames in {IDLE_SECONDS} s")
        session = page.context.new_cdp_session(page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        print(f"Slowed {slowdown:g} times. The first frame includes drawing the move itself.")
        print(f"{'':12}{'first ms':>10}{'median ms':>10}{'most ms':>10}  over {LATE_MS} ms apart")
        for name in SCENES:
            measure(browser, page, server, name)


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))
