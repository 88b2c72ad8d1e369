import pytest
from browsing import FLAGS, Visit, find_chromium
from playwright.sync_api import expect, sync_playwright
from serving import PATIENCE

expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture(scope="module")
def browser():
    path = find_chromium()
    if not path:
        pytest.skip("The browser tests need Chromium on PATH, or its path in GOINGUP_CHROMIUM.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture
def visit(browser, server):
    """Opens a page in a browser of its own. Any console error fails the test."""
    visits = []

    def open_page(place="", token=None, **details):
        visits.append(Visit(browser, details.pop("url", server.url), place, token, **details))
        return visits[-1]

    yield open_page
    errors = [error for each in visits for error in each.errors]
    for each in visits:
        each.page.context.close()
    assert errors == []
