from dataclasses import replace

import pytest

from playa_lib.activities.experiment.scene import empty_scene, feedback_scene, trial_scene
from playa_lib.activities.search_results.own_lines import own_results
from playa_lib.scenes.nodes import element
from playa_lib.scenes.scene import Screen
from playa_lib.search.session import new_session
from playa_lib.search.trials import Trial
from playa_lib.words import Words

say = Words()


@pytest.mark.parametrize("variant", ["reef", "waste"])
@pytest.mark.parametrize("screen", [Screen(), Screen(600, 960)])
def test_only_the_canvas_knows_whether_the_target_is_there(variant, screen):
    session = new_session(variant=variant, form="short", seed=1)
    ready = empty_scene(session, screen, say)
    for trial in session.plan:
        other = replace(trial, target_present=not trial.target_present)
        one, two = (trial_scene(session, each, screen, say) for each in (trial, other))
        assert one.cutouts != two.cutouts
        assert replace(one, cutouts=()) == replace(two, cutouts=())
        assert [each.box for each in one.cutouts] == [each.box for each in two.cutouts]
        assert {each.cutout for each in one.cutouts} <= set(ready.spare)
        assert (one.spare, one.backdrop, one.timers) == (ready.spare, ready.backdrop, ())


def test_practice_rings_the_target_and_says_what_was_right():
    session = new_session(seed=1)
    for trial in session.plan[:6]:
        session = session.answer(True, 500, input="key")
        scene = feedback_scene(session, Screen(), say)
        assert len(scene.cutouts) == trial.set_size + trial.target_present
        assert scene.status.startswith("Right!" if trial.target_present else "Look again")


def words_for(slope, scatter, more=()):
    trials = [
        Trial("a", "colour", size, True, True, 900 + slope * size + scatter * n)
        for size in (3, 9, 18)
        for n in (-2, -1, 1, 2)
    ]
    return element("div", *own_results([*trials, *more], True, say).body).text


@pytest.mark.parametrize(
    ("slope", "scatter", "words"),
    [
        (20, 5, "More pictures slowed you down"),
        (2, 100, "The interval includes 0"),
        (-2, 100, "A negative slope is no mistake"),
        (-20, 5, "Your line slopes down"),
    ],
)
def test_a_slope_is_put_in_words_beside_the_adults(slope, scatter, words):
    text = words_for(slope, scatter)
    assert f"{slope}.0 ms per picture".replace("-", "−") in text
    assert words in text
    assert "Adults: 1.0 ms per picture" in text


def test_what_was_left_out_is_counted_by_its_reason():
    trial = Trial("a", "colour", 3, True, True, 700)
    more = [
        trial._replace(practice=True),
        trial._replace(correct=False),
        trial._replace(rt_ms=50),
        trial._replace(rt_ms=11_000),
        trial._replace(rt_ms=None, interrupted=True),
        trial._replace(task="look-alike"),
    ]
    text = words_for(20, 5, more)
    assert "(practice: 1, interrupted: 1, wrong: 1, too fast: 1, too slow: 1)" in text
    assert "Missed targets: 1 of 15 (7%)" in text
    assert "Look-alikes No slope yet" in text
