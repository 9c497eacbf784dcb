"""As on GitHub, where a notebook's widgets are missing."""

import re

import nbformat
import pytest
from paths import NOTEBOOKS, ROOT, SOLUTIONS

from playa_lib.classroom.outline import shown_cells
from playa_lib.questions import load_lesson

EVERY = [*NOTEBOOKS, *SOLUTIONS, *(path.with_stem("exercises") for path in SOLUTIONS)]
MOST_BYTES = 70_000  # each ships in the wheel and the static site


@pytest.mark.parametrize("path", EVERY, ids=lambda path: path.relative_to(ROOT).as_posix())
def test_a_notebook_begins_with_its_purpose_how_to_run_it_and_a_picture(path):
    notebook = nbformat.read(path, as_version=4)
    top = [cell for cell in notebook.cells[:3] if cell.cell_type == "markdown"]
    about = next(cell.source for cell in top if cell not in shown_cells(notebook))

    [(description, name)] = re.findall(r"!\[(.*?)\]\((.*?)\)", about)
    assert len(description.split()) >= 8
    assert (path.parent / name).stat().st_size < MOST_BYTES
    for link in re.findall(r"\]\(([^#)]+)", about):
        assert (path.parent / link).is_file()

    purpose = next(each for each in about.split("\n\n") if not each.startswith("#"))
    assert len(purpose.split()) >= 10
    assert "Run All Cells" not in purpose
    if path.stem == "lesson":
        lesson = load_lesson(path.parent.name)
        assert "ages {}–{}, of {} minutes".format(*lesson.ages, lesson.minutes) in purpose
        assert "(guide.md)" in purpose

    assert any("Run > Run All Cells" in cell.source for cell in top)
    assert "`python start.py lab`" in about
