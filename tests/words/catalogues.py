"""Gathers every message of the course, and brings the catalogues in line with them.

python tests/words/catalogues.py [LANGUAGE]
"""

import ast
import json
import re
import sys
from collections import defaultdict
from functools import cache
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

import playa_lib
from playa_lib import questions
from playa_lib.classroom.outline import shown_cells
from playa_lib.course import course_folder
from playa_lib.playa.game import ANIMALS
from playa_lib.questions.rewording import reworded_lesson
from playa_lib.recycling.phrases import phrases
from playa_lib.reef.pictures import CARDS, LOOKALIKES
from playa_lib.words import LANGUAGES
from playa_lib.words.lessons import reworded

PACKAGE = Path(playa_lib.__file__).parent
TRANSLATED = [language for language in LANGUAGES if language != "en"]
# An American catalogue holds only the messages that have one of these.
BRITISH = re.compile(
    rf"(?i)\b(?:{'|'.join(Path(__file__).with_name('british.txt').read_text().splitlines())})\b"
)
# How many of a call's first arguments are the message.
_FORMS = {"say": 1, "_say": 1, "phrase": 1, "Refusal": 1, "plural": 2}
_IN_TEMPLATE = re.compile(r'\bsay\("([^"]+)"')
_HEADER = """\
# See docs/programmers/writing.md.
# These translations are model-made. No native speaker has checked them."""


def in_source(source):
    """The messages in Python code: a string, or (one, many). Babel's reader misses f-strings."""
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
        forms = call.args[: _FORMS.get(name, 0)]
        if forms and all(isinstance(form, ast.Constant) for form in forms):
            texts = tuple(form.value for form in forms)
            yield texts if name == "plural" else texts[0]


def in_library():
    sources = {
        path.relative_to(PACKAGE).as_posix(): list(read(path.read_text(encoding="utf-8")))
        for endings, read in ((".py", in_source), (".html .j2 .typ", _IN_TEMPLATE.findall))
        for path in sorted(PACKAGE.rglob("*"))
        if path.suffix in endings.split()
    }
    sources["recycling/phrases.py"] = phrases()
    sources["playa/game.py"] = [*sources["playa/game.py"], *ANIMALS]
    sources["reef/pictures.py"] = [*CARDS, *LOOKALIKES]
    shown = (q.pictures + q.answer_pictures for each in questions.lessons() for q in each.questions)
    sources["activities/questions/pieces.py"] += [
        picture.partition("/")[2] for pictures in shown for picture in pictures
    ]
    return sources


def met_by(rewording, whole):
    met = []
    rewording(whole, lambda english: met.append(english) or english)
    return met


def in_notebooks(paths):
    return {
        path.name: [
            message
            for cell in shown_cells(json.loads(path.read_bytes()))
            if cell["cell_type"] == "markdown"
            for message in met_by(reworded, "".join(cell["source"]))
        ]
        for path in paths
    }


@cache
def gather():
    """For each catalogue, named with {} for its language: each message, and where it comes from."""
    notebooks = course_folder() / "notebooks"
    domains = {
        PACKAGE / "words/{}.po": in_library(),
        notebooks / "translations/{}.po": in_notebooks(sorted(notebooks.glob("*.ipynb"))),
    }
    for lesson in questions.lessons():
        pupils = in_notebooks([lesson.folder / "lesson.ipynb"])
        pupils["questions.toml"] = met_by(reworded_lesson, lesson)
        guide = met_by(reworded, (lesson.folder / "guide.md").read_text(encoding="utf-8"))
        domains[lesson.folder / "translations/{}.po"] = pupils
        domains[lesson.folder / "translations/guide.{}.po"] = {
            "guide.md": [text for text in guide if not any(text in m for m in pupils.values())]
        }
    return {path: _with_places(sources) for path, sources in domains.items()}


def _with_places(sources):
    places = defaultdict(list)
    for place, messages in sources.items():
        for message in dict.fromkeys(messages):
            places[message].append(place)
    return dict(places)


def wanted(language):
    """Each of the language's catalogues, with the messages that it should hold."""
    return {
        path.with_name(path.name.format(language)): {
            english: places
            for english, places in messages.items()
            if language != "en-US" or BRITISH.search(re.sub(r"{.*?}", "", forms(english)[-1]))
        }
        for path, messages in gather().items()
    }


def read(path):
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def update(path, language, messages):
    """A reworded message keeps its old translation, marked fuzzy. What is not said is dropped."""
    catalogue = read(path) if path.exists() else _new(language)
    template = Catalog()
    for english, places in messages.items():
        template.add(english, locations=[(place, None) for place in places])
    catalogue.update(template, update_creation_date=False)
    for message in catalogue:
        message.flags -= {"python-format", "python-brace-format"}  # Babel takes "95% i" for one.
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True)


def _new(language):
    about = {"project": "playa_lib", "last_translator": "A language model", "fuzzy": False}
    team = {"language_team": LANGUAGES[language], "msgid_bugs_address": " ", "version": "1"}
    catalogue = Catalog(language.replace("-", "_"), header_comment=_HEADER, **about, **team)
    catalogue.revision_date = catalogue.creation_date
    return catalogue


def unfinished(path):
    return [
        message.id
        for message in read(path)
        if message.id and (message.fuzzy or not all(text.strip() for text in forms(message.string)))
    ]


def forms(text):
    return tuple(text) if isinstance(text, tuple | list) else (text,)


if __name__ == "__main__":
    for language in sys.argv[1:] or TRANSLATED:
        for path, messages in wanted(language).items():
            update(path, language, messages)
            if left := len(unfinished(path)):
                print(
                    f"{path.relative_to(course_folder())}: {left} to translate or bring up to date"
                )
