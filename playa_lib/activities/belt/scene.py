"""The factory floor: the belt, the furnace at its end, and the buttons under it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from playa_lib import chance
from playa_lib.activities.belt import cards
from playa_lib.recycling import belt
from playa_lib.recycling.belt import COLUMNS, COLUMNS_IN_VIEW, LANES, STEPWISE, STRETCHES, Load
from playa_lib.scenes.marks import Box, Fade, Mark, Shape, Sprite, rounded
from playa_lib.scenes.nodes import Node, button, element, picture
from playa_lib.scenes.scene import Scene, Screen, hotspot
from playa_lib.words import Words

_STEEL = "#3b4759"


def at_rest(offer: cards.Offer, screen: Screen, say: Words) -> Scene:
    band = _belt(screen)
    if screen.upright:
        band = Box(0, screen.top, screen.width, _floor(screen).y - screen.top)
    elif offer.before:
        band = Box(0, screen.top + 24, screen.width, band.bottom - screen.top)
    buttons = [
        button(say(name), ("choose", option), icon=icon, pressed=option == offer.chosen)
        for option, (name, icon) in cards.OPTIONS.items()
        if option in offer.options and len(offer.options) > 1
    ]
    start = button(say("Start"), ("start",), icon="icons/play", data_next=True)
    buttons.append(start if offer.is_done else start.having(look="main"))
    over = element("div", *cards.between_runs(offer, say), look="belt-cards", data_key="cards")
    return Scene(
        status=cards.status(offer, say),
        prompt="journey/worker",
        backdrop=_backdrop(screen),
        body=(over.at(band.inset(12)), *_spread(buttons, screen)),
        soon=tuple(map(cards.drawing, (*belt.GOOD_GLASS, *belt.CONTAMINANTS))),
        moment=tuple(offer.shown),
        sound="miss" if any(run.missed or run.wasted for run in offer.shown[-1:]) else "good",
        is_done=offer.is_done,
    )


def at_work(load: Load, screen: Screen, say: Words, *, is_paused: bool) -> Scene:
    band, stop = _belt(screen), button(say("Stop this run"), ("stop",), icon="icons/close")
    if load.speed == STEPWISE:
        count = say("{n} of {total}", n=load.stretch + 1, total=STRETCHES)
        status = f"{count}. {say('Pull out what does not belong, then move the belt on.')}"
        on = button(say("Move the belt on"), ("move_on", load.stretch + 1), icon="icons/skip")
        things, buttons = [_stretch(load, band, say)], [stop, on.having(look="main")]
    elif is_paused:
        status = say("The belt has stopped. Nothing gets past while you are away.")
        on = button(say("Go on sorting"), ("pause", False), icon="icons/play", look="main")
        things, buttons = [_moving(load, band, "belt paused")], [stop, on]
    else:
        status = say("Tap each wrong thing before it reaches the furnace.")
        report = element("input", type="hidden", action=("ended",))
        things = [_moving(load, band, "belt running holds-still"), report]
        buttons = [button(say("Pause"), ("pause",), icon="icons/pause", data_next=True)]
    key = element("div", *cards.legend(load.fix, say), look="belt-key", data_key="key")
    return Scene(
        status=status,
        prompt=cards.OPTIONS[load.fix or load.speed][1],
        backdrop=_backdrop(screen, has_magnet=load.fix == "magnet"),
        body=(
            key.at(Box(140, screen.top + 8, screen.width - 154, band.y - screen.top - 32)),
            *things,
            *_spread(buttons, screen),
        ),
    )


def _belt(screen: Screen) -> Box:
    return Box(0, 330, 492, 400) if screen.upright else Box(0, 184, screen.width - 236, 420)


def _floor(screen: Screen) -> Box:
    return Box(8, 780, 584, 172) if screen.upright else Box(8, 630, screen.width - 16, 84)


def _spread(buttons: Sequence[Node], screen: Screen) -> Iterator[Node]:
    floor = _floor(screen)
    across = 3 if screen.upright and len(buttons) > 2 else len(buttons)
    width = min(floor.width / across, 340)
    for n, each in enumerate(buttons):
        line, place = divmod(n, across)
        left = floor.centre[0] - width * min(across, len(buttons) - line * across) / 2
        box = Box(left + place * width, floor.y + line * 86, width, 84)
        look = each.attributes.get("class", "belt-option")
        yield each.having(look=look, data_fit=True).at(box.inset(5))


def _lying(load: Load, place: int, column: int, band: Box) -> tuple[Node, Box]:
    """A thing's tumbled picture, and its place on the belt: all of its cell takes a tap."""
    luck = chance.Stream(load.seed, "lie", place)
    width, height = band.width / COLUMNS_IN_VIEW, band.height / LANES
    pose = f"rotate:{luck.between(-75, 75):.0f}deg;translate:{luck.between(-12, 12):.0f}%"
    drawn = picture(cards.drawing(load.things[place])).having(style=pose)
    return drawn, Box(column * width, place % LANES * height, width, height)


def _moving(load: Load, band: Box, look: str) -> Node:
    """The whole load waits to the left of the screen. script.js slides it past."""
    things = []
    for place, thing in enumerate(load.things):
        drawn, box = _lying(load, place, -1 - place // LANES, band)
        mark = picture(f"icons/{'cross' if thing in belt.GOOD_GLASS else 'tick'}", look="verdict")
        kind = "carried steel" if load.is_lifted(place) else "carried"
        lying = element("div", drawn, mark, look=kind, style=f"--lane:{place % LANES}")
        things.append(lying.at(box))
    pace = (belt.per_minute(load.speed, load.fix) or 0) / LANES / 60
    return element(
        "div",
        element("div", *things),
        look=look,
        style=f"--pace:{pace};--lanes:{LANES};--columns:{COLUMNS};--in-view:{COLUMNS_IN_VIEW}",
        aria_hidden="true",
        data_key=f"belt {load.seed}",
    ).at(band)


def _stretch(load: Load, band: Box, say: Words) -> Node:
    first = load.stretch * COLUMNS_IN_VIEW * LANES
    spots: list[Node] = []
    for place in range(first, first + COLUMNS_IN_VIEW * LANES):
        if load.is_lifted(place):
            continue
        drawn, box = _lying(load, place, (place - first) // LANES, band)
        is_out = place in load.pulled
        action = ("put_back", place) if is_out else ("pull", place)
        glove = picture("journey/glove", look="verdict") if is_out else None
        box = box._replace(y=box.y + band.y).inset(3)
        spot = hotspot(say(load.things[place]), action, box, drawn, glove, look="spot carried")
        spots.append(
            spot.having(
                pressed=is_out,
                data_key=f"thing {place}",
                data_repeats=True,
                data_leads=not spots,
            )
        )
    group = element("fieldset", *spots, aria_label=say("Pull out"), data_key="stretch")
    return group.having(look="belt-stretch", data_arrows=True, data_one_stop=True)


@lru_cache(maxsize=4)
def _backdrop(screen: Screen, *, has_magnet: bool = False) -> tuple[Mark, ...]:
    band, width = _belt(screen), screen.width
    end, middle, ground = band.right, band.centre[1], band.bottom + 14
    bolts = "".join(f"M{x} {band.y - 7}h.1M{x} {ground - 7}h.1" for x in range(24, int(end), 64))
    hood = f"M{end} {band.y - 14}h26l80 140V{ground - 110}l-80 110h-26z"
    x, y = end + 128, middle + 50
    magnet = [Sprite("journey/magnet", 72, band.y - 54, 96)] if has_magnet else []
    return (
        Shape(rounded(screen.box, 0), Fade("#eef5f8", "#cfe0ea")),
        Shape(f"M0 {ground}H{width}V{screen.height}H0z", Fade("#b9a98c", "#dccfb4")),
        Shape(rounded(Box(-9, band.y - 14, end + 20, band.height + 28), 0), "#ffd23f", _STEEL, 3),
        Shape(bolts, stroke=_STEEL, line=6),
        Shape(rounded(band, 0), "#66778d", _STEEL, 2),
        Shape(hood, Fade("#dfe6ee", "#8595ab", across=True), _STEEL, 3),
        Shape(f"M{end + 13} {band.y}V{band.bottom}", stroke="#3a2a33", line=12),
        Shape(rounded(Box(x - 96, y + 128, 190, ground - y - 122), 4), "#c96f52", "#6b2f22", 3),
        Sprite("journey/smoke", x + 10, y - 178, 110, opacity=0.8),
        Sprite("journey/furnace", x + 10, y, 270),
        Sprite("journey/glow", x - 1, y - 12, 130),
        Sprite("litter/flame", x - 1, y + 80, 76),
        *magnet,
    )
