"""The `playa` command: its plain messages, and copies that never overwrite work."""

import socket

import pytest

from playa_lib.classroom import copies
from playa_lib.classroom.command import main
from playa_lib.classroom.serving import addresses

LESSON = "lessons/01_bins/lesson.ipynb"
GUIDE = "lessons/01_bins/guide.md"


@pytest.fixture
def course(tmp_path, monkeypatch):
    course = tmp_path / "course"
    for name in ("notebooks/start.ipynb", "notebooks/.ipynb_checkpoints/old.ipynb", LESSON, GUIDE):
        (course / name).parent.mkdir(parents=True, exist_ok=True)
        (course / name).write_text("as shipped")
    monkeypatch.setattr(copies, "course_folder", lambda: course)
    return course


@pytest.fixture
def mine(course, tmp_path):
    main(["copy", str(tmp_path / "Léa's work")])
    return tmp_path / "Léa's work"


def contents(folder):
    files = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


def test_a_copy_holds_the_course_and_no_checkpoints(mine):
    assert contents(mine) == dict.fromkeys(["notebooks/start.ipynb", LESSON, GUIDE], "as shipped")


def test_a_new_release_adds_what_is_missing_and_overwrites_nothing(course, mine, capsys):
    (mine / LESSON).write_text("my answers")
    (mine / GUIDE).unlink()
    (course / LESSON).write_text("new release")
    main(["copy", str(mine)])
    assert (contents(mine)[LESSON], contents(mine)[GUIDE]) == ("my answers", "as shipped")
    assert "--fresh" in capsys.readouterr().out


def test_a_fresh_copy_goes_beside_the_work_and_only_when_none_is_there(mine):
    (mine / LESSON).write_text("my answers")
    main(["copy", str(mine), "--fresh"])
    (mine / "lessons/01_bins/lesson-fresh.ipynb").write_text("more answers")
    main(["copy", str(mine), "--fresh"])
    main(["copy", str(mine), "--fresh"])
    assert contents(mine / "lessons/01_bins") == {
        "guide.md": "as shipped",
        "lesson.ipynb": "my answers",
        "lesson-fresh.ipynb": "more answers",
        "lesson-fresh-2.ipynb": "as shipped",
    }


def test_a_pupils_copy_has_no_answers(course, tmp_path):
    for name in ("solutions.ipynb", "checks.py"):
        (course / LESSON).with_name(name).touch()
    main(["copy", str(tmp_path / "pupil"), "--no-answers"])
    assert set(contents(tmp_path / "pupil")) == {"notebooks/start.ipynb", LESSON}


@pytest.mark.parametrize("command", [["copy"], ["lab", "--port", "0"]])
def test_a_folder_that_cannot_be_written_gets_a_plain_message(tmp_path, command):
    (tmp_path / "file").touch()
    with pytest.raises(SystemExit, match=r"Cannot write in .* Name a folder"):
        main([*command, str(tmp_path / "file/inside")])


@pytest.mark.parametrize("command", ["play", "lab"])
def test_a_busy_port_gets_a_plain_message(mine, command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(SystemExit, match=f"Port {port} is in use.*--port"):
            main([command, str(mine), "--port", str(port)])


def test_other_devices_are_let_in_only_by_classroom():
    with pytest.raises(SystemExit, match="goes with --classroom"):
        main(["play", "--host", "127.0.0.1"])


def test_a_folder_that_is_no_copy_is_refused(tmp_path):
    with pytest.raises(SystemExit, match="has no notebooks folder"):
        main(["play", str(tmp_path)])


@pytest.mark.parametrize("option", ["--port=70000", "--max-pupils=lots", "--idle-minutes=nan"])
def test_a_bad_number_is_told_its_range(option, capsys):
    with pytest.raises(SystemExit):
        main(["play", option])
    assert "number from" in capsys.readouterr().err


def test_an_unknown_language_is_told_the_known_ones(capsys):
    with pytest.raises(SystemExit):
        main(["print", "--language", "french"])
    assert "fr for Français" in capsys.readouterr().err


def test_the_rooms_address_comes_first_and_a_computer_with_no_network_still_has_one(monkeypatch):
    monkeypatch.setattr(addresses, "public_ips", lambda: ["172.17.0.1", "169.254.3.4", "10.0.0.7"])
    assert addresses.addresses("0.0.0.0", 80) == ["http://10.0.0.7:80/", "http://172.17.0.1:80/"]
    monkeypatch.setattr(addresses, "public_ips", list)
    assert addresses.addresses("0.0.0.0", 80) == ["http://127.0.0.1:80/"]
