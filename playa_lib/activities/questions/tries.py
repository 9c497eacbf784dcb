"""Tries are kept in one form, whatever language they were made in or are shown in."""

import re

from playa_lib import art
from playa_lib.questions.model import Question, read_number
from playa_lib.recycling import RuleSet
from playa_lib.room.answers import as_answered
from playa_lib.words import LANGUAGES, Words


def translated(tried: str, english: Question, shown: Question) -> str:
    """An option is kept as its English text."""
    return dict(zip(_options(english), _options(shown), strict=True)).get(tried, tried)


def unambiguous(typed: str, say: Words) -> str:
    """English and French read 1,200 differently, but agree on 1200 and on 1.2."""
    number = read_number(typed, say.language)
    if number is None or read_number(typed, "en") == read_number(typed, "fr"):
        return typed
    return re.sub(r"\.\d{3}$", r"\g<0>0", f"{number:.12g}")


def as_kept_now(tried: str, asked: Question, rules: RuleSet) -> str:
    """Older work names a bin in the pupil's language, or has an American word in brackets."""
    english = asked.under(rules, Words())
    now = _options(english)
    if not now or tried in now:
        return tried
    versions = (translated(tried, asked.under(rules, Words(each)), english) for each in LANGUAGES)
    return next((each for each in (*versions, _unbracketed(tried)) if each in now), tried)


def gist_of(key: str) -> tuple[str, ...]:
    """What is left of a question's key without its pictures and its words in brackets."""
    text, *rest = key.split("|")
    return _unbracketed(text), *(each for each in rest if not art.exists(each))


def _options(question: Question) -> list[str]:
    return [option.text for option in as_answered(question).options]


def _unbracketed(text: str) -> str:
    return re.sub(r" \([a-z ]+\)", "", text)
