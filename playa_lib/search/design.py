"""What the experiment shows, and in which order.

Saved sessions are checked against the blocks, so a change to them needs a new session format.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import cycle, islice, product
from typing import Any, NamedTuple

from playa_lib.chance import Stream, branch
from playa_lib.errors import Refusal, listed, one_of, plain, whole_number
from playa_lib.words import phrase

GRID = 5
PICTURE_SIZE = 0.15
JITTER = 0.02
# The middle stays empty: the eyes rest there, so a target in it would need no search.
CELLS = tuple(cell for cell in range(GRID * GRID) if cell != GRID * GRID // 2)


class Task(NamedTuple):
    title: str
    target: str
    distractors: tuple[str, ...]


GLASS = ("items/jam jar", "items/pickle jar", "items/glass bottle")
TASKS = {
    "colour": Task(phrase("Colour"), "search/yellow banded fish", ("search/blue banded fish",)),
    "conjunction": Task(
        phrase("Colour and stripes"),
        "search/yellow banded fish",
        ("search/blue banded fish", "search/yellow striped fish"),
    ),
    # The same spot and band, swapped over: no single feature marks the target out.
    "look-alike": Task(phrase("Look-alikes"), "search/tail spot fish", ("search/head spot fish",)),
    "banana peel": Task(phrase("Banana peel"), "items/banana peel", GLASS),
    "drinking glass": Task(phrase("Drinking glass"), "items/drinking glass", GLASS),
}
VARIANTS = {
    "reef": ("colour", "conjunction", "look-alike"),
    "waste": ("banana peel", "drinking glass"),
}

FORMS = {"full": ((3, 6, 12, 18), 48), "short": ((3, 9, 18), 24)}  # set sizes, and trials a task
MOST_SIZES, MOST_TRIALS = 8, 480
# A pupil's slope needs this many right answers. A design of six targets then forgives two misses.
FEWEST_TRIALS = 4
_LONGEST_BLOCK = 32


class Design(NamedTuple):
    """`trials` is for each task, without its practice. Make one with `design_of`."""

    variant: str
    tasks: tuple[str, ...]
    set_sizes: tuple[int, ...]
    trials: int

    @property
    def blocks(self) -> list[int]:
        """How often each block shows every set size with the target, and as often without."""
        kinds = 2 * len(self.set_sizes)
        repeats = self.trials // kinds
        count = -(-repeats // (_LONGEST_BLOCK // kinds))
        return [len(range(block, repeats, count)) for block in range(count)]

    @property
    def practice(self) -> int:
        return min(6 if len(self.blocks) > 1 else 4, 2 * len(self.set_sizes))

    @property
    def minutes(self) -> int:
        """An estimate: 3.2 s a trial, and a minute a task for reading and resting."""
        return round(len(self.tasks) * (1 + (self.practice + self.trials) * 3.2 / 60))


def design_of(
    variant: str | None = None,
    form: str = "full",
    *,
    set_sizes: Iterable[int] | None = None,
    trials: int | None = None,
    tasks: Iterable[str] | None = None,
) -> Design:
    """What is left out comes from `form`. A refusal names the nearest numbers that work."""
    usual_sizes, usual_trials = FORMS[one_of("form", form, FORMS)]
    sizes = usual_sizes if set_sizes is None else _drawable(set_sizes)
    kinds = 2 * len(sizes)
    balanced = [n for n in range(2 * FEWEST_TRIALS, MOST_TRIALS + 1) if n % kinds == 0]
    wanted = usual_trials if trials is None else whole_number("trials", trials, -(10**18), 10**18)
    nearest = sorted(balanced, key=lambda n: abs(n - wanted))[:2]
    if trials is not None and wanted not in balanced:
        why = _unsuitable(wanted, len(sizes), balanced[0])
        raise Refusal(
            "{why} Use {fewer} or {more}.", why=why, fewer=min(nearest), more=max(nearest)
        )
    return Design(*_of_one_variant(variant, tasks), sizes, nearest[0])


def _unsuitable(trials: int, sizes: int, fewest: int) -> Refusal:
    if trials > MOST_TRIALS:
        return Refusal(
            "trials is {n}, but a task can have at most {most} trials.", n=trials, most=MOST_TRIALS
        )
    if trials > 0 and trials % (2 * sizes):
        return Refusal(
            "trials is {n}, but it cannot be balanced. {sizes} set sizes, each with and without "
            "the target, need a multiple of {kinds}.",
            n=trials,
            sizes=sizes,
            kinds=2 * sizes,
        )
    return Refusal(
        "trials is {n}, but a slope needs at least {fewest} trials a task at {sizes} set sizes.",
        n=trials,
        fewest=fewest,
        sizes=sizes,
    )


def _drawable(set_sizes: object) -> tuple[int, ...]:
    sizes = _different("set_sizes", set_sizes, "(4, 8, 16)")
    for size in sizes:
        if type(size) is not int:
            raise ValueError(f"set_sizes must be whole numbers, such as 4, not {size!r:.40}.")
        if not 1 <= size <= len(CELLS):
            raise Refusal(
                "set_sizes has {size}, which cannot be drawn: the screen holds 1 to {most} "
                "pictures. The nearest that works is {nearest}.",
                size=size,
                most=len(CELLS),
                nearest=min(max(size, 1), len(CELLS)),
            )
    if not 2 <= len(sizes) <= MOST_SIZES:
        raise Refusal(
            "set_sizes needs 2 to {most} sizes for a slope, such as 4,8,16, but it has {n}.",
            most=MOST_SIZES,
            n=len(sizes),
        )
    return tuple(sorted(sizes))


def _of_one_variant(variant: str | None, tasks: object) -> tuple[str, tuple[str, ...]]:
    variants = list(VARIANTS) if variant is None else [one_of("variant", variant, VARIANTS)]
    if tasks is None:
        return variants[0], VARIANTS[variants[0]]
    wanted = _different("tasks", [tasks] if isinstance(tasks, str) else tasks, '("colour",)')
    for name in variants:
        if wanted and all(task in VARIANTS[name] for task in wanted):
            return name, tuple(task for task in VARIANTS[name] if task in wanted)
    choices, *others = (listed(VARIANTS[name]) for name in variants)
    value = repr(tasks)[:80]
    if others:
        raise Refusal(
            "tasks must be one or more of {choices}; or of {others}. It is {value}.",
            choices=choices,
            others=others[0],
            value=value,
        )
    raise Refusal(
        "tasks must be one or more of {choices}. It is {value}.", choices=choices, value=value
    )


def _different(name: str, values: object, example: str) -> list[Any]:
    if isinstance(values, str) or not isinstance(values, Iterable):
        raise ValueError(f"{name} must be a list, such as {example}, not {values!r:.40}.")
    given = [plain(value) for value in islice(values, 100)]
    if twice := [value for value in given if given.count(value) > 1]:
        raise Refusal(
            "{name} has {value} twice. Give each once.", name=name, value=repr(twice[0])[:40]
        )
    return given


class Placed(NamedTuple):
    """A picture `PICTURE_SIZE` wide, centred on x, y in a unit square; `flip` mirrors it."""

    picture: str
    x: float
    y: float
    flip: bool


@dataclass(frozen=True)
class PlannedTrial:
    task: str
    block: int  # from 1 within its task; 0 is the practice
    set_size: int
    target_present: bool = field(repr=False)
    seed: int = field(repr=False)

    @property
    def practice(self) -> bool:
        return self.block == 0

    @property
    def fixation_ms(self) -> int:
        """Varied, so that nobody can answer to a rhythm."""
        return round(Stream(self.seed, "fixation").between(500, 800))

    @property
    def target_place(self) -> tuple[int, ...]:
        """Its centre, in hundredths of the field from the left and from the top, if it is there."""
        found = (each for each in self.display if each.picture == TASKS[self.task].target)
        return tuple(round(100 * share) for each in found for share in (each.x, each.y))

    @property
    def display(self) -> tuple[Placed, ...]:
        """The places are drawn without regard to the target, and the pictures dealt onto them."""
        task = TASKS[self.task]
        deal, layout = Stream(self.seed, "deal"), Stream(self.seed, "layout")
        others = islice(cycle(deal.shuffled(task.distractors)), self.set_size - self.target_present)
        pictures = deal.shuffled([*others, *[task.target] * self.target_present])
        cells = sorted(layout.shuffled(CELLS)[: self.set_size])

        def near(step: int) -> float:
            return round((step + 0.5) / GRID + layout.between(-JITTER, JITTER), 4)

        return tuple(
            Placed(picture, near(cell % GRID), near(cell // GRID), layout.fraction() < 0.5)
            for picture, cell in zip(pictures, cells, strict=True)
        )


def plan_trials(design: Design, seed: int, participant: str) -> tuple[PlannedTrial, ...]:
    """Pupils who share a seed see the same displays, but take the tasks in their own order."""
    tasks = Stream(seed, "task order", participant).shuffled(design.tasks)
    return tuple(
        trial
        for task in tasks
        for block in range(len(design.blocks) + 1)
        for trial in _block(task, block, design, seed)
    )


def _block(task: str, block: int, design: Design, seed: int) -> list[PlannedTrial]:
    conditions = list(product(design.set_sizes, (True, False)))
    conditions = conditions * design.blocks[block - 1] if block else conditions[: design.practice]
    return [
        PlannedTrial(task, block, set_size, present, branch(seed, task, block, place))
        for place, (set_size, present) in enumerate(Stream(seed, task, block).shuffled(conditions))
    ]
