"""A teacher's rule set in few bytes, for a link. What we wrote ourselves is only referred to."""

import json
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import Any

from playa_lib.errors import Refusal, one_of
from playa_lib.recycling.items import ITEMS
from playa_lib.recycling.loading import BUILT_IN, load_rules
from playa_lib.recycling.rules import Bin, Rule, RuleSet, check_format
from playa_lib.words import Words

FORMAT = 2  # Format 1 is the downloaded table. An item is its place in ITEMS, which may only grow.
_OURS = 0  # in place of a text


def for_a_class(rules: RuleSet) -> RuleSet:
    """No pupil's page shows the sources, and they are the longest part."""
    return rules if rules.id else replace(rules, sources=())


@lru_cache(maxsize=8)
def pack(rules: RuleSet, language: str) -> bytes:
    """Texts of the built-in set that it was made from, in English or `language`, are left out."""
    ids = [bin.id for bin in rules.bins]

    def packed(origin: tuple[str, str]) -> bytes:
        ours = _texts(*origin)

        def short(key: str, text: str) -> str | int:
            return _OURS if text and ours.get(key) == text else text

        bins = [[b.name, b.picture[5:], short(b.picture, b.becomes)] for b in rules.bins]
        columns: list[list[Any]] = [
            [ITEMS.index(item) if item in ITEMS else item for item in rules.items],
            [[ids.index(bin) for bin in (rule.bin, *rule.also)] for rule in rules.rules],
            [short(rule.item, rule.why) for rule in rules.rules],
        ]
        about = [rules.name, rules.place, rules.date, rules.valid_until, rules.sources]
        data = [FORMAT, origin, about, bins, *columns]
        return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()

    return min((packed((name, each)) for name in BUILT_IN for each in ("en", language)), key=len)


def unpack(packed: bytes) -> RuleSet:
    damaged = Refusal("The table of bins in the link is damaged.")
    try:
        version, *rest = json.loads(packed)
    except (ValueError, TypeError, RecursionError):
        raise damaged from None
    check_format(version, FORMAT)
    try:
        return _unpacked(*rest)
    except (ValueError, TypeError, LookupError, RecursionError) as error:
        raise damaged from error  # We pack only sound sets, so nothing here is hers to mend.


def _unpacked(origin: Any, about: Any, bins: Any, items: Any, *columns: Iterable[Any]) -> RuleSet:
    ours = _texts(*origin)

    def full(key: str, text: Any) -> Any:
        return ours.get(key, "") if text == _OURS else text

    bins = [Bin(name, name, f"bins/{look}", full(f"bins/{look}", to)) for name, look, to in bins]
    items = [ITEMS[item] if type(item) is int else item for item in items]
    rules = (
        Rule(item, bins[bin].id, full(item, why), tuple(bins[n].id for n in also))
        for item, (bin, *also), why in zip(items, *columns, strict=True)
    )
    texts = dict(zip(("name", "place", "date", "valid_until"), about, strict=False))
    return RuleSet(**texts, sources=tuple(about[4]), bins=tuple(bins), rules=tuple(rules))


def _texts(name: str, language: str) -> dict[str, str]:
    rules, say = load_rules(one_of("The link's rules", name, BUILT_IN)), Words(language)
    texts = {bin.picture: bin.becomes for bin in rules.bins} | {r.item: r.why for r in rules.rules}
    return {key: say(text) for key, text in texts.items()}
