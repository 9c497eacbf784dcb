"""Where the Dune, the strips and the Sea lie, and how they are drawn.

The board runs along one axis from the Dune to the Sea: left to right, or downwards when upright.
"""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from playa_lib.playa.game import ANIMALS, POSITIONS, STRIPS, strip_of
from playa_lib.scenes.marks import Box, Cutout, Fade, Group, Mark, Placed, Shape, Sprite, rounded
from playa_lib.scenes.scene import Screen

_SEA = "#52bfe6"
_FOAM_DEPTH = 44


@dataclass(frozen=True)
class Beach:
    screen: Screen
    bins: int

    @cached_property
    def tray(self) -> Box:
        height = 172 if self.screen.upright else 122
        return Box(0, self.screen.height - height, self.screen.width, height)

    @property
    def token_size(self) -> float:
        return 84 if self.screen.upright else 96

    @cached_property
    def edges(self) -> tuple[float, ...]:
        """Where the Dune, each of the eight strips and the Sea begin, and where the Sea ends."""
        if self.screen.upright:
            start, end, dune, animals, beach = self.screen.top, self.tray.y, 126, 92, 30
        else:
            extra = self.screen.width - 1000
            start, end, dune = 0, self.screen.width, (216 if self.bins > 4 else 170) + extra // 7
            animals, beach = 108 + extra // 14, (56 if self.bins > 4 else 64) + extra // 14
        edges = [start, start + dune]
        for width in [animals] * STRIPS + [beach] * STRIPS:
            edges.append(edges[-1] + width)
        return (*edges, end)

    @cached_property
    def _across(self) -> tuple[float, float]:
        return (0, self.screen.width) if self.screen.upright else (self.screen.top, self.tray.y)

    def point(self, along: float, share: float) -> tuple[float, float]:
        """`share` is how far across the board, from 0 to 1."""
        low, high = self._across
        across = low + share * (high - low)
        return (across, along) if self.screen.upright else (along, across)

    def band(self, start: float, end: float) -> Box:
        (x, y), (right, bottom) = self.point(start, 0), self.point(end, 1)
        return Box(x, y, right - x, bottom - y)

    def strip(self, strip: int) -> Box:
        return self.band(self.edges[strip + 1], self.edges[strip + 2])

    def place(self, position: int) -> tuple[float, float]:
        strip = strip_of(position)
        middle = (self.edges[strip + 1] + self.edges[strip + 2]) / 2
        return self.point(middle, 0.02 + 0.96 * (position % len(ANIMALS) + 0.5) / len(ANIMALS))

    @cached_property
    def places(self) -> tuple[tuple[float, float], ...]:
        return tuple(map(self.place, POSITIONS))

    @property
    def open_sand(self) -> tuple[float, float]:
        """Clear of the tokens: where the waste in hand is held up."""
        return self.point((self.edges[STRIPS + 1] + self.edges[-1]) / 2, 0.5)

    def bin_box(self, index: int) -> Box:
        dune = self.band(self.edges[0], self.edges[1] - 8).inset(6)
        columns = self.bins if self.screen.upright else 1 + (self.bins > 4)
        rows = -(-self.bins // columns)
        width, height = dune.width / columns, dune.height / rows
        x, y = dune.x + (index % columns + 0.5) * width, dune.y + (index // columns + 0.5) * height
        return Box.around(x, y, min(width - 4, 150), min(height - 8, 160))

    def sea_side(self, strip: int) -> Placed:
        box = self.strip(strip)
        width, height = box.width + 1, box.height + self.screen.upright
        whole = Shape(rounded(Box(0, 0, width, height), 0), _SEA)
        return Placed(
            Cutout(width, height, (whole, _ripples(Box(0, 0, width, height)))),
            Box(box.x, box.y, width, height),
        )

    def sand_side(self, strip: int) -> Cutout:
        box = self.strip(strip)
        whole = Shape(rounded(Box(0, 0, box.width, box.height), 0), "#efd79c")
        return Cutout(box.width, box.height, (whole,))

    def seafront(self, waves: int) -> Placed:
        edge = self.edges[2 * STRIPS + 1 - waves]
        box = self.band(edge - _FOAM_DEPTH / 2, edge + _FOAM_DEPTH / 2)
        length = max(box.width, box.height)

        def lobes(x: float, reach: float, count: int, colour: str | Fade) -> Shape:
            step = length / count
            curve = f"q{-reach} {step / 2:.1f} 0 {step:.1f}" * count
            return Shape(f"M{_FOAM_DEPTH} 0H{x}{curve}H{_FOAM_DEPTH}z", colour)

        foam = (
            lobes(10, 19, 7, "#d3b878"),
            lobes(14, 20, 9, "#fff"),
            lobes(22, 14, 9, Fade("#b5ebf7", _SEA, across=True)),
        )
        return Placed(Cutout(box.width, box.height, (self._turned(foam),)), box)

    def _turned(self, marks: tuple[Mark, ...]) -> Group:
        return Group(marks, "matrix(0 1 1 0 0 0)" if self.screen.upright else "")


beach_for = lru_cache(maxsize=2)(Beach)


def backdrop(beach: Beach) -> tuple[Mark, ...]:
    edges, upright = beach.edges, beach.screen.upright
    marks: list[Mark] = [Shape(rounded(beach.band(edges[0], edges[1]), 0), "#fcebbd")]
    for strip in range(2 * STRIPS):
        shades = ("#fcebbd", "#f8e3ae") if strip < STRIPS else ("#f3dca3", "#edd395")
        marks.append(Shape(rounded(beach.strip(strip).inset(-0.5), 0), shades[strip % 2]))
    grains = (
        beach.point(edges[1] + (edges[-2] - edges[1]) * (n * 0.618 % 1), n / 170)
        for n in range(170)
    )
    marks.append(Shape("".join(f"M{x:.0f} {y:.0f}h.1" for x, y in grains), "none", "#d9bb7a", 3))
    for place in beach.places:
        hollow = Box.around(*place, beach.token_size - 6)
        marks.append(Shape(rounded(hollow, 99), "#fff6d9", "#e6cb8d", 2))

    sea = beach.band(edges[-2], edges[-1])
    marks += [Shape(rounded(sea, 0), Fade(_SEA, "#2487c9", across=not upright)), _ripples(sea)]
    low, high = beach._across
    step = (high - low) / 5
    for reach, colour in ((6, "#d9c27e"), (0, "#b9dc8a")):
        curve = f"q10 {step / 4:.1f} 0 {step / 2:.1f}t0 {step / 2:.1f}" * 5
        path = f"M{edges[0]} {low}H{edges[1] - 4 + reach}{curve}H{edges[0]}z"
        marks.append(beach._turned((Shape(path, colour),)))

    def decorate(name: str, start: float, end: float, share: float, size: float) -> None:
        x, y = beach.point((start + end) / 2, share)
        marks.append(Sprite(f"beach/{name}", x, y, size * (0.6 if upright else 1)))

    decorate("parasol", edges[5], edges[7], 0.17, 112)
    decorate("footprints", edges[7], edges[8], 0.4, 50)
    decorate("footprints", edges[6], edges[7], 0.55, 50)
    decorate("sandcastle", edges[6], edges[8], 0.83, 100)
    decorate("boat", edges[-2] + 16, edges[-1], 0.22, 92)
    decorate("buoy", edges[-2] + 16, edges[-1], 0.76, 62)
    if beach.bins == 1:
        decorate("palm", edges[0], edges[1], 0.15, 140)
        decorate("lighthouse", edges[0], edges[1], 0.85, 130)
        for share in (0.36, 0.66):
            decorate("dune grass", edges[1] - 44, edges[1], share, 40)
    return (*marks, Shape(rounded(beach.tray, 0), "#dcf1f8"))


@lru_cache(maxsize=8)
def _ripples(box: Box) -> Shape:
    count = int(box.width * box.height / 5200)
    spots = (
        (box.x + 6 + (box.width - 38) * (n * 0.618 % 1), box.y + 8 + (box.height - 18) * n / count)
        for n in range(count)
    )
    path = "".join(f"M{x:.0f} {y:.0f}q6 7 12 0q6 7 12 0" for x, y in spots)
    return Shape(path, stroke="#fff", line=2.5, opacity=0.55)
