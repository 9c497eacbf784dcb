"""Large counts, written for the reader's language."""

from playa_lib.words import Words


def thousands(count: int, say: Words) -> str:
    """Outside English a comma is the decimal point, so a thin space parts the groups."""
    return f"{count:,}".replace(",", "," if say.is_english else "\u202f")
