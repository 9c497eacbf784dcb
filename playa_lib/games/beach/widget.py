"""Playa Playa as a widget."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from os import PathLike
from typing import Any

import traitlets

from playa_lib import playa
from playa_lib.errors import IllegalMove, one_of
from playa_lib.games.beach import sheets
from playa_lib.games.beach.scene import beach_scene
from playa_lib.games.beach.status import stopped
from playa_lib.games.game_board import GameBoard, by_seat, computers_in
from playa_lib.games.waste import age_warning
from playa_lib.playa import saving
from playa_lib.playa.players import Strategy, guess, lift_by, strategy_for
from playa_lib.recycling import BUILT_IN, RuleSet, load_rules
from playa_lib.room.tallies import THROWS, Tally, tally_entry
from playa_lib.scenes.nodes import Node, button
from playa_lib.scenes.scene import Scene, Screen, Timer
from playa_lib.scenes.sheets import Step, are_you_sure, finish_tile
from playa_lib.widgets.bridge import Press
from playa_lib.widgets.panel import Settings
from playa_lib.widgets.settings import Setting

_GAME_SETTINGS = ("players", "first", "lose_at", "sorting", "practice", "rules")
_COMPUTER_THINKS_MS = 1300


class PlayaPlaya(GameBoard):
    """Clear the beach together before the tide comes. `game` is the present state.

    Takes `playa.new_game`'s settings. `computers` maps seats to "guess", "forget", "remember" or
    a strategy function. With no settings, or `set_up=True`, the players choose on the screen.
    With `set_up="players"`, as in a lesson, they choose only how many they are.
    """

    _title = "Playa Playa"
    _task_settings = ("players", "mode", "rules", "seed", "lose_at")
    _outside_identity = ("litter",)
    game = traitlets.Instance(playa.Game)
    players = Setting[int]()
    first = Setting[int]()
    seed = Setting[int | None]()
    lose_at = Setting[str]()
    sorting = Setting[bool]()
    practice = Setting[bool]()
    rules = Setting[RuleSet]()
    animals = Setting[Sequence[str] | None]()
    items = Setting[Sequence[str] | None]()
    computers = Setting[Mapping[int, str | Strategy]]()
    litter = Setting[str | None]()
    set_up = Setting[bool | str]()

    def __init__(
        self, *, rules: str | PathLike[str] | RuleSet | None = None, **keywords: Any
    ) -> None:
        super().__init__(rules=None if rules is None else load_rules(rules), **keywords)

    def _in_force(self, name: str) -> Any:
        if name == "computers":
            return {seat: who for seat, who in self._seats.items() if seat < self.game.players}
        return getattr(self.game, name) if name in _GAME_SETTINGS else super()._in_force(name)

    def _deal(self, settings: Settings, seed: int | None) -> None:
        is_staged = not self._games and "rules" not in self._chosen
        names = (*_GAME_SETTINGS, "litter", *(("animals", "items") if is_staged else ()))
        given = {name: settings[name] for name in names if name in settings}
        if given.get("rules") == "":
            given["rules"] = self._base["rules"]
        game = playa.new_game(**given, seed=seed)
        computers = computers_in(settings, game.players)
        seats = by_seat("computers", computers, 6 if self._chosen else game.players)
        self._computers = {seat: strategy_for(player) for seat, player in seats.items()}
        self._seats = seats
        self._finished, self._complaint, self._leaf = False, "", 0
        self._play(game)

    def _settings_for(self, name: str, value: Any) -> Settings:
        if name == "mode":
            return sheets.MODES.get(value, {})
        if name == "rules":
            one_of("rules", value, ("", *BUILT_IN))
        return {name: value}

    def _assigned(self, change: traitlets.Bunch) -> None:
        self._finished &= self._is_moving
        self._leaf = 0
        super()._assigned(change)

    def _remember(self) -> dict[str, Any]:
        game = saving.without_secrets(self.game)
        leaf = {"leaf": self._leaf} if self._leaf else {}
        return {**super()._remember(), "finished": self._finished, **leaf, "game": game}

    def _recall(self, state: Any) -> None:
        super()._recall(state)
        self._finished = bool(state["finished"])
        self._play(saving.resume(state["game"], self.game))
        self._leaf = int(state.get("leaf", 0))

    def _scene(self, screen: Screen) -> Scene:
        game, say = self.game, self._say
        computers = [seat for seat in self._computers if seat < game.players]
        scene = beach_scene(game, screen, say, computers)
        if self._setting_up and self._is_in_lesson:
            return self._asking_how_many(scene, 6, age_warning(game.rules, say))
        if self._setting_up:
            own = load_rules(self._base.get("rules", "boxed"))
            given = self._base.get("computers", {}).get(game.players - 1, "")
            robot = self._settings.get("robot", given if isinstance(given, str) else "")
            return self._choosing(scene, sheets.set_up(game, own, computers, robot, say))
        if self._finished or (game.sorting and game.over and not game.covered):
            status = scene.status if game.over else stopped(game, say)
            return sheets.turned_over(game, self._leaf, say, self._is_in_lesson).over(scene, status)
        if game.over:
            sheet = sheets.ending(game, say, bool(computers), self._is_in_lesson)
            return replace(scene, sheet=sheet)
        if game.turn in computers and game.phase != "throw":
            ms = _COMPUTER_THINKS_MS * self._slowness
            timer = Timer(f"move {len(game.moves)}", ms, ("computer",))
            scene = replace(scene, timers=(timer,))
        return replace(scene, status=f"{self._complaint} {scene.status}".strip())

    def _help(self) -> Iterable[Step]:
        return sheets.help_steps(self.game, self._say)

    def _menu(self) -> Iterable[Node]:
        if not (self._setting_up or self._finished or self.game.over):
            is_final = self.game.sorting and not self.game.practice
            action = ("open", "finish") if is_final else ("finish",)
            yield finish_tile(self._say, action)
        yield from super()._menu()

    def _question(self) -> Node:
        say = self._say
        loss = say("This shows the right bins, so you cannot go on with this game.")
        yes = button(say("End this game"), ("finish",), icon="icons/flag")
        return are_you_sure(say("Finish now"), loss, yes, say)

    def _do_roll(self, _press: Press) -> None:
        self._complaint = ""
        self._play(self.game.roll())

    def _do_lift(self, _press: Press, position: int) -> None:
        self._play(self.game.lift(position))

    def _do_throw(self, _press: Press, bin: str) -> None:
        self._play(self.game.throw(bin))

    def _do_computer(self, press: Press) -> None:
        if self.game.phase == "roll":
            self._do_roll(press)
            return
        try:
            game = lift_by(self._computers[self.game.turn], self.game)
        except Exception as error:
            # A pupil's strategy may fail in any way. They need to hear why, and the game to go on.
            why = error if isinstance(error, IllegalMove) else f"{type(error).__name__}: {error}"
            self._complaint = self._say("The strategy failed, so the robot guessed. {why}", why=why)
            game = lift_by(guess, self.game)
        self._play(game)

    def _report(self) -> str:
        game = self.game
        # The advanced rule keeps every verdict back until the game is over.
        told = game.throws if game.practice or game.over else ()
        missed = (Tally(each.item, not game.rules.accepts(each.item, each.bin)) for each in told)
        return tally_entry(THROWS, missed)

    def _time_is_up(self) -> None:
        if self._is_under_way():
            self._do_finish(Press())

    def _do_finish(self, _press: Press) -> None:
        self._sheet, self._finished, self._leaf = "", True, 0

    def _do_leaf(self, _press: Press, leaf: int) -> None:
        self._leaf = leaf

    def _do_go_on(self, _press: Press) -> None:
        self._finished = False


def beach_or_none(beach: object) -> PlayaPlaya | None:
    """For a widget that follows one."""
    if not isinstance(beach, PlayaPlaya | None):
        raise ValueError(f"beach must be a PlayaPlaya widget, not {type(beach).__name__}.")
    return beach
