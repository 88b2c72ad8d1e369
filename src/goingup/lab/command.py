"""One lab command from start to end: play, find, and write what was asked for."""

import re
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack, closing
from dataclasses import dataclass, replace
from os.path import realpath
from pathlib import Path

from goingup.lab.experiments import arena, compare, powers, run, run_across, scripted
from goingup.lab.reports import summary
from goingup.lab.reports.findings import Findings, Section, results_of
from goingup.lab.reports.heading import describe, rules_lines
from goingup.lab.reports.outputs import REPORT_START, Output, save_record
from goingup.lab.running.plan import Study
from goingup.lab.running.runner import start_runner
from goingup.lab.running.trials import Trial, jobs_of, make_trials, reportable
from goingup.lab.running.worker_pool import WorkerPool
from goingup.lab.statistics.games import CSV_START
from goingup.lab.tuning import outcome
from goingup.lab.tuning.search import FINALISTS, Search
from goingup.lab.tuning.space import Candidate
from goingup.support.errors import FormatError

EXPERIMENTS = {"run": run, "compare": compare, "powers": powers, "arena": arena}
# What each command says of several tables at once.
ACROSS: dict[str, Callable[[list[Trial]], list[Section]]] = {
    "run": run_across.sections,
    "compare": compare.across,
    "powers": powers.across,
    "arena": arena.across,
}


@dataclass(frozen=True)
class Request:
    """What a command asks for. `tables` has a study for each number of players and level."""

    command: str
    tables: list[Study]
    pool: AbstractContextManager[WorkerPool]
    scripted: bool
    as_json: bool
    csv: Path | None
    report: Path | None


class _Files:
    """The output files, all opened before any game is played so that a bad path costs nothing."""

    def __init__(self, request: Request, stack: ExitStack, rule_file: Path | None = None) -> None:
        def opened(path: Path | None, start: str) -> Output | None:
            return stack.enter_context(closing(Output(path, start))) if path else None

        csvs = [_csv_path(request, table) for table in request.tables]
        paths = [realpath(path) for path in (*csvs, request.report, rule_file) if path]
        if len(set(paths)) < len(paths):
            flags = "--csv, --report and --out" if rule_file else "--csv and --report"
            raise FormatError(f"{flags} need different files.")
        self.csvs = [opened(path, CSV_START) for path in csvs]
        self.report = opened(request.report, REPORT_START)
        self.rule_file = opened(rule_file, outcome.RULE_FILE_START)
        self._stack = stack

    def follow(self, trials: list[Trial]) -> None:
        for trial, csv in zip(trials, self.csvs, strict=True):
            trial.main.write_csv = csv.write if csv else None

    def keep(self, trials: list[Trial]) -> None:
        for trial, csv in zip(trials, self.csvs, strict=True):
            if csv and reportable([trial]):
                self._stack.callback(_tell, csv.keep())


def _csv_path(request: Request, table: Study) -> Path | None:
    """Name a table's own CSV, as in games-2-smart.csv, since tables differ in their columns."""
    path = request.csv
    if path is None or len(request.tables) == 1 or not path.name:
        return path
    level = re.sub(r"\W+", "-", table.level).strip("-")
    return path.with_stem(f"{path.stem}-{table.players}-{level}")


def run_command(request: Request) -> int:
    """Play an experiment and report on it. Return the exit status."""
    command, tables = request.command, request.tables
    across = command == "run" and len(tables) > 1
    trials = _trials(
        request,
        [
            run_across.studies(t, tables) if across else EXPERIMENTS[command].studies(t)
            for t in tables
        ],
    )
    with ExitStack() as stack:
        files = _Files(request, stack)
        files.follow(trials)
        with start_runner(request.pool, summary.progress(_games(trials))) as runner:
            runner.play(jobs_of(trials))
        if not (played := reportable(trials)):
            _tell("Too few games had finished to report on.")
            return runner.status
        files.keep(trials)
        pages = [EXPERIMENTS[command].sections(each.main, each.sides) for each in played]
        sections = pages[0] if len(tables) == 1 else ACROSS[command](played)
        publish(_findings(request, trials, pages, sections), files.report, request.as_json)
    return runner.status


def tune(request: Request, search: Search, rule_file: Path) -> int:
    def confirming(finalists: list[Candidate]) -> list[Trial]:
        return _trials(request, [outcome.studies(search, t, finalists) for t in request.tables])

    space = search.space
    trials = confirming([*space.others[:FINALISTS], space.start])  # as many games as the real ones
    with ExitStack() as stack:
        files = _Files(request, stack, rule_file)
        with start_runner(request.pool, summary.progress(search.games + _games(trials))) as runner:
            chosen = search.run(runner.play)
            games = runner.games
            if chosen:
                trials = confirming(search.leaders)
                files.follow(trials)
                runner.play(jobs_of(trials))
        if played := reportable(trials):
            files.keep(trials)
            if files.rule_file:
                files.rule_file.write(outcome.rule_file(search))
                stack.callback(_tell, files.rule_file.keep())
            sections = outcome.sections(search, played, games)
            findings = _findings(request, trials, [[] for _ in played], sections)
        else:
            unplayed = make_trials(([table], []) for table in request.tables)
            findings = describe("tune", unplayed, [outcome.unfinished(search, games)], [])
        # The table names the finalists by how they differ from where the search began.
        setup = [*rules_lines(request.tables, space.start.label), *findings.setup[-3:]]
        findings = replace(findings, setup=setup)
        publish(findings, files.report, request.as_json)
    return runner.status


def _trials(request: Request, plans: list[list[Study]]) -> list[Trial]:
    return make_trials(
        (plan, scripted.studies(plan[0]) if request.scripted else []) for plan in plans
    )


def _games(trials: list[Trial]) -> int:
    return sum(job.study.games for job in jobs_of(trials))


def _findings(
    request: Request, trials: list[Trial], pages: list[list[Section]], sections: list[Section]
) -> Findings:
    """Gather the findings. `pages` has what each table that can be reported on says by itself."""
    played = reportable(trials)
    faults, results = [], []
    for trial, page in zip(played, pages, strict=True):
        fault = []
        if forfeits := trial.main.tally.forfeits:
            files = {key: name for key in forfeits if (name := save_record(forfeits[key].record))}
            fault = [arena.forfeits(trial.main, files)]
        faults += fault
        results.append(results_of(fault + page))
    sections = [*faults, *sections, *scripted.sections(played)]
    return describe(request.command, trials, sections, results)


def publish(findings: Findings, report: Output | None, as_json: bool) -> None:
    """Write the report and then print the summary, whose reader may go away, as `head` does."""
    with ExitStack() as afterwards:
        try:
            if report:
                from goingup.lab.reports.html_report import html  # matplotlib is slow to load

                report.write(html(findings))
                afterwards.callback(_tell, report.keep())
        finally:
            if as_json:
                print(findings.json())
            else:
                summary.show(findings)


def _tell(text: str) -> None:
    print(text, file=sys.stderr)
