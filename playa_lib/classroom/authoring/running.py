"""Running a notebook as a pupil's page does, to see which cells fail."""

import os
import re
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from jupyter_client.manager import KernelManager

from playa_lib.classroom.jupyter import ThisPython

SECONDS_A_CELL = 60
_PLAIN = ("ValueError", "Refusal")  # Their messages are written for her.
_MEANINGS = {
    "NameError": "A name is misspelt, or is not yet imported",
    "ImportError": "There is no such thing to import",
    "SyntaxError": "Look for a missing or curly quote, bracket or comma",
    "IndentationError": "The spaces at the start of the line are wrong",
}


@contextmanager
def kernel() -> Iterator[KernelManager]:
    manager = KernelManager(kernel_spec_manager=ThisPython())
    # A widget that is displayed draws its still picture, so its first screen is tried too.
    env = {name: value for name, value in os.environ.items() if name != "PLAYA_NO_STILLS"}
    options = ["--HistoryManager.enabled=False"]
    manager.start_kernel(env=env, extra_arguments=options, stderr=subprocess.DEVNULL)
    try:
        yield manager
    finally:
        manager.shutdown_kernel(now=True)


def failures(manager: KernelManager, cells: list[Any], folder: Path) -> Iterator[str]:
    """Each begins with its cell and line."""
    client, has_failed = manager.blocking_client(), False
    client.start_channels(hb=False)
    fresh = {"place": 1, "source": f"%reset -f\n__import__('os').chdir({str(folder)!r})"}
    try:
        client.wait_for_ready()
        for cell in (fresh, *(each for each in cells if each["cell_type"] == "code")):
            said: list[Any] = []
            client.execute_interactive(
                cell["source"],
                allow_stdin=False,
                stop_on_error=False,
                timeout=SECONDS_A_CELL,
                output_hook=said.append,
            )
            for error in (each["content"] for each in said if each["msg_type"] == "error"):
                kind = error["ename"]
                trace = re.sub(r"\x1b\[[\d;]*m", "", "".join(error["traceback"]))
                line = next(iter(re.findall(r"In\s*\[\d+\], line (\d+)", trace)), 1)
                why = " ".join(re.sub(r" \(\S+\.py, line \d+\)$", "", error["evalue"]).split())
                why = why if kind in _PLAIN else f"{_MEANINGS.get(kind, kind)}: {why}"
                # A cell that failed leaves its names unmade.
                if not (has_failed and kind == "NameError"):
                    yield f"cell {cell['place']}, line {line}: {why}"
                has_failed = True
    except TimeoutError:
        yield f"cell {cell['place']}, line 1: It had not finished after {SECONDS_A_CELL} seconds."
        manager.restart_kernel(now=True)
    finally:
        client.stop_channels()
