"""The same items under two places' rules: a table of pictures, and one item told in full."""

from collections.abc import Mapping, Sequence

from playa_lib.games.waste import age_warning, rule_sets
from playa_lib.recycling import RuleSet, picture_of
from playa_lib.recycling.towns import Town, differs, journey
from playa_lib.scenes.nodes import Content, Node, button, choice, drop_down, element, picture, row
from playa_lib.scenes.scene import Page
from playa_lib.words import Words, phrase

_WAYS = {
    "rubbish": phrase("Its way: rubbish"),
    "recycling": phrase("Its way: recycling"),
    "compost": phrase("Its way: compost"),
    "carried back": phrase("Its way: carried back"),
}
_VERDICTS = {
    False: (phrase("Same"), "icons/same"),
    True: (phrase("Different"), "icons/different"),
    None: (phrase("You decide"), "icons/help"),
}


def towns_page(
    items: Sequence[str],
    first: Town,
    second: Town,
    own: RuleSet | None,
    say: Words,
    *,
    decided: Mapping[str, bool],
    opened: str | None,
) -> Page:
    """`own` is the second place before the pupil chose another to compare with, if they may.

    `decided` is what the pupil says differs, where the bins do not tell.
    """
    known = {item: differs(item, first.rules, second.rules) for item in items}
    verdicts = {item: decided.get(item) if known[item] is None else known[item] for item in items}
    if opened is None or opened not in items:
        opened = min(items, key=lambda item: (None, True, False).index(verdicts[item]))
    other: Content = say(second.rules.name)
    if own:
        other = drop_down(say("Compare with"), ("place",), rule_sets(own, say), second.rules.id)

    def line(heading: Content, cells: Sequence[Node], scope: str = "row") -> Node:
        looks = ("differs" if verdicts[item] else None for item in items)
        marked = (cell.having(look=look) for cell, look in zip(cells, looks, strict=True))
        return element("tr", element("th", heading, scope=scope), *marked)

    things = [_thing(item, item == opened, say) for item in items]
    body = (
        line(say(first.rules.name), [_bin(item, first.rules, say) for item in items]),
        line(other, [_bin(item, second.rules, say) for item in items]),
        line(say("Which way?"), [_verdict(verdicts[item], say) for item in items]),
    )
    head = element("thead", line(say("Tap a thing"), things, "col"), data_arrows="list")
    table = element("table", head, element("tbody", *body), look="towns")
    decision = None
    if known[opened] is None:
        options = [
            (answer, say(_VERDICTS[answer][0]), _VERDICTS[answer][1]) for answer in (False, True)
        ]
        decision = choice(say("You decide"), ("decide", opened), options, verdicts[opened])
    told = (_told(opened, town, say, in_full=bool(decision)) for town in (first, second))
    return Page(
        status=_summary(list(verdicts.values()), say),
        body=(
            element("div", table, data_scrolls=True),
            element("div", picture(picture_of(opened), say(opened)), *told, decision, look="told"),
            age_warning(first.rules, say) or age_warning(second.rules, say),
        ),
    )


def _summary(verdicts: Sequence[bool | None], say: Words) -> str:
    undecided = verdicts.count(None)
    counts = {"n": verdicts.count(True), "total": len(verdicts) - undecided}
    known = say("Things that go a different way: {n} of {total}.", **counts)
    unknown = say("Things for you to decide: {n}.", n=undecided)
    return " ".join([known] * bool(counts["total"]) + [unknown] * bool(undecided))


def _thing(item: str, is_open: bool, say: Words) -> Node:
    tile = button("", ("look_at", item), icon=picture_of(item), pressed=is_open)
    if picture_of(item) == picture_of(""):
        tile = button(say(item), ("look_at", item), pressed=is_open)
    return element("th", tile.having(aria_label=say(item)), scope="col")


def _bin(item: str, rules: RuleSet, say: Words) -> Node:
    if item not in rules.items:
        return element("td", picture("icons/help"), say("Not listed"))
    bin = rules.bin(rules.bin_for(item))
    return element("td", picture(bin.picture), element("span", say(bin.name)))


def _verdict(is_different: bool | None, say: Words) -> Node:
    text, icon = _VERDICTS[is_different]
    return element("td", picture(icon, look="way"), element("b", say(text)))


def _told(item: str, town: Town, say: Words, *, in_full: bool) -> Node:
    """With `in_full`, what becomes of the bin's load, from which its way can be worked out."""
    rules, way = town.rules, journey(item, town.rules)
    lines = [say("It is not on this list. How could you find out?")]
    if item in rules.items:
        bin, tried = rules.bin(rules.bin_for(item)), town.tried.get(item)
        lines = [say(bin.becomes) if in_full and bin.becomes else say(rules.why(item))]
        if tried and tried != bin.id:
            name = say(rules.bin(tried).name)
            lines.append(
                say("You chose “{bin}”, which is allowed too.", bin=name)
                if rules.accepts(item, tried)
                else say("You first tried “{bin}”.", bin=name)
            )
    ask = say("Which way: rubbish, recycling, compost, or carried back?")
    return element(
        "div",
        row(element("b", say(rules.name)), element("i", say(_WAYS[way]) if way else ask)),
        element("p", " ".join(lines)),
    )
