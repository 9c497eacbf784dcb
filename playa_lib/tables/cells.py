"""Numbers and truths as any country writes them, and cells that a spreadsheet will not run."""

import csv
import io
import math
import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import chain

from playa_lib.errors import Refusal

FORMULA = re.compile(r"'*[=+\-@]")
_NUMBER = re.compile(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?")
_GROUPED = re.compile(r"([+-]?[1-9][0-9]{0,2}([ '’.,])[0-9]{3}(?:\2[0-9]{3})*)(?!\2)([.,][0-9]+)?")
_TRUTHS = (
    "1/0 1.0/0.0 1,0/0,0 true/false t/f yes/no y/n oui/non ja/nein sí/no si/no sim/não tak/nie "
    "wahr/falsch vrai/faux verdadero/falso vero/falso verdadeiro/falso waar/onwaar sant/falskt "
    "sand/falsk sann/usann tosi/epätosi prawda/fałsz pravda/nepravda igaz/hamis doğru/yanliş "
    "doğru/yanlış истина/ложь істина/хибність αληθες/ψευδες αληθές/ψευδές cert/fals egia/gezurra"
)
_TRUTH = {
    word.casefold(): place == 0
    for pair in _TRUTHS.split()
    for place, word in enumerate(pair.split("/"))
}


def number(text: str) -> float:
    """A number as any country writes it. A lone comma or point is the decimal mark."""
    plain = text.strip().replace(",", ".")
    if not _NUMBER.fullmatch(plain):
        plain = " ".join(unicodedata.normalize("NFKC", text).replace("−", "-").split())
        if not _NUMBER.fullmatch(plain.replace(",", ".")) and (match := _GROUPED.fullmatch(plain)):
            plain = match[1].replace(match[2], "") + (match[3] or "")
        plain = plain.replace(",", ".")
        if not _NUMBER.fullmatch(plain):
            raise Refusal(
                "{text} is not a number. Write one like 612 or 612.5.", text=repr(text[:40])
            )
    if math.isinf(value := float(plain)):
        raise Refusal("{text} is too large a number.", text=repr(text[:40]))
    return value


def truth(text: str) -> bool:
    try:
        return _TRUTH[text.strip().casefold()]
    except KeyError:
        raise Refusal("{text} is neither yes nor no. Write 1 or 0.", text=repr(text[:40])) from None


def write_csv(
    header: Sequence[str], rows: Iterable[Sequence[object]], separator: str = ","
) -> bytes:
    """Excel needs the byte-order mark to see UTF-8, and an apostrophe to leave `=1+1` as text."""
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(
        map(_guarded, row) for row in chain([header], rows)
    )
    return out.getvalue().encode("utf-8-sig")


def unguarded(cell: str) -> str:
    text = cell.strip()
    return text[1:] if text[:1] == "'" and FORMULA.match(text) else text


def _guarded(cell: object) -> object:
    if isinstance(cell, str) and FORMULA.match(cell.lstrip()):
        return "'" + cell.lstrip()
    return cell
