"""No question, reason or key contradicts the bins in force, whatever the town.

The lessons' English is read here by patterns, apart from the conditions that the files declare.
"""

import re
from dataclasses import replace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from playa_lib.classroom.paper import lesson_sheets
from playa_lib.questions import Question, lessons
from playa_lib.questions.conditions import read_condition
from playa_lib.recycling import BUILT_IN, ITEMS, Bin, RuleSet, load_rules
from playa_lib.recycling.rules import Rule
from playa_lib.words import Words

LESSONS = lessons()
SHORT_NAMES = {
    "jam jar": "(?<!pickle )jar",
    "dirty pizza box": "pizza box",
    "polystyrene tray": "tray",
    "plastic bag": "bag",
    "light bulb": "bulb",
    "food tin": "tin",
    "drink can": "(?:a|the|empty) can|cans",
    "battery": "batteries",
    "cigarette butt": "butt",
    "broken mug": "mug",
    "bottle cap": "cap",
    "apple core": "core",
    "banana peel": "peel",
    "glass bottle": "(?<!plastic )(?<!shampoo )bottle(?! cap)",
}
NAMES = {item: rf"\b({item}|{SHORT_NAMES.get(item, item)})(e?s)?\b" for item in ITEMS}
SAVED = r"\b(is|are|gets?|be) (recycled|melted|mashed|pulped|composted)|\bin(to)? the recycling"
LOST = r"\bin(to)? the (rubbish|trash)|\b(is|are) (rubbish|trash|burned|buried|not recycled)"
ANY_FATE = (
    r"\bbins?\b|recycl|rubbish|trash|compost|landfill|burned|buried|melt|mashed|pulp|deposit"
    r"|spoil|new (paper|jar|bottle|can|box|thing)"
)
PLACES = "england|germany|france|new york|both places"

RECYCLING = ("glass", "recyclable", "containers", "packaging", "paper")
KINDS = ("household", *RECYCLING, "food", "deposit", "plain 1")


def town(bin_for):
    """`bin_for` gives each listed item its bins, the usual one first."""
    kinds = dict.fromkeys(["household", "paper", *(k for each in bin_for.values() for k in each)])
    rules = (Rule(item, usual, also=tuple(also)) for item, (usual, *also) in bin_for.items())
    bins = tuple(Bin(kind, kind.title(), f"bins/{kind}") for kind in kinds)
    return RuleSet(name="Ours", bins=bins, rules=tuple(rules))


@st.composite
def towns(draw):
    others = draw(st.lists(st.sampled_from(KINDS[1:]), min_size=1, max_size=5, unique=True))
    kinds, dice = ["household", *others], draw(st.randoms(use_true_random=True))
    listed = [item for item in ITEMS if dice.random() < 0.9] or ITEMS
    return town({item: dice.sample(kinds, dice.choice((1, 1, 1, 2))) for item in listed})


def words_of(question):
    """What a question holds to be true. A guess and a wrong option hold nothing."""
    cards = (*question.options, *question.pieces)
    said = [question.text * (not question.is_guess), question.why, question.hint]
    said += [str(question.answer), *question.marking[2:], *(each.feedback for each in cards)]
    said += [option.text for option in question.options if option.right]
    said += [
        f"{piece.text} goes in the {question.groups[piece.place].text}"
        for piece in question.pieces
        if question.groups
    ]
    words = ". ".join(said).lower()
    is_pickle = "pickle jar" in words and "jam jar" not in words
    return re.sub(r"(?<!pickle )\bjar", "pickle jar", words) if is_pickle else words


def named_in(words):
    return {item for item, name in NAMES.items() if re.search(name, words)}


def pictured(pictures):
    return {each.removeprefix("items/") for each in pictures} & set(ITEMS)


def undeclared(question):
    """The items whose bin or fate a fixed question speaks of, with no `where` to answer for it."""
    question = replace(question, pictures=question.pictures + question.answer_pictures)
    if question.guess:
        question = replace(question, pictures=question.pictures + question.guess.pictures)
    words, cards = words_of(question), (*question.options, *question.pieces, *question.groups)
    has_fate = re.search(ANY_FATE, words) or any("bins/" in each.picture for each in cards)
    if question.kind == "bin" or question.is_guess or question.where == () or not has_fate:
        return set()
    if question.where is None:
        return named_in(words) | pictured([*question.pictures, *(each.picture for each in cards)])
    declared = {item for each in question.where for item in (each.item, each.other)}
    return pictured([*question.pictures, *(each.picture for each in question.pieces)]) - declared


def contradictions(question, rules):
    if question.where == () or question.kind == "bin":
        return
    for sentence in re.split(r"[.?!;]|, (?:but|and|so)\b", words_of(question)):
        fate = re.search(f"({SAVED})|{LOST}", sentence)
        if not fate or re.search(PLACES, f"{question.text.lower()} {sentence}"):
            continue
        for item in named_in(sentence[: fate.start()]) & set(rules.items):
            bin = rules.bin(rules.bin_for(item))
            kind = bin.picture.removeprefix("bins/")
            if kind == "household" if fate[1] else kind in RECYCLING:
                yield f"“{sentence.strip()}”, but the {item} goes in {bin.name}"


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_a_question_about_an_items_bin_or_fate_says_where_it_holds(lesson):
    unsaid = {each.text: items for each in lesson.questions if (items := undeclared(each))}
    assert not unsaid, 'Give each a where for these items, or where = "anywhere" if it is so.'


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_what_is_said_of_a_named_place_is_true_of_its_bins(lesson):
    about_places = [each for q in lesson.questions for each in q.where or () if each.place]
    assert [each for each in about_places if not each.holds(load_rules())] == []


def check(rules):
    for lesson in LESSONS:
        asked = set()
        for part in lesson.parts:
            for where in ("screen", "paper"):
                questions = lesson.asked(part, where, rules)
                assert bool(questions) == bool(lesson.asked(part, where))
                assert [wrong for q in questions for wrong in contradictions(q, rules)] == []
                asked |= {question.under(rules, Words()).text for question in questions}
        asked |= {q.under(rules, Words()).text for q in lesson.asked("exit", "ticks", rules)}
        groups = lesson_sheets.key(lesson, rules, Words())["groups"]
        keyed = [q for _, group in groups for q in group]
        assert {question["text"] for question in keyed} <= asked
        for question in keyed:
            if question["item"] and question["options"] and not question["rules"]:
                rule = rules.rule(question["item"])
                right = {option["text"] for option in question["options"] if option["right"]}
                assert right == {rules.bin(bin).name for bin in (rule.bin, *rule.also)}


NOTHING_SAVED = town(dict.fromkeys(ITEMS, ("household",)))


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(towns())
@example(NOTHING_SAVED)
@example(town(dict.fromkeys(ITEMS, ("recyclable",))))
def test_nothing_asked_or_keyed_contradicts_a_made_up_town(rules):
    check(rules)


@pytest.mark.parametrize("name", BUILT_IN)
def test_nothing_asked_or_keyed_contradicts_a_built_in_town(name):
    check(load_rules(name))


def test_a_careless_new_question_would_be_noticed():
    careless = Question(part="exit", kind="talk", text="Why?", why="Old tins are melted down.")
    assert undeclared(careless) == {"food tin"}
    wrongly_guarded = replace(careless, where=(read_condition("mirror is rubbish"),))
    assert list(contradictions(wrongly_guarded, NOTHING_SAVED))
    assert not list(contradictions(wrongly_guarded, load_rules()))
