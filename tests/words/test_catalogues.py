"""Each catalogue has every message, whole. `python tests/words/catalogues.py` updates them."""

import re
from string import Formatter

import catalogues
import pytest
from catalogues import forms

from playa_lib import questions
from playa_lib.playa.game import ANIMALS
from playa_lib.questions.rewording import reworded_lesson
from playa_lib.recycling import BUILT_IN, load_rules
from playa_lib.recycling.editing import as_own
from playa_lib.recycling.items import ITEMS
from playa_lib.reef.pictures import CARDS, LOOKALIKES
from playa_lib.words import Words
from playa_lib.words.lessons import reworded, wording

each_language = pytest.mark.parametrize("language", catalogues.TRANSLATED)


def library(language):
    return catalogues.PACKAGE / f"words/{language}.po"


def entries(path):
    return [message for message in catalogues.read(path) if message.id]


def every_entry(language):
    return [message for path in catalogues.wanted(language) for message in entries(path)]


def placeholders(text):
    return {field[1:] for field in Formatter().parse(text) if field[1] is not None}


def test_messages_are_found_however_they_are_said():
    source = """
TITLE = phrase("a constant")
say("two " "halves", n=say("inside"))
self._say.plural("{n} wave", "{n} waves", n)
f"{done} {self._say('in an f-string')}"
say(variable), print("not said")
"""
    assert list(catalogues.in_source(source)) == [
        "a constant",
        "two halves",
        "inside",
        ("{n} wave", "{n} waves"),
        "in an f-string",
    ]


def test_no_singular_is_also_a_message_of_its_own():
    gathered = catalogues.gather()[library("{}")]
    assert len({forms(message)[0] for message in gathered}) == len(gathered)


@each_language
def test_nothing_is_missing_or_out_of_date(language):
    faults = []
    for path, messages in catalogues.wanted(language).items():
        held = {message.id for message in entries(path)} if path.exists() else set()
        unfinished = catalogues.unfinished(path) if path.exists() else []
        faults += [f"{path} lacks {english!r}" for english in messages.keys() - held]
        faults += [f"{path} need not keep {english!r}" for english in held - messages.keys()]
        faults += [f"{path} has an empty or fuzzy {english!r}" for english in unfinished]
    assert not faults, "\n".join(faults)


@each_language
def test_placeholders_and_marks_are_kept(language):
    def skeleton(text):
        return placeholders(text), [text.count(mark) for mark in ("**", "`", "|", "](")]

    changed = [
        text
        for message in every_entry(language)
        for text in forms(message.string)
        if skeleton(text) != skeleton(forms(message.id)[-1])
    ]
    assert changed == []


@each_language
def test_every_catalogue_says_that_it_is_model_made(language):
    headers = [catalogues.read(path).header_comment for path in catalogues.wanted(language)]
    assert all("model-made" in header for header in headers)


@each_language
def test_a_questions_choices_stay_different(language):
    for lesson in questions.lessons():
        for asked in reworded_lesson(lesson, wording(lesson.folder, language)).questions:
            for choices in (asked.options, asked.pieces, asked.groups):
                assert len({each.text for each in choices}) == len(choices), asked.text


def test_markdown_keeps_its_shape_and_code_is_left_alone():
    text = "# a\n\n![b](b.svg)\n- c\n> 1. d\n| e | 2. f | 0–3 |\n| --- |\n```\ng\n\nh\n```\ni"
    shouted = "# A\n\n![B](b.svg)\n- C\n> 1. D\n| E | 2. F | 0–3 |\n| --- |\n```\ng\n\nh\n```\nI"
    assert reworded(text, str.upper) == shouted
    assert catalogues.met_by(reworded, text) == list("abcdefi")


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("en", ["0 finds", "1 find", "2 finds"]),
        ("fr", ["0 trouvaille", "1 trouvaille", "2 trouvailles"]),
        ("de", ["0 Funde", "1 Fund", "2 Funde"]),
        ("es", ["0 hallazgos", "1 hallazgo", "2 hallazgos"]),
    ],
)
def test_plurals_follow_the_language(language, said):
    assert [Words(language).plural("{n} find", "{n} finds", n) for n in range(3)] == said


@each_language
def test_every_plural_has_each_of_its_forms(language):
    count = catalogues.read(library(language)).num_plurals
    text = library(language).read_text(encoding="utf-8")
    written = re.findall(r"(?m)^msgstr\[(\d+)\]", text)
    assert written == [str(n) for n in range(count)] * text.count("\nmsgid_plural ")


@each_language
def test_things_that_are_shown_together_have_different_names(language):
    say = Words(language)
    bins = [[bin.name for bin in load_rules(name).bins] for name in BUILT_IN]
    for group in ({*CARDS, *LOOKALIKES, *ANIMALS}, ITEMS, *bins):
        names = [say(name).replace("\N{SOFT HYPHEN}", "").casefold() for name in group]
        assert [name for name in names if names.count(name) > 1] == []


@each_language
def test_a_teacher_can_start_from_any_translated_set_and_read_it_back(language):
    for name in BUILT_IN:
        own = as_own(load_rules(name), Words(language))
        assert load_rules(own.to_csv()).bins == own.bins


def test_french_punctuation_cannot_begin_a_line():
    texts = [text for message in every_entry("fr") for text in forms(message.string)]
    prose = [re.sub("`.*?`", "code", text) for text in texts]
    assert [text for text in prose if re.search(" [:;!?»%]|[^\xa0(][!?»]|«[^\xa0]", text)] == []


def test_updating_keeps_translations_and_marks_those_whose_english_has_changed(tmp_path):
    copy = tmp_path / "fr.po"
    copy.write_bytes(library("fr").read_bytes())
    changed, was = "Press a picture to begin!", "Press a picture to begin."
    catalogues.update(copy, "fr", {"Start": ["a.py"], changed: ["a.py"], "Xyzzy": ["b.py"]})
    assert catalogues.unfinished(copy) == [changed, "Xyzzy"]
    kept = {message.id: message.string for message in entries(copy)}
    assert kept == {"Start": Words("fr")("Start"), changed: Words("fr")(was), "Xyzzy": ""}
