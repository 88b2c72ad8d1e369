import shutil
from contextlib import closing

import pytest
from browsing import Visit
from device_worker import Worker
from page.conftest import browser  # noqa: F401
from sites import Host, build
from table.conftest import top  # noqa: F401


@pytest.fixture
def worker(caplog):
    with closing(Worker()) as running:
        yield running
    assert caplog.get_records("call") == []


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    if not (shutil.which("npm") and shutil.which("emcc")):
        pytest.skip("The site's tests need npm, Emscripten and Python 3.13: see docs/device.md.")
    folder = tmp_path_factory.mktemp("built") / "site"
    done = build(folder)
    assert (done.returncode, done.stderr) == (0, "")
    assert "Compiling the core" in done.stdout
    return folder


@pytest.fixture
def host(site):
    running = Host(site)
    yield running
    running.stop()


@pytest.fixture
def visit(browser):  # noqa: F811
    """Opens a page in a browser of its own. Any error fails the test, but a failed download."""
    visits = []

    def open_page(url, place="", **details):
        visits.append(Visit(browser, url, place, **details))
        return visits[-1]

    yield open_page
    errors = [error for each in visits for error in each.errors]
    for each in visits:
        each.page.context.close()
    assert [each for each in errors if "Failed to load resource" not in each] == []
