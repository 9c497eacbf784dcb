"""A teacher follows docs/teachers/own-lessons.md, with the library installed from its wheel.

It needs the package registries, to build the wheel and the site.
"""

import functools
import http.server
import os
import re
import shlex
import subprocess
import sys
import threading
from pathlib import Path

import hosts
import nbformat
import pytest
from children import button, ready
from paths import ROOT
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader
from stepping import go_on, heading, step

MANUAL = (ROOT / "docs/teachers/own-lessons.md").read_text(encoding="utf-8")
BLOCKS = dict(re.findall(r"(?ms)^```(\w+)\n(.*?)^```", MANUAL))
COMMANDS = {line.split()[1]: shlex.split(line)[1:] for line in BLOCKS["sh"].splitlines()}
CHANGED = "<b>Same</b> bin, Class 3?"
SCRIPTED = """<svg xmlns="http://www.w3.org/2000/svg" width="900" height="400"
onload="top.ran = true"><script>top.ran = true</script><rect width="900" height="400" fill="#bde"/>
<circle cx="450" cy="200" r="180" fill="#e64"/></svg>"""

expect.set_options(timeout=120_000)


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The `playa` command, and an environment in which the wheel hides this checkout."""
    home = tmp_path_factory.mktemp("installed")
    pip, library = [sys.executable, "-m", "pip", "-q"], home / "library"
    subprocess.run([*pip, "wheel", "--no-deps", "-w", home, ROOT], check=True)
    subprocess.run([*pip, "install", "--no-deps", "-t", library, *home.glob("*.whl")], check=True)
    env = hosts.private_environment(home) | {"PYTHONPATH": str(library)}
    where = [sys.executable, "-c", "import playa_lib.course as c; print(c.course_folder())"]
    assert subprocess.check_output(where, cwd=home, env=env, text=True).startswith(str(library))
    return library / "bin/playa", env


def look(page, name):
    if folder := os.environ.get("PLAYA_SCREENS"):
        page.screenshot(path=Path(folder, f"own-{name}.png"), full_page=True)


def loaded(page):
    expect(page.locator("#loading")).to_have_count(0)
    expect(page.locator(".playa [role=status]")).to_have_count(page.locator(".widget").count())


def press(page, control):
    ready(control).click()
    expect(page.locator(".playa[data-busy]")).to_have_count(0)


def follow(page, name):
    page.get_by_role("link", name=name).click()
    expect(page.locator("main[data-page]")).to_be_attached()
    loaded(page)


def take_the_lesson(page, name):
    expect(heading(page)).to_have_text("Rock pools")
    expect(step(page).locator(".prose > p > img")).to_have_js_property("naturalWidth", 900)
    look(page, f"{name}-hook")
    for _ in range(3):
        go_on(page)
    press(page, button(step(page), "On the sea bed"))
    go_on(page)
    press(page, button(step(page), "A whale"))
    expect(step(page).get_by_role("status")).to_contain_text("Would it fit?")
    look(page, f"{name}-crab")
    whale, crab = (each.bounding_box() for each in step(page).locator(".answers button").all())
    assert crab["x"] - whale["x"] < whale["width"] + 30  # no style of the page parts them
    shown = step(page).locator("button img[src*='image%2Fpng']")
    assert shown.evaluate("image => image.complete && image.naturalWidth > 0")
    go_on(page)
    step(page).get_by_role("textbox").fill("8")
    step(page).get_by_role("textbox").press("Enter")
    expect(step(page).get_by_role("status")).to_contain_text("Four on each side")
    look(page, f"{name}-cell")
    assert page.evaluate("window.ran") is None


def test_from_a_copy_to_a_led_printed_and_published_lesson(installed, tmp_path):
    (program, env), course = installed, tmp_path / "playa-lessons"

    def playa(command, status=0):
        words = [program, *COMMANDS[command]]
        done = subprocess.run(words, cwd=tmp_path, env=env, capture_output=True, text=True)
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout

    playa("copy")
    file = course / "lessons/02_which_bin/questions.toml"
    text = file.read_text("utf-8").replace("Do these two go in the same bin?", CHANGED)
    file.write_text(text, "utf-8-sig", newline="\r\n")
    playa("new")
    lesson = course / "lessons/10_rock_pools"
    with (lesson / "questions.toml").open("a", encoding="utf-8") as questions:
        questions.write(f"\n{BLOCKS['toml']}")
    (lesson / "picture.svg").write_text(SCRIPTED)
    Image.radial_gradient("L").resize((300, 200)).save(lesson / "Crab.png")
    notebook = nbformat.read(lesson / "lesson.ipynb", 4)
    written = BLOCKS["python"].replace("answer = 8", 'answer = 8\npictures = ["crab.png"]')
    notebook.cells += [nbformat.v4.new_markdown_cell("## Legs"), nbformat.v4.new_code_cell(written)]
    nbformat.write(notebook, lesson / "lesson.ipynb")
    assert BLOCKS["text"].splitlines()[0] in playa("check", status=1)
    (lesson / "Crab.png").rename(lesson / "crab.png")
    assert playa("check").endswith("10_rock_pools is fine.\nNo mistakes. Lessons checked: 10.\n")

    (course / "notebooks/teacher.ipynb").unlink()  # ours must stand in
    log, serve = tmp_path / "log", [program, *COMMANDS["play"], "--port=0", "--no-browser"]
    with hosts.chromium(light=True) as browser:
        watches = []

        def visit(address):
            context = browser.new_context(viewport={"width": 1024, "height": 768})
            context.add_init_script(path=ROOT / "tests/browser/guards.js")
            watches.append(hosts.Watch(context))
            page = context.new_page()
            page.goto(address, timeout=240_000)
            return page

        with hosts.running([*serve, "--ready=0"], log, cwd=tmp_path, env=env):
            said = hosts.wait_until(lambda: re.search(r"at (\S+)\nTeacher: (\S+)", log.read_text()))
            her = visit(said[2])
            loaded(her)
            lead(her, lambda: visit(f"{said[1]}voila/render/lessons/02_which_bin/lesson.ipynb"))
            picture = visit(f"{said[1]}voila/render/lessons/10_rock_pools/picture.svg")
            assert picture.evaluate("[window.ran, document.documentElement.tagName]") == [
                None,
                "svg",
            ]
            assert [problem for watch in watches for problem in watch.problems()] == []
            for context in browser.contexts:
                context.close()

        playa("print")
        assert "Who lives in a rock pool?" in text_of(tmp_path, "10_rock_pools_exit_slip")
        assert "Four on each side" in text_of(tmp_path, "10_rock_pools_key")
        assert CHANGED in text_of(tmp_path, "02_which_bin_key")

        assert "lessons/10_rock_pools/crab.png" in playa("site")
        assert (tmp_path / "playa-site/print/10_rock_pools_guide.pdf").is_file()
        files = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
        with http.server.ThreadingHTTPServer(("127.0.0.1", 0), files) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            page = visit(f"http://127.0.0.1:{server.server_port}/playa-site/")
            expect(page.get_by_role("link", name="10. Rock pools")).to_be_visible()
            look(page, "menu")
            follow(page, "10. Rock pools")
            take_the_lesson(page, "site")
            assert watches[-1].problems() == []
            server.shutdown()


def lead(her, join):
    pupil = join()
    loaded(pupil)
    go_on(pupil)
    expect(step(pupil).get_by_text(CHANGED)).to_be_visible()
    her.get_by_role("combobox", name="Game or lesson").select_option(label="10. Rock pools")
    with pupil.expect_navigation(timeout=240_000):
        ready(button(her, "Start on the tablets")).click()
    loaded(pupil)
    take_the_lesson(pupil, "play")
    for title, question, row in (
        ("4. Before you go", "Who lives in a rock pool?", "A whale1"),
        ("5. Legs", "How many legs does a crab walk on?", "81"),
    ):
        press(her, button(her, title))
        expect(her.get_by_role("group", name=question).get_by_role("row")).to_have_text([row])
        look(her, f"lead-{title[0]}")


def text_of(folder, name):
    pages = PdfReader(folder / "playa-paper" / f"{name}.pdf").pages
    return " ".join(" ".join(page.extract_text() for page in pages).split())
