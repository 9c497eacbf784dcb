"""What every board has around it: the top bar, and the sheets that open over it."""

from collections.abc import Iterable, Sequence
from functools import cache

from playa_lib.scenes.nodes import (
    Action,
    Content,
    Node,
    Picture,
    button,
    drop_down,
    element,
    picture,
    row,
)
from playa_lib.words import LANGUAGES, Words

Step = tuple[Sequence[Picture], str]
_CLOSE = ("open", "")


def status_line(text: str) -> Node:
    return element("div", element("span", text), role="status", data_key="status", data_fit=True)


def top_bar(
    status: str, prompt: Picture | None, say: Words, *, offering: bool, is_stepped: bool
) -> Node:
    shown = picture(prompt, look="prompt") if prompt else None
    offer = bring_back(say, look="earlier") if offering else None
    parts = (shown, status_line(status), offer, *_tools(say, is_stepped))
    return element("div", *parts, look="bar", data_key="bar")


def bring_back(say: Words, look: str | None = None) -> Node:
    text = say("Bring back earlier work")
    return button(text, ("bring_back",), icon="icons/undo", look=look, data_once=True)


def put_aside(say: Words, *, is_new: bool) -> Node:
    why = element("p", say("Your earlier work has been put aside.")) if is_new else None
    return row(why, bring_back(say), look="put-aside").having(data_key="put aside")


@cache
def _tools(say: Words, is_stepped: bool) -> tuple[Node, ...]:
    return (
        _tool(say("How to play"), "icons/help", action=("open", "help")),
        _tool(say("Full screen"), "icons/full screen", data_local="full screen"),
        _tool(
            menu_name(say, is_stepped),
            "icons/more" if is_stepped else "icons/settings",
            action=("open", "menu"),
        ),
    )


def sheet(title: str, *body: Content, buttons: Iterable[Content], look: str = "") -> Node:
    """Looks: "small" leaves the board in view around it, "wide" takes all the room."""
    card = element(
        "div",
        element("h2", title),
        element("div", *body, look="contents", data_scrolls=True),
        row(*buttons, look="buttons"),
        look=f"sheet {look}",
        role="group",
        aria_label=title,
    )
    return element("div", card, look="veil", data_key=title)


def read_aloud(say: Words) -> Node:
    """Speaks the page's words once."""
    return _tool(say("Read aloud"), "icons/voice", look="speak", data_local="read aloud")


def language_choice(say: Words) -> Node:
    """With a globe, for those who cannot read the language that it is in now."""
    choice = drop_down(say("Language"), ("language",), LANGUAGES, say.language)
    return element("div", picture("icons/globe"), choice, look="language")


def how_to_play(steps: Iterable[Step], say: Words) -> Node:
    cards = (
        element("li", row(*(picture(each) for each in pictures)), element("p", text))
        for pictures, text in steps
    )
    return sheet(
        say("How to play"), element("ol", *cards, look="steps"), buttons=[_back(say)], look="wide"
    )


def menu_name(say: Words, is_stepped: bool) -> str:
    return say("This game") if is_stepped else say("Menu")


def menu(
    own: Iterable[Node],
    say: Words,
    in_lab: str = "",
    *,
    aloud: bool,
    sounds: bool,
    unhurried: bool,
    is_stepped: bool,
) -> Node:
    """A page of steps has its own menu, for what is not the game's alone."""
    tiles = (
        button(say("Sounds"), ("sounds",), icon="icons/sound", pressed=sounds, look="tile"),
        button(
            say("More time"), ("more_time",), icon="icons/clock", pressed=unhurried, look="tile"
        ),
        *own,
    )
    if is_stepped:
        return sheet(menu_name(say, True), row(*tiles, look="centred"), buttons=[_back(say)])
    code = element("a", say("See the code"), href=in_lab, look="aside") if in_lab else None
    return sheet(
        say("Menu"),
        row(
            button(say("Read aloud"), ("aloud",), icon="icons/voice", pressed=aloud, look="tile"),
            *tiles,
            button(say("Next class"), ("open", "next class"), icon="icons/broom", look="tile"),
            look="centred",
        ),
        row(language_choice(say), code, look="centred"),
        buttons=[_back(say)],
    )


def home_link(href: str, say: Words) -> Node:
    words = element("span", say("All the games"))
    return element("a", picture("beach/sandcastle"), words, href=href, look="tile")


def start_button(say: Words, action: Action = ("start",)) -> Node:
    return button(say("Start"), action, icon="icons/play", look="main")


def finish_tile(say: Words, action: Action) -> Node:
    return button(say("Finish now"), action, icon="icons/flag", look="tile")


def ways_on(say: Words, *, in_lesson: bool) -> list[Node]:
    """An ending's last buttons. In a lesson, the big yellow one leads to what follows the game."""
    again = button(say("Play again"), ("again",), icon="icons/again")
    if not in_lesson:
        return [again.having(look="main")]
    words = picture("icons/next"), element("span", say("Go on"))
    return [again, element("button", *words, look="main", data_onward=True)]


def next_class_button(text: str) -> Node:
    return element("button", picture("icons/broom"), element("span", text), data_local="next class")


def what_next_class_clears(say: Words) -> str:
    return say(
        "This clears every game, answer and result that is kept on this device. "
        "The teacher's page and Our bins are kept."
    )


def next_class(say: Words) -> Node:
    yes = next_class_button(say("Clear everything"))
    return are_you_sure(say("Next class"), what_next_class_clears(say), yes, say)


def are_you_sure(title: str, loss: str, yes: Node, say: Words, back: Action = _CLOSE) -> Node:
    """For what cannot be taken back. The big yellow button loses nothing."""
    return sheet(title, element("p", loss), buttons=[yes, _back(say, back)], look="small")


def _back(say: Words, action: Action = _CLOSE) -> Node:
    return button(say("Back"), action, icon="icons/back", look="main")


def _tool(name: str, icon: str, look: str = "tool", **does: object) -> Node:
    return element("button", picture(icon), aria_label=name, title=name, look=look, **does)
