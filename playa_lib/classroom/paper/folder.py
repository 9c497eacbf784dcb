"""`playa print`: the PDFs written into a folder, where nothing is ever overwritten."""

import itertools
from collections.abc import Iterator
from pathlib import Path

from tqdm import tqdm

from playa_lib.classroom.advice import mention_her_copy
from playa_lib.classroom.lessons import refuse_broken
from playa_lib.classroom.paper import pdfs
from playa_lib.classroom.writing import add_file, writing_in
from playa_lib.recycling import load_rules


def print_course(
    *, folder: Path, rules: str, paper: str | None, no_answers: bool, language: str = "en"
) -> None:
    """The files have the same names in every language, so each translation gets its own folder."""
    bins = load_rules(rules)
    refuse_broken()
    files = pdfs(rules=bins, paper=paper, answers=not no_answers, language=language)
    folder = folder.expanduser().resolve() / ("" if language == "en" else language)
    beside = 0
    with writing_in(folder), tqdm(files, "Making PDFs", unit="PDF") as names:
        for name in names:
            place, _ = add_file(files[name], _names_for(folder / name))
            beside += place != folder / name
    print(f"{len(files)} PDFs are in {folder}. Bins: {bins.name}.")
    mention_her_copy("print --course")
    if beside:
        print(
            f"Files already there that differ, kept as they are: {beside}. "
            "The new one beside each has a number after its name."
        )
    if bins.is_out_of_date():
        print(f"These bins may have changed since {bins.valid_until}. Check your town's own list.")


def _names_for(path: Path) -> Iterator[Path]:
    yield path
    for number in itertools.count(2):
        yield path.with_stem(f"{path.stem} ({number})")
