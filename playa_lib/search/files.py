"""Trial files: one row a trial, as CSV that survives a trip through a spreadsheet."""

import re
import unicodedata
import warnings
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from os import PathLike
from typing import TypeVar

from playa_lib.errors import Refusal
from playa_lib.search.codes import is_code
from playa_lib.search.design import TASKS
from playa_lib.search.results import Problem
from playa_lib.search.trials import LONGEST_MS, Trial, Trials
from playa_lib.tables import Row, number, read_table, truth, write_csv
from playa_lib.words import Words

T = TypeVar("T")
Source = str | PathLike[str] | bytes

FORMAT = 2
REQUIRED = ("participant", "task", "set_size", "target_present", "correct", "rt_ms")
SINCE_FORMAT_2 = ("trial", "block", "target_x", "target_y")
OPTIONAL = ("input", "practice", "interrupted", *SINCE_FORMAT_2, "format")
# The headings of published search data, such as the adult reference.
ALIASES = {
    "subject": "participant",
    "sinit": "participant",
    "condition": "task",
    "CondReport": "task",
    "Targ_Pres": "target_present",
    "RT": "rt_ms",
    **dict.fromkeys(("training", "is_practice", "practise", "warm-up"), "practice"),
}
PRACTICE = ("practice", "practise", "training")  # as the name of a block or phase
BLANKS = ("", "na", "n/a", "#n/a", "nan", "null", "none", "-")
THOUSANDS_OR_DECIMAL = re.compile(r"[1-9][0-9]?([.,])[0-9]{3}")
ROUNDED_CODE = re.compile(r"[0-9][.,][0-9]+E\+[0-9]+")


def read_trials(source: Source) -> Trials:
    """The trials in a CSV or xlsx file, given as a path or as its bytes."""
    trials, skipped = trials_in(source)
    if skipped:
        warnings.warn(Problem("skipped", 0, str(skipped)).message(Words()), stacklevel=2)
    return trials


def trials_in(source: Source) -> tuple[Trials, int]:
    """And how many rows were skipped."""
    rows = read_table(
        source,
        required=REQUIRED,
        optional=(*OPTIONAL, "phase"),
        aliases=ALIASES,
        other_columns="ignore",
    )
    skipped: list[int] = []
    trials = Trials(_trials(rows, skipped))
    if not trials:
        raise Refusal("The file has headings but no trials. It needs one row for each trial.")
    return trials, len(skipped)


def write_trials(trials: Iterable[Trial]) -> bytes:
    """Times go in whole milliseconds and yes and no as 1 and 0, which no spreadsheet alters."""
    rows = (
        [*(round(cell) if isinstance(cell, int | float) else cell for cell in trial), FORMAT]
        for trial in trials
    )
    return write_csv((*REQUIRED, *OPTIONAL), rows)


def _trials(rows: Iterable[Row], skipped: list[int]) -> Iterator[Trial]:
    doubtful: dict[str, Row] = {}
    decimal_marks = set()
    # A label retyped in another case is the same label: its first spelling stands.
    people: dict[str, str] = {}
    tasks = {task: task for task in TASKS}
    sheets: dict[tuple[str, str], str] = {}
    short = 0  # how many more times are too short to be milliseconds than are not
    for row in rows:
        if row["set_size"].casefold() in BLANKS and row["target_present"].casefold() in BLANKS:
            skipped.append(row.number)
            continue
        task = _cell(row, "task", _label)
        participant = _cell(row, "participant", participant_label)
        if sheets.setdefault((participant, task), row.sheet) != row.sheet:
            skipped.append(row.number)  # A tidied copy of a sheet must not count twice.
            continue
        ours = _cell(row, "format", _is_ours)
        rt_ms = _cell(row, "rt_ms", _time)
        if rt_ms and not ours:
            short += 1 if 0 < rt_ms < 20 else -1
        if rt_ms is not None and not (time := row["rt_ms"]).isdigit():
            if match := THOUSANDS_OR_DECIMAL.fullmatch(time):
                if ours:  # We write whole milliseconds, so the mark can only be for thousands.
                    rt_ms = float(time.replace(match[1], ""))
                else:
                    doubtful.setdefault(match[1], row)
            else:
                decimal_marks.update(re.findall("[.,]", time)[-1:])
        yield Trial(
            people.setdefault(participant.casefold().rstrip("."), participant),
            tasks.setdefault(task.casefold().rstrip("."), task),
            _cell(row, "set_size", _set_size),
            _cell(row, "target_present", _truth),
            _cell(row, "correct", _flag if rt_ms is None else _truth),
            rt_ms,
            row["input"],
            _cell(row, "practice", _flag) or _is_practice(row["phase"] or row["block"]),
            _cell(row, "interrupted", _flag),
            # Other people's files may have columns of these names that mean something else.
            *([_cell(row, column, _count) for column in SINCE_FORMAT_2] if ours else ()),
        )
    for mark, row in doubtful.items():
        if mark not in decimal_marks:
            time = row["rt_ms"]
            why = Refusal(
                "the {mark} in {text} could mark thousands or decimals. "
                "Write milliseconds with no thousands mark: {number}.",
                mark=repr(mark),
                text=repr(time),
                number=time.replace(mark, ""),
            )
            raise _in_cell(row, "rt_ms", why)
    if short > 0:
        raise Refusal("The times look like seconds. Multiply them by 1000, for milliseconds.")


def _cell(row: Row, column: str, read: Callable[[str], T]) -> T:
    try:
        return read(row[column])
    except ValueError as error:
        raise _in_cell(row, column, error) from None


def _in_cell(row: Row, column: str, why: ValueError) -> Refusal:
    return Refusal("{row_name}, {column}: {why}", row_name=row.name, column=column, why=why)


# A long file repeats a few values in every column but the times.
_remembered = lru_cache(maxsize=64)
_truth = _remembered(truth)


@_remembered
def _flag(text: str) -> bool:
    return text.casefold() not in BLANKS and truth(text)


@_remembered
def _is_practice(name: str) -> bool:
    return name.casefold().startswith(PRACTICE)


@_remembered
def _is_ours(text: str) -> bool:
    if text and number(text) not in (1, FORMAT):
        raise Refusal(
            "this playa_lib reads formats 1 and {n}, not {text}. Use a newer one.",
            n=FORMAT,
            text=repr(text[:40]),
        )
    return bool(text)


@_remembered
def _label(text: str) -> str:
    if not text:
        raise Refusal("the cell is empty. Fill it in on every row.")
    return " ".join(unicodedata.normalize("NFKC", text).split())


@_remembered
def participant_label(text: str) -> str:
    if ROUNDED_CODE.fullmatch(text):
        raise Refusal(
            "a spreadsheet has rounded this code to {text}, so two people may now share "
            "it. Use the original file, or codes made of letters.",
            text=repr(text[:40]),
        )
    label = _label(text)
    code = label.upper().rstrip(".")
    return code if is_code(code) else label


@_remembered
def _set_size(text: str) -> int:
    size = number(text)
    if size != int(size) or not 1 <= size <= 10_000:
        raise Refusal(
            "{text} must be a whole number of items, from 1 to 10000.", text=repr(text[:40])
        )
    return int(size)


@lru_cache(maxsize=1024)
def _count(text: str) -> int | None:
    if text.casefold() in BLANKS:
        return None
    if (count := number(text)) % 1 or not 0 <= count <= 10**6:
        raise Refusal(
            "{text} must be a whole number from 0 to a million, or empty.", text=repr(text[:40])
        )
    return int(count)


def _time(text: str) -> float | None:
    if text.casefold() in BLANKS:
        return None
    rt_ms = number(text.removesuffix("ms"))
    if not abs(rt_ms) <= LONGEST_MS:
        raise Refusal(
            "{text} is more than a day. Write the time in milliseconds.", text=repr(text[:40])
        )
    return rt_ms
