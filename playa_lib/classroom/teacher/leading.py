"""The half of the teacher's page that leads a class. script.js is its line to the room."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, replace
from typing import Any
from urllib.parse import parse_qs

from playa_lib.classroom.menu.widget import WithLessons
from playa_lib.classroom.teacher import summary
from playa_lib.classroom.teacher.class_so_far import ClassSoFar
from playa_lib.classroom.teacher.desk import Desk, Live, Orders
from playa_lib.classroom.teacher.plan import Plan, plan_of
from playa_lib.classroom.teacher.projector import Place
from playa_lib.recycling import load_rules
from playa_lib.room.handing_in import HandedIn
from playa_lib.widgets.bridge import Press
from playa_lib.widgets.links import settings_in
from playa_lib.widgets.panel import Settings

_MOST_PROBLEMS = 5


class Leading(WithLessons):
    """A subclass says in `_chosen_link` which page she has chosen, and with what query."""

    # These belong to one window. The desk is shared by all of hers.
    _tab = _news = ""
    # The step that she chose to look at, and where the class was held just then.
    _looking_at = 0, 0
    _is_projector = False
    # Which of the class's charts lies over the projected lesson, if any.
    _leaf: int | None = None
    _place = Place()
    _pastes = 0

    def _start(self) -> None:
        self._live = Live()
        self._plans: dict[object, Plan] = {}
        self._problems: list[str] = []
        super()._start()

    def _begin(self, settings: Settings) -> None:
        self._desk = Desk()

    def _chosen_link(self) -> tuple[str, str]:
        raise NotImplementedError

    @property
    def _link(self) -> tuple[str, str]:
        """What is being led, or else what would be."""
        orders = self._desk.orders
        return (orders.page, orders.query) if orders.page else self._chosen_link()

    @property
    def _so_far(self) -> ClassSoFar | None:
        page, query = self._link
        lesson = self._course.lessons.get(page.removeprefix("lessons/").removesuffix("/lesson"))
        if not lesson:
            return None
        if (key := (page, query, self.language)) not in self._plans:
            rules = load_rules(settings_in(query).get("rules", "boxed"))
            self._plans = {key: plan_of(lesson, rules, self._say)}
        plan = self._plans[key]
        codes = self._desk.codes.values()
        tablets = {
            each.tablet.code: each.tablet for each in codes if each.lesson == plan.lesson.number
        }
        for tablet in self._live.tablets(page):
            if tablet.entries or tablet.code not in tablets:
                tablets[tablet.code] = tablet
        return ClassSoFar(plan, list(tablets.values()), self._desk.hands, self._say)

    @property
    def _step_in_view(self) -> int:
        """0 if none was chosen. When the class is moved, her view goes with it."""
        (step, then), now = self._looking_at, self._desk.orders.first
        return step if step and now in (0, then) else now

    def _viewed(self, message: Mapping[str, Any]) -> None:
        if "query" in message:
            self._is_projector = parse_qs(message["query"].lstrip("?")).get("view") == ["projector"]

    def _handle(self, message: dict[str, Any], buffers: list[Any]) -> None:
        if message["type"] == "room":
            self._hear(message)
        else:
            super()._handle(message, buffers)

    def _hear(self, news: Mapping[str, Any]) -> None:
        live = self._live
        live.is_connected = news.get("connected", live.is_connected)
        live.door = news.get("door", live.door)
        known = {} if "run" in news else live.members
        live.members = {code: t for code, t in (known | news.get("tablets", {})).items() if t}
        if (orders := news.get("orders")) and not orders.get("lapsed"):
            self._desk.orders, live.is_paused = Orders.read(orders), bool(orders["paused"])
        elif "run" in news:  # a server that has only just started, or that let the class go
            live.is_paused = False
            self._tell_room()
        if "place" in news:
            self._move_projector(Place(*news["place"]))

    def _move_projector(self, place: Place) -> None:
        if place != self._place:
            self._place, self._leaf = place, None
            # Where everyone is held on one step, turning the projector's turns theirs.
            if self._desk.orders.first not in (0, place.step):
                self._order(first=place.step, last=place.step)

    def _tell_room(self, **more: object) -> None:
        orders = asdict(self._desk.orders) | {"paused": self._live.is_paused}
        self._channel.attach(to_room={"orders": orders, **more})

    def _order(self, orders: Orders | None = None, **changes: Any) -> None:
        self._desk.order(replace(orders or self._desk.orders, **changes))
        self._tell_room()

    def _do_tab(self, _press: Press, tab: str) -> None:
        self._tab, self._news, self._problems = tab, "", []

    def _do_look(self, _press: Press, step: int) -> None:
        self._looking_at, self._news = (step, self._desk.orders.first), ""

    def _do_door(self, _press: Press, is_open: bool) -> None:
        self._channel.attach(to_room={"door": is_open})

    def _do_lead(self, _press: Press) -> None:
        if self._chosen_link()[0] in self._desk.led:
            self._tab = "same class?"
        else:
            self._do_lead_them(Press(), True)

    def _do_lead_them(self, press: Press, is_same_class: bool) -> None:
        if not is_same_class:
            self._do_next_class(press)
        page, query = self._chosen_link()
        self._desk.led.add(page)
        self._desk.revealed.clear()
        self._desk.order(replace(self._desk.orders, page=page, query=query, first=0, last=0))
        self._tell_room(**({} if is_same_class else {"forget": True}))
        self._tab, self._looking_at = "lead", (0, 0)

    def _do_release(self, _press: Press) -> None:
        self._live.is_paused = False
        self._order(self._desk.orders.released())

    def _do_pace(self, _press: Press, first: int, last: int) -> None:
        page, query = self._link
        self._desk.led.add(page)
        self._looking_at = self._step_in_view, first
        self._order(page=page, query=query, first=first, last=last)

    def _do_pause(self, _press: Press, is_paused: bool) -> None:
        self._live.is_paused = is_paused
        self._tell_room()

    def _do_finish_games(self, _press: Press) -> None:
        self._tab = ""
        self._order(self._desk.orders.finishing())
        self._news = self._say("Every game that was under way has been finished.")

    def _do_withhold(self, _press: Press, is_withheld: bool) -> None:
        self._order(withheld=is_withheld)

    def _do_over(self, _press: Press, leaf: int | None) -> None:
        self._leaf = leaf

    def _do_reveal(self, _press: Press, question: str, is_revealed: bool) -> None:
        (self._desk.revealed.add if is_revealed else self._desk.revealed.discard)(question)
        self._desk.order(self._desk.orders)

    def _do_hand(self, _press: Press, question: str, answer: str, by: int) -> None:
        self._desk.count_hand(question, answer, by)

    def _do_paste(self, press: Press) -> None:
        self._pastes += 1
        self._problems = list(self._taking(press.value))[:_MOST_PROBLEMS]

    def _taking(self, text: str) -> Iterator[str]:
        say, so_far, before = self._say, self._so_far, len(self._desk.codes)
        try:
            lines = list(self._desk.take(text))
        except ValueError as why:
            lines = []
            yield say("The codes cannot all be read. {why}", why=why)
        else:
            if text.strip() and not lines:
                yield say("There is no code in that. A code begins with PLAYA-CLASS.")
        for each in lines:
            if isinstance(each, HandedIn):
                if so_far and each.lesson != so_far.plan.lesson.number:
                    yield say(
                        "A code is for lesson {n}. Choose that lesson to see it.", n=each.lesson
                    )
            elif each.is_newer:
                yield say("“{start}…” needs a newer playa_lib.", start=each.start)
            else:
                yield say("“{start}…” is damaged or cut short.", start=each.start)
        self._news = say("New codes: {n}.", n=len(self._desk.codes) - before)

    def _do_take_away(self, _press: Press, what: str) -> None:
        if so_far := self._so_far:
            name, make = {
                "table": ("answers.csv", summary.table_file),
                "summary": ("summary.html", summary.summary_file),
            }[what]
            self._download(f"{so_far.plan.lesson.name}_{name}", make(so_far))

    def _do_next_class(self, _press: Press) -> None:
        orders = self._desk.orders.for_next_class()
        self._desk, self._live.is_paused, self._tab = Desk(), False, "ready"
        self._desk.order(orders)
        self._tell_room(forget=True)
        self._news = self._say("The class's results are cleared.")
