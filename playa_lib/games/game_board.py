"""What the two games' widgets share: the `game` trait, the set-up, and playing again."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

import traitlets

from playa_lib import chance
from playa_lib.errors import one_of, plain, whole_number
from playa_lib.games.people import only_how_many
from playa_lib.scenes.nodes import Node, button
from playa_lib.scenes.scene import Scene
from playa_lib.widgets.board import Board
from playa_lib.widgets.bridge import Press
from playa_lib.widgets.panel import Settings

# A link or a cell that sets only these has not yet said who plays, so the set-up still opens.
_SAY_NOTHING_OF_PLAY = {"language", "aloud"}


class GameBoard(Board):
    """A subclass makes games in `_deal`, and turns a choice into settings in `_settings_for`."""

    game: Any

    def __init__(self, **keywords: Any) -> None:
        is_asked = self.has_trait("set_up") and "set_up" in keywords
        self._wants_set_up = plain(keywords.pop("set_up")) if is_asked else None
        if isinstance(self._wants_set_up, str):
            one_of("set_up", self._wants_set_up, (True, False, "players"))
        self._is_moving = False
        super().__init__(**keywords)
        self.observe(self._assigned, "game")

    def _deal(self, settings: Settings, seed: int | None) -> None:
        raise NotImplementedError

    def _settings_for(self, name: str, value: Any) -> Settings:
        return {name: value}

    def _begin(self, settings: Settings) -> None:
        self._games = 0
        self._chosen: dict[str, Any] = {}
        self._base = {**self._settings_for("mode", settings.get("mode")), **settings}
        # A link's bins and seed leave the players to choose, and so do another widget's settings.
        linked = set(self._visit.settings) & set(self._task_settings) - {"rules", "seed"}
        decided = set(self._given) | linked
        self._setting_up = not decided - _SAY_NOTHING_OF_PLAY
        if self._wants_set_up is not None:
            self._setting_up = bool(self._wants_set_up)
        self._deal(self._settings, self._seed)

    @property
    def _settings(self) -> dict[str, Any]:
        return {**self._base, **self._chosen}

    def _in_force(self, name: str) -> Any:
        return self._setting_up if name == "set_up" else self._settings.get(name)

    @property
    def _seed(self) -> int | None:
        """With a seed, the second game differs from the first, and is the same for everyone."""
        seed: int | None = self._base.get("seed")
        return (
            chance.branch(seed, "again", self._games) if seed is not None and self._games else seed
        )

    @property
    def _is_in_lesson(self) -> bool:
        """The lesson has made the settings, and has something to go on to."""
        return bool(self._wants_set_up == "players")

    @property
    def _is_over(self) -> bool:
        return self.game.phase in ("won", "lost", "over")

    def _identity(self) -> Settings:
        secret = ("animals", "seed") if "items" in self._given else ("animals",)
        return {name: value for name, value in super()._identity().items() if name not in secret}

    def _remember(self) -> dict[str, Any]:
        return {"chosen": self._chosen, "games": self._games, "setting_up": self._setting_up}

    def _has_work(self) -> bool:
        return bool(self.game.moves)

    def _is_under_way(self) -> bool:
        return bool(self.game.moves) and not self._is_over

    def _recall(self, state: Any) -> None:
        self._chosen = dict(state["chosen"])
        self._games = whole_number("games", state["games"], 0, 10**9)
        self._setting_up = bool(state["setting_up"])
        self._deal(self._settings, self._seed)

    def _play(self, game: object) -> None:
        self._is_moving = True
        try:
            self.game = game
        finally:
            self._is_moving = False

    def _assigned(self, _change: traitlets.Bunch) -> None:
        if not self._is_moving:
            self._setting_up = False
            self._changed_by_python()

    def _choosing(self, scene: Scene, sheet: Node) -> Scene:
        status = self._say("Choose how to play, then press Start.")
        return replace(scene, sheet=sheet, status=status)

    def _asking_how_many(self, scene: Scene, most: int, note: Node | None = None) -> Scene:
        say = self._say
        sheet = only_how_many(say(self._title), self.game.players, most, say, note)
        return replace(scene, sheet=sheet, status=say("How many are playing? Then press Start."))

    def _menu(self) -> Iterable[Node]:
        if not self._setting_up:
            yield button(self._say("New game"), ("set_up",), icon="icons/again", look="tile")

    def _do_choose(self, _press: Press, name: str, value: object) -> None:
        chosen = {**self._chosen, **self._settings_for(name, value)}
        if name == "players" and self._settings.get("first", 0) >= value:
            chosen["first"] = 0
        before, self._chosen = self._chosen, chosen
        try:
            self._deal(self._settings, self._seed)
        except ValueError:
            self._chosen = before
            raise

    def _do_select(self, press: Press, name: str) -> None:
        self._do_choose(press, name, press.value)

    def _do_start(self, _press: Press) -> None:
        self._setting_up = False

    def _do_again(self, _press: Press) -> None:
        if self.game.moves and not self._is_over:
            self._put_aside()
        self._next_game()

    def _next_game(self) -> None:
        self._games += 1
        self._deal(self._settings, self._seed)

    def _do_set_up(self, _press: Press) -> None:
        if self.game.moves:
            self._put_aside()
        self._next_game()
        self._sheet, self._setting_up = "", True


def by_seat(name: str, given: object, players: int) -> dict[int, Any]:
    """A setting that maps seats to something, such as `computers={1: "slow"}`."""
    if not isinstance(given, Mapping):
        raise ValueError(f"{name} must be a dict whose keys are seats, from 0, not {given!r}.")
    return {whole_number(f"A seat in {name}", seat, 0, players - 1): v for seat, v in given.items()}


def computers_in(settings: Settings, players: int) -> Any:
    """The set-up's robot takes the last seat, in place of the cell's computers."""
    if "robot" in settings:
        return {players - 1: settings["robot"]} if settings["robot"] else {}
    return settings.get("computers", {})
