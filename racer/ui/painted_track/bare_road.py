"""Draws the road with no paint, and notes the place on the track that each of its pixels shows."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from racer import geometry
from racer.geometry import Floats, Ints
from racer.track.route import LEFT, RIGHT, Route
from racer.track.track import LAP, Track
from racer.ui.painted_track.ribbons import Ribbon, lay_out
from racer.view import style
from racer.view.colours import Colour, as_bytes, mixed

_ROAD, _SHORTCUT = style.CREAM, mixed(style.CREAM, style.BRONZE, 0.35)
_KERB = mixed(style.INK, (0.0, 0.0, 0.0), 0.45)
_KERB_WIDTH, _CONTOUR_BLUR = 0.006, 0.04  # as shares of the picture's shorter side
_CONTOURS = (14, 48, 96)  # of the road's mask when blurred, from 0 to 255
_CONTOUR_ALPHA = 52
_CHEQUERS = 6  # across the start line
_SEGMENTS_AT_ONCE = 6
_PIXELS_AT_ONCE = 10_000  # each needs some hundreds of bytes while it is worked out


class RoadPixels(NamedTuple):
    """Pixels of one route, as indices into the flattened picture, and where each is on that route."""

    route: int
    pixels: Ints
    along: Floats
    offset: Floats
    paintable: Floats  # how much of the pixel is open road, from 0 to 1


@dataclass(frozen=True)
class BareRoad:
    image: Image.Image  # RGBA, with row 0 at the bottom
    ribbons: list[Ribbon]
    parts: list[RoadPixels]


class _Stretch(NamedTuple):
    part: RoadPixels
    with_kerbs: Floats  # how much of each pixel it covers
    chequer: Floats  # how much of each is a dark square of the start line
    start_line: Floats


def draw_bare_road(track: Track, size: tuple[int, int]) -> BareRoad:
    ribbons = lay_out(track, size)
    ground: list[_Stretch] = []
    bridges = []
    for number, ribbon in reversed(list(enumerate(ribbons))):
        closed, heights = ribbon.route.closed, ribbon.route.centre[ribbon.sections, 2]
        for run in geometry.runs(~ribbon.on_top, closed):
            ground += _stretches(number, ribbon, run, size)
        for run in sorted(geometry.runs(ribbon.on_top, closed), key=lambda run: heights[run[0]]):
            bridges.append(list(_stretches(number, ribbon, run, size)))

    canvas = np.zeros((size[0] * size[1], 4), np.uint8)
    canvas[:, :3] = as_bytes(_KERB)[:3]
    stretches: list[_Stretch] = []
    # All the kerbs of a level go down before its roads, so that none runs across a shortcut's mouth.
    for level in (ground, *bridges):
        for stretch in level:
            pixels = stretch.part.pixels
            _cover(canvas, pixels, _KERB, stretch.with_kerbs)
            canvas[pixels, 3] = np.maximum(canvas[pixels, 3], 255 * stretch.with_kerbs + 0.5)
        for part, _, chequer, _ in level:
            _cover(canvas, part.pixels, _ROAD if part.route == LAP else _SHORTCUT, part.paintable)
            _cover(canvas, part.pixels, _KERB, chequer * part.paintable)
        stretches += level

    # A bridge hides the paint below it. The lap hides none of a shortcut's, so a stripe runs on into one.
    parts: list[RoadPixels] = []
    showing = np.ones(len(canvas), np.float32)
    for index, (part, with_kerbs, _, start_line) in reversed(list(enumerate(stretches))):
        route, pixels, along, offset, paintable = part
        paintable = paintable * showing[pixels] * (1 - start_line)
        seen = paintable > 0
        parts.insert(0, RoadPixels(route, pixels[seen], along[seen], offset[seen], paintable[seen]))
        if index >= len(ground):
            showing[pixels] *= 1 - with_kerbs
    road = Image.fromarray(canvas.reshape(size[1], size[0], 4))
    return BareRoad(Image.alpha_composite(_contours(road), road), ribbons, parts)


def _cover(canvas: NDArray[np.uint8], pixels: Ints, colour: Colour, share: Floats) -> None:
    under = canvas[pixels, :3]
    canvas[pixels, :3] = under + (np.multiply(colour, 255) - under) * share[:, None] + 0.5


def _stretches(
    number: int, ribbon: Ribbon, run: tuple[int, int], size: tuple[int, int]
) -> Iterator[_Stretch]:
    """A run overlaps its neighbours a little, so that no seam shows."""
    route, count = ribbon.route, len(ribbon.points)
    steps: Ints = np.arange(run[0] - 2, run[1] + 2)
    steps = steps if route.closed else steps[(steps >= 0) & (steps < count)]
    indices, kerb_px = steps % count, _KERB_WIDTH * min(size)
    edges_m = geometry.smooth(route.road[ribbon.sections], 1.0, route.closed)[indices]
    scales = ribbon.across_scale[indices]
    reach_px = float((np.abs(edges_m) * scales[:, None]).max()) + kerb_px + 2

    def stretch(pixels: Ints, at: Floats, aside_px: Floats) -> _Stretch:
        left, right, scale = (
            np.interp(at, np.arange(len(steps)), values)
            for values in (edges_m[:, LEFT], edges_m[:, RIGHT], scales)
        )
        along = (at + steps[0]) * ribbon.step_m % route.length
        inside_px = np.minimum(aside_px - left * scale, right * scale - aside_px)
        along_scale = ribbon.length_px / route.length
        inside_px = np.minimum(inside_px, _from_a_gap_m(route, along) * along_scale)
        places = along, aside_px / scale, np.clip(inside_px + 0.5, 0, 1)
        part = RoadPixels(number, pixels, *np.array(places, np.float32))

        square_px = (right - left) * scale / _CHEQUERS
        past_px = ((along + route.length / 2) % route.length - route.length / 2) * along_scale
        start_line = np.clip(square_px - np.abs(past_px) + 0.5, 0, 1) * (number == LAP)
        waves = (
            np.sin(np.pi * np.clip(past_px / square_px, -0.5, 0.5)),
            np.sin(np.pi * (aside_px - left * scale) / square_px),
        )
        chequer = np.clip(
            0.5 + np.sign(waves[0] * waves[1]) * np.abs(waves).min(axis=0) * square_px / np.pi, 0, 1
        )
        shares = np.clip(inside_px + kerb_px + 0.5, 0, 1), chequer * start_line, start_line
        return _Stretch(part, *np.array(shares, np.float32))

    pixels, at, aside_px = _nearest_places(ribbon.points[indices], reach_px, size)
    for first in range(0, len(pixels), _PIXELS_AT_ONCE):
        some = slice(first, first + _PIXELS_AT_ONCE)
        yield stretch(pixels[some], at[some], aside_px[some])


def _from_a_gap_m(route: Route, along: Floats) -> Floats:
    """Below zero in one."""
    on_road, in_gap = (
        geometry.taper(np.where(flags, route.length, 0.0), route.spacing, route.closed)
        for flags in (route.solid, ~route.solid)
    )
    middles = (np.arange(len(on_road)) + 0.5) * route.spacing
    return np.asarray(np.interp(along, middles, on_road - in_gap))


def _nearest_places(line: Floats, reach_px: float, size: tuple[int, int]) -> tuple[Ints, Floats, Floats]:
    """The pixels beside a line, how many segments along it each is, and how far to its right."""

    def window(points: Floats) -> tuple[Ints, Ints]:
        low, high = points.min(axis=0) - reach_px, points.max(axis=0) + reach_px + 1
        return np.clip(low, 0, size).astype(np.intp), np.clip(high, 0, size).astype(np.intp)

    origin, far = window(line)
    at, aside = np.zeros((far - origin)[::-1], np.float32), np.full((far - origin)[::-1], np.inf, np.float32)
    for first in range(0, len(line) - 1, _SEGMENTS_AT_ONCE):
        piece = line[first : first + _SEGMENTS_AT_ONCE + 1]
        points, ((left, bottom), (right, top)) = piece.astype(np.float32), window(piece)
        x = np.arange(left, right, dtype=np.float32)[None, None, :] - points[:-1, 0, None, None]
        y = np.arange(bottom, top, dtype=np.float32)[None, :, None] - points[:-1, 1, None, None]
        dx, dy = np.diff(points, axis=0).T[:, :, None, None]
        share = np.clip((x * dx + y * dy) / (dx * dx + dy * dy + 1e-9), 0, 1)
        distance = np.copysign(np.hypot(x - share * dx, y - share * dy), x * dy - y * dx)
        segment = np.abs(distance).argmin(axis=0)[None]
        share, distance = (np.take_along_axis(each, segment, 0)[0] for each in (share, distance))
        area = np.s_[bottom - origin[1] : top - origin[1], left - origin[0] : right - origin[0]]
        nearer = np.abs(distance) < np.abs(aside[area])
        at[area][nearer], aside[area][nearer] = (first + segment[0] + share)[nearer], distance[nearer]
    rows, columns = np.nonzero((np.abs(aside) < reach_px) & (at > 0) & (at < len(line) - 1))
    return (rows + origin[1]) * size[0] + columns + origin[0], at[rows, columns], aside[rows, columns]


def _contours(road: Image.Image) -> Image.Image:
    """Rings of land round the road, as on a map."""
    blurred = road.getchannel("A").filter(ImageFilter.GaussianBlur(_CONTOUR_BLUR * min(road.size)))
    # By way of a small copy, which smooths away the steps between the blur's whole numbers.
    small = np.asarray(blurred.convert("F").reduce(min(road.size) // 60))
    # The land ends before the picture does.
    fades = [np.minimum(np.sin(np.linspace(0, np.pi, count)) * count / 18, 1.0) for count in small.shape]
    height = Image.fromarray((small * np.outer(*fades)).astype(np.float32))
    height = height.resize(road.size, Image.Resampling.BICUBIC)
    rings = sum(np.clip((np.asarray(height) - level) * min(road.size) / 1500, 0, 1) for level in _CONTOURS)
    land = Image.new("RGBA", road.size, as_bytes(style.SLATE))
    land.putalpha(Image.fromarray(np.asarray(rings * _CONTOUR_ALPHA).astype(np.uint8)))
    return land
