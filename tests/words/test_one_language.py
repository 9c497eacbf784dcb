"""The page's language reaches every widget, and no answer depends on it."""

import json
import re

import pytest
from kernel_side import greet, on_offer, press
from paths import ROOT

from playa_lib import PlayaPlaya, Questions, StartMenu, TeacherPage
from playa_lib.classroom.teacher.plan import plan_of
from playa_lib.questions import lessons, load_lesson
from playa_lib.questions.rewording import as_shown
from playa_lib.recycling import load_rules
from playa_lib.room.answers import answer_for
from playa_lib.widgets.links import read_link
from playa_lib.widgets.still import markup
from playa_lib.words import LANGUAGES, Words

BOXED = load_rules("boxed")
ADDRESS = "http://192.0.2.1/voila/render/notebooks/teacher.ipynb"
EACH_LESSON = pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)
NUMBER = """
kind = "number"
text = "How long?"
answer = {}
why = "So it is."
hint = "Count again."
"""


def turn_page_to(widget, language):
    widget._receive(None, {"type": "manner", "language": language, "aloud": False}, [])
    assert not widget._fault, widget._fault


def shown(widget):
    return markup(widget._tree(widget._page()))


def test_the_pages_script_knows_the_same_languages():
    script = ROOT / "playa_lib/classroom/share/nbconvert/templates/playa/language.js"
    listed = re.search(r"\}\)\((\[.*\])\);", script.read_text(encoding="utf-8"))[1]
    assert json.loads(listed) == list(LANGUAGES)


@pytest.mark.parametrize("typed", ["en-US", "en-us", "EN-US"])
def test_a_link_names_american_english_in_any_case(typed):
    assert read_link(f"language={typed}") == {"language": "en-US"}


def test_the_pages_language_outranks_kept_work_and_next_class_but_not_the_cell():
    played = greet(PlayaPlaya(players=2, seed=1))
    press(played, "roll")
    played.set_trait("language", "es")
    saved = played._keeper.save()
    assert greet(PlayaPlaya(players=2, seed=1), saved=saved).language == "es"  # in JupyterLab
    beach = greet(PlayaPlaya(players=2, seed=1), saved=saved, language="fr")
    assert (beach.language, beach._has_work()) == ("fr", True)
    beach._receive(None, {"type": "catch up", "cleared": 1, "old": [], "saved": ""}, [])
    assert (beach.language, beach._has_work()) == ("fr", False)
    own = greet(PlayaPlaya(language="de"), language="fr")
    for widget in (beach, own):
        turn_page_to(widget, "en-US")
    assert (beach.language, own.language) == ("en-US", "de")


def test_the_menu_passes_on_english_only_if_its_link_asked_for_a_language():
    menus = (greet(StartMenu(), query, language="en") for query in ("", "language=en"))
    assert [menu._settings_to_pass_on()["language"] for menu in menus] == [None, "en"]


def answer_all(widget):
    for place in range(len(widget._asked)):
        if place:
            press(widget, "turn", place)
        for action in ("choose", "type", "reveal"):
            if any(each[0] == action for each in on_offer(widget)):
                press(widget, action, value="12")
                break


@EACH_LESSON
def test_answers_and_reports_are_the_same_in_every_language(lesson):
    own = [each for each in lesson.questions if each.only in ("", "screen")]
    later = {each.part for each in own if each.guess and each.guess.part != each.part}
    for part in {each.part for each in own} - later:
        english, french = (greet(Questions(lesson.name, part), language=x) for x in ("en", "fr"))
        answer_all(english)
        answer_all(french)
        assert shown(french) != shown(english)
        assert french._remember() == english._remember()
        assert (french._report(), french.answers) == (english._report(), english.answers)
        for widget in (english, french):
            turn_page_to(widget, "de")
        assert shown(french) == shown(english)
        assert french._page().is_done == greet_again(english)._page().is_done


def greet_again(widget):
    return greet(Questions(widget.lesson, widget.part), saved=widget._keeper.save(), language="en")


@EACH_LESSON
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_translation_keeps_options_apart_and_the_plan_whole(lesson, language):
    say = Words(language)
    for question in lesson.questions:
        texts = [each.text for each in as_shown(question, lesson, BOXED, say).options]
        assert len(texts) == len(set(texts)), texts
    plans = (plan_of(lesson, BOXED, each) for each in (Words(), say))
    english, own = (
        [(step.minutes, bool(step.lines), [each.key for each in step.asked]) for step in plan.steps]
        for plan in plans
    )
    assert own == english


@pytest.mark.parametrize(
    ("language", "typed", "number"),
    [("en-US", "1,200", 1200), ("de", "1.200", 1200), ("fr", "1,234", 1.234), ("es", "2,5", 2.5)],
)
def test_a_typed_number_stays_right_in_any_other_language(language, typed, number):
    widget = greet(Questions(written=NUMBER.format(number)), language=language)
    press(widget, "type", value=typed)
    for other in LANGUAGES:
        turn_page_to(widget, other)
        assert widget._page().is_done, other


def test_the_teacher_reads_a_decimal_as_she_writes_it():
    [question] = Questions(written=NUMBER.format(2.5))._asked
    for say, text in ((Words("en-US"), "2.5"), (Words("de"), "2,5")):
        assert answer_for(question.under(BOXED, say), "2.5", say).text == text


@pytest.mark.parametrize(
    ("lesson", "key", "tried", "found"),
    [
        (
            "01_rescue_the_beach",
            "What is made of the same stuff as this jar?|||items/jam jar",
            "Tin (can)",
            "Tin",
        ),
        (
            "02_which_bin",
            "What happens to rubbish (trash) that is not recycled?|||bins/household",
            "It disappears",
            "It disappears",
        ),
        (
            "03_different_town",
            "A child in France puts a crisp packet (chip bag) with the packaging. A child in New "
            "York puts it in the trash. Can both be right? Why?|||items/crisp packet",
            "shown",
            "shown",
        ),
    ],
)
def test_answers_kept_with_american_words_in_brackets_are_found(lesson, key, tried, found):
    text = re.sub(r" \(.*?\)", "", key.partition("|")[0])
    [part] = {each.part for each in load_lesson(lesson).questions if each.text == text}
    widget = Questions(lesson, part)
    widget._recall({"tries": {key: [tried]}, "place": 0})
    assert widget.answers == {text: (found,)}


def test_a_bin_that_was_kept_by_its_french_name_is_found():
    widget = Questions(written='kind = "bin"\nitem = "jam jar"')
    right = BOXED.bin(BOXED.bin_for("jam jar")).name
    assert Words("fr")(right) != right
    widget._recall({"tries": {f"|jam jar|{BOXED.name}": [Words("fr")(right)]}, "place": 0})
    assert (widget._page().is_done, *widget.answers.values()) == (True, (right,))


def test_her_link_carries_the_language_that_she_chose_and_her_projector_her_own():
    teacher = greet(TeacherPage(), address=ADDRESS, language="de")
    press(teacher, "choose", "page", value="lessons/02_which_bin/lesson")
    assert "language" not in teacher._class_link()[0]
    press(teacher, "choose", "language", value="en")
    assert teacher._class_link()[0].endswith("?language=en")
    assert (
        "language=de" in teacher._projector(teacher._so_far).children[0].attributes["data-lesson"]
    )
