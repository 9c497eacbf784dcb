"""All that the teacher has before her: her orders, and what the class has sent or shown."""

import secrets
import time
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from playa_lib.errors import Refusal, whole_number
from playa_lib.room.handing_in import HandedIn, Unread, lines_in
from playa_lib.room.tablets import Tablet

MOST_HANDS = 99
MOST_CODES = 200
# Older orders are another lesson's, and must not take hold of today's tablets.
_ORDERS_LAST_SECONDS = 2 * 3600
_CLASSES_REMEMBERED = 20


def _token() -> str:
    return secrets.token_hex(4)


@dataclass(frozen=True)
class Orders:
    """As room.js obeys them."""

    # Names this class. A tablet of an `ended` one clears itself.
    lesson: str = field(default_factory=_token)
    ended: tuple[str, ...] = ()
    # Where the tablets must be, if anywhere.
    page: str = ""
    query: str = ""
    # The steps that are open. 0 sets no limit.
    first: int = 0
    last: int = 0
    withheld: bool = False
    finish: str = ""

    @classmethod
    def read(cls, data: Mapping[str, Any]) -> "Orders":
        texts = {name: str(data[name]) for name in ("lesson", "page", "query", "finish")}
        steps = {name: whole_number(name, data[name], 0, 99) for name in ("first", "last")}
        ended = tuple(map(str, data["ended"]))
        return cls(**texts, **steps, ended=ended, withheld=bool(data["withheld"]))  # type: ignore[arg-type]

    def released(self) -> "Orders":
        return replace(self, page="", query="", first=0, last=0)

    def finishing(self) -> "Orders":
        return replace(self, finish=_token())

    def for_next_class(self) -> "Orders":
        ended = (*self.ended, self.lesson)[-_CLASSES_REMEMBERED:]
        return Orders(ended=ended, withheld=self.withheld)


@dataclass
class Desk:
    """What is kept in her browser."""

    orders: Orders = field(default_factory=Orders)
    ordered_at: float = 0
    # By lesson and tablet.
    codes: dict[tuple[int, str], HandedIn] = field(default_factory=dict)
    # By question, then by answer.
    hands: dict[str, dict[str, int]] = field(default_factory=dict)
    revealed: set[str] = field(default_factory=set)
    # The pages that this class has been led through.
    led: set[str] = field(default_factory=set)

    def order(self, orders: Orders) -> None:
        self.orders, self.ordered_at = orders, time.time()

    def take(self, text: str) -> Iterator[HandedIn | Unread]:
        """Each line in the text. Of two from one tablet, the fuller stands."""
        for each in lines_in(text):
            if isinstance(each, HandedIn):
                key = each.lesson, each.tablet.code
                if key not in self.codes and len(self.codes) >= MOST_CODES:
                    raise Refusal("This page holds at most {n} codes.", n=MOST_CODES)
                self.codes[key] = max(each, self.codes.get(key, each), key=lambda e: len(e.line))
            yield each

    def count_hand(self, question: str, answer: str, by: int) -> None:
        own = self.hands.setdefault(question, {})
        own[answer] = min(max(own.get(answer, 0) + by, 0), MOST_HANDS)

    def to_data(self) -> dict[str, Any]:
        if not (self.ordered_at or self.codes or self.hands or self.revealed):
            return {}
        return {
            "orders": asdict(self.orders) | {"ended": list(self.orders.ended)},
            "at": self.ordered_at,
            "revealed": sorted(self.revealed),
            "led": sorted(self.led),
            "codes": [each.line for each in self.codes.values()],
            "hands": self.hands,
        }

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Desk":
        orders, at = Orders.read(data["orders"]), float(data["at"])
        is_fresh = time.time() - at < _ORDERS_LAST_SECONDS
        desk = cls(orders if is_fresh else orders.released(), at)
        desk.revealed = set(map(str, data["revealed"] if is_fresh else ()))
        desk.led = set(map(str, data["led"]))
        if any(isinstance(each, Unread) for each in list(desk.take(" ".join(data["codes"])))):
            raise ValueError("A pupil's code is damaged.")
        for question, own in data["hands"].items():
            for answer, count in own.items():
                desk.count_hand(question, answer, whole_number("Hands", count, 0, MOST_HANDS))
        return desk


@dataclass
class Live:
    """What the room last told this page. None of it is kept."""

    # None where there is no room, as on the static site.
    is_connected: bool | None = None
    is_paused: bool = False
    door: Mapping[str, Any] = field(default_factory=dict)
    members: dict[str, Any] = field(default_factory=dict)

    def tablets(self, page: str) -> Iterator[Tablet]:
        for code, told in self.members.items():
            entries = tuple(told["work"].get(page, ()))
            step = told["step"] if told["page"] == page else 0
            if entries or told["state"] != "away":
                yield Tablet(code, told["creature"], entries, step, told["state"])
