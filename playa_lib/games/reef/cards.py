"""The two sides of a card."""

from collections.abc import Iterator
from functools import lru_cache

from playa_lib.reef.outcomes import Card
from playa_lib.reef.pictures import CARDS
from playa_lib.scenes.marks import Box, Cutout, Fade, Placed, Shape, Sprite, rounded
from playa_lib.scenes.scene import GOLD, INK


@lru_cache(maxsize=8)
def card_face(card: Card | None, width: float, height: float) -> Cutout:
    """The back of a card, for None."""
    return Cutout(width, height, tuple(part.mark for part in card_parts(card, width, height)))


def card_parts(card: Card | None, width: float, height: float) -> Iterator[Placed]:
    outline, x, y = rounded(Box(2, 2, width - 4, height - 4), 14), width / 2, height / 2
    if card is None:
        back = Shape(outline, Fade("#2fb5ad", "#177d8c"), "#fff", 4)
        yield Cutout(width, height, (back, Sprite("icons/card back", x, y, width * 0.66))).at(x, y)
        return
    front = Shape(outline, Fade("#fff", "#dff4fa"), GOLD if card.chest else INK, 4)
    yield Cutout(width, height, (front,)).at(x, y)
    yield Cutout.of(f"cards/{card.picture}", width * 0.74).at(x, y - 3)
    if card.chest:
        yield Cutout.of("icons/chest", width * 0.26).at(width * 0.83, height - width * 0.16)


@lru_cache(maxsize=2)
def every_card_part(width: float, height: float) -> tuple[Cutout, ...]:
    """All of them are made ready, so that turning cards is quick and tells nothing beforehand."""
    cards = [None, *(Card(picture, chest) for picture in CARDS for chest in (False, True))]
    parts = (part.cutout for card in cards for part in card_parts(card, width, height))
    return tuple(dict.fromkeys(parts))
