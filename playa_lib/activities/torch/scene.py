"""The dark reef and its torch, and afterwards the replay, beside a card or a key."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from playa_lib.activities import seconds
from playa_lib.activities.hiding.scene import fish_card
from playa_lib.activities.torch import reef
from playa_lib.reef import torch
from playa_lib.scenes.marks import Box, Fade, Shape, Sprite, rounded
from playa_lib.scenes.nodes import Node, button, element, picture
from playa_lib.scenes.scene import Clock, Scene, Screen, hotspot
from playa_lib.words import Words

_COVER_MS = 700
_MIDDLE = len(torch.PLACES) // 2


@dataclass(frozen=True)
class Diving:
    neighbours: tuple[str, ...]
    phase: Literal["ready", "stopped", "dive", "done"] = "ready"
    # Counts the reefs laid, so that nobody dives in one that has been seen.
    number: int = 0
    fish: int = 0
    wrong: tuple[str, ...] = ()
    dives: tuple[torch.Dive, ...] = ()
    watched: int = 0


def dive_scene(state: Diving, screen: Screen, say: Words) -> Scene:
    side, sea = _areas(screen)
    is_diving, is_done = state.phase == "dive", state.phase == "done"
    body = (_after if is_done else _in_the_dark)(state, side, sea, screen.upright, say)
    status = _status(state, say)
    return Scene(
        status=status,
        prompt="icons/cross" if state.wrong else "icons/clock" if is_done else "lookalikes/torch",
        backdrop=(
            Shape(rounded(screen.box, 0), Fade("#1f5a8c", "#123a63")),
            Shape(rounded(sea.inset(-3), 12), "#071630", "#fff9ec", 3),
            Sprite("lookalikes/torch", *sea.centre, 200),
        ),
        body=tuple(body),
        moment=(state.number, state.phase, len(state.wrong)),
        sound="miss" if state.wrong else "good" if is_done and state.dives[-1].ms else "tap",
        clock=Clock(str(state.number), _COVER_MS, ("stop",)) if is_diving else None,
        is_done=is_done,
    )


def _areas(screen: Screen) -> tuple[Box, Box]:
    top, width, height = screen.top + 10, screen.width, screen.height
    if screen.upright:
        return Box(8, height - 214, width - 16, 206), Box(82.5, top, 435, 609)
    scale = min((height - top - 12) / torch.HEIGHT, (width - 256) / torch.WIDTH)
    across, down = torch.WIDTH * scale, torch.HEIGHT * scale
    sea = Box(width - across - 12, (top + height - 12 - down) / 2, across, down)
    return Box(10, top, sea.x - 24, height - top - 12), sea


def _status(state: Diving, say: Words) -> str:
    if state.phase == "done" and (ms := state.dives[-1].ms) is not None:
        return f"{say('Found in {time}!', time=seconds.in_words(ms, say))} {reef.not_the_eyes(say)}"
    if state.phase == "done":
        return f"{say('The star shows the fish.')} {reef.not_the_eyes(say)}"
    if state.wrong:
        return say("That is the {thing}. Look again for the clownfish!", thing=say(state.wrong[-1]))
    if state.phase == "dive":
        return say("Shine your torch on the clownfish. Then tap it!")
    if state.phase == "stopped":
        return say("That dive was stopped, so it has no time. Press Dive!")
    return say("Press Dive! Then move the torch with a finger, the mouse or the arrow keys.")


def _in_the_dark(state: Diving, side: Box, sea: Box, upright: bool, say: Words) -> Iterator[Node]:
    """Before a dive the fish waits in the light, and a tap on it begins too."""
    is_diving = state.phase == "dive"
    fish = state.fish if is_diving else _MIDDLE
    start = torch.START.at if is_diving else torch.PLACES[_MIDDLE]
    night, day = (reef.layer(look, state.neighbours, fish, upright) for look in ("night", "day"))
    yield element(
        "div",
        night,
        element("div", day, None if is_diving else picture("icons/finger"), look="beam"),
        look="dive-sea torch holds-still",
        style=f"--x:{start.real:g};--y:{start.imag:g};--reach:{torch.REACH};"
        f"--most:{torch.MOST_POINTS}",
        data_key=f"{state.phase} {state.number}",
    ).at(sea)
    scale, spots = max(sea.width, sea.height) / torch.WIDTH, []
    for n, name in torch.shoal(state.neighbours if is_diving else (), fish).items():
        x, y = reef.turned(torch.PLACES[n] * scale, upright)
        action = ("pick", state.number, n) if is_diving else ("dive",)
        spots.append(hotspot(say(name), action, Box.around(sea.x + x, sea.y + y, 100 * scale)))
    group = element("fieldset", *spots, aria_label=say("Reef"), look="in-the-dark")
    yield group.having(data_arrows=True, data_one_stop=True, data_next=True)
    yield element("div", look="cover", style="background:#071630").at(sea)
    yield fish_card(say).at(_above(side, upright, 0))
    dive = button(say("Dive!"), ("dive",), icon="icons/play", look="main")
    way = button(say("Give up"), ("give_up",), icon="icons/skip") if is_diving else dive
    yield way.at(_foot(side, upright, 0))


def _after(state: Diving, side: Box, sea: Box, upright: bool, say: Words) -> Iterator[Node]:
    dive = state.dives[-1]
    played = reef.replay(dive, say, upright).at(sea)
    showing = f"{state.number} {state.watched} {upright}"
    yield element("div", played, look="replay", data_key=showing)
    time = element("div", element("b", seconds.in_words(dive.ms, say)), seconds.clocks(dive.ms))
    yield element("div", time, reef.key(say), look="dive-side").at(_above(side, upright, 1))
    watch = button(say("Watch again"), ("watch",), icon="icons/eye", look="watch")
    yield watch.at(_foot(side, upright, 1))
    again = button(say("Dive again"), ("dive",), icon="icons/again", data_next=True)
    yield again.at(_foot(side, upright, 0))


def _foot(side: Box, upright: bool, place: int) -> Box:
    """The last button's box, or the one before it."""
    if upright:
        return Box(side.right - 220 - place * 230, side.bottom - 72, 220, 72)
    return Box(side.x, side.bottom - 76 - place * 86, side.width, 76)


def _above(side: Box, upright: bool, place: int) -> Box:
    return side._replace(height=_foot(side, upright, place).y - side.y - 10)
