"""A line that the pupil drags through their own points, and then the fitted one beside it."""

from typing import NamedTuple

from playa_lib.activities.search_results.own_lines import fit_of, style_of
from playa_lib.scenes import charts
from playa_lib.scenes.charts.frame import Axis, written
from playa_lib.scenes.charts.plot import plotted
from playa_lib.scenes.nodes import Node, button, element
from playa_lib.search.analysis import Slope
from playa_lib.words import Words

STEP_MS = 10


class Drawn(NamedTuple):
    """Its height in ms at each end of the chart, and whether the fitted line is beside it."""

    left: int
    right: int
    is_compared: bool = False

    def moved(self, side: int, ms: int) -> "Drawn":
        return self._replace(right=ms) if side else self._replace(left=ms)


def axes(rows: list[Slope]) -> tuple[Axis, Axis]:
    """All tasks share them, so that steepness can be compared. The run is easy to divide by."""
    run = max(size for each in rows for size in each.means) // 5 * 5 + 5
    heights = [ms for each in rows for ms in each.means.values()]
    heights += (fit_of(each)[0] + fit_of(each)[1] * x for each in rows for x in (0, run))
    return Axis(tuple(range(0, run + 1, 5)), 0), Axis.over([0, 1.1 * max(heights), *heights])


def untouched(up: Axis) -> Drawn:
    return Drawn(int(up.ticks[-2]), int(up.ticks[-2]))


def prompt(slope: Slope, drawn: Drawn, across: Axis, say: Words) -> str:
    if not drawn.is_compared:
        return say("Drag both handles, until the line runs as close to all your points as it can.")
    return say(
        "Your slope: {yours}. The fitted slope: {fitted}. "
        "The fitted line makes the squares of the gaps add up to as little as possible.",
        yours=written((drawn.right - drawn.left) / across.ticks[-1], 1, say),
        fitted=written(slope.ms_per_item, 1, say),
    )


def workbench(slope: Slope, drawn: Drawn, across: Axis, up: Axis, say: Words) -> Node:
    """script.js keeps --left, --right and the sum in step with the handles."""
    run, rise = int(across.ticks[-1]), drawn.right - drawn.left
    ends = [up.share(ms) / 100 for ms in drawn[:2]]

    def handle(side: int, name: str) -> Node:
        field = element(
            "input",
            type="range",
            min=int(up.ticks[0]),
            max=int(up.ticks[-1]),
            step=STEP_MS,
            value=drawn[side],
            action=("drag", slope.task, side),
            aria_label=name,
        )
        knob = element("i", look="handle", style=f"--at:{ends[side]:.4f}", data_value=drawn[side])
        return element("div", field, knob, data_slider="up")

    rise_ms = element("b", written(rise, 0, say), look="rise")
    gaps = (
        element("i", look="gap", style=f"--x:{size / run:.4f};--y:{up.share(ms) / 100:.4f}")
        for size, ms in slope.means.items()
    )
    over = element(
        "div",
        element("i", look="wedge"),
        *gaps,
        element("i", look="own-line"),
        element("span", say("run"), " ", element("b", str(run)), look="run-tag"),
        element("span", say("rise"), " ", rise_ms, look="rise-tag"),
        handle(0, say("Left end of your line (ms)")),
        handle(1, say("Right end of your line (ms)")),
        look="over",
    )
    points = [charts.Point(*point) for point in slope.means.items()]
    series = [charts.Series("", points, joined=False, style=style_of(slope.task))]
    if drawn.is_compared:
        edges = [charts.Point(x, 0) for x in (0, run)]
        series.insert(0, charts.Series("", edges, marked=False, fit=fit_of(slope), style=4))
    told = "; ".join(f"{point.x}: {point.y:.0f}" for point in points)
    axis_names = say("Pictures on the screen"), say("Mean time (ms)")
    plot = plotted(series, across, up, *axis_names, say)
    over = over.having(role="group", aria_label=say("Chart: {title}", title=told))
    plot = element("div", *plot.children, over, look="plot", style="--digits:6")
    fraction = element(
        "div",
        element("span", say("rise"), " ", rise_ms),
        element("span", say("run"), " ", element("b", str(run))),
        look="fraction",
    )
    steepness = element("b", written(rise / run, 1, say), look="own-slope")
    yours = _card(say("Your line"), "own", fraction, element("p", "= ", steepness), say=say)
    if drawn.is_compared:
        fitted = element("p", element("b", written(slope.ms_per_item, 1, say)))
        beside = _card(say("The fitted line"), "fitted", fitted, say=say)
    else:
        beside = button(
            say("Show the fitted line"),
            ("compare", slope.task),
            icon="icons/eye",
            look="main",
            disabled=drawn == untouched(up),
        )
    return element(
        "div",
        element("div", plot, look="chart"),
        element("div", yours, beside, look="stack"),
        look="by-eye",
        style=f"--left:{ends[0]:.4f};--right:{ends[1]:.4f}",
        data_run=run,
        data_key=slope.task,
    )


def _card(title: str, look: str, *body: Node, say: Words) -> Node:
    unit = element("small", say("ms per picture"))
    return element("div", element("h3", title), *body, unit, look=f"slope-card {look}")
