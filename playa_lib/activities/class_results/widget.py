"""A class's search slopes, pooled on one screen with no server."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from playa_lib.activities.class_results import figures
from playa_lib.activities.class_results.page import doubts, entries, problem_list, ways_in
from playa_lib.activities.search_charts import tabs
from playa_lib.errors import one_of
from playa_lib.scenes import charts
from playa_lib.scenes.nodes import Content, button, element, row
from playa_lib.scenes.scene import Page, Timer
from playa_lib.search.design import Design, design_of
from playa_lib.search.packed_trials import can_be_kept
from playa_lib.search.pool import ClassPool, load_pool
from playa_lib.search.pool_files import MAX_BYTES
from playa_lib.search.results import MAX_CHARACTERS, excerpt
from playa_lib.search.samples import simulated_trials
from playa_lib.search.typed import without_pupil
from playa_lib.widgets.bridge import Press, Upload
from playa_lib.widgets.panel import Panel, Settings
from playa_lib.widgets.settings import Reading, Setting
from playa_lib.words import phrase

_FILES_A_STEP = 25
_TABS = {
    "slopes": phrase("Slopes"),
    "times": phrase("Times"),
    "errors": phrase("Mistakes"),
    "entries": phrase("Entries and files"),
}


class ClassResults(Panel):
    """Takes typed numbers, result lines and files into `pool`. `variant` is "reef" or "waste".

    `tasks` are those for which a typed row has a number.
    """

    _title = "Class results"
    _task_settings = ("tasks",)
    variant = Setting[str]()
    tasks = Setting[tuple[str, ...]]()

    @Reading
    def pool(self) -> ClassPool:
        return self._pool

    def _in_force(self, name: str) -> Any:
        return getattr(self._design, name)

    def _begin(self, settings: Settings) -> None:
        self._design = design_of(settings.get("variant"), tasks=settings.get("tasks"))
        self._pool = ClassPool(self._design.variant)
        self._way, self._typed, self._tab = "type", "", "slopes"
        self._with_target, self._shows_sample = True, False
        self._pastes = self._entries_page = self._files_chosen = 0
        self._problems: list[str] = []
        self._repeated: frozenset[str] = frozenset()
        self._unread: list[Upload] = []
        self._before: tuple[ClassPool, str] | None = None

    def _remember(self) -> dict[str, str]:
        return {"way": self._way, "pool": self._pool.save(), "typed": self._typed}

    def _has_work(self) -> bool:
        return bool(self._pool.pupils or self._typed.strip())

    def _recall(self, state: Any) -> None:
        pool = load_pool(state["pool"])
        one_of("variant", pool.variant, (self._pool.variant,))
        self._pool, self._typed = pool, str(state["typed"])
        self._do_way(Press(), one_of("way", state["way"], ("type", "paste", "upload")))

    def _page(self) -> Page:
        say, pool = self._say, self._pool
        count = say.plural("{n} pupil so far.", "{n} pupils so far.", pool.pupils)
        if self._unread:
            done, text = self._files_chosen - len(self._unread), say("Reading the files…")
            progress = element("progress", value=done, max=self._files_chosen, aria_label=text)
            return Page(status=text, body=(progress,), timers=(Timer(str(done), 0, ("read",)),))
        charted = pool if pool.pupils or not self._shows_sample else _sample(self._design)
        if self._problems:
            count = say("{count} Some input was left out: see the list.", count=count)
        if pool.pupils or self._problems:
            status = " ".join([count, *self._cautions()])
        elif self._shows_sample:
            status = say("Simulated data. Real results will take its place.")
        else:
            status = say("Type, paste or upload the class's results.")
        undo = button(say("Undo"), ("undo",), icon="icons/back") if self._before else None
        tools = row(*self._tools(), undo).having(data_key="tools")
        inlet = (
            ways_in(self._design.tasks, self._way, self._typed, self._pastes, say),
            problem_list(self._problems, say),
            doubts(pool, say),
        )
        label = None if charted is pool else charts.simulated(say)
        views: dict[str, list[Content]] = {
            "slopes": [
                *figures.slopes(charted, self._with_target, say, is_brief=self._visit.is_stepped)
            ],
            "times": [*figures.times(charted, say)],
            "errors": [*figures.errors(charted, say)],
            "entries": [entries(pool, self._entries_page, say), tools] if pool.pupils else [],
        }
        if not charted.pupils:
            views = {name: [] for name in views} | {"slopes": [charts.no_data("", say), tools]}
        if not self._visit.is_stepped:
            body = (*inlet, label, *(each for view in views.values() for each in view))
            return Page(status=status, body=body)
        # In a step there is room for one view, and the slopes grow beside what is typed.
        chart, *notes = views["slopes"]
        views["slopes"] = [element("div", *inlet, *notes, look="stack", data_scrolls=True), chart]
        options = [(name, say(_TABS[name]), None) for name, view in views.items() if view]
        tab = self._tab if views[self._tab] else "slopes"
        view = element("div", *views[tab], look=f"class-view compact {tab}", data_key=tab)
        chooser = (
            tabs(say("Which chart?"), options, tab, is_stepped=True) if charted.pupils else None
        )
        top = row(chooser, label, look="class-tabs")
        return Page(status=status, body=(top, view), is_done=bool(pool.pupils))

    def _tools(self) -> Iterator[Content]:
        say, trials = self._say, self._pool.trials
        if self._pool.pupils:
            yield button(say("Download the class's table"), ("download",), icon="icons/download")
        if trials:
            text = say("Download the trials ({pupils})", pupils=figures.pupils(len(trials), say))
            yield button(text, ("download_trials",), icon="icons/download")
        if self._pool.pupils:
            yield button(say("Remove all"), ("clear",), icon="icons/broom")
        if not can_be_kept(trials):
            text = say(
                "So many trials cannot be kept in this browser. Download them before you leave."
            )
            yield element("p", text, look="warning")

    def _cautions(self) -> Iterator[str]:
        say, pool = self._say, self._pool
        if self._repeated:
            yield say("Here already, and counted once: {n}.", n=len(self._repeated))
        if doubles := pool.doubles:
            yield say("Perhaps counted twice: {n}.", n=len(doubles))
        if pool.guessers:
            yield say("Perhaps guessing: {n}.", n=len(pool.guessers))

    def _take(self, pool: ClassPool) -> None:
        self._pool, self._repeated = pool, pool.repeated
        self._problems = [problem.message(self._say) for problem in pool.problems]

    def _mark(self) -> None:
        """Keep the present entries for Undo."""
        self._before, self._shows_sample = (self._pool, self._typed), False

    def _do_way(self, _press: Press, way: str) -> None:
        self._way, self._problems, self._repeated = way, [], frozenset()
        if way == "type":
            self._take(self._pool.with_typed(self._typed, self._design.tasks))

    def _do_type(self, press: Press) -> None:
        self._mark()
        self._take(self._pool.with_typed(press.value, self._design.tasks))
        if len(press.value) <= MAX_CHARACTERS:
            self._typed = press.value

    def _do_paste(self, press: Press) -> None:
        self._mark()
        self._pastes += 1
        self._take(self._pool.add_lines(press.value))

    def _do_done(self, _press: Press) -> None:
        """Leaving the field for this button has already sent its text."""

    def _do_upload(self, press: Press) -> None:
        if any(file.data is None for file in press.files):
            text = self._say(
                "That is too much at once. The limit is {n} MB: choose fewer or smaller files.",
                n=MAX_BYTES // 10**6,
            )
            self._problems = [text]
            return
        self._mark()
        self._problems, self._unread, self._files_chosen = [], list(press.files), len(press.files)
        self._repeated = frozenset()
        self._do_read(press)

    def _do_read(self, _press: Press) -> None:
        files, self._unread = self._unread[:_FILES_A_STEP], self._unread[_FILES_A_STEP:]
        for file in files:
            self._pool = self._pool.add_file(file.data or b"")
            self._repeated |= self._pool.repeated
            self._problems += (
                f"{excerpt(file.name)}: {each.message(self._say)}" for each in self._pool.problems
            )

    def _do_remove(self, press: Press, pupil: str) -> None:
        self._mark()
        self._pool, self._typed = self._pool.without(pupil), without_pupil(self._typed, pupil)
        self._do_way(press, self._way)

    def _do_overrule(self, _press: Press, *pupils: str) -> None:
        self._mark()
        self._pool = self._pool.overruled(*pupils)

    def _do_clear(self, _press: Press) -> None:
        self._put_aside()
        self._mark()
        self._typed = ""
        self._take(ClassPool(self._pool.variant))

    def _do_undo(self, press: Press) -> None:
        if self._before:
            (self._pool, self._typed), self._before = self._before, None
            self._do_way(press, self._way)

    def _do_download(self, _press: Press) -> None:
        self._download("class-slopes.csv", self._pool.table())

    def _do_download_trials(self, _press: Press) -> None:
        self._download("class-trials.csv", self._pool.trials_table())

    def _do_tab(self, _press: Press, tab: str, _way: str = "") -> None:
        self._tab = tab

    def _do_page(self, _press: Press, page: int) -> None:
        self._entries_page = page

    def _do_trials(self, _press: Press, with_target: bool) -> None:
        self._with_target = with_target

    def _do_sample(self, _press: Press, shown: bool = True) -> None:
        self._shows_sample = shown


@cache
def _sample(design: Design) -> ClassPool:
    return ClassPool(design.variant).add_trials(simulated_trials(pupils=28, design=design))
