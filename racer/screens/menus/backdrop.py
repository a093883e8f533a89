"""The AI race behind the menus. It carries on from one menu to the next, until the scene is wanted."""

from racer.screens.menus.choices import fresh_seed
from racer.screens.stage import Stage
from racer.session import FrameClock, RaceOptions, Session
from racer.sim.tuning import ticks
from racer.track import library
from racer.track.laps.line import computed_line

_KARTS = 8
_SKILL = 0.85
_OPENS_AT_S = 1.5
_CUT_EVERY_S = 9.0


class Backdrop:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        track = stage.built_track or library.open_track(str(next(iter(library.shipped_tracks())))).track
        options = RaceOptions(karts=_KARTS, seed=fresh_seed(), players=(), skill=_SKILL)
        self._session = Session(options.setup_on(track), computed_line(track), options)
        state = self._session.state
        while state.tick < ticks(_OPENS_AT_S):
            self._session.step()
        self._view = stage.view_of(state, [state.standings[-2].id])
        self._view.viewports[0].set_hud_visible(False)
        self._options = stage.view_options
        self._clock = FrameClock()

    def update(self, dt: float) -> None:
        state, viewport = self._session.state, self._view.viewports[0]
        for _ in range(self._clock.ticks_for(dt)):
            self._view.on_tick(self._session.step())
            if state.tick % ticks(_CUT_EVERY_S) == 0:
                viewport.follow(state.standings[1 + state.tick // ticks(_CUT_EVERY_S) % (_KARTS - 1)].id)
        if self._options != self._stage.view_options:
            self._options = self._stage.view_options
            self._view.set_options(self._options)
        self._view.update(dt, self._clock.blend)
        if state.standings[0].finish_time is not None:
            self._stage.drop_backdrop()  # the menu starts another

    def destroy(self) -> None:
        self._view.destroy()
