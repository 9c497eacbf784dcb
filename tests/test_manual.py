"""The manual's examples run, its commands parse, and what it names exists."""

import argparse
import doctest
import importlib.util
import os
import pkgutil
import re
import shlex
import subprocess
from pathlib import PurePosixPath
from urllib.parse import unquote

import ipywidgets
import pytest
from paths import ROOT

import playa_lib
from playa_lib.classroom import command
from playa_lib.questions import load_lesson
from playa_lib.widgets.panel import Panel

MANUAL = sorted(ROOT.glob("docs/**/*.md"))
PAGES = [ROOT / "README.md", *MANUAL, *sorted(ROOT.glob("lessons/**/*.md"))]
FOLDERS = (".ci", ".github", "binder", "docs", "lessons", "notebooks", "playa_lib", "tests")
FILES = [*ROOT.iterdir(), *(path for name in FOLDERS for path in (ROOT / name).rglob("*"))]
SOURCES = (".py", ".js", ".css", ".md", ".toml", ".po", ".json", ".txt", ".ipynb", ".typ", ".svg")
MADE_BY_THE_SITE = {"print/"}
# A block in any other language might be an example that is never run.
LANGUAGES = {"python", "pycon", "sh", "toml", "yaml", "text", "mermaid", "js", "css", "html"}
FENCE = re.compile(r"^ *```(.*)\n((?s:.*?))^ *```$", re.MULTILINE)

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda p: p.relative_to(ROOT).as_posix())


def text_of(page):
    return page.read_text(encoding="utf-8")


def code_in(page):
    """Each line of a fenced block, and each span between backticks."""
    blocks = (block.replace("\\\n", "") for _, block in FENCE.findall(text_of(page)))
    spans = re.findall(r"`([^`]+)`", FENCE.sub("", text_of(page)))
    return [line for block in blocks for line in block.splitlines()] + [
        " ".join(span.split()) for span in spans
    ]


def links_in(page):
    prose = re.sub(r"`[^`]+`", "", FENCE.sub("", text_of(page)))
    for path, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        yield (page.parent / path).resolve() if path else page, heading


def titles_in(page):
    return re.findall(r"(?m)^#+ (.*)", FENCE.sub("", text_of(page)))


@pytest.fixture
def panels():
    made = []

    def note(widget):
        if isinstance(widget, Panel):
            made.append(widget)

    ipywidgets.Widget.on_widget_constructed(note)
    yield made
    ipywidgets.Widget.on_widget_constructed(None)
    for widget in made:
        widget.close()


@every_page
def test_the_examples_run_and_give_the_results_shown(page, panels, monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    assert "```" not in FENCE.sub("", text_of(page))
    names = {"__name__": "example"}
    for language, block in FENCE.findall(text_of(page)):
        assert language in LANGUAGES
        if language == "python":
            exec(compile(block, page.name, "exec"), names)
            assert capsys.readouterr().out == "", "Show the result, in a pycon block."
        elif language == "pycon":
            session = doctest.DocTestParser().get_doctest(block, names, page.name, None, 0)
            report = []
            result = doctest.DocTestRunner(verbose=False).run(
                session, out=report.append, clear_globs=False
            )
            assert result.attempted
            assert not result.failed, "".join(report)
            names = session.globs
    for panel in panels:
        assert panel._page().status  # With no browser, nothing else would draw it.


def test_the_example_questions_make_a_lesson(tmp_path):
    blocks = FENCE.findall(text_of(ROOT / "docs/programmers/writing.md"))
    [example] = [block for language, block in blocks if language == "toml"]
    (tmp_path / "questions.toml").write_text(example, encoding="utf-8")
    assert len(load_lesson(tmp_path).questions) == example.count("[[question]]")


class Parsed(Exception):
    pass


@pytest.fixture
def parse(monkeypatch, tmp_path):
    """Takes a command through its real entry point, and stops before it does anything."""
    spec = importlib.util.spec_from_file_location("start", ROOT / "start.py")
    start = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(start)
    parse_args = argparse.ArgumentParser.parse_args

    def parse_and_stop(*arguments):
        parse_args(*arguments)
        raise Parsed

    def hand_over(_python, words):
        if words[2] == "pytest":
            raise Parsed
        command.main(words[3:])

    def parse(program, arguments):
        with pytest.raises(Parsed):
            (command.main if program == "playa" else start.main)(shlex.split(arguments))

    monkeypatch.setattr(argparse.ArgumentParser, "parse_args", parse_and_stop)
    monkeypatch.setattr(start, "set_up", lambda _extras: None)
    monkeypatch.setattr(start, "add_data_tools", lambda: None)
    monkeypatch.setattr(os, "execv", hand_over)
    monkeypatch.setattr(subprocess, "call", lambda words: hand_over(None, words))
    monkeypatch.setattr(os, "environ", os.environ.copy())
    monkeypatch.chdir(tmp_path)
    parse("playa", "copy")  # Should the stop ever be missed, this is harmless; a server is not.
    return parse


def test_every_command_shown_parses(parse):
    pattern = r"(?<![\w/\\.:-])(playa(?= )|python3? start\.py)([^#&|;>']*)"
    shown = {each for page in PAGES for line in code_in(page) for each in re.findall(pattern, line)}
    assert {"playa", "python start.py"} <= {program for program, _ in shown}
    for program, arguments in sorted(shown):
        parse(program, arguments)


def test_the_options_described_are_those_of_the_command(capsys):
    def help_on(*words):
        with pytest.raises(SystemExit):
            command.main([*words, "--help"])
        return capsys.readouterr().out

    names = re.search(r"\{(.*?)\}", help_on())[1].split(",")
    real = {option for name in names for option in re.findall(r"\[(--[\w-]+)", help_on(name))}
    described = {code.split()[0] for p in MANUAL for code in code_in(p) if re.match(r"--\w", code)}
    assert described == real


@every_page
def test_every_link_leads_somewhere(page):
    for target, heading in links_in(page):
        assert target.exists()
        if heading:
            titles = titles_in(target)
            assert heading in [re.sub(r"[^\w -]", "", t.lower()).replace(" ", "-") for t in titles]


def is_a_path(word):
    if re.search(r"[A-Z]{2}|^[/~]|://|^10_", word):  # a placeholder, or somewhere else
        return False
    return (
        word.startswith(tuple(f"{name}/" for name in FOLDERS))
        or PurePosixPath(word).suffix in SOURCES
        or (word.endswith("/") and word not in MADE_BY_THE_SITE)
    )


@every_page
def test_every_path_and_module_named_exists(page):
    code = re.sub(r"urlpath=(voila/render|lab/tree)/", " ", unquote("\n".join(code_in(page))))
    words = set(re.findall(r"[\w./*~:-]+", code))
    # A path may be given from any folder, such as `widgets/panel.py`.
    paths = sorted(filter(is_a_path, words))
    assert [path for path in paths if not any(file.match(path) for file in FILES)] == []
    for word in words:
        if re.fullmatch(r"playa_lib(\.\w+)+", word):
            pkgutil.resolve_name(word)


def test_every_page_named_in_the_sources_exists():
    sources = [f for f in FILES if f.suffix in SOURCES and "node_modules" not in f.parts]
    text = "\n".join(file.read_text("utf-8", "replace") for file in sources if file.is_file())
    pages = set(re.findall(r"\bdocs/[\w/-]+\.md", text))
    assert [page for page in pages if not (ROOT / page).exists()] == []
    # The printed guides name a heading, since paper has no links.
    headings = re.findall(r'"([\w ]+)" in the manual', text)
    assert headings
    assert set(headings) <= {title for page in MANUAL for title in titles_in(page)}


def test_every_public_name_is_in_the_manual():
    manual = text_of(ROOT / "docs/programmers/python.md")
    assert [name for name in playa_lib.__all__ if not re.search(rf"\b{name}\b", manual)] == []


@pytest.mark.parametrize("index", ["README.md", "docs/README.md"])
def test_every_page_of_the_manual_is_listed(index):
    listed = {target for target, _ in links_in(ROOT / index)}
    assert set(MANUAL) - listed - {ROOT / index} == set()
