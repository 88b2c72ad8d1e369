"""The report: one HTML file that needs nothing else, with its charts as inline SVG."""

import io
import re
import warnings
from collections import defaultdict
from collections.abc import Mapping
from importlib.resources import files
from typing import Any

import jinja2
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator

from goingup.lab.reports.findings import Bars, Chart, Dots, Findings, Scatter

INK = "#17202e"
COLOURS = ("#a8761c", "#1f3a5f", "#9c3434", "#2e7566", "#74499b", "#5b6570", "#c75f17", "#3f86b8")
MARKERS = "osD^vP*X"
MOST_BARS = 80
_STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",
    "text.parse_math": False,  # a dollar in a file's name is a dollar
    "font.size": 10.5,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.edgecolor": "#8b8574",
    "grid.color": "#e4dbc4",
    "legend.frameon": False,
} | dict.fromkeys(("text.color", "axes.labelcolor", "xtick.color", "ytick.color"), INK)


def svg(chart: Chart, number: int) -> str:
    """Draw a chart as SVG. `number` keeps the ids of one page's charts apart."""
    with rc_context(_STYLE | {"svg.hashsalt": str(number)}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # the browser draws the text, in its own fonts
        figure = Figure(figsize=(8, 3.2), layout="constrained")
        axes = figure.add_subplot()
        if isinstance(chart, Scatter):
            figure.set_figheight(4.4)
            _scatter(axes, chart)
        elif isinstance(chart, Dots):
            rows = sum(map(len, chart.series.values()))
            figure.set_figheight(1.1 + rows * (0.36 if len(chart.series) == 1 else 0.25))
            _dots(axes, chart)
        else:
            _bars(axes, chart)
        if not isinstance(chart, Scatter) and len(chart.series) > 1:
            handles, _ = axes.get_legend_handles_labels()
            figure.legend(handles, map(_short, chart.series), loc="outside upper right", ncols=2)
        text = io.StringIO()
        metadata = dict.fromkeys(("Creator", "Date", "Format", "Type"))
        figure.savefig(text, format="svg", transparent=True, metadata=metadata)
    drawing = text.getvalue()
    return re.sub(r'<g id="[^"]*"', "<g", drawing[drawing.index("<svg") :])


def _short(label: str) -> str:
    return label if len(label) <= 44 else f"{label[:20]}...{label[-21:]}"


def _dots(axes: Axes, chart: Dots) -> None:
    labels = list(next(iter(chart.series.values())))
    for index, estimates in enumerate(chart.series.values()):
        shift = (index - (len(chart.series) - 1) / 2) * 0.3
        found = list(estimates.values())
        axes.errorbar(
            [each.value for each in found],
            [row + shift for row in range(len(found))],
            xerr=[[e.value - e.low for e in found], [e.high - e.value for e in found]],
            fmt=MARKERS[index], color=COLOURS[index], capsize=3, label="series", clip_on=False,
        )  # fmt: skip
    if chart.mark is not None:
        axes.axvline(chart.mark, color=INK, linewidth=1, linestyle="--")
        axes.text(
            chart.mark, 1.02, chart.mark_name, transform=axes.get_xaxis_transform(), ha="center"
        )
    axes.set_yticks(range(len(labels)), [_short(label) for label in labels])
    axes.set_ylim(len(labels) - 0.5, -0.5)
    axes.tick_params(axis="y", length=0)
    unit = "" if chart.mark == 0 else "%"
    axes.xaxis.set_major_formatter(FuncFormatter(lambda x, _: f"{round(100 * x, 6):zg}{unit}"))
    axes.set_xlabel(f"{chart.axis}, with 95% interval")
    axes.grid(axis="x")


def _scatter(axes: Axes, chart: Scatter) -> None:
    wide, tall = chart.across.scale, chart.up.scale
    for index, (name, (x, y)) in enumerate(chart.points.items()):
        colour, at = COLOURS[bool(index)], (x.value * wide, y.value * tall)
        axes.errorbar(
            *at,
            xerr=[[(x.value - x.low) * wide], [(x.high - x.value) * wide]],
            yerr=[[(y.value - y.low) * tall], [(y.high - y.value) * tall]],
            fmt="none", color=colour, alpha=0.4, linewidth=1,
        )  # fmt: skip
        disc = {"boxstyle": "circle,pad=0.25", "facecolor": colour, "edgecolor": "white"}
        axes.text(*at, name, color="white", ha="center", va="center", bbox=disc, zorder=20 - index)
    axes.margins(0.08)
    for axis, limits, shade, set_limits in (
        (chart.across, axes.get_xlim(), axes.axvspan, axes.set_xlim),
        (chart.up, axes.get_ylim(), axes.axhspan, axes.set_ylim),
    ):
        if axis.goal:
            least, most = (end * axis.scale for end in axis.goal)
            # The goal's near edge is drawn even if every set is far from it.
            room = (limits[1] - limits[0]) / 20
            low, high = min(limits[0], most - room), max(limits[1], least + room)
            shade(max(least, low), min(most, high), color=COLOURS[3], alpha=0.12, linewidth=0)
            set_limits(low, high)
    axes.set_xlabel(chart.across.title)
    axes.set_ylabel(chart.up.title)
    axes.set_title(f"{chart.note}. Goals are shaded.", fontsize=10.5, loc="left")
    axes.grid()


def _bars(axes: Axes, chart: Bars) -> None:
    # A few very long games would squeeze all the others into one corner.
    last = max(map(_reach, chart.series.values()))
    width = -(-last // MOST_BARS)
    edges = [0.5 + start for start in range(0, last + width, width)]
    for index, shares in enumerate(chart.series.values()):
        binned: dict[int, float] = defaultdict(float)
        for number, share in shares.items():
            binned[(number - 1) // width] += share
        heights = [binned[at] for at in range(len(edges) - 1)]
        if len(chart.series) == 1:
            middles = [edge + width / 2 for edge in edges[:-1]]
            axes.bar(middles, heights, width * 0.85, color=COLOURS[0])
        else:
            axes.stairs(heights, edges, color=COLOURS[index], linewidth=1.6, label="series")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(FuncFormatter(lambda y, _: f"{round(100 * y, 6):g}%"))
    axes.set_xlabel(chart.across + (f", in steps of {width}" if width > 1 else ""))
    axes.set_ylabel(chart.up)
    axes.set_xlim(0, edges[-1] + 0.5)
    axes.grid(axis="y")


def _reach(shares: Mapping[int, float]) -> int:
    """Return the number beyond which lies under a thousandth of the whole."""
    beyond = 0.0
    for number in sorted(shares, reverse=True):
        beyond += shares[number]
        if beyond >= sum(shares.values()) / 1000:
            break
    return max(number, 1)


def html(findings: Findings) -> str:
    source = files(__package__).joinpath("report.html").read_text(encoding="utf-8")
    pages = jinja2.Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    return pages.from_string(source).render(findings=findings, svg=svg)
