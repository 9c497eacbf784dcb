"""The charts with one labelled row for each thing: pictogram, bars and dot plot."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from playa_lib.scenes.charts.frame import COLOURS, Axis, figure, key_entry, line, pinned, written
from playa_lib.scenes.nodes import Content, Node, Picture, element, picture
from playa_lib.scenes.scene import GOLD, INK
from playa_lib.words import Words

_DIAMOND = "M0-9 8 0 0 9-8 0z"
_MOST_PICTURES = 60


@dataclass(frozen=True)
class Pictures:
    label: str
    pictures: Sequence[Picture]
    picture: Picture | None = None


@dataclass(frozen=True)
class Bar:
    label: str
    value: float
    picture: Picture | None = None
    reference: float | None = None
    note: str = ""


@dataclass(frozen=True)
class Dots:
    label: str
    values: Sequence[float]
    mean: float | None = None
    interval: tuple[float, float] | None = None
    reference: float | None = None
    picture: Picture | None = None
    note: str = ""


def pictogram(title: str, rows: Sequence[Pictures], say: Words, *, key: str = "") -> Node:
    """Every row has the same columns, so that the longest row is the one with the most."""
    cells: list[Node] = []
    for each in rows:
        shown = (picture(source) for source in each.pictures[:_MOST_PICTURES])
        more = element("b", "…") if len(each.pictures) > _MOST_PICTURES else None
        cells += (
            _label(each.label, each.picture),
            element("div", *shown, more, look="pictures"),
            element("b", str(len(each.pictures)), look="count-of"),
        )
    columns = min(20, max([8, *(len(each.pictures) for each in rows)]))
    drawing = element("div", *cells, look="rows pictogram", style=f"--columns:{columns}")
    table = [(say("Group"), say("How many")), *((r.label, str(len(r.pictures))) for r in rows)]
    return figure(title, drawing, [element("li", key) if key else None], table, say)


def bars(
    title: str,
    rows: Sequence[Bar],
    say: Words,
    *,
    axis: str,
    decimals: int = 0,
    unit: str = "",
    reference: str = "",
    top: float | None = None,
) -> Node:
    values = [0, top, *(r.value for r in rows), *(r.reference for r in rows)]
    scale = Axis.over(values, whole=decimals == 0)
    cells: list[Node] = []
    table = [(say("Group"), axis, reference or say("Reference"), say("Note"))]
    for bar in rows:
        left, right = sorted((scale.share(0), scale.share(bar.value)))
        box = {"x": f"{left:.2f}%", "width": f"{right - left:.2f}%", "y": "16%", "height": "68%"}
        shapes = (element("rect", rx=4, fill="#3d9bd1", **box), *_reference(bar.reference, scale))
        value = written(bar.value, decimals, say)
        cells += (
            _label(bar.label, bar.picture, bar.note),
            element("svg", *scale.uprights(), *shapes, look="track"),
            element("b", value + unit, look="count-of"),
        )
        table.append((bar.label, value, written(bar.reference, decimals, say), bar.note))
    drawing = element("div", *cells, scale.scale(axis, say), look="rows")
    return figure(title, drawing, [_reference_key(rows, reference, say)], table, say)


def dot_plot(
    title: str,
    rows: Sequence[Dots],
    say: Words,
    *,
    axis: str,
    decimals: int = 0,
    reference: str = "",
    x_range: tuple[float, float] | None = None,
    pile_px: int = 130,
) -> Node:
    scale = Axis.over(
        [*(x_range or ())]
        + [v for r in rows for v in (*r.values, *(r.interval or ()), r.mean, r.reference)]
    )
    cells: list[Node] = []
    headings = (say("How many"), say("Mean"), say("Interval"), reference or say("Reference"))
    table = [(say("Group"), *headings, axis)]
    for place, each in enumerate(rows):
        dots, height = _piles(each.values, scale, COLOURS[place % len(COLOURS)], pile_px)
        shapes = (*scale.uprights(), *dots, *_reference(each.reference, scale), *_mean(each, scale))
        mean = written(each.mean, decimals, say)
        cells += (
            _label(each.label, each.picture, each.note),
            element("svg", *shapes, look="track", style=f"min-height:{height}px"),
            element("b", mean, look="count-of"),
        )
        low, high = (written(end, decimals, say) for end in each.interval or (None, None))
        table.append(
            (
                each.label,
                str(len(each.values)),
                mean,
                say("{low} to {high}", low=low, high=high) if each.interval else "",
                written(each.reference, decimals, say),
                "; ".join(written(value, decimals, say) for value in sorted(each.values)),
            )
        )
    key = [_reference_key(rows, reference, say)]
    if any(each.mean is not None for each in rows):
        has_interval = any(each.interval for each in rows)
        whisker = line(0, "50%", "100%", "50%", look="interval") if has_interval else None
        text = say("Mean, with its interval") if has_interval else say("Mean")
        key.insert(0, key_entry(text, whisker, _diamond("50%", "50%")))
    drawing = element("div", *cells, scale.scale(axis, say), look="rows dot-plot")
    return figure(title, drawing, key, table, say)


def _piles(
    values: Sequence[float], scale: Axis, colour: str, pile_px: int
) -> tuple[list[Node], int]:
    """One dot for each value, piled on its near neighbours, and the height that they need."""
    radius = 6 if len(values) <= 40 else 4 if len(values) <= 120 else 3
    # Piles are about one dot wide on a tablet.
    width = radius / 3
    piles = Counter(round(scale.share(value) / width) * width for value in values)
    tallest = max(piles.values(), default=1)
    rise = min(2 * radius, pile_px / tallest)
    dots = (
        element("circle", cx=f"{share:.2f}%", cy=round(-30 - level * rise, 1), r=radius)
        for share, count in piles.items()
        for level in range(count)
    )
    floor = element("svg", *dots, y="100%", fill=colour, look="dots-of")
    return [floor], round(46 + tallest * rise)


def _mean(dots: Dots, scale: Axis) -> list[Node]:
    shapes = []
    if dots.interval:
        low, high = map(scale.across, dots.interval)
        shapes.append(line(low, -12, high, -12, look="interval"))
    if dots.mean is not None:
        shapes.append(_diamond(scale.across(dots.mean), "-12"))
    return [element("svg", *shapes, y="100%")]


def _diamond(x: str, y: str) -> Node:
    return pinned(x, y, _DIAMOND, fill=GOLD, stroke=INK, stroke_width=2)


def _label(text: str, source: Picture | None, note: str = "") -> Node:
    words = element("span", text, element("small", note) if note else None)
    return element("div", picture(source) if source else None, words, look="name")


def _reference(value: float | None, scale: Axis) -> list[Node]:
    if value is None:
        return []
    return [line(scale.across(value), "4%", scale.across(value), "96%", look="reference")]


def _reference_key(rows: Sequence[Bar | Dots], name: str, say: Words) -> Content:
    if all(each.reference is None for each in rows):
        return None
    return key_entry(name or say("Reference"), line("50%", 0, "50%", "100%", look="reference"))
