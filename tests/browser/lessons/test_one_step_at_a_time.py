"""The page that shows a notebook in steps, tried on a teacher's own."""

import re

import pytest
from access import violations
from children import beach_move, button, press, reload, settled, status
from nbformat.v4 import new_markdown_cell
from paths import ROOT
from playwright.sync_api import expect
from stepping import go_on, heading, in_view
from voices import IOS

from playa_lib.words.lessons import wording

HERS = [
    new_markdown_cell("# Our beach\nWhat will we find?"),
    "from playa_lib import *",
    new_markdown_cell("## Play\nTake turns."),
    "beach = PlayaPlaya(players=2, seed=19, computers={1: 'guess'})\nbeach",
    new_markdown_cell("## Think"),
    "Questions('05_hide_a_fish', 'exit')",
    new_markdown_cell("## The end\nWash your hands."),
]


def menu(page, name):
    button(page, "Menu").click()
    page.get_by_role("dialog").get_by_text(name, exact=True).click()


def test_next_step_is_the_one_way_through_and_the_place_is_kept(show):
    page = show(HERS, touch=True)
    expect(heading(page)).to_have_text("Our beach")
    expect(button(page, "Previous step")).to_be_disabled()
    expect(page.get_by_text("Take turns")).to_be_hidden()
    settled(page)
    button(page, "Next step").dblclick()
    expect(heading(page)).to_have_text("Play")
    assert in_view(page, page.locator(".stage"))
    expect(button(page, "Menu")).to_have_count(1)
    press(page, button(page, "Roll"), "tap")
    played = status(page).inner_text()

    go_on(page)
    expect(button(page, "Next")).to_have_count(1)
    expect(page.get_by_role("img", name="Question 1 of")).to_be_visible()
    go_on(page)
    expect(page.get_by_role("img", name="Question 2 of")).to_be_visible()
    reload(page)
    expect(page.get_by_role("img", name="Question 2 of")).to_be_visible()
    page.goto(page.url.partition("?")[0])
    expect(page.get_by_role("img", name="Question 2 of")).to_be_visible()
    for _ in range(2):
        go_on(page, "Previous step")
    expect(status(page)).to_have_text(played)

    button(page, "Step 4: The end").tap()
    expect(button(page, "Next")).to_have_count(0)
    page.get_by_role("link", name="All the games").click()
    expect(page).to_have_url(re.compile(r"/notebooks/start\.ipynb$"))


@pytest.mark.parametrize(("query", "title"), [("step=3", "Think"), ("step=x", "Our beach")])
def test_a_link_names_the_step(show, query, title):
    expect(heading(show(HERS, query=query))).to_have_text(title)


def test_view_all_shows_the_whole_page(show):
    page = show(HERS, query="view=all")
    expect(status(page)).to_have_count(2)
    expect(page.get_by_text("Wash your hands")).to_be_visible()
    expect(button(page, "Next step")).to_have_count(0)


def test_the_first_step_is_read_while_python_is_busy(voila, browser):
    path = voila.write([*HERS[:2], "import time\nfor_ever = time.sleep(600)", *HERS[2:]])
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{voila.url}voila/render/{path}", wait_until="commit")
        expect(page.get_by_text("What will we find?")).to_be_visible()
        expect(page.get_by_text("Getting ready")).to_be_hidden()
        go_on(page)
        expect(page.get_by_text("Getting ready")).to_be_visible()
        voila.release(page)


def test_a_robot_waits_while_its_game_is_out_of_sight(show):
    robots = [*HERS[:3], "PlayaPlaya(players=2, seed=19, computers={0: 'guess'})"]
    page = show(robots, before=lambda page: page.clock.install())
    settled(page)
    words = page.locator("[role=status]")
    waiting = words.text_content()
    page.clock.run_for(10_000)
    settled(page)
    assert words.text_content() == waiting
    go_on(page)
    expect(words).not_to_have_text(waiting)


def test_one_menu_speaks_for_every_widget(show):
    page = show(HERS, query="step=2&rules=france", before=lambda page: page.add_init_script(IOS))
    settled(page)
    menu(page, "Read aloud")
    page.wait_for_function("said.length == 2")
    assert [text for _, text in page.evaluate("said")] == [
        "Play. Take turns.",
        "Player 1, roll the die.",
    ]
    button(page, "Back").click()
    page.locator("#step-tools").get_by_label("Language").select_option("fr")
    expect(page.locator(".playa > div > [lang=fr]")).to_have_count(2)
    press(page, button(page, "Lancer"))
    page.wait_for_function("said.length == 3")
    assert page.evaluate("said[2][0]") in ("Thomas", "Amélie")
    reload(page)
    expect(page.locator(".playa > div > [lang=fr]")).to_have_count(2)
    button(page, "Étape 4").click()
    page.wait_for_function("said.at(-1)?.[1] == 'The end. Wash your hands.'")
    home = page.get_by_role("link").get_attribute("href")
    assert home.endswith("start.ipynb?rules=france&aloud=on&language=fr")


def test_next_class_clears_every_step_and_goes_back_to_the_first(show):
    page = show(HERS, query="step=2", before=lambda page: page.add_init_script(IOS))
    settled(page)
    page.locator("#step-tools").get_by_label("Language").select_option("en-US")
    button(page, "Hear this step").click()
    assert page.wait_for_function("said[0]?.[0]").json_value() == "Samantha"
    beach_move(page)
    go_on(page)
    go_on(page)
    menu(page, "Next class")
    page.keyboard.press("Escape")
    expect(page.get_by_role("img", name="Question 2 of")).to_be_visible()
    menu(page, "Next class")
    button(page, "Clear everything").click()
    expect(heading(page)).to_have_text("Our beach")
    kept = page.evaluate("Object.keys(localStorage).filter(key => key.startsWith('playa'))")
    assert kept == ["playa-language:1"]
    go_on(page)
    expect(status(page)).to_have_text("Player 1, roll the die.")
    go_on(page)
    expect(page.get_by_role("img", name="Question 1 of")).to_be_visible()


def test_a_french_browser_gets_french_until_english_is_chosen_and_the_keyboard_is_led(visit):
    page = visit(
        "lessons/01_rescue_the_beach/lesson.ipynb?step=7", color_scheme="dark", locale="fr"
    )
    settled(page)
    french = wording(ROOT / "lessons/01_rescue_the_beach", "fr")
    expect(page).to_have_title(french("Rescue the beach"))
    expect(button(page, french("Down the drain"))).to_be_visible()
    page.locator("#step-tools").get_by_label("Langue").select_option("English")
    expect(button(page, "Down the drain")).to_be_visible()
    page.goto(page.url.partition("?")[0] + "?step=7")
    settled(page)
    expect(page).to_have_title("Rescue the beach")
    assert violations(page.locator("html")) == []
    for name in ("Dropped", "Down the drain", "Out to sea", "Turtle eats it", "Check"):
        press(page, button(page, name), "key")
    expect(button(page, "Next step")).to_be_focused()
    button(page, "Step 8").press("Enter")
    expect(page.get_by_role("heading", name="Help")).to_be_focused()
    page.keyboard.press("PageDown")
    expect(page.get_by_role("img", name="Question 2 of")).to_be_visible()
    button(page, "Menu").press("Enter")
    assert violations(page.get_by_role("dialog")) == []
