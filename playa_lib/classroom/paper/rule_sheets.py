"""Each game's rules on one page. A step is its pictures, its heading and its text."""

from typing import Any

from playa_lib.classroom.paper.lesson_sheets import bins_note
from playa_lib.recycling import RuleSet
from playa_lib.words import Words, phrase

_PRINTING = phrase(
    "Print the kit at actual size, on both sides, turning on the long edge. Thin card is best. "
    "Cut along the dark lines on the front of each sheet."
)


def playa_playa(rules: RuleSet, say: Words) -> dict[str, Any]:
    set_up = [
        (
            ["beach/palm", "beach/sandcastle", "beach/boat"],
            say("Build the beach"),
            say(
                "From left to right: the Dune with its one bin, the 4 Animals strips in any order "
                "and either way round, the 4 Beach strips, the Seafront and the Sea."
            ),
        ),
        (
            ["items/drink can", "icons/next", "animals/crab"],
            say("Hide the animals"),
            say(
                "Mix the 16 waste tokens and cover each animal with one. Whoever was last at a "
                "beach rolls first. After each turn, pass the die to your left."
            ),
        ),
    ]
    play = [
        (
            ["animals/shell", "animals/starfish", "animals/turtle"],
            say("An animal"),
            say(
                "Lift one token. Is that animal under it? Then drop the token in the bin. If not, "
                "let everyone see, and put it back. If all four of that animal are free, pass the "
                "die on."
            ),
        ),
        (["bins/single"], say("The bin"), say("Lucky you! Take any token and drop it in the bin.")),
        (
            ["icons/wave"],
            say("The wave"),
            say(
                "The tide comes in. Take the strip on the Dune's side of the Seafront, turn it sea "
                "side up, and lay it on the other side of the Seafront. If a strip still has waste "
                "on it, slide it across without turning it: that waste can still be fished out."
            ),
        ),
    ]
    ending = [
        (
            ["icons/trophy"],
            say("Win or lose together"),
            say(
                "Clear all 16 tokens, and you all win. If the eighth wave comes first, the sea "
                "reaches the Dune and wins this time."
            ),
        ),
        (
            [bin.picture for bin in rules.bins],
            say("The sorting challenge"),
            say(
                "Turn the Dune over and stand each bin on its space. Choose a bin for every token "
                "without looking at its back. At the end, check the backs: you win only if all are "
                "right. To practise, check each back at once and forgive mistakes."
            ),
        ),
    ]
    return {
        "title": "Playa Playa",
        "cover": "animals/turtle",
        "aim": say("For 2 to 6 players. Clear the beach together before the tide comes in."),
        "sections": [
            (say("Get ready"), set_up),
            (say("Roll the die"), play),
            (say("The end"), ending),
        ],
        "small": [
            say(_PRINTING),
            say("Fold the die and the bins on the thin lines, and glue the grey tabs inside."),
            say("What happens to the Animals strips in a flood is our ruling."),
        ],
        "note": bins_note(rules, say),
    }


def coral_reef(say: Words) -> dict[str, Any]:
    set_up = [
        (
            ["scenery/kelp", "scenery/fan coral", "scenery/tube sponge"],
            say("Build the reef"),
            say(
                "Lay all 12 pieces calm side up, or busy side up for a harder game. Join them edge "
                "to edge in any shape that everyone can reach across."
            ),
        ),
        (
            ["icons/card back", "icons/card back"],
            say("Make two decks"),
            say(
                "Shuffle the 55 cards into two face-down decks. Take a lagoon each, and put the "
                "sea animals and chests nearby."
            ),
        ),
    ]
    play = [
        (
            ["cards/octopus", "cards/anchor"],
            say("Turn two cards"),
            say(
                "The youngest starts by turning the top card of each deck. Everyone searches the "
                "reef for both pictures. Hands stay back while you look, and no pushing!"
            ),
        ),
        (
            ["icons/two fingers", "icons/next", "figures/dolphin"],
            say("Point at both at once"),
            say(
                "The first to put one finger on each picture, at the same moment, takes a sea "
                "animal for their lagoon. If two players tie, nobody does. Put the two cards away "
                "for good; the next player turns two more."
            ),
        ),
        (
            ["icons/chest", "icons/chest"],
            say("A chest on both cards"),
            say("Whoever wins this round takes a chest as well as a sea animal."),
        ),
    ]
    ending = [
        (
            ["icons/trophy"],
            say("Five animals or two chests"),
            say(
                "The first to have either wins. If a deck runs out, most chests wins, then most "
                "animals; otherwise share the win."
            ),
        ),
        (
            ["players/1", "players/2", "players/3"],
            say("Is someone always first?"),
            say(
                "With 3 or 4 players, whoever turns the cards sits that round out, and each "
                "round's winner turns next."
            ),
        ),
    ]
    return {
        "title": say("Coral Reef"),
        "cover": "cards/clownfish",
        "aim": say("For 2 to 4 players. Be the quickest to find two things lost in the reef."),
        "sections": [
            (say("Get ready"), set_up),
            (say("Each round"), play),
            (say("The end"), ending),
        ],
        "small": [say(_PRINTING), say("What happens when a deck runs out is our ruling.")],
        "note": "",
    }
