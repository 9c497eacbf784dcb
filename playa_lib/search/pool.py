"""A class's results, gathered from pasted lines, typed numbers and trial files."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from playa_lib.chance import settle_seed
from playa_lib.errors import one_of, whole_number
from playa_lib.search import identity, packed_trials, saves
from playa_lib.search.codes import code_from, is_code
from playa_lib.search.design import VARIANTS
from playa_lib.search.files import trials_in
from playa_lib.search.guessing import Score
from playa_lib.search.intervals import mean_with_interval
from playa_lib.search.lines import read_lines
from playa_lib.search.packed_trials import Packed
from playa_lib.search.pool_files import read_results, result_lines_in, write_results
from playa_lib.search.results import (
    TOO_LONG,
    Problem,
    Result,
    UnreadFile,
    by_pupil,
    excerpt,
    results_of,
    score,
)
from playa_lib.search.trials import Trial, Trials
from playa_lib.search.typed import read_typed
from playa_lib.tables import NoHeadings
from playa_lib.tables.frames import Records

MAX_PUPILS = 5000
FORMAT = 2


class ClassSlopes(NamedTuple):
    """One task. The mean needs one pupil, and its 95% interval two."""

    task: str
    slopes: tuple[float, ...]
    mean: float | None
    low: float | None
    high: float | None
    miss_rate: float | None
    false_alarm_rate: float | None


@dataclass(frozen=True)
class ClassPool:
    """Each change returns the next pool, whose `problems` tell what that change left out."""

    variant: str = "reef"
    measured: tuple[Result, ...] = field(default=(), repr=False)
    typed: tuple[Result, ...] = field(default=(), repr=False)
    problems: tuple[Problem, ...] = field(default=(), compare=False)
    # A row typed with no code is given one, so that it is known again in a downloaded table.
    row_codes: Mapping[str, str] = field(default_factory=dict, repr=False, compare=False)
    # By code, the teacher's rulings: a guesser who counts, or two entries that are two pupils.
    allowed: tuple[frozenset[str], ...] = field(default=(), repr=False)
    # The pupils in the last lines or file who were here already.
    repeated: frozenset[str] = field(default=frozenset(), repr=False, compare=False)
    # By code, for the pupils who came in trial files.
    trials: Mapping[str, Packed] = field(default_factory=dict, repr=False, compare=False)

    def __post_init__(self) -> None:
        one_of("variant", self.variant, VARIANTS)

    @property
    def tasks(self) -> tuple[str, ...]:
        return VARIANTS[self.variant]

    @cached_property
    def results(self) -> tuple[Result, ...]:
        """A typed slope gives way to one that was measured under the same code."""
        results = {result[:2]: result for result in self.measured}
        for typed in self.typed:
            known = results.get(typed[:2], typed)
            if known.present is None or not known.answered:
                results[typed[:2]] = known._replace(present=typed.present)
        return tuple(results.values())

    @cached_property
    def entries(self) -> dict[str, list[Result]]:
        return by_pupil(self.results)

    @property
    def pupils(self) -> int:
        return len(self.entries)

    @cached_property
    def guessers(self) -> dict[str, Score]:
        scores = {pupil: score(own) for pupil, own in self.entries.items()}
        return {pupil: each for pupil, each in scores.items() if each.is_near_chance}

    @property
    def doubles(self) -> list[tuple[str, str]]:
        """Each entry that seems to repeat another, with that other. Both count."""
        pairs = identity.likely_doubles(self.entries, self.tasks)
        return [pair for pair in pairs if not self.allows(*pair)]

    @cached_property
    def counted(self) -> list[Result]:
        """What the class's figures are made from."""
        left_out = {pupil for pupil in self.guessers if not self.allows(pupil)}
        return [result for result in self.results if result.participant not in left_out]

    def by_task(self, *, target_present: bool = True) -> list[ClassSlopes]:
        rows = []
        for task in self.tasks:
            own = [result for result in self.counted if result.task == task]
            either = [result.present if target_present else result.absent for result in own]
            slopes = tuple(slope for slope in either if slope is not None)
            alone = (slopes[0] if slopes else None, None, None)
            mean, low, high = mean_with_interval(slopes) if len(slopes) > 1 else alone
            rates = _rate(result[4:6] for result in own), _rate(result[6:8] for result in own)
            rows.append(ClassSlopes(task, slopes, mean, low, high, *rates))
        return rows

    def add_lines(self, text: str) -> "ClassPool":
        return self._merged(*read_lines(text))

    def add_file(self, data: bytes) -> "ClassPool":
        """Trials, a class's slopes, or result lines in a table. Simulated trials are refused."""
        try:
            if (results := read_results(data)) is not None:
                return self._merged(identity.coded(self._recognised(results)), ())
            try:
                trials, skipped = trials_in(data)
            except NoHeadings:
                if text := result_lines_in(data):
                    return self.add_lines(text)
                raise
        except ValueError as error:
            return self._reporting(UnreadFile.because(error))
        if made_up := next((t for t in trials if t.input.casefold() == "simulated"), None):
            return self._reporting(Problem("simulated", 0, excerpt(made_up.participant)))
        pool = self.add_trials(trials)
        count = [Problem("skipped", 0, str(skipped))] if skipped else []
        return replace(pool, problems=(*pool.problems, *count))

    def add_trials(self, trials: Iterable[Trial]) -> "ClassPool":
        everyone = trials if isinstance(trials, Trials) else Trials(trials)
        results, problems = results_of(everyone)
        coded = identity.coded(results)
        pool = self._merged(coded, problems)
        codes = {a[0]: b[0] for a, b in zip(results, coded, strict=True) if b[0] in pool.entries}
        ours = (trial for trial in everyone if trial.task in self.tasks)
        return replace(pool, trials=packed_trials.joined(self.trials, ours, codes))

    def with_typed(self, text: str, tasks: Sequence[str] = ()) -> "ClassPool":
        """Replace all the typed rows, so that mending a row does not count the others twice."""
        results, problems = read_typed(text, tasks or self.tasks)
        if (results, problems) == TOO_LONG:
            return self._reporting(*problems)
        codes = self._codes_after(results, {f"row {problem.line}" for problem in problems})
        pool = replace(self._reporting(*problems), typed=results, row_codes=codes)
        return self._within_limit(pool)

    def without(self, participant: str) -> "ClassPool":
        measured, typed = (
            tuple(result for result in results if result.participant != participant)
            for results in (self.measured, self.typed)
        )
        codes = {row: code for row, code in self.row_codes.items() if row != participant}
        trials = {code: own for code, own in self.trials.items() if code != participant}
        pool = replace(self._reporting(), measured=measured, typed=typed)
        return replace(pool, row_codes=codes, trials=trials)

    def allows(self, *pupils: str) -> bool:
        return frozenset(map(self._code, pupils)) in self.allowed

    def overruled(self, *pupils: str) -> "ClassPool":
        """With a guesser counted or a likely double let be, or with that ruling taken back."""
        ruling = frozenset(map(self._code, pupils))
        others = tuple(each for each in self.allowed if each != ruling)
        return replace(self, allowed=others if self.allows(*pupils) else (*others, ruling))

    def to_frame(self) -> Any:
        """A row for each pupil and task that counts."""
        return Records.of(self.counted, " ".join(Result._fields)).to_frame()

    def table(self) -> bytes:
        return write_results(r._replace(participant=self._code(r[0])) for r in self.results)

    def trials_table(self) -> bytes:
        return packed_trials.table(self.trials)

    def save(self) -> str:
        fields: dict[str, Any] = {
            "variant": self.variant,
            "measured": self.measured,
            "typed": self.typed,
        }
        if not self.results:  # Any release can open an empty pool.
            return saves.dump("class pool", 1, **fields)
        allowed = [sorted(ruling) for ruling in self.allowed]
        trials = self.trials if packed_trials.can_be_kept(self.trials) else {}
        fields = {"trials": trials, **fields, "rows": self.row_codes, "allowed": allowed}
        return saves.dump("class pool", FORMAT, **fields)

    def _code(self, pupil: str) -> str:
        return self.row_codes.get(pupil, pupil)

    def _codes_after(self, typed: Iterable[Result], unreadable: set[str]) -> dict[str, str]:
        """Each row keeps its code through an edit, also while it cannot be read."""
        before, after = (identity.uncoded_rows(rows, self.tasks) for rows in (self.typed, typed))
        was = identity.same_rows(before, after)
        gone = self.row_codes.keys() - was.values()
        # One row written anew is a correction. Many at once are another class.
        rewritten = gone if len(gone & before.keys()) == 1 else gone - before.keys()
        kept = (gone & unreadable) | (rewritten & after.keys())
        was = {row: row for row in sorted(kept)} | was
        codes = {row: self.row_codes[old] for row, old in was.items() if old in self.row_codes}
        seed = settle_seed(None)
        return codes | {row: code_from(seed, row) for row in after if row not in codes}

    def _recognised(self, table: list[Result]) -> list[Result]:
        """Format 1 gave typed rows no code. They are ours if all match, and one does exactly."""
        theirs, ours = (identity.uncoded_rows(rows, self.tasks) for rows in (table, self.typed))
        same = identity.same_rows(ours, theirs)
        is_whole = len({result[:2] for result in table}) == len(table) and len(same) == len(theirs)
        if not (is_whole and any(ours.get(row) == slopes for row, slopes in theirs.items())):
            return table
        return [r._replace(participant=self._code(same.get(r[0], r[0]))) for r in table]

    def _merged(self, results: Iterable[Result], problems: Iterable[Problem]) -> "ClassPool":
        best = {result[:2]: result for result in self.measured}
        here = set(map(self._code, self.entries))
        typed_here = {self._code(result.participant) for result in self.typed}
        strays, arrived = {}, set()
        for result in results:
            if result.task not in self.tasks:
                strays[result.task] = Problem("other task", 0, excerpt(result.task))
                continue
            arrived.add(result.participant)
            # What stands typed here is newer than its copy in a table.
            if result.answered or result.participant not in typed_here:
                best[result[:2]] = max(result, best.get(result[:2], result), key=_completeness)
        pool = replace(
            self,
            measured=tuple(best.values()),
            problems=(*problems, *strays.values()),
            repeated=frozenset(arrived & here),
        )
        return self._within_limit(pool)

    def _reporting(self, *problems: Problem) -> "ClassPool":
        return replace(self, problems=problems, repeated=frozenset())

    def _within_limit(self, pool: "ClassPool") -> "ClassPool":
        if pool.pupils > MAX_PUPILS:
            return self._reporting(Problem("too many", 0, str(MAX_PUPILS)))
        return pool


def load_pool(text: str) -> ClassPool:
    return saves.load("class pool", text, _rebuild, FORMAT)


def _rate(counts: Iterable[tuple[int, int]]) -> float | None:
    errors, total = map(sum, zip((0, 0), *counts, strict=True))
    return errors / total if total else None


def _completeness(result: Result) -> tuple[int, ...]:
    """A pupil may send a line halfway and again at the end: the fuller one counts."""
    slopes = (result.present is not None) + (result.absent is not None)
    return result.targets, result.non_targets, slopes, len(result.means)


def _rebuild(saved: dict[str, Any]) -> ClassPool:
    pool = ClassPool(saved["variant"])
    measured, typed = (
        tuple(_checked(Result(*row), pool.tasks) for row in saved[source])
        for source in ("measured", "typed")
    )
    codes = pool._codes_after(typed, set()) | dict(saved.get("rows", {}))
    allowed = tuple(frozenset(map(str, ruling)) for ruling in saved.get("allowed", ()))
    if not all(map(is_code, codes.values())):
        raise ValueError("a typed row has something else in place of its code.")
    pool = replace(pool, trials=packed_trials.checked(saved.get("trials", {})))
    return replace(pool, measured=measured, typed=typed, row_codes=codes, allowed=allowed)


def _checked(result: Result, tasks: tuple[str, ...]) -> Result:
    if not isinstance(result.participant, str):
        raise ValueError(f"{result.participant!r} is not a pupil's code.")
    one_of("task", result.task, tasks)
    for errors, trials in (result[4:6], result[6:8]):
        whole_number("A count of errors", errors, 0, whole_number("A count", trials, 0, 10**9))
    for slope in (result.present, result.absent):
        if slope is not None and not abs(slope) < 1e6:
            raise ValueError(f"{slope!r} is not a slope.")
    means = (tuple(whole_number("A mean", n, 0, 10**5) for n in each) for each in result.means)
    return result._replace(means=tuple((size, there, absent) for size, there, absent in means))
