"""The animal in the seat: it leans, looks where it is going, flinches, cheers and sulks."""

import math

from racer.geometry import lerp
from racer.session.celebration import Celebration
from racer.view.karts.rig import Rig
from racer.view.motion import KartMotion, ease, wobble

_LEAN_DEGREES = 15.0
_LOOK_DEGREES, _LOOK_BACK_DEGREES = 30.0, 140.0
_THROWN_BACK_DEGREES = 12.0
_ARM_SPREAD_DEGREES, _ARM_RAISE_DEGREES, _ARM_STEER_DEGREES = 85.0, 45.0, 16.0
_CHEER_SECONDS, _SULK_SECONDS = 1.1, 2.0
_AT_REST = 0.001
_SLUMP_DEGREES, _HANG_DEGREES, _SHAKE_DEGREES = 9.0, 22.0, 20.0


class DriverPose:
    def __init__(self, rig: Rig, motion: KartMotion) -> None:
        self._rig = rig
        self._motion = motion
        self.turning = 0.0  # -1 left to 1 right, a little behind the wheel
        self._look = 0.0
        self._thrown_back = 0.0
        self._arms_up = self._slumped = 0.0

    def update(self, now: float, elapsed: float) -> None:
        motion, kart, rig = self._motion, self._motion.kart, self._rig
        side = kart.drift.side
        self.turning = ease(self.turning, side + 0.3 * kart.steer if side else kart.steer, 8.0, elapsed)
        look = _LOOK_BACK_DEGREES if kart.controls.look_back else -self.turning * _LOOK_DEGREES
        self._look = ease(self._look, look, 14.0, elapsed)
        self._thrown_back = ease(self._thrown_back, bool(kart.boosts), 7.0, elapsed)

        if result := motion.celebration:
            cheering, sulking = result >= Celebration.PODIUM, result is Celebration.BEATEN
        else:
            cheering = now - motion.cheered_at < _CHEER_SECONDS
            sulking = now - motion.sulked_at < _SULK_SECONDS
        if sulking or self._slumped > _AT_REST:
            self._slumped = ease(self._slumped, sulking, 6.0, elapsed)
        flailing = bool(kart.spin_ticks or kart.rescue_ticks)
        if cheering or flailing or self._arms_up > _AT_REST:
            self._arms_up = ease(self._arms_up, cheering or flailing, 14.0, elapsed)
        wave = math.sin(now * (26.0 if flailing else 11.0) + kart.id) * self._arms_up

        flinch = min(motion.bump_impact * 3.0, 32.0) * wobble(now - motion.bumped_at, 3.0, 5.0)
        nod = min(motion.landing_impact * 2.0, 22.0) * wobble(now - motion.landed_at, 2.6, 6.0)
        rig.driver.set_hpr(
            0.0,
            self._thrown_back * _THROWN_BACK_DEGREES - flinch / 2 - self._slumped * _SLUMP_DEGREES,
            self.turning * _LEAN_DEGREES + wave * 5.0,
        )
        rig.head.set_hpr(
            self._look + self._slumped * _SHAKE_DEGREES * math.sin(now * 5.0),
            self._arms_up * 10.0 - flinch - nod - self._slumped * _HANG_DEGREES,
            wave * 7.0 - self.turning * 5.0,
        )
        for arm, outward in zip(rig.arms, (1.0, -1.0), strict=True):
            steering = outward * kart.steer * _ARM_STEER_DEGREES
            raised = lerp(steering, _ARM_RAISE_DEGREES + wave * outward * 18.0, self._arms_up)
            arm.set_hpr(outward * _ARM_SPREAD_DEGREES * self._arms_up, raised, 0.0)


def cheer(rig: Rig, now: float) -> None:
    """For a kart that is not in a race."""
    wave = math.sin(now * 9.0)
    rig.head.set_hpr(0.0, 10.0, wave * 7.0)
    for arm, outward in zip(rig.arms, (1.0, -1.0), strict=True):
        arm.set_hpr(outward * _ARM_SPREAD_DEGREES, _ARM_RAISE_DEGREES + wave * outward * 18.0, 0.0)


def sulk(rig: Rig, now: float) -> None:
    """For a kart that is not in a race."""
    rig.driver.set_p(-_SLUMP_DEGREES)
    rig.head.set_hpr(_SHAKE_DEGREES * math.sin(now * 2.5), -_HANG_DEGREES, 0.0)
