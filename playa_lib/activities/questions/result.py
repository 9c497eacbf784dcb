"""An earlier guess, beside what it really is."""

from dataclasses import replace

from playa_lib.activities.questions import line, pieces
from playa_lib.questions.model import Question
from playa_lib.scenes.nodes import Content, Node, button, element, picture
from playa_lib.words import Words

_GUESSED, _REAL = "icons/thinking", "icons/eye"


def named(guess: Question, answer: str) -> str:
    """An answer to the earlier question in words, or nothing if it is not one."""
    if guess.options:
        return answer.rstrip(".") if any(answer == each.text for each in guess.options) else ""
    # The real answer may lie between two of the line's stops.
    is_on_line = line.stop_of(replace(guess, step=1), answer) is not None
    return guess.amount(answer) if is_on_line else ""


def side_by_side(
    result: Question, guess: Question, guessed: str, real: str, place: int | None, say: Words
) -> Node:
    """`real` is empty until it is shown or, where the result has no answer, given.

    With no `place`, it cannot be shown.
    """
    is_given = result.answer == ""
    yours, truth = say("You guessed"), say("It really is")
    guessed = guessed if named(guess, guessed) else ""
    found: Content = picture("icons/help", say("Not yet"))
    if real:
        found = _answer(guess, real, *pieces.described(result.answer_pictures, say))
    elif not is_given and place is not None:
        found = button(say("Show the answer"), ("reveal", place), icon="icons/help", look="main")
    cards = element(
        "div",
        _card(_GUESSED, yours, _answer(guess, guessed) if guessed else say("No guess")),
        _card(_REAL, truth, found),
        look="compared" + " small" * (is_given or not guess.options),
    )
    if guess.options:
        return cards
    before = line.stop_of(guess, guessed)
    if is_given:
        pin = None if before is None else line.pin(guess, before, _GUESSED, yours)
        rail = line.rail(guess, line.stop_of(guess, real), ("slide", place), say, pin)
    else:
        pin = line.pin(guess, result.answer, _REAL, truth) if real else None
        rail = line.rail(guess, before, None, say, pin)
    return element("div", cards, rail, look="stack")


def _card(icon: str, title: str, content: Content) -> Node:
    caption = element("figcaption", picture(icon), element("span", title))
    return element("figure", caption, element("div", content))


def _answer(guess: Question, answer: str, *pictures: Node) -> Node:
    """With these pictures, or else with its option's."""
    source = next((each.picture for each in guess.options if each.text == answer), "")
    words = element("b", answer if guess.options else guess.amount(answer))
    shown = element("div", *pictures) if pictures else picture(source) if source else None
    return element("div", shown, words, look="answer")
