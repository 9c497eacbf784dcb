"""The questions of one part of a lesson."""

from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

import traitlets

from playa_lib.activities.questions.line import stop_of
from playa_lib.activities.questions.page import question_page
from playa_lib.activities.questions.tries import as_kept_now, gist_of, translated, unambiguous
from playa_lib.activities.questions.verdict import SHOWN, Desk, verdict
from playa_lib.errors import whole_number
from playa_lib.games.waste import age_warning
from playa_lib.questions import Question, placing
from playa_lib.questions.reading import lesson_with, read_written
from playa_lib.questions.rewording import as_shown
from playa_lib.recycling import RuleSet, load_rules
from playa_lib.room.answers import STRUGGLING, answers_entry, as_answered, fingerprint, token_for
from playa_lib.scenes.scene import Page
from playa_lib.widgets.bridge import Press
from playa_lib.widgets.panel import Panel, Settings
from playa_lib.widgets.settings import Reading, Setting
from playa_lib.words import Words

_TRIES_KEPT = 12
_TRIES_OF_A_STRUGGLE = 2


class Questions(Panel):
    """`Questions("02_which_bin", "predict")` asks that part of the lesson's questions.toml.

    `rules` is a rule set, its name or path, or a widget whose bins are to be followed.
    `guess` is the widget of the earlier part whose guesses this part's results bring back.
    `written` takes the place of `lesson` and `part`: questions as they would stand in the file.
    """

    _title = "Questions"
    lesson = Setting[str]()
    part = Setting[str]()
    written = Setting[str]()
    rules = Setting[RuleSet]()

    def __init__(
        self,
        lesson: str | Path = "",
        part: str = "",
        *,
        written: str | None = None,
        rules: str | PathLike[str] | RuleSet | traitlets.HasTraits | None = None,
        guess: "Questions | None" = None,
        **keywords: Any,
    ) -> None:
        if not (bool(lesson) == bool(part) == (written is None)):
            raise ValueError("Give a lesson and one of its parts, or else written= alone.")
        found = lesson_with(lesson, part) if written is None else read_written(written, Path.cwd())
        part = part or next(iter(found.parts))
        self._found, self._part, self._guess, self._written = found, part, guess, written
        if not found.asked(part, "screen"):
            raise ValueError(f"The part {part!r} is on paper only. Choose another part.")
        self._check_guess()
        self._followed: Any = None
        if isinstance(rules, traitlets.HasTraits):
            names = [name for name in ("rules", "game") if rules.has_trait(name)]
            self._followed, rules = rules, None
            if "rules" not in names and not (names and self._followed_rules()):
                raise ValueError("rules must be a rule set, or a widget that has bins.")
        own = None if rules is None else load_rules(rules)
        super().__init__(lesson=found.name if lesson else None, part=part, rules=own, **keywords)
        if self._followed is not None:
            self._follow(self._followed, *names)
        if self._guess is not None:
            self._follow(self._guess, "answers")

    def _check_guess(self) -> None:
        own = [q for q in self._found.questions if q.part == self._part and q.only != "paper"]
        parts = sorted({q.guess.part for q in own if q.guess} - {self._part})
        if len(parts) > 1:
            raise ValueError(f"The guesses of {self._part!r} must all come from one earlier part.")
        given = self._guess
        asks = (given.lesson, given.part) if isinstance(given, Questions) else None
        if parts and asks != (self._found.name, parts[0]):
            raise ValueError(
                f"The part {self._part!r} brings back a guess. "
                f"Give guess= the Questions widget of the part {parts[0]!r}."
            )
        if not parts:  # she may have taken its result out of the file
            self._guess = None

    @property
    def guess(self) -> "Questions | None":
        return self._guess

    @Reading
    def answers(self) -> dict[str, tuple[str, ...]]:
        """What has been tried, the latest last, by the text of each question. All in English."""
        return {
            self._in_english(asked).text: tuple(tries)
            for asked in self._asked
            if (tries := self._tried(asked))
        }

    def _in_force(self, name: str) -> Any:
        if name == "written":  # It holds the answers, so it stays out of the repr.
            return self._written
        return self._rules if name == "rules" else super()._in_force(name)

    def _begin(self, settings: Settings) -> None:
        self._own_rules = load_rules(settings.get("rules", "boxed"))
        self._place = 0
        self._tries: dict[str, list[str]] = {}
        self._drafts: dict[str, str] = {}
        # For the teacher, since `_tries` keeps no order once an answer is given twice.
        self._firsts: dict[str, str] = {}
        self._judged: set[str] = set()
        self._picked: int | None = None

    def _followed_rules(self) -> RuleSet | None:
        holder = self._followed
        if holder is not None and not holder.has_trait("rules"):
            holder = holder.game
        return getattr(holder, "rules", None)

    @property
    def _rules(self) -> RuleSet:
        return load_rules(self._followed_rules() or self._own_rules)

    @property
    def _asked(self) -> tuple[Question, ...]:
        return self._found.asked(self._part, "screen", self._rules)

    def _key(self, asked: Question) -> str:
        """Answers are kept by question, so that other bins or other words ask afresh."""
        bins = asked.item and (asked.rules or self._rules.name)
        moved = (each.text for each in (*asked.pieces, *asked.groups))
        return "|".join((asked.text, asked.item, bins, *asked.pictures, *moved))

    def _in_english(self, asked: Question) -> Question:
        return asked.under(self._rules, Words())

    def _tried(self, asked: Question) -> list[str]:
        kept = self._tries.get(self._key(asked), [])
        return [as_kept_now(each, asked, self._rules) for each in kept]

    def _latest(self, asked: Question) -> str:
        return "".join(self._tried(asked)[-1:])

    def _page(self) -> Page:
        questions, rules = self._asked, self._rules
        # Other bins may have fewer questions.
        place = min(self._place, len(questions) - 1)
        shown = [as_shown(each, self._found, rules, self._say) for each in questions]
        asked, guessed = questions[place], ""
        if asked.guess and (guess := shown[place].guess):
            holder = self._guess if self._guess and asked.guess.part != self._part else self
            guessed = translated(holder._latest(asked.guess), asked.guess, guess)
        page = question_page(
            shown,
            [
                [translated(each, self._in_english(own), said) for each in self._tried(own)]
                for own, said in zip(questions, shown, strict=True)
            ],
            place,
            self._say,
            Desk(self._drafts.get(self._key(asked), ""), self._picked, guessed, self._is_withheld),
        )
        warning = age_warning(load_rules(asked.rules or rules), self._say)
        return replace(page, body=(warning if asked.item else None, *page.body))

    def _try(self, place: int, answer: str) -> None:
        asked = self._asked[place]
        key, question = self._key(asked), self._in_english(asked)
        # With no verdict to learn from, a change of mind is still a first answer.
        is_secret = self._is_withheld and key not in self._judged
        is_unjudged = is_secret or as_answered(question).is_guess
        first = "" if is_unjudged else self._first(asked)
        self._firsts[key] = first or token_for(question, answer, self.language)
        earlier = [each for each in self._tried(asked) if each != answer]
        self._tries[key] = [answer] if self._is_withheld else [*earlier, answer][-_TRIES_KEPT:]

    def _handle(self, message: dict[str, Any], buffers: list[Any]) -> None:
        super()._handle(message, buffers)
        # Not at a hello, which may come before her orders do.
        if message["type"] != "hello" and not self._is_withheld:
            self._judged |= set(self._tries)

    @property
    def _is_withheld(self) -> bool:
        return self._visit.withheld in ("all", self._part)

    def _first(self, asked: Question) -> str:
        key = self._key(asked)
        if key in self._firsts or not (tries := self._tried(asked)):
            return self._firsts.get(key, "")
        question = self._in_english(asked)
        return token_for(question, tries[-1 if question.is_guess else 0], self.language)

    def _report(self) -> str:
        def told(asked: Question) -> str:
            tries = self._tried(asked)
            is_stuck = len(tries) >= _TRIES_OF_A_STRUGGLE and not self._is_withheld
            mood = is_stuck and verdict(self._in_english(asked), tries, self._say)[0]
            return self._first(asked) + STRUGGLING * (mood == "wrong")

        asked = self._asked
        return (
            answers_entry(fingerprint(asked, self._rules), map(told, asked)) if self._tries else ""
        )

    def _placing(self, asked: Question) -> placing.Placing:
        return placing.read(asked, self._drafts.get(self._key(asked)) or self._latest(asked))

    def _move(self, asked: Question, piece: int, to: int | None) -> None:
        moved = placing.move(asked, self._placing(asked), piece, to)
        self._drafts[self._key(asked)] = placing.write(moved)

    def _do_choose(self, _press: Press, place: int, option: int) -> None:
        question = self._in_english(self._asked[place])
        self._try(place, (question.guess or question).options[option].text)

    def _do_pick(self, _press: Press, place: int, piece: int) -> None:
        asked, self._picked = self._asked[place], piece
        if asked.kind == "order":
            self._move(asked, piece, placing.first_free(self._placing(asked)))

    def _do_put(self, press: Press, place: int, to: int) -> None:
        """The piece that was dragged here, or else the one in hand."""
        asked = self._asked[place]
        dragged = {str(n): n for n in range(len(asked.pieces))}
        piece = dragged.get(press.value, placing.in_hand(self._placing(asked), self._picked))
        if piece is not None:
            self._move(asked, piece, to)

    def _do_take(self, _press: Press, place: int, piece: int) -> None:
        self._picked = piece
        self._move(self._asked[place], piece, None)

    def _do_slide(self, press: Press, place: int) -> None:
        asked = self._asked[place]
        if (stop := stop_of(asked.guess or asked, press.value)) is None:
            return
        if asked.is_guess or asked.guess:
            self._try(place, str(stop))
        else:
            self._drafts[self._key(asked)] = str(stop)

    def _do_check(self, _press: Press, place: int) -> None:
        if draft := self._drafts.pop(self._key(self._asked[place]), ""):
            self._try(place, draft)

    def _do_type(self, press: Press, place: int) -> None:
        self._try(place, unambiguous(press.value.strip()[:20], self._say))

    def _do_reveal(self, _press: Press, place: int) -> None:
        self._try(place, SHOWN)

    def _do_turn(self, _press: Press, place: int) -> None:
        self._place, self._picked = place, None

    def _remember(self) -> object:
        more = {"firsts": self._firsts, "drafts": self._drafts}
        return {"tries": self._tries, "place": self._place} | {k: v for k, v in more.items() if v}

    def _recall(self, state: Any) -> None:
        self._place = whole_number("place", state["place"], 0, 999)
        tries, drafts = self._rekeyed(state["tries"]), self._rekeyed(state.get("drafts", {}))
        self._tries = {key: [str(each) for each in tried] for key, tried in tries.items()}
        self._drafts = {key: str(draft) for key, draft in drafts.items()}
        firsts = self._rekeyed(state.get("firsts", {}))
        self._firsts = {key: str(first) for key, first in firsts.items()}

    def _rekeyed(self, kept: dict[str, Any]) -> dict[str, Any]:
        """What was kept follows a question to new pictures, unless they alone tell it apart."""
        own = [each for each in self._found.questions if each.part == self._part]
        texts = [each.text for each in own]
        keys = [self._key(each) for each in own if each.text and texts.count(each.text) == 1]
        now = {gist_of(key): key for key in keys if key not in kept}
        return {now.get(gist_of(key), key): value for key, value in kept.items()}
