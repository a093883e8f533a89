"""An imagined kart: a driver's feel for the handling, a sixth of a second at a time.

It is flat, meets nothing solid, and costs a few hundredths of what the real race does. It is a little wrong,
so the planner keeps comparing it with the real kart.
"""

import math
from typing import Final

from racer.ai.blackboard import Mark
from racer.ai.guide import Guide
from racer.ai.planner.chart import CourseChart, Slice
from racer.ai.planner.strokes import STROKE_TICKS, Stroke
from racer.geometry import approach, clamp
from racer.sim import tuning
from racer.sim.kart import KartState
from racer.sim.paint import PaintGrid
from racer.sim.tuning import DT, Boost
from racer.track.surfaces import PAD, ROAD, Surface

_STEP_TICKS: Final = STROKE_TICKS // 2
_STEP_S: Final = _STEP_TICKS * DT
_HOP_COST_M: Final = 0.25  # or it would hop for every scrap of speed, and look nervous
_WALL_COST_M: Final = 4.0
_FALL_COST_M: Final = 80.0
_TEETERS_M: Final = 0.4
_WELL_ON_PAINT_M: Final = tuning.WHEEL_REACH / 2
_DRIFT_GAIN: Final[float] = tuning.BOOST_GAIN[Boost.DRIFT]
_PAD_GAIN: Final[float] = tuning.BOOST_GAIN[Boost.PAD]
_TRICK_GAIN: Final[float] = tuning.BOOST_GAIN[Boost.TRICK]
_SURGE_GAIN: Final[float] = tuning.BOOST_GAIN[Boost.SURGE]
_SCRUB_ON_PAINT: Final[float] = tuning.ROAD_FEEL.sticky_scrub


class Scene:
    """All that an imagined kart drives in."""

    def __init__(self, guide: Guide, chart: CourseChart, kart: KartState, speed_class: float) -> None:
        self.notes, self.chart, self.speed_class = guide.notes, chart, speed_class
        self.kind, self.colour = kart.kind, kart.entrant.colour
        self.paint: PaintGrid | None = None
        self.every_colour_is_own = False
        self.laps_left = 0  # times that it has still to cross the line
        self.marks: list[Mark] = []  # as they will be in the stroke that is being imagined
        self.warnings: list[tuple[float, Mark]] = []  # and so many seconds after it


class ImaginedKart:
    def __init__(self, at: Slice) -> None:
        self.at = at
        self.index = 0
        self.offset = 0.0
        self.along = 0.0
        self.laps = 0  # since the plan began
        self.gained = 0.0  # metres' worth of what it has met on the way
        self.tick = 0
        self.x = self.y = self.heading = self.speed = self.wheel = 0.0
        self.slip = 0.0  # from the nose to the direction of travel
        self.surface: Surface = ROAD
        self.side = 0
        self.charge, self.charge_scale = 0.0, 1.0
        self.small_boost_at = self.small_boost_side = 0
        self.hop_ticks = self.flight_ticks = self.boost_ticks = self.surge_ticks = self.own_ticks = 0
        self.boost_gain = self.flow = 0.0
        self.on_rival_paint = self.tricking = self.has_fallen = False

    def copy(self) -> "ImaginedKart":
        it = ImaginedKart(self.at)
        it.index, it.offset, it.along, it.laps = self.index, self.offset, self.along, self.laps
        it.gained, it.tick, it.x, it.y = self.gained, self.tick, self.x, self.y
        it.heading, it.speed, it.wheel, it.slip = self.heading, self.speed, self.wheel, self.slip
        it.surface, it.side, it.charge = self.surface, self.side, self.charge
        it.charge_scale, it.small_boost_at = self.charge_scale, self.small_boost_at
        it.small_boost_side, it.hop_ticks = self.small_boost_side, self.hop_ticks
        it.flight_ticks, it.boost_ticks, it.boost_gain = self.flight_ticks, self.boost_ticks, self.boost_gain
        it.surge_ticks, it.own_ticks, it.flow = self.surge_ticks, self.own_ticks, self.flow
        it.on_rival_paint, it.tricking, it.has_fallen = self.on_rival_paint, self.tricking, self.has_fallen
        return it

    @property
    def tier(self) -> int:
        charge, tiers = self.charge, tuning.DRIFT_TIER_TICKS
        return 0 if charge < tiers[0] else 1 if charge < tiers[1] else 2 if charge < tiers[2] else 3

    def after(self, stroke: Stroke, steer: float, scene: Scene) -> "ImaginedKart":
        it = self.copy()
        if it.side and not stroke.drift:
            it._release()
        if stroke.hop:
            it._hop(stroke.hop)
        it._step(steer, stroke.brakes, scene)
        it._feel_the_road(scene)
        it._step(steer, stroke.brakes, scene)
        it._feel_the_road(scene)
        return it

    def _release(self) -> None:
        if tier := self.tier:
            self.boost(_DRIFT_GAIN, tuning.DRIFT_BOOST_TICKS[tier - 1])
            self.small_boost_at, self.small_boost_side = self.tick, self.side if tier == 1 else 0
        self.side, self.charge = 0, 0.0

    def _hop(self, side: int) -> None:
        snaking = side == -self.small_boost_side and self.tick - self.small_boost_at < tuning.SWITCHBACK_TICKS
        self.side, self.hop_ticks = side, tuning.HOP_TICKS - 1
        self.charge_scale = tuning.SWITCHBACK_CHARGE if snaking else 1.0
        self.gained -= _HOP_COST_M

    def boost(self, gain: float, ticks: int) -> None:
        if ticks > self.boost_ticks:
            self.boost_gain, self.boost_ticks = gain, ticks

    def _step(self, steer: float, brakes: bool, scene: Scene) -> None:
        wheel, surface, flying = self._turn_wheel(steer), self.surface, self.flight_ticks > 0
        if self.side:
            tightness = (wheel * self.side + 1.0) / 2.0
            yaw_rate = self.side * tuning.drift_yaw_rate(tightness)
            if self.hop_ticks <= 0 and not flying:
                self._charge(tightness)
        else:
            yaw_rate = wheel * tuning.steering_yaw_rate(self.speed, scene.kind, scene.speed_class)
        yaw_rate *= tuning.AIR_STEERING if flying else surface.turning

        kept = 1.0 - tuning.grip(self.side != 0 or flying, surface.grip) * DT
        steady_slip = yaw_rate * DT * kept / (1.0 - kept)
        travel_before, speed_before = self.heading + self.slip, self.speed
        self.heading -= yaw_rate * _STEP_S
        self.slip = steady_slip + (self.slip - steady_slip) * kept * kept * kept * kept * kept
        if not flying:
            self._run_the_engine(wheel, brakes, scene)
        # The race moves a kart by its velocity at the end of each tick, hence more than a half.
        travel = travel_before + 0.6 * (self.heading + self.slip - travel_before)
        moved = (speed_before + 0.6 * (self.speed - speed_before)) * _STEP_S
        if not flying:
            moved /= math.sqrt(1.0 + self.at.grade * self.at.grade)
        self.x += moved * math.cos(travel)
        self.y += moved * math.sin(travel)
        if self.at.moving_floors and not flying and self.hop_ticks <= 0:
            carried = self.at.floor_under(self.offset).speed * _STEP_S
            self.x += carried * self.at.section.forward_x
            self.y += carried * self.at.section.forward_y
        self._count_down()

    def _turn_wheel(self, steer: float) -> float:
        """Gives its mean position."""
        wheel, total = self.wheel, 0.0
        if wheel == steer:
            return wheel
        for _ in range(_STEP_TICKS):
            rate = tuning.STEER_RETURN_RATE if (steer - wheel) * wheel < 0.0 else tuning.STEER_RATE
            wheel = approach(wheel, steer, rate * DT)
            total += wheel
        self.wheel = wheel
        return total / _STEP_TICKS

    def _charge(self, tightness: float) -> None:
        rate = tuning.drift_charge_rate(tightness) * self.surface.drift_charge * self.charge_scale
        self.charge += rate * (tuning.STEALING_CHARGE if self.on_rival_paint else 1.0) * _STEP_TICKS
        if self.charge >= tuning.DRIFT_TIER_TICKS[0]:
            self.charge_scale = 1.0

    def _run_the_engine(self, wheel: float, brakes: bool, scene: Scene) -> None:
        surface, boosting, speed = self.surface, self.boost_ticks > _STEP_TICKS // 2, self.speed
        ground = 1.0 if self.side and surface.skimmed else surface.speed
        flow_gain = tuning.FLOW_GAINS[math.ceil(self.flow * tuning.FLOW_STEPS)]
        factor = tuning.top_speed_factor(self.boost_gain if boosting else 0.0, flow_gain, ground, False)
        scrub = tuning.SLOPE_SPEED * self.at.grade
        if not self.side:
            sticking = self.on_rival_paint and self.own_ticks <= 0
            scrub += tuning.STEER_SCRUB * abs(wheel) + (_SCRUB_ON_PAINT if sticking else 0.0)
        top = scene.speed_class * scene.kind.top_speed * factor * (1.0 - scrub)
        if speed > top:
            decay = (tuning.ROUGH_DECAY if surface.rough else tuning.OVERSPEED_DECAY) * _STEP_S
            speed -= (speed - top) * decay * (1.0 - 0.4 * decay)
        elif boosting and not brakes:
            speed = approach(speed, top, tuning.BOOST_ACCELERATION * _STEP_S)
        elif not brakes:
            pull = tuning.ACCELERATION * scene.kind.acceleration * scene.speed_class / tuning.TOP_SPEED
            speed = approach(
                speed, top, pull * (1.0 - tuning.PULL_FADE * speed * speed / top / top) * _STEP_S
            )
        self.speed = speed - tuning.BRAKING * _STEP_S if brakes else speed

    def _count_down(self) -> None:
        self.tick += _STEP_TICKS
        self.hop_ticks -= _STEP_TICKS
        self.own_ticks -= _STEP_TICKS
        self.boost_ticks = self.boost_ticks - _STEP_TICKS if self.boost_ticks > _STEP_TICKS else 0
        self.flight_ticks -= _STEP_TICKS
        if self.tricking and self.flight_ticks <= 0:
            self.tricking = False
            self.boost(_TRICK_GAIN, tuning.TRICK_BOOST_TICKS)

    def _feel_the_road(self, scene: Scene) -> None:
        was_on_a_ramp = self.at.section.on_ramp and self.flight_ticks <= 0
        self.locate(scene)
        for mark in scene.marks:
            if mark.covers(self.along, self.offset, scene.chart.route.length):
                self.gained += mark.worth
        at = self.at
        if was_on_a_ramp and not at.section.on_ramp:
            self._take_off(scene.chart)
        elif at.moving_floors and self.flight_ticks <= 0 and (height := at.floor_under(self.offset).throws_m):
            self._fly(scene.chart, at.section.z, math.sqrt(2.0 * tuning.GRAVITY * height))
        if not at.left < self.offset < at.right:
            self._meet_the_edge()
        if self.flight_ticks > 0:
            return
        if not at.section.solid:
            self.gained, self.has_fallen = self.gained - _FALL_COST_M, True
        if self.hop_ticks <= 0:
            self.surface = at.surface(self.offset)
            if self.surface is PAD:
                self.boost(_PAD_GAIN, tuning.PAD_TICKS)
        self._feel_the_paint(scene)

    def locate(self, scene: Scene) -> None:
        before = self.along
        self.index, self.along, self.offset = scene.chart.route.locate(self.x, self.y, self.index)
        self.at = scene.chart.slices[self.index]
        if self.along < before - scene.chart.route.length / 2:
            self.laps += 1

    def _take_off(self, chart: CourseChart) -> None:
        slices, lip = chart.slices, self.index
        while lip > self.index - 4 and not slices[lip - 1].section.on_ramp:
            lip -= 1
        ramp = slices[lip - 1]
        kick = tuning.RAMP_KICK * min(1.0, self.speed / tuning.RAMP_KICK_SPEED)
        self._fly(chart, slices[lip].section.z, self.speed * ramp.grade + kick)

    def _fly(self, chart: CourseChart, height: float, climb: float) -> None:
        self.flight_ticks = _ticks_to_land(chart, self.index, height, climb, self.speed) - 2
        self.tricking = not self.side

    def _meet_the_edge(self) -> None:
        at = self.at
        beyond = self.offset - clamp(self.offset, at.left, at.right)
        drop = at.drop_right if beyond > 0.0 else at.drop_left
        self.gained -= (_FALL_COST_M if drop else _WALL_COST_M) * min(1.0, 0.3 + abs(beyond))
        self.has_fallen = self.has_fallen or (drop and abs(beyond) > _TEETERS_M)

    def _feel_the_paint(self, scene: Scene) -> None:
        at, surface = self.at, self.surface
        self.on_rival_paint = False
        if scene.paint is not None and surface.paintable and self.hop_ticks <= 0:
            sheet, along = scene.paint.sheets[at.road_number], (at.road_index + 0.5) * at.road.spacing
            under = sheet.colour_at(along, self.offset)
            if under != scene.colour and sheet.has(along, self.offset, _WELL_ON_PAINT_M, scene.colour):
                under = scene.colour
            if under == scene.colour or (under is not None and scene.every_colour_is_own):
                self.own_ticks = tuning.PAINT_GRACE_TICKS
            else:
                self.on_rival_paint = under is not None
        if not (surface.paintable or surface.rough):
            return
        if self.own_ticks <= 0:
            drains = self.on_rival_paint or surface.rough
            lasts = tuning.FLOW_DRAIN_TICKS if drains else tuning.FLOW_FADE_TICKS
            self.flow = clamp(self.flow - _STEP_TICKS / lasts, 0.0, 1.0)
        else:
            if self.flow == 1.0:
                self.surge_ticks = min(tuning.SURGE_CHARGE_TICKS, self.surge_ticks + _STEP_TICKS)
            self.flow = clamp(self.flow + _STEP_TICKS / tuning.FLOW_FILL_TICKS, 0.0, 1.0)
        if self.surge_ticks >= tuning.SURGE_CHARGE_TICKS and not self.boost_ticks:
            self.surge_ticks = 0
            self.boost(_SURGE_GAIN, tuning.SURGE_BOOST_TICKS)


def _ticks_to_land(chart: CourseChart, index: int, height: float, climb: float, speed: float) -> int:
    """Over a gap too, so that one which comes down short is found to have no road under it."""
    for ticks in range(2, tuning.ticks(3), 2):
        seconds = ticks * DT
        below = chart.slice_ahead(index, speed * seconds)
        rise = climb - tuning.GRAVITY * seconds
        if rise < 0.0 and height + (climb + rise) / 2 * seconds < below.section.z:
            return ticks
    return tuning.ticks(3)


def imagined(kart: KartState, tick: int, scene: Scene, index: int) -> ImaginedKart:
    """`index` is of a section of the course near the kart."""
    chart = scene.chart
    it, drift = ImaginedKart(chart.slices[index]), kart.drift
    it.index, it.tick, it.x, it.y = index, tick, kart.x, kart.y
    it.locate(scene)
    it.heading, it.speed, it.wheel, it.surface = kart.heading, kart.speed, kart.steer, kart.surface
    it.slip = math.remainder(kart.travel_heading - kart.heading, math.tau)
    it.side, it.charge, it.charge_scale = drift.side, drift.charge, drift.charge_scale
    it.small_boost_at, it.small_boost_side = drift.small_boost_at, drift.small_boost_side
    if not kart.grounded:
        if tick - kart.air_ticks - kart.on_ramp_at > 1 and tick - drift.hopped_at <= tuning.HOP_TICKS:
            it.hop_ticks = tuning.HOP_TICKS - 1 - (tick - drift.hopped_at)
        else:
            it.flight_ticks = _ticks_to_land(
                chart, it.index, kart.z - tuning.RIDE_HEIGHT, kart.vz, kart.speed
            )
    for boost, ticks in kart.boosts.items():
        it.boost(tuning.BOOST_GAIN[boost], ticks)
    it.flow, it.surge_ticks, it.own_ticks = kart.flow, kart.surge_ticks, kart.own_paint_ticks
    it.on_rival_paint, it.tricking = kart.on_rival_paint, kart.tricking
    return it
