"""The line that a pupil hands in where there is no shared server."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from playa_lib.errors import Refusal
from playa_lib.room.tablets import CREATURES, ENTRY, MOST_ENTRIES, TABLET_CODE, Tablet
from playa_lib.saves import checksum

FORMAT = 1
MOST_CHARACTERS = 1_000_000
_START = "PLAYA-CLASS/"
_LINE = re.compile(
    rf"(?P<body>{FORMAT};(?P<code>{TABLET_CODE});(?P<creature>[0-9]{{1,2}});(?P<lesson>[0-9]{{1,2}});"
    rf"(?P<entries>(?:{ENTRY};){{0,{MOST_ENTRIES}}}))=(?P<check>[0-9A-F]{{6}})"
)
# What mail and chat put into a long line, or before each of its pieces.
_WRAPPING = re.compile(r"[\s>\u00ad\u200b-\u200d\ufeff]+")


class HandedIn(NamedTuple):
    lesson: int
    tablet: Tablet

    @property
    def line(self) -> str:
        tablet = self.tablet
        parts = (FORMAT, tablet.code, tablet.creature, self.lesson, *tablet.entries)
        body = "".join(f"{part};" for part in parts)
        return f"{_START}{body}={checksum(body)}"


class Unread(NamedTuple):
    start: str
    is_newer: bool


def lines_in(text: str) -> Iterator[HandedIn | Unread]:
    """They may be repeated, wrapped or among other words."""
    if len(text) > MOST_CHARACTERS:
        raise Refusal("That is more than {n:,} characters.", n=MOST_CHARACTERS)
    for piece in re.split(f"(?i){_START}", _WRAPPING.sub("", text))[1:]:
        found = _LINE.match(piece)
        is_whole = found and found["check"] == checksum(found["body"])
        if found and is_whole and int(found["creature"]) < len(CREATURES):
            entries = tuple(found["entries"].split(";")[:-1])
            tablet = Tablet(found["code"], int(found["creature"]), entries)
            yield HandedIn(int(found["lesson"]), tablet)
        else:
            version = re.match(r"([0-9]{1,3});", piece)
            yield Unread(_START + piece[:14], bool(version and int(version[1]) > FORMAT))
