"""The Python that runs in the browser: Pyodide, the widget libraries and this library."""

import hashlib
import io
import json
import re
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from playa_lib.classroom.site.lite import BUILDER, PICTURES, added_files, course_files
from playa_lib.classroom.site.parts import PYODIDE, Files, unzip
from playa_lib.course import course_folder

_PACKAGE = Path(__file__).parents[2]
_HOME = f"python/pyodide-{PYODIDE}"
_CORE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
_NOT_PYTHON = (*BUILDER, "jupyterlite-pyodide-kernel", "jupyterlab-widgets")
_UNUSED = re.compile(r"\.data/|/(tests|labextension|nbextension|__pycache__)/|\.map$")
# The kernel installs these one by one, slowly, unless it is told that they are loaded.
_EXPECTED = ("micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython")
_COMPLETER = ("jedi", "parso")
_IPYCANVAS_PATCHES = (
    ("ipycanvas/canvas.py", b"import numpy as np", b"from . import numpy_stand_in as np"),
    ("ipycanvas/utils.py", b"import numpy as np", b"from . import numpy_stand_in as np"),
    ("ipycanvas/utils.py", b"from PIL import Image as PILImage", b""),
)


@dataclass(frozen=True)
class Kernel:
    """Paths start at JupyterLite's folder."""

    pyodide: str
    lock: str
    packages: list[str]
    sizes: dict[str, int]


def runtime(
    pyodide: Files, wheels: Mapping[str, Files], *, answers: bool
) -> tuple[Files, dict[str, Kernel]]:
    """The files, and a kernel for each of JupyterLite's applications that we use."""
    packages = {name: wheel for name, wheel in wheels.items() if name not in _NOT_PYTHON}
    for path, data in wheels["jupyterlite-pyodide-kernel"].items():
        if found := re.search(r"/pypi/(ipykernel|piplite|pyodide_kernel)-.*\.whl", path):
            packages[found[1].replace("_", "-")] = unzip(data)
    packages["ipycanvas"] = _without_compiled_code(packages["ipycanvas"])
    packages["playa-lib"] = _our_files(answers)
    # Where nobody types code, the code completer is not worth its download.
    hidden = {name: packages[name] for name in packages if name not in _COMPLETER}
    info = json.loads(pyodide["pyodide-lock.json"])["info"]
    files: Files = {}
    kernels = {}
    for app, chosen in (("repl", hidden), ("lab", packages)):
        needed = {f"{_HOME}/{name}": pyodide[name] for name in _CORE}
        entries = {}
        for name in sorted({*chosen, *_EXPECTED}):
            data = _wheel(name, chosen.get(name, {}))
            # A changed file gets a new name, so that no browser can go on with the old one.
            digest = hashlib.sha256(data).hexdigest()
            file = f"{name.replace('-', '_')}-0+{digest[:12]}-py3-none-any.whl"
            needed[f"python/{file}"] = data
            entries[name] = {
                "name": name,
                "version": "0",
                "file_name": file,
                "sha256": digest,
                "install_dir": "site",
                "package_type": "package",
                "imports": [],
                "depends": [],
            }
        lock = json.dumps({"info": info, "packages": entries}).encode()
        lock_name = f"python/lock-{hashlib.sha256(lock).hexdigest()[:12]}.json"
        sizes = {name: len(data) for name, data in needed.items()}
        kernels[app] = Kernel(f"{_HOME}/pyodide.mjs", lock_name, list(entries), sizes)
        files |= {**needed, lock_name: lock}
    return files, kernels


def _without_compiled_code(ipycanvas: Files) -> Files:
    """It imports NumPy and Pillow for arrays of points and pixels, which we never give it.

    Only ipycanvas sees the stand-in: openpyxl and IPython would take it for the real thing.
    """
    files = dict(ipycanvas)
    for name, old, new in _IPYCANVAS_PATCHES:
        if files.get(name, b"").count(old) != 1:
            raise ValueError(
                f"The site cannot be built with this ipycanvas: {name} should say "
                f"{old.decode()!r} once. Mend the patch in {__name__}, or the version in pins.txt."
            )
        files[name] = files[name].replace(old, new)
    stand_in = Path(__file__).with_name("numpy_stand_in.py")
    return files | {f"ipycanvas/{stand_in.name}": stand_in.read_bytes()}


def _our_files(answers: bool) -> Files:
    files = {}
    for path in sorted(_PACKAGE.rglob("*")):
        name = path.relative_to(_PACKAGE).as_posix()
        if path.is_file() and not re.match(r"(course_files|classroom/(config|share|site))/", name):
            files[f"playa_lib/{name}"] = path.read_bytes()
    lessons = course_files("*.py", "*.toml", "*.ipynb", *["*/guide.md"] * answers)
    lessons |= added_files(*PICTURES)
    for place in ("lessons/*", "notebooks"):
        for path in course_folder().glob(f"{place}/translations/*.po"):
            if answers or not path.name.startswith("guide."):
                lessons[path.relative_to(course_folder()).as_posix()] = path.read_bytes()
    return files | {f"playa_lib/course_files/{name}": data for name, data in lessons.items()}


def _wheel(name: str, files: Files) -> bytes:
    """The same files always give the same bytes."""
    if not any(".dist-info/" in path for path in files):
        about = f"Metadata-Version: 2.1\nName: {name}\nVersion: 0\n"
        files = {**files, f"{name.replace('-', '_')}-0.dist-info/METADATA": about.encode()}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path, data in sorted(files.items()):
            if not _UNUSED.search(f"/{path}"):
                archive.writestr(zipfile.ZipInfo(path), data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()
