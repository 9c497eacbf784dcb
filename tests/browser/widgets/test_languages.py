"""Choosing a language, and German, which has the longest words, fitting its boxes."""

import json

from access import rest, widgets_of
from playwright.sync_api import expect

WIDGETS = [
    "from playa_lib import *",
    "PlayaPlaya(rules='germany', practice=True, seed=1, set_up=True)",
    "CoralReef(language='de', seed=1, set_up=True)",
    "SortingStation(language='de')",
    "SearchExperiment(language='de', seed=1)",
    "RulesEditor(language='de', rules='germany')",
]
MISFITS = """root => {
  const found = [], range = document.createRange();
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode, holder = text.parentElement;
    if (!holder.checkVisibility() || holder.closest(".unseen, .face, select, textarea")) continue;
    const box = holder.closest("button, a.tile, .label, [role=status], li, .sheet, .panel");
    if (!box) continue;
    const outer = box.getBoundingClientRect();
    range.selectNodeContents(text);
    const inner = range.getBoundingClientRect();
    const scrolls = box.contains(holder.closest("[data-scrolls]"));
    // A line's box is a little taller than its letters.
    const size = parseFloat(getComputedStyle(holder).fontSize);
    const across = Math.max(outer.left - inner.left, inner.right - outer.right);
    const down = Math.max(outer.top - inner.top, inner.bottom - outer.bottom);
    if (across > 1 || (!scrolls && down > size / 4)) found.push(`overflows: ${text.data}`);
    if (size < 9) found.push(`${size}px: ${text.data}`);
    for (const word of text.data.matchAll(/\\p{L}+/gu)) {
      // From its second letter, since the first also counts a soft hyphen before it.
      range.setStart(text, word.index + 1);
      range.setEnd(text, word.index + word[0].length);
      const tops = [...range.getClientRects()].filter((r) => r.width).map((r) => r.top);
      if (Math.max(...tops) - Math.min(...tops) > size / 2) found.push(`broken: ${word[0]}`);
    }
  }
  const pen = document.createElement("canvas").getContext("2d");
  for (const list of root.querySelectorAll("select")) {
    if (!list.checkVisibility()) continue;
    const style = getComputedStyle(list);
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const room = list.clientWidth - 2 * parseFloat(style.paddingLeft) - 16;
    for (const { text } of list.options) {
      if (pen.measureText(text).width > room) found.push(`clipped: ${text}`);
    }
  }
  return found;
}"""


def press(widget, *action):
    """The first control whose action begins like this."""
    start = json.dumps(action, separators=(",", ":"))[:-1]
    widget.locator(f"button[data-do^='{start}']:enabled").first.click()
    expect(widget).not_to_have_attribute("data-busy", "")


def test_the_set_up_chooses_a_language_and_german_fits(show):
    page = show(WIDGETS, reduced_motion="reduce")
    beach, reef, station, experiment, editor = (page.locator(".playa").nth(n) for n in range(5))
    misfits = []

    def look(widget, sign):
        expect(widget).to_contain_text(sign)
        misfits.extend(widget.evaluate(MISFITS))

    beach.get_by_label("Language").select_option("Français")
    expect(beach.get_by_role("button", name="Commencer")).to_be_visible()
    beach.get_by_label("Langue").select_option("Español")
    expect(beach.get_by_role("button", name="Empezar")).to_be_visible()
    beach.get_by_label("Idioma").select_option("Deutsch")
    expect(beach.locator(".stage")).to_have_attribute("lang", "de")
    assert page.evaluate("localStorage['playa-language:1']") == "de"

    reef.get_by_text("Mehr Auswahl").click()
    boards = (beach, reef, station, experiment)
    for board in boards:
        look(board, "Sprache")
        press(board, "open", "help")
        look(board, "So geht’s")
        press(board, "open", "")
    look(editor, "Gelber Sack")

    press(beach, "start")
    look(beach, "du darfst würfeln")
    press(reef, "start")
    press(reef, "turn")
    look(reef, "Gesucht:")
    press(station, "start")
    look(station, "In welche Tonne?")
    press(station, "throw")
    look(station, "Und dann?")
    press(station, "open", "menu")
    look(station, "Vorlesen")
    press(station, "finish")
    look(station, "Gleich beim ersten Mal richtig")

    page.set_viewport_size({"width": 768, "height": 1024})
    for board, sign in zip(boards, ("Würfeln", "Gesucht:", "Geschafft", "Sprache"), strict=True):
        expect(board.locator(".upright")).to_be_visible()
        look(board, sign)
    assert misfits == []


OWN_NAMES = """
from playa_lib import *
from playa_lib.recycling.rules import Bin, Rule, RuleSet
bins = [
    "Wertstoffsammelbehälter",
    "Gelber Sack für Leichtverpackungen aus Kunststoff und Metall",
    "Schadstoffannahmestelle der Stadtreinigung",
    "W" * 60,
    "Bio",
    "Restmüll",
    "Altglascontainer hinter der Turnhalle",
]
items = ["Joghurtbecher mit Aluminiumdeckel und Papierbanderole, leer", "M" * 60]
items += ["Tiefkühlpizzaverpackung", *recycling.GAME_ITEMS[:13]]
own = RuleSet(
    name="Grundschule an der Friedrich-Ebert-Straße, Mönchengladbach",
    bins=tuple(Bin(name, name, f"bins/plain {n + 1}") for n, name in enumerate(bins)),
    rules=tuple(Rule(item, bins[n % 7]) for n, item in enumerate(items)),
)
"""
# The words that are on show must keep to their own box, and off the pictures beside them.
STRAYS = """root => [...root.querySelectorAll(
  ":is(.label, [role=status], .shelf button, .name, .verdict-card div, td) > span, .towns b"
)].filter(words => {
  const range = document.createRange();
  range.selectNodeContents(words);
  const isCut = getComputedStyle(words).overflow === "hidden";
  const inner = (isCut ? words : range).getBoundingClientRect();
  const size = parseFloat(getComputedStyle(words).fontSize), slack = size / 4;
  const outer = words.parentNode.getBoundingClientRect();
  const leaves = Math.max(outer.left - inner.left, inner.right - outer.right,
    outer.top - inner.top, inner.bottom - outer.bottom, outer.right - innerWidth) > slack;
  const covers = [...words.parentNode.querySelectorAll("img")].some(picture => {
    const { left, right, top, bottom } = picture.getBoundingClientRect();
    return Math.min(right - inner.left, inner.right - left,
      bottom - inner.top, inner.bottom - top) > slack;
  });
  return words.textContent && (leaves || covers || size < 8.99);
}).map(words => `${words.parentNode.className}: ${words.textContent}`)"""


def test_a_teachers_long_names_stay_clear_of_the_pictures(show):
    cells = [
        OWN_NAMES,
        "staged = dict(items=items, animals=['starfish', 'shell', 'crab', 'turtle'] * 4, seed=19)",
        "beach = PlayaPlaya(rules=own, practice=True, language='de', **staged); beach",
        "station = SortingStation(rules=own, items=items[:1], mode='practice'); station",
        "editor = RulesEditor(rules=own, language='de'); editor",
        "ThrowChart(beach)",
        "TwoTowns(station, editor)",
    ]
    page = show(cells, reduced_motion="reduce")
    beach, station, *_ = widgets = widgets_of(page, 5)

    def look():
        for width, height in ((768, 1024), (375, 667), (1024, 768)):
            page.set_viewport_size({"width": width, "height": height})
            expect(page.locator(".upright")).to_have_count(2 * (height > width))
            for widget in widgets:
                rest(widget)
                page.evaluate("new Promise(requestAnimationFrame)")
                assert widget.evaluate(STRAYS) == [], width

    # The first roll is a starfish.
    press(beach, "roll")
    press(beach, "lift")
    look()
    press(beach, "throw")
    press(station, "throw", 0, 1)
    look()
