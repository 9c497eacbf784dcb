"""What the charts share: an axis, a key, the table of numbers, and the state with no data."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from playa_lib.scenes.nodes import Content, Node, button, element, picture, row
from playa_lib.words import Words

COLOURS = ("#0b69b0", "#c25100", "#00795a", "#a03a86", "#6b5b00", "#444444")


@dataclass(frozen=True)
class Axis:
    ticks: tuple[float, ...]
    decimals: int

    @classmethod
    def over(cls, values: Iterable[float | None], *, whole: bool = False) -> "Axis":
        """At most seven ticks that enclose the values, 1, 2 or 5 times a power of ten apart."""
        known = [value for value in values if value is not None] or [0]
        if not all(map(math.isfinite, known)):
            raise ValueError("A chart can show only finite numbers.")
        low, high = min(known), max(known)
        if high - low <= 1e-9 * max(1, abs(high)):
            high = low + max(1, abs(low) / 10)
        power = math.floor(math.log10((high - low) / 6))
        power = max(power, 0) if whole else power
        for times in (1, 2, 5, 10, 20):
            step = times * 10.0**power
            first, last = math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9)
            if last - first <= 6:
                break
        decimals = max(0, -power - (times >= 10))
        return cls(tuple(round(n * step, decimals) for n in range(first, last + 1)), decimals)

    def share(self, value: float) -> float:
        return 100 * (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])

    def across(self, value: float) -> str:
        return f"{self.share(value):.2f}%"

    def up(self, value: float) -> str:
        return f"{100 - self.share(value):.2f}%"

    def label(self, tick: float, say: Words) -> str:
        return written(tick, self.decimals, say)

    def uprights(self) -> list[Node]:
        return [
            line(self.across(tick), 0, self.across(tick), "100%", look=grid_look(tick))
            for tick in self.ticks
        ]

    def scale(self, title: str, say: Words) -> Node:
        """The numbers and the title under a chart."""
        labels = (
            element("text", self.label(tick, say), x=self.across(tick), y="1.1em")
            for tick in self.ticks
        )
        return element("div", element("svg", *labels), element("b", title), look="scale")


def grid_look(tick: float) -> str:
    return "rule" if tick else "rule zero"


def written(value: float | None, decimals: int, say: Words) -> str:
    return "" if value is None else say.number(value, decimals).replace("-", "−")


def line(x1: object, y1: object, x2: object, y2: object, **attributes: object) -> Node:
    return element("line", x1=x1, y1=y1, x2=x2, y2=y2, **attributes)


def pinned(x: str, y: str, path: str, **attributes: object) -> Node:
    """A shape of a fixed size at a place that stretches."""
    return element("svg", element("path", d=path, **attributes), x=x, y=y)


def key_entry(text: str, *shapes: Content) -> Node:
    return element("li", element("svg", *shapes, aria_hidden="true"), element("span", text))


def figure(
    title: str, drawing: Node, key: Sequence[Content], table: Sequence[Sequence[str]], say: Words
) -> Node:
    """The table's first row is its headings. A column with nothing under it is left out."""
    used = [n for n in range(len(table[0])) if n == 0 or any(cells[n] for cells in table[1:])]
    head = element("tr", *(element("th", table[0][n], scope="col") for n in used))
    body = (
        element(
            "tr",
            element("th", cells[0], scope="row"),
            *(element("td", cells[n]) for n in used[1:]),
        )
        for cells in table[1:]
    )
    numbers = element("table", element("thead", head), element("tbody", *body))
    return element(
        "figure",
        element("figcaption", title),
        element("ul", *key, look="key") if any(key) else None,
        drawing.having(role="img", aria_label=say("Chart: {title}", title=title)),
        element(
            "details",
            element("summary", say("The numbers")),
            element("div", numbers, data_scrolls=True, tabindex=0),
        ),
        look="chart",
    )


def no_data(text: str, say: Words) -> Node:
    """Its button's action is ("sample",)."""
    return element(
        "div",
        picture("icons/chart", look="large"),
        element("b", say("No data yet")),
        element("p", text) if text else None,
        button(say("Show simulated data"), ("sample",), icon="icons/eye"),
        look="no-data",
    )


def simulated(say: Words) -> Node:
    """Its button's action is ("sample", False)."""
    return row(
        element("b", say("Simulated data: the computer made up these results.")),
        button(say("Hide simulated data"), ("sample", False), icon="icons/close"),
        look="warning simulated",
    )
