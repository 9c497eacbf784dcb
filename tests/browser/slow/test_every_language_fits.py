"""The first screen of each step and each question fits a tablet, in every language.

With PLAYA_SCREENS set to a folder, each is saved there.
"""

import os
from pathlib import Path

import pytest
from children import ready, settled
from playwright.sync_api import expect
from stepping import heading, step

from playa_lib.questions import lessons
from playa_lib.words import LANGUAGES

_OVERFLOW = "step => [step.scrollHeight - step.clientHeight, step.scrollWidth - step.clientWidth]"
_BUTTONS_SPILL = """[...document.querySelectorAll("#step-controls nav > :is(button, a)")].some(
    each => each.scrollHeight > each.clientHeight || each.scrollWidth > each.clientWidth)"""


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)
def test_each_screen_fits(visit, lesson, language):
    path = f"lessons/{lesson.name}/lesson.ipynb?language={language}"
    page = visit(path, touch=True, reduced_motion="reduce")
    page.locator("#loading").wait_for(state="detached", timeout=90_000)
    widgets = page.locator(".widget").count()
    expect(page.locator(f".playa > div > [lang={language}]")).to_have_count(widgets)
    onward, misfits = page.locator("#step-next"), []
    for screen in range(1, 100):
        settled(page)
        page.wait_for_function("[...document.images].every(each => each.complete)")
        name = f"{lesson.number}-{language}-{screen:02}"
        if folder := os.environ.get("PLAYA_SCREENS"):
            page.screenshot(path=Path(folder, f"{name}.png"))
        if any(over := step(page).evaluate(_OVERFLOW)) or page.evaluate(_BUTTONS_SPILL):
            misfits.append(f"{name} {heading(page).inner_text()}: {over}")
        if onward.is_hidden():
            break
        ready(onward).click()
        expect(page.locator(".playa[data-busy]")).to_have_count(0)
    assert misfits == []
