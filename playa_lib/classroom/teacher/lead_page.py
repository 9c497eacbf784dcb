"""The tab from which she leads: the steps, the one that she is looking at, and the tablets."""

from playa_lib.activities.questions.pieces import mark
from playa_lib.classroom.markdown import nodes_of
from playa_lib.classroom.teacher.class_so_far import ClassSoFar
from playa_lib.classroom.teacher.desk import Orders
from playa_lib.classroom.teacher.plan import PlannedStep
from playa_lib.classroom.teacher.pooled import pooled_charts
from playa_lib.room.answers import Answer, right_answer
from playa_lib.room.tablets import Tablet
from playa_lib.room.understanding import Split
from playa_lib.scenes.nodes import Content, Node, button, element, picture, row
from playa_lib.words import Words

_MOST_ANSWERS = 6


def lead_page(so_far: ClassSoFar, step: PlannedStep, orders: Orders, *, can_pace: bool) -> Node:
    say = so_far.say
    answered = map(so_far.counted_for, step.asked)
    is_exit = any(each.question.part == "exit" for each in step.asked)
    stuck = ", ".join(sorted(map(so_far.name, so_far.stuck)))
    here = element(
        "section",
        element("h2", f"{step.number}. {step.title}"),
        _pace(step.number, orders, say) if can_pace else None,
        row(withholding(orders, say)) if can_pace and is_exit else None,
        element("p", *nodes_of(step.lines), look="say") if step.lines else None,
        element("p", element("b", say("Stuck?")), f" {stuck}", look="warning") if stuck else None,
        *(split_card(so_far.split(each), say) for each in answered),
        *pooled_charts(so_far, step),
        look="stack compact",
    )
    steps = (_step(each, so_far, orders, each is step) for each in so_far.plan.steps)
    plan = element("fieldset", *steps, aria_label=say("Steps"), data_arrows="list", look="plan")
    return element("div", plan, element("div", here, _tablets(so_far, step)), look="leading")


def _step(step: PlannedStep, so_far: ClassSoFar, orders: Orders, is_chosen: bool) -> Node:
    say = so_far.say
    count = sum(tablet.step == step.number for tablet in so_far.tablets)
    is_open = orders.first <= step.number <= (orders.last or step.number)
    minutes = step.minutes and say("{minutes} min", minutes=step.minutes)
    about = ", ".join(filter(None, (minutes, "" if is_open else say("closed"))))
    return element(
        "button",
        picture(step.picture),
        element(
            "span",
            element("span", f"{step.number}. {step.title} "),
            element("small", about),
        ),
        element("b", str(count), title=say("Tablets")) if count else None,
        action=("look", step.number),
        aria_current="step" if is_chosen else None,
        look=None if is_open else "closed",
    )


def withholding(orders: Orders, say: Words) -> Node:
    text = say("Withhold the exit answers")
    return button(text, ("withhold", not orders.withheld), pressed=orders.withheld)


def _pace(step: int, orders: Orders, say: Words) -> Node:
    def pace(text: str, first: int, last: int) -> Node:
        is_set = bool(orders.page) and (orders.first, orders.last) == (first, last)
        return button(text, ("pace", first, last), pressed=is_set)

    return row(
        pace(say("Bring everyone here"), step, step),
        pace(say("Open up to here"), 0, step),
        pace(say("Own pace"), 0, 0),
    )


def split_card(split: Split, say: Words) -> Node:
    question, total = split.asked.question, split.total
    rows = (
        element(
            "tr",
            element("td", _mark(answer, say)),
            element("th", answer.text, scope="row"),
            element("td", element("i", style=f"width:{100 * count / total:.0f}%")),
            element("td", str(count)),
        )
        for answer, count in split.counts[:_MOST_ANSWERS]
    )
    others = sum(count for _, count in split.counts[_MOST_ANSWERS:])
    right = right_answer(question)
    return element(
        "div",
        element("h3", question.text),
        element("p", say("Answer: {answer}", answer=right), look="note") if right else None,
        element("table", element("tbody", *rows)) if total else None,
        element("p", say("Other answers: {n}", n=others), look="note") if others else None,
        misconception(split, say),
        look="split",
        role="group",
        aria_label=question.text,
    )


def misconception(split: Split, say: Words) -> Content:
    if not split.commonest_wrong:
        return None
    answer, count = split.commonest_wrong
    idea = say("Commonest wrong idea: {answer} ({n}).", answer=answer.text.rstrip("."), n=count)
    reply = answer.reply or split.asked.question.why
    return element("p", element("b", idea), f" {reply}", look="warning")


def _tablets(so_far: ClassSoFar, step: PlannedStep) -> Content:
    say = so_far.say
    if not so_far.tablets:
        return None
    heads = (say("Tablet"), say("Step"), say("First answers to this step"), say("All steps"))
    head = element("tr", *(element("th", text, scope="col") for text in heads))
    rows = (_tablet(tablet, so_far, step) for tablet in sorted(so_far.tablets, key=so_far.name))
    table = element("table", element("tbody", head, *rows), aria_label=say("Tablets"))
    return element("div", table, look="tablets", data_scrolls=True, data_key="tablets")


def _tablet(tablet: Tablet, so_far: ClassSoFar, step: PlannedStep) -> Node:
    say = so_far.say
    is_stuck = tablet in so_far.stuck
    states = {"away": say("Away"), "handed in": say("Handed in")}
    place = states.get(tablet.state) or str(tablet.step or say("Another page"))
    answers = {each.key: so_far.answer(tablet, each) for each in so_far.plan.asked}
    here = (answer for each in step.asked if (answer := answers[each.key]))
    marks = [each.is_right for each in answers.values() if each and each.is_right is not None]
    score = say("{n} of {total}", n=sum(marks), total=len(marks)) if marks else ""
    return element(
        "tr",
        element("th", picture(tablet.picture), so_far.name(tablet), scope="row"),
        element("td", place, element("b", say("Stuck?"), look="warning") if is_stuck else None),
        element("td", *(element("span", _mark(each, say), each.text) for each in here)),
        element("td", score),
        data_key=tablet.code,
    )


def _mark(answer: Answer, say: Words) -> Content:
    return None if answer.is_right is None else mark(answer.is_right, say)
