"""The JSON envelope that sessions and class pools are saved in."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from playa_lib.saves import NewerSave

T = TypeVar("T")
MAX_CHARACTERS = 2_000_000


def dump(kind: str, version: int, **fields: object) -> str:
    return json.dumps({"kind": kind, "format": version, **fields}, separators=(",", ":"))


def load(kind: str, text: str, build: Callable[[dict[str, Any]], T], newest: int) -> T:
    if not isinstance(text, str) or len(text) > MAX_CHARACTERS:
        raise ValueError(f"A saved {kind} is text of at most {MAX_CHARACTERS:,} characters.")
    try:
        saved = json.loads(text)
    except (ValueError, RecursionError):
        raise ValueError(f"This saved {kind} is damaged or cut short: it is not JSON.") from None
    if not isinstance(saved, dict) or saved.get("kind") != kind:
        raise ValueError(f"This is not a saved {kind}. Give the text that save() returned.")
    if saved.get("format") not in range(1, newest + 1):
        raise NewerSave(
            f"This saved {kind} has format {saved.get('format')!r}, and this playa_lib reads "
            f"up to format {newest}. Open it with a newer playa_lib."
        )
    try:
        return build(saved)
    except KeyError as error:
        raise ValueError(f"This saved {kind} is damaged: it lacks {error}.") from None
    except (TypeError, ValueError, OverflowError, RecursionError) as error:
        raise ValueError(f"This saved {kind} is damaged: {error}") from None
