"""From a file's bytes to rows of text: its kind, its encoding, and its separator or sheets."""

import csv
import io
import re
import warnings
import zipfile
from collections import deque
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import chain, islice
from os import PathLike
from pathlib import Path
from typing import IO, Any, NamedTuple

from playa_lib.errors import Refusal

_LONGEST_LINE = 100_000  # characters
_UNPACKED_TIMES = 5  # An xlsx file is zipped, and may unpack to this many times max_bytes.
_SHEET_ROWS, _SHEET_COLUMNS = 1_048_576, 100
_OTHER_FILES = {
    b"%PDF": Refusal("This is a PDF."),
    b"\xd0\xcf\x11\xe0": Refusal("This is an old Excel file (.xls) or one locked with a password."),
    b"\x89PNG": Refusal("This is a picture."),
    b"\xff\xd8\xff": Refusal("This is a picture."),
    b"{\\rtf": Refusal("This is a rich text document."),
    b"\x1f\x8b": Refusal("This is a compressed file (.gz)."),
}
_OTHER_ARCHIVES = {
    "content.xml": Refusal("This is an OpenDocument file (.ods)."),
    "Index/Document.iwa": Refusal("This is an Apple Numbers file (.numbers)."),
    "word/document.xml": Refusal("This is a Word document."),
}
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
OLD_ENCODINGS = ("Windows-1252", "Windows-1250", "MacRoman")
# Most old files in our languages are Windows-1252, so a near tie goes to that.
_DOUBT: dict[str | None, float] = {"Windows-1250": 0.03, "MacRoman": 0.001}
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,2})([0-9]{1,7}):[A-Z]+([0-9]{1,7})"')

Lines = Iterator[tuple[int, list[str]]]


class Reading(NamedTuple):
    """A workbook's sheet, or a text split by one separator."""

    lines: Lines
    separator: str = ""
    encoding: str = ""
    sheet: str = ""
    is_active: bool = True
    is_hidden: bool = False


def readings(source: object, max_bytes: int) -> Iterator[Reading]:
    """Each way to read the file. Hidden sheets come last."""
    data = _contents(source, max_bytes)
    return _sheets(data, max_bytes) if data.startswith(b"PK\x03\x04") else _separated(data)


def filled(lines: Lines, separator: str) -> Lines:
    for at, cells in lines:
        if len(cells) == 1 and separator and separator in cells[0]:
            # Excel shows another country's CSV in one column, and may save a row as one cell.
            cells = next(csv.reader([" ".join(cells[0].splitlines())], delimiter=separator))
        if "".join(cells).strip() not in ("", "```"):  # A table copied from a chat ends in a fence.
            yield at, cells


def _save_as(why: Refusal) -> Refusal:
    return Refusal("{why} Save the table as CSV or xlsx, and use that file.", why=why)


def _contents(source: object, max_bytes: int) -> bytes:
    if isinstance(source, bytes | bytearray | memoryview):
        data = bytes(source[: max_bytes + 1])
    elif isinstance(source, str | PathLike):
        try:
            with Path(source).expanduser().open("rb") as file:
                data = file.read(max_bytes + 1)
        except (OSError, RuntimeError) as error:
            cause = getattr(error, "strerror", error)
            raise ValueError(f"Cannot open {str(source)[:200]!r}: {cause}.") from None
    else:
        raise ValueError(f"A table is a file's path or its bytes, not {type(source).__name__}.")
    if len(data) > max_bytes:
        raise Refusal("The file is too large: the limit is {n} MB.", n=f"{max_bytes / 1e6:g}")
    if not data:
        raise _save_as(Refusal("The file is empty."))
    for start, kind in _OTHER_FILES.items():
        if data.startswith(start):
            raise _save_as(kind)
    return data


def _separated(data: bytes) -> Iterator[Reading]:
    """The text split by each likely separator. The right one is the one that shows the headings."""
    import chardet

    likely = (*_UNICODE, *OLD_ENCODINGS)
    found = chardet.detect_all(data, True, max_bytes=len(data), include_encodings=likely)
    encoding = max(found, key=lambda e: e["confidence"] - _DOUBT.get(e["encoding"], 0))["encoding"]
    if encoding is None:
        raise _save_as(Refusal("This file is not a table, or it is damaged."))
    for separator in ",;\t|":
        text = io.TextIOWrapper(io.BytesIO(data), encoding, errors="replace", newline="")
        first = text.readline()
        if declared := re.match(r'"?sep=(.)"?[,;\t]*\s*$', first[:200], re.IGNORECASE):
            # Excel hides this line, so the rows are counted from the next.
            yield Reading(_records(text, declared[1]), declared[1], encoding)
            return
        yield Reading(_records(chain([first], text), separator), separator, encoding)


class BrokenQuote(ValueError):
    pass


def _records(text: Iterable[str], separator: str) -> Lines:
    taken: list[str] = []

    def lines() -> Iterator[str]:
        for line in text:
            if len(line) > _LONGEST_LINE:
                raise Refusal(
                    "Row {row} is past the limit of {n:,} characters.", row=at, n=_LONGEST_LINE
                )
            if "\0" in line:
                raise _save_as(Refusal("Row {row} is damaged, or this is not a table.", row=at))
            taken.append(line)
            yield line

    at = 1
    try:
        for cells in csv.reader(lines(), delimiter=separator, skipinitialspace=True):
            if len(taken) > 1:  # Be strict only where a stray quote could swallow other rows.
                list(csv.reader(taken, delimiter=separator, skipinitialspace=True, strict=True))
            taken.clear()
            yield at, cells
            at += 1
    except csv.Error:
        raise BrokenQuote(
            Refusal(
                "Row {row} has a quotation mark that is never closed, or a cell of over "
                "{n:,} characters. Close the quotation, or shorten the cell.",
                row=at,
                n=csv.field_size_limit(),
            )
        ) from None


def _shown(cell: object) -> str:
    if isinstance(cell, datetime):  # A workbook holds a day as its midnight.
        return str(cell).removesuffix(" 00:00:00")
    return "" if cell is None else str(cell)


def _merged(sheet: IO[bytes]) -> dict[int, list[tuple[int, int]]]:
    """By its first row, each merged cell's column and last row. openpyxl streams none of this."""
    from openpyxl.utils import column_index_from_string

    ending = b"".join(deque(iter(lambda: sheet.read(1_000_000), b""), maxlen=2))
    merged: dict[int, list[tuple[int, int]]] = {}
    for letters, first, last in _MERGED.findall(ending):
        if (column := column_index_from_string(letters.decode())) <= _SHEET_COLUMNS:
            merged.setdefault(int(first), []).append((column - 1, int(last)))
    return merged


def _sheets(data: bytes, max_bytes: int) -> Iterator[Reading]:
    # A damaged workbook can make zipfile and openpyxl raise nearly anything.
    damaged = _save_as(Refusal("This file is damaged, or is not a spreadsheet."))
    try:
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
    except Exception as error:
        raise damaged from error
    for part in parts:
        if part.filename in _OTHER_ARCHIVES:
            raise _save_as(_OTHER_ARCHIVES[part.filename])
    if sum(part.file_size for part in parts) > (most := max_bytes * _UNPACKED_TIMES):
        raise Refusal(
            "The file is too large: the limit is {n} MB once unzipped.", n=f"{most / 1e6:g}"
        )
    import openpyxl

    def lines(sheet: Any) -> Lines:
        try:
            with sheet._get_source() as source:
                merged = _merged(source)
            above: dict[int, tuple[int, str]] = {}
            values = islice(sheet.iter_rows(max_col=_SHEET_COLUMNS, values_only=True), _SHEET_ROWS)
            for at, row in enumerate(values, 1):
                cells = [] if row.count(None) == len(row) else [_shown(cell) for cell in row]
                if cells:
                    above |= {column: (last, cells[column]) for column, last in merged.get(at, ())}
                    for column, (last, text) in above.items():
                        cells[column] = text if at <= last else cells[column]
                yield at, cells
        except Exception as error:
            raise damaged from error

    try:
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    except Exception as error:
        raise damaged from error
    for sheet in sorted(book.worksheets, key=lambda sheet: sheet.sheet_state != "visible"):
        sheet.reset_dimensions()  # Some programs state them wrongly.
        is_hidden = sheet.sheet_state != "visible"
        yield Reading(lines(sheet), "", "", sheet.title, sheet is book.active, is_hidden)
