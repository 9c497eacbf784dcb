"""A chart that follows one pupil's experiment."""

import re
from dataclasses import replace
from typing import Any

from playa_lib.activities import search_charts
from playa_lib.activities.experiment.widget import SearchExperiment
from playa_lib.activities.search_results import by_eye, own_lines
from playa_lib.activities.search_results.by_eye import Drawn
from playa_lib.errors import one_of, true_or_false, whole_number
from playa_lib.scenes.nodes import element, picture, row
from playa_lib.scenes.scene import Page
from playa_lib.search.analysis import Slope
from playa_lib.search.design import TASKS, Design, design_of
from playa_lib.search.guessing import score_of
from playa_lib.search.samples import sample_pupil
from playa_lib.search.trials import Trials
from playa_lib.widgets.bridge import Press
from playa_lib.widgets.live_chart import LiveChart
from playa_lib.widgets.panel import Settings
from playa_lib.widgets.settings import Setting

_PARTS = (None, "draw", "means", "lines", "hand in")


class SearchResults(LiveChart):
    """The pupil's points, lines and slopes in `experiment`, beside the adults'.

    `part` fits one screen: "draw" (a line by eye), "means", "lines" or "hand in".
    """

    part = Setting[str | None]()

    def __init__(self, experiment: SearchExperiment | None = None, **keywords: Any) -> None:
        if not isinstance(experiment, SearchExperiment | None):
            raise ValueError(f"experiment must be a SearchExperiment, not {experiment!r:.60}.")
        self._experiment = experiment
        super().__init__(**keywords)
        if experiment:
            self._follow(experiment, "trials")

    @property
    def experiment(self) -> SearchExperiment | None:
        return self._experiment

    @property
    def _design(self) -> Design:
        return self._experiment.design if self._experiment else design_of()

    def _begin(self, settings: Settings) -> None:
        self._part = one_of("part", settings.get("part"), _PARTS)
        self._with_target, self._task = True, ""
        # By pupil and task: the experiment may have gone on to a new pupil, or back to the last.
        self._drawn: dict[str, Drawn] = {}

    def _remember(self) -> object:
        return (
            {"format": 1, "task": self._task, "lines": self._drawn}
            if self._part == "draw"
            else None
        )

    def _recall(self, state: Any) -> None:
        one_of("format", state["format"], (1,))
        self._task = one_of("task", state["task"], ("", *TASKS))
        for name, (*ends, is_compared) in state["lines"].items():
            left, right = (whole_number("A line's end", ms, -(10**6), 10**6) for ms in ends)
            self._drawn[name] = Drawn(left, right, true_or_false("Compared", is_compared))

    def _data(self) -> Trials | None:
        trials = self._experiment.trials if self._experiment else Trials()
        return trials if any(not trial.practice for trial in trials) else None

    def _sample(self) -> Trials:
        return sample_pupil(self._design)

    def _shown(self) -> Page:
        page = super()._shown()
        if self._part == "draw" and self._data() and self._rows():
            return replace(page, is_done=self._line()[1].is_compared)
        return page

    def _chart(self, data: Trials) -> Page:
        page = self._part_of(data)
        if data[0].input == "simulated" and not self._shows_sample:
            label = self._say("Simulated data: the computer made up these results.")
            return replace(
                page,
                status=page.status if self._part else label,
                body=(element("b", label, look="warning"), *page.body),
            )
        return page

    def _part_of(self, data: Trials) -> Page:
        say, score = self._say, score_of(data)
        if self._part in (None, "lines"):
            return own_lines.own_results(data, self._with_target, say, is_brief=bool(self._part))
        if score.is_near_chance:
            return Page(status=search_charts.near_chance(score, say))
        if self._part == "hand in":
            body = search_charts.to_hand_in(data, self._design.tasks, say)
            return Page(status=say("Thank you! Hand in your numbers."), body=tuple(body))
        if not self._rows():
            return Page(
                status=say("There are too few right answers yet. Go on with the experiment.")
            )
        return self._means() if self._part == "means" else self._by_eye()

    def _means(self) -> Page:
        say, sizes = self._say, self._design.set_sizes
        head = (
            element("th", str(each), scope="col")
            for each in (say("Pictures on the screen"), *sizes)
        )
        body = (
            element(
                "tr",
                element(
                    "th", row(picture(TASKS[r.task].target), say(TASKS[r.task].title)), scope="row"
                ),
                *(element("td", say.number(r.means[n]) if n in r.means else "?") for n in sizes),
            )
            for r in self._rows()
        )
        table = element("table", element("tr", *head), *body, look="means-table")
        status = say("Your mean times in ms, for right answers with the target there.")
        return Page(status=status, body=(element("div", table, data_scrolls=True),))

    def _by_eye(self) -> Page:
        say, rows, (slope, drawn) = self._say, self._rows(), self._line()
        across, up = by_eye.axes(rows)
        tasks = [(r.task, say(TASKS[r.task].title), TASKS[r.task].target) for r in rows]
        return Page(
            status=by_eye.prompt(slope, drawn, across, say),
            body=(
                search_charts.tabs(
                    say("Which task?"), tasks, slope.task, is_stepped=self._visit.is_stepped
                ),
                by_eye.workbench(slope, drawn, across, up, say),
            ),
        )

    def _rows(self) -> list[Slope]:
        """The hardest task first, since a steep line shows best what a rise is."""
        rows = own_lines.own_rows(self._data() or self._sample(), True)
        return [each for each in reversed(rows) if own_lines.has_line(each)]

    def _line(self) -> tuple[Slope, Drawn]:
        rows = self._rows()
        slope = next((each for each in rows if each.task == self._task), rows[0])
        return slope, self._drawn.get(
            self._name(slope.task), by_eye.untouched(by_eye.axes(rows)[1])
        )

    def _name(self, task: str) -> str:
        return f"{(self._data() or self._sample())[0].participant} {task}"

    def _waiting(self) -> str:
        return self._say("Do the experiment. Your lines appear here once the practice is over.")

    def _do_trials(self, _press: Press, with_target: bool) -> None:
        self._with_target = with_target

    def _do_tab(self, _press: Press, task: str, _way: str = "") -> None:
        self._task = task

    def _do_drag(self, press: Press, task: str, side: int) -> None:
        if re.fullmatch("-?[0-9]{1,6}", press.value):
            self._drawn[self._name(task)] = self._line()[1].moved(side, int(press.value))

    def _do_compare(self, _press: Press, task: str) -> None:
        self._drawn[self._name(task)] = self._line()[1]._replace(is_compared=True)
