"""A notebook as a page with its code hidden.

Voila and the static site both lay the result out with the template steps.html.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from html import escape
from pathlib import Path
from typing import Any

from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from nbconvert.preprocessors.base import Preprocessor

from playa_lib import art
from playa_lib.classroom.outline import Step, shown_cells, steps_of
from playa_lib.classroom.page_words import attribute, element, say, text
from playa_lib.scenes.sheets import what_next_class_clears
from playa_lib.widgets.assets import plain_script
from playa_lib.words import LANGUAGES, Words
from playa_lib.words.lessons import Reword, reworded, wording

_LAYOUT = (
    "a|b|big|blockquote|br|center|code|details|div|em|font|h[1-6]|hr|i|img|kbd|li|mark|ol|p|pre|"
    "s|small|span|strong|sub|summary|sup|t[dhr]|table|tbody|thead|u|ul|audio|video|source|figure|"
    "figcaption|caption|tfoot|col|colgroup|d[dlt]|abbr|cite|del|ins|q|tt|strike|section|aside|"
    "svg|g|path|rect|circle|ellipse|line|polyline|polygon|text"
)
_NOT_LAYOUT = re.compile(rf"(?i)</?(?!(?:{_LAYOUT})\b)[a-z]|<[^>]*(\son\w+\s*=|javascript:)")


def page_of(
    notebook: Any, name: str, folder: Path | None = None, *, finish: Callable[[str], str] = str
) -> dict[str, Any]:
    """All that steps.html needs. `folder` has the translations; `finish` mends each bit of HTML."""
    cells = shown_cells(notebook)

    rewords = {language: wording(folder, language) if folder else str for language in LANGUAGES}

    def steps_in(reword: Reword) -> list[Step]:
        return steps_of(cells, lambda prose, cell: finish(to_html(reworded(prose, reword), cell)))

    versions = {language: steps_in(reword) for language, reword in rewords.items()}
    steps = versions["en"]
    top = next((cell.source for cell in cells if cell.cell_type == "markdown"), "")
    is_titled = top.startswith("# ") and any(step.heading for step in steps)

    def title_in(language: str) -> str:
        heading = is_titled and next(step.title for step in versions[language] if step.heading)
        # A lesson's title is among its own words, and a game's among the library's.
        given = notebook.metadata.get("title", "")
        return Words(language)(rewords[language](given)) if given else heading or name

    each_step = [{code: each[n] for code, each in versions.items()} for n in range(len(steps))]
    return {
        "title": title_in("en"),
        "title_tag": element("title", lambda language: escape(title_in(language))),
        "steps": [
            _said(step, "h1" if is_titled and n == 0 else "h2") for n, step in enumerate(each_step)
        ],
        "labels": [_labels(n, step) for n, step in enumerate(each_step, 1)],
        "is_stepped": len(steps) > 1 and notebook.metadata.get("view") != "all",
        "address_of": lambda picture: art.as_address(art.svg(picture)),
        "say": say,
        **_controls(),
    }


def _said(step: Mapping[str, Step], tag: str) -> Step:
    """One step, given in each language, with its heading and prose as whole elements."""

    def prose(n: int) -> str:
        return element("div", lambda language: str(step[language].parts[n]), 'class="prose"')

    english = step["en"]
    heading = element(tag, lambda language: step[language].heading, 'tabindex="-1"')
    parts = [prose(n) if isinstance(part, str) else part for n, part in enumerate(english.parts)]
    return replace(english, heading=english.heading and heading, parts=parts)


def _labels(n: int, step: Mapping[str, Step]) -> dict[str, str]:
    def spoken(language: str) -> str:
        say = Words(language)
        return f"{say('Step {n}', n=n)}: {step[language].title}"

    return {
        "tip": attribute("title", lambda language: step[language].title),
        "spoken": attribute("aria-label", spoken),
    }


class ForVoila(Preprocessor):
    """Named in our template's conf.json, so it runs in any Voila that uses the template."""

    def preprocess(self, nb: Any, resources: Any) -> tuple[Any, Any]:
        name = resources["metadata"]["name"].replace("_", " ").title()
        resources["page_in"] = lambda folder: page_of(nb, name, Path(folder))
        nb.cells = shown_cells(nb)
        return nb, resources


class _AsInJupyterLab(IPythonRenderer):
    """HTML for layout works, and any other is text. This is no defence: a notebook is code."""

    def inline_html(self, html: str) -> str:
        return escape(html) if _NOT_LAYOUT.search(html) else html

    def block_html(self, html: str) -> str:
        return f"<p>{escape(html)}</p>" if _NOT_LAYOUT.search(html) else html


def to_html(markdown: str, cell: Any) -> str:
    renderer = _AsInJupyterLab(escape=False, attachments=cell.get("attachments", {}))
    return str(MarkdownWithMath(renderer=renderer).render(markdown))


@cache
def _controls() -> dict[str, Any]:
    return {
        "languages": LANGUAGES,
        "clears": text("p", what_next_class_clears),
        # The lesson's words are read before any widget's script has arrived.
        "voice": plain_script("voice.js"),
    }
