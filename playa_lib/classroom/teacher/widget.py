"""The teacher's page as a widget."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import asdict, replace
from functools import cached_property
from typing import Any

from playa_lib import playa
from playa_lib.activities.bins.check import Check
from playa_lib.classroom.advice import command
from playa_lib.classroom.markdown import nodes_of
from playa_lib.classroom.menu import page as menu
from playa_lib.classroom.menu.page import Activity
from playa_lib.classroom.teacher import page as teacher
from playa_lib.classroom.teacher import tabs
from playa_lib.classroom.teacher.class_links import class_link, is_this_computer_only, own_link
from playa_lib.classroom.teacher.class_so_far import ClassSoFar
from playa_lib.classroom.teacher.desk import Desk
from playa_lib.classroom.teacher.key import key_of
from playa_lib.classroom.teacher.lead_page import lead_page, withholding
from playa_lib.classroom.teacher.leading import Leading
from playa_lib.classroom.teacher.printing import Printing, shows_answers
from playa_lib.classroom.teacher.projector import projector_page
from playa_lib.errors import one_of
from playa_lib.recycling import RuleSet, load_rules
from playa_lib.recycling.packing import for_a_class
from playa_lib.scenes.nodes import Content, Node, button, element, picture, row
from playa_lib.scenes.scene import Page, Timer
from playa_lib.scenes.sheets import language_choice
from playa_lib.widgets import still
from playa_lib.widgets.bridge import Press
from playa_lib.widgets.links import (
    MOST_CHARACTERS,
    link_to,
    query_for,
    read_link,
    settings_in,
    write_link,
)
from playa_lib.widgets.panel import Settings


class TeacherPage(Leading, Printing):
    """Makes the class's link and QR code, hands over the PDFs, and leads the lesson."""

    _title = "The teacher's page"
    _task_settings = ("rules",)

    def _begin(self, settings: Settings) -> None:
        super()._begin(settings)
        self._own = load_rules(settings.get("rules", "boxed"))
        self._chosen = teacher.Choices(rules=self._own.id, language=settings.get("language", ""))
        self._is_large = False
        self._check: Check | None = None
        self._news = ""
        self._to_make, self._made = [], {}

    def _remember(self) -> object:
        own, desk = None if self._own.id else self._own.to_data(), self._desk.to_data()
        chosen = asdict(self._chosen)
        later = {name: chosen.pop(name) for name in ("set_sizes", "trials", "tasks")}
        return {"own": own, **chosen} | {k: v for k, v in (later | {"desk": desk}).items() if v}

    def _recall(self, state: Any) -> None:
        if own := state.pop("own"):
            self._own = RuleSet.from_data(own)
        if desk := state.pop("desk", None):
            self._desk = Desk.from_data(desk)
        self._chosen = teacher.Choices(**state)
        self._chosen = replace(self._chosen, page=self._activity.page)  # her lesson may have gone

    @cached_property
    def _is_hers(self) -> bool:
        return shows_answers()

    @property
    def _activities(self) -> list[Activity]:
        return [menu.MENU, *menu.GAMES, *menu.ACTIVITIES, *self._lessons]

    @property
    def _activity(self) -> Activity:
        return {each.page: each for each in self._activities}.get(self._chosen.page, menu.MENU)

    @property
    def _lists(self) -> dict[str, Mapping[str, str]]:
        return teacher.options(self._activity, self._activities, self._own, self._say)

    @property
    def _rules(self) -> RuleSet:
        return load_rules(self._chosen.rules or self._own)

    @property
    def _class_settings(self) -> Settings:
        chosen = self._chosen
        settings = {
            **asdict(chosen),
            **chosen.design,
            "rules": None if chosen.rules == "boxed" else for_a_class(self._rules),
            "players": int(chosen.players or 0),
        }
        return self._activity.takes(settings)

    def _chosen_link(self) -> tuple[str, str]:
        return self._chosen.page, query_for(self._class_settings)

    @property
    def _fits_a_link(self) -> bool:
        """With room for what a tablet's address adds."""
        return len(self._link[1]) < MOST_CHARACTERS - 100

    def _class_link(self) -> tuple[str, list[str]]:
        """The link, if there can be one, and what the teacher should know about it."""
        say, chosen, door = self._say, self._chosen, self._live.door
        address = self._visit.address
        if door.get("links") and not door["always"]:
            address = f"{door['links'][0]}voila/render/{menu.TEACHERS_PAGE}.ipynb"
        withheld = {"answers": "withheld"} if self._desk.orders.withheld else {}
        try:
            link = class_link(
                address, chosen.page, {**self._class_settings, **withheld}, os.environ
            )
        except ValueError:
            return "", [
                say("Your table is too large for a link. Shorten its reasons, or drop some rows.")
            ]
        warnings = [
            say("If a tablet cannot open it, try {link}", link=other)
            for other in door.get("links", ())[1:]
        ]
        if not door and is_this_computer_only(link):
            warnings.append(
                say(
                    "This address works on this computer only, so tablets cannot use it. Start "
                    "with “{command}”, and press “Let tablets in” on this page.",
                    command=command("play"),
                )
            )
        if self._activity == menu.GAMES[0]:
            try:
                playa.new_game(rules=self._rules, sorting=chosen.mode != "basic")
            except ValueError as why:
                warnings.append(say("These bins do not suit this game. {why}", why=why))
        return link, warnings

    def _page(self) -> Page:
        if self._check:
            return self._check.page(self._say)
        say, so_far = self._say, self._so_far if self._is_hers else None
        if self._is_large:
            status = say("Point the tablet's camera at the code.")
            code = teacher.projected(self._class_link()[0], say(self._activity.title), say)
            return Page(status=status, body=(code,))
        if self._is_projector and self._is_hers:
            return Page(status="", body=(self._projector(so_far).having(data_leads_class=True),))
        tab = self._tab or ("lead" if self._desk.orders.page else "ready")
        home = link_to(self._visit.address, menu.MENU.page, self._settings_to_pass_on())
        head = row(
            element("h1", say("Teacher's page")),
            tabs.tab_row(tab, say) if self._is_hers else None,
            element("a", picture(menu.MENU.picture), say("All the games"), href=home, look="tile"),
            language_choice(say),
        )
        if self._is_hers:
            link = own_link(self._visit.address, menu.TEACHERS_PAGE, self._settings_to_pass_on())
            projector = _with(link, "view=projector") if so_far and self._fits_a_link else ""
            tools = tabs.class_tools(self._live, self._desk.orders, projector, say)
            content = element("div", *self._content(tab, so_far), look="stack", data_key=tab)
            body = element(
                "div", head, *tools, content, look="stack teacher wide", data_leads_class=True
            )
        else:
            body = element("div", head, self._getting_ready(), look="stack teacher")
        advice = say("Choose, then give the class the code or the link.") if tab == "ready" else ""
        timers = (Timer(self._to_make[0], 0, ("make",)),) if self._to_make else ()
        return Page(status=self._news or advice, body=(body,), timers=timers)

    def _content(self, tab: str, so_far: ClassSoFar | None) -> Iterator[Content]:
        say, live, orders = self._say, self._live, self._desk.orders
        if tab == "ready":
            for name, why in self._course.broken.items():
                told = (element("p", line, lang="en") for line in why.splitlines())
                yield element("div", element("b", menu.left_out(name, say)), *told, look="warning")
            yield self._getting_ready()
        elif tab in tabs.QUESTIONS:
            yield tabs.QUESTIONS[tab](say)
        elif not so_far:
            yield tabs.no_lesson(say)
        elif tab in ("guide", "key"):
            guide = nodes_of(so_far.plan.guide)
            text = guide if tab == "guide" else key_of(so_far.plan, say)
            if tab == "guide" and not any(guide):
                yield element("p", say("This lesson has no guide."))
            yield self._own_pdf(f"{so_far.plan.lesson.name}_{tab}.pdf")
            yield element("div", *text, look="stack reading")
        else:
            if strays := so_far.on_other_questions:
                odd = say(
                    "Tablets with other bins or questions, whose answers are left out: {n}.",
                    n=strays,
                )
                yield element("p", odd, look="warning")
            if tab == "summary":
                yield tabs.summary_tab(so_far, self._pastes, self._problems, say)
                return
            yield tabs.no_pacing(say) if live.is_connected is None else None
            step = so_far.plan.step(self._step_in_view or so_far.busiest_step)
            can_pace = bool(live.is_connected) and self._fits_a_link
            yield lead_page(so_far, step, orders, can_pace=can_pace)

    def _getting_ready(self) -> Node:
        say, (link, warnings) = self._say, self._class_link()
        lead = button(say("Start on the tablets"), ("lead",), icon="icons/play", look="main")
        is_lesson = self._is_hers and self._chosen.page.startswith("lessons/")
        can_lead = self._live.is_connected and self._activity != menu.MENU and link
        leading = row(
            withholding(self._desk.orders, say) if is_lesson else None,
            lead if can_lead else None,
        )
        door = [*tabs.door(self._live, say)]
        is_shut = bool(door) and not self._live.door["links"]
        # By her own address, so that her try is not taken for a pupil's.
        own = link and own_link(self._visit.address, self._chosen.page, self._class_settings)
        return element(
            "div",
            teacher.form(self._activity, self._lists, self._chosen, say, leading),
            teacher.sharing(link, own, warnings, say, door, is_shut=is_shut),
            self._printing(),
            look="halves",
        )

    def _projector(self, so_far: ClassSoFar | None) -> Node:
        if not so_far or not self._fits_a_link:
            return tabs.no_lesson(self._say)
        page, query = self._link
        settings = settings_in(query) | {"language": self._settings_to_pass_on()["language"]}
        link = own_link(self._visit.address, page, settings)
        return projector_page(
            so_far,
            _with(link, "step=1"),
            self._place,
            held_at=self._desk.orders.first,
            leaf=self._leaf or 0,
            shows_class=self._leaf is not None,
            revealed=self._desk.revealed,
            pause=tabs.pause_button(self._live, self._say),
        )

    def _still(self) -> still.Picture:
        # The link may hold a key to this computer.
        return still.of_tree(element("h2", self._say("Teacher's page")))

    def _do_choose(self, press: Press, name: str) -> None:
        value = one_of(name, press.value, self._lists[name])
        self._chosen = replace(self._chosen, **{name: value})
        self._news = ""

    def _do_seed(self, press: Press) -> None:
        try:
            seed = read_link(write_link({"seed": press.value.strip()})).get("seed", "")
        except ValueError:
            self._news = self._say("The seed must be a whole number, such as 7, or left empty.")
        else:
            self._chosen, self._news = replace(self._chosen, seed=str(seed)), ""

    def _do_upload(self, press: Press) -> None:
        try:
            self._check = Check(press.files[0], self._say)
        except ValueError as why:
            self._news = self._say("That table cannot be used. {why}", why=why)

    def _do_check(self, press: Press, *action: Any) -> None:
        if self._check:
            self._check.handle(press, *action)

    def _do_checked_table(self, _press: Press, is_right: bool) -> None:
        if self._check and is_right:
            self._own, self._chosen = self._check.rules(), replace(self._chosen, rules="")
            name = self._say(self._own.name)
            self._news = self._say("Your own bins are now chosen: {name}.", name=name)
        self._check = None

    def _do_large(self, _press: Press, is_large: bool) -> None:
        self._is_large = is_large


def _with(link: str, setting: str) -> str:
    return f"{link}{'&' if '?' in link else '?'}{setting}"
