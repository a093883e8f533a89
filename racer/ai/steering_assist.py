"""Keeps a person on the road, and otherwise keeps out of it.

The road ahead is a funnel: some range of turn rates keeps the kart between its edges for the next
half second. Steering inside that range is passed on untouched, and outside it is moved to its edge.
For somebody who does not steer at all, it drives gently.
"""

import math
from collections.abc import Iterator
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
from racer.sim.chance import random_stream
from racer.sim.kart import NEVER
from racer.sim.state import RaceState
from racer.track.laps.line import Line
from racer.track.track import LAP

_NEAREST_M = 3.0
_LOOKS_SECONDS = (0.2, 0.35, 0.5)
_LEEWAY_M = 0.5  # it lets a person run this much nearer a verge than a rival would
_WALL_BERTH_M = 1.8
_TRUST = 1.2  # times the speed at which a rival would drift the corner
_CAUTION = 0.85  # times its speed on grip, since the edge of the road turns tighter than the line
_CRAWL = 7.0
_HANDS_OFF_TICKS = tuning.ticks(2)
_CARRIED_TICKS = tuning.ticks(0.5)  # of steering for somebody, after which it only cruises until they join in
_CRUISE = 14.0
_FLAT_OUT_BEFORE_A_JUMP_M = 2.0 * tuning.JUMP_RUN_UP
_FORK_SECTIONS = 12
_LIFTS_AT_LOCK, _BRAKES_AT_LOCK = 0.8, 1.0  # shares of full lock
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
        self._track, self._steered_at = state.track, NEVER
        self._carried_ticks = 0
        self._recovery = FirstOf(
            "recover",
            While(is_going_nowhere, AskForRescue()),
            Once(is_nose_to_a_wall, BackUp()),
            Once(is_short_of_a_run_up, TakeARunUp()),
        )

    def correct(self, controls: Controls) -> Controls:
        board, me = self._board, self._board.me
        self._senses.fill(me.place.route)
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
        if controls.steer:
            self._steered_at, self._carried_ticks = board.tick, 0
        choices = (self._funnel(guide, along).nearest(wanted) for guide, along in self._ways_ahead())
        safe = min(choices, key=lambda yaw_rate: abs(yaw_rate - wanted))
        self._carried_ticks += safe != wanted and not controls.steer
        if self._carried_ticks > _CARRIED_TICKS and self._is_hands_off():
            controls = controls._replace(throttle=min(controls.throttle, self._cruising_throttle()))
        if self._is_too_fast(corrected=safe != wanted):
            controls = controls._replace(throttle=-FULL)
        return controls if safe == wanted else self._turning_at(safe, controls)

    def _is_too_fast(self, corrected: bool) -> bool:
        """For the corner ahead. Someone who is steering well enough is trusted to drift it."""
        board, me = self._board, self._board.me
        may_drift = me.drift.side or not (corrected or self._is_hands_off())
        limit = board.note.drift_speed * _TRUST if may_drift else board.note.grip_speed * _CAUTION
        return me.speed > max(limit, _CRAWL) and board.note.jump_in > tuning.JUMP_RUN_UP

    def _cruising_throttle(self) -> int:
        """Slower than the least able rival, so that nobody who is trying loses to an empty seat."""
        board = self._board
        if board.note.jump_in < _FLAT_OUT_BEFORE_A_JUMP_M:
            return FULL
        return axis(min(_CRUISE / board.speed_class, _CRUISE / tuning.TOP_SPEED))

    def _is_hands_off(self) -> bool:
        return self._board.tick - self._steered_at > _HANDS_OFF_TICKS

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

    def _ways_ahead(self) -> Iterator[tuple[Guide, float]]:
        """Its course and how far along it is; at a fork also the other way, unless hands are off."""
        board, me = self._board, self._board.me
        yield board.guide, board.along
        if self._is_hands_off():
            return
        for course, shortcut in enumerate(self._track.shortcuts, start=1):
            # Up to the fork, both ways count the same metres.
            section, _ = board.guide.route.span_at(board.along)
            in_the_mouth = -_FORK_SECTIONS < section - shortcut.leaves < shortcut.parted
            if in_the_mouth and board.guide.course in (LAP, course):
                other = self._guides[course if board.guide.course == LAP else LAP]
                section, along, offset = other.route.locate(me.x, me.y, section % other.route.spans)
                if not other.route.surface(section, offset).rough:
                    yield other, along

    def _funnel(self, guide: Guide, along: float) -> _Funnel:
        me = self._board.me
        speed, heading = max(me.speed, tuning.PIVOT_SPEED), me.travel_heading

        def yaw_rate_to(ahead: float, offset: float) -> float:
            x, y, _ = guide.route.point(along + ahead, offset)
            error = clamp(wrap(heading - math.atan2(y - me.y, x - me.x)), -math.pi / 2, math.pi / 2)
            return 2.0 * speed * math.sin(error) / max(math.hypot(x - me.x, y - me.y), _NEAREST_M)

        funnel = _Funnel(-math.inf, math.inf)
        for seconds in _LOOKS_SECONDS:
            ahead = _NEAREST_M + speed * seconds
            note = guide.note_at(along + ahead)
            leeway = 0.0 if note.exposed else _LEEWAY_M
            section = guide.route.section_at(along + ahead)
            left = yaw_rate_to(ahead, max(note.low - leeway, section.edge_left + _WALL_BERTH_M))
            right = yaw_rate_to(ahead, min(note.high + leeway, section.edge_right - _WALL_BERTH_M))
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
