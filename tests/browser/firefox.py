"""What Playwright lacks in Firefox: fingers (as events made in the page), typing and downloads."""

import hosts
from playwright.sync_api import Locator, expect

_TOUCH = """([kind, points, at]) => {
    const down = (window.fingersDown ??= new Map());
    const fire = (type, { node, x, y, id, radiusX = 8 }) => {
        const event = new PointerEvent(type, {
            bubbles: true, clientX: x, clientY: y, pointerId: 100 + id, pointerType: "touch",
            width: 2 * radiusX, height: 2 * radiusX, detail: Number(type === "click"),
        });
        const value = at ? 1000 * at - performance.timeOrigin : event.timeStamp;
        Object.defineProperty(event, "timeStamp", { value });
        (node.isConnected ? node : document.body).dispatchEvent(event);
    };
    for (const point of points.filter(({ id }) => !down.has(id))) {
        down.set(point.id, { ...point, node: document.elementFromPoint(point.x, point.y) });
        fire("pointerdown", down.get(point.id));
    }
    if (kind === "touchStart") return;
    for (const point of down.values()) {
        fire(kind === "touchCancel" ? "pointercancel" : "pointerup", point);
        if (kind === "tap") fire("click", point);
    }
    down.clear();
}"""


def is_showing(page):
    return page.context.browser.browser_type.name == "firefox"


def touch(page, kind, points, at=None):
    page.evaluate(_TOUCH, [kind, points, at])


def downloaded(control):
    folder = control.page.context.browser.downloads
    before = set(folder.iterdir())

    def arrived():
        # Firefox writes to a .part file, beside an empty one with the final name.
        new = set(folder.iterdir()) - before
        return len(new) == 1 and (file := new.pop()).suffix != ".part" and file.read_bytes()

    control.click()
    return hosts.wait_until(arrived, "the download")


def lend_hands(monkeypatch):
    def tap(control):
        expect(control).to_be_enabled()
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        centre = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        touch(control.page, "tap", [{**centre, "id": 0}])

    def fill(field, text):
        # Playwright would only set its value, after which Firefox sends no change event.
        field.select_text()
        field.press("Backspace")
        field.press_sequentially(text)

    monkeypatch.setattr(Locator, "tap", tap)
    monkeypatch.setattr(Locator, "fill", fill)
