"""What the class sees: the lesson, and over it their own answers. It names no tablet."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from playa_lib.activities.questions.pieces import mark
from playa_lib.classroom.teacher.class_so_far import ClassSoFar
from playa_lib.classroom.teacher.pooled import pooled_charts
from playa_lib.questions import Question
from playa_lib.room.answers import GOT_IT, NOT_YET, Answer, answer_for, as_answered, right_answer
from playa_lib.room.understanding import Asked
from playa_lib.scenes.nodes import Content, Node, button, element, picture, row
from playa_lib.words import Words

_MOST_COLUMNS = 5


class Place(NamedTuple):
    """Where the projected lesson is."""

    step: int = 1
    question: int = 0


class _Column(NamedTuple):
    answer: Answer
    given: int
    # What a hand for it counts as, if one can be raised.
    token: str = ""


def projector_page(
    so_far: ClassSoFar,
    link: str,
    place: Place,
    *,
    held_at: int,
    leaf: int,
    shows_class: bool,
    revealed: set[str],
    pause: Content,
) -> Node:
    say, step = so_far.say, so_far.plan.step(place.step)
    asked = next((each for each in step.asked if each.place == place.question), None)
    is_revealed = asked is not None and asked.key in revealed
    lesson = element(
        "div",
        data_lesson=link,
        title=so_far.plan.lesson.heading(say),
        data_withheld="" if is_revealed else "all",
        data_step=held_at or None,
        data_key="lesson",
        inert=shows_class,
    )
    leaves: list[list[Content]] = []
    if shows_class:
        leaves = [[*_answers(so_far, asked, is_revealed)]] if asked else []
        leaves += ([chart] for chart in pooled_charts(so_far, step))
        leaves = leaves or [[element("h2", say("Nothing has come in for this step."))]]
    more = button(say("Another chart"), ("over", leaf + 1), icon="icons/again", data_key="more")
    reveal = None
    if asked and right_answer(asked.question):
        text = say("Hide the answer") if is_revealed else say("Reveal the answer")
        reveal = button(text, ("reveal", asked.key, not is_revealed), icon="icons/eye")
    text = say("Back to the step") if shows_class else say("The class's answers")
    switch = button(text, ("over", None if shows_class else 0), icon="icons/chart")
    tools = row(switch, more if len(leaves) > 1 else None, reveal, pause)
    answers = element("section", *leaves[leaf % len(leaves)], data_scrolls=True) if leaves else None
    return element("div", lesson, answers, tools.having(data_key="tools"), look="projector")


def _answers(so_far: ClassSoFar, asked: Asked, is_revealed: bool) -> Iterator[Content]:
    say, question, counted = so_far.say, asked.question, so_far.counted_for(asked)
    yield element("h2", question.text)
    yield element("p", say("You guessed")) if counted is not asked else None
    columns = _columns(so_far, counted, is_revealed)
    most = max([1, *(column.given for column in columns)])
    shown = (_column(each, most, counted, so_far, is_revealed) for each in columns)
    yield element("ul", *shown, look="votes")
    if is_revealed:
        answers = so_far.split(asked).counts
        slips = Counter(piece for each, n in answers for piece in each.misplaced * n)
        for piece, n in slips.most_common(1):
            yield element("p", say("Most often misplaced: {piece} ({n})", piece=piece, n=n))
        answer = say("Answer: {answer}", answer=right_answer(question))
        yield element("p", element("b", answer), element("span", question.why), look="revealed")


def _columns(so_far: ClassSoFar, asked: Asked, is_revealed: bool) -> list[_Column]:
    say, question = so_far.say, as_answered(asked.question)
    counts = Counter(dict(so_far.split(asked).counts))

    def by_hand(tokens: Iterable[str]) -> list[_Column]:
        answers = ((token, answer_for(question, token, say)) for token in tokens)
        return [_Column(each, counts[each], token) for token, each in answers if each]

    if question.options:
        return by_hand(map(str, range(len(question.options))))
    if question.kind == "line" and question.is_guess:
        return [*_ranges(question, counts)]
    if is_revealed:
        marks = Counter(answer.is_right for answer in counts.elements())
        verdicts = by_hand([GOT_IT, NOT_YET])
        return [each._replace(given=marks[each.answer.is_right]) for each in verdicts]
    numbers = [each for each in counts.most_common(_MOST_COLUMNS) if each[0].number is not None]
    if not numbers:  # whole orders and sortings are too long to read from the back
        return [_Column(Answer(say("Answers")), counts.total())]
    columns = [_Column(*each) for each in sorted(numbers, key=lambda each: each[0].number or 0)]
    rest = counts.total() - sum(each.given for each in columns)
    return columns + [_Column(Answer(say("Other")), rest)] * bool(rest)


def _ranges(question: Question, counts: Counter[Answer]) -> Iterator[_Column]:
    """A hand for a range counts as its middle."""
    stops = list(question.stops)
    many = min(len(stops), _MOST_COLUMNS)
    for n in range(many):
        own = stops[n * len(stops) // many : (n + 1) * len(stops) // many]
        text = f"{question.figures(own[0])}–" * (len(own) > 1) + question.amount(own[-1])
        given = sum(count for each, count in counts.items() if each.number in own)
        yield _Column(Answer(text), given, str(own[len(own) // 2]))


def _column(
    column: _Column, most: int, asked: Asked, so_far: ClassSoFar, is_revealed: bool
) -> Node:
    say, answer = so_far.say, column.answer
    is_marked = is_revealed and answer.is_right is not None
    bar = element("i", style=f"height:{100 * column.given / most:.0f}%")
    return element(
        "li",
        element("b", str(column.given), mark(bool(answer.is_right), say) if is_marked else None),
        element("div", bar, look="right" if is_marked and answer.is_right else None),
        element("p", picture(answer.picture) if answer.picture else None, answer.text),
        _hands(column, asked, so_far, say) if column.token else element("span"),
    )


def _hands(column: _Column, asked: Asked, so_far: ClassSoFar, say: Words) -> Node:
    raised, text = so_far.hands.get(asked.key, {}).get(column.token), column.answer.text

    def hand(sign: str, by: int, name: str) -> Node:
        action = ("hand", asked.key, column.token, by)
        return button(sign, action, aria_label=name, data_repeats=True)

    return element(
        "span",
        hand("−", -1, say("One hand fewer: {answer}", answer=text)).having(disabled=not raised),
        hand("+", 1, say("One more hand: {answer}", answer=text)),
    )
