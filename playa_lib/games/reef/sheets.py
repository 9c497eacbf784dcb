"""Coral Reef's set-up, its "How to play" and its ending."""

from collections.abc import Iterator, Mapping
from typing import Any

from playa_lib.games import people
from playa_lib.games.reef.cards import card_face
from playa_lib.games.reef.status import ending as ending_words
from playa_lib.games.reef.status import team_fell_short
from playa_lib.reef.outcomes import Card
from playa_lib.reef.referee import Referee
from playa_lib.scenes import sheets
from playa_lib.scenes.marks import Cutout, Sprite
from playa_lib.scenes.nodes import (
    Node,
    choice,
    drop_down,
    element,
    large_pictures,
)
from playa_lib.words import Words

HEAD_START_SECONDS = 5
_CALM = Cutout(
    150, 76, (Sprite("scenery/sea grass", 40, 44, 56), Sprite("cards/clownfish", 95, 36, 54))
)
_BUSY = Cutout(
    150,
    76,
    (
        Sprite("scenery/branch coral", 32, 42, 64),
        Sprite("scenery/staghorn coral", 78, 42, 66),
        Sprite("scenery/fan coral", 120, 44, 58),
        Sprite("lookalikes/goldfish", 28, 24, 40),
        Sprite("cards/clownfish", 72, 48, 42),
        Sprite("lookalikes/spotted fish", 122, 24, 40),
    ),
)


def head_start(settings: Mapping[str, Any]) -> float:
    """The seconds that a player chosen in the set-up waits."""
    given = settings.get("handicap")
    waits = given.values() if isinstance(given, Mapping) else ()
    return next(filter(None, waits), HEAD_START_SECONDS)


def set_up(referee: Referee, settings: Mapping[str, Any], say: Words) -> Node:
    game, table = referee.game, referee.table
    sides = [("calm", say("Calm"), _CALM), ("busy", say("Busy"), _BUSY)]
    robots = {"": say("None"), "slow": say("Slow"), "medium": say("Medium"), "quick": say("Quick")}
    styles = {"race": say("Race")}
    if game.players > 2:
        styles["sit out"] = say("Race: the turner sits out")
    styles["together"] = say("All together")
    style = "together" if game.cooperative else "sit out" if game.turner_sits_out else "race"
    shapes = {
        "rectangle": say("Rectangle"),
        "ring": say("Ring"),
        "steps": say("Steps"),
        "arch": say("Arch"),
        "random": say("Surprise"),
    }
    shape = settings.get("formation", "rectangle")
    limit = f"{table.pick_seconds:g}" if table.pick_seconds else ""
    limits = sorted({"6", "15", "60", limit} - {""}, key=float)
    seconds = {n: say("{n} seconds", n=n) for n in limits} | {"": say("No limit")}
    waiters = {"": say("Nobody")} | {
        str(seat): people.name_of(seat, (), say)
        for seat in range(game.players)
        if seat not in table.computers
    }
    first = say("Who is the youngest? You go first.")

    def select(question: str, name: str, options: Mapping[str, str], chosen: object) -> Node:
        return drop_down(question, ("select", name), options, str(chosen))

    robot = table.computers.get(game.players - 1, "")
    yes_or_no = {"": say("No"), "yes": say("Yes")}
    waits = say("Who waits {n} seconds?", n=f"{head_start(settings):g}")
    # A choice that would do nothing is not offered.
    is_race = not game.cooperative
    has_limit = referee.needs_buzzer and settings.get("timed", True)
    more = [
        select(say("Shape of the reef"), "formation", shapes, shape)
        if isinstance(shape, str)
        else None,
        select(say("Cards each round"), "targets", {"2": "2", "1": "1"}, game.targets),
        select(say("New reef each round"), "fresh_board", yes_or_no, "yes" * game.fresh_board),
        select(say("Time after a buzz"), "pick_seconds", seconds, limit) if has_limit else None,
        select(waits, "waiter", waiters, next(iter(table.handicap), "")) if is_race else None,
    ]
    return sheets.sheet(
        say("Coral Reef"),
        element(
            "div",
            element(
                "div",
                people.how_many(game.players, 4, say),
                people.who_is_first(first, game.players, game.first, table.computers, say),
                look="stack",
            ),
            choice(say("Which reef?"), ("choose", "side"), sides, game.side, look="tile"),
            look="columns",
        ),
        element(
            "div",
            select(say("Last player is a robot"), "robot", robots, robot) if is_race else None,
            select(say("Way to play"), "style", styles, style),
            sheets.language_choice(say),
            look="options",
        ),
        element(
            "details",
            element("summary", say("More choices")),
            element("div", *more, look="options"),
        ),
        buttons=[sheets.start_button(say)],
        look="set-up",
    )


def help_steps(referee: Referee, say: Words) -> Iterator[sheets.Step]:
    game = referee.game
    names = ("octopus", "key")[: game.targets]
    cards = [card_face(Card(name, False), 106, 110) for name in names]
    if game.targets == 1:
        yield cards, say("Turn a card. Find its picture in the reef.")
        yield ["cards/octopus", "icons/finger"], say("Touch it as soon as you see it.")
    else:
        yield cards, say("Turn two cards. Find both pictures in the reef.")
        hands = ["cards/octopus", "icons/two fingers", "cards/key"]
        if referee.needs_buzzer:
            yield hands, say("Touch both at the same time. Then tap your lagoon.")
        else:
            yield hands, say("Touch both, together or one after the other.")
    if referee.needs_buzzer:
        buzz = ["icons/buzzer", "icons/next", "icons/finger"]
        yield buzz, say("Or press your lagoon or its key first. Then show what you found.")
    if game.turner_sits_out and not game.cooperative:
        rests = ["icons/card back", "icons/pause"]
        yield rests, say("Whoever turns the cards sits that round out. The finder turns next.")
    if game.cooperative:
        yield ["icons/star", "figures/dolphin"], say("Each find gives your team a sea animal.")
    else:
        prize = ["players/1", "figures/dolphin"]
        yield prize, say("The quickest gets a sea animal. Be kind: no pushing!")
    if game.has_chests:
        chests = [card_face(Card(name, True), 106, 110) for name in names]
        yield [*chests, "icons/chest"], say("A chest on both cards? You get a chest too.")
        goal = ["figures/whale", "icons/trophy", "icons/chest"]
        yield goal, say("Collect five sea animals or two chests to win!")
    else:
        yield ["figures/whale", "icons/trophy"], say("Collect five sea animals to win!")


def ending(referee: Referee, say: Words, is_charted: bool = False, in_lesson: bool = False) -> Node:
    game = referee.game
    faces = [people.face_of(seat, referee.table.computers) for seat in game.winners]
    cheers = ["icons/card back"] if team_fell_short(game) else ["icons/trophy", *faces]
    has_won = not team_fell_short(game) and set(game.winners) - set(referee.table.computers)
    return sheets.sheet(
        say("Well played!") if has_won else say("The game is over"),
        large_pictures(cheers, "large cheers"),
        element("p", ending_words(referee, say)),
        element("p", say("Your times are kept.")) if is_charted else None,
        buttons=sheets.ways_on(say, in_lesson=in_lesson or is_charted),
        look="small",
    )
