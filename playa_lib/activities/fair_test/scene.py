"""A round of the test: Coral Reef's own board and cards, with its rows marked if need be."""

from playa_lib.activities.fair_test.plan import round_name
from playa_lib.games.reef.board import Reef, drawing
from playa_lib.games.reef.cards import card_face
from playa_lib.games.reef.scene import (
    card_boxes,
    crossed,
    deep_water,
    picture_buttons,
    reef_area,
    water_cover,
)
from playa_lib.reef.board import lay_out
from playa_lib.reef.fair_test import Seek, Test
from playa_lib.reef.formations import formation_for
from playa_lib.reef.outcomes import Card
from playa_lib.reef.referee import WRONG_PAUSE_MS
from playa_lib.scenes.marks import Box
from playa_lib.scenes.nodes import Node, button, element, picture
from playa_lib.scenes.scene import Clock, Scene, Screen, described, label
from playa_lib.words import Words

_COVER_MS = 600
# Kept clear in every round, so that the reef is one size with and without the rows' numbers.
_MARGIN = 44


def seek_scene(test: Test, seek: Seek, screen: Screen, say: Words) -> Scene:
    x, y, width, height = reef_area(screen, 0)
    pieces = lay_out("busy" if "busy" in seek.choices else "calm", seek.board_seed)
    reef = Reef(formation_for("rectangle", 0), pieces, Box(x + _MARGIN, y, width - _MARGIN, height))
    boxes = card_boxes(screen)
    left = {name: boxes[n] for n, name in enumerate(seek.face_up) if name not in seek.found}
    first, *second = map(say, left)
    status = say("Find the {first}!", first=first)
    if second:
        status = say("Find the {first} and the {second}!", first=first, second=second[0])
    is_by_rows = "row by row" in seek.choices
    how = say("Go along each row, like reading.") if is_by_rows else say("Let your eyes wander.")
    back = card_face(None, *boxes[0][2:])
    body: list[Node] = []
    for name, box in zip(seek.pictures, boxes, strict=True):
        face = card_face(Card(name, False), *box[2:])
        if name in left:
            named = described(say("Card: {picture}", picture=say(name)), box)
            body += picture(face).at(box), named, picture(back, look="cover").at(box)
        else:
            body.append(picture("icons/tick" if name in seek.found else back).at(box))
    if not seek.found:
        body.append(water_cover(reef.outline))
    top = screen.top
    count, stop = Box(10, top + 364, 162, 64), Box(10, screen.height - 92, 162, 80)
    if screen.upright:
        count, stop = Box(236, top + 18, 180, 86), Box(426, top + 18, 166, 86)
    clock = f"{test.number} {test.dealt} {len(seek.face_up)}"
    return Scene(
        status=f"{status} {say('Not quite. Look again!') if seek.was_wrong else how}",
        prompt="icons/row by row" if is_by_rows else "icons/wander",
        backdrop=(deep_water(screen), drawing(reef)),
        body=(
            *body,
            *(_rows(reef) if is_by_rows else ()),
            label(round_name(test, say), count, 22, look="light"),
            picture_buttons(reef, seek.found, say),
            button(say("Give up"), ("stop",), icon="icons/skip", data_fit=True).at(stop),
        ),
        moment=(clock, seek.found, seek.wrong_claims),
        sound="miss" if seek.was_wrong else "tap",
        effects=tuple(map(crossed, left.values())) if seek.was_wrong else (),
        pause_ms=WRONG_PAUSE_MS if seek.was_wrong else 0,
        clock=Clock(clock, 0 if seek.found else _COVER_MS, ("stop",)),
    )


def _rows(reef: Reef) -> list[Node]:
    outline, height = reef.outline, reef.piece_box(0).height
    return [
        element("div", element("b", str(n + 1)), look="fair-lane", aria_hidden="true").at(
            Box(outline.x - _MARGIN, outline.y + n * height, outline.width + _MARGIN, height)
        )
        for n in range(round(outline.height / height))
    ]
