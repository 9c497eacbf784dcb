"""A lesson's answers, to read on screen."""

from collections.abc import Iterator

from playa_lib.classroom.teacher.plan import Plan
from playa_lib.questions import Question
from playa_lib.questions.rewording import as_shown
from playa_lib.room.answers import right_answer
from playa_lib.scenes.nodes import Content, Node, element
from playa_lib.words import Words
from playa_lib.words.lessons import wording


def key_of(plan: Plan, say: Words) -> Iterator[Node]:
    lesson = plan.lesson
    for part, heading in lesson.parts.items():
        questions: list[Question] = []
        for where in ("screen", "paper", "ticks"):
            questions += (q for q in lesson.asked(part, where, plan.rules) if q not in questions)
        shown = (as_shown(each, lesson, plan.rules, say) for each in questions)
        items = (element("li", *_keyed(each, say)) for each in shown)
        if questions:
            yield element("h3", wording(lesson.folder, say.language)(heading))
            yield element("ul", *items)


def _keyed(question: Question, say: Words) -> Iterator[Content]:
    yield element("b", question.text)
    answer = right_answer(question).rstrip(".")
    told = f"{say('Answer: {answer}', answer=answer)}. {question.why}"
    yield element("p", told if answer else say("Any guess is fine."))
    for level, text in zip(
        (say("Not yet"), say("Nearly"), say("Got it")), question.marking, strict=False
    ):
        yield element("p", f"{level}: {text}", look="note")
