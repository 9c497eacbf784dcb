"""The card that sums up a finished journey."""

from collections.abc import Iterator, Sequence

from playa_lib.activities.journey.theatre import RING, drawing, still
from playa_lib.recycling.journeys.journey import Journey
from playa_lib.recycling.journeys.stages import ENDINGS, STAGES, picture_of
from playa_lib.scenes.marks import Box, Cutout, Sprite
from playa_lib.scenes.nodes import Node, element, picture
from playa_lib.scenes.scene import label
from playa_lib.words import Words


def outcome_card(journey: Journey, box: Box, own: Journey, say: Words) -> Iterator[Node]:
    """What went in, beside or above what came of it."""
    is_wide = box.width > box.height * 1.6
    inner = box.inset(12)
    words = Box(inner.x, inner.bottom - 54, inner.width, 54)
    if is_wide:
        head = Box(inner.x, inner.y, 170, inner.height - 58)
        view = Box(head.right + 6, inner.y, inner.width - 176, head.height)
    else:
        head = inner._replace(height=112)
        view = Box(inner.x, head.bottom + 6, inner.width, words.y - head.bottom - 10)
    yield element("div", look="journey-card own" if journey is own else "journey-card").at(box)
    yield element("div", *_inputs(journey, own.thing, say), look="journey-inputs").at(head)
    says = say(STAGES[journey.worked[-1]].says)
    yield picture(still(journey, view.width, view.height), says).at(view)
    if journey.ending == "spoiled":
        # The card beside this one leaves the thing out, so its own bin is shown here.
        right = Journey(journey.rules, journey.thing, journey.rules.bin_for(journey.thing))
        thing = picture(drawing(picture_of(journey.thing), RING), say(journey.thing))
        plate = element("div", thing, *_into_bin(right, say), look="journey-inputs instead")
        yield plate.at(Box(view.right - 236, view.y + 6, 230, 100))
    yield label(say(ENDINGS[journey.ending]), words, 23)


def _inputs(journey: Journey, followed: str, say: Words) -> Sequence[Node]:
    load = journey.route.sorted_load or journey.route.load
    things = [
        picture(drawing(picture_of(thing), RING if thing == followed else None), say(thing))
        for thing in (load if journey.ending in ("spoiled", "recycled") else load[:1])
    ]
    if not journey.bin:
        last = STAGES[journey.worked[-2]]
        return [*things, picture("icons/next", look="arrow"), picture(last.tool, say(last.do))]
    return [*things, *_into_bin(journey, say)]


def _into_bin(journey: Journey, say: Words) -> Sequence[Node]:
    bin = journey.rules.bin(journey.bin)
    mark, name = (
        ("icons/tick", say("A right bin: {bin}", bin=say(bin.name)))
        if journey.is_right
        else ("icons/cross", say("Not this bin: {bin}", bin=say(bin.name)))
    )
    marked = Cutout(100, 100, (Sprite(bin.picture, 46, 50, 96), Sprite(mark, 76, 72, 50)))
    return [picture("icons/next", look="arrow"), picture(marked, name)]
