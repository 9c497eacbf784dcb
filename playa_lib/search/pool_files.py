"""A class's slopes as a table: one row for each pupil and task."""

import re
from collections.abc import Iterable
from typing import Any

from playa_lib.errors import Refusal
from playa_lib.search.files import THOUSANDS_OR_DECIMAL, participant_label
from playa_lib.search.lines import START
from playa_lib.search.results import MAX_CHARACTERS, SIZES, Means, Result
from playa_lib.tables import NoHeadings, Row, number, read_table, write_csv
from playa_lib.tables.files import readings

FORMAT = 2
COLUMNS = ("participant", "task", "slope_present", "slope_absent", "misses", "targets", "format")
SINCE_FORMAT_2 = ("false_alarms", "non_targets")
MEANS = {size: (f"present_ms_{size}", f"absent_ms_{size}") for size in SIZES}
MAX_BYTES = 8_000_000
_SUMMARY = re.compile(r"(class )?(average|mean|median|total|moyenne|mittelwert|media)\W*", re.I)


def write_results(results: Iterable[Result]) -> bytes:
    rows = [(result[:8], {size: pair for size, *pair in result.means}) for result in results]
    columns = [(n, size) for n in (0, 1) for size in SIZES if any(size in own for _, own in rows)]
    header = (*COLUMNS[:-1], *SINCE_FORMAT_2, *(MEANS[size][n] for n, size in columns), "format")
    return write_csv(
        header,
        (
            (*figures, *(own.get(size, (0, 0))[n] or None for n, size in columns), FORMAT)
            for figures, own in rows
        ),
    )


def read_results(data: bytes) -> list[Result] | None:
    """None if the file is not such a table."""
    try:
        rows = read_table(
            data,
            required=COLUMNS,
            optional=(*SINCE_FORMAT_2, *(name for pair in MEANS.values() for name in pair)),
            other_columns="ignore",
            max_bytes=MAX_BYTES,
        )
    except NoHeadings as error:
        if "slope_present" in error.found:
            raise
        return None
    except ValueError:
        return None
    results = [_result(row) for row in rows]
    if not results:
        raise Refusal("The table has headings but no pupils.")
    return results


def result_lines_in(data: bytes) -> str:
    """The cells of a form's answers, or of any table, row for row. Empty if no line is there."""
    rows, size = [], 0
    for reading in readings(data, MAX_BYTES):
        for _, cells in reading.lines:
            rows.append(" ".join(" ".join(cells).split()))
            if (size := size + len(rows[-1]) + 1) > MAX_CHARACTERS:
                break
        if reading.separator:
            break
    text = "\n".join(rows)
    return text if START in text.upper() else ""


def _result(row: Row) -> Result:
    try:
        if not (row["task"] and row["format"]) or _SUMMARY.fullmatch(row["participant"]):
            raise Refusal(
                "this looks like an average or a note, not a pupil's result, which has a code, "
                "a task and a format. Delete the row."
            )
        if number(row["format"]) not in (1, FORMAT):
            raise Refusal(
                "its format is not 1 or {n}. Delete the row if it is not a pupil's, "
                "or else use a newer playa_lib.",
                n=FORMAT,
            )
        if not row["participant"]:
            raise Refusal("the participant is missing. Fill it in on every row.")
        pupil = participant_label(row["participant"])
        present, absent = (number(row[name]) if row[name] else None for name in COLUMNS[2:4])
        if not all(abs(slope or 0) <= 10_000 for slope in (present, absent)):
            raise Refusal("a slope must be from -10000 to 10000 ms per item.")
        counts = _errors(row, "misses", "targets")
        if any(row[name] for name in SINCE_FORMAT_2):
            counts += _errors(row, *SINCE_FORMAT_2)
        means = _means(row)
    except ValueError as error:
        raise Refusal("{row_name}: {why}", row_name=row.name, why=error) from None
    return Result(pupil, row["task"].casefold(), present, absent, *counts)._replace(means=means)


def _means(row: Row) -> Means:
    def ms(name: str) -> int:
        # We write whole milliseconds, so a mark before three digits can only be for thousands.
        text = row[name] or "0"
        mean = number(re.sub("[.,]", "", text) if THOUSANDS_OR_DECIMAL.fullmatch(text) else text)
        if not 0 <= mean < 100_000:
            raise Refusal("{column} must be a time in milliseconds, under 100000.", column=name)
        return round(mean)

    return tuple((size, ms(a), ms(b)) for size, (a, b) in MEANS.items() if row[a] or row[b])


def _errors(row: Row, wrong: str, trials: str) -> list[Any]:
    errors, total = number(row[wrong]), number(row[trials])
    if not 0 <= errors <= total <= 10**6 or errors % 1 or total % 1:
        raise Refusal(
            "{column} must be a whole number from 0 to the number of {other_column}.",
            column=wrong,
            other_column=trials,
        )
    return [int(errors), int(total)]
