"""Drive a track: choose a place, paint a loop on its open land, and be shown the track that it makes."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import get_args

import numpy as np

from racer.ai.assists import Assists
from racer.audio.catalogue import Cue
from racer.audio.system import play_interface_sound
from racer.causes import Cause
from racer.input.press import Press
from racer.language import numeral, tr, tr_in, tr_later
from racer.replay.painted_loop import LONGEST_M, PaintedLoop
from racer.screens.drive_a_track.new_track import NewTrackExits, NewTrackScreen
from racer.screens.menus.choices import fresh_seed
from racer.screens.presenter import Part, Presenter
from racer.screens.racing.pause_pages import PausePages, PauseWords
from racer.screens.racing.rumbling import Rumbling
from racer.screens.stage import Stage
from racer.session import NO_LINE, RaceOptions, Session
from racer.sim.events import Event
from racer.sim.grounds.island import OpenLand
from racer.sim.grounds.open_land import LandGround
from racer.sim.modes.free_drive import FreeDrive
from racer.sim.tuning import ticks
from racer.track.design import DesignError, ThemeName, TimeOfDay
from racer.track.driven import track_from_loop
from racer.track.driven.happening import with_a_set_piece
from racer.track.library import Entry
from racer.ui.kit.names import theme_name, time_of_day_name
from racer.ui.kit.page import Page, add_card, add_note, add_title
from racer.ui.kit.widgets import Button, Choice, Widget
from racer.ui.overlays.hint_card import HintCard
from racer.view.open_land import LandView
from racer.view.protocols import View

_CARD_WIDTH = 1.06
_CONTROLS = tr_later("{record} starts a loop, or joins its ends   ·   {rescue} wipes the paint")
_REASON_TICKS = ticks(7)
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Island:
    seed: int
    theme: ThemeName = "forest"
    time_of_day: TimeOfDay = "day"


class DriveATrack(Part):
    def __init__(
        self,
        stage: Stage,
        options: RaceOptions,
        *,
        on_race: Callable[[Entry], None],
        on_edit: Callable[[Entry], None],
        on_leave: Callable[[], None],
        place: Island | None = None,
    ) -> None:
        """`options` give the driver, the kart and the speed class. With no `place`, the player is asked."""
        self._stage, self._options = stage, options
        self._on_race, self._on_edit, self._on_leave = on_race, on_edit, on_leave
        self._controller = stage.devices.anyone
        self._pages = PausePages(
            stage, self._pause_rows, PauseWords(_CONTROLS), self._take_the_wheel, on_leave
        )
        self._loop: PaintedLoop | None = None
        self._reason: tuple[str, int] | None = None  # why there is no track yet, and until which tick
        self._arrive(place or Island(options.seed))
        if place:
            self._pages.resume()
        else:
            self._ask_where(on_leave)

    def update(self, dt: float) -> None:
        self._presenter.update(dt, 0.0 if self._pages.page else 1.0)
        self._pages.update(dt)

    def press(self, press: Press) -> None:
        if self._pages.takes(press, [self._controller]):
            return
        if "mute" in press:
            self._stage.toggle_mute()
        elif "record" in press and self._loop:
            self._build(self._loop)
        elif "record" in press:
            _log.info("Painting a loop")
            self._loop, self._reason = PaintedLoop(self._session.state.karts[0]), None
            play_interface_sound(Cue.RECORDING)
        elif "rescue" in press and self._loop:
            self._loop, self._reason = None, None
            play_interface_sound(Cue.RESCUE)

    def lose_focus(self) -> None:
        if not self._pages.page:
            self._pages.pause()

    def close(self) -> None:
        self._pages.close()
        self._presenter.hide()

    def _arrive(self, place: Island) -> None:
        self._place = place
        self._loop = self._reason = None
        ground = LandGround(OpenLand(place.seed), place.theme, place.time_of_day)
        options, hands = replace(self._options, mode=FreeDrive.name), [self._controller]
        self._session = session = Session(options.setup_on(ground), NO_LINE, options, hands)
        rumbling = Rumbling(hands, [0], lambda kart: kart in session.ais)
        self._presenter = Presenter(self._stage, session, [0], [rumbling, self])

    def on_show(self, view: View) -> None:
        assert isinstance(view, LandView)
        self._view, self._hint = view, HintCard(view.viewports[0].anchor(0, 1))

    def on_frame(self, dt: float, blend: float) -> None:
        self._view.show_loop(self._loop)
        self._hint.show(*(("", "") if self._pages.page else self._advice()))

    def on_tick(self, events: Sequence[Event]) -> None:
        loop = None if self._stage.coming else self._loop
        if loop and loop.update():
            self._build(loop)
            if not self._stage.coming:
                self._loop = None
        elif loop and loop.length > LONGEST_M:
            _log.info("No track: the paint ran out")
            self._explain(
                tr(
                    "The paint ran out after {kilometres} km.\nDrive a shorter loop.",
                    kilometres=numeral(LONGEST_M / 1000, "g"),
                )
            )
            self._loop = None

    def _build(self, loop: PaintedLoop) -> None:
        _log.info("Closing a loop of %.0f m", loop.length)
        stage, place, dabs = self._stage, self._place, np.array(loop.dabs)
        try:
            driven = track_from_loop(
                dabs[:, :3], dabs[:, 3], dabs[:, 4], name="", theme=place.theme, time_of_day=place.time_of_day
            )
        except DesignError as error:
            self._refuse(error.reason)
            return
        driven = replace(driven, track=with_a_set_piece(driven.track))
        play_interface_sound(Cue.RECORDED)
        again = partial(
            DriveATrack,
            stage,
            self._options,
            on_race=self._on_race,
            on_edit=self._on_edit,
            on_leave=self._on_leave,
            place=place,
        )
        exits = NewTrackExits(self._on_race, self._on_edit, partial(stage.go, again), self._on_leave)
        stage.go(
            partial(NewTrackScreen, stage, driven, self._session.state.setup, exits), tr("Laying your road")
        )

    def _refuse(self, cause: Cause) -> None:
        _log.info("No track: %s", cause)
        self._explain("\n".join(part.sentence() for part in (cause.trouble, cause.remedy) if part))

    def _explain(self, reason: str) -> None:
        self._reason = reason, self._session.state.tick + _REASON_TICKS
        play_interface_sound(Cue.BLOCK)

    def _advice(self) -> tuple[str, str]:
        keys, loop = self._stage.key_labels, self._loop
        if self._reason and self._session.state.tick < self._reason[1]:
            next_step = tr("The paint is still wet.") if loop else tr("{record} starts a new loop.", **keys)
            return self._reason[0], next_step
        if loop is None:
            return (
                tr("Press {record} to start painting your track", **keys),
                tr("Drive anywhere that you like first."),
            )
        if not loop.can_close:
            return (
                tr("Paint a loop of whatever shape you like"),
                tr("Where you cross your paint, there will be a bridge."),
            )
        return (
            tr("Drive back to the beacon to build your track"),
            tr("{record} joins the ends from nearby   ·   {rescue} wipes the paint", **keys),
        )

    def _ask_where(self, on_back: Callable[[], None]) -> None:
        """The land behind the card changes with each choice."""
        page = Page(self._stage.base, "drive-a-track", on_back)
        card = page.edge(-1).attach_new_node("card")
        card.set_x(_CARD_WIDTH / 2 + 0.06)
        add_card(card, _CARD_WIDTH, 1.24)
        add_title(card, tr("Drive a track"), 0.44, 0.12, _CARD_WIDTH - 0.08)
        add_note(
            card, tr("Drive any loop, and it becomes a track."), (0.0, 0.27), _CARD_WIDTH - 0.08, lines=1
        )
        width, place = _CARD_WIDTH - 0.12, self._place
        rows = [
            Button(tr("Start driving"), self._pages.resume, width),
            Choice(
                tr_in("scenery", "Place"),
                get_args(ThemeName),
                place.theme,
                lambda theme: self._move(theme=theme),
                width,
                describe=theme_name,
            ),
            Choice(
                tr_in("time of day", "Time"),
                get_args(TimeOfDay),
                place.time_of_day,
                lambda t: self._move(time_of_day=t),
                width,
                describe=time_of_day_name,
            ),
            Button(tr("Another island"), lambda: self._move(seed=fresh_seed()), width),
            Button(tr("Back"), on_back, width),
        ]
        page.add_column(rows, (0.0, 0.12), card)
        self._pages.show(page)

    def _move(self, **changes: object) -> None:
        self._presenter.hide()
        self._arrive(replace(self._place, **changes))  # type: ignore[arg-type]

    def _pause_rows(self) -> list[Widget]:
        ask = partial(self._ask_where, self._pages.pause)
        return [Button(tr("Change the place"), ask, tip=tr("A new place has no paint on it."))]

    def _take_the_wheel(self) -> None:
        stage = self._stage
        self._session.set_assists(0, Assists(auto_accelerate=stage.household.assists[0].auto_accelerate))
        stage.devices.forget_taps()
        _log.info("Driving freely")
