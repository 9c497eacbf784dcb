"""Playa Playa's set-up, its "How to play" and its endings."""

from collections.abc import Collection, Mapping

from playa_lib.games import people
from playa_lib.games.recap import Recap, recap
from playa_lib.games.waste import age_warning, rule_sets, token
from playa_lib.playa import Game
from playa_lib.playa.game import ANIMALS
from playa_lib.recycling import RuleSet
from playa_lib.scenes import sheets
from playa_lib.scenes.marks import Cutout, Sprite
from playa_lib.scenes.nodes import (
    Node,
    Picture,
    button,
    choice,
    drop_down,
    element,
    large_pictures,
)
from playa_lib.words import Words, phrase

_ANIMALS = [f"animals/{animal}" for animal in ANIMALS]
TIDES = {
    "dune": phrase("At the Dune"),
    "waste": phrase("At the first waste"),
    "beach": phrase("After four waves"),
}
MODES = {
    "basic": {"sorting": False, "practice": False},
    "practice": {"sorting": True, "practice": True},
    "advanced": {"sorting": True, "practice": False},
}


def set_up(game: Game, own: RuleSet, computers: Collection[int], robot: str, say: Words) -> Node:
    three = ("bins/household", "bins/glass", "bins/recyclable")
    bins = tuple(Sprite(bin, 30 + 45 * n, 38, 62) for n, bin in enumerate(three))
    modes: list[tuple[str, str, Picture]] = [
        ("basic", say("One bin"), "bins/single"),
        (
            "practice",
            say("Learn to sort"),
            Cutout(150, 76, (*bins, Sprite("icons/hint", 128, 22, 44))),
        ),
        (
            "advanced",
            say("Sorting challenge"),
            Cutout(150, 76, (*bins, Sprite("icons/star", 128, 22, 44))),
        ),
    ]
    mode = "practice" if game.practice else "advanced" if game.sorting else "basic"
    about: Mapping[str, str] = {
        "basic": say("The basic rule: all the waste goes into one bin."),
        "practice": say("Every throw is explained at once, and a wrong bin costs nothing."),
        "advanced": say("The advanced rule: the bins are checked at the end. All must be right."),
    }
    robots = {
        "": say("None"),
        "guess": say("Guesses"),
        "forget": say("Forgets a little"),
        "remember": say("Remembers everything"),
    }
    tides = {name: say(text) for name, text in TIDES.items()}
    first = say("Who was at a beach last? You go first.")
    return sheets.sheet(
        "Playa Playa",
        large_pictures(_ANIMALS),
        element(
            "div",
            element(
                "div",
                people.how_many(game.players, 6, say),
                people.who_is_first(first, game.players, game.first, computers, say),
                look="stack",
            ),
            element(
                "div",
                choice(say("Which rule?"), ("choose", "mode"), modes, mode, look="tile"),
                element("p", about[mode], look="note"),
                look="stack",
            ),
            look="columns",
        ),
        element(
            "div",
            drop_down(say("Whose bins?"), ("select", "rules"), rule_sets(own, say), game.rules.id),
            drop_down(say("Last player is a robot"), ("select", "robot"), robots, robot),
            drop_down(say("The tide wins"), ("select", "lose_at"), tides, game.lose_at),
            sheets.language_choice(say),
            look="options",
        ),
        age_warning(game.rules, say),
        buttons=[sheets.start_button(say)],
        look="set-up",
    )


def help_steps(game: Game, say: Words) -> list[sheets.Step]:
    waste = token("drink can", 96)
    bins = [bin.picture for bin in game.rules.bins[:3]]
    last: sheets.Step = (
        (bins, say("Put each thing in its right bin. Clear the beach together to win!"))
        if game.sorting
        else (["animals/shell", "icons/trophy"], say("Clear the whole beach together to win!"))
    )
    tide = say("Roll the bin, and lift any waste. Roll the wave, and the sea comes closer!")
    if game.lose_at == "waste":
        tide += " " + say("It must not reach any waste.")
    return [
        (["icons/die", "icons/next", "animals/crab"], say("Take turns to roll the die.")),
        (
            [waste, "icons/finger"],
            say("Lift the waste where you think that animal hides. Each strip has one of each."),
        ),
        (
            ["animals/crab", "icons/tick", "bins/single"],
            say("The same animal? It is free, and the waste goes in the bin."),
        ),
        (
            ["animals/turtle", "icons/eye"],
            say("Another animal? Remember it! The waste goes back on top."),
        ),
        (["bins/single", "icons/star", "icons/wave"], tide),
        last,
    ]


def ending(game: Game, say: Words, has_robot: bool = False, in_lesson: bool = False) -> Node:
    won = game.phase == "won"
    pictures = _ANIMALS if won else ["icons/wave"]
    n = len(game.collected)
    freed = say.plural("You freed {n} animal.", "You freed {n} animals.", n)
    if has_robot:
        freed = say.plural("The team freed {n} animal.", "The team freed {n} animals.", n)
    ways_on = sheets.ways_on(say, in_lesson=in_lesson)
    look_back = button(say("What we found"), ("finish",), icon="icons/magnifier")
    return sheets.sheet(
        say("The beach is clean!") if won else say("The tide came in"),
        large_pictures(pictures, "large cheers"),
        element("p", freed),
        buttons=[look_back if game.collected else None, *ways_on],
        look="small",
    )


def turned_over(game: Game, leaf: int, say: Words, in_lesson: bool = False) -> Recap:
    """The backs of the tokens, mistakes first."""
    throws: list[tuple[str, str | None]] = [(each.item, each.bin) for each in game.throws]
    throws += [(item, None) for item in game.collected[len(game.throws) :]]
    nothing = element("p", say("No waste has been picked up yet."), look="centred")
    # Going on after the answers have been shown would spoil the advanced rule.
    may_go_on = not game.over and (game.practice or not game.sorting)
    go_on = button(say("Go on playing"), ("go_on",), icon="icons/play") if may_go_on else None
    title, cover = say("Where does it go, and why?"), () if throws else (nothing,)
    return recap(
        title, throws, leaf, game.rules, say, cover=cover, way_out=go_on, in_lesson=in_lesson
    )
