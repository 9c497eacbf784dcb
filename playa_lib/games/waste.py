"""What the beach and the recycling activities show alike, such as a token."""

from functools import lru_cache

from playa_lib.recycling import BUILT_IN, RuleSet, load_rules, picture_of
from playa_lib.scenes.marks import Box, Cutout, Shape, Sprite, rounded
from playa_lib.scenes.nodes import Node, element, large_pictures
from playa_lib.words import Words


@lru_cache(maxsize=200)
def token(item: str, size: float) -> Cutout:
    edge = Shape(rounded(Box(1.5, size * 0.06, size - 3, size * 0.94 - 1.5), 999), "#8a6d3b")
    top = Shape(rounded(Box(1.5, 1.5, size - 3, size * 0.94 - 1.5), 999), "#fffdf6", "#8a6d3b", 2)
    return Cutout(
        size, size, (edge, top, Sprite(picture_of(item), size / 2, size * 0.48, size * 0.7))
    )


def rule_sets(own: RuleSet, say: Words) -> dict[str, str]:
    """The choices of bins: the built-in sets, and under "" a teacher's own."""
    built_in = {name: say(load_rules(name).name) for name in BUILT_IN}
    return built_in if own.id else {"": own.name, **built_in}


def play_first(say: Words) -> Node:
    """In place of a chart of the beach's finds, for a child who may not read."""
    pictures = ("icons/back", "icons/die", token("plastic bottle", 96), "animals/turtle")
    return element(
        "div", large_pictures(pictures), element("h2", say("Play first")), look="no-data"
    )


def explanation(item: str, bin: str, rules: RuleSet, say: Words) -> str:
    """What to say at once about a throw."""
    best, why = say(rules.bin(rules.bin_for(item)).name), say(rules.why(item))
    if not rules.accepts(item, bin):
        return say("Not that bin. The right one is: {bin}. {why}", bin=best, why=why)
    if bin != rules.bin_for(item):
        return say("Yes, that is allowed. The usual bin is: {bin}. {why}", bin=best, why=why)
    return say("Yes! {why}", why=why)


def age_warning(rules: RuleSet, say: Words) -> Node | None:
    if not rules.is_out_of_date():
        return None
    text = say(
        "These bins may have changed since {date}. Check your town's own list.",
        date=rules.valid_until,
    )
    return element("p", text, look="warning note")
