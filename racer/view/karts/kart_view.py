"""Moves one kart's model. The simulation has only a sphere, so all the leaning and spinning is here."""

import math
from collections.abc import Sequence

from panda3d.core import NodePath, Point3, Vec3

from racer.geometry import clamp, lerp
from racer.sim import tuning
from racer.view import style
from racer.view.cadence import Cadence
from racer.view.cameras.sightline import Sightline
from racer.view.karts.driver import DriverPose
from racer.view.karts.fading import Fading
from racer.view.karts.gear import Gear
from racer.view.karts.rig import BEYOND_OWN_KART_M, Rig
from racer.view.motion import KartMotion, ease, smoothstep, stand, wobble
from racer.view.rendering import glsl
from racer.view.rendering.budget import budget_of
from racer.view.rendering.renderer import Renderer
from racer.view.rendering.shapes import soft_shadow, soft_shine

_NEAR_M = 26.0
# Beyond the kart that a camera follows, a driver is too small for each step of its moves to be seen.
_DRIVER_HERTZ, _FAR_DRIVER_HERTZ, _FAR_DRIVER_M = 25.0, 7.0, 20.0
_SWAYS_FOR_S = 1.5  # after a hop, a landing, a trick or a boost
_WHEELS_TURN_M = 15.0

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

_SHADOW_GONE_M, _ON_THE_GROUND_M = 7.0, 0.05
_SHINE_HALF_SIZE_M, _SHINE_AHEAD_M = (1.9, 3.4), 1.3


class KartView:
    def __init__(self, parent: NodePath, motion: KartMotion, renderer: Renderer, calm: bool = False) -> None:
        self.motion = motion
        self._root = parent.attach_new_node("kart")
        # Each view has its own instance of what is under here.
        shared = self._root.attach_new_node("shared")
        shared.stash()
        self._frame = shared.attach_new_node("on the ground")
        self.body = self._frame.attach_new_node("swinging and squashing")
        budget = budget_of(renderer)
        detail = None if budget.kart_detail is None else budget.kart_detail * renderer.detail
        self.rig = Rig(self.body, motion.kart.entrant, detail)
        for copy in self.rig.copies:
            # Lighting each pixel of such small triangles is costly, and looks no different.
            copy.set_shader(renderer.shader(glsl.VERTEX_LIT))
        self._driver = DriverPose(self.rig, motion)
        self._gear = Gear(self._frame, self.body, self.rig, motion, renderer)
        self._shadow = shared.attach_new_node("under the kart")
        soft_shadow(1.15, 1.42, 0.95).reparent_to(self._shadow)
        # Under the shadow: first in a batch, and from behind further off.
        self._shine = soft_shine(*_SHINE_HALF_SIZE_M).copy_to(self._shadow, sort=-1)
        self._shine.set_y(_SHINE_AHEAD_M)
        self._shine.hide()
        self._shadow_strength, self._shine_strength = 1.0, 0.0
        self.calm = calm  # no flashes
        self._tunnel_gain = _TUNNEL_GAIN if renderer.quality == "high" else 0.0

        self.near = True  # whether it is close enough to a camera for effects
        self.opacity = 1.0  # in the view where it is most solid
        self.most_opaque = 1.0  # less for a ghost
        self._fadings = [Fading(self._root, 0, self._frame, self._shadow)]
        self._batch, self._marks = budget.batch(self._frame), budget.batch(self._shadow)
        self._marks.refresh()
        self._near_m = _NEAR_M * renderer.detail
        self._brightness = self._zoom = 1.0
        self._up = Vec3.up()
        self._drift = 0.0  # follows the drift's side
        self._rolled_m = 0.0
        self._is_upright = False  # the body, on its frame
        self._driver_cadences = Cadence(_DRIVER_HERTZ), Cadence(_FAR_DRIVER_HERTZ)
        self._driver_posed_at = -math.inf
        self._wheel_radii = self.rig.front_wheels[0].get_z(), self.rig.rear_wheels[0].get_z()
        self._in_tunnel = self._on_own_paint = 0.0  # eased between 0 and 1

    def update(self, now: float, elapsed: float, sightlines: Sequence[Sightline], zoom: float = 1.0) -> None:
        motion = self.motion
        if zoom != self._zoom:
            self._zoom = zoom
            self.rig.magnify(zoom)
        distances = [line.distance_to(motion.position) for line in sightlines]
        distance = min(distances, default=0.0) / zoom
        self.near = distance < self._near_m
        if distance > self.rig.visible_m:
            self._root.hide()
            return
        self._root.show()

        kart = motion.kart
        if kart.drift.side or self._drift:
            self._drift = ease(self._drift, kart.drift.side, 9.0, elapsed)
            if not kart.drift.side and abs(self._drift) < 0.002:
                self._drift = 0.0
        self._lean(elapsed)
        self._place_shadow(*self._pose_body(now))
        if kart.own_paint_ticks or self._on_own_paint > 0.02:
            self._show_shine(elapsed)
        if self._tunnel_gain and ((is_in_a_tunnel := motion.in_tunnel) or self._in_tunnel > 0.02):
            self._in_tunnel = ease(self._in_tunnel, is_in_a_tunnel, 8.0, elapsed)
        if kart.immune_ticks or self._in_tunnel > 0.02 or self._brightness != _BRIGHTNESS:
            self._tint(now)
        self._fade(sightlines, distances)
        if self._gear.update(now, self.near):
            self._batch.refresh()
        if distance < self.rig.moving_m + 1.0:
            self._move_parts(now, elapsed, distance)

    def copy_every_look(self, parent: NodePath) -> None:
        """Solid and faded, with all its gear. Call it before the first update stashes that."""
        self._batch.refresh()
        kart = self._frame.copy_to(NodePath())
        for copy in self.rig.copies[:1]:
            copy.copy_to(kart)
        for opacity in (1.0, 0.5):
            Fading(parent, 0, kart, self._shadow.copy_to(NodePath())).set_opacity(opacity)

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

    def _pose_body(self, now: float) -> tuple[float, float, float]:
        """Returns how far it has moved to the right and up, in metres, and turned, in degrees."""
        motion, kart = self.motion, self.motion.kart
        calm_s = now - max(motion.hopped_at, motion.landed_at, motion.tricked_at, motion.boosted_at)
        is_upright = calm_s > _SWAYS_FOR_S and not (self._drift or kart.spin_ticks or kart.rescue_ticks)
        was_upright, self._is_upright = self._is_upright, is_upright
        if is_upright and was_upright:
            return 0.0, 0.0, 0.0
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
        aside = math.radians(swing) * _SWING_PIVOT_M
        wide = 1.0 + squash / 2
        self.body.set_pos_hpr_scale(aside, 0.0, lift, yaw, pitch, roll, wide, wide, 1.0 - squash)
        return aside, lift, yaw

    def _move_parts(self, now: float, elapsed: float, distance: float) -> None:
        if distance < _WHEELS_TURN_M:
            self._turn_wheels(elapsed)
        if distance < BEYOND_OWN_KART_M or self._driver_cadences[distance > _FAR_DRIVER_M].is_due(now):
            since, self._driver_posed_at = now - self._driver_posed_at, now
            self._driver.update(now, max(since, 0.0))
            if distance < _WHEELS_TURN_M:
                self._rock(now)

    def _turn_wheels(self, elapsed: float) -> None:
        kart, rig = self.motion.kart, self.rig
        self._rolled_m += clamp(kart.speed, -_MAX_ROLLING_SPEED, _MAX_ROLLING_SPEED) * min(elapsed, 1.0)
        lock = lerp(-kart.steer * _WHEEL_LOCK_DEGREES, self._drift * _COUNTER_STEER_DEGREES, abs(self._drift))
        front, rear = self._wheel_radii
        for wheels, turn, radius in ((rig.front_wheels, lock, front), (rig.rear_wheels, 0.0, rear)):
            rolled = -math.degrees(self._rolled_m / radius) % 360.0
            for wheel in wheels:
                wheel.set_hpr(turn, rolled, 0.0)

    def _rock(self, now: float) -> None:
        motion, kart, rig = self.motion, self.motion.kart, self.rig
        rig.steering_wheel.set_r(kart.steer * _STEERING_WHEEL_DEGREES)
        pace = min(abs(kart.speed) / tuning.TOP_SPEED, 1.0)
        rough = pace if kart.grounded and (kart.surface.rough or kart.surface.drift_charge > 1.0) else 0.0
        revving = now < 0.0 and kart.controls.throttle > 0
        buzz = (0.005 + 0.012 * revving + 0.03 * rough) * math.sin(now * 70.0 + kart.id)
        jolt = min(motion.bump_impact, 9.0) * wobble(now - motion.bumped_at, 5.0, 8.0)
        rig.sprung.set_pos_hpr(
            0.0, 0.0, buzz, 0.0, 0.0, jolt - self._driver.turning * pace * _CORNER_ROLL_DEGREES
        )

    def _place_shadow(self, aside: float, lift: float, yaw: float) -> None:
        motion, strength = self.motion, 0.0
        if motion.height is not None and motion.height + lift < _ON_THE_GROUND_M and not self.near:
            strength = 1.0  # and from so far off, the frame's own pose is near enough
            self._shadow.set_transform(self._frame.get_transform())
        elif motion.height is not None:
            height, heading, normal = lift + motion.height, motion.heading, motion.road_normal
            under = Point3(motion.position)
            under.z -= motion.height
            if aside:
                dx, dy = aside * math.sin(heading), -aside * math.cos(heading)
                under += Vec3(dx, dy, -(normal.x * dx + normal.y * dy) / normal.z)
            stand(self._shadow, under, heading + math.radians(yaw), normal)
            strength = round(max(1.0 - height / _SHADOW_GONE_M, 0.0), 1)
        if strength != self._shadow_strength:
            self._shadow_strength = strength
            self._shadow.set_alpha_scale(strength)

    def _show_shine(self, elapsed: float) -> None:
        """Without it, a kart is lost against paint of its own colour."""
        self._on_own_paint = ease(self._on_own_paint, self.motion.kart.own_paint_ticks > 0, 10.0, elapsed)
        strength = round(self._on_own_paint * 5.0) / 5.0 * self.near
        if strength != self._shine_strength:
            self._shine_strength = strength
            style.show_if(self._shine, strength)
            self._shine.set_alpha_scale(strength)
            self._marks.refresh()

    def _tint(self, now: float) -> None:
        kart = self.motion.kart
        immune = kart.immune_ticks > 0 and not kart.spin_ticks
        blink = 0.5 if self.calm else math.sin(math.pi * _BLINK_HERTZ * now) ** 2
        # Rounded, so that Panda3D sees the same few render states again and again.
        brightness = round(
            _BRIGHTNESS + _BLINK_GAIN * blink * immune + self._tunnel_gain * self._in_tunnel, 1
        )
        if brightness != self._brightness:
            self._brightness = brightness
            self._frame.set_color_scale(brightness, brightness, brightness, 1.0)

    def _fade(self, sightlines: Sequence[Sightline], distances: Sequence[float]) -> None:
        for view in range(len(self._fadings), len(sightlines)):
            self._fadings.append(Fading(self._root, view, self._frame, self._shadow))
        self.opacity = 0.0
        for fading, sightline, distance in zip(self._fadings, sightlines, distances, strict=False):
            opacity = self.most_opaque
            if distance < BEYOND_OWN_KART_M:
                # Rounded, so that Panda3D sees the same few render states again and again.
                opacity = round(sightline.opacity_of(self.motion) * opacity, 2)
            if opacity != fading.opacity:
                fading.set_opacity(opacity)
            if opacity > self.opacity:
                self.opacity = opacity
