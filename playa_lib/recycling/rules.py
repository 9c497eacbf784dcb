"""A rule set: the bins of one place, and which item goes in which, and why."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass, fields
from itertools import cycle
from typing import Any

from playa_lib import art
from playa_lib.errors import Refusal, listed
from playa_lib.recycling.bin_names import BIN_PICTURES
from playa_lib.recycling.items import GAME_ITEMS, ITEMS
from playa_lib.recycling.names import item_called, same, tidy, vocabulary
from playa_lib.tables import write_csv
from playa_lib.words import Words, phrase

FORMAT = 1
TABLE_FORMAT = 2  # may name our items in any of our languages, and paint its bins
FEWEST_BINS, MOST_BINS, MOST_ITEMS, MOST_SOURCES = 2, 7, 500, 50
LONGEST_NAME, LONGEST_TEXT = 60, 300
COLUMNS = ("item", "bin", "why", "also")
NO_REASON = "That is the rule in this place."


@dataclass(frozen=True)
class Bin:
    id: str
    name: str
    picture: str
    becomes: str = ""

    def __post_init__(self) -> None:
        check_text(Refusal("A bin's name"), self.name, LONGEST_NAME, needed=True)
        check_text("A bin's id", self.id, LONGEST_NAME, needed=True)
        check_text(Refusal("What a bin's load becomes"), self.becomes, LONGEST_TEXT)
        if "|" in self.name:
            raise Refusal("A bin's name cannot hold '|', as {name} does.", name=repr(self.name))
        if not (str(self.picture).startswith("bins/") and art.exists(self.picture)):
            raise Refusal(
                "A bin's picture must be one of {choices}, not {value}. "
                "Most can be painted, like 'bins/glass in brown'.",
                choices=listed(BIN_PICTURES),
                value=repr(self.picture),
            )


@dataclass(frozen=True)
class Rule:
    item: str
    bin: str
    why: str = ""
    also: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        check_text(Refusal("An item's name"), self.item, LONGEST_NAME, needed=True)
        item = repr(self.item)
        check_text(Refusal("The reason for {item}", item=item), self.why, LONGEST_TEXT)
        for answer in (self.bin, *self.also):
            check_text(Refusal("The bin for {item}", item=item), answer, LONGEST_NAME, needed=True)
        _check_different(f"The answers for {item}", (self.bin, *self.also))


@dataclass(frozen=True, kw_only=True, repr=False)
class RuleSet:
    id: str = ""  # a built-in set's name, or "" for a teacher's
    name: str
    place: str = ""
    date: str = ""
    valid_until: str = ""  # like 2027-03-30
    sources: tuple[str, ...] = ()
    bins: tuple[Bin, ...]
    rules: tuple[Rule, ...]

    def __post_init__(self) -> None:
        check_text(Refusal("A rule set's name"), self.name, LONGEST_NAME, needed=True)
        check_text(Refusal("A rule set's place"), self.place, LONGEST_TEXT)
        for field in ("id", "date", "valid_until"):
            check_text(f"A rule set's {field}", getattr(self, field), LONGEST_TEXT)
        if self.valid_until:
            check_day(self.valid_until)
        _check_count(
            phrase("A rule set needs {fewest} to {most} sources, and this one has {n}."),
            len(self.sources),
            0,
            MOST_SOURCES,
        )
        _check_count(
            phrase("A rule set needs {fewest} to {most} bins, and this one has {n}."),
            len(self.bins),
            FEWEST_BINS,
            MOST_BINS,
        )
        _check_count(
            phrase("A rule set needs {fewest} to {most} items, and this one has {n}."),
            len(self.rules),
            1,
            MOST_ITEMS,
        )
        for source in self.sources:
            check_text(Refusal("A source"), source, LONGEST_TEXT, needed=True)
        ids = [bin.id for bin in self.bins]
        _check_different(Refusal("The bins' ids"), ids)
        _check_different(Refusal("The bins' names"), (bin.name for bin in self.bins))
        _check_different(Refusal("The items"), self.items)
        for rule in self.rules:
            for answer in (rule.bin, *rule.also):
                if answer not in ids:
                    raise ValueError(
                        f"{rule.item!r} goes in {answer!r}, but the bins are {listed(ids)}."
                    )

    def __repr__(self) -> str:
        return f"<RuleSet {self.name!r}: {len(self.rules)} items, {len(self.bins)} bins>"

    @property
    def items(self) -> tuple[str, ...]:
        return tuple(rule.item for rule in self.rules)

    def is_out_of_date(self, today: datetime.date | None = None) -> bool:
        return "" < self.valid_until < (today or datetime.date.today()).isoformat()[:10]

    def bin(self, id: str) -> Bin:
        """The bin with this id or, failing that, this name, in any case."""
        for field in ("id", "name"):
            for bin in self.bins:
                if isinstance(id, str) and same(getattr(bin, field)) == same(id):
                    return bin
        raise ValueError(
            f"There is no bin {id!r}. The bins are {listed([b.id for b in self.bins])}."
        )

    def has(self, item: str) -> bool:
        try:
            self.rule(item)
        except ValueError:
            return False
        return True

    def bin_for(self, item: str) -> str:
        return self.rule(item).bin

    def accepts(self, item: str, bin: str) -> bool:
        """Whether the bin is the best answer or a second one. A bin that is not here is neither."""
        rule = self.rule(item)
        if bin == rule.bin:
            return True
        try:
            return self.bin(bin).id in (rule.bin, *rule.also)
        except ValueError:
            return False

    def why(self, item: str) -> str:
        return self.rule(item).why or NO_REASON

    def beach_items(self) -> tuple[str, ...]:
        """Sixteen items for the board: the game's own first, then those with pictures."""
        own = self.items
        kept = [item for item in GAME_ITEMS if item in own]
        spare = sorted((item for item in own if item not in kept), key=lambda i: i not in ITEMS)
        fillers = cycle(spare + kept)
        return tuple(item if item in own else next(fillers) for item in GAME_ITEMS)

    def to_data(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            **{field: getattr(self, field) for field in _TEXT_FIELDS},
            "sources": list(self.sources),
            "bins": [dict(vars(bin)) for bin in self.bins],
            "rules": [vars(rule) | {"also": list(rule.also)} for rule in self.rules],
        }

    @classmethod
    def from_data(cls, data: object) -> "RuleSet":
        if isinstance(data, dict):
            check_format(data.get("format"))
        whole = _record(data, cls, "format")
        rules = [_record(rule, Rule) for rule in _list("rules", whole["rules"])]
        rules = [rule | {"also": _list("also", rule["also"])} for rule in rules]
        return cls(
            **{field: whole[field] for field in _TEXT_FIELDS},
            sources=_list("sources", whole["sources"]),
            bins=tuple(Bin(**_record(bin, Bin)) for bin in _list("bins", whole["bins"])),
            rules=tuple(Rule(**rule) for rule in rules),
        )

    def to_csv(self, language: str = "en") -> bytes:
        """A teacher's table. Under the items, rows that start with # hold all the rest."""
        say = Words(language)

        def ours(text: str, is_ours: bool = bool(self.id)) -> str:
            return say(text).replace("\xad", "") if is_ours else text

        name = {bin.id: ours(bin.name) for bin in self.bins}
        rows = [
            (
                ours(r.item, r.item in ITEMS),
                name[r.bin],
                ours(r.why),
                " | ".join(name[id] for id in r.also),
            )
            for r in self.rules
        ]
        rows.append(("", "", "", ""))
        rows += [
            ("# bin", name[b.id], ours(b.becomes), b.picture.removeprefix("bins/"))
            for b in self.bins
        ]
        # The word "until" stops a spreadsheet from rewriting the day in its own country's order.
        until = self.valid_until and f"until {self.valid_until}"
        notes = [(note, ours(getattr(self, note))) for note in ("name", "place", "date")]
        notes += [("valid", until), *(("source", source) for source in self.sources)]
        is_first_format = language == "en" and all(b.picture in BIN_PICTURES for b in self.bins)
        notes.append(("format", str(1 if is_first_format else TABLE_FORMAT)))
        rows += [(f"# {note}", text, "", "") for note, text in notes]
        headings = [(vocabulary("headings", each, language) or [each])[0] for each in COLUMNS]
        # Where the decimal mark is a comma, a spreadsheet expects semicolons.
        return write_csv(headings, rows, ";" if "," in say.number(0.5, 1) else ",")

    def rule(self, item: str) -> Rule:
        for rule in self.rules:
            if rule.item == item:
                return rule
        wanted = same(item_called(item)) if isinstance(item, str) else None
        for rule in self.rules:
            if same(rule.item) == wanted:
                return rule
        raise ValueError(
            f"The rule set {self.name!r} does not say where {item!r} goes. "
            f"Its items are {listed(self.items[:40])}{' and more' * (len(self.rules) > 40)}."
        )


_TEXT_FIELDS = ("id", "name", "place", "date", "valid_until")


def check_text(what: str | Refusal, text: object, longest: int, *, needed: bool = False) -> None:
    if not isinstance(text, str):
        raise ValueError(f"{what} must be text, not {type(text).__name__}.")
    if len(text) > longest:
        raise Refusal(
            "{field} has {n} characters. Shorten it to {most} or fewer.",
            field=what,
            n=len(text),
            most=longest,
        )
    if needed and not tidy(text):
        raise Refusal("{field} is empty. Fill it in.", field=what)


def check_day(text: str) -> None:
    try:
        sound = datetime.date.fromisoformat(text).isoformat() == text
    except ValueError:
        sound = False
    if not sound:
        raise Refusal(
            "Write the last day as year-month-day, like 2027-03-30, not {text}.", text=repr(text)
        )


def check_format(version: object, newest: int = FORMAT) -> None:
    if type(version) is not int or not 1 <= version <= newest:
        raise Refusal(
            "This playa_lib reads rule sets of format {n}, not {value}. "
            "If a newer playa_lib wrote the rule set, update this one.",
            n=newest,
            value=repr(version),
        )


def _check_count(refusal: str, count: int, fewest: int, most: int) -> None:
    if not fewest <= count <= most:
        raise Refusal(refusal, fewest=fewest, most=most, n=count)


def _check_different(what: str | Refusal, names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        if same(name) in seen:
            raise Refusal(
                "{fields} must all differ, but {name} is there twice.", fields=what, name=repr(name)
            )
        seen.add(same(name))


def _record(data: object, kind: type, *extra: str) -> dict[str, Any]:
    keys = [*extra, *(field.name for field in fields(kind))]
    if not isinstance(data, dict) or set(data) != set(keys):
        raise ValueError(f"The data of a {kind.__name__} must hold exactly {listed(keys)}.")
    return data


def _list(what: str, data: object) -> tuple[Any, ...]:
    if not isinstance(data, list) or len(data) > MOST_ITEMS:
        raise ValueError(f"A rule set's {what!r} must be a list of at most {MOST_ITEMS} entries.")
    return tuple(data)
