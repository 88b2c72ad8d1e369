"""The report: one HTML file that needs nothing else."""

from importlib.resources import files

import jinja2

from goingup.lab.reports.charts import svg
from goingup.lab.reports.findings import Findings


def html(findings: Findings) -> str:
    source = files(__package__).joinpath("report.html").read_text(encoding="utf-8")
    pages = jinja2.Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    return pages.from_string(source).render(findings=findings, svg=svg)
