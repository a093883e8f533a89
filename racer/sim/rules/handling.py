"""How a kart answers its controls: wheel, nose, grip, engine, then suspension."""

import math
from typing import Final

from racer.controls import FULL
from racer.geometry import approach, clamp, wrap
from racer.sim import tuning
from racer.sim.events import Event, Landed
from racer.sim.kart import KartState
from racer.sim.physics import RayHit
from racer.sim.rules import drifting
from racer.sim.tuning import DT, Feel
from racer.track.surfaces import PAD

_HOP_TRACTION_TICKS: Final = tuning.HOP_TICKS + 6
_SUSPENSION_DROOP: Final = 0.4
_SUDDEN_DROP_SPEED: Final = 5.0


def turn_wheel(kart: KartState) -> None:
    wanted = kart.controls.steer / FULL
    if wanted == kart.steer:
        return
    returning = (wanted - kart.steer) * kart.steer < 0.0
    kart.steer = approach(
        kart.steer, wanted, (tuning.STEER_RETURN_RATE if returning else tuning.STEER_RATE) * DT
    )


def drive(kart: KartState, speed_class: float, tick: int, feel: Feel) -> None:
    speed_class *= feel.pace
    # A hop is part of a corner, so it costs neither steering nor speed.
    traction = kart.grounded or tick - kart.drift.hopped_at <= _HOP_TRACTION_TICKS
    yaw_rate = _yaw_rate(kart, speed_class) * (kart.surface.turning if traction else tuning.AIR_STEERING)
    kart.heading = wrap(kart.heading - yaw_rate * feel.turning * DT)

    cos, sin = math.cos(kart.heading), math.sin(kart.heading)
    forward, sideways = kart.vx * cos + kart.vy * sin, kart.vx * sin - kart.vy * cos
    loose = kart.drift.side != 0 or not traction or tick - kart.shoved_at < tuning.SHOVE_SLIDE_TICKS
    slide = sideways * (1.0 - tuning.grip(loose, kart.surface.grip) * DT)
    # Grip turns a slide into forward speed, so cornering costs none. A side-on knock is just damped.
    if forward > abs(sideways):
        speed = math.hypot(forward, sideways)
        forward = math.sqrt(speed * speed - slide * slide)
    else:
        speed = forward

    if traction:
        nx, ny, nz = kart.ground_normal
        grade = -(nx * cos + ny * sin) / nz
        stretch = math.hypot(1.0, grade)  # ground covered for each metre in plan
        kart.speed = _engine(
            kart, speed * stretch, _top_speed(kart, speed_class, grade, feel), speed_class, feel
        )
        forward += kart.speed / stretch - speed
    else:
        kart.speed = speed
    kart.vx, kart.vy = forward * cos + slide * sin, forward * sin - slide * cos


def _yaw_rate(kart: KartState, speed_class: float) -> float:
    """Radians a second, to the right."""
    if kart.drift.side:
        return kart.drift.side * tuning.drift_yaw_rate(drifting.tightness(kart))
    speed, throttle = kart.speed, kart.controls.throttle
    if throttle and abs(speed) < tuning.PIVOT_SPEED:
        speed = math.copysign(tuning.PIVOT_SPEED, throttle)
    return kart.steer * math.copysign(tuning.steering_yaw_rate(abs(speed), kart.kind, speed_class), speed)


def _top_speed(kart: KartState, speed_class: float, grade: float, feel: Feel) -> float:
    boost_gain = 0.0
    for boost in kart.boosts:
        if tuning.BOOST_GAIN[boost] > boost_gain:
            boost_gain = tuning.BOOST_GAIN[boost]
    # A pad outranks a spin, so that a hit before a jump is not a fall as well.
    spinning = kart.spin_ticks > 0 and kart.surface is not PAD
    surface_speed = 1.0 if kart.drift.side and kart.surface.skimmed else kart.surface.speed
    flow_gain = tuning.FLOW_GAINS[kart.flow_step] * feel.flow_gain
    factor = tuning.top_speed_factor(boost_gain, flow_gain, surface_speed, spinning)
    scrub = 0.0 if kart.drift.side else tuning.STEER_SCRUB * abs(kart.steer)
    if kart.is_sticking:
        scrub += feel.sticky_scrub
    elif kart.drift.side and kart.on_rival_paint and not (kart.own_paint_ticks or kart.rolling):
        scrub += feel.sticky_in_a_drift
    return (
        speed_class
        * kart.kind.top_speed
        * factor
        * (1.0 - scrub - tuning.SLOPE_SPEED * clamp(grade, -0.4, 0.4))
    )


def _engine(kart: KartState, speed: float, top: float, speed_class: float, feel: Feel) -> float:
    throttle = kart.controls.throttle / FULL
    if speed > top:
        rough = kart.spin_ticks or kart.surface.rough
        speed -= (speed - top) * (tuning.ROUGH_DECAY if rough else tuning.OVERSPEED_DECAY) * DT
        if throttle == 1.0 or (kart.boosts and throttle >= 0.0):
            return speed
    if throttle < 0.0:
        if speed > 0.0:
            return speed + tuning.BRAKING * throttle * DT
        return approach(
            speed,
            tuning.REVERSE_SPEED * feel.reversing * throttle,
            tuning.REVERSE_ACCELERATION * feel.reversing * DT,
        )
    if kart.boosts:
        return approach(speed, top, tuning.BOOST_ACCELERATION * DT)
    if speed < 0.0 < throttle:
        return speed + tuning.BRAKING * DT
    wanted = top * throttle
    if speed >= wanted or not throttle:
        return approach(speed, wanted, tuning.COASTING * DT)
    pull = tuning.ACCELERATION * kart.kind.acceleration * speed_class / feel.pace / tuning.TOP_SPEED
    return min(wanted, speed + pull * (1.0 - tuning.PULL_FADE * (speed / top) ** 2) * DT)


def suspend(kart: KartState, ground: RayHit | None, tick: int, events: list[Event]) -> None:
    """Choose the vertical speed: follow the road on a stiff, damped spring, or fly."""
    if ground is None:
        _fly(kart, tick)
        return
    height, normal = ground
    nx, ny, nz = normal
    clearance = kart.z - height - tuning.RIDE_HEIGHT / nz
    following = -(nx * kart.vx + ny * kart.vy) / nz
    sprung = following - clearance * tuning.SUSPENSION_RATE

    if kart.grounded:
        if clearance > _SUSPENSION_DROOP or following < kart.vz - _SUDDEN_DROP_SPEED:
            _fly(kart, tick)
            return
        pressed_down = kart.vz - (tuning.GRAVITY + tuning.DOWNFORCE) * DT
        kart.vz = pressed_down if pressed_down > sprung else sprung
    else:
        closing = following - kart.vz
        if closing <= 0.0 or clearance > closing * DT:
            _fly(kart, tick)
            return
        events.append(Landed(kart.id, closing))
        kart.grounded, kart.air_ticks = True, 0
        kart.vz = following - clearance / DT if clearance > 0.0 else sprung
    kart.ground_normal = normal


def _fly(kart: KartState, tick: int) -> None:
    if kart.grounded and tick - kart.on_ramp_at <= 1 and kart.vz > 0.0:
        kart.vz += tuning.RAMP_KICK * min(1.0, kart.speed / tuning.RAMP_KICK_SPEED)
    kart.grounded = False
    kart.air_ticks += 1
    kart.vz -= tuning.GRAVITY * DT
