"""Which kept work a widget goes on with: on opening, after another tab, and on being asked."""

import copy
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import traitlets

from playa_lib import saves
from playa_lib.widgets.keeping import shelf
from playa_lib.widgets.keeping.shelf import MANNER, Shelf, Work
from playa_lib.widgets.links import query_for, read_link
from playa_lib.words import Words, phrase

Message = Mapping[str, Any]

_NOTICES = {
    "notice": phrase("This link has a bad setting, so the usual ones are used. {why}"),
    "refused": phrase(
        "The work kept on this device cannot be opened, so it has been put aside. {why}"
    ),
}


@dataclass(frozen=True, kw_only=True)
class Owner:
    """All that a keeper knows of its widget."""

    # The names of the settings that its cell gave, and of those by which a link sets a task.
    given: frozenset[str]
    task: frozenset[str]
    # Starts with nothing done, under a link's settings.
    begin: Callable[[Mapping[str, Any]], None]
    work: Callable[[], dict[str, Any]]
    resume: Callable[[Mapping[str, Any]], None]
    has_work: Callable[[], bool]
    is_under_way: Callable[[], bool]


class Keeper:
    """A message from memory.js has `saved`, `old` (in format 1), `cleared` and `unsaved`."""

    def __init__(self, owner: Owner) -> None:
        self._owner, self._shelf = owner, Shelf()
        self._asked: dict[str, Any] = {}  # by the page's own link
        self._query = self._brought_to = ""  # as in `Work`
        self._blank: object = None
        self._troubles: dict[str, Exception] = {}
        self._is_just_put_aside = self._was_refused = self.is_touched = False

    def note_blank(self, state: object) -> None:
        self._blank, self.is_touched = copy.deepcopy(state), False

    def is_blank(self, state: object) -> bool:
        return state == self._blank

    def take_notices(self, say: Words) -> dict[str, str]:
        troubles, self._troubles = self._troubles, {}
        self._was_refused = "refused" in troubles
        if self._was_refused and not say.is_english:
            troubles["refused"] = saves.in_brief(troubles["refused"])
        return {kind: say(_NOTICES[kind], why=why) for kind, why in troubles.items()}

    @property
    def is_worth_keeping(self) -> bool:
        # A refusal empties the browser's slot, so what could be read is stored again.
        return self.is_touched or (self._was_refused and self.has_earlier)

    @property
    def has_earlier(self) -> bool:
        return bool(self._shelf.earlier)

    @property
    def is_offering(self) -> bool:
        self._is_just_put_aside = self._is_just_put_aside and not self._owner.is_under_way()
        return self._is_just_put_aside and self.has_earlier

    def save(self) -> str:
        present = self._present()
        return "" if present.data["state"] is None else self._shelf.write(present)

    def put_aside(self) -> None:
        self._shelf.put(self._present())
        self._is_just_put_aside = True

    def bring_back(self) -> None:
        """The present work goes to the back, so that pressing on reaches every piece."""
        *others, wanted = self._shelf.earlier
        self._shelf.replace([self._present(), *others])
        self._is_just_put_aside = False
        self._take_over(wanted)

    def open(self, message: Message, *, go_on: bool) -> None:
        self._shelf.cleared = message.get("cleared", 0)
        self._shelf.is_news(message["saved"])
        works = self._read([*message.get("old", ()), (message["saved"], "")])
        if self.is_touched:  # by Python, which has the last word
            self._shelf.put(*works)
            return
        try:
            self._asked = read_link(message["query"])
            if self._asked:
                self._follow(self._asked)
        except ValueError as error:
            self._asked = {}
            self._follow({})
            self._troubles["notice"] = error
        self._choose(works, go_on=go_on)

    def catch_up(self, message: Message) -> bool:
        """Whether the work has changed: "Next class" was pressed, or another tab has gone on."""
        is_cleared = message["cleared"] > self._shelf.cleared
        if is_cleared:
            self._shelf = Shelf()
            self._shelf.cleared = message["cleared"]
            self._follow(self._asked)
        old = self._read(message["old"])
        if not self._shelf.is_news(message["saved"]):
            self._shelf.replace([*old, *self._shelf.earlier])
            return bool(is_cleared)
        own = [self._present().copy()] if message["unsaved"] else []
        if not (works := self._read([(message["saved"], "")])):
            return bool(is_cleared)
        self._choose([*old, *works], go_on=True)
        self._shelf.put(*(work for work in own if work != self._present().copy()))
        return True

    def _present(self) -> Work:
        owner = self._owner
        return Work(self._query, owner.work(), not owner.has_work(), self._brought_to)

    def _follow(self, link: dict[str, Any]) -> None:
        self._query, self._brought_to = query_for(link), ""
        self._owner.begin(link)

    def _read(self, stored: list[Any]) -> list[Work]:
        works = []
        for text, query in stored:
            try:
                works += shelf.read(text, query) if text else []
            except ValueError as error:
                self._troubles["refused"] = error
        return works

    def _choose(self, works: list[Work], *, go_on: bool) -> None:
        suited = [work for work in works if go_on and work.suits(self._asked, self._owner.task)]
        self._shelf.replace(work for work in works if work not in suited[-1:])
        self._is_just_put_aside = True
        if suited and not (self.is_touched and suited[-1] == self._present().copy()):
            self._take_over(suited[-1])

    def _take_over(self, work: Work) -> None:
        owner, had, asked = self._owner, work.settings, self._asked
        link = {name: value for name, value in had.items() if name not in MANNER}
        link |= {name: value for name, value in asked.items() if name not in owner.task}
        # A choice made on the page outlasts a reload, but not a link that asks for another.
        overruled = {name for name in MANNER if had.get(name) != asked.get(name)} - owner.given
        try:
            self._follow(link)
        except ValueError:
            self._follow({})  # as when that link was first opened
        try:
            with saves.naming_the_damage():
                owner.resume({name: work.data[name] for name in work.data.keys() - overruled})
            self.is_touched = True
            if not Work(work.link, {}).suits(asked, owner.task):
                self._brought_to = query_for(asked)
        except (ValueError, traitlets.TraitError) as error:
            self._follow(asked)
            self._troubles["refused"] = error
