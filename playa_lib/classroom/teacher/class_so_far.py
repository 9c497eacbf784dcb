"""One lesson's class at this moment: tablets, handed-in codes and shows of hands together."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from playa_lib.classroom.teacher.plan import Plan
from playa_lib.recycling.names import capitalised
from playa_lib.room.answers import Answer, answer_for, as_answered
from playa_lib.room.tablets import Tablet
from playa_lib.room.understanding import Asked, Split, seeming_stuck, split_of, tokens_of
from playa_lib.words import Words


@dataclass(frozen=True)
class ClassSoFar:
    plan: Plan
    tablets: Sequence[Tablet]
    hands: Mapping[str, Mapping[str, int]]
    say: Words

    @cached_property
    def _tokens(self) -> dict[str, dict[str, str]]:
        return {tablet.code: tokens_of(tablet) for tablet in self.tablets}

    @cached_property
    def _namesakes(self) -> Counter[int]:
        return Counter(tablet.creature for tablet in self.tablets)

    def name(self, tablet: Tablet) -> str:
        """With no server to hand them out, two tablets may have the same creature."""
        more = f" ({tablet.code[:3]})" if self._namesakes[tablet.creature] > 1 else ""
        return capitalised(self.say(tablet.name)) + more

    def split(self, asked: Asked) -> Split:
        return split_of(asked, self._tokens.values(), self.hands.get(asked.key, {}), self.say)

    def answer(self, tablet: Tablet, asked: Asked) -> Answer | None:
        return answer_for(asked.question, self._tokens[tablet.code].get(asked.key, ""), self.say)

    @cached_property
    def stuck(self) -> list[Tablet]:
        return seeming_stuck(self.tablets)

    def counted_for(self, asked: Asked) -> Asked:
        """A result brings back the class's guesses."""
        guess = as_answered(asked.question).guess
        named = (each for each in self.plan.asked if guess and each.question.name == guess.name)
        return next(named, asked)

    @property
    def on_other_questions(self) -> int:
        """Tablets with answers that cannot be counted, as when their bins are not hers."""
        known = {each.key for each in self.plan.asked}
        return sum(not known >= set(tokens) for tokens in self._tokens.values())

    @property
    def busiest_step(self) -> int:
        steps = Counter(tablet.step for tablet in self.tablets if tablet.step)
        return max(steps, key=lambda step: (steps[step], -step), default=1)
