"""Where each cutout is kept on the off-screen canvas, in pixels."""

from collections.abc import Sequence
from math import ceil, inf

from playa_lib.scenes.marks import Box, Cutout

_GAP = 2


class Atlas:
    """Packed in shelves. When even reusing cells finds no room, the painter starts a new one."""

    def __init__(self, width: int, density: float) -> None:
        self.width, self.density = width, density
        self.cells: dict[Cutout, Box] = {}
        self._shelf = Box(0, 0, 0, 0)

    @property
    def height(self) -> int:
        return ceil(self._shelf.bottom)

    def add(self, cutouts: Sequence[Cutout], room: float = inf) -> list[Cutout]:
        """Find cells for those that are new, and return them. `room` is the height to keep to."""
        new = [cutout for cutout in dict.fromkeys(cutouts) if cutout not in self.cells]
        for cutout in sorted(new, key=lambda each: -each.height):
            _, _, width, height = self.pixels(Box(0, 0, cutout.width, cutout.height))
            shelf = self._shelf
            if shelf.right + width > self.width:
                shelf = Box(0, shelf.bottom + _GAP, 0, 0)
            if shelf.y + height > room and (idle := self._idle(width, height, cutouts)):
                self.cells[cutout] = self.cells.pop(idle)
                continue
            self.cells[cutout] = Box(shelf.right, shelf.y, width, height)
            self._shelf = Box(0, shelf.y, shelf.width + width + _GAP, max(shelf.height, height))
        return new

    def _idle(self, width: float, height: float, wanted: Sequence[Cutout]) -> Cutout | None:
        fitting = (each for each, cell in self.cells.items() if cell[2:] == (width, height))
        return next((each for each in fitting if each not in wanted), None)

    def pixels(self, box: Box) -> Box:
        """Whole pixels, so that a copy is as sharp as its original."""
        (x, y, width, height), by = box, self.density
        return Box(round(x * by), round(y * by), ceil(width * by), ceil(height * by))
