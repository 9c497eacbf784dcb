"""From the cells of a table's bin column to the bins that they mean."""

import re
from typing import NamedTuple

from playa_lib.errors import Refusal
from playa_lib.recycling.bin_names import bin_in, spelt_alike
from playa_lib.recycling.layouts import Entry
from playa_lib.recycling.names import same, tidy
from playa_lib.recycling.rules import LONGEST_NAME

MOST_DESTINATIONS = 2_000
EITHER = re.compile(r"[,;/|]| (?:or|ou|oder|o) ", re.IGNORECASE)


class Line(NamedTuple):
    entry: Entry
    bins: tuple[str, ...]  # the best first
    sentence: str = ""  # that the bin was found in, if the cell is a paragraph


def destinations(
    entries: list[Entry], declared: list[str]
) -> tuple[list[Line], list[Refusal], dict[str, str]]:
    """The entries that have a bin, why each of the others has none, and the bins respelt."""
    cells = dict.fromkeys([*declared, *(entry.bin for entry in entries)])
    if len(cells) + len({entry.also for entry in entries}) > MOST_DESTINATIONS + 1:
        raise Refusal(
            "The table has too many destinations: the limit is {n:,}.", n=MOST_DESTINATIONS
        )
    found = {c: bin_in(c) if len(tidy(c[:2000])) > LONGEST_NAME else (tidy(c), "") for c in cells}
    typed = [name for name, _ in found.values() if name]
    texts = dict.fromkeys([*typed, *(entry.also[:1000] for entry in entries)])
    whole = set(map(same, declared))
    spelt = spelt_alike([*typed, *(part for text in texts for part in _parts(text))], whole)
    known = {same(spelt[name]): spelt[name] for name in typed}

    def answers(text: str) -> list[str]:
        """A cell names several bins only if each is a bin elsewhere in the table."""
        each = [same(spelt.get(part, part)) for part in _parts(text)]
        if same(text) not in whole and each and all(part in known for part in each):
            return [known[part] for part in each]
        return [known[key]] if (key := same(spelt.get(text, text))) in known else []

    lines, faults, respelt = [], [], {}
    for entry in entries:
        name, sentence = found[entry.bin]
        bins, item = answers(name), repr(entry.item[:LONGEST_NAME])
        seconds = map(tidy, entry.also[:1000].split("|"))
        also = {part: answers(part) for part in seconds if part not in ("", "-")}
        if entry.stray:
            fault = Refusal(
                "{text} is in a column with no heading. Move it, or put quotes around a cell "
                "that has a comma in it.",
                text=repr(entry.stray[:40]),
            )
        elif not (bins or sentence):
            fault = Refusal("{item} has no bin. Name one, or delete the row.", item=item)
        elif not bins or "|" in bins[0]:
            fault = Refusal(
                "No bin is found for {item}. A bin's name has at most {n} characters, and no '|'.",
                item=item,
                n=LONGEST_NAME,
            )
        elif unknown := [part[:LONGEST_NAME] for part in also if not also[part]]:
            fault = Refusal(
                "The second answer {name} is not one of the bins. If it is another bin, add a "
                "row with '# bin' as its item and that name as its bin.",
                name=repr(unknown[0]),
            )
        else:
            if not sentence and len(bins) == 1 and same(bins[0]) != same(name):
                respelt[name] = bins[0]
            bins += [bin for each in also.values() for bin in each]
            lines.append(Line(entry, tuple(bins), sentence))
            continue
        faults.append(Refusal("Row {row}: {why}", row=entry.row, why=fault))
    return lines, faults, respelt


def _parts(text: str) -> list[str]:
    return list(filter(None, map(tidy, EITHER.split(text))))
