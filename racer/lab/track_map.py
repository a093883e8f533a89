"""Plans of tracks as pictures: one with its lines, or many at one scale."""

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
_SHEET_SCALE = 0.7 * _OVERSAMPLE  # pixels a metre
_SHEET_MARGINS_PX = (50 * _OVERSAMPLE, 104 * _OVERSAMPLE)
_PAPER, _INK, _WALL = "#fbf5e9", "#2d2a3e", "#55506b"
_LINE_COLOURS = ("#e8336d", "#1879e0", "#12a05c", "#8f45d9")


def draw_map(track: Track, lines: Sequence[Line]) -> Image.Image:
    extent = _extent(track)
    scale = (_SIZE_PX * _OVERSAMPLE - 2 * _BORDER_PX) / float(extent.max())
    width, height = (extent * scale + 2 * _BORDER_PX).astype(int).tolist()
    plan = _Plan(track, scale, (max(width, 1400), height))
    plan.distances()
    plan.text((40, 30), _title(track), _INK, 34)
    for row, (line, colour) in enumerate(zip(lines, cycle(_LINE_COLOURS), strict=False)):
        for course in line.shortcuts or {LAP}:
            points = track.courses[course].points_at(line.offsets[course])
            plan.path(np.vstack([points, points[:1]]), colour, 2)
        plan.text((40, 120 + 50 * row), plain_text(line.name), colour, 20)
    return plan.image.reduce(_OVERSAMPLE)


def draw_sheet(tracks: Sequence[Track], columns: int) -> Image.Image:
    """Each is named. A column is as wide as its widest plan, and a row as tall as its tallest."""
    sizes = np.array([_extent(track) for track in tracks]) * _SHEET_SCALE + _SHEET_MARGINS_PX
    widths = [int(sizes[column::columns, 0].max()) for column in range(columns)]
    heights = [int(sizes[first : first + columns, 1].max()) for first in range(0, len(tracks), columns)]
    sheet = Image.new("RGB", (sum(widths), sum(heights)), _PAPER)
    for number, track in enumerate(tracks):
        row, column = divmod(number, columns)
        plan = _Plan(track, _SHEET_SCALE, (widths[column], heights[row]))
        plan.text((widths[column] / 2, 14), _title(track), _INK, 17, "ma")
        sheet.paste(plan.image, (sum(widths[:column]), sum(heights[:row])))
    return sheet.reduce(_OVERSAMPLE)


def _title(track: Track) -> str:
    return f"{plain_text(track.name)}  ·  {track.length:,.0f} m"


def _extent(track: Track) -> Floats:
    extent: Floats = np.ptp(np.vstack([route.centre[:, :2] for route in track.routes]), axis=0)
    return extent


class _Plan:
    """The roads, their barriers and the start line, in the middle of a picture."""

    def __init__(self, track: Track, scale: float, size: tuple[int, int]) -> None:
        self._track, self._scale = track, scale
        points = np.vstack([route.centre for route in track.routes])
        low, high = points.min(axis=0), points.max(axis=0)
        self._middle, self._lowest, self._climb = (low + high) / 2, low[2], max(high[2] - low[2], 8.0)
        self.image = Image.new("RGB", size, _PAPER)
        self._draw = ImageDraw.Draw(self.image)
        # From the lowest span to the highest, so that a bridge covers what passes under it.
        spans = [(route, index) for route in reversed(track.routes) for index in range(route.spans)]
        for route, index in sorted(spans, key=lambda span: span[0].centre[span[1], 2] // 3):
            self._span(route, index)
        for barrier in track.barriers:
            self.path(barrier.foot, _WALL, 1)
        lap = track.lap
        self.path(np.array([lap.point(0.0, lap.edge[0, side]) for side in (LEFT, RIGHT)]), _INK, 5)

    def _pixel(self, point: Sequence[float]) -> tuple[float, float]:
        x, y = (point[0] - self._middle[0]) * self._scale, (point[1] - self._middle[1]) * self._scale
        return float(self.image.width / 2 + x), float(self.image.height / 2 - y)

    def path(self, points: Floats, colour: str, width: int) -> None:
        self._draw.line([self._pixel(point) for point in points.tolist()], colour, width * _OVERSAMPLE)

    def text(self, at: tuple[float, float], words: str, colour: str, size: int, anchor: str = "la") -> None:
        font = ImageFont.truetype(install_folder() / "fonts" / "FredokaOne-Regular.ttf", size * _OVERSAMPLE)
        self._draw.text(at, words, colour, font, anchor)

    def _span(self, route: Route, index: int) -> None:
        section = route.sections[index]
        if not section.solid:
            return

        def fill(left: float, right: float, colour: str | tuple[int, int, int]) -> None:
            start, end = index * route.spacing, (index + 1) * route.spacing
            corners = ((start, left), (start, right), (end, right), (end, left))
            self._draw.polygon([self._pixel(route.point(*corner)) for corner in corners], colour)

        shade = round(185 + 60 * (section.z - self._lowest) / self._climb)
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

    def distances(self) -> None:
        """To place features by."""
        lap = self._track.lap
        every = 100 * max(1, round(lap.length / 2000))
        for along in range(0, int(lap.length - every / 3), every):
            beside = lap.section_at(along).edge_right + 26 * _OVERSAMPLE / self._scale
            self.text(self._pixel(lap.point(along, beside)), str(along), _WALL, 15, "mm")
