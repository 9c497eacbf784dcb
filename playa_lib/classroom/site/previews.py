"""What the site shows of a lesson before it is opened: its picture, steps, guide and sheets."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from playa_lib import art
from playa_lib.classroom.lessons import cells_of, guide_of, steps_in
from playa_lib.classroom.markdown import nodes_of, tokens_of
from playa_lib.classroom.menu.page import Activity, activity_of
from playa_lib.classroom.page_words import attribute, element, text
from playa_lib.questions import Lesson
from playa_lib.widgets.still import markup
from playa_lib.words import Words, phrase
from playa_lib.words.lessons import reworded, wording

_SHEETS = {
    "guide": phrase("Guide"),
    "worksheet": phrase("Worksheet"),
    "exit_slip": phrase("Exit slip"),
    "tick_slip": phrase("Tick slip"),
    "key": phrase("Answer key"),
    "class_grid": phrase("Class grid"),
    "kit": phrase("Game to cut out"),
    "rules": phrase("How to play"),
}


def sheets_of(name: str, files: Collection[str]) -> list[tuple[str, str]]:
    """The PDFs of a lesson or a game, each with what it is called."""
    named = ((f"{name}_{kind}.pdf", label) for kind, label in _SHEETS.items())
    return [(pdf, label) for pdf, label in named if pdf_place("en", pdf) in files]


def pdf_place(language: str, name: str) -> str:
    return f"print/{name}" if language == "en" else f"print/{language}/{name}"


@dataclass(frozen=True)
class Preview:
    """Its words are HTML, in every language."""

    lesson: Lesson
    files: Collection[str]
    has_answers: bool

    @property
    def activity(self) -> Activity:
        return activity_of(self.lesson, Words())

    @property
    def about_page(self) -> str:
        return f"lessons/{self.lesson.name}/guide.html"

    @property
    def title(self) -> str:
        return text("span", self.lesson.heading)

    @property
    def title_tag(self) -> str:
        return text("title", self.lesson.heading)

    @property
    def label(self) -> str:
        return attribute("aria-label", lambda language: self.lesson.heading(Words(language)))

    @property
    def ages(self) -> str:
        return text("span", lambda say: activity_of(self.lesson, say).about)

    @property
    def idea(self) -> str:
        return self._own(self.lesson.idea)

    @property
    def steps(self) -> list[tuple[str, str]]:
        return [(each.picture, self._own(each.title)) for each in steps_in(cells_of(self.lesson))]

    @property
    def pdfs(self) -> list[tuple[str, str]]:
        return sheets_of(self.lesson.name, self.files)

    @property
    def guide(self) -> str:
        english = guide_of(self.lesson) if self.has_answers else ""

        def html_in(language: str) -> str:
            said = reworded(english, wording(self.lesson.folder, language, guide=True))
            return "".join(map(markup, filter(None, nodes_of(tokens_of(said)))))

        return english and element("article", html_in, 'class="prose"')

    def poster(self, root: str) -> str:
        """The address of the picture in its first cell, or else of its cover."""
        first = "".join(cell["source"] for cell in cells_of(self.lesson)[:1])
        shown = (f"lessons/{self.lesson.name}/{n}" for n in re.findall(r"!\[.*\]\((.*)\)", first))
        cover = art.as_address(art.svg(self.lesson.cover))
        return next((root + name for name in shown if name in self.files), cover)

    def _own(self, english: str) -> str:
        return text("span", lambda say: wording(self.lesson.folder, say.language)(english))
