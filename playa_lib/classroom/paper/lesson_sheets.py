"""What goes on a lesson's printed sheets, as data for their templates."""

import html
from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict
from typing import Any

from playa_lib import art
from playa_lib.activities.material_groups.page import MATERIALS
from playa_lib.art import own
from playa_lib.classroom.lessons import guide_of
from playa_lib.classroom.markdown import tokens_of
from playa_lib.questions import Lesson, Question
from playa_lib.questions.rewording import reworded_question
from playa_lib.recycling import RuleSet
from playa_lib.recycling.names import capitalised
from playa_lib.words import Words
from playa_lib.words.lessons import reworded, wording

Data = dict[str, Any]
_LINES = {"write": 2, "draw": 6}
_OLDEST_FOR_TICKS, _FEWEST_TICKS = 9, 2


def guide(lesson: Lesson, rules: RuleSet, say: Words) -> Data:
    tokens = tokens_of(reworded(guide_of(lesson), wording(lesson.folder, say.language, guide=True)))
    return _headline(lesson, rules, say) | {"note": "", "blocks": [_token(each) for each in tokens]}


def worksheet(lesson: Lesson, rules: RuleSet, say: Words) -> Data:
    parts = [part for part in lesson.parts if part != "exit"]
    return _headline(lesson, rules, say) | {"parts": _parts(lesson, rules, parts, say)}


def exit_slip(lesson: Lesson, rules: RuleSet, say: Words) -> Data:
    return _headline(lesson, rules, say) | {"parts": _parts(lesson, rules, ["exit"], say)}


def tick_slip(lesson: Lesson, rules: RuleSet, say: Words) -> Data:
    questions = [
        _question(each, rules, say) | {"ticks": True} for each in _ticked(lesson, rules, say)
    ]
    return _headline(lesson, rules, say) | {"parts": [{"questions": questions}]}


def class_grid(lesson: Lesson, rules: RuleSet, say: Words) -> Data:
    leaving = _asked(lesson, "exit", "paper", rules, say)
    marked = [(n, each.marking) for n, each in enumerate(leaving, 1) if each.marking]
    return _headline(lesson, rules, say) | {"marked": marked}


def key(lesson: Lesson, rules: RuleSet, say: Words) -> Data:
    """Numbered as the pupils' sheets are. The questions that are only on screen come last."""
    on_screen = [
        _question(asked, rules, say)
        for part in lesson.parts
        for on_paper in [_asked(lesson, part, "paper", rules, say)]
        for asked in _asked(lesson, part, "screen", rules, say)
        if asked not in on_paper
    ]
    groups = [
        ("worksheet", worksheet(lesson, rules, say)["parts"]),
        ("exit slip", exit_slip(lesson, rules, say)["parts"]),
        ("tick slip", tick_slip(lesson, rules, say)["parts"]),
        ("screen", [{"questions": on_screen}]),
    ]
    return _headline(lesson, rules, say) | {
        "groups": [
            (sheet, questions)
            for sheet, parts in groups
            if (questions := [question for part in parts for question in part["questions"]])
        ]
    }


def sheets(lesson: Lesson, rules: RuleSet, *, answers: bool) -> dict[str, Callable[..., Data]]:
    """What gathers each sheet's data, by the name of its template."""
    printed = {part for part in lesson.parts if lesson.asked(part, "paper", rules)}
    wanted = {
        guide: answers and bool(guide_of(lesson).strip()),
        worksheet: bool(printed - {"exit"}),
        exit_slip: "exit" in printed,
        tick_slip: bool(_ticked(lesson, rules, Words())),
        key: answers and bool(lesson.questions),
        class_grid: answers and "exit" in printed,
    }
    return {gather.__name__: gather for gather, is_wanted in wanted.items() if is_wanted}


def _asked(lesson: Lesson, part: str, where: str, rules: RuleSet, say: Words) -> list[Question]:
    """A stand-in is in no lesson, so its words are in the library's catalogues."""
    return [
        (each if each in lesson.questions else reworded_question(each, say)).under(rules, say)
        for each in lesson.asked(part, where, rules)
    ]


def _ticked(lesson: Lesson, rules: RuleSet, say: Words) -> list[Question]:
    """The exit's questions that need only ticks. Too few are made up from the lesson's last."""
    if lesson.ages[0] > _OLDEST_FOR_TICKS:
        return []

    def of(part: str, where: str) -> list[Question]:
        return [each for each in _asked(lesson, part, where, rules, say) if each.needs_only_ticks]

    leaving = of("exit", "ticks")
    leaving += [each for each in of("exit", "paper") if each not in leaving]
    spare = [each for part in lesson.parts if part != "exit" for each in of(part, "paper")]
    spare.sort(key=lambda each: all(one.picture for one in (*each.options, *each.pieces)))
    return leaving + spare[::-1][: max(0, _FEWEST_TICKS - len(leaving))]


def bins_note(rules: RuleSet, say: Words) -> str:
    place = ", ".join(say(text) for text in (rules.name, rules.date) if text)
    if rules.is_out_of_date():
        return say("Bins: {place} (may be out of date)", place=place)
    return say("Bins: {place}", place=place)


def picture_name(picture: str, say: Words) -> str:
    kind, _, name = picture.rpartition("/")
    if kind == "materials" and name in MATERIALS:
        name = MATERIALS[name][0]
    return capitalised(name if picture in own.added else say(name))


def _headline(lesson: Lesson, rules: RuleSet, say: Words) -> Data:
    uses_bins = any(
        (asked.item and not asked.rules)
        or (asked.table or {}).get("rows") == "bins"
        or any(not each.place for each in asked.where or ())
        for asked in lesson.questions
    )
    fields = ("number", "title", "ages", "minutes", "idea", "cover")
    note = bins_note(rules, say) if uses_bins else ""
    return {field: getattr(lesson, field) for field in fields} | {"note": note}


def _parts(lesson: Lesson, rules: RuleSet, parts: Iterable[str], say: Words) -> list[Data]:
    return [
        {
            "heading": lesson.parts[part],
            "questions": [_question(each, rules, say) for each in asked],
        }
        for part in parts
        if (asked := _asked(lesson, part, "paper", rules, say))
    ]


def _question(question: Question, rules: RuleSet, say: Words) -> Data:
    usual = 0 if question.table else _LINES.get(question.kind, 0)
    return asdict(question) | {
        "guess": question.guess and _question(question.guess, rules, say),
        "amount": (question.guess or question).amount(question.answer),
        "accepted": _accepted(question) if question.tolerance else None,
        "mistakes": [(question.amount(value), why) for value, why in question.mistakes],
        "marks": list(question.marks) if question.kind == "line" else [],
        "lines": usual if question.lines is None else question.lines,
        "table": question.table and _table(question.table, rules, say),
    }


def _accepted(question: Question) -> list[str]:
    low, high = (round(question.answer + side * question.tolerance, 6) for side in (-1, 1))
    if question.kind == "line":
        low, high = max(low, question.low), min(high, question.high)
    return [question.figures(low), question.figures(high)]


def _table(table: Mapping[str, Any], rules: RuleSet, say: Words) -> Data:
    if "graph" in table:
        return dict(table)
    if table["rows"] == "bins":
        rows = [[{"text": say(bin.name), "picture": bin.picture}] for bin in rules.bins]
    else:
        given = (row if isinstance(row, list) else [row] for row in table["rows"])
        rows = [[_cell(text, say) for text in row] for row in given]
    columns = [_cell(text, say) for text in table.get("columns", ())]
    width = len(columns) or table["boxes"] + 1
    return {
        "columns": columns,
        "rows": [row + [_cell("", say)] * (width - len(row)) for row in rows],
    }


def _cell(content: object, say: Words) -> Data:
    text = str(content)
    if art.exists(text):
        return {"text": picture_name(text, say), "picture": text}
    return {"text": text, "picture": ""}


def _token(token: Any) -> Data:
    text = token.get("raw", "")
    return {
        "type": token["type"],
        "text": html.unescape(text) if token["type"] == "text" else text,
        "children": [_token(child) for child in token.get("children", ())],
        **token.get("attrs", {}),
    }
