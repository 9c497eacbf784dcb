"""The site's pages: the front page, each lesson's preview, and each notebook, code unseen."""

import re
from collections.abc import Collection, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

import jinja2
import nbformat

import playa_lib
from playa_lib import art, course
from playa_lib.classroom import page_words, steps
from playa_lib.classroom.advice import command
from playa_lib.classroom.lessons import cells_in, read_course
from playa_lib.classroom.menu.page import ACTIVITIES, GAMES
from playa_lib.classroom.outline import shown_cells
from playa_lib.classroom.paper.lesson_sheets import bins_note
from playa_lib.classroom.site.lite import PICTURES, course_files
from playa_lib.classroom.site.offline import EDITION
from playa_lib.classroom.site.parts import Files
from playa_lib.classroom.site.previews import Preview, pdf_place, sheets_of
from playa_lib.classroom.site.python import Kernel
from playa_lib.recycling import RuleSet
from playa_lib.scenes.sheets import what_next_class_clears
from playa_lib.widgets.assets import plain_script
from playa_lib.widgets.links import SETTINGS
from playa_lib.widgets.wire import svg_of
from playa_lib.words import LANGUAGES

_HERE = Path(__file__).parent
_START = "notebooks/start.ipynb"
_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(
        [_HERE / "templates", _HERE.parent / "share/nbconvert/templates/playa"]
    ),
    autoescape=True,
)
_TEMPLATES.globals |= {
    "address_of": lambda picture: art.as_address(svg_of(picture)),
    "command": command,
    "languages": LANGUAGES,
    "pdf_link": lambda root, name: page_words.attribute(
        "href", lambda c: root + pdf_place(c, name)
    ),
    "say": page_words.say,
    "settings": SETTINGS,
}


def pages(
    config: Mapping[str, Any],
    kernels: Mapping[str, Kernel],
    pdfs: Collection[str],
    bins: RuleSet,
    *,
    answers: bool,
    binder: str | None,
) -> Files:
    # The games first, since they are the likeliest to be wanted.
    widgets = [
        "CoralReef",
        "PlayaPlaya",
        *(name for name in playa_lib.__all__ if name[0].isupper()),
    ]
    common = {"config": config, "edition": EDITION, "widgets": widgets}

    def page(name: str, template: str, **values: object) -> Files:
        app = "lab" if template == "lab.html" else "repl"
        root = "../" * name.count("/") or "./"
        plan = {**common, "root": root, "app": app, "kernel": asdict(kernels[app])}
        text = _TEMPLATES.get_template(template).render(root=root, plan=plan, **values)
        return {name: text.encode()}

    files = course_files(*PICTURES)
    for name, data in course_files("*.ipynb").items():
        if not name.endswith("/exercises.ipynb"):  # All code, so JupyterLab alone has them.
            files |= page(_to_site(name), "notebook.html", **_notebook(name, data))
    lessons = [Preview(each, {*files, *pdfs}, answers) for each in read_course().lessons.values()]
    for lesson in lessons:
        files |= page(lesson.about_page, "about.html", lesson=lesson, binder=binder)
    front = {
        "games": GAMES,
        "activities": ACTIVITIES,
        "lessons": lessons,
        "clears": page_words.text("p", what_next_class_clears),
        "device": plain_script("device.js"),
    }
    for name in ("index.html", *[_to_site(_START)] * _is_our_menu()):
        files |= page(name, "front.html", **front)
    kits = [(game.title, sheets_of(Path(game.page).name, pdfs)) for game in GAMES if pdfs]
    note = page_words.text("span", lambda say: bins_note(bins, say))
    files |= page("print/index.html", "print.html", kits=kits, lessons=lessons, bins=note)
    return files | page("lite/lab/index.html", "lab.html")


def _notebook(name: str, data: bytes) -> dict[str, object]:
    notebook = nbformat.reads(data.decode(), as_version=4)  # type: ignore[no-untyped-call]
    cells = enumerate(shown_cells(notebook))
    return {
        "notebook": name,
        "page": steps.page_of(notebook, Path(name).stem, Path(name).parent, finish=_links_to_site),
        "code": [(n, cell.source) for n, cell in cells if cell.cell_type == "code"],
    }


def _is_our_menu() -> bool:
    """A teacher who has put more on her start page keeps it."""
    hers, ours = (
        cells_in(path) for path in (course.files()[_START], course.course_folder() / _START)
    )
    return [cell["source"] for cell in hers] == [cell["source"] for cell in ours]


def _to_site(notebook: str) -> str:
    return notebook.removesuffix(".ipynb") + ".html"


def _links_to_site(html: str) -> str:
    return re.sub(r'(href="[^":]*)\.ipynb', r"\1.html", html)
