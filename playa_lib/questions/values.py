"""Checks on the single values of a questions.toml."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from playa_lib import art, course
from playa_lib.art import own
from playa_lib.errors import listed, true_or_false, whole_number

# Keys that hold several things: what each of those is, and an example.
_LISTS: dict[str, tuple[type, str]] = {
    "ages": (int, "[6, 9]"),
    "question": (dict, "[[question]], with two brackets"),
    "options": (dict, '[{ text = "Jar" }, { text = "Tin" }]'),
    "mistakes": (dict, '[{ value = 15, feedback = "Count again." }]'),
    "marking": (str, '["Not yet", "Nearly", "Got it"]'),
    **dict.fromkeys(("pictures", "answer_pictures"), (str, '["crab.png"]')),
}
_PICTURE_KEYS = ("cover", "picture", "pictures", "answer_pictures", "rows", "columns")


def check_keys(data: Mapping[str, Any], needed: str, optional: str) -> None:
    allowed = dict.fromkeys(f"{needed} {optional}".split())
    if unknown := [key for key in data if key not in allowed]:
        advice = _perhaps(unknown[0], allowed) or f" Use {listed(allowed)}."
        raise ValueError(f"{listed(unknown)} is not known here.{advice}")
    if missing := [key for key in needed.split() if key not in data]:
        raise ValueError(f"{listed(missing)} is missing.")


def check_forms(data: Mapping[str, Any]) -> None:
    for key, (kind, example) in _LISTS.items():
        given = data.get(key, [])
        if not (isinstance(given, list) and all(isinstance(each, kind) for each in given)):
            raise ValueError(f"{key} has the wrong form. Write it like {example}.")
    for key in data.keys() & {"parts", "table"}:
        if not isinstance(data[key], dict):
            raise ValueError(f'{key} has the wrong form. Write it like {{ name = "words" }}.')


def text(what: str, value: object) -> str:
    if not isinstance(value, str) or not value.strip():
        raise ValueError(f"{what} must be some text, not {value!r}.")
    return value


def picture(name: object) -> str:
    if not art.exists(name := text("picture", name)):
        raise ValueError(f"There is no picture called {name!r}.{_perhaps(name, art.all_names())}")
    return name


def with_own_pictures(value: Any, folder: Path, key: str = "") -> Any:
    """With each file that is named as a picture read, and known by its name in `art`."""
    if isinstance(value, dict):
        return {name: with_own_pictures(each, folder, name) for name, each in value.items()}
    if isinstance(value, list):
        return [with_own_pictures(each, folder, key) for each in value]
    if key not in _PICTURE_KEYS or not own.is_file_name(value):
        return value
    # By the folder's list, so that capitals matter here as they will on a web server.
    there = [each.name for each in course.beside(folder, value).parent.glob("*")]
    if value not in there:
        raise ValueError(f"There is no picture {value!r} in this folder.{_perhaps(value, there)}")
    return own.add(course.beside(folder, value))


def _perhaps(typed: str, known: Iterable[str]) -> str:
    return "".join(f" Did you mean {each!r}?" for each in get_close_matches(typed, known, 1))


def card(data: dict[str, Any], needed: str, optional: str) -> dict[str, Any]:
    """Words with a picture, perhaps: an option, a piece, a group or an end."""
    check_keys(data, needed, f"picture {optional}")
    for key in data.keys() & {"text", "feedback"}:
        text(key, data[key])
    true_or_false("right", data.get("right", False))
    if "picture" in data:
        picture(data["picture"])
    return data


def cards(
    key: str, given: object, count: tuple[int, int], needed: str = "text", optional: str = ""
) -> list[dict[str, Any]]:
    if not isinstance(given, list) or not all(isinstance(each, dict) for each in given):
        raise ValueError(f'{key} must be a list like [{{ text = "Jar" }}, ...], not {given!r}.')
    whole_number(f"The number of {key}", len(given), *count)
    for number, each in enumerate(given, 1):
        try:
            card(each, needed, optional)
        except ValueError as error:
            raise ValueError(f"In number {number} of the {key}: {error}") from None
    check_different(key, [each["text"] for each in given])
    return given


def check_different(key: str, texts: list[str]) -> None:
    if twice := {each for each in texts if texts.count(each) > 1}:
        raise ValueError(f"The {key} must all differ, but {listed(sorted(twice))} is there twice.")
