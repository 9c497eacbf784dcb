"""A pupil's results as one short line that survives e-mail, chat and shared documents.

    PLAYA/2:<code>:<set sizes>:<part>:...:<check>

A part is <task letter><present slope>/<absent slope>/<misses>/<targets>, and since format 2
/<false alarms>/<non-targets>/<mean ms with the target>/<and without>. Format 2 also brought the set
sizes. They and the means have dots between them, and a missing mean is 0.
The line holds no spaces, so a reader can drop all that wrapping and quoting add.
"""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate
from typing import Any

from playa_lib.saves import checksum
from playa_lib.search.codes import CODE, is_code
from playa_lib.search.design import FEWEST_TRIALS
from playa_lib.search.results import (
    MAX_CHARACTERS,
    SIZES,
    TOO_LONG,
    Problem,
    Reading,
    Result,
    excerpt,
    results_of,
)
from playa_lib.search.trials import Trial

FORMAT = 2
START = "PLAYA/"
LETTERS = {
    "colour": "C",
    "conjunction": "J",
    "look-alike": "L",
    "banana peel": "B",
    "drinking glass": "G",
}
TASK_OF = {letter: task for task, letter in LETTERS.items()}
SLOPE = r"(-?[0-9]{1,5}\.[0-9])?"
COUNTS = r"((?:/[0-9]{1,6}/[0-9]{1,6}){1,2})"
SEVERAL = r"[0-9]{1,5}(?:\.[0-9]{1,5}){1,23}"
MEANS = rf"(?:/({SEVERAL})/({SEVERAL}))?"
PART = re.compile(rf":([{''.join(TASK_OF)}]){SLOPE}/{SLOPE}{COUNTS}{MEANS}(?=:)")
WHOLE = re.compile(
    rf"(?P<body>{START}[1-{FORMAT}]:(?P<code>{CODE})(?::(?P<sizes>{SEVERAL}))?(?:{PART.pattern})+)"
    r":(?P<check>[0-9A-F]{6})"
)
# A line is noticed by its start or, when that is lost, by its end.
TRACE = re.compile(r"PLAYA/(?P<version>[0-9]+)|(?:/[0-9]{0,6}/|[0-9]\.)[0-9]{1,6}:[0-9A-F]{6}")
DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−", "-"))


def result_line(trials: Iterable[Trial]) -> str:
    """The line for one pupil's trials, finished or not."""
    results = results_of(trials).results
    if not results:
        raise ValueError(
            f"There is too little data for a result line: a task needs {FEWEST_TRIALS} correct "
            "answers of one kind, at two or more set sizes."
        )
    code = results[0].participant
    if not is_code(code) or any(r.participant != code or r.task not in LETTERS for r in results):
        raise ValueError("A result line holds one pupil's trials from this experiment, no others.")
    sizes = sorted({size for result in results for size, _, _ in result.means})
    fields = [f"{START}{FORMAT}", code, _dotted(sizes), *(_part(each, sizes) for each in results)]
    body = ":".join(filter(None, fields))
    return f"{body}:{checksum(body)}"


def read_lines(text: str) -> Reading:
    """Every sound line in pasted text, once each, and a problem for each damaged one."""
    if len(text) > MAX_CHARACTERS:
        return TOO_LONG
    rows = re.split(r"\r\n|\r|\n", text)
    bare = [_bare(row) for row in rows]
    ends, joined = list(accumulate(map(len, bare))), "".join(bare)
    results: list[Result] = []
    problems: list[Problem] = []
    position, awaiting_end = 0, False
    while trace := TRACE.search(joined, position):
        whole = WHOLE.match(joined, trace.start())
        if whole and whole["check"] == checksum(whole["body"]):
            results += [_result(whole, part) for part in PART.finditer(whole[0])]
            position, awaiting_end = whole.end(), False
            continue
        position, version = trace.end(), trace["version"]
        if version or not awaiting_end:
            row = bisect_right(ends, trace.start())
            newer = version and version[0] > str(FORMAT) and joined.startswith(":", position)
            # Many lines may share one row, so only this one's own stretch is shown.
            first = trace.start() if version else max(position - 50, ends[row] - len(bare[row]))
            shown = joined[first : min(ends[row], first + 100)]
            problems.append(Problem("newer" if newer else "damaged", row + 1, excerpt(shown)))
        awaiting_end = bool(version)
    if text.strip() and not results and not problems:
        problems.append(Problem("no lines", 0, START))
    return Reading(tuple(dict.fromkeys(results)), tuple(problems))


def _bare(row: str) -> str:
    plain = unicodedata.normalize("NFKC", row).translate(DASHES).upper()
    return re.sub(r"[^A-Z0-9:/.-]+", "", plain)


def _part(result: Result, sizes: list[int]) -> str:
    present, absent = ("" if ms is None else f"{ms:z.1f}" for ms in (result.present, result.absent))
    known = {size: pair for size, *pair in result.means}
    means = [_dotted(known.get(size, (0, 0))[n] for size in sizes) for n in (0, 1) if known]
    return "/".join([f"{LETTERS[result.task]}{present}", absent, *map(str, result[4:8]), *means])


def _dotted(numbers: Iterable[int]) -> str:
    return ".".join(map(str, numbers))


def _result(whole: re.Match[str], part: re.Match[str]) -> Result:
    present, absent = (float(ms) if ms else None for ms in (part[2], part[3]))
    counts: list[Any] = [int(count) for count in part[4].split("/")[1:]]
    lists = (map(int, (text or "0").split(".")) for text in (whole["sizes"], part[5], part[6]))
    means = {n: (n, a, b) for n, a, b in zip(*lists, strict=False) if n in SIZES and (a or b)}
    result = Result(whole["code"], TASK_OF[part[1]], present, absent, *counts)
    return result._replace(means=tuple(sorted(means.values())))
