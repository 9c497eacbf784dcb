"""Where everything lies on each of the 12 pieces, on the calm side and the busy side."""

from dataclasses import dataclass
from functools import lru_cache

from playa_lib import chance
from playa_lib.reef.formations import PIECES
from playa_lib.reef.pictures import CARDS, CORALS, LOOKALIKES, WEEDS

SIDES = ("calm", "busy")
PIECE_WIDTH, PIECE_HEIGHT = 200, 180
PICTURE_SIZE = 55
# Pictures keep this far apart, across or down, so that no press can land on two.
SPACING = 56
_MARGIN = 30
_SHUFFLES = 400


@dataclass(frozen=True)
class Thing:
    """`x` and `y` are its centre, measured from its piece's top left corner."""

    name: str
    x: float
    y: float
    size: float
    angle: float = 0
    flipped: bool = False


@dataclass(frozen=True)
class Piece:
    pictures: tuple[Thing, ...]
    behind: tuple[Thing, ...]
    in_front: tuple[Thing, ...]
    sand_heights: tuple[float, float]


@lru_cache(maxsize=4)
def lay_out(side: str, seed: int) -> tuple[Piece, ...]:
    draws = chance.Stream(seed, "layout", side)
    cards = draws.shuffled(CARDS)
    lookalikes = draws.shuffled(LOOKALIKES) if side == "busy" else []
    shares = draws.shuffled(cards[n::PIECES] + lookalikes[n::PIECES] for n in range(PIECES))
    return tuple(_piece(names, side == "busy", draws) for names in shares)


def _piece(names: list[str], busy: bool, draws: chance.Stream) -> Piece:
    tilt = 28 if busy else 10
    pictures = [
        Thing(name, x, y, PICTURE_SIZE, draws.between(-tilt, tilt), draws.fraction() < 0.5)
        for name, (x, y) in zip(names, _scatter(len(names), busy, draws), strict=True)
    ]
    if busy:
        behind = [
            *_row(CORALS + WEEDS, 3, 78, (62, 84), draws),
            *_row(CORALS + WEEDS, 3, 128, (62, 86), draws),
            *_row(CORALS, 4, 174, (54, 76), draws),
            *_row(("shoal", "bubbles"), 2, 46, (36, 46), draws),
        ]
        in_front = _row((*WEEDS, "pebbles"), 3, 181, (24, 32), draws)
    else:
        behind = [
            *_row(WEEDS, 1, 160, (70, 96), draws),
            *_row((*CORALS, "rock"), 2, 170, (46, 64), draws),
            *_row(("bubbles",), 1, draws.between(40, 100), (22, 30), draws),
        ]
        in_front = []
    # Reading order, so that the order of the buttons tells nothing about which are on cards.
    pictures.sort(key=lambda thing: (thing.y // SPACING, thing.x))
    sand = (draws.between(112, 150), draws.between(126, 160))
    return Piece(tuple(pictures), tuple(behind), tuple(in_front), sand)


def _scatter(count: int, busy: bool, draws: chance.Stream) -> list[tuple[float, float]]:
    """Start on a grid, which always fits, and jostle until no grid is left."""
    right, bottom = PIECE_WIDTH - _MARGIN, PIECE_HEIGHT - _MARGIN
    across, down = (_MARGIN, PIECE_WIDTH / 2, right), (_MARGIN, PIECE_HEIGHT / 2, bottom)
    places = draws.shuffled((x, y) for x in across for y in down)[:count]
    for turn in range(_SHUFFLES):
        x, y = places.pop(0)
        reach = 8 if busy and turn % 3 else 50
        new_x, new_y = x + draws.between(-reach, reach), y + draws.between(-reach, reach)
        fits = _MARGIN <= new_x <= right and _MARGIN <= new_y <= bottom
        places.append((new_x, new_y) if fits and _is_clear(new_x, new_y, places) else (x, y))
    return draws.shuffled(places)


def _is_clear(x: float, y: float, others: list[tuple[float, float]]) -> bool:
    for a, b in others:  # noqa: SIM110 (a generator takes a third longer to lay a reef)
        if abs(x - a) < SPACING and abs(y - b) < SPACING:
            return False
    return True


def _row(
    names: tuple[str, ...], count: int, ground: float, sizes: tuple[int, int], draws: chance.Stream
) -> list[Thing]:
    things = []
    for n in range(count):
        size = draws.between(*sizes)
        x = (n + draws.between(0.1, 0.9)) * PIECE_WIDTH / count
        x = min(max(x, size * 0.4), PIECE_WIDTH - size * 0.4)
        y = max(ground - size / 2 - draws.between(0, 8), size / 2)
        angle, flipped = draws.between(-8, 8), draws.fraction() < 0.5
        things.append(Thing(draws.choice(names), x, y, size, angle, flipped))
    return things
