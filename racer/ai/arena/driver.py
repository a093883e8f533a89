"""An AI at the wheel in a battle.

senses -> blackboard -> tree -> intent -> pilot -> Controls, as on the road
"""

from typing import Final

from racer.ai.arena.blackboard import ArenaBoard
from racer.ai.arena.floor_map import FloorMap
from racer.ai.arena.outlook import ArenaOutlook
from racer.ai.arena.pilot import ArenaPilot
from racer.ai.arena.senses import ArenaSenses
from racer.ai.intent import Intent
from racer.ai.personality import Personality
from racer.ai.skills import Limits, Skills
from racer.controls import Controls
from racer.sim.chance import random_stream
from racer.sim.grounds.arena import floor_paint_of
from racer.sim.state import RaceState

_QUICKEST_TICKS: Final = 10  # between looks round: arcs are long enough that sooner gains nothing


class ArenaDriver:
    def __init__(
        self, state: RaceState, kart: int, floor_map: FloorMap, personality: Personality, skill: float
    ) -> None:
        self.personality, self.skill = personality, skill
        self.board = board = ArenaBoard(
            me=state.karts[kart],
            limits=Limits(Skills.all_at(skill)),
            chance=random_stream(state.setup.seed, f"driver {kart}"),
            speed_class=state.setup.rules.speed_class,
            floor_map=floor_map,
            paint=floor_paint_of(state),
            taste=personality.taste,
        )
        board.outlook = ArenaOutlook(board)
        self.tree = personality.battle_tree()
        self.intent = Intent()
        self._senses = ArenaSenses(board, state)
        self.pilot = ArenaPilot(board)
        self._is_thinking = False
        self._senses.look_round(None)

    def drive(self, state: RaceState, kart: int) -> Controls:
        self.sense()
        self.intent = Intent()
        self.tree.tick(self.board, self.intent)
        if self._is_thinking:
            self.pilot.plan(self.intent)
        return self.pilot.drive(self.intent)

    def sense(self) -> None:
        self._senses.feel()
        board = self.board
        # Each kart takes its turn, so that no one tick has all the thinking.
        is_due = (board.tick + board.me.id) % max(board.limits.decision_ticks, _QUICKEST_TICKS) == 0
        self._is_thinking = board.tick == 0 or (is_due and board.tick > 0)
        if self._is_thinking:
            self._senses.look_round(self.intent.destination)
