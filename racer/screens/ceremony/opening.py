"""The flight before a race: over the ground, along the grid, and up to the rival. The race waits for it."""

import logging
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from panda3d.core import NodePath

from racer.audio.catalogue import VOICES
from racer.language import tr, tr_name
from racer.screens.stage import Stage
from racer.sim.grounds.arena import ARENA_KIND, arena_of
from racer.sim.kart import KartState
from racer.sim.modes import MODES
from racer.sim.state import RaceState
from racer.ui.ceremony.captions import Letterbox, crews_caption, grid_caption, rival_caption, venue_caption
from racer.view.cameras import flight
from racer.view.cameras.watching.shot import CameraShot
from racer.view.circuit.chase_view import ChaseView
from racer.view.motion import KartMotion

_OVER_THE_GROUND_S, _GRID_S, _RIVAL_S = 4.6, 2.2, 4.6
_LONGEST_FRAME_S = 0.2

_log = logging.getLogger(__name__)


class Billing(NamedTuple):
    """What the flight says beyond the name of the place, in the player's language."""

    occasion: str = ""  # such as "race 1 of 4"; the mode's title if there is none
    history: str = ""  # between the player and the rival
    introduces_the_rival: bool = True


class _Take(NamedTuple):
    glide: flight.Glide
    seconds: float
    caption: Callable[[NodePath], None] | None  # without one, the last stays up


class Opening:
    def __init__(
        self, stage: Stage, view: ChaseView, state: RaceState, billing: Billing, rival: KartState | None
    ) -> None:
        self._stage, self._view = stage, view
        ground, player = state.setup.ground, state.karts[view.viewports[0].kart]
        blurb = (arena_of(state) if ground.kind == ARENA_KIND else state.track).design.blurb
        occasion = billing.occasion or tr(MODES[state.setup.mode].title)
        title = partial(venue_caption, occasion, tr_name(ground.name), tr_name(blurb))
        grid = flight.along_the_grid(state, player)
        glides = flight.over_the_ground(state) or [grid]
        self._takes = [
            _Take(glide, _OVER_THE_GROUND_S / len(glides), None if number else title)
            for number, glide in enumerate(glides)
        ]
        if rival and billing.introduces_the_rival:
            meet = partial(self._meet, rival, billing.history)
            self._takes.append(_Take(flight.close_up(state, rival), _RIVAL_S, meet))
        if ground.kind == ARENA_KIND:
            players = [state.karts[kart] for kart in state.setup.players]
            self._takes.append(_Take(grid, _GRID_S, partial(crews_caption, state, players)))
        elif len(state.karts) > 1:
            self._takes.append(_Take(grid, _GRID_S, partial(grid_caption, state, rival)))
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

    def update(self, dt: float) -> None:
        dt = min(dt, _LONGEST_FRAME_S)
        take, is_still = self._takes[0], self._stage.view_options.reduced_motion
        self._shot = take.glide.at(0.6 if is_still else self._seconds / take.seconds)
        self._view.update(dt, 0.0)
        self._letterbox.update(dt, is_still)
        self._stage.audio.music.play("menu")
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
