"""A class's own count of litter, each kind's share beside its share of the surveys."""

from collections.abc import Mapping

from playa_lib.activities.litter_survey.page import CANDIDATES, credit
from playa_lib.recycling.litter import OTHER, beach_litter
from playa_lib.scenes.nodes import Node, button, element, picture
from playa_lib.scenes.scene import Page
from playa_lib.words import Words

KINDS = CANDIDATES | {OTHER: "items/unknown"}
MOST = 99_999
_FEW = 100


def count_page(counts: Mapping[str, int], refused: str, say: Words) -> Page:
    """`refused` is what was last typed, if it was no count."""
    shares, total = beach_litter().overall.beside(counts), sum(counts.values())
    longest = max(max(pair) for pair in shares.values())
    tallies = (_tally(kind, counts[kind], shares[kind], longest, say) for kind in KINDS)
    key = element(
        "li",
        element("b", say("Our count"), look="ours"),
        element("b", say("All surveys"), look="theirs"),
        button(say("Clear"), ("again",), icon="icons/broom", disabled=not total),
        look="whose",
    )
    status = _caution(total, say)
    if refused:
        status = say(
            "“{text}” is not a count. Type a whole number from 0 to {n}.", text=refused, n=MOST
        )
    return Page(status=status, body=(element("ul", *tallies, key, look="tallies"), credit(say)))


def _caution(total: int, say: Words) -> str:
    if not total:
        return say("Tap + for each piece of litter that you found, or type how many.")
    counted = say("Pieces counted: {n}.", n=say.figures(total))
    if total < _FEW:
        why = say(
            "That is few: each piece is {share}% of them, so a gap may be just luck.",
            share=say.number(100 / total, 0),
        )
    else:
        why = say("It is still one place on one day. Another count would differ.")
    return f"{counted} {why}"


def _tally(kind: str, count: int, shares: tuple[float, float], longest: float, say: Words) -> Node:
    name = say("anything else") if kind == OTHER else say(kind)

    def step(sign: str, by: int, label: str) -> Node:
        is_spent = not 0 <= count + by <= MOST
        return button(
            sign, ("tally", kind, by), aria_label=label, data_repeats=True, disabled=is_spent
        )

    def bar(share: float, whose: str, look: str) -> Node:
        text = f"{say.number(share, 0)}%"
        width = f"--share:{share / longest:.3f}"
        return element(
            "span", text, look=look, style=width, role="img", aria_label=f"{whose}: {text}"
        )

    field = element(
        "input",
        action=("count", kind),
        value=str(count or ""),
        placeholder="0",
        inputmode="numeric",
        aria_label=say("How many: {item}", item=name),
    )
    ours, theirs = shares
    return element(
        "li",
        picture(KINDS[kind]),
        element("b", name),
        element(
            "div",
            step("−", -1, say("One fewer: {item}", item=name)),
            field,
            step("+", 1, say("One more: {item}", item=name)),
            look="counter",
        ),
        element(
            "div",
            bar(ours, say("Our count"), "ours"),
            bar(theirs, say("All surveys"), "theirs"),
            look="shares",
        ),
    )
