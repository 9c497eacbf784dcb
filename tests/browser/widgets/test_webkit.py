"""Both games and a lesson in Safari's engine. Set PLAYA_SHOTS to a folder to keep screenshots."""

import os
import re
from pathlib import Path

import hosts
import numpy as np
import pytest
from children import ANIMALS, LUCKY_SEED, STAGED
from webkit import webkit


@pytest.fixture(scope="module")
def safari():
    try:
        with webkit() as window:
            yield window
    except hosts.NoBrowser as advice:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(advice))


@pytest.fixture
def window(safari):
    yield safari
    assert safari.problems() == []


def look(window, name, least=120):
    """The screen itself must show the pictures, which have far more colours than any text."""

    def colourful():
        shot = window.screenshot()
        return len(np.unique(np.asarray(shot).reshape(-1, 3) // 32 @ [64, 8, 1])) > least and shot

    shot = hosts.wait_until(colourful, f"the pictures of {name}")
    if folder := os.environ.get("PLAYA_SHOTS"):
        shot.save(Path(folder, f"webkit-{name}.png"))


def test_playa_playa_is_won(window, voila):
    game = f"PlayaPlaya(players=2, seed={LUCKY_SEED}, **staged)"
    (beach,) = window.open(voila, voila.write([STAGED, game]))
    beach.press("^Roll")
    look(window, "beach")
    while not beach.offers("Play again"):
        if wanted := re.search(r"where is a (\w+) hiding|lift any", beach.status):
            beach.press(f"^Lift .*place {ANIMALS.index(wanted[1]) + 1 if wanted[1] else ''}")
        else:
            beach.press("^Roll")
    assert beach.status.startswith("You win!")
    look(window, "beach-won")


def test_coral_reef_is_won(window, voila):
    game = "from playa_lib import CoralReef\nCoralReef(seed=1, chest_cards=55, pick_seconds=60)"
    (reef,) = window.open(voila, voila.write(game))
    while not reef.offers("Play again"):
        reef.press("^Turn")
        look(window, "reef")
        cards = reef.all("[aria-label^='Card: ']", "node.getAttribute('aria-label').slice(6)")
        reef.press("^Lagoon of Player 2")
        for card in cards:
            reef.press(f"^{card}$")
    assert reef.status == "Player 2 wins with two treasure chests!"
    look(window, "reef-won")


def test_a_lesson_goes_step_by_step_from_its_guess_to_its_exit_questions(window, voila):
    guess, beach, groups, result, journey, think, _, last = window.open(
        voila, "lessons/01_rescue_the_beach/lesson.ipynb?seed=19"
    )
    look(window, "hook")
    window.click("#step-next")
    guess.press("^Glass")
    window.click("#step-next")
    beach.press("^Start")
    while not groups.offers(".", among=".pile button"):
        beach.press("^(Roll|Lift)")
    look(window, "lesson")
    window.click("#step-next")
    groups.press("^Food")
    window.click("#step-next")
    result.press("^Show the answer")
    assert result.status.startswith("Your guess: Glass. It really is: Plastic.")
    window.click("#step-next")
    journey.press("^Make it rain")
    journey.press("^Follow it")
    look(window, "journey")
    window.click("#step-next")
    for name in ("Dropped", "Down the drain", "Out to sea", "Turtle eats it", "Check"):
        think.press(name)
    assert think.status.startswith("Yes!")
    look(window, "question", least=60)
    window.click("nav [aria-label$='Show what you know']")
    last.press("^Metal")
    window.click("#step-next")
    last.press("^Paper")
    assert last.status == "Yes! You can fold it and tear it. Paper!"
