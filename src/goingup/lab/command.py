"""One lab command from start to end: play, find, and write what was asked for."""

import signal
import sys
import threading
from contextlib import AbstractContextManager, ExitStack, closing
from os.path import realpath
from pathlib import Path

from goingup.lab.experiments import arena, compare, powers, run
from goingup.lab.reports import summary
from goingup.lab.reports.describing import describe
from goingup.lab.reports.findings import Findings
from goingup.lab.reports.outputs import REPORT_START, Output, save_record
from goingup.lab.running.engines import Engine
from goingup.lab.running.plan import FEWEST_DEALS, Study
from goingup.lab.running.runner import EngineLostError, Job, work
from goingup.lab.statistics.games import CSV_START
from goingup.support.errors import FormatError

EXPERIMENTS = {"run": run, "compare": compare, "powers": powers, "arena": arena}
INTERRUPTED = 130


def run_command(
    command: str,
    study: Study,
    engine: AbstractContextManager[Engine],
    as_json: bool,
    csv_path: Path | None,
    report_path: Path | None,
) -> int:
    """Returns the exit status."""
    if csv_path and report_path and realpath(csv_path) == realpath(report_path):
        raise FormatError("--csv and --report need different files.")
    jobs = [Job(each) for each in EXPERIMENTS[command].studies(study)]
    with ExitStack() as stack:
        csv = report = None
        if csv_path:
            csv = stack.enter_context(closing(Output(csv_path, CSV_START)))
            jobs[0].write_csv = csv.write
        if report_path:
            report = stack.enter_context(closing(Output(report_path, REPORT_START)))
        status = _play(jobs, engine)
        if jobs[0].tally.deals < FEWEST_DEALS:
            _tell("Too few games had finished to report on.")
            return status
        if csv:
            stack.callback(_tell, csv.keep())
        publish(find(command, jobs), report, as_json)
    return status


def publish(findings: Findings, report: Output | None, as_json: bool) -> None:
    """The report comes first, in case the reader of the summary goes away, as `head` does."""
    with ExitStack() as afterwards:
        try:
            if report:
                from goingup.lab.reports.report import html  # matplotlib takes a second to load

                report.write(html(findings))
                afterwards.callback(_tell, report.keep())
        finally:
            if as_json:
                print(findings.json())
            else:
                summary.show(findings)


def find(command: str, jobs: list[Job]) -> Findings:
    main, *sides = jobs
    sides = [job for job in sides if job.tally.deals >= FEWEST_DEALS]
    sections = EXPERIMENTS[command].sections(main, sides)
    if forfeits := main.tally.forfeits:
        files = {key: name for key in forfeits if (name := save_record(forfeits[key].record))}
        sections.insert(0, arena.forfeits(main, files))
    return describe(command, jobs, sections)


def _play(jobs: list[Job], engine: AbstractContextManager[Engine]) -> int:
    stop = threading.Event()
    total = sum(job.study.deals * job.study.games_a_deal for job in jobs)
    with engine as started, summary.progress(total) as tell:

        def go_on() -> bool:
            tell(sum(job.games for job in jobs))
            return not stop.is_set()

        # A flag and not an exception, which could strike while a batch is half counted.
        signals = (signal.SIGINT, signal.SIGTERM)
        handlers = [signal.signal(each, lambda *_: stop.set()) for each in signals]
        try:
            work(jobs, started, go_on)
        except EngineLostError:
            if not stop.is_set():
                _tell("goingup: A worker or the scheduler was lost, so the run was cut short.")
                return 1
        finally:
            for each, handler in zip(signals, handlers, strict=True):
                signal.signal(each, handler)
    return INTERRUPTED if stop.is_set() else 0


def _tell(text: str) -> None:
    print(text, file=sys.stderr)
