"""The parts of Coral Reef, in millimetres."""

from collections.abc import Iterator
from itertools import cycle, islice

from playa_lib import art, chance
from playa_lib.classroom.paper.cutting import Face, Label, Part
from playa_lib.games.reef.board import Reef, drawing
from playa_lib.recycling.names import capitalised
from playa_lib.reef.board import PIECE_HEIGHT, PIECE_WIDTH, Piece, lay_out
from playa_lib.reef.game import CHESTS_TO_WIN, FIGURES_TO_WIN
from playa_lib.reef.pictures import CARDS, picture_of
from playa_lib.scenes.marks import Box, Group, Mark, Shape, Sprite, rounded
from playa_lib.scenes.scene import INK
from playa_lib.words import Words, phrase

CHEST_CARDS, LAGOONS = 20, 4
# The most that four players can hold when one of them wins.
FIGURES, CHESTS = LAGOONS * (FIGURES_TO_WIN - 1) + 1, LAGOONS * (CHESTS_TO_WIN - 1) + 1
# Always the same, so that a lost part can be printed again.
_SEED = 1
_PIECE = Box(0, 0, PIECE_WIDTH * 0.455, PIECE_HEIGHT * 0.455)
_COUNTER = 23


def parts(say: Words) -> Iterator[Part]:
    for calm, busy in zip(lay_out("calm", _SEED), lay_out("busy", _SEED), strict=True):
        yield Part(phrase("reef pieces"), _PIECE.width, _PIECE.height, _piece(calm), _piece(busy))
    with_chest = chance.Stream(_SEED, "chests").shuffled(CARDS)[:CHEST_CARDS]
    yield from (_card(name, name in with_chest, say) for name in CARDS)
    for name in islice(cycle(art.names("figures")), FIGURES):
        yield _counter(phrase("sea animals"), f"figures/{name}", "#dff4fb")
    yield from (_counter(phrase("chests"), "icons/chest", "#ffeaa6") for _ in range(CHESTS))
    yield from (_lagoon(seat, say) for seat in range(LAGOONS))


def _piece(piece: Piece) -> Face:
    alone = drawing(Reef(((0, 0),), (piece,), _PIECE))
    return Face("#8fdfed", (Group((alone,), within=rounded(_PIECE, 0)),))


def _card(name: str, has_chest: bool, say: Words) -> Part:
    marks = [Sprite(picture_of(name), 22, 22, 31)]
    if has_chest:
        marks.append(Sprite("icons/chest", 37, 6.5, 10))
    front = Face("#fff", tuple(marks), (Label(capitalised(say(name)), Box(2, 39, 40, 6)),))
    back = Face("#bfe3f5", (Sprite("icons/card back", 22, 23.5, 34),))
    return Part(phrase("cards"), 44, 47, front, back, radius=3)


def _counter(kind: str, picture: str, ground: str) -> Part:
    face = Face(ground, (Sprite(picture, _COUNTER / 2, _COUNTER / 2, 17),))
    return Part(kind, _COUNTER, _COUNTER, face, face, radius=_COUNTER)


def _lagoon(seat: int, say: Words) -> Part:
    marks: list[Mark] = [
        Shape(rounded(Box(2, 2, 182, 40), 14), "#bdeef5"),
        Sprite(f"players/{seat + 1}", 18, 9.5, 13),
    ]
    for n in range(FIGURES_TO_WIN + CHESTS_TO_WIN):
        is_chest = n >= FIGURES_TO_WIN
        x = 18 + n * 24.5 + 3 * is_chest
        marks.append(Shape(rounded(Box.around(x, 28, _COUNTER), _COUNTER), "#fff", INK, 0.2))
        if is_chest:
            marks.append(Sprite("icons/chest", x, 28, 15, opacity=0.3))
    labels = (
        Label(say("Win {n} sea animals", n=FIGURES_TO_WIN), Box(32, 5, 70, 9), 13),
        Label(say("Or win {n} chests", n=CHESTS_TO_WIN), Box(132, 5, 48, 9), 13),
    )
    return Part(phrase("lagoons"), 186, 44, Face("#f8e3ae", tuple(marks), labels), radius=16)
