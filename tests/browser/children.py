"""What children do to the two games, through a real page."""

import base64
import io
import re

import firefox
import hosts
import numpy as np
from PIL import Image
from playwright.sync_api import expect

STAGED = (
    "from playa_lib import PlayaPlaya, recycling\n"
    "staged = dict(animals=['shell', 'crab', 'starfish', 'turtle'] * 4, items=recycling.GAME_ITEMS)"
)
ANIMALS = ["shell", "crab", "starfish", "turtle"]
# With this seed, players who never miss clear the staged beach after one wave.
LUCKY_SEED = 19


def button(page, start):
    return page.get_by_role("button", name=re.compile(f"^{re.escape(start)}"))


def status(page):
    return page.locator(".playa [role=status]:not(.playa-step[inert] *)")


def settled(page):
    """Wait until every board is painted and no press is on its way."""
    page.wait_for_function(
        "busy => document.querySelector('.playa .stage') && !document.querySelector(busy)",
        arg=".playa[data-busy], .playa:has(.stage):not([data-drawn])",
        timeout=90_000,
    )


def ready(control, held=":disabled, [aria-disabled=true], [data-unseen]"):
    """The control, as soon as it takes a press. Only saves time: see guards.js."""
    control.evaluate("(node, held) => window.whileHeld?.(node, held)", held)
    return control


def seen(control):
    """Clicks and taps wait for this by themselves. Keys and bare touches do not."""
    ready(control, "[data-unseen]")
    expect(control).not_to_have_attribute("data-unseen", "")


def press(page, control, how="click"):
    ready(control)
    if how == "key":
        expect(control).to_be_enabled()
        expect(control).not_to_have_attribute("data-unseen", "")
        control.press("Enter")
    else:
        getattr(control, how)()
    settled(page)


def reload(page):
    """JupyterLab shows what was last saved, so its autosave must come first."""
    if "/voila/" not in page.url:
        hosts.autosaved(page)
    page.reload()


def downloaded(page, name):
    """The bytes of the file that a button hands over."""
    if firefox.is_showing(page):
        return firefox.downloaded(button(page, name))
    with page.expect_download(timeout=90_000) as download:
        button(page, name).click()
    return download.value.path().read_bytes()


def is_over(page):
    return button(page, "Play again").count() > 0


def beach_move(page, how="click", bin_for=lambda item: ""):
    """One move on the staged beach, by a child who never misses."""
    text = status(page).inner_text()
    if wanted := re.search(r"where is a (\w+) hiding|lift any", text):
        place = f"place {ANIMALS.index(wanted[1]) + 1}" if wanted[1] else "place"
        control = page.get_by_role("button", name=re.compile(f"^Lift .*{place}")).first
    elif item := re.search(r"Which bin for the (.*)\?", text):
        control = button(page, f"Throw in: {bin_for(item[1])}".strip()).first
    else:
        control = button(page, "Roll")
    press(page, control, how)


def clear_the_beach(page, **how):
    settled(page)
    while not is_over(page):
        beach_move(page, **how)


def turn_cards(page, how="click"):
    """Turn the cards, and return the two pictures' buttons."""
    press(page, button(page, "Turn"), how)
    return wanted_pictures(page)


def wanted_pictures(page):
    cards = page.get_by_role("img", name=re.compile("^Card: "))
    expect(cards.first).to_be_attached()
    names = [card.get_attribute("aria-label").removeprefix("Card: ") for card in cards.all()]
    pictures = [page.get_by_role("button", name=name, exact=True) for name in names]
    expect(pictures[0]).to_be_enabled()
    return pictures


def centre(control):
    seen(control)
    box = control.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


class Hands:
    """Real touch points. Each event carries its own time, so a busy machine changes nothing."""

    def __init__(self, page):
        self._page = page
        self._devtools = None if firefox.is_showing(page) else page.context.new_cdp_session(page)
        self._down = []

    def now(self):
        return self._page.evaluate("(performance.timeOrigin + performance.now()) / 1000")

    def land(self, *controls, at=None, radius=8):
        for control in controls:
            size = {"radiusX": radius, "radiusY": radius}
            self._down.append({**centre(control), **size, "id": len(self._down)})
        self._send("touchStart", self._down, at)

    def leave(self, how="touchEnd", at=None):
        self._down = []
        self._send(how, [], at)

    def _send(self, kind, points, at):
        if not self._devtools:
            firefox.touch(self._page, kind, points, at)
            return
        event = {"type": kind, "touchPoints": points} | ({"timestamp": at} if at else {})
        self._devtools.send("Input.dispatchTouchEvent", event)


def colours(page, layer):
    """How many colours a canvas shows, from a coarse sample."""
    return page.locator(f"canvas.playa-{layer}").first.evaluate(
        """canvas => {
            const { width, height } = canvas;
            const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
            return new Set(new Uint32Array(data.buffer).filter((_, n) => n % 37 === 0)).size;
        }"""
    )


def pixels(page, layer):
    """A canvas as it would look on white."""
    address = page.locator(f"canvas.playa-{layer}").evaluate("canvas => canvas.toDataURL()")
    picture = Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2])))
    return np.asarray(Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture), int)


def too_small_to_press(page):
    # Found and measured in one step, since a control that is redrawn in between has no size.
    return page.evaluate(
        """() => [...document.querySelectorAll(".playa :is(button, select, a.tile)")]
            .filter(node => node.checkVisibility({ visibilityProperty: true }))
            .filter(node => Math.min(node.offsetWidth, node.offsetHeight) < 44)
            .map(node => node.outerHTML.slice(0, 120))"""
    )


def scrolls(page):
    # A picture has no width until it has loaded.
    page.wait_for_function("[...document.images].every(picture => picture.complete)")
    return page.evaluate(
        """() => [document.scrollingElement, ...document.querySelectorAll(".sheet .contents")].some(
            node => node.scrollHeight > node.clientHeight + 1 || node.scrollWidth > node.clientWidth
        )"""
    )
