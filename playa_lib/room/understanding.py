"""How a class answered a lesson's questions."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from playa_lib.questions import Lesson, Question
from playa_lib.questions.rewording import as_shown
from playa_lib.recycling import RuleSet
from playa_lib.room.answers import ANSWERS, STRUGGLING, Answer, answer_for, fingerprint
from playa_lib.room.tablets import Tablet
from playa_lib.words import Words

# A question that fewer had right at the first try is worth teaching again.
SECURE_SHARE = 0.75


@dataclass(frozen=True)
class Asked:
    """One question on the screens. `key` is its part's fingerprint and its place there."""

    key: str
    place: int
    question: Question


def asked_on_screen(lesson: Lesson, rules: RuleSet, say: Words) -> list[Asked]:
    return [
        Asked(f"{fingerprint(own, rules)}.{place}", place, as_shown(question, lesson, rules, say))
        for part in lesson.parts
        if (own := lesson.asked(part, "screen", rules))
        for place, question in enumerate(own)
    ]


def tokens_of(tablet: Tablet) -> dict[str, str]:
    """By the key of each question that it has answered."""
    return {
        f"{part}.{place}": token.removesuffix(STRUGGLING)
        for _, text in tablet.reports(ANSWERS)
        for part, *tokens in [text.split(",")]
        for place, token in enumerate(tokens)
        if token
    }


def seeming_stuck(tablets: Sequence[Tablet]) -> list[Tablet]:
    """When most of the class is idle, it is listening."""
    states = Counter(tablet.state for tablet in tablets)
    is_listening = states["idle"] > max(states["here"], 1)

    def is_stuck(tablet: Tablet) -> bool:
        own = "".join(text for step, text in tablet.reports(ANSWERS) if step == tablet.step)
        is_idle = tablet.state == "idle"
        return (is_idle and not is_listening) or (tablet.step > 0 and STRUGGLING in own)

    return list(filter(is_stuck, tablets))


@dataclass(frozen=True)
class Split:
    """Each answer that was given, with how many gave it, the commonest first."""

    asked: Asked
    counts: Sequence[tuple[Answer, int]]

    @property
    def total(self) -> int:
        return sum(count for _, count in self.counts)

    @property
    def right(self) -> int:
        return sum(count for answer, count in self.counts if answer.is_right)

    @property
    def is_judged(self) -> bool:
        return any(answer.is_right is not None for answer, _ in self.counts)

    @property
    def commonest_wrong(self) -> tuple[Answer, int] | None:
        return next((each for each in self.counts if each[0].is_right is False), None)


def split_of(
    asked: Asked, tablets: Iterable[Mapping[str, str]], hands: Mapping[str, int], say: Words
) -> Split:
    """`tablets` are each one's tokens, and `hands` a count for each token."""
    tokens = Counter(each.get(asked.key, "") for each in tablets)
    counts = Counter[Answer]()
    for token, count in sorted((tokens + Counter(hands)).items()):
        if answer := answer_for(asked.question, token, say):
            counts[answer] += count
    return Split(asked, counts.most_common())


def to_teach_again(splits: Iterable[Split]) -> list[Split]:
    """The least understood first."""
    weak = (each for each in splits if each.is_judged and each.right < SECURE_SHARE * each.total)
    return sorted(weak, key=lambda each: each.right / each.total)
