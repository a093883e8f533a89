"""Where a shortcut meets the lap: one shared surface, and barriers that stop exactly at the fork."""

from dataclasses import replace

import numpy as np

from racer import geometry
from racer.causes import Cause
from racer.geometry import Floats
from racer.track.building.shaping import HEADROOM_M
from racer.track.design import DesignError
from racer.track.route import LEFT, RIGHT, Route
from racer.track.track import Barrier, Shortcut

_BLEND_SECTIONS = 10


def attach(name: str, route: Route, lap: Route, leaves: int, joins: int, key: str) -> Shortcut:
    """Fit a shortcut's ends to the lap's surface, and map its length onto the lap's."""
    count = len(route.centre)
    parting = _overlap(route, lap, range(count), leaves)
    meeting = _overlap(route, lap, range(count - 1, -1, -1), joins)[::-1]
    if len(parting) + len(meeting) + 2 > count:
        raise DesignError(
            Cause("this shortcut never leaves the road").with_remedy("move its points further out"),
            key + "points",
        )
    shared = np.vstack([parting, meeting])
    known = np.concatenate([np.arange(len(parting)), np.arange(count - len(meeting), count)])

    def eased(change: Floats) -> Floats:
        """A change at both ends, fading out along the part that is the shortcut's own."""
        every = np.arange(count)
        from_lap = np.maximum(np.minimum(every - len(parting) + 1, count - len(meeting) - every), 0)
        fade = 0.5 + 0.5 * np.cos(np.pi * np.minimum(from_lap / _BLEND_SECTIONS, 1.0))
        result: Floats = np.interp(every, known, change) * fade
        return result

    centre = route.centre.copy()
    centre[:, 2] += eased(shared[:, 1] + route.lift[known] - centre[known, 2])
    fitted = replace(route, centre=centre, bank=route.bank + eased(shared[:, 2] - route.bank[known]))
    progress = np.maximum.accumulate(np.interp(np.arange(count), known, shared[:, 0]))
    return Shortcut(name, fitted, leaves, joins, len(parting), count - len(meeting) - 1, progress)


def _overlap(route: Route, lap: Route, order: range, lap_index: int) -> Floats:
    """Lap progress, height and bank under each section, from one end until the route is clear of the lap."""
    rows: list[tuple[float, float, float]] = []
    for index in order:
        own = route.sections[index]
        lap_index, along, _ = lap.locate(own.x, own.y, lap_index)
        heights, touching = [], False
        for edge in (own.edge_left, own.edge_right):
            x, y, _ = route.point(index * route.spacing, edge)
            beside, edge_along, offset = lap.locate(x, y, lap_index)
            heights.append(lap.point(edge_along, offset)[2])
            touching |= lap.sections[beside].edge_left - 0.5 < offset < lap.sections[beside].edge_right + 0.5
        if rows and not touching:
            break
        bank = (heights[RIGHT] - heights[LEFT]) / (own.edge_right - own.edge_left)
        rows.append((along, heights[LEFT] - bank * own.edge_left, bank))
    return np.array(rows)


def check_apart(lap: Route, shortcuts: tuple[Shortcut, ...]) -> None:
    """Between its junctions a shortcut may cross another road only over or under it."""
    for shortcut in shortcuts:
        own = shortcut.route.centre[shortcut.parted : shortcut.meeting + 1]
        for other in (lap, *(each.route for each in shortcuts if each is not shortcut)):
            if (inside := _depth_inside(other, own) > 0).any():
                x, y, _ = own[np.argmax(inside)].tolist()
                cause = Cause("{shortcut} runs into another road", shortcut=shortcut.name).with_remedy(
                    "move it, or raise it by {height:g} m", height=HEADROOM_M
                )
                raise DesignError(cause, near=(x, y))


def barriers(lap: Route, shortcuts: tuple[Shortcut, ...]) -> tuple[Barrier, ...]:
    routes = [lap, *(shortcut.route for shortcut in shortcuts)]
    found = []
    for route in routes:
        for side in (LEFT, RIGHT):
            foot = route.points_at(route.edge[:, side])
            depth = np.full(len(foot), -1.0)
            for other in routes:
                if other is not route:
                    depth = np.maximum(depth, _depth_inside(other, foot))
            found += [Barrier(side, piece) for piece in _outside_pieces(route, side, foot, depth)]
    return tuple(found)


def _depth_inside(route: Route, points: Floats) -> Floats:
    """How far each point is inside a route's ground; negative outside it."""
    depth = np.full(len(points), -np.inf)
    reach = float(np.abs(route.edge).max()) + 2 * route.spacing
    for i, j in geometry.close_pairs(points, route.centre, reach):
        apart = points[i] - route.centre[j]
        offset = (apart[:, :2] * route.right[j]).sum(axis=1)
        abreast = np.abs((apart[:, :2] * route.forward[j]).sum(axis=1)) <= route.spacing
        level = np.abs(apart[:, 2] - offset * route.bank[j]) < HEADROOM_M
        inside = np.minimum(offset - route.edge[j, LEFT], route.edge[j, RIGHT] - offset)
        np.maximum.at(depth, i[abreast & level], inside[abreast & level])
    return depth


def _outside_pieces(route: Route, side: int, foot: Floats, depth: Floats) -> list[Floats]:
    """The fenced parts of an edge, cut where it passes into another route."""
    inside = depth > 0
    stands = (route.fenced[:, side] & ~(inside & np.roll(inside, -1)))[: route.spans]
    pieces = []
    for start, end in geometry.runs(stands, route.closed):
        indices = np.arange(start, end + 1) % len(foot)
        piece = foot[indices]
        for tip, next_in in ((0, 1), (-1, -2)):
            tip_depth, next_depth = depth[indices[tip]], depth[indices[next_in]]
            if tip_depth > 0 >= next_depth:
                piece[tip] += (piece[next_in] - piece[tip]) * min(0.95, tip_depth / (tip_depth - next_depth))
        pieces.append(piece)
    return pieces
