"""The experiment's sheets: its set-up, instructions, breaks and ending."""

from collections.abc import Sequence

from playa_lib.activities.experiment.scene import QUESTIONS, every_picture
from playa_lib.activities.search_charts import line_to_copy, near_chance, to_hand_in
from playa_lib.scenes import sheets
from playa_lib.scenes.marks import Cutout, Shape
from playa_lib.scenes.nodes import Node, button, choice, element, large_pictures, picture, row
from playa_lib.scenes.scene import INK
from playa_lib.search.design import TASKS, PlannedTrial, design_of
from playa_lib.search.guessing import score_of
from playa_lib.search.session import Session
from playa_lib.search.trials import Trial
from playa_lib.words import Words

_CAREFUL_ENOUGH = 0.8
_CROSS = Cutout(60, 60, (Shape("M30 16v28M16 30h28", stroke=INK, line=5),))


def set_up(session: Session, say: Words, *, is_designed: bool) -> Node:
    design = session.design
    full, short = (design_of(form=form, tasks=design.tasks).minutes for form in ("full", "short"))
    forms = [
        ("full", say("Full: about {n} minutes", n=full), "icons/clock"),
        ("short", say("Short: about {n} minutes", n=short), "icons/skip"),
    ]
    length = choice(say("How long?"), ("form",), forms, session.form, look="tile")
    if is_designed:
        minutes = say.plural("About {n} minute", "About {n} minutes", design.minutes)
        plan = say(
            "Tasks: {tasks}. Pictures on the screen: {sizes}. Trials in each task: {n}.",
            tasks="; ".join(say(TASKS[task].title) for task in design.tasks),
            sizes=", ".join(map(str, design.set_sizes)),
            n=design.trials,
        )
        length = element(
            "div", row(picture("icons/clock"), element("h3", minutes)), element("p", plan)
        )
    sight = say(
        "This experiment measures sight, so its pictures are not read out. "
        "If it does not suit you, use simulated data: the charts work the same way."
    )
    return sheets.sheet(
        say("Search experiment") if session.variant == "reef" else say("The sorting line"),
        large_pictures(every_picture(session)),
        element(
            "div",
            length,
            element("div", element("p", sight), sheets.language_choice(say), look="stack"),
            look="columns",
        ),
        buttons=[
            button(say("Use simulated data"), ("stage", "sample"), icon="icons/chart"),
            sheets.start_button(say, ("stage", "waiting")),
        ],
    )


def help_steps(session: Session, say: Words) -> list[sheets.Step]:
    task = TASKS[(session.current or session.plan[-1]).task]
    first, last = task.distractors[0], task.distractors[-1]
    return [
        ([_CROSS], say("Look at the cross. Pictures will appear around it.")),
        ([first, task.target, "icons/tick"], say("Is your target there? Press Yes, or the J key.")),
        ([first, last, "icons/cross"], say("Is it missing? Press No, or the F key.")),
        (["icons/clock"], say("Be quick, but be right. There is no time limit.")),
        (["icons/finger"], say("Keep one finger ready on each answer, all the way through.")),
        (["icons/pause"], say("Need a rest? Open the menu. Your finished trials are kept.")),
    ]


def waiting(session: Session, trial: PlannedTrial, carry_on: str, say: Words) -> tuple[str, Node]:
    """The status and the sheet that come before `trial`."""
    question, onwards = say(QUESTIONS[trial.task]), carry_on
    if session.pause == "instructions":
        title, onwards = say("A new target"), say("Practise")
        advice = say("Look at the cross, then search. Be quick, but be right.")
    elif session.pause == "start":
        title = say("Now it counts")
        advice = say("From here on, you will not be told the answers. Be quick, but be right.")
    elif session.pause == "break":
        title, advice = say("Take a break"), _how_it_went(session, say)
    else:
        title = say("Paused")
        advice = say("Your finished trials are kept. One that was interrupted is left out.")
    task = TASKS[trial.task]

    def card(heading: str, names: Sequence[str], look: str) -> Node:
        pictures = row(*map(picture, names), look="centred")
        return element("div", element("h3", heading), pictures, look=look)

    go = button(onwards, ("go", len(session.answers)), icon="icons/play", look="main")
    return f"{title}. {question}", sheets.sheet(
        title,
        element(
            "div",
            card(say("Not these"), task.distractors, ""),
            card(say("Find this"), [task.target], "wanted"),
            *_keys(say),
            look="briefing",
        ),
        element("p", advice, look="centred"),
        buttons=[go.having(data_keys="f j")],
    )


def ending(
    session: Session,
    trials: Sequence[Trial],
    carry_on: str,
    say: Words,
    *,
    simulated: bool,
    show_slopes: bool,
) -> Node:
    title = say("Your results so far") if session.current else say("All done!")
    last = button(say("New pupil"), ("stage", "restart"), icon="icons/again")
    if simulated:
        title, last = (
            say("Simulated data"),
            button(say("Back"), ("stage", "set up"), icon="icons/back"),
        )
    elif session.current:
        last = button(carry_on, ("stage", "waiting"), icon="icons/play", look="main")
    if show_slopes:
        body = to_hand_in(trials, session.design.tasks, say)
    else:
        right, total = score_of(trials)
        targets = dict.fromkeys(TASKS[task].target for task in session.design.tasks)
        body = [
            large_pictures(targets),
            element(
                "h3", say("Right answers: {n} of {total}.", n=right, total=total), look="centred"
            ),
            element("p", say("Next, find out what one more picture cost."), look="centred"),
        ]
    return sheets.sheet(title, *body, buttons=[_download(trials, say), last])


def second_try(session: Session, trials: Sequence[Trial], carry_on: str, say: Words) -> Node:
    """The ending after answers near chance. It has no slopes to read out: they would be luck."""
    advice = say("That happens! Take your time, and look for the target before you press.")
    if session.current:
        onwards = button(carry_on, ("stage", "waiting"), icon="icons/play", look="main")
    else:
        onwards = button(say("Try again"), ("stage", "restart"), icon="icons/again", look="main")
    return sheets.sheet(
        say("Thank you for trying"),
        element("p", near_chance(score_of(trials), say), look="centred"),
        element("p", advice, look="centred"),
        element("div", *_keys(say), look="briefing"),
        line_to_copy(trials, say("Your result line"), say),
        buttons=[_download(trials, say), onwards],
    )


def _keys(say: Words) -> list[Node]:
    no, yes = say("Not there: No, or the F key"), say("There: Yes, or the J key")
    return [
        row(picture(icon), element("b", text), look="centred")
        for icon, text in (("icons/cross", no), ("icons/tick", yes))
    ]


def _download(trials: Sequence[Trial], say: Words) -> Node:
    return button(
        say("Download trials (CSV)"), ("download",), icon="icons/download", disabled=not trials
    )


def restart(say: Words) -> Node:
    loss = say("This clears these trials. Hand in your numbers first.")
    yes = button(say("Clear my trials"), ("afresh",), icon="icons/broom")
    return sheets.are_you_sure(say("New pupil"), loss, yes, say, back=("stage", "finished"))


def _how_it_went(session: Session, say: Words) -> str:
    last = session.plan[len(session.answers) - 1]
    block = [
        trial.correct
        for planned, trial in zip(session.plan, session.trials, strict=False)
        if (planned.task, planned.block) == (last.task, last.block) and not trial.interrupted
    ]
    right, total = sum(block), len(block)
    if right < total * _CAREFUL_ENOUGH:
        return say("Right answers: {n} of {total}. Slow down a little.", n=right, total=total)
    return say("Right answers: {n} of {total}. Rest your eyes, then go on.", n=right, total=total)
