"""What to go for: paint."""

from typing import Final

from racer.ai import paint_plan
from racer.ai.blackboard import Blackboard, PaintRow
from racer.ai.intent import Goal, Intent
from racer.ai.paint_plan import Step, Taste
from racer.ai.tree import FAILURE, RUNNING, Action, Status
from racer.language import tr_later
from racer.sim import tuning

_LEAD_M: Final = 4.0  # the pilot needs to be told this far ahead, and further at speed
_LEAD_SECONDS: Final = 0.8


def is_in_full_flow(board: Blackboard) -> bool:
    return board.me.flow_step == tuning.FLOW_STEPS


class PlayThePaint(Action):
    """Rides its own colour and steals others', as far as each pays and is to its taste."""

    def __init__(self, riding: float, stealing: float) -> None:
        self._taste = Taste(riding, stealing)
        self._planned_for: list[PaintRow] | None = None
        self._steps: list[Step] = []

    def tick(self, board: Blackboard, intent: Intent) -> Status:
        if board.paint_rows is not self._planned_for:
            self._planned_for = board.paint_rows
            self._steps = paint_plan.plan(board, self._taste) if board.paint_rows else []
        lead = board.along + _LEAD_M + _LEAD_SECONDS * board.me.speed
        goal: Step | None = None
        for step in self._steps:
            if goal is None and (step.along >= lead or step is self._steps[-1]):
                goal = step
            if goal is not None and step.stripe is not None:
                own = board.counts_as_own(step.stripe.colour)
                why = tr_later("own paint") if own else tr_later("stealing")
                intent.goal = Goal(goal.along - board.along, goal.offset, why, winds=True)
                return RUNNING
        if goal is not None:
            intent.goal = Goal(goal.along - board.along, goal.offset, tr_later("bare road"), winds=True)
            return RUNNING
        return FAILURE
