"""The page that asks “Is this right?”: what was read, the matches, the bins, and what is left."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from playa_lib.activities.bins.cards import PICTURE_NAMES, colour_choice
from playa_lib.errors import Refusal
from playa_lib.recycling import ITEMS, Bin, picture_of
from playa_lib.recycling.bin_names import unpainted
from playa_lib.recycling.draft import Draft
from playa_lib.recycling.names import same
from playa_lib.recycling.rules import FEWEST_BINS, MOST_BINS, MOST_ITEMS
from playa_lib.recycling.towns import journey_from
from playa_lib.scenes.nodes import (
    Content,
    Node,
    button,
    drop_down,
    element,
    picture,
    row,
    text_field,
)
from playa_lib.scenes.scene import Page
from playa_lib.tables.files import OLD_ENCODINGS
from playa_lib.words import Words, phrase

SHAPES = {
    "row per item": phrase("A row for each thing"),
    "row per bin": phrase("A row for each bin"),
    "column per bin": phrase("A column for each bin"),
    "ticks": phrase("A grid of ticks"),
}
_ROLES = {
    "item": phrase("Column of things"),
    "bin": phrase("Column of bins"),
    "why": phrase("Column of reasons"),
    "also": phrase("Column of second answers"),
}
_MOST_LISTED, _MOST_DESTINATIONS = 12, 40


def check_page(
    draft: Draft, file: str, letters: Content, search: str, refusal: str, say: Words
) -> Page:
    rules, faults = draft.rules()
    bins = draft.bins(rules)
    is_ready = FEWEST_BINS <= len(bins) <= MOST_BINS and 0 < len(rules) <= MOST_ITEMS
    status = say("Things: {things}. Bins: {bins}.", things=len(rules), bins=len(bins))
    if not is_ready:
        status += " " + say(
            "A set needs {fewest} to {most} bins, and at most {things} things. Check the columns, "
            "or merge some bins.",
            fewest=FEWEST_BINS,
            most=MOST_BINS,
            things=MOST_ITEMS,
        )
    use = button(say("Use these bins"), ("checked_table", True), icon="icons/tick", look="main")
    cancel = button(say("Cancel"), ("checked_table", False), icon="icons/close", data_leads=True)
    sections: dict[str, list[Content]] = {
        say("What was read"): [*_reading(draft, refusal, faults, say), letters],
        say("Could these be our things?"): _grid(*_offers(draft, say)),
        say("Our pictures, and your rows"): _grid(*_matches(draft, say)),
        say("Bins"): [*_bins(draft, bins, Counter(rule.bin for rule in rules), say)],
        say("Rows with no picture"): [*_other_rows(draft, search, say)],
    }
    body = element(
        "div",
        row(element("h2", say("Is this right?")), element("p", file), cancel),
        *(
            element("section", element("h3", title), *parts, look="shelves", data_key=title)
            for title, parts in sections.items()
            if parts
        ),
        row(use.having(disabled=not is_ready)),
        look="editor check",
        data_key="check",
    )
    return Page(status=status, body=(body,))


def letters(data: bytes, encoding: str, say: Words) -> Node:
    found = islice(re.finditer(rb"\w{0,12}[\x80-\xff][\w\x80-\xff]{0,12}", data[:200_000]), 50)
    sample = b", ".join([*dict.fromkeys(word[0] for word in found)][:3])
    options = {each: sample.decode(each, "replace") or each for each in OLD_ENCODINGS}
    return row(drop_down(say("Which is spelt right?"), ("check", "letters"), options, encoding))


def _reading(draft: Draft, refusal: str, faults: list[Refusal], say: Words) -> Iterator[Content]:
    place, layout = draft.chosen[0], draft.layout
    if len(draft.sheets) > 1:
        sheets = (
            button(sheet.origin.sheet, ("check", "sheet", n), pressed=n in draft.chosen)
            for n, sheet in enumerate(draft.sheets)
        )
        yield element("fieldset", element("legend", say("Sheets to read")), row(*sheets))
    none = "—"
    columns = {"": none} | {str(n): draft.heading(place, n) for n in draft.columns(place)}
    top = draft.sheets[place].rows[: max(_MOST_LISTED, layout.first)]
    firsts = {str(n): f"{at}: {', '.join(cells)[:40]}" for n, (at, cells) in enumerate(top, 1)}
    roles = {"column per bin": [], "ticks": ["item", "why"]}.get(layout.shape, list(_ROLES))
    shapes = {shape: say(name) for shape, name in SHAPES.items()}
    yield element(
        "div",
        drop_down(say("Shape of the table"), ("check", "shape"), shapes, layout.shape),
        drop_down(
            say("Row of headings"), ("check", "first"), {"0": none} | firsts, str(layout.first)
        ),
        *(
            drop_down(
                say(_ROLES[r]), ("check", "column", r), columns, str(layout.columns.get(r, ""))
            )
            for r in roles
        ),
        look="grid",
    )
    warnings = [refusal, *draft.notes()]
    if layout.is_guess:
        warnings.append(say("We do not know these headings, so check the columns."))
    if any(line.sentence for line in draft.lines):
        warnings.append(
            say("Each bin is taken from a paragraph, so check it against the sentence.")
        )
    if any(warnings):
        yield element("ul", *(element("li", text) for text in warnings if text), look="warning")
    if faults:
        summary = element("summary", say("Rows that cannot be used: {n}", n=len(faults)))
        shown = element(
            "ul", *(element("li", say.why(fault)) for fault in faults[:_MOST_DESTINATIONS])
        )
        yield element("details", summary, shown, look="warning", open=len(faults) < _MOST_LISTED)


def _offers(draft: Draft, say: Words) -> Iterator[Node]:
    for place, items in draft.offered.items():
        text, names = _named(draft, place), ", ".join(map(say, items))
        is_taken = all(draft.picks.get(item) == place for item in items)
        yes = button(say("Yes"), ("check", "offer", place), pressed=is_taken)
        yield element(
            "li",
            row(*(picture(picture_of(item)) for item in items)),
            element("div", element("b", f"{names}?"), element("p", text), _sentence(draft, place)),
            yes.having(aria_label=f"{say('Yes')}: {names}, {text}"),
        )


def _matches(draft: Draft, say: Words) -> Iterator[Node]:
    for item in ITEMS:
        pick = draft.picks.get(item)
        places = [*draft.sure[item][:_MOST_LISTED], *draft.offers[item]]
        if pick is not None:
            places.append(pick)
        if places:
            rows = {"": say("Left out")} | {str(n): _named(draft, n) for n in places}
            field = drop_down(
                say(item), ("check", "pick", item), rows, "" if pick is None else str(pick)
            )
            yield element(
                "li",
                picture(picture_of(item)),
                element("div", field, None if pick is None else _sentence(draft, pick)),
                look="unpicked" if pick is None else None,
                data_key=item,
            )


def _bins(draft: Draft, bins: list[Bin], held: Counter[str], say: Words) -> Iterator[Node]:
    by_name = {bin.name: bin for bin in bins}
    listed = [name for name in draft.counts if name in by_name or name in draft.moved]
    listed = list(dict.fromkeys([*listed, *by_name]))[:_MOST_DESTINATIONS]
    commonest = [name for name, _ in draft.counts.most_common(_MOST_DESTINATIONS)]
    ends = [n for n in (*listed, *commonest) if n in draft.counts and draft.moved.get(n, n) == n]
    kinds = {
        kind: say("Not known: {shape}", shape=say(name)) if "plain" in kind else say(name)
        for kind, name in PICTURE_NAMES.items()
    }
    for name in listed:
        bin = by_name.get(name)
        fates = {name: say("A bin of its own"), "": say("Left out")}
        fates |= {end: say("Merged into {bin}", bin=end) for end in ends if end != name}
        counts = say("Rows: {rows}. Things to play: {n}.", rows=draft.counts[name], n=held[name])
        is_unknown = bin and not journey_from(bin)
        yield element(
            "div",
            picture(bin.picture if bin else "icons/cross"),
            element(
                "div",
                element("b", name),
                element("p", counts),
                element("p", say("What kind is it?"), look="warning") if is_unknown else None,
            ),
            drop_down(
                say("Use it as"), ("check", "move", name), fates, draft.moved.get(name, name)
            ),
            drop_down(
                say("Kind"), ("check", "kind", name, bin.picture), kinds, unpainted(bin.picture)
            )
            if bin
            else None,
            colour_choice(bin, ("check", "colour", name, bin.picture), say) if bin else None,
            look="destination",
            role="group",
            aria_label=name,
            data_key=name,
        )
    if unused := [f"{name} ({draft.counts[name]})" for name in commonest if name not in listed]:
        text = say("Left out, as nothing to play goes there: {names}.", names=", ".join(unused))
        yield element("p", text, look="note")


def _other_rows(draft: Draft, search: str, say: Words) -> Iterator[Content]:
    if not (places := draft.pictureless()):
        return
    kept = len(draft.kept.intersection(places))
    yield row(
        element("p", say("Played by name: {n}. Left out: {out}.", n=kept, out=len(places) - kept)),
        button(
            say("Leave them all out") if kept else say("Play them all by name"),
            ("check", "all_rows", not kept),
            data_once=True,
        ),
    )
    if len(places) > _MOST_LISTED or search:
        yield text_field(say("Find a row, to give it a picture"), ("check", "search"), search)
        places = [n for n in places if search and same(search) in same(draft.lines[n].entry.item)]
    fates = {"": say("Left out"), "name": say("Played by name")}
    fates |= {item: say(item) for item in sorted(ITEMS, key=lambda item: same(say(item)))}
    fields = (
        drop_down(_named(draft, n), ("check", "row", n), fates, "name" * (n in draft.kept))
        for n in places[:_MOST_LISTED]
    )
    yield from _grid(
        *(element("li", field, data_key=str(n)) for n, field in zip(places, fields, strict=False))
    )


def _grid(*cards: Node) -> list[Content]:
    return [element("ul", *cards, look="grid cards")] if cards else []


def _named(draft: Draft, place: int) -> str:
    line = draft.lines[place]
    return f"{line.entry.item[:80]} → {' / '.join(line.bins)}"


def _sentence(draft: Draft, place: int) -> Content:
    sentence = draft.lines[place].sentence
    return sentence and element("q", sentence[:160] + "…" * (len(sentence) > 160))
