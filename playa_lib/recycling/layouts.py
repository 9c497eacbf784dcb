"""The shapes that a table of bins comes in, and the entries that each shape holds."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache

from playa_lib.recycling.bin_names import bin_in, colour_in, kind_in, names_a_bin
from playa_lib.recycling.matching import ENDINGS, key_words, match, spellings
from playa_lib.recycling.names import tidy, vocabulary, words_of
from playa_lib.recycling.rules import COLUMNS, LONGEST_NAME, MOST_BINS
from playa_lib.tables import truth
from playa_lib.tables.sheets import TOP, Rows, Sheet

_SEVERAL = re.compile(r"[,;\n•](?![^(]{0,60}\))")
_TICKS, _BLANKS = "x×✓✔✅☑☒•*", "-–☐"


@dataclass(frozen=True)
class Layout:
    """A `shape` is "row per item", "row per bin", "column per bin" or "ticks"."""

    shape: str = "row per item"
    first: int = 0  # The headings are in the row before, if there is one.
    columns: dict[str, int] = field(default_factory=dict)
    language: str = ""
    is_guess: bool = False

    def headings(self, rows: Rows) -> list[str]:
        return rows[self.first - 1][1] if 0 < self.first <= len(rows) else []


@dataclass(frozen=True)
class Entry:
    row: str
    item: str
    bin: str
    why: str = ""
    also: str = ""
    stray: str = ""  # a cell past the last heading, as when a comma has split another


def headed(rows: Rows) -> Layout | None:
    """The layout, if the headings leave no doubt of it."""
    top = list(enumerate((cells for _, cells in rows[:TOP]), 1))
    for is_loose in (False, True):
        for first, cells in top:
            columns, language = _roles(cells, is_loose=is_loose)
            if {"item", "bin"} <= set(columns):
                layout = Layout("row per item", first, columns, language)
                return replace(layout, shape="row per bin") if _has_lists(rows, layout) else layout
    for first, cells in top:
        columns, language = _roles(cells, is_loose=True)
        if "item" in columns and len(_ticked(rows, first)) > 1:
            return Layout("ticks", first, columns, language)
        bins = [place for place, cell in enumerate(cells) if _is_bin(cell[:LONGEST_NAME])]
        if len(bins) > 1 and not columns and not _ours(cells):
            below = [_cell(each, place) for _, each in rows[first:TOP] for place in bins]
            if _ours(below) and not any(map(names_a_bin, below)):
                return Layout("column per bin", first)
    return None


def guessed(rows: Rows) -> Layout:
    """The column that names most of our items, and the one that names most bins."""
    width = max(len(cells) for _, cells in rows[:TOP])
    first = next((n for n, (_, cells) in enumerate(rows[:TOP]) if 2 * len(cells) > width), 0)
    columns, language = _roles(rows[first][1], is_loose=True)
    texts = [[_cell(cells, place) for _, cells in rows[first:][:400]] for place in range(width)]
    others = [
        place for place in range(width) if place not in columns.values() and any(texts[place])
    ]
    if "item" not in columns and others:
        columns["item"] = max(others, key=lambda place: _ours(texts[place]))
        others.remove(columns["item"])
    if "bin" not in columns and others:
        columns["bin"] = max(others, key=lambda place: sum(map(_is_bin, texts[place][:TOP])))
    has_headings = not _ours(rows[first][1])
    return Layout("row per item", first + has_headings, columns, language, is_guess=True)


def used(rows: Rows, layout: Layout) -> set[int]:
    if layout.shape == "column per bin":
        named = {place: text for place, text in enumerate(layout.headings(rows)) if text}
        body = [cells for _, cells in rows[layout.first :][:TOP]]
        bins = {n for n in named if _is_bin(named[n]) or _ours([_cell(c, n) for c in body])}
        return bins if len(bins) > 1 else set(named)
    ticked = _ticked(rows, layout.first) if layout.shape == "ticks" else []
    return {*layout.columns.values(), *ticked}


def entries(sheet: Sheet, layout: Layout, prefix: str) -> Iterator[Entry]:
    headings = layout.headings(sheet.rows)
    ticked = _ticked(sheet.rows, layout.first) if layout.shape == "ticks" else []
    read = sorted(used(sheet.rows, layout))
    for number, cells in sheet.rows[layout.first :]:
        if cells == headings:
            continue  # Files joined end to end repeat their headings.
        row = f"{prefix}{number}"
        item, bin, why, also = (_cell(cells, layout.columns.get(name, -1)) for name in COLUMNS)
        if layout.shape == "column per bin":
            yield from (Entry(row, cells[n], headings[n]) for n in read if _cell(cells, n))
        elif layout.shape == "ticks":
            bins = [headings[place] for place in ticked if _tick(_cell(cells, place))] or [""]
            yield Entry(row, item, bins[0], why, "|".join(bins[1:MOST_BINS]))
        else:
            past = cells[len(headings) :] if headings and sheet.origin.separator else []
            stray = next(filter(None, past), "")
            several = _SEVERAL.split(item) if layout.shape == "row per bin" else [item]
            for each in list(filter(tidy, several)) or [""]:
                yield Entry(row, each.strip(), bin, why, also, stray)


def _cell(cells: list[str], place: int) -> str:
    return cells[place] if 0 <= place < len(cells) else ""


def _ours(names: list[str]) -> int:
    return sum(map(bool, match(list(dict.fromkeys(names)), offering=False).sure.values()))


@lru_cache(maxsize=256)
def _is_bin(text: str) -> bool:
    if len(text) > LONGEST_NAME:
        return bool(bin_in(text)[0])
    return bool(names_a_bin(text) or colour_in(text) or kind_in(text))


def _roles(cells: list[str], *, is_loose: bool) -> tuple[dict[str, int], str]:
    """A role that two headings claim goes to neither. Loosely, "Which bin?" is "bin"."""
    filler = words_of(" ".join(vocabulary("headings", "filler"))) if is_loose else []
    claims: dict[str, list[int]] = {}
    spoken = ""
    for place, cell in enumerate(cells):
        words = key_words(cell[:60])
        keys = ("".join(words), "".join(word for word in words if word not in filler))
        if known := _headings().get(keys[0]) or _headings().get(keys[1]):
            claims.setdefault(known[0], []).append(place)
            spoken = known[1] if known[0] == "item" else spoken
    return {role: places[0] for role, places in claims.items() if len(places) == 1}, spoken


@cache
def _headings() -> dict[str, tuple[str, str]]:
    return {
        spelling: (role, language)
        for role in COLUMNS
        for language in reversed(ENDINGS)
        for heading in vocabulary("headings", role, language)
        for spelling in spellings(heading, language)
    }


def _has_lists(rows: Rows, layout: Layout) -> bool:
    """Each bin has one row, and a cell lists things. "Bottles, glass" alone is no such list."""
    body = [cells for _, cells in rows[layout.first :]]
    item, bin = layout.columns["item"], layout.columns["bin"]
    if len({_cell(cells, bin) for cells in body}) < len(body):
        return False
    lists = [parts for cells in body[:TOP] if (parts := _SEVERAL.split(_cell(cells, item)))[1:]]
    return any(bin < item or _ours(parts) > 1 for parts in lists)


@lru_cache(maxsize=64)
def _tick(cell: str) -> bool | None:
    """None for a cell that is neither a tick nor a blank."""
    mark = cell.casefold().rstrip("\ufe0f.")
    try:
        return mark not in _BLANKS and (mark in _TICKS or truth(mark))
    except ValueError:
        return None


def _ticked(rows: Rows, first: int) -> list[int]:
    return [
        place
        for place, heading in enumerate(Layout(first=first).headings(rows))
        if heading
        and any(_tick(_cell(cells, place)) for _, cells in rows[first:])
        and all(_tick(_cell(cells, place)) is not None for _, cells in rows[first:])
    ]
