"""Laying cut-out parts on sheets, each back behind its front. All lengths are millimetres."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from playa_lib.scenes.marks import Box, Group, Mark, Shape, moved, rounded, to_svg
from playa_lib.scenes.scene import INK
from playa_lib.words import Words

# Fits both A4 and Letter, so a kit is the same size on either.
ROOM = (186, 252)
GAP = 3


@dataclass(frozen=True)
class Label:
    """Text, centred in its box and shrunk until it fits."""

    text: str
    box: Box
    points: float = 10


@dataclass(frozen=True)
class Face:
    """`ground` runs past the cut, so a printer that is a little out leaves no white edge."""

    ground: str
    marks: tuple[Mark, ...] = ()
    labels: tuple[Label, ...] = ()


@dataclass(frozen=True)
class Part:
    """`outline` is the path to cut along, for a part that is not a rounded rectangle."""

    kind: str
    width: float
    height: float
    front: Face
    back: Face | None = None
    radius: float = 0
    outline: str = ""


Sheet = list[tuple[Part, Box]]


def lay_out(parts: Iterable[Part], size: tuple[float, float]) -> list[Sheet]:
    """In rows, in the order given. A box is the part's place on the front of its sheet."""
    room = Box.around(size[0] / 2, size[1] / 2, *ROOM)
    sheets: list[Sheet] = [[]]
    x, y, bottom = room.x, room.y, room.y
    for part in parts:
        if x + part.width > room.right + 0.01:
            x, y = room.x, bottom + GAP
        if y + part.height > room.bottom + 0.01:
            sheets.append([])
            x, y, bottom = room.x, room.y, room.y
        sheets[-1].append((part, Box(x, y, part.width, part.height)))
        x, bottom = x + part.width + GAP, max(bottom, y + part.height)
    return sheets


def kit(title: str, parts: Iterable[Part], size: tuple[float, float], say: Words) -> dict[str, Any]:
    return {"title": title, "pages": list(_pages(title, lay_out(parts, size), size, say))}


def _pages(
    title: str, sheets: list[Sheet], size: tuple[float, float], say: Words
) -> Iterator[dict[str, Any]]:
    for number, sheet in enumerate(sheets, 1):
        place = {"game": title, "n": number, "total": len(sheets)}
        kinds = ", ".join(dict.fromkeys(say(part.kind) for part, _ in sheet))
        fronts = [(part, part.front, box) for part, box in sheet]
        # Turning a sheet over its long edge swaps left and right.
        backs = [
            (part, part.back, box._replace(x=size[0] - box.right))
            for part, box in sheet
            if part.back
        ]
        front = say("{game}, sheet {n} of {total}: {parts}", parts=kinds, **place)
        back = say("{game}, sheet {n} of {total}: back", **place)
        blank = say("{game}, sheet {n} of {total}: back, left blank", **place)
        yield _page(front, fronts, size, is_cut=True)
        yield _page(back if backs else blank, backs, size, is_cut=False)


def _page(
    heading: str, faces: list[tuple[Part, Face, Box]], size: tuple[float, float], *, is_cut: bool
) -> dict[str, Any]:
    marks: list[Mark] = []
    labels = []
    for part, face, box in faces:
        whole = Box(0, 0, box.width, box.height)
        edge = part.outline or rounded(whole, part.radius)
        bleed = part.outline or rounded(whole.inset(-GAP / 2), part.radius + GAP / 2)
        drawn: list[Mark] = [Shape(bleed, face.ground), Group(face.marks, within=bleed)]
        cut = [Shape(edge, stroke=INK, line=0.25)] if is_cut else []
        marks.append(moved([*drawn, *cut], box.x, box.y))
        labels += [
            (label.text, label.points, box.x + label.box.x, box.y + label.box.y, *label.box[2:])
            for label in face.labels
        ]
    return {"heading": heading, "svg": to_svg(marks, *size, density=10), "labels": labels}
