"""The chase camera.

It takes a step with every tick of the race, and a frame blends the last two, exactly as karts are drawn.
So it never shivers against its kart, and it moves the same way at any frame rate.
"""

import math
from typing import NamedTuple

from panda3d.core import Camera, NodePath, Point3, Vec3

from racer.geometry import clamp, lerp, wrap
from racer.sim import tuning
from racer.sim.state import RaceState
from racer.sim.tuning import DT
from racer.view.motion import KartMotion, ease, smoothstep, wobble
from racer.view.options import USUAL_FIELD_OF_VIEW
from racer.view.world import FAR_CLIP_M

_NEAR_CLIP_M = 0.5
_USUAL_ASPECT = 16 / 9
_BOOST_VIEW_DEGREES = 10.0
_FLOW_RUSH = 0.36  # full flow, as a share of a boost

_BOOST_CLOSER_M = 0.45  # or the wider view would shrink the kart
_TURN_RATE, _RISE_RATE, _SLOPE_RATE = 6.5, 7.0, 4.0
_MAX_RISE_LAG_M = 1.2
_SWING_M, _SWING_AIM_M, _SWING_ROLL_DEGREES = 0.65, 0.7, 1.6
_RESCUE_AIM_M = 0.9

_SWEEP_SECONDS = 2.3  # over before the start boost's moment
_SWEEP_RADIANS = 2.6
_ORBIT_RADIANS, _ORBIT_SECONDS, _ORBIT_SWAY_RADIANS = 2.75, 1.8, 0.5
_ORBIT_ASIDE = 0.17  # as a share of its distance: between the results and their picture
_PORTRAIT_DISTANCE_M, _PORTRAIT_HEIGHT_M, _PORTRAIT_AIM_M = 5.7, 2.1, 0.85


class Vantage(NamedTuple):
    distance_m: float
    height_m: float
    aim_m: float  # over the kart, which puts it below the middle of the picture


_ON_A_ROAD = Vantage(6.3, 2.8, 1.8)


class _Shot(NamedTuple):
    eye: Point3
    aim: Point3
    roll: float
    wider_degrees: float


class ChaseCamera:
    def __init__(
        self, camera: "NodePath[Camera]", scene: NodePath, state: RaceState, motion: KartMotion
    ) -> None:
        self.kicks = True  # every shake, jolt, tilt and widening of the view
        self.field_of_view = USUAL_FIELD_OF_VIEW
        self._camera = camera
        self._scene = scene
        self._state = state
        self._surroundings = motion.surroundings
        self._lens = camera.node().get_lens()
        self._lens.set_near_far(_NEAR_CLIP_M, FAR_CLIP_M)
        self.follow(motion)

    def follow(self, motion: KartMotion) -> None:
        """Cut to a kart."""
        kart = motion.kart
        self._motion = motion
        self._cut_at = motion.cut_at
        self._looking_back = False
        self._yaw, self._z, self._rising = kart.heading, kart.z, 0.0
        self._slope = self._surroundings.slope(kart, self._yaw)
        self._swing = self.rush = 0.0
        self._push = Vec3()
        self._before = self._latest = self._compose(settle=True)

    def on_tick(self) -> None:
        kart = self._motion.kart
        if self._motion.cut_at != self._cut_at:
            self.follow(self._motion)
            return
        # Following the slide, not the nose, is what shows a drifting kart side on.
        self._turn_toward((kart.travel_heading if kart.drift.side else kart.heading) + self._motion.slip_turn)
        # Keeping up with a steady climb leaves only bumps and hops to be smoothed away.
        self._rising = ease(self._rising, kart.vz, _RISE_RATE, DT)
        self._z = ease(self._z + self._rising * DT, kart.z, _RISE_RATE, DT)
        self._z = clamp(self._z, kart.z - _MAX_RISE_LAG_M, kart.z + _MAX_RISE_LAG_M)
        self._slope = ease(self._slope, self._surroundings.slope(kart, self._yaw), _SLOPE_RATE, DT)
        self._swing = ease(self._swing, kart.drift.side, 3.0, DT)
        rush = max((tuning.BOOST_GAIN[boost] for boost in kart.boosts), default=0.0)
        rush = rush / tuning.BOOST_GAIN[tuning.Boost.DRIFT]
        rush = (rush + _FLOW_RUSH * kart.flow_step / tuning.FLOW_STEPS) * (kart.finish_time is None)
        self.rush = ease(self.rush, rush, 9.0 if rush > self.rush else 3.0, DT)

        looking_back = kart.controls.look_back and kart.finish_time is None
        cut, self._looking_back = looking_back != self._looking_back, looking_back
        shot = self._compose(settle=cut)
        self._before, self._latest = shot if cut else self._latest, shot

    def update(self, blend: float, aspect: float) -> Point3:
        """Returns where the camera is."""
        before, latest = self._before, self._latest
        eye = before.eye + (latest.eye - before.eye) * blend
        self._camera.set_pos(self._scene, eye)
        self._camera.look_at(self._scene, before.aim + (latest.aim - before.aim) * blend)
        self._camera.set_r(self._camera, lerp(before.roll, latest.roll, blend))

        # A squarer window mostly gains height and a wider one mostly gains width, so neither is cramped.
        degrees = self.field_of_view + lerp(before.wider_degrees, latest.wider_degrees, blend)
        across = math.tan(math.radians(degrees) / 2)
        across *= (aspect / _USUAL_ASPECT) ** (0.75 if aspect > _USUAL_ASPECT else 0.35)
        self._lens.set_fov(2 * math.degrees(math.atan(across)), 2 * math.degrees(math.atan(across / aspect)))
        return eye

    def _turn_toward(self, yaw: float) -> None:
        self._yaw += wrap(yaw - self._yaw) * ease(0.0, 1.0, _TURN_RATE, DT)

    def _vantage(self) -> Vantage:
        return _ON_A_ROAD

    def _placed(self, eye: Point3, ground: Point3, distance: float, settle: bool) -> Point3:
        """As near to there as the surroundings allow."""
        place = self._motion.kart.place
        push = self._surroundings.sideways_push(eye, place)
        self._push = push if settle else self._push + (push - self._push) * ease(0.0, 1.0, 14.0, DT)
        eye = eye + self._push
        # Squeezed toward the kart by a wall, it backs off upward.
        eye.z += max(distance - (eye - ground).xy.length(), 0.0) * 0.35
        eye.z = self._surroundings.allowed_height(eye, place)
        return eye

    def _compose(self, settle: bool) -> _Shot:
        kart, vantage = self._motion.kart, self._vantage()
        round_by, portrait, aside = self._staging()
        rush = self.rush * self.kicks
        distance = lerp(vantage.distance_m - _BOOST_CLOSER_M * rush, _PORTRAIT_DISTANCE_M, portrait)
        swing = self._swing * (1.0 - portrait) * (not self._looking_back)
        forward = Vec3(math.cos(self._yaw + round_by), math.sin(self._yaw + round_by), 0.0)
        right = Vec3(forward.y, -forward.x, 0.0)
        slip = self._motion.slip
        ground = Point3(kart.x + slip.x, kart.y + slip.y, self._z - tuning.RIDE_HEIGHT)

        eye = ground - forward * distance - right * (swing * _SWING_M)
        eye.z += (
            lerp(vantage.height_m, _PORTRAIT_HEIGHT_M, portrait) - self._slope * math.cos(round_by) * distance
        )
        eye = self._placed(eye, ground, distance, settle)

        reach = (eye - ground).xy.length()
        aim = ground + right * (swing * _SWING_AIM_M - aside * reach)
        aim.z += lerp(vantage.aim_m, _PORTRAIT_AIM_M, portrait) * min(reach / distance, 1.0)
        aim.z += _RESCUE_AIM_M * smoothstep(kart.rescue_ticks / tuning.RESCUE_TICKS)
        aim += forward * max(1.0 - reach, 0.0)
        shot = _Shot(eye, aim, swing * _SWING_ROLL_DEGREES * self.kicks, _BOOST_VIEW_DEGREES * rush)
        return self._kicked(shot, right) if self.kicks else shot

    def _staging(self) -> tuple[float, float, float]:
        """Radians round from behind the kart, how much of a close-up it is, and how far off centre."""
        kart, now = self._motion.kart, self._state.time
        if kart.finish_time is not None:
            since = now - kart.finish_time
            share = smoothstep(since / _ORBIT_SECONDS)
            sway = _ORBIT_SWAY_RADIANS * math.sin(since * 0.45)
            return (_ORBIT_RADIANS + sway) * share, share, _ORBIT_ASIDE * share
        if self._looking_back:
            return math.pi, 0.0, 0.0
        left = 1.0 - smoothstep((now + tuning.COUNTDOWN_TICKS * DT) / _SWEEP_SECONDS)
        # Round by the middle of the road, where there is room.
        return math.copysign(_SWEEP_RADIANS, -kart.place.offset) * left, left, 0.0

    def _kicked(self, shot: _Shot, right: Vec3) -> _Shot:
        motion, now = self._motion, self._state.time
        bump = min(motion.bump_impact * 0.014, 0.2) * wobble(now - motion.bumped_at, 9.0, 9.0)
        dip = clamp((motion.landing_impact - 4.0) * 0.025, 0.0, 0.28) * wobble(
            now - motion.landed_at, 3.0, 7.0
        )
        nudge = right * bump - Vec3(0.0, 0.0, dip)
        punch = 3.0 * wobble(now - motion.tier_at, 2.5, 8.0) + wobble(now - motion.flow_rose_at, 2.5, 8.0)
        return _Shot(
            shot.eye + nudge * 0.5, shot.aim + nudge, shot.roll + bump * 6.0, shot.wider_degrees + punch
        )
