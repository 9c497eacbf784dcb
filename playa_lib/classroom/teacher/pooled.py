"""The class's own figures as charts. No tablet can be told from them, so they suit a projector."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from playa_lib.activities.belt import cards as belt
from playa_lib.activities.class_results import figures
from playa_lib.activities.fair_test.plan import CHOICES
from playa_lib.activities.tide_race.page import PLAYERS, TIDES
from playa_lib.classroom.teacher.class_so_far import ClassSoFar
from playa_lib.classroom.teacher.plan import PlannedStep
from playa_lib.recycling import picture_of
from playa_lib.recycling.belt import CONTAMINANTS
from playa_lib.reef import pictures as reef
from playa_lib.room import tallies
from playa_lib.room.tablets import RESULT_LINE, Tablet
from playa_lib.scenes import charts
from playa_lib.scenes.nodes import Node, Picture, element
from playa_lib.search.design import VARIANTS
from playa_lib.search.lines import read_lines
from playa_lib.search.pool import ClassPool
from playa_lib.words import Words, phrase

_MOST_BARS = 8
# A row's name and picture, or None if it is not for this chart.
_Named = tuple[str, Picture | None] | None


class Topic(NamedTuple):
    kind: str
    title: str
    axis: str
    named: Callable[[str, Words], _Named]
    # A mean in seconds, over every step so far, in place of this step's share.
    is_time: bool = False


def _thing(label: str, say: Words) -> _Named:
    return say(label), picture_of(label)


def _among(known: Mapping[str, tuple[str, Picture | None]]) -> Callable[[str, Words], _Named]:
    return lambda label, say: (say(known[label][0]), known[label][1]) if label in known else None


def _neighbours(label: str, say: Words) -> _Named:
    names = [name for name in label.split("+") if name in (*reef.CARDS, *reef.LOOKALIKES)]
    return (", ".join(map(say, names)), reef.picture_of(names[0])) if names else None


def _run(label: str, say: Words) -> _Named:
    player, _, tide = label.partition("-")
    name, picture = PLAYERS.get(player, (player, None))
    return say(name) + (f" ({say(TIDES.get(tide, tide))})" if tide != "dune" else ""), picture


_MISSED = phrase("Missed (%)")
_KINDS = {thing: (thing, belt.drawing(thing)) for thing in CONTAMINANTS}
_WAYS = {"before": (phrase("Before"), None), **belt.OPTIONS}
_TOPICS = (
    Topic(tallies.THROWS, phrase("What tricked the class"), phrase("Wrong at first (%)"), _thing),
    Topic(tallies.MISSES, phrase("Misses by kind of thing"), _MISSED, _among(_KINDS)),
    Topic(tallies.MISSES, phrase("Misses on each belt"), _MISSED, _among(_WAYS)),
    Topic(tallies.DIVES, phrase("The class's dives"), phrase("Mean seconds"), _neighbours, True),
    Topic(
        tallies.QUICKER,
        phrase("The class's fair tests"),
        phrase("Was the quicker (%)"),
        _among(CHOICES),
    ),
    Topic(tallies.RUNS, phrase("The class's simulated games"), phrase("Games won (%)"), _run),
)


def pooled_charts(so_far: ClassSoFar, step: PlannedStep) -> list[Node]:
    """A step that asks nothing new and measures nothing looks back on what was last measured."""
    asks_anew = any(not each.question.guess for each in step.asked)
    for number in range(step.number, step.number - 1 if asks_anew else 0, -1):
        if shown := [*_tallied(so_far.tablets, number, so_far.say), *_searches(so_far, number)]:
            return shown
    return []


def count_of_tablets(count: int, say: Words) -> str:
    return say.plural("{n} tablet", "{n} tablets", count)


def _tallied(tablets: Sequence[Tablet], step: int, say: Words) -> Iterator[Node]:
    for topic in _TOPICS:
        rows, sources = tallies.pooled(tablets, topic.kind, [step])
        if rows and topic.is_time:
            rows, sources = tallies.pooled(tablets, topic.kind, range(step + 1))
        bars = [bar for row in rows if (bar := _bar(row, topic, say))]
        if topic.kind != tallies.QUICKER:  # those come in pairs
            bars.sort(key=lambda bar: (-bar.value, bar.label))
        title = f"{say(topic.title)} ({count_of_tablets(sources, say)})"
        unit, top = ("", None) if topic.is_time else ("%", 100)
        if bars:
            yield charts.bars(
                title, bars[:_MOST_BARS], say, axis=say(topic.axis), unit=unit, top=top
            )


def _bar(row: tallies.Tally, topic: Topic, say: Words) -> charts.Bar | None:
    if not (named := topic.named(row.label, say)):
        return None
    label, picture = named
    if topic.is_time:
        note = count_of_tablets(row.out_of, say)
        return charts.Bar(label, row.total / row.out_of, picture, note=note)
    total = min(row.total, row.out_of)
    note = say("{n} of {total}", n=say.figures(total), total=say.figures(row.out_of))
    return charts.Bar(label, 100 * total / row.out_of, picture, note=note)


def _searches(so_far: ClassSoFar, step: int) -> Iterator[Node]:
    # Under the tablet's own code, so that none can speak for another, or count twice.
    results = {
        (tablet.code, result.task): result._replace(participant=tablet.code)
        for tablet in so_far.tablets
        for number, line in tablet.reports(RESULT_LINE)
        if number == step
        for result in read_lines(line).results
    }
    for variant, tasks in VARIANTS.items():
        if own := tuple(result for result in results.values() if result.task in tasks):
            pool = ClassPool(variant, own)
            yield element("div", *figures.times(pool, so_far.say), look="stack compact")
            yield next(figures.slopes(pool, True, so_far.say, is_brief=True))
            yield element("div", *figures.errors(pool, so_far.say), look="stack compact")
