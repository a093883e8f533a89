"""A replay in the window, at any tick and through any camera. It takes no presses."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

from racer.language import tr_later
from racer.replay.incidents import Incident, incidents_of
from racer.replay.seeker import Seeker
from racer.replay.tape import Tape
from racer.screens.presenter import Part, Presenter
from racer.screens.stage import Stage
from racer.sim.modes import MODES
from racer.sim.tuning import ticks
from racer.view.cameras.watching.free_camera import FreeCamera
from racer.view.cameras.watching.operators import HeadOn, Helicopter, Trackside
from racer.view.cameras.watching.shot import CameraOperator, ReplayView, Stands
from racer.view.protocols import View

_WINNER_SHOWN_S = 3.0
_TILT = 0.25  # half of the share of the picture that is covered, since the window is 2 high
_RUN_UP_TICKS = ticks(0.6)


class Angle(NamedTuple):
    name: str  # marked with `tr_later`
    operator: Callable[[Stands], CameraOperator] | None = None


CHASE, FREE = Angle(tr_later("Chase")), Angle(tr_later("Free"))
TRACKSIDE = Angle(tr_later("Trackside"), Trackside)
HEAD_ON = Angle(tr_later("Head-on"), HeadOn)
OVERHEAD = Angle(tr_later("Overhead"), Helicopter)
ANGLES = (CHASE, TRACKSIDE, OVERHEAD, HEAD_ON, FREE)


class Screening(Part):
    def __init__(self, stage: Stage, tape: Tape, stars: Sequence[int] = ()) -> None:
        """`stars` are the karts that it is about, if not all of the players'."""
        self.stage, self.tape = stage, tape
        reveal_s = MODES[tape.setup.mode].reveal_s
        self.seeker = seeker = Seeker(tape, runs_on_s=reveal_s and reveal_s + _WINNER_SHOWN_S)
        self.state, self.whole = seeker.state, range(seeker.first_tick, seeker.last_tick)
        self.stars = stars or tape.setup.players or [0]
        self.kart, self.angle = self.stars[0], CHASE
        self._operator: CameraOperator | None = None
        self._wanted_tick: int | None = None
        self._shows_the_hud, self._room_below = True, 0.0
        self.presenter = Presenter(stage, seeker, [self.kart], [self])

    @cached_property
    def incidents(self) -> list[Incident]:
        return incidents_of(self.tape)

    @property
    def tick(self) -> int:
        """The one that the next frame begins on."""
        return self.state.tick if self._wanted_tick is None else self._wanted_tick

    @property
    def is_at_the_end(self) -> bool:
        return self.tick >= self.whole.stop

    def on_show(self, view: View) -> None:
        assert isinstance(view, ReplayView)
        self._view, self._stands = view, view.make_stands()
        view.operator = self._operator
        view.leave_room_below(self._room_below)
        view.viewports[0].follow(self.kart)
        view.viewports[0].set_hud_visible(self._shows_the_hud)
        if self.state.tick > self.whole.start:
            view.on_jump(self.tape.film)

    def on_frame(self, dt: float, blend: float) -> None:
        """A chase camera has its kart low in the picture, where the bar would cover it."""
        if self._operator is None and self._room_below:
            camera = self.stage.base.cam
            camera.set_p(camera, -_TILT * self._room_below * camera.node().get_lens().get_vfov())

    def seek(self, tick: int) -> None:
        """It is done in the next frame, so that only the last of a frame's seeks costs anything."""
        self._wanted_tick = min(max(tick, self.whole.start), self.whole.stop)

    def follow(self, kart: int) -> None:
        self.kart = kart
        self._view.viewports[0].follow(kart)
        self.film_from(self.angle)

    def film_from(self, angle: Angle) -> None:
        if angle is FREE:
            self.free_camera()
        else:
            self.angle, self._operator = angle, angle.operator(self._stands) if angle.operator else None
            self._view.operator = self._operator

    def free_camera(self) -> FreeCamera:
        """It takes over from any other, with the picture that there is now."""
        if not isinstance(self._operator, FreeCamera):
            self._operator = FreeCamera(self.stage.base.cam, self.state.karts[self.kart])
        self.angle, self._view.operator = FREE, self._operator
        return self._operator

    def show_the_hud(self, is_shown: bool, room_below: float = 0.0) -> None:
        if is_shown != self._shows_the_hud:
            self._view.viewports[0].set_hud_visible(is_shown)
        if room_below != self._room_below:
            self._view.leave_room_below(room_below)
        self._shows_the_hud, self._room_below = is_shown, room_below

    def update(self, dt: float, speed: float) -> None:
        tick, self._wanted_tick = self.tick, None
        if tick == self.state.tick + 1:
            self.presenter.step()
        elif tick != self.state.tick:
            self.seeker.seek(tick - _RUN_UP_TICKS)
            self._view.on_jump(self.tape.film)
            self.presenter.run_up_to(tick)
            self.presenter.update(0.0, speed)
        else:
            self.presenter.update(dt, speed)

    def close(self) -> None:
        self.presenter.hide()
