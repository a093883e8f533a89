"""Builds a finished track on any loop that somebody drove.

`closing` finds the loop in the path, `untangling` makes room for a road along it, and `dressing` makes the
road. What was driven is kept as the line that the rivals follow.
"""

from dataclasses import dataclass, replace

import msgspec
import numpy as np
from numpy.typing import ArrayLike

from racer import geometry
from racer.causes import Cause
from racer.geometry import Floats
from racer.track import design as limits
from racer.track.building.generator import build_track
from racer.track.design import DesignError, ThemeName, TimeOfDay, TrackDesign, fitted_name
from racer.track.driven import dressing
from racer.track.driven.closing import closed_loop
from racer.track.driven.trace import DRIFT, DRIVEN, PLAN, SPEED, trace_of
from racer.track.driven.untangling import untangled
from racer.track.laps.line import EDGE_MARGIN_M
from racer.track.laps.waypoints import Waypoint
from racer.track.route import LEFT, RIGHT
from racer.track.track import Place, Track

_SLOWEST_M_S = 6.0  # a stop is not part of the lap
_ROAD_MOVED_M = (4.0, 9.0)  # from here to there, the line gives up what was driven for the road's middle


@dataclass(frozen=True, eq=False)
class DrivenTrack:
    track: Track
    lap: list[Waypoint]  # what was driven, laid on the road, from the start line
    lap_seconds: float

    def named(self, name: str) -> "DrivenTrack":
        design = msgspec.structs.replace(self.track.design, name=fitted_name(name))
        return replace(self, track=replace(self.track, design=design))


def track_from_loop(
    points: Floats,
    speeds: ArrayLike,
    drifts: ArrayLike = 0.0,
    *,
    name: str,
    theme: ThemeName,
    time_of_day: TimeOfDay = "day",
) -> DrivenTrack:
    """`points` are rows of x, y and z. Raises a `DesignError` that says what to drive differently."""
    path = trace_of(points, np.abs(speeds), drifts)
    loop = dressing.from_start_line(untangled(closed_loop(path)))
    bare = TrackDesign(
        format=limits.FORMAT_VERSION,
        name=fitted_name(name),
        theme=theme,
        time_of_day=time_of_day,
        verge=dressing.VERGE_M,
        points=dressing.control_points(loop),
    )
    try:
        room = dressing.Furnishing(build_track(bare).lap)
    except DesignError as error:
        cause = Cause("the road has no room here").with_remedy("spread the loop out")
        raise DesignError(cause, near=error.near) from error
    track = build_track(
        msgspec.structs.replace(bare, ramps=room.ramps(), boxes=room.boxes(), pads=room.pads())
    )
    return DrivenTrack(track, *lap_on(track, loop))


def lap_on(track: Track, loop: Floats) -> tuple[list[Waypoint], float]:
    """The driver's own line wherever the road still lies under it, and the time that it would take."""
    road = track.lap
    strayed = loop[:, DRIVEN] - loop[:, PLAN]
    moved = geometry.smooth(np.linalg.norm(strayed, axis=1), 2.0, closed=True)
    kept = np.interp(moved, _ROAD_MOVED_M, (1.0, 0.0))[:, None]
    place, rows = Place(), []
    for x, y in (loop[:, PLAN] + geometry.smooth(strayed * kept, 1.0, closed=True)).tolist():
        track.follow(place, x, y)
        left, right = road.road[place.index, LEFT], road.road[place.index, RIGHT]
        offset = geometry.clamp(place.offset, left + EDGE_MARGIN_M, right - EDGE_MARGIN_M)
        x, y, z = road.point(place.along, offset)
        rows.append((x, y, z - road.lift[place.index], offset - left, right - offset))
    laid = np.array(rows)
    speeds = np.maximum(geometry.smooth(loop[:, SPEED], 1.0, closed=True), _SLOWEST_M_S)
    times = np.cumsum(np.diff(geometry.distances_along(laid, closed=True)) / speeds)
    columns = (np.append(0.0, times[:-1]), speeds, np.sign(loop[:, DRIFT].round()), laid)
    waypoints = [
        Waypoint(t, x, y, z, speed, int(drift), free_left, free_right)
        for t, speed, drift, x, y, z, free_left, free_right in np.column_stack(columns).tolist()
    ]
    return waypoints, float(times[-1])
