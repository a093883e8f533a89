"""Lays a road on a loop, keeping as close to its shape as a road can."""

import msgspec
import numpy as np

from racer import geometry
from racer.causes import Cause
from racer.geometry import Flags, Floats
from racer.track import design as limits
from racer.track.building.bridges import raise_bridges
from racer.track.building.generator import build_track, lap_centre_line, places
from racer.track.building.shaping import SHIFT, WIDTH, Z, without_repeats
from racer.track.circuits.opening import opened_out
from racer.track.design import DesignError, Point, ThemeName, TrackDesign
from racer.track.driven.dressing import Furnishing
from racer.track.driven.trace import length_of
from racer.track.route import LEFT, RIGHT, SPACING_M
from racer.track.track import Track

_VERGE_M = 3.0
_CONTROL_SPACING_M = 2 * SPACING_M
_BOX_ROW_EVERY_M = 350.0
_SHRINKS_TO = 0.98  # at worst, when its corners are rounded again in the building
_CUT_OFF_M = 5.0  # rounding a square corner moves it half as far
_SQUEEZED_M = 4.5
_POINTS_APART_M = ((1 / 160, 1 / 40, 1 / 20, 1 / 10), (24.0, 15.0, 7.0, _CONTROL_SPACING_M))  # by curvature
_CREST_WEIGHT = 8
_NOTICED_M = 3.0
_LAST_ROUNDING_M = 8.0


def road_on(loop: Floats, name: str, theme: ThemeName, driven: bool) -> tuple[Track, list[Cause]]:
    """And where it leaves the loop. Raises `DesignError` if opening the loop out makes no room either."""
    loop = without_repeats(loop[:, : SHIFT + 1])
    try:
        track = _built(_without_jitter(loop), name, theme, driven)
        narrowest = (track.lap.road[:, RIGHT] - track.lap.road[:, LEFT]).min()
        if not cut_off(loop, track).any() and narrowest > min(_SQUEEZED_M, loop[:, WIDTH].min() - 0.5):
            return track, []
    except DesignError as error:
        if error.near is None:
            raise
    drawn = geometry.spline(loop, SPACING_M / 2, closed=True)
    rows = lap_centre_line(opened_out(drawn))
    # What rounding took from the corners is given back, so that the lap is no shorter than the file's.
    middle, growth = (
        rows[:, :Z].mean(axis=0),
        max(1.0, (length_of(loop) + _LAST_ROUNDING_M) / length_of(rows)),
    )
    rows[:, :Z] = middle + (rows[:, :Z] - middle) * growth
    track = _built(rows, name, theme, driven)
    moved = _further_than(_NOTICED_M, middle + (track.lap.centre[:, :Z] - middle) / growth, drawn)
    opened = Cause("a hairpin or a close leg is opened out to make room for the road, at {places}")
    return track, [opened.with_fields(places=places(moved, track.lap))] if moved.any() else []


def cut_off(loop: Floats, track: Track, metres: float = _CUT_OFF_M) -> Flags:
    """The loop's points that the road does not come near."""
    return _further_than(metres, loop[:: 1 + len(loop) // len(track.lap.centre) // 4], track.lap.centre)


def furnished(track: Track) -> Track:
    """With the pads and ramps that a driven track has."""
    room = Furnishing(track.lap)
    return build_track(
        msgspec.structs.replace(track.design, ramps=room.ramps(), boxes=room.boxes(), pads=room.pads())
    )


def _further_than(metres: float, points: Floats, line: Floats) -> Flags:
    far = np.ones(len(points), dtype=bool)
    for near, _ in geometry.close_pairs(points, line, metres):
        far[near] = False
    return far


def _without_jitter(points: Floats) -> Floats:
    """Points closer together than the road's own sections carry only their measuring noise."""
    spacing = length_of(points) / len(points)
    if len(points) < 50 or spacing > _CONTROL_SPACING_M * 0.75:
        return points
    even = geometry.resample(points, 0.5, closed=True)
    return geometry.resample(geometry.smooth(even, 4.0, closed=True), _CONTROL_SPACING_M, closed=True)


def _built(points: Floats, name: str, theme: ThemeName, driven: bool) -> Track:
    rows = raise_bridges(lap_centre_line(points), _VERGE_M)
    length = length_of(rows)
    box_rows = min(200, max(1, round(length / _BOX_ROW_EVERY_M)))
    boxes = (float(round((row + 0.4) * length / box_rows)) for row in range(box_rows))
    design = TrackDesign(
        format=limits.FORMAT_VERSION,
        name=name,
        theme=theme,
        verge=_VERGE_M,
        points=tuple(
            Point(x=x, y=y, z=z, width=width, shift=shift)
            for x, y, z, width, _, shift in (_few(rows) if driven else rows[::2]).round(3).tolist()
        ),
        boxes=tuple(at for at in boxes if at < length * _SHRINKS_TO),
    )
    return build_track(design)


def _few(rows: Floats) -> Floats:
    """Few enough to edit by hand. A drive has no widths to keep, so only its bends and crests need points."""
    jolts = np.roll(rows, 1, axis=0) - 2 * rows + np.roll(rows, -1, axis=0)
    sharpness = np.linalg.norm(jolts[:, :WIDTH] * (1, 1, _CREST_WEIGHT), axis=1) / SPACING_M**2
    apart = geometry.taper(np.interp(sharpness, *_POINTS_APART_M), 0.6, closed=True)
    counted = np.cumsum(SPACING_M / apart)
    return rows[np.searchsorted(counted, np.linspace(0, counted[-1], round(counted[-1]), endpoint=False))]
