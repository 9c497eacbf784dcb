from xml.etree import ElementTree

import pytest

from playa_lib import art
from playa_lib.course import course_folder
from playa_lib.recycling import ITEMS
from playa_lib.reef.pictures import CARDS, LOOKALIKES
from playa_lib.scenes.marks import Sprite, to_svg

FILES = sorted((course_folder() / "playa_lib/art").glob("*/*.svg"))


def test_every_picture_can_be_pasted_into_a_larger_drawing():
    assert len(FILES) > 200
    for file in FILES:
        root = ElementTree.parse(file).getroot()
        assert root.attrib == {"viewBox": "0 0 100 100"}, file
        for part in root.findall(".//*"):
            assert part.tag.split("}")[1] in {"g", "path", "circle", "ellipse", "rect"}, file
            assert not {"id", "style", "class"} & set(part.attrib), file


def test_a_drawing_holds_each_picture_once_and_copies_only_the_repeats():
    names = ["cards/anchor", "scenery/kelp", "scenery/kelp", "scenery/kelp"]
    drawing = to_svg([Sprite(name, 50, 50, 40) for name in names], 100, 100)
    assert [drawing.count(art.shapes(name)) for name in names[:2]] == [1, 1]
    root = ElementTree.fromstring(drawing)
    kelp = root[2][0].get("id")
    assert [use.get("href") for use in root.findall(".//{*}use")] == [f"#{kelp}"] * 2


def test_no_two_pictures_are_the_same():
    assert len({file.read_text() for file in FILES}) == len(FILES)


def test_everything_in_the_games_has_its_picture():
    assert sorted(CARDS) == list(art.names("cards"))
    assert sorted(LOOKALIKES) == list(art.names("lookalikes"))
    assert set(ITEMS) <= set(art.names("items"))


def test_an_unknown_picture_is_named():
    with pytest.raises(ValueError, match="cards/sofa"):
        art.svg("cards/sofa")
