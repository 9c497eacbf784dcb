"""A refusal is English to Python, and in the page's language on a page."""

import base64
import copy
import io
import json
import pickle
import re
import zipfile
import zlib

import pytest
from kernel_side import greet

from playa_lib import ClassResults, PlayaPlaya, RulesEditor, SearchExperiment, TeacherPage
from playa_lib.errors import IllegalMove, Refusal
from playa_lib.search.pool import ClassPool
from playa_lib.widgets.bridge import Press, Upload
from playa_lib.words import Words

GERMAN = Words("de")
TOO_LARGE = Refusal("The file is too large: the limit is {n} MB.", n=5)
IN_A_ROW = Refusal("Row {row}: {why}", row="{3}", why=TOO_LARGE)


def test_python_reads_english_and_a_page_its_own_language():
    assert str(IN_A_ROW) == "Row {3}: The file is too large: the limit is 5 MB."
    assert IN_A_ROW.args == (Words().why(IN_A_ROW),)
    inner = GERMAN("The file is too large: the limit is {n} MB.", n=5)
    assert GERMAN.why(IN_A_ROW) == GERMAN("Row {row}: {why}", row="{3}", why=inner)
    assert not left_in_english([str(IN_A_ROW)], [GERMAN.why(IN_A_ROW)])


def test_a_refusal_is_translated_as_a_value_or_inside_another_error():
    assert GERMAN("({why})", why=IllegalMove(TOO_LARGE)) == f"({GERMAN.why(TOO_LARGE)})"
    assert str(IllegalMove(TOO_LARGE)) == str(TOO_LARGE)


def test_any_other_error_stays_as_it_reads():
    assert GERMAN.why(ValueError("Undo")) == "Undo" != GERMAN("Undo")
    assert GERMAN("({why})", why=ValueError("{x}")) == "({x})"


def test_a_comma_marks_thousands_only_in_english():
    refusal = Refusal("{n:,}", n=10_000)
    said = [Words(language).why(refusal) for language in ("en", "en-US", "de")]
    assert said == ["10,000", "10,000", "10000"]


@pytest.mark.parametrize("copied", [copy.deepcopy, lambda each: pickle.loads(pickle.dumps(each))])
def test_a_copy_is_said_as_the_original_is(copied):
    assert (str(copied(IN_A_ROW)), GERMAN.why(copied(IN_A_ROW))) == (
        str(IN_A_ROW),
        GERMAN.why(IN_A_ROW),
    )
    for data in (b"%PDF", b"a,b\n1,2"):
        pool = ClassPool().add_file(data)
        assert copied(pool).problems[0].message(GERMAN) == pool.problems[0].message(GERMAN)


def left_in_english(english, other):
    """The words, each with the next, that both have. What is quoted is someone's own."""

    def pairs(texts):
        bare = re.sub(r"(?<!\w)'[^']*'(?!\w)", "|", " | ".join(texts))
        return set(re.findall(r"(?=\b([A-Za-z]+ \w+))", bare))

    return pairs(english) & pairs(other)


def test_a_few_english_words_are_noticed():
    english = ["A source has 400 characters, like 'jam jar'."]
    assert left_in_english(english, ["A source hat 400 Zeichen, wie 'jam jar'."]) == {"A source"}


def assert_translated(refusal_of):
    """`refusal_of(language)` gives the texts that bad input brings to a page."""
    english, german = refusal_of("en"), refusal_of("de")
    assert any(english), "nothing was refused"
    assert any(german)
    assert left_in_english(english, german) == set(), german


def texts_of(widget):
    """Its status and its warnings."""
    page = widget._page()

    def warnings(node, is_one):
        if isinstance(node, str):
            return [node] * is_one
        is_one = is_one or "warning" in getattr(node, "attributes", {}).get("class", "")
        return [text for child in getattr(node, "children", ()) for text in warnings(child, is_one)]

    return [page.status, *(text for node in page.body for text in warnings(node, False))]


def news_after(kind, language, action, press, *arguments):
    widget = greet(kind(language=language))
    before = texts_of(widget)
    getattr(widget, f"_do_{action}")(press, *arguments)
    news = [text for text in texts_of(widget) if text not in before]
    widget.close()
    return news


def uploading(data):
    return Press(files=(Upload("1.csv", 1, data.encode() if isinstance(data, str) else data),))


def zipped(name, size=1):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, b" " * size)
    return file.getvalue()


def short(case):
    return ascii(case[-30:]) if isinstance(case, str | bytes) else None


NOT_TABLES = [
    None,
    b"",
    b"%PDF",
    b"\xd0\xcf\x11\xe0",
    b"\x89PNG",
    b"{\\rtf",
    b"\x1f\x8b",
    bytes(range(256)),
    b"PK\x03\x04 cut short",
    *map(zipped, ("content.xml", "Index/Document.iwa", "word/document.xml")),
    "x" * 100_001,
    '"a\nb\nc"d',
]
BINS = "item,bin\nmirror,A\nnappy,B\n"
LONG = "x" * 400
BAD_RULES = [
    "\n",
    "item,bin\n" + "a,b\n" * 10_100,
    "item,bin\n" + "".join(f"a,b{n}\n" for n in range(2100)),
    *(
        BINS + row
        for row in (
            "# bin,",
            "# bin,a|b",
            "# bin,A,,{x}",
            f"# bin,A,{LONG}",
            "".join(f"# bin,{n}\n" for n in range(9)),
            "# place,a\n# place,b",
            *(f"# {note},{LONG}" for note in ("name", "place", "date", "valid")),
            "# valid,{soon}",
            "# format,9",
            "battery,",
            "battery,A,x",
            f"battery,{LONG}",
            f"{LONG},A",
            "mirror,B",
        )
    ),
    f"item,bin,why,also\nmirror,A,{LONG}\nnappy,B,,C\nbattery,A",
    BINS + "battery,Put it in the " + "red " * 20 + "bin.",
]


@pytest.mark.parametrize("data", [*NOT_TABLES, zipped("a", 26_000_000), *BAD_RULES], ids=short)
def test_a_bad_table_of_bins(data):
    assert_translated(lambda language: news_after(RulesEditor, language, "upload", uploading(data)))


@pytest.mark.parametrize(
    ("action", "bad"), [("upload", uploading(b"%PDF")), ("seed", Press(value="x"))]
)
def test_a_bad_entry_on_the_teachers_page(action, bad):
    assert_translated(lambda language: news_after(TeacherPage, language, action, bad))


@pytest.mark.parametrize(
    "text", ["x" * 1_000_001, "x", "PLAYA-CLASS/1;", "PLAYA-CLASS/9;"], ids=short
)
def test_a_bad_code(text):
    def problems(language):
        widget = greet(TeacherPage(language=language))
        widget._do_paste(Press(value=text))
        widget.close()
        return widget._problems

    assert_translated(problems)


@pytest.mark.parametrize(
    ("action", "text", "arguments"),
    [
        ("place", LONG, ()),
        ("sources", LONG, ()),
        ("sources", "a\n" * 60, ()),
        ("new_item", "#", ()),
        ("new_item", LONG, ()),
        ("new_bin", " ", ()),
        ("why", LONG, ("mirror",)),
        ("change_bin", "{a}|", (0, "name")),
        ("change_bin", LONG, (0, "becomes")),
    ],
    ids=short,
)
def test_a_bad_entry_in_the_editor(action, text, arguments):
    bad = Press(value=text)
    assert_translated(lambda language: news_after(RulesEditor, language, action, bad, *arguments))


@pytest.mark.parametrize(
    "steps",
    [
        [("new_bin", "A")],
        [("new_bin", str(n)) for n in range(6)],
        [("change_bin", "B", 0, "name")],
        [("remove_bin", "", 0, 1)],
        [("leave_out", "", "mirror"), ("leave_out", "", "nappy")],
    ],
)
def test_a_change_that_would_spoil_the_set(steps):
    def status(language):
        editor = greet(RulesEditor(rules=BINS.encode(), language=language))
        for action, text, *arguments in steps:
            getattr(editor, f"_do_{action}")(Press(value=text), *arguments)
        editor.close()
        return [editor._desk.refused and editor._desk.news]

    assert_translated(status)


TRIALS = "participant,task,set_size,target_present,correct,rt_ms,format,trial\n"
SLOPES = "participant,task,slope_present,slope_absent,misses,targets,format,present_ms_4\n"
BAD_RESULTS = [
    "a,b\n1,2",
    TRIALS,
    TRIALS.replace("trial", "RT") + "a,colour,4,1,1,600,,700",
    *(
        TRIALS + row
        for row in (
            ",colour,4,1,1,600",
            '"1,2E+10",colour,4,1,1,600',
            "a,colour,{x},1,1,600",
            "a,colour,1e999,1,1,600",
            "a,colour,0,1,1,600",
            "a,colour,4,maybe,1,600",
            "a,colour,4,1,1,1e12",
            "a,colour,4,1,1,1.234",
            "a,colour,4,1,1,0.6",
            "a,colour,4,1,1,600,9",
            "a,colour,4,1,1,600,2,-1",
            "a,colour,4,1,1,600,2,1,x",
            "a,colour,4,1,1,600\na,colour,,",
        )
    ),
    SLOPES,
    *(
        SLOPES + row
        for row in (
            "Average,,1,1",
            "a,colour,1,1,0,6,9",
            ",colour,1,1,0,6,2",
            "a,colour,1e9,1,0,6,2",
            "a,colour,1,1,7,6,2",
            "a,colour,1,1,0,6,2,-1",
            "a,x,1,1,0,6,2",
        )
    ),
]


@pytest.mark.parametrize("data", [*NOT_TABLES, *BAD_RESULTS], ids=short)
def test_a_bad_file_of_results(data):
    bad = uploading(data)
    assert_translated(lambda language: news_after(ClassResults, language, "upload", bad))


@pytest.mark.parametrize("action", ["type", "paste"])
@pytest.mark.parametrize(
    "text", ["{x}", "1", "1 2 9999", "PLAYA/2:B", "PLAYA/9:B", "x" * 1_000_001], ids=short
)
def test_bad_lines_or_numbers(action, text):
    assert_translated(
        lambda language: news_after(ClassResults, language, action, Press(value=text))
    )


def notices(kind, language, **greeting):
    widget, frames = kind(language=language), []
    widget.send = lambda frame, _buffers: frames.append(frame)
    greet(widget, **greeting).close()
    return [frame.get(name, "") for frame in frames for name in ("notice", "refused")]


def table_link(table):
    return "table=" + base64.urlsafe_b64encode(zlib.compress(table.encode())).decode()


@pytest.mark.parametrize(
    "query",
    [
        *("x" * 9000, "seed={x}", "mode=x", "rules=x", "table=x", "players=9"),
        *map(table_link, ("[", "[9]", "[2,1]", "a,b\nc,d", "mirror,A", "item,bin\nmirror,A")),
        table_link(BINS + "battery,"),
        table_link(BINS + "battery," + "Put it in the red bin. " * 5),
        table_link("item,bin\n" + "".join(f"a{n},b{n}\n" for n in range(9))),
    ],
    ids=short,
)
def test_a_bad_link(query):
    assert_translated(lambda language: notices(PlayaPlaya, language, query=query))


@pytest.mark.parametrize(
    "query",
    [
        *(f"set_sizes={sizes}" for sizes in ("x", "4", "4,4", "4,99")),
        *(f"trials={trials}" for trials in (0, 9, 9999)),
        *(f"tasks={tasks}" for tasks in ("x", "colour,colour", "colour,banana peel")),
    ],
)
def test_a_bad_design(query):
    assert_translated(lambda language: notices(SearchExperiment, language, query=query))


def kept(version=2, **state):
    work = {"language": "en", "aloud": False, "sounds": False, "state": state}
    return json.dumps({"playa_lib": "page", "version": version, **work})


@pytest.mark.parametrize(
    ("saved", "is_newer"),
    [
        ("{", False),
        (kept(), False),
        (kept(pool="[]"), False),
        (kept(99), True),
        (kept(pool=json.dumps({"kind": "class pool", "format": 99})), True),
    ],
)
def test_kept_work_that_cannot_be_opened(saved, is_newer):
    assert_translated(lambda language: notices(ClassResults, language, saved=saved))
    assert ("playa_lib" in "".join(notices(ClassResults, "de", saved=saved))) == is_newer
