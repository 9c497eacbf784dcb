"""Questions and a live chart, as a pupil meets them."""

from paths import SAMPLES
from playwright.sync_api import expect

SAMPLE = SAMPLES / "02_lesson-format-1"
START = f"""
from pathlib import Path
from playa_lib import PlayaPlaya, Questions
lesson = Path({str(SAMPLE)!r})
"""
CHART = """
from playa_lib.scenes import charts
from playa_lib.scenes.scene import Page
from playa_lib.widgets.live_chart import LiveChart

class Bins(LiveChart):
    def _data(self): return [] if game.game.rules.id == "boxed" else game.game.rules.bins
    def _sample(self): return game.game.rules.bins
    def _waiting(self): return "Choose a town."
    def _chart(self, bins):
        rows = [charts.Bar("<b>Léa</b>", len(bins))]
        return Page(status=f"{len(bins)} bins", body=(charts.bars("T", rows, self._say, axis="n"),))

chart = Bins()
chart._follow(game, "game")
chart
"""


def press(widget, name):
    widget.get_by_role("button", name=name).click()


def test_each_kind_is_answered_and_comes_back_after_a_reload(show):
    parts = [f"Questions(lesson, {part!r})" for part in ("predict", "explain", "exit")]
    page = show([START, *parts], query="rules=germany", size=(375, 700))
    guess, explain, leaving = (page.locator(".playa").nth(n) for n in range(3))
    said = explain.get_by_role("status")

    press(guess, "Recycling")
    expect(guess.get_by_role("status")).to_contain_text("Your guess: Recycling")

    assert "hard, clear" not in explain.inner_html()
    explain.get_by_role("button", name="Metal").press("Enter")
    expect(said).to_have_text("Can you see through metal? Try again.")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(said).to_contain_text("Yes! It is hard, clear")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    press(explain, "Paper and card")
    expect(explain).to_contain_text("All done")

    for typed, reply in (("1,500", "not start at zero"), ("9", "What did ten")):
        leaving.get_by_role("textbox").fill(typed)
        press(leaving, "Check")
        expect(leaving.get_by_role("status")).to_contain_text(reply)
    press(leaving, "Show the answer")
    expect(leaving.get_by_role("status")).to_contain_text("The answer is 1,200 ms")
    press(leaving, "Next")
    press(leaving, "See one good answer")
    expect(leaving.get_by_role("status")).to_contain_text("melts at a different heat")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    page.reload()
    expect(guess.get_by_role("button", pressed=True)).to_have_text("Recycling")
    expect(explain).to_contain_text("All done")


def test_questions_and_a_chart_follow_a_game(show):
    cells = [START + "game = PlayaPlaya()\ngame", "Questions(lesson, 'explain', rules=game)", CHART]
    page = show(cells)
    game, questions, chart = (page.locator(".playa").nth(n) for n in range(3))
    expect(chart).to_contain_text("No data yet")
    press(chart, "Show simulated data")
    expect(chart.get_by_role("status")).to_have_text("Simulated data. 3 bins")
    press(questions, "Next")
    expect(questions.locator(".answers button")).to_have_count(3)

    game.get_by_label("Whose bins?").select_option("germany")
    press(game, "Start")
    expect(questions.locator(".answers button")).to_have_count(7)
    expect(chart.get_by_role("status")).to_have_text("7 bins")
    chart.get_by_text("The numbers").click()
    expect(chart.get_by_role("row").last).to_have_text("<b>Léa</b>7")
