"""Tables in the shapes that teachers and towns give them. All are made up."""

import io
import warnings

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from paths import SAMPLES

from playa_lib import art
from playa_lib.recycling import BUILT_IN, ITEMS, editing, load_rules
from playa_lib.recycling.bin_names import BIN_PICTURES, bin_in, painted
from playa_lib.recycling.draft import Draft
from playa_lib.recycling.matching import match
from playa_lib.recycling.names import tidy
from playa_lib.recycling.packing import for_a_class
from playa_lib.recycling.towns import journey
from playa_lib.widgets.links import read_link, write_link
from playa_lib.words import LANGUAGES, Words

WANTED = {"magazine": "Red bin", "food tin": "Red bin", "mirror": "Grey bin"}


def read(source):
    """Each item's bin, and the warning."""
    with warnings.catch_warnings(record=True) as heard:
        warnings.simplefilter("always")
        rules = load_rules(source.encode() if isinstance(source, str) else source)
    return {rule.item: rule.bin for rule in rules.rules}, "".join(str(w.message) for w in heard)


def workbook(active=0, merged=(), hidden=(), **sheets):
    book, out = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, text in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for line in text.splitlines():
            sheet.append(line.split(","))
        for cells in merged:
            sheet.merge_cells(cells)
    book.active = active
    book.save(out)
    return out.getvalue()


@pytest.mark.parametrize(
    "source",
    [
        "Our street\nRed bin,Grey bin\nmagazines,mirror\nfood tins,",
        "Thing;Red bin;Grey bin\nmagazine;✓;\nfood tin;yes;no\nmirror;-;X",
        'Bin,Things\nRed bin,"magazines; food tins"\nGrey bin,mirror',
        'Things,Bin\n"magazines, food tins",Red bin\nmirror,Grey bin',
        "Item name,Which bin is it in?\nmagazine,Red bin\nfood tin,Red bin\nmirror,Grey bin",
        "Residuos;Contenedores\nRevistas;Red bin\nLatas de conserva;Red bin\nEspejos;Grey bin",
        workbook(merged=["B2:B3"], A="item,bin\nmagazine,Red bin\nfood tin\nmirror,Grey bin"),
    ],
    ids=range(7),
)
def test_each_shape_of_table_reads_the_same_with_nothing_to_ask(source):
    assert read(source) == (WANTED, "")


def test_a_column_that_is_no_bin_is_named():
    bins, warning = read("No.,Red bin,Grey bin,Shed\n1,magazine,mirror,nappy\n2,food tin")
    assert bins == WANTED | {"nappy": "Shed"}
    assert "Columns left out: 'No.'" in warning


def test_a_rare_encoding_is_named():
    bins, warning = read("objet;bac\nmiroir;Déchèterie\ncrêpe brûlée;Compost".encode("mac-roman"))
    assert bins == {"mirror": "Déchèterie", "crêpe brûlée": "Compost"}
    assert "read as MacRoman" in warning


def test_a_comma_in_a_name_does_not_make_a_list():
    assert read('item,bin\n"Kites, paper",A\nmirror,B')[0] == {"Kites, paper": "A", "mirror": "B"}


def test_sheets_that_agree_are_joined_and_otherwise_the_active_one_is_read():
    hall, shed = "item,bin\nmagazine,Red bin\nfood tin,Red bin", "bin,item\nGrey bin,mirror"
    old = "item,bin\nMagazines,Skip\nkite,Hedge"
    bins, warning = read(workbook(Notes="Ask at the desk", Hall=hall, Shed=shed))
    assert bins == WANTED
    assert "joined: 'Hall', 'Shed'.\nSheets left out: 'Notes'" in warning
    assert read(workbook(1, hidden=["Old"], Old=old, Hall=hall, Shed=shed))[0] == WANTED
    bins, warning = read(workbook(1, Hall=hall, Old=old))
    assert bins == {"magazine": "Skip", "kite": "Hedge"}
    assert "disagree, so only this one is read: 'Old'" in warning


def test_a_retyped_bin_is_the_same_bin_and_a_doubtful_one_is_pointed_out():
    bins, warning = read(
        "item,bin\nmagazine,Red bin\nfood tin,red bins.\nmirror,Grey bin\nkite,Grey"
    )
    assert bins == WANTED | {"kite": "Grey bin"}
    assert "'Grey' is read as 'Grey bin'" in warning
    bins, warning = read(
        "item,bin\nmirror,Red bin\nb,Red box\nc,Red\nd,Red binn\ne,Red box or Shed"
    )
    assert len(set(bins.values())) == 5
    assert "Is 'Red binn' the same bin as 'Red bin'?" in warning
    assert "Is 'Red box or Shed' the same bin as 'Red box'?" in warning


def test_two_bins_in_a_cell_are_a_best_and_a_second_answer():
    rules = load_rules(b"objet;bac\nmiroir;Gris\nrevue;Tri\ncouche;Gris ou Tri")
    assert (rules.rule("nappy").bin, rules.rule("nappy").also) == ("Gris", ("Tri",))


def test_a_colour_is_drawn_and_says_nothing_of_the_kind():
    rules = load_rules(b"item,bin\nmagazine,Black box\nmirror,Green rubbish bin")
    assert [art.paint_of(bin.picture) for bin in rules.bins] == ["black", "green"]
    assert [journey(item, rules) for item in rules.items] == [None, "rubbish"]
    for picture in set(BIN_PICTURES) - {"bins/single"}:
        for colour in art.PAINTS if art.paint_of(picture) else ():
            assert art.paint_of(painted(picture, colour)) == colour


@pytest.mark.parametrize("language", LANGUAGES)
def test_our_own_names_are_our_items(language):
    sure = match([Words(language)(item).upper() for item in ITEMS]).sure
    assert sure == {item: [place] for place, item in enumerate(ITEMS)}


@pytest.mark.parametrize(
    ("name", "item", "verdict"),
    [
        ("Pizza boxes (soiled)", "dirty pizza box", "sure"),
        ("Bottles, glass", "glass bottle", "sure"),
        ("Drink cans - rinsed", "drink can", "sure"),
        ("Boites a oeufs", "egg carton", "sure"),
        ("Journaux", "newspaper", "sure"),
        ("Zeitungen", "newspaper", "sure"),
        ("Pañales", "nappy", "sure"),
        ("Pizza box", "dirty pizza box", "offered"),
        ("Newspapers and leaflets", "newspaper", "offered"),
        ("Newspapper", "newspaper", "offered"),
        ("Badezimmerspiegel", "mirror", "offered"),
        ("Bottles/caps", "bottle cap", "offered"),
        ("Mirror (car)", "mirror", "offered"),
        ("Pizza box (clean)", "dirty pizza box", ""),
        ("Clean tissues", "used tissue", ""),
        ("Aerosol can, not empty", "aerosol can", ""),
        ("Car battery", "battery", ""),
        ("Couch", "nappy", ""),
        ("Canned food", "food tin", ""),
    ],
)
def test_a_name_is_sure_offered_or_neither(name, item, verdict):
    sure, offers = match([name])
    assert ("sure" if sure[item] else "offered" if offers[item] else "") == verdict
    assert sum(map(len, sure.values())) == (verdict == "sure")


def test_a_word_of_two_languages_is_sure_only_in_a_table_of_its_own():
    assert read("objet;bac\nAmpoule;A\nkite;B")[0] == {"light bulb": "A", "kite": "B"}
    bins, warning = read("item,bin\nAmpoule,A\nmirror,B")
    assert bins == {"Ampoule": "A", "mirror": "B"}
    assert "Row 2: 'Ampoule' may be our 'light bulb'" in warning


def test_two_names_that_a_table_tells_apart_stay_two_things():
    bins, _ = read("item,bin\nbattery,A\nHousehold batteries,B")
    assert bins == {"battery": "A", "Household batteries": "B"}


def test_a_whole_a_to_z_gives_our_items_and_says_what_it_left_out():
    rows = [f"Furniture {n},Yard {n % 30}" for n in range(3000)] + ["x" * 99 + ",Yard 1", "A,"]
    bins, warning = read("\n".join(["item,bin", *rows, *map(",".join, WANTED.items())]))
    assert bins == WANTED
    assert "3004 rows and 32 destinations" in warning


@pytest.mark.parametrize(
    ("paragraph", "bin"),
    [
        ("Flatten cardboard boxes and put them in your <b>blue box</b>.", "blue box"),
        ("Do not put it in the Green Bin. It goes in the Garbage Bin.", "Garbage Bin"),
        ("Leave it a step away from your Garbage Bin, in the open.", ""),
        ("Videz-le, puis jetez-le dans le bac jaune.", "bac jaune"),
        ("Das gehört in die Restmülltonne.", "Restmülltonne"),
    ],
)
def test_the_bin_that_a_paragraph_sends_a_thing_to(paragraph, bin):
    assert bin_in(paragraph)[0] == bin


def test_unknown_headings_and_paragraphs_are_for_the_teacher_to_confirm():
    advice = "Make sure that it is quite empty and dry. Then place it in your {}."
    rows = [f"{n},{item},{advice.format(bin)}" for n, (item, bin) in enumerate(WANTED.items())]
    unknown, known = ("\n".join([head, *rows]).encode() for head in ("ID,TITLE,TEXT", "n,item,bin"))
    assert {rule.item: rule.bin for rule in Draft(unknown).rule_set().rules} == WANTED
    with pytest.raises(ValueError, match="It has 'ID', 'TITLE', 'TEXT'"):
        load_rules(unknown)
    with pytest.raises(ValueError, match="Row 2: its bin is a paragraph"):
        load_rules(known)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", BUILT_IN)
def test_an_edited_set_has_a_download_in_its_language_and_a_short_link(name, language):
    say = Words(language)
    rules = editing.as_own(load_rules(name), say)
    rules = editing.change_bin(rules, rules.bins[0].id, picture="bins/household in pink")
    rules = editing.give_reason(rules, "mirror", "Ça casse.")
    assert say("drinking glass") in rules.to_csv(language).decode()
    again = load_rules(rules.to_csv(language))
    assert (again.name, again.bins[0], again.items) == (rules.name, rules.bins[0], rules.items)
    assert list(map(again.why, again.items)) == [tidy(rules.why(item)) for item in rules.items]
    link = write_link({"rules": for_a_class(rules), "language": language})
    assert read_link(link)["rules"] == for_a_class(rules)
    assert len(link) < 600


def test_american_names_are_our_items():
    names = {
        "Diapers": "nappy",
        "chip bag": "crisp packet",
        "aluminum foil": "aluminium foil",
        "Yogurt cups": "yoghurt pot",
        "soda can": "drink can",
        **{Words("en-US")(item): item for item in ITEMS},
    }
    sure = match(list(names), "en-US").sure
    assert {list(names)[place]: item for item in ITEMS for place in sure[item]} == names
    rules = load_rules(
        b"item,bin,why,also\ndiaper,Trash\njelly jar,Glass\n# bin,Glass,,glass in gray"
    )
    assert rules.bin(rules.bin_for("nappy")).picture == "bins/household"
    assert rules.bin(rules.bin_for("jam jar")).picture == "bins/glass in grey"


def test_an_american_download_has_commas():
    assert (
        load_rules("new york").to_csv("en-US").decode("utf-8-sig").startswith("item,bin,why,also")
    )


def test_each_format_of_table_and_link_still_opens():
    rules = load_rules(SAMPLES / "rules-format-2.csv")
    assert (rules.bin_for("drink can"), rules.bins[0].picture) == ("Tri", "bins/recyclable in blue")
    first, second = map(read_link, (SAMPLES / "rules-links.txt").read_text().split())
    assert first["rules"].rules == load_rules(SAMPLES / "rules-own-town.csv").rules
    assert first["rules"].bin("Black bin").picture == "bins/household"
    assert second["rules"] == rules


@settings(max_examples=60, deadline=None, derandomize=True)
@given(
    st.lists(
        st.lists(st.sampled_from(["", "x", "item", "bin", "Red bin", "mirror", "a, b", "# bin"]))
    )
)
def test_any_grid_gives_a_draft_or_a_refusal(rows):
    try:
        draft = Draft("\n".join(";".join(cells) for cells in rows).encode())
    except ValueError as error:
        assert "Row" in str(error) or "empty" in str(error) or "no items" in str(error)  # noqa: PT017
    else:
        rules, _ = draft.rules()
        assert {rule.bin for rule in rules} <= {bin.id for bin in draft.bins(rules)}
        assert all(draft.notes())
