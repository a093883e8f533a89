"""Decides when the drift button is down: into a bend that will pay, and off again at its exit."""

import math
from typing import Final

from racer.ai.blackboard import Blackboard
from racer.ai.intent import Intent
from racer.geometry import lerp
from racer.sim import tuning

_LEAD_SECONDS: Final = 0.2  # the hop comes just before the bend
_EAGER_LEAD_SECONDS: Final = 0.7
_HOP_CHARGE_TICKS: Final = 4.0  # lost while the wheels are off the ground
_OVERSTEER: Final = 0.3  # radians a second beyond what it wants, at which it lets go
_NEARLY_CHARGED_TICKS: Final = 7.0
_REST_TICKS: Final = tuning.ticks(0.25)


class Drifter:
    def __init__(self, board: Blackboard) -> None:
        self._board = board
        self._bend = -1
        self._released_at = -_REST_TICKS
        self._gives_up_at = math.inf
        self._dares = False
        self.side = 0  # of the drift that it is starting
        self.will_drift = False  # whether the pedals can count on a drift through the next bend

    def holds_drift(self, yaw_rate: float, intent: Intent) -> bool:
        board, me, every_bend = self._board, self._board.me, intent.drift_every_bend
        if intent.drift_side is not None:
            return self._as_told(intent.drift_side, yaw_rate)
        self.side = board.note.bend_side
        if me.drift.side:
            self.will_drift = self._keeps_on(yaw_rate * me.drift.side, every_bend)
            if not self.will_drift:
                self._released_at = board.tick
            return self.will_drift

        note = board.note
        if note.bend != self._bend or board.tick - self._released_at == _REST_TICKS:
            self._size_up(note.bend)
        eager = every_bend and not note.exposed
        stealing = lerp(1.0, tuning.STEALING_CHARGE, board.rival_paint_ahead * board.limits.paint_heed)
        pays = note.bend_charge * stealing >= tuning.DRIFT_TIER_TICKS[0] + _HOP_CHARGE_TICKS
        too_tight_for_grip = note.grip_speed < min(me.speed, note.drift_speed) - 1.0
        self.will_drift = self._dares and (pays or too_tight_for_grip or (eager and note.bend_charge > 4.0))
        return (
            self.will_drift
            and note.bend_in <= me.speed * (_EAGER_LEAD_SECONDS if eager else _LEAD_SECONDS)
            and yaw_rate * note.bend_side > tuning.DRIFT_YAW_WIDE * (0.4 if eager else 1.0)
            and me.speed > tuning.DRIFT_MIN_SPEED + 2.0
            and self._can_hop()
        )

    def _can_hop(self) -> bool:
        board, me = self._board, self._board.me
        rested = board.tick - self._released_at > _REST_TICKS
        return rested and me.grounded and not (me.spin_ticks or me.controls.drift)

    def _as_told(self, side: int, yaw_rate: float) -> bool:
        """It still lets go of a drift that would throw it off the road, and holds on for a boost."""
        me, drift = self._board.me, self._board.me.drift
        self.side, self.will_drift = side, True
        if not drift.side:
            return (
                side != 0 and yaw_rate * side > 0.0 and me.speed > tuning.DRIFT_MIN_SPEED and self._can_hop()
            )
        nearly_charged = any(
            0.0 < tier - drift.charge < _NEARLY_CHARGED_TICKS for tier in tuning.DRIFT_TIER_TICKS
        )
        oversteer = tuning.DRIFT_YAW_WIDE - yaw_rate * drift.side
        return (side == drift.side or nearly_charged) and oversteer < 3.0 * _OVERSTEER

    def _size_up(self, bend: int) -> None:
        chance, limits = self._board.chance, self._board.limits
        self._bend = bend
        self._dares = chance.random() < limits.drift_chance
        fluffs = chance.random() < limits.fluff_chance
        self._gives_up_at = chance.uniform(0.4, 1.6) * tuning.DRIFT_TIER_TICKS[0] if fluffs else math.inf

    def _keeps_on(self, inward_yaw_rate: float, every_bend: bool) -> bool:
        board, drift = self._board, self._board.me.drift
        if drift.charge >= self._gives_up_at or drift.tier == len(tuning.DRIFT_TIER_TICKS):
            return False
        note = board.note
        in_the_bend = note.bend_side == drift.side and note.bend_in <= board.me.speed * _LEAD_SECONDS
        to_next_tier = tuning.DRIFT_TIER_TICKS[drift.tier] - drift.charge
        oversteer = tuning.DRIFT_YAW_WIDE - inward_yaw_rate
        if in_the_bend or (to_next_tier < _NEARLY_CHARGED_TICKS and not note.exposed):
            return oversteer < _OVERSTEER * (1.0 if note.exposed else 2.0)
        return oversteer < (1.5 * _OVERSTEER if every_bend and not note.exposed else 0.0)
