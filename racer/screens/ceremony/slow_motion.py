"""A close finish in slow motion. The same ticks are run, further apart."""

from collections.abc import Sequence

from racer.audio.catalogue import Cue
from racer.input.press import Press
from racer.language import tr
from racer.screens.racing.driving_screen import DrivingPart
from racer.session.close_finish import BEFORE_THE_LINE_S, is_neck_and_neck, metres_to_go
from racer.sim.events import Event
from racer.sim.grounds.road import ROAD_KIND
from racer.sim.modes import MODES
from racer.ui.ceremony.captions import Letterbox
from racer.view.protocols import View

SLOW_PACE = 0.25
_LASTS_S = BEFORE_THE_LINE_S + 0.2  # of the race's time
_IN_IT_M = 15.0  # a player any further from the line would be slowed for somebody else's finish


class SlowMotion(DrivingPart):
    def on_start(self) -> None:
        setup = self.screen.state.setup
        mode = MODES[setup.mode]
        is_won_at_the_line = setup.ground.kind == ROAD_KIND and mode.has_laps and not mode.score_heading
        self._may_begin = is_won_at_the_line and not self.screen.autopilot
        self._until: float | None = None

    def on_show(self, view: View) -> None:
        self._letterbox: Letterbox | None = None

    def on_hide(self) -> None:
        if self._letterbox:
            self._letterbox.destroy()
            self._show_the_huds(True)
        self._letterbox = None

    @property
    def pace(self) -> float:
        return 1.0 if self._until is None else SLOW_PACE

    def takes(self, press: Press) -> bool:
        if "choose" in press or "dismiss" in press:
            self._until = None
        return False

    def on_tick(self, events: Sequence[Event]) -> None:
        now = self.screen.state.time
        if self._until is not None and now > self._until:
            self._until = None
        if self._may_begin and self._is_close():
            self._may_begin, self._until = False, now + _LASTS_S

    def on_frame(self, dt: float, blend: float) -> None:
        stage = self.screen.stage
        if self._until is None:
            self.on_hide()
            return
        if self._letterbox is None:
            self._letterbox = Letterbox(stage.base, headline=tr("NECK AND NECK!"))
            self._show_the_huds(False)
            stage.audio.effects.play(Cue.HELD_BREATH)
        self._letterbox.update(dt / SLOW_PACE)

    def _show_the_huds(self, visible: bool) -> None:
        for viewport in self.screen.presenter.view.viewports:
            viewport.set_hud_visible(visible)

    def _is_close(self) -> bool:
        screen, state = self.screen, self.screen.state
        racing = [it for it in screen.players if it.finish_time is None and it.id not in screen.retired]
        return (
            all(metres_to_go(kart, state) < _IN_IT_M for kart in racing)
            and not screen.stage.view_options.reduced_motion
            and any(is_neck_and_neck(kart, state, screen.rival) for kart in racing)
        )
