"""The settings that a link may carry. They are checked values: never code, and never a path."""

import base64
import binascii
import re
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import parse_qsl, urlencode

from playa_lib.errors import Refusal, one_of
from playa_lib.playa.game import LOSING_WAVE
from playa_lib.recycling import BUILT_IN, RuleSet, load_rules, packing
from playa_lib.recycling.loading import read_rules
from playa_lib.search.design import TASKS
from playa_lib.words import LANGUAGES

MODES = (
    *("basic", "practice", "advanced", "calm", "busy", "together", "robot"),
    *("class", "check", "short"),
)
MOST_CHARACTERS = 8000
_MOST_TABLE_BYTES = 200_000
# Some web hosts take the ".html" off the static site's addresses.
_COURSE_PAGE = re.compile(
    r"(?P<course>https?://.*/)(?:notebooks|lessons/[^/]+)/[^/.]+(?P<ending>\.ipynb|\.html|)"
)
_JUPYTERLAB = re.compile(r"(?P<server>https?://.*/)(?P<mode>lab|doc)(?:/.*)?")


@dataclass
class Visit:
    """Where a widget is being shown, and the settings that came with the link."""

    address: str = ""
    # The same notebook in JupyterLab, if this page hides its code and there is one.
    in_lab: str = ""
    # The page shows one step at a time, and has the one menu.
    is_stepped: bool = False
    # The page's own, where it has one: everywhere but in JupyterLab.
    language: str = ""
    # Whose answers the teacher keeps back: "exit" for that part's, or "all".
    withheld: str = ""
    # Her latest order to finish that has been obeyed.
    finished: str = ""
    settings: Mapping[str, Any] = field(default_factory=dict)


def read_link(query: str) -> dict[str, Any]:
    """The settings in a link's query. Names that are not ours, such as `token`, are passed over."""
    if len(query) > MOST_CHARACTERS:
        raise Refusal("A link can hold at most {n:,} characters.", n=MOST_CHARACTERS)
    return settings_in(query)


def settings_in(query: str) -> dict[str, Any]:
    pairs = [(name.lower(), text.strip()) for name, text in parse_qsl(query.lstrip("?"))]
    settings = {name: _READERS[name](name, text) for name, text in pairs if name in _READERS}
    if "table" in settings:
        settings["rules"] = settings.pop("table")
    return settings


def write_link(settings: Mapping[str, object]) -> str:
    """The query that `read_link` reads back, without its question mark."""
    query = query_for(settings)
    read_link(query)
    return query


def query_for(settings: Mapping[str, object]) -> str:
    written = {**settings, "aloud": "on" if settings.get("aloud") else None}
    rules = written.get("rules")
    if isinstance(rules, RuleSet):
        written["rules"] = rules.id
        if not rules.id:
            table = packing.pack(rules, str(written.get("language") or "en"))
            packed = base64.urlsafe_b64encode(zlib.compress(table, 9))
            written["table"] = packed.decode().rstrip("=")
    written |= {n: ",".join(map(str, v)) for n, v in written.items() if isinstance(v, tuple)}
    pairs = [(name, written[name]) for name in _READERS if written.get(name) not in (None, "")]
    return urlencode(pairs, safe=",")


def link_to(address: str, page: str, settings: Mapping[str, object]) -> str:
    """From the page at `address` to another, such as "notebooks/start", shown in the same way."""
    query = write_link(settings)
    if here := _COURSE_PAGE.fullmatch(address):
        link = f"{here['course']}{page}{here['ending']}"
    elif "/lite/lab/" in address:
        notebook = f"{address.partition('/lite/lab/')[0]}/lite/lab/index.html?path={page}.ipynb"
        return f"{notebook}&{query}" if query else notebook
    elif lab := _JUPYTERLAB.fullmatch(address):
        link = f"{lab['server']}{lab['mode']}/tree/{page}.ipynb"
    else:
        link = f"../{page}.ipynb"
    return f"{link}?{query}" if query else link


def hides_code(address: str) -> bool:
    """Whether this is a page of the course under Voila or on the static site."""
    here = _COURSE_PAGE.fullmatch(address)
    return here is not None and (here["ending"] != ".ipynb" or "/voila/render/" in address)


def _number(name: str | Refusal, text: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,18}", text):
        raise Refusal(
            "{name} must be a whole number, not {value}.", name=name, value=repr(text[:40])
        )
    return int(text)


def _among(*choices: str) -> Callable[[str | Refusal, str], str]:
    spelt = {each.lower(): each for each in choices}
    return lambda name, text: one_of(name, spelt.get(text.lower(), text[:40].lower()), choices)


def _several(read: Callable[[Refusal, str], Any]) -> Callable[[str, str], tuple[Any, ...]]:
    return lambda name, text: tuple(
        read(Refusal("Each of {name}", name=name), part.strip())
        for part in text.strip(",").split(",")
    )


def _table(name: str, text: str) -> RuleSet:
    unpacker = zlib.decompressobj()
    try:
        table = unpacker.decompress(base64.urlsafe_b64decode(text + "=="), _MOST_TABLE_BYTES)
    except (zlib.error, binascii.Error, ValueError):
        table = b""
    if not unpacker.eof:
        raise Refusal("The table of bins in the link is cut short, damaged or too large.")
    return packing.unpack(table) if table.startswith(b"[") else read_rules(table)[0]


_READERS: dict[str, Callable[[str, str], Any]] = {
    "players": _number,
    "seed": _number,
    "language": _among(*LANGUAGES),
    "mode": _among(*MODES),
    "lose_at": _among(*LOSING_WAVE),
    "aloud": lambda name, text: _among("on", "off")(name, text) == "on",
    "answers": _among("shown", "withheld"),
    "rules": lambda name, text: load_rules(_among(*BUILT_IN)(name, re.sub("[-_]", " ", text))),
    "table": _table,
    "set_sizes": _several(_number),
    "trials": _number,
    "tasks": _several(_among(*TASKS)),
}
SETTINGS = tuple(_READERS)
