"""“Is this right?”: the step between an upload and its use, for any page that takes a table."""

from dataclasses import replace
from typing import Any

from playa_lib import art
from playa_lib.activities.bins import check_page
from playa_lib.activities.bins.cards import PICTURE_NAMES, repainted
from playa_lib.errors import Refusal, one_of
from playa_lib.recycling import ITEMS, RuleSet
from playa_lib.recycling.bin_names import painted
from playa_lib.recycling.draft import MAX_BYTES, Draft
from playa_lib.scenes.scene import Page
from playa_lib.tables.files import OLD_ENCODINGS
from playa_lib.widgets.bridge import Press, Upload
from playa_lib.words import Words

_MOST_BY_NAME = 40  # More than this, and a list is a town's whole A to Z.


class Check:
    """Its owner shows `page()`, passes on the action "check", and handles "checked_table"."""

    def __init__(self, file: Upload, say: Words) -> None:
        if file.data is None:
            limit = MAX_BYTES // 10**6
            raise Refusal("The file is too large: the limit is {n} MB.", n=limit)
        self._name, self._say, self._draft = file.name[:80], say, Draft(file.data, say)
        self._data, self._encoding = file.data, self._draft.sheets[0].origin.encoding
        self._begin()

    def page(self, say: Words) -> Page:
        self._say, letters = say, None
        if self._encoding in OLD_ENCODINGS:  # A few accents are too few to tell these apart.
            letters = check_page.letters(self._data, self._encoding, self._say)
        return check_page.check_page(
            self._draft, self._name, letters, self._search, self._refusal, self._say
        )

    def rules(self) -> RuleSet:
        return self._draft.rule_set()

    def handle(self, press: Press, name: str, *arguments: Any) -> None:
        getattr(self, f"_on_{name}")(press.value, *arguments)

    def _begin(self) -> None:
        draft = self._draft
        self._search = self._refusal = ""
        if draft.picks and len(draft.pictureless()) > _MOST_BY_NAME and not draft.declared:
            draft.kept.clear()

    def _read(self, chosen: list[int], **changes: Any) -> None:
        draft = self._draft
        before = draft.chosen, draft.layouts
        draft.chosen = chosen
        draft.layouts = [
            replace(layout, **changes) if place in chosen else layout
            for place, layout in enumerate(draft.layouts)
        ]
        try:
            draft.read()
            self._begin()
        except ValueError as why:
            draft.chosen, draft.layouts = before
            self._refusal = self._say("Nothing was changed. {why}", why=why)

    def _on_letters(self, value: str) -> None:
        self._encoding = one_of("An encoding", value, OLD_ENCODINGS)
        text = self._data.decode(value, "replace")
        try:
            self._draft = Draft(text.encode(), self._say)
            self._begin()
        except ValueError as why:
            self._refusal = self._say("Nothing was changed. {why}", why=why)

    def _on_sheet(self, _value: str, place: int) -> None:
        self._read(sorted({*self._draft.chosen} ^ {place}) or [place])

    def _on_shape(self, value: str) -> None:
        self._read(self._draft.chosen, shape=one_of("A shape", value, check_page.SHAPES))

    def _on_first(self, value: str) -> None:
        self._read(self._draft.chosen, first=max(0, int(value)))

    def _on_column(self, value: str, role: str) -> None:
        others = self._draft.layout.columns.items()
        columns = {name: place for name, place in others if name != role and str(place) != value}
        self._read(self._draft.chosen, columns=columns | ({role: int(value)} if value else {}))

    def _on_offer(self, _value: str, place: int) -> None:
        picks, items = self._draft.picks, self._draft.offered[place]
        is_taken = all(picks.get(item) == place for item in items)
        for item in items:
            self._on_pick("" if is_taken else str(place), item)

    def _on_pick(self, value: str, item: str) -> None:
        if value:
            self._draft.picks[item] = one_of("A row", int(value), range(len(self._draft.lines)))
        else:
            self._draft.picks.pop(item, None)

    def _on_row(self, value: str, place: int) -> None:
        if value in ITEMS:
            self._draft.picks[value] = place
        else:
            self._draft.kept = self._draft.kept - {place} | ({place} if value else set())

    def _on_all_rows(self, _value: str, are_kept: bool) -> None:
        self._draft.kept = set(range(len(self._draft.lines)) if are_kept else ())

    def _on_search(self, value: str) -> None:
        self._search = value[:60]

    def _on_move(self, value: str, destination: str) -> None:
        self._draft.move(
            destination, one_of("A bin", value, ["", destination, *self._draft.counts])
        )

    def _on_kind(self, value: str, bin: str, picture: str) -> None:
        self._draft.pictures[bin] = repainted(one_of("A kind", value, PICTURE_NAMES), picture)

    def _on_colour(self, value: str, bin: str, picture: str) -> None:
        self._draft.pictures[bin] = painted(picture, one_of("A colour", value, art.PAINTS))
