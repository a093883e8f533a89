"""Moves one kart's model. The simulation has only a sphere, so all the leaning and spinning is here."""

import math
from collections.abc import Sequence

from panda3d.core import ColorWriteAttrib, DepthTestAttrib, NodePath, Point3, TransparencyAttrib, Vec3

from racer.geometry import clamp, lerp
from racer.sim import tuning
from racer.track.route import Surface
from racer.view.karts.driver import DriverPose
from racer.view.karts.gear import Gear
from racer.view.karts.rig import Rig
from racer.view.motion import KartMotion, ease, smoothstep, stand, wobble
from racer.view.renderer import Renderer
from racer.view.shapes import soft_shadow, soft_shine

_FULL_DETAIL_M = 26.0
_VISIBLE_M = 320.0

_GROUND_LEAN_RATE, _AIR_LEAN_RATE = 16.0, 4.0
_AIR_PITCH = 0.7  # the share of the flight path's slope that the nose follows
_TAIL_SWING_DEGREES, _TAIL_SWING_BY_STEERING = 20.0, 5.0
_SWING_PIVOT_M = 0.45  # ahead of the middle, so that it is the tail that moves
_WHEEL_LOCK_DEGREES, _COUNTER_STEER_DEGREES, _STEERING_WHEEL_DEGREES = 26.0, 22.0, 55.0
_MAX_ROLLING_SPEED = 9.0  # any faster, wheels strobe and seem to turn backwards
_CORNER_ROLL_DEGREES, _DRIFT_TILT_DEGREES = 4.5, 6.0
_HALF_TRACK_M = 0.7
_WHEELIE_DEGREES = 9.0
_TRICK_SECONDS = 0.5
_HIT_JUMP_M = 0.7
_RESCUE_HEIGHT_M = 1.5
_BRIGHTNESS = 1.2  # karts are seen from their shaded side, and must stand out from the paint
_TUNNEL_GAIN = 0.7  # lamplight, in place of the sun that shadows take away
_BLINK_HERTZ, _BLINK_GAIN = 3.0, 0.8

_GHOST_ALPHA = 0.3
_GHOST_DRAW_ORDER = 10
_SHADOW_GONE_M = 7.0
_SHINE_HALF_SIZE_M, _SHINE_AHEAD_M = (1.9, 3.4), 1.3

Sightline = tuple[Point3, KartMotion]  # a camera and the kart that it follows


class KartView:
    def __init__(self, parent: NodePath, motion: KartMotion, renderer: Renderer, calm: bool = False) -> None:
        self.motion = motion
        self._root = parent.attach_new_node("kart")
        self._frame = self._root.attach_new_node("on the ground")
        self.body = self._frame.attach_new_node("swinging and squashing")
        self.rig = Rig(self.body, motion.kart.entrant)
        self._driver = DriverPose(self.rig, motion)
        self._gear = Gear(self._frame, self.body, self.rig, motion, renderer)
        self._ghost_depth = _make_depth_pass(self.rig.near, self.body)
        self._shadow = soft_shadow(1.15, 1.42, 0.95).copy_to(self._root)
        # Its middle is beyond the shadow's, so that from behind it is sorted under it.
        self._shine = soft_shine(*_SHINE_HALF_SIZE_M).copy_to(self._shadow)
        self._shine.set_y(_SHINE_AHEAD_M)
        self._calm = calm
        self._tunnel_gain = _TUNNEL_GAIN if renderer.quality == "high" else 0.0

        self.near = True  # whether it is close enough to a camera for moving parts and effects
        self.opacity = 1.0
        self._brightness = 1.0
        self._up = Vec3.up()
        self._drift = 0.0  # follows the drift's side
        self._rolled_m = 0.0
        self._in_tunnel = self._on_own_paint = 0.0  # eased between 0 and 1

    def update(self, now: float, elapsed: float, sightlines: Sequence[Sightline]) -> None:
        motion = self.motion
        distance = min(((eye - motion.position).length() for eye, _ in sightlines), default=0.0)
        self._show_detail(distance < _FULL_DETAIL_M)
        if distance > _VISIBLE_M:
            self._root.hide()
            return
        self._root.show()

        self._drift = ease(self._drift, motion.kart.drift.side, 9.0, elapsed)
        self._lean(elapsed)
        self._pose_body(now)
        self._place_shadow()
        self._show_shine(elapsed)
        self._in_tunnel = ease(self._in_tunnel, motion.in_tunnel, 8.0, elapsed)
        self._tint(now, sightlines)
        self._gear.update(now, self.near)
        if self.near:
            self._move_parts(now, elapsed)
            self._driver.update(now, elapsed)

    def copy_every_look(self, parent: NodePath) -> None:
        """Solid and as a ghost, with all its gear. Call it before the first update stashes that."""
        self._frame.copy_to(parent)
        ghost = self._frame.copy_to(parent)
        ghost.set_transparency(TransparencyAttrib.M_alpha)
        for part in ghost.find_all_matches("**/@@*"):
            part.unstash()

    def _show_detail(self, near: bool) -> None:
        if near != self.near:
            self.near = near
            (self.rig.near if near else self.rig.far).unstash()
            (self.rig.far if near else self.rig.near).stash()

    def _lean(self, elapsed: float) -> None:
        motion, kart = self.motion, self.motion.kart
        if kart.rescue_ticks:
            self._up = Vec3(motion.road_normal)
        elif kart.air_ticks > tuning.HOP_TICKS or motion.height is None:
            climb = clamp(kart.vz / max(kart.speed, 10.0), -0.7, 0.7) * _AIR_PITCH
            flying = Vec3(-math.cos(motion.heading) * climb, -math.sin(motion.heading) * climb, 1.0)
            self._up += (flying - self._up) * ease(0.0, 1.0, _AIR_LEAN_RATE, elapsed)
        else:
            self._up += (motion.road_normal - self._up) * ease(0.0, 1.0, _GROUND_LEAN_RATE, elapsed)
        stand(self._frame, motion.position, motion.heading, self._up)

    def _pose_body(self, now: float) -> None:
        motion, kart = self.motion, self.motion.kart
        swing = -self._drift * (_TAIL_SWING_DEGREES + _TAIL_SWING_BY_STEERING * kart.steer * self._drift)
        yaw, roll = swing, -self._drift * _DRIFT_TILT_DEGREES
        pitch = max(wobble(now - motion.boosted_at, 1.1, 3.0), 0.0) * _WHEELIE_DEGREES
        # Tilting on the low wheels, not through them.
        lift = math.radians(abs(roll) + pitch) * _HALF_TRACK_M

        trick = (now - motion.tricked_at) / _TRICK_SECONDS
        if trick < 1.0:
            yaw += 360.0 * smoothstep(trick)
            roll += 28.0 * math.sin(math.pi * trick)
            lift += 0.5 * math.sin(math.pi * trick)
        if kart.spin_ticks:
            left = min((kart.spin_ticks + motion.ticks_behind) / tuning.SPIN_TICKS, 1.0)
            yaw -= 720.0 * left * left
            lift += _HIT_JUMP_M * math.sin(math.pi * min((1.0 - left) * 2.2, 1.0))
        if kart.rescue_ticks:
            hanging = smoothstep((kart.rescue_ticks + motion.ticks_behind) / tuning.RESCUE_TICKS)
            lift += _RESCUE_HEIGHT_M * hanging
            roll += 9.0 * hanging * math.sin(now * 6.0)
            yaw += 25.0 * hanging * math.sin(now * 3.0)

        squash = clamp(0.08 + motion.landing_impact * 0.028, 0.0, 0.42) * wobble(
            now - motion.landed_at, 3.2, 7.0
        )
        squash -= 0.16 * wobble(now - motion.hopped_at, 3.0, 8.0)
        self.body.set_pos_hpr_scale(
            (math.radians(swing) * _SWING_PIVOT_M, 0.0, lift),
            (yaw, pitch, roll),
            (1.0 + squash / 2, 1.0 + squash / 2, 1.0 - squash),
        )

    def _move_parts(self, now: float, elapsed: float) -> None:
        motion, kart, rig = self.motion, self.motion.kart, self.rig
        self._rolled_m += clamp(kart.speed, -_MAX_ROLLING_SPEED, _MAX_ROLLING_SPEED) * min(elapsed, 1.0)
        lock = lerp(-kart.steer * _WHEEL_LOCK_DEGREES, self._drift * _COUNTER_STEER_DEGREES, abs(self._drift))
        for wheels, turn in ((rig.front_wheels, lock), (rig.rear_wheels, 0.0)):
            rolled = -math.degrees(self._rolled_m / wheels[0].get_z()) % 360.0
            for wheel in wheels:
                wheel.set_hpr(turn, rolled, 0.0)
        rig.steering_wheel.set_r(kart.steer * _STEERING_WHEEL_DEGREES)

        pace = min(abs(kart.speed) / tuning.TOP_SPEED, 1.0)
        rough = pace if kart.grounded and kart.surface is Surface.VERGE else 0.0
        revving = now < 0.0 and kart.controls.throttle > 0
        buzz = (0.005 + 0.012 * revving + 0.03 * rough) * math.sin(now * 70.0 + kart.id)
        jolt = min(motion.bump_impact, 9.0) * wobble(now - motion.bumped_at, 5.0, 8.0)
        rig.sprung.set_pos_hpr(
            (0.0, 0.0, buzz), (0.0, 0.0, jolt - self._driver.turning * pace * _CORNER_ROLL_DEGREES)
        )

    def _place_shadow(self) -> None:
        motion = self.motion
        if motion.height is None:
            self._shadow.hide()
            return
        self._shadow.show()
        under = Point3(self.body.get_pos(self._root))
        height = under.z - motion.position.z + motion.height
        under.z -= height
        stand(self._shadow, under, motion.heading + math.radians(self.body.get_h()), motion.road_normal)
        self._shadow.set_alpha_scale(round(self.opacity * max(1.0 - height / _SHADOW_GONE_M, 0.0), 1))

    def _show_shine(self, elapsed: float) -> None:
        """Without it, a kart is lost against paint of its own colour."""
        self._on_own_paint = ease(self._on_own_paint, self.motion.kart.own_paint_ticks > 0, 10.0, elapsed)
        strength = round(self._on_own_paint, 1) * self.near
        if strength:
            self._shine.show()
            self._shine.set_alpha_scale(strength)
        else:
            self._shine.hide()

    def _tint(self, now: float, sightlines: Sequence[Sightline]) -> None:
        kart = self.motion.kart
        immune = kart.immune_ticks > 0 and not kart.spin_ticks
        blink = 0.5 if self._calm else math.sin(math.pi * _BLINK_HERTZ * now) ** 2
        # Rounded, so that Panda3D sees the same few render states again and again.
        brightness = round(
            _BRIGHTNESS + _BLINK_GAIN * blink * immune + self._tunnel_gain * self._in_tunnel, 1
        )
        opacity = round(min(map(self._opacity_for, sightlines), default=1.0), 2) if self.near else 1.0
        if (brightness, opacity) == (self._brightness, self.opacity):
            return
        self._brightness, self.opacity = brightness, opacity
        self._frame.set_color_scale(brightness, brightness, brightness, opacity)
        if opacity < 1.0:
            self._frame.set_transparency(TransparencyAttrib.M_alpha)
            self._frame.set_bin("fixed", _GHOST_DRAW_ORDER + 1)
            self._ghost_depth.unstash()
        else:
            self._frame.clear_transparency()
            self._frame.clear_bin()
            self._ghost_depth.stash()
        if opacity:
            self._frame.show()
        else:
            self._frame.hide()

    def _opacity_for(self, sightline: Sightline) -> float:
        """A rival turns to a ghost between a camera and its kart, and vanishes right at the lens."""
        eye, followed = sightline
        if followed is self.motion:
            return 1.0
        view, here = (followed.position - eye).xy, (self.motion.position - eye).xy
        reach = max(view.length(), 0.1)
        short_of_it = reach - here.dot(view) / reach
        beside = abs(here.x * view.y - here.y * view.x) / reach
        blocking = smoothstep(short_of_it - 1.2) * smoothstep((2.0 - beside) / 0.7)
        return lerp(1.0, _GHOST_ALPHA, blocking) * smoothstep((here.length() - 1.6) / 1.4)


def _make_depth_pass(model: NodePath, parent: NodePath) -> NodePath:
    """Drawn just before a ghost, this leaves only its nearest surface to be seen, and not its insides."""
    depth_pass = parent.attach_new_node("depth only")
    depth_pass.set_attrib(ColorWriteAttrib.make(ColorWriteAttrib.C_off))
    depth_pass.set_bin("fixed", _GHOST_DRAW_ORDER)
    Renderer.cast_no_shadow(depth_pass)
    model.set_attrib(DepthTestAttrib.make(DepthTestAttrib.M_less_equal))
    model.instance_to(depth_pass)
    depth_pass.stash()
    return depth_pass
