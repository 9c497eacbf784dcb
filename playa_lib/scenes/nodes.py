"""The text and controls on a page, as a tree. A string in the tree is always shown as text."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from playa_lib.scenes.marks import Box, Cutout

# A handler's name, then its arguments, which must be plain JSON values.
Action = tuple[Any, ...]
Picture = str | Cutout
_COMPACT = json.JSONEncoder(separators=(",", ":"))


@dataclass(frozen=True)
class Node:
    tag: str
    attributes: Mapping[str, Any]
    children: tuple["Node | str", ...] = ()

    def having(self, **attributes: object) -> "Node":
        return Node(self.tag, {**self.attributes, **_named(attributes)}, self.children)

    def at(self, box: Box) -> "Node":
        """Placed on a board, in the scene's units."""
        return self.having(at=[round(side, 1) for side in box])

    def usable(self) -> Iterator["Node"]:
        """This node and those inside it, leaving out whatever is disabled."""
        if "disabled" not in self.attributes:
            yield self
            for child in self.children:
                if isinstance(child, Node):
                    yield from child.usable()

    @property
    def text(self) -> str:
        return " ".join(
            words
            for child in self.children
            if (words := child if isinstance(child, str) else child.text)
        )


Content = Node | str | None


def element(tag: str, *children: Content, **attributes: object) -> Node:
    """`look` is the CSS class, `action` what a press does, and `aria_label` is `aria-label`.

    A child that is None or empty is left out, and so is an attribute that is None or False,
    except `pressed`, which makes a toggle.
    """
    return Node(tag, _named(attributes), tuple(child for child in children if child))


def action_text(action: Action) -> str:
    return _COMPACT.encode(action)


def picture(source: Picture, name: str = "", *, look: str | None = None) -> Node:
    return element("img", picture=source, alt=name, look=look)


def button(
    text: str,
    action: Action,
    *,
    icon: Picture | None = None,
    look: str | None = None,
    pressed: bool | None = None,
    **attributes: object,
) -> Node:
    """Looks: "main" for the next step, "tile" for a large picture above its text."""
    return element(
        "button",
        picture(icon) if icon else None,
        element("span", text) if text else None,
        action=action,
        look=look,
        pressed=pressed,
        **attributes,
    )


def row(*children: Content, look: str = "") -> Node:
    return element("div", *children, look=f"row {look}".strip())


def large_pictures(sources: Iterable[Picture], look: str = "large") -> Node:
    return row(*(picture(each, look=look) for each in sources), look="centred")


def choice(
    question: str,
    action: Action,
    options: Iterable[tuple[object, str, Picture | None]],
    chosen: object,
    *,
    look: str | None = None,
) -> Node:
    """A button for each (value, text, picture). The value ends the action."""
    buttons = (
        button(text, (*action, value), icon=icon, pressed=value == chosen, look=look)
        for value, text, icon in options
    )
    return element("fieldset", element("legend", question), row(*buttons), data_arrows=True)


def drop_down(question: str, action: Action, options: Mapping[str, str], chosen: str) -> Node:
    """The handler gets the chosen key in `press.value`, and must check that it is one."""
    items = (element("option", text, value=value) for value, text in options.items())
    return _labelled(question, element("select", *items, action=action, value=chosen))


def text_field(question: str, action: Action, value: str, **attributes: object) -> Node:
    """Give `rows` for several lines. The handler gets the text in `press.value`."""
    tag = "textarea" if "rows" in attributes else "input"
    return _labelled(question, element(tag, action=action, value=value, **attributes))


def upload(text: str, action: Action, *, most_bytes: int, **attributes: object) -> Node:
    """The handler gets `press.files`. Past `most_bytes` in all, they come without their data."""
    field = element("input", type="file", action=action, data_limit=most_bytes, **attributes)
    return element("label", picture("icons/upload"), element("span", text), field, look="upload")


def _labelled(question: str, field: Node) -> Node:
    return element("label", element("span", question), field, look="field")


def _named(attributes: Mapping[str, Any]) -> dict[str, Any]:
    named = {}
    for name, value in attributes.items():
        if value is None or (value is False and name != "pressed"):
            continue
        if name == "pressed":
            named["aria-pressed"] = str(value).lower()
        elif name == "action":
            named["data-do"] = action_text(value)
        else:
            named["class" if name == "look" else name.replace("_", "-")] = (
                "" if value is True else value
            )
    return named
