"""An editor for a town's own bins, which needs no Python."""

import datetime
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from os import PathLike
from typing import Any

import traitlets

from playa_lib.activities.bins.check import Check
from playa_lib.activities.bins.few_things import few_things_page
from playa_lib.activities.bins.page import Desk, editor_page, play_links
from playa_lib.errors import plain
from playa_lib.recycling import BUILT_IN, RuleSet, editing, load_rules
from playa_lib.recycling.bin_names import painted
from playa_lib.recycling.matching import match
from playa_lib.recycling.towns import missing_bins
from playa_lib.scenes.scene import Page
from playa_lib.widgets.bridge import Press
from playa_lib.widgets.links import hides_code
from playa_lib.widgets.panel import Panel, Settings
from playa_lib.widgets.settings import Setting
from playa_lib.words import phrase

_MOST_UNDONE = 50
# In a lesson, links to other lessons would lead pupils astray.
_OWN_PAGE = re.compile(r"/our_bins(\.ipynb|\.html)?$")


class Rules(traitlets.TraitType[RuleSet, Any]):
    """A trait that holds a rule set, and takes whatever `load_rules` does."""

    def validate(self, _owner: object, value: Any) -> RuleSet:
        return load_rules(value)


class RulesEditor(Panel):
    """Make your own town's bins from a built-in set or a table. `rules` can be observed.

    With a list of `items` it is a pupil's editor, which asks only for the bin of each.
    """

    _title = phrase("Our bins")
    _task_settings = ("rules",)
    _outside_identity = ("items",)
    rules = Rules()
    items = Setting[Sequence[str] | None]()

    def __init__(
        self,
        *,
        rules: str | PathLike[str] | RuleSet | None = None,
        items: Sequence[str] | None = None,
        **keywords: Any,
    ) -> None:
        items = plain(items)
        is_list = isinstance(items, list | tuple) and all(isinstance(each, str) for each in items)
        if items is not None and not (is_list and items):
            raise ValueError(f"items must be a list of one or more things, not {items!r}.")
        self._is_editing = False
        super().__init__(
            rules=None if rules is None else load_rules(rules), items=items, **keywords
        )
        self.observe(self._assigned, "rules")

    def _begin(self, settings: Settings) -> None:
        self._earlier: list[RuleSet] = []
        self._desk = Desk()
        self._check: Check | None = None
        self.rules = load_rules(settings.get("rules", "boxed"))
        self._placed: list[str] = []
        self._hold_the_next()

    @property
    def _things(self) -> list[str]:
        return list(dict.fromkeys(editing.item_named(self.rules, n) for n in self.items or ()))

    def _hold_the_next(self) -> None:
        self._held = next((item for item in self._things if item not in self._placed), None)

    def _handle(self, message: dict[str, Any], buffers: list[Any]) -> None:
        # Followers hear only where the rules end up, or the link's would restart their round.
        self._is_editing = True
        try:
            with self.hold_trait_notifications():
                super()._handle(message, buffers)
        finally:
            self._is_editing = False

    def _assigned(self, change: traitlets.Bunch) -> None:
        if not self._is_editing:
            self._earlier.append(change.old)
            self._desk = Desk()
            self._changed_by_python()

    def _remember(self) -> dict[str, Any]:
        earlier = [rules.to_data() for rules in self._earlier[-1:]]
        placed = {"placed": self._placed} if self._placed else {}
        return {"earlier": earlier, **placed, "rules": self.rules.to_data()}

    def _has_work(self) -> bool:
        return not self.rules.id and super()._has_work()

    def _recall(self, state: Any) -> None:
        self._earlier = [RuleSet.from_data(data) for data in state["earlier"]]
        self.rules = RuleSet.from_data(state["rules"])
        self._placed = [item for item in self._things if item in state.get("placed", ())]
        self._hold_the_next()

    def _page(self) -> Page:
        say, rules = self._say, self.rules
        if self.items:
            return few_things_page(rules, self._things, self._held, self._placed, say)
        if self._check:
            return self._check.page(self._say)
        usual = say(
            "Things: {things}. Bins: {bins}.", things=len(rules.items), bins=len(rules.bins)
        )
        address = self._visit.address
        is_own_page = _OWN_PAGE.search(address) and hides_code(address)
        links = play_links(address, rules, say) if is_own_page else None
        page = editor_page(rules, self._desk, say, links, can_undo=bool(self._earlier))
        return Page(status=self._desk.news or usual, body=(page,))

    def _edit(self, action: str, change: Callable[[RuleSet], RuleSet], news: str) -> bool:
        """Whether the change was made. If it is refused, the page says why beside its control."""
        own = editing.as_own(self.rules, self._say)
        try:
            changed = change(own)
        except ValueError as error:
            self._refuse(action, error)
            return False
        if changed != own:
            self._replace(changed)
        self._desk = replace(self._desk, news=news, refused="")
        return True

    def _replace(self, rules: RuleSet) -> None:
        self._earlier = [*self._earlier, self.rules][-_MOST_UNDONE:]
        self.rules = rules

    def _refuse(self, action: str, why: object) -> None:
        news = self._say("Nothing was changed. {why}", why=why)
        self._desk = replace(self._desk, news=news, refused=action)

    def _open(self, rules: RuleSet) -> None:
        self._put_aside()
        self._replace(rules)
        news = self._say(
            "Opened: {name}. Undo brings back what you had.", name=self._say(rules.name)
        )
        self._desk = Desk(news=news)

    def _do_hold(self, _press: Press, item: str) -> None:
        self._held = item

    def _do_choose_bin(self, _press: Press, item: str, place: int) -> None:
        own = editing.as_own(self.rules, self._say)
        bin = (*own.bins, *missing_bins(self.rules, self._say))[place]
        own = own if bin in own.bins else replace(own, bins=(*own.bins, bin))
        self._replace(editing.put(own, item, bin.id))
        self._placed = list(dict.fromkeys([*self._placed, item]))
        self._hold_the_next()

    def _do_start_from(self, press: Press) -> None:
        if press.value in BUILT_IN:
            self._open(load_rules(press.value))

    def _do_upload(self, press: Press) -> None:
        file = press.files[0]
        try:
            self._check = Check(file, self._say)
        except ValueError as error:
            self._refuse("upload", f"{file.name[:80]}: {self._say.why(error)}")

    def _do_check(self, press: Press, *action: Any) -> None:
        if self._check:
            self._check.handle(press, *action)

    def _do_checked_table(self, _press: Press, is_right: bool) -> None:
        if self._check and is_right:
            self._open(self._check.rules())
        self._check = None

    def _do_download(self, _press: Press) -> None:
        file = self._say("our-bins.csv")
        self._download(file, self.rules.to_csv(self.language))
        news = self._say("Saved as {file}. Open it here to use it again.", file=file)
        self._desk = replace(self._desk, news=news, refused="")

    def _do_undo(self, _press: Press) -> None:
        self.rules = self._earlier.pop()
        self._desk = Desk(news=self._say("The last change is undone."))

    def _do_place(self, press: Press) -> None:
        self._edit(
            "place", lambda r: editing.name_place(r, press.value), self._say("The place is named.")
        )

    def _do_sources(self, press: Press) -> None:
        self._edit(
            "sources",
            lambda r: editing.list_sources(r, press.value),
            self._say("The sources are kept."),
        )

    def _do_checked(self, _press: Press) -> None:
        news = self._say("The date is now today's. There will be a reminder in a year.")
        self._edit("checked", lambda r: editing.mark_checked(r, datetime.date.today()), news)

    def _do_done(self, _press: Press) -> None:
        self._desk = Desk()

    def _do_pick_item(self, _press: Press, item: str) -> None:
        self._desk = Desk() if item == self._desk.item else self._holding(item)

    def _do_new_item(self, press: Press) -> None:
        try:
            ours = [item for item, rows in match([press.value], self.language).sure.items() if rows]
            self._desk = self._holding(editing.item_named(self.rules, [*ours, press.value][0]))
        except ValueError as error:
            self._refuse("new_item", error)

    def _holding(self, item: str) -> Desk:
        return Desk(
            item=item, news=self._say("Tap the bin for this: {item}.", item=self._say(item))
        )

    def _do_put(self, _press: Press, item: str, place: int) -> None:
        say = self._say
        bin = say(self.rules.bins[place].name)
        news = say("{item} now goes in: {bin}. Write why, if you like.", item=say(item), bin=bin)
        self._edit("put", lambda r: editing.put(r, item, r.bins[place].id), news)

    def _do_why(self, press: Press, item: str) -> None:
        self._edit(
            "why",
            lambda r: editing.give_reason(r, item, press.value),
            self._say("The reason is kept."),
        )

    def _do_also(self, _press: Press, item: str, place: int) -> None:
        news = self._say("The right bins for {item} are changed.", item=self._say(item))
        self._edit("also", lambda r: editing.toggle_second_answer(r, item, r.bins[place].id), news)

    def _do_leave_out(self, _press: Press, item: str) -> None:
        self._desk = Desk()
        self._edit(
            "put",
            lambda r: editing.leave_out(r, item),
            self._say("Left out: {item}.", item=self._say(item)),
        )

    def _do_pick_bin(self, _press: Press, place: int) -> None:
        news = self._say("Change this bin's name or picture, or remove it.")
        self._desk = Desk() if place == self._desk.bin else Desk(bin=place, news=news)

    def _do_new_bin(self, press: Press) -> None:
        news = self._say("The bin is added. Tap a thing, then tap the new bin.")
        if self._edit("new_bin", lambda r: editing.add_bin(r, press.value), news):
            self._desk = Desk(news=news)

    def _do_change_bin(self, press: Press, place: int, field: str) -> None:
        changes, news = {field: press.value}, self._say("The bin is changed.")
        self._edit("change_bin", lambda r: editing.change_bin(r, r.bins[place].id, **changes), news)

    def _do_picture(self, _press: Press, place: int, picture: str) -> None:
        self._do_change_bin(Press(value=picture), place, "picture")

    def _do_colour(self, press: Press, place: int) -> None:
        self._do_picture(press, place, painted(self.rules.bins[place].picture, press.value))

    def _do_remove_bin(self, _press: Press, place: int, other: int | None) -> None:
        def remove(rules: RuleSet) -> RuleSet:
            items_to = None if other is None else rules.bins[other].id
            return editing.remove_bin(rules, rules.bins[place].id, items_to=items_to)

        self._desk = Desk()
        self._edit("new_bin", remove, self._say("The bin is removed. Undo brings it back."))
