"""A line of whole numbers, with a knob to drag along it."""

from playa_lib.activities.questions.pieces import end
from playa_lib.questions.model import Question
from playa_lib.scenes.nodes import Action, Content, Node, element, picture
from playa_lib.words import Words


def stop_of(line: Question, text: str) -> int | None:
    """The number that the text names, if it can be chosen on this line."""
    try:
        return int(text) if int(text) in line.stops else None
    except ValueError:
        return None


def field_name(question: Question, say: Words) -> str:
    return say("Your answer ({unit})", unit=question.unit) if question.unit else say("Your answer")


def pin(line: Question, number: int, icon: str, name: str) -> Node:
    """Hangs under the line."""
    shown = (picture(icon, name), element("b", line.amount(number)))
    return element("div", *shown, look="pin", style=_at(line, number))


def rail(
    line: Question, number: int | None, action: Action | None, say: Words, *extras: Content
) -> Node:
    """Without an action, the knob stays where it is. See slider.js."""
    start = line.low if number is None else number
    knob = element(
        "div",
        picture("icons/finger") if action and number is None else None,
        look="knob",
        style=_at(line, start),
        data_value="?" if number is None else str(number),
        aria_hidden="true",
    )
    name = field_name(line, say)
    field = element("input", type="range", min=line.low, max=line.high, step=line.step)
    field = field.having(value=start, action=action, disabled=not action, aria_label=name)
    marks = (element("span", str(each), style=_at(line, each)) for each in line.marks)
    is_shown = action or number is not None
    track = element(
        "div",
        element("div", *marks, look="marks", aria_hidden="true"),
        field if is_shown else None,
        knob if is_shown else None,
        *extras,
        look="line-rail",
        data_slider=bool(action),
    )
    low, high = map(end, line.ends) if line.ends else (None, None)
    unit = element("b", line.unit, look="unit") if line.unit else None
    return element("div", low, track, unit, high, look="number-line")


def nudge(line: Question, number: int) -> Node:
    """A cross where a wrong try was, and an arrow that shows the way from it."""
    cross = picture("icons/cross")
    shown = (
        (cross, picture("icons/next")) if number < line.answer else (picture("icons/back"), cross)
    )
    return element("div", *shown, look="pin missed", style=_at(line, number))


def _at(line: Question, number: int) -> str:
    return f"--at:{(number - line.low) / (line.high - line.low):.4g}"
