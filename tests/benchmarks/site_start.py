"""The static site's menu and later pages beside JupyterLite's bare button, and its memory.

python tests/benchmarks/site_start.py [RUNS]
"""

import gzip
import json
import re
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "browser"))

import hosts
import psutil
import static_site
from playwright.sync_api import sync_playwright

OURS = re.compile(r"playa|anywidget|ipycanvas|psygnal|openpyxl|xml|polib|segno|chardet|mistune")
# From a press on the menu until the first screen can be used, and until every widget can.
TIME_PAGE = """async (link) => {
    const [start, times] = [performance.now(), []];
    const isReady = (widget) => widget.querySelector(".playa [role=status]")
        && !widget.querySelector(".playa-board > .playa:not([data-drawn])");
    const has = (selector) => document.querySelector(selector);
    const isWhole = () => has("main[data-page]") && !has("#loading")
        && [...document.querySelectorAll(".widget")].every(isReady);
    const isUsable = () => isWhole()
        || has(".stepped .playa-step:not([inert], [data-needs-python])");
    link.click();
    for (const condition of [isUsable, isWhole]) {
        do await new Promise(requestAnimationFrame); while (!condition());
        times.push((performance.now() - start) / 1000);
    }
    return times;
}"""


def add_bare_button(folder):
    """A game's page with another cell, and without any package that only we need."""

    def without_ours(found):
        plan = json.loads(found[2])
        kernel, config = plan["kernel"], plan["config"]
        kernel["packages"] = [name for name in kernel["packages"] if not OURS.search(name)]
        kernel["sizes"] = {name: n for name, n in kernel["sizes"].items() if not OURS.search(name)}
        extensions = config["federated_extensions"]
        config["federated_extensions"] = [e for e in extensions if not OURS.search(e["name"])]
        return found[1] + json.dumps(plan)

    page = (folder / "notebooks/playa_playa.html").read_text(encoding="utf-8")
    page = re.sub(r'(<script id="plan"[^>]*>)([^<]*)', without_ours, page)
    page = re.sub(r'(class="cell"[^>]*>)[^<]*', r'\1"import ipywidgets; ipywidgets.Button()"', page)
    (folder / "notebooks/bare.html").write_text(page, encoding="utf-8")


@contextmanager
def new_browser(playwright, profile, **options):
    options |= {"executable_path": hosts.find_browser(playwright), "args": hosts.QUIET}
    options |= {"locale": hosts.LOCALE, "viewport": {"width": 1024, "height": 768}}
    with playwright.chromium.launch_persistent_context(profile, **options) as context:
        context.set_default_timeout(static_site.PATIENCE_MS)
        yield context.pages[0]


def seconds_until(page, address, selector):
    started = time.perf_counter()
    page.goto(address, wait_until="commit")
    page.locator(selector).click(trial=True)
    return time.perf_counter() - started


def megabytes_sent(site):
    sent = {file for status, file in site.replies if status == 200 and file.is_file()}
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in sent) / 1e6


def megabytes_held(page):
    """The largest renderer, which holds the page and its Python, once it has tidied up."""
    page.context.new_cdp_session(page).send("HeapProfiler.collectGarbage")
    time.sleep(2)
    processes = psutil.Process().children(recursive=True)
    renderers = (each for each in processes if "--type=renderer" in " ".join(each.cmdline()))
    return max(each.memory_full_info().pss for each in renderers) / 1e6


def bare_button(playwright, site, seconds):
    with tempfile.TemporaryDirectory() as profile:
        for visit in ("first", "second"):
            with new_browser(playwright, profile, service_workers="block") as page:
                took = seconds_until(page, f"{site.url}notebooks/bare.html", ".widget button")
                seconds[f"bare button, {visit} visit"].append(took)


def impatient_child(playwright, site, seconds, sizes):
    with tempfile.TemporaryDirectory() as profile, new_browser(playwright, profile) as page:
        site.replies.clear()
        menu = seconds_until(page, site.url, "a.robot")
        seconds["menu"].append(menu)
        _, game = page.locator("a.robot").evaluate(TIME_PAGE)
        seconds["a game, pressed at once"].append(menu + game)
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        sizes["sent, gzipped, for use offline"].append(megabytes_sent(site))


def tour(playwright, site, seconds, sizes):
    """A game, twenty other pages with the menu between them, and the game again."""
    with tempfile.TemporaryDirectory() as profile, new_browser(playwright, profile) as page:
        page.goto(site.url)
        page.locator("#kept").wait_for()
        links = page.locator(".card > a[aria-label], a.card[aria-label], nav a[href*=teacher]")
        count = links.count()
        for turn, n in enumerate([0, *(n % (count - 1) + 1 for n in range(20)), 0]):
            name = links.nth(n).evaluate("link => link.pathname.split('/games/')[1]")
            usable, whole = links.nth(n).evaluate(TIME_PAGE)
            if turn < count:
                seconds[name].append(usable)
                if name.startswith("lessons"):
                    seconds[f"{name}, every step"].append(whole)
            if n == 0:
                sizes[f"held after page {turn + 1}"].append(megabytes_held(page))
            page.go_back()
            links.first.wait_for()
            time.sleep(1)  # the next choice


def main(runs):
    seconds, sizes = defaultdict(list), defaultdict(list)
    with static_site.site("--no-answers") as site, sync_playwright() as playwright:
        add_bare_button(site.folder)
        for _ in range(runs):
            bare_button(playwright, site, seconds)
            impatient_child(playwright, site, seconds, sizes)
            tour(playwright, site, seconds, sizes)
    bare = statistics.median(seconds["bare button, second visit"])
    print(f"Medians of {runs}. Seconds, and the ratio to a bare button at a second visit.")
    for name, each in seconds.items():
        print(f"{name:60} {statistics.median(each):6.2f} {statistics.median(each) / bare:6.2f}")
    for name, each in sizes.items():
        print(f"{name:60} {statistics.median(each):6.1f} MB")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 3)
