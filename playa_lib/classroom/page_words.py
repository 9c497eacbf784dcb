"""A page's own words, written in English with their translations beside them for language.js."""

import json
from collections.abc import Callable

from markupsafe import Markup, escape

from playa_lib.words import LANGUAGES, Words


def say(english: str, *, tag: str = "span", into: str = "", **values: object) -> Markup:
    """An element, or with `into` the attribute of that name. The catalogues gather these calls."""
    if into:
        return attribute(into, lambda language: Words(language)(english, **values))
    return text(tag, lambda words: words(english, **values))


def text(tag: str, said_in: Callable[[Words], str]) -> Markup:
    return element(tag, lambda language: escape(said_in(Words(language))))


def element(tag: str, html_in: Callable[[str], str], attributes: str = "") -> Markup:
    opening = " ".join(filter(None, (tag, attributes, _others(html_in))))
    return Markup(f"<{opening}>{html_in('en')}</{tag}>")


def attribute(name: str, text_in: Callable[[str], str]) -> Markup:
    """An element can have one."""
    return Markup(f'{name}="{escape(text_in("en"))}" data-into="{name}" {_others(text_in)}')


def _others(text_in: Callable[[str], str]) -> str:
    texts = {language: text_in(language) for language in LANGUAGES}
    others = {language: text for language, text in texts.items() if text != texts["en"]}
    return f'data-said="{escape(json.dumps(others, ensure_ascii=False))}"' if others else ""
