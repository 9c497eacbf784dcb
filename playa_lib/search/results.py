"""What a pupil brings to the class pool, and what can go wrong on the way."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from playa_lib.search.analysis import Slope, fit_conditions
from playa_lib.search.design import CELLS, FEWEST_TRIALS, MOST_SIZES
from playa_lib.search.guessing import Score
from playa_lib.search.trials import Trial
from playa_lib.words import Words, phrase

# Children are slower than the adults whom the usual 4,000 ms suits; cutting their slow answers
# would flatten the hardest slopes.
PUPIL_LIMITS_MS = (200, 10_000)
MAX_CHARACTERS = 1_000_000
SIZES = range(1, len(CELLS) + 1)
# For each set size: it, and the mean whole ms with the target and without. 0 is for no mean.
Means = tuple[tuple[int, int, int], ...]


class Result(NamedTuple):
    """One pupil at one task. Slopes are in ms per item, to one decimal."""

    participant: str  # a code, or "row 3" for a typed row that has none
    task: str
    present: float | None
    absent: float | None = None
    misses: int = 0
    targets: int = 0  # answered trials that held the target
    false_alarms: int = 0
    non_targets: int = 0  # answered trials that did not; format 1 does not tell
    means: Means = ()  # nor these

    @property
    def answered(self) -> int:
        """0 for numbers that were only typed."""
        return self.targets + self.non_targets

    @property
    def has_slope(self) -> bool:
        return self.present is not None or self.absent is not None


PROBLEMS = {
    "damaged": phrase("Line {line} is damaged or cut short: {text}. Ask for it again."),
    "newer": phrase("Line {line} was made by a newer version: {text}. Type its numbers instead."),
    "no lines": phrase("There is no result line here. Each one begins with {text}."),
    "not a number": phrase("Row {line} has something that is not a number: {text}."),
    "count": phrase("Row {line} needs one number for each task, with spaces between: {text}."),
    "too steep": phrase("Row {line} has a number too big to be a slope: {text}."),
    "repeated": phrase("Row {line} repeats the code {text}. The first row with it counts."),
    "too long": phrase("That is too much text. The limit is {text} characters."),
    "skipped": phrase(
        "Rows skipped, as they have no set size or repeat a task from an earlier sheet: {text}."
    ),
    "too little": phrase("Pupil {text} has too few correct answers for a slope."),
    "too many": phrase("That is too many pupils. The limit is {text}."),
    "other task": phrase("The task {text} is not part of this experiment, so it was left out."),
    "simulated": phrase("Pupil {text} is simulated, so this file was left out."),
    "file": phrase("This file could not be read. {text}"),
}


class Problem(NamedTuple):
    reason: str  # a key of PROBLEMS
    line: int  # from 1; 0 when it concerns the whole input
    text: str  # people's own text: escape it before it goes on a page

    def message(self, say: Words) -> str:
        return say(PROBLEMS[self.reason], line=self.line, text=self.text)


class UnreadFile(Problem):
    """Its `text` is the error's English."""

    _error: ValueError

    @classmethod
    def because(cls, error: ValueError) -> "UnreadFile":
        problem = cls("file", 0, str(error))
        problem._error = error
        return problem

    def message(self, say: Words) -> str:
        return say(PROBLEMS[self.reason], text=self._error)


class Reading(NamedTuple):
    results: tuple[Result, ...]
    problems: tuple[Problem, ...]


TOO_LONG = Reading((), (Problem("too long", 0, str(MAX_CHARACTERS)),))


def results_of(trials: Iterable[Trial]) -> Reading:
    """Each pupil's own slopes. One who has none, yet was not guessing, is among the problems."""
    everyone = trials if isinstance(trials, Sequence) else list(trials)
    pupils: dict[str, array[int]] = defaultdict(lambda: array("L"))
    for place, trial in enumerate(everyone):
        pupils[trial.participant].append(place)
    results, problems = [], []
    for participant, places in pupils.items():
        own = (everyone[place] for place in places)
        rows = {
            (row.task, row.target_present): row for row in fit_conditions(own, *PUPIL_LIMITS_MS)
        }
        found = []
        for task in dict.fromkeys(task for task, _ in rows):
            present, absent = (
                rows.get((task, there), Slope(task, there)) for there in (True, False)
            )
            # A task with too many errors for a slope still counts towards the errors.
            if present.answered or absent.answered:
                steepness = _steepness(present), _steepness(absent)
                errors = *_errors(present), *_errors(absent)
                found.append(
                    Result(participant, task, *steepness, *errors, _means(present, absent))
                )
        if any(result.has_slope for result in found) or score(found).is_near_chance:
            results += found
        else:
            problems.append(Problem("too little", 0, participant))
    return Reading(tuple(results), tuple(problems))


def by_pupil(results: Iterable[Result]) -> dict[str, list[Result]]:
    pupils: dict[str, list[Result]] = {}
    for result in results:
        pupils.setdefault(result.participant, []).append(result)
    return pupils


def score(own: Sequence[Result]) -> Score:
    answered = sum(result.answered for result in own)
    return Score(answered - sum(result.misses + result.false_alarms for result in own), answered)


def _errors(row: Slope) -> tuple[int, int]:
    return row.left_out.get("wrong", 0), row.answered


def _means(*rows: Slope) -> Means:
    """Those behind the slopes, if they are of a design that this experiment can have."""
    there, absent = ({} if _steepness(row) is None else row.means for row in rows)
    sizes = sorted({*there, *absent})
    if len(sizes) > MOST_SIZES or not all(size in SIZES for size in sizes):
        return ()
    return tuple((size, round(there.get(size, 0)), round(absent.get(size, 0))) for size in sizes)


def _steepness(row: Slope) -> float | None:
    if row.ms_per_item is None or row.kept < FEWEST_TRIALS:
        return None
    return round(row.ms_per_item, 1)


def excerpt(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= 60 else text[:59] + "…"
