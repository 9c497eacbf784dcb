"""What the widgets say, in each language. The catalogues beside this file are gettext's."""

import gettext
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from playa_lib.errors import Refusal, one_of

LANGUAGES = {
    "en": "English",
    "en-US": "English (US)",
    "fr": "Français",
    "de": "Deutsch",
    "es": "Español",
}
Catalogue = tuple[dict[str, tuple[str, ...]], Callable[[int], int]]


def phrase(english: str) -> str:
    """Mark a constant for the catalogues. It is translated when it is said."""
    return english


@dataclass(frozen=True)
class Words:
    """Called `say` wherever it is used, since the catalogues are gathered by that name."""

    language: str = "en"

    def __post_init__(self) -> None:
        one_of("language", self.language, LANGUAGES)

    def __call__(self, english: str, /, **values: object) -> str:
        """Text that is in no catalogue, such as a teacher's own, comes back as it is.

        An error among the values is translated too.
        """
        forms, _ = _ours(self.language)
        text = forms.get(english, (english,))[0]
        if not values:
            return text
        if not self.is_english:
            text = text.replace(":,}", "}")  # "10,000" would be read as ten.
        said = {name: self.why(v) for name, v in values.items() if isinstance(v, Exception)}
        return text.format(**values | said)

    def plural(self, one: str, many: str, n: int, /, **values: object) -> str:
        forms, form_for = _ours(self.language)
        text = forms[one][form_for(n)] if one in forms else (one, many)[n != 1]
        return text.format(n=n, **values)

    def why(self, error: Exception) -> str:
        """A Refusal in this language, also as the message of another kind of error."""
        refusal = next((each for each in (error, *error.args) if isinstance(each, Refusal)), None)
        return str(error) if refusal is None else self(refusal.english, **refusal.values)

    @property
    def is_english(self) -> bool:
        return self.language.startswith("en")

    def number(self, value: float, decimals: int = 0) -> str:
        text = f"{value:z.{decimals}f}"
        return text if self.is_english else text.replace(".", ",")

    def figures(self, value: float, *, grouped: bool = True) -> str:
        """Outside English a comma is the decimal point, so a thin space parts the thousands."""
        text = format(value, "z,.12g" if grouped else "z.12g")
        return text if self.is_english else text.replace(",", "\u202f").replace(".", ",")


@cache
def _ours(language: str) -> Catalogue:
    return catalogue(Path(__file__).with_name(f"{language}.po"))


def catalogue(path: Path) -> Catalogue:
    """Each message's forms, and which a number takes. English, the source, has no file."""
    if not path.is_file():
        return {}, int
    import polib

    entries = polib.pofile(path.read_text(encoding="utf-8"))
    rule = entries.metadata["Plural-Forms"].partition("plural=")[2].rstrip("; ")
    forms = {
        entry.msgid: tuple(entry.msgstr_plural.values()) or (entry.msgstr,)
        for entry in entries.translated_entries()
    }
    return forms, gettext.c2py(rule)
