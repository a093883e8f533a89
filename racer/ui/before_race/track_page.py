"""Choosing a track, eight to a sheet, above the plan and some facts of the one in focus."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from direct.showbase.ShowBase import ShowBase

from racer.language import tr, tr_in
from racer.profile.records import Record
from racer.track.library import Listing
from racer.ui.before_race.track_pictures import add_plan, add_view
from racer.ui.kit import earlier_record
from racer.ui.kit.gallery import Gallery
from racer.ui.kit.menu import BACK_WIDTH, BOTTOM_ROW, add_back_button, add_heading
from racer.ui.kit.page import HALF_WIDTH, Page, add_card
from racer.ui.kit.widgets import Button, Field, Widget
from racer.view import style
from racer.view.colours import Colour

_COLUMNS, _PER_SHEET = 4, 8
_TILE_WIDTH, _TILE_HEIGHT, _GAP = 0.616, 0.45, 0.032
_DETAIL_Z, _DETAIL_HEIGHT = -0.53, 0.46
_MORE_WIDTH = 0.52


class Fact(NamedTuple):
    label: str
    value: str
    colour: Colour = style.CREAM


class TrackFacts(NamedTuple):
    columns: Sequence[Fact] = ()
    earlier_record: Record | None = None


class RulesButton(NamedTuple):
    """The button that leads to the race's options."""

    summary: str
    change: Callable[[], None]
    mirror: bool = False


def add_rules_button(page: Page, rules: RulesButton, right: float = HALF_WIDTH) -> Widget:
    left = BACK_WIDTH + _GAP - HALF_WIDTH
    return page.add(
        Field(tr("Rules"), rules.summary, rules.change, right - left), ((left + right) / 2, BOTTOM_ROW)
    )


class TrackPage(Gallery):
    def __init__(
        self,
        base: ShowBase,
        tracks: Sequence[Listing],
        last: str,
        facts: Callable[[Listing], TrackFacts],
        rules: RulesButton | None,
        on_done: Callable[[Listing], None],
        on_back: Callable[[], None],
    ) -> None:
        """`last` is the key of the track to begin on."""
        super().__init__(base, "choose-track", on_back)
        add_heading(self, tr("Choose a track"))
        self._tracks, self._facts, self._on_done = tracks, facts, on_done
        self._mirror = bool(rules and rules.mirror)
        add_card(self.root, 2 * HALF_WIDTH - 0.024, _DETAIL_HEIGHT, (0.0, _DETAIL_Z))
        self._detail = self.root.attach_new_node("detail")
        self._sheets = math.ceil(len(tracks) / _PER_SHEET)
        self.chosen = next((track for track in tracks if track.key == last), tracks[0])
        self._sheet, index = divmod(tracks.index(self.chosen), _PER_SHEET)

        if rules:
            add_rules_button(self, rules, HALF_WIDTH - (_MORE_WIDTH + _GAP) * (self._sheets > 1))
        if self._sheets > 1:
            more = Button(tr("More tracks"), self._next_sheet, _MORE_WIDTH)
            self.add(more, (HALF_WIDTH - _MORE_WIDTH / 2, BOTTOM_ROW))
        add_back_button(self)
        self._deal(index)

    def _next_sheet(self) -> None:
        self._sheet = (self._sheet + 1) % self._sheets
        self._deal(0)

    def _deal(self, focus: int) -> None:
        self.remove(self.tiles)
        self.tiles = []
        for index, track in enumerate(self._tracks[self._sheet * _PER_SHEET :][:_PER_SHEET]):
            row, column = divmod(index, _COLUMNS)
            tile = Widget(
                _TILE_WIDTH,
                _TILE_HEIGHT,
                partial(self._on_done, track),
                on_focus=partial(self._describe, track),
            )
            add_view(tile.face, track, _TILE_WIDTH - 0.036, (0.0, 0.044), self._mirror)
            tile.add_text(track.name, (0.0, -0.172), size=0.054)
            x = _TILE_WIDTH / 2 - HALF_WIDTH + column * (_TILE_WIDTH + _GAP)
            self.tiles.append(self.add(tile, (x, 0.47 - row * (_TILE_HEIGHT + _GAP))))
        self.begin_on(self.tiles[focus])

    def _describe(self, track: Listing) -> None:
        self.chosen = track
        detail, left = self._detail, 0.56 - HALF_WIDTH
        detail.get_children().detach()
        add_plan(detail, track, _DETAIL_HEIGHT, (0.28 - HALF_WIDTH, _DETAIL_Z), self._mirror)
        facts, room = self._facts(track), 1.9
        if facts.earlier_record:
            room -= earlier_record.WIDTH
            at = HALF_WIDTH - 0.05 - earlier_record.WIDTH / 2, _DETAIL_Z + 0.11
            earlier_record.add_earlier_record(detail, facts.earlier_record, at)
        style.make_text(detail, track.name, 0.092, (left, _DETAIL_Z + 0.095), style.GOLD, max_width=room)
        length = tr("{metres} m", metres=f"{track.length:,.0f}")
        about = "  ·  ".join([tr_in("track", "Your own") if track.own else track.cup, length])
        if track.problem:
            # Translators: the cause is such as "is damaged". A colon before it suits any cause.
            about = tr("This track {cause}", cause=track.problem.reason.translated())[:240]
        style.make_text(
            detail, about, 0.05, (left, _DETAIL_Z + 0.01), style.MIST, outlined=False, wrap_width=1.9
        )
        for column, fact in enumerate(facts.columns):
            x = left + column * 0.49
            style.make_text(detail, fact.label, 0.044, (x, _DETAIL_Z - 0.09), style.MIST, outlined=False)
            style.make_text(
                detail, fact.value, 0.066, (x, _DETAIL_Z - 0.17), fact.colour, outlined=False, max_width=0.45
            )
