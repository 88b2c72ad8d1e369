"""A table on a phone, in Chromium with Mosquitto: python3 run.py bench friends [RUN] [--site DIR]

`speed` puts 100 ms of delay, each way, on every link. `kills` kills the host's page at random.
Everything stays on loopback. `speed` needs nginx. Without a built site, one is built first.
"""

import argparse
import asyncio
import gzip
import random
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil
from _timing import announce
from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from browsing import FLAGS, Visit, find_chromium
from relaying import AUTOPLAY, Broker, answers, free_port, host_with_relays, join, open_table
from serving import until
from sites import build, check_relays

DELAY = 0.1
LONGEST_GAME_MS = 200_000
NGINX = """
daemon off; master_process off; pid {scratch}/nginx.pid; error_log stderr;
events {{}}
http {{
    include /etc/nginx/mime.types;
    access_log off;
    gzip_static on;
    server {{
        listen 127.0.0.1:{port} ssl http2;
        ssl_certificate {scratch}/cert.pem;
        ssl_certificate_key {scratch}/key.pem;
        ssl_protocols TLSv1.3;
        root {site};
    }}
}}
"""
# A guest whose name is typed already taps Join as soon as it is there.
JOIN_AT_ONCE = """
  localStorage["goingup.name"] = JSON.stringify(`Guest ${Math.floor(Math.random() * 1e6)}`);
  window.seated = new Promise((resolve) => {
    let asked;
    new MutationObserver(() => {
      const form = document.querySelector("#name")?.form;
      if (form && !asked) (asked = performance.now()), form.requestSubmit();
      if (asked && document.querySelector(".players")) resolve([asked, performance.now()]);
    }).observe(document, { childList: true, subtree: true });
  });
"""
# Notes when each move is tapped, when each version is shown, and how long a card takes to lift.
STOPWATCH = """() => {
  const seen = (window.seen = { tapped: {}, shown: {}, lifts: [] });
  const version = () => document.querySelector("main[data-version]")?.dataset.version;
  let touched;
  addEventListener("click", ({ target }) => {
    if (target.closest(".actions")) seen.tapped[version()] ??= Date.now();
    else if (target.closest(".hand")) touched = performance.now();
  }, true);
  new MutationObserver((changes) => {
    if (version() && !seen.shown[version()]) {
      seen.shown[version()] = Date.now();
      console.debug(version());
    }
    if (touched && changes.some((change) => change.attributeName === "aria-pressed")) {
      seen.lifts.push(performance.now() - touched);
      touched = null;
    }
  }).observe(document, { childList: true, subtree: true, attributes: true });
}"""
REMATCH = """() => setInterval(() => document.querySelector(".result .primary")?.click(), 200)"""
STORED_VERSION = """async () => {
  const done = (asked) => new Promise((resolve) => (asked.onsuccess = () => resolve(asked.result)));
  const database = await done(indexedDB.open("goingup"));
  const [table] = await done(database.transaction("tables").objectStore("tables").getAll());
  database.close();
  return JSON.parse(table).version;
}"""


class SlowLink:
    """Passes connections on to a port, with DELAY each way, and counts their bytes."""

    def __init__(self, loop: asyncio.AbstractEventLoop, target: int) -> None:
        self.target, self.port, self.bytes = target, free_port(), 0
        listening = asyncio.start_server(self._connect, "127.0.0.1", self.port)
        self._server = asyncio.run_coroutine_threadsafe(listening, loop).result()

    async def _connect(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        await asyncio.sleep(2 * DELAY)  # for TCP's own handshake
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.target)
        await asyncio.gather(self._carry(reader, far_writer), self._carry(far_reader, writer))

    async def _carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        later = asyncio.get_running_loop().call_later
        with suppress(ConnectionError):
            while data := await reader.read(2**16):
                self.bytes += len(data)
                later(DELAY, lambda data=data: writer.is_closing() or writer.write(data))
        later(DELAY, writer.close)


def serve_like_a_static_host(stack: ExitStack, site: Path, scratch: Path) -> int:
    """Serve a site with TLS, HTTP/2 and gzip, as GitHub Pages does. Return the port."""
    check_relays(site)
    for file in list(site.rglob("*")):
        if file.suffix in (".html", ".js", ".css", ".json", ".svg"):
            Path(f"{file}.gz").write_bytes(gzip.compress(file.read_bytes(), compresslevel=6))
    command = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=test"]
    command += ["-keyout", scratch / "key.pem", "-out", scratch / "cert.pem"]
    subprocess.run(command, check=True, capture_output=True)
    configuration, port = scratch / "nginx.conf", free_port()
    configuration.write_text(NGINX.format(scratch=scratch, port=port, site=site))
    nginx = stack.enter_context(subprocess.Popen(["nginx", "-c", configuration]))
    stack.callback(nginx.terminate)
    until(lambda: answers(port))
    return port


def autoplay(page) -> None:
    page.evaluate(STOPWATCH)
    page.evaluate(f"() => {{{AUTOPLAY}}}")


def speed(stack: ExitStack, chromium, site: Path, scratch: Path) -> None:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    broker = Broker(scratch)
    stack.callback(broker.stop)
    relay = SlowLink(loop, broker.port)
    host = host_with_relays(site, scratch / "site", f"ws://127.0.0.1:{relay.port}")
    stack.callback(host.stop)
    download = SlowLink(loop, serve_like_a_static_host(stack, host.folder, scratch))
    browser = chromium.launch(executable_path=find_chromium(), args=FLAGS)
    stack.callback(browser.close)

    ann = Visit(browser, host.url, "")
    link = open_table(ann, title="Elevator")
    link = link.replace(host.url, f"https://127.0.0.1:{download.port}/")
    until(lambda: ann.page.wait_for_timeout(100) or len(ann.page.workers) > 1)
    ann.page.wait_for_timeout(5000)  # until the bots' worker has started too
    pages, arrivals = [ann.page], []
    for _ in range(3):
        page = Visit(browser, "about:blank", "").page
        page.add_init_script(JOIN_AT_ONCE)
        page.goto(link)
        arrivals.append(page.evaluate("seated"))
        pages.append(page)
    asked, seated = (statistics.median(each) / 1000 for each in zip(*arrivals, strict=True))
    print(f"With nothing cached, a link asks for a name in {asked:.2f} s")
    print(f"  and gives a seat in {seated:.2f} s (medians of three guests)")

    ann.tap("Deal the cards")
    for page in pages:
        page.locator(".hand button").first.wait_for()
    print(f"Each guest downloaded {download.bytes / 3000:.0f} KB before their cards showed")
    for page in pages:
        autoplay(page)
    for page in pages:
        page.locator(".result").wait_for(timeout=LONGEST_GAME_MS)
    ann.page.wait_for_timeout(3000)  # while the guests fetch the record

    seen = [page.evaluate("seen") for page in pages]
    waits = [
        max(first_shown_after(each["shown"], int(version)) for each in seen) - tapped
        for mover in seen
        for version, tapped in mover["tapped"].items()
    ]
    slow = statistics.quantiles(waits, n=20, method="inclusive")[-1]
    print(f"Of {len(waits)} moves, half were on all screens in {statistics.median(waits):.0f} ms")
    print(f"  and 95 in 100 in {slow:.0f} ms")
    lifts = [lift for each in seen for lift in each["lifts"]]
    print(f"A tapped card lifted in {statistics.median(lifts):.0f} ms, at worst {max(lifts):.0f}")
    print(f"The four phones together sent and received {relay.bytes / 1000:.0f} KB of play")


def first_shown_after(shown: dict[str, int], version: int) -> int:
    return min(when for each, when in shown.items() if int(each) > version)


def kills(stack: ExitStack, chromium, site: Path, scratch: Path, count: int) -> None:
    broker = Broker(scratch)
    stack.callback(broker.stop)
    host = host_with_relays(site, scratch / "site", broker.url)
    stack.callback(host.stop)
    # With a profile on disk, as a phone has.
    profile = scratch / "profile"
    context = chromium.launch_persistent_context(
        profile, executable_path=find_chromium(), args=FLAGS, reduced_motion="reduce"
    )
    stack.callback(context.close)
    browser = chromium.launch(executable_path=find_chromium(), args=FLAGS)
    stack.callback(browser.close)

    ann = Visit.__new__(Visit)
    ann.page = context.new_page()
    ann.page.goto(host.url)
    link = open_table(ann, title="Elevator")
    guest = join(Visit(browser, link, ""), "Bo").page
    ann.tap("Deal the cards")
    shown = [0]

    def note(line) -> None:
        if line.type == "debug":
            shown.append(int(line.text))

    guest.on("console", note)
    autoplay(guest)
    guest.evaluate(REMATCH)
    page, rng, lost = ann.page, random.Random(1), 0
    for _ in range(count):
        page.on("console", note)
        page.locator("main[data-version]").wait_for()
        before = max(shown)
        autoplay(page)
        # Waking makes the guest test its link at once, and not at its next heartbeat.
        guest.evaluate("dispatchEvent(new Event('pageshow'))")
        until(lambda before=before: guest.wait_for_timeout(10) or max(shown) > before + 1)
        time.sleep(rng.uniform(0, 0.3))
        kill_pages(profile)
        guest.wait_for_timeout(100)
        guest.evaluate("dispatchEvent(new Event('pageshow'))")
        page.close()
        page = context.new_page()
        page.goto(host.url + "goingup-site.json")
        lost += max(0, max(shown) - page.evaluate(STORED_VERSION))
        page.goto(link)
    print(f"The host's page was killed {count} times in {max(shown)} moves and deals")
    print(f"  and {lost} that anybody had been shown were lost")
    if lost:
        sys.exit(1)


def kill_pages(profile: Path) -> None:
    """Kill the processes that run the pages of the browser with this profile."""
    browser = next(
        each
        for each in psutil.Process().children(recursive=True)
        if f"--user-data-dir={profile}" in each.cmdline()
    )
    for each in browser.children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            if "--type=renderer" in " ".join(each.cmdline()):
                each.kill()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", nargs="?", choices=["speed", "kills"], default="speed")
    parser.add_argument("--site", type=Path, metavar="DIR", help="a site built with --relay none")
    parser.add_argument("--kills", type=int, default=50)
    arguments = parser.parse_args()
    announce()
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        site = arguments.site or scratch / "built"
        if not arguments.site:
            done = build(site)
            print(done.stdout + done.stderr, end="")
        if not (site / "goingup-site.json").exists():
            sys.exit(f"There is no built site in {site}.")
        chromium = stack.enter_context(sync_playwright()).chromium
        if arguments.run == "speed":
            speed(stack, chromium, site, scratch)
        else:
            kills(stack, chromium, site, scratch, arguments.kills)


if __name__ == "__main__":
    main()
