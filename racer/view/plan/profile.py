"""The lap from the side: its height against the distance round it."""

import numpy as np

from racer.geometry import Floats
from racer.language import tr
from racer.track.route import Route
from racer.view import style
from racer.view.plan.badges import draw_handles
from racer.view.plan.camera import Area
from racer.view.plan.canvas import Canvas, pieces
from racer.view.plan.road import height_colours, height_shares

_SAMPLES = 300
_FLOOR = 0.2  # the share of the strip that lies under the lowest road


def draw_profile(canvas: Canvas, area: Area, lap: Route) -> None:
    sections = np.linspace(0, lap.spans - 1, _SAMPLES).round().astype(np.intp)
    tops = _on_strip(area, lap, sections.astype(float) * lap.spacing, lap.centre[sections, 2])
    feet = np.column_stack([tops[:, 0], np.full(_SAMPLES, area.bottom)])
    canvas.bands(pieces(tops), pieces(feet), height_colours(lap.centre[sections[:-1], 2], lap))
    heights = lap.centre[:, 2]
    canvas.label(tr("Hills"), np.array([area.left - 0.19, area.middle[1] + 0.025]), style.CREAM, 0.046)
    span = tr("{lowest} to {highest} m", lowest=round(heights.min()), highest=round(heights.max()))
    canvas.label(span, np.array([area.left - 0.19, area.middle[1] - 0.035]), style.MIST, 0.038)


def mark_profile(canvas: Canvas, area: Area, lap: Route, along: float) -> None:
    (at,) = _on_strip(area, lap, np.array([along % lap.length]), lap.centre[[lap.span_at(along)[0]], 2])
    canvas.strokes([at, (at[0], area.bottom)], 0.006, style.PINK)
    draw_handles(canvas, at, 0.013, style.GOLD)


def _on_strip(area: Area, lap: Route, along: Floats, heights: Floats) -> Floats:
    shares = np.column_stack([along / lap.length, _FLOOR + (1 - _FLOOR) * height_shares(heights, lap)])
    points: Floats = area[:2] + shares * area.size
    return points
