"""Takes the pictures that stand for the notebooks where no kernel runs, as on GitHub.

PYTHONPATH=tests/browser python tests/notebook_pictures.py [PART OF A PICTURE'S PATH ...]

It takes the README's too, docs/overview.
Pupils see them too, so a lesson's must not answer its guess, nor an exercise's show its code.
"""

import io
import re
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import hosts
from children import STAGED, beach_move, button, press, turn_cards
from paths import ROOT
from PIL import Image, ImageOps
from playwright.sync_api import expect
from pupil import Pupil
from teaching import SLOWLY, WHICH_BIN, Teacher

WIDTH, MOST_HEIGHT, QUALITY, GAP = 760, 570, 55, 16
SCREEN = {"width": 1024, "height": 768}

expect.set_options(timeout=hosts.PATIENCE * 1000)


def pressing(*names):
    def play(page):
        for name in names:
            button(page, name).first.click()
            expect(page.locator(".playa[data-busy]")).to_have_count(0)

    return play


def beach(moves):
    def play(page):
        for _ in range(moves):
            beach_move(page)

    return play


def dive(page):
    pressing("Dive!")(page)
    page.get_by_role("group", name="Reef").get_by_role("button").nth(17).hover()


def search(page):
    pressing("Start", "Practise")(page)
    expect(button(page, "Yes")).to_be_enabled()


def fair_test(page):
    pressing("B: Both at once", "About the same")(page)
    turn_cards(page)


def teach(page):
    page.get_by_role("combobox", name="Game or lesson").select_option("lessons/02_which_bin/lesson")
    pressing("Lead")(page)


def belt(page):
    pressing("Start")(page)
    expect(page.locator(".belt .carried").nth(20)).to_be_in_viewport()


# Each picture: a notebook's path or one cell's code, and what is done before it is taken.
GAMES = {
    "notebooks/start": ("notebooks/start.ipynb", pressing()),
    "notebooks/teacher": ("notebooks/teacher.ipynb", teach),
    "notebooks/our_bins": ("RulesEditor(rules='england')", pressing()),
    "notebooks/playa_playa": ("PlayaPlaya(players=3, seed=19, **staged)", beach(9)),
    "notebooks/coral_reef": ("CoralReef(players=2, seed=1)", turn_cards),
    "notebooks/sorting_station": ("SortingStation(items=['egg carton', 'drink can'])", pressing()),
    "notebooks/search_experiment": ("SearchExperiment(tasks=['conjunction'], seed=2)", search),
    "lessons/01_rescue_the_beach/lesson": ("PlayaPlaya(players=2, seed=19, **staged)", beach(5)),
    "lessons/02_which_bin/lesson": ("PlayaPlaya(practice=True, seed=19, **staged)", beach(2)),
    "lessons/03_different_town/lesson": (
        "SortingStation(rules='germany', items=['newspaper', 'battery'], mode='practice')",
        pressing(),
    ),
    "lessons/04_what_washes_up/lesson": (
        "LitterSurvey(part='top five')",
        pressing("tangled nets", "straws"),
    ),
    "lessons/05_hide_a_fish/lesson": (
        "NightDive(neighbours=['blue tang', 'zigzag fish'], seed=7)",
        dive,
    ),
    "lessons/06_two_at_once/lesson": (
        "test = FairTest(part='plan', seed=1)\ndisplay(test, FairTest(test, part='rounds'))",
        fair_test,
    ),
    "lessons/07_cost_of_one_more/lesson": (
        "SearchExperiment(tasks=['look-alike'], seed=1)",
        search,
    ),
    "lessons/08_sorting_line/lesson": ("SortingBelt(seed=1)", belt),
    "lessons/09_race_the_tide/lesson": ("PlayaPlaya(players=2, seed=4, **staged)", beach(12)),
}
# The cell of the solutions whose result is the picture.
RESULTS = {
    "lessons/03_different_town/exercises": "exercises.show(which_bin)",
    "lessons/04_what_washes_up/exercises": "chart(one_sea(litter, sea), sea)",
    "lessons/07_cost_of_one_more/exercises": "search.slopes(trials",
    "lessons/09_race_the_tide/exercises": "counts = tally([play()",
}


def game(server, page, name):
    source, play = GAMES[name]
    if not source.endswith(".ipynb"):
        source = server.write(f"from playa_lib import *\n{STAGED}\n{source}")
    server.open(page, f"{source}?language=en")
    expect(page.locator(".playa [role=status]").last).to_be_attached()
    play(page)
    expect(page.locator(".playa:has(.stage):not([data-drawn])")).to_have_count(0)
    return page.locator(".playa").last.screenshot(animations="disabled")


def result(server, page, name):
    server.open(page, f"{name.replace('exercises', 'solutions')}.ipynb?language=en")
    page.set_viewport_size(SCREEN | {"height": 1600})  # or the toolbar would cover a tall result
    cell = page.locator(".jp-CodeCell", has_text=RESULTS[name])
    return cell.locator(".jp-OutputArea-output").last.screenshot()


def save(screenshot, name):
    picture = Image.open(io.BytesIO(screenshot)).convert("RGB")
    picture.thumbnail((WIDTH, picture.height), Image.Resampling.LANCZOS)
    picture = picture.crop((0, 0, picture.width, min(picture.height, MOST_HEIGHT)))
    picture.save(ROOT / f"{name}.jpg", quality=QUALITY, optimize=True)


def in_class(browser, server):
    """A pupil's tablet and the teacher's page, in a lesson that three scripted tablets take."""

    def visit(path, server=server, **_):
        page = browser.new_page(viewport=SCREEN, has_touch=True, reduced_motion="reduce")
        server.open(page, path)
        return page

    her = Teacher(visit("notebooks/start.ipynb"))
    her.page.get_by_role("link", name="Teacher's page").click()
    expect(button(her.page, "Let tablets in")).to_be_enabled(**SLOWLY)
    her.choose("Game or lesson", f"lessons/{WHICH_BIN}/lesson")
    her.press("Let tablets in")
    expect(her.page.get_by_label("Link for the class")).to_have_value(re.compile(hosts.WIFI))
    her.press("Start on the tablets")
    on_wifi = replace(server, url=server.url.replace("127.0.0.1", hosts.WIFI))
    pupils = [Pupil(partial(visit, server=on_wifi), WHICH_BIN, "germany") for _ in range(3)]
    her.bring("7. Follow the rubbish", pupils)
    pupils[0].press("jam jar", "Throw in: Glass")
    while "melts" not in pupils[0].status.inner_text():
        if pupils[0].offers("Follow it"):
            pupils[0].press("Follow it")
        else:
            press(pupils[0].page, pupils[0].step.locator(".lever").first, "tap")
    tablet = pupils[0].page.screenshot(animations="disabled")
    her.bring("8. Think", pupils)
    pupils[0].press("It is a different kind")
    for pupil in pupils[1:]:
        pupil.press("It has no lid")
    expect(her.main).to_contain_text("It has no lid (2)")
    return [tablet, her.page.screenshot()]


def overview():
    with TemporaryDirectory() as folder, hosts.chromium(light=True) as browser:
        with hosts.playa_play() as server:
            games = ["notebooks/playa_playa", "notebooks/coral_reef"]
            shots = [game(server, browser.new_page(viewport=SCREEN), name) for name in games]
        with hosts.playa_play(env=hosts.on_wifi(Path(folder))) as server:
            shots += in_class(browser, server)
    sheet = Image.new("RGB", (2 * WIDTH + GAP, 2 * MOST_HEIGHT + GAP), "white")
    for n, shot in enumerate(shots):
        tile = ImageOps.pad(Image.open(io.BytesIO(shot)), (WIDTH, MOST_HEIGHT), color="white")
        sheet.paste(tile, (n % 2 * (WIDTH + GAP), n // 2 * (MOST_HEIGHT + GAP)))
    sheet.save(ROOT / "docs/overview.jpg", quality=75, optimize=True)


def take_all(parts):
    kinds = [(GAMES, hosts.playa_play, game), (RESULTS, hosts.playa_lab, result)]
    for names, host, take in kinds:
        with hosts.chromium(light=True) as browser, host() as server:
            for name in (name for name in names if any(part in name for part in parts)):
                print(name, flush=True)
                page = browser.new_page(viewport=SCREEN)
                save(take(server, page, name), name)
                server.release(page)
    if any(part in "docs/overview" for part in parts):
        overview()


if __name__ == "__main__":
    take_all(sys.argv[1:] or [""])
