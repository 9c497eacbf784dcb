"""Computer players. Each is a function from what a player sees to the token to lift."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache

from playa_lib import chance
from playa_lib.errors import IllegalMove, Refusal, listed
from playa_lib.playa.game import ANIMALS, STRIPS, Game, strip_of

# How many lifts ago a forgetful player can still recall. A guess of ours, not a measurement.
CHILD_MEMORY = 3


@dataclass(frozen=True)
class View:
    """All that a player at the table knows when it is time to lift a token."""

    face: str
    covered: tuple[int, ...]
    seen: tuple[str | None, ...]
    lifted: tuple[int, ...]
    waves: int
    lose_at: str
    _luck: int = field(repr=False, compare=False)

    def any_of(self, positions: Sequence[int]) -> int:
        """One of the positions, at random."""
        choices = tuple(positions)
        if not choices:
            raise ValueError("any_of needs at least one position to choose from.")
        return chance.pick(choices, self._luck)


Strategy = Callable[[View], int]


def guess(view: View) -> int:
    return view.any_of(view.covered)


def forget(view: View) -> int:
    """Recalls the last few lifts, and works nothing out."""
    recalled = [position for position in view.lifted[-CHILD_MEMORY:] if position in view.covered]
    matches = [position for position in recalled if view.seen[position] == view.face]
    unknown = [position for position in view.covered if position not in recalled]
    return view.any_of(matches or unknown or view.covered)


def remember(view: View) -> int:
    """Recalls every animal, and knows that each strip holds each of them once."""
    size = len(ANIMALS)
    could_be = [
        animals
        for strip in range(STRIPS)
        for animals in _possible(view.seen[strip * size : (strip + 1) * size])
    ]
    # Under the "waste" reading the seaward strip floods first, so it comes first.
    urgency = strip_of if view.lose_at == "waste" else lambda _: 0
    if view.face != "bin":
        places = [position for position in view.covered if view.face in could_be[position]]
        if view.lose_at == "waste":
            return max(places, key=lambda place: (urgency(place), -len(could_be[place])))
        return min(places, key=lambda place: len(could_be[place]))

    # A free lift is best spent on the hardest token, then on the commonest animal.
    cleared = [animal for place, animal in enumerate(view.seen) if place not in view.covered]
    return max(
        view.covered,
        key=lambda place: (
            urgency(place),
            len(could_be[place]),
            -cleared.count(could_be[place][0]),
        ),
    )


@cache
def _possible(strip: tuple[str | None, ...]) -> tuple[tuple[str, ...], ...]:
    unseen = tuple(animal for animal in ANIMALS if animal not in strip)
    return tuple((animal,) if animal else unseen for animal in strip)


STRATEGIES: dict[str, Strategy] = {"guess": guess, "forget": forget, "remember": remember}


def strategy_for(player: object) -> Strategy:
    if callable(player):
        return player
    if isinstance(player, str) and player in STRATEGIES:
        return STRATEGIES[player]
    raise ValueError(
        f"A computer player is one of {listed(STRATEGIES)}, or a function, not {player!r}."
    )


def lift_by(strategy: Strategy, game: Game) -> Game:
    view = View(
        face=str(game.face),
        covered=game.covered,
        seen=game.seen,
        lifted=game.lifted,
        waves=game.waves,
        lose_at=game.lose_at,
        _luck=chance.branch(game._seed, "computer", game.rolls),
    )
    position = strategy(view)
    try:
        return game.lift(position)
    except IllegalMove:
        why = Refusal(
            "The strategy returned {value}. It must return one of view.covered: {choices}.",
            value=repr(position),
            choices=listed(game.covered),
        )
        raise IllegalMove(why) from None
