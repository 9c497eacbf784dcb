"""Where the parts of a tour's screen lie."""

from dataclasses import dataclass

from playa_lib.activities.journey.theatre import View, place
from playa_lib.scenes.marks import Box, Mark
from playa_lib.scenes.nodes import Node, picture
from playa_lib.scenes.scene import Screen


@dataclass(frozen=True)
class Layout:
    screen: Screen

    @property
    def tray(self) -> Box:
        height = 190 if self.screen.upright else 112
        return Box(0, self.screen.height - height, self.screen.width, height)

    @property
    def view(self) -> View:
        top = self.screen.top
        return View(Box(0, top, self.screen.width, self.tray.y - top))

    @property
    def whole(self) -> Box:
        """All that is under the bar, for the screens with no tray."""
        return self.view.box._replace(height=self.screen.height - self.screen.top)

    @property
    def onward(self) -> Box:
        width = 320 if self.screen.upright else 260
        middle = self.tray.centre[0] if self.screen.upright else self.tray.right - width / 2 - 14
        return Box.around(middle, self.tray.bottom - 54, width, 82)

    def stop(self, number: int, count: int) -> Box:
        room = self.tray.width if self.screen.upright else self.onward.x - 10
        step = min((room - 16) / count, 118)
        level = self.tray.y + (48 if self.screen.upright else 57)
        left = (room - step * count) / 2
        return Box.around(left + step * (number + 0.5), level, min(step - 8, 80))

    def backdrop(self, name: str) -> tuple[Mark, ...]:
        return (self.view.holding(place(name)),)


def finger(x: float, y: float, key: object, wait: float = 0) -> Node:
    """Its tip is at the point."""
    hand = picture("icons/finger", look="finger").at(Box(x - 32, y - 6, 80, 80))
    return hand.having(style=f"--wait:{wait:.1f}s", data_key=f"finger {key}")
