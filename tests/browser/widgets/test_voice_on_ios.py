"""Read-aloud and sounds, with iOS's speech engine and its rule about taps imitated."""

import pytest
from children import button, press, settled
from voices import IOS

from playa_lib.words import Words


@pytest.fixture
def ipad(show):
    def ipad(cells, region, **options):
        def before(page):
            page.add_init_script(IOS)

        cells = ["from playa_lib import *", *cells]
        page = show(cells, touch=True, before=before, locale=region, **options)
        settled(page)
        return page

    return ipad


def hears(page, words):
    """The voice that says them."""
    found = "words => said.find(([, text]) => text.includes(words))?.[0]"
    return page.wait_for_function(found, arg=words, timeout=20_000).json_value()


def test_speech_and_sounds_that_are_turned_on_in_the_menu_are_heard(ipad):
    page = ipad(["SortingStation(seed=1, mode='practice')"], "en-US")
    for name in ("Menu", "Sounds", "Read aloud"):
        assert page.evaluate("[said, tones]") == [[], 0]
        press(page, button(page, name), "tap")
    assert hears(page, "Menu") == "Samantha"
    for name in ("Back", "Throw in"):
        press(page, button(page, name).first, "tap")
    page.wait_for_function("tones", timeout=20_000)
    page.evaluate("sound.interrupt(); tones = 0")
    press(page, button(page, Words("en-US")("Carry on")), "tap")
    page.wait_for_function("tones", timeout=20_000)


def test_each_language_has_its_best_voice_and_plain_words(ipad):
    station = "SortingStation(mode='practice', items=['shampoo bottle'], language='{}')"
    page = ipad([station.format("de"), station.format("fr")], "en-CA", query="aloud=on")
    german, french = page.get_by_role("status").all()
    assert "\xad" in german.text_content()
    # With the focus there, the first sentence is due before any tap.
    page.locator(".stage").first.focus()
    page.keyboard.press("Shift")
    page.touchscreen.tap(1, 1)
    assert hears(page, german.text_content().replace("\xad", "")) == "Petra"
    french.tap()
    assert hears(page, french.text_content().replace("\xad", "").replace("\xa0", " ")) == "Amélie"
