"""What every widget shares: a press comes in, the state changes, and the page is shown again."""

import traceback
from collections.abc import Callable, Mapping
from dataclasses import asdict
from typing import Any, ClassVar

import traitlets

from playa_lib.scenes.nodes import Action, Node, button, element
from playa_lib.scenes.scene import Page
from playa_lib.scenes.sheets import put_aside, status_line
from playa_lib.widgets import led, still
from playa_lib.widgets.bridge import Press
from playa_lib.widgets.channel import Channel, Manner
from playa_lib.widgets.keeping.keeper import Keeper, Owner
from playa_lib.widgets.links import Visit
from playa_lib.widgets.settings import announce
from playa_lib.widgets.shell import Settings, Shell
from playa_lib.words import Words

__all__ = ["Panel", "Settings"]

# While a press is handled, the panels that must be shown again: the pressed one, then its charts.
_stale: list["Panel"] = []


class Panel(Shell):
    """A subclass gives `_begin` and `_page`, and a `_do_<name>(press, *arguments)` for each action.

    With `_remember` and `_recall`, its work is kept in the browser.
    """

    # The settings of a link that make another task of it, with work of its own.
    _task_settings: ClassVar[tuple[str, ...]] = ()

    def _start(self) -> None:
        self._visit, self._channel, self._fault = Visit(), Channel(self), ""
        self._on_close.callback(self._channel.close)
        self._keeper = Keeper(
            Owner(
                given=frozenset(self._given),
                task=frozenset(self._task_settings) - set(self._given),
                begin=self._begin_under,
                work=self._work,
                resume=self._resume,
                has_work=self._has_work,
                is_under_way=self._is_under_way,
            )
        )
        self._start_afresh()
        self.observe(self._refresh, "language")

    def _begin(self, settings: Settings) -> None:
        """Start with nothing done. Raises ValueError for a bad setting."""

    def _page(self) -> Page:
        raise NotImplementedError

    def _remember(self) -> object:
        """The work so far as JSON data, with no secret in it. What changes most goes last."""
        return None

    def _recall(self, state: Any) -> None:
        """Go on from `_remember`. It may fail in any way on damaged data."""

    def _has_work(self) -> bool:
        """Whether anything would be missed."""
        return not self._keeper.is_blank(self._remember())

    def _is_under_way(self) -> bool:
        """Until then, work that was just put aside is offered back in plain sight."""
        return self._has_work()

    def _report(self) -> str:
        """What the teacher's page is told of the work: an entry made by `playa_lib.room`."""
        return ""

    def _time_is_up(self) -> None:
        """The teacher has ended everyone's game."""

    def _viewed(self, message: Mapping[str, Any]) -> None:
        """A view has opened or changed its size."""

    def _still(self) -> still.Picture:
        return still.of_tree(self._tree(self._page()))

    @property
    def _say(self) -> Words:
        return Words(self.language)

    @property
    def _ruling_language(self) -> str:
        """If there is one, it outranks a link and kept work."""
        return self._assigned_language or (
            "" if "language" in self._given else self._visit.language
        )

    def _in_force(self, name: str) -> Any:
        return self._given.get(name, self._visit.settings.get(name))

    def _settings_to_pass_on(self) -> Settings:
        """For a link from this page to another."""
        is_unsaid = self.language == "en" and "language" not in self._visit.settings
        language = None if is_unsaid else self.language
        return {**self._visit.settings, "language": language, "aloud": self._manner.aloud}

    def _put_aside(self) -> None:
        """A handler that throws work away calls this first. One press then brings it back."""
        self._keeper.put_aside()

    def _download(self, name: str, data: bytes) -> None:
        self._channel.download(name, data)

    def _follow(
        self,
        widget: traitlets.HasTraits,
        *traits: str,
        then: Callable[[traitlets.Bunch], None] | None = None,
    ) -> None:
        """Be shown again, or do `then`, each time that one of the widget's traits changes."""
        handler = then or self._refresh
        widget.observe(handler, list(traits))
        self._on_close.callback(widget.unobserve, handler, list(traits))

    def _changed_by_python(self) -> None:
        self._keeper.is_touched = True
        self._channel.void_presses()
        self._refresh()

    def _refresh(self, _change: object = None) -> None:
        """Show the present state. Fit to pass to another widget's `observe`."""
        if not _stale:
            announce(self)
            self._show()
        elif self not in _stale:
            _stale.append(self)

    def _do_language(self, press: Press) -> None:
        self.set_trait("language", press.value)

    def _do_aloud(self, _press: Press) -> None:
        self._manner.aloud = not self._manner.aloud

    def _do_afresh(self, _press: Press) -> None:
        self._put_aside()
        self._start_afresh()
        self._keeper.is_touched = True

    def _do_bring_back(self, _press: Press) -> None:
        self._keeper.bring_back()

    def _begin_under(self, link: Settings) -> None:
        self._visit.settings = link
        self._start_afresh()

    def _start_afresh(self) -> None:
        settings = {**self._visit.settings, **self._given}
        self.set_trait("language", self._ruling_language or settings.get("language", "en"))
        self._manner = Manner(aloud=settings.get("aloud", False))
        self._begin(settings)
        self._keeper.note_blank(self._remember())

    def _work(self) -> dict[str, Any]:
        return {"language": self.language, **asdict(self._manner), "state": self._remember()}

    def _resume(self, work: Mapping[str, Any]) -> None:
        if "language" in work and not self._ruling_language:
            self.set_trait("language", work["language"])
        self._manner = Manner(
            **{name: bool(work.get(name, was)) for name, was in asdict(self._manner).items()}
        )
        self._recall(work["state"])
        self._page()  # Some damage shows only now.

    def _receive(self, _widget: object, message: dict[str, Any], buffers: list[Any]) -> None:
        if message.get("type") == "rest":
            self._stills.update()
            return
        _stale.append(self)
        self._channel.attach(answers=message.get("id"))
        try:
            self._handle(message, buffers)
            for panel in _stale:  # which grows, as observers hear
                announce(panel)
        except Exception:
            self._note_fault()
        finally:
            panels = _stale.copy()
            _stale.clear()
            for panel in panels:
                panel._show()

    def _handle(self, message: dict[str, Any], buffers: list[Any]) -> None:
        match message["type"]:
            case "hello":
                self._greet(message)
            case "resize":
                self._viewed(message)
            case "manner":
                self._follow_page(message)
                self._manner.aloud = bool(message["aloud"])
            case "orders":
                self._obey(message)
            case "hand in":
                self._channel.attach(handed_in=led.handed_in(message, self._say))
            case "catch up":
                self._catch_up(message)
            case "press" if accepted := self._channel.accept(message, buffers):
                (name, *arguments), press = accepted
                self._fault, self._keeper.is_touched = "", True
                getattr(self, f"_do_{name}")(press, *arguments)

    def _greet(self, message: dict[str, Any]) -> None:
        is_first = not self._channel.is_open
        self._visit.address = str(message.get("address", ""))[:2000]
        self._visit.in_lab = str(message.get("in_lab", ""))[:2000]
        self._visit.is_stepped = bool(message.get("stepped"))
        self._follow_page(message)
        self._channel.start_over()
        if is_first:
            # Running a cell again starts afresh, unless a restart or a reload took its widget.
            is_run_again = not self._slot.is_first_in_kernel and message.get("again")
            self._keeper.open(message, go_on=not is_run_again)
        else:
            self._catch_up(message)
        self._obey(message)
        self._viewed(message)

    def _follow_page(self, message: Mapping[str, Any]) -> None:
        self._visit.language = str(message.get("language", ""))
        if self._visit.language and self._ruling_language == self._visit.language:
            self.set_trait("language", self._visit.language)

    def _obey(self, orders: Mapping[str, Any]) -> None:
        visit, finish = self._visit, str(orders.get("finish", ""))
        visit.withheld = str(orders.get("withheld", ""))
        if finish not in ("", visit.finished):
            visit.finished = finish
            self._time_is_up()

    def _catch_up(self, message: dict[str, Any]) -> None:
        if self._keeper.catch_up(message):
            self._channel.void_presses()
            self._channel.start_over()
            self._channel.attach(caught_up=True)

    def _note_fault(self) -> None:
        self._fault = traceback.format_exc(limit=-3)
        self.log.error(self._fault)

    def _status(self, page: Page) -> str:
        sorry = self._say("Sorry, something went wrong. You can go on.")
        return f"{sorry} {page.status}" if self._fault else page.status

    def _show(self) -> None:
        self._stills.note_change()
        if not self._channel.is_open:
            return
        self._channel.attach(**self._keeper.take_notices(self._say))
        try:
            self._present(self._page())
        except Exception:
            self._note_fault()
            self._channel.start_over()
            again = button(self._say("Begin again"), ("afresh",), icon="icons/again", look="main")
            self._present(Page(status="", body=(again,)))

    def _tree(self, page: Page) -> Node:
        keeper = self._keeper
        earlier = put_aside(self._say, is_new=keeper.is_offering) if keeper.has_earlier else None
        return element("div", *page.body, earlier, status_line(self._status(page)), look="panel")

    def _present(self, page: Page) -> None:
        self._send_frame(page, self._tree(page))

    def _send_frame(self, page: Page, tree: Node, *also_offered: Action, **more: object) -> None:
        self._channel.send(
            page,
            tree.having(
                lang=self.language, data_done=page.is_done, data_playa_fault=self._fault or None
            ),
            say=self._say,
            manner=self._manner,
            # An untouched widget's save is sent but not kept, so that its first move is small too.
            save=self._keeper.save(),
            also_offered=also_offered,
            more={
                "keep": self._keeper.is_worth_keeping,
                "still": self._stills.is_shown,
                "report": self._report(),
                **more,
            },
        )
