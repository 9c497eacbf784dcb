"""Imports point one way, and the rules load no widget library."""

import ast
import re
import subprocess
import sys
from importlib.util import resolve_name
from pathlib import Path

import playa_lib

PACKAGE = Path(playa_lib.__file__).parent
# A part may import only from the rows below its own.
LAYERS = [
    {"classroom"},
    {"activities", "exercises"},
    {"games"},
    {"widgets"},
    {"scenes"},
    {"room"},
    {"playa", "reef", "search", "questions"},
    {"recycling"},
    {"saves"},
    {"chance", "tables", "art", "words"},
    {"errors", "course"},
]
DEPTH = {part: depth for depth, layer in enumerate(LAYERS) for part in layer}
PARTS = {path.relative_to(PACKAGE).parts[0].removesuffix(".py") for path in PACKAGE.rglob("*.py")}


def parts_imported(source, package):
    """Drawing a bare game is the one way up, and only from inside `_repr_svg_`."""
    names, nodes = [], [ast.parse(source)]
    for node in nodes:
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            names += [f"{module}.{alias.name}" for alias in node.names]
        elif getattr(node, "name", None) != "_repr_svg_":
            nodes.extend(ast.iter_child_nodes(node))
    return {name.split(".")[1] for name in names if name.startswith("playa_lib.")}


def test_every_way_of_importing_is_seen():
    source = "import playa_lib.art\nfrom playa_lib import reef\ndef f():\n from ..widgets import x"
    assert parts_imported(source, "playa_lib.scenes") == {"art", "reef", "widgets"}


def test_every_part_has_a_layer():
    assert PARTS - {"__init__"} - set(DEPTH) == set()


def test_imports_point_one_way():
    wrong = []
    for path in set(PACKAGE.rglob("*.py")) - {PACKAGE / "__init__.py"}:
        name = path.relative_to(PACKAGE)
        part, package = name.parts[0].removesuffix(".py"), ".".join(["playa_lib", *name.parts[:-1]])
        for other in parts_imported(path.read_text(encoding="utf-8"), package) - {part}:
            # A name from the top of the package, such as PlayaPlaya, could be from any layer.
            if DEPTH.get(other, 0) <= DEPTH[part]:
                wrong.append(f"{name} imports {other}")
    assert wrong == []


def test_the_rules_load_no_widget_library():
    code = (
        "from playa_lib import playa, reef, recycling, search, load_game, IllegalMove\n"
        "import sys; print(*sys.modules)"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "playa_lib.playa" in loaded
    assert not loaded & {"anywidget", "ipycanvas", "ipywidgets", "IPython", "numpy", "traitlets"}


def test_importing_us_lends_no_module_to_anyone():
    code = """
from playa_lib import *
import ipycanvas, numpy, PIL.Image
print(ipycanvas.canvas.np is numpy, ipycanvas.utils.PILImage is PIL.Image)
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "True True\n"
    touching = [
        path.relative_to(PACKAGE).as_posix()
        for path in PACKAGE.rglob("*.py")
        if re.search(r"\bsys\b.*\b(modules|meta_path)\b", path.read_text(encoding="utf-8"))
    ]
    assert touching == ["classroom/serving/light_start.py"]
