"""Keeps the line from a kart's driver to its camera clear of pillars, blocks, ramps and decks.

The boom slides along whatever it touches, rises over what is low, ducks under decks, and is shortened only
when nothing else will do.
"""

import math
from typing import NamedTuple

from panda3d.core import Point3

from racer.geometry import clamp, lerp
from racer.track.arena.arena import Arena
from racer.track.arena.shapes import DECK_LEVEL, Outline, Slab
from racer.view.arena.place.stonework import DECK_THICKNESS_M

_LENS_M = 0.7  # the room that a camera needs all round
_SIGHT_M = 0.15
_KART_M = 0.9  # below its driver's head
_MOST_RISE_M = 2.2
_LOWEST_ROOF_M = 2.6  # over the driver. A lower deck is treated as a wall, by a kart that is beside it
_SLIDING_M = 1.6  # the room that the boom's far end would like
_FEELERS = (0.2, 0.35, 0.55, 0.77, 1.0)  # as shares of its length
_SHORTEST_M = 0.05
_TRACING_STEPS = 6


class _Crossing(NamedTuple):
    """Where the boom is over or under something, in metres from the driver."""

    slab: Slab
    first: float
    last: float


class Boom:
    def __init__(self, arena: Arena) -> None:
        self._things = [*arena.slabs, *(Slab(it.outline, it.top - 0.1, it.top - 0.1) for it in arena.posts)]

    def slide(self, head: Point3, bearing: float, reach_m: float, rise_m: float) -> float:
        """The turn, anticlockwise, that would take it clear of the walls that it is brushing."""
        cos, sin, left, right = math.cos(bearing), math.sin(bearing), 0.0, 0.0
        for thing in self._near(head, reach_m + _SLIDING_M):
            for share in () if _is_overhead(thing, head) else _FEELERS:
                x, y = head.x + cos * reach_m * share, head.y + sin * reach_m * share
                beyond_m, out_x, out_y = thing.outline.beyond(x, y)
                in_the_way = clamp(_top(thing, x, y) - head.z - rise_m * share + _LENS_M, 0.0, 1.0)
                pressed_m = clamp(lerp(_LENS_M, _SLIDING_M, share) - beyond_m, 0.0, 2.0) * in_the_way
                turn = pressed_m * (out_y * cos - out_x * sin) / (reach_m * share)
                left, right = max(left, turn), min(right, turn)
        return left + right

    def fit(
        self, head: Point3, bearing: float, reach_m: float, z: float, was_z: float
    ) -> tuple[float, float]:
        """The reach and the height that are nearest to those wanted, from which the driver can be seen."""
        cos, sin = math.cos(bearing), math.sin(bearing)
        crossings = [
            it
            for near in self._near(head, reach_m + _LENS_M)
            if (it := _cross(near, head, cos, sin, reach_m))
        ]
        roofs = [it for it in crossings if _is_a_roof(it.slab, head, was_z)]
        floors = sorted((it for it in crossings if it not in roofs), key=lambda it: it.first)

        def highest(reach: float) -> float:
            limits = [
                head.z + (it.slab.high - DECK_THICKNESS_M - _LENS_M - head.z) * max(reach / it.last, 1.0)
                for it in roofs
                if it.first < reach
            ]
            return min([z + _MOST_RISE_M, *limits])

        lowest_slope, lowest = -math.inf, -math.inf
        for floor in floors:
            if floor.first >= reach_m:
                break
            ends = max(floor.first, _SHORTEST_M), max(min(floor.last, reach_m), _SHORTEST_M)
            tops = [_top(floor.slab, head.x + cos * end, head.y + sin * end) for end in ends]
            # Over anything tall, the whole kart must show, and not only its driver's head.
            spare = [
                _SIGHT_M + clamp(top - head.z + _KART_M, 0.0, _KART_M) * (1 - end / reach_m)
                for top, end in zip(tops, ends, strict=True)
            ]
            slope = max((top + room - head.z) / end for top, room, end in zip(tops, spare, ends, strict=True))
            if slope > 0.0:
                reach_m = clamp((highest(reach_m) - _LENS_M - head.z) / slope, ends[0], reach_m)
            if reach_m > ends[0] or slope <= 0.0:
                lowest_slope = max(lowest_slope, slope)
                lowest = max(lowest, tops[1] + _LENS_M) if floor.last >= reach_m else lowest
        return reach_m, min(max(z, head.z + lowest_slope * reach_m, lowest), highest(reach_m))

    def meets_a_roof(self, head: Point3, bearing: float, reach_m: float) -> bool:
        cos, sin = math.cos(bearing), math.sin(bearing)
        return any(_is_overhead(it, head) and _cross(it, head, cos, sin, reach_m) for it in self._things)

    def _near(self, head: Point3, reach_m: float) -> list[Slab]:
        return [it for it in self._things if it.outline.beyond(head.x, head.y)[0] < reach_m]


def _top(thing: Slab, x: float, y: float) -> float:
    return clamp(thing.height_at(x, y), thing.low, thing.high)


def _is_overhead(thing: Slab, head: Point3) -> bool:
    return thing.level == DECK_LEVEL and thing.high - head.z > _LOWEST_ROOF_M


def _is_a_roof(thing: Slab, head: Point3, was_z: float) -> bool:
    """A camera that was over a deck stays there, unless its kart is beneath."""
    is_close = thing.outline.beyond(head.x, head.y)[0] < 2 * _SIGHT_M
    is_beneath = thing.level == DECK_LEVEL and thing.high > head.z and is_close
    return is_beneath or (_is_overhead(thing, head) and was_z < thing.high)


def _cross(thing: Slab, head: Point3, cos: float, sin: float, reach_m: float) -> _Crossing | None:
    eye = head.x + cos * reach_m, head.y + sin * reach_m
    is_grazed = _trace(thing.outline, _SIGHT_M, head.x, head.y, cos, sin) > reach_m
    if is_grazed and thing.outline.beyond(*eye)[0] > _LENS_M:
        return None
    clear_m = thing.outline.beyond(head.x, head.y)[0]
    room_m = min(_LENS_M, 0.85 * clear_m) if clear_m > 0.0 else _LENS_M  # a kart can be closer than a lens
    first = _trace(thing.outline, room_m, head.x, head.y, cos, sin)
    if first > reach_m:
        return None
    short_m = _trace(thing.outline, room_m, *eye, -cos, -sin)
    return _Crossing(thing, first, max(reach_m - short_m, first, _SHORTEST_M))


def _trace(outline: Outline, room_m: float, x: float, y: float, cos: float, sin: float) -> float:
    """How far it is that way until the outline is that close. Each step is to a tangent of it."""
    gone = 0.0
    for _ in range(_TRACING_STEPS):
        beyond_m, out_x, out_y = outline.beyond(x + cos * gone, y + sin * gone)
        closing = -(out_x * cos + out_y * sin)
        if beyond_m < room_m + 0.001:
            break
        if closing < 1e-6:
            return math.inf
        gone += (beyond_m - room_m) / closing
    return gone
