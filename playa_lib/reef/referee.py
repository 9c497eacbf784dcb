"""From fingers, buzzers and picks to claims and ties. Every time is by the browser's clock.

The referee hears every finger and buzz in order of time, and rules on a claim only when no other
hand could still change the ruling. So it does not matter how the network bunches them.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import inf
from typing import Literal

from playa_lib.reef.computer import search_ms
from playa_lib.reef.fingers import (
    Buzz,
    Claim,
    Finger,
    Lift,
    Signal,
    are_two_players,
    claims_among,
    in_order,
)
from playa_lib.reef.game import Game

Remark = Literal[
    "", "buzz first", "not together", "too slow", "too early", "wrong", "given up", "tie"
]

# After a wrong claim, so that pressing everywhere cannot win.
WRONG_PAUSE_MS = 1000
# After a find. A lagoon pressed sooner is a rival's buzz that was already on its way.
WHOSE_PAUSE_MS = 800
_WRONG_FINGERS_A_RIVAL = 2


@dataclass(frozen=True)
class Table:
    """How this group plays. Seats in `handicap` wait that many seconds before they may claim."""

    computers: Mapping[int, str] = field(default_factory=dict)
    handicap: Mapping[int, float] = field(default_factory=dict)
    together_ms: float = 300
    tie_ms: float = 80
    pick_seconds: float | None = 6
    slowness: int = 1

    def slowed(self, slowness: int) -> "Table":
        """With computer players and time limits that many times as slow as at first."""
        if slowness == self.slowness:
            return self
        return replace(
            self,
            together_ms=self.together_ms * slowness / self.slowness,
            pick_seconds=self.pick_seconds and self.pick_seconds * slowness / self.slowness,
            slowness=slowness,
        )


@dataclass(frozen=True)
class Referee:
    """A game, and the claims that are being made in it."""

    game: Game
    table: Table
    buzzed: tuple[int, ...] = ()
    picked: tuple[str, ...] = ()
    # Both pictures were touched together, and the finder has yet to tap their lagoon.
    asking_whose: bool = False
    hinted: bool = False
    # False once a pause or a hint has made this round's time meaningless.
    timed: bool = True
    # When the search last stopped for a claim.
    stopped_ms: float = 0
    remark: Remark = ""
    # Those that are down, or are part of a claim that awaits its ruling.
    fingers: tuple[Finger, ...] = ()
    # The wrong pictures of the last wrong claims count against a find until their pause is over.
    strays: frozenset[str] = frozenset()
    wrong_ms: float = -inf

    @property
    def people(self) -> tuple[int, ...]:
        """The seats of the children who search this round."""
        return tuple(seat for seat in self.game.searchers if seat not in self.table.computers)

    @property
    def needs_buzzer(self) -> bool:
        return len(self.people) > 1 and not self.game.cooperative

    @property
    def is_searching(self) -> bool:
        return self.game.phase == "search" and not self.asking_whose

    @property
    def computer_finds(self) -> tuple[float, int] | None:
        """When the quickest computer player will claim, and its seat."""
        table = self.table
        times = [
            (max(search_ms(self.game, seat, speed) * table.slowness, self._wait_ms(seat)), seat)
            for seat, speed in table.computers.items()
            if seat in self.game.searchers
        ]
        return min(times, default=None)

    @property
    def due_ms(self) -> float | None:
        """When the fingers heard so far can be ruled on, if they call for a ruling."""
        claims, table = self._claims(), self.table
        if finds := self._right(claims):
            return finds[0].ms + table.tie_ms
        if claims:
            # One of these fingers, or one that lands just after, may be half of the right pair.
            grace_ms = claims[0].ms + min(table.together_ms, Table.together_ms * table.slowness)
            early = (each for each in self.fingers if each.ms <= grace_ms)
            return max(grace_ms, *(min(each.left_ms, self._alone_at(each)) for each in early))
        if self._are_apart and not all(each.is_spent for each in self.fingers):
            return self._alone_at(self.fingers[-1])
        return None

    def without_fingers(self) -> "Referee":
        """For a new view of the game: its clock is another, and it knows of no finger."""
        return replace(self, fingers=(), strays=frozenset(), wrong_ms=-inf)

    def reveal(self) -> "Referee":
        return Referee(self.game.reveal(), self.table)

    def hear(self, signals: Sequence[Signal], now_ms: float = inf) -> "Referee":
        """Everything that hands have done since the last call, up to `now_ms`."""
        referee = self
        for signal in in_order(signals):
            while (due_ms := referee.due_ms) is not None and due_ms < signal.ms:
                referee = referee._rule(due_ms)
            if referee.is_searching:
                referee = referee._note(signal)
        while (due_ms := referee.due_ms) is not None and due_ms <= now_ms:
            referee = referee._rule(due_ms)
        return referee

    def buzz(self, buzzes: Sequence[tuple[int, float]]) -> "Referee":
        return self.hear([Buzz(seat, ms) for seat, ms in buzzes])

    def touch(self, fingers: Sequence[tuple[str, float]]) -> "Referee":
        """Fingers that land on pictures at these times, and stay until they are ruled on."""
        landings = [Finger(-n, picture, ms) for n, (picture, ms) in enumerate(fingers, 1)]
        referee = self.hear(landings)
        if len(referee.fingers) > 1 and referee.game is self.game:
            referee = replace(referee, remark="not together")
        return referee.without_fingers()

    def pick(self, picture: str, ms: float) -> "Referee":
        """One picture of a claim. Nothing is judged until the last is picked."""
        if not (self.buzzed or self._claimants(ms)):
            return replace(self, remark="too early")
        if self.needs_buzzer and not self.buzzed:
            if self.game.targets == 1:
                return self.touch([(picture, ms)])
            return replace(self, remark="buzz first")
        if picture in self.picked:
            return replace(self, picked=(), remark="")
        picked = (*self.picked, picture)
        if len(picked) < self.game.targets:
            return replace(self, picked=picked, remark="")
        seats = self.buzzed or self.people[:1]
        if self.game.shows(picked):
            return self._award(seats, self.stopped_ms if self.buzzed else ms)
        game = self.game.claim(seats[0], picked)
        return replace(self, game=game, buzzed=(), picked=(), stopped_ms=ms, remark="wrong")

    def own_up(self, seat: int, ms: float = inf) -> "Referee":
        if 0 <= ms - self.stopped_ms < WHOSE_PAUSE_MS:
            return self
        if seat not in self._claimants(self.stopped_ms):
            return replace(self, asking_whose=False, picked=(), remark="too early")
        return self._award((seat,), self.stopped_ms)

    def time_up(self) -> "Referee":
        stopped_ms = self.stopped_ms + 1000 * (self.table.pick_seconds or 0)
        return replace(self, buzzed=(), picked=(), stopped_ms=stopped_ms, remark="too slow")

    def computer_claims(self, seat: int) -> "Referee":
        """Its time is not recorded: the records are about the children's searches."""
        return Referee(self.game.claim(seat, self.game._wanted), self.table)

    def hint(self) -> "Referee":
        return replace(self, hinted=True, timed=False, remark="")

    def give_up(self) -> "Referee":
        return Referee(self.game.tie(), self.table, remark="given up")

    @property
    def _are_apart(self) -> bool:
        """Fingers are on two pictures, where only a pair that lands together would count."""
        is_race = self.needs_buzzer and not self.buzzed
        return is_race and len({each.picture for each in self.fingers if each.left_ms == inf}) > 1

    def _wait_ms(self, seat: int) -> float:
        return 1000 * self.table.handicap.get(seat, 0)

    def _claimants(self, ms: float) -> tuple[int, ...]:
        return tuple(seat for seat in self.people if max(ms, 0) >= self._wait_ms(seat))

    def _alone_at(self, finger: Finger) -> float:
        """From then on it can have no partner."""
        return finger.ms + self.table.together_ms * (self.game.targets - 1)

    def _claims(self) -> list[Claim]:
        def within(together_ms: float) -> list[Claim]:
            claims = claims_among(self.fingers, self.game.targets, together_ms)
            return [claim for claim in claims if claim.ms > self.wrong_ms]

        claims = within(self.table.together_ms)
        # A finder's slow fingers must not become the picks of a rival who buzzed blind.
        if self.buzzed and not self._right(claims) and self._right(slow := within(inf)):
            return slow
        return claims

    def _right(self, claims: Sequence[Claim]) -> list[Claim]:
        return [claim for claim in claims if self.game.shows(claim.pictures)]

    def _spending_fingers(self) -> "Referee":
        return replace(self, fingers=tuple(replace(each, is_spent=True) for each in self.fingers))

    def _note(self, signal: Signal) -> "Referee":
        match signal:
            case Lift():
                return self._lift(signal)
            case Finger() if self.buzzed or self._claimants(signal.ms):
                return replace(self, fingers=(*self.fingers, signal))
            case Buzz(seat, ms) if self.buzzed:
                joins = seat in self._claimants(ms) and ms - self.stopped_ms <= self.table.tie_ms
                return replace(self, buzzed=tuple(sorted({*self.buzzed, seat}))) if joins else self
            case Buzz(seat, ms) if seat in self._claimants(ms):
                referee = self._spending_fingers()
                return replace(referee, buzzed=(seat,), picked=(), stopped_ms=ms, remark="")
        return replace(self, remark="too early")

    def _lift(self, lift: Lift) -> "Referee":
        finger = next((f for f in self.fingers if f.id == lift.id and f.left_ms == inf), None)
        if finger is None:
            return self
        claims = self._claims()
        if any(finger in claim.fingers for claim in claims):
            left = replace(finger, left_ms=lift.ms, is_spent=True)
            return replace(self, fingers=tuple(left if f is finger else f for f in self.fingers))
        referee = replace(self, fingers=tuple(f for f in self.fingers if f is not finger))
        if finger.is_spent or not lift.is_tap or self._right(claims):
            return referee
        if self._are_apart:
            return replace(referee._spending_fingers(), remark="not together")
        return referee.pick(finger.picture, finger.ms)

    def _rule(self, now_ms: float) -> "Referee":
        claims = self._claims()
        if not claims:
            return replace(self._spending_fingers(), remark="not together")
        strays = {picture for claim in claims for picture in claim.pictures} - set(
            self.game._wanted
        )
        if claims[0].ms < self.wrong_ms + WRONG_PAUSE_MS:
            strays |= self.strays
        finds = self._right(claims)
        if finds and len(strays) <= _WRONG_FINGERS_A_RIVAL * (len(self.people) - 1):
            return self._found(finds)
        # A finger that may yet get its partner stays in play, right or wrong.
        waiting = (f for f in self.fingers if f.left_ms == inf and self._alone_at(f) > now_ms)
        referee = replace(self, fingers=tuple(waiting), strays=frozenset(strays), wrong_ms=now_ms)
        referee = referee._spending_fingers()
        wrong = next((claim for claim in claims if claim not in finds), None)
        if wrong is None:
            return referee
        referee = replace(referee, game=self.game.claim(self.people[0], wrong.pictures))
        if self.buzzed:
            # They may be a rival's fingers, so the buzzer keeps the turn.
            return replace(referee, remark="wrong")
        return replace(referee, picked=(), stopped_ms=wrong.ms, remark="wrong")

    def _found(self, finds: Sequence[Claim]) -> "Referee":
        ms = finds[0].ms
        if not self.needs_buzzer:
            return self._award(self.people[:1], ms)
        if are_two_players(finds) and len(self._claimants(ms)) > 1:
            return self._award(self.people, ms)
        # Even after a buzz: the fingers need not be the buzzer's.
        asking = Referee(self.game, self.table, picked=self.game._wanted, asking_whose=True)
        return replace(asking, hinted=self.hinted, timed=self.timed, stopped_ms=ms)

    def _award(self, seats: Sequence[int], claim_ms: float) -> "Referee":
        ms = round(max(claim_ms, 0), 1) if self.timed else None
        computer = self.computer_finds
        if len(seats) > 1 or (computer and abs(computer[0] - claim_ms) <= self.table.tie_ms):
            return Referee(self.game.tie(ms=ms), self.table, remark="tie")
        return Referee(self.game.claim(seats[0], self.game._wanted, ms=ms), self.table)
