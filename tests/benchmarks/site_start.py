"""What the static site downloads, and how long it takes to draw a board, beside a bare button.

python tests/benchmarks/site_start.py [RUNS]
"""

import gzip
import json
import re
import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "browser"))

import hosts
import static_site
from playwright.sync_api import sync_playwright

OURS = re.compile(r"playa|anywidget|ipycanvas|psygnal|openpyxl|xml|polib|segno")
PAGES = {
    "bare": ".widget button",
    "playa_playa": ".playa[data-drawn]",
    "coral_reef": ".playa[data-drawn]",
}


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
    page = re.sub(r'(class="cell">)[^<]*', r'\1"import ipywidgets; ipywidgets.Button()"', page)
    (folder / "notebooks/bare.html").write_text(page, encoding="utf-8")


def visit(playwright, profile, site, name):
    """Seconds until it is drawn, and the files sent. The browser is started afresh each time."""
    options = {"executable_path": hosts.find_browser(playwright), "args": hosts.QUIET}
    options["locale"] = hosts.LOCALE
    with playwright.chromium.launch_persistent_context(profile, **options) as context:
        page = context.new_page()
        site.replies.clear()
        started = time.perf_counter()
        page.goto(f"{site.url}notebooks/{name}.html")
        page.locator(PAGES[name]).wait_for(timeout=static_site.PATIENCE_MS)
        seconds = time.perf_counter() - started
    return seconds, [file for status, file in site.replies if status == 200]


def main(runs):
    with static_site.site("--no-answers") as site, sync_playwright() as playwright:
        add_bare_button(site.folder)
        visits = {(name, which): [] for which in ("first", "second") for name in PAGES}
        for _ in range(runs):
            for name in PAGES:
                with tempfile.TemporaryDirectory() as profile:
                    for which in ("first", "second"):
                        visits[name, which].append(visit(playwright, profile, site, name))
        seconds = {key: statistics.median(s for s, _ in each) for key, each in visits.items()}
        print(f"Medians of {runs}.\npage         visit   seconds  to bare  files  MB gzipped")
        for (name, which), each in visits.items():
            sent = max((files for _, files in each), key=len)
            size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in sent) / 1e6
            took, bare = seconds[name, which], seconds["bare", which]
            print(f"{name:12} {which:7} {took:7.1f} {took / bare:8.2f} {len(sent):6} {size:11.2f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 5)
