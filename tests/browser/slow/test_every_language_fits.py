"""Each step and question fits a tablet in every language: at first, and with a reply or a chart.

With PLAYA_SCREENS set to a folder, each screen is saved there.
"""

import os
from pathlib import Path

import pytest
from children import ready
from playwright.sync_api import expect
from stepping import heading, step

from playa_lib.questions import lessons
from playa_lib.words import LANGUAGES

_OVERFLOW = "step => [step.scrollHeight - step.clientHeight, step.scrollWidth - step.clientWidth]"
_BUTTONS_SPILL = """[...document.querySelectorAll("#step-controls nav > :is(button, a)")].some(
    each => each.scrollHeight > each.clientHeight || each.scrollWidth > each.clientWidth)"""
_BUSY = ".playa[data-busy], .playa:has(.stage):not([data-drawn])"
_FILLS_IN = (
    """[data-do='["sample"]'], .question :is([data-do^='["choose"'], [data-do^='["reveal"'])"""
)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)
def test_all_fits(visit, lesson, language):
    path = f"lessons/{lesson.name}/lesson.ipynb?language={language}"
    page = visit(path, touch=True, reduced_motion="reduce")
    widgets = page.locator(".widget").count()
    expect(page.locator(f".playa > div > [lang={language}]")).to_have_count(widgets)
    onward, misfits = page.locator("#step-next"), []

    def look(name):
        expect(page.locator(_BUSY)).to_have_count(0)
        page.wait_for_function("[...document.images].every(each => each.complete)")
        if folder := os.environ.get("PLAYA_SCREENS"):
            page.screenshot(path=Path(folder, f"{name}.png"))
        if any(over := step(page).evaluate(_OVERFLOW)) or page.evaluate(_BUTTONS_SPILL):
            misfits.append(f"{name} {heading(page).inner_text()}: {over}")

    for screen in range(1, 100):
        name = f"{lesson.number}-{language}-{screen:02}"
        look(name)
        if (controls := step(page).locator(_FILLS_IN)).count():
            ready(controls.last).click()
            look(f"{name}-then")
        if onward.is_hidden():
            break
        ready(onward).click()
    assert not misfits, "\n".join(misfits)
