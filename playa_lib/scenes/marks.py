"""The things that are drawn, and how they become SVG."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import inf
from typing import NamedTuple

from playa_lib import art


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float | None = None) -> "Box":
        height = width if height is None else height
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def cells(
        self, count: int, columns: int, widest: float = inf, tallest: float = inf
    ) -> list["Box"]:
        """A grid in the middle of this box, row by row. A short last row is centred too."""
        rows, (x, y) = -(-count // columns), self.centre
        width, height = min(self.width / columns, widest), min(self.height / rows, tallest)
        cells = []
        for number in range(count):
            row, column = divmod(number, columns)
            left, top = x - min(columns, count - row * columns) * width / 2, y - rows * height / 2
            cells.append(Box(left + column * width, top + row * height, width, height))
        return cells

    def overlaps(self, other: "Box") -> bool:
        (x, y, width, height), (left, top, across, down) = self, other
        return x < left + across and left < x + width and y < top + down and top < y + height


@dataclass(frozen=True)
class Sprite:
    """One of our pictures, by its centre."""

    picture: str
    x: float
    y: float
    size: float
    angle: float = 0
    flipped: bool = False
    opacity: float = 1


@dataclass(frozen=True)
class Fade:
    """A fill that runs from top to bottom, or from left to right."""

    start: str
    end: str
    across: bool = False
    end_opacity: float = 1


@dataclass(frozen=True)
class Shape:
    path: str
    fill: str | Fade = "none"
    stroke: str = "none"
    line: float = 0
    opacity: float = 1


@dataclass(frozen=True)
class Group:
    """Marks under one SVG transform, cut to the path `within` if it is given."""

    marks: tuple["Mark", ...]
    transform: str = ""
    within: str = ""


Mark = Sprite | Shape | Group


@dataclass(frozen=True)
class Cutout:
    """A small drawing that moves as one, like a cardboard token. Marks start at its corner."""

    width: float
    height: float
    marks: tuple[Mark, ...]

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Kept, since each move looks every cutout up several times."""
        return hash((self.width, self.height, self.marks))

    @classmethod
    @lru_cache(maxsize=256)
    def of(cls, picture: str, size: float, *, flipped: bool = False) -> "Cutout":
        return cls(size, size, (Sprite(picture, size / 2, size / 2, size, flipped=flipped),))

    def at(self, x: float, y: float) -> "Placed":
        return Placed(self, Box.around(x, y, self.width, self.height))


class Placed(NamedTuple):
    cutout: Cutout
    box: Box

    @property
    def mark(self) -> Group:
        return moved(self.cutout.marks, self.box.x, self.box.y)


def moved(marks: Iterable[Mark], x: float, y: float, scale: float = 1) -> Group:
    return Group(tuple(marks), f"translate({x:.5g} {y:.5g})scale({scale:.5g})")


def rounded(box: Box, radius: float) -> str:
    """The path of a rounded rectangle; a circle, if the radius is large enough."""
    r = min(radius, box.width / 2, box.height / 2)
    across, down, arc = box.width - 2 * r, box.height - 2 * r, f"a{r:.5g} {r:.5g} 0 0 1"
    return (
        f"M{box.x + r:.5g} {box.y:.5g}h{across:.5g}{arc} {r:.5g} {r:.5g}v{down:.5g}"
        f"{arc} {-r:.5g} {r:.5g}h{-across:.5g}{arc} {-r:.5g} {-r:.5g}v{-down:.5g}"
        f"{arc} {r:.5g} {-r:.5g}z"
    )


def to_svg(marks: Iterable[Mark], width: float, height: float, density: float = 1) -> str:
    """One document, which holds each picture once however often it is drawn."""
    writer = _Writer()
    body = writer.write(marks)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width * density:.0f}" '
        f'height="{height * density:.0f}" viewBox="0 0 {width:g} {height:g}">'
        f"<defs>{''.join(writer.definitions)}</defs>{body}</svg>"
    )


class _Writer:
    def __init__(self) -> None:
        self.definitions: list[str] = []
        self._ids: dict[object, str] = {}

    def write(self, marks: Iterable[Mark]) -> str:
        return "".join(self._mark(mark) for mark in marks)

    def _mark(self, mark: Mark) -> str:
        if isinstance(mark, Group):
            attributes = f' transform="{mark.transform}"' if mark.transform else ""
            if mark.within:
                clip = self._define("clipPath", "", f'<path d="{mark.within}"/>')
                attributes += f' clip-path="url(#{clip})"'
            return f"<g{attributes}>{self.write(mark.marks)}</g>"
        opacity = f' opacity="{mark.opacity:g}"' if mark.opacity != 1 else ""
        if isinstance(mark, Shape):
            stroke = (
                f' stroke="{mark.stroke}" stroke-width="{mark.line:g}" stroke-linecap="round"'
                ' stroke-linejoin="round"'
            )
            fill = self._fill(mark.fill)
            return f'<path d="{mark.path}" fill="{fill}"{stroke if mark.line else ""}{opacity}/>'
        scale = mark.size / 100
        turn = f"rotate({mark.angle:.0f})" if mark.angle else ""
        stretch = f"scale({-scale if mark.flipped else scale:.3g} {scale:.3g})"
        place = f"translate({mark.x:.1f} {mark.y:.1f})"
        return self._picture(mark.picture, f'transform="{place}{turn}{stretch}"{opacity}')

    def _picture(self, picture: str, attributes: str) -> str:
        """Written out where it is first drawn, since a browser builds it anew for each `use`."""
        if picture in self._ids:
            return f'<use href="#{self._ids[picture]}" {attributes}/>'
        self._ids[picture] = name = f"d{len(self._ids)}"
        centred = f'<g id="{name}" transform="translate(-50 -50)">{art.shapes(picture)}</g>'
        return f"<g {attributes}>{centred}</g>"

    def _fill(self, fill: str | Fade) -> str:
        if isinstance(fill, str):
            return fill
        stops = (
            f'<stop stop-color="{fill.start}"/>'
            f'<stop offset="1" stop-color="{fill.end}" stop-opacity="{fill.end_opacity:g}"/>'
        )
        direction = "" if fill.across else 'x2="0" y2="1"'
        return f"url(#{self._define('linearGradient', direction, stops)})"

    def _define(self, tag: str, attributes: str, content: str) -> str:
        key = (tag, attributes, content)
        if key not in self._ids:
            self._ids[key] = name = f"d{len(self._ids)}"
            self.definitions.append(f'<{tag} id="{name}" {attributes}>{content}</{tag}>')
        return self._ids[key]
