"""An AI in the creek, where there is no line to follow, only unconnected nodes and bugs.

senses -> blackboard -> tree -> intent -> pilot -> Controls, as on the road
"""

from racer.ai.creek.blackboard import CreekBoard, CreekLimits
from racer.ai.creek.nodes import creek_tree
from racer.ai.creek.pilot import CreekPilot
from racer.ai.creek.senses import CreekSenses
from racer.ai.intent import Intent
from racer.ai.skills import Limits, Skills
from racer.controls import Controls
from racer.sim.chance import random_stream
from racer.sim.state import RaceState


class CreekDriver:
    def __init__(self, state: RaceState, kart: int, skill: float) -> None:
        self.skill = skill
        self.board = CreekBoard(
            me=state.karts[kart],
            limits=Limits(Skills.all_at(skill)),
            chance=random_stream(state.setup.seed, f"driver {kart}"),
            speed_class=state.setup.rules.speed_class,
            creek_limits=CreekLimits(skill),
        )
        self.tree = creek_tree()
        self.intent = Intent()
        self._senses = CreekSenses(self.board, state)
        self.pilot = CreekPilot(self.board)

    def drive(self, state: RaceState, kart: int) -> Controls:
        self._senses.fill(state.tick)
        self.intent = Intent()
        self.tree.tick(self.board, self.intent)
        return self.pilot.drive(self.intent)
