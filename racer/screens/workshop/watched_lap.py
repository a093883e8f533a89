"""An AI's test lap, played on the plan."""

import math

import numpy as np

from racer.lab.shakedown import Mishap, Shakedown
from racer.language import tr, tr_count, tr_later
from racer.session import FrameClock
from racer.track.laps.line import Line
from racer.track.track import Track
from racer.view import style
from racer.view.plan.badges import draw_badge, draw_handles
from racer.view.plan.camera import PlanCamera
from racer.view.plan.canvas import Canvas
from racer.view.plan.road import draw_line

_SPEED = 3.0
_HURRIED_TICKS = 150  # a frame
_PACES = (0.45, 0.8, 1.0, 1.2)  # shares of top speed
_PACE_COLOURS = np.array([style.RED, style.GOLD, style.GREEN, style.SKY])
_MOST_TROUBLES = 30
_MISHAPS: dict[Mishap, str] = {
    "rescued": tr_later("Needed a rescue"),
    "hit_wall": tr_later("Hit the wall"),
    "slow": tr_later("Very slow"),
    "stuck": tr_later("Stuck"),
}


class WatchedLap:
    def __init__(self, track: Track, line: Line) -> None:
        self.track = track
        self.lap = Shakedown(track, line)
        self.hurried = False
        self._clock = FrameClock()

    def update(self, dt: float) -> None:
        self.lap.run(_HURRIED_TICKS if self.hurried else self._clock.ticks_for(dt, _SPEED))

    @property
    def verdict(self) -> str:
        lap = self.lap
        if not lap.over:
            return tr("Test lap: {time}. Green is fast and red is slow.", time=style.clock(lap.seconds)[:-2])
        if lap.lap_seconds is None:
            return tr("The test driver could not get round. The marks show where.")
        time = style.clock(lap.lap_seconds)
        if not lap.troubles:
            return tr("Test lap: {time} from a standing start, with no trouble.", time=time)
        return tr_count(
            "Test lap: {time} from a standing start, with trouble in {count} marked place.",
            "Test lap: {time} from a standing start, with trouble in {count} marked places.",
            len(lap.troubles),
            time=time,
        )

    def draw_trail(self, canvas: Canvas, camera: PlanCamera) -> None:
        lap = self.lap
        if lap.trail:
            trail = np.array(lap.trail)
            colours = np.column_stack(
                [np.interp(trail[:, 2], _PACES, channel) for channel in _PACE_COLOURS.T]
            )
            draw_line(canvas, camera, trail, colours)

    def draw_marks(self, canvas: Canvas, camera: PlanCamera) -> None:
        lap = self.lap
        for what, x, y in lap.troubles[-_MOST_TROUBLES:]:
            at = camera.to_screen(np.array([x, y]))
            draw_badge(canvas, "trouble", at, 0.026)
            canvas.label(tr(_MISHAPS[what]), at + np.array([0.0, 0.06]))
        if not lap.over:
            at = camera.to_screen(np.array([lap.kart.x, lap.kart.y]))
            nose = np.array([math.cos(lap.kart.heading), math.sin(lap.kart.heading)])
            draw_handles(canvas, at, 0.024, style.PINK)
            draw_handles(canvas, at + nose * 0.018, 0.009, style.WHITE)
