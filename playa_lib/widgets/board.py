"""A widget with a drawn board: canvases under the controls, a top bar, help and a menu."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from playa_lib.errors import whole_number
from playa_lib.scenes import sheets
from playa_lib.scenes.nodes import Node, action_text, element
from playa_lib.scenes.scene import Page, Scene, Screen
from playa_lib.widgets import still
from playa_lib.widgets.bridge import Press
from playa_lib.widgets.links import hides_code, link_to
from playa_lib.widgets.painter import Painter
from playa_lib.widgets.panel import Panel

_WIDEST_CANVAS = 3200
_MORE_TIME = 5


class Board(Panel):
    """A subclass gives `_scene` where a panel gives `_page`, and the steps of its help."""

    _is_board = True
    _sheet: str
    _screen, _density = Screen(), 1.0

    def __init__(self, **keywords: Any) -> None:
        super().__init__(**keywords)
        self._painter = Painter()
        self._on_close.callback(self._painter.close)
        self.children = [*self._painter.canvases, *self.children]

    def _scene(self, screen: Screen) -> Scene:
        raise NotImplementedError

    def _help(self) -> Iterable[sheets.Step]:
        raise NotImplementedError

    def _menu(self) -> Iterable[Node]:
        """Buttons with the look "tile". Their handlers set `_sheet` to "" to close the menu."""
        return ()

    def _question(self) -> Node:
        """`sheets.are_you_sure`, for a button whose action is ("open", a name of its own)."""
        raise NotImplementedError

    @property
    def _slowness(self) -> int:
        """What every time limit, and every wait for a computer player, is multiplied by."""
        return _MORE_TIME if self._manner.unhurried else 1

    def _way_home(self) -> Iterable[Node]:
        if hides_code(self._visit.address) and not self._visit.is_stepped:
            # The mode and the players were meant for this page alone.
            kept = {**self._settings_to_pass_on(), "mode": None, "players": None}
            yield sheets.home_link(link_to(self._visit.address, "notebooks/start", kept), self._say)

    def _do_open(self, _press: Press, sheet: str) -> None:
        self._sheet = "" if sheet == self._sheet else sheet

    def _do_sounds(self, _press: Press) -> None:
        self._manner.sounds = not self._manner.sounds

    def _do_more_time(self, _press: Press) -> None:
        self._manner.unhurried = not self._manner.unhurried

    def _start_afresh(self) -> None:
        self._sheet = ""
        super()._start_afresh()

    def _viewed(self, message: Mapping[str, Any]) -> None:
        width, height, pixels_across = (
            whole_number("A screen's size", side, 1, 100_000) for side in message["screen"]
        )
        self._screen = Screen(min(max(width, 600), 1280), min(max(height, 720), 960))
        self._density = min(max(pixels_across, 200), _WIDEST_CANVAS) / self._screen.width

    def _receive(self, widget: object, message: dict[str, Any], buffers: list[Any]) -> None:
        super()._receive(widget, message, buffers)
        self._painter.confirm(message.get("painted"))

    def _still(self) -> still.Picture:
        return still.of_scene(self._scene(Screen()), Screen())

    def _page(self) -> Scene:
        scene, say = self._scene(self._screen), self._say
        if self._sheet == "help":
            steps = list(self._help())
            sheet, spoken = sheets.how_to_play(steps, say), " ".join(text for _, text in steps)
        elif self._sheet == "menu":
            earlier = [sheets.bring_back(say, look="tile")] if self._keeper.has_earlier else []
            own, is_stepped = (*self._menu(), *earlier, *self._way_home()), self._visit.is_stepped
            sheet = sheets.menu(
                own, say, self._visit.in_lab, is_stepped=is_stepped, **vars(self._manner)
            )
            spoken = sheets.menu_name(say, is_stepped)
        elif self._sheet:
            sheet = sheets.next_class(say) if self._sheet == "next class" else self._question()
            spoken = sheet.text
        else:
            return scene
        return replace(scene, sheet=sheet, spoken=spoken, timers=())

    def _present(self, page: Page) -> None:
        if not isinstance(page, Scene):
            super()._present(page)
            return
        # Under a sheet the labels stay in view, but nothing can be pressed.
        body = (each for each in page.body if not (page.sheet and _can_be_used(each)))
        # The menu has the same button.
        offering = self._keeper.is_offering and self._sheet != "menu"
        tree = element(
            "div",
            sheets.top_bar(
                self._status(page),
                page.prompt,
                self._say,
                offering=offering,
                is_stepped=self._visit.is_stepped,
            ),
            element("div", *body, look="controls", data_key="controls", inert=bool(page.sheet)),
            page.sheet,
            look="stage upright" if self._screen.upright else "stage",
            role="group",
            aria_label=self._say(self._title),
            tabindex=-1,
            style=f"--top:{self._screen.top}",
        )
        wire = self._channel.wire
        for picture in page.soon:
            wire.picture(picture)
        is_news, clock = self._channel.is_news(page), page.clock
        when_hidden = [clock.when_hidden] if clock and clock.when_hidden else []
        drawing = self._painter.paint(page, self._screen, self._density, everything=wire.is_new)
        self._send_frame(
            page,
            tree,
            *when_hidden,
            screen=[self._screen.width, self._screen.height],
            painting=self._painter.number,
            # A board's picture is too large to send between moves.
            still=self._stills.is_shown and not self._is_under_way(),
            drawing=drawing,
            clock=[clock.key, clock.wait_ms, *map(action_text, when_hidden)] if clock else None,
            unhurried=self._manner.unhurried,
            pause=page.pause_ms if is_news else 0,
            effects=[
                [wire.picture(each.cutout), each.cutout.width, each.cutout.height, each.ms]
                + [[round(part, 2) for part in pose] for pose in each.poses]
                for each in (page.effects if is_news else ())
            ],
        )


def _can_be_used(node: object) -> bool:
    return isinstance(node, Node) and (
        "data-do" in node.attributes or any(map(_can_be_used, node.children))
    )
