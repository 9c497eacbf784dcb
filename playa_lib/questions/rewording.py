"""A lesson or question with each of its texts passed through a function, such as a translation."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeVar

from playa_lib import art
from playa_lib.questions.model import Lesson, Option, Question
from playa_lib.recycling import RuleSet
from playa_lib.words import Words
from playa_lib.words.lessons import Reword, wording

_Option = TypeVar("_Option", bound=Option)


def as_shown(asked: Question, lesson: Lesson, rules: RuleSet, say: Words) -> Question:
    """Under these bins and in this language. A stand-in's words are the library's."""
    reword = wording(lesson.folder, say.language) if asked in lesson.questions else say
    return reworded_question(asked, reword).under(rules, say)


def reworded_lesson(lesson: Lesson, reword: Reword) -> Lesson:
    return replace(
        lesson,
        title=_text(lesson.title, reword),
        idea=_text(lesson.idea, reword),
        parts={name: _text(heading, reword) for name, heading in lesson.parts.items()},
        questions=tuple(reworded_question(each, reword) for each in lesson.questions),
    )


def reworded_question(asked: Question, reword: Reword) -> Question:
    def options(each: tuple[_Option, ...]) -> tuple[_Option, ...]:
        return tuple(
            replace(one, text=_text(one.text, reword), feedback=_text(one.feedback, reword))
            for one in each
        )

    return replace(
        asked,
        text=_text(asked.text, reword),
        options=options(asked.options),
        pieces=options(asked.pieces),
        groups=options(asked.groups),
        ends=options(asked.ends),
        answer=_text(asked.answer, reword),
        unit=_text(asked.unit, reword),
        why=_text(asked.why, reword),
        hint=_text(asked.hint, reword),
        mistakes=tuple((value, _text(why, reword)) for value, why in asked.mistakes),
        marking=tuple(_text(each, reword) for each in asked.marking),
        table=asked.table and _table(asked.table, reword),
        guess=asked.guess and reworded_question(asked.guess, reword),
    )


def _table(table: Mapping[str, Any], reword: Reword) -> dict[str, Any]:
    def cells(row: Any) -> Any:
        return [cells(each) for each in row] if isinstance(row, list) else _text(row, reword)

    return {key: cells(row) if isinstance(row, list) else row for key, row in table.items()}


def _text(value: Any, reword: Reword) -> Any:
    """Pictures' names and whole numbers are the same in every language."""
    is_words = isinstance(value, str) and not re.fullmatch(r"\d*", value) and not art.exists(value)
    return reword(value) if is_words else value
