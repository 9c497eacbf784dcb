"""The real beach surveys in three steps: predict the top five, compare seas, follow one item."""

from collections.abc import Sequence
from dataclasses import replace

from playa_lib.recycling.litter import Region, Share, beach_litter
from playa_lib.scenes import charts
from playa_lib.scenes.marks import Cutout, Sprite
from playa_lib.scenes.nodes import Content, Node, button, choice, element, row
from playa_lib.scenes.scene import Page
from playa_lib.words import Words, phrase

TOP = 5
# Twelve kinds that the surveys counted, in an order that gives nothing away.
CANDIDATES = {
    "small drink bottles": "items/plastic bottle",
    "tangled nets": "litter/net",
    "bottle caps": "items/bottle cap",
    "straws and stirrers": "litter/straws",
    "shopping bags": "items/plastic bag",
    "broken glass and pottery": "litter/broken glass",
    "cotton bud sticks": "litter/cotton buds",
    "cigarette butts": "items/cigarette butt",
    "crisp packets and sweet wrappers": "items/crisp packet",
    "polystyrene pieces": "litter/polystyrene pieces",
    "string and cord": "litter/string",
    "plastic pieces": "litter/plastic pieces",
}
PICTURES = CANDIDATES | {"small plastic bags": "items/plastic bag", "lumps of wax": "litter/wax"}
STEPS = {
    "result": (phrase("Top five"), "icons/trophy"),
    "seas": (phrase("Compare seas"), "icons/globe"),
    "item": (phrase("Follow one item"), "icons/magnifier"),
}


def prediction_page(picks: Sequence[str], say: Words) -> Page:
    left = TOP - len(picks)
    tiles = (
        button(
            say(name),
            ("pick", name),
            icon=source,
            look="tile",
            pressed=name in picks,
            disabled=not left and name not in picks,
        )
        for name, source in CANDIDATES.items()
    )
    reveal = button(
        say("Show the real top five"),
        ("step", "result"),
        icon="icons/eye",
        look="main",
        disabled=left > 0,
    )
    return Page(
        status=say.plural("Choose {n} more.", "Choose {n} more.", left)
        if left
        else say("That is five. Tap one to take it back, or show the real top five."),
        body=(
            element("h2", say("Which five were found most often?")),
            element("div", *tiles, look="grid finds", data_arrows=True),
            row(reveal, look="centred"),
        ),
    )


def result_page(picks: Sequence[str], say: Words) -> Page:
    litter = beach_litter()
    top = litter.overall.top(TOP)
    rest = [share for share in litter.overall.items[TOP:] if share.name in picks]
    found = [
        _picked(s, "icons/tick", say("You chose this"), say) if s.name in picks else _bar(s, say)
        for s in top
    ]
    found += [
        _picked(s, "icons/cross", say("You chose this: not in the top five"), say) for s in rest
    ]
    materials = [charts.Bar(say(share.name), share.percent) for share in litter.materials]
    return _page(
        say("You predicted {n} of the real top five.", n=litter.overall.hits(picks)),
        say,
        _bars(say("The top five, and your choices"), found, say),
        _bars(say("What it was all made of"), materials, say, top=100),
        look="top-five",
    )


def seas_page(say: Words) -> Page:
    seas = beach_litter().seas
    # One scale for every sea, so that bars can be compared by eye.
    top = max(sea.items[0].percent for sea in seas)
    each_sea = (
        _bars(_size(sea, say), [_bar(share, say) for share in sea.top(TOP)], say, top=top)
        for sea in seas
    )
    status = say("What is in every top five? What is in only one?")
    return _page(status, say, *each_sea, look="seas")


def item_page(name: str, say: Words) -> Page:
    litter = beach_litter()
    rows = [
        charts.Bar(say(region.name), region.item(name).percent)
        for region in (*litter.seas, litter.overall)
    ]
    most = max(litter.seas, key=lambda sea: sea.item(name).percent)
    status = say(
        "Without these, there would be {share}% fewer items. Their share is biggest here: {sea}.",
        share=say.number(litter.overall.item(name).percent, 1),
        sea=say(most.name),
    )
    options = [(each, say(each), source) for each, source in CANDIDATES.items()]
    return _page(
        status,
        say,
        choice(say("Which would you stop?"), ("follow",), options, name, look="tile"),
        _bars(say("Sea by sea: {item}", item=say(name)), rows, say),
        look="one-item",
    )


def with_tabs(page: Page, step: str, say: Words) -> Page:
    """For a survey that has every step in the one widget."""
    tabs = (
        button(say(text), ("step", name), icon=icon, pressed=name == step)
        for name, (text, icon) in STEPS.items()
    )
    body = (row(*tabs, look="centred"), *page.body)
    if step != "result":
        return replace(page, body=body)
    again = row(button(say("Predict again"), ("again",), icon="icons/again"))
    return Page(status=f"{page.status} {say('Now compare the seas.')}", body=(*body, again))


def credit(say: Words) -> Node:
    first, last = beach_litter().years
    text = say(
        "Real counts by volunteers, {first} to {last}: Marine LitterWatch, European Environment "
        "Agency. Cigarette butts count as plastic.",
        first=first,
        last=last,
    )
    return element("p", text, look="credit")


def _page(status: str, say: Words, *body: Content, look: str) -> Page:
    charted = element("div", *body, look=f"side-by-side compact {look}")
    return Page(status=status, body=(charted, credit(say)))


def _size(sea: Region, say: Words) -> str:
    surveys, items = (say.figures(n) for n in (sea.surveys, sea.total))
    return say(
        "{sea}: {items} items in {surveys} surveys", sea=say(sea.name), items=items, surveys=surveys
    )


def _bar(share: Share, say: Words) -> charts.Bar:
    return charts.Bar(say(share.name), share.percent, PICTURES[share.name])


def _picked(share: Share, mark: str, note: str, say: Words) -> charts.Bar:
    marked = Cutout(128, 64, (Sprite(PICTURES[share.name], 32, 32, 64), Sprite(mark, 98, 32, 48)))
    return charts.Bar(say(share.name), share.percent, marked, note=note)


def _bars(title: str, rows: Sequence[charts.Bar], say: Words, top: float | None = None) -> Node:
    axis = say("Share of all the items (%)")
    return charts.bars(title, rows, say, axis=axis, decimals=1, unit="%", top=top)
