"""Each store behind one blocking interface. The browser's runs indexeddb.js in Chromium."""

import asyncio
from pathlib import Path

import pytest
from browsing import FLAGS, find_chromium
from playwright.async_api import async_playwright
from sites import Host
from tabletop import MemoryIndexedDB

from goingup import device
from goingup.storage.indexeddb import IndexedDBStore
from goingup.storage.sqlite.store import SqliteStore


class Blocking:
    """Waits for each of an object's async methods."""

    def __init__(self, loop, inner):
        self._loop, self._inner = loop, inner

    def __getattr__(self, name):
        method = getattr(self._inner, name)
        return lambda *arguments: self._loop.run_until_complete(method(*arguments))


class BrowserDatabase:
    """The `database` in a page, as Pyodide hands it to the device's store."""

    def __init__(self, page):
        self._page = page

    def __getattr__(self, name):
        return lambda *values: self._page.evaluate(f"(all) => database.{name}(...all)", [*values])


@pytest.fixture(scope="module")
def loop():
    made = asyncio.new_event_loop()
    yield made
    made.close()


@pytest.fixture(scope="module")
def chromium_page(loop):
    path = find_chromium()
    if not path:
        pytest.skip("The browser tests need Chromium on PATH, or its path in GOINGUP_CHROMIUM.")
    host = Host(Path(device.__file__).parent / "web")
    playwright = loop.run_until_complete(async_playwright().start())
    try:
        browser = loop.run_until_complete(
            playwright.chromium.launch(executable_path=path, args=FLAGS)
        )
        page = loop.run_until_complete(browser.new_page())
        loop.run_until_complete(page.goto(host.url))
        yield page
    finally:
        loop.run_until_complete(playwright.stop())
        host.stop()


@pytest.fixture
def blank_page(loop, chromium_page):
    """A page with no database. A migration there looks its tables up in `window.upgraded`."""
    page = Blocking(loop, chromium_page)
    page.evaluate("""async () => {
      const { deleteDB } = await import("./vendor/idb.js");
      const { tableDatabase } = await import("./indexeddb.js");
      await deleteDB("goingup");
      window.database = tableDatabase({
        table: (text) => window.upgraded[JSON.parse(text).code],
        copyCode: (code) => `${code}+`,
      });
    }""")
    return page


@pytest.fixture
def browser_store(loop, chromium_page, blank_page):
    return Blocking(loop, IndexedDBStore(BrowserDatabase(chromium_page), print))


@pytest.fixture
def memory_store(loop):
    return Blocking(loop, IndexedDBStore(MemoryIndexedDB(), print))


@pytest.fixture
def sqlite_store(loop, tmp_path):
    store = SqliteStore(tmp_path)
    yield Blocking(loop, store)
    store.close()
