"""The half of the teacher's page that hands over PDFs, made one at a time so that it can draw."""

import io
import os
import sys
import zipfile
from collections.abc import Mapping

from playa_lib.classroom.advice import command
from playa_lib.classroom.menu.page import Activity
from playa_lib.classroom.menu.widget import WithLessons
from playa_lib.classroom.teacher import page as teacher
from playa_lib.course import course_folder
from playa_lib.recycling import RuleSet
from playa_lib.scenes.nodes import Content, button, element, row
from playa_lib.widgets.bridge import Press


def shows_answers() -> bool:
    """Not to a pupil, and not on a site that was built without them."""
    return os.environ.get("PLAYA_CLASSROOM") != "1" and any(
        course_folder().glob("lessons/*/guide.md")
    )


class Printing(WithLessons):
    """A subclass gives what has been chosen."""

    _chosen: teacher.Choices
    _news: str
    _to_make: list[str]
    _made: dict[str, bytes]

    @property
    def _activity(self) -> Activity:
        raise NotImplementedError

    @property
    def _rules(self) -> RuleSet:
        raise NotImplementedError

    def _printing(self) -> Content:
        if sys.platform == "emscripten":
            return None  # the static site links to the PDFs that were built with it
        from playa_lib.classroom import paper

        say = self._say
        if not paper.can_print():
            advice = say(
                "This computer cannot make the sheets. To see why, run “{command}”.",
                command=command("print"),
            )
            return element("p", advice, look="note")
        title = say(self._activity.title) if self._own_sheets(self._sheets()) else ""
        done = len(self._made)
        progress = (done, done + len(self._to_make)) if self._to_make else None
        return teacher.printing(self._chosen.paper, title, progress, say, answers=shows_answers())

    def _own_pdf(self, name: str) -> Content:
        if sys.platform == "emscripten":
            return None
        from playa_lib.classroom import paper

        download = button(self._say("PDF to print"), ("pdf", name), icon="icons/printer")
        return row(download) if paper.can_print() and name in self._sheets() else None

    def _do_pdf(self, _press: Press, name: str) -> None:
        self._download(name, self._sheets()[name])

    def _sheets(self) -> Mapping[str, bytes]:
        from playa_lib.classroom import paper

        return paper.pdfs(
            rules=self._rules,
            paper=self._chosen.paper,
            answers=shows_answers(),
            lessons=self._course.lessons.values(),
            language=self._chosen.language or self.language,
        )

    def _own_sheets(self, sheets: Mapping[str, bytes]) -> list[str]:
        return [name for name in sheets if name.startswith(self._chosen.page.split("/")[1])]

    def _do_print(self, _press: Press, everything: bool) -> None:
        self._making, self._made = self._sheets(), {}
        self._to_make = list(self._making) if everything else self._own_sheets(self._making)
        self._news = self._say("Making the sheets. Keep this page open.")

    def _do_make(self, _press: Press) -> None:
        # Emptied first, so that a fault ends the work and is not met again and again.
        (name, *rest), self._to_make = self._to_make, []
        try:
            self._made[name] = self._making[name]
        except ValueError as why:
            self._news = self._say("The sheets cannot be made. {why}", why=why)
            return
        self._to_make = rest
        if not rest:
            packed = io.BytesIO()
            with zipfile.ZipFile(packed, "w") as archive:
                for each, data in self._made.items():
                    archive.writestr(each, data)
            self._download("playa-sheets.zip", packed.getvalue())
            self._news, self._made = self._say("The sheets are in your downloads."), {}

    def _do_stop(self, _press: Press) -> None:
        self._to_make, self._made, self._news = [], {}, ""
