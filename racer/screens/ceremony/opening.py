"""The flight before a race: over the ground, along the grid, and up to the rival."""

import logging
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from panda3d.core import NodePath

from racer.audio.catalogue import VOICES
from racer.input.press import Press
from racer.language import tr, tr_name
from racer.screens.stage import Stage
from racer.screens.views import glides_over
from racer.sim.grounds.arena import ARENA_KIND, arena_of
from racer.sim.kart import KartState
from racer.sim.modes import MODES
from racer.sim.state import RaceState
from racer.ui.ceremony.captions import Letterbox, crews_caption, grid_caption, rival_caption, venue_caption
from racer.view.cameras import flight
from racer.view.cameras.watching.shot import CameraShot, ReplayView
from racer.view.motion import KartMotion

_OVER_THE_GROUND_S, _GRID_S, _RIVAL_S = 4.6, 2.2, 4.6
_LONGEST_FRAME_S = 0.2
_NOT_A_SKIP = {"point", "release", "mute"}

_log = logging.getLogger(__name__)


class Billing(NamedTuple):
    """What the flight says beyond the name of the place, in the player's language."""

    occasion: str = ""  # such as "race 1 of 4"; the mode's title if there is none
    history: str = ""  # between the player and the rival
    introduces_the_rival: bool = True


def is_a_skip(press: Press) -> bool:
    return not (press.repeated or press.actions & _NOT_A_SKIP)


def race_of_a_cup(cup: str, number: int, races: int) -> str:
    return tr("{cup}: race {number} of {races}", cup=tr_name(cup), number=number, races=races)


class _Take(NamedTuple):
    glide: flight.Glide
    seconds: float
    caption: Callable[[NodePath], None] | None  # without one, the last stays up


def _words_for_the_place(state: RaceState, billing: Billing) -> tuple[str, str, str]:
    """The occasion, its name and a sentence about it. A mode's own ground goes by the mode's."""
    ground, mode = state.setup.ground, MODES[state.setup.mode]
    if not (mode.needs_a_track or mode.needs_an_arena):
        return billing.occasion or tr("New every time"), tr(mode.title), tr(mode.blurb)
    design = (arena_of(state) if ground.kind == ARENA_KIND else state.track).design
    return billing.occasion or tr(mode.title), tr_name(ground.name), tr_name(design.blurb)


class Opening:
    def __init__(
        self,
        stage: Stage,
        view: ReplayView,
        state: RaceState,
        billing: Billing,
        players: Sequence[KartState],
        rival: KartState | None,
    ) -> None:
        """`players` are those at this machine."""
        self._stage, self._view = stage, view
        player = state.karts[view.viewports[0].kart]
        mode = MODES[state.setup.mode]
        title = partial(venue_caption, *_words_for_the_place(state, billing))
        grid = flight.along_the_grid(state, player)
        glides = glides_over(state) or [grid]
        self._takes = [
            _Take(glide, _OVER_THE_GROUND_S / len(glides), None if number else title)
            for number, glide in enumerate(glides)
        ]
        if rival and billing.introduces_the_rival:
            meet = partial(self._meet, rival, billing.history)
            self._takes.append(_Take(flight.close_up(state, rival), _RIVAL_S, meet))
        if state.setup.rules.crews or not mode.has_laps:
            self._takes.append(_Take(grid, _GRID_S, partial(crews_caption, state, players)))
        elif len(state.karts) > 1:
            self._takes.append(_Take(grid, _GRID_S, partial(grid_caption, state, players, rival)))
        self._letterbox = Letterbox(stage.base, tr("Press anything to start"))
        for viewport in view.viewports:
            viewport.set_hud_visible(False)
        view.hand_the_window_to(self)
        self._shot = glides[0].first
        self._begin_a_take()
        _log.info("Flight")

    @property
    def is_over(self) -> bool:
        return not self._takes

    def shot(self, followed: KartMotion, elapsed: float) -> CameraShot:
        return self._shot

    def play(self, dt: float) -> None:
        """One whole frame, for a race that has not begun."""
        self.update(dt)
        self._view.update(min(dt, _LONGEST_FRAME_S), 0.0)
        self._stage.audio.music.play("menu")

    def update(self, dt: float) -> None:
        """Only its camera and its captions."""
        dt = min(dt, _LONGEST_FRAME_S)
        take, is_still = self._takes[0], self._stage.view_options.reduced_motion
        self._shot = take.glide.at(0.6 if is_still else self._seconds / take.seconds)
        self._letterbox.update(dt, is_still)
        self._seconds += dt
        if self._seconds >= take.seconds:
            del self._takes[0]
            if self._takes:
                self._begin_a_take()

    def close(self) -> None:
        _log.info("Flight over" if self.is_over else "Flight skipped")
        self._letterbox.destroy()
        self._view.hand_the_window_to(None)
        for viewport in self._view.viewports:
            viewport.set_hud_visible(True)

    def _begin_a_take(self) -> None:
        self._seconds = 0.0
        if caption := self._takes[0].caption:
            caption(self._letterbox.new_caption())

    def _meet(self, rival: KartState, history: str, parent: NodePath) -> None:
        rival_caption(rival.entrant, history, parent)
        self._stage.audio.effects.play(VOICES[rival.entrant.animal, "taunt"])
