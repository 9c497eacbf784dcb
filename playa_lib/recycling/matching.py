"""Which of a list's names are our items: for sure, or only perhaps.

Plurals are made from our names, since a stemmer would take a couch for a French "couche".
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import cache
from itertools import product
from typing import NamedTuple

from playa_lib.recycling.items import ITEMS
from playa_lib.recycling.names import item_called, vocabulary, words_of
from playa_lib.words import LANGUAGES, Words

ENDINGS = {
    "en": ("s", "es"),
    "fr": ("s", "x"),
    "de": ("n", "en", "e", "er", "s"),
    "es": ("s", "es"),
}
_PARTS = re.compile(r"[(),;:/&]| [-–] |- | (?:and|or|et|ou|und|oder|y|o) ")
_QUALIFIER = re.compile(r"[(,:]| [-–] |- ")
_MOST_OFFERS, _MOST_TYPED_ROWS, _MOST_WORDS = 8, 300, 14
_A_PART, _A_SLIP, _WIDER, _INSIDE = 0, 1, 2, 20  # An offer of a lower rank is likelier.


class Matches(NamedTuple):
    """For each item, places in the list of names."""

    sure: dict[str, list[int]]
    offers: dict[str, list[int]]


def match(names: Sequence[str], language: str = "", *, offering: bool = True) -> Matches:
    """`language` is that of the list's headings."""
    meant = [_meanings(name[:200]) for name in names]
    votes = Counter(tongue for each in meant for _, tongue, is_clear in each if is_clear)
    votes[_tongue(language)] += bool(language)
    ranked: dict[str, list[tuple[int, int, int]]] = {item: [] for item in ITEMS}
    sure: dict[str, list[int]] = {item: [] for item in ITEMS}
    is_typed = len(names) <= _MOST_TYPED_ROWS  # A town's own list has few slips, and many rows.
    for place, name in enumerate(names):
        said = set(words_of(name[:200]))
        items = {
            item
            for item, tongue, is_clear in meant[place]
            if is_clear or votes[tongue] == max(votes.values())
        }
        for item in items:
            if said.isdisjoint(_words("items", item, "never")):
                sure[item].append(place)
        for rank, item in _offers(name[:200], is_typed=is_typed and not items) if offering else ():
            if item not in items and said.isdisjoint(_words("items", item, "never")):
                ranked[item].append((rank, len(name), place))
    offers = {item: [*dict.fromkeys(place for *_, place in sorted(ranked[item]))] for item in ITEMS}
    return Matches(sure, {item: places[:_MOST_OFFERS] for item, places in offers.items()})


def key_words(text: str) -> list[str]:
    return [word for word in words_of(text) if word not in _words("small_words")]


def spellings(name: str, *languages: str) -> set[str]:
    """Without spaces, and with any of its words in the plural."""
    endings = {ending for language in languages for ending in ENDINGS[language]}
    forms = (
        {word, re.sub("y$", "ies", word), re.sub("al$", "aux", word)} | {word + e for e in endings}
        for word in key_words(name)
    )
    return set(map("".join, product(*forms)))


def _tongue(language: str) -> str:
    """British and American names count as one language's."""
    return language.partition("-")[0]


def _meanings(name: str) -> set[tuple[str, str, bool]]:
    if (item := item_called(name)) in ITEMS:
        return {(item, "en", True)}
    # "Pizza box (greasy)" and "Bottle, glass" put last what our names put first.
    head, *rest = map(_telling, _QUALIFIER.split(name, maxsplit=1))
    orders = ["".join(rest) + head, *[head + "".join(rest)] * ("," not in name)]
    is_list = re.search("[/&;+]", name)  # "Bottles/caps" are no bottle caps.
    return set() if is_list else {each for order in orders for each in _names().get(order, ())}


def _telling(text: str) -> str:
    return "".join(word for word in key_words(text) if word not in _words("harmless"))


def _offers(name: str, *, is_typed: bool) -> Iterator[tuple[int, str]]:
    for part in {_telling(part) for part in (name, *_PARTS.split(name.casefold()))}:
        yield from ((_A_PART, item) for item, *_ in _names().get(part, ()))
        yield from ((_WIDER + rank, item) for rank, item in _wider().get(part, ()))
    words = key_words(name)[:_MOST_WORDS]
    runs = {"".join(words[n : n + size]) for n in range(len(words)) for size in (1, 2, 3)}
    # A German compound ends in the thing that it is.
    for run in runs | {word[n:] for word in words for n in range(3, len(word) - 5)}:
        yield from ((_INSIDE + len(words), item) for item, *_ in _names().get(run, ()))
    if is_typed and len(whole := _telling(name)) > 5:
        alike = [known for known in _names() if known[0] == whole[0]]
        for close in get_close_matches(whole, alike, n=1, cutoff=0.87):
            yield from ((_A_SLIP, item) for item, *_ in _names()[close])


@cache
def _words(*path: str) -> frozenset[str]:
    return frozenset(word for entry in vocabulary(*path) for word in words_of(entry))


@cache
def _names() -> dict[str, set[tuple[str, str, bool]]]:
    """What a spelling means: the item, in which language, and whether in that one alone."""
    names: dict[str, set[tuple[str, str, bool]]] = {}
    for item, language in product(ITEMS, LANGUAGES):
        tongue = _tongue(language)
        for name in (Words(language)(item), *vocabulary("items", item, language)):
            is_clear = "".join(words_of(name)) not in _words("false_friends")
            for spelling in spellings(name, tongue):
                names.setdefault(spelling, set()).add((item, tongue, is_clear))
    return names


@cache
def _wider() -> dict[str, list[tuple[int, str]]]:
    names: dict[str, list[tuple[int, str]]] = {}
    for item in ITEMS:
        for rank, name in enumerate(vocabulary("items", item, "wider")):
            for spelling in spellings(name, *(["fr"] if " " in name else ENDINGS)):
                names.setdefault(spelling, []).append((rank, item))
    return names
