"""Built sites, a plain file server for them, and a device spoken to as a server is."""

import functools
import json
import os
import re
import subprocess
import threading
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from helpers import COMMAND
from serving import PATIENCE, Client, Server

RELAYS = re.compile('"goingup-relays" content="(.*?)"')
# The modules that the page itself has loaded, from whichever version it is.
MODULE = """(name) => import(new URL(name, document.querySelector("[src$='main.js']").src))"""
# Fills a browser's storage from one of the indexeddb samples.
STORE_SAMPLE = """({version, tokens, stores}) => new Promise((resolve) => {
  localStorage["goingup.tokens"] = JSON.stringify(tokens);
  const request = indexedDB.open("goingup", version);
  request.onupgradeneeded = () => {
    for (const [name, entries] of Object.entries(stores)) {
      const store = request.result.createObjectStore(name);
      for (const [key, value] of entries) store.put(value, key);
    }
  };
  request.onsuccess = () => resolve(request.result.close());
})"""


def build(folder, *arguments, **env):
    """Build a site, with no relay unless the arguments name one."""
    relay = [] if "--relay" in arguments else ["--relay", "none"]
    command = [*COMMAND, "site", folder, *arguments, *relay]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", env=os.environ | env)
    check_relays(folder)
    return done


def check_relays(folder):
    """Fail if a page of this site could connect to a broker that is not on this machine."""
    page = folder / "index.html"
    found = RELAYS.search(page.read_text(encoding="utf-8")) if page.is_file() else None
    for relay in found[1].split() if found else []:
        if urlsplit(relay).hostname != "127.0.0.1":
            raise RuntimeError(f"{folder} would connect to {relay}. Build it with --relay none.")


def version_of(site):
    return json.loads((site / "goingup-site.json").read_text())["versions"][-1]


class Host:
    """Serves a folder under a sub-path. Paths that end as one of `missing` does are not found,
    and those that end as one of `cut` does break off half way."""

    def __init__(self, folder):
        self.folder, self.port, self.asked, self.missing = folder, 0, [], ()
        self.cut = ()
        self.start()

    @property
    def folder(self):
        return self._folder

    @folder.setter
    def folder(self, folder):
        check_relays(folder)
        self._folder = folder

    def start(self):
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def send_head(self):
                host.asked.append(self.path)
                if not self.path.startswith("/cards/up/") or self.path.endswith(host.missing):
                    return self.send_error(404)
                self.directory, self.path = str(host.folder), self.path.removeprefix("/cards/up")
                del self.headers["If-Modified-Since"]  # a test may go to a site that is no newer
                return super().send_head()

            def copyfile(self, source, destination):
                content = source.read()
                cut = self.path.endswith(host.cut)
                with suppress(ConnectionError):  # the browser may have given up
                    destination.write(content[: len(content) // 2] if cut else content)

            def log_message(self, *_):
                pass

        class Listener(ThreadingHTTPServer):
            request_queue_size = 128

        self.server = Listener(("127.0.0.1", self.port), Handler)
        self.port = self.server.server_port
        self.url = f"http://127.0.0.1:{self.port}/cards/up/"
        threading.Thread(target=functools.partial(self.server.serve_forever, 0.05)).start()

    def stop(self):
        self.server.shutdown()
        self.server.server_close()


class Device:
    """The tables of an open page, with the methods of a `Server`."""

    new_table = Server.new_table

    def __init__(self, page, script="net/device/backend.js", name="device"):
        self.page = page
        module = page.evaluate_handle(MODULE, script)
        self.backend = module.get_property(name)

    def http(self, path, body=None):
        text = json.dumps(body) if isinstance(body, dict) else body and body.decode()
        status, content = self.backend.evaluate(
            """async (backend, [path, body]) => {
              const response = await backend.fetch(path, {body: body ?? undefined});
              return [response.status, await response.text()];
            }""",
            [path.removeprefix("api/"), text],
        )
        if path.startswith("api/review") and status == 200:
            return status, content.encode()
        return 201 if (path, status) == ("api/tables", 200) else status, json.loads(content)

    def socket(self, code="UBCDFG"):
        return _Socket(self.backend, code)

    def client(self, code, token=None):
        return Client(self.socket(code), code, token)


class _Socket:
    def __init__(self, backend, code):
        self.handle = backend.evaluate_handle(
            """(backend, code) => new Promise((resolve) => {
              const socket = Object.assign(backend.connect(code), {heard: []});
              socket.onmessage = ({data}) => { socket.heard.push(data); socket.wake?.() };
              socket.onopen = () => resolve(socket);
            })""",
            code,
        )
        self.heard = []

    def send(self, text):
        self.handle.evaluate("(socket, text) => socket.send(text)", text)

    def recv(self, seconds):
        self.heard = self.heard or self.handle.evaluate(
            """async (socket, seconds) => {
              if (!socket.heard.length) await new Promise((resolve, reject) => {
                socket.wake = resolve;
                setTimeout(() => reject(new Error("waited in vain")), seconds * 1000);
              });
              return socket.heard.splice(0);
            }""",
            seconds,
        )
        return self.heard.pop(0)

    def close(self):
        self.handle.evaluate("(socket) => socket.close()")


def in_worker(page, code):
    """The value of some Python, in the worker that holds the page's tables."""
    worker = next(each for each in page.workers if each.url.endswith("table.js"))
    return worker.evaluate("(code) => python.runPython(code)", code)


def code_of(page):
    page.locator("main[data-version]").wait_for(timeout=PATIENCE * 1000)
    return re.search("#([A-Z]{6})", page.url)[1]


def play_out(home, code, token):
    """A bot plays the seat to the end. Returns the last frame."""
    client = home.client(code, token)
    client.do("cover", player=client.table["you"], on=True)
    client.wait(lambda: client.game["board"]["places"])
    client.close()
    return client.game
