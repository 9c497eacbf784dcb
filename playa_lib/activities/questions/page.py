"""One question at a time. Nothing here tells the right answer before it has been given."""

from collections.abc import Sequence
from dataclasses import replace

from playa_lib.activities.questions import line, pieces, result
from playa_lib.activities.questions.verdict import CLEAR, SHOWN, Desk, Tries, real_answer, verdict
from playa_lib.questions import placing
from playa_lib.questions.model import Question
from playa_lib.room.answers import as_answered
from playa_lib.scenes.nodes import Content, Node, button, element, picture, row, text_field
from playa_lib.scenes.scene import Page
from playa_lib.scenes.sheets import read_aloud
from playa_lib.words import Words

_TRIES_BEFORE_HELP = 2
_ANSWERED = ("right", "noted")


def question_page(
    questions: Sequence[Question],
    tries: Sequence[Tries],
    place: int,
    say: Words,
    desk: Desk = CLEAR,
) -> Page:
    question, tried = questions[place], tries[place]
    mood, status = verdict(question, tried, say, desk)
    if desk.is_withheld and not as_answered(question).is_guess:
        answers, shown = _unmarked(question, tried, desk, place, say), _pictures(question, "", say)
    else:
        answers = _answers(question, tried, desk, mood, place, say)
        shown = _pictures(question, mood, say)
    # These fill the screen by themselves, so their pictures go beside the words.
    is_full = bool(question.pieces or question.guess) or question.kind == "line"
    # The keyboard goes to the top of a new question, so a screen reader reads it out.
    is_new = not (tried or desk.draft)
    aloud = read_aloud(say).having(data_leads=place > 0 and is_new)
    text = element("p", question.text)
    card = element(
        "div",
        element("div", aloud, text, shown if is_full else None, look="asks"),
        None if is_full else shown,
        answers,
        look="stack",
        role="group",
        aria_label=question.text,
        data_key=f"question {place}",
    )
    return Page(
        status=status,
        body=(
            element("div", card, look=f"question {mood}"),
            _steps(questions, tries, place, say, Desk(is_withheld=desk.is_withheld)),
        ),
        is_done=mood in _ANSWERED,
        spoken=_spoken(question, mood, status, is_new),
    )


def _spoken(question: Question, mood: str, status: str, is_new: bool) -> str:
    if mood in _ANSWERED:
        return status
    given = question.guess if question.guess and question.answer == "" else question
    groups = [f"{each.text}?" for each in (*given.options, *question.groups)]
    if question.pieces and (mood or not is_new):
        return status if mood else " ".join([status, *groups])
    named = [f"{each.text.rstrip('.')}." for each in (*question.pieces, *given.ends)]
    how = [status] * (not mood and (bool(question.pieces) or question.kind == "line"))
    return " ".join([*[status] * bool(mood), question.text, *named, *how, *groups])


def _answers(
    question: Question, tried: Tries, desk: Desk, mood: str, place: int, say: Words
) -> Node:
    latest = "".join(tried[-1:])
    if guess := question.guess:
        real = real_answer(question, latest) if mood else ""
        both = result.side_by_side(question, guess, desk.guessed, real, place, say)
        if guess.options and question.answer == "":
            return element("div", both, _options(guess, tried, place, say), look="stack")
        return both
    if question.pieces:
        now, checked = (placing.read(question, each) for each in (desk.draft or latest, latest))
        return pieces.table(question, now, checked, desk.picked, place, say)
    if question.kind == "line":
        return _line(question, latest, desk.draft or latest, mood, place, say)
    if question.options:
        return _options(question, tried, place, say)
    return (_number if question.kind == "number" else _open)(question, tried, place, say)


def _unmarked(question: Question, tried: Tries, desk: Desk, place: int, say: Words) -> Node:
    """The same controls, with no mark and no way to see the answer."""
    latest = "".join(tried[-1:])
    if question.guess:
        return result.side_by_side(question, question.guess, desk.guessed, "", None, say)
    if question.pieces:
        now, unchecked = (placing.read(question, each) for each in (desk.draft or latest, ""))
        return pieces.table(question, now, unchecked, desk.picked, place, say)
    if question.kind == "line":
        return _line(question, "", desk.draft or latest, "", place, say)
    if question.options:
        return _options(replace(question, kind="prediction"), tried, place, say)
    if question.kind == "number":
        return _number(question, tried[-1:], place, say)
    return row(_task(question, say), look="centred")


def _line(question: Question, latest: str, now: str, mood: str, place: int, say: Words) -> Node:
    number, tried = line.stop_of(question, now), line.stop_of(question, latest)
    if question.is_guess:
        return line.rail(question, number, ("slide", place), say)
    if mood == "right":
        truth = line.pin(question, question.answer, "icons/tick", say("Right"))
        return line.rail(question, number, None, say, truth)
    missed = None if tried is None else line.nudge(question, tried)
    rail = line.rail(question, number, ("slide", place), say, missed)
    return element("div", rail, row(pieces.check_button(place, say), look="centred"), look="stack")


def _pictures(question: Question, mood: str, say: Words) -> Content:
    # A result has a card of its own for its answer.
    if question.answer_pictures and mood in _ANSWERED and not question.guess:
        return row(*pieces.described(question.answer_pictures, say), look="centred shown answered")
    named = pieces.described(question.pictures, say)
    return row(*named, look="centred shown") if question.pictures else None


def _options(question: Question, tried: Tries, place: int, say: Words) -> Node:
    buttons = []
    for number, option in enumerate(question.options):
        mark, look = None, "tile" if option.picture else ""
        if option.text in tried and question.kind == "choice":
            look += " right" if option.right else " wrong"
            mark = pieces.mark(option.right, say)
        is_guess = question.kind == "prediction"
        pressed = option.text in tried[-1:] if is_guess else None
        plain = button(
            option.text, ("choose", place, number), icon=option.picture, look=look, pressed=pressed
        )
        buttons.append(Node(plain.tag, plain.attributes, (*plain.children, *filter(None, [mark]))))
    is_pictorial = len(buttons) <= 3 and all(option.picture for option in question.options)
    is_wordy = max(len(option.text) for option in question.options) > (36 if is_pictorial else 28)
    look = "answers" + (" wordy" if is_wordy else " pictorial" * is_pictorial)
    return element("div", *buttons, look=look, data_arrows=True)


def _number(question: Question, tried: Tries, place: int, say: Words) -> Node:
    typed = [each for each in tried if each != SHOWN]
    label = line.field_name(question, say)
    is_stuck = len(typed) >= _TRIES_BEFORE_HELP and verdict(question, tried, say)[0] != "right"
    return row(
        text_field(
            label, ("type", place), "".join(typed[-1:]), size=10, maxlength=20, autocomplete="off"
        ),
        # Leaving the field sends it, so this button only has to be somewhere to press.
        element("button", element("span", say("Check"))),
        button(say("Show the answer"), ("reveal", place), icon="icons/eye") if is_stuck else None,
        look="centred typed",
    )


def _task(question: Question, say: Words) -> Node:
    icon, task = {
        "write": ("icons/write it", say("Write your answer on paper.")),
        "draw": ("icons/draw it", say("Draw it on paper.")),
        "talk": ("icons/tell a partner", say("Tell a partner.")),
    }[question.kind]
    return row(picture(icon), element("b", task), look="task")


def _open(question: Question, tried: Tries, place: int, say: Words) -> Node:
    see = button(
        say("See one good answer"), ("reveal", place), icon="icons/eye", pressed=bool(tried)
    )
    return row(_task(question, say), picture("questions/arrow"), see, look="centred in-turn")


def _steps(
    questions: Sequence[Question], tries: Sequence[Tries], place: int, say: Words, desk: Desk
) -> Content:
    if len(questions) == 1:
        return None
    done = [
        verdict(question, tried, say, desk)[0] in _ANSWERED
        for question, tried in zip(questions, tries, strict=True)
    ]
    dots = (
        element("i", look=f"{'done' * is_done} {'here' * (n == place)}")
        for n, is_done in enumerate(done)
    )
    count = say("Question {n} of {total}", n=place + 1, total=len(questions))
    onward = button(
        say("Next"),
        ("turn", place + 1),
        icon="icons/next",
        look="main" if done[place] else None,
        disabled=place + 1 == len(questions),
        data_turn="on",
    )
    if all(done) and place + 1 == len(questions):
        onward = row(picture("icons/star"), element("b", say("All done")))
    back = button(say("Back"), ("turn", place - 1), icon="icons/back", disabled=place == 0)
    return element(
        "div",
        back.having(data_turn="back"),
        element("div", *dots, role="img", aria_label=count, look="dots"),
        onward,
        look="turns",
    )
