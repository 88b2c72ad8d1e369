"""The site's size, start, search and memory in Chromium: python3 run.py bench device [DIR]

DIR is a built site. Without it, one is built first.
"""

import gzip
import json
import statistics
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import psutil
from _timing import announce, report
from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from browsing import find_chromium
from helpers import GAMES
from sites import Device, Host, build, in_worker, play_out

from goingup.cli.site import site_cache
from goingup.device.building.runtime import npm_packages

ROUNDS = 5
PLAYED = 50
BARE = """async () => {
  const script = `import { loadPyodide } from "${location.href}pyodide.mjs";
    await loadPyodide({ indexURL: "${location.href}" }); postMessage(0);`;
  const file = new Blob([script], { type: "text/javascript" });
  const worker = new Worker(URL.createObjectURL(file), { type: "module" });
  const began = performance.now();
  await new Promise((resolve) => (worker.onmessage = resolve));
  worker.terminate();
  return performance.now() - began;
}"""
# The tap comes as soon as there is a button, and the time runs from asking for the page.
FIRST_DEAL = """window.dealt = new Promise((resolve) => {
  let tapped = false;
  new MutationObserver(() => {
    const button = [...document.querySelectorAll("button")].find((each) =>
      each.textContent.trim().startsWith("Play bots"));
    if (button && !tapped) (tapped = true), button.click();
    if (document.querySelector(".hand [data-card]")) resolve(performance.now());
  }).observe(document, { childList: true, subtree: true });
})"""
SEARCH = """
import random, time
from goingup import Game, bots
from goingup.bots.search.limit import SearchLimit
from goingup.bots.search.analysis import Analysis

def rate(name, players):
    game, rng = Game(name, players, seed=1), random.Random(1)
    done = seconds = 0
    while game.to_move is not None and done < 5000:
        view = game.view(game.to_move)
        began = time.perf_counter()
        analysis = Analysis(view, rng, SearchLimit(1000, 0.0))
        if len(analysis.moves) > 1:
            analysis.best(1, 1.0)
            done, seconds = done + analysis.budget.spent, seconds + time.perf_counter() - began
        game.play(bots.get("smart")(view, rng))
    return done / seconds
"""


def size(site: Path) -> None:
    files = [path.read_bytes() for path in site.rglob("*") if path.is_file()]
    packed = sum(len(gzip.compress(file, 6)) for file in files) / 1e6
    print(f"Size: {sum(map(len, files)) / 1e6:.1f} MB, or {packed:.2f} MB in gzip")


def start(context, ours: Host, bare: Host) -> None:
    times: dict[str, list[float]] = {"bare": [], "ours": []}
    for _ in range(ROUNDS + 1):  # the first fills the caches
        with context.new_page() as page:
            page.goto(bare.url)
            times["bare"].append(page.evaluate(BARE) / 1000)
        with context.new_page() as page:
            page.add_init_script(FIRST_DEAL)
            page.goto(f"{ours.url}#play")
            times["ours"].append(page.evaluate("dealt") / 1000)
    alone, dealt = (each[1:] for each in times.values())
    ratio = statistics.median(a / b for a, b in zip(dealt, alone, strict=True))
    print(f"Bare Pyodide starts in {statistics.median(alone):.2f} s")
    print(f"Cached start to first deal: {statistics.median(dealt):.2f} s, {ratio:.2f}x")


def search(page) -> None:
    native: dict[str, object] = {}
    exec(SEARCH, native)
    in_worker(page, SEARCH)
    for call in ("rate('elevator', 4)", "rate('eleventh-floor', 3)"):
        pairs = [(eval(call, native), in_worker(page, call)) for _ in range(ROUNDS)]
        print(f"Search, {call.removeprefix('rate')}")
        report(
            dict(zip(("native", "in the worker"), zip(*pairs, strict=True), strict=True)),
            "simulations/s",
        )


def memory(page, device: Device) -> None:
    for number in range(PLAYED):
        code, token = device.new_table(GAMES[number % 3], bots=["easy", "medium"], deal=True)
        if number % 10 == 0:
            client = device.client(code, token)
            client.wait(lambda client=client: client.game["controls"])
            client.do("hint")
            client.close()
        play_out(device, code, token)
    record = json.dumps(device.http(f"api/tables/{code}/games/1")[1]).encode()
    assert b"mistakes" in device.http("api/review?seat=0", record)[1]
    heaps = [worker.evaluate("python._module.HEAP8.length") / 1e6 for worker in page.workers]
    shown = " + ".join(f"{each:.0f}" for each in heaps)
    print(f"After {PLAYED} games and a review, the workers' memory is {shown} MB")
    tabs = [
        each
        for each in psutil.Process().children(True)
        if "--type=renderer" in " ".join(each.cmdline())
    ]
    whole = max(each.memory_full_info().uss for each in tabs) / 1e6
    print(
        f"  The tab's whole process, with the page and compiled code, has {whole:.0f} MB to itself"
    )


def main(site: Path) -> None:
    size(site)
    with ExitStack() as stack:
        ours, bare = Host(site), Host(npm_packages(site_cache()) / "pyodide")
        stack.callback(ours.stop)
        stack.callback(bare.stop)
        # With a profile on disk, as a phone has.
        context = stack.enter_context(sync_playwright()).chromium.launch_persistent_context(
            stack.enter_context(tempfile.TemporaryDirectory()),
            executable_path=find_chromium(),
            args=["--no-proxy-server", "--disable-gpu"],
            viewport={"width": 360, "height": 640},
            reduced_motion="reduce",
        )
        stack.callback(context.close)
        start(context, ours, bare)
        page = context.new_page()
        page.goto(ours.url)
        memory(page, Device(page))
        search(page)


if __name__ == "__main__":
    announce()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(sys.argv[1] if sys.argv[1:] else scratch)
        if not sys.argv[1:]:
            done = build(folder)
            print(done.stdout + done.stderr, end="")
        if not (folder / "goingup-site.json").exists():
            sys.exit(f"There is no built site in {folder}.")
        main(folder.resolve())
