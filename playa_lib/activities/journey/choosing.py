"""A tour's first two screens: choose a thing, then its bin."""

from playa_lib.activities.journey.layout import Layout, finger
from playa_lib.activities.journey.theatre import RING, drawing
from playa_lib.recycling.journeys.routes import sample
from playa_lib.recycling.journeys.stages import picture_of
from playa_lib.recycling.journeys.tour import Tour
from playa_lib.scenes.marks import Box, Cutout, Sprite
from playa_lib.scenes.nodes import Node, button, element, picture
from playa_lib.scenes.scene import Scene, hotspot, label
from playa_lib.words import Words

_LARGEST_CELL = (280, 320)


def things_scene(tour: Tour, layout: Layout, say: Words) -> Scene:
    count = len(tour.things)
    columns = min(count, 2 if layout.screen.upright else 4 if count > 6 or count == 4 else 3)
    cells = layout.whole.inset(24).cells(count, columns, *_LARGEST_CELL)
    followed = {journey.thing for journey in tour.finished}
    cards = (
        element(
            "button",
            picture(picture_of(thing)),
            picture("icons/flag", say("Followed"), look="followed") if thing in followed else None,
            element("span", say(thing)),
            action=("thing", thing),
            look="journey-thing",
            data_fit=True,
        ).at(cell.inset(12))
        for thing, cell in zip(tour.things, cells, strict=True)
    )
    group = element("fieldset", *cards, aria_label=say("Things"), data_arrows=True, data_next=True)
    x, y = cells[0].centre
    return Scene(
        status=say("Which thing will you follow?"),
        prompt="icons/finger",
        backdrop=layout.backdrop("town"),
        body=(group, finger(x + cells[0].width * 0.22, y, "thing")),
    )


def bins_scene(tour: Tour, layout: Layout, say: Words) -> Scene:
    rules, screen, whole = tour.rules, layout.screen, layout.whole
    columns = -(-len(rules.bins) // (2 if screen.upright and len(rules.bins) > 3 else 1))
    height = 530 if columns < len(rules.bins) else 380
    yard = Box(8, screen.height - height - 8, screen.width - 16, height)
    nodes: list[Node] = []
    cells = yard.cells(len(rules.bins), columns, *_LARGEST_CELL)
    for bin, cell in zip(rules.bins, cells, strict=True):
        size = min(cell.width - 14, (cell.height - 76) / 1.3)
        name = Box(cell.x + 10, cell.bottom - 54, cell.width - 20, 50)
        box = Box(cell.centre[0] - size / 2, name.y - 4 - size * 1.3, size, size * 1.3)
        spot = Box(cell.x + 7, box.y - 4, cell.width - 14, cell.bottom - box.y + 4)
        action, named = ("bin", bin.id), say("Throw in: {bin}", bin=say(bin.name))
        nodes += [
            hotspot(named, action, spot, data_drop=True, look="spot invites journey-bin"),
            picture(_full_bin(tour, bin.id)).at(box),
            label(say(bin.name), name, 21, look="plate", aria_hidden="true"),
        ]
    size = min(yard.y - whole.y - 10, 220)
    held = Box.around(screen.width / 2, (whole.y + yard.y) / 2 + 14, size)
    thing = picture(drawing(picture_of(tour.thing), RING), say(tour.thing))
    back = button(say("Back"), ("thing", ""), icon="icons/back", data_fit=True)
    # A pointing hand would seem to give the answer.
    which = picture("icons/help", look="finger")
    tops = min(cell.bottom for cell in cells) - spot.height
    return Scene(
        status=say("Try any bin for this: {item}. Where will it go?", item=say(tour.thing)),
        prompt=picture_of(tour.thing),
        backdrop=layout.backdrop("town"),
        body=(
            element("fieldset", *nodes, aria_label=say("Bins"), data_arrows=True, data_next=True),
            thing.having(data_drag=True).at(held),
            which.at(Box.around(held.right + 40, tops - 50, 80)),
            back.at(Box(14, whole.y + 14, 150, 64)) if len(tour.things) > 1 else None,
        ),
        sound="tap",
    )


def _full_bin(tour: Tour, bin: str) -> Cutout:
    """What it holds peeps out at the top."""
    things = sample(tour.rules, bin, tour.thing)
    peeping = (
        Sprite(picture_of(thing), 50 + 20 * side, 24, 38, angle=10 * side)
        for n, thing in enumerate(things)
        for side in [n - (len(things) - 1) / 2]
    )
    return Cutout(100, 130, (*peeping, Sprite(tour.rules.bin(bin).picture, 50, 80, 100)))
