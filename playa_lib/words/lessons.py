"""The words of a lesson or notebook in each language, from catalogues in `translations/`."""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

from playa_lib import course
from playa_lib.words import catalogue

Reword = Callable[[str], str]

# A Markdown line's marks stay, so a translation has the same headings, lists and tables.
_LINE = re.compile(r"(?ms)^```.*?^```|^(?P<marks>(?:#+ |[-*>] |\d+\. | )*)(?P<words>[^\n]+)")
_PICTURE = re.compile(r"(!\[)(.*)(\]\(.*\))")


def wording(folder: Path, language: str, *, guide: bool = False) -> Reword:
    """For the lesson in that folder. What a teacher has written or changed comes back as it is."""
    place = "lessons" if folder.parent.name == "lessons" else ""
    ours = course.course_folder() / place / folder.name / "translations"
    known = _read(ours / f"{language}.po")
    if guide:
        known = known | _read(ours / f"guide.{language}.po")
    return lambda english: known.get(english, (english,))[0]


@cache
def _read(path: Path) -> dict[str, tuple[str, ...]]:
    return catalogue(path)[0]


def reworded(markdown: str, reword: Reword) -> str:
    """A message is one line, a table's cell or a picture's description."""

    def line(found: re.Match[str]) -> str:
        words = (found["words"] or "").rstrip()
        if picture := _PICTURE.fullmatch(words):
            new = picture[1] + reword(picture[2]) + picture[3]
        elif words.startswith("|"):
            new = "|".join(_LINE.sub(line, cell) for cell in words.split("|"))
        else:
            new = words if re.fullmatch(r"[\d :–-]*", words) else reword(words)
        return found["marks"] + new + found["words"][len(words) :] if words else found[0]

    return _LINE.sub(line, markdown)
