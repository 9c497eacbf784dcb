"""The rules editor's page: a shelf for each bin, and a card for whatever has been picked."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cache

from playa_lib import questions
from playa_lib.activities.bins import cards
from playa_lib.games.waste import age_warning, rule_sets
from playa_lib.questions.reading import lesson_folders
from playa_lib.recycling import ITEMS, RuleSet, picture_of
from playa_lib.recycling.draft import MAX_BYTES
from playa_lib.recycling.packing import for_a_class
from playa_lib.recycling.rules import LONGEST_NAME, LONGEST_TEXT, MOST_BINS
from playa_lib.scenes.nodes import (
    Content,
    Node,
    button,
    drop_down,
    element,
    picture,
    row,
    text_field,
    upload,
)
from playa_lib.scenes.sheets import language_choice
from playa_lib.widgets.links import link_to
from playa_lib.words import Words


@dataclass(frozen=True)
class Desk:
    """What is in hand. A bin is known by its place, since renaming changes its id."""

    item: str | None = None
    bin: int | None = None
    news: str = ""
    refused: str = ""  # the action that the news is a refusal of


def editor_page(rules: RuleSet, desk: Desk, say: Words, links: Content, *, can_undo: bool) -> Node:
    def refusal(*actions: str) -> Node | None:
        return element("p", desk.news, look="warning") if desk.refused in actions else None

    shelves: list[Content] = []
    for place, bin in enumerate(rules.bins):
        items = [rule.item for rule in rules.rules if rule.bin == bin.id]
        card = None
        if desk.bin == place:
            card = cards.bin_card(rules, place, refusal("change_bin"), say)
        elif desk.item is not None and desk.item in items:
            card = cards.item_card(rules, desk.item, refusal("why"), say)
        shelf = _shelf(_bin(rules, place, desk, say), items, desk, say(bin.name), say)
        # With the card inside, no shelf changes its place, and so none loses the keyboard's focus.
        shelves.append(element("div", shelf, card, look="shelves"))
    unlisted = [item for item in ITEMS if item not in rules.items]
    if desk.item is not None and desk.item not in (*rules.items, *ITEMS):
        unlisted.insert(0, desk.item)
    if unlisted:
        shelves.append(_shelf(element("b", say("Left out")), unlisted, desk, say("Left out"), say))
    return element(
        "div",
        element("h2", say(rules.name)),
        _files(rules, say, can_undo=can_undo),
        refusal("upload", "place"),
        age_warning(rules, say),
        element("p", say("Tap a thing, then tap its bin. To change a bin, tap the bin first.")),
        element("div", *shelves, look="shelves", data_key="shelves"),
        _additions(rules, desk, say),
        refusal("new_item", "new_bin", "put", "sources"),
        _provenance(rules, say),
        links,
        look="editor",
    )


def play_links(address: str, rules: RuleSet, say: Words) -> Node:
    settings = {"rules": for_a_class(rules), "language": say.language}

    def tile(page: str, name: str, icon: str, **more: str) -> Node:
        href = link_to(address, page, settings | more)
        return element("a", picture(icon), name, href=href, look="tile")

    try:
        links = [
            tile("notebooks/sorting_station", say("Sorting station"), "bins/glass"),
            tile("notebooks/playa_playa", "Playa Playa", "animals/turtle", mode="practice"),
            *(
                tile(f"lessons/{each.name}/lesson", each.heading(say), each.cover)
                for each in _lessons_with_bins()
            ),
        ]
    except ValueError:
        return element("p", say("This table is too long for a link. Download it instead."))
    heading = element("h3", say("Play with these bins, or copy a link for the class"))
    return element("div", heading, row(*links), look="shelves")


@cache
def _lessons_with_bins() -> list[questions.Lesson]:
    found = []
    for name in lesson_folders():
        with suppress(ValueError, OSError):  # the teacher's page tells of a broken lesson
            lesson = questions.load_lesson(name)
            found += [lesson] * lesson.uses_bins()
    return found


def _files(rules: RuleSet, say: Words, *, can_undo: bool) -> Node:
    place = "" if rules.id else rules.place
    return row(
        drop_down(say("Start from"), ("start_from",), rule_sets(rules, say), rules.id),
        text_field(say("Name of your place"), ("place",), place, maxlength=LONGEST_TEXT, size=14),
        upload(
            say("Open a table"), ("upload",), most_bytes=MAX_BYTES, accept=".csv,.tsv,.txt,.xlsx"
        ),
        button(say("Download"), ("download",), icon="icons/download"),
        button(say("Undo"), ("undo",), icon="icons/back", data_once=True, disabled=not can_undo),
        look="fields",
    )


def _bin(rules: RuleSet, place: int, desk: Desk, say: Words) -> Node:
    bin, item = rules.bins[place], desk.item
    name = say(bin.name)
    if item is None or (item in rules.items and rules.bin_for(item) == bin.id):
        tile = button(name, ("pick_bin", place), icon=bin.picture, pressed=desk.bin == place)
        tile = tile.having(aria_label=say("Change bin: {bin}", bin=name), look="bin")
    else:
        tile = button(name, ("put", item, place), icon=bin.picture, look="bin takes")
        tile = tile.having(aria_label=say("Move to: {bin}", bin=name))
    return tile.having(data_key="bin")


def _shelf(head: Node, items: list[str], desk: Desk, name: str, say: Words) -> Node:
    things = (
        button(say(item), ("pick_item", item), icon=picture_of(item), pressed=item == desk.item)
        for item in items
    )
    group = element("div", *things, role="group", aria_label=name, look="things")
    return element("div", head, group.having(data_arrows="list", data_one_stop=True), look="shelf")


def _additions(rules: RuleSet, desk: Desk, say: Words) -> Node:
    def adder(question: str, action: str, count: object) -> Node:
        # A new key empties the field. Leaving a field sends it, so the button only has to be there.
        field = text_field(question, (action,), "", maxlength=LONGEST_NAME, data_key=str(count))
        return row(field, element("button", say("Add"), aria_label=question), look="fields")

    has_room = len(rules.bins) < MOST_BINS
    full = element("p", say("There is room for {n} bins at most.", n=MOST_BINS), look="note")
    return row(
        adder(say("Add a thing"), "new_item", desk.item),
        adder(say("Add a bin"), "new_bin", len(rules.bins)) if has_room else full,
        look="fields",
    )


def _provenance(rules: RuleSet, say: Words) -> Node:
    unknown = say("not given")
    summary = say(
        "Place: {place}. Date: {date}. Sources: {n}.",
        place=say(rules.place) or unknown,
        date=say(rules.date) or unknown,
        n=len(rules.sources),
    )
    return element(
        "details",
        element("summary", summary),
        element(
            "div",
            text_field(
                say("Sources, one on each line"), ("sources",), "\n".join(rules.sources), rows=5
            ),
            row(
                button(say("I checked these bins today"), ("checked",), icon="icons/tick"),
                language_choice(say),
                look="fields",
            ),
            look="stack note",
        ),
    )
