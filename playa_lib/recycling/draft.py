"""A teacher's table on its way to a rule set: what was read, what is in doubt, what she chose."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from difflib import get_close_matches
from itertools import islice

from playa_lib.errors import Refusal, listed
from playa_lib.recycling import layouts, own_table
from playa_lib.recycling.bin_names import pictures_for, spelt_alike
from playa_lib.recycling.destinations import EITHER, destinations
from playa_lib.recycling.items import ITEMS
from playa_lib.recycling.layouts import Entry
from playa_lib.recycling.matching import match
from playa_lib.recycling.names import item_called, same, tidy
from playa_lib.recycling.rules import MOST_BINS, MOST_ITEMS, Bin, Rule, RuleSet
from playa_lib.tables.sheets import read_sheets
from playa_lib.words import Words

MAX_BYTES, MOST_ROWS = 5_000_000, 10_000


class Draft:
    """The teacher's choices are `chosen` and `layouts`, then after `read`, the attributes there."""

    def __init__(self, source: object, say: Words | None = None) -> None:
        self._say = say or Words()
        self.sheets = read_sheets(
            source,
            max_bytes=MAX_BYTES,
            most_rows=MOST_ROWS,
            is_known=lambda rows: layouts.headed(rows) is not None,
        )
        if not self.sheets:
            raise Refusal("The table has no items. Add a row for each, like: jam jar, glass.")
        self.layouts = [layouts.headed(s.rows) or layouts.guessed(s.rows) for s in self.sheets]
        self.chosen, self.sheets_disagree = self._agreeing_sheets()
        self.read()

    @property
    def layout(self) -> layouts.Layout:
        return self.layouts[self.chosen[0]]

    def read(self) -> None:
        entries = [entry for place in self.chosen for entry in self._entries(place)]
        if len(entries) > MOST_ROWS:
            raise Refusal("The table is too long: the limit is {n:,} rows.", n=MOST_ROWS)
        self._about, self.declared, entries = own_table.split(entries)
        declared = [bin.name for bin in self.declared]
        self.lines, self._faults, self._respelt = destinations(entries, declared)
        self.counts = Counter(line.bins[0] for line in self.lines)
        names = [line.entry.item for line in self.lines]
        self.sure, self.offers = match(names, self.layout.language)
        for item, places in self.sure.items():
            if self._differ(places):  # Our own name for it outweighs one that only means it.
                self.sure[item] = [n for n in places if item_called(names[n]) == item]
                self.offers[item][:0] = [n for n in places if n not in self.sure[item]]
        # Each of our items' place among the lines.
        self.picks = {i: ns[0] for i, ns in self.sure.items() if ns and not self._differ(ns)}
        self.offered: dict[int, list[str]] = {}  # the items that a line is the likeliest for
        for item in ITEMS:
            if item not in self.picks and (places := [*self.sure[item], *self.offers[item]]):
                self.offered.setdefault(places[0], []).append(item)
        self.fits = len(self.counts) <= MOST_BINS and len(set(map(same, names))) <= MOST_ITEMS
        # The lines that are played by their own names, if they get no picture.
        self.kept = set(range(len(names)) if self.fits else ())
        self.moved: dict[str, str] = {}  # a destination to another, or to "" if it is left out
        self.pictures: dict[str, str] = {}

    def pictureless(self) -> list[int]:
        taken = {place for item in self.picks for place in self._places_of(item)}
        return [place for place in range(len(self.lines)) if place not in taken]

    def move(self, destination: str, to: str) -> None:
        """Whatever was merged into it goes along. Moved to itself, it is a bin again."""
        self.moved = {a: to if b == destination else b for a, b in self.moved.items()}
        self.moved[destination] = to

    def bins(self, rules: Iterable[Rule]) -> list[Bin]:
        """In the order that the table first names them."""
        rules = list(rules)
        wanted = {bin for rule in rules for bin in (rule.bin, *rule.also)}
        declared = {bin.name: bin for bin in self.declared if self._ends(bin.name) == bin.name}
        order = (*declared, *self.counts, *(bin for rule in rules for bin in rule.also))
        names = [name for name in dict.fromkeys(order) if name in wanted or name in declared]
        chosen = {name: bin.picture for name, bin in declared.items()} | self.pictures
        pictures = pictures_for(names, [chosen.get(name, "") for name in names])
        return [
            Bin(name, name, picture, declared[name].becomes if name in declared else "")
            for name, picture in zip(names, pictures, strict=True)
        ]

    def rules(self) -> tuple[list[Rule], list[Refusal]]:
        """The rules so far, and why each row that cannot be used cannot."""
        faults = list(self._faults)
        rules: dict[str, tuple[Rule, Entry]] = {}
        named = [(place, item) for item in self.picks for place in self._places_of(item)]
        for place in self.kept.intersection(self.pictureless()):
            item = item_called(self.lines[place].entry.item)
            is_open = item not in self.picks and self._differ(self.sure.get(item, ()))
            named += [(place, item)] * (item not in ITEMS or is_open)
        clashing = set()
        for place, item in sorted(named):
            entry, bins, _ = self.lines[place]
            if not self._ends(bins[0]):
                continue
            bin, *also = dict.fromkeys(filter(None, map(self._ends, bins)))
            try:
                rule = Rule(item, bin, tidy(entry.why), tuple(also))
            except ValueError as error:
                faults.append(Refusal("Row {row}: {why}", row=entry.row, why=error))
                continue
            earlier, there = rules.setdefault(same(item), (rule, entry))
            if earlier.bin == bin:
                seconds = tuple(dict.fromkeys((*earlier.also, *also)))[:MOST_BINS]
                rules[same(item)] = (
                    replace(earlier, why=earlier.why or rule.why, also=seconds),
                    there,
                )
                continue
            clashing.add(same(item))
            clash = Refusal(
                "{item} goes in {bin} here, but row {row} puts {other} in {first}. Keep one row. "
                "If both bins are right, name the second in a column headed 'also'.",
                item=repr(entry.item),
                bin=repr(bin),
                row=there.row,
                other=repr(there.item),
                first=repr(earlier.bin),
            )
            faults.append(Refusal("Row {row}: {why}", row=entry.row, why=clash))
        return [rule for key, (rule, _) in rules.items() if key not in clashing], faults

    def rule_set(self) -> RuleSet:
        rules, _ = self.rules()
        return RuleSet(**self._about, bins=tuple(self.bins(rules)), rules=tuple(rules))

    def notes(self) -> Iterator[str]:
        """What was left out or taken on trust, beyond rows that cannot be used."""
        say, names = self._say, [self.sheets[place].origin.sheet for place in self.chosen]
        if self.sheets_disagree and len(names) == 1:
            yield say("The sheets disagree, so only this one is read: {names}.", names=some(names))
        elif len(names) > 1:
            yield say("These sheets are joined: {names}.", names=some(names))
        unread = [s.origin.sheet for s in self.sheets if s.origin.sheet not in names]
        if unread:
            yield say("Sheets left out: {names}.", names=some(unread))
        unused = []
        for place in self.chosen:
            used = layouts.used(self.sheets[place].rows, self.layouts[place])
            unused += [self.heading(place, n) for n in self.columns(place) if n not in used]
        if unused:
            yield say("Columns left out: {names}.", names=some(unused))
        for typed, bin in islice(self._respelt.items(), MOST_BINS):
            yield say("{typed} is read as {bin}.", typed=repr(typed), bin=repr(bin))
        bins = [bin.name for bin in self.bins(self.rules()[0])][: 3 * MOST_BINS]
        declared = [bin.name for bin in self.declared]
        for place, bin in enumerate(bins):
            others = [b for b in bins[:place] if re.sub(r"\D", "", b) == re.sub(r"\D", "", bin)]
            parts = [part for part in map(tidy, EITHER.split(bin)) if part != bin and part in bins]
            alike = parts or get_close_matches(bin, others, cutoff=0.85)
            if alike and bin not in declared:
                yield say("Is {bin} the same bin as {other}?", bin=repr(bin), other=repr(alike[0]))

    def columns(self, place: int) -> list[int]:
        """Those of a sheet that hold anything."""
        rows = self.sheets[place].rows[max(0, self.layouts[place].first - 1) :]
        return sorted({n for _, cells in rows for n, cell in enumerate(cells) if cell})

    def heading(self, place: int, column: int) -> str:
        headings = self.layouts[place].headings(self.sheets[place].rows)[column : column + 1]
        return tidy("".join(headings))[:40] or self._say("Column {n}", n=column + 1)

    def _ends(self, destination: str) -> str:
        return self.moved.get(destination, destination)

    def _differ(self, places: Iterable[int]) -> bool:
        return len({self.lines[place].bins[0] for place in places}) > 1

    def _places_of(self, item: str) -> list[int]:
        """Its line, and those that say the same again."""
        pick, sure = self.picks[item], self.sure[item]
        return [n for n in sure if not self._differ((n, pick))] if pick in sure else [pick]

    def _entries(self, place: int) -> Iterator[Entry]:
        sheet = self.sheets[place]
        prefix = f"{sheet.origin.sheet}!" if len(self.sheets) > 1 else ""
        return islice(layouts.entries(sheet, self.layouts[place], prefix), MOST_ROWS + 1)

    def _agreeing_sheets(self) -> tuple[list[int], bool]:
        ranks = [
            (layout.is_guess, sheet.origin.is_hidden)
            for layout, sheet in zip(self.layouts, self.sheets, strict=True)
        ]
        best = min(ranks)
        places = [place for place, rank in enumerate(ranks) if rank == best]
        active = [max(places, key=lambda place: self.sheets[place].origin.is_active)]
        if any(best) or len(places) == 1:
            return active, False
        entries = [(place, entry) for place in places for entry in self._entries(place)]
        names = [entry.item for _, entry in entries]
        ours = {n: item for item, ns in match(names, offering=False).sure.items() for n in ns}
        spelt = spelt_alike((entry.bin for _, entry in entries), ())
        first: dict[str, tuple[int, str]] = {}
        for n, (place, entry) in enumerate(entries):
            there, bin = first.setdefault(ours.get(n, same(entry.item)), (place, spelt[entry.bin]))
            if entry.item and there != place and bin != spelt[entry.bin]:
                return active, True
        return places, False


def some(names: Iterable[str]) -> str:
    names = list(dict.fromkeys(names))
    return listed([name[:60] for name in names[:10]]) + "…" * (len(names) > 10)
