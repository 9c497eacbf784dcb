"""Counts misread accents in simulated tables, saved in the encodings that came before UTF-8.

The tables are hard on purpose: short, sometimes in capitals, and in English with few accents.
"""

import csv
import io
import re
from collections import Counter
from contextlib import suppress
from random import Random

from playa_lib.recycling import BUILT_IN, load_rules
from playa_lib.tables import read_table
from playa_lib.words import Words

TABLES = 5000
NAMES = {
    "en": "Zoë Chloë Renée Seán Siobhán O’Neill André Amy Jack Noah Olivia Ava",
    "fr": "Léa Zoé Inès Noé Anaïs Maël François Hélène Jérôme Éloïse Benoît Hugo Emma",
    "de": "Jürgen Jörg Björn Sören Käthe Özlem Günther Weiß Schäfer Paul Mia Finn",
    "es": "José María Lucía Sofía Martín Íñigo Álvaro Begoña Raúl Ángela Hugo Pablo",
    "pl": "Łukasz Michał Paweł Małgorzata Żaneta Mikołaj Błażej Józef Staś Anna",
}
ODD_ENGLISH = (
    "children’s toy;café cup;“compostable” cup;crisp packet – empty;£1 coin;Tetra Pak®;piñata;"
    "foil (½ roll);tins, cans…;crème fraîche pot;jar\xa0lid;papier-mâché;don’t know;• lids"
)
# By this, the first release told Mac Roman from Windows-1252.
RELEASED_MAC = re.compile(rb"[\x8a\x8d-\x90\x9f](?:(?<=[a-z].)|(?<=[A-Z].)[a-z])")


def table(chance, language):
    size = chance.choice([2, 3, 5, 8, 16, 30])
    if language == "pl" or chance.random() < 0.25:
        names = chance.sample(NAMES[language].split(), min(size, 6))
        return [(name, str(chance.randrange(400, 1500))) for name in names * size]
    say, rules = Words(language), load_rules(chance.choice(BUILT_IN))
    items = chance.sample(rules.items, min(size, len(rules.items)))
    rows = [(say(item), say(rules.bin(rules.bin_for(item)).name)) for item in items]
    if language == "en":
        rows += [(odd, rows[0][1]) for odd in chance.sample(ODD_ENGLISH.split(";"), 2)]
    return [(item.replace("\xad", ""), bin) for item, bin in chance.sample(rows, len(rows))]


def files(chance):
    for _ in range(TABLES):
        language = chance.choice(list(NAMES))
        rows, out = table(chance, language), io.StringIO()
        if chance.random() < 0.05:
            rows = [(one.upper(), two.upper()) for one, two in rows]
        csv.writer(out, delimiter=chance.choice(",;\t")).writerows([("item", "bin"), *rows])
        for encoding in ["cp1250"] if language == "pl" else ["cp1252", "mac-roman"]:
            with suppress(UnicodeEncodeError):
                if not (data := out.getvalue().encode(encoding)).isascii():
                    yield encoding, data, rows


if __name__ == "__main__":
    counts = {encoding: Counter() for encoding in ("cp1252", "mac-roman", "cp1250")}
    for encoding, data, rows in files(Random(0)):
        read = [(row["item"], row["bin"]) for row in read_table(data, required=["item", "bin"])]
        released = data.decode("mac-roman" if RELEASED_MAC.search(data) else "cp1252", "replace")
        now, then = read != rows, released != data.decode(encoding)
        counts[encoding].update(tables=1, now=now, then=then, newly=now and not then)
    for encoding, count in counts.items():
        print(
            f"{encoding}: {count['now']} of {count['tables']:,} misread, {count['newly']} of them "
            f"read rightly by the first release, which misreads {count['then']}."
        )
