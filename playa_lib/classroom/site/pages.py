"""The site's pages: one for each notebook, with its text in place and its code run unseen."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import jinja2
import nbformat

from playa_lib.classroom import steps
from playa_lib.classroom.advice import command
from playa_lib.classroom.outline import shown_cells
from playa_lib.classroom.site.lite import PICTURES, course_files
from playa_lib.classroom.site.parts import Files
from playa_lib.classroom.site.python import Kernel

_HERE = Path(__file__).parent
_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(
        [_HERE / "templates", _HERE.parent / "share/nbconvert/templates/playa"]
    ),
    autoescape=True,
)
_EDITION = "EDITION-OF-THIS-SITE"


def pages(
    config: Mapping[str, Any], kernels: Mapping[str, Kernel], pdfs: Sequence[str], bins: str
) -> Files:
    def page(name: str, template: str, app: str = "repl", **values: object) -> Files:
        root = "../" * name.count("/") or "./"
        plan = {"root": root, "app": app, "config": config, "kernel": asdict(kernels[app])}
        text = _TEMPLATES.get_template(template).render(
            root=root, command=command, plan={**plan, "edition": _EDITION, "page": name}, **values
        )
        return {name: text.encode()}

    files = course_files(*PICTURES)
    for name, data in course_files("*.ipynb").items():
        if name.endswith("/exercises.ipynb"):  # They are all code, so JupyterLab alone has them.
            continue
        notebook = nbformat.reads(data.decode(), as_version=4)  # type: ignore[no-untyped-call]
        shown = steps.page_of(notebook, Path(name).stem, Path(name).parent, finish=_to_site)
        cells = enumerate(shown_cells(notebook))
        files |= page(
            name.removesuffix(".ipynb") + ".html",
            "notebook.html",
            name_of_notebook=name,
            title=shown["title"],
            page=shown,
            code=[(n, cell.source) for n, cell in cells if cell.cell_type == "code"],
        )
    files |= page("lite/lab/index.html", "lab.html", "lab", title="Notebooks")
    files |= page("print/index.html", "print.html", pdfs=pdfs, bins=bins)
    return files | page("index.html", "index.html")


def stamped(files: Files, edition: str) -> Files:
    """Each page knows its edition, and reloads itself if edition.json names another."""
    mark = _EDITION.encode(), edition.encode()
    stamps = {name: data.replace(*mark) for name, data in files.items() if name.endswith(".html")}
    return files | stamps | {"edition.json": json.dumps(edition).encode()}


def _to_site(html: str) -> str:
    return re.sub(r'(href="[^":]*)\.ipynb', r"\1.html", html)
