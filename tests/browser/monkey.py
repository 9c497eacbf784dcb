"""Children at random: taps, palms, keys, resizes and reloads, on a slow and broken connection."""

import json
from pathlib import Path
from random import Random

from children import colours
from hosts import wait_until
from network import Network
from playwright.sync_api import expect

from playa_lib import playa
from playa_lib.playa import saving as playa_saving
from playa_lib.reef import saving as reef_saving

# The pauses that give children time to look would swallow most of the monkey's presses.
_PRELUDE = """
from playa_lib import *
from playa_lib.scenes import beach, reef as reef_scene
beach.LOOK_MS = reef_scene.WRONG_PAUSE_MS = 60
"""
# The widget under test comes last.
PAGES = {
    "PlayaPlaya": "PlayaPlaya()",
    "CoralReef": "CoralReef()",
    "SortingStation": "SortingStation()",
    "SearchExperiment": "SearchExperiment()",
    "HidingPlace": "HidingPlace()",
    "RulesEditor": "RulesEditor()",
    "ClassResults": "ClassResults()",
    "LitterSurvey": "LitterSurvey()",
    "TideRace": "TideRace()",
    "Questions": "Questions('07_cost_of_one_more', 'exit')",
    "MaterialGroups": "display(w := PlayaPlaya(players=2)); MaterialGroups(w)",
    "ThrowChart": "display(w := PlayaPlaya(practice=True)); ThrowChart(w)",
    "TwoTowns": "display(w := SortingStation(rules='france')); TwoTowns(w)",
    "ReefChart": "display(w := CoralReef(cooperative=True)); ReefChart(w)",
    "SearchResults": "display(w := SearchExperiment()); SearchResults(w)",
    "StartMenu": "StartMenu()",
    "TeacherPage": "TeacherPage()",
}
_SIZES = [(1024, 768), (768, 1024), (375, 667), (1366, 650), (1920, 1080)]
_BATCH = 100


def let_loose(show, name, events, seed=1):
    """Returns how many presses reached the kernel."""
    network, luck, presses = Network(), Random(seed), 0

    def before(page):
        network.attach(page)
        page.add_init_script(path=Path(__file__).with_suffix(".js"))

    page = show(_PRELUDE + PAGES[name], before=before, touch=True)
    _check(page)
    mishaps = ["slow", "cut", "resize", "reload"]
    for batch in range(events // _BATCH):
        mishap = mishaps.pop(0) if mishaps else luck.choices(*_MISHAPS)[0]
        network.delay_replies(150 if mishap in ("slow", "cut") else 0)
        if mishap == "resize":
            width, height = luck.choice(_SIZES)
            page.set_viewport_size({"width": width, "height": height})
        faults = page.evaluate(
            "([seed, n]) => monkey(seed, n)", [luck.randrange(1, 2**31 - 1), _BATCH]
        )
        assert faults == [], f"batch {batch}: {faults[0]}"
        presses += network.take_presses()
        if mishap == "cut":
            network.cut()
        elif mishap == "reload":
            page.reload()
        if mishap:
            _check(page)
    _check(page)
    return presses


_MISHAPS = (["", "slow", "cut", "resize", "reload"], [80, 8, 3, 7, 2])


def _check(page):
    """Every board is drawn, nothing is stuck, and the rules allow what has been saved."""
    expect(page.locator(".playa [role=status]").last).to_be_attached(timeout=90_000)
    page.wait_for_function(
        """() => [...document.querySelectorAll(".playa")].every(widget => {
            const next = ":is(.controls, .sheet) button:enabled";
            const isPlayable = widget.matches("[data-drawn]") && widget.querySelector(next);
            return !widget.matches("[data-busy]") && widget.querySelector("[role=status]")
                && (isPlayable || !widget.querySelector(".stage"));
        })""",
        timeout=90_000,
    )
    if page.locator(".stage").count():
        # A resize may be clearing the canvases at this very moment.
        wait_until(lambda: colours(page, "back") > 1, "a board that is not blank")
    for key, text in page.evaluate("Object.entries(localStorage)"):
        assert ":refused:" not in key, text
        if ":PlayaPlaya:" in key:
            playa_saving.resume(json.loads(text)["state"]["game"], playa.new_game())
        elif ":CoralReef:" in key:
            reef_saving.resume(json.loads(text)["state"]["game"], None)
