"""One pupil's own points and lines, and what they do and do not show."""

from collections.abc import Sequence

from playa_lib.activities.search_charts import (
    about_adults,
    adults_at,
    near_chance,
    times_chart,
    which_trials,
)
from playa_lib.scenes import charts
from playa_lib.scenes.charts.frame import written
from playa_lib.scenes.nodes import Node, element, picture, row
from playa_lib.scenes.scene import Page
from playa_lib.search.analysis import Slope, fit_conditions
from playa_lib.search.design import FEWEST_TRIALS, TASKS, VARIANTS
from playa_lib.search.guessing import score_of
from playa_lib.search.intervals import mean_with_interval
from playa_lib.search.results import PUPIL_LIMITS_MS
from playa_lib.search.trials import Trial
from playa_lib.words import Words, phrase

# With fewer, a point's interval is so long that it flattens the whole chart.
_FEWEST_FOR_INTERVAL = 4
_LEFT_OUT = {
    "practice": phrase("practice: {n}"),
    "interrupted": phrase("interrupted: {n}"),
    "no answer": phrase("no answer: {n}"),
    "wrong": phrase("wrong: {n}"),
    "too fast": phrase("too fast: {n}"),
    "too slow": phrase("too slow: {n}"),
    "too few to fit": phrase("too few for a line: {n}"),
}


def own_rows(trials: Sequence[Trial], present: bool) -> list[Slope]:
    return [r for r in fit_conditions(trials, *PUPIL_LIMITS_MS) if r.target_present == present]


def own_results(
    trials: Sequence[Trial], present: bool, say: Words, *, is_brief: bool = False
) -> Page:
    """A brief page fits one screen, and leaves the adults to the class's charts."""
    rows = own_rows(trials, present)
    adults = {} if is_brief else adults_at([each.task for each in rows], present)
    score = score_of(trials)
    is_luck = score.is_near_chance
    own = [_series(each, trials, say) for each in rows if has_line(each) and not is_luck]
    found = (_finding(each, adults.get(each.task), is_luck, say) for each in rows)
    findings = element("ul", *found, look="grid findings")
    theirs = [_series(each, (), say) for each in adults.values()]
    top = max((point.high or point.y for s in (*own, *theirs) for point in s.points), default=1000)
    if is_brief:  # One scale, with the target and without, so that a change of slope shows.
        others = (_series(r, trials, say) for r in own_rows(trials, not present) if has_line(r))
        top = max([top, *(point.y for s in others for point in s.points)])

    drawn = (
        times_chart(say("Your search times"), own, top, say) if own else None,
        times_chart(say("Adults in a laboratory"), theirs, top, say) if own and theirs else None,
    )
    method = say(
        "Lines use right answers that took {fastest} to {slowest} ms. "
        "A bar through a point is its 95% interval: the true mean is probably inside it.",
        fastest=PUPIL_LIMITS_MS[0],
        slowest=PUPIL_LIMITS_MS[1],
    )
    look = "own-lines compact" if is_brief else ""
    return Page(
        # It stays the same from trial to trial, so that a screen reader does not break in.
        status=say("The steeper the line, the more each extra picture costs."),
        body=(
            which_trials(present, say),
            element("p", near_chance(score, say), look="warning") if is_luck else None,
            element("div", *drawn, findings if is_brief else None, look=f"side-by-side {look}"),
            None if is_brief else findings,
            element("p", method, look="note"),
            about_adults(say) if adults else None,
        ),
    )


def has_line(slope: Slope) -> bool:
    return slope.kept >= FEWEST_TRIALS


def style_of(task: str) -> int:
    return next(tasks.index(task) for tasks in VARIANTS.values() if task in tasks)


def fit_of(slope: Slope) -> tuple[float, float]:
    return slope.intercept or 0, slope.ms_per_item or 0


def _series(slope: Slope, trials: Sequence[Trial], say: Words) -> charts.Series:
    fastest, slowest = PUPIL_LIMITS_MS
    points = []
    for size, mean in slope.means.items():
        times = [
            trial.rt_ms
            for trial in trials
            if trial[1:5] == (slope.task, size, slope.target_present, True)
            and not trial.practice
            and trial.rt_ms is not None
            and fastest <= trial.rt_ms <= slowest
        ]
        if len(times) < _FEWEST_FOR_INTERVAL:
            points.append(charts.Point(size, mean))
        else:
            _, low, high = mean_with_interval(times)
            points.append(charts.Point(size, mean, max(low, 0), high))
    title = say(TASKS[slope.task].title)
    return charts.Series(title, points, fit=fit_of(slope), style=style_of(slope.task))


def _finding(slope: Slope, adults: Slope | None, is_luck: bool, say: Words) -> Node:
    task, wrong = TASKS[slope.task], slope.left_out.get("wrong", 0)
    notes = []
    if adults:
        notes.append(say("Adults: {n} ms per picture.", n=written(adults.ms_per_item, 1, say)))
    if slope.error_rate is not None:
        counts = {"n": wrong, "total": slope.answered, "share": round(100 * slope.error_rate)}
        notes.append(
            say("Missed targets: {n} of {total} ({share}%).", **counts)
            if slope.target_present
            else say("False alarms: {n} of {total} ({share}%).", **counts)
        )
    reasons = [say(text, n=n) for why, text in _LEFT_OUT.items() if (n := slope.left_out.get(why))]
    if reasons:
        notes.append(say("Left out ({reasons}).", reasons=", ".join(reasons)))
    return element(
        "li",
        row(picture(task.target), element("h3", say(task.title))),
        *(() if is_luck else _slope_in_words(slope, say)),
        *(element("p", note, look="note") for note in notes),
    )


def _slope_in_words(slope: Slope, say: Words) -> list[Node]:
    value, low, high = slope.ms_per_item, slope.low, slope.high
    if value is None or low is None or high is None or not has_line(slope):
        text = say("No slope yet. It needs {n} right answers, at two sizes.", n=FEWEST_TRIALS)
        return [element("p", text)]
    if high < 0:
        meaning = say(
            "Your line slopes down. A few slow answers can do that by chance. "
            "Keep your number, and see what the class finds."
        )
    elif round(value, 1) < 0:
        meaning = say(
            "A negative slope is no mistake. The interval includes 0, "
            "so the line may really be flat. Keep your number."
        )
    elif low <= 0:
        meaning = say("The interval includes 0, so the line may really be flat.")
    else:
        meaning = say("More pictures slowed you down.")
    ends = {"low": written(low, 1, say), "high": written(high, 1, say)}
    return [
        element("p", element("b", say("{n} ms per picture", n=written(value, 1, say)))),
        element("p", say("95% interval: {low} to {high}.", **ends), look="note"),
        element("p", meaning, look="note"),
    ]
