"""The rows that start with # in a teacher's table, which hold all that is not an item."""

import re
from typing import Any, NamedTuple

from playa_lib.errors import Refusal
from playa_lib.recycling import rules as limits
from playa_lib.recycling.layouts import Entry
from playa_lib.recycling.names import same, tidy

OWN_NAME = "Our bins"
_NOTE = re.compile(r"# ?(bin|name|place|date|valid|source|format)")
_FIELDS = {
    "name": Refusal("The name"),
    "place": Refusal("The place"),
    "date": Refusal("The date"),
    "valid": Refusal("The last day"),
}


class Declared(NamedTuple):
    name: str
    picture: str  # or "" for one that fits its name
    becomes: str


def split(entries: list[Entry]) -> tuple[dict[str, Any], list[Declared], list[Entry]]:
    """The rule set's keywords, the bins that have rows of their own, and the items' rows."""
    about: dict[str, str] = {}
    bins: dict[str, Declared] = {}
    sources, items = [], []
    for entry in entries:
        note, text = _NOTE.fullmatch(same(entry.item[:200])), tidy(entry.bin[:1000])
        try:
            if not note:
                items += [entry] * bool(entry.bin or not entry.item.startswith("#"))
            elif note[1] == "bin":
                picture = entry.also and f"bins/{same(entry.also).removeprefix('bins/')}"
                picture = picture.replace(" in gray", " in grey")
                limits.Bin(text, text, picture or "bins/single", tidy(entry.why))
                bins.setdefault(same(text), Declared(text, picture, tidy(entry.why)))
                if len(bins) > limits.MOST_BINS:
                    raise Refusal(
                        "{name} is one bin too many: the limit is {n}.",
                        name=repr(text),
                        n=limits.MOST_BINS,
                    )
            elif note[1] == "source":
                sources += [text] * bool(text)
            elif note[1] == "format":
                limits.check_format(int(text) if text.isdecimal() else text, limits.TABLE_FORMAT)
            elif about.get(note[1]):
                raise Refusal("There is already a '# {note}' row. Keep only one.", note=note[1])
            else:
                about[note[1]] = _checked(note[1], text)
        except ValueError as error:
            raise Refusal("Row {row}: {why}", row=entry.row, why=error) from None
    place = about.get("place", "")
    keywords = {
        "name": about.get("name") or place[: limits.LONGEST_NAME] or OWN_NAME,
        "place": place,
        "date": about.get("date", ""),
        "valid_until": about.get("valid", ""),
        "sources": tuple(sources),
    }
    return keywords, list(bins.values()), items


def _checked(name: str, text: str) -> str:
    longest = limits.LONGEST_NAME if name == "name" else limits.LONGEST_TEXT
    limits.check_text(_FIELDS[name], text, longest)
    if name == "valid" and text:
        text = same(text).removeprefix("until ").removesuffix(" 00:00:00")
        limits.check_day(text)
    return text
