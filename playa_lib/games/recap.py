"""The items that were met, turned over a few at a time: each with its bin and the reason."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from playa_lib.games.waste import age_warning
from playa_lib.recycling import Bin, RuleSet, picture_of
from playa_lib.scenes import sheets
from playa_lib.scenes.nodes import Content, Node, button, element, picture, row
from playa_lib.scenes.scene import Scene
from playa_lib.words import Words

_CARDS_A_LEAF = 3


class Recap(NamedTuple):
    sheet: Node
    spoken: str
    is_first_leaf: bool

    def over(self, scene: Scene, status: str) -> Scene:
        spoken = f"{status} {self.spoken}" if self.is_first_leaf else self.spoken
        return replace(scene, sheet=self.sheet, status=status, spoken=spoken)


def recap(
    title: str,
    throws: Iterable[tuple[str, str | None]],
    leaf: int,
    rules: RuleSet,
    say: Words,
    *,
    cover: Sequence[Content],
    in_lesson: bool,
    way_out: Node | None = None,
) -> Recap:
    """One leaf, mistakes first. A throw is an item and its bin, or None if it was not sorted.

    `cover` is a leaf before the cards. The widget turns to another in `_do_leaf(press, leaf)`.
    """
    ordered = sorted(throws, key=lambda throw: not _wrong_bin(throw[0], throw[1], rules))
    leaves = [ordered[n : n + _CARDS_A_LEAF] for n in range(0, len(ordered), _CARDS_A_LEAF)]
    leaves = [[], *leaves] if cover or not leaves else leaves
    last = len(leaves) - 1
    leaf = min(max(leaf, 0), last)
    shown = leaves[leaf]
    cards = (_card(n, item, bin, rules, say) for n, (item, bin) in enumerate(shown))
    back = button(say("Back"), ("leaf", leaf - 1), icon="icons/back", disabled=not leaf)
    more = button(say("More"), ("leaf", leaf + 1), icon="icons/next", disabled=leaf == last)
    leads = leaf < last and not in_lesson
    turning = row(
        sheets.read_aloud(say),
        back.having(data_key="back", data_turn="back"),
        element("b", f"{leaf + 1} / {last + 1}"),
        more.having(data_key="next", data_turn="on", look="main" if leads else None),
        look="centred recap-leaves",
    )
    ways_on = sheets.ways_on(say, in_lesson=in_lesson)
    sheet = sheets.sheet(
        title,
        *([element("ul", *cards, look="grid recap", data_key=f"leaf {leaf}")] if shown else cover),
        age_warning(rules, say),
        buttons=[
            turning if last else sheets.read_aloud(say),
            way_out,
            *(way.having(look="") if leads else way for way in ways_on),
        ],
        look="wide",
    )
    spoken = " ".join(_told(item, bin, rules, say) for item, bin in shown)
    return Recap(sheet, spoken, leaf == 0)


def _wrong_bin(item: str, thrown: str | None, rules: RuleSet) -> Bin | None:
    return None if thrown is None or rules.accepts(item, thrown) else rules.bin(thrown)


def _right_bin(item: str, thrown: str | None, rules: RuleSet) -> str:
    """Where more than one bin is allowed, the one that was chosen."""
    return thrown if thrown is not None and rules.accepts(item, thrown) else rules.bin_for(item)


def _told(item: str, thrown: str | None, rules: RuleSet, say: Words) -> str:
    right, why = say(rules.bin(_right_bin(item, thrown, rules)).name), say(rules.why(item))
    if wrong := _wrong_bin(item, thrown, rules):
        return say(
            "{item}: not “{wrong}”. The right bin is: {bin}. {why}",
            item=say(item),
            wrong=say(wrong.name),
            bin=right,
            why=why,
        )
    return f"{say('{item}: {bin}', item=say(item), bin=right)}. {why}"


def _card(place: int, item: str, thrown: str | None, rules: RuleSet, say: Words) -> Node:
    def figure(source: str, name: str, mark: Node | None = None) -> Node:
        return element("figure", picture(source), mark, element("figcaption", say(name)))

    right, crossed = rules.bin(_right_bin(item, thrown, rules)), None
    if wrong := _wrong_bin(item, thrown, rules):
        cross = picture("icons/cross", say("Wrong bin"), look="verdict")
        crossed = figure(wrong.picture, wrong.name, cross).having(look="crossed")
    tick = picture("icons/tick", say("Right bin"), look="verdict")
    return element(
        "li",
        figure(picture_of(item), item),
        row(crossed, figure(right.picture, right.name, tick)),
        element("p", say(rules.why(item))),
        look="wrong" if crossed else None,
        style=f"--n:{place}",
    )
