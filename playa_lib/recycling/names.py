"""Names as people type them, and the words of names.toml."""

import re
import tomllib
import unicodedata
from functools import cache
from importlib.resources import files
from typing import Any

from playa_lib.recycling.items import ITEMS

_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})


def tidy(text: str) -> str:
    """One line with single spaces and nothing invisible, its accents in one form."""
    if not (shown := " ".join(text.split())).isprintable():
        shown = "".join(c for c in shown if c.isprintable() or c in "\u200c\u200d")
    return unicodedata.normalize("NFC", " ".join(shown.split()))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def same(text: str) -> str:
    """Equal for names that differ only in case or spacing."""
    return tidy(text).casefold()


def words_of(text: str) -> list[str]:
    """In small letters, with no accents."""
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_LIGATURES))
    return re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f\xad\u200b]", "", letters))


def vocabulary(*path: str) -> list[str]:
    """The entries under these keys in names.toml, if there are any."""
    found = _file()
    for key in path:
        found = found.get(key, {})
    return [entry.strip() for entry in found.split(",")] if found else []


def item_called(name: str) -> str:
    """Our id for an English name, or the name as it was typed if the item is not one of ours."""
    return _english().get(re.sub(r"^(an?|the) |[ _.-]", "", same(name)), tidy(name))


@cache
def _file() -> Any:
    return tomllib.loads((files("playa_lib.recycling") / "names.toml").read_text(encoding="utf-8"))


@cache
def _english() -> dict[str, str]:
    return {
        spelling.replace(" ", ""): item
        for item in ITEMS
        for name in map(same, (item, *vocabulary("items", item, "en")))
        for spelling in (name, name + "s", name + "es", name.removesuffix("y") + "ies")
    }
