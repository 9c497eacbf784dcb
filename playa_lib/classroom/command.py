"""The `playa` command. Each subcommand imports its work only when it is chosen."""

import re
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from playa_lib import course
from playa_lib.classroom import advice
from playa_lib.words import LANGUAGES

_DEFAULT = " (default: %(default)s)"
_YOURS = "your own folder of lessons; ours fill in what it lacks"


def main(arguments: Sequence[str] | None = None) -> None:
    settings = vars(_parser().parse_args(arguments))
    try:
        with course.using(settings.pop("course")) if "course" in settings else nullcontext():
            _run(settings.pop("command"), settings)
    except course.NotACourse as problem:
        sys.exit(f"{problem} Give a copy made by `{advice.command('lab')}`.")
    except ValueError as problem:
        sys.exit(str(problem))
    except KeyboardInterrupt:
        sys.exit(130)


def _run(command: str, settings: dict[str, Any]) -> None:
    match command:
        case "play":
            from playa_lib.classroom.serving.play import play

            play(**settings)
        case "lab":
            from playa_lib.classroom.serving.lab import lab

            lab(**settings)
        case "print":
            from playa_lib.classroom.paper.folder import print_course

            print_course(**settings)
        case "site":
            from playa_lib.classroom.site import build_site

            build_site(**settings)
        case "copy":
            from playa_lib.classroom.copies import copy_course

            copy_course(**settings)
        case "new":
            from playa_lib.classroom.authoring.new import new_lesson

            new_lesson(**settings)
        case "check":
            from playa_lib.classroom.authoring.check import check_course

            check_course(**settings)
        case _:
            raise NotImplementedError(command)


def _parser() -> ArgumentParser:
    parser = ArgumentParser(advice.command(), description="Two board games, with lessons.")
    commands = parser.add_subparsers(dest="command", required=True)

    about = "open the games and lessons, with no code in sight"
    play = commands.add_parser("play", help=about, description=about)
    play.add_argument("course", nargs="?", metavar="DIR", type=Path, help=_YOURS)
    _add_server_options(play, port=8866)
    play.add_argument(
        "--classroom", action="store_true", help="serve the other devices on this network too"
    )
    play.add_argument("--host", help="with --classroom, listen on this address alone")
    play.add_argument(
        "--max-pupils",
        type=_between(int, 1, 1000),
        default=40,
        help=f"pages open at once{_DEFAULT}",
    )
    play.add_argument(
        "--ready", type=_between(int, 0, 1000), help="kernels kept ready for new pages"
    )
    play.add_argument(
        "--idle-minutes",
        type=_between(float, 0.05, 1440),
        default=60,
        help=f"stop a page left alone{_DEFAULT}",
    )

    about = "open JupyterLab on your own copy of the notebooks and lessons"
    lab = commands.add_parser("lab", help=about, description=about)
    _add_copy_options(lab)
    _add_server_options(lab, port=8888)

    about = "write the guides, worksheets, exit slips, keys and paper games as PDFs"
    printing = commands.add_parser("print", help=about, description=about)
    _add_folder(printing, "playa-paper", f"where the PDFs go{_DEFAULT}")
    _add_paper_options(printing, rules="a built-in rule set, or your own table of bins")
    printing.add_argument(
        "--language",
        type=_language,
        default="en",
        help=f"{', '.join(LANGUAGES)}; all but en go in a folder of that name in DIR{_DEFAULT}",
    )

    about = "build the whole course as a folder for any web space, with no server"
    site = commands.add_parser("site", help=about, description=about)
    _add_folder(site, "playa-site", f"a new folder, or a site built before{_DEFAULT}")
    _add_paper_options(site, rules="the bins in the PDFs: built-in, or your own table")
    site.add_argument(
        "--binder",
        metavar="OWNER/REPOSITORY",
        type=_on_binder,
        help="your public copy on GitHub, for links to its notebooks on mybinder.org",
    )

    about = "add a small working lesson to your own folder, for you to change"
    new = commands.add_parser("new", help=about, description=about)
    new.add_argument("folder", metavar="DIR", type=Path, help="your copy, or a new folder")
    new.add_argument("title", metavar="TITLE", help="the lesson's title, between quotes")

    about = "run and print each lesson in your own folder, and name its mistakes"
    check = commands.add_parser("check", help=about, description=about)
    _add_folder(check, advice.COPY, f"your own folder of lessons{_DEFAULT}")

    about = "copy the notebooks and lessons into a folder, overwriting nothing"
    copy = commands.add_parser("copy", help=about, description=about)
    _add_copy_options(copy)
    return parser


def _add_folder(parser: ArgumentParser, default: str | None, about: str) -> None:
    parser.add_argument("folder", nargs="?", metavar="DIR", type=Path, default=default, help=about)


def _add_server_options(parser: ArgumentParser, *, port: int) -> None:
    parser.add_argument(
        "--port",
        type=_between(int, 0, 65535),
        default=port,
        help=f"0 takes any free port{_DEFAULT}",
    )
    parser.add_argument(
        "--no-browser", action="store_true", help="print the address, but open no browser"
    )


def _add_copy_options(parser: ArgumentParser) -> None:
    _add_folder(parser, advice.COPY, f"where the copy is kept{_DEFAULT}")
    parser.add_argument(
        "--fresh",
        action="store_true",
        help="put a fresh copy beside each file that has been changed",
    )
    parser.add_argument(
        "--no-answers", action="store_true", help="leave out the teacher's guides and the answers"
    )


def _add_paper_options(parser: ArgumentParser, *, rules: str) -> None:
    parser.add_argument("--course", metavar="DIR", type=Path, help=_YOURS)
    parser.add_argument("--rules", default="boxed", help=f"{rules}{_DEFAULT}")
    parser.add_argument(
        "--paper", type=str.lower, help="a4 or letter (default: letter for en-US, otherwise a4)"
    )
    parser.add_argument(
        "--no-answers", action="store_true", help="leave out the guides, keys and class grids"
    )


def _on_binder(text: str) -> str:
    if not re.fullmatch(r"[\w-]+/[\w.-]+", text, re.ASCII):
        raise ArgumentTypeError(f"give OWNER/REPOSITORY, as in its address on GitHub, not {text!r}")
    return f"https://mybinder.org/v2/gh/{text}/HEAD"


def _language(text: str) -> str:
    for code in LANGUAGES:
        if code.lower() == text.lower().replace("_", "-"):
            return code
    known = ", ".join(f"{code} for {name}" for code, name in LANGUAGES.items())
    raise ArgumentTypeError(f"there is no language {text!r}. Give {known}.")


def _between(kind: type[float], low: float, high: float) -> Callable[[str], float]:
    def read(text: str) -> float:
        try:
            if low <= (number := kind(text)) <= high:
                return number
        except ValueError:
            pass
        wanted = "a whole number" if kind is int else "a number"
        raise ArgumentTypeError(f"give {wanted} from {low} to {high}, not {text!r}")

    return read
