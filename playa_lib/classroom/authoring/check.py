"""`playa check`: runs and renders each lesson in a folder, and names what is wrong."""

import re
from collections.abc import Iterator
from html import unescape
from pathlib import Path
from urllib.parse import unquote

from playa_lib import art, course
from playa_lib.activities.questions.page import question_page
from playa_lib.art import own
from playa_lib.classroom import paper
from playa_lib.classroom.authoring import running
from playa_lib.classroom.lessons import cells_of, guide_of, questions_calls, read_course, steps_in
from playa_lib.classroom.markdown import tokens_of
from playa_lib.classroom.paper.lesson_sheets import sheets
from playa_lib.classroom.steps import to_html
from playa_lib.classroom.teacher.plan import plan_rows
from playa_lib.questions import Lesson
from playa_lib.questions.as_typed import line_of, read_text
from playa_lib.questions.reading import LESSON_NAME
from playa_lib.recycling import BUILT_IN, load_rules
from playa_lib.words import Words

# Begins what is worth knowing, but stops nothing.
_NOTE = "Note: "


def check_course(*, folder: Path) -> None:
    mistakes = 0
    with course.using(folder) as top, running.kernel() as kernel:
        lessons, broken = read_course()
        names = sorted(each.name for each in top.glob("lessons/[!._]*") if each.is_dir())
        for name in names:
            found = [*_misnamed(top / "lessons" / name, name in lessons | broken)]
            found += broken.get(name, "").splitlines()
            if lesson := lessons.get(name):
                here = course.beside(lesson.folder, "lesson.ipynb").parent
                failed = running.failures(kernel, cells_of(lesson), here)
                found += [f"{name}/lesson.ipynb, {each}" for each in failed]
                found += [*_numbering(lesson, [*lessons]), *_notebook(lesson)]
                found += [*_guide(lesson), *_rendered(lesson)]
            print("\n".join(found) or f"{name} is fine.", flush=True)
            mistakes += sum(not each.startswith(_NOTE) for each in found)
    if not paper.can_print():
        print("The sheets were not tried, since this computer cannot print them.")
    if mistakes:
        raise ValueError(f"Mistakes to mend: {mistakes}. Then check again.")
    print(f"No mistakes. Lessons checked: {len(names)}.")


def _misnamed(folder: Path, is_lesson: bool) -> Iterator[str]:
    """What would be passed over in silence."""
    if not is_lesson and not re.fullmatch(LESSON_NAME, folder.name):
        yield (
            f"{_NOTE * (not any(folder.glob('*.ipynb')))}{folder.name}: This is not on the menu. "
            "Name a lesson's folder like 10_rock_pools, with no spaces or accents."
        )
    elif not is_lesson:
        yield f"{folder.name}: It has no lesson.ipynb."
    for file in sorted(folder.iterdir()):
        meant = re.match(r"(?i)questions\.toml|guide\.md|lesson\.ipynb", file.name)
        if meant and file.name != meant[0].lower() and not re.search(r"(~|\.bak)$", file.name):
            yield f"{folder.name}/{file.name}: This is not read. Rename it {meant[0].lower()}."


def _in_questions(lesson: Lesson, complaint: str) -> str:
    file = lesson.folder / "questions.toml"
    line = line_of(read_text(file), 0, complaint) if file.is_file() else 1
    return f"{lesson.name}/{file.name}, line {line}: {complaint}"


def _numbering(lesson: Lesson, names: list[str]) -> Iterator[str]:
    """A pupil's code names its lesson by the number of its folder."""
    number = lesson.name[:2]
    if lesson.number != int(number):
        yield _in_questions(lesson, f"number must be {int(number)}, as in the folder's name.")
    for other in (each for each in names if each.startswith(number) and each != lesson.name):
        yield f"{_NOTE}{lesson.name}: {other} has the same number, so their codes can be mixed up."


def _notebook(lesson: Lesson) -> Iterator[str]:
    asked = []
    for cell in cells_of(lesson):
        where, source = f"{lesson.name}/lesson.ipynb, cell {cell['place']}", cell["source"]
        if cell["cell_type"] == "markdown":
            yield from _pictures(lesson, cell, where)
        for call in questions_calls([source] * (cell["cell_type"] == "code")):
            at, name = f"{_NOTE}{where}, line {call['line']}", call.get("lesson", lesson.name)
            if name != lesson.name:
                yield f"{at}: This asks the questions of {name}, not those of {lesson.name}."
            elif "part" in call and call["part"] not in lesson.parts:
                yield f"{at}: Your questions.toml has no part {call['part']!r}."
            elif "part" in call:
                asked.append(call["part"])
        for tag in cell["metadata"].get("tags", ()):
            if tag.startswith("picture:") and not art.exists(tag[8:].strip()):
                yield f"{_NOTE}{where}: The tag {tag!r} names none of Playa's pictures."
    for part in (each for each in lesson.parts if not each.startswith("written ")):
        if lesson.asked(part, "screen") and asked.count(part) != 1:
            cell = f'Questions("{lesson.name}", "{part}")'
            yield _NOTE + _in_questions(lesson, f"{part!r} needs one cell with {cell}.")


def _pictures(lesson: Lesson, cell: dict[str, str], where: str) -> Iterator[str]:
    try:
        addresses = re.findall(r'<img src="(?!data:)([^"]*)', to_html(cell["source"], cell))
    except Exception as error:  # nbconvert's own, for a pasted picture that has gone
        yield f"{where}, line 1: This text cannot be shown: {error}"
        return
    for name in (unquote(unescape(each)) for each in addresses):
        line = unquote(cell["source"]).partition(name)[0].count("\n") + 1
        file = course.beside(lesson.folder, name)
        if "//" in name:
            yield f"{_NOTE}{where}, line {line}: Every tablet will ask another website for {name}."
        elif not (own.is_file_name(name) and file.is_file() and file.parent.name == lesson.name):
            yield f"{where}, line {line}: {name!r} is not a PNG, JPEG or SVG beside the notebook."


def _guide(lesson: Lesson) -> Iterator[str]:
    guide, titles = guide_of(lesson), [step.title for step in steps_in(cells_of(lesson))]
    for number, title, _ in plan_rows(tokens_of(guide)):
        if titles[number - 1 : number] != [title]:
            line = re.split(rf"\|\s*{number}\.", guide)[0].count("\n") + 1
            yield (
                f"{_NOTE}{lesson.name}/guide.md, line {line}: "
                f"Step {number} of the notebook is not called “{title}”."
            )


def _rendered(lesson: Lesson) -> Iterator[str]:
    say = Words()
    for rules in map(load_rules, BUILT_IN):
        for question in lesson.questions:
            question_page([question.under(rules, say)], [[]], 0, say)
    boxed = load_rules()
    for name, gather in sheets(lesson, boxed, answers=True).items() if paper.can_print() else ():
        try:
            paper.typeset(name, gather(lesson, boxed, say), paper.PAPERS["a4"], say)
        except ValueError as error:
            yield f"{lesson.name}: Its {name.replace('_', ' ')} cannot be printed. {error}"
