"""Presses its way through every widget in German, and looks for words that were not translated.

The German catalogue's letters are swapped for full-width ones, so a plain letter on a page is one
that came from no catalogue, even inside another sentence's placeholder.
"""

import json
import random
import re
import string
import sys
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

import playa_lib
from playa_lib import questions, words
from playa_lib.classroom import advice
from playa_lib.classroom.teacher.class_so_far import ClassSoFar
from playa_lib.classroom.teacher.desk import Orders
from playa_lib.classroom.teacher.key import key_of
from playa_lib.classroom.teacher.lead_page import lead_page
from playa_lib.classroom.teacher.plan import plan_of
from playa_lib.recycling import BUILT_IN, load_rules
from playa_lib.scenes.nodes import element
from playa_lib.widgets.panel import Panel
from playa_lib.words import lessons

PRESSES = 120
ADDRESS = "http://127.0.0.1:8866/voila/render/notebooks/start.ipynb"
WIDE = {ord(letter): ord(letter) + 0xFEE0 for letter in string.ascii_letters}
READ_OUT = ("alt", "aria-label", "title", "placeholder", "aria-valuetext")
SAME_EVERYWHERE = ["Playa Playa", "PLAYA/", "our-bins.csv", *words.LANGUAGES.values()]
SAME_EVERYWHERE += [advice.command("play")]
# The reason for a refusal is a ValueError's own message, and those are in English.
REFUSALS = ["Another bin has that name already. Choose a different one."]
# These would leave German, or spend a long time on words that are seen anyway.
NOT_PRESSED = {"language", "print", "upload"}
LESSON = questions.lessons()[1]
GERMAN = words.Words("de")
DIVE = playa_lib.NightDive()

WIDGETS = {
    "BeltChart": [{"belt": playa_lib.SortingBelt()}],
    "ClassResults": [{}],
    "CoralReef": [{}, {"cooperative": True}],
    "DiveChart": [{"first": DIVE, "second": DIVE, "show": show} for show in ("paths", "dark")],
    "FairTest": [{}],
    "FollowTheRubbish": [{"rules": "germany"}, {"things": "wrapper"}],
    "HidingPlace": [{}],
    "LitterSurvey": [{}],
    "MaterialGroups": [{}],
    "NightDive": [{}],
    "PlayaPlaya": [{}, {"practice": True, "rules": "germany", "computers": {1: "guess"}}],
    "Questions": [{"lesson": LESSON.name, "part": LESSON.questions[0].part}],
    "ReefChart": [{}, {"compare": "targets"}],
    "RulesEditor": [{}],
    "SearchExperiment": [{}, {"variant": "waste", "trials": 8, "show_slopes": False}],
    "SearchResults": [{"part": part} for part in (None, "draw", "means", "hand in")],
    "SortingBelt": [{}, {"fixes": ["slower", "magnet", "home", "green"]}],
    "SortingStation": [{"mode": mode, "items": 4} for mode in ("practice", "class", "check")],
    "StartMenu": [{}],
    "TeacherPage": [{}],
    "ThrowChart": [{}],
    "TideRace": [{}],
    "TwoTowns": [{}],
}
SEEDED = {
    "CoralReef",
    "FairTest",
    "HidingPlace",
    "PlayaPlaya",
    "SearchExperiment",
    "SortingBelt",
    "SortingStation",
    "TideRace",
}
CASES = [
    (getattr(playa_lib, name), settings | ({"seed": 1} if name in SEEDED else {}))
    for name, variants in WIDGETS.items()
    for settings in variants
]


@pytest.fixture(autouse=True)
def _marked_german(monkeypatch):
    def widen(text):
        parts = re.split(r"(\{\w+\})", text)
        return "".join(part if n % 2 else part.translate(WIDE) for n, part in enumerate(parts))

    def marked(path):
        forms, form_for = words.catalogue(path)
        return {english: tuple(map(widen, texts)) for english, texts in forms.items()}, form_for

    catalogues = {"en": words._ours("en"), "de": marked(Path(words.__file__).with_name("de.po"))}
    monkeypatch.setattr(words, "_ours", lambda language: catalogues.get(language, catalogues["en"]))
    monkeypatch.setattr(lessons, "_read", cache(lambda path: marked(path)[0]))
    forget_cached_words()
    yield
    forget_cached_words()


def forget_cached_words():
    """Scenes remember what they have said, and other tests say it in real German."""
    drawing = ("playa_lib.scenes", "playa_lib.games", "playa_lib.activities")
    for module in [each for name, each in sys.modules.items() if name.startswith(drawing)]:
        for each in vars(module).values():
            if hasattr(each, "cache_clear") and each.__module__ == module.__name__:
                each.cache_clear()


def nodes_in(node):
    yield node
    for child in node.children:
        if not isinstance(child, str):
            yield from nodes_in(child)


def walk(widget):
    """All that the widget shows or says while its least used controls are pressed, by seed."""
    texts, fields, send_frame = set(), {}, widget._send_frame

    def note(page, tree, *rest, **more):
        texts.update((page.status, page.spoken))
        for node in nodes_in(tree):
            texts.update(child for child in node.children if isinstance(child, str))
            texts.update(node.attributes.get(name, "") for name in READ_OUT)
            if node.tag == "select":
                fields[node.attributes["data-do"]] = [o.attributes["value"] for o in node.children]
        send_frame(page, tree, *rest, **more)

    widget._send_frame = note
    hello = {"type": "hello", "query": "", "saved": "", "screen": [1000, 720, 200]}
    widget._receive(None, hello | {"address": ADDRESS}, [])
    luck, pressed = random.Random(1), Counter()
    for _ in range(PRESSES):
        offered = [
            a for a in sorted(widget._channel.offered) if json.loads(a)[0] not in NOT_PRESSED
        ]
        if not offered:
            break
        luck.shuffle(offered)
        action = min(offered, key=lambda each: pressed[each] * luck.random())
        pressed[action] += 1
        press = {"type": "press", "presses": widget._channel.presses, "action": action, "ms": 900}
        press |= {"by": "mouse", "interrupted": False}
        widget._receive(None, press | {"value": luck.choice(fields.get(action, ["7"]))}, [])
        assert not widget._fault
    widget.close()
    return texts


def english_in(texts, exempt=()):
    """Lone letters, such as the names of keys, and links are the same in every language."""
    left = set()
    for text in texts:
        for allowed in sorted((*SAME_EVERYWHERE, *REFUSALS, *exempt), key=len, reverse=True):
            text = text.replace(allowed, "")
        if re.search("[A-Za-z]{2}", text) and not text.startswith("http://"):
            left.add(text)
    return left


def strings_in(data):
    if isinstance(data, str):
        return [data]
    parts = data if isinstance(data, tuple | list) else getattr(data, "__dict__", {}).values()
    return [text for part in parts for text in strings_in(part)]


def test_every_widget_is_walked():
    public = (getattr(playa_lib, name) for name in playa_lib.__all__)
    assert {each.__name__ for each in public if Panel in getattr(each, "__mro__", ())} == {*WIDGETS}


@pytest.mark.parametrize(
    ("kind", "settings"), CASES, ids=lambda case: getattr(case, "__name__", "")
)
def test_nothing_is_left_in_english(kind, settings):
    exempt = strings_in([load_rules(name).sources for name in BUILT_IN])
    if kind is playa_lib.TeacherPage:
        exempt += ["PLAYA-CLASS"]
    texts = walk(kind(language="de", **settings))
    assert any(re.search("[ａ-ｚ]", text) for text in texts)
    assert english_in(texts, exempt) == set()


@pytest.mark.parametrize("lesson", questions.lessons(), ids=lambda lesson: lesson.name)
def test_no_question_or_plan_is_left_in_english(lesson):
    texts, asked = set(), {}
    for part in lesson.parts:
        own = lesson.asked(part, "screen")
        earlier = [asked[q.guess.part] for q in own if q.guess and q.guess.part != part]
        if own:
            guess = next(iter(earlier), None)
            asked[part] = playa_lib.Questions(lesson.name, part, guess=guess, language="de")
            texts |= walk(asked[part])
    plan = plan_of(lesson, load_rules("boxed"), GERMAN)
    led = [
        lead_page(ClassSoFar(plan, [], {}, GERMAN), s, Orders(), can_pace=True) for s in plan.steps
    ]
    for node in nodes_in(element("div", *led, *key_of(plan, GERMAN))):
        texts.update(child for child in node.children if isinstance(child, str))
    assert english_in(texts) == set()


def test_english_is_noticed_inside_a_translated_sentence():
    say = words.Words("de")
    assert not english_in([say("Find the {first}!", first=say("crab"))])
    assert english_in([say("Find the {first}!", first="crab")])
    assert english_in([say("In no catalogue")])
