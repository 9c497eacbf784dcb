"""The sorting station as a widget."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from os import PathLike
from typing import Any

import traitlets

from playa_lib.activities.bins.widget import Rules, RulesEditor
from playa_lib.activities.station import sheets
from playa_lib.activities.station.scene import station_scene
from playa_lib.errors import one_of, plain, whole_number
from playa_lib.games.beach.widget import PlayaPlaya, beach_or_none
from playa_lib.games.game_board import GameBoard
from playa_lib.games.waste import age_warning
from playa_lib.recycling import BUILT_IN, ITEMS, RuleSet, load_rules
from playa_lib.recycling.names import item_called
from playa_lib.recycling.station import (
    MODES,
    MOST_HANDS,
    USUAL_ITEMS,
    Station,
    new_station,
    shared_round,
)
from playa_lib.room.tallies import THROWS, Tally, tally_entry
from playa_lib.scenes.nodes import Node, action_text
from playa_lib.scenes.scene import Scene, Screen
from playa_lib.scenes.sheets import Step, finish_tile
from playa_lib.tables.frames import Records
from playa_lib.widgets.bridge import Press
from playa_lib.widgets.panel import Settings
from playa_lib.widgets.settings import Setting
from playa_lib.words import phrase


class SortingStation(GameBoard):
    """Sort waste into one place's bins. `rules` and this round's `throws` can be observed.

    `mode` is "practice", "class" or "check". `items` is how many, or a list of which. `rules` may
    be a `RulesEditor`, which the station then follows. With a `beach`, its players take turns
    at its bins: first with a list of `items`, then with what their game has left.
    """

    _title = phrase("Sorting station")
    _task_settings = ("mode", "rules", "seed")
    game = traitlets.Instance(Station)
    rules = Rules()
    throws = traitlets.Tuple(read_only=True)
    items = Setting[int | Sequence[str]]()
    mode = Setting[str]()
    seed = Setting[int | None]()
    beach = Setting[PlayaPlaya | None]()

    def __init__(
        self,
        *,
        rules: str | PathLike[str] | RuleSet | RulesEditor | None = None,
        items: int | Sequence[str] | None = None,
        mode: str | None = None,
        beach: PlayaPlaya | None = None,
        **keywords: Any,
    ) -> None:
        items = plain(items)
        self._beach = beach_or_none(beach)
        if beach and (rules is not None or mode is not None or isinstance(items, int)):
            raise ValueError("A beach decides the rules, the mode and the number of items.")
        self._editor = rules if isinstance(rules, RulesEditor) else None
        if not isinstance(rules, RulesEditor | None):
            rules = load_rules(rules)
            if isinstance(items, list | tuple):
                items = [rules.rule(item).item for item in items]
        elif rules is None and isinstance(items, list | tuple):
            items = [one_of("An item", item_called(str(item)), ITEMS) for item in items]
        if mode is not None:
            one_of("mode", mode, MODES)
        super().__init__(rules=rules, items=items, mode=mode, beach=beach, **keywords)
        self.observe(self._take_rules, "rules")
        if self._editor:
            self._follow(self._editor, "rules", then=self._take_rules)
        if beach:
            # Unlike its game, its settings tell only where a press or a reload leaves them.
            self._follow(beach, "rules", "players", "computers", then=self._take_table)
            self._follow(beach, "game", then=self._take_what_is_left)

    def _in_force(self, name: str) -> Any:
        if name == "items":
            return self._settings.get("items", USUAL_ITEMS)
        return self._mode if name == "mode" else super()._in_force(name)

    @traitlets.observe("game")
    def _publish(self, _change: object) -> None:
        self._leaf = 0
        with self.hold_trait_notifications():
            self.rules = self.game.rules
            throws = (throw for throw in self.game.throws if throw.bin)
            self.set_trait("throws", Records.of(throws, "item bin right first_try part votes"))

    def _take_rules(self, change: traitlets.Bunch) -> None:
        """New rules start a new round, unless only their words and pictures have changed."""
        if change.new == self.game.rules:
            return
        if self._beach:
            self.rules = self.game.rules
            raise traitlets.TraitError("This station has its beach's rules.")
        self._base["rules"] = change.new if change.owner is self else change.owner
        self._chosen.pop("rules", None)
        if reworded := self.game.reworded(change.new):
            self._play(reworded)
        else:
            self._deal_afresh()
        self._refresh()

    def _take_table(self, change: traitlets.Bunch) -> None:
        if (change.owner.rules, _children_at(change.owner)) != (self.game.rules, self._players):
            self._deal_afresh()
            self._refresh()

    def _deal_afresh(self) -> None:
        self._channel.void_presses()
        self._put_aside()
        self._deal(self._settings, self._seed)

    def _take_what_is_left(self, change: traitlets.Bunch) -> None:
        if not self.game.moves and change.new.items + change.new.collected != (
            change.old.items + change.old.collected
        ):
            self._deal(self._settings, self._seed)
            self._refresh()

    @property
    def _is_in_lesson(self) -> bool:
        return bool(self._beach) or isinstance(self._given.get("items"), list | tuple)

    @property
    def _own_rules(self) -> RuleSet:
        given = self._base.get("rules", "boxed")
        return load_rules(given.rules if isinstance(given, RulesEditor) else given)

    @property
    def _mode(self) -> str:
        """A link's mode may be meant for another widget on the page."""
        mode: str = self._settings.get("mode", "")
        return mode if mode in MODES and not self._beach else "practice"

    def _deal(self, settings: Settings, seed: int | None) -> None:
        # By bin, what was typed in place of a number of hands. It holds the answer back.
        self._misread: dict[int, str] = {}
        self._players = _children_at(self._beach) if self._beach else []
        if self._beach:
            game = self._beach.game
            left_first = sorted(game.items, key=lambda item: item in game.collected)
            things = [*settings.get("items", ()), *left_first]
            self._play(shared_round(game.rules, things, len(self._players)))
            return
        rules = load_rules(self._chosen.get("rules") or self._own_rules)
        items = settings.get("items", USUAL_ITEMS)
        if isinstance(items, list | tuple) and items:
            # A link, the set-up or an editor can bring rules that lack some of the named items.
            items = [item for item in items if rules.has(item)] or USUAL_ITEMS
        self._play(new_station(rules=rules, mode=self._mode, items=items, seed=seed))

    def _settings_for(self, name: str, value: Any) -> Settings:
        if name == "rules":
            one_of("rules", value, ("", *BUILT_IN))
        return {name: int(value) if name == "items" else value}

    def _remember(self) -> dict[str, Any]:
        players = {"players": self._players} if self._beach else {}
        return {**super()._remember(), **players, "station": self.game.to_data()}

    def _recall(self, state: Any) -> None:
        self._settings_for("rules", state["chosen"].get("rules", ""))
        super()._recall(state)
        saved = Station.from_data(state["station"])
        self._players = [whole_number("A seat", seat, 0, 5) for seat in state.get("players", ())]
        # What it follows may not have its own work back yet, so the present rules prove nothing.
        follows = self._editor or self._beach
        self._play(saved if follows else saved.reworded(self.game.rules) or self.game)

    def _scene(self, screen: Screen) -> Scene:
        station, say = self.game, self._say
        scene = station_scene(station, screen, say, self._players)
        if self._setting_up:
            count = self.items if isinstance(self.items, int) else None
            sheet = sheets.set_up(station, self._own_rules, self._mode, count, say)
            empty = station_scene(station.finish(), screen, say)
            return self._choosing(replace(empty, spoken="", sound=""), sheet)
        if station.phase == "over":
            status = f"{sheets.score(station, say)} {scene.status}"
            return sheets.ending(station, self._leaf, say, self._is_in_lesson).over(scene, status)
        if station.phase == "brief":
            return replace(scene, sheet=sheets.briefing(station, say))
        notes: list[str] = []
        if self._misread and station.phase == "sort":
            scene, notes = self._asking_again(scene)
        if not station.moves:
            warning = age_warning(station.rules, say)
            notes += [warning.text] if warning else []
            notes += [sheets.too_few(say)] if station.mode != self._mode else []
        return replace(scene, status=" ".join(filter(None, (*notes, scene.status))))

    def _asking_again(self, scene: Scene) -> tuple[Scene, list[str]]:
        """Each count that is no number stays in its field, marked, until it is mended."""
        number = len(self.game.throws)
        typed = {action_text(("hands", number, at)): text for at, text in self._misread.items()}
        body = tuple(
            node.having(value=typed[action], aria_invalid="true", style="background:#ffd0c7")
            if isinstance(node, Node) and (action := node.attributes.get("data-do")) in typed
            else node
            for node in scene.body
        )
        notes = [
            self._say("“{text}” is not a number of hands.", text=next(iter(typed.values()))),
            self._say("Type a number of hands from 0 to {n}.", n=MOST_HANDS),
        ]
        return replace(scene, body=body, status="", spoken=""), notes

    def _help(self) -> Iterable[Step]:
        return sheets.help_steps(self.game, self._say)

    def _menu(self) -> Iterable[Node]:
        if not self._setting_up and self.game.phase != "over":
            yield finish_tile(self._say, ("finish",))
        if not self._beach:
            yield from super()._menu()

    def _do_throw(self, _press: Press, _number: int, place: int) -> None:
        self._play(self.game.throw(self.rules.bins[place].id))

    def _do_hand(self, _press: Press, _number: int, place: int) -> None:
        hands = min(self.game.votes[place] + 1, MOST_HANDS)
        self._play(self.game.vote(self.rules.bins[place].id, hands))

    def _do_hands(self, press: Press, _number: int, place: int) -> None:
        text = press.value.strip()[:20] or "0"
        if text.isdecimal() and int(text) <= MOST_HANDS:
            self._misread.pop(place, None)
            self._play(self.game.vote(self.rules.bins[place].id, int(text)))
        else:
            self._misread[place] = text

    def _do_reveal(self, _press: Press, _number: int) -> None:
        if not self._misread:
            self._play(self.game.reveal())

    def _do_next(self, _press: Press, _number: int) -> None:
        self._play(self.game.next())

    def _do_leaf(self, _press: Press, leaf: int) -> None:
        self._leaf = leaf

    def _report(self) -> str:
        firsts = (each for each in self.game.throws if each.first_try and each.bin)
        return tally_entry(THROWS, (Tally(each.item, not each.right) for each in firsts))

    def _time_is_up(self) -> None:
        if self._is_under_way():
            self._do_finish(Press())

    def _do_finish(self, _press: Press) -> None:
        self._sheet = ""
        self._put_aside()
        self._play(self.game.finish())


def _children_at(beach: PlayaPlaya) -> list[int]:
    seats = range(beach.game.players)
    return [seat for seat in seats if seat not in beach.computers] or [0]
