"""What just happened in Playa Playa, and what to do next, in words."""

from collections.abc import Collection

from playa_lib.games.people import name_of
from playa_lib.games.waste import explanation
from playa_lib.playa import Game
from playa_lib.playa.outcomes import AlreadyCleared, Freed, Missed, SeaRose, Thrown
from playa_lib.words import Words


def status(game: Game, computers: Collection[int], say: Words) -> str:
    if game.over:
        return ending(game, say)
    return f"{what_happened(game, say, computers)} {_what_next(game, computers, say)}".strip()


def ending(game: Game, say: Words) -> str:
    if game.phase == "won":
        if game.sorting and not game.mistakes:
            return say("You win! The beach is clean, and everything is in the right bin.")
        return say("You win! The beach is clean and every animal is free.")
    if game.covered and game.lose_at == "beach":
        return say("You lose this time: the tide was too quick, and the sand is under water.")
    if game.covered:
        return say("You lose this time: the tide was too quick, and waste is in the sea.")
    return say.plural(
        "You lose this time. The beach is clean, but {n} thing is in the wrong bin.",
        "You lose this time. The beach is clean, but {n} things are in the wrong bin.",
        len(game.mistakes),
    )


def stopped(game: Game, say: Words) -> str:
    """After "Finish now"."""
    if not game.throws:
        return say("You stopped here. Cleared: {n} of 16.", n=len(game.collected))
    right = sum(game.rules.accepts(each.item, each.bin) for each in game.throws)
    return say(
        "You stopped here. In the right bin: {n} of {total}.", n=right, total=len(game.throws)
    )


def what_happened(game: Game, say: Words, computers: Collection[int] = ()) -> str:
    match game.outcome:
        case AlreadyCleared(animal):
            return say("Every {animal} is free already.", animal=say(animal))
        case SeaRose(waves) if game.lose_at == "waste":
            return say.plural(
                "A wave! {n} more and the sea reaches the waste.",
                "A wave! {n} more and the sea reaches the waste.",
                game.losing_wave - waves,
            )
        case SeaRose(waves):
            return say.plural(
                "A wave! {n} more and the tide is in.",
                "A wave! {n} more and the tide is in.",
                game.losing_wave - waves,
            )
        case Missed(_, found, position):
            return say(
                "Not this time. Remember: a {animal} is under the {item}.",
                animal=say(found),
                item=say(game.items[position]),
            )
        case Freed(animal):
            # The die has passed on, unless the waste is still to be thrown.
            finder = game.turn if game.phase == "throw" else (game.turn - 1) % game.players
            if finder in computers:
                robot = name_of(finder, computers, say)
                return say("{player} freed a {animal}!", player=robot, animal=say(animal))
            return say("You freed a {animal}!", animal=say(animal))
        case Thrown(_, bin, None):
            return say("In it goes: {bin}.", bin=say(game.rules.bin(bin).name))
        case Thrown(item, bin):
            return explanation(item, bin, game.rules, say)
    return ""


def _what_next(game: Game, computers: Collection[int], say: Words) -> str:
    player = name_of(game.turn, computers, say)
    if game.phase == "throw":
        return say("Which bin for the {item}?", item=say(str(game.in_hand)))
    if game.turn in computers:
        if game.phase == "roll":
            return say("{player} rolls next.", player=player)
        if game.face == "bin":
            return say("Lucky! {player} may lift any waste.", player=player)
        return say("{player} is looking for a {animal}.", player=player, animal=say(str(game.face)))
    if game.phase == "roll":
        return say("{player}, roll the die.", player=player)
    if game.face == "bin":
        return say("Lucky! {player}, lift any waste you like.", player=player)
    return say(
        "{player}, where is a {animal} hiding? Lift one piece of waste.",
        player=player,
        animal=say(str(game.face)),
    )
