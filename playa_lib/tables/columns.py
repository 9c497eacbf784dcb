"""Finds a table's headings, and gives the rows under them by the names of their columns."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from itertools import chain, islice
from os import PathLike
from typing import Literal

from playa_lib.errors import Refusal, listed
from playa_lib.tables.cells import unguarded
from playa_lib.tables.files import BrokenQuote, Reading, filled, readings
from playa_lib.tables.sheets import TOP

MAX_BYTES = 100_000_000


class NoHeadings(ValueError):
    # A copy is made from the message alone, and is then given `found`.
    def __init__(self, message: str | Refusal, found: Set[str] = frozenset()) -> None:
        super().__init__(message)
        self.found = found


@dataclass(slots=True)
class Row:
    number: int  # as a spreadsheet shows it
    _cells: list[str]
    _places: Mapping[str, int]
    sheet: str = ""  # unless it is the first that is read

    def __str__(self) -> str:
        return str(self.name)

    @property
    def name(self) -> Refusal:
        if self.sheet:
            return Refusal("Row {row} of sheet {sheet}", row=self.number, sheet=repr(self.sheet))
        return Refusal("Row {row}", row=self.number)

    def __getitem__(self, column: str) -> str:
        place = self._places.get(column)
        if place is None or place >= len(self._cells):
            return ""
        return unguarded(self._cells[place])


def read_table(
    source: str | PathLike[str] | bytes,
    *,
    required: Sequence[str],
    optional: Sequence[str] = (),
    aliases: Mapping[str, str] | None = None,
    other_columns: Literal["refuse", "ignore"] = "refuse",
    max_bytes: int = MAX_BYTES,
) -> Iterator[Row]:
    """The filled rows under the headings of a CSV or xlsx file, given as a path or as its bytes.

    `aliases` maps other headings to the names in `required` and `optional`. Every sheet that has
    the headings is read, but a hidden one only if no other has them.
    """
    names = {_key(heading): name for heading, name in (aliases or {}).items()}
    names |= {_key(name): name for name in (*required, *optional)}
    found: set[str] = set()
    faults = []
    tables: list[Iterator[Row]] = []
    for reading in readings(source, max_bytes):
        if tables and (reading.separator or reading.is_hidden):
            break
        try:
            for at, header in islice(reading.lines, TOP):
                here = {names[key] for key in map(_key, filter(None, header)) if key in names}
                if here.issuperset(required):
                    places = _places(at, header, names, other_columns, (*required, *optional))
                    sheet = reading.sheet if tables else ""
                    tables.append(_rows(reading, sheet, header, places, other_columns))
                    break
                found = max(found, here.intersection(required), key=len)
        except BrokenQuote as fault:
            faults.append(fault)  # The wrong separator can make sound quotes look broken.
    if tables:
        return chain(*tables)
    if faults and not found:
        raise faults[0]
    missing = listed([name for name in required if name not in found])
    raise NoHeadings(
        Refusal(
            "The table has no column headed {missing}. "
            "One of its first {n} rows must hold the headings {headings}.",
            missing=missing,
            n=TOP,
            headings=listed(required),
        ),
        found,
    )


def _key(heading: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", heading[:200]).casefold()))


def _places(
    at: int, header: list[str], names: Mapping[str, str], others: str, known: Sequence[str]
) -> dict[str, list[int]]:
    places: dict[str, list[int]] = {}
    for place, heading in enumerate(header):
        name = names.get(_key(heading))
        if name in places and others == "refuse":
            raise ValueError(f"Row {at} has two columns for {name!r}. Keep only one.")
        if name is not None:
            places.setdefault(name, []).append(place)
        elif heading.strip() and others == "refuse":
            raise ValueError(
                f"Row {at} has an unknown column, {heading.strip()[:40]!r}. "
                f"Delete it or rename it: the columns are {listed(known)}."
            )
    return places


def _rows(
    reading: Reading, sheet: str, header: list[str], columns: dict[str, list[int]], others: str
) -> Iterator[Row]:
    lines, separator = reading.lines, reading.separator
    places = {name: each[0] for name, each in columns.items()}
    twins = {name: each for name, each in columns.items() if len(each) > 1}
    width = max((place + 1 for place, heading in enumerate(header) if heading.strip()), default=0)
    unheaded = [p for p in range(width) if not header[p].strip()] if others == "refuse" else []
    for at, cells in filled(lines, separator):
        if cells[-1] == header[-1] and [cells[0].lstrip("\ufeff"), *cells[1:]] == header:
            continue  # Files joined end to end repeat their headings.
        row = Row(at, cells, places, sheet)
        if len(cells) > width or unheaded:
            strays = chain(cells[width:], (cells[p] for p in unheaded if p < len(cells)))
            if stray := next(filter(str.strip, strays), None):
                why = Refusal(
                    "{row_name} has {text} in a column with no heading. Move it or delete it.",
                    row_name=row.name,
                    text=repr(stray.strip()[:40]),
                )
                if separator:
                    why = Refusal(
                        "{why} Text with {separator} in it needs quotes around it.",
                        why=why,
                        separator=repr(separator),
                    )
                raise why
        for name, each in twins.items():  # jsPsych fills "rt" on some rows, and "RT" on others.
            texts = {cells[place].strip() for place in each if place < len(cells)} - {"", "null"}
            if len(texts) > 1:
                raise Refusal(
                    "{row_name} has two columns for {column} that differ. Keep only one.",
                    row_name=row.name,
                    column=repr(name),
                )
            if texts:
                cells[each[0]] = texts.pop()
        yield row
