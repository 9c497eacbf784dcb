"""A lesson as the teacher leads it: each step with its minutes, her lines and its questions."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from playa_lib.classroom.lessons import cells_of, guide_of, parts_asked, steps_in
from playa_lib.classroom.markdown import Token, plain, tokens_of
from playa_lib.questions import Lesson
from playa_lib.recycling import RuleSet
from playa_lib.room.understanding import Asked, asked_on_screen
from playa_lib.words import Words
from playa_lib.words.lessons import reworded, wording


@dataclass(frozen=True)
class PlannedStep:
    number: int
    title: str
    picture: str
    asked: Sequence[Asked]
    minutes: str
    lines: Sequence[Token]


@dataclass(frozen=True)
class Plan:
    lesson: Lesson
    rules: RuleSet
    steps: Sequence[PlannedStep]
    guide: Sequence[Token]

    @property
    def asked(self) -> list[Asked]:
        return [each for step in self.steps for each in step.asked]

    def step(self, number: int) -> PlannedStep:
        return self.steps[min(max(number, 1), len(self.steps)) - 1]


def plan_of(lesson: Lesson, rules: RuleSet, say: Words) -> Plan:
    reword, written = wording(lesson.folder, say.language, guide=True), guide_of(lesson)
    guide, asked = tokens_of(reworded(written, reword)), asked_on_screen(lesson, rules, say)
    # Rows are found by their English, and shown in her language.
    pairs = zip(plan_rows(tokens_of(written)), plan_rows(guide), strict=False)
    rows = [(at, title, row) for (at, title, _), (*_, row) in pairs]
    cells, steps = cells_of(lesson), []
    shown = steps_in([cell | {"source": reworded(cell["source"], reword)} for cell in cells])
    for number, step in enumerate(steps_in(cells), 1):
        parts = list(parts_asked(step, lesson))
        own = [each for each in asked if each.question.part in parts]
        # By title, since she may have added a step and left the guide as it was.
        named = {at: row for at, title, row in rows if title == step.title}
        row = named.get(number) or next(iter(named.values()), ("", ()))
        steps.append(PlannedStep(number, shown[number - 1].title, step.picture, own, *row))
    return Plan(lesson, rules, steps, guide)


def plan_rows(guide: Sequence[Token]) -> Iterator[tuple[int, str, Any]]:
    """The rows of minutes, step and what to say, each after its step's number and title."""
    for table in (each for each in guide if each["type"] == "table"):
        for row in table["children"][-1]["children"]:
            cells = row["children"]
            if len(cells) == 3 and (step := re.match(r"(\d+)\.\s+(.*)", plain(cells[1]))):
                yield int(step[1]), step[2], (plain(cells[0]), cells[2]["children"])
