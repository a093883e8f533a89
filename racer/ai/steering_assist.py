"""Keeps a person on the road, and otherwise keeps out of it.

The road ahead is a funnel: some range of turn rates keeps the kart between its edges for the next
half second. Steering inside that range is passed on untouched, and outside it is moved to its edge.
"""

import math
from typing import NamedTuple

from racer.ai.blackboard import Blackboard
from racer.ai.guide import Guide, guides_for
from racer.ai.intent import Intent
from racer.ai.nodes.recovery import AskForRescue, BackUp, TakeARunUp, is_nose_to_a_wall, is_short_of_a_run_up
from racer.ai.senses import Senses
from racer.ai.skills import Limits, Skills
from racer.ai.tree import FirstOf, Once, While
from racer.controls import FULL, Controls, axis
from racer.geometry import clamp, wrap
from racer.sim import tuning
from racer.sim.setup import random_stream
from racer.sim.state import RaceState
from racer.track.line import Line
from racer.track.track import LAP

_NEAREST_M = 3.0
_LOOKS_SECONDS = (0.2, 0.35, 0.5)
_LEEWAY_M = 0.5  # it lets a person run this much nearer a verge than a rival would
_CRAWL = 7.0
_LIFTS_AT_LOCK, _BRAKES_AT_LOCK = 1.0, 1.25
_ENDS_DRIFT_BEYOND = 0.5  # radians a second outside what the drift can do


class _Funnel(NamedTuple):
    """Turn rates, in radians a second to the right."""

    least: float
    most: float

    def nearest(self, yaw_rate: float) -> float:
        return clamp(yaw_rate, self.least, self.most)


def is_going_nowhere(board: Blackboard) -> bool:
    return board.stalled_ticks > tuning.ticks(6) and abs(board.me.speed) < _CRAWL


class SteeringAssist:
    def __init__(self, state: RaceState, kart: int, line: Line) -> None:
        setup, me = state.setup, state.karts[kart]
        chance = random_stream(setup.seed, f"assist {kart}")
        self._board = Blackboard(me, Limits(Skills.all_at(1.0)), chance, setup.rules.speed_class)
        self._guides = guides_for(state.track, line, me.kind, setup.rules.speed_class)
        self._senses = Senses(self._board, state, self._guides)
        self._course = me.place.route
        self._recovery = FirstOf(
            "recover",
            While(is_going_nowhere, AskForRescue()),
            Once(is_nose_to_a_wall, BackUp()),
            Once(is_short_of_a_run_up, TakeARunUp()),
        )

    def correct(self, controls: Controls) -> Controls:
        board, me = self._board, self._board.me
        self._senses.fill(self._course)
        if me.rescue_ticks or me.speed < 0.0 > controls.throttle:
            self._recovery.halt()
            return controls
        if manoeuvre := self._recover(controls):
            return controls._replace(
                steer=controls.steer or manoeuvre.steer,
                throttle=manoeuvre.throttle,
                rescue=controls.rescue or manoeuvre.rescue,
            )
        if abs(board.nose_angle) > math.pi / 2:
            return self._turn_round(controls)
        wanted = self._yaw_rate_of(controls.steer / FULL)
        self._choose_course(wanted, controls.steer != 0)
        safe = self._funnel(self._guides[self._course], board.along).nearest(wanted)
        return controls if safe == wanted else self._turning_at(safe, controls)

    def _recover(self, controls: Controls) -> Controls | None:
        intent = Intent()
        if controls.throttle > 0:
            self._recovery.tick(self._board, intent)
        else:
            self._board.stalled_ticks = 0  # it has stopped on purpose
            self._recovery.halt()
        return intent.manoeuvre

    def _turn_round(self, controls: Controls) -> Controls:
        steer = controls.steer or int(math.copysign(FULL, -self._board.nose_angle))
        too_fast = self._board.me.speed > _CRAWL
        return controls._replace(steer=steer, throttle=-FULL if too_fast else controls.throttle)

    def _choose_course(self, wanted: float, is_steering: bool) -> None:
        """At a fork it keeps to the lap, unless the person is steering for the shortcut."""
        board, me = self._board, self._board.me
        self._course = board.guide.course
        if board.fork is None or board.fork.ahead <= 0.0:
            return
        if board.fork.ahead > _NEAREST_M + me.speed * _LOOKS_SECONDS[-1]:
            self._course = LAP if me.place.route == LAP else self._course

    def _funnel(self, guide: Guide, along: float) -> _Funnel:
        me = self._board.me
        speed = max(me.speed, tuning.PIVOT_SPEED)

        def yaw_rate_to(ahead: float, offset: float) -> float:
            x, y, _ = guide.route.point(along + ahead, offset)
            error = clamp(wrap(me.heading - math.atan2(y - me.y, x - me.x)), -math.pi / 2, math.pi / 2)
            return 2.0 * speed * math.sin(error) / max(math.hypot(x - me.x, y - me.y), _NEAREST_M)

        funnel = _Funnel(-math.inf, math.inf)
        for seconds in _LOOKS_SECONDS:
            ahead = _NEAREST_M + speed * seconds
            note = guide.note_at(along + ahead)
            leeway = 0.0 if note.exposed else _LEEWAY_M
            left, right = yaw_rate_to(ahead, note.low - leeway), yaw_rate_to(ahead, note.high + leeway)
            # Where the two disagree, the nearer road comes first.
            funnel = _Funnel(funnel.nearest(min(left, right)), funnel.nearest(max(left, right)))
        return funnel

    def _yaw_rate_of(self, steer: float) -> float:
        me = self._board.me
        if side := me.drift.side:
            return side * tuning.drift_yaw_rate((steer * side + 1.0) / 2.0)
        speed = max(me.speed, tuning.PIVOT_SPEED)
        return steer * tuning.steering_yaw_rate(speed, me.kind, self._board.speed_class)

    def _turning_at(self, yaw_rate: float, controls: Controls) -> Controls:
        board, me = self._board, self._board.me
        left, right = self._yaw_rate_of(-1.0), self._yaw_rate_of(1.0)
        steer = 2.0 * (yaw_rate - left) / (right - left) - 1.0
        drift = controls.drift
        if me.drift.side and abs(yaw_rate - clamp(yaw_rate, left, right)) > _ENDS_DRIFT_BEYOND:
            drift = False
        # When the wheel alone cannot do it, it eases off, though never on the way to a jump.
        throttle = controls.throttle
        if me.speed > _CRAWL and board.note.jump_in > tuning.JUMP_RUN_UP and steer * me.drift.side >= 0.0:
            if abs(steer) > _BRAKES_AT_LOCK:
                throttle = -FULL
            elif abs(steer) > _LIFTS_AT_LOCK:
                throttle = min(throttle, 0)
        return controls._replace(steer=axis(steer), throttle=throttle, drift=drift)
