"""A page of text and controls, and a scene: a drawn board with its controls laid over it."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from playa_lib.scenes.marks import Box, Cutout, Mark, Placed, moved, to_svg
from playa_lib.scenes.nodes import Action, Content, Node, Picture, element

Sound = Literal["", "tap", "good", "miss", "wave", "win"]

INK = "#15324f"
GOLD = "#ffd23f"


@dataclass(frozen=True)
class Screen:
    """In the scene's units: 1000, 1140 or 1280 by 720, or 600 by 960 when held upright."""

    width: int = 1000
    height: int = 720

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def upright(self) -> bool:
        return self.height > self.width

    @property
    def top(self) -> int:
        """Where the bar with the status line ends."""
        return 124 if self.upright else 78


@dataclass(frozen=True)
class Timer:
    """Runs in the browser, for as long as the pages that follow keep its key."""

    key: str
    ms: float
    action: Action


@dataclass(frozen=True)
class Clock:
    """Starts when the board is on screen, and no sooner than `wait_ms`, each time `key` changes.

    Until then every node with the look "cover" is shown, and the controls and timers wait.
    """

    key: str
    wait_ms: float = 0
    when_hidden: Action | None = None


class Pose(NamedTuple):
    x: float
    y: float
    scale: float = 1
    angle: float = 0
    opacity: float = 1


@dataclass(frozen=True)
class Effect:
    """A copy of a cutout that glides through its poses above the board, then is gone."""

    cutout: Cutout
    poses: tuple[Pose, ...]
    ms: float = 450


@dataclass(frozen=True, kw_only=True)
class Page:
    status: str
    body: tuple[Content, ...] = ()
    # What is read aloud, if that is not just the status.
    spoken: str = ""
    # The sound, the effects and the pause happen once, when the moment changes.
    moment: object = None
    sound: Sound = ""
    timers: tuple[Timer, ...] = ()
    # A lesson may go on, so its Next step turns gold.
    is_done: bool = False


@dataclass(frozen=True, kw_only=True)
class Scene(Page):
    """`body` holds the controls and labels, each placed with `Node.at`."""

    backdrop: tuple[Mark, ...]
    cutouts: tuple[Placed, ...] = ()
    # Made ready now, so that drawing them later takes no longer than drawing anything else.
    spare: tuple[Cutout, ...] = ()
    # Likewise for the pictures of coming prompts, controls and effects, so that moves stay small.
    soon: tuple[Picture, ...] = ()
    prompt: Picture | None = None
    sheet: Node | None = None
    effects: tuple[Effect, ...] = ()
    pause_ms: float = 0
    clock: Clock | None = None


def scene_as_svg(scene: Scene, screen: Screen) -> str:
    """What the canvases would show, without the top bar."""
    marks = moved((*scene.backdrop, *(placed.mark for placed in scene.cutouts)), 0, -screen.top)
    return to_svg([marks], screen.width, screen.height - screen.top, density=0.7)


def hotspot(name: str, action: Action, box: Box, *inside: Content, **attributes: object) -> Node:
    """A clear button over something that the canvas draws."""
    attributes = {"look": "spot", **attributes}
    return element("button", *inside, action=action, aria_label=name, **attributes).at(box)


@lru_cache(maxsize=128)
def label(text: str, box: Box, size: float = 18, *, look: str = "", **attributes: object) -> Node:
    """Text that shrinks, breaks or is cut short to fit. Looks: "light", "left", "plate"."""
    words = element("span", text)
    style = f"--size:{size:g}"
    return element("div", words, look=f"label {look}", style=style, data_fit=True, **attributes).at(
        box
    )


@lru_cache(maxsize=128)
def described(name: str, box: Box, **attributes: object) -> Node:
    """Names something that the canvas draws, for a screen reader."""
    return element("div", role="img", aria_label=name, **attributes).at(box)
