"""`playa print`, checked by reading back the PDFs that it makes."""

import io
import math
import re
import sys
from collections import Counter
from dataclasses import replace
from functools import partial

import pytest
from paths import SAMPLES
from pypdf import PdfReader

from playa_lib.classroom import paper
from playa_lib.classroom.command import main
from playa_lib.classroom.lessons import Course
from playa_lib.classroom.paper import PAPERS, beach_kit, cutting, lesson_sheets, pdfs, reef_kit
from playa_lib.questions import Question, lessons, load_lesson
from playa_lib.recycling import BUILT_IN, load_rules
from playa_lib.reef.pictures import CARDS
from playa_lib.room.answers import right_answer
from playa_lib.words import Words


def pages(pdf):
    return PdfReader(io.BytesIO(pdf)).pages


def squeezed(text):
    return "".join(text.replace("\u200b", "").split())


def text_of(pdf):
    return squeezed("".join(page.extract_text() for page in pages(pdf)))


@pytest.fixture
def one_lesson(monkeypatch):
    monkeypatch.setattr(paper, "read_course", lambda: Course({"02": lessons()[1]}, {}))


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)
def test_a_lesson_prints_its_questions_and_keeps_the_answers_for_the_key(lesson):
    files = pdfs(rules="germany", paper="letter")
    guide, sheet, slip, key = (
        text_of(files[f"{lesson.name}_{name}.pdf"])
        for name in ("guide", "worksheet", "exit_slip", "key")
    )
    assert "Objectives" in guide
    assert slip.count("Name") >= 2
    rules = load_rules("germany")
    for question in (q for part in lesson.parts for q in lesson.asked(part, "paper", rules)):
        pupils = slip if question.part == "exit" else sheet
        if not question.item:
            assert squeezed(question.text) in pupils
        if question.marking:
            assert squeezed(question.marking[2]) in key
            assert squeezed(question.marking[2]) not in pupils


def test_guides_and_keys_can_be_left_out():
    left_out = set(pdfs()) - set(pdfs(answers=False))
    teachers = ("guide", "key", "class_grid")
    assert left_out == {f"{each.name}_{n}.pdf" for each in lessons() for n in teachers}


def test_the_youngest_get_a_slip_that_needs_only_ticks():
    files = pdfs()
    for lesson in lessons():
        assert (f"{lesson.name}_tick_slip.pdf" in files) == (lesson.ages[0] <= 9)
        for question in lesson_sheets.tick_slip(lesson, load_rules(), Words())["parts"][0][
            "questions"
        ]:
            assert question["kind"] in ("choice", "order", "sort", "line")
    assert text_of(files["01_rescue_the_beach_tick_slip.pdf"]).count("Name") >= 2


def test_a_tick_slip_borrows_from_the_lesson_if_its_exit_is_all_writing():
    lesson = load_lesson(SAMPLES / "02_lesson-format-1")
    (part,) = lesson_sheets.tick_slip(lesson, load_rules(), Words())["parts"]
    assert [question["text"] for question in part["questions"]] == [
        "Egg carton: which bin?",
        "What is a jam jar made of?",
    ]


def printed(sample, rules="boxed"):
    files = pdfs(rules=rules, lessons=[load_lesson(SAMPLES / sample)])
    return lambda sheet: text_of(files[f"{sample}_{sheet}.pdf"])


def test_the_class_grid_is_one_page_of_numbered_rows_and_the_exits_levels():
    grid = printed("02_lesson-format-1")("class_grid")
    assert "".join(map(str, range(1, 19))) in grid
    assert squeezed("Says no, and why.") in grid
    assert "Name" not in grid
    files = pdfs(lessons=[load_lesson(SAMPLES / "02_lesson-format-1")])
    assert len(pages(files["02_lesson-format-1_class_grid.pdf"])) == 1


def test_pieces_and_lines_print_shuffled_with_their_answers_only_in_the_key():
    read = printed("02_lesson-format-2")
    sheet, ticks, key = read("worksheet"), read("tick_slip"), read("key")
    assert "CanCapNetBox" in sheet
    assert "JarTinBottleKey" in sheet
    assert "85" not in sheet
    assert "CanBoatTissue" in ticks
    assert "Tissue" not in read("exit_slip")
    for answer in ("1 Cap. 2 Can. 3 Box. 4 Net.", "2, 1, 4, 3", "Glass: Jar, Bottle.", "13 to 15"):
        assert squeezed(answer) in key
    assert squeezed("85. Most beach litter") in key


@pytest.mark.parametrize(
    ("language", "time", "share"),
    [("en", "1,200 ms", "52%"), ("fr", "1\u202f200\xa0ms", "52\xa0%")],
)
def test_an_answer_is_written_as_its_language_writes_numbers(language, time, share):
    say, rules = Words(language), load_rules()
    for name, amount in (("07_cost_of_one_more", time), ("09_race_the_tide", share)):
        lesson = load_lesson(name)
        groups = lesson_sheets.key(lesson, rules, say)["groups"]
        assert amount in [question["amount"] for _, group in groups for question in group]
        assert amount in [right_answer(each.under(rules, say)) for each in lesson.questions]
    year = Question(part="exit", kind="number", answer=1907).under(rules, say)
    assert right_answer(year) == "1907"


@pytest.mark.parametrize("only", ["", "screen"])
def test_a_key_gives_the_printed_order_only_of_what_is_printed(only):
    lesson = lessons()[0]
    order = next(each for each in lesson.questions if each.kind == "order")
    lesson = replace(lesson, questions=(replace(order, only=only),))
    key = text_of(pdfs(lessons=[lesson])[f"{lesson.name}_key.pdf"])
    assert squeezed(order.why) in key
    assert (squeezed("As they are printed") in key) == (not only)


def test_paper_asks_and_keys_only_what_suits_the_town():
    read = printed("02_lesson-format-2", b"item,bin\njam jar,Trash\nmagazine,Paper")
    for text in (read("worksheet"), read("key")):
        assert squeezed("Our jars go in the rubbish.") in text
        assert "drinkingglass" not in text


def test_a_teachers_words_stay_text_and_give_the_key():
    bins = ["=1+1", "<b>Léa</b>", '#panic("x") *a* $b$ @c']
    items = load_rules("germany").items
    rows = [f"{item}\t{bins[n % 3]}\t_Because_ #{n}" for n, item in enumerate(items)]
    files = pdfs(rules="\n".join(["item\tbin\twhy", *rows]).encode())
    for name in ("02_which_bin_worksheet", "playa_playa_kit"):
        text = text_of(files[f"{name}.pdf"])
        assert all(squeezed(bin) in text for bin in bins), name
    assert "_Because_#" in text_of(files["02_which_bin_key.pdf"])


def runs_of_three_words(language):
    """A guide's sources keep their English titles, and a kit's PDF is slow to read back."""
    files, say = pdfs(language=language, lessons=[lessons()[1]]), Words(language)
    texts = [
        page.extract_text()
        for name in files
        if "kit" not in name
        for page in pages(files[name])[: 1 if "guide" in name else None]
    ]
    parts = [*beach_kit.parts(load_rules(), say), *reef_kit.parts(say)]
    for side in cutting.kit("T", parts, PAPERS["a4"], say)["pages"]:
        texts += [side["heading"], *(label[0] for label in side["labels"])]
    words = (re.findall(r"[^\W\d]+", text) for text in texts)
    return {" ".join(each[n : n + 3]) for each in words for n in range(len(each) - 2)}


def test_no_english_is_left_on_german_paper():
    left = runs_of_three_words("en") & runs_of_three_words("de")
    assert {run for run in left if "Playa Playa" not in run} == set()


@pytest.mark.parametrize(
    ("language", "rules", "width"),
    [
        ("en-US", "new-york", 612),
        ("fr", "france", 595),
        ("de", "germany", 595),
        ("es", "england", 595),
    ],
)
def test_each_language_keeps_rules_to_a_page_and_slips_several_to_one(language, rules, width):
    files = pdfs(language=language, rules=rules, lessons=[lessons()[1]])
    for name in (
        "playa_playa_rules",
        "coral_reef_rules",
        "02_which_bin_class_grid",
        "02_which_bin_exit_slip",
    ):
        pdf = PdfReader(io.BytesIO(files[f"{name}.pdf"]))
        (page,) = pdf.pages
        assert (pdf.root_object["/Lang"], round(page.mediabox.width)) == (language, width)
    assert (
        squeezed(page.extract_text()).count(squeezed(Words(language)("Name: {pupil}", pupil="")))
        >= 2
    )


@pytest.mark.parametrize(("language", "number"), [("en-US", "2.5%."), ("de", "2,5%.")])
def test_her_own_lesson_stays_as_she_wrote_it_among_translated_words(language, number):
    hers = Question(
        part="exit", kind="number", text="Yes", answer=2.5, unit="%", mistakes=((3, "No"),)
    )
    written = Question(part="exit", kind="write", text="Rubbish", answer="{answer} } *a*")
    lesson = replace(load_lesson(SAMPLES / "02_lesson-format-1"), questions=(hers, written))
    key = text_of(pdfs(language=language, lessons=[lesson])["02_lesson-format-1_key.pdf"])
    good = Words(language)("One good answer: {answer}", answer=written.answer)
    for text in ("Yes", "Rubbish", number, good):
        assert squeezed(text) in key


def test_a_stand_in_question_is_translated():
    lesson, say = load_lesson(SAMPLES / "02_lesson-format-1"), Words("de")
    nowhere = Question(part="exit", kind="result", guess=replace(lesson.questions[0], name="gone"))
    lesson = replace(lesson, questions=(nowhere,))
    (stand_in,) = lesson.asked("exit", "paper")
    (part,) = lesson_sheets.exit_slip(lesson, load_rules(), say)["parts"]
    assert part["questions"][0]["answer"] == say(stand_in.answer) != stand_in.answer


def test_the_kits_hold_what_the_boxes_do():
    assert Counter(part.kind for part in beach_kit.parts(load_rules(), Words())) == {
        "Dune": 1,
        "Animals strips": 4,
        "Beach strips": 4,
        "Seafront": 1,
        "Sea": 1,
        "waste tokens": 16,
        "die to fold": 1,
        "bins to fold": 4,
    }
    reef = list(reef_kit.parts(Words()))
    counts = {"reef pieces": 12, "cards": 55, "lagoons": 4, "sea animals": 17, "chests": 5}
    assert Counter(part.kind for part in reef) == counts
    cards = [part for part in reef if part.kind == "cards"]
    assert sum("icons/chest" in repr(card.front) for card in cards) == 20
    assert len({card.back for card in cards}) == 1
    for side in ("front", "back"):
        drawn = "".join(repr(getattr(part, side)) for part in reef if part.kind == "reef pieces")
        assert {drawn.count(f"'cards/{name}'") for name in CARDS} == {1}


def test_a_token_covers_its_animal_and_not_its_neighbour():
    assert math.hypot(beach_kit.ANIMAL, beach_kit.ANIMAL) < beach_kit.TOKEN
    assert min(beach_kit.STRIP, beach_kit.LENGTH / 4) > beach_kit.TOKEN


@pytest.mark.parametrize("size", PAPERS.values(), ids=PAPERS)
def test_parts_stay_apart_and_within_a_printers_reach(size):
    for parts in (
        *(beach_kit.parts(load_rules(name), Words()) for name in BUILT_IN),
        reef_kit.parts(Words()),
    ):
        for sheet in cutting.lay_out(parts, size):
            boxes = [box for _, box in sheet]
            for n, box in enumerate(boxes):
                assert min(box.x, box.y, size[0] - box.right, size[1] - box.bottom) >= 10
                assert not any(box.overlaps(other) for other in boxes[:n])


def ink(image, size):
    """The bounds of all that is drawn below the heading, in millimetres."""
    from PIL import Image, ImageOps

    page = ImageOps.invert(Image.open(io.BytesIO(image)).convert("L"))
    scale = page.width / size[0]
    top = round((size[1] / 2 - 128.5) * scale)
    return [side / scale for side in page.crop((0, top, *page.size)).getbbox()]


@pytest.mark.parametrize("size", PAPERS.values(), ids=PAPERS)
def test_a_back_lands_behind_its_front_when_turned_on_the_long_edge(size, monkeypatch):
    import typst

    monkeypatch.setattr(typst, "compile", partial(typst.compile, format="png", ppi=100))
    face = cutting.Face("#000")
    lopsided = [cutting.Part("a", 30, 50, face, face), cutting.Part("b", 41, 20, face, face)]
    images = paper.typeset("kit", cutting.kit("T", lopsided, size, Words()), size, Words())
    (left, top, right, bottom), back = (ink(image, size) for image in images)
    assert right < size[0] / 2
    assert back == pytest.approx([size[0] - right, top, size[0] - left, bottom], abs=0.5)


@pytest.mark.parametrize("name", BUILT_IN)
def test_behind_each_token_is_its_own_bin(name):
    rules, size = load_rules(name), PAPERS["letter"]
    sides = cutting.kit("T", beach_kit.parts(rules, Words()), size, Words())["pages"]
    checked = []
    for front, back in zip(sides[::2], sides[1::2], strict=True):
        for text, _, x, y, width, _ in front["labels"]:
            if text.lower() in rules.beach_items():
                (behind,) = (
                    label[0]
                    for label in back["labels"]
                    if abs(size[0] - label[2] - label[4] / 2 - x - width / 2) < 0.01
                    and abs(label[3] - y) < 10
                )
                checked.append(behind.startswith(rules.bin(rules.bin_for(text)).name))
    assert checked == [True] * 16


@pytest.mark.usefixtures("one_lesson")
def test_printing_twice_keeps_a_teachers_files(tmp_path, capsys):
    notes = tmp_path / "02_which_bin_guide.pdf"
    notes.write_text("my notes")
    for _ in range(2):
        main(["print", str(tmp_path), "--rules", "germany", "--paper", "Letter"])
    said = capsys.readouterr()
    assert notes.read_text() == "my notes"
    assert {file.name for file in tmp_path.iterdir()} == {*pdfs(), "02_which_bin_guide (2).pdf"}
    assert "kept as they are: 1" in said.out
    assert "| 10/10" in said.err
    for game in ("playa_playa", "coral_reef"):
        (page,) = pages((tmp_path / f"{game}_rules.pdf").read_bytes())
        assert (page.mediabox.width, page.mediabox.height) == pytest.approx((612, 792))


def test_each_translation_gets_a_folder_of_its_own(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(paper, "read_course", lambda: Course({}, {}))
    for options in ([], ["--language", "FR"], ["--language", "en-us", "--paper", "A4"]):
        main(["print", str(tmp_path), *options])
    said = capsys.readouterr().out
    assert f"4 PDFs are in {tmp_path / 'en-US'}." in said
    assert "differ" not in said
    for folder, language in (("", "en-GB"), ("fr", "fr"), ("en-US", "en-US")):
        assert {file.name for file in (tmp_path / folder).glob("*.pdf")} == set(pdfs())
        pdf = PdfReader(tmp_path / folder / "coral_reef_rules.pdf")
        assert (pdf.root_object["/Lang"], round(pdf.pages[0].mediabox.width)) == (language, 595)


def test_what_stops_printing_is_said_plainly(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    with pytest.raises(SystemExit, match="Cannot write in"):
        main(["print", str(tmp_path / "file/paper")])
    with pytest.raises(SystemExit, match="paper must be one of 'a4', 'letter'"):
        main(["print", str(tmp_path / "new"), "--paper", "a3"])
    with pytest.raises(SystemExit, match="no rule set 'mars'"):
        main(["print", str(tmp_path / "new"), "--rules", "mars"])
    monkeypatch.setitem(sys.modules, "typst", None)
    with pytest.raises(SystemExit, match="pip install typst"):
        main(["print", str(tmp_path / "new")])
    assert not (tmp_path / "new").exists()
