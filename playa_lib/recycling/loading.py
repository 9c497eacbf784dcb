"""Finds a rule set by a built-in name, or reads a teacher's."""

import re
import tomllib
import warnings
from functools import cache
from importlib.resources import files
from os import PathLike
from os.path import isfile

from playa_lib.errors import Refusal, listed
from playa_lib.recycling.draft import Draft, some
from playa_lib.recycling.rules import FEWEST_BINS, MOST_BINS, MOST_ITEMS, RuleSet
from playa_lib.tables.files import OLD_ENCODINGS

BUILT_IN = ("boxed", "france", "england", "germany", "new york")
_CALLED = {name.replace(" ", ""): name for name in BUILT_IN} | {
    "nyc": "new york",
    "newyorkcity": "new york",
}
_ASK = Refusal("To check and correct what is read, open the table on the page “Our bins”.")


def load_rules(source: str | PathLike[str] | bytes | RuleSet = "boxed") -> RuleSet:
    """A built-in set by its name, or a teacher's table by its path or as its bytes.

    Of a table, only what is unambiguous is read. A warning says what was left out.
    """
    if isinstance(source, RuleSet):
        return source
    if isinstance(source, str):
        if name := _CALLED.get(re.sub(r"[\s_-]", "", source.casefold())):
            return _built_in(name)
        if not re.search(r"[./\\]", source) and not isfile(source):  # noqa: PTH113 (never raises)
            raise ValueError(
                f"There is no rule set {source[:60]!r}. "
                f"Use one of {listed(BUILT_IN)}, or the path of a CSV or xlsx table."
            )
    rules, doubts = read_rules(source)
    if doubts:
        warnings.warn("\n".join([*doubts, str(_ASK)]), stacklevel=2)
    return rules


def read_rules(source: str | PathLike[str] | bytes) -> tuple[RuleSet, list[str]]:
    """With nobody to ask: the rule set, and what a teacher would have been asked about."""
    draft = Draft(source)
    if draft.layout.is_guess:
        headings = some(draft.layout.headings(draft.sheets[draft.chosen[0]].rows))
        has = (
            Refusal("It has {headings}.", headings=headings)
            if headings
            else Refusal("It has no headings.")
        )
        raise Refusal(
            "The table needs one column headed 'item' and one headed 'bin', in its first 50 rows. "
            "{has} {advice}",
            has=has,
            advice=_ASK,
        )
    if wordy := next((line.entry for line in draft.lines if line.sentence), None):
        raise Refusal(
            "Row {row}: its bin is a paragraph, not a name. {advice}", row=wordy.row, advice=_ASK
        )
    rules, faults = draft.rules()
    if faults and draft.fits:
        raise faults[0]
    if not draft.lines:
        raise Refusal("The table has no items. Add a row for each, like: jam jar, glass.")
    doubts = [*draft.notes(), *map(str, faults[:5])]
    if not draft.fits:
        size = Refusal(
            "The table has {rows} rows and {destinations} destinations, and a "
            "rule set holds 1 to {items} items in {fewest} to {most} bins.",
            rows=len(draft.lines),
            destinations=len(draft.counts),
            items=MOST_ITEMS,
            fewest=FEWEST_BINS,
            most=MOST_BINS,
        )
        if not FEWEST_BINS <= len(draft.bins(rules)) <= MOST_BINS:
            raise Refusal(
                "{why} They are {destinations}. {advice}",
                why=size,
                destinations=some(draft.counts),
                advice=_ASK,
            )
        doubts.append(f"{size} All but the {len(rules)} that we have drawn are left out.")
    bare = set(draft.pictureless())
    doubts += [
        f"Row {entry.row}: {entry.item[:60]!r} may be our {some(items)}, but is not taken for it."
        for place, items in sorted(draft.offered.items())
        if place in bare and (entry := draft.lines[place].entry)
    ]
    if (encoding := draft.sheets[0].origin.encoding) in OLD_ENCODINGS[1:]:
        doubts.append(f"It is read as {encoding}. If its accents are wrong, save it as CSV UTF-8.")
    if not draft.picks:
        doubts.append("None of its items is one that we have drawn, so none has a picture.")
    return draft.rule_set(), doubts


@cache
def _built_in(name: str) -> RuleSet:
    file = files("playa_lib.recycling") / "sets" / f"{name.replace(' ', '-')}.toml"
    return RuleSet.from_data(tomllib.loads(file.read_text(encoding="utf-8")))
