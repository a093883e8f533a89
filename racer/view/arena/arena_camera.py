"""The camera in a battle. It is higher and calmer than a race's, and when time is up it shows the floor."""

import math
from operator import mul

from panda3d.core import Camera, NodePath, Point3

from racer.geometry import clamp, wrap
from racer.sim import tuning
from racer.sim.grounds.arena import arena_of
from racer.sim.modes.battle.score import seconds_left
from racer.sim.state import RaceState
from racer.sim.tuning import DT
from racer.view.arena.boom import Boom
from racer.view.cameras.chase_camera import ChaseCamera, Vantage
from racer.view.motion import KartMotion, ease, smoothstep

HEAD_M = 0.3  # over the middle of a kart
_USUAL = Vantage(7.5, 4.0, 2.25)
_REVERSING = Vantage(2.6, 3.2, -0.9)  # is added to it, to show the floor that the kart is backing onto
_DUCKING = Vantage(2.6, 0.0, -1.9)  # in its place, with a deck coming
_DUCKS_FROM_M = 19.0
_ALOFT = Vantage(1.2, 2.4, -1.2)  # is added too, to show where it will land
_REVERSING_SPEED, _FULLY_ALOFT_M, _A_HOP_M = -2.0, 6.0, 1.0
_TURN_RATE, _FASTEST_TURN = 4.6, 2.6
_SNAGGED_LAG, _MOST_LAG = 0.5, 1.4  # radians
_SLIDE_RATE, _RECOVERY_RATE = 20.0, 3.0
_REELED_IN = 0.8  # at most, as a share of its length
_BACKING_UP = 0.3  # metres of height for each that the boom is short


class ArenaCamera(ChaseCamera):
    def __init__(
        self, camera: "NodePath[Camera]", scene: NodePath, state: RaceState, motion: KartMotion
    ) -> None:
        self._arena = arena_of(state)
        self._boom = Boom(self._arena)
        super().__init__(camera, scene, state, motion)

    def follow(self, motion: KartMotion) -> None:
        self._reversing = self._ducking = self._aloft = self._snagged = self._short_m = self._raised_m = 0.0
        self._has_stopped = False
        super().follow(motion)

    def on_tick(self) -> None:
        if not seconds_left(self._state):  # the reveal begins from where it stands
            self._has_stopped, self._before, self.rush = True, self._latest, 0.0
        elif self._has_stopped:
            self.follow(self._motion)
        else:
            kart = self._motion.kart
            is_reversing = kart.speed < _REVERSING_SPEED and kart.controls.throttle < 0
            ducks = is_reversing and self._boom.meets_a_roof(self._head(), self._yaw + math.pi, _DUCKS_FROM_M)
            self._reversing = ease(self._reversing, is_reversing and not ducks, 5.0 if ducks else 2.2, DT)
            self._ducking = ease(self._ducking, ducks, 2.2, DT)
            floor = min(self._arena.floor_under(kart.x, kart.y, kart.z)[1], kart.z)
            aloft = clamp((kart.z - tuning.RIDE_HEIGHT - floor - _A_HOP_M) / _FULLY_ALOFT_M, 0.0, 1.0)
            self._aloft = ease(self._aloft, aloft, 4.0, DT)
            super().on_tick()

    def _turn_toward(self, yaw: float) -> None:
        turn = wrap(yaw - self._yaw) * ease(0.0, 1.0, _TURN_RATE, DT)
        turn = clamp(turn, -_FASTEST_TURN * DT, _FASTEST_TURN * DT)
        distance, height, _ = self._vantage()
        rise = height - tuning.RIDE_HEIGHT - HEAD_M
        slide = self._boom.slide(self._head(), self._yaw + math.pi, max(distance - self._short_m, 1.0), rise)
        lag = wrap(self._yaw - yaw)
        # Caught on a pillar, it is reeled in until it slips past.
        held_back = abs(lag) if slide * lag > 0.0 else 0.0
        self._snagged = smoothstep((held_back - _SNAGGED_LAG) / (_MOST_LAG - _SNAGGED_LAG))
        if held_back < _MOST_LAG:
            turn += clamp(slide * _SLIDE_RATE, -1.5 * _FASTEST_TURN, 1.5 * _FASTEST_TURN) * DT
        self._yaw += turn

    def _vantage(self) -> Vantage:
        shares = 1.0, self._reversing, self._ducking, self._aloft
        columns = zip(_USUAL, _REVERSING, _DUCKING, _ALOFT, strict=True)
        return Vantage(*(sum(map(mul, shares, column)) for column in columns))

    def _placed(self, eye: Point3, ground: Point3, distance: float, settle: bool) -> Point3:
        eye, head = super()._placed(eye, ground, distance, settle), self._head()
        out = (eye - head).xy
        wanted_m, bearing = max(out.length(), 0.01), math.atan2(out.y, out.x)
        # It gives way at once, and comes back slowly.
        short_m = ease(
            self._short_m, _REELED_IN * wanted_m * self._snagged, _RECOVERY_RATE * (1 + self._snagged), DT
        )
        short_m = 0.0 if settle else min(short_m, wanted_m - 0.01)
        raised_m = 0.0 if settle else ease(self._raised_m, _BACKING_UP * short_m, _RECOVERY_RATE, DT)
        was_z = head.z if settle or self._motion.kart.grounded else self._latest.eye.z
        reach_m, z = self._boom.fit(head, bearing, wanted_m - short_m, eye.z + min(raised_m, 2.0), was_z)
        self._short_m, self._raised_m = wanted_m - reach_m, z - eye.z
        return Point3(head.xy + out * (reach_m / wanted_m), z)

    def _head(self) -> Point3:
        kart = self._motion.kart
        return Point3(kart.x, kart.y, kart.z + HEAD_M) + self._motion.slip
