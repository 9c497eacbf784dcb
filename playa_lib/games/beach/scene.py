"""Playa Playa's scene. It reads only what the players have seen, never the hidden animals."""

from collections.abc import Collection, Iterator
from functools import cache, lru_cache

from playa_lib.games.beach import tray
from playa_lib.games.beach.effects import WAVE, effects, sound
from playa_lib.games.beach.layout import Beach, backdrop, beach_for
from playa_lib.games.beach.pieces import ASIDE, HELD, animal_cutout, beside
from playa_lib.games.beach.status import status
from playa_lib.games.people import face_of
from playa_lib.games.waste import token
from playa_lib.playa import Game
from playa_lib.playa.game import ANIMALS, FACES, STRIPS, is_flooded, strip_of
from playa_lib.playa.outcomes import AlreadyCleared, Missed, SeaRose, Thrown
from playa_lib.recycling import ITEMS, Bin
from playa_lib.scenes.marks import Box, Cutout, Mark, Placed, Sprite
from playa_lib.scenes.nodes import Node, Picture, element, picture
from playa_lib.scenes.scene import Scene, Screen, described, hotspot, label
from playa_lib.words import Words

# After a miss nobody can roll for this long. The animal then stays in view until somebody does.
LOOK_MS = 1500
_DOUBLE_TAP_MS = 500


def beach_scene(game: Game, screen: Screen, say: Words, computers: Collection[int] = ()) -> Scene:
    beach = beach_for(screen, len(game.rules.bins) if game.sorting else 1)
    flooded = [strip for strip in range(2 * STRIPS) if is_flooded(strip, game.waves)]
    tray_cutouts, tray_nodes = tray.tray(game, beach, computers, say)
    faces = tuple(face_of(seat, computers) for seat in range(game.players))
    spare, soon = _to_come(beach, game.items, faces)
    bins = game.rules.bins if game.sorting else ()
    return Scene(
        status=status(game, computers, say),
        prompt=_prompt(game, computers),
        backdrop=_backdrop(beach, bins),
        cutouts=(
            *map(beach.sea_side, flooded),
            beach.seafront(game.waves),
            *_animals_and_waste(game, beach),
            *tray_cutouts,
        ),
        spare=spare,
        soon=(*soon, *(bin.picture for bin in game.rules.bins if game.practice)),
        body=(
            _places(game, beach, computers, say),
            *_in_hand(game, beach, say),
            _dune(bins, game.phase == "throw", beach, say),
            *tray_nodes,
        ),
        moment=len(game.moves),
        effects=tuple(effects(game, beach)),
        sound=sound(game),
        pause_ms={Missed: LOOK_MS, SeaRose: _DOUBLE_TAP_MS, AlreadyCleared: _DOUBLE_TAP_MS}.get(
            type(game.outcome), 0
        ),
    )


@lru_cache(maxsize=4)
def _to_come(
    beach: Beach, items: tuple[str, ...], faces: tuple[str, ...]
) -> tuple[tuple[Cutout, ...], tuple[Picture, ...]]:
    """The scene's `spare` and `soon`."""
    animals = [animal_cutout(animal, beach.token_size) for animal in ANIMALS]
    dice = [*map(tray.die, FACES)]
    spare = (
        *animals,
        *(token(item, beach.token_size * ASIDE) for item in items),
        *dice,
        *(beach.sea_side(strip).cutout for strip in (0, STRIPS)),
        *tray.spare(faces),
    )
    soon: tuple[Picture, ...] = (
        *dice,
        *map(tray.face_picture, FACES),
        *(token(item, HELD) for item in items),
        *animals,
        *faces,
        *(beach.seafront(0).cutout, beach.sand_side(STRIPS), WAVE, "icons/tick", "icons/next"),
    )
    return spare, soon


def _peek(game: Game) -> int | None:
    return game.outcome.position if isinstance(game.outcome, Missed) else None


def _animals_and_waste(game: Game, beach: Beach) -> Iterator[Placed]:
    size, peek, covered = beach.token_size, _peek(game), game.covered
    for position, centre in enumerate(beach.places):
        if position in covered and position != peek:
            yield token(game.items[position], size).at(*centre)
        else:
            yield animal_cutout(str(game.seen[position]), size).at(*centre)
    if peek is not None:
        yield token(game.items[peek], size * ASIDE).at(*beside(beach, peek))


def _places(game: Game, beach: Beach, computers: Collection[int], say: Words) -> Node:
    peek, covered = _peek(game), game.covered
    nodes: list[Node] = []
    for position, item in enumerate(game.items):
        where = _where(position, is_flooded(strip_of(position), game.waves), say)
        box = Box.around(*beach.places[position], beach.token_size)
        if position in covered:
            nodes += _waste(item, position, where, box, position == peek, say)
        else:
            free = say("Free: {animal}, {where}", animal=say(str(game.seen[position])), where=where)
            nodes.append(described(free, box, data_key=where))
    return element(
        "fieldset",
        *nodes,
        aria_label=say("Beach"),
        disabled=game.phase != "lift" or game.turn in computers,
        data_arrows="grid",
        data_one_stop=True,
        data_next=True,
    )


@cache
def _where(position: int, is_in_sea: bool, say: Words) -> str:
    strip, place = strip_of(position) + 1, position % len(ANIMALS) + 1
    where = say("strip {strip}, place {place}", strip=strip, place=place)
    return say("{where}, in the sea", where=where) if is_in_sea else where


@lru_cache(maxsize=64)
def _waste(
    item: str, position: int, where: str, box: Box, is_aside: bool, say: Words
) -> tuple[Node, ...]:
    name = say("Lift {item}, {where}", item=say(item), where=where)
    look = "spot round invites peeked" if is_aside else "spot round invites"
    spot = hotspot(name, ("lift", position), box, look=look)
    if item in ITEMS or is_aside:
        return (spot,)
    tag = Box(box.x - 4, box.bottom - 36, box.width + 8, 38)
    return spot, label(item, tag, 14, look="plate", aria_hidden="true")


@lru_cache(maxsize=4)
def _backdrop(beach: Beach, bins: tuple[Bin, ...]) -> tuple[Mark, ...]:
    sprites = []
    for index, bin in enumerate([bin.picture for bin in bins] or ["bins/single"]):
        box = beach.bin_box(index)
        height = box.height - (34 if bins else 10)
        sprites.append(Sprite(bin, box.centre[0], box.y + height / 2 + 3, min(height, box.width)))
    return (*backdrop(beach), *sprites)


@lru_cache(maxsize=8)
def _dune(bins: tuple[Bin, ...], can_throw: bool, beach: Beach, say: Words) -> Node | None:
    if not bins:
        return None
    nodes = []
    for index, bin in enumerate(bins):
        box, name = beach.bin_box(index), say(bin.name)
        nodes += [
            hotspot(say("Throw in: {bin}", bin=name), ("throw", bin.id), box).having(
                look="spot invites", disabled=not can_throw, data_drop=True
            ),
            label(name, Box(box.x, box.bottom - 33, box.width, 33), 17, aria_hidden="true"),
        ]
    return element("fieldset", *nodes, aria_label=say("Bins"), data_arrows=True, data_next=True)


def _in_hand(game: Game, beach: Beach, say: Words) -> Iterator[Node]:
    """The waste to be thrown; in practice mode, afterwards, its right bin."""
    (x, y), size = beach.open_sand, 124 if beach.screen.upright else 190
    if game.in_hand is not None:
        held = picture(token(game.in_hand, HELD), say(game.in_hand))
        yield held.having(data_drag=True, data_key="held", look="held").at(
            Box.around(x, y - 16, size)
        )
        tag = Box.around(x, y + size / 2 + 2, 220, 38)
        yield label(say(game.in_hand), tag, 22, look="plate", aria_hidden="true")
    elif isinstance(game.outcome, Thrown) and game.outcome.right is not None:
        item, bin, right = game.outcome.item, game.outcome.bin, game.outcome.right
        shown = game.rules.bin(bin if right else game.rules.bin_for(item))
        sign = "icons/tick" if right else "icons/next"
        pictures: list[Picture] = [token(item, HELD), sign, shown.picture]
        look = "bubble" if right else "bubble wrong"
        yield element("div", *map(picture, pictures), look=look).at(Box.around(x, y, 300, 136))


def _prompt(game: Game, computers: Collection[int]) -> Picture:
    if game.over:
        lost_to = "icons/wave" if game.covered else "icons/magnifier"
        return "icons/trophy" if game.phase == "won" else lost_to
    if game.in_hand is not None:
        return token(game.in_hand, HELD)
    if game.phase == "lift":
        return tray.face_picture(game.face)
    return face_of(game.turn, computers)
