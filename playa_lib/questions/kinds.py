"""Reading and checking one question of each kind."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from playa_lib.chance import Stream
from playa_lib.errors import listed, number_between, one_of, true_or_false, whole_number
from playa_lib.questions import values
from playa_lib.questions.conditions import Condition, read_condition
from playa_lib.questions.model import OPEN_KINDS, Option, Piece, Question
from playa_lib.recycling import BUILT_IN, ITEMS

Data = dict[str, Any]

# For each kind: the keys it needs, then those it may have.
_KEYS = {
    "choice": ("text options why", ""),
    "prediction": ("text options", "why name"),
    "bin": ("item", "text rules"),
    "number": ("text answer why hint", "tolerance unit mistakes"),
    **dict.fromkeys(OPEN_KINDS, ("text answer marking", "lines table")),
    "order": ("text pieces why", "hint ends"),
    "sort": ("text groups pieces why", "hint"),
    "line": ("text low high", "step unit ends answer tolerance why hint name"),
    "result": ("text guess", "answer why"),
}
_SINCE_FORMAT_2 = {
    "kind": ("order", "sort", "line", "result"),
    "only": ("ticks",),
    "keys": ("where", "otherwise", "name", "answer_pictures"),
}
_LARGEST = 1_000_000


def read_question(data: Data, earlier: Sequence[Question], version: int) -> Question:
    kind = one_of("kind", data.get("kind"), _KEYS)
    if version == 1:
        _refuse_newer(data)
    needed, optional = _KEYS[kind]
    general = "pictures answer_pictures only where otherwise"
    values.check_keys(data, f"part kind {needed}", f"{general} {optional}")
    values.check_forms(data)
    answer = "answer" * (kind in OPEN_KINDS)
    for key in data.keys() & {"text", "why", "hint", "unit", "name", answer}:
        values.text(key, data[key])
    read: Data = {
        "pictures": tuple(values.picture(each) for each in data.get("pictures", ())),
        "answer_pictures": tuple(values.picture(each) for each in data.get("answer_pictures", ())),
        "options": tuple(_option(each, kind) for each in data.get("options", ())),
        "marking": tuple(values.text("marking", level) for level in data.get("marking", ())),
        "mistakes": tuple(_mistake(each) for each in data.get("mistakes", ())),
    }
    for key, count in (("groups", (2, 4)), ("ends", (2, 2))):
        if key in data:
            read[key] = tuple(Option(**each) for each in values.cards(key, data[key], count))
    if "pieces" in data:
        read["pieces"] = _shuffled(_pieces(data), data["text"])
    if "where" in data:
        read["where"] = _conditions(data["where"])
    if "guess" in data:
        named = {each.name: each for each in earlier if each.name}
        if data["guess"] not in named:
            raise ValueError(
                f"No earlier question has name = {data['guess']!r}. "
                f"The names so far are: {listed(named) or 'none'}."
            )
        read["guess"] = named[data["guess"]]
    question = Question(**data | read)
    _check(question, data)
    _check_links(question, earlier)
    return question


def _refuse_newer(data: Data) -> None:
    used = [data[key] for key in ("kind", "only") if data.get(key) in _SINCE_FORMAT_2[key]]
    if used := used + [key for key in _SINCE_FORMAT_2["keys"] if key in data]:
        raise ValueError(f"{listed(used)} needs format = 2 at the top of the file.")


def _check(question: Question, data: Data) -> None:
    kind = question.kind
    one_of("only", question.only, ("", "paper", "screen", "ticks"))
    one_of("rules", question.rules, ("", *BUILT_IN))
    whole_number("The number of pictures", len(question.pictures), 0, 8)
    whole_number("The number of answer_pictures", len(question.answer_pictures), 0, 8)
    has_answer = question.answer != "" if question.guess else not question.is_guess
    if question.answer_pictures and (kind == "bin" or not has_answer):
        raise ValueError("answer_pictures needs a question with an answer of its own.")
    whole_number("lines", question.lines or 0, 0, 20)
    if "options" in data:
        whole_number("The number of options", len(question.options), 2, 10)
    values.check_different("options", [option.text for option in question.options])
    if kind == "choice" and not any(option.right for option in question.options):
        raise ValueError("One option needs right = true.")
    if kind == "bin":
        one_of("item", question.item, ITEMS)
    if kind == "number":
        number_between("answer", question.answer, -math.inf, math.inf)
        number_between("tolerance", question.tolerance, 0, math.inf)
        if any(question.judge(value)[0] for value, _ in question.mistakes):
            raise ValueError("A mistake must lie outside the answer's tolerance.")
    if kind in OPEN_KINDS and len(question.marking) != 3:
        raise ValueError("marking needs three levels: not yet, nearly, got it.")
    if question.table is not None:
        _check_table(question.table, question.only)
    if kind == "line":
        _check_line(question, data)
    if (guess := question.guess) and "answer" in data:
        if guess.options:
            one_of("answer", question.answer, [option.text for option in guess.options])
        else:
            whole_number("answer", question.answer, guess.low, guess.high)
    if question.only == "ticks" and not (question.part == "exit" and question.needs_only_ticks):
        raise ValueError(
            'only = "ticks" is for the part "exit", and for a choice, bin, order or sort, '
            "or a line with an answer."
        )


def _check_line(line: Question, data: Data) -> None:
    whole_number("low", line.low, -_LARGEST, _LARGEST)
    whole_number("high", line.high, line.low + 1, _LARGEST)
    whole_number("step", line.step, 1, line.high - line.low)
    if line.high not in line.stops:
        raise ValueError(f"Steps of {line.step} from {line.low} do not land on {line.high}.")
    if "answer" not in data:
        if unused := sorted(data.keys() & {"tolerance", "hint"}):
            raise ValueError(f"{listed(unused)} needs an answer. Without one, a line is a guess.")
        return
    whole_number("answer", line.answer, line.low, line.high)
    whole_number("tolerance", line.tolerance, 0, line.high - line.low)
    if "why" not in data:
        raise ValueError("'why' is missing.")
    past = (line.answer - line.low) % line.step
    if min(past, line.step - past) > line.tolerance:
        raise ValueError(f"No step of {line.step} comes within the tolerance of {line.answer}.")


def _check_links(question: Question, earlier: Sequence[Question]) -> None:
    if question.name and not question.is_guess:
        raise ValueError("Only a guess can have a name, and a line with an answer is not one.")
    if question.name and any(each.name == question.name for each in earlier):
        raise ValueError(f"An earlier question already has name = {question.name!r}.")
    if question.guess and question.guess.only == "paper" and question.only != "paper":
        raise ValueError('Its guess is made on paper alone, so it needs only = "paper" too.')
    follows = earlier and earlier[-1].where and earlier[-1].part == question.part
    if true_or_false("otherwise", question.otherwise) and not follows:
        raise ValueError("otherwise must follow a question of the same part that has a where.")


def _conditions(given: object) -> tuple[Condition, ...]:
    if given == "anywhere":
        return ()
    return tuple(map(read_condition, given if isinstance(given, list) and given else [given]))


def _option(data: Data, kind: str) -> Option:
    values.card(data, "text", "feedback right" if kind == "choice" else "feedback")
    if kind == "choice" and not (data.get("right") or "feedback" in data):
        raise ValueError(f"'feedback' is missing from the wrong option {data['text']!r}.")
    return Option(**data)


def _pieces(data: Data) -> list[Piece]:
    if data["kind"] == "order":
        given = values.cards("pieces", data["pieces"], (3, 6), optional="feedback")
        return [Piece(**each, place=place) for place, each in enumerate(given)]
    groups, pieces = [group["text"] for group in data["groups"]], []
    for each in values.cards("pieces", data["pieces"], (3, 8), "text group", "feedback"):
        group = one_of(f"The group of {each['text']!r}", each["group"], groups)
        own = {key: value for key, value in each.items() if key != "group"}
        pieces.append(Piece(**own, place=groups.index(group)))
    if len({piece.place for piece in pieces}) == 1:
        raise ValueError("The pieces cannot all be in one group.")
    return pieces


def _shuffled(pieces: Sequence[Piece], text: str) -> tuple[Piece, ...]:
    """The same every time, on screen and on paper, and never in order from either end."""
    draws = Stream(0, "pieces", text)
    while True:
        shown = draws.shuffled(sorted(pieces, key=lambda piece: piece.text))
        places = [piece.place for piece in shown]
        if sorted(places) not in (places, places[::-1]):
            return tuple(shown)


def _mistake(data: Data) -> tuple[float, str]:
    values.check_keys(data, "value feedback", "")
    value = number_between("value", data["value"], -math.inf, math.inf)
    return value, values.text("feedback", data["feedback"])


def _check_table(table: Mapping[str, Any], only: str) -> None:
    if only != "paper":
        raise ValueError('A question with a table needs only = "paper".')
    shape = "graph" if "graph" in table else "rows boxes" if "boxes" in table else "rows columns"
    values.check_keys(table, shape, "")
    whole_number("boxes", table.get("boxes", 1), 1, 20)
    if "graph" in table and len(table["graph"]) != 2:
        raise ValueError("graph needs two titles: across, then up.")
    if isinstance(rows := table.get("rows", []), str):
        one_of("rows", rows, ("bins",))
    elif any(isinstance(row, list) and len(row) > len(table.get("columns", "1")) for row in rows):
        raise ValueError("A row of the table has more cells than there are columns.")
