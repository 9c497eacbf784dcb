"""The errors that a caller may catch, and the checks on settings that raise them."""

from collections.abc import Collection
from typing import Any, TypeVar

T = TypeVar("T")


class Refusal(ValueError):
    """An error that a page may show. Its text is English, and `say.why` translates it.

    A value that needs translating too, such as the name of a field, is a Refusal itself.
    """

    def __init__(self, english: str, /, **values: object) -> None:
        super().__init__(english.format(**values) if values else english)
        self.english = english
        self.values = values


class IllegalMove(ValueError):
    """A move that the rules do not allow now."""


def plain(value: Any) -> Any:
    """NumPy's numbers, truths and arrays as Python's own, also inside lists, tuples and dicts."""
    if type(value) in (list, tuple):
        return type(value)(map(plain, value))
    if type(value) is dict:
        return {plain(key): plain(each) for key, each in value.items()}
    return value.tolist() if hasattr(value, "tolist") else value


def whole_number(name: str, value: object, lowest: int, highest: int) -> int:
    value = plain(value)
    if isinstance(value, bool) or not isinstance(value, int) or not lowest <= value <= highest:
        raise Refusal(
            "{name} must be a whole number from {lowest} to {highest}, not {value}.",
            name=name,
            lowest=lowest,
            highest=highest,
            value=repr(value),
        )
    return value


def number_between(name: str, value: object, lowest: float, highest: float) -> float:
    value = plain(value)
    if type(value) is bool or not isinstance(value, int | float) or not lowest <= value <= highest:
        raise ValueError(f"{name} must be a number from {lowest} to {highest}, not {value!r}.")
    return value


def one_of(name: str | Refusal, value: object, choices: Collection[T]) -> T:
    for choice in choices:
        if choice == value:
            return choice
    raise Refusal(
        "{name} must be one of {choices}, not {value}.",
        name=name,
        choices=listed(choices),
        value=repr(value),
    )


def true_or_false(name: str, value: object) -> bool:
    value = plain(value)
    if not isinstance(value, bool):
        raise ValueError(f"{name} must be True or False, not {value!r}.")
    return value


def listed(choices: Collection[object]) -> str:
    return ", ".join(repr(choice) for choice in choices)
