"""The picture menu on the start page."""

from functools import cached_property

from playa_lib.classroom.lessons import Course, read_course
from playa_lib.classroom.menu import page as menu
from playa_lib.classroom.menu.page import Activity
from playa_lib.scenes.scene import Page
from playa_lib.widgets.bridge import Press
from playa_lib.widgets.links import link_to
from playa_lib.widgets.panel import Panel, Settings


class WithLessons(Panel):
    """Reads the course once, so running its cell again shows what has been changed."""

    @cached_property
    def _course(self) -> Course:
        return read_course()

    @property
    def _lessons(self) -> list[Activity]:
        return [menu.activity_of(each, self._say) for each in self._course.lessons.values()]


class StartMenu(WithLessons):
    """Links to every game, activity and lesson. They carry on the settings of this page's link."""

    _title = "The picture menu"
    _clearing = ""

    def _begin(self, settings: Settings) -> None:
        self._clearing = "done" if self._clearing == "asked" else ""

    def _page(self) -> Page:
        lessons = self._lessons
        pages = {each.page: each for each in (*menu.GAMES, *menu.ACTIVITIES, *lessons)}
        settings = self._settings_to_pass_on()

        def link(page: str) -> str:
            wanted = pages[page].takes(settings) if page in pages else settings
            return link_to(self._visit.address, page, wanted)

        return menu.menu_page(
            lessons, [*self._course.broken], link, self._say, clearing=self._clearing
        )

    def _do_clear(self, _press: Press, clearing: str) -> None:
        self._clearing = clearing
