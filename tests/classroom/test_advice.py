"""Advice names the command that this user has."""

import ast
import re
from pathlib import Path

import pytest

import playa_lib
from playa_lib.classroom import paper
from playa_lib.classroom.command import main
from playa_lib.classroom.site import pages
from playa_lib.classroom.site.python import Kernel
from playa_lib.classroom.teacher.widget import TeacherPage
from playa_lib.recycling import load_rules

PACKAGE = Path(playa_lib.__file__).parent


@pytest.fixture(params=["playa play --classroom", "py start.py --classroom"])
def for_a_class(request, monkeypatch):
    monkeypatch.delenv("PLAYA_STARTED_WITH", raising=False)
    if "start.py" in request.param:
        monkeypatch.setenv("PLAYA_STARTED_WITH", "py")
    return request.param


def test_the_teachers_page(for_a_class):
    page = TeacherPage()
    page._visit.address = "http://127.0.0.1:8866/voila/render/notebooks/teacher.ipynb"
    assert f"“{for_a_class.split(' --')[0]}" in page._class_link()[1][0]


def test_the_static_sites_failure_page(for_a_class):
    kernels = dict.fromkeys(["repl", "lab"], Kernel("", "", [], {}))
    files = pages.pages({}, kernels, [], load_rules("boxed"), answers=False, binder=None)
    page = files["notebooks/playa_playa.html"].decode()
    assert f"“{for_a_class}”" in page


def test_the_usage_line_and_a_missing_printer(for_a_class, capsys, monkeypatch):
    with pytest.raises(SystemExit):
        main(["play", "--help"])
    assert capsys.readouterr().out.startswith(f"usage: {for_a_class.split(' --')[0]}")
    monkeypatch.setattr(paper, "can_print", lambda: False)
    with pytest.raises(SystemExit) as stop:
        main(["print"])
    assert ("pip install" in str(stop.value)) == ("start.py" not in for_a_class)


def test_no_message_or_page_spells_a_command_out():
    texts = [path.read_text("utf-8") for path in PACKAGE.rglob("*.html")]
    for path in PACKAGE.rglob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        texts += [
            str(n.value) for n in nodes if isinstance(n, ast.Constant) and n not in docstrings
        ]
    assert re.findall(r"\bplaya (?:play|lab|print|site|copy)\b.*", "\n".join(texts)) == []
