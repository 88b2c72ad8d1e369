import os

import pytest
from hypothesis import HealthCheck, settings
from serving import ON_A_WIFI, Server

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server") / "data"
    limits = {"host_grace_seconds": 1, "cover_seconds": 2, "messages_per_second": 1000}
    with Server(folder, before=ON_A_WIFI, **limits) as running:  # so no tap opens a real network
        yield running


@pytest.fixture
def server(shared_server):
    """Anything that the server logs fails the test that it happened in."""
    earlier = shared_server.log.read_text()
    yield shared_server
    assert shared_server.log.read_text().removeprefix(earlier) == ""


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return no_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return no_skip_in_ci((yield))


def no_skip_in_ci(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"In CI a skip is a failure. {report.longrepr[2]}"
    return report


def pytest_terminal_summary(terminalreporter):
    skipped = terminalreporter.stats.get("skipped", [])
    for reason in sorted({report.longrepr[2] for report in skipped}):
        count = sum(report.longrepr[2] == reason for report in skipped)
        terminalreporter.write_sep("!", f"{count} NOT RUN. {reason}", red=True, bold=True)
