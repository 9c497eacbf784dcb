"""The hiding place: a palette, the fish's card or the times, beside a patch of sea."""

from collections.abc import Iterator
from functools import lru_cache

from playa_lib import chance
from playa_lib.activities.hiding import sheets
from playa_lib.games.reef.cards import card_face
from playa_lib.games.reef.lagoons import frame
from playa_lib.games.reef.scene import crossed, deep_water, searchable, water_cover
from playa_lib.reef.hiding import CELLS, FISH, NEIGHBOURS, SPACING, Hiding, Spot, scatter
from playa_lib.reef.outcomes import Card
from playa_lib.reef.pictures import picture_of
from playa_lib.reef.referee import WRONG_PAUSE_MS
from playa_lib.scenes.marks import Box, Cutout, Fade, Group, Mark, Shape, Sprite, rounded
from playa_lib.scenes.nodes import Node, Picture, button, element, picture
from playa_lib.scenes.scene import Clock, Effect, Pose, Scene, Screen, Sound, hotspot
from playa_lib.words import Words

_SIZE = 72
_COVER_MS = 700
_TIMES_SHOWN = 4


def hiding_scene(state: Hiding, screen: Screen, say: Words) -> Scene:
    side, buttons, sea = _areas(screen)
    seed = chance.branch(state.seed, state.number)
    things = [] if state.phase == "hand over" else scatter(state.neighbours, seed)
    boxes = [(name, spot, _box(spot, sea)) for name, spot in things]
    cutouts = [_cutout(name, s.angle, s.flipped).at(*box.centre) for name, s, box in boxes]
    fish = [box.centre for name, _, box in boxes if name == FISH]
    ring = frame(_SIZE + 34, _SIZE + 34, 99)
    if state.phase in ("build", "done"):
        cutouts.append(ring.at(*fish[0]))
    buttons_to_pick = (
        hotspot(say(name), ("pick", state.number, n, name), box)
        for n, (name, _, box) in enumerate(boxes)
    )
    is_seeking = state.phase == "seek"
    is_wrong = is_seeking and bool(state.wrong)
    return Scene(
        status=sheets.status(state, say),
        prompt=_prompt(state),
        backdrop=_backdrop(screen, sea),
        cutouts=tuple(cutouts),
        spare=(ring,),
        body=(
            *_beside(state, side, screen.upright, say),
            searchable(sea, buttons_to_pick, say) if is_seeking else None,
            *_buttons(state, buttons, say),
            water_cover(sea),
        ),
        sheet=sheets.hand_over(say) if state.phase == "hand over" else None,
        moment=(state.number, state.phase, state.neighbours, len(state.wrong)),
        sound=_sound(state),
        effects=tuple(_effects(state, fish, side)),
        pause_ms=WRONG_PAUSE_MS if is_wrong else 0,
        clock=Clock(str(seed), _COVER_MS, ("hand_over",)) if is_seeking else None,
        is_done=_has_compared(state),
    )


def _has_compared(state: Hiding) -> bool:
    """Then the lesson's own way on is the gold one."""
    return state.phase == "done" and len({frozenset(each.neighbours) for each in state.seeks}) > 1


def _areas(screen: Screen) -> tuple[Box, Box, Box]:
    """Beside the sea, the buttons, and the sea."""
    top, width, height = screen.top + 10, screen.width, screen.height
    if screen.upright:
        side = Box(8, top - 4, width - 16, 172)
        sea = Box(8, side.bottom + 6, width - 16, height - side.bottom - 94)
        return side, Box(8, height - 80, width - 16, 76), sea
    side = Box(8, top - 4, 284, height - top - 92)
    return side, Box(8, height - 90, 284, 84), Box(302, top, width - 312, height - top - 10)


def _box(spot: Spot, sea: Box) -> Box:
    across, down = sea.width / CELLS, sea.height / CELLS
    x, y = sea.x + spot.x * across, sea.y + spot.y * down
    return Box.around(x, y, SPACING * min(across, down))


@lru_cache(maxsize=64)
def _cutout(name: str, angle: int, flipped: bool) -> Cutout:
    room = _SIZE + 12
    sprite = Sprite(picture_of(name), room / 2, room / 2, _SIZE, angle, flipped)
    return Cutout(room, room, (sprite,))


def water(sea: Box) -> tuple[Mark, ...]:
    """The scenery is faint and has no orange in it, so that only the neighbours hide the fish."""
    x, y, width, floor = sea.x, sea.y, sea.width, sea.bottom
    rays = "".join(f"M{x + width * at:.0f} {y}h60l-110 420h-16z" for at in (0.2, 0.5, 0.85))
    plants = ("kelp", "fan coral", "sea grass", "finger coral", "leafy weed", "kelp")

    def bank(rise: int) -> str:
        wave = f"q{width / 4:.0f} -44 {width / 2:.0f} 0t{width / 2 + 1:.0f} 0"
        return f"M{x} {floor - rise}{wave}V{floor}H{x}z"

    return (
        Shape(rounded(sea, 0), Fade("#a9ecf3", "#4fb4d9")),
        Shape(rays, Fade("#fff", "#fff", end_opacity=0), opacity=0.45),
        Shape(bank(150), "#2f93c0", opacity=0.22),
        Shape(bank(60), Fade("#fbe9b7", "#ecce8a")),
        *(
            Sprite(f"scenery/{name}", x + width * (n + 0.4) / 5.8, floor - 22 - size / 2, size)
            for n, (name, size) in enumerate(zip(plants, (170, 80, 110, 76, 100, 150), strict=True))
        ),
        Sprite("scenery/bubbles", x + width * 0.12, y + 170, 60),
        Sprite("scenery/bubbles", x + width * 0.8, y + 260, 48, flipped=True),
        Shape(rounded(sea, 0), "#a9ecf3", opacity=0.35),
    )


@lru_cache(maxsize=2)
def _backdrop(screen: Screen, sea: Box) -> tuple[Mark, ...]:
    return (
        deep_water(screen),
        Shape(rounded(sea.inset(-4), 18), "#fff9ec"),
        Group(water(sea), within=rounded(sea, 14)),
    )


def _beside(state: Hiding, side: Box, upright: bool, say: Words) -> Iterator[Node]:
    if state.phase == "build":
        cells = side.cells(len(NEIGHBOURS), 6 if upright else 3)
        tiles = (
            element(
                "button",
                picture(picture_of(name), look="fill"),
                action=("toggle", name),
                aria_label=say(name),
                pressed=name in state.neighbours,
                data_repeats=True,
            ).at(cell.inset(5))
            for name, cell in zip(NEIGHBOURS, cells, strict=True)
        )
        yield element(
            "fieldset", *tiles, aria_label=say("Neighbours"), data_arrows=True, data_one_stop=True
        ).having(data_key="palette", data_next=True)
    elif state.phase == "done":
        cells = side.cells(_TIMES_SHOWN, 2 if upright else 1)
        yield from sheets.times(state.seeks[-_TIMES_SHOWN:], cells, say)
    else:
        size = min(side.width, side.height) - 8
        yield fish_card(say).at(Box.around(*side.centre, size))


def fish_card(say: Words) -> Node:
    name = say("Card: {picture}", picture=say(FISH))
    return picture(card_face(Card(FISH, False), 162, 168), name)


def _buttons(state: Hiding, area: Box, say: Words) -> Iterator[Node]:
    if state.phase == "build":
        hide = button(say("Hide it!"), ("hand_over",), icon="icons/play", look="main")
        found = [hide.having(disabled=not state.neighbours)]
    elif state.phase == "done":
        look = "small" if _has_compared(state) else "main small"
        found = [
            button(say("Seek again"), ("hand_over",), icon="icons/again", look="small"),
            button(say("New place"), ("build",), icon="icons/pencil", look=look, data_next=True),
        ]
    else:
        found = [button(say("Give up"), ("give_up",), icon="icons/skip")]
    for each, cell in zip(found, area.cells(len(found), len(found)), strict=True):
        yield each.having(data_fit=True).at(cell.inset(2))


def _prompt(state: Hiding) -> Picture:
    if state.phase == "seek":
        return "icons/cross" if state.wrong else "icons/magnifier"
    return {"build": "icons/finger", "hand over": "icons/eye", "done": "icons/clock"}[state.phase]


def _sound(state: Hiding) -> Sound:
    if state.phase == "done":
        return "miss" if state.seeks[-1].ms is None else "good"
    return "miss" if state.wrong else "tap"


def _effects(state: Hiding, fish: list[tuple[float, float]], side: Box) -> Iterator[Effect]:
    if state.phase == "done":
        x, y = fish[0]
        poses = (Pose(x, y), Pose(x, y - 20, 2.2), Pose(x, y, opacity=0))
        yield Effect(Cutout.of(picture_of(FISH), _SIZE), poses, 900)
    elif state.phase == "seek" and state.wrong:
        yield crossed(side, 120)
