"""A widget's still picture, for a notebook that is saved, exported or embedded with no kernel.

It is an output of its own, so it can be replaced without disturbing the widget. A live widget's
style sheet hides it.
"""

import os
import re
from collections.abc import Callable
from html import escape
from typing import Literal

from IPython.core.getipython import get_ipython
from IPython.display import DisplayHandle

from playa_lib.art import as_address
from playa_lib.scenes.nodes import Node
from playa_lib.scenes.scene import Scene, Screen, scene_as_svg
from playa_lib.widgets.assets import style_sheet
from playa_lib.widgets.wire import svg_of

Picture = tuple[Literal["image/svg+xml", "text/html"], str]

# Set where a notebook is only ever played, never saved.
_PLAYED_ONLY = ("VOILA_PREHEAT", "PLAYA_NO_STILLS")
_RULE = re.compile(r"(?m)^(\.playa\b(?!-)[^{}]*)(\{[^{}]*\})")
_CONTROLS = ("a", "button", "input", "select", "textarea")
_VOID = ("img", "input", "br")

_stale: set["Stills"] = set()


def of_scene(scene: Scene, screen: Screen) -> Picture:
    svg = scene_as_svg(scene, screen)
    return "image/svg+xml", svg.replace("<svg ", '<svg class="playa-still" ', 1)


def of_tree(tree: Node) -> Picture:
    shown = markup(tree)
    looks = {"playa", *" ".join(re.findall(r' class="([^"]*)"', shown)).split()}
    # Renamed, so that this copy of the rules cannot reach a live widget.
    rules = "".join(
        (selector + body).replace(".playa", ".playa-still")
        for selector, body in _RULE.findall(style_sheet())
        if any(looks >= set(re.findall(r"\.([\w-]+)", part)) for part in selector.split(","))
    )
    note = "<small>A still picture. Run the notebook to use it.</small>"
    return "text/html", f'<div class="playa-still"><style>{rules}</style>{shown}{note}</div>'


def markup(node: Node | str) -> str:
    if isinstance(node, str):
        return escape(node)
    named = {name: v for name, v in node.attributes.items() if not name.startswith("data-")}
    if "picture" in named:
        named["href" if node.tag == "image" else "src"] = as_address(svg_of(named.pop("picture")))
    if node.tag in _CONTROLS:
        named["inert"] = ""
        named.pop("href", None)
    attributes = "".join(f' {name}="{escape(str(value))}"' for name, value in named.items())
    inside = "".join(map(markup, node.children))
    return f"<{node.tag}{attributes}>" + ("" if node.tag in _VOID else f"{inside}</{node.tag}>")


class Stills:
    """The still pictures of one widget. They follow it when a cell ends, or its view is at rest."""

    def __init__(self, draw: Callable[[], Picture], title: str) -> None:
        self._draw, self._title = draw, title
        self._handle = DisplayHandle()  # type: ignore[no-untyped-call]
        self._shown: dict[str, str] = {}

    @property
    def is_shown(self) -> bool:
        return bool(self._shown)

    def bundle(self) -> dict[str, str]:
        kind, text = self._draw()
        return {kind: text, "text/plain": f"{self._title}. Run this cell to use it."}

    def html(self) -> str:
        kind, text = self._draw()
        if kind == "text/html":
            return text
        return f'<img alt="{escape(self._title)}" src="{escape(as_address(text))}" width="100%">'

    def show(self) -> None:
        if not any(name in os.environ for name in _PLAYED_ONLY):
            self._shown = self.bundle()
            self._handle.display(self._shown, raw=True)  # type: ignore[no-untyped-call]
            if shell := get_ipython():
                shell.events.register("post_run_cell", _update_all)

    def note_change(self) -> None:
        if self._shown:
            _stale.add(self)

    def update(self) -> None:
        if self in _stale:
            _stale.remove(self)
            before, self._shown = self._shown, self.bundle()
            if self._shown != before:
                self._handle.update(self._shown, raw=True)  # type: ignore[no-untyped-call]

    def forget(self) -> None:
        self._shown = {}
        _stale.discard(self)


def _update_all(_result: object) -> None:
    for stills in tuple(_stale):
        stills.update()
