"""The experiment's scene. Only the canvas knows whether the target is there."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from playa_lib.scenes.marks import Box, Cutout, Fade, Mark, Placed, Shape, Sprite, rounded
from playa_lib.scenes.nodes import Action, Node, element, picture
from playa_lib.scenes.scene import GOLD, INK, Clock, Scene, Screen, described, label
from playa_lib.search.design import PICTURE_SIZE, TASKS, PlannedTrial
from playa_lib.search.session import Session
from playa_lib.words import Words, phrase

# Plain, so that nothing but the pictures competes for the eye.
FIELD_COLOURS = {"reef": "#c4ecf5", "waste": "#dcd6c8"}
# A key that is still going down as a sheet opens must not close it.
SETTLE_MS = 500
QUESTIONS = {
    "colour": phrase("Is the yellow fish there?"),
    "conjunction": phrase("Is the yellow fish with upright bands there?"),
    "look-alike": phrase("Is the fish with the spot near its tail there?"),
    "banana peel": phrase("Is there a banana peel among the glass?"),
    "drinking glass": phrase("Is there a drinking glass among the jars and bottles?"),
}


def every_picture(session: Session) -> list[str]:
    tasks = [TASKS[task] for task in session.design.tasks]
    return [*dict.fromkeys(name for task in tasks for name in (task.target, *task.distractors))]


def empty_scene(session: Session, screen: Screen, say: Words) -> Scene:
    """What lies behind a sheet. Every picture is made ready, so none takes longer to draw."""
    size = _field(screen).width * PICTURE_SIZE
    names = every_picture(session)
    pictures = (Cutout.of(name, size, flipped=flip) for name in names for flip in (False, True))
    return Scene(
        status="",
        backdrop=_backdrop(session.variant, screen),
        spare=(*pictures, _ring(size)),
        body=tuple(_progress(session, screen, say)),
    )


def trial_scene(session: Session, trial: PlannedTrial, screen: Screen, say: Words) -> Scene:
    scene, field, number = empty_scene(session, screen, say), _field(screen), len(session.answers)
    no, yes = _button_boxes(screen)
    question = say(QUESTIONS[trial.task])
    cover = element(
        "div",
        look="cover fixation",
        style=f"background-color:{FIELD_COLOURS[session.variant]}",
        data_key="cover",
    )
    return replace(
        scene,
        status=say("Practice. {question}", question=question) if trial.practice else question,
        prompt=TASKS[trial.task].target,
        cutouts=tuple(_display(trial, field)),
        body=(
            *scene.body,
            described(say("Pictures to search by eye"), field, data_key="field"),
            cover.at(field),
            _key(say("No"), "icons/cross", "F", "f arrowleft", ("answer", number, False), no),
            _key(say("Yes"), "icons/tick", "J", "j arrowright", ("answer", number, True), yes),
        ),
        clock=Clock(f"{session.participant}.{number}", trial.fixation_ms, ("pause",)),
    )


def feedback_scene(session: Session, screen: Screen, say: Words) -> Scene:
    """The practice trial just answered, with a ring round its target."""
    scene, field, number = empty_scene(session, screen, say), _field(screen), len(session.answers)
    trial, is_right = session.plan[number - 1], session.trials[-1].correct
    target = TASKS[trial.task].target
    pictures = tuple(_display(trial, field))
    rings = (
        _ring(placed.box.width).at(*placed.box.centre)
        for placed, thing in zip(pictures, trial.display, strict=True)
        if thing.picture == target
    )
    status = {
        (True, True): say("Right! There it is. Press the arrow."),
        (True, False): say("Right! It is not there. Press the arrow."),
        (False, True): say("Look again: it is there, in the ring. Press the arrow."),
        (False, False): say("Look again: it is not there this time. Press the arrow."),
    }[is_right, trial.target_present]
    left, right = _button_boxes(screen)
    verdict = element(
        "div",
        picture("icons/star" if is_right else "icons/eye"),
        element("b", say("Right!") if is_right else say("Look again")),
        look="bubble judged" if is_right else "bubble judged wrong",
    )
    onwards = _key(say("Carry on"), "icons/next", "J", "f j arrowright", ("go", number), right)
    return replace(
        scene,
        status=status,
        prompt=target,
        cutouts=(*pictures, *rings),
        body=(*scene.body, verdict.at(left), onwards.having(look="answer-key main")),
        moment=number,
        sound="good" if is_right else "miss",
        pause_ms=0 if is_right else SETTLE_MS,
    )


def _field(screen: Screen) -> Box:
    if screen.upright:
        return Box(10, screen.top + 62, 580, 580)
    return Box.around(screen.width / 2, (screen.top + screen.height) / 2, 616)


def _button_boxes(screen: Screen) -> tuple[Box, Box]:
    """Under each thumb of someone who holds a tablet."""
    field = _field(screen)
    if screen.upright:
        return Box(10, field.bottom + 18, 270, 160), Box(320, field.bottom + 18, 270, 160)
    width = min(field.x - 32, 230)
    return (
        Box.around(field.x / 2 - 2, 410, width, 220),
        Box.around(screen.width - field.x / 2 + 2, 410, width, 220),
    )


def _display(trial: PlannedTrial, field: Box) -> Iterator[Placed]:
    for thing in trial.display:
        cutout = Cutout.of(thing.picture, field.width * PICTURE_SIZE, flipped=thing.flip)
        yield cutout.at(field.x + thing.x * field.width, field.y + thing.y * field.height)


def _ring(size: float) -> Cutout:
    side = round(size * 1.36)
    path = rounded(Box(0, 0, side, side).inset(6), side)
    return Cutout(side, side, (Shape(path, stroke=INK, line=10), Shape(path, stroke=GOLD, line=5)))


def _key(text: str, icon: str, shown: str, keys: str, action: Action, box: Box) -> Node:
    return element(
        "button",
        picture(icon),
        element("span", text),
        element("kbd", shown, aria_hidden="true"),
        action=action,
        look="answer-key",
        aria_keyshortcuts=shown,
        data_instant=True,
        data_keys=keys,
        data_key=keys,
        data_next=True,
    ).at(box)


def _progress(session: Session, screen: Screen, say: Words) -> Iterator[Node]:
    done, total, field = len(session.answers), len(session.plan), _field(screen)
    if screen.upright:
        part, count = Box(10, screen.top + 10, 190, 40), Box(450, screen.top + 10, 140, 40)
        bar = Box(210, screen.top + 18, 230, 24)
    else:
        part = Box(12, field.y + 4, field.x - 28, 60)
        count = Box(field.right + 16, field.y + 4, field.x - 28, 34)
        bar = Box(count.x, count.bottom, count.width, 24)
    task = session.tasks.index(session.plan[min(done, total - 1)].task) + 1
    words = say("Task {n} of {total}", n=task, total=len(session.tasks))
    yield label(words, part, 24, look="light")
    yield label(say("{n} of {total}", n=done, total=total), count, 22, look="light")
    yield element(
        "progress", value=done, max=total, aria_label=say("Trials done"), look="trials-done"
    ).at(bar)


@lru_cache(maxsize=4)
def _backdrop(variant: str, screen: Screen) -> tuple[Mark, ...]:
    field, whole = _field(screen), rounded(screen.box, 0)
    colours = ("#1a6397", "#134b7a") if variant == "reef" else ("#3d5a63", "#283d47")
    scenery = () if screen.upright else _scenery(variant, screen, field)
    return (
        Shape(whole, Fade(*colours)),
        *scenery,
        Shape(rounded(field.inset(-5), 22), "#fff9ec"),
        Shape(rounded(field, 18), FIELD_COLOURS[variant]),
    )


def _scenery(variant: str, screen: Screen, field: Box) -> Iterator[Mark]:
    width, floor = screen.width, screen.height
    left, right = field.x / 2, width - field.x / 2
    if variant == "waste":
        yield Shape(rounded(Box(0, 196, width, 54), 0), "#1b2a31")
        for x in range(24, width, 48):
            yield Shape(rounded(Box.around(x, 223, 34), 17), "#8fa5ad", "#5d737c", 4)
        yield Shape(rounded(Box(0, floor - 44, width, 44), 0), "#7d8f96")
        yield Sprite("bins/glass", left, floor - 96, 150)
        yield Sprite("bins/household", right, floor - 96, 150)
        return
    bank = f"M0 {floor - 56}Q{left} {floor - 86} {width / 2} {floor - 40}"
    yield Shape(f"{bank}Q{right} {floor - 90} {width} {floor - 52}V{floor}H0z", "#ecce8a")
    yield Sprite("scenery/kelp", left - 44, floor - 112, 130)
    yield Sprite("scenery/branch coral", left + 26, floor - 80, 112)
    yield Sprite("scenery/sea grass", right + 46, floor - 94, 110)
    yield Sprite("scenery/fan coral", right - 24, floor - 84, 116)
    yield Sprite("scenery/bubbles", left + 20, 226, 70, opacity=0.6)
    yield Sprite("scenery/bubbles", right - 16, 236, 56, flipped=True, opacity=0.6)
