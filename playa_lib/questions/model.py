"""Questions, and how an answer is judged."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from playa_lib import course
from playa_lib.errors import one_of
from playa_lib.questions.conditions import Condition
from playa_lib.recycling import RuleSet, load_rules, picture_of
from playa_lib.recycling.names import capitalised
from playa_lib.words import Words, phrase
from playa_lib.words.lessons import wording

OPEN_KINDS = ("write", "draw", "talk")
_MOST_MARKS = 12


@dataclass(frozen=True)
class Option:
    text: str
    picture: str = ""
    right: bool = False
    feedback: str = ""


@dataclass(frozen=True, kw_only=True)
class Piece(Option):
    """`place` is the number of its group, or its turn in the order, from 0."""

    place: int


@dataclass(frozen=True, kw_only=True)
class Question:
    part: str
    kind: str
    text: str = ""
    pictures: tuple[str, ...] = ()
    # These take the place of the pictures once the answer is known.
    answer_pictures: tuple[str, ...] = ()
    only: str = ""
    options: tuple[Option, ...] = ()
    why: str = ""
    item: str = ""
    rules: str = ""
    answer: Any = ""
    tolerance: float = 0
    unit: str = ""
    hint: str = ""
    mistakes: tuple[tuple[float, str], ...] = ()
    marking: tuple[str, ...] = ()
    lines: int | None = None
    table: Mapping[str, Any] | None = None
    # Already shuffled, so that nothing which shows them can give their places away.
    pieces: tuple[Piece, ...] = ()
    groups: tuple[Option, ...] = ()
    ends: tuple[Option, ...] = ()
    low: int = 0
    high: int = 0
    step: int = 1
    # None if nothing was said, and empty for "anywhere".
    where: tuple[Condition, ...] | None = None
    otherwise: bool = False
    name: str = ""
    # The earlier question that a result brings back.
    guess: "Question | None" = None
    # How its numbers are written, once `under` has been told.
    language: str = field(default="en", repr=False, compare=False)

    @property
    def is_guess(self) -> bool:
        return self.kind == "prediction" or (self.kind == "line" and self.answer == "")

    @property
    def needs_only_ticks(self) -> bool:
        """Whether it has a right answer that can be given on paper with no writing."""
        return self.kind in ("choice", "bin", "order", "sort", "line") and not self.is_guess

    @property
    def stops(self) -> range:
        """The numbers that can be chosen on a line."""
        return range(self.low, self.high + 1, self.step)

    @property
    def marks(self) -> range:
        """The stops that are labelled: evenly spaced, with both ends."""
        steps = len(self.stops) - 1
        gaps = max(n for n in range(1, _MOST_MARKS + 1) if steps % n == 0)
        return self.stops[:: steps // gaps]

    def figures(self, number: float) -> str:
        """A number with no unit may be a year, so its thousands are not parted."""
        return Words(self.language).figures(number, grouped=bool(self.unit))

    def amount(self, number: float | str) -> str:
        text = number if isinstance(number, str) else self.figures(number)
        gap = " " * (not self.unit.startswith("%")) if Words(self.language).is_english else "\xa0"
        return f"{text}{gap}{self.unit}".strip()

    def judge(self, number: float) -> tuple[bool, str]:
        """Whether a number is right, and what to say about it."""
        for value, feedback in ((self.answer, self.why), *self.mistakes):
            if abs(number - value) <= self.tolerance + 1e-9:
                return value == self.answer, feedback
        return False, self.hint

    def under(self, rules: RuleSet, say: Words) -> "Question":
        """A bin question as a choice among these bins, or as a talk if they leave the item out."""
        if self.kind != "bin":
            guess = self.guess and self.guess.under(rules, say)
            return replace(self, language=say.language, guess=guess)
        rules, item = load_rules(self.rules or rules), self.item
        name = say(item)
        text = self.text or say("{item}: which bin?", item=capitalised(name))
        asked = replace(self, text=text, pictures=self.pictures or (picture_of(item),))
        if item not in rules.items:
            text = say(
                "This is not on the list for your bins: {item}. How could you find out its bin?",
                item=name,
            )
            answer = say("Read the label on the bin, or look at your town's own list.")
            return replace(asked, kind="talk", text=text, answer=answer)
        best, why = rules.bin(rules.bin_for(item)), say(rules.why(item))
        options = []
        for bin in rules.bins:
            is_right, feedback = rules.accepts(item, bin.id), ""
            if not is_right:
                feedback = say("Not “{bin}”. {why}", bin=say(bin.name), why=why)
            elif bin != best:
                feedback = say(
                    "That is allowed. The usual bin is: {bin}. {why}", bin=say(best.name), why=why
                )
            options.append(Option(say(bin.name), bin.picture, is_right, feedback))
        return replace(asked, kind="choice", options=tuple(options), why=why)


def _stand_in(part: str) -> Question:
    """For a part none of whose questions makes sense in a town."""
    return Question(
        part=part,
        kind="talk",
        text=phrase(
            "Every town has its own rules. How could you find out what goes in each of your bins?"
        ),
        pictures=("icons/magnifier",),
        answer=phrase("Read the label on the bin, or look at your town's own list."),
        marking=(
            phrase("Has no idea yet."),
            phrase("Would copy someone."),
            phrase("Would read a label or the list."),
        ),
    )


@dataclass(frozen=True, kw_only=True)
class Lesson:
    folder: Path
    number: int
    title: str
    ages: tuple[int, int]
    minutes: int
    idea: str
    cover: str
    parts: Mapping[str, str]
    questions: tuple[Question, ...]

    @property
    def name(self) -> str:
        return self.folder.name

    def heading(self, say: Words) -> str:
        return f"{self.number}. {wording(self.folder, say.language)(self.title)}"

    @cached_property
    def notebook_text(self) -> str:
        return course.beside(self.folder, "lesson.ipynb").read_text("utf-8", "replace")

    def uses_bins(self) -> bool:
        notebook = self.notebook_text
        asks = any(question.kind == "bin" and not question.rules for question in self.questions)
        return asks or re.search(r"SortingStation|RulesEditor|sorting=True", notebook) is not None

    def asked(self, part: str, where: str, rules: RuleSet | None = None) -> tuple[Question, ...]:
        """A part's questions on "paper", on the "screen" or on the slip of "ticks".

        They are those that make sense under the rules, which are the boxed ones by default.
        """
        one_of("part", part, self.parts)
        written = [q for q in self.questions if q.part == part and q.only in ("", where)]
        if not written:
            return ()
        suited = self._suited(rules or load_rules())
        return tuple(q for q in suited if q in written) or (_stand_in(part),)

    def _suited(self, rules: RuleSet) -> Iterator[Question]:
        names, is_settled = set(), False
        for question in self.questions:
            is_settled = is_settled and question.otherwise
            lacks_guess = question.guess and question.guess.name not in names
            if is_settled or lacks_guess:
                continue
            if all(each.holds(rules) for each in question.where or ()):
                is_settled = True
                names.add(question.name)
                yield question


def read_number(typed: str, language: str = "en") -> float | None:
    """A number as a pupil types it: "1,200 ms", "1 200", "0,5", "−3", "25%"."""
    text = re.sub(r"\s", "", typed[:40]).replace("−", "-")
    found = re.fullmatch(r"([-+]?[0-9.,]+)[^0-9]*", text)
    if not found:
        return None
    digits, grouper = found[1].rstrip(".,"), "," if Words(language).is_english else "."
    if re.fullmatch(rf"[-+]?[1-9]\d{{0,2}}([{grouper}]\d{{3}})+([.,]\d+)?", digits):
        digits = digits.replace(grouper, "")
    try:
        return float(digits.replace(",", "."))
    except ValueError:
        return None
