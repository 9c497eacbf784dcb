"""The parts of Playa Playa, in millimetres."""

from collections.abc import Iterator, Sequence

from playa_lib.classroom.paper.cutting import Face, Label, Part
from playa_lib.playa.game import ANIMALS, STRIPS
from playa_lib.recycling import Bin, RuleSet, picture_of
from playa_lib.recycling.names import capitalised
from playa_lib.scenes.marks import Box, Fade, Mark, Shape, Sprite, rounded
from playa_lib.scenes.scene import INK
from playa_lib.words import Words, phrase

LENGTH, STRIP = 192, 44
# An animal's square fits inside a token's circle, corners and all.
TOKEN, ANIMAL = 42, 29
_SAND, _SEA, _GRASS = "#f8e3ae", "#7fd0ec", "#c8e5a0"
_ONE_BIN = Bin("single", phrase("All the waste"), "bins/single")
# No two strips are alike, whichever way up they are laid.
_ORDERS = ((0, 1, 2, 3), (2, 0, 3, 1), (1, 3, 2, 0), (3, 0, 1, 2))
_DECORATIONS = ("parasol", "footprints", "sandcastle", "footprints")


def parts(rules: RuleSet, say: Words) -> Iterator[Part]:
    items = rules.beach_items()
    for strip in range(STRIPS):
        yield Part(phrase("Animals strips"), STRIP, LENGTH, _animals(strip), _water(STRIP))
    yield from (_token(item, rules, say) for item in items[:4])
    for strip in range(STRIPS):
        yield Part(phrase("Beach strips"), STRIP, LENGTH, _sand(strip), _water(STRIP))
    yield from (_token(item, rules, say) for item in items[4:8])
    yield Part(phrase("Dune"), 104, LENGTH, _dune([_ONE_BIN], say), _dune(rules.bins, say))
    yield Part(phrase("Seafront"), 20, LENGTH, _seafront())
    boats = (Sprite("beach/boat", 28, 50, 38), Sprite("beach/buoy", 30, 144, 24))
    yield Part(phrase("Sea"), 56, LENGTH, _water(56, *boats))
    yield from (_token(item, rules, say) for item in items[8:])
    yield _die()
    yield from (_fold_up(bin, say) for bin in (_ONE_BIN, *rules.bins))


def _animals(strip: int) -> Face:
    marks: list[Mark] = []
    for place, animal in enumerate(_ORDERS[strip]):
        x, y = STRIP / 2, LENGTH * (place + 0.5) / len(ANIMALS)
        hollow = rounded(Box.around(x, y, TOKEN - 1), TOKEN)
        marks += (
            Shape(hollow, "#fff6d9", "#e6cb8d", 0.6),
            Sprite(f"animals/{ANIMALS[animal]}", x, y, ANIMAL),
        )
    return Face(_SAND, tuple(marks))


def _sand(strip: int) -> Face:
    spots = (
        f"M{STRIP * ((n + strip) * 0.618 % 1):.1f} {LENGTH * n / 60:.1f}h.1" for n in range(60)
    )
    grains = Shape("".join(spots), stroke="#d9bb7a", line=0.9)
    decoration = Sprite(f"beach/{_DECORATIONS[strip]}", STRIP / 2, 36 + 80 * strip % 200 * 0.75, 34)
    return Face(_SAND, (grains, decoration))


def _water(width: float, *floating: Sprite) -> Face:
    starts = ((3 + (width - 16) * (n * 0.618 % 1), 8 + n * 13.4) for n in range(14))
    ripples = "".join(f"M{x:.1f} {y:.1f}q2.5 3 5 0q2.5 3 5 0" for x, y in starts)
    return Face(_SEA, (Shape(ripples, stroke="#fff", line=0.9), *floating))


def _seafront() -> Face:
    def lobes(x: float, count: int, fill: str | Fade) -> Shape:
        step = (LENGTH + 4) / count
        return Shape(f"M22 -2H{x}{f'q-6 {step / 2:.2f} 0 {step:.2f}' * count}H22z", fill)

    foam = Fade("#c5eff9", _SEA, across=True)
    return Face(_SAND, (lobes(5, 7, "#d3b878"), lobes(7, 9, "#fff"), lobes(11, 9, foam)))


def _dune(bins: Sequence[Bin], say: Words) -> Face:
    columns = 1 + (len(bins) > 4)
    rows = -(-len(bins) // columns)
    marks: list[Mark] = [Sprite("beach/dune grass", 93, y, 16) for y in (12, 68, 124, 180)]
    if len(bins) == 1:
        marks += (Sprite("beach/palm", 44, 36, 56), Sprite("beach/lighthouse", 48, 158, 52))
    labels = []
    for n, bin in enumerate(bins):
        x, y = 104 * (n % columns + 0.5) / columns, LENGTH * (n // columns + 0.5) / rows
        space = Box.around(x, y, 45)
        marks += (Shape(rounded(space, 3), "#fff9ec", INK, 0.4), Sprite(bin.picture, x, y - 5, 30))
        labels.append(Label(say(bin.name), Box(space.x + 2, y + 11, 41, 10), 11))
    return Face(_GRASS, tuple(marks), tuple(labels))


def _token(item: str, rules: RuleSet, say: Words) -> Part:
    """The back shows the best bin, and beside it any other that is allowed."""
    middle = TOKEN / 2
    best = rules.bin(rules.bin_for(item))
    names = say(best.name)
    for bin in rules.bins:
        if bin != best and rules.accepts(item, bin.id):
            names = say("{bin} or {other}", bin=names, other=say(bin.name))
    caption = Box(8, 29.5, 26, 7)
    front = Face(
        "#fff",
        (Sprite(picture_of(item), middle, 16.5, 25),),
        (Label(capitalised(say(item)), caption, 8.5),),
    )
    # A small picture, so that it does not show through thin paper as a large one would.
    back = Face(
        "#f3ecd9",
        (Sprite(best.picture, middle, 15, 18),),
        (Label(names, Box(7, 25, 28, 10), 8.5),),
    )
    return Part(phrase("waste tokens"), TOKEN, TOKEN, front, back, radius=middle)


def _die() -> Part:
    side, tab = 24, 7
    faces = [*(f"animals/{animal}" for animal in ANIMALS), _ONE_BIN.picture, "icons/wave"]
    cells = ((0, 1), (1, 1), (2, 1), (3, 1), (1, 0), (1, 2))
    boxes = [Box(x * side, y * side, side, side) for x, y in cells]
    marks: list[Mark] = []
    for box, face in zip(boxes, faces, strict=True):
        marks += (Shape(rounded(box, 0), "#fff", "#8795a5", 0.2), Sprite(face, *box.centre, 19))
    # Seven edges of a cube's net are open, and each needs one tab.
    up, down = f"l{tab} {-tab}h{side - 2 * tab}l{tab} {tab}", f"l{-tab} {tab}h{2 * tab - side}"
    down += f"l{-tab} {-tab}"
    end = f"l{tab} {tab}v{side - 2 * tab}l{-tab} {tab}"
    top = f"{up}v{-side}h{side}v{side}{up}{up}"
    outline = f"M0 {side}{top}{end}{down}{down}v{side}h{-side}v{-side}{down}z"
    return Part(
        phrase("die to fold"),
        4 * side + tab,
        3 * side,
        Face("#dde3e9", tuple(marks)),
        outline=outline,
    )


def _fold_up(bin: Bin, say: Words) -> Part:
    """Four walls, a tab to close them, and flaps that overlap to make the floor."""
    wall, height, flap, tab = 44, 46, 26, 9
    marks: list[Mark] = []
    labels = []
    for n in range(4):
        marks.append(Shape(rounded(Box(n * wall, 0, wall, height), 0), "#fff9ec", "#8795a5", 0.2))
        marks.append(Sprite(bin.picture, (n + 0.5) * wall, 18, 31))
        labels.append(Label(say(bin.name), Box(n * wall + 2, 34.5, wall - 4, 10), 11))
    flaps = f"l-3 {flap}h{6 - wall}l-3 {-flap}" * 4
    outline = f"M0 0h{4 * wall}l{tab} 5v{height - 10}l{-tab} 5{flaps}z"
    face = Face("#dde3e9", tuple(marks), tuple(labels))
    return Part(phrase("bins to fold"), 4 * wall + tab, height + flap, face, outline=outline)
