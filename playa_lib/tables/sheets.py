"""A small table read whole, for a reader that does not know its headings beforehand."""

from collections import Counter
from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from playa_lib.errors import Refusal
from playa_lib.tables.cells import unguarded
from playa_lib.tables.files import BrokenQuote, Lines, Reading, filled, readings

Rows = list[tuple[int, list[str]]]
_COLUMNS = 100
TOP = 50  # rows, among which are the headings


class Sheet(NamedTuple):
    origin: Reading
    rows: Rows  # the filled ones, numbered as a spreadsheet shows them


def read_sheets(
    source: object, *, max_bytes: int, most_rows: int, is_known: Callable[[Rows], bool]
) -> list[Sheet]:
    """A workbook's sheets. A text is one, split so that `is_known`, or else most evenly."""
    sheets: list[Sheet] = []
    faults = []
    for reading in readings(source, max_bytes):
        try:
            sheets.append(Sheet(reading, _taken(reading.lines, reading.separator, TOP)))
        except BrokenQuote as fault:
            faults.append(fault)  # The wrong separator can make sound quotes look broken.
    if faults and not any(_evenness(sheet.rows)[0] for sheet in sheets):
        raise faults[0]
    if sheets and sheets[0].origin.separator:
        sheets = [max(sheets, key=lambda sheet: (is_known(sheet.rows), _evenness(sheet.rows)))]
    room = most_rows + TOP
    for reading, rows in sheets:
        rows += _taken(reading.lines, reading.separator, room)
        if len(rows) > room:
            raise Refusal("The table is too long: the limit is {n:,} rows.", n=most_rows)
        room -= len(rows)
    return [sheet for sheet in sheets if sheet.rows]


def _taken(lines: Lines, separator: str, most: int) -> Rows:
    rows = []
    for at, cells in islice(filled(lines, separator), most + 1):
        last = max((n for n, cell in enumerate(cells[:_COLUMNS]) if cell.strip()), default=0)
        rows.append((at, [unguarded(cell.lstrip("\ufeff")) for cell in cells[: last + 1]]))
    return rows


def _evenness(rows: Rows) -> tuple[int, int]:
    widths = Counter(len(cells) for _, cells in rows if len(cells) > 1)
    return widths.total(), max(widths.values(), default=0)
