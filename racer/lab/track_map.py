"""A plan of a track with its lines, as a picture."""

from collections.abc import Sequence
from itertools import cycle

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from racer.files import install_folder, plain_text
from racer.geometry import Floats
from racer.track.laps.line import Line
from racer.track.route import LEFT, RIGHT, Route
from racer.track.surfaces import VERGE
from racer.track.track import LAP, Track

_SIZE_PX = 1400
_OVERSAMPLE = 2
_BORDER_PX = 110 * _OVERSAMPLE
_PAPER, _INK, _WALL = "#fbf5e9", "#2d2a3e", "#55506b"
_LINE_COLOURS = ("#e8336d", "#1879e0", "#12a05c", "#8f45d9")


def draw_map(track: Track, lines: Sequence[Line]) -> Image.Image:
    plan = _Plan(track)
    # From the lowest span to the highest, so that a bridge covers what passes under it.
    spans = [(route, index) for route in reversed(track.routes) for index in range(route.spans)]
    for route, index in sorted(spans, key=lambda span: span[0].centre[span[1], 2] // 3):
        plan.span(route, index)
    for barrier in track.barriers:
        plan.path(barrier.foot, _WALL, 1)
    plan.marks()
    plan.text((40, 30), f"{plain_text(track.name)}  ·  {track.length:,.0f} m", _INK, 34)
    for row, (line, colour) in enumerate(zip(lines, cycle(_LINE_COLOURS), strict=False)):
        for course in line.shortcuts or {LAP}:
            points = track.courses[course].points_at(line.offsets[course])
            plan.path(np.vstack([points, points[:1]]), colour, 2)
        plan.text((40, 120 + 50 * row), plain_text(line.name), colour, 20)
    return plan.image.reduce(_OVERSAMPLE)


class _Plan:
    def __init__(self, track: Track) -> None:
        self._track = track
        points = np.vstack([route.centre for route in track.routes])
        self._low, extent = points.min(axis=0), np.ptp(points, axis=0)
        self._climb = max(float(extent[2]), 8.0)
        self._scale = (_SIZE_PX * _OVERSAMPLE - 2 * _BORDER_PX) / float(extent[:2].max())
        width, height = (extent[:2] * self._scale + 2 * _BORDER_PX).astype(int).tolist()
        self.image = Image.new("RGB", (max(width, 1400), height), _PAPER)
        self._draw = ImageDraw.Draw(self.image)

    def _pixel(self, point: Sequence[float]) -> tuple[float, float]:
        x, y = (point[0] - self._low[0]) * self._scale, (point[1] - self._low[1]) * self._scale
        return float(_BORDER_PX + x), float(self.image.height - _BORDER_PX - y)

    def path(self, points: Floats, colour: str, width: int) -> None:
        self._draw.line([self._pixel(point) for point in points.tolist()], colour, width * _OVERSAMPLE)

    def text(self, at: tuple[float, float], words: str, colour: str, size: int, anchor: str = "la") -> None:
        font = ImageFont.truetype(install_folder() / "fonts" / "FredokaOne-Regular.ttf", size * _OVERSAMPLE)
        self._draw.text(at, words, colour, font, anchor)

    def span(self, route: Route, index: int) -> None:
        section = route.sections[index]
        if not section.solid:
            return

        def fill(left: float, right: float, colour: str | tuple[int, int, int]) -> None:
            start, end = index * route.spacing, (index + 1) * route.spacing
            corners = ((start, left), (start, right), (end, right), (end, left))
            self._draw.polygon([self._pixel(route.point(*corner)) for corner in corners], colour)

        shade = round(185 + 60 * (section.z - self._low[2]) / self._climb)
        fill(section.edge_left, section.edge_right, VERGE.on_map)
        fill(
            section.road_left,
            section.road_right,
            (130, 120, 140) if route.tunnel[index] else (shade, shade - 6, shade - 12),
        )
        for patch in section.patches:
            fill(
                max(patch.left, section.road_left),
                min(patch.right, section.road_right),
                patch.surface.on_map,
            )

    def marks(self) -> None:
        """The start line, and distances to place features by."""
        lap = self._track.lap
        self.path(np.array([lap.point(0.0, lap.edge[0, side]) for side in (LEFT, RIGHT)]), _INK, 5)
        every = 100 * max(1, round(lap.length / 2000))
        for along in range(0, int(lap.length - every / 3), every):
            beside = lap.section_at(along).edge_right + 26 * _OVERSAMPLE / self._scale
            self.text(self._pixel(lap.point(along, beside)), str(along), _WALL, 15, "mm")
