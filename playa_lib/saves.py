"""The envelope of a saved game: JSON with the game's name and a format version."""

import json
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar

from playa_lib.errors import Refusal, one_of

T = TypeVar("T")
Move = tuple[Any, ...]

VERSION = 1
MOST_CHARACTERS = 1_000_000


class NewerSave(ValueError):
    """Saved by a later release than this one."""


def in_brief(error: Exception) -> Refusal:
    """For a page in another language: the particulars are often Python's own, in English."""
    if isinstance(error, NewerSave):
        return Refusal("It was saved by a newer playa_lib. Install that to open it.")
    return Refusal("This save is damaged.")


def wrap(kind: str, contents: Mapping[str, object], *, version: int = VERSION) -> str:
    return json.dumps({"playa_lib": kind, "version": version, **contents}, separators=(",", ":"))


def unwrap(
    text: object, readers: Mapping[str, Callable[[dict[str, Any]], T]], *, newest: int = VERSION
) -> T:
    if not isinstance(text, str | bytes):
        raise ValueError(f"A save is the text that save() gave, not a {type(text).__name__}.")
    if len(text) > MOST_CHARACTERS:
        raise ValueError(f"This is too long for a save: the limit is {MOST_CHARACTERS:,} letters.")
    with naming_the_damage():
        data = json.loads(text.lstrip("\ufeff") if isinstance(text, str) else text)
        if not isinstance(data, dict) or "playa_lib" not in data:
            raise ValueError("it was not written by playa_lib")
        if isinstance(data["version"], int) and data["version"] > newest:
            raise NewerSave(
                f"This save has format version {data['version']}, and this playa_lib reads up to "
                f"version {newest}. Install a newer playa_lib to open it."
            )
        one_of("version", data["version"], range(1, newest + 1))
        return readers[one_of("the kind of save", data["playa_lib"], readers)](data)


def checksum(line: str) -> str:
    """For a line that is copied by hand. It catches accidents, not cheating."""
    return f"{zlib.crc32(line.encode()) & 0xFFFFFF:06X}"


def replay(game: T, moves: object, allowed: Mapping[str, Any]) -> T:
    if not isinstance(moves, list):
        raise ValueError("its moves are not a list")
    for number, (name, *arguments) in enumerate(moves, start=1):
        try:
            game = allowed[one_of("a move", name, allowed)](game, *arguments)
        except ValueError as error:
            raise ValueError(f"move {number} cannot be played. {error}") from error
    return game


@contextmanager
def naming_the_damage() -> Iterator[None]:
    try:
        yield
    except NewerSave:
        raise
    except KeyError as error:
        raise ValueError(f"This save is damaged: {error} is missing.") from error
    except (ValueError, TypeError, IndexError, AttributeError, OverflowError) as error:
        raise ValueError(f"This save is damaged: {error}") from error
    except RecursionError as error:
        raise ValueError("This save is damaged: it is nested too deeply.") from error
