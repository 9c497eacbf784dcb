"""The one anywidget. It shows a tree of nodes, takes all input, and owns the browser's clock."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar

import anywidget
import ipywidgets
import traitlets

from playa_lib.widgets.assets import plain_script, style_sheet, whole_script
from playa_lib.widgets.keeping import slots
from playa_lib.words import Words


class _Shared(ipywidgets.Widget):  # type: ignore[misc]
    """Our script and style sheet. One in a kernel serves every widget, and has no view."""

    _model_module = traitlets.Unicode("@jupyter-widgets/base").tag(sync=True)
    _model_module_version = traitlets.Unicode("2.0.0").tag(sync=True)
    script = traitlets.Unicode(whole_script()).tag(sync=True)
    style = traitlets.Unicode(style_sheet()).tag(sync=True)
    _only: ClassVar["_Shared | None"] = None
    _users: ClassVar[set[str]] = set()

    @classmethod
    def lend(cls, panel: str) -> str:
        if cls._only is None or cls._only.comm is None:
            cls._only = cls()
        cls._users.add(panel)
        return str(cls._only.model_id)

    @classmethod
    def take_back(cls, panel: str) -> None:
        cls._users.discard(panel)
        if cls._only and not cls._users:
            cls._only.close()


class Bridge(anywidget.AnyWidget):
    """Messages go by way of `panel`. anywidget drops its own for good if it was slow to load."""

    _esm = plain_script("../loader.js")
    shared = traitlets.Unicode().tag(sync=True)
    panel = traitlets.Unicode().tag(sync=True)
    slot = traitlets.Unicode().tag(sync=True)
    slot_by_order = traitlets.Unicode().tag(sync=True)
    binder = traitlets.Unicode().tag(sync=True)
    is_board = traitlets.Bool().tag(sync=True)
    # ipywidgets looks up each key of an embedded state.
    value = None

    def __init__(
        self, panel: ipywidgets.Box, slot: slots.Slot, still: Callable[[], str], *, is_board: bool
    ) -> None:
        self._still = still
        super().__init__(
            shared=_Shared.lend(panel.model_id),
            panel=panel.model_id,
            slot=slot.name,
            slot_by_order=slot.by_order,
            binder=slots.binder(),
            is_board=is_board,
        )

    def _get_embed_state(self, drop_defaults: bool = False) -> dict[str, Any]:
        """As ipywidgets' own HTML widget, which a page can show with no kernel."""
        return {
            "model_name": "HTMLModel",
            "model_module": "@jupyter-widgets/controls",
            "model_module_version": "2.0.0",
            "state": {"value": self._still(), "layout": f"IPY_MODEL_{self.layout.model_id}"},
        }

    def close(self) -> None:
        if self.comm is not None:
            super().close()
            self.layout.close()
            _Shared.take_back(self.panel)


@dataclass(frozen=True)
class Upload:
    name: str
    size: int
    data: bytes | None


@dataclass(frozen=True)
class Press:
    """`ms` counts from the start of the scene's clock; `by` is key, mouse, touch or timer."""

    ms: float = 0
    by: str = "mouse"
    value: str = ""
    files: tuple[Upload, ...] = ()
    # The page was hidden or reloaded since the clock started, so `ms` means little.
    interrupted: bool = False
    # The reef's fingers and buzzes (see claims.js): kind, finger, what it is on, and time.
    signals: tuple[tuple[str, int, Any, float], ...] = ()


def read_press(message: dict[str, Any], buffers: list[Any], offered: set[str]) -> Press:
    data = [bytes(buffer) for buffer in buffers]
    return Press(
        ms=max(0.0, float(message["ms"])),
        by=str(message["by"]),
        value=str(message.get("value", "")),
        interrupted=bool(message["interrupted"]),
        files=tuple(
            Upload(name, size, data[n] if data else None)
            for n, (name, size) in enumerate(message.get("files", ()))
        ),
        signals=tuple(
            (str(kind), int(finger), json.loads(action)[1], float(ms))
            for kind, finger, action, ms in message.get("signals", ())
            if action in offered
        ),
    )


def notices(say: Words) -> dict[str, str]:
    """What the browser may have to say when it cannot ask Python."""
    return {
        "waiting": say("Waiting for the computer that runs this page…"),
        "gone": say("This page has stopped. Your work is kept: reload it, or run its cell again."),
        "lost": say("This page has stopped, and this browser could not keep your work."),
        "newer": say("This work has gone on in another tab. Here is the newest."),
        "copied": say("Copied"),
        "not copied": say("The text is selected. Copy it yourself."),
        "reload": say("Reload"),
        "close": say("Close"),
        "download": say("Download the old save"),
        "mute": say("This device has no voice for this language, so it cannot read aloud."),
        "full": say("This browser cannot keep your work. It will be lost if the page is reloaded."),
    }
