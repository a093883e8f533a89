"""The creek's tree: get unstuck, else chase a bug, else make for a node, else circle one."""

import math

from racer.ai.blackboard import Blackboard
from racer.ai.creek.blackboard import CreekBoard
from racer.ai.intent import Goal, Intent
from racer.ai.nodes.recovery import BackOff, is_blocked
from racer.ai.tree import FAILURE, RUNNING, Action, FirstOf, Node, Once, Status
from racer.language import tr_later
from racer.sim.modes.creek.creek_tuning import BACK_BUFFER
from racer.sim.modes.creek.state import Bug
from racer.track.creek.piece import Species, Spot

_TURN_M = 6.0  # what each radian of turning adds to the drive
_LOYALTY_M = 2.0  # how much nearer another bug must be, to be worth a change of mind
_CHASE_SPEED = 14.0
_LONGEST_LEAD_S = 0.7
_PASSED_M = 3.0
_TAKEN_M = 5.0  # added to a node that a rival is nearer to, so that karts spread out
_CIRCLE_M = 5.0
_CIRCLE_LEAD = 1.0  # radians round the circle
_CHASING = {
    Species.LADYBIRD: tr_later("a ladybird"),
    Species.SKATER: tr_later("a skater"),
    Species.BUTTERFLY: tr_later("a butterfly"),
    Species.DRAGONFLY: tr_later("a dragonfly"),
}


def creek_tree() -> Node:
    return FirstOf("creek run", Once(is_blocked, BackOff()), ChaseBug(), HeadForNode(), CircleNode())


class _CreekAction(Action):
    def tick(self, board: Blackboard, intent: Intent) -> Status:
        assert isinstance(board, CreekBoard)
        return self.act(board, intent)

    def act(self, board: CreekBoard, intent: Intent) -> Status:
        raise NotImplementedError


class ChaseBug(_CreekAction):
    """Hurry for the bug that is the shortest drive away, unless the camera will leave it behind first."""

    def __init__(self) -> None:
        self._bug: int | None = None  # its id
        self._aim_error = 0.0
        self._decides_at = 0

    def act(self, board: CreekBoard, intent: Intent) -> Status:
        if board.tick >= self._decides_at:
            self._decides_at = board.tick + board.creek_limits.decision_ticks
            self._choose(board)
        bug = next((bug for bug in board.bugs if bug.id == self._bug), None)
        if bug is None:
            return FAILURE
        seconds = (
            min(board.distance_to(bug.along, bug.offset) / _CHASE_SPEED, _LONGEST_LEAD_S)
            * board.creek_limits.lead
        )
        intent.goal = Goal(
            bug.along + bug.along_speed * seconds - board.along,
            bug.offset + bug.offset_speed * seconds + self._aim_error,
            _CHASING[bug.species],
            now_or_never=True,
        )
        return RUNNING

    def _choose(self, board: CreekBoard) -> None:
        def drive_m(bug: Bug) -> float:
            turn = abs(board.bearing_of(bug.along, bug.offset))
            return board.distance_to(bug.along, bug.offset) + _TURN_M * turn * math.sqrt(turn)

        def stays_in_view(bug: Bug) -> bool:
            seconds = drive_m(bug) / _CHASE_SPEED
            return bug.along + (bug.along_speed - board.pace) * seconds > board.view_back + BACK_BUFFER / 2

        def cost(bug: Bug) -> float:
            spoken_for = board.is_a_rival_nearer(bug.along, bug.offset)
            return drive_m(bug) + board.creek_limits.tact_m * spoken_for - _LOYALTY_M * (bug.id == self._bug)

        nearest = min(filter(stays_in_view, board.bugs), key=cost, default=None)
        if (chosen := nearest.id if nearest else None) != self._bug:
            self._bug = chosen
            self._aim_error = board.chance.uniform(-1.0, 1.0) * board.creek_limits.aim_error_m


class HeadForNode(_CreekAction):
    """Every few ticks, take the nearest node that is downstream and in the middle of the view."""

    def __init__(self) -> None:
        self._node: Spot | None = None
        self._decides_at = 0

    def act(self, board: CreekBoard, intent: Intent) -> Status:
        downstream = [node for node in board.middle_nodes if node.along > board.along + _PASSED_M]
        if self._node not in downstream or board.tick >= self._decides_at:
            self._decides_at = board.tick + board.creek_limits.decision_ticks
            self._node = min(
                downstream,
                key=lambda node: board.distance_to(*node) + _TAKEN_M * board.is_a_rival_nearer(*node),
                default=None,
            )
        if self._node is None:
            return FAILURE
        intent.goal = Goal(self._node.along - board.along, self._node.offset, tr_later("a node"))
        return RUNNING


class CircleNode(_CreekAction):
    """With no better node, go round the nearest until the camera brings one."""

    def __init__(self) -> None:
        self._way = 0.0

    def act(self, board: CreekBoard, intent: Intent) -> Status:
        node = min(board.middle_nodes, key=lambda node: board.distance_to(*node), default=None)
        if node is None:
            return FAILURE
        self._way = self._way or math.copysign(1.0, board.bearing_of(*node))
        angle = math.atan2(board.offset - node.offset, board.along - node.along) + self._way * _CIRCLE_LEAD
        ahead = node.along + _CIRCLE_M * math.cos(angle) - board.along
        intent.goal = Goal(ahead, node.offset + _CIRCLE_M * math.sin(angle), tr_later("round a node"))
        return RUNNING

    def halt(self) -> None:
        self._way = 0.0
