"""When start.py installs. The installing itself is tried for real by .ci/run."""

import os
import runpy
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import hosts
import pytest

from playa_lib.classroom.command import main

START = Path(__file__).parents[2] / "start.py"


@pytest.fixture
def project(tmp_path, monkeypatch):
    """start.py in a folder of its own, with the programs that it would run written down."""

    class Project:
        folder, failing, sound = tmp_path, None, True
        pip_says = staticmethod(lambda command: "")

        def set_up(self, extras=""):
            self.ran = []
            script["set_up"](extras)
            return self.ran

    def call(command, stderr=None, **_):
        (tmp_path / ".venv").mkdir(exist_ok=True)
        project.ran.append(command[2])
        project.last = command
        complaint = project.pip_says(command) if command[2] == "pip" else ""
        if stderr:
            stderr.write(complaint.encode())
        return bool(complaint) or command[2] == project.failing

    project = Project()
    project.ran = []
    (tmp_path / "pyproject.toml").write_text("one")
    script = runpy.run_path(shutil.copy(START, tmp_path))
    project.main, project.names = script["main"], script["main"].__globals__
    monkeypatch.setitem(script["set_up"].__globals__, "works", lambda *_: project.sound)
    monkeypatch.setattr(subprocess, "call", call)
    return project


def test_it_installs_once_and_again_when_more_is_needed(project):
    assert project.set_up() == ["venv", "pip"]
    assert project.set_up() == []
    assert project.set_up(",test") == ["pip"]
    assert project.set_up() == project.set_up(",test") == []
    (project.folder / "pyproject.toml").write_text("two")
    assert project.set_up() == ["pip"]


@pytest.mark.parametrize(("failing", "advice"), [("venv", "python3-venv"), ("pip", "network")])
def test_a_failure_is_explained_and_the_next_run_starts_afresh(project, failing, advice):
    project.failing = failing
    with pytest.raises(SystemExit, match=advice):
        project.set_up()
    project.failing = None
    assert project.set_up() == ["venv", "pip"]


def test_an_environment_that_has_stopped_working_is_made_again(project):
    project.set_up()
    project.sound = False
    assert project.set_up() == ["venv", "pip"]


def test_an_old_python_is_told_what_is_needed(project, monkeypatch):
    monkeypatch.setattr(sys, "version_info", (3, 10, 12))
    with pytest.raises(SystemExit, match=r"Python 3\.11 or later is needed"):
        project.main([])


NO_WHEEL = "ERROR: No matching distribution found for {}"
RETRYING = "WARNING: Retrying (Retry(total=0)) after connection broken by 'NewConnectionError'\n"
NO_FILE = "ERROR: Could not install packages due to an OSError: [Errno 2] No such file or directory"


def test_the_games_install_from_wheels_alone_where_printing_has_none(project, capsys):
    project.pip_says = lambda command: NO_WHEEL.format("typst") * ("print" in command[-1])
    assert project.set_up() == ["venv", "pip", "pip"]
    assert "--only-binary :all:" in " ".join(project.last)
    assert "Printing needs typst" in capsys.readouterr().out
    assert project.set_up() == []


def test_only_lab_adds_pandas_and_it_opens_even_with_no_network(project, monkeypatch, capsys):
    opened = []
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(os, "execv", lambda _, words: sys.exit(opened.append(words[3])))
    monkeypatch.setitem(project.names, "works", lambda _, code: "pandas" not in code)
    project.pip_says = lambda command: RETRYING * ("data" in command[-1])
    for command in ("play", "lab", "play"):
        with pytest.raises(SystemExit):
            project.main([command])
    assert (opened, project.ran) == (["play", "lab", "play"], ["venv", "pip", "pip"])
    assert project.last[-1] == ".[data]"
    assert "Check the network" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("complaint", "cause"),
    [
        (RETRYING + NO_WHEEL.format("typst"), "network"),
        (NO_WHEEL.format("hatchling>=1.27"), "network"),
        (NO_WHEEL.format("pyzmq"), "another version of Python"),
        ("ERROR: ResolutionImpossible: for help visit", "another version of Python"),
        (f"{NO_FILE}\nHINT: does not have Windows Long Path support enabled", "too long"),
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        (NO_FILE, "See why above"),
    ],
)
def test_a_failed_install_gives_its_true_cause(project, complaint, cause):
    project.pip_says = lambda _: complaint
    with pytest.raises(SystemExit) as stop:
        project.set_up()
    shown, _, advice = str(stop.value).rpartition("\n\n")
    assert (shown, cause in advice, "network" in advice) == (complaint, True, cause == "network")
    assert project.ran == ["venv", "pip"]


def test_a_missing_file_deep_in_windows_is_put_down_to_the_path(project, monkeypatch):
    monkeypatch.setitem(project.names, "HERE", Path("OneDrive - Ministry of Education" * 4))
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        cause = project.names["cause_of"](NO_FILE, "")
    assert "too long for Windows" in cause


@pytest.mark.skipif(os.name == "nt", reason="Ctrl+C cannot be sent to one program there")
def test_ctrl_c_during_the_install_prints_no_traceback(tmp_path):
    (tmp_path / "pyproject.toml").touch()
    script = shutil.copy(START, tmp_path)
    # Tests that a shell runs in the background ignore Ctrl+C, and would hand that on.
    heeding = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    command = [sys.executable, script]
    with hosts.running(command, tmp_path / "log", start_new_session=True, **heeding) as start:
        hosts.wait_until((tmp_path / ".venv/pyvenv.cfg").exists)
        os.killpg(start.pid, signal.SIGINT)
        assert start.wait(hosts.PATIENCE) == 130
    assert (tmp_path / "log").read_text().splitlines()[1:] == [
        "",
        "Stopped. Run the same command to start again.",
    ]


@pytest.mark.skipif(os.name == "nt", reason="start.py does not replace itself there")
def test_advice_names_the_python_that_was_typed(project, monkeypatch):
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(sys, "orig_argv", ["python3", "start.py"])
    monkeypatch.setattr(shutil, "which", lambda name: name)
    monkeypatch.setattr(os, "execv", lambda _, arguments: main(arguments[3:]))
    with pytest.raises(SystemExit, match=r"made by `python3 start\.py lab`"):
        project.main(["play", str(project.folder)])
