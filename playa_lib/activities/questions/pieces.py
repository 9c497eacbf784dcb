"""Pieces to put in order, or to sort into groups."""

from collections.abc import Iterable

from playa_lib.questions.model import Option, Question
from playa_lib.questions.placing import Placing, first_free, in_hand, misplaced
from playa_lib.scenes.nodes import Action, Content, Node, button, element, picture
from playa_lib.words import Words


def mark(is_right: bool, say: Words) -> Node:
    if is_right:
        return picture("icons/tick", say("Right"), look="mark")
    return picture("icons/cross", say("Not right"), look="mark")


def described(sources: Iterable[str], say: Words) -> list[Node]:
    """A picture's name stands in for it."""
    return [picture(each, say(each.partition("/")[2])) for each in sources]


def check_button(place: int, say: Words) -> Node:
    return button(say("Check"), ("check", place), icon="icons/magnifier", look="main")


def end(option: Option) -> Node:
    shown = picture(option.picture) if option.picture else None
    return element("figure", shown, element("figcaption", option.text), look="end")


def reply(question: Question, checked: Placing, say: Words) -> tuple[bool, str]:
    """Whether every piece is in its place, and what to say. One piece's own reply is enough."""
    wrong = misplaced(question, checked)
    if not wrong:
        return True, question.why
    why = next((piece.feedback for piece in wrong if piece.feedback), question.hint)
    names = ", ".join(piece.text.rstrip(".") for piece in wrong)
    return False, f"{say('In the wrong place: {pieces}.', pieces=names)} {why}".strip()


def prompt(question: Question, placing: Placing, held: int | None, say: Words) -> str:
    held = in_hand(placing, held)
    if held is None:
        return say("All are placed. Press Check.")
    if question.groups:
        return say("{piece}: which group?", piece=question.pieces[held].text.rstrip("."))
    free = first_free(placing)
    return say("Which comes first?") if free == 0 else say("Which is number {n}?", n=free + 1)


def table(
    question: Question, placing: Placing, checked: Placing, held: int | None, place: int, say: Words
) -> Node:
    """A tray above the places. A piece keeps its mark while it lies where it was checked."""
    is_checked = placing == checked and None not in placing
    is_solved = is_checked and not misplaced(question, placing)
    held = in_hand(placing, held) if question.groups else None

    def piece(n: int, action: Action, where: str = "") -> Node:
        own, at = question.pieces[n], placing[n]
        is_right = None if at is None or at != checked[n] else at == own.place
        inside = (
            picture(own.picture) if own.picture else None,
            element("span", own.text),
            element("span", f"({where})", look="where") if where else None,
            None if is_right is None else mark(is_right, say),
        )
        look = "piece" + {None: "", True: " right", False: " wrong"}[is_right]
        # With a piece in hand, a tap anywhere on a group means that group.
        if is_solved or (held is not None and at is not None):
            return element("div", *inside, look=look)
        return element(
            "button",
            *inside,
            action=action,
            look=look,
            pressed=n == held if question.groups and at is None else None,
            data_drag=str(n),
            data_key=f"piece {n}",
            data_next=at is None or (is_checked and not is_right),
        )

    def placed(at: int, where: str) -> list[Node]:
        return [piece(n, ("take", place, n), where) for n, own in enumerate(placing) if own == at]

    tray: list[Content]
    if None in placing:
        # A gap stays behind, so that no other piece slides under the finger.
        tray = [
            piece(n, ("pick", place, n)) if at is None else element("i", look="piece")
            for n, at in enumerate(placing)
        ]
    elif is_solved:
        tray = [picture("icons/star", look="large")]
    elif is_checked:
        cue = (picture("icons/finger", look="large"), picture("icons/cross"))
        tray = [element("div", *cue, element("b", say("Move the crossed ones.")), look="row")]
    else:
        tray = [check_button(place, say).having(data_leads=True)]

    places = []
    for at, group in enumerate(question.groups):
        head = button(group.text, ("put", place, at), icon=group.picture, data_drop=True)
        inside = element("div", *placed(at, group.text))
        # With nothing in hand a tap does nothing, but a dragged piece can still land here.
        places.append(element("div", head.having(disabled=is_solved), inside, look="group"))
    for at in range(0 if question.groups else len(placing)):
        number = element("b", str(at + 1), aria_hidden="true")
        action = None if is_solved else ("put", place, at)
        slot = element("div", number, *placed(at, str(at + 1)), action=action, data_drop=True)
        places.append(slot.having(look="slot"))
    if question.ends:
        places = [end(question.ends[0]), *places, end(question.ends[1])]
    return element(
        "div",
        element("div", *tray, look="tray"),
        element("div", *places, look="places"),
        look="pieces",
        data_arrows=True,
    )
