"""The teacher's page: the choices, the link and QR code that carry them, and sheets to print."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import segno

from playa_lib.classroom.menu.page import Activity
from playa_lib.games.waste import rule_sets
from playa_lib.recycling import RuleSet
from playa_lib.recycling.draft import MAX_BYTES
from playa_lib.scenes.nodes import (
    Content,
    Node,
    button,
    drop_down,
    element,
    picture,
    row,
    text_field,
    upload,
)
from playa_lib.search.design import TASKS, design_of
from playa_lib.widgets.links import query_for, read_link
from playa_lib.words import LANGUAGES, Words

MOST_QR_BYTES = 2953  # the largest code that the standard allows
_DENSE_BYTES = 400
_QUIET_ZONE = 4
_SET_SIZES = ("4,16", "4,8,16", "3,9,18", "3,6,12,18")
_PAIRS = (("colour", "conjunction"), ("colour", "look-alike"), ("conjunction", "look-alike"))


@dataclass(frozen=True)
class Choices:
    """As the fields hold them. An empty one is left to the pupils. Rules "" are the teacher's."""

    page: str = "notebooks/start"
    rules: str = "boxed"
    mode: str = ""
    players: str = ""
    language: str = ""
    seed: str = ""
    aloud: str = ""
    paper: str = "a4"
    set_sizes: str = ""
    trials: str = ""
    tasks: str = ""

    @property
    def design(self) -> dict[str, Any]:
        """As a link's settings."""
        asked = {"set_sizes": self.set_sizes, "trials": self.trials, "tasks": self.tasks}
        return read_link(query_for(asked))


def options(
    activity: Activity, activities: Sequence[Activity], own: RuleSet, say: Words
) -> dict[str, Mapping[str, str]]:
    """What each list offers. A list that means nothing to the activity is left out."""
    free = {"": say("Not set")}
    lists: dict[str, Mapping[str, str]] = {
        "page": {each.page: say(each.title) for each in activities},
        "rules": rule_sets(own, say) if activity.has_bins else {},
        "mode": free | {mode: say(name) for mode, name in activity.modes.items()},
        "players": free | {str(n): str(n) for n in activity.players},
        "language": free | LANGUAGES,
        "aloud": {"": say("Off"), "on": say("On")},
        "paper": _papers(say),
    }
    if activity.has_design:
        lists["set_sizes"] = free | {each: each.replace(",", ", ") for each in _SET_SIZES}
        lists["trials"] = free | {str(n): str(n) for n in (12, 24, 48, 72, 96)}
        lists["tasks"] = free | {
            ",".join(pair): " + ".join(say(TASKS[task].title) for task in pair) for pair in _PAIRS
        }
    return {name: offered for name, offered in lists.items() if len(offered) > 1}


def _papers(say: Words) -> dict[str, str]:
    return {"a4": "A4", "letter": say("US Letter")}


def form(
    activity: Activity,
    lists: Mapping[str, Mapping[str, str]],
    chosen: Choices,
    say: Words,
    *more: Content,
) -> Node:
    def select(name: str, question: str) -> Content:
        if name not in lists:
            return None
        value = getattr(chosen, name)
        shown = value if value in lists[name] else ""
        return drop_down(question, ("choose", name), lists[name], shown).having(data_key=name)

    table = upload(say("Use your own table"), ("upload",), most_bytes=MAX_BYTES)
    seed = text_field(say("Seed"), ("seed",), chosen.seed, inputmode="numeric", maxlength=40)
    about_seed = say("With a seed, which is any whole number, every tablet gets the same deal.")
    return element(
        "div",
        element("h2", say("1. Choose")),
        select("page", say("Game or lesson")),
        element(
            "div",
            select("rules", say("Whose bins?")),
            table.having(data_key="table") if activity.has_bins else None,
            select("mode", say("Mode")),
            select("players", say("Players")),
            select("set_sizes", say("Set sizes")),
            select("trials", say("Trials in each task")),
            select("tasks", say("Tasks")),
            select("language", say("Pupils' language")),
            select("aloud", say("Read aloud")),
            seed.having(data_key="seed") if activity.has_seed else None,
            look="grid",
        ),
        _about_design(chosen, say) if activity.has_design else None,
        element("p", about_seed, look="note") if activity.has_seed else None,
        *more,
        look="stack",
    )


def _about_design(chosen: Choices, say: Words) -> Node:
    try:
        design = design_of(form="short" if chosen.mode == "short" else "full", **chosen.design)
    except ValueError:
        return element(
            "p",
            say("That many trials cannot be shared evenly among those set sizes."),
            look="warning",
        )
    return element("p", say("The experiment takes about {n} minutes.", n=design.minutes))


def sharing(
    link: str,
    own_link: str,
    warnings: Sequence[str],
    say: Words,
    door: Sequence[Content],
    *,
    is_shut: bool,
) -> Node:
    size = len(link.encode())
    notes = [*warnings]
    if size > MOST_QR_BYTES:
        notes.append(
            say("Your table is too large for a QR code. Send the link, or shorten the table.")
        )
    elif size > _DENSE_BYTES:
        notes.append(say("This code is very fine. Show it large, and bring the tablets close."))
    has_code = 0 < size <= MOST_QR_BYTES and not is_shut
    field = element("input", value=link, readonly=True, aria_label=say("Link for the class"))
    copy = element("button", picture("icons/link"), element("span", say("Copy")), data_local="copy")
    large = button(say("Show large"), ("large", True), icon="icons/full screen", look="main")
    try_it = element(
        "a", say("Try it"), href=own_link, target="_blank", rel="noopener", look="tile"
    )
    return element(
        "div",
        element("h2", say("2. Share")),
        *door,
        *(element("p", note, look="warning") for note in notes),
        qr_code(link, say) if has_code else None,
        row(field, copy).having(data_key="link") if link else None,
        row(large if has_code else None, try_it, look="centred") if link else None,
        look="stack sharing",
    )


def projected(link: str, title: str, say: Words) -> Node:
    back = button(say("Back"), ("large", False), icon="icons/back", data_leads=True)
    return element(
        "div",
        row(element("h2", title), back, look="centred"),
        qr_code(link, say),
        element("p", element("b", link), look="centred") if len(link) < 200 else None,
        look="stack teacher projected",
    )


@lru_cache(maxsize=1)  # each tablet that joins shows the page again
def qr_code(link: str, say: Words) -> Node:
    rows = segno.make_qr(link, error="L").matrix
    squares = "".join(
        f"M{x} {y}h1v1h-1z" for y, line in enumerate(rows) for x, dark in enumerate(line) if dark
    )
    side = len(rows) + 2 * _QUIET_ZONE
    return element(
        "svg",
        element("path", d=squares, fill="#000"),
        viewBox=f"{-_QUIET_ZONE} {-_QUIET_ZONE} {side} {side}",
        shape_rendering="crispEdges",
        role="img",
        aria_label=say("QR code of the link"),
    )


def printing(
    paper: str,
    title: str,
    progress: tuple[int, int] | None,
    say: Words,
    *,
    answers: bool,
) -> Node:
    """`title` names the chosen game or lesson, if it has sheets of its own."""
    some = say("Sheets for {title}", title=title)
    controls: tuple[Content, ...] = (
        drop_down(say("Paper size"), ("choose", "paper"), _papers(say), paper),
        button(some, ("print", False), icon="icons/printer") if title else None,
        button(say("All the sheets"), ("print", True), icon="icons/download"),
    )
    if progress:
        bar = element("progress", value=progress[0], max=progress[1], aria_label=say("Sheets made"))
        controls = (bar, button(say("Stop"), ("stop",), icon="icons/close"))
    withheld = say(
        "Pupils can open this page, so the guides and answer keys are left out. On your own "
        "laptop, open the address that Playa shows after “Teacher:”."
    )
    return element(
        "div",
        element("h2", say("3. Print")),
        row(*controls, look="printing"),
        None if answers else element("p", withheld, look="note"),
        look="stack",
    )
