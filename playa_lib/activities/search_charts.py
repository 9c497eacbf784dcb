"""What the search experiment, a pupil's results and the class's show alike."""

from collections.abc import Sequence

from playa_lib.scenes import charts
from playa_lib.scenes.charts.frame import written
from playa_lib.scenes.nodes import Node, Picture, button, choice, element, picture, row
from playa_lib.search.analysis import Slope
from playa_lib.search.design import TASKS
from playa_lib.search.guessing import Score
from playa_lib.search.lines import result_line
from playa_lib.search.reference import adult_reference
from playa_lib.search.results import results_of
from playa_lib.search.trials import Trial
from playa_lib.words import Words


def times_chart(title: str, series: Sequence[charts.Series], top: float, say: Words) -> Node:
    x_axis, y_axis = say("Pictures on the screen"), say("Mean time (ms)")
    return charts.lines(title, series, say, x_axis=x_axis, y_axis=y_axis, y_range=(0, top))


def near_chance(score: Score, say: Words) -> str:
    return say(
        "Right answers: {n} of {total}. Guessing gets about half right, "
        "so these times cannot show how you search.",
        n=score.right,
        total=score.answered,
    )


def which_trials(present: bool, say: Words) -> Node:
    options = [(True, say("Target there"), None), (False, say("Target not there"), None)]
    return choice(say("Which trials?"), ("trials",), options, present).having(look="tabs")


def tabs(
    name: str, options: Sequence[tuple[str, str, Picture | None]], chosen: str, *, is_stepped: bool
) -> Node:
    """Its action is ("tab", value). In steps, Next step goes through them before it leaves."""
    place = [value for value, _, _ in options].index(chosen)
    turns = (
        button("", ("tab", options[n][0], way), data_turn=way)
        for n, way in ((place - 1, "back"), (place + 1, "on"))
        if is_stepped and 0 <= n < len(options)
    )
    return element("div", choice(name, ("tab",), options, chosen).having(look="tabs"), *turns)


def to_hand_in(trials: Sequence[Trial], tasks: Sequence[str], say: Words) -> list[Node]:
    """The slopes to read aloud, and the result line."""
    slopes = {result.task: result.present for result in results_of(trials).results}
    numbers = (
        element(
            "li",
            picture(TASKS[task].target),
            element("span", say(TASKS[task].title)),
            element("b", written(slopes.get(task), 0, say) or "?"),
        )
        for task in tasks
    )
    if trials and trials[0].input == "simulated":
        lead = say("A computer made these slopes up. They are in ms for each extra picture.")
        more = element("p", say("Do not add them to the class's results."), look="warning")
    else:
        lead = say("Your slopes, in ms per picture. Read them aloud in this order.")
        more = element(
            "p", say("There are too few correct answers for a result line."), look="warning"
        )
        if slopes:
            more = line_to_copy(trials, say("Or hand in this result line"), say)
    return [element("p", lead, look="centred"), element("ol", *numbers, look="read-out"), more]


def line_to_copy(trials: Sequence[Trial], label: str, say: Words) -> Node:
    line = element("input", value=result_line(trials), readonly=True)
    field = element("label", element("span", label), line, look="field")
    copy = element("button", element("span", say("Copy")), data_local="copy")
    return row(field, copy, look="result-line")


def adults_at(tasks: Sequence[str], present: bool) -> dict[str, Slope]:
    rows = adult_reference().slopes
    return {
        each.task: each for each in rows if each.task in tasks and each.target_present == present
    }


def about_adults(say: Words) -> Node:
    text = say(
        "The adults had long practice and other pictures (bars and digits), so compare the "
        "pattern, not the numbers. Their data: Wolfe, Palmer and Horowitz, 2010."
    )
    return element("p", text, look="note")
