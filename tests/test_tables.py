import io
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playa_lib.recycling import BUILT_IN, load_rules
from playa_lib.tables import number, read_table, truth, write_csv
from playa_lib.words import Words

CLEAN = "team,set_size\nLéa,3\nZoë,12\n"
ROWS = [("Léa", "3"), ("Zoë", "12")]
quick = settings(max_examples=200, deadline=None, derandomize=True)


def rows(data, **options):
    data = data.encode() if isinstance(data, str) else data
    return list(read_table(data, required=["team", "set_size"], **options))


def cells(data, **options):
    return [(row["team"], row["set_size"]) for row in rows(data, **options)]


def workbook(*sheets):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for lines in sheets:
        sheet = book.create_sheet()
        for line in lines:
            sheet.append(line)
    book.save(out)
    return out.getvalue()


def archive(name, content):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr(name, content)
    return out.getvalue()


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac-roman"]
)
def test_any_encoding_separator_and_line_end_reads_the_same(encoding):
    for separator in ",;\t|":
        for end in ("\n", "\r\n", "\r"):
            assert cells(CLEAN.replace(",", separator).replace("\n", end).encode(encoding)) == ROWS


@pytest.mark.parametrize(
    ("team", "encoding"),
    [
        ("Les élèves de la forêt", "mac-roman"),
        ("Żółwie z Łodzi", "cp1250"),
        ("Müllbären", "cp1252"),
    ],
)
def test_an_old_encoding_is_known_by_its_words(team, encoding):
    assert cells(f"team,set_size\n{team},3".encode(encoding)) == [(team, "3")]


@pytest.mark.parametrize("language", ["fr", "de", "es"])
@pytest.mark.parametrize("town", BUILT_IN)
def test_a_few_rows_of_a_towns_table_keep_their_accents(language, town):
    say, rules = Words(language), load_rules(town)
    named = [
        (say(item).replace("\xad", ""), say(rules.bin(rules.bin_for(item)).name))
        for item in rules.items
    ]
    for start in range(0, len(named), 3):
        three, sixteen = named[start : start + 3], (named * 2)[start : start + 16]
        for encoding, few in (("cp1252", three), ("mac-roman", sixteen)):
            text = "team;set_size\n" + "\n".join(map(";".join, few))
            assert cells(text.encode(encoding)) == few


@pytest.mark.parametrize(
    "text",
    [
        "sep=:\n" + CLEAN.replace(",", ":"),
        "Class 3, Monday;;\n;;\n Team ;SET SIZE;\n;;\nLéa;3;\n\nZoë ;12;\n;;\n",
        ",team,,Set-Size\n,Léa,,3\n,Zoë,,12",
        'set_size, team\n3, "Léa"\n"12" ,Zoë',
        'team,set_size\n"""Léa"",3"\nZoë,12',
        "team,set_size\nLéa,3\n\ufeffteam,set_size\nZoë,12\n",
        f"```csv\n{CLEAN}```\n",
    ],
)
def test_a_file_as_people_save_it_reads_as_the_clean_one(text):
    assert cells(text) == ROWS


def test_a_workbook_is_read_from_the_sheet_that_has_the_headings():
    data = workbook([["Notes"]], [["Class 3"], [], ["Team", "Set size"], ["Léa", 3], ["Zoë", 12]])
    assert cells(data) == ROWS
    assert [row.number for row in rows(data)] == [4, 5]


def test_rows_are_numbered_as_a_spreadsheet_shows_them():
    found = rows('sep=,\nTitle\nteam,set_size\n"two\nlines",3\n\nZoë\n', optional=["note"])
    assert [row.number for row in found] == [3, 5]
    assert (found[1]["set_size"], found[1]["note"]) == ("", "")


def test_other_headings_may_be_aliases_or_ignored():
    text = ",group,N,colour\n0,Léa,3,red\n1,Zoë,12,blue"
    assert cells(text, aliases={"Group": "team", "n": "set_size"}, other_columns="ignore") == ROWS


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        ("team,size\nLéa,3", "no column headed 'set_size'"),
        ("team,set_size,Team\n", "Row 1 has two columns for 'team'"),
        ("team,set_size,colour\n", "Row 1 has an unknown column, 'colour'"),
        ("team,set_size\nLéa,3,5", "Row 2 has '5' in a column with no heading"),
        ('team,set_size\n"Léa,3\nZoë,12\n', "Row 2 has a quotation mark"),
        ('team,set_size\n"Léa,3\n"Zoë",12\n', "Row 2 has a quotation mark"),
        ("team,set_size\nLé\0a,3", "damaged"),
        (CLEAN + "," * 100_001, "Row 4 is past the limit"),
        (b"%PDF-1.7", "PDF"),
        (b"\xd0\xcf\x11\xe0", r"\.xls"),
        (archive("content.xml", ""), r"\.ods"),
        (archive("Index/Document.iwa", ""), r"\.numbers"),
        (archive("notes.txt", ""), "not a spreadsheet"),
        (b"PK\x03\x04 cut short", "damaged"),
        (archive("xl/sharedStrings.xml", " " * 5_000_001), "5 MB once unzipped"),
        (b"x" * 1_000_001, "limit is 1 MB"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "bytes",
)
def test_a_refusal_names_its_cause(data, message):
    with pytest.raises(ValueError, match=message):
        rows(data, max_bytes=1_000_000)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(ValueError, match=r"Cannot open .*lost\.csv"):
        rows(tmp_path / "lost.csv")


def test_rows_arrive_before_the_rest_is_parsed():
    table = read_table(f"{CLEAN}a,b,stray".encode(), required=["team", "set_size"])
    assert next(table)["team"] == "Léa"
    with pytest.raises(ValueError, match="Row 4"):
        list(table)


@pytest.mark.parametrize(
    "text",
    [
        "1234.5",
        " 1234,5",
        "1,234.5",
        "1.234,5",
        "1\u202f234,5",
        "1'234.5",
        "1,2345E+03",
        "+1234.50",
    ],
)
def test_a_number_in_any_countrys_style(text):
    assert number(text) == 1234.5


def test_a_lone_mark_is_decimal_and_a_repeated_one_groups_thousands():
    texts = ("1,234", "1.234.567", "1 234", "−0,5")
    assert [number(text) for text in texts] == [1.234, 1_234_567, 1234, -0.5]


@pytest.mark.parametrize("text", ["", "nan", "inf", "1e999", "1_000", "1,2,3", "1.234.5", "12 34"])
def test_what_is_not_a_number_is_refused(text):
    with pytest.raises(ValueError, match="number"):
        number(text)


def test_yes_and_no_in_excels_languages():
    assert all(map(truth, ["1", " Yes", "TRUE", "WAHR", "VRAI", "VERDADERO", "DOĞRU", "ИСТИНА"]))
    assert not any(map(truth, ["0", "no", "FALSCH", "FAUX", "FALSO", "YANLIŞ", "ΨΕΥΔΕΣ", "FAŁSZ"]))
    with pytest.raises(ValueError, match="'maybe'"):
        truth("maybe")


def test_a_formula_is_written_as_text_and_a_negative_number_as_a_number():
    data = write_csv(["team", "set_size"], [["=1+1", -3], ["\t@sum", 2]])
    assert data == b"\xef\xbb\xbfteam,set_size\r\n'=1+1,-3\r\n'@sum,2\r\n"
    assert cells(data) == [("=1+1", "-3"), ("@sum", "2")]


@quick
@given(st.lists(st.tuples(*[st.text("aé1 '\"=+-@,;|\t\r\n")] * 2)))
def test_what_is_written_reads_back(written):
    stripped = [(one.strip(), two.strip()) for one, two in written]
    assert cells(write_csv(["team", "set_size"], written)) == [row for row in stripped if any(row)]


@quick
@given(st.floats(allow_nan=False, allow_infinity=False))
def test_any_number_reads_back_with_a_decimal_comma(value):
    assert number(repr(value).replace(".", ",")) == value


@pytest.mark.parametrize("word", ["crème pot", "pañal", "it’s “fine”", "Zoë's cup", "Tüte"])
def test_one_accent_from_excel_is_read_as_typed(word):
    assert rows(f"team;set_size\n{word};3\njar;4".encode("cp1252"))[0]["team"] == word


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        ("Björn Jürgen Käthe Özlem", "mac-roman"),
        ("Chloé Gaëlle Raphaël Émile", "mac-roman"),
        ("Adrián Inés Lucía Sofía", "mac-roman"),
        ("Michał Paweł Małgorzata", "cp1250"),
    ],
)
def test_names_among_many_numbers_keep_their_accents(names, encoding):
    typed = [(name, str(size)) for name in names.split() for size in range(30)]
    text = "team,set_size\r\n" + "\r\n".join(map(",".join, typed))
    assert cells(text.encode(encoding)) == typed
