"""All our JavaScript and CSS, against MDN's data on the oldest browsers that the manual names."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

import playa_lib
from playa_lib.widgets.assets import whole_script

HERE = Path(__file__).parent
PACKAGE = Path(playa_lib.__file__).parent
FLOOR = {"safari": "16.0", "safari_ios": "16.0", "chrome": "105", "edge": "105", "firefox": "121"}
# Nothing breaks in a browser that lacks these.
HARMLESS = [
    "cursor:",
    "font-family:",
    "scrollbar-width",
    "hyphenate-limit-chars",
    "forced-color-adjust",  # Safari never forces colours
    "-webkit-",  # always beside the standard property, or for iOS alone
    "hasBeenActive",  # read through `userActivation?.`
    "document.fullscreenElement",  # without these two, a board fills the window instead
    "document.exitFullscreen",
    "OffscreenCanvas",  # canvas.js is asked to use it only after a test
]
_INLINE = re.compile(
    r"(?:<(script|style)(?![^>]*json)[^>]*>|{% block run %})(.*?)(?(1)</\1>|{% endblock %})",
    re.DOTALL,
)


@pytest.fixture
def check():
    if not (shutil.which("node") and (HERE / "node_modules").is_dir()):
        advice = "This check needs Node.js 18 or later. Then run: npm install --prefix tests/floor"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(advice)

    def check(sources):
        asked = json.dumps({"floor": FLOOR, "harmless": HARMLESS, "sources": list(sources)})
        node = ["node", HERE / "check.js"]
        return subprocess.check_output(node, input=asked, encoding="utf-8").splitlines()

    return check


def sources_in(folder):
    for path in sorted(folder.rglob("*")):
        place = path.relative_to(folder).as_posix()
        if path.suffix in (".js", ".css"):
            yield place, path.suffix[1:], path.read_text(encoding="utf-8")
        elif path.suffix in (".html", ".j2"):
            page = path.read_text(encoding="utf-8")
            for part in _INLINE.finditer(page):
                lines_before = "\n" * page.count("\n", 0, part.start(2))
                code = re.sub(r"{{.*?}}", "0", re.sub(r"{%.*?%}", "", part[2]))
                yield place, "css" if part[1] == "style" else "js", lines_before + code


def test_all_our_scripts_and_styles_run_on_the_floor(check):
    sources = list(sources_in(PACKAGE))
    assert {"view.js", "board.css", "style.css", "page.js", "guard.js", "lab.html"} <= {
        Path(place).name for place, _, _ in sources
    }
    assert check(sources) == []


def test_the_joined_script_declares_no_name_twice(check, tmp_path):
    (tmp_path / "joined.mjs").write_text(whole_script(), encoding="utf-8")
    subprocess.run(["node", "--check", tmp_path / "joined.mjs"], check=True)


def test_the_manual_states_this_floor():
    manual = (HERE.parents[1] / "docs/it/running.md").read_text(encoding="utf-8")
    section = manual.partition("## Browsers")[2].partition("\n## ")[0]
    assert set(re.findall(r"(?m)^\| [^|]+ \| ([\d.]+) \|", section)) == set(FLOOR.values())


TOO_NEW = {
    "block.js": "class A { static { } }",
    "lookbehind.js": "/(?<=a)b/",
    "lookbehind_in_text.js": "new RegExp('(?<!a)b')",
    "flag.js": "/[a--b]/v",
    "any.js": "AbortSignal.any([])",
    "sorted.js": "[2, 1].toSorted()",
    "group.js": "Object.groupBy([], String)",
    "element.js": "document.body.checkVisibility()",
    "iterator.js": "new Map().values().map(String)",
    "global.js": "requestIdleCallback(alert)",
    "wrong_mark.js": "// feature-tested: toSorted\nAbortSignal.any([])",
    "property.css": "a { text-wrap: balance }",
    "prefix.css": "a { hyphens: auto }",
    "value.css": "a { display: math }",
    "function.css": "a { --ink: color-mix(in srgb, red, blue) }",
    "unit.css": "a { height: 2lh }",
    "selector.css": "a:user-invalid { color: red }",
    "nesting.css": "a { & b { color: red } }",
    "bare_nesting.css": "a { b { color: red } }",
    "range.css": "@media (width < 5px) { a { color: red } }",
    "rule.css": "@starting-style { a { color: red } }",
    "script.html": "<script>{% include 'a.js' %}[].toReversed({{ n }})</script>",
    "style.html.j2": "<style>a { text-wrap: balance }</style>",
}
ALLOWED = {
    "old.js": "Promise.any([[1].at(-1), AbortSignal.timeout(1)])",
    "tested.js": "AbortSignal.any ??= alert; document.body.checkVisibility?.()",
    "marked.js": "// feature-tested: AbortSignal.any\nif (AbortSignal.any) AbortSignal.any([])",
    "twin.css": "a:has(b) { -webkit-hyphens: auto; hyphens: auto; width: 1cqw }",
    "tested.css": "@supports (text-wrap: balance) { a { text-wrap: balance } }",
}


def test_the_check_finds_what_is_too_new_and_nothing_else(check, tmp_path):
    for name, text in (TOO_NEW | ALLOWED).items():
        (tmp_path / name).write_text(text)
    assert {fault.partition(":")[0] for fault in check(sources_in(tmp_path))} == set(TOO_NEW)
