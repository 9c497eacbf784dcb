"""Changes to a rule set. Each takes a set from `as_own`, and gives a new one like it."""

import datetime
from collections.abc import Callable
from dataclasses import replace

from playa_lib.errors import Refusal
from playa_lib.recycling.bin_names import pictures_for
from playa_lib.recycling.names import item_called, same, tidy
from playa_lib.recycling.own_table import OWN_NAME
from playa_lib.recycling.rules import FEWEST_BINS, LONGEST_NAME, Bin, Rule, RuleSet


def as_own(rules: RuleSet, translate: Callable[[str], str] = str) -> RuleSet:
    """A copy as a teacher's table holds it. Once changed, it cannot speak for the first place."""
    if rules.id:
        rules = replace(
            rules,
            id="",
            name=translate(OWN_NAME),
            place="",
            date=translate(rules.date),
            bins=tuple(
                replace(bin, name=translate(bin.name), becomes=translate(bin.becomes))
                for bin in rules.bins
            ),
            rules=tuple(replace(rule, why=translate(rule.why)) for rule in rules.rules),
        )
    return _with_bins(rules, rules.bins)


def name_place(rules: RuleSet, place: str) -> RuleSet:
    place = tidy(place)
    return replace(rules, place=place, name=place[:LONGEST_NAME].strip() or OWN_NAME)


def list_sources(rules: RuleSet, lines: str) -> RuleSet:
    return replace(rules, sources=tuple(filter(None, map(tidy, lines.splitlines()))))


def mark_checked(rules: RuleSet, today: datetime.date) -> RuleSet:
    """Someone has compared the set with the town's own list, which holds it good for a year."""
    last_day = today + datetime.timedelta(days=365)
    return replace(rules, date=today.isoformat(), valid_until=last_day.isoformat())


def change_bin(rules: RuleSet, bin: str, **changes: str) -> RuleSet:
    """Its `name`, `becomes` or `picture`. A bin that had that picture gets this one's old one."""
    old = rules.bin(bin)
    new = replace(old, **{field: tidy(text) for field, text in changes.items()})
    others = (
        replace(b, picture=old.picture) if b.picture == new.picture else b for b in rules.bins
    )
    return _with_bins(rules, tuple(new if b.id == old.id else b for b in others))


def add_bin(rules: RuleSet, name: str) -> RuleSet:
    names = [*(bin.name for bin in rules.bins), name := tidy(name)]
    picture = pictures_for(names, [*(bin.picture for bin in rules.bins), ""])[-1]
    return replace(rules, bins=(*rules.bins, Bin(name, name, picture)))


def remove_bin(rules: RuleSet, bin: str, *, items_to: str | None = None) -> RuleSet:
    gone = rules.bin(bin).id
    if len(rules.bins) == FEWEST_BINS:
        raise Refusal("Sorting needs {n} bins. Add another before you remove this.", n=FEWEST_BINS)
    for rule in rules.rules:
        if rule.bin == gone:
            if items_to is None or rules.bin(items_to).id == gone:
                raise ValueError(f"{gone!r} still holds {rule.item!r}. Move it to another bin.")
            rules = put(rules, rule.item, items_to)
        elif gone in rule.also:
            rules = toggle_second_answer(rules, rule.item, gone)
    return replace(rules, bins=tuple(each for each in rules.bins if each.id != gone))


def item_named(rules: RuleSet, name: str) -> str:
    """The id for a typed name: an item of the set, one that we have drawn, or a new one."""
    if name in rules.items:
        return name
    item = Rule(item_called(name), "any").item
    if item.startswith("#"):
        raise Refusal("An item's name cannot start with '#'. Leave it off.")
    return next((known for known in rules.items if same(known) == same(item)), item)


def put(rules: RuleSet, item: str, bin: str) -> RuleSet:
    """Add or move an item. Its reason and second answers were about the old bin, so they go."""
    new = Rule(item_named(rules, item), rules.bin(bin).id)
    if new.item not in rules.items:
        return replace(rules, rules=(*rules.rules, new))
    return rules if rules.bin_for(new.item) == new.bin else _with_rule(rules, new)


def leave_out(rules: RuleSet, item: str) -> RuleSet:
    gone = rules.rule(item)
    return replace(rules, rules=tuple(rule for rule in rules.rules if rule != gone))


def give_reason(rules: RuleSet, item: str, why: str) -> RuleSet:
    return _with_rule(rules, replace(rules.rule(item), why=tidy(why)))


def toggle_second_answer(rules: RuleSet, item: str, bin: str) -> RuleSet:
    rule = rules.rule(item)
    wanted = set(rule.also) ^ {rules.bin(bin).id}
    return _with_rule(rules, replace(rule, also=tuple(b.id for b in rules.bins if b.id in wanted)))


def _with_rule(rules: RuleSet, new: Rule) -> RuleSet:
    return replace(rules, rules=tuple(new if r.item == new.item else r for r in rules.rules))


def _with_bins(rules: RuleSet, bins: tuple[Bin, ...]) -> RuleSet:
    """As in a table, each bin's id becomes its name."""
    name = {bin.id: bin.name for bin in bins}
    if len({same(bin.name) for bin in bins}) < len(bins):
        raise Refusal("Another bin has that name already. Choose a different one.")
    return replace(
        rules,
        bins=tuple(replace(bin, id=bin.name) for bin in bins),
        rules=tuple(
            replace(rule, bin=name[rule.bin], also=tuple(name[id] for id in rule.also))
            for rule in rules.rules
        ),
    )
