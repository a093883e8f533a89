"""Turns a destination into controls: it takes the best of the arcs that it can imagine, and follows it."""

from typing import Final

from racer.ai.arena.arcs import BRAKES, SIDES, STEERS, STEP_TICKS, STEPS, TURNING_M_S, Fan, imagine
from racer.ai.arena.blackboard import ArenaBoard
from racer.ai.intent import Intent
from racer.ai.pilot.item_button import ItemButton
from racer.controls import FULL, IDLE, Controls, axis
from racer.sim import tuning

_KEEPING_A_DRIFT: Final = 9.0  # square metres that the splash and the boost to come are worth
_KEEPING_AN_ARC: Final = 1.5
_NEVER: Final = 1e6
_NO_BEND_TO_PROMPT_IT: Final = 1.7  # so a beginner thinks of drifting less often than on a road
_MOOD_TICKS: Final = tuning.ticks(3)  # how long it keeps to drifting, or to not daring
_BRAKES_WITHIN_STEPS: Final = 3
_DEAD_END_STEPS: Final = 5


class ArenaPilot:
    def __init__(self, board: ArenaBoard) -> None:
        self._board = board
        self._item_button = ItemButton(board)
        self.fan: Fan | None = None
        self.arc = self._chosen_at = self._mood_ends_at = self._lifts_until = 0
        self._dares_to_drift = False
        self._lets_go_at_tier = 1

    def plan(self, intent: Intent) -> None:
        board, me = self._board, self._board.me
        if intent.manoeuvre is not None or intent.destination is None:
            return
        if board.tick >= self._mood_ends_at:
            self._change_mood()
        self.fan = imagine(board, board.paint, intent.destination)
        if self.fan.clear_steps.max() < _DEAD_END_STEPS:
            board.dead_end_at = board.tick
        worth = self.fan.worth
        worth[self.arc] += _KEEPING_AN_ARC
        if me.drift.side:
            worth += _KEEPING_A_DRIFT * (me.drift.side == SIDES)
        can_drift = me.speed > tuning.DRIFT_MIN_SPEED + 0.5 and self._dares_to_drift
        if not can_drift or intent.drift_side == 0:
            worth -= _NEVER * (SIDES != 0)
        self.arc, self._chosen_at = int(worth.argmax()), board.tick

    def drive(self, intent: Intent) -> Controls:
        board, me = self._board, self._board.me
        if intent.manoeuvre is not None or self.fan is None or me.rescue_ticks:
            return intent.manoeuvre or IDLE
        step = min((board.tick - self._chosen_at) // STEP_TICKS, STEPS - 1)
        steer, side = STEERS.item(self.arc, step), SIDES.item(self.arc)
        if me.drift.side:
            drift = side == me.drift.side and me.drift.tier < self._lets_go_at_tier and not intent.hop
        else:
            drift = (bool(side) or intent.hop) and not me.controls.drift
            steer = float(side) if side else steer

        must_slow = BRAKES[self.arc] or self.fan.clear_steps[self.arc] < _BRAKES_WITHIN_STEPS
        throttle = (
            -FULL
            if must_slow and me.speed > TURNING_M_S + 1.0
            else 0
            if board.tick < self._lifts_until
            else FULL
        )
        return Controls(axis(steer), throttle, drift, self._item_button.presses(intent), intent.aim_behind)

    def _change_mood(self) -> None:
        board, limits = self._board, self._board.limits
        self._mood_ends_at = board.tick + _MOOD_TICKS
        self._dares_to_drift = board.chance.random() < limits.drift_chance**_NO_BEND_TO_PROMPT_IT
        self._lets_go_at_tier = (
            1 if board.chance.random() < limits.fluff_chance else len(tuning.DRIFT_TIER_TICKS)
        )
        self._lifts_until = board.tick + round(limits.hesitation_ticks * board.chance.random())
