"""Choosing a track, eight to a sheet, above the plan and some facts of the one in focus."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from direct.showbase.ShowBase import ShowBase

from racer.files import plain_text
from racer.language import numeral, tr, tr_count, tr_in, tr_name
from racer.profile.records import Record
from racer.track.library import Listing
from racer.ui.before_race.track_pictures import add_plan, add_view
from racer.ui.kit import earlier_record
from racer.ui.kit.album import GAP, TILE_WIDTH, Album
from racer.ui.kit.menu import BACK_WIDTH, BOTTOM_ROW, add_back_button, add_heading
from racer.ui.kit.page import HALF_WIDTH, Page, add_card
from racer.ui.kit.widgets import Field, Widget
from racer.view import style
from racer.view.colours import Colour

_TILE_HEIGHT = 0.45
_DETAIL_Z, _DETAIL_HEIGHT = -0.54, 0.51
_PLAN_SIZE, _WORDS_WIDTH = 0.48, 1.94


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
    laps: int | None = None  # None is each track's own


def add_rules_button(page: Page, rules: RulesButton, right: float) -> Widget:
    left = BACK_WIDTH + GAP - HALF_WIDTH
    return page.add(
        Field(tr("Rules"), rules.summary, rules.change, right - left), ((left + right) / 2, BOTTOM_ROW)
    )


class TrackPage(Album):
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
        super().__init__(base, "choose-track", len(tracks), 2, on_back)
        add_heading(self, tr("Choose a track"))
        self._tracks, self._facts, self._on_done = tracks, facts, on_done
        self._mirror = bool(rules and rules.mirror)
        self._laps = rules.laps if rules else None
        add_card(self.root, 2 * HALF_WIDTH - 0.024, _DETAIL_HEIGHT, (0.0, _DETAIL_Z))
        self._detail = self.root.attach_new_node("detail")
        self.chosen = next((track for track in tracks if track.key == last), tracks[0])
        if rules:
            add_rules_button(self, rules, self.bottom_row_ends)
        add_back_button(self)
        self.open_at(tracks.index(self.chosen))

    def make_tile(self, number: int) -> Widget:
        track = self._tracks[number]
        tile = Widget(
            TILE_WIDTH, _TILE_HEIGHT, partial(self._on_done, track), on_focus=partial(self._describe, track)
        )
        add_view(tile.face, track, TILE_WIDTH - 0.036, (0.0, 0.044), self._mirror)
        tile.add_text(tr_name(track.name), (0.0, -0.172), size=0.054)
        return tile

    def _describe(self, track: Listing) -> None:
        self.chosen = track
        detail, left = self._detail, 0.56 - HALF_WIDTH
        detail.get_children().detach()
        add_plan(detail, track, _PLAN_SIZE, (0.28 - HALF_WIDTH, _DETAIL_Z), self._mirror)
        facts, room = self._facts(track), _WORDS_WIDTH
        if facts.earlier_record:
            room -= earlier_record.WIDTH
            at = HALF_WIDTH - 0.05 - earlier_record.WIDTH / 2, _DETAIL_Z + 0.155
            earlier_record.add_earlier_record(detail, facts.earlier_record, at)
        style.make_text(
            detail, tr_name(track.name), 0.088, (left, _DETAIL_Z + 0.155), style.GOLD, max_width=room
        )
        about = [tr_in("track", "Your own") if track.own else tr_name(track.cup)]
        blurb = ""
        if track.design:
            about.append(tr("{metres} m", metres=numeral(track.length, ",.0f")))
            about.append(tr_count("{count} lap", "{count} laps", self._laps or track.design.laps))
            blurb = plain_text(tr_name(track.design.blurb))
        if track.problem:
            # Translators: the cause is such as "is damaged". A colon before it suits any cause.
            blurb = tr("This track {cause}", cause=track.problem.reason.translated())[:240]
        words = partial(style.make_text, detail, outlined=False)
        words("  ·  ".join(about), 0.044, (left, _DETAIL_Z + 0.09), style.MIST)
        words(blurb, 0.05, (left, _DETAIL_Z + 0.015), style.CREAM, wrap_width=_WORDS_WIDTH, max_lines=2)
        pitch = _WORDS_WIDTH / max(4, len(facts.columns))
        for column, fact in enumerate(facts.columns):
            x = left + column * pitch
            words(fact.label, 0.044, (x, _DETAIL_Z - 0.135), style.MIST)
            words(fact.value, 0.066, (x, _DETAIL_Z - 0.21), fact.colour, max_width=pitch - 0.04)
