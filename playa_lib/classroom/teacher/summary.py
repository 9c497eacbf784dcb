"""What she takes away: a page on what to teach again, and a table with a row for each tablet."""

from collections.abc import Iterator
from html import escape

from playa_lib.classroom.teacher.class_so_far import ClassSoFar
from playa_lib.classroom.teacher.lead_page import misconception
from playa_lib.classroom.teacher.pooled import count_of_tablets
from playa_lib.room.answers import as_answered, right_answer
from playa_lib.room.understanding import Split, to_teach_again
from playa_lib.scenes.nodes import Content, Node, element
from playa_lib.tables.cells import write_csv
from playa_lib.widgets import still

TABLE_FORMAT = 1
_MOST_TO_TEACH = 4
_ON_PAPER = """
body { max-width: 46em; margin: 1.5em auto; color: #15324f; font: 10.5pt/1.3 sans-serif; }
h2, h3 { margin: 0.8em 0 0.3em; } p { margin: 0.2em 0; } li { margin-bottom: 0.5em; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: 0.15em 0.4em; border-bottom: 1px solid #ccc; font-weight: 400; text-align: left; }
td { white-space: nowrap; } @page { margin: 12mm; }
"""


def summary(so_far: ClassSoFar) -> Node:
    say, lesson = so_far.say, so_far.plan.lesson
    splits = [split for each in so_far.plan.asked if (split := so_far.split(each)).is_judged]
    about = [count_of_tablets(len(so_far.tablets), say)]
    if any(any(so_far.hands.get(each.key, {}).values()) for each in so_far.plan.asked):
        about.append(say("shows of hands"))
    return element(
        "div",
        element("h2", lesson.heading(say)),
        element("p", say("First answers, from: {sources}.", sources=", ".join(about))),
        *(_findings(so_far, splits) if splits else [element("p", say("No answers yet."))]),
        look="stack summary",
    )


def _findings(so_far: ClassSoFar, splits: list[Split]) -> Iterator[Content]:
    say, weak = so_far.say, to_teach_again(splits)

    def row(split: Split) -> Node:
        question = element("th", split.asked.question.text, scope="row")
        share = say("{n} of {total}", n=split.right, total=split.total)
        return element("tr", question, element("td", share))

    def again(split: Split) -> Node:
        question = split.asked.question
        answer = say("Answer: {answer}", answer=right_answer(question).rstrip("."))
        right = say("Right at the first try: {n} of {total}.", n=split.right, total=split.total)
        told = element("p", element("b", question.text), f" {answer}. {right}")
        return element("li", told, misconception(split, say))

    yield element("h3", say("Teach again"))
    if weak:
        yield element("ol", *map(again, weak[:_MOST_TO_TEACH]))
    else:
        yield element("p", say("Nothing: at least three in four had each question right."))
    leaving = [each.asked for each in splits if each.asked.question.part == "exit"]
    unsure = sorted(
        so_far.name(tablet)
        for tablet in so_far.tablets
        if any((own := so_far.answer(tablet, each)) and own.is_right is False for each in leaving)
    )
    if unsure:
        yield element("p", say("An exit question was wrong on: {names}.", names=", ".join(unsure)))
    yield element("h3", say("Right at the first try"))
    yield element("table", element("tbody", *map(row, splits)))


def summary_file(so_far: ClassSoFar) -> bytes:
    """A web page needs no typesetter, so the static site can make it too."""
    say = so_far.say
    title = escape(say("Summary"))
    head = f'<meta charset="utf-8"><title>{title}</title><style>{_ON_PAPER}</style>'
    page = f'<!DOCTYPE html><html lang="{say.language}">{head}{still.markup(summary(so_far))}'
    return page.encode()


def table_file(so_far: ClassSoFar) -> bytes:
    steps = so_far.plan.steps
    asked = [(s.number, q) for s in steps for q in s.asked if not as_answered(q.question).guess]
    asked = [(n, q) for n, q in asked if q.question.kind not in ("write", "draw", "talk")]
    header = ["tablet", "code", "right", "answered"]
    for step, each in asked:
        header.append(f"{step}.{each.place + 1} {each.question.text}")
        header += [f"{step}.{each.place + 1} right"] * (not as_answered(each.question).is_guess)
    rows = []
    for tablet in sorted(so_far.tablets, key=so_far.name):
        cells: list[object] = []
        marks = []
        for _, each in asked:
            answer = so_far.answer(tablet, each)
            cells.append(answer.text if answer else "")
            if not as_answered(each.question).is_guess:
                cells.append(int(bool(answer.is_right)) if answer else "")
                marks += [bool(answer.is_right)] if answer else []
        rows.append(
            [so_far.name(tablet), tablet.code, sum(marks), len(marks), *cells, TABLE_FORMAT]
        )
    return write_csv([*header, "format"], rows)
