"""Naming a widget's place in the browser's storage, so that its successor finds its work."""

import os
import re
from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from IPython.core.getipython import get_ipython

from playa_lib import chance

_made: Counter[tuple[str, str]] = Counter()
_claimed: set[str] = set()


class Slot(NamedTuple):
    """The browser adds whose work it is, and in which notebook (see memory.js)."""

    name: str
    # Format 1 knew no cells in the static site's JupyterLab, and used this name there.
    by_order: str
    is_first_in_kernel: bool


class Named(NamedTuple):
    """Stands for a widget among another's settings. Released keys are made from these words."""

    title: str

    def __repr__(self) -> str:
        return f"{self.title}. To get it back, run this cell again (Run > Run All Cells)."


def claim(kind: str, settings: Mapping[str, object]) -> Slot:
    """JupyterLab names the cell that is running.

    Voila does not, but it always runs a notebook once from the top, so the order of making will do.
    """
    kernel = getattr(get_ipython(), "kernel", None)
    request: dict[str, Any] = kernel.get_parent() if kernel else {}
    asked_for = re.sub(r" at 0x\w+", "", repr(sorted(settings.items())))
    name = by_order = _numbered(f"page:{kind}:{chance.branch(0, asked_for):x}")
    if cell := request.get("metadata", {}).get("cellId"):
        where = chance.branch(0, asked_for, os.environ.get("JPY_SESSION_NAME", ""), cell)
        name = _numbered(f"cell:{kind}:{where:x}", run=request["header"]["msg_id"])
    slot = Slot(name, by_order, name not in _claimed)
    _claimed.add(name)
    return slot


def forget() -> None:
    """As in a new kernel, for a page that takes over this one."""
    _made.clear()
    _claimed.clear()


def _numbered(name: str, run: str = "") -> str:
    _made[name, run] += 1
    return f"{name}:{_made[name, run]}"


def binder() -> str:
    """Each launch has a new address, so there the repository tells whose work it is."""
    return os.environ.get("BINDER_REPO_URL") or os.environ.get("BINDER_LAUNCH_HOST", "")
