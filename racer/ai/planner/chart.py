"""What a planner knows of a course: each section of it, and the worth of every state along it."""

import math
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Final

import numpy as np

from racer import geometry
from racer.ai.guide import Guide
from racer.ai.planner import study
from racer.sim import tuning
from racer.sim.grounds.road import RoadGround
from racer.sim.set_pieces.piece import Lane
from racer.sim.set_pieces.table import set_pieces_on
from racer.track.route import LEFT, RIGHT, Route, Section
from racer.track.surfaces import PAD, Surface
from racer.track.track import Track
from racer.track.venue_cache import venue_cache

STEP_SECTIONS: Final = 3
_FLIGHT_SECTIONS: Final = 9
_WALL_MARGIN_M: Final = tuning.RADIUS + 0.3
_DROP_MARGIN_M: Final = 1.4
_WALL_COST: Final = 4.0
_DROP_COST: Final = 12.0
_BRIEFLY_ON_THE_VERGE: Final = 0.75  # a kart is off it again before it has slowed right down
_STILL: Final = Lane(0.0, 0.0, helps=False)


@dataclass(slots=True)
class Slice:
    section: Section
    road: Route  # that it lies on, which on a shortcut is not the course
    road_number: int
    road_index: int
    grade: float
    left: float  # the furthest that a kart's middle should go, and whether there is a drop beyond
    right: float
    drop_left: bool
    drop_right: bool
    moving_floors: list[Lane] = field(default_factory=list)

    def surface(self, offset: float) -> Surface:
        return self.road.surface(self.road_index, offset)

    def floor_under(self, offset: float) -> Lane:
        for lane in self.moving_floors:
            if abs(offset - lane.offset) < lane.half_width:
                return lane
        return _STILL


class CourseChart:
    def __init__(self, guide: Guide, track: Track, speed_class: float) -> None:
        self.route = guide.route
        self.slices = _slices(guide, track)
        steps = [
            _step_from(first, self.slices, self.route.spacing)
            for first in range(0, len(self.slices), STEP_SECTIONS)
        ]
        self.worths, costs = study.work_through(steps, speed_class)
        self.come = [0.0, *accumulate(costs)]  # what the lap has cost, up to each step
        self.lap_s = self.come[-1] / speed_class

    def slice_ahead(self, index: int, metres: float) -> Slice:
        return self.slices[(index + int(metres / self.route.spacing)) % len(self.slices)]


def chart_of(guide: Guide, track: Track, speed_class: float) -> CourseChart:
    """One serves every kind of kart and every line."""
    known = _known_on(track, speed_class)
    if guide.course not in known:
        known[guide.course] = CourseChart(guide, track, speed_class)
    return known[guide.course]


@venue_cache()
def _known_on(track: Track, speed_class: float) -> dict[int, CourseChart]:
    return {}


def _slices(guide: Guide, track: Track) -> list[Slice]:
    route = guide.route
    drop = ~route.fenced | route.in_flight[:, None]
    margin = np.where(drop, _DROP_MARGIN_M, _WALL_MARGIN_M)
    left = -geometry.taper(-route.edge[:, LEFT] - margin[:, LEFT], 0.8, closed=True)
    right = np.maximum(geometry.taper(route.edge[:, RIGHT] - margin[:, RIGHT], 0.8, closed=True), left + 0.5)
    grade = np.clip((np.roll(route.centre[:, 2], -1) - route.centre[:, 2]) / route.spacing, -0.4, 0.4)
    columns = grade, left, right, drop[:, LEFT], drop[:, RIGHT]
    pieces, slices = set_pieces_on(RoadGround(track)), []
    for index, row in enumerate(zip(*[column.tolist() for column in columns], strict=True)):
        number, along = guide.on_the_track(index)
        road = track.routes[number]
        slices.append(Slice(route.sections[index], road, number, round(along / road.spacing), *row))
        for piece in pieces:
            if piece.route == number and piece.start <= along + road.spacing / 2 <= piece.end:
                slices[-1].moving_floors += piece.lanes()
    return slices


def _step_from(first: int, slices: list[Slice], spacing: float) -> study.StudyStep:
    within = slices[first : first + STEP_SECTIONS]
    here, middle, there = within[0], within[len(within) // 2], slices[(first + len(within)) % len(slices)]
    offsets = np.linspace(here.left, here.right, study.LANES, dtype=np.float64)
    under = [middle.surface(offset) for offset in offsets.tolist()]
    off_a_ramp = any(slices[first - back].section.on_ramp for back in range(1, _FLIGHT_SECTIONS + 1))
    flying = off_a_ramp and not here.section.on_ramp
    speed = np.array([1.0 if flying else _speed_at(middle, offset) for offset in offsets.tolist()])
    return study.StudyStep(
        length=len(within) * spacing,
        turn=geometry.wrap(there.section.heading - here.section.heading),
        offsets=offsets,
        next_left=there.left,
        next_right=there.right,
        cost_left=_DROP_COST if there.drop_left else _WALL_COST,
        cost_right=_DROP_COST if there.drop_right else _WALL_COST,
        speed=speed,
        drifting_speed=np.where([it.skimmed for it in under], 1.0, speed),
        carried=np.array([middle.floor_under(offset).speed for offset in offsets.tolist()]),
        turning=np.array([tuning.AIR_STEERING if flying else _turning_on(it) for it in under]),
        charging=np.array([0.0 if flying else it.drift_charge for it in under]),
        pad=np.array([float(any(it.surface(offset) is PAD for it in within)) for offset in offsets.tolist()]),
        lip=any(it.section.on_ramp for it in within) and not there.section.on_ramp,
    )


def _speed_at(at: Slice, offset: float) -> float:
    on_the_road = at.section.road_left <= offset <= at.section.road_right
    return at.surface(offset).speed if on_the_road else _BRIEFLY_ON_THE_VERGE


def _turning_on(surface: Surface) -> float:
    """The study's karts never slide, so on a slippery road they turn less instead."""
    return surface.turning * min(1.0, math.sqrt(math.sqrt(surface.grip)))
