"""The visual-search experiment as a widget."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import traitlets

from playa_lib.activities.experiment import sheets
from playa_lib.activities.experiment.scene import (
    SETTLE_MS,
    empty_scene,
    feedback_scene,
    trial_scene,
)
from playa_lib.activities.search_charts import near_chance
from playa_lib.errors import one_of, true_or_false
from playa_lib.room.tablets import RESULT_LINE
from playa_lib.scenes.nodes import Node, button
from playa_lib.scenes.scene import Scene, Screen
from playa_lib.scenes.sheets import Step, finish_tile
from playa_lib.search.design import TASKS, Design, design_of
from playa_lib.search.files import write_trials
from playa_lib.search.guessing import score_of
from playa_lib.search.lines import result_line
from playa_lib.search.results import results_of
from playa_lib.search.samples import sample_pupil
from playa_lib.search.session import INPUTS, Session, load_session, new_session
from playa_lib.search.trials import LONGEST_MS, Trials
from playa_lib.widgets.board import Board
from playa_lib.widgets.bridge import Press
from playa_lib.widgets.panel import Settings
from playa_lib.widgets.settings import Reading, Setting

_STAGES = ("set up", "waiting", "trial", "feedback", "finished", "restart", "sample")


class SearchExperiment(Board):
    """Time a pupil's searches. `trials` holds those done so far, and can be observed.

    `variant` is "reef" or "waste", and `form` is "full" or "short". For a design of your own, give
    `set_sizes=(4, 8, 16)`, `trials=12` for each task, or `tasks=("colour", "conjunction")`.
    `show_slopes=False` keeps the slopes off the ending.
    """

    _title = "Search experiment"
    _task_settings = ("mode", "seed", "set_sizes", "trials", "tasks")
    _outside_identity = ("show_slopes",)
    _told = ""
    trials = traitlets.Instance(Trials, args=(), read_only=True)
    variant = Setting[str]()
    form = Setting[str]()
    seed = Setting[int | None]()
    set_sizes = Setting[tuple[int, ...]]()
    tasks = Setting[tuple[str, ...]]()
    show_slopes = Setting[bool]()

    def __init__(self, *, trials: int | None = None, **keywords: Any) -> None:
        super().__init__(trials=trials, **keywords)

    def __repr__(self) -> str:
        return super().__repr__().replace(repr(self.trials), str(self.design.trials))

    @Reading
    def design(self) -> Design:
        return self._session.design

    @Reading
    def minutes(self) -> int:
        """About how long one pupil will take."""
        return self._session.design.minutes

    def _in_force(self, name: str) -> Any:
        own = {"seed": self._seed, "form": self._session.form, "show_slopes": self._shows_slopes}
        return own[name] if name in own else getattr(self._session.design, name)

    def _begin(self, settings: Settings) -> None:
        self._seed = settings.get("seed")
        self._shows_slopes = true_or_false("show_slopes", settings.get("show_slopes", True))
        self._asked: dict[str, Any] = {
            name: settings.get(name) for name in ("variant", "set_sizes", "trials", "tasks")
        }
        self._do_form(
            Press(), settings.get("form", "short" if settings.get("mode") == "short" else "full")
        )

    def _move(self, stage: str, session: Session) -> None:
        if session.current is None and stage in ("waiting", "trial"):
            stage = "finished"
        self._stage, self._session = stage, session
        trials = sample_pupil(session.design) if stage == "sample" else session.trials
        self.set_trait("trials", Trials(trials))

    def _report(self) -> str:
        """Worked out only at a rest, so that no trial waits for it."""
        if self._stage not in ("trial", "feedback"):
            own = self._session.trials
            self._told = RESULT_LINE + result_line(own) if results_of(own).results else ""
        return self._told

    def _time_is_up(self) -> None:
        self._do_pause(Press())
        if self._stage in ("waiting", "feedback"):
            self._do_stage(Press(), "finished")

    def _remember(self) -> dict[str, str]:
        return {"stage": self._stage, "session": self._session.save()}

    def _recall(self, state: Any) -> None:
        session = load_session(state["session"], seed=self._seed)
        one_of("variant", session.variant, (self._session.variant,))
        stage = one_of("stage", state["stage"], _STAGES)
        # The save does not hold the display that the feedback was about.
        self._move("waiting" if stage == "feedback" else stage, session)

    def _viewed(self, message: Mapping[str, Any]) -> None:
        before = self._screen, self._density
        super()._viewed(message)
        if message["type"] == "hello" or before != (self._screen, self._density):
            self._do_pause(Press())

    def _scene(self, screen: Screen) -> Scene:
        session, say, trial = self._session, self._say, self._session.current
        if self._stage == "feedback":
            return feedback_scene(session, screen, say)
        if self._stage == "trial" and trial:
            return trial_scene(session, trial, screen, say)
        scene = replace(empty_scene(session, screen, say), prompt="icons/magnifier")
        # Beside Next step, "Go on" could mean either.
        onwards = say("Carry on searching") if self._visit.is_stepped else say("Go on")
        ending = partial(
            sheets.ending, session, self.trials, onwards, say, show_slopes=self._shows_slopes
        )
        if self._stage == "waiting" and trial:
            status, sheet = sheets.waiting(session, trial, onwards, say)
            scene = replace(scene, prompt=TASKS[trial.task].target, pause_ms=SETTLE_MS)
        elif self._stage == "set up":
            status = say("How fast can you search? Press Start.")
            is_designed = bool(self._asked["set_sizes"] or self._asked["trials"])
            sheet = sheets.set_up(session, say, is_designed=is_designed)
        elif self._stage == "restart":
            status, sheet = say("Clear these trials?"), sheets.restart(say)
        elif self._stage == "sample":
            status = say("These results are simulated. Nobody was timed.")
            scene, sheet = replace(scene, is_done=True), ending(simulated=True)
        elif (score := score_of(self.trials)).is_near_chance:
            status = say("Thank you for trying. Many answers were not right, so have another go.")
            sheet = sheets.second_try(session, self.trials, onwards, say)
            scene = replace(scene, spoken=f"{status} {near_chance(score, say)}")
        else:
            status = say("There are no slopes to hand in yet.")
            sheet = ending(simulated=False)
            if results_of(self.trials).results:
                status = (
                    say("Thank you! Hand in your numbers.")
                    if self._shows_slopes
                    else say("Thank you! Your times are ready.")
                )
                scene = replace(scene, prompt="icons/trophy", sound="win", is_done=not trial)
        return replace(
            scene, status=status, sheet=sheet, moment=(self._stage, len(session.answers))
        )

    def _help(self) -> Iterable[Step]:
        return sheets.help_steps(self._session, self._say)

    def _menu(self) -> Iterable[Node]:
        say = self._say
        if self._stage in ("waiting", "feedback"):
            yield finish_tile(say, ("stage", "finished"))
        if self._stage in ("waiting", "feedback", "finished"):
            yield button(say("New pupil"), ("stage", "restart"), icon="icons/again", look="tile")

    def _do_open(self, press: Press, sheet: str) -> None:
        self._do_pause(press)
        super()._do_open(press, sheet)

    def _do_form(self, _press: Press, form: str) -> None:
        design = design_of(form=form, **self._asked)
        self._move("set up", new_session(design=design, form=form, seed=self._seed))

    def _do_stage(self, _press: Press, stage: str) -> None:
        self._sheet = ""
        self._move(stage, self._session)

    def _do_go(self, _press: Press, _number: int) -> None:
        must_wait = self._stage == "feedback" and self._session.pause
        self._move("waiting" if must_wait else "trial", self._session)

    def _do_answer(self, press: Press, number: int, present: bool) -> None:
        if press.interrupted or press.ms > LONGEST_MS or press.by not in INPUTS:
            self._do_pause(press)
            return
        session = self._session.answer(present, press.ms, input=press.by)
        if session.plan[number].practice:
            self._move("feedback", session)
        else:
            self._move("waiting" if session.pause else "trial", session)

    def _do_pause(self, _press: Press) -> None:
        if self._stage == "trial":
            self._move("waiting", self._session.interrupt())

    def _do_download(self, _press: Press) -> None:
        label = "simulated" if self._stage == "sample" else self._session.participant
        self._download(f"search-{label}.csv", write_trials(self.trials))
