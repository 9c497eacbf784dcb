"""The class's charts: its slopes, its times against set size, and its mistakes."""

from collections.abc import Iterator

from playa_lib.activities.search_charts import about_adults, adults_at, times_chart, which_trials
from playa_lib.scenes import charts
from playa_lib.scenes.charts.plot import key_of
from playa_lib.scenes.nodes import Node, element
from playa_lib.search.class_times import class_times
from playa_lib.search.design import TASKS
from playa_lib.search.pool import ClassPool
from playa_lib.search.results import by_pupil
from playa_lib.words import Words, phrase


def pupils(n: int, say: Words) -> str:
    return say.plural("{n} pupil", "{n} pupils", n)


def slopes(pool: ClassPool, present: bool, say: Words, *, is_brief: bool = False) -> Iterator[Node]:
    """The chart, then its switch and notes. A brief one has low piles, to fit a step."""
    rows, adults = pool.by_task(target_present=present), adults_at(pool.tasks, present)
    rows = [each for each in rows if any(r.task == each.task for r in pool.results)]
    dots = [
        charts.Dots(
            say(TASKS[each.task].title),
            each.slopes,
            each.mean,
            None if each.low is None or each.high is None else (each.low, each.high),
            adults[each.task].ms_per_item if adults else None,
            TASKS[each.task].target,
            pupils(len(each.slopes), say),
        )
        for each in rows
    ]
    drawn = {
        r.participant for r in pool.counted if (r.present if present else r.absent) is not None
    }
    yield charts.dot_plot(
        say("The class's slopes: one dot for each pupil ({n} so far)", n=len(drawn)),
        dots,
        say,
        axis=say("Slope (ms per picture)"),
        decimals=1,
        reference=say("Adults in a laboratory"),
        x_range=(0, 10),
        pile_px=40 if is_brief else 130,
    )
    if undrawn := len(by_pupil(pool.counted)) - len(drawn):
        text = say.plural(
            "{n} more pupil has no slope for these trials, and so no dot.",
            "{n} more pupils have no slope for these trials, and so no dot.",
            undrawn,
        )
        yield element("p", text, look="note")
    # Numbers read aloud are those with the target.
    if not present or any(result.absent is not None for result in pool.counted):
        yield which_trials(present, say)
    if any(slope < 0 for each in rows for slope in each.slopes):
        text = say("Dots below 0 belong here: chance tips some flat lines up, and some down.")
        yield element("p", text, look="note")


def times(pool: ClassPool, say: Words) -> Iterator[Node]:
    """The classic chart, once for each task, and who is in it."""
    everyone, panels = by_pupil(pool.counted), {}
    drawn: dict[str, set[str]] = {task: set() for task in pool.tasks}
    names = {True: say("Target there"), False: say("Target not there")}
    for task in pool.tasks:
        ours, theirs = [], []
        for style, (present, name) in enumerate(names.items()):
            means, included = class_times(pool.counted, task, target_present=present)
            drawn[task] |= set(included)
            if means:
                ours.append(charts.Series(name, _points(means), style=style))
            for adults in adults_at([task], present).values():
                label = say("{trials} (adults)", trials=name)
                theirs.append(charts.Series(label, _points(adults.means), style=style, faint=True))
        if any(result.task == task for result in pool.results):
            panels[task] = [*ours, *theirs]
    heights = [point.y for series in panels.values() for each in series for point in each.points]
    figures = (
        times_chart(
            f"{say(TASKS[task].title)} ({pupils(len(drawn[task]), say)})", series, max(heights), say
        )
        for task, series in panels.items()
        if series
    )
    kinds = {each.name: each for series in panels.values() for each in series}
    key = element("div", element("ul", *key_of([*kinds.values()]), look="key"), look="chart")
    yield element("div", key, element("div", *figures), look="class-times")
    charted = len(set().union(*drawn.values()))
    notes = [say("Pupils in these charts: {n} of {total}.", n=charted, total=pool.pupils)]
    without = sum(not any(result.means for result in own) for own in everyone.values())
    for text, n in (
        (phrase("Typed numbers or older lines, which bring no times: {n}."), without),
        (phrase("Other set sizes, or a point missing: {n}."), len(everyone) - charted - without),
        (phrase("Perhaps guessing: {n}."), pool.pupils - len(everyone)),
    ):
        notes += [say(text, n=n)] * bool(n)
    yield element("p", " ".join(notes), look="warning" if len(notes) > 1 else "note")
    if adults_at(list(panels), True):
        yield about_adults(say)


def errors(pool: ClassPool, say: Words) -> Iterator[Node]:
    rows = pool.by_task()
    top = max([10, *(100 * (rate or 0) for each in rows for rate in each[-2:])])
    for title, axis, rate, total in (
        (say("Targets that the class missed"), say("Share missed (%)"), "miss_rate", "targets"),
        (
            say("False alarms: Yes, with no target"),
            say("Share (%)"),
            "false_alarm_rate",
            "non_targets",
        ),
    ):
        bars = [
            charts.Bar(
                say(TASKS[each.task].title),
                100 * getattr(each, rate),
                TASKS[each.task].target,
                note=pupils(
                    sum(r.task == each.task and getattr(r, total) > 0 for r in pool.counted), say
                ),
            )
            for each in rows
            if getattr(each, rate) is not None
        ]
        if bars:
            yield charts.bars(title, bars, say, axis=axis, decimals=1, unit="%", top=top)


def _points(means: dict[int, float]) -> list[charts.Point]:
    return [charts.Point(size, ms) for size, ms in means.items()]
