"""The AI race behind the menus. It carries on from one menu to the next, until the scene is wanted."""

from collections.abc import Sequence

from racer.screens.menus.choices import fresh_seed
from racer.screens.presenter import Part, Presenter
from racer.screens.stage import Stage
from racer.session import RaceOptions, Session
from racer.sim.events import Event
from racer.sim.tuning import ticks
from racer.track.laps.line import computed_line
from racer.track.track import Track
from racer.view.protocols import View

_KARTS = 8
_SKILL = 0.85
_OPENS_AT_S = 1.5
_CUT_EVERY_S = 9.0


class Backdrop(Part):
    def __init__(self, stage: Stage, track: Track) -> None:
        self._stage = stage
        options = RaceOptions(karts=_KARTS, seed=fresh_seed(), players=(), skill=_SKILL)
        self._session = Session(options.setup_on(track), computed_line(track), options)
        state = self._session.state
        while state.tick < ticks(_OPENS_AT_S):
            self._session.step()
        self._presenter = Presenter(stage, self._session, [state.standings[-2].id], [self], audible=False)

    def on_show(self, view: View) -> None:
        self._viewport = view.viewports[0]
        self._viewport.set_hud_visible(False)

    def on_tick(self, events: Sequence[Event]) -> None:
        state = self._session.state
        cuts, since_cut = divmod(state.tick, ticks(_CUT_EVERY_S))
        if not since_cut:
            self._viewport.follow(state.standings[1 + cuts % (_KARTS - 1)].id)

    def update(self, dt: float) -> None:
        self._presenter.update(dt)
        if self._session.state.standings[0].finish_time is not None:
            self._stage.drop_backdrop()  # the menu starts another

    def destroy(self) -> None:
        self._presenter.hide()
