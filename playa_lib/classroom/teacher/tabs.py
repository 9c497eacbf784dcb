"""What lies round each tab of the teacher's page, and the tabs that are only a few controls."""

from collections.abc import Iterator, Sequence

from playa_lib.classroom.teacher.class_so_far import ClassSoFar
from playa_lib.classroom.teacher.desk import Live, Orders
from playa_lib.classroom.teacher.pooled import count_of_tablets
from playa_lib.classroom.teacher.summary import summary
from playa_lib.scenes.nodes import Content, Node, button, element, picture, row, text_field
from playa_lib.words import Words


def tab_row(tab: str, say: Words) -> Node:
    tabs = {
        "ready": say("Get ready"),
        "lead": say("Lead"),
        "summary": say("Summary"),
        "guide": say("Guide"),
        "key": say("Answer key"),
    }
    buttons = (
        button(text, ("tab", name), aria_current="page" if name == tab else None)
        for name, text in tabs.items()
    )
    return element("nav", *buttons, look="row tabs", aria_label=say("Teacher's page"))


def pause_button(live: Live, say: Words) -> Content:
    if live.is_connected is None:
        return None
    if live.is_paused:
        own = button(say("Let everyone go on"), ("pause", False), icon="icons/play", look="main")
    else:
        own = button(say("Pause everyone"), ("pause", True), icon="icons/pause")
    return own.having(disabled=not live.is_connected, data_key="pause")


def class_tools(live: Live, orders: Orders, projector: str, say: Words) -> Iterator[Content]:
    """`projector` is its link, if a lesson has been chosen."""
    is_off = not live.is_connected
    present = sum(told["state"] != "away" for told in live.members.values())
    finish = button(say("Finish everyone's game"), ("tab", "finish?"), icon="icons/flag")
    release = button(say("Stop leading"), ("release",), disabled=is_off)
    show = element("a", picture("icons/full screen"), say("Projector"), look="tile")
    yield row(
        pause_button(live, say),
        None if live.is_connected is None else finish.having(disabled=is_off),
        show.having(href=projector, target="playa-projector") if projector else None,
        release if orders.page else None,
        None if is_off else element("b", count_of_tablets(present, say)),
        look="class-tools",
    )
    if live.is_connected is False:
        yield element("p", say("The tablets cannot be reached just now."), look="warning")


def no_lesson(say: Words) -> Node:
    return element("p", say("Choose a lesson under Get ready, and it will show here."))


def no_pacing(say: Words) -> Node:
    text = say(
        "Pacing and live answers need Playa running on your own laptop. Here, use the projector "
        "view, and paste the pupils' codes under Summary."
    )
    return element("p", text, look="warning")


def door(live: Live, say: Words) -> Iterator[Content]:
    if not live.door or live.door["always"]:
        return
    is_open = bool(live.door["links"])
    text = say("Let tablets in")
    look = None if is_open else "main"
    yield button(
        text, ("door", not is_open), pressed=is_open, look=look, disabled=not live.is_connected
    )
    if live.door["failed"]:
        yield element(
            "p",
            say("This computer is on no network. Join the wi-fi, then try again."),
            look="warning",
        )
    elif not is_open:
        text = say(
            "This opens the pupils' pages to any device on your network. "
            "Until then the link is for this computer, and tablets cannot use it."
        )
        yield element("p", text, look="note")


def summary_tab(so_far: ClassSoFar, pastes: int, problems: Sequence[str], say: Words) -> Node:
    paste = text_field(say("Paste pupils' codes"), ("paste",), "", rows=3, data_live=True)
    tools = element(
        "div",
        button(say("Download the summary"), ("take_away", "summary"), icon="icons/download"),
        button(say("Download the class's table"), ("take_away", "table"), icon="icons/download"),
        paste.having(data_key=f"paste {pastes}"),
        # Leaving the field sends it, so this button only has to be somewhere to press.
        element("button", element("span", say("Add"))),
        *(element("p", problem, look="warning") for problem in problems),
        button(say("Next class"), ("tab", "next class?"), icon="icons/broom"),
        look="stack",
    )
    return element("div", summary(so_far), tools, look="summing-up")


def _asking(question: str, *buttons: Node) -> Node:
    return element("div", element("p", question), row(*buttons), look="stack")


def _loss(say: Words) -> str:
    return say(
        "This clears the class's results here, and the work on each tablet that was in this class. "
        "Download the results first."
    )


def _next_class(say: Words) -> Node:
    keep = button(say("Keep everything"), ("tab", "summary"), look="main", data_leads=True)
    clear = button(say("Clear everything"), ("next_class",), icon="icons/broom")
    return _asking(_loss(say), clear, keep)


def _same_class(say: Words) -> Node:
    same = button(say("The same class"), ("lead_them", True), look="main", data_leads=True)
    new = button(say("A new class"), ("lead_them", False), icon="icons/broom")
    question = _asking(say("You have led this before. Is it the same class?"), same, new)
    note = element("p", element("b", say("A new class")), f": {_loss(say)}", look="note")
    return element("div", question, note, look="stack")


def _finish(say: Words) -> Node:
    finish = button(say("Finish now"), ("finish_games",), icon="icons/flag")
    back = button(say("Back"), ("tab", ""), look="main", data_leads=True)
    return _asking(say("Every game and experiment will end as it stands."), finish, back)


# Asked in place of a tab.
QUESTIONS = {"next class?": _next_class, "same class?": _same_class, "finish?": _finish}
