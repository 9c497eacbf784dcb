"""`playa site`: the whole course as a folder for any web space, running on JupyterLite."""

from pathlib import Path

from tqdm import tqdm

from playa_lib.classroom import advice
from playa_lib.classroom import paper as printing
from playa_lib.classroom.lessons import refuse_broken
from playa_lib.classroom.site import folder as site_folder
from playa_lib.classroom.site import lite, offline, pages, parts, python
from playa_lib.classroom.site.previews import pdf_place
from playa_lib.errors import one_of
from playa_lib.recycling import load_rules
from playa_lib.words import LANGUAGES


def build_site(
    *, folder: Path, rules: str, paper: str | None, no_answers: bool, binder: str | None = None
) -> None:
    """All is made in memory first, so a failure leaves an earlier site as it was."""
    folder = folder.expanduser().resolve()
    bins, answers = load_rules(rules), not no_answers
    one_of("paper", paper or "a4", printing.PAPERS)
    site_folder.check(folder)
    refuse_broken()
    can_print = printing.can_print()
    pdfs = {
        pdf_place(language, name): (sheets, name)
        for language in (LANGUAGES if can_print else ())
        for sheets in [printing.pdfs(rules=bins, paper=paper, answers=answers, language=language)]
        for name in sheets
    }
    with tqdm(desc="Getting parts", total=len(parts.PINS) + 1, unit="part") as bar:
        wheels = {}
        for name in parts.PINS:
            wheels[name] = parts.wheel(name)
            bar.update()
        pyodide = parts.pyodide()
        bar.update()
    with tqdm(pdfs.items(), "Making PDFs", unit="PDF", disable=not pdfs) as each:
        files = {place: sheets[name] for place, (sheets, name) in each}
    print("Making the pages and writing the site.", flush=True)
    app, config = lite.application(wheels)
    runtime, kernels = python.runtime(pyodide, wheels, answers=answers)
    files |= {f"lite/{name}": data for name, data in (app | runtime).items()}
    files |= pages.pages(config, kernels, pdfs, bins, answers=answers, binder=binder)
    site_folder.write(folder, offline.as_an_edition(files))
    print(f"The site is in {folder}. Copy that folder to any web space.")
    advice.mention_her_copy("site --course")
    if added := lite.added_files():
        print(f"Every visitor can open these files of yours: {', '.join(added)}.")
    serve = f'-m http.server --bind 127.0.0.1 --directory "{folder}"'
    print(f"To try it here: {advice.python()} {serve}")
    if not can_print:
        print(f"It has no PDFs, which need one more package. {advice.to_get('typst')}")
    elif answers:
        print("Every visitor can open the guides and keys. --no-answers leaves them out.")
