"""The sorting station's set-up, its "How to play", the pauses in a check, and its endings."""

from collections.abc import Iterator

from playa_lib.activities.station import status
from playa_lib.games.recap import Recap, recap
from playa_lib.games.waste import age_warning, rule_sets, token
from playa_lib.recycling import RuleSet, picture_of
from playa_lib.recycling.station import CHECKS, USUAL_ITEMS, Station, Throw
from playa_lib.scenes import sheets
from playa_lib.scenes.nodes import (
    Content,
    Node,
    choice,
    drop_down,
    element,
    large_pictures,
    picture,
    row,
)
from playa_lib.words import Words

COUNTS = (6, USUAL_ITEMS, 16, 24)


def set_up(station: Station, own: RuleSet, mode: str, count: int | None, say: Words) -> Node:
    """`count` is None when the items were chosen by name."""
    modes = [
        ("practice", say("Practise"), "icons/hint"),
        ("class", say("Whole class"), "icons/hand up"),
        ("check", say("Before and after"), "icons/chart"),
    ]
    about = {
        "practice": say("Every throw is explained at once. Missed things come round again."),
        "class": say("For a projector: count the hands for each bin, then reveal the answer."),
        "check": say("A short check, some practice, then a second check on different things."),
    }
    rules, how_many = station.rules, None
    if count is not None:
        counts = {str(n): str(n) for n in sorted({*COUNTS, count})}
        how_many = drop_down(say("How many things?"), ("select", "items"), counts, str(count))
    return sheets.sheet(
        say("Sorting station"),
        row(
            *(picture(bin.picture, say(bin.name), look="large") for bin in rules.bins),
            look="centred",
        ),
        choice(say("How will you sort?"), ("choose", "mode"), modes, mode, look="tile").having(
            look="ways"
        ),
        element("p", about[mode] if mode == station.mode else too_few(say), look="note centred"),
        element(
            "div",
            drop_down(say("Whose bins?"), ("select", "rules"), rule_sets(own, say), rules.id),
            how_many,
            sheets.language_choice(say),
            look="options",
        ),
        age_warning(rules, say),
        buttons=[sheets.start_button(say)],
    )


def too_few(say: Words) -> str:
    return say("A check needs two things that go in the same bin, so this is practice instead.")


def help_steps(station: Station, say: Words) -> list[sheets.Step]:
    # The pictures must not pair an item with a bin: that would be an answer, or a wrong one.
    waste, bin = token("", 96), "bins/single"
    look: sheets.Step = ([waste, "icons/eye"], say("Look at the thing. What is it made of?"))
    if station.mode == "class":
        return [
            look,
            (
                ["icons/hand up", bin],
                say("Count the hands for each bin. Type the number, or tap the bin once a hand."),
            ),
            (["icons/eye", "icons/tick"], say("Press Reveal to see the answer, and why.")),
        ]
    throw: sheets.Step = ([waste, "icons/finger", bin], say("Tap its bin, or drag it there."))
    if station.mode == "check":
        last = say("Sort, practise, then sort new things. Your two scores come at the end.")
        return [look, throw, (["icons/hint", "icons/chart"], last)]
    last = say("Find out why. If you miss, the thing comes round again.")
    return [look, throw, (["icons/hint", "icons/again"], last)]


def briefing(station: Station, say: Words) -> Node:
    title, icon = {
        "before": (say("First check"), "icons/pencil"),
        "practice": (say("Practice"), "icons/hint"),
        "after": (say("Second check"), "icons/star"),
    }[station.turn.part]
    return sheets.sheet(
        title,
        large_pictures([icon]),
        element("p", status.briefing(station, say)),
        age_warning(station.rules, say),
        buttons=[sheets.start_button(say, ("next", len(station.moves)))],
        look="small",
    )


def ending(station: Station, leaf: int, say: Words, in_lesson: bool = False) -> Recap:
    """Each item once, as it was first thrown."""
    throws = [(throw.item, throw.bin or None) for throw in station.throws if throw.first_try]
    title, rules = say("Where does it go, and why?"), station.rules
    cover: list[Content] = [] if throws else [element("p", score(station, say), look="centred")]
    if station.mode == "check" and throws:
        title, cover = say("Before and after"), [*_two_scores(station, say)]
    return recap(title, throws, leaf, rules, say, cover=cover, in_lesson=in_lesson)


def score(station: Station, say: Words) -> str:
    if not station.throws:
        return say("Nothing has been sorted yet.")
    if station.mode == "check":
        before, after = (_out_of(station, part, say) for part in CHECKS)
        return say("First check: {before}. Second check: {after}.", before=before, after=after)
    throws = [throw for throw in station.first_tries(station.mode) if throw.bin]
    if not throws:
        return say.plural(
            "You looked at {n} thing.", "You looked at {n} things.", len(station.throws)
        )
    if station.mode == "class":
        return say(
            "The class chose a right bin for {n} of {total}.", n=_right(throws), total=len(throws)
        )
    return say("Right at the first try: {n} of {total}.", n=_right(throws), total=len(throws))


def _right(throws: list[Throw]) -> int:
    return sum(throw.right for throw in throws)


def _out_of(station: Station, part: str, say: Words) -> str:
    throws = station.first_tries(part)
    if not throws:
        return say("not done")
    if len(throws) < station.size(part):
        return say("{n} of {total} right, not finished", n=_right(throws), total=len(throws))
    return say("{n} of {total} right", n=_right(throws), total=len(throws))


def _two_scores(station: Station, say: Words) -> Iterator[Content]:
    def card(part: str, title: str) -> Node:
        marks = (
            element(
                "span",
                picture(picture_of(throw.item), say(throw.item)),
                picture("icons/tick", say("Right bin"))
                if throw.right
                else picture("icons/cross", say("Wrong bin")),
            )
            for throw in station.first_tries(part)
        )
        total = element("b", _out_of(station, part, say))
        return element("div", element("h3", title), total, row(*marks, look="centred"))

    cards = card("before", say("First check")), card("after", say("Second check"))
    yield element("div", *cards, look="two-scores")
    yield element("p", _comparison(station, say), look="centred")


def _comparison(station: Station, say: Words) -> str:
    before, after = (station.first_tries(part) for part in CHECKS)
    if len(after) < station.size("after"):
        return say("The checks were not both finished, so they cannot be compared.")
    gain = _right(after) - _right(before)
    if gain > 0:
        change = say.plural(
            "{n} more right the second time.", "{n} more right the second time.", gain
        )
    elif gain < 0:
        change = say.plural(
            "{n} fewer right the second time.", "{n} fewer right the second time.", -gain
        )
    else:
        change = say("The same score both times.")
    luck = say("The things were different, and there were only a few, so luck plays a part too.")
    unpractised = "" if station.size("practice") else say("There was no practice in between.")
    return f"{change} {luck} {unpractised}".strip()
