"""The journeys' data and their drawings agree, on every route that there is."""

import re
from functools import cache
from itertools import combinations

import pytest

from playa_lib import FollowTheRubbish, SortingStation, art
from playa_lib.activities.belt.cards import drawing
from playa_lib.activities.journey import theatre
from playa_lib.activities.journey.scene import tour_scene
from playa_lib.recycling import BUILT_IN, load_rules
from playa_lib.recycling.belt import GOOD_GLASS
from playa_lib.recycling.journeys.stages import ENDINGS, LITTER, STAGES
from playa_lib.recycling.journeys.tour import Choices, Tour
from playa_lib.scenes.marks import Box, to_svg
from playa_lib.scenes.scene import Screen
from playa_lib.widgets.assets import style_sheet
from playa_lib.words import Words

TOWNS = [*map(load_rules, BUILT_IN), load_rules(b"item,bin\nsock,A\nnappy,B")]


@cache
def about_to_work():
    """For each stage, a tour that has come to it."""
    tours = [Tour(r, [item]).drop(bin.id) for r in TOWNS for item in r.items for bin in r.bins]
    for thing, litter in LITTER.items():
        tours.append(Tour(TOWNS[0], [thing], earlier=(Choices(thing, "", (*litter["route"],)),)))
    found = {}
    for tour in tours:
        for way in tour.ways:
            found.setdefault(way.id, tour)
            tours.append(tour.work(way.id).go_on())
    return found


def actors(tour, number):
    return list(theatre.cast(tour.journey, tour.journey.stops[number], tour.back_to(number).ways))


def controls(scene):
    nodes = (node for part in scene.body if part for node in part.usable())
    return [Box(*node.attributes["at"]) for node in nodes if "data-do" in node.attributes]


def test_every_stage_set_ending_and_picture_is_used():
    assert set(about_to_work()) == set(STAGES)
    assert {stage.set for stage in STAGES.values()} == set(theatre.SETS)
    assert {stage.ending for stage in STAGES.values()} == {"", *ENDINGS}
    named = f"{STAGES} {LITTER} {theatre._DATA} {[*map(drawing, GOOD_GLASS)]}"
    assert set(re.findall(r"'journey/([^']+)'", named)) == set(art.names("journey"))


@pytest.mark.parametrize("stage", STAGES)
def test_a_stage_has_a_tool_and_working_it_changes_even_a_still_picture(stage):
    tour = about_to_work()[stage]
    number = len(tour.journey.worked)
    before, after = actors(tour, number), actors(tour.work(stage), number)
    assert [actor.way.id for actor in before if actor.way].count(stage) == 1

    def seen(cast):
        return {(a.name, key.x, key.y) for a in cast if (key := a.keys[-1]).opacity}

    assert seen(after) != seen(before)
    for actor in after:
        times = [key.t for key in actor.keys]
        assert times == sorted(set(times))
        assert len(times) == 1 or f"@keyframes playa-leg-{len(times) - 2} " in style_sheet()
        to_svg(actor.drawing.marks, 100, 100)  # raises for a picture that is missing


@pytest.mark.parametrize("screen", [Screen(), Screen(1280), Screen(600, 960)])
def test_controls_stay_on_the_board_and_clear_of_each_other(screen):
    tours = [Tour(rules).choose(thing) for rules in TOWNS for thing in ("", Tour(rules).things[0])]
    for stage, tour in about_to_work().items():
        tours += [tour, tour.work(stage), tour.work(stage).go_on()]
    for tour in tours:
        boxes = controls(tour_scene(tour, screen, Words()))
        assert boxes
        for box in boxes:
            assert 0 <= box.x < box.right <= screen.width, tour.choices
            assert screen.top <= box.y < box.bottom <= screen.height, tour.choices
        assert not any(a.overlaps(b) for a, b in combinations(boxes, 2)), tour.choices


def test_the_widget_takes_its_bins_from_a_station_as_they_change():
    station = SortingStation(rules="france")
    widget = FollowTheRubbish(["Jam jars", "battery"], rules=station)
    assert (widget.rules.id, widget.things) == ("france", ["jam jar", "battery"])
    station.rules = "boxed"
    assert (widget.rules.id, widget.things) == ("boxed", ["jam jar"])


@pytest.mark.parametrize(("thing", "is_spoiled"), [("jam jar", False), ("drinking glass", True)])
def test_a_spoiled_load_brings_sad_faces_and_ends_with_the_things_own_bin(thing, is_spoiled):
    tour, seen = Tour(load_rules("germany"), [thing]).drop("glass"), ""
    while tour.ways:
        seen += repr(tour_scene(tour, Screen(), Words()).backdrop)
        tour = tour.work(tour.ways[0].id).go_on()
    assert ["sad worker" in seen, "sad child" in seen] == [is_spoiled] * 2
    assert ("A right bin: Rubbish" in repr(tour_scene(tour, Screen(), Words()))) == is_spoiled
