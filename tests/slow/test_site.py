"""The static site in a real browser. It needs the package registries the first time.

python -m pytest tests/slow/test_site.py
"""

import io
import json
import os
import re
import time

import hosts
import nbformat
import pytest
import static_site
from children import button, is_over, press, scrolls, settled, status, turn_cards
from playwright.sync_api import expect
from pupil import Pupil
from pypdf import PdfReader
from static_site import PATIENCE_MS
from teaching import teach_with_no_room

from playa_lib.classroom.site.lite import course_files
from playa_lib.questions import load_lesson
from playa_lib.recycling import load_rules
from playa_lib.words import Words
from playa_lib.words.lessons import wording

KEYS = "Object.keys(localStorage).filter(key => key.includes(':PlayaPlaya:'))"


@pytest.fixture(scope="module")
def site():
    with static_site.site("--no-answers") as site:
        yield site


@pytest.fixture(scope="module")
def whole():
    with static_site.site("--binder", "owner/copy") as site:
        yield site


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=30_000)
    # No other host has an address, for the kernel's worker as much as for the page.
    with hosts.chromium("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1") as browser:
        yield browser


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 1024, "height": 768}, has_touch=True) as context:
        watch, page, sockets = hosts.Watch(context), context.new_page(), []
        page.on("console", lambda line: line.type == "error" and print(line.text))
        page.on("websocket", lambda socket: sockets.append(socket.url))
        yield page
        assert watch.problems() + sockets == []


def ready(page):
    page.locator("#loading").wait_for(state="detached", timeout=PATIENCE_MS)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def follow(page, name):
    main = page.locator("body > main").element_handle()
    link(page, name).first.click()
    page.wait_for_function("main => !main.isConnected", arg=main)
    ready(page)


def kept_offline(page):
    page.get_by_text("with no network").wait_for(timeout=PATIENCE_MS)


def beach_move(page):
    offered = page.get_by_role("button", name=re.compile("^(Roll|Lift|Throw)"), disabled=False)
    press(page, offered.first)


def test_each_notebook_can_be_edited_and_has_a_copy_that_cannot(site):
    writable = {
        entry["path"]: entry["writable"]
        for listing in (site.folder / "lite/api/contents").rglob("all.json")
        for entry in json.loads(listing.read_bytes())["content"]
        if entry["type"] == "notebook"
    }
    names = course_files("*.ipynb")
    assert writable == dict.fromkeys(names, True) | {f"fresh-copies/{n}": False for n in names}


def test_jupyterlites_own_pages_are_left_out(site):
    """They would fetch Python from an outside host."""
    lite = site.folder / "lite"
    assert list(lite.rglob("index.html")) == [lite / "lab/index.html"]


def test_the_menu_leads_to_playa_playa_which_is_played_to_the_end_across_a_reload(site, page):
    page.goto(f"{site.url}?players=3&seed=1&rules=germany&mode=practice&code=1/0")
    link(page, "Playa Playa").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.wait_for_function("document.querySelector('progress').value > 0.5", timeout=PATIENCE_MS)
    ready(page)
    assert page.evaluate("jupyterapp.shell.currentWidget?.console.cells.length ?? 0") == 0
    settled(page)
    assert page.url.endswith("playa_playa.html?players=3&seed=1&mode=practice&rules=germany")
    expect(page.get_by_text(load_rules("germany").bins[0].name).first).to_be_visible()
    assert not scrolls(page)
    assert "import" not in page.locator("body").inner_text()
    for _ in range(4):
        beach_move(page)
    before = status(page).inner_text()
    page.reload()
    ready(page)
    expect(status(page)).to_have_text(before)
    while not is_over(page):
        beach_move(page)
    expect(status(page)).to_contain_text(re.compile("You (win|lose)"))


def test_coral_reef_is_played_to_the_end(site, page):
    page.goto(f"{site.url}notebooks/coral_reef.html?players=2&seed=1")
    ready(page)
    settled(page)
    # Six seconds after a buzz may be too few on a busy machine.
    for name in ("Menu", "More time", "Back"):
        press(page, button(page, name))
    while not is_over(page):
        pictures = turn_cards(page)
        press(page, button(page, "Lagoon").first)
        for picture in pictures:
            press(page, picture)
    expect(status(page)).to_contain_text("wins")


def test_a_lesson_is_taken_in_steps_and_keeps_its_place(site, page):
    def visit(path, **_):
        page.goto(site.url + path.replace(".ipynb", ".html"))
        expect(page.get_by_role("heading", level=1)).to_be_visible()
        assert page.locator("#loading").count()
        ready(page)
        return page

    pupil = Pupil(visit, "01_rescue_the_beach", query="seed=19")
    pupil.rescue_the_beach()
    page.reload()
    ready(page)
    expect(pupil.status).to_contain_text("One good answer")
    follow(page, "All the games")
    assert "/notebooks/start.html" in page.url


def test_one_python_serves_pages_that_know_nothing_of_each_other(site, page):
    def in_python(code):
        outputs = page.evaluate("async code => (await python).run(code)", code)
        return "".join(output.get("text", "") for output in outputs).strip()

    page.goto(f"{site.url}?seed=1")
    workers = []
    page.on("worker", lambda worker: "comlink" in worker.url and workers.append(worker))
    link(page, "Play against a robot").dblclick()
    settled(page)
    expect(page.get_by_role("button", name=re.compile("Robot"))).to_have_count(1)
    turn_cards(page)
    page.go_back()
    follow(page, "Playa Playa")
    for name in ("Start", "Roll"):
        press(page, button(page, name))
    before, keys = status(page).inner_text(), page.evaluate(KEYS)
    page.go_back()
    follow(page, "2. Which bin?")
    button(page, "Next step").click()
    expect(page.get_by_role("heading", name="Guess")).to_be_visible()
    page.go_back()
    expect(page.locator("html")).not_to_have_class("stepped")
    page.go_forward()
    expect(page.get_by_role("heading", name="Guess")).to_be_visible()
    page.go_back()  # while its cells are still running
    follow(page, "Playa Playa")
    expect(status(page)).to_have_text(before)
    expect(page.locator(".playa")).to_have_count(1)
    assert in_python("print('beach' in dir(), 'guess' in dir())") == "True False"
    assert len(workers) == 1
    page.reload()
    ready(page)
    expect(status(page)).to_have_text(before)
    assert page.evaluate(KEYS) == keys

    page.go_back()
    button(page, "Next class").click()
    expect(button(page, "Keep everything")).to_be_focused()
    page.wait_for_function(
        "at => performance.now() > at + 500", arg=page.evaluate("performance.now()")
    )
    button(page, "Clear everything").click()
    expect(page.get_by_text("This device is clear")).to_be_visible()
    follow(page, "Playa Playa")
    expect(button(page, "Start")).to_be_visible()


def test_a_page_keeps_its_title_its_language_and_what_was_being_typed(site, page):
    say = Words("fr")
    page.goto(f"{site.url}notebooks/our_bins.html?language=fr")
    ready(page)
    name = page.get_by_label(say("Name of your place"))
    name.fill("Nantes")
    assert (page.title(), page.get_attribute("html", "lang")) == (say("Our bins"), "fr")
    link(page, say("Sorting station")).dispatch_event("click")  # iPadOS leaves the focus be
    expect(name).to_have_count(0)
    expect(page.get_by_role("option", name="Nantes", selected=True)).to_be_attached()
    page.go_back()
    name.fill("Brest")
    page.go_forward()
    expect(name).to_have_count(0)
    page.go_back()
    expect(name).to_have_value("Brest")


def test_a_double_tap_turns_one_page_and_back_leaves_jupyterlab(site, page):
    page.goto(f"{site.url}lessons/05_hide_a_fish/guide.html")
    page.evaluate("""async () => {
        document.querySelector("header a").click();
        while (!document.querySelector("a.robot")) await new Promise(requestAnimationFrame);
        document.querySelector("a.robot").click();
    }""")
    link(page, "See the code").first.click()
    ready(page)
    page.wait_for_url("**/lab/index.html")
    page.go_back()
    expect(link(page, "Play against a robot")).to_be_visible()
    page.go_back()
    assert page.url.endswith("/guide.html")


def test_with_no_python_a_french_teacher_finds_a_lessons_guide_sheets_and_code(browser, whole):
    with browser.new_context(locale="fr-CA") as context:
        context.route("**/lite/**", lambda route: route.abort())
        page, say = context.new_page(), Words("fr")
        page.goto(whole.url)
        link(page, say("Preview, guide and sheets")).nth(1).click()
        guide = wording(load_lesson("02_which_bin").folder, "fr", guide=True)
        expect(page.get_by_role("heading", name=guide("Objectives"))).to_be_visible()
        pdf = page.request.get(link(page, say("Exit slip")).evaluate("link => link.href")).body()
        assert "Quelle poubelle" in PdfReader(io.BytesIO(pdf)).pages[0].extract_text()
        notebook = "lessons/02_which_bin/lesson.ipynb"
        assert link(page, say("See the code")).get_attribute("href").endswith(f"?path={notebook}")
        on_binder = link(page, say("See the code on Binder")).get_attribute("href")
        assert on_binder.endswith(f"/gh/owner/copy/HEAD?urlpath=lab/tree/{notebook}")
        page.get_by_role("combobox").select_option("de")
        page.goto(whole.url)
        expect(page.get_by_role("heading", level=1)).to_have_text(Words("de")("Games and lessons"))


def test_after_one_visit_it_works_with_the_network_off(site, page):
    page.goto(site.url)
    kept_offline(page)
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert json.loads(manifest["data"])["display"] == "standalone"
    site.is_down = True
    try:
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.goto(f"{site.url}notebooks/start?players=2")
        link(page, "See the code").first.click()
        page.wait_for_url("**/lab/**")
        ready(page)
        page.wait_for_function("jupyterapp.shell.currentWidget?.sessionContext?.isReady")
        page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
        page.locator(".playa[data-drawn]").wait_for(timeout=PATIENCE_MS)
        page.evaluate("async () => { await jupyterapp.commands.execute('docmanager:save') }")
        page.goto(f"{site.url}lessons/07_cost_of_one_more/lesson.html?language=es&step=2")
        ready(page)
        expect(page.locator(".playa-step:not([inert]) .playa [lang=es]").first).to_be_visible()
    finally:
        site.is_down = False


def test_the_projector_and_pupils_codes_work_with_no_server(whole, page):
    def join(path, **_):
        tab = page.context.new_page()
        tab.goto(whole.url + path.replace(".ipynb", ".html"))
        ready(tab)
        return tab

    teach_with_no_room(join)


def test_a_table_goes_from_the_teachers_page_through_a_link_and_into_a_download(site, page):
    page.goto(f"{site.url}notebooks/teacher.html")
    ready(page)
    page.get_by_label("Game or lesson").select_option(label="Our bins")
    table = hosts.course_folder() / "tests/samples/rules-own-town.xlsx"
    page.get_by_label("Use your own table").set_input_files(table.with_suffix(".csv"))
    button(page, "Use these bins").click()
    expect(page.get_by_text("now chosen")).to_be_visible()
    page.get_by_label("Use your own table").set_input_files(table)
    button(page, "Use these bins").click()
    link = page.get_by_label("Link for the class")
    expect(link).to_have_value(re.compile(r"/school/games/notebooks/our_bins\.html\?table="))
    page.goto(link.input_value())
    ready(page)
    with page.expect_download() as download:
        button(page, "Download").first.click()
    assert load_rules(download.value.path().read_bytes()).rules == load_rules(table).rules
    page.goto(f"{site.url}print/index.html")
    sheets = page.locator("li a").evaluate_all("links => links.map(link => link.href)")
    assert f"{site.url}print/playa_playa_kit.pdf" in sheets
    assert not [name for name in sheets if "guide" in name or "key" in name]
    assert page.request.get(sheets[0]).body().startswith(b"%PDF")


@pytest.mark.parametrize("service_workers", ["allow", "block"])
def test_an_update_brings_the_new_lesson_and_keeps_a_pupils_work(
    site, browser, tmp_path, service_workers
):
    """Over plain HTTP there is no service worker."""
    start, notebook = "notebooks/playa_playa.html?players=2", "notebooks/playa_playa.ipynb"
    last_term = time.time() - 100 * 86400  # browsers keep old files without asking again
    for file in site.folder.rglob("*"):
        os.utime(file, (last_term, last_term))
    read = """async path => JSON.stringify(
        await jupyterapp.serviceManager.contents.get(path, { content: true }))"""
    page = browser.new_page(service_workers=service_workers)

    page.goto(f"{site.url}lite/lab/index.html?path={notebook}")
    ready(page)
    page.wait_for_function("jupyterapp.shell.currentWidget?.sessionContext?.isReady")
    page.evaluate("""async () => {
        jupyterapp.shell.currentWidget.model.cells.get(0).sharedModel.setSource("My own notes");
        await jupyterapp.commands.execute("docmanager:save");
    }""")
    page.goto(site.url + start)
    ready(page)
    beach_move(page)
    before = status(page).inner_text()
    if service_workers == "allow":
        page.locator("body.is-kept").wait_for(timeout=PATIENCE_MS)
    page.goto("about:blank")

    news = f"New this term: {service_workers}"
    changed = nbformat.read(hosts.course_folder() / notebook, 4)
    changed.cells.append(nbformat.v4.new_markdown_cell(news))
    (tmp_path / "notebooks").mkdir()
    nbformat.write(changed, tmp_path / notebook)
    static_site.build(site.folder, "--no-answers", "--course", tmp_path)

    def has_arrived():
        page.goto(site.url + start)
        ready(page)
        return page.get_by_text(news).count()

    site.replies.clear()
    assert has_arrived() or (service_workers == "allow" and (has_arrived() or has_arrived()))
    expect(status(page)).to_have_text(before)
    is_python_sent_again = any(file.suffix == ".wasm" for _, file in site.replies)
    assert not (service_workers == "allow" and is_python_sent_again)
    page.goto(f"{site.url}lite/lab/index.html")
    ready(page)
    assert "My own notes" in page.evaluate(read, notebook)
    assert news in page.evaluate(read, f"fresh-copies/{notebook}")
    editions = page.evaluate("async () => (await caches.keys()).filter(n => /^playa/.test(n))")
    assert len(editions) == (service_workers == "allow")
    page.close()


def test_in_the_sites_jupyterlab_each_notebook_has_its_own_latest_work(site, page):
    def run_all():
        old = page.locator(".playa:visible").element_handles()
        page.wait_for_function("jupyterapp.shell.currentWidget?.sessionContext?.isReady")
        page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
        page.wait_for_function("old => old.every(each => !each.isConnected)", arg=old)
        page.locator(".playa[data-drawn]:visible").wait_for(timeout=PATIENCE_MS)

    page.goto(f"{site.url}lite/lab/index.html?path=notebooks/playa_playa.ipynb")
    ready(page)
    for players in ("3", "5"):
        run_all()
        for name in (players, "Start", "Roll"):
            press(page, page.get_by_role("button", name=name, exact=True))
    page.evaluate("async () => { await jupyterapp.commands.execute('docmanager:save') }")
    page.reload()
    ready(page)
    run_all()
    assert json.loads(page.evaluate(f"localStorage[{KEYS}[0]]"))["state"]["game"]["players"] == 5
    expect(button(page, "Start")).to_have_count(0)

    page.evaluate("""async () => {
        const { path } = await jupyterapp.serviceManager.contents.copy(
            "notebooks/playa_playa.ipynb", "notebooks");
        await jupyterapp.commands.execute("docmanager:open", { path });
    }""")
    run_all()
    expect(button(page, "Start")).to_be_visible()


@pytest.mark.parametrize(
    ("lacking", "advice"),
    [
        ("delete window.WebAssembly", "too old"),
        ("WebAssembly.validate = () => false", "too old"),
        ("addEventListener('DOMContentLoaded', () => eval('unknown syntax'))", "too old"),
        ("window.fetch = () => Promise.reject(new TypeError('offline'))", "did not arrive"),
    ],
)
def test_a_tablet_that_cannot_start_is_told_what_else_to_try(site, page, lacking, advice):
    page.add_init_script(lacking)
    page.goto(f"{site.url}notebooks/coral_reef.html")
    expect(page.get_by_text(advice)).to_be_visible()
    expect(page.get_by_role("link", name="Play on paper")).to_be_visible()
    # A page cached before the site's update reloads itself, which would upset the last checks.
    page.close()


@pytest.mark.parametrize(
    ("lesson", "name", "body"),
    [
        ("03_different_town", "refund(cans)", "return cans * 25"),
        ("09_race_the_tide", "roll()", "return random.randint(1, 6)"),
    ],
)
def test_the_exercises_that_need_no_pandas_check_themselves(site, page, lesson, name, body):
    def run_all_with(body):
        page.evaluate(
            """code => {
                const cells = [...jupyterapp.shell.currentWidget.model.cells];
                cells.find(cell => cell.id === "answer-1").sharedModel.setSource(code);
            }""",
            f"def {name}:\n    {body}",
        )
        hosts.run_all_cells(page)

    assert not list(site.folder.rglob("solutions*"))
    page.goto(f"{site.url}lite/lab/index.html?path=lessons/{lesson}/exercises.ipynb")
    ready(page)
    page.wait_for_function("jupyterapp.shell.currentWidget?.sessionContext?.isReady")
    run_all_with("while True: pass")
    expect(page.get_by_text("so it was stopped").first).to_be_attached()
    run_all_with(body)
    expect(page.get_by_text("Right!", exact=True)).to_have_count(1)
    expect(page.get_by_text("Not tried yet.", exact=True)).to_have_count(5)
