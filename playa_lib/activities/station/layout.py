"""Where things lie at the sorting station: a conveyor by the sea, and the bins on the sand."""

from dataclasses import dataclass
from functools import lru_cache

from playa_lib.scenes.marks import Box, Fade, Mark, Shape, Sprite, rounded
from playa_lib.scenes.scene import INK, Screen

SMALL_ITEM = 78


@dataclass(frozen=True)
class Yard:
    screen: Screen
    bins: int
    votes: bool  # whether each bin has a count of hands above it

    @property
    def _rows(self) -> int:
        return 2 if self.screen.upright and self.bins > 4 else 1

    @property
    def ground(self) -> Box:
        height = 410 if self._rows == 2 else 290 if self.screen.upright else 268
        return Box(8, self.screen.height - height - 6, self.screen.width - 16, height)

    @property
    def belt(self) -> float:
        """The height of the conveyor's top."""
        return self.ground.y - 84

    @property
    def held(self) -> Box:
        size = min(self.belt - self.screen.top - 22, 290)
        return Box(self.screen.width / 2 - size / 2, self.belt - size + 2, size, size)

    @property
    def name_plate(self) -> Box:
        return Box.around(
            self.screen.width / 2, self.belt + 27, 280 if self.screen.upright else 330, 56
        )

    @property
    def sign(self) -> Box:
        return Box(14, self.screen.top + 12, 138 if self.screen.upright else 170, 44)

    @property
    def go(self) -> Box:
        """Where Reveal and the arrow are."""
        width = 126 if self.screen.upright else 200
        return Box(self.screen.width - width - 14, self.belt - 14, width, 82)

    @property
    def card(self) -> Box:
        top, width = self.screen.top + 12, min(self.screen.width - 28, 1000)
        return Box((self.screen.width - width) / 2, top, width, self.belt - 24 - top)

    def player(self, place: int) -> Box:
        """In short rows, across the belt from the things that are coming."""
        size = 54 if self.screen.upright else 84
        per_row = 2 if self.screen.upright else 3
        row, column = divmod(place, per_row)
        left, top = self.held.right + 14, self.screen.top + 20
        return Box(left + column * (size + 12), top + row * (size + 14), size, size)

    def queue(self) -> list[tuple[float, float]]:
        step, first = SMALL_ITEM + 8, self.held.x - SMALL_ITEM / 2 + 4
        places = range(int((first + SMALL_ITEM / 4) // step) + 1)
        return [(first - n * step, self.belt - SMALL_ITEM / 2 + 1) for n in places]

    def cell(self, index: int) -> Box:
        columns = -(-self.bins // self._rows)
        return self.ground.cells(self.bins, columns, widest=250)[index].inset(7)

    def count(self, index: int) -> Box:
        cell = self.cell(index)
        return Box(cell.centre[0] - 56, cell.y - 4, 112, 58)

    def bin(self, index: int) -> Box:
        """The picture and its name: all that can be pressed."""
        cell = self.cell(index)
        top = cell.y + 60 if self.votes else max(cell.y, cell.bottom - cell.width * 1.25 - 66)
        return Box(cell.x, top, cell.width, cell.bottom - top)

    def bin_name(self, index: int) -> Box:
        box, height = self.bin(index), 44 if self._rows == 2 else 54
        return Box(box.x + 2, box.bottom - height - 2, box.width - 4, height)

    def bin_picture(self, index: int) -> Box:
        box, bottom = self.bin(index), self.bin_name(index).y - 2
        size = min(bottom - box.y - 4, box.width * 1.08)
        return Box(box.centre[0] - size / 2, bottom - size, size, size)


@lru_cache(maxsize=2)
def backdrop(yard: Yard) -> tuple[Mark, ...]:
    width, height, top = yard.screen.width, yard.screen.height, yard.screen.top
    horizon, shore = top + (yard.belt - top) * 0.42, yard.belt - 62
    scale = 0.72 if yard.screen.upright else 1

    def band(y: float, fill: str | Fade) -> Shape:
        waves = "q35 14 70 0t70 0" * (width // 140 + 1)
        return Shape(f"M0 {y:.0f}{waves}V{height}H0z", fill)

    def decoration(name: str, share: float, y: float, size: float) -> Sprite:
        return Sprite(f"beach/{name}", width * share, y, size * scale)

    grains = "".join(
        f"M{width * (n * 0.618 % 1):.0f} {shore + 24 + (height - shore) * n / 150:.0f}h.1"
        for n in range(150)
    )
    ripples = "".join(
        f"M{width * (n * 0.618 % 1):.0f} {horizon + 12 + (shore - horizon - 40) * n / 16:.0f}"
        "q6 7 12 0q6 7 12 0"
        for n in range(16)
    )
    return (
        Shape(rounded(Box(0, 0, width, horizon + 1), 0), Fade("#8fd6f5", "#e3f6fc")),
        decoration("sun", 0.93, top + 52, 88),
        decoration("cloud", 0.31, top + 40, 84),
        decoration("cloud", 0.72, top + 38, 70),
        Shape(rounded(Box(0, horizon, width, shore - horizon + 12), 0), Fade("#2f97d3", "#7fd6ee")),
        Shape(ripples, stroke="#fff", line=2.5, opacity=0.55),
        decoration("boat", 0.1 if yard.screen.upright else 0.26, horizon + 22, 76),
        band(shore - 9, "#fff"),
        band(shore, Fade("#f3dca3", "#fcebbd")),
        Shape(grains, stroke="#d9bb7a", line=3),
        decoration("palm", 0.925, yard.belt - 85 * scale, 200),
        *_conveyor(yard),
    )


def _conveyor(yard: Yard) -> list[Mark]:
    y, end = yard.belt, yard.name_plate.right + 16
    legs = [Box(x, y + 30, 16, 42) for x in range(int(end) - 44, 0, -190)]
    rollers = [Box.around(x, y + 19, 20) for x in range(int(end) - 19, -20, -43)]
    return [
        Shape(rounded(Box(-30, y + 64, end + 30, 14), 9), "#d9bb7a", opacity=0.6),
        *(Shape(rounded(leg, 4), "#e8833a", "#8a4514", 2.5) for leg in legs),
        Shape(rounded(Box(-30, y, end + 30, 38), 19), "#4d6480", INK, 4),
        *(Shape(rounded(roller, 99), "#dfe8f0", INK, 2.5) for roller in rollers),
    ]
