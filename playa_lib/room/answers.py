"""First answers, as a tablet tells them and as the teacher's page judges them.

An entry says what was answered, and never whether it was right: a pupil can read their own.
"""

import math
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from playa_lib.questions import Question, placing
from playa_lib.questions.model import read_number
from playa_lib.recycling import RuleSet
from playa_lib.words import Words

ANSWERS = "Q"
# After an answer: it has been tried again and again, and is still not right.
STRUGGLING = "!"
# A show of hands, for a question with no options to count.
GOT_IT, NOT_YET = "yes", "no"


class Answer(NamedTuple):
    text: str
    # None for a guess.
    is_right: bool | None = None
    reply: str = ""
    picture: str = ""
    misplaced: tuple[str, ...] = ()
    number: float | None = None


def fingerprint(asked: Sequence[Question], rules: RuleSet) -> str:
    """The same wherever a part asks the same questions, in whatever language."""
    plain = (each.under(rules, Words()) for each in asked)
    words = [[q.part, q.text, *(each.text for each in (*q.options, *q.pieces))] for q in plain]
    return f"{zlib.crc32(str(words).encode()) % 16**4:04x}"


def answers_entry(print_of_part: str, tokens: Iterable[str]) -> str:
    given = ",".join(tokens).rstrip(",")
    return given and f"{ANSWERS}{print_of_part},{given}"


def as_answered(question: Question) -> Question:
    """A result with no answer of its own is answered as its guess was."""
    if question.guess and question.answer == "":
        return replace(question.guess, text=question.text)
    return question


def token_for(question: Question, tried: str, language: str) -> str:
    """A try as an entry tells it. Empty for what is no answer, such as "Show the answer"."""
    question = as_answered(question)
    if question.options:
        texts = [option.text for option in question.options]
        return str(texts.index(tried)) if tried in texts else ""
    if question.pieces:
        return "" if None in placing.read(question, tried) else tried
    number = read_number(tried, language) if question.kind in ("line", "number") else None
    return "" if number is None else f"{number:.12g}".replace("+", "")


def answer_for(question: Question, token: str, say: Words) -> Answer | None:
    """None if the token is no answer to this question."""
    question = as_answered(question)
    if question.options:
        option = {str(n): each for n, each in enumerate(question.options)}.get(token)
        if not option:
            return None
        is_right = None if question.is_guess else option.right
        return Answer(option.text, is_right, option.feedback, option.picture)
    if token in (GOT_IT, NOT_YET) and not question.is_guess:
        return Answer(say("Got it") if token == GOT_IT else say("Not yet"), token == GOT_IT)
    if question.pieces:
        placed = placing.read(question, token)
        return None if None in placed else _placed(question, placed)
    try:
        number = float(token)
    except ValueError:
        return None
    if question.kind not in ("line", "number") or not math.isfinite(number):
        return None
    text = question.amount(number)
    answer = Answer(text) if question.is_guess else Answer(text, *question.judge(number))
    return answer._replace(number=number)


def right_answer(question: Question) -> str:
    """Empty for a guess."""
    if question.options:
        return " / ".join(option.text for option in question.options if option.right)
    if question.pieces:
        return _placed(question, tuple(piece.place for piece in question.pieces)).text
    return "" if question.answer == "" else (question.guess or question).amount(question.answer)


def _placed(question: Question, placed: placing.Placing) -> Answer:
    def at(place: int) -> str:
        pairs = zip(question.pieces, placed, strict=True)
        return ", ".join(piece.text.rstrip(".") for piece, own in pairs if own == place)

    wrong = placing.misplaced(question, placed)
    reply = next((piece.feedback for piece in wrong if piece.feedback), question.hint)
    if question.groups:
        text = "; ".join(f"{each.text}: {at(n)}" for n, each in enumerate(question.groups) if at(n))
    else:
        text = " → ".join(map(at, range(len(placed))))
    return Answer(text, not wrong, reply if wrong else "", misplaced=tuple(p.text for p in wrong))
