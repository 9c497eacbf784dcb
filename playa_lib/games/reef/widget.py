"""Coral Reef as a widget."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from math import inf
from typing import Any

import traitlets

from playa_lib import reef
from playa_lib.errors import number_between, one_of, true_or_false
from playa_lib.games.game_board import GameBoard, by_seat, computers_in
from playa_lib.games.reef import sheets
from playa_lib.games.reef.scene import reef_scene
from playa_lib.reef import saving
from playa_lib.reef.board import SIDES
from playa_lib.reef.computer import SPEEDS
from playa_lib.reef.fingers import Buzz, Finger, Lift, Signal
from playa_lib.reef.formations import Cell
from playa_lib.reef.outcomes import Round
from playa_lib.reef.referee import Referee, Table
from playa_lib.scenes.scene import Scene, Screen, Timer
from playa_lib.scenes.sheets import Step
from playa_lib.tables.frames import Records
from playa_lib.widgets.bridge import Press
from playa_lib.widgets.panel import Settings
from playa_lib.widgets.settings import Reading, Setting
from playa_lib.words import phrase

_COMPUTER_TURNS_MS = 3000
_LEAST_SEARCH_MS = 1500
_MOST_ROUNDS_KEPT = 500


class CoralReef(GameBoard):
    """Race to find two pictures. `game` is the present state; `rounds` spans every game played.

    Takes `reef.new_game`'s settings. `computers` maps seats to "slow", "medium" or "quick", and
    `handicap` maps seats to seconds of waiting. With `timed=False` no clock limits or records.
    """

    _title = phrase("Coral Reef")
    _task_settings = ("players", "mode", "seed")
    game = traitlets.Instance(reef.Game)
    players = Setting[int]()
    first = Setting[int]()
    seed = Setting[int | None]()
    side = Setting[str]()
    turner_sits_out = Setting[bool]()
    chest_cards = Setting[int]()
    formation = Setting[str | Sequence[Cell] | None]()
    targets = Setting[int]()
    fresh_board = Setting[bool]()
    cooperative = Setting[bool]()
    computers = Setting[Mapping[int, str]]()
    handicap = Setting[Mapping[int, float]]()
    timed = Setting[bool]()
    together_ms = Setting[float]()
    tie_ms = Setting[float]()
    pick_seconds = Setting[float | None]()
    set_up = Setting[bool | str]()
    # With a chart following it, this game is one step of a longer page.
    _charts = 0
    # A game that the teacher ended. Its moves do not tell that.
    _stopped: reef.Game | None = None
    _asked_before: reef.Game | None = None

    def _in_force(self, name: str) -> Any:
        if name == "timed":
            return self._settings.get("timed", True)
        holder = self.game if name in saving.SETTINGS else self._last_referee.table
        return getattr(holder, name) if hasattr(holder, name) else super()._in_force(name)

    @contextmanager
    def _charted(self) -> Iterator[None]:
        self._charts += 1
        self._refresh()
        yield
        self._charts -= 1

    @Reading
    def rounds(self) -> tuple[Round, ...]:
        rounds: tuple[Round, ...] = self.game.rounds
        return Records.of((*self._earlier_rounds, *rounds), "side pictures finder ms wrong_claims")

    @property
    def _referee(self) -> Referee:
        """The last one, unless a game has been assigned from outside since."""
        last = self._last_referee
        # The set-up shows the limits as they were chosen.
        table = last.table.slowed(1 if self._setting_up else self._slowness)
        referee = last if last.game == self.game else Referee(self.game, table)
        timed = referee.timed and self._settings.get("timed", True)
        return replace(referee, table=table, timed=timed)

    def _rule(self, referee: Referee) -> None:
        self._last_referee = referee
        self._play(referee.game)

    def _begin(self, settings: Settings) -> None:
        self._keep_rounds(())
        super()._begin(settings)

    def _keep_rounds(self, rounds: Iterable[Round]) -> None:
        self._earlier_rounds = tuple(rounds)[-_MOST_ROUNDS_KEPT:]
        self._earlier_rows = [tuple(vars(each).values()) for each in self._earlier_rounds]

    def _deal(self, settings: Settings, seed: int | None) -> None:
        given = {name: settings[name] for name in saving.SETTINGS if name in settings}
        game = reef.new_game(**given, seed=seed)
        self._rule(Referee(game, _table(settings, game, 4 if self._chosen else game.players)))

    def _settings_for(self, name: str, value: Any) -> Settings:
        match name:
            case "mode" if value in SIDES:
                return {"side": value}
            case "mode" if value == "robot":
                return {"robot": "slow"}
            case "mode":
                return {"cooperative": True} if value == "together" else {}
            case "style":
                return {"cooperative": value == "together", "turner_sits_out": value == "sit out"}
            case "players" if value == 2:
                return {"players": 2, "turner_sits_out": False}
            case "targets":
                return {name: int(value)}
            case "pick_seconds":
                return {name: float(value) if value else None}
            case "fresh_board":
                return {name: bool(value)}
        return {name: value}

    def _remember(self) -> dict[str, Any]:
        claim = saving.claim_in_hand(self._referee)
        return {
            "earlier": self._earlier_rows,
            **super()._remember(),
            "game": saving.without_secrets(self.game),
            **({"claim": claim} if claim else {}),
            **({"stopped": True} if self.game is self._stopped else {}),
        }

    def _has_work(self) -> bool:
        return bool(self._earlier_rounds) or super()._has_work()

    def _recall(self, state: Any) -> None:
        super()._recall(state)
        self._keep_rounds(
            Round(
                one_of("side", side, SIDES), tuple(pictures), finder, ms and float(ms), int(wrong)
            )
            for side, pictures, finder, ms, wrong in state["earlier"]
        )
        referee = Referee(saving.resume(state["game"], self._seed), self._referee.table)
        self._rule(saving.resume_claim(state.get("claim", {}), referee))
        if state.get("stopped"):
            self._time_is_up()

    def _time_is_up(self) -> None:
        if self._is_under_way():
            self._stopped, self._sheet = self.game._cut_short(), ""
            self._rule(Referee(self._stopped, self._referee.table))

    def _viewed(self, message: Mapping[str, Any]) -> None:
        super()._viewed(message)
        if message["type"] == "hello":
            self._last_referee = self._last_referee.without_fingers()
            # The new page's clock starts again, and would pass through the find's pause twice.
            self._asked_before = self.game if self._last_referee.asking_whose else None

    def _scene(self, screen: Screen) -> Scene:
        referee, say = self._referee, self._say
        scene = reef_scene(referee, screen, say)
        if self._setting_up and self._is_in_lesson:
            return self._asking_how_many(scene, 4)
        if self._setting_up:
            return self._choosing(scene, sheets.set_up(referee, self._settings, say))
        if self.game.over:
            sheet = sheets.ending(referee, say, bool(self._charts), self._is_in_lesson)
            return replace(scene, sheet=sheet)
        return replace(scene, timers=tuple(_timers(referee)))

    def _help(self) -> Iterable[Step]:
        return sheets.help_steps(self._referee, self._say)

    def _do_open(self, press: Press, sheet: str) -> None:
        self._unless_found(lambda referee: replace(referee, timed=False))
        super()._do_open(press, sheet)

    def _next_game(self) -> None:
        self._keep_rounds(self.rounds)
        super()._next_game()

    def _do_turn(self, _press: Press) -> None:
        self._rule(self._referee.reveal())

    def _do_hands(self, press: Press) -> None:
        signals = [_signal(*each) for each in press.signals]
        self._rule(self._referee_at(press).hear(signals, press.ms))

    def _do_lagoon(self, press: Press, seat: int) -> None:
        self._rule(self._referee_at(press).buzz([(seat, press.ms)]))

    def _do_whose(self, press: Press, seat: int) -> None:
        ms = inf if self.game is self._asked_before else press.ms
        self._rule(self._referee.own_up(seat, ms))

    def _do_pick(self, press: Press, picture: str) -> None:
        self._last_referee = self._referee_at(press)
        self._unless_found(lambda referee: referee.pick(picture, press.ms))

    def _do_time_up(self, _press: Press) -> None:
        self._unless_found(Referee.time_up)

    def _do_computer(self, _press: Press, seat: int) -> None:
        self._unless_found(lambda referee: referee.computer_claims(seat))

    def _do_hint(self, _press: Press) -> None:
        self._unless_found(Referee.hint)

    def _do_give_up(self, _press: Press) -> None:
        self._unless_found(Referee.give_up)

    def _unless_found(self, ruling: Callable[[Referee], Referee]) -> None:
        """Fingers that await their ruling came first."""
        referee = self._referee.hear(())
        self._rule(ruling(referee) if referee.is_searching else referee)

    def _referee_at(self, press: Press) -> Referee:
        return replace(self._referee, timed=False) if press.interrupted else self._referee


def _signal(kind: str, finger: int, target: Any, ms: float) -> Signal:
    if kind == "buzz":
        return Buzz(target, ms)
    return Finger(finger, target, ms) if kind == "land" else Lift(finger, ms, kind == "tap")


def _table(settings: Settings, game: reef.Game, seats: int) -> Table:
    computers, handicap = computers_in(settings, game.players), settings.get("handicap", {})
    if "waiter" in settings:
        waiter, seconds = settings["waiter"], sheets.head_start(settings)
        handicap = {int(waiter): seconds} if waiter and int(waiter) not in computers else {}
    speeds = {
        seat: one_of("A computer's speed", speed, SPEEDS)
        for seat, speed in by_seat("computers", computers, seats).items()
    }
    pick_seconds = settings.get("pick_seconds", Table.pick_seconds)
    is_timed = true_or_false("timed", settings.get("timed", True)) and pick_seconds is not None
    waits = {
        seat: number_between("A handicap", seconds, 0, 600)
        for seat, seconds in by_seat("handicap", handicap, seats).items()
    }
    rivals = range(0 if game.cooperative else game.players)
    return Table(
        computers={seat: speed for seat, speed in speeds.items() if seat in rivals},
        handicap={seat: seconds for seat, seconds in waits.items() if seat in rivals and seconds},
        together_ms=number_between(
            "together_ms", settings.get("together_ms", Table.together_ms), 20, 60_000
        ),
        tie_ms=number_between("tie_ms", settings.get("tie_ms", Table.tie_ms), 0, 2000),
        pick_seconds=number_between("pick_seconds", pick_seconds, 1, 3600) if is_timed else None,
    )


def _timers(referee: Referee) -> Iterator[Timer]:
    game, table = referee.game, referee.table
    key = f"{game.board_seed} {game.reveals} {referee.stopped_ms}"
    if game.phase == "reveal":
        if game.turn in table.computers:
            yield Timer(f"turn {key}", _COMPUTER_TURNS_MS * table.slowness, ("turn",))
    elif referee.buzzed:
        if table.pick_seconds:
            yield Timer(f"pick {key}", 1000 * table.pick_seconds, ("time_up",))
    elif not referee.asking_whose and (finds := referee.computer_finds):
        ms, seat = finds
        yield Timer(
            f"find {key}", max(ms - referee.stopped_ms, _LEAST_SEARCH_MS), ("computer", seat)
        )
