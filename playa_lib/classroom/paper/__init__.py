"""Everything that is printed: guides, pupil sheets, keys, and both games as kits."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, partial
from importlib.util import find_spec
from os import PathLike
from pathlib import Path
from typing import Any

from playa_lib import art
from playa_lib.art import own
from playa_lib.classroom import advice
from playa_lib.classroom.lessons import read_course
from playa_lib.classroom.paper import beach_kit, lesson_sheets, reef_kit, rule_sheets
from playa_lib.classroom.paper.cutting import kit
from playa_lib.classroom.paper.lesson_sheets import Data
from playa_lib.errors import one_of
from playa_lib.questions import Lesson
from playa_lib.questions.rewording import reworded_lesson
from playa_lib.recycling import RuleSet, load_rules
from playa_lib.words import Words
from playa_lib.words.lessons import wording

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}

_TEMPLATES = Path(__file__).parent / "templates"
# Fonts that children read easily come first. The last is inside typst itself.
_FONTS = (
    *("Nunito", "Andika", "Lato", "Avenir Next", "Segoe UI", "Noto Sans", "Liberation Sans"),
    *("Arial", "DejaVu Sans", "Libertinus Serif"),
)


def can_print() -> bool:
    return find_spec("typst") is not None


def pdfs(
    *,
    rules: str | PathLike[str] | bytes | RuleSet = "boxed",
    paper: str | None = None,
    answers: bool = True,
    lessons: Iterable[Lesson] | None = None,
    language: str = "en",
) -> Mapping[str, bytes]:
    """Every PDF by its file name. The names are known at once; each is made when it is asked for.

    Without `answers`, the teacher's guides, keys and class grids are left out. Without `paper`,
    American English is on Letter and the other languages are on A4.
    """
    say = Words(language)
    if paper is None:
        paper = "letter" if say.language == "en-US" else "a4"
    size, bins = PAPERS[one_of("paper", paper, PAPERS)], load_rules(rules)
    if not can_print():
        raise ValueError(f"Printing needs one more package. {advice.to_get('typst')}")
    sources: dict[str, tuple[str, Callable[[], Data]]] = {}
    for written in read_course().lessons.values() if lessons is None else lessons:
        lesson = reworded_lesson(written, wording(written.folder, language))
        for name, gather in lesson_sheets.sheets(lesson, bins, answers=answers).items():
            sources[f"{lesson.name}_{name}.pdf"] = (name, partial(gather, lesson, bins, say))
    beach, reef = "Playa Playa", say("Coral Reef")
    sources |= {
        "playa_playa_kit.pdf": ("kit", lambda: kit(beach, beach_kit.parts(bins, say), size, say)),
        "playa_playa_rules.pdf": ("rules", lambda: rule_sheets.playa_playa(bins, say)),
        "coral_reef_kit.pdf": ("kit", lambda: kit(reef, reef_kit.parts(say), size, say)),
        "coral_reef_rules.pdf": ("rules", lambda: rule_sheets.coral_reef(say)),
    }
    return _OnDemand(sources, size, say)


class _OnDemand(Mapping[str, bytes]):
    def __init__(
        self,
        sources: Mapping[str, tuple[str, Callable[[], Data]]],
        size: tuple[float, float],
        say: Words,
    ) -> None:
        self._sources, self._size, self._say = sources, size, say

    def __getitem__(self, name: str) -> bytes:
        template, gather = self._sources[name]
        return typeset(template, gather(), self._size, self._say)

    def __contains__(self, name: object) -> bool:
        return name in self._sources

    def __iter__(self) -> Iterator[str]:
        return iter(self._sources)

    def __len__(self) -> int:
        return len(self._sources)


def typeset(template: str, data: Data, size: tuple[float, float], say: Words) -> bytes:
    """All text goes in as JSON and is shown as strings, so none of it can act as markup."""
    import typst

    fonts, families = _fonts()
    drawings = {name: _drawing(name) for name in set(_strings(data)) if art.exists(name)}
    whole = data | {
        "size": size,
        "fonts": families,
        "drawings": drawings,
        "descriptions": {name: lesson_sheets.picture_name(name, say) for name in drawings},
        "language": say.language,
        "words": {english: say(english) for english in _messages()},
    }
    try:
        return typst.compile(
            str(_TEMPLATES / f"{template}.typ"),
            font_paths=fonts,
            sys_inputs={"data": json.dumps(whole)},
        )
    except typst.TypstError as error:
        raise ValueError(f"{data.get('title')}, {template}: {error}") from None


def _drawing(name: str) -> str | list[int]:
    """Her file goes as it is. Inside an SVG it would lose its words, or lie on its side."""
    return list(own.added[name].file) if name in own.added else art.svg(name)


@cache
def _messages() -> list[str]:
    templates = "".join(path.read_text("utf-8") for path in _TEMPLATES.glob("*.typ"))
    return re.findall(r'\bsay\("([^"]+)"', templates)


@cache
def _fonts() -> tuple[Any, list[str]]:
    import typst

    fonts = typst.Fonts()
    return fonts, [family for family in _FONTS if family in fonts.families()]


def _strings(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list | tuple):
        for each in data.values() if isinstance(data, dict) else data:
            yield from _strings(each)
