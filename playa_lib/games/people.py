"""How players are named and pictured. Nobody is ever asked for a name."""

from collections.abc import Collection

from playa_lib.scenes.marks import Cutout, Sprite
from playa_lib.scenes.nodes import Node, choice
from playa_lib.scenes.sheets import sheet, start_button
from playa_lib.words import Words


def face_of(seat: int, computers: Collection[int]) -> str:
    return "players/robot" if seat in computers else f"players/{seat + 1}"


def name_of(seat: int, computers: Collection[int], say: Words) -> str:
    if seat not in computers:
        return say("Player {n}", n=seat + 1)
    return say("Robot") if len(computers) == 1 else say("Robot {n}", n=seat + 1)


def how_many(chosen: int, most: int, say: Words) -> Node:
    counts = ((n, str(n), None) for n in range(2, most + 1))
    return choice(say("How many players?"), ("choose", "players"), counts, chosen, look="count")


def only_how_many(title: str, chosen: int, most: int, say: Words, note: Node | None = None) -> Node:
    """The set-up of a lesson's game, which a child who cannot read can count their way through."""
    counts = ((n, str(n), _huddle(n)) for n in range(2, most + 1))
    tiles = choice(say("How many players?"), ("choose", "players"), counts, chosen, look="tile")
    huddles = tiles.having(look="huddles")
    return sheet(title, huddles, note, buttons=[start_button(say)], look="set-up")


def _huddle(players: int) -> Cutout:
    """Their faces, two to a row."""
    top = 75 - 25 * ((players - 1) // 2)
    across = [25 + 50 * (n % 2) for n in range(players - players % 2)] + [50] * (players % 2)
    faces = (Sprite(face_of(n, ()), x, top + 50 * (n // 2), 48) for n, x in enumerate(across))
    return Cutout(100, 150, tuple(faces))


def who_is_first(
    question: str, players: int, first: int, computers: Collection[int], say: Words
) -> Node:
    seats = ((n, name_of(n, computers, say), face_of(n, computers)) for n in range(players))
    return choice(question, ("choose", "first"), seats, first, look="face")
