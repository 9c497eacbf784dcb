"""The animation and the sound that show what a move on the beach did."""

from collections.abc import Iterator

from playa_lib.games.beach import tray
from playa_lib.games.beach.layout import Beach
from playa_lib.games.beach.pieces import ASIDE, HELD, animal_cutout, beside
from playa_lib.games.waste import token
from playa_lib.playa import Game
from playa_lib.playa.game import STRIPS
from playa_lib.playa.outcomes import AlreadyCleared, Freed, Missed, Rolled, SeaRose, Thrown
from playa_lib.scenes.marks import Box, Cutout
from playa_lib.scenes.scene import Effect, Pose, Sound

WAVE = Cutout.of("icons/wave", 150, flipped=True)


def effects(game: Game, beach: Beach) -> Iterator[Effect]:
    outcome, size = game.outcome, beach.token_size
    if isinstance(outcome, Rolled | SeaRose | AlreadyCleared):
        x, y = tray.die_centre(beach)
        poses = (Pose(x, y, 1.4, -200), Pose(x, y - 8, 1.4, -30), Pose(x, y))
        yield Effect(tray.die(game.face), poses, 380)
    if isinstance(outcome, SeaRose):
        old, new = (beach.seafront(waves) for waves in (game.waves - 1, game.waves))
        if (strip := 2 * STRIPS - game.waves) >= STRIPS:
            x, y = beach.strip(strip).centre
            yield Effect(beach.sand_side(strip), (Pose(x, y), Pose(x, y, opacity=0)), 900)
        yield Effect(new.cutout, (Pose(*old.box.centre), Pose(*new.box.centre)), 700)
        start, end = beach.point(beach.edges[-1], 0.5), new.box.centre
        poses = (Pose(*start, 0.6), Pose(*end, 1.2), Pose(*end, 1.3, opacity=0))
        yield Effect(WAVE, poses, 1000)
    elif isinstance(outcome, Missed):
        start, end = beach.place(outcome.position), beside(beach, outcome.position)
        yield Effect(
            token(game.items[outcome.position], HELD), (Pose(*start), Pose(*end, ASIDE)), 300
        )
    elif isinstance(outcome, Freed):
        x, y = beach.place(outcome.position)
        yield Effect(
            animal_cutout(outcome.animal, size), (Pose(x, y), Pose(x, y, 1.6, -8), Pose(x, y)), 650
        )
        if not game.sorting:
            yield _into_bin(outcome.item, (x, y), beach.bin_box(0))
    elif isinstance(outcome, Thrown):
        bins = [bin.id for bin in game.rules.bins]
        bin = game.rules.bin_for(outcome.item) if outcome.right is False else outcome.bin
        yield _into_bin(outcome.item, beach.open_sand, beach.bin_box(bins.index(bin)))


def _into_bin(item: str, start: tuple[float, float], bin: Box) -> Effect:
    x, y = bin.centre
    poses = (Pose(*start), Pose(x, y - 50, 0.8, -25), Pose(x, y - 20, 0.2, -60, 0))
    return Effect(token(item, HELD), poses, 750)


def sound(game: Game) -> Sound:
    match game.outcome:
        case _ if game.phase == "won":
            return "win"
        case SeaRose():
            return "wave"
        case Freed() | Thrown(right=True):
            return "good"
        case Missed() | Thrown(right=False):
            return "miss"
    return "tap"
