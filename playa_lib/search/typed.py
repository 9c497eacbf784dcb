"""Slopes typed as pupils read them aloud: one pupil a row, one number for each task."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from playa_lib.search.codes import CODE
from playa_lib.search.lines import DASHES
from playa_lib.search.results import MAX_CHARACTERS, TOO_LONG, Problem, Reading, Result, excerpt

STEEPEST = 1000
NUMBER = re.compile(r"[-+]?(?:[0-9]+(?:[.,][0-9]+)?|[.,][0-9]+)")
GAPS = ("", "-", "?", "x", "X")
LEADING_CODE = re.compile(rf" *({CODE})\b *[:;,\t]?", re.IGNORECASE | re.ASCII)


def read_typed(text: str, tasks: Sequence[str]) -> Reading:
    """A row may begin with the pupil's code, and has ? for a slope that the pupil lacks."""
    if len(text) > MAX_CHARACTERS:
        return TOO_LONG
    results: list[Result] = []
    problems = []
    codes = set()
    for line, row in _numbered_rows(text):
        plain = unicodedata.normalize("NFKC", row).translate(DASHES)
        leading = LEADING_CODE.match(plain)
        code, plain = (leading[1].upper(), plain[leading.end() :]) if leading else ("", plain)
        if not code and not plain.strip("\t;, "):
            continue
        found = _slopes(plain, len(tasks))
        if isinstance(found, str):
            problems.append(Problem(found, line, excerpt(row)))
        elif code and code in codes:
            problems.append(Problem("repeated", line, code))
        else:
            codes.add(code)
            pairs = zip(tasks, found, strict=True)
            pupil = code or f"row {line}"
            results += [Result(pupil, task, slope) for task, slope in pairs if slope is not None]
    return Reading(tuple(results), tuple(problems))


def without_pupil(text: str, pupil: str) -> str:
    """The pupil's row is left blank, so that the others keep their numbers."""

    def is_theirs(line: int, row: str) -> bool:
        leading = LEADING_CODE.match(unicodedata.normalize("NFKC", row))
        return pupil == (leading[1].upper() if leading else f"row {line}")

    return "\n".join("" if is_theirs(line, row) else row for line, row in _numbered_rows(text))


def _numbered_rows(text: str) -> Iterator[tuple[int, str]]:
    return enumerate(re.split(r"\r\n|\r|\n", text.removeprefix("\ufeff")), 1)


def _slopes(row: str, count: int) -> list[float | None] | str:
    """The row's slopes, or the reason why it cannot be read."""
    ways = _splittings(re.sub(r"\bminus *(?=[0-9])", "-", row, flags=re.IGNORECASE))
    sound = [cells for cells in ways if all(c in GAPS or NUMBER.fullmatch(c) for c in cells)]
    cells = next((cells for cells in sound if len(cells) == count), None)
    if cells is None:
        return "count" if sound else "not a number"
    slopes = [None if cell in GAPS else float(cell.replace(",", ".")) for cell in cells]
    return "too steep" if any(abs(slope or 0) > STEEPEST for slope in slopes) else slopes


def _splittings(row: str) -> list[list[str]]:
    """The ways to cut a row into cells, likeliest first."""
    if re.search("[;\t]", row):
        cells = [re.sub("^- +(?=.)", "-", cell.strip()) for cell in re.split("[;\t]", row)]
        return [cells, [cell for cell in cells if cell]]
    cells = [cell.removesuffix(",") for cell in row.split() if cell != ","]
    # With no space, commas part the cells, unless the row could be one number with a decimal comma.
    if len(cells) == 1 and not NUMBER.fullmatch(cells[0]):
        return [cells[0].split(",")]
    return [cells]
