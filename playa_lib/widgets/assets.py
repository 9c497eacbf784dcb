"""The widgets' scripts and style sheets, as a page takes them."""

import re
from functools import cache
from pathlib import Path

_STATIC = Path(__file__).with_name("static")


def whole_script() -> str:
    """A page takes a single module, so ours are joined: none may reuse another's names."""
    return _bare(_joined("*.js", "script.js"))


def plain_script(name: str) -> str:
    """One of the toolkit's files that imports nothing, for a page to use before any widget."""
    return _bare((_STATIC / name).read_text(encoding="utf-8"))


def _bare(script: str) -> str:
    return re.sub(r"(?m)^import .*\n|^export (?!default)|^ *//.*\n|^ +", "", script)


@cache
def style_sheet() -> str:
    return re.sub(r"(?m)^ +", "", _joined("*.css", "style.css"))


def _joined(in_toolkit: str, beside_widgets: str) -> str:
    """The toolkit's files in order, then those beside a game or an activity."""
    paths = [*sorted(_STATIC.glob(in_toolkit)), *sorted(_STATIC.parents[1].rglob(beside_widgets))]
    return "".join(path.read_text(encoding="utf-8") for path in paths)
